#pragma once

#include "editor/document/document.h"
#include "view/clock.h"
#include "view/worker.h"

#include <QDateTime>
#include <QLockFile>

namespace chainfall::editor {

/// A copy of unsaved work in the recovery folder: the pack, a note of the file that it belongs to
/// and of what that held, and a lock that its editor holds for as long as it runs.
class Draft {
public:
    /// A new one, which is written to only when there is something to keep.
    static Draft fresh(const QString& folder);
    /// The drafts of editors that are no longer running, the newest first.
    static std::vector<Draft> abandonedIn(const QString& folder);

    QString packPath() const { return stem_ + QLatin1String(".json"); }
    /// Empty if the work was never saved.
    QString originalPath() const;
    /// The digestOf() what the original held when the work began. Empty if that is not known, as in
    /// a note of version 1.
    QString originalDigest() const;
    QDateTime savedAt() const;

    /// Returns the cause of a failure.
    std::optional<QString> write(const QByteArray& pack, const QString& originalPath,
                                 const QString& originalDigest = {});
    void discard();

private:
    explicit Draft(QString stem);
    bool takeOver();
    QString notePath() const { return stem_ + QLatin1String(".ini"); }

    QString stem_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a draft of the document, a second behind its edits, for as long as it is modified.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, Clock& clock, const QString& folder);

    void setOriginalPath(const QString& path) { setOriginal(path, std::nullopt); }
    /// `content` is the version of the file that the work builds on, if that is known.
    void setOriginal(const QString& path, std::optional<QByteArray> content);
    /// Brings the draft up to date at once, on this thread.
    void writeNow();
    /// Goes on with a draft that was left behind, so that it is never without a copy.
    void adopt(Draft draft);
    /// The author has saved the work, or chosen to drop it.
    void discard();

signals:
    void failed(const QString& cause);

private:
    struct Content {
        QByteArray pack;
        QString originalDigest;
    };

    void noteChange();
    void onTick();
    /// The function owns all that it uses, so that it can run in the background.
    std::function<Content()> contentMaker() const;
    void store(const Content& content);

    Document& document_;
    Clock& clock_;
    Draft draft_;
    QString originalPath_;
    std::optional<QByteArray> original_;
    std::optional<int> ticksUntilWrite_;
    Worker worker_;
};

} // namespace chainfall::editor
