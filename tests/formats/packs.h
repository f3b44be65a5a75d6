#pragma once

// Short ways to read packs, and what is said about them.

#include "formats/files.h"
#include "formats/pack.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

inline QByteArray packWith(const QByteArray& levels)
{
    return R"({"format": "chainfall-pack", "version": 1, "levels": [)" + levels + "]}";
}

inline QByteArray samplePack()
{
    // Git may check the file out with the line ends of Windows.
    return readFile(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/every-key-v1.json"))
        .bytes.replace("\r\n", "\n");
}

/// It throws if the file as a whole is refused.
inline Pack packFrom(const QByteArray& bytes)
{
    LoadedPack loaded = readPack(bytes);
    if (!loaded.pack) {
        throw std::invalid_argument(loaded.diagnostics.at(0).text().toStdString());
    }
    return std::move(*loaded.pack);
}

/// The errors and warnings for a file called "f".
inline std::vector<std::string> messagesFor(const QByteArray& bytes)
{
    std::vector<std::string> messages;
    for (const QString& message : messagesOf(readPack(bytes), QStringLiteral("f"))) {
        messages.push_back(message.toStdString());
    }
    return messages;
}

inline std::string afterSaving(const QByteArray& bytes)
{
    return writePack(packFrom(bytes)).toStdString();
}

} // namespace chainfall::test
