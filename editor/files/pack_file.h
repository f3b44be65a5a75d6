#pragma once

#include "editor/files/preferences.h"
#include "editor/storage/pack_store.h"
#include "formats/peers/export.h"
#include "view/launcher.h"

namespace chainfall::editor {

class Prover;

/// Joins a PackStore to the dialogs: it asks before anything could be lost, and says when something
/// fails.
class PackFile : public QObject {
    Q_OBJECT

public:
    PackFile(Document& document, Clock& clock, Preferences& preferences, QString dataFolder,
             QWidget* window);

    /// With a prover, install() first warns of levels that cannot be won.
    void setProver(const Prover& prover) { prover_ = &prover; }

    /// Empty until the pack is first saved.
    const QString& path() const { return store_.path(); }
    QString displayName() const { return store_.displayName(); }

    void startNew();
    void chooseAndOpen();
    /// A bundled pack, or another game's file, opens as a copy.
    void open(const QString& path);
    bool save();
    bool saveAs();
    /// Writes a copy in another game's format, after showing what that cannot hold.
    void exportAs(PackFormat format);
    void exportContactSheet();
    void exportPages();
    /// Shows the current level's card and code.
    void share();
    /// Whether the work is saved, or may be dropped. It asks if need be.
    bool confirmClosing();

    /// Offers the work that an editor left behind when it was killed. Returns whether any was taken
    /// up.
    bool offerRecovery();
    /// Reads the file again, as a step that can be undone.
    void reload() { store_.reload(); }
    /// The author knows that the file has changed, and keeps their own version.
    void acceptOutsideChange() { store_.acceptOutsideChange(); }
    /// Copies unsaved work to the recovery folder at once.
    void writeDraft() { store_.writeDraft(); }

    void install();
    void openInGame(const Launcher& launcher);

signals:
    void pathChanged();
    /// For the status bar.
    void reported(const QString& message);
    /// The file on disk has changed under unsaved work or, with an empty message, that is settled.
    void conflictChanged(const QString& message);

private:
    bool confirmLeaving();
    QDir latestFolder() const;
    bool saveTo(const QString& path);
    bool confirmShowingOnly(int most);
    void writeExport(const std::vector<ExportFile>& files);
    void followDiskWhenFree();

    Document& document_;
    Preferences& preferences_;
    QString dataFolder_;
    QWidget* window_;
    const Prover* prover_ = nullptr;
    PackStore store_;
    QTimer retry_;
};

} // namespace chainfall::editor
