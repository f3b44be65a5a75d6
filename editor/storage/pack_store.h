#pragma once

#include "editor/storage/disk_watch.h"
#include "editor/storage/recovery.h"

#include <QDir>

namespace chainfall::editor {

bool isBundled(const QString& path);

/// Which file the document belongs to, and the rules for reading, writing and following that file.
/// It asks nobody: its caller first finds out what could be lost, and shows the causes of failures.
class PackStore : public QObject {
    Q_OBJECT

public:
    /// The cause of a failure, without the file's name.
    using Failure = std::optional<QString>;

    PackStore(Document& document, Clock& clock, QString draftsFolder);

    /// Empty until the pack is first saved.
    const QString& path() const { return path_; }
    QString displayName() const;
    const QString& draftsFolder() const { return draftsFolder_; }

    void startNew();
    /// A bundled pack, another game's file, or what a pipe gives, opens as a copy. If the result
    /// has no pack, nothing has changed.
    LoadedPack open(const QString& path);
    /// Goes on with work that an editor left behind.
    void recover(Draft draft, const Pack& pack);
    void writeDraft() { recovery_.writeNow(); }
    void discardDraft() { recovery_.discard(); }

    /// Why a save would replace what the author has not seen, as a sentence. Empty if it would not.
    QString conflict() const;
    [[nodiscard]] Failure saveTo(const QString& path);
    /// Writes the pack, and stays with its own file.
    [[nodiscard]] Failure saveCopyTo(const QString& path) const;
    [[nodiscard]] Failure exportTo(const QString& path, const QByteArray& bytes) const;
    /// Named after the pack, and never the file that was imported.
    QString suggestedPath(const QDir& folder, const QString& suffix) const;

    /// Reloads a file that has changed or, if that would lose work, tells of the conflict.
    void followDisk();
    /// Reads the file again, as a step that can be undone.
    void reload();
    /// The author knows that the file has changed, and keeps their own version.
    void acceptOutsideChange();

signals:
    void pathChanged();
    /// A file that belongs among the recent ones.
    void used(const QString& path);
    void reported(const QString& message);
    /// The file on disk has changed under unsaved work or, with an empty message, that is settled.
    void conflictChanged(const QString& message);
    /// followDisk() is due, as soon as the document may change.
    void diskTouched();

private:
    struct Version {
        PackInfo info;
        Entries entries;
    };

    void openCopy(Pack pack, const QString& source);
    Failure writeTo(const QString& path, const Pack& pack, const QByteArray& bytes) const;
    Failure refusalToReplace(const QString& path) const;
    bool hasOwnEdits() const;
    QString changeText() const;
    void setFile(const QString& path, std::optional<QByteArray> content);

    Document& document_;
    QString draftsFolder_;
    QString path_;
    QString importedPath_; ///< The other game's file that the document is a copy of.
    /// The document as it was when it came to count as modified only because its file is unusable.
    std::optional<Version> unedited_;
    DiskWatch disk_;
    Recovery recovery_;
};

} // namespace chainfall::editor
