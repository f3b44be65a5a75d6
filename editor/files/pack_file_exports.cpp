// What a PackFile writes besides the pack itself.

#include "cards/level_art.h"
#include "cards/sheets.h"
#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/share_dialog.h"
#include "editor/files/pack_file.h"
#include "solver/any_win.h"

#include <QApplication>
#include <QScopeGuard>

namespace chainfall::editor {
namespace {

template <typename Work>
auto withWaitCursor(const Work& work)
{
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
    return work();
}

} // namespace

void PackFile::exportAs(PackFormat format)
{
    constexpr std::chrono::seconds patience{15};
    const Exported exported = withWaitCursor(
        [&] { return exportPack(document_.pack(), format, solver::quickWinFinder(patience)); });
    if (!confirmLosses(window_, exported, format)) {
        return;
    }
    const QString suffix = format == PackFormat::PanelAttack ? QStringLiteral("-panel-attack.json")
                                                             : QStringLiteral(".levels");
    const QString path =
        chooseExportFile(window_, format, store_.suggestedPath(latestFolder(), suffix));
    if (!path.isEmpty()) {
        writeExport(filesOf(exported, path));
    }
}

void PackFile::exportContactSheet()
{
    if (!confirmShowingOnly(mostLevelsOnSheet)) {
        return;
    }
    const QString path =
        choosePictureFile(window_, store_.suggestedPath(latestFolder(), QStringLiteral(".png")));
    if (!path.isEmpty()) {
        writeExport({{path, withWaitCursor([this] { return contactSheetOf(document_.pack()); })}});
    }
}

void PackFile::exportPages()
{
    if (!confirmShowingOnly(mostLevelsPrinted)) {
        return;
    }
    const Paper paper = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                            ? Paper::Letter
                            : Paper::A4;
    const QString path =
        choosePagesFile(window_, store_.suggestedPath(latestFolder(), QStringLiteral(".pdf")));
    if (!path.isEmpty()) {
        writeExport(
            {{path, withWaitCursor([&] { return printablePagesOf(document_.pack(), paper); })}});
    }
}

bool PackFile::confirmShowingOnly(int most)
{
    const int shown = std::min(static_cast<int>(soundLevelsOf(document_.pack()).size()), most);
    if (shown == 0) {
        showError(window_, tr("The pack was not exported."), tr("Every level has errors."));
        return false;
    }
    return shown == document_.size()
           || ask(window_, tr("Export only %1 of the %2 levels?").arg(shown).arg(document_.size()),
                  tr("Levels with errors are left out, and there is room for %1.").arg(most),
                  {{QMessageBox::Yes}, {QMessageBox::Cancel}})
                  == QMessageBox::Yes;
}

void PackFile::writeExport(const std::vector<ExportFile>& files)
{
    QStringList paths;
    for (const ExportFile& file : files) {
        if (const auto cause = store_.exportTo(file.path, file.bytes)) {
            return showError(window_, tr("The pack was not exported."),
                             file.path + QLatin1String(": ") + *cause);
        }
        paths << (paths.isEmpty() ? file.path : QFileInfo(file.path).fileName());
    }
    emit reported(tr("Exported %1").arg(paths.join(QLatin1String(", "))));
}

void PackFile::share()
{
    const Card card{document_.level(), document_.info().author, WithSolution::Yes};
    if (document_.entry()->isBroken()) {
        showError(window_, tr("This level cannot be shared."), tr("Mend its errors first."));
    } else if (!card.code()) {
        showError(window_, tr("This level cannot be shared."), tooLargeForCode());
    } else {
        ShareDialog(card, latestFolder(), window_).exec();
    }
}

} // namespace chainfall::editor
