#include "formats/fault_text.h"
#include "formats/fields/typed_text.h"
#include "formats/files.h"
#include "formats/json/reader.h"
#include "formats/level/level_reader.h"
#include "formats/replay/replay_file.h"

#include <climits>

namespace chainfall {

enum class ReplayMode { Solo, Versus };

template <>
inline constexpr Words<2> wordsFor<ReplayMode>{"solo", "versus"};

namespace {

/// The versions that this program has for one kind of replay.
struct KnownVersions {
    Range format;
    int rules = 0;
};

void checkVersion(const Field& field, Range known, const QString& cause, LoadedReplay& loaded)
{
    const int version = field.number({1, INT_MAX}).value_or(known.high);
    if (!known.contains(version)) {
        field.error(cause.arg(version).arg(known.high));
        loaded.isNewer = version > known.high;
        loaded.isOutdated = version < known.low;
    }
}

/// Looks only at the kind of game, since the rest of a newer replay may make no sense.
KnownVersions knownVersionsFor(const json::Value& root, const RulesVersions& versions)
{
    Diagnostics reportedLater;
    Fields fields(Field(&root, {}, reportedLater));
    const std::optional<ReplayMode> mode = fields["mode"].word<ReplayMode>();
    if (mode == ReplayMode::Versus || (!mode && fields["transit"])) {
        return {{1, onlineReplayVersion}, versions.ofVersus()};
    }
    const std::optional<RuleSet> rules = Fields(fields["level"])["rules"].word<RuleSet>();
    return {{1, replayVersion}, versions.of(rules.value_or(RuleSet::Stack))};
}

bool isPlayableVersion(Fields& fields, const KnownVersions& known, LoadedReplay& loaded)
{
    const Field format = fields["format"];
    const auto* name = format ? format.value()->as<std::string>() : nullptr;
    if (!name || !sameWord(*name, replayFormatName)) {
        format.error(Formats::tr("this is not a Chainfall replay, whose format is %1")
                         .arg(inQuotes(replayFormatName)));
        return false;
    }
    checkVersion(fields.required("version"), known.format,
                 Formats::tr("this replay is version %1, and needs a newer Chainfall; this one "
                             "reads version %2"),
                 loaded);
    if (!hasError(loaded.diagnostics)) {
        checkVersion(fields.required("rulesVersion"), {known.rules, known.rules},
                     Formats::tr("this game was played by version %1 of the rules, and would go "
                                 "differently by version %2, which this Chainfall has"),
                     loaded);
    }
    return !hasError(loaded.diagnostics);
}

Level readPlayedLevel(const Field& field)
{
    if (!field) {
        return {};
    }
    Diagnostics found;
    Level level = readLevel(*field.value(), found);
    for (Diagnostic& diagnostic : found) {
        const QString place = QString::fromStdString(field.place());
        diagnostic.place =
            diagnostic.place.isEmpty() ? place : place + QStringLiteral(", ") + diagnostic.place;
        field.diagnostics().push_back(std::move(diagnostic));
    }
    return level;
}

std::optional<QString> faultOfMove(const Move& move, const Level& level, int lastTick)
{
    if (!move.tick) {
        return Formats::tr("%1 has no tick");
    }
    if (*move.tick > lastTick) {
        return Formats::tr("%1 comes after the last tick of the game");
    }
    if (move.swap && !fitsBoard(level, *move.swap)) {
        return Formats::tr("%1 is not a swap on this board");
    }
    return std::nullopt;
}

Moves readPlayedMoves(const Field& field, const Level& level, int lastTick)
{
    ParsedMoves parsed = parseMoves(field.string().value_or(""));
    if (parsed.error) {
        field.error(causeOf(*parsed.error));
        return {};
    }
    for (const Move& move : parsed.moves) {
        if (const std::optional<QString> fault = faultOfMove(move, level, lastTick)) {
            field.error(fault->arg(inQuotes(textOf(move))));
            return {};
        }
    }
    return std::move(parsed.moves);
}

/// Adds the player's result, and returns the moves.
Moves readPlayer(Fields& player, const Level& level, ReplayResult& result)
{
    const auto count = [&](std::string_view key) {
        return player.required(key).number({0, INT_MAX}).value_or(0);
    };
    result.players.push_back({count("score"), count("bestChain"), count("bestCombo")});
    Moves moves = readPlayedMoves(player.required("moves"), level, result.ticks);
    player.leftOver();
    return moves;
}

/// None, unless there are as many as wanted.
std::vector<Field> playersIn(Fields& fields, int wanted)
{
    const Field list = fields.required("players");
    std::vector<Field> players = list.items();
    if (list && std::ssize(players) != wanted) {
        list.error(Formats::tr("the list must hold %1, not %2").arg(wanted).arg(players.size()));
        players.clear();
    }
    return players;
}

SoloPlay readSolo(Fields& fields, Seed seed, ReplayResult& result)
{
    SoloPlay solo{readPlayedLevel(fields.required("level")), seed};
    for (const Field& item : playersIn(fields, 1)) {
        Fields player(item);
        solo.moves = readPlayer(player, solo.level, result);
    }
    return solo;
}

DuelPlay readDuel(Fields& fields, Seed seed, ReplayResult& result)
{
    DuelPlay duel{{.seed = seed}};
    duel.setup.transit = fields["transit"].number({0, DuelSetup::longestTransit}).value_or(0);
    const std::vector<Field> items = playersIn(fields, 2);
    for (int index = 0; index < std::ssize(items); ++index) {
        Fields player(items[index]);
        duel.names[index] = player["name"].text().value_or("");
        duel.setup.tempos[index] = player.required("tempo").number(ranges::tempo).value_or(1);
        duel.moves[index] = readPlayer(player, defaultLevel(RuleSet::Stack), result);
    }
    return duel;
}

Replay readContent(Fields& fields)
{
    Replay replay;
    replay.title = fields["title"].text().value_or("");
    replay.date = fields["date"].text().value_or("");
    replay.result.ending = fields.required("ending").word<Ending>().value_or(Ending::GivenUp);
    replay.result.ticks = fields.required("ticks").number(ranges::duration).value_or(latestTick);
    const Seed seed = fields.required("seed").seed().value_or(0);
    const std::optional<ReplayMode> mode = fields.required("mode").word<ReplayMode>();
    if (!mode) {
        return replay;
    }
    if (mode == ReplayMode::Solo) {
        replay.play = readSolo(fields, seed, replay.result);
    } else {
        replay.play = readDuel(fields, seed, replay.result);
    }
    fields.leftOver();
    return replay;
}

} // namespace

LoadedReplay readReplay(const QByteArray& bytes)
{
    return readReplay(bytes, rulesVersions);
}

LoadedReplay readReplay(const QByteArray& bytes, const RulesVersions& versions)
{
    LoadedReplay loaded;
    const std::optional<json::Value> root = json::read(bytes, loaded.diagnostics);
    if (!root) {
        return loaded;
    }
    Fields fields(Field(&*root, {}, loaded.diagnostics));
    if (isPlayableVersion(fields, knownVersionsFor(*root, versions), loaded)) {
        Replay replay = readContent(fields);
        if (!hasError(loaded.diagnostics)) {
            loaded.replay = std::move(replay);
        }
    }
    return loaded;
}

LoadedReplay loadReplay(const QString& path)
{
    const FileContent content = readFile(path);
    if (content.error) {
        return {std::nullopt, {Diagnostic::error({}, *content.error)}};
    }
    return readReplay(content.bytes);
}

QStringList messagesOf(const LoadedReplay& loaded, const QString& fileName)
{
    QStringList messages;
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        messages.append(diagnostic.text({fileName}));
    }
    return messages;
}

} // namespace chainfall
