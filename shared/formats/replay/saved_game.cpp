#include "formats/replay/saved_game.h"

#include "formats/fault_text.h"
#include "formats/fields/fields.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"

#include <climits>

namespace chainfall {
namespace {

bool isSaveOfThisVersion(Fields& fields)
{
    const Field format = fields["format"];
    if (format.string() != savedGameFormatName) {
        format.error(Formats::tr("this is not a saved game"));
        return false;
    }
    const Field version = fields.required("version");
    if (version.number({1, INT_MAX}) > savedGameVersion) {
        version.error(Formats::tr("this game was saved by a newer Chainfall"));
    }
    return !hasError(version.diagnostics());
}

std::optional<Replay> readGameSoFar(const Field& field)
{
    if (!field) {
        return std::nullopt;
    }
    LoadedReplay loaded = readReplay(QByteArray::fromStdString(json::write(*field.value())));
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        if (diagnostic.isError()) {
            field.error(diagnostic.text());
        }
    }
    if (loaded.replay && !std::holds_alternative<SoloPlay>(loaded.replay->play)) {
        return field.error(Formats::tr("this is not a game of one player"));
    }
    return std::move(loaded.replay);
}

Stretch readUndone(const Field& field)
{
    Fields fields(field);
    const Field moves = fields.required("moves");
    const ParsedMoves parsed = parseMoves(moves.string().value_or(""));
    if (parsed.error) {
        moves.error(causeOf(*parsed.error));
    }
    return {parsed.moves, fields.required("tick").number(ranges::duration).value_or(0)};
}

RunState readRun(const Field& field)
{
    constexpr Seed mostBanked = Seed{1} << 52;
    Fields fields(field);
    RunState run{.id = fields["id"].seed().value_or(0),
                 .number = fields["number"].number(RunState::numberRange).value_or(1),
                 .banked = static_cast<std::int64_t>(
                     std::min(mostBanked, fields["banked"].seed().value_or(0)))};
    for (const Field& name : fields["replays"].items()) {
        run.replays.push_back(name.text().value_or(""));
    }
    run.spare = fields["spare"].number(ranges::duration).value_or(0);
    run.toBeat = fields["toBeat"].number({0, RunState::numberRange.high}).value_or(0);
    return run;
}

json::Object writeRun(const RunState& run)
{
    return {{"id", std::to_string(run.id)},
            {"number", run.number},
            {"banked", json::Number{std::to_string(run.banked)}},
            {"replays", json::Array(run.replays.begin(), run.replays.end())},
            {"spare", run.spare > 0 ? json::Value(run.spare) : json::Value()},
            {"toBeat", run.toBeat > 0 ? json::Value(run.toBeat) : json::Value()}};
}

} // namespace

LoadedSave readSavedGame(const QByteArray& bytes)
{
    LoadedSave loaded;
    const std::optional<json::Value> root = json::read(bytes, loaded.diagnostics);
    if (!root) {
        return loaded;
    }
    Fields fields(Field(&*root, {}, loaded.diagnostics));
    if (!isSaveOfThisVersion(fields)) {
        return loaded;
    }
    SavedGame game{.replay = readGameSoFar(fields.required("game")).value_or(Replay()),
                   .hadHint = fields["hint"].flag().value_or(false),
                   .run = readRun(fields["run"]),
                   .wasSlowed = fields["slowMotion"].flag().value_or(false),
                   .hadUndo = fields["undo"].flag().value_or(false),
                   .shownFrom = fields["shownFrom"].number({0, INT_MAX})};
    for (const Field& undone : fields["undone"].items()) {
        game.undone.push_back(readUndone(undone));
    }
    if (!hasError(loaded.diagnostics)) {
        loaded.game = std::move(game);
    }
    return loaded;
}

QByteArray writeSavedGame(const SavedGame& game)
{
    json::Array undone;
    for (const Stretch& stretch : game.undone) {
        undone.emplace_back(json::Object{{"moves", textOf(stretch.moves)}, {"tick", stretch.tick}});
    }
    return QByteArray::fromStdString(json::write(
        json::Object{{"format", std::string(savedGameFormatName)},
                     {"version", savedGameVersion},
                     {"game", json::reread(writeReplay(game.replay).toStdString())},
                     {"undone", std::move(undone)},
                     {"hint", game.hadHint},
                     {"slowMotion", game.wasSlowed},
                     {"undo", game.hadUndo},
                     {"shownFrom", game.shownFrom ? json::Value(*game.shownFrom) : json::Value()},
                     {"run", writeRun(game.run)}}));
}

} // namespace chainfall
