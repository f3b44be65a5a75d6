#include "tests/fuzz/targets.h"

#include "formats/board_text.h"
#include "formats/fault_text.h"
#include "formats/json/decoding.h"
#include "formats/peers/attack_file.h"
#include "formats/peers/block_attack.h"
#include "formats/peers/export.h"
#include "formats/peers/panel_attack.h"
#include "formats/replay/saved_game.h"
#include "formats/sharing/bits.h"
#include "formats/sharing/code_frame.h"
#include "formats/sharing/pasted_text.h"
#include "formats/sharing/picture_code.h"
#include "formats/sharing/share_code.h"
#include "model/script.h"
#include "play/session.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"

#include <stdexcept>

namespace chainfall::fuzz {
namespace {

constexpr int ticksToPlay = 300;

/// Plays the moves and, once they run out, at random.
void play(const Level& level, const Moves& moves)
{
    promise(validate(level).empty(), "a level that was read is valid");
    Game game(level, level.seed.value_or(0));
    game.begin();
    Script script(moves);
    Random random(1);
    for (int tick = 0; tick < ticksToPlay && !game.isOver(); ++tick) {
        game.step(script.finished() ? test::randomInput(random, level) : script.next(game));
    }
}

void checkSaving(const Pack& pack)
{
    const QByteArray saved = writePack(pack);
    const std::optional<Pack> again = readPack(saved).pack;
    promise(again && again->entries.size() == pack.entries.size(), "a saved pack is read back");
    promise(writePack(*again) == saved, "saving a saved pack changes no byte");
    for (std::size_t index = 0; index < pack.entries.size(); ++index) {
        const PackEntry& before = pack.entries[index];
        const PackEntry& after = again->entries[index];
        promise(before.isBroken() == after.isBroken(), "a save neither breaks nor mends a level");
        promise(before.isBroken() || before.level == after.level, "a save keeps a level as it is");
    }
}

void checkExport(const Pack& pack, PackFormat format)
{
    const Exported exported = exportPack(pack, format);
    if (exported.levels == 0) {
        return;
    }
    const LoadedPack back = readPack(exported.bytes);
    promise(back.format == format && back.pack && std::ssize(back.pack->entries) == exported.levels,
            "an export is read back");
    promise(std::ranges::none_of(back.pack->entries, &PackEntry::isBroken),
            "an export has no errors");
    // An untouched import goes back with whatever was doubtful in it.
    promise(messagesOf(back, {}).isEmpty() || !pack.info.panelAttack.isEmpty(),
            "an export is read without a word");
}

void checkPack(const LoadedPack& loaded)
{
    promise(loaded.pack.has_value() != hasError(loaded.diagnostics), "a refusal has its cause");
    messagesOf(loaded, {});
    if (!loaded.pack) {
        return;
    }
    constexpr std::size_t mostPlayed = 4;
    const std::vector<PackEntry>& entries = loaded.pack->entries;
    for (std::size_t index = 0; index < std::min(entries.size(), mostPlayed); ++index) {
        play(entries[index].level, entries[index].level.solution);
    }
    checkSaving(*loaded.pack);
    checkExport(*loaded.pack, PackFormat::PanelAttack);
    checkExport(*loaded.pack, PackFormat::BlockAttack);
}

void fuzzPack(const QByteArray& bytes)
{
    checkPack(readPack(bytes));
}

/// It goes past recognition, so that every input reaches the one reader.
template <auto read>
void fuzzImport(const QByteArray& bytes)
{
    LoadedPack loaded;
    if (const auto text = json::decodeText(bytes, loaded.diagnostics)) {
        loaded.pack = read(*text, loaded.diagnostics);
    }
    checkPack(loaded);
}

std::optional<Pack> readUnnamedAttacks(std::string_view text, Diagnostics& diagnostics)
{
    return peers::readAttackFile(text, diagnostics, {});
}

void checkShared(const LoadedPack& loaded)
{
    checkPack(loaded);
    if (!loaded.pack || loaded.pack->entries.empty() || loaded.pack->entries[0].isBroken()) {
        return;
    }
    Level level = loaded.pack->entries[0].level;
    const auto code = writeShareCode(level, {}, WithSolution::Yes);
    const std::optional<Pack> again = readPack(code.value_or(QString()).toLatin1()).pack;
    level.id = idFromContent(level);
    level.section.clear();
    promise(again && again->entries.at(0).level == level, "a level is shared on as it is");
}

void fuzzShareCode(const QByteArray& bytes)
{
    checkShared(readPastedText(QString::fromUtf8(bytes)));
}

/// It gives the input a right length and checksum, which chance would never find.
void fuzzCodeContent(const QByteArray& bytes)
{
    std::string content = bytes.toStdString();
    std::erase_if(content, [](char symbol) {
        return sharing::codeSymbols.find(symbol) == std::string_view::npos;
    });
    checkShared(readShareCodes(sharing::framed(content)).value());
}

void fuzzPicture(const QByteArray& bytes)
{
    checkShared(readPicture(bytes));
}

void fuzzMoves(const QByteArray& bytes)
{
    static const std::array levels{
        test::levelFrom(R"({"seed": 1, "rise": {}, "attacks": [{"tick": 9, "width": 4}]})"),
        test::levelFrom(R"({"seed": 2, "swaps": "settled", "start": "firstSwap"})"),
        test::levelFrom(R"({"seed": 3, "rules": "cascade", "swaps": "free"})"),
    };
    const ParsedMoves parsed = parseMoves(bytes.toStdString());
    if (parsed.error) {
        promise(!causeOf(*parsed.error).isEmpty(), "a refusal has its cause");
        return;
    }
    promise(parseMoves(textOf(parsed.moves)).moves == parsed.moves, "written moves are read back");
    for (const Level& level : levels) {
        play(level, parsed.moves);
    }
}

void fuzzPastedText(const QByteArray& bytes)
{
    for (const RuleSet rules : {RuleSet::Stack, RuleSet::Cascade}) {
        const Level like = defaultLevel(rules);
        const BoardText read = readBoardText(QString::fromUtf8(bytes), like);
        promise(read.level.has_value() != hasError(read.diagnostics), "a refusal has its cause");
        if (read.level) {
            play(*read.level, read.level->solution);
            const QString copied = writeBoardText(*read.level);
            const std::optional<Level> again = readBoardText(copied, like).level;
            promise(again && writeBoardText(*again) == copied, "copied text is pasted as it is");
            checkSaving(readPack(writePack({{}, {{*read.level}}})).pack.value());
        }
    }
}

void fuzzReplay(const QByteArray& bytes)
{
    const LoadedReplay loaded = readReplay(bytes);
    promise(loaded.replay.has_value() != hasError(loaded.diagnostics), "a refusal has its cause");
    if (!loaded.replay) {
        return;
    }
    Playback playback(*loaded.replay);
    playback.seek(ticksToPlay);
    playback.seek(ticksToPlay / 2);
    promise(readReplay(writeReplay(*loaded.replay)).replay == loaded.replay,
            "a saved replay is read back");
}

void fuzzSavedGame(const QByteArray& bytes)
{
    const LoadedSave loaded = readSavedGame(bytes);
    promise(loaded.game.has_value() != hasError(loaded.diagnostics), "a refusal has its cause");
    if (!loaded.game) {
        return;
    }
    const SavedGame& saved = *loaded.game;
    promise(readSavedGame(writeSavedGame(saved)).game == saved, "a saved game is read back");
    const auto isBrief = [](const Stretch& stretch) {
        const auto isEarly = [](const Move& move) { return move.tick <= ticksToPlay; };
        return stretch.tick <= ticksToPlay && std::ranges::all_of(stretch.moves, isEarly);
    };
    const Stretch played{saved.play().moves, saved.replay.result.ticks};
    if (isBrief(played) && std::ranges::all_of(saved.undone, isBrief)) {
        const auto session = Session::restored(Game(saved.play().level, saved.play().seed), played,
                                               saved.undone, Session::Undo::Kept);
        promise(!session || (session->played() == played && session->undone() == saved.undone),
                "a resumed game is saved as it was");
    }
}

} // namespace

void promise(bool isKept, const char* what)
{
    if (!isKept) {
        throw std::logic_error(what);
    }
}

const std::map<std::string, Target>& targets()
{
    static const std::map<std::string, Target> all{
        {"pack", fuzzPack},
        {"panel-attack", fuzzImport<peers::readPanelAttack>},
        {"block-attack", fuzzImport<peers::readBlockAttack>},
        {"attack-file", fuzzImport<readUnnamedAttacks>},
        {"share-code", fuzzShareCode},
        {"code-content", fuzzCodeContent},
        {"picture", fuzzPicture},
        {"moves", fuzzMoves},
        {"replay", fuzzReplay},
        {"saved-game", fuzzSavedGame},
        {"pasted-text", fuzzPastedText},
        {"online", fuzzOnline},
        {"invitation", fuzzInvitation},
        {"announcement", fuzzAnnouncement},
    };
    return all;
}

} // namespace chainfall::fuzz
