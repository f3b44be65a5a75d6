<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;; it has %n level(s)</source>
        <translation>
            <numerusform>%1 has no level &quot;%2&quot;; it has %n level</numerusform>
            <numerusform>%1 has no level &quot;%2&quot;; it has %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: trying %n move(s), %2 states so far</source>
        <translation>
            <numerusform>%1: trying %n move, %2 states so far</numerusform>
            <numerusform>%1: trying %n moves, %2 states so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s)</source>
        <translation>
            <numerusform>solved in %n move</numerusform>
            <numerusform>solved in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n way(s)</source>
        <translation>
            <numerusform>at least %n way</numerusform>
            <numerusform>at least %n ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n way</numerusform>
            <numerusform>%n ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), %1, difficulty %2, rating %3</source>
        <translation>
            <numerusform>%n move, %1, difficulty %2, rating %3</numerusform>
            <numerusform>%n moves, %1, difficulty %2, rating %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message numerus="yes">
        <source>the row %1 has %n cell(s), but needs %2</source>
        <translation>
            <numerusform>the row %1 has %n cell, but needs %2</numerusform>
            <numerusform>the row %1 has %n cells, but needs %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>Move %n level</numerusform>
            <numerusform>Move %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n level(s)</source>
        <translation>
            <numerusform>Duplicate %n level</numerusform>
            <numerusform>Duplicate %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)</source>
        <translation>
            <numerusform>Delete %n level</numerusform>
            <numerusform>Delete %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message numerus="yes">
        <source>Too little to tell. Try %n rated puzzle(s), and a line appears here.</source>
        <translation>
            <numerusform>Too little to tell. Try %n rated puzzle, and a line appears here.</numerusform>
            <numerusform>Too little to tell. Try %n rated puzzles, and a line appears here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%n move(s) would do; the limit is %1</source>
        <translation>
            <numerusform>%n move would do; the limit is %1</numerusform>
            <numerusform>%n moves would do; the limit is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needs %n move(s); the limit is %1</source>
        <translation>
            <numerusform>it needs %n move; the limit is %1</numerusform>
            <numerusform>it needs %n moves; the limit is %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>on %n layer(s) of jelly</source>
        <translation>
            <numerusform>on %n layer of jelly</numerusform>
            <numerusform>on %n layers of jelly</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n move left</numerusform>
            <numerusform>%n moves left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>Par: %n move(s), no hint</source>
        <translation>
            <numerusform>Par: %n move, no hint</numerusform>
            <numerusform>Par: %n moves, no hint</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Solvable in %n move</numerusform>
            <numerusform>Solvable in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n move(s)</source>
        <translation>
            <numerusform>Needs %n move</numerusform>
            <numerusform>Needs %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search gave up. On a settled board it takes at least %n move(s).</source>
        <translation>
            <numerusform>The search gave up. On a settled board it takes at least %n move.</numerusform>
            <numerusform>The search gave up. On a settled board it takes at least %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n %1 block(s)</source>
        <translation>
            <numerusform>only %n %1 block</numerusform>
            <numerusform>only %n %1 blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On a settled board it needs %n move(s), and the limit is %1. Timing might win it in fewer.</source>
        <translation>
            <numerusform>On a settled board it needs %n move, and the limit is %1. Timing might win it in fewer.</numerusform>
            <numerusform>On a settled board it needs %n moves, and the limit is %1. Timing might win it in fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With timing it can be won in %n move(s).</source>
        <translation>
            <numerusform>With timing it can be won in %n move.</numerusform>
            <numerusform>With timing it can be won in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins of the five computer players, weakest first, in %n game(s) each:
%1</source>
        <translation>
            <numerusform>Wins of the five computer players, weakest first, in %n game each:
%1</numerusform>
            <numerusform>Wins of the five computer players, weakest first, in %n games each:
