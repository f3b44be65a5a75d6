#include "formats/peers/recording.h"

#include <charconv>

namespace chainfall::peers {
namespace {

bool isDigit(char symbol)
{
    return symbol >= '0' && symbol <= '9';
}

/// Takes "A30", "A" or "(111)" off the front of the text.
bool takeRuns(std::string_view& text, std::vector<PadRun>& runs)
{
    const auto add = [&](char symbol, int frames) {
        const std::size_t buttons = padSymbols.find(symbol);
        runs.push_back({static_cast<int>(buttons), frames});
        return buttons != std::string_view::npos;
    };
    if (text.front() == '(') {
        const std::size_t end = text.find(')');
        if (end == std::string_view::npos
            || !std::ranges::all_of(text.substr(1, end - 1),
                                    [&](char symbol) { return add(symbol, 1); })) {
            return false;
        }
        text.remove_prefix(end + 1);
        return true;
    }
    int frames = 1;
    const bool isCounted = text.size() > 1 && isDigit(text[1]);
    const char* end = text.data() + 1;
    const auto count = isCounted ? std::from_chars(end, text.data() + text.size(), frames)
                                 : std::from_chars_result{end, std::errc()};
    if (isDigit(text.front()) || count.ec != std::errc() || !add(text.front(), frames)) {
        return false;
    }
    text.remove_prefix(count.ptr - text.data());
    return true;
}

/// Counted runs never put two letters side by side.
bool mayBeUncounted(std::string_view symbols)
{
    const auto areLetters = [](char one, char next) { return !isDigit(one) && !isDigit(next); };
    return symbols.find_first_not_of(padSymbols) == std::string_view::npos
           && std::ranges::any_of(symbols, isDigit)
           && std::ranges::adjacent_find(symbols, areLetters) != symbols.end();
}

/// In a recording that lacks counts, a digit can be a symbol or a count, so it has two readings.
std::vector<std::vector<PadRun>> readingsOf(const Field& recording)
{
    std::string symbols = recording.string().value_or("");
    std::erase_if(symbols,
                  [](char symbol) { return symbol == ' ' || symbol == '\n' || symbol == '\t'; });
    std::vector<std::vector<PadRun>> readings;
    if (mayBeUncounted(symbols)) {
        std::vector<PadRun>& frames = readings.emplace_back();
        for (const char symbol : symbols) {
            frames.push_back({static_cast<int>(padSymbols.find(symbol))});
        }
    }
    std::vector<PadRun> runs;
    std::string_view rest = symbols;
    while (!rest.empty() && takeRuns(rest, runs)) {
    }
    if (rest.empty()) {
        readings.push_back(std::move(runs));
    } else if (readings.empty()) {
        recording.warn(Formats::tr("the recording cannot be read from %1 on, and is left out")
                           .arg(inQuotes(rest)));
    }
    return readings;
}

} // namespace

Moves RecordingReader::read(const Field& recording, const Level& level)
{
    Level played = level;
    return convert(recording, played, {level.tempo}) ? played.solution : Moves();
}

void RecordingReader::readInto(Level& level, const Field& recording)
{
    Level played = level;
    if (convert(recording, played, {ranges::tempo.high, level.tempo})) {
        level = std::move(played);
    }
}

bool RecordingReader::convert(const Field& recording, Level& level,
                              std::initializer_list<int> tempos)
{
    if (isEmpty(level.goal)) {
        recording.warn(Formats::tr("a \"clear\" puzzle without garbage has no goal, so the "
                                   "recording is left out"));
        return false;
    }
    std::vector<std::vector<PadRun>> readings = readingsOf(recording);
    bool isTooLong = false;
    for (std::vector<PadRun>& runs : readings) {
        runs.push_back({.frames = framesForEach}); // It may end before the last blocks clear.
        for (const int tempo : tempos) {
            level.tempo = tempo;
            framesLeft_ += framesForEach;
            const qint64 allowed = std::min<qint64>(framesLeft_, latestTick);
            PadPlayer player(level);
            player.play(runs, allowed);
            framesLeft_ -= player.frames();
            isTooLong = isTooLong || player.frames() == allowed;
            if (player.game().outcome() == Outcome::Won && wins(level, player.moves())) {
                level.solution = player.moves();
                return true;
            }
        }
    }
    if (!readings.empty()) {
        recording.warn(
            isTooLong ? Formats::tr("the recording is too long to replay, and is left out")
                      : Formats::tr(
                          "the recording does not win under Chainfall's rules, and is left out"));
    }
    return false;
}

} // namespace chainfall::peers
