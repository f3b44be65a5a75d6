<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for that there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change slab&apos;s kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide Nothing of Its Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear hidden blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the board, or the selection, left for right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let &amp;Fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop whatever floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Two &amp;Colours…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slab that drops in during play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>What was copied is larger than this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slab is in the way. Click where the bottom left corner should go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard does not hold a board: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected levels, the selection, or else the whole board, as plain text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;Panel Attack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;Block Attack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Copy of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Install in Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this pack in the game&apos;s list of packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>there is no text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more problems are not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows must have %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have a block or a stone in every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slab needs a &quot;board&quot; to lie on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the slab at %1 does not fit in 6 columns and %2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two slabs overlap at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the slab overlaps the block at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;hides&quot; must have one block for each cell of the slab at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cursor&apos;s left cell must be from a1 to e12, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this board has no such swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value belongs to the other rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no coloured tile at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names a column that the board does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a move such as c1-d1, c1-d1@120 or raise@120</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cells of %1 are not neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tick of %1 must be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not come later than the move before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2 with at most two decimals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell such as &quot;c4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than the limit of %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key appears more than once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 appears more than once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key %1; did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is marked as %1, but is damaged or in another encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as Windows-1252</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value is longer than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this list has more than the limit of %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is only for levels with &quot;rules&quot;: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level must be an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this puzzle of another game had errors; put the level right, and remove this key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 levels, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already the id of level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pack is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Chainfall pack or level: it has neither &quot;levels&quot; nor a &quot;board&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file there is a pack from a newer Chainfall, which is never overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text of the pack is longer than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number from -1 to 6, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Block Attack file has only numbers and spaces, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Block Attack file gives its number of puzzles as %1, so %2 numbers must follow (%3 for each), not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shock blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks above row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>levels %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level with errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a random board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold a narrow tall slab, which becomes a slab for each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold the blocks that a slab &quot;hides&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold %2 as it is, so it becomes %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, since %1 cannot hold %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold the title, author and description of a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be immediately, countdown, firstInput or firstSwap, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a &quot;clear&quot; puzzle rises, so these rows are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a puzzle of version 1 must be [stack, moves]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Panel Attack file is version %1; Chainfall reads 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pack&apos;s description has no room for this, so it is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slab that is one cell wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 is neither a digit nor the start of a slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the slab that begins at %1 is not closed by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the slab from %1 to %2 must lie within one row, or fill whole rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in row %2 is not a digit from 1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording cannot be read from %1 on, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording is too long to replay, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording does not win under Chainfall&apos;s rules, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is %1 × %2, but each side must be from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Cascade board has no slabs, and so no #</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be up to %1 rows of %2 cells, like the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern at %1 must be a dot or a digit from 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more slabs than a board has cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the # at %1 is under no slab listed in &quot;garbage&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Chainfall replay, whose format is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this replay is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game was played by version %1 of the rules, and would go differently by version %2, which this Chainfall has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes after the last tick of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a swap on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list must hold %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file there is a replay from a newer Chainfall, which is never overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is too long for a replay file</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the row %1 has %n cell(s), but needs %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unknown letter %1 in %2; the blocks are R G B Y P C O ! X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row %1 must have a block or a stone in every cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move over the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the tool, like a click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the tool: paint a line, drag out or move a slab, select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase, like the right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the colour, like Alt + click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift the board or the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl + Shift + arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chainfall Editor %1

