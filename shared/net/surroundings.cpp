#include "net/surroundings.h"

#include <QRandomGenerator>

#include <array>
#include <chrono>

namespace chainfall::net {

QByteArray freshSecret()
{
    std::array<quint32, secretSize / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), secretSize};
}

int steadyMilliseconds()
{
    using namespace std::chrono;
    const auto now = duration_cast<milliseconds>(steady_clock::now().time_since_epoch());
    return static_cast<int>(now.count() % (1 << 30));
}

} // namespace chainfall::net
