#include "formats/files.h"
#include "formats/replay/saved_game.h"
#include "play/session.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

QByteArray sampleSave()
{
    return readFile(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/stored-v1/save.json")).bytes;
}

std::string refusalOf(const QByteArray& bytes)
{
    const LoadedSave loaded = readSavedGame(bytes);
    return loaded.game ? "" : loaded.diagnostics.front().text().toStdString();
}

TEST(SavedGame, Version1IsResumedAndWrittenAsItWas)
{
    const std::optional<SavedGame> saved = readSavedGame(sampleSave()).game;
    ASSERT_TRUE(saved);
    EXPECT_EQ(writeSavedGame(*saved), sampleSave());
    EXPECT_TRUE(saved->hadHint);
    EXPECT_EQ(saved->run, (RunState{18446744073709551615U, 3, 5000000000, {"game-1.json"}}));

    std::optional<Session> session = Session::restored(
        Game(saved->play().level), {saved->play().moves, saved->replay.result.ticks}, saved->undone,
        Session::Undo::Kept);
    ASSERT_TRUE(session);
    EXPECT_EQ(session->game().picture().back(), "RR..R.");
    session->redo();
    EXPECT_EQ(session->game().picture().back(), "RR.R..");
}

TEST(SavedGame, ARefusalNamesItsCause)
{
    using testing::HasSubstr;
    const auto changed = [](const char* from, const char* to) {
        QByteArray bytes = sampleSave();
        return refusalOf(bytes.replace(bytes.indexOf(from), qstrlen(from), to));
    };
    EXPECT_THAT(refusalOf(sampleSave().left(200)), HasSubstr("line"));
    EXPECT_THAT(changed("chainfall-save", "chainfall-pack"), HasSubstr("not a saved game"));
    EXPECT_THAT(changed(R"("version": 1)", R"("version": 2)"), HasSubstr("newer"));
    EXPECT_THAT(changed(R"("rulesVersion": 1)", R"("rulesVersion": 9)"), HasSubstr("rules"));
    EXPECT_THAT(changed("d1-e1@11", "d1-f1@11"), HasSubstr("undone"));
}

} // namespace
} // namespace chainfall::test
