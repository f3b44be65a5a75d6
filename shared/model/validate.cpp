#include "model/validate.h"

#include "model/keys.h"
#include "model/stack/well.h"

#include <algorithm>

namespace chainfall {
namespace {

class Validator {
public:
    using Cause = Fault::Cause;

    explicit Validator(const Level& level) : level_(level) { }

    std::vector<Fault> run()
    {
        checkTexts();
        checkKeys();
        checkCollect();
        checkBoard();
        if (level_.rules == RuleSet::Stack) {
            checkStack();
        } else {
            checkCascade();
        }
        checkSolution();
        return std::move(faults_);
    }

private:
    void checkStack()
    {
        for (int index = 0; index < std::ssize(level_.garbage); ++index) {
            checkSlab(index);
        }
        if (level_.rise) {
            checkFullRows("rise.rows", level_.rise->rows);
        }
        checkFullRows("reveals", level_.reveals);
        checkAttacks();
        checkCursor();
    }

    void checkCascade()
    {
        checkTileExtras();
        checkPieces();
        checkFeed();
    }

    void checkTileExtras()
    {
        const CascadeOptions& options = level_.cascade;
        for (const Cell cell : CellSet::bounds) {
            const int pattern = options.patterns.at(cell);
            const bool hasTile = level_.board && canMatch(level_.board->at(cell));
            checkNumber("patterns.board", pattern, ranges::pattern);
            if (!hasTile && (pattern > 0 || options.shiny.contains(cell))) {
                faults_.push_back({.cause = Cause::ExtraWithoutTile,
                                   .key = pattern > 0 ? "patterns" : "shiny",
                                   .cell = cell});
            }
        }
    }

    void checkPieces()
    {
        const CascadeOptions& options = level_.cascade;
        const auto check = [&](const CellSet& cells, Cause cause, const char* key, auto fits) {
            cells.forEach([&](Cell cell) {
                const Color found = level_.board ? level_.board->at(cell) : Color::Random;
                const bool isInside = playAreaOf(level_).contains(cell);
                if (!isInside || !fits(found)) {
                    faults_.push_back({.cause = cause,
                                       .key = key,
                                       .cell = cell,
                                       .found = isInside ? found : Color::Hole});
                }
            });
        };
        check(options.powers.cells(), Cause::ExtraWithoutTile, "powers", canMatch);
        check(options.locks, Cause::LockWithoutTile, "locks",
              [](Color color) { return canMatch(color) || color == Color::Random; });
        check(options.jelly.cells(), Cause::JellyWithoutCell, "jelly",
              [](Color color) { return color != Color::Hole; });
        options.jelly.cells().forEach(
            [&](Cell cell) { checkNumber("jelly", options.jelly.at(cell), ranges::jelly); });
        if (options.makePowers && (options.lineClears || options.blasts)) {
            faults_.push_back({.cause = Cause::PowersWithExtras, .key = "makePowers"});
        }
    }

    void checkFeed()
    {
        const auto cannotBeFed = [](Color color) {
            return isPiece(color) && color != Color::Acorn;
        };
        for (int column = 0; column < CascadeOptions::longestSide; ++column) {
            const std::vector<Color>& feed = level_.cascade.feed[column];
            if (!feed.empty() && column >= level_.cascade.width) {
                faults_.push_back({.cause = Cause::FeedOutside, .key = "feed"});
            } else if (std::ranges::count(feed, Color::None) > 0) {
                faults_.push_back({.cause = Cause::RowHasGap, .key = "feed"});
            } else if (std::ranges::any_of(feed, cannotBeFed)) {
                faults_.push_back({.cause = Cause::PieceInFeed, .key = "feed"});
            }
        }
    }

    void checkNumber(const char* key, std::optional<int> value, Range range,
                     std::optional<int> item = {})
    {
        if (value && !range.contains(*value)) {
            faults_.push_back(
                {.cause = Cause::OutOfRange, .key = key, .item = item, .range = range});
        }
    }

    void checkText(const char* key, const std::string& utf8)
    {
        if (!fitsTextLimit(utf8)) {
            faults_.push_back(
                {.cause = Cause::TextTooLong, .key = key, .range = ranges::textLength});
        }
    }

    void checkTexts()
    {
        checkText("id", level_.id);
        checkText("title", level_.title);
        checkText("hint", level_.hint);
        checkText("clue", level_.clue);
        checkText("section", level_.section);
    }

    /// A group of the other rule set is one fault, whatever it holds.
    void checkKeys()
    {
        std::string_view refused;
        for (const KeySpec& key : levelKeys()) {
            if (key.belongsTo(level_.rules)) {
                checkValue(key);
            } else if (key.isSetIn(level_) && (refused.empty() || key.group != refused)) {
                faults_.push_back({.cause = Cause::WrongRules, .key = key.path});
                refused = key.path;
            }
        }
    }

