#include "solver/canonical.h"

#include <algorithm>
#include <numeric>

namespace chainfall::solver {
namespace {

/// Names things by the order in which they first appear.
template <typename Thing>
int numberByAppearance(std::vector<Thing>& seen, Thing thing)
{
    if (std::ranges::find(seen, thing) == seen.end()) {
        seen.push_back(thing);
    }
    return static_cast<int>(std::ranges::find(seen, thing) - seen.begin());
}

/// Writes down a board column by column.
class Transcript {
public:
    explicit Transcript(const Level& level) : level_(level) { }

    std::string of(const std::vector<int>& columns)
    {
        std::string text;
        for (const int column : columns) {
            for (const Cell cell : Area{{column, 0}, 1, heightOf(level_)}) {
                text += wordFor(cell);
            }
            text.erase(text.find_last_not_of(letterOf(Color::None)) + 1);
            text += '/';
        }
        text.erase(text.find_last_not_of('/') + 1);
        text.erase(0, text.find_first_not_of('/'));
        return text;
    }

private:
    std::string wordFor(Cell cell)
    {
        if (const auto index = slabIndexAt(level_, cell)) {
            const Garbage& slab = level_.garbage[*index];
            const char kind = slab.kind == SlabKind::Plain ? '#' : '=';
            return kind + std::to_string(numberByAppearance(slabs_, *index))
                   + letterFor(slab.hiddenAt(cell)) + kind;
        }
        const Tile tile = tileAt(level_, cell);
        const int extras = static_cast<int>(tile.power) + (tile.locked ? 4 : 0)
                           + 8 * level_.cascade.jelly.at(cell);
        const std::string word{letterFor(tile.color)};
        return extras == 0 ? word : word + '(' + std::to_string(extras) + ')';
    }

    char letterFor(Color color)
    {
        if (!canMatch(color) || color == Color::Shock) {
            return letterOf(color);
        }
        return letterOf(nthColor(numberByAppearance(colors_, color)));
    }

    const Level& level_;
    std::vector<Color> colors_;
    std::vector<int> slabs_;
};

} // namespace

std::string canonicalForm(const Level& level)
{
    std::vector<int> columns(playAreaOf(level).width);
    std::iota(columns.begin(), columns.end(), 0);
    const std::string fromLeft = Transcript(level).of(columns);
    std::reverse(columns.begin(), columns.end());
    return std::min(fromLeft, Transcript(level).of(columns));
}

} // namespace chainfall::solver