%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n way(s)</source>
        <translation>
            <numerusform>at least %n way</numerusform>
            <numerusform>at least %n ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n way</numerusform>
            <numerusform>%n ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slab(s)</source>
        <translation>
            <numerusform>%n slab</numerusform>
            <numerusform>%n slabs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An estimate from %n game(s) each.</source>
        <translation>
            <numerusform>An estimate from %n game each.</numerusform>
            <numerusform>An estimate from %n games each.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Let %n row(s) rise</source>
        <translation>
            <numerusform>Let %n row rise</numerusform>
            <numerusform>Let %n rows rise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate of %n layer(s)</source>
        <translation>
            <numerusform>crate of %n layer</numerusform>
            <numerusform>crate of %n layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n acorn(s) down</source>
        <translation>
            <numerusform>Bring %n acorn down</numerusform>
            <numerusform>Bring %n acorns down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::GoalPanel</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotBox</name>
    <message numerus="yes">
        <source>The bots do not win often enough within %n move(s).</source>
        <translation>
            <numerusform>The bots do not win often enough within %n move.</numerusform>
            <numerusform>The bots do not win often enough within %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::GenerateDialog</name>
    <message numerus="yes">
        <source>%n level(s) added.</source>
        <translation>
            <numerusform>%n level added.</numerusform>
            <numerusform>%n levels added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LensBox</name>
    <message numerus="yes">
        <source>%n block(s) that these moves neither swap nor clear.</source>
        <translation>
            <numerusform>%n block that these moves neither swap nor clear.</numerusform>
            <numerusform>%n blocks that these moves neither swap nor clear.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✓ wins in %n move(s): %1. × clears something, but cannot: %2.</source>
        <translation>
            <numerusform>✓ wins in %n move: %1. × clears something, but cannot: %2.</numerusform>
            <numerusform>✓ wins in %n moves: %1. × clears something, but cannot: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelForm</name>
    <message numerus="yes">
        <source>%n level(s) could not take that.</source>
        <translation>
            <numerusform>%n level could not take that.</numerusform>
            <numerusform>%n levels could not take that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelTable</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PaletteBar</name>
    <message numerus="yes">
        <source>Spread %n layer(s) of jelly</source>
        <translation>
            <numerusform>Spread %n layer of jelly</numerusform>
            <numerusform>Spread %n layers of jelly</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ProblemList</name>
    <message numerus="yes">
        <source>Checking %n level(s)…</source>
        <translation>
            <numerusform>Checking %n level…</numerusform>
            <numerusform>Checking %n levels…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ShareDialog</name>
    <message numerus="yes">
        <source>%n character(s), with the whole level in them.</source>
        <translation>
            <numerusform>%n character, with the whole level in it.</numerusform>
            <numerusform>%n characters, with the whole level in them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolutionList</name>
    <message numerus="yes">
        <source>slack %n tick(s)</source>
        <translation>
            <numerusform>slack %n tick</numerusform>
            <numerusform>slack %n ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::VariantCard</name>
    <message numerus="yes">
        <source>%n cell(s) changed</source>
        <translation>
            <numerusform>%n cell changed</numerusform>
            <numerusform>%n cells changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::Hinter</name>
    <message numerus="yes">
        <source>Look at this row. You can win in %n move(s).</source>
        <translation>
            <numerusform>Look at this row. You can win in %n move.</numerusform>
            <numerusform>Look at this row. You can win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Undo %n move</numerusform>
            <numerusform>Undo %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::LevelScreen</name>
    <message numerus="yes">
        <source>%1 of %2 solved · %n star(s)</source>
        <translation>
            <numerusform>%1 of %2 solved · %n star</numerusform>
            <numerusform>%1 of %2 solved · %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackScreen</name>
    <message numerus="yes">
        <source>%n more file(s) with the id of a pack below</source>
        <translation>
            <numerusform>%n more file has the id of a pack below</numerusform>
            <numerusform>%n more files have the id of a pack below</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleFlow</name>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;. It has %n level(s).</source>
        <translation>
            <numerusform>%1 has no level &quot;%2&quot;. It has %n level.</numerusform>
            <numerusform>%1 has no level &quot;%2&quot;. It has %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::QueueView</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingScreen</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
</TS>
