#include "formats/peers/passage.h"

#include "formats/peers/block_attack.h"
#include "formats/peers/panel_attack.h"
#include "formats/peers/panel_origin.h"
#include "formats/peers/recorder.h"

namespace chainfall::peers {
namespace {

using Result = Passage::Result;

std::optional<Moves> searched(const Level& level, const WinFinder& findWin)
{
    return findWin && !isEmpty(level.goal) ? findWin(level) : std::nullopt;
}

std::optional<Moves> knownWinOf(const Level& level, const WinFinder& findWin)
{
    return wins(level, level.solution) ? level.solution : searched(level, findWin);
}

/// Nothing if the puzzle has an error.
std::optional<Level> readBack(const json::Value& puzzle)
{
    Diagnostics diagnostics;
    RecordingReader recordings;
    Level level = readPanelPuzzle(Field(&puzzle, {}, diagnostics), panelAttackVersion, recordings);
    return hasError(diagnostics) ? std::nullopt : std::optional(std::move(level));
}

/// Puts `keys` in order, after adding those of `wanted` that they lack and `original` has.
json::Object completed(json::Object keys, const json::Value& original,
                       std::initializer_list<const char*> wanted, const Level& level)
{
    for (const char* key : wanted) {
        const json::Value* value = original.find(key);
        if (value && std::ranges::count(keys, key, &json::Member::key) == 0) {
            keys.push_back({key, *value});
        }
    }
    const json::Value puzzle = std::move(keys);
    Diagnostics ignored;
    return tidyPuzzle(Field(&puzzle, {}, ignored), level, panelAttackVersion);
}

/// Tries for a recording at Panel Attack's own tempo, and only then at the one that an import falls
/// back on. The passage is `Won` if any moves win, even though the cursor cannot make them.
std::string recordingFor(Level puzzle, const Level& model, const std::optional<Moves>& known,
                         const WinFinder& findWin, Result& result)
{
    const int usualTempo = std::exchange(puzzle.tempo, ranges::tempo.high);
    std::string recording = known ? recordingOf(puzzle, model, *known) : std::string();
    std::optional<Moves> found;
    if (recording.empty() && (found = searched(puzzle, findWin))) {
        recording = recordingOf(puzzle, puzzle, *found);
    }
    const bool winsAtOwnTempo = found || (known && wins(puzzle, *known));
    puzzle.tempo = usualTempo;
    if (recording.empty() && known) {
        recording = recordingOf(puzzle, model, *known);
    }
    if (!recording.empty() || winsAtOwnTempo || (known && wins(puzzle, *known))) {
        result = Result::Won;
    }
    return recording;
}

} // namespace

Passage passageToBlockAttack(const Level& level, const WinFinder& findWin)
{
    Diagnostics ignored;
    const QByteArray text = writeBlockAttack({nearestInBlockAttack(level)});
    Level arrived = readBlockAttack(text.toStdString(), ignored).value().entries.at(0).level;
    arrived.id.clear();
    if (playedPartOf(level) == arrived) {
        return {Result::Unchanged, std::move(arrived)};
    }
    const std::optional<Moves> known = knownWinOf(level, findWin);
    if ((known && wins(arrived, *known)) || searched(arrived, findWin)) {
        return {Result::Won, std::move(arrived)};
    }
    return {known ? Result::NotWon : Result::Unchecked, std::move(arrived)};
}

Passage passageToPanelAttack(const Level& level, const json::Object& original,
                             const WinFinder& findWin)
{
    const std::optional<Moves> known = knownWinOf(level, findWin);
    Level model = level;
    model.solution = known.value_or(Moves());
    const Level nearest = nearestInPanelAttack(model);
    Passage passage{known ? Result::NotWon : Result::Unchecked};

    passage.puzzle = completed(writePanelPuzzle(nearest), original,
                               {"Stop", "Shake", "Solution", "Old UUIDs"}, nearest);
    if (const auto kept = readBack(passage.puzzle); kept && !kept->solution.empty()) {
        passage.result = Result::Won; // Its old recording still wins.
    } else {
        const std::string recording = recordingFor(nearest, model, known, findWin, passage.result);
        passage.puzzle = completed(writePanelPuzzle(nearest, recording), original,
                                   {"Stop", "Shake", "Old UUIDs"}, nearest);
    }
    passage.arrived = readBack(passage.puzzle).value();
    return passage;
}

std::optional<Passage> unchangedPassage(const Level& level, const json::Object& original)
{
    std::optional<Level> arrived = original.empty() ? std::nullopt : readBack(original);
    if (!arrived || playedPartOf(*arrived) != playedPartOf(level)
        || arrived->solution != level.solution) {
        return std::nullopt;
    }
    arrived->hint = level.hint;
    return Passage{Result::Unchanged, *arrived, completed(original, {}, {}, *arrived)};
}

} // namespace chainfall::peers