Makes, proves and tests Chainfall levels.
Free software under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself</comment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LevelActions</name>
    <message>
        <source>Add level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a puzzle, or choose another kind of level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this level, or a new section, with new puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 has no levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Chainfall Editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>First Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten short puzzles that teach swaps, falls, chains and garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a colour in a line clear. Slide the stray heart over to the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block with nothing under it falls. Stones never match, and may stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One swap moves two blocks, so it can make two lines at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a clear drops blocks into another line, that is a chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every move has to clear something. Z takes a move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set them all up before you knock the first one over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slab cannot be moved. Clear blocks that touch it, and it turns into the blocks that it shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a slab hides counts too. See where each block will land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slab sets off the slabs of its own kind that it touches. Metal needs a clear of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain runs on through a breaking slab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade Corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A taste of the second rule set, in which tiles swap in any direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here tiles swap up and down as well, and a swap must line up three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shiny tile takes its whole row with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this level a run of four clears its whole line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at what each clear lets fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the clears matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rising Tide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages in which the stack rises, and garbage falls on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the stack low. When there is room, raise it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combos and chains score the most, and stop the rise for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move blocks off the tallest column first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match beside a slab turns it into blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the stack flat, so that you can reach each slab when it lands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>the stored solution no longer wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floating at the start (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ready-made match (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it wins without a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would do; the limit is %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needs %n move(s); the limit is %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the bot never wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no solution found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W A S D move · Space swaps · X raises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move · Enter swaps · Backspace raises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a block · Click the waiting row to raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D-pad moves · A swaps · Shoulders raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer, at strength %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: W A S D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>There is no room for that there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That column cannot be pushed up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Garbage Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chain Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rising Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ascade Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade &amp;Stage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>&amp;Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt picks from the board. Paint on a slab to set what it hides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase blocks and slabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill connected blocks, a slab, or the empty cells up to that row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to insert a block, pushing its column up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a slab. Drag a slab to move it, or a corner to resize it. M makes it metal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select a rectangle, then drag that to move it, or cut, copy and paste it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the player&apos;s cursor starts. The right button removes it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>One solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>difficulty %1 of 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint some blocks, and the solver will follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins without a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A shorter solution exists: the limit is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unsolvable on a settled board. If timing wins it, play it and keep that solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sequence of moves within the limit wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot wins %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 games, making a random move every 3 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play goes on until it is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Needs %n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is unsolvable within the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable with timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This win swaps at exact ticks, and need not be the shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some blocks are random. For a proof, paint them, fill with stones, or set a seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The search gave up. On a settled board it takes at least %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no match can be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>only %n %1 block(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danger!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit all garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a chain of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match %1 at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Let %n row(s) rise</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is number %1 of your high scores.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::GoalPanel</name>
    <message>
        <source>Drag a tile onto a neighbour, or select it with Space and press an arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a block sideways, or move with the arrows and swap with Space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X raises the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::PlayView</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::StatusPanel</name>
    <message>
        <source>Moves left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint to make your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardPage</name>
    <message>
        <source>Edit Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep What Is Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has errors, and is saved back unchanged until it is mended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::EditorWindow</name>
    <message>
        <source>Makes, proves and tests Chainfall levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this level in place. Esc comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in &amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %1 of the solution. [ and ] step through it; Esc or a click goes back to the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing in place. The level is not changed; Esc goes back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Chainfall Editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Form</name>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text has at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be that. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::GenerateDialog</name>
    <message>
        <source>That is too few blocks for those moves or that chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many blocks and stones do not fit on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the Stack rules have garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of those numbers is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more such puzzles were found. Try more blocks or colours, or fewer moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each puzzle needs exactly these moves, and has one shortest solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level, replacing its board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sectio&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &amp;garbage that matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) added.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelForm</name>
    <message>
        <source>What these rules cannot hold was left out. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbouring levels with the same section are grouped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a settled board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While things move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must line up three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones and slabs may remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost if the board settles after a match without the goal being met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May remain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit it all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks in one match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows risen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast blocks clear and fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the first input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the first swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slab breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the rows that wait under the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In ticks, at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of four clear their line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing runs blast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a random board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What appears when the painted rows run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shiny, one in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number. Without one, each play is different.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown beside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. No two levels may share one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelList</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelModel</name>
    <message>
        <source>Has errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::MendDialog</name>
    <message>
        <source>Mend Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has no errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackFile</name>
    <message>
        <source>%1 can hold none of these levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold all of this pack. Export it anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the pack itself, which an export never replaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed. The game now lists this pack under Puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chainfall is neither beside the editor nor on the search path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery copy could not be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from %1. This is a copy: the original stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was opened, with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Save over it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other version is kept as a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Pack As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the file that was imported, which is never written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2

Your work is still here. Try Save As, to another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its backup cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack that was never saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are unsaved changes to %1, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor was not closed properly. Recover your work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was changed outside, and is now in the format of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was changed outside, and cannot be read now. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed outside, and has been reloaded. Undo brings back your version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackForm</name>
    <message>
        <source>Pack title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. Change it only for a new pack.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PaletteBar</name>
    <message>
        <source>Paint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a tile pattern %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a tile shiny</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems in this pack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::RevealStrip</name>
    <message>
        <source>Rows that slabs reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slab that hides nothing of its own releases these rows, the lowest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slabs reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase revealed rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint revealed rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolverPanel</name>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the solution on the board as numbered swaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back through the solution ([)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward through the solution (])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this solution in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store this solution with the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the move limit to the fewest moves that win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Unique…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest changes of one cell that leave one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored solution no longer wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Limit to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SwapColorsDialog</name>
    <message>
        <source>Swap Two Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TestView</name>
    <message>
        <source>Keep as solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New level from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your win is now the level&apos;s solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New level from play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Timeline</name>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an attack to its time. Double-click to add one; right-click to remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to add a garbage attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TimelineBar</name>
    <message>
        <source>Attack at tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (%1 s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::editor::UniqueDialog</name>
    <message>
        <source>Looking for changes that leave one solution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change of a single cell leaves one solution. Step through the solutions to see how they differ; often two moves can be made in either order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these leaves exactly one shortest solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It then takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeScreen</name>
    <message>
        <source>Arcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack rises ever faster. Combos and chains stop it a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Time Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tempo has high scores of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · chain %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the stack from the top for as long as you can, and score as you go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two minutes to score all that you can. Raise the stack for more to work with.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeView</name>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade · tempo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · tempo %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeScreen</name>
    <message>
        <source>Cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full board that refills from the top. Swap any two neighbours to line up three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach each level&apos;s score before the clock runs out. Every tile wins time; shiny tiles and long or crossing runs clear more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock. Chains multiply your score, and the game ends when no move is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeView</name>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade · Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score until no move is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush · level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now score %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::Chooser</name>
    <message>
        <source>Gentle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::DifficultyScreen</name>
    <message>
        <source>Gentle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is new, and has one shortest solution. How hard should they be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::FreshPuzzleView</name>
    <message>
        <source>Next puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless · difficulty %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::GameWindow</name>
    <message>
        <source>A match-3 game of chains, garbage and puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this level of FILE: an id, or a position from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such level</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;. It has %n level(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Problems in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay needs a newer Chainfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its moves do not lead to its recorded result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chainfall-editor is neither beside the game nor on the search path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::Hinter</name>
    <message>
        <source>Stay here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No swap is needed. Just wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Look at this row. You can win in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Swap these two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing matters here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tiles are random, so no win is certain. This swap makes a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is lost, but an earlier one can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But an earlier position can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here it can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::LevelScreen</name>
    <message numerus="yes">
        <source>%1 of %2 solved · %n star(s), for the fewest moves without a hint</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::MenuScreen</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::NamePrompt</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name this replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::Notice</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackScreen</name>
    <message>
        <source>Choose a pack, or drop a pack&apos;s file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackView</name>
    <message>
        <source>%1 · %2 / %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::PracticeView</name>
    <message>
        <source>Back to the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on at your first move. It earns no score or progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleView</name>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: no shorter win is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: the fewest, and with no hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, with a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1. It can be done in fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayScreen</name>
    <message>
        <source>Left won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 · score %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent games and high scores. Save one to keep it for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a newer Chainfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayStore</name>
    <message>
        <source>The replay could not be saved in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayView</name>
    <message>
        <source>Best chain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1 tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−5 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+5 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit as a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::SeekBar</name>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::StoredFile</name>
    <message>
        <source>%1 could not be saved: another copy of the game is using it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2. Nothing will be saved to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Chainfall. It is left as it is, and nothing will be saved to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, and could not be set aside. Nothing will be saved to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was damaged. It has been kept as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleScreen</name>
    <message>
        <source>Chainfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap, drop, and set off the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for the score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusScreen</name>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combos, chains and shock blocks drop garbage on the other well. Best of three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player needs controls of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug in gamepad %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of the game cannot use gamepads.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusView</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vs %2 · round %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match stands at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chainfall::game::WellView</name>
    <message>
        <source>Incoming slabs: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
