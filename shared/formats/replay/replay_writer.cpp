#include "formats/files.h"
#include "formats/json/writer.h"
#include "formats/level/level_writer.h"
#include "formats/replay/replay_file.h"

#include <QFileInfo>

namespace chainfall {
namespace {

json::Object writePlayer(const PlayerResult& result, const Moves& moves)
{
    return {{"score", result.score},
            {"bestChain", result.bestChain},
            {"bestCombo", result.bestCombo},
            {"moves", textOf(moves)}};
}

/// As a string, since other programs round large JSON numbers.
json::Member seedMember(Seed seed)
{
    return {"seed", std::to_string(seed)};
}

void addPlay(json::Object& root, const SoloPlay& solo, const ReplayResult& result)
{
    root.push_back(seedMember(solo.seed));
    root.push_back({"level", writeLevel(solo.level)});
    root.push_back({"players", json::Array{writePlayer(result.players.at(0), solo.moves)}});
}

void addPlay(json::Object& root, const DuelPlay& duel, const ReplayResult& result)
{
    json::Array players;
    for (const int player : {0, 1}) {
        json::Object keys = writePlayer(result.players.at(player), duel.moves[player]);
        keys.insert(keys.begin(), {"tempo", duel.setup.tempos[player]});
        if (!duel.names[player].empty()) {
            keys.insert(keys.begin(), {"name", duel.names[player]});
        }
        players.emplace_back(std::move(keys));
    }
    root.push_back(seedMember(duel.setup.seed));
    if (duel.setup.transit > 0) {
        root.push_back({"transit", duel.setup.transit});
    }
    root.push_back({"players", std::move(players)});
}

int lowestVersionFor(const Replay& replay)
{
    const auto* duel = std::get_if<DuelPlay>(&replay.play);
    return duel && duel->setup.transit > 0 ? onlineReplayVersion : replayVersion;
}

} // namespace

QByteArray writeReplay(const Replay& replay)
{
    json::Object root{{"format", std::string(replayFormatName)},
                      {"version", lowestVersionFor(replay)},
                      {"rulesVersion", rulesVersionOf(replay)},
                      {"title", replay.title},
                      {"date", replay.date},
                      {"mode", std::holds_alternative<DuelPlay>(replay.play) ? "versus" : "solo"},
                      {"ending", wordOf(replay.result.ending)},
                      {"ticks", replay.result.ticks}};
    std::visit([&](const auto& play) { addPlay(root, play, replay.result); }, replay.play);
    return QByteArray::fromStdString(json::write(std::move(root)));
}

std::optional<QString> saveReplay(const Replay& replay, const QString& path)
{
    if (QFileInfo(path).isFile() && loadReplay(path).isNewer) {
        return Formats::tr(
            "the file there is a replay from a newer Chainfall, which is never overwritten");
    }
    const QByteArray bytes = writeReplay(replay);
    if (bytes.size() > largestFile) {
        return Formats::tr("the game is too long for a replay file");
    }
    if (const LoadedReplay readBack = readReplay(bytes); !readBack.replay) {
        return summaryOf(messagesOf(readBack, {}));
    }
    return writeFile(path, bytes);
}

} // namespace chainfall