    void checkValue(const KeySpec& key)
    {
        const std::optional<int> value = key.isPlain() ? key.member.get(level_) : std::nullopt;
        checkNumber(key.path, value, key.range);
        if (value && key.range.contains(*value) && !key.allowsWord(*value, level_.rules)) {
            faults_.push_back({.cause = Cause::WrongRules, .key = key.path});
        }
    }

    void checkCollect()
    {
        for (const Color color : matchingColors) {
            checkNumber("goal.collect", level_.goal.collect[color], {0, ranges::amount.high});
        }
    }

    void checkRows(const char* key, const Grid& rows)
    {
        const int width = playAreaOf(level_).width;
        if (!rows.empty() && rows.width() != width) {
            faults_.push_back({.cause = Cause::WrongWidth, .key = key, .range = {width, width}});
        }
        if (level_.rules == RuleSet::Stack && rows.hasPiece()) {
            faults_.push_back({.cause = Cause::WrongRules, .key = key});
        }
    }

    void checkBoard()
    {
        if (!level_.board) {
            return;
        }
        checkRows("board", *level_.board);
        const Range rows{0, authoringAreaOf(level_).height};
        if (!rows.contains(level_.board->height())) {
            faults_.push_back({.cause = Cause::TooManyRows, .key = "board", .range = rows});
        }
    }

    void checkFullRows(const char* key, const Grid& rows)
    {
        checkRows(key, rows);
        if (rows.count(Color::None) > 0) {
            faults_.push_back({.cause = Cause::RowHasGap, .key = key});
        }
    }

    void checkSlab(int index)
    {
        const auto report = [&](Cause cause, Cell cell) {
            faults_.push_back({.cause = cause,
                               .key = "garbage",
                               .item = index,
                               .cell = cell,
                               .range = ranges::boardRows});
        };
        const Garbage& slab = level_.garbage[index];
        const Area space = authoringAreaOf(level_);
        const bool hasSize = ranges::slabWidth.contains(slab.area.width)
                             && ranges::slabHeight.contains(slab.area.height);
        if (!level_.board) {
            return report(Cause::SlabWithoutBoard, slab.area.at);
        }
        if (!hasSize || !space.contains(slab.area)) {
            return report(Cause::SlabOutside, slab.area.at);
        }
        for (const Cell cell : slab.area) {
            if (slabIndexAt(level_, cell) != index) {
                return report(Cause::SlabsOverlap, cell);
            }
            if (level_.board->at(cell) != Color::None) {
                return report(Cause::SlabOverBlock, cell);
            }
        }
        const Grid& hides = slab.hides;
        const bool fits = hides.width() == slab.area.width && hides.height() == slab.area.height;
        if (!hides.empty() && (!fits || hides.count(Color::None) > 0 || hides.hasPiece())) {
            report(Cause::HidesMisfit, slab.area.at);
        }
    }

    void checkAttacks()
    {
        for (int index = 0; index < std::ssize(level_.attacks); ++index) {
            const Attack& attack = level_.attacks[index];
            checkNumber("attacks.tick", attack.tick, ranges::tick, index);
            checkNumber("attacks.width", attack.width, ranges::slabWidth, index);
            checkNumber("attacks.height", attack.height, ranges::attackHeight, index);
        }
    }

    void checkCursor()
    {
        if (level_.cursor && !fitsBoard(level_, Swap::rightOf(*level_.cursor))) {
            faults_.push_back(
                {.cause = Cause::CursorOutside, .key = "cursor", .cell = level_.cursor});
        }
    }

    void checkSolution()
    {
        for (int index = 0; index < std::ssize(level_.solution); ++index) {
            const std::optional<Swap>& swap = level_.solution[index].swap;
            if (swap && !fitsBoard(level_, *swap)) {
                faults_.push_back({.cause = Cause::MoveOutside, .key = "solution", .item = index});
            }
        }
    }

    const Level& level_;
    std::vector<Fault> faults_;
};

} // namespace

std::vector<Fault> validate(const Level& level)
{
    return Validator(level).run();
}

std::ptrdiff_t charactersIn(std::string_view utf8)
{
    const auto beginsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    return std::ranges::count_if(utf8, beginsCharacter);
}

bool fitsTextLimit(std::string_view utf8)
{
    return ranges::textLength.contains(charactersIn(utf8));
}

bool fitsBoard(const Level& level, Swap swap)
{
    if (level.rules == RuleSet::Stack) {
        return stack::isSwapOfWell(swap);
    }
    return Swap::between(swap.first, swap.second) == swap
           && playAreaOf(level).contains(Area::spanning(swap.first, swap.second));
}

} // namespace chainfall
