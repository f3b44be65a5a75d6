// libFuzzer's entry point. The environment variable CHAINFALL_FUZZ names the target.

#include "tests/fuzz/targets.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const chainfall::fuzz::Target target =
        chainfall::fuzz::targets().at(qgetenv("CHAINFALL_FUZZ").toStdString());
    target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
