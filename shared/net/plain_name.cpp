#include "net/plain_name.h"

#include <functional>

namespace chainfall::net {
namespace {

/// Persian and emoji need the two joiners.
bool isHarmless(char32_t letter)
{
    const QChar::Category category = QChar::category(letter);
    const bool steers = category == QChar::Other_Control || category == QChar::Other_Format;
    return !steers || letter == U'\u200C' || letter == U'\u200D';
}

} // namespace

QString plainName(const QString& text, int longest)
{
    std::u32string letters = text.simplified().toStdU32String();
    std::erase_if(letters, std::not_fn(isHarmless));
    return QString::fromStdU32String(letters.substr(0, longest)).simplified();
}

} // namespace chainfall::net
