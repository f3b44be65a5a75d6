#pragma once

#include "editor/files/preferences.h"
#include "editor/storage/pack_store.h"
#include "formats/peers/export.h"

namespace chainfall::editor {

/// The ways in which a pack or a level leaves the editor in another form, with their dialogs.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const Document& document, const PackStore& store, const Preferences& preferences,
             QWidget* window);

    /// Writes a copy in another game's format, after showing what that cannot hold.
    void exportAs(PackFormat format);
    void exportContactSheet();
    void exportPages();
    /// Shows the current level's card and code.
    void share();

signals:
    /// For the status bar.
    void reported(const QString& message);

private:
    QString suggestedPath(const QString& suffix) const;
    bool confirmShowingOnly(int most);
    void writeExport(const std::vector<ExportFile>& files);

    const Document& document_;
    const PackStore& store_;
    const Preferences& preferences_;
    QWidget* window_;
};

} // namespace chainfall::editor
