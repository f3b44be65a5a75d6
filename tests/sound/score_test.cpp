#include "view/sound/music/score.h"
#include "view/sound/synth/instruments.h"

#include <gmock/gmock.h>

#include <sstream>

namespace chainfall::test {
namespace {

/// Each note as "beat+beats:pitch", or what is wrong.
std::string listingOf(std::string_view chords, std::string_view line, float swing = 0)
{
    try {
        const sound::Part part{{&sound::instruments::harp, 1}, line};
        std::ostringstream listing;
        for (const sound::ScoreNote& note :
             sound::scoreOf({120, 4, swing, {{chords, {part}}}}).notes) {
            listing << note.beat << '+' << note.beats << ':' << note.pitch << ' ';
        }
        return listing.str();
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

TEST(Notation, HasNotesRestsAndTiesAcrossBars)
{
    EXPECT_EQ(listingOf("C | C", "C4 - . F#4 | - Bb3 . -"), "0+2:60 3+2:66 5+1:58 ");
}

TEST(Notation, RepeatsAPatternOverTheChords)
{
    EXPECT_EQ(listingOf("C | F G", "r 2"), "0+2:48 2+2:60 4+2:41 6+2:59 ");
    EXPECT_EQ(listingOf("Am", "* - f o"), "0+2:57 0+2:60 0+2:64 0+2:69 2+1:40 3+1:57 ");
}

TEST(Notation, SwingsTheQuaversBetweenBeats)
{
    EXPECT_EQ(listingOf("C", "X x X . . . . .", 0.1F), "0+0.6:60 0.6+0.4:60 1+0.6:60 ");
}

TEST(Notation, NamesItsMistakes)
{
    EXPECT_EQ(listingOf("C", "H4"), "section 1: no note is called H4");
    EXPECT_EQ(listingOf("Cdim", "r"), "section 1: no chord is called Cdim");
    EXPECT_EQ(listingOf("C | | G", "r"), "section 1: a bar is empty");
    EXPECT_EQ(listingOf("C | F | G", "r | f"), "section 1: a line of 2 bars does not fill it");
    EXPECT_EQ(listingOf("C | F", "r f | r"),
              "section 1: bar 2 of a line differs in length from its first");
}

} // namespace
} // namespace chainfall::test
