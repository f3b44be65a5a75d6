#pragma once

#include "editor/files/preferences.h"
#include "editor/storage/disk_watch.h"
#include "editor/storage/recovery.h"
#include "view/launcher.h"

namespace chainfall::editor {

bool isBundled(const QString& path);

/// The document's life on disk. It asks before anything could be lost, and says when something
/// fails.
class PackFile : public QObject {
    Q_OBJECT

public:
    PackFile(Document& document, Clock& clock, Preferences& preferences, QString dataFolder,
             QWidget* window);

    /// Empty until the pack is first saved.
    const QString& path() const { return path_; }
    QString displayName() const;

    void startNew();
    void chooseAndOpen();
    /// A bundled pack, or another game's file, opens as a copy.
    void open(const QString& path);
    bool save();
    bool saveAs();
    /// Writes a copy in another game's format, after showing what that cannot hold.
    void exportAs(PackFormat format);
    /// Whether the work is saved, or may be dropped. It asks if need be.
    bool confirmClosing();

    /// Offers the work that an editor left behind when it was killed. Returns whether any was taken
    /// up.
    bool offerRecovery();
    /// Reads the file again, as a step that can be undone.
    void reload();
    /// The author knows that the file has changed, and keeps their own version.
    void acceptOutsideChange();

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
    void openCopy(Pack pack, const QString& source);
    QString suggestedPath(const QString& suffix) const;
    std::optional<QString> refusalToReplace(const QString& path) const;
    void setPath(const QString& path);
    bool saveTo(const QString& path);
    std::optional<QString> replaceWithBackup(const QString& path);
    std::optional<QString> writeExport(const QString& path, const QByteArray& bytes);
    std::optional<QString> prepareToReplace(const QString& path, const QByteArray& bytes);
    void followOutsideChange();

    Document& document_;
    Preferences& preferences_;
    QString dataFolder_;
    QWidget* window_;
    QString path_;
    QString importedPath_; ///< The other game's file that the document is a copy of.
    DiskWatch disk_;
    Recovery recovery_;
};

} // namespace chainfall::editor
