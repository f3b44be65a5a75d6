#include "formats/peers/panel_origin.h"

#include "formats/fields/fields.h"
#include "formats/fields/typed_text.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/peers/panel_attack.h"

#include <map>
#include <set>
#include <unordered_map>

namespace chainfall::peers {
namespace {

/// Deeper sets would nest their puzzles further than a file may.
constexpr int deepestSet = (json::deepestNesting - 6) / 2;

void addUnlessEmpty(json::Object& keys, const char* key, const std::string& text)
{
    if (!text.empty()) {
        keys.push_back({key, text});
    }
}

/// Puts the outgoing puzzles in sets.
class SetFiller {
public:
    explicit SetFiller(const PanelOrigin& origin)
    {
        std::vector<std::string> outer;
        for (const OriginalSet& set : origin) {
            outer.resize(set.depth);
            outer.push_back(set.name.empty() && set.depth > 0 ? outer.back()
                                                              : readableSetName(set.name));
            firstOfSection_.emplace(outer.back(), sets_.size());
            for (const OriginalPuzzle& puzzle : set.puzzles) {
                homeOfLevel_.emplace(puzzle.levelId, sets_.size());
            }
            sets_.push_back({set.depth, set.name, set.description, outer.back(),
                             !set.puzzles.empty(), set.listsPuzzles});
        }
    }

    /// A set whose puzzles all have one new section takes that as its name.
    void followRenamings(const std::vector<OutgoingPuzzle>& puzzles)
    {
        std::map<std::size_t, std::set<std::string>> sections;
        for (const OutgoingPuzzle& puzzle : puzzles) {
            if (const auto home = homeOfLevel_.find(puzzle.levelId); home != homeOfLevel_.end()) {
                sections[home->second].insert(puzzle.section);
            }
        }
        for (const auto& [index, names] : sections) {
            const std::string& name = *names.begin();
            if (names.size() == 1 && !name.empty() && firstOfSection_.emplace(name, index).second) {
                sets_[index].name = sets_[index].section = name;
            }
        }
    }

    void add(OutgoingPuzzle puzzle, const std::string& unnamedSet)
    {
        const auto home = homeOfLevel_.find(puzzle.levelId);
        const auto named = firstOfSection_.find(puzzle.section);
        if (home != homeOfLevel_.end() && sets_[home->second].section == puzzle.section) {
            last_ = home->second;
        } else if (!last_ || sets_[*last_].section != puzzle.section) {
            last_ = named == firstOfSection_.end() ? sets_.size() : named->second;
        }
        if (last_ == sets_.size()) {
            sets_.push_back({0,
                             puzzle.section.empty() ? unnamedSet : puzzle.section,
                             {},
                             puzzle.section,
                             true});
        }
        sets_[*last_].puzzles.emplace_back(std::move(puzzle.keys));
    }

    /// The sets of one depth from `next` on, with those within them. One that has lost all that it
    /// had is left out.
    json::Array takeSets(std::size_t& next, int depth)
    {
        json::Array list;
        while (next < sets_.size() && sets_[next].depth == depth) {
            Set& set = sets_[next++];
            const std::size_t firstInner = next;
            json::Array inner = takeSets(next, depth + 1);
            if (set.puzzles.empty() && inner.empty() && (set.hadPuzzles || next > firstInner)) {
                continue;
            }
            json::Object keys;
            addUnlessEmpty(keys, "Set Name", set.name);
            addUnlessEmpty(keys, "Description", set.description);
            if (!set.puzzles.empty() || set.listsPuzzles) {
                keys.push_back({"Puzzles", std::move(set.puzzles)});
            }
            if (!inner.empty()) {
                keys.push_back({"Puzzle Sets", std::move(inner)});
            }
            list.emplace_back(std::move(keys));
        }
        return list;
    }

private:
    struct Set {
        int depth = 0;
        std::string name;
        std::string description;
        std::string section;
        bool hadPuzzles = false;
        bool listsPuzzles = false;
        json::Array puzzles = {};
    };

