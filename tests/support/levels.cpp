#include "tests/support/levels.h"

#include "formats/pack.h"

#include <stdexcept>

namespace chainfall::test {

Level levelFrom(std::string_view json)
{
    const PackEntry entry = readEntry(QByteArray(json.data(), std::ssize(json)));
    if (!entry.diagnostics.empty()) {
        throw std::invalid_argument(entry.diagnostics.front().text().toStdString());
    }
    return entry.level;
}

Moves movesFrom(std::string_view text)
{
    const ParsedMoves parsed = parseMoves(text);
    if (parsed.error) {
        throw std::invalid_argument("bad move " + parsed.error->word);
    }
    return parsed.moves;
}

Swap swapFrom(std::string_view text)
{
    return movesFrom(text).at(0).swap.value();
}

} // namespace chainfall::test
