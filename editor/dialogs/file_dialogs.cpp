#include "editor/dialogs/file_dialogs.h"

#include "editor/dialogs/messages.h"

#include <QFileDialog>

namespace chainfall::editor {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QString chooseFileToSave(QWidget* window, const QString& title, const QString& suggestion,
                         const QString& filter, const QString& suffix)
{
    QFileDialog dialog(window, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

/// Other games' files have any extension, or none.
QString choosePackToOpen(QWidget* window, const QString& folder)
{
    return QFileDialog::getOpenFileName(window, FileDialogs::tr("Open Pack"), folder,
                                        FileDialogs::tr("All files (*);;Packs (*.json)"));
}

QString choosePackToSave(QWidget* window, const QString& suggestion)
{
    return chooseFileToSave(window, FileDialogs::tr("Save Pack As"), suggestion,
                            FileDialogs::tr("Packs (*.json);;All files (*)"),
                            QStringLiteral("json"));
}

QString choosePictureFile(QWidget* window, const QString& suggestion)
{
    return chooseFileToSave(window, FileDialogs::tr("Save Picture"), suggestion,
                            FileDialogs::tr("Pictures (*.png)"), QStringLiteral("png"));
}

QString choosePagesFile(QWidget* window, const QString& suggestion)
{
    return chooseFileToSave(window, FileDialogs::tr("Save Printable Pages"), suggestion,
                            FileDialogs::tr("PDF documents (*.pdf)"), QStringLiteral("pdf"));
}

QString chooseExportFile(QWidget* window, PackFormat format, const QString& suggestion)
{
    return QFileDialog::getSaveFileName(window, FileDialogs::tr("Export to %1").arg(gameOf(format)),
                                        suggestion);
}

UnsavedWork askAboutUnsavedWork(QWidget* window, const QString& name)
{
    const auto answer = ask(window, FileDialogs::tr("Save the changes to %1?").arg(name), {},
                            {{QMessageBox::Save},
                             {QMessageBox::Discard, FileDialogs::tr("Do&n't Save")},
                             {QMessageBox::Cancel}});
    if (answer == QMessageBox::Save) {
        return UnsavedWork::Save;
    }
    return answer == QMessageBox::Discard ? UnsavedWork::Discard : UnsavedWork::Cancel;
}

bool confirmSavingOver(QWidget* window, const QString& conflict)
{
    return ask(window, FileDialogs::tr("%1 Save over it?").arg(conflict),
               FileDialogs::tr("The other version is kept as a backup."),
               {{QMessageBox::Save}, {QMessageBox::Cancel}})
           == QMessageBox::Save;
}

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
        showError(window, FileDialogs::tr("%1 can hold none of these levels.").arg(gameOf(format)),
                  losses);
        return false;
    }
    const QString question =
        FileDialogs::tr("%1 cannot hold all of this pack. Export it anyway?").arg(gameOf(format));
    return losses.isEmpty()
           || ask(window, question, losses,
                  {{QMessageBox::Yes, FileDialogs::tr("&Export")}, {QMessageBox::Cancel}})
                  == QMessageBox::Yes;
}

bool confirmReplacingInstalled(QWidget* window, const QString& backupPath)
{
    return ask(window,
               FileDialogs::tr(
                   "The installed copy of this pack may have edits of its own. Replace it?"),
               FileDialogs::tr("It is kept as %1.").arg(QDir::toNativeSeparators(backupPath)),
               {{QMessageBox::Yes, FileDialogs::tr("&Replace")}, {QMessageBox::Cancel}})
           == QMessageBox::Yes;
}

} // namespace chainfall::editor
