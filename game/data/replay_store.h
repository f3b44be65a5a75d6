#pragma once

#include "game/data/high_scores.h"
#include "model/replay.h"

#include <QDateTime>
#include <QDir>

#include <deque>
#include <map>

namespace chainfall::game {

struct StoredReplay {
    QString path;
    QString savedName = {}; ///< Empty for a game that was only recorded.
    bool isHighScore = false;
};

/// The replays in the data folder. Recorded games make way for newer ones; saved ones stay.
class ReplayStore : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 48;

    struct Bounds {
        int recentGames = 50; ///< High scores are kept besides.
        qint64 bytes = qint64{32} * 1024 * 1024; ///< For all that is recorded, high scores too.
        /// Puzzles have room of their own, but never more than `recentGames` of either kind.
        int solvedPuzzles = 30;
        int failedPuzzles = 10;
    };

    ReplayStore(const QString& dataFolder, const HighScores& scores);

    void setBounds(const Bounds& bounds) { bounds_ = bounds; }
    /// Names more recorded files that must stay, as those of high scores do.
    void setHolder(std::function<QStringList()> holder) { holder_ = std::move(holder); }
    /// Tries again to record what could not be written.
    void retry();
    /// Returns the file's name, by which a high score can hold on to it.
    QString record(Replay replay, const QString& title);
    /// A name that is taken gets a number. Returns the name used, unless saving failed.
    std::optional<QString> saveAs(const Replay& replay, const QString& name);
    /// The saved ones by name, and then the recorded ones, the newest first.
    QList<StoredReplay> list() const;
    /// Deletes a listed replay. A high score that it belongs to stays. Returns whether it is gone.
    bool remove(const QString& path);

signals:
    /// A message for the player.
    void troubled(const QString& message);

private:
    /// Replays make way only for newer ones of the same group. In order of their claim on space.
    enum class Group { HighScores, Games, SolvedPuzzles, FailedPuzzles };

    static Group groupOf(const Replay& replay);
    Group groupOf(const QFileInfo& file);
    int roomFor(Group group) const;
    std::optional<QString> write(const Replay& replay, const QString& file) const;
    QFileInfoList recorded() const;
    QStringList held() const;
    QFileInfoList removable() const;
    void prune();

    QDir folder_;
    const HighScores& scores_;
    Bounds bounds_;
    std::function<QStringList()> holder_;
    std::deque<std::pair<QString, Replay>> unwritten_; ///< Each with its file's name.
    std::map<QString, Group> groups_; ///< By file name, so that each file is read at most once.
    QDateTime lastStamp_;
    bool hasComplained_ = false;
};

} // namespace chainfall::game
