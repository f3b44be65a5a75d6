#include "view/sound/music/score.h"

#include "view/sound/music/chords.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>
#include <string>

namespace chainfall::sound {
namespace {

using Words = std::vector<std::string_view>;

Words split(std::string_view text, char separator)
{
    Words words;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0) {
            words.push_back(text.substr(0, end));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return words;
}

std::vector<Words> barsOf(std::string_view line)
{
    std::vector<Words> bars;
    for (const std::string_view bar : split(line, '|')) {
        bars.push_back(split(bar, ' '));
    }
    if (bars.empty() || std::ranges::any_of(bars, &Words::empty)) {
        throw std::invalid_argument("a bar is empty");
    }
    return bars;
}

std::vector<int> pitchesOf(std::string_view word, const Chord& chord)
{
    constexpr int octave = 12;
    constexpr int middleC = 60;
    if (word == ".") {
        return {};
    }
    if (word == "X" || word == "x") {
        return {middleC};
    }
    if (word == "*") {
        return {chord.tones.begin(), chord.tones.end()};
    }
    if (word == "r" || word == "f") {
        return {word == "r" ? chord.bass : chord.otherBass};
    }
    if (word == "o") {
        return {chord.bass + (chord.bass < middleC - octave ? octave : -octave)};
    }
    if (word.size() == 1 && word.front() >= '1' && word.front() <= '4') {
        return {chord.tones.at(word.front() - '1')};
    }
    return {pitchNamed(word)};
}

/// Writes the parts of one section at the end of a score.
class Copyist {
public:
    Copyist(const Piece& piece, const Section& section, Score& score)
        : piece_(piece)
        , chords_(barsOf(section.chords))
        , score_(score)
    {
    }

    double beats() const { return static_cast<double>(chords_.size()) * piece_.beatsInBar; }

    void copy(const Part& part)
    {
        const std::vector<Words> bars = barsOf(part.line);
        if (chords_.size() % bars.size() != 0) {
            throw std::invalid_argument("a line of " + std::to_string(bars.size())
                                        + " bars does not fill it");
        }
        held_ = 0;
        for (std::size_t bar = 0; bar < chords_.size(); ++bar) {
            const Words& words = bars[bar % bars.size()];
            if (words.size() != bars.front().size()) {
                throw std::invalid_argument("bar " + std::to_string(bar + 1)
                                            + " of a line differs in length from its first");
            }
            copyBar(part.seat, words, bar);
        }
    }

private:
    void copyBar(const Seat& seat, const Words& words, std::size_t bar)
    {
        const auto beatOf = [&](std::size_t step) {
            const double inBar =
                static_cast<double>(step * piece_.beatsInBar) / static_cast<double>(words.size());
            return score_.beats + static_cast<double>(bar * piece_.beatsInBar) + inBar;
        };
        for (std::size_t step = 0; step < words.size(); ++step) {
            if (words[step] != "-") {
                const Words& chords = chords_[bar];
                strike(seat, words[step], chordNamed(chords[step * chords.size() / words.size()]),
                       beatOf(step));
            }
            for (ScoreNote& note : std::span(score_.notes).last(held_)) {
                note.beats = swung(beatOf(step + 1)) - note.beat;
            }
        }
    }

    void strike(Seat seat, std::string_view word, const Chord& chord, double beat)
    {
        const bool isOnBeat = beat == std::floor(beat);
        seat.level *= (isOnBeat ? 1.0F : 0.86F) * (word == "x" ? 0.5F : 1.0F);
        const std::vector<int> pitches = pitchesOf(word, chord);
        held_ = pitches.size();
        for (const int pitch : pitches) {
            score_.notes.push_back({swung(beat), 0, pitch + seat.transpose, seat});
            seat.pan = -seat.pan; // Spreads a chord to both sides.
        }
    }

    double swung(double beat) const
    {
        return beat + piece_.swing * 2 * std::abs(beat - std::round(beat));
    }

    const Piece& piece_;
    std::vector<Words> chords_;
    Score& score_;
    std::size_t held_ = 0; ///< How many of the score's last notes a dash would hold.
};

} // namespace

Score scoreOf(const Piece& piece)
{
    Score score{piece.beatsPerMinute, 0, {}};
    int number = 0;
    for (const Section& section : piece.sections) {
        ++number;
        try {
            Copyist copyist(piece, section, score);
            for (const Part& part : section.parts) {
                copyist.copy(part);
            }
            score.beats += copyist.beats();
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument("section " + std::to_string(number) + ": " + error.what());
        }
    }
    std::ranges::stable_sort(score.notes, {}, &ScoreNote::beat);
    score.notes.shrink_to_fit();
    return score;
}

} // namespace chainfall::sound
