#include "formats/level/shaped_keys.h"

#include "formats/fields/fields.h"
#include "formats/level/rows.h"
#include "model/picture.h"

#include <algorithm>
#include <stdexcept>

namespace chainfall {
namespace {

json::Value listOf(const std::vector<std::string>& rows)
{
    return json::Array(rows.begin(), rows.end());
}

void addKind(json::Object& keys, SlabKind kind)
{
    if (kind != SlabKind::Plain) {
        keys.push_back({"kind", wordOf(kind)});
    }
}

json::Value writeGarbage(const Level& level)
{
    json::Array slabs;
    for (const Garbage& slab : level.garbage) {
        json::Object keys{
            {"at", nameOf(slab.area.at)}, {"width", slab.area.width}, {"height", slab.area.height}};
        addKind(keys, slab.kind);
        if (!slab.hides.empty()) {
            keys.push_back({"hides", writeRows(slab.hides, RowOrder::TopFirst)});
        }
        appendUnknownKeys(keys, slab.unknownKeys);
        slabs.emplace_back(std::move(keys));
    }
    return slabs;
}

json::Value writeAttacks(const Level& level)
{
    json::Array items;
    for (const Attack& attack : level.attacks) {
        json::Object keys{
            {"tick", attack.tick}, {"width", attack.width}, {"height", attack.height}};
        addKind(keys, attack.kind);
        appendUnknownKeys(keys, attack.unknownKeys);
        items.emplace_back(std::move(keys));
    }
    return items;
}

json::Value writeWaitingRows(const Grid& rows)
{
    return writeRows(rows, RowOrder::FirstUsedFirst);
}

json::Value writePatternRows(const Level& level)
{
    return listOf(lettersIn(playAreaOf(level),
                            [&](Cell cell) { return ".12345"[tileAt(level, cell).pattern]; }));
}

json::Value writeCells(const CellSet& cells)
{
    json::Array names;
    cells.forEach([&](Cell cell) { names.emplace_back(nameOf(cell)); });
    return names;
}

json::Value writePowers(const Level& level)
{
    json::Object powers;
    level.cascade.powers.cells().forEach([&](Cell cell) {
        const int power = static_cast<int>(level.cascade.powers.at(cell));
        powers.push_back({nameOf(cell), std::string(powerWords.at(power - 1))});
    });
    return powers;
}

json::Value writeJelly(const Level& level)
{
    const JellyLayer& jelly = level.cascade.jelly;
    return listOf(lettersIn(jelly.cells().empty() ? Area{{}, 0, 0} : playAreaOf(level),
                            [&](Cell cell) { return ".123"[jelly.at(cell)]; }));
}

json::Value writeRemoval(const Level& level)
{
    json::Array words;
    for (std::size_t index = 0; index < removalWords.size(); ++index) {
        if (level.goal.remove.*removalMembers[index]) {
            words.emplace_back(std::string(removalWords[index]));
        }
    }
    return words;
}

json::Value writeFeed(const Level& level)
{
    json::Object columns;
    for (int column = 0; column < level.cascade.width; ++column) {
        std::string letters;
        std::ranges::transform(level.cascade.feed[column], std::back_inserter(letters), letterOf);
        if (!letters.empty()) {
            columns.push_back(
                {std::string(1, static_cast<char>('a' + column)), std::move(letters)});
        }
    }
    return columns;
}

json::Value writeCollect(const Level& level)
{
    json::Object counts;
    for (const Color color : matchingColors) {
        if (level.goal.collect[color] > 0) {
            counts.push_back({std::string(1, letterOf(color)), level.goal.collect[color]});
        }
    }
    return counts;
}

template <std::string Level::*text>
json::Value writeText(const Level& level)
{
    return level.*text;
}

struct KeyWriter {
    std::string_view path;
    json::Value (*write)(const Level&);
};

constexpr auto keyWriters = std::to_array<KeyWriter>({
    {"id", writeText<&Level::id>},
    {"title", writeText<&Level::title>},
    {"section", writeText<&Level::section>},
    {"hint", writeText<&Level::hint>},
    {"clue", writeText<&Level::clue>},
    {"board", [](const Level& level) { return listOf(pictureOf(level)); }},
    {"garbage", writeGarbage},
    {"reveals", [](const Level& level) { return writeWaitingRows(level.reveals); }},
    {"rise.rows", [](const Level& level) { return writeWaitingRows(level.rise->rows); }},
    {"attacks", writeAttacks},
    {"cursor", [](const Level& level) { return json::Value(nameOf(*level.cursor)); }},
    {"patterns.board", writePatternRows},
    {"shiny.cells", [](const Level& level) { return writeCells(level.cascade.shiny); }},
    {"feed", writeFeed},
    {"powers", writePowers},
    {"locks", [](const Level& level) { return writeCells(level.cascade.locks); }},
    {"jelly", writeJelly},
    {"seed",
     [](const Level& level) { return json::Value(json::Number{std::to_string(*level.seed)}); }},
    {"goal.collect", writeCollect},
    {"goal.remove", writeRemoval},
    {"solution", [](const Level& level) { return json::Value(textOf(level.solution)); }},
});

} // namespace

json::Value writeShapedKey(const KeySpec& key, const Level& level)
{
    const std::string_view path = key.path;
    for (const KeyWriter& writer : keyWriters) {
        if (writer.path == path) {
            return writer.write(level);
        }
    }
    throw std::logic_error(std::string("there is no writer for the key ") + key.path);
}

} // namespace chainfall