    std::vector<Set> sets_;
    std::unordered_map<std::string, std::size_t> homeOfLevel_;
    std::unordered_map<std::string, std::size_t> firstOfSection_;
    std::optional<std::size_t> last_;
};

} // namespace

QByteArray writeOrigin(PanelOrigin origin)
{
    json::Array sets;
    for (OriginalSet& set : origin) {
        json::Array puzzles;
        for (OriginalPuzzle& puzzle : set.puzzles) {
            puzzle.keys.insert(puzzle.keys.begin(), {"level", puzzle.levelId});
            puzzles.emplace_back(std::move(puzzle.keys));
        }
        json::Object keys{{"depth", set.depth}};
        addUnlessEmpty(keys, "name", set.name);
        addUnlessEmpty(keys, "description", set.description);
        if (set.listsPuzzles) {
            keys.push_back({"puzzles", std::move(puzzles)});
        }
        sets.emplace_back(std::move(keys));
    }
    return sets.empty() ? QByteArray()
                        : QByteArray::fromStdString(json::writeInline(std::move(sets)));
}

PanelOrigin readOrigin(const QByteArray& text)
{
    PanelOrigin origin;
    Diagnostics ignored;
    const json::Value root = json::read(text, ignored).value_or(json::Value());
    for (const Field& item : Field(&root, {}, ignored).items()) {
        Fields fields(item);
        const int deepest = origin.empty() ? 0 : std::min(origin.back().depth + 1, deepestSet);
        OriginalSet set{std::min(fields["depth"].number(ranges::moves).value_or(0), deepest),
                        fields["name"].text().value_or(""),
                        fields["description"].text().value_or(""),
                        static_cast<bool>(fields["puzzles"])};
        for (const Field& puzzle : fields["puzzles"].items()) {
            if (const auto id = Fields(puzzle)["level"].text()) {
                set.puzzles.push_back({*id, *puzzle.value()->as<json::Object>()});
                std::erase_if(set.puzzles.back().keys,
                              [](const json::Member& key) { return sameWord(key.key, "level"); });
            }
        }
        origin.push_back(std::move(set));
    }
    return origin;
}

json::Object tidyPuzzle(const Field& puzzle, const Level& level, int version)
{
    Diagnostics ignored;
    Fields fields(Field(puzzle.value(), {}, ignored));
    json::Object keys;
    if (const auto type = fields["Puzzle Type"].word<PuzzleType>()) {
        keys.push_back({"Puzzle Type", wordOf(*type)});
    }
    if (version < panelAttackVersion || fields["StartTiming"] || fields["Do Countdown"]) {
        addUnlessEmpty(keys, "StartTiming",
                       std::string(startTimings[static_cast<std::size_t>(level.start)]));
    }
    for (const char* key : {"Moves", "Stop", "Shake"}) {
        if (const auto number = fields[key].number(ranges::duration)) {
            keys.push_back({key, *number});
        }
    }
    for (const char* key : {"Stack", "PanelBuffer", "GarbagePanelBuffer"}) {
        if (auto cells = fields[key].string()) {
            std::erase_if(*cells, isSpace);
            keys.push_back({key, *cells});
        }
    }
    if (level.cursor) {
        keys.push_back({"CursorStartLeft", json::Object{{"Row", level.cursor->row + 1},
                                                        {"Column", level.cursor->column + 1}}});
    }
    if (!level.hint.empty() || fields["Help Description"]) {
        keys.push_back({"Help Description", level.hint});
    }
    addUnlessEmpty(keys, "Solution", fields["Solution"].string().value_or(""));
    if (const Field old = fields["Old UUIDs"]) {
        json::Array names;
        for (const Field& name : old.items()) {
            names.emplace_back(name.string().value_or(""));
        }
        keys.push_back({"Old UUIDs", std::move(names)});
    }
    return keys;
}

QByteArray writePanelSets(std::vector<OutgoingPuzzle> puzzles, const PanelOrigin& origin,
                          const std::string& unnamedSet)
{
    SetFiller filler(origin);
    filler.followRenamings(puzzles);
    for (OutgoingPuzzle& puzzle : puzzles) {
        filler.add(std::move(puzzle), unnamedSet);
    }
    std::size_t next = 0;
    return QByteArray::fromStdString(json::write(
        json::Object{{"Version", panelAttackVersion}, {"Puzzle Sets", filler.takeSets(next, 0)}}));
}

} // namespace chainfall::peers
