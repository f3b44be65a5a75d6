#include "formats/peers/recording.h"

#include "model/script.h"

#include <charconv>

namespace chainfall::peers {
namespace {

constexpr std::string_view padSymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890+/";

enum Button { Right = 1, Left = 2, Down = 4, Up = 8, SwapButton = 16, RaiseButton = 32 };

struct PadRun {
    int buttons = 0;
    int frames = 1;
};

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

/// Plays a level with a pad, as Panel Attack would, and notes the moves that are accepted.
class PadPlayer {
public:
    explicit PadPlayer(const Level& level)
        : game_(repeatableGame(level))
        , cursor_(level.cursor.value_or(usualPanelCursor))
    {
        game_.begin();
    }

    const Game& game() const { return game_; }
    const Moves& moves() const { return moves_; }
    int frames() const { return frame_; }

    /// Plays until the runs or the game end, or it has played `mostFrames` in all.
    void play(std::span<const PadRun> runs, qint64 mostFrames)
    {
        for (const PadRun& run : runs) {
            for (int frame = 0; frame < run.frames && !game_.isOver() && frame_ < mostFrames;
                 ++frame) {
                playFrame(run.buttons);
            }
        }
    }

private:
    void playFrame(int buttons)
    {
        const std::optional<Swap> asked = std::exchange(pressedSwap_, std::nullopt);
        bool swapBegan = false;
        if (game_.tick() > 0 || beginsNow(buttons, asked)) {
            swapBegan = runTick(asked, (buttons & RaiseButton) != 0);
        }
        steer(buttons);
        if ((buttons & SwapButton) != 0 && !swapBegan) {
            pressedSwap_ = Swap::rightOf(cursor_);
        }
        ++frame_;
    }

    bool beginsNow(int buttons, std::optional<Swap> asked) const
    {
        constexpr int countdownFrames = 188;
        switch (game_.level().start) {
        case Start::Countdown:
            return frame_ >= countdownFrames;
        case Start::FirstInput:
            return buttons != 0;
        case Start::FirstSwap:
            return asked && game_.accepts(*asked);
        case Start::Now:
            break;
        }
        return true;
    }

    /// Returns whether a swap began.
    bool runTick(std::optional<Swap> asked, bool raiseIsHeld)
    {
        const bool raise = raiseIsHeld && game_.level().rise && !game_.stack().riser().raising();
        const Events events = game_.step({.swap = asked, .raise = raise});
        if (raise) {
            moves_.push_back({.tick = game_.tick()});
        }
        if (events.swapped) {
            moves_.push_back({events.swapped, game_.tick()});
        }
        if (events.rowEntered) {
            moveCursor(cursor_.above());
        }
        return events.swapped.has_value();
    }

    void steer(int buttons)
    {
        constexpr int framesBeforeRepeat = 10;
        constexpr std::array byPriority{Up, Down, Left, Right};
        const auto index =
            std::ranges::find_if(byPriority, [&](Button way) { return (buttons & way) != 0; })
            - byPriority.begin();
        framesHeld_ = index == direction_ ? framesHeld_ + 1 : 0;
        direction_ = static_cast<int>(index);
        if (framesHeld_ == 0 || framesHeld_ >= framesBeforeRepeat) {
            const std::array steps{cursor_.above(), cursor_.below(), cursor_.left(),
                                   cursor_.right(), cursor_};
            moveCursor(steps[index]);
        }
    }

    void moveCursor(Cell to) { cursor_ = stack::cursorArea.nearestTo(to); }

    Game game_;
    Moves moves_;
    Cell cursor_;
    std::optional<Swap> pressedSwap_;
    int direction_ = -1;
    int framesHeld_ = 0;
    int frame_ = 0;
};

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
