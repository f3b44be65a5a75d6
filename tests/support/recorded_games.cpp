#include "tests/support/recorded_games.h"

#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "tests/support/levels.h"

#include <fstream>
#include <stdexcept>

namespace chainfall::test {
namespace {

template <typename Type>
Type memberOf(const json::Value& game, const std::string& key)
{
    const json::Value* member = game.find(key);
    if (!member || !member->as<Type>()) {
        throw std::invalid_argument("a recorded game lacks its " + key);
    }
    return *member->as<Type>();
}

RecordedGame recordedGameFrom(const json::Value& value)
{
    RecordedGame game{
        .name = memberOf<std::string>(value, "name"),
        .level = levelFrom(json::writeInline(memberOf<json::Object>(value, "level"))),
        .moves = movesFrom(memberOf<std::string>(value, "moves")),
        .ticks = std::stoi(memberOf<json::Number>(value, "ticks").text),
    };
    for (const json::Value& line : memberOf<json::Array>(value, "trace")) {
        if (const auto* text = line.as<std::string>()) {
            game.trace += *text + '\n';
        }
    }
    return game;
}

} // namespace

std::vector<RecordedGame> loadRecordedGames(const std::string& path)
{
    std::ifstream file(path);
    if (!file) {
        throw std::invalid_argument("cannot read " + path);
    }
    std::vector<RecordedGame> games;
    for (std::string line; std::getline(file, line);) {
        games.push_back(recordedGameFrom(json::reread(line)));
    }
    return games;
}

} // namespace chainfall::test
