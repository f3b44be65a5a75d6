#pragma once

#include "editor/cli/cli.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <sstream>

namespace chainfall::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

inline const QString samplePath =
    QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/every-key-v1.json");

struct CliResult {
    int status = 0;
    std::string out;
    std::string err;
};

inline CliResult runCli(const QStringList& arguments)
{
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(arguments, out, err);
    return {status, out.str(), err.str()};
}

} // namespace chainfall::test
