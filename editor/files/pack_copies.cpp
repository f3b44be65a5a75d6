// The copies of a pack that leave the editor: exported, installed, or handed to the game.

#include "editor/dialogs/messages.h"
#include "editor/files/pack_file.h"
#include "editor/storage/file_names.h"
#include "formats/files.h"
#include "formats/peers/export.h"

#include <QCryptographicHash>
#include <QFileDialog>

namespace chainfall::editor {
namespace {

/// Whether to go on with an export.
bool confirmLosses(QWidget* window, const Exported& exported, PackFormat format)
{
    constexpr qsizetype longestLine = 200;
    constexpr qsizetype mostLines = 15;
    QStringList lines;
    for (const QString& loss : exported.losses) {
        lines << (loss.size() > longestLine
                      ? loss.left(longestLine / 2) + u'…' + loss.right(longestLine / 2)
                      : loss);
    }
    const QString losses = summaryOf(lines, mostLines);
    if (exported.levels == 0) {
        showError(window, PackFile::tr("%1 can hold none of these levels.").arg(gameOf(format)),
                  losses);
        return false;
    }
    const QString question =
        PackFile::tr("%1 cannot hold all of this pack. Export it anyway?").arg(gameOf(format));
    return losses.isEmpty()
           || ask(window, question, losses,
                  {{QMessageBox::Yes, PackFile::tr("&Export")}, {QMessageBox::Cancel}})
                  == QMessageBox::Yes;
}

} // namespace

void PackFile::exportAs(PackFormat format)
{
    const Exported exported = exportPack(document_.pack(), format);
    if (!confirmLosses(window_, exported, format)) {
        return;
    }
    const QString suffix = format == PackFormat::PanelAttack ? QStringLiteral("-panel-attack.json")
                                                             : QStringLiteral(".levels");
    const QString path = QFileDialog::getSaveFileName(
        window_, tr("Export to %1").arg(gameOf(format)), suggestedPath(suffix));
    if (path.isEmpty()) {
        return;
    }
    if (const auto cause = writeExport(path, exported.bytes)) {
        return showError(window_, tr("The pack was not exported."),
                         path + QLatin1String(": ") + *cause);
    }
    emit reported(tr("Exported %1").arg(path));
}

std::optional<QString> PackFile::writeExport(const QString& path, const QByteArray& bytes)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(path_)) {
        return tr("this is the pack itself, which an export never replaces");
    }
    const std::optional<QString> cause = prepareToReplace(path, bytes);
    return cause ? cause : saveOverPack(path, bytes);
}

/// Installing again replaces the earlier copy, since the file is named after the pack's id.
void PackFile::install()
{
    const std::string identity =
        document_.info().id.empty() ? displayName().toStdString() : document_.info().id;
    const QByteArray mark =
        QCryptographicHash::hash(QByteArray::fromStdString(identity), QCryptographicHash::Sha1)
            .toHex()
            .left(6);
    const QString folder = packsFolderIn(dataFolder_);
    const bool isThereAlready = !path_.isEmpty() && QFileInfo(path_).dir() == QDir(folder);
    const QString target =
        folder + u'/' + fileStemFor(identity) + u'-' + QLatin1String(mark) + QLatin1String(".json");
    QDir().mkpath(folder);
    if (isThereAlready) {
        save();
    } else if (const auto cause = replaceWithBackup(target)) {
        showError(window_, tr("The pack was not installed."),
                  target + QLatin1String(": ") + *cause);
    } else {
        emit reported(tr("Installed. The game now lists this pack under Puzzles."));
    }
}

/// Unsaved work is played from a scratch copy.
void PackFile::openInGame(const Launcher& launcher)
{
    const bool isSaved = !path_.isEmpty() && !document_.isModified();
    const QString played = isSaved ? path_ : dataFolder_ + QLatin1String("/editor-preview.json");
    QDir().mkpath(dataFolder_);
    if (const auto cause = isSaved ? std::nullopt : savePack(document_.pack(), played)) {
        return showError(window_, tr("The game was not started."),
                         played + QLatin1String(": ") + *cause);
    }
    if (!launcher(QStringLiteral("chainfall"), {played, QStringLiteral("--level"),
                                                QString::fromStdString(document_.level().id)})) {
        showError(window_, tr("The game was not started."),
                  tr("chainfall is neither beside the editor nor on the search path."));
    }
}

} // namespace chainfall::editor
