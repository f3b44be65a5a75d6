#pragma once

#include "editor/files/exporter.h"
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
    Exporter& exporter() { return exporter_; }
    void exportAs(PackFormat format) { exporter_.exportAs(format); }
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
    bool saveTo(const QString& path);
    void followDiskWhenFree();

    Document& document_;
    Preferences& preferences_;
    QString dataFolder_;
    QWidget* window_;
    const Prover* prover_ = nullptr;
    PackStore store_;
    Exporter exporter_;
    QTimer retry_;
};

} // namespace chainfall::editor
