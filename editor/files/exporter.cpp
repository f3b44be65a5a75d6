#include "editor/files/exporter.h"

#include "cards/level_art.h"
#include "cards/sheets.h"
#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/share_dialog.h"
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

Exporter::Exporter(const Document& document, const PackStore& store, const Preferences& preferences,
                   QWidget* window)
    : document_(document)
    , store_(store)
    , preferences_(preferences)
    , window_(window)
{
}

QString Exporter::suggestedPath(const QString& suffix) const
{
    return store_.suggestedPath(preferences_.latestFolder(), suffix);
}

void Exporter::exportAs(PackFormat format)
{
    constexpr std::chrono::seconds patience{15};
    const Exported exported = withWaitCursor(
        [&] { return exportPack(document_.pack(), format, solver::quickWinFinder(patience)); });
    if (!confirmLosses(window_, exported, format)) {
        return;
    }
    const QString suffix = format == PackFormat::PanelAttack ? QStringLiteral("-panel-attack.json")
                                                             : QStringLiteral(".levels");
    const QString path = chooseExportFile(window_, format, suggestedPath(suffix));
    if (!path.isEmpty()) {
        writeExport(filesOf(exported, path));
    }
}

void Exporter::exportContactSheet()
{
    if (!confirmShowingOnly(mostLevelsOnSheet)) {
        return;
    }
    const QString path = choosePictureFile(window_, suggestedPath(QStringLiteral(".png")));
    if (!path.isEmpty()) {
        writeExport({{path, withWaitCursor([this] { return contactSheetOf(document_.pack()); })}});
    }
}

void Exporter::exportPages()
{
    if (!confirmShowingOnly(mostLevelsPrinted)) {
        return;
    }
    const Paper paper = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                            ? Paper::Letter
                            : Paper::A4;
    const QString path = choosePagesFile(window_, suggestedPath(QStringLiteral(".pdf")));
    if (!path.isEmpty()) {
        writeExport(
            {{path, withWaitCursor([&] { return printablePagesOf(document_.pack(), paper); })}});
    }
}

bool Exporter::confirmShowingOnly(int most)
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

void Exporter::writeExport(const std::vector<ExportFile>& files)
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

void Exporter::share()
{
    const Card card{document_.level(), document_.info().author, WithSolution::Yes};
    if (document_.entry()->isBroken()) {
        showError(window_, tr("This level cannot be shared."), tr("Mend its errors first."));
    } else if (!card.code()) {
        showError(window_, tr("This level cannot be shared."), tooLargeForCode());
    } else {
        const auto save = [this](const QString& path, const QByteArray& png) {
            return store_.exportTo(path, png);
        };
        ShareDialog(card, preferences_.latestFolder(), window_, save).exec();
    }
}

} // namespace chainfall::editor
