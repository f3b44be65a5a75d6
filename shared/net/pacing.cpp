#include "net/pacing.h"

#include "model/level.h"

#include <algorithm>

namespace chainfall::net {

int CatchUp::ticksNow(int ownLead, int rivalLead)
{
    constexpr double noticeable = 3;
    constexpr double far = 15;
    behind_ += ((rivalLead - ownLead) / 2.0 - behind_) / ticksPerSecond;
    if (++sinceExtra_ < (behind_ > far ? 6 : 15) || behind_ < noticeable) {
        return 1;
    }
    sinceExtra_ = 0;
    behind_ -= 1;
    return 2;
}

int Playout::ticksNow(int inHand)
{
    constexpr int stretch = 2 * ticksPerSecond;
    constexpr int reserve = 3;
    constexpr int farBehind = ticksPerSecond / 2;
    leastInHand_ = std::min(leastInHand_, inHand);
    if (++ticksInStretch_ == stretch) {
        surplus_ = leastInHand_ - reserve;
        leastInHand_ = inHand;
        ticksInStretch_ = 0;
    }
    const bool hurries = inHand > farBehind || (surplus_ > 0 && ticksInStretch_ % 8 == 0);
    surplus_ -= hurries ? 1 : 0;
    return std::min(inHand, hurries ? 2 : 1);
}

} // namespace chainfall::net
