#include "formats/level/level_writer.h"

#include "formats/fields/fields.h"
#include "formats/level/rows.h"
#include "model/picture.h"

namespace chainfall {
namespace {

/// Builds an object, leaving out whatever is empty, unset or at its default.
class Keys {
public:
    void always(const char* key, json::Value value) { members_.push_back({key, std::move(value)}); }

    void add(const char* key, bool flag)
    {
        if (flag) {
            always(key, true);
        }
    }
    void add(const char* key, std::optional<int> number, std::optional<int> fallback = {})
    {
        if (number && number != fallback) {
            always(key, *number);
        }
    }
    /// For strings, arrays and objects.
    template <typename Content>
    void addUnlessEmpty(const char* key, Content content)
    {
        if (!content.empty()) {
            always(key, std::move(content));
        }
    }
    template <typename Choice>
    void addWord(const char* key, Choice choice, Choice fallback)
    {
        if (choice != fallback) {
            always(key, wordOf(choice));
        }
    }

    json::Object finish(const UnknownKeys& unknownKeys = {})
    {
        appendUnknownKeys(members_, unknownKeys);
        return std::move(members_);
    }

private:
    json::Object members_;
};

json::Object writeGoal(const Goal& goal)
{
    json::Object collect;
    for (const Color color : matchingColors) {
        if (goal.collect[color] > 0) {
            collect.push_back({std::string(1, letterOf(color)), goal.collect[color]});
        }
    }
    Keys keys;
    keys.add("clearAll", goal.clearAll);
    keys.addWord("garbage", goal.garbage, GarbageGoal::None);
    keys.add("chain", goal.chain);
    keys.add("combo", goal.combo);
    keys.add("score", goal.score);
    keys.addUnlessEmpty("collect", std::move(collect));
    keys.add("rows", goal.rows);
    keys.add("survive", goal.survive);
    return keys.finish(goal.unknownKeys);
}

json::Object writeLimits(const Limits& limits)
{
    Keys keys;
    keys.add("moves", limits.moves);
    keys.add("seconds", limits.seconds);
    keys.add("oneChain", limits.oneChain);
    return keys.finish(limits.unknownKeys);
}

json::Array writeGarbage(const std::vector<Garbage>& garbage)
{
    json::Array slabs;
    for (const Garbage& slab : garbage) {
        Keys keys;
        keys.always("at", nameOf(slab.area.at));
        keys.always("width", slab.area.width);
        keys.always("height", slab.area.height);
        keys.addWord("kind", slab.kind, SlabKind::Plain);
        keys.addUnlessEmpty("hides", writeRows(slab.hides, RowOrder::TopFirst));
        slabs.emplace_back(keys.finish(slab.unknownKeys));
    }
    return slabs;
}

json::Object writeRise(const Rise& rise)
{
    Keys keys;
    keys.add("speed", rise.speed);
    keys.addUnlessEmpty("rows", writeRows(rise.rows, RowOrder::FirstUsedFirst));
    keys.add("stop", rise.stop, 0);
    keys.add("shake", rise.shake, 0);
    return keys.finish(rise.unknownKeys);
}

json::Array writeAttacks(const std::vector<Attack>& attacks)
{
    json::Array items;
    for (const Attack& attack : attacks) {
        Keys keys;
        keys.always("tick", attack.tick);
        keys.always("width", attack.width);
        keys.always("height", attack.height);
        keys.addWord("kind", attack.kind, SlabKind::Plain);
        items.emplace_back(keys.finish(attack.unknownKeys));
    }
    return items;
}

void writeStackKeys(Keys& keys, const Level& level, const Level& defaults)
{
    keys.addUnlessEmpty("garbage", writeGarbage(level.garbage));
    keys.addWord("garbageBreak", level.garbageBreak, defaults.garbageBreak);
    keys.addUnlessEmpty("reveals", writeRows(level.reveals, RowOrder::FirstUsedFirst));
    keys.add("tempo", level.tempo, defaults.tempo);
    if (level.rise) {
        keys.always("rise", writeRise(*level.rise));
    }
    keys.addUnlessEmpty("attacks", writeAttacks(level.attacks));
    keys.addWord("start", level.start, defaults.start);
    if (level.cursor) {
        keys.always("cursor", nameOf(*level.cursor));
    }
}

json::Object writeSize(const CascadeOptions& options)
{
    Keys keys;
    keys.always("width", options.width);
    keys.always("height", options.height);
    return keys.finish(options.unknownSizeKeys);
}

json::Object writePatterns(const Level& level)
{
    const CascadeOptions& options = level.cascade;
    std::vector<std::string> rows;
    if (options.patterns != Patterns{}) {
        rows = lettersIn(playAreaOf(level),
                         [&](Cell cell) { return ".12345"[options.patterns.at(cell)]; });
    }
    Keys keys;
    keys.addUnlessEmpty("board", json::Array(rows.begin(), rows.end()));
    keys.add("random", options.randomPatterns, 0);
    return keys.finish(options.unknownPatternKeys);
}

json::Object writeShiny(const Level& level)
{
    json::Array cells;
    for (const Cell cell : playAreaOf(level)) {
        if (level.cascade.shiny.contains(cell)) {
            cells.emplace_back(nameOf(cell));
        }
    }
    Keys keys;
    keys.addUnlessEmpty("cells", std::move(cells));
    keys.add("oneIn", level.cascade.shinyOneIn);
    return keys.finish(level.cascade.unknownShinyKeys);
}

json::Object writeFeed(const CascadeOptions& options)
{
    json::Object columns;
    for (int column = 0; column < options.width; ++column) {
        std::string letters;
        std::ranges::transform(options.feed[column], std::back_inserter(letters), letterOf);
        if (!letters.empty()) {
            columns.push_back(
                {std::string(1, static_cast<char>('a' + column)), std::move(letters)});
        }
    }
    return columns;
}

void writeCascadeKeys(Keys& keys, const Level& level, const Level& defaults)
{
    const CascadeOptions& options = level.cascade;
    const bool sizeIsImplied = level.board || playAreaOf(level) == playAreaOf(defaults);
    if (!sizeIsImplied || !options.unknownSizeKeys.empty()) {
        keys.always("size", writeSize(options));
    }
    keys.addUnlessEmpty("patterns", writePatterns(level));
    keys.addUnlessEmpty("shiny", writeShiny(level));
    keys.addUnlessEmpty("feed", writeFeed(options));
    keys.add("lineClears", options.lineClears);
    keys.add("blasts", options.blasts);
    if (options.centisecondsPerTile > 0) {
        keys.always(
            "secondsPerTile",
            json::Number{QString::number(options.centisecondsPerTile / 100.0).toStdString()});
    }
    keys.addWord("stuck", options.stuck, defaults.cascade.stuck);
}

} // namespace

json::Object writeLevel(const Level& level)
{
    const Level defaults = defaultLevel(level.rules);
    Keys keys;
    keys.addUnlessEmpty("id", level.id);
    keys.addUnlessEmpty("title", level.title);
    keys.addUnlessEmpty("section", level.section);
    keys.addUnlessEmpty("hint", level.hint);
    keys.addWord("rules", level.rules, RuleSet::Stack);
    keys.addWord("swaps", level.swaps, defaults.swaps);
    if (level.board) {
        const std::vector<std::string> rows = pictureOf(level);
        keys.always("board", json::Array(rows.begin(), rows.end()));
    }
    if (level.rules == RuleSet::Stack) {
        writeStackKeys(keys, level, defaults);
    } else {
        writeCascadeKeys(keys, level, defaults);
    }
    keys.addWord("fill", level.fill, defaults.fill);
    keys.add("colors", level.colors);
    if (level.seed) {
        keys.always("seed", json::Number{std::to_string(*level.seed)});
    }
    keys.addUnlessEmpty("goal", writeGoal(level.goal));
    keys.addUnlessEmpty("limits", writeLimits(level.limits));
    keys.addUnlessEmpty("solution", textOf(level.solution));
    return keys.finish(level.unknownKeys);
}

} // namespace chainfall
