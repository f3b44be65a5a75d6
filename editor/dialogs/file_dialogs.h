#pragma once

// What the editor asks before it opens, writes or leaves a file. A path is empty if none was
// chosen.

#include "formats/peers/export.h"

class QWidget;

namespace chainfall::editor {

QString choosePackToOpen(QWidget* window, const QString& folder);
QString choosePackToSave(QWidget* window, const QString& suggestion);
QString choosePictureFile(QWidget* window, const QString& suggestion);
QString choosePagesFile(QWidget* window, const QString& suggestion);
QString chooseExportFile(QWidget* window, PackFormat format, const QString& suggestion);

enum class UnsavedWork { Save, Discard, Cancel };
UnsavedWork askAboutUnsavedWork(QWidget* window, const QString& name);

/// `conflict` is a sentence that says what has become of the file.
bool confirmSavingOver(QWidget* window, const QString& conflict);
/// Whether to go on with an export. It asks only if something would be left out.
bool confirmLosses(QWidget* window, const Exported& exported, PackFormat format);
bool confirmReplacingInstalled(QWidget* window, const QString& backupPath);

} // namespace chainfall::editor
