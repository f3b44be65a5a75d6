#include "formats/peers/export_losses.h"

#include "formats/peers/panel_attack.h"

#include <map>

namespace chainfall::peers {
namespace {

class LossWriter {
public:
    LossWriter(const Level& level, const Level& arrived, PackFormat format)
        : level_(level)
        , arrived_(arrived)
        , game_(gameOf(format))
    {
    }

    QStringList sentences() const
    {
        QStringList all = ofSlabs();
        for (const KeySpec& key : levelKeys()) {
            if (key.member.differs(level_, arrived_) && matters(key)) {
                all << sentenceFor(key);
            }
        }
        if (!level_.unknownKeys.empty()) {
            all << Formats::tr("%1 cannot hold keys that Chainfall does not know").arg(game_);
        }
        all.removeDuplicates();
        return all;
    }

private:
    bool hasSlabsThat(bool (*test)(const Garbage&)) const
    {
        return std::ranges::any_of(level_.garbage, test);
    }

    QStringList ofSlabs() const
    {
        QStringList all;
        if (hasSlabsThat([](const Garbage& slab) {
                return slab.area.height > 1 && slab.area.width < stack::columns;
            })) {
            all << Formats::tr(
                       "%1 cannot hold a narrow tall slab, which becomes a slab for each row")
                       .arg(game_);
        }
        if (hasSlabsThat([](const Garbage& slab) { return !slab.hides.empty(); })) {
            all << Formats::tr("%1 does not show what a slab hides, and deals those blocks in the "
                               "order in which the solution frees them")
                       .arg(game_);
        }
        return all;
    }

    /// Not a key that is told of with the slabs, or a choice that nothing in the level calls on.
    bool matters(const KeySpec& key) const
    {
        const std::string_view path = key.path;
        if (path == "fill" || path == "seed" || path == "colors") {
            return level_.fill == Fill::Random
                   && (level_.rise
                       || hasSlabsThat([](const Garbage& slab) { return slab.hides.empty(); }));
        }
        if (path == "garbageBreak") {
            return hasSlabsThat([](const Garbage& slab) {
                return slab.area.height > 1 && slab.area.width == stack::columns;
            });
        }
        if (path == "tempo") {
            return key.isSetIn(level_) || runsOnClock(level_) || hasTicks(level_.solution);
        }
        if (path == "solution") {
            return arrived_.solution.empty();
        }
        if (path == "reveals") {
            return arrived_.reveals.empty();
        }
        const bool isPartOfOtherRise =
            key.group == "rise" && level_.rise.has_value() != arrived_.rise.has_value();
        return path != "id" && path != "garbage" && !isPartOfOtherRise;
    }

    QString ofGoal() const
    {
        if (arrived_.goal.clearAll) {
            return level_.goal.clearAll
                       ? Formats::tr(
                           "in %1, clearing every block wins, without the rest of the goal")
                       : Formats::tr(
                           "%1 has no such goal, so the goal becomes to clear every block");
        }
        return arrived_.goal.garbage == GarbageGoal::Hit
                   ? Formats::tr("in %1, it is won as soon as every slab has been hit")
                   : Formats::tr("in %1, it has no goal, and goes on until it is lost");
    }

    QString ofRise() const
    {
        return arrived_.rise
                   ? Formats::tr(
                         "in %1, the stack of such a puzzle rises; it is held still for the "
                         "first %2 seconds")
                         .arg(game_, QString::number(secondsHeldStill))
                   : Formats::tr("in %1, the stack does not rise").arg(game_);
    }

    QString ofMoveLimit() const
    {
        return arrived_.limits.moves ? Formats::tr("%1 needs a move limit, so it gets one of %2")
                                           .arg(game_, QString::number(*arrived_.limits.moves))
                                     : Formats::tr("in %1, it has no move limit").arg(game_);
    }

    /// With %1 for the game. Empty for a key whose name says it best.
    QString plainWordsFor(std::string_view path) const
    {
        const std::map<std::string_view, QString> words{
            {"swaps", Formats::tr("in %1, blocks can also be swapped while others move")},
            {"tempo", Formats::tr("%1 plays it at its own tempo")},
            {"rise.speed", Formats::tr("in %1, the stack rises at the game's own speed")},
            {"attacks", Formats::tr("in %1, no garbage drops in")},
            {"garbageBreak",
             Formats::tr("%1 breaks a slab one row at a time, so a tall one becomes "
                         "a slab for each row")},
            {"fill", arrived_.fill == Fill::Stone
                         ? Formats::tr("%1 makes no random blocks: stones follow those that the "
                                       "puzzle lists")
                         : QString()},
            {"start", Formats::tr("in %1, it starts at once")},
            {"limits.seconds", Formats::tr("in %1, it has no time limit")},
            {"limits.oneChain", Formats::tr("in %1, it need not be won in one chain")},
            {"solution", Formats::tr("it goes to %1 without its solution")},
        };
        if (path == "seed" || path == "colors") {
            return words.at("fill");
        }
        const auto found = words.find(path == "attacksRepeat" ? "attacks" : path);
        return found == words.end() ? QString() : found->second;
    }

    QString sentenceFor(const KeySpec& key) const
    {
        const std::string_view path = key.path;
        if (key.group == "goal") {
            return ofGoal().arg(game_);
        }
        if (path == "rise" && level_.rise.has_value() != arrived_.rise.has_value()) {
            return ofRise();
        }
        if (path == "limits.moves") {
            return ofMoveLimit();
        }
        if (key.kind == KeySpec::Kind::Group) {
            return Formats::tr("%1 cannot hold keys that Chainfall does not know").arg(game_);
        }
        const QString words = plainWordsFor(path);
        return words.isEmpty() ? Formats::tr("%1 cannot hold %2").arg(game_, inQuotes(path))
                               : words.arg(game_);
    }

    const Level& level_;
    const Level& arrived_;
    QString game_;
};

} // namespace

QStringList lossesBetween(const Level& level, const Level& arrived, PackFormat format)
{
    return LossWriter(level, arrived, format).sentences();
}

} // namespace chainfall::peers
