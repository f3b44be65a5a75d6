#include "formats/files.h"
#include "tests/fuzz/targets.h"

#include <QDir>

#include <gmock/gmock.h>

namespace chainfall::fuzz {
namespace {

TEST(FuzzInputs, EverySeedAndEveryInputThatOnceFailedKeepsAllPromises)
{
    const QDir inputs(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/fuzz/inputs"));
    for (const auto& [name, target] : targets()) {
        const QFileInfoList files =
            QDir(inputs.filePath(QString::fromStdString(name))).entryInfoList(QDir::Files);
        EXPECT_FALSE(files.isEmpty()) << name;
        for (const QFileInfo& file : files) {
            EXPECT_NO_THROW(target(readFile(file.filePath()).bytes)) << qPrintable(file.filePath());
        }
    }
}

} // namespace
} // namespace chainfall::fuzz
