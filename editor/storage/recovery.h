#pragma once

#include "editor/document/document.h"
#include "view/clock.h"
#include "view/worker.h"

#include <QDateTime>
#include <QLockFile>

namespace chainfall::editor {

/// A copy of unsaved work in the recovery folder: the pack, a note of the file that it belongs to,
/// and a lock that its editor holds for as long as it runs.
class Draft {
public:
    /// A new one, which is written to only when there is something to keep.
    static Draft fresh(const QString& folder);
    /// The drafts of editors that are no longer running, the newest first.
    static std::vector<Draft> abandonedIn(const QString& folder);

    QString packPath() const { return stem_ + QLatin1String(".json"); }
    /// Empty if the work was never saved.
    QString originalPath() const;
    QDateTime savedAt() const;

    /// Returns the cause of a failure.
    std::optional<QString> write(const QByteArray& pack, const QString& originalPath);
    void discard();

private:
    explicit Draft(QString stem);
    QString notePath() const { return stem_ + QLatin1String(".ini"); }

    QString stem_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a draft of the document, a second behind its edits, for as long as it is modified.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, Clock& clock, const QString& folder);

    void setOriginalPath(const QString& path) { originalPath_ = path; }
    /// Goes on with a draft that was left behind, so that it is never without a copy.
    void adopt(Draft draft);
    /// The author has saved the work, or chosen to drop it.
    void discard();

signals:
    void failed(const QString& cause);

private:
    void noteChange();
    void onTick();

    Document& document_;
    Clock& clock_;
    Draft draft_;
    QString originalPath_;
    std::optional<int> ticksUntilWrite_;
    Worker worker_;
};

} // namespace chainfall::editor
