<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Backups</name>
    <message>
        <source>its backup cannot be written (%1)</source>
        <translation>die Sicherung lässt sich nicht schreiben (%1)</translation>
    </message>
    <message>
        <source>this is not a plain file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>no backup can be made of the file that is there: %1</source>
        <translation>von der vorhandenen Datei lässt sich keine Sicherung anlegen: %1</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>&amp;Schmaler</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>&amp;Breiter</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>&amp;Höher</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>&amp;Niedriger</translation>
    </message>
    <message>
        <source>There is no room for that there.</source>
        <translation>Dafür ist dort kein Platz.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>Plattengröße ändern</translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation>&amp;Metall</translation>
    </message>
    <message>
        <source>Change slab&apos;s kind</source>
        <translation>Plattenart ändern</translation>
    </message>
    <message>
        <source>&amp;Hide Nothing of Its Own</source>
        <translation>&amp;Keine eigenen Blöcke verbergen</translation>
    </message>
    <message>
        <source>Clear hidden blocks</source>
        <translation>Verborgene Blöcke entfernen</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>Flip the board, or the selection, left for right</source>
        <translation>Das Brett oder die Auswahl von links nach rechts spiegeln</translation>
    </message>
    <message>
        <source>Let &amp;Fall</source>
        <translation>&amp;Fallen lassen</translation>
    </message>
    <message>
        <source>Drop whatever floats</source>
        <translation>Alles fallen lassen, was schwebt</translation>
    </message>
    <message>
        <source>Let fall</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>S&amp;hift</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Swap Two &amp;Colours…</source>
        <translation>Zwei Farben &amp;tauschen…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Clear board</source>
        <translation>Brett leeren</translation>
    </message>
    <message>
        <source>&amp;Slab</source>
        <translation>&amp;Platte</translation>
    </message>
    <message>
        <source>Add &amp;Attack</source>
        <translation>&amp;Angriff hinzufügen</translation>
    </message>
    <message>
        <source>A slab that drops in during play</source>
        <translation>Eine Platte, die während des Spiels herabfällt</translation>
    </message>
    <message>
        <source>&amp;Prop Up with Stones</source>
        <translation>Mit Steinen abstüt&amp;zen</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>Abstützen</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Can you solve it?</source>
        <translation>Kannst du es lösen?</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>So lange wie möglich spielen</translation>
    </message>
    <message>
        <source>One chain</source>
        <translation>Eine Kette</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>Keine Lösung gespeichert.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>What was copied is larger than this board.</source>
        <translation>Das Kopierte ist größer als dieses Brett.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>A slab is in the way. Click where the bottom left corner should go.</source>
        <translation>Eine Platte ist im Weg. Klicke dorthin, wo die linke untere Ecke liegen soll.</translation>
    </message>
    <message>
        <source>Paste board</source>
        <translation>Brett einfügen</translation>
    </message>
    <message>
        <source>Paste levels</source>
        <translation>Level einfügen</translation>
    </message>
    <message>
        <source>The clipboard does not hold a board: %1</source>
        <translation>Die Zwischenablage enthält kein Brett: %1</translation>
    </message>
    <message>
        <source>Those pieces are only for Cascade levels.</source>
        <translation>Diese Teile gibt es nur in Kaskade-Leveln.</translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Solve it to add to your streak.</source>
        <translation>Löse es für deine Serie.</translation>
    </message>
    <message>
        <source>Too late for the streak, but yours to solve.</source>
        <translation>Zu spät für die Serie, aber noch zu lösen.</translation>
    </message>
    <message>
        <source>Solved with a hint.</source>
        <translation>Mit Tipp gelöst.</translation>
    </message>
    <message>
        <source>Solved in time for the streak.</source>
        <translation>Rechtzeitig für die Serie gelöst.</translation>
    </message>
    <message>
        <source>Solved on a later day.</source>
        <translation>An einem späteren Tag gelöst.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Days solved</source>
        <translation>Gelöste Tage</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>mit Tipp</translation>
    </message>
    <message>
        <source>Chainfall daily puzzle %1</source>
        <translation>Chainfall-Tagesrätsel %1</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>The selected levels, the selection, or else the whole board, as plain text</source>
        <translation>Die ausgewählten Level, die Auswahl oder sonst das ganze Brett, als reiner Text</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>Auswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation>Level &amp;suchen</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>To &amp;Panel Attack…</source>
        <translation>Für &amp;Panel Attack…</translation>
    </message>
    <message>
        <source>To &amp;Block Attack…</source>
        <translation>Für &amp;Block Attack…</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>&amp;Neues Paket</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues &amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Öffn&amp;en…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a &amp;Copy of</source>
        <translation>&amp;Kopie öffnen von</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Install in Game</source>
        <translation>Im Spiel &amp;installieren</translation>
    </message>
    <message>
        <source>Put this pack in the game&apos;s list of packs</source>
        <translation>Dieses Paket in die Paketliste des Spiels aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>As a &amp;Contact Sheet…</source>
        <translation>Als &amp;Kontaktbogen…</translation>
    </message>
    <message>
        <source>As P&amp;rintable Pages…</source>
        <translation>Als &amp;Druckseiten…</translation>
    </message>
    <message>
        <source>Share &amp;Level…</source>
        <translation>Level &amp;teilen…</translation>
    </message>
    <message>
        <source>A code or a picture that holds this level</source>
        <translation>Ein Code oder ein Bild, das dieses Level enthält</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open Pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>Alle Dateien (*);;Pakete (*.json)</translation>
    </message>
    <message>
        <source>Save Pack As</source>
        <translation>Paket speichern unter</translation>
    </message>
    <message>
        <source>Packs (*.json);;All files (*)</source>
        <translation>Pakete (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Für %1 exportieren</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>%1 Save over it?</source>
        <translation>%1 Überschreiben?</translation>
    </message>
    <message>
        <source>The other version is kept as a backup.</source>
        <translation>Die andere Version bleibt als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>%1 can hold none of these levels.</source>
        <translation>%1 kann keines dieser Level speichern.</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this pack. Export it anyway?</source>
        <translation>%1 kann nicht alles aus diesem Paket speichern. Trotzdem exportieren?</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>The installed copy of this pack may have edits of its own. Replace it?</source>
        <translation>Die installierte Kopie dieses Pakets hat vielleicht eigene Änderungen. Ersetzen?</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Sie bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save Printable Pages</source>
        <translation>Druckseiten speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>there is no text</source>
        <translation>es gibt keinen Text</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>more problems are not listed</source>
        <translation>weitere Probleme sind nicht aufgeführt</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>… und %1 weitere.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>muss %1 sein</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>ist länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>hat mehr als die erlaubten %1 Reihen</translation>
    </message>
    <message>
        <source>rows must have %1 cells</source>
        <translation>Reihen müssen %1 Felder haben</translation>
    </message>
    <message>
        <source>must have a block or a stone in every cell</source>
        <translation>muss in jedem Feld einen Block oder Stein haben</translation>
    </message>
    <message>
        <source>a slab needs a &quot;board&quot; to lie on</source>
        <translation>eine Platte braucht ein &quot;board&quot;, auf dem sie liegt</translation>
    </message>
    <message>
        <source>the slab at %1 does not fit in 6 columns and %2 rows</source>
        <translation>die Platte bei %1 passt nicht in 6 Spalten und %2 Reihen</translation>
    </message>
    <message>
        <source>two slabs overlap at %1</source>
        <translation>zwei Platten überlappen sich bei %1</translation>
    </message>
    <message>
        <source>the slab overlaps the block at %1</source>
        <translation>die Platte überlappt den Block bei %1</translation>
    </message>
    <message>
        <source>&quot;hides&quot; must have one block for each cell of the slab at %1</source>
        <translation>&quot;hides&quot; braucht einen Block für jedes Feld der Platte bei %1</translation>
    </message>
    <message>
        <source>the cursor&apos;s left cell must be from a1 to e12, not %1</source>
        <translation>das linke Feld des Cursors muss zwischen a1 und e12 liegen, nicht bei %1</translation>
    </message>
    <message>
        <source>this board has no such swap</source>
        <translation>auf diesem Brett gibt es diesen Tausch nicht</translation>
    </message>
    <message>
        <source>this value belongs to the other rule set</source>
        <translation>dieser Wert gehört zum anderen Regelwerk</translation>
    </message>
    <message>
        <source>the board has no coloured tile at %1</source>
        <translation>das Brett hat bei %1 keine farbige Kachel</translation>
    </message>
    <message>
        <source>names a column that the board does not have</source>
        <translation>nennt eine Spalte, die das Brett nicht hat</translation>
    </message>
    <message>
        <source>%1 is not a move such as c1-d1, c1-d1@120 or raise@120</source>
        <translation>%1 ist kein Zug wie c1-d1, c1-d1@120 oder raise@120</translation>
    </message>
    <message>
        <source>the cells of %1 are not neighbours</source>
        <translation>die Felder von %1 sind nicht benachbart</translation>
    </message>
    <message>
        <source>the tick of %1 must be %2</source>
        <translation>der Tick von %1 muss %2 sein</translation>
    </message>
    <message>
        <source>%1 does not come later than the move before it</source>
        <translation>%1 kommt nicht später als der Zug davor</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with at most two decimals</source>
        <translation>eine Zahl von %1 bis %2 mit höchstens zwei Nachkommastellen</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a cell such as &quot;c4&quot;</source>
        <translation>ein Feld wie &quot;c4&quot;</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>has more than the limit of %1 items</source>
        <translation>hat mehr als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>muss %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>muss ein Objekt in { } sein</translation>
    </message>
    <message>
        <source>this key appears more than once</source>
        <translation>dieser Schlüssel kommt mehrmals vor</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>dieser Schlüssel fehlt</translation>
    </message>
    <message>
        <source>the key %1 appears more than once</source>
        <translation>der Schlüssel %1 kommt mehrmals vor</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 gehört nicht zu %2</translation>
    </message>
    <message>
        <source>unknown key %1; did you mean %2?</source>
        <translation>unbekannter Schlüssel %1; meintest du %2?</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>unbekannter Schlüssel %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>die Datei lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>the file is marked as %1, but is damaged or in another encoding</source>
        <translation>die Datei ist als %1 markiert, aber beschädigt oder anders kodiert</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8</source>
        <translation>das ist keine Textdatei, oder sie ist UTF-16 ohne Byte-Order-Mark; speichere sie als UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as Windows-1252</source>
        <translation>der Text ist kein UTF-8 und wurde als Windows-1252 gelesen</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>this value is longer than the limit of %1 MiB</source>
        <translation>dieser Wert ist länger als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation>die Datei hat mehr als die erlaubten %1 Werte</translation>
    </message>
    <message>
        <source>this list has more than the limit of %1 items</source>
        <translation>diese Liste hat mehr als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>Klammern sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation>kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>this key is only for levels with &quot;rules&quot;: %1</source>
        <translation>dieser Schlüssel gilt nur für Level mit &quot;rules&quot;: %1</translation>
    </message>
    <message>
        <source>a level must be an object in { }</source>
        <translation>ein Level muss ein Objekt in { } sein</translation>
    </message>
    <message>
        <source>this puzzle of another game had errors; put the level right, and remove this key</source>
        <translation>dieses Rätsel aus einem anderen Spiel hatte Fehler; korrigiere das Level und entferne diesen Schlüssel</translation>
    </message>
    <message>
        <source>Panel Attack</source>
        <translation>Panel Attack</translation>
    </message>
    <message>
        <source>Block Attack</source>
        <translation>Block Attack</translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation>Chainfall</translation>
    </message>
    <message>
        <source>there are %1 levels, and the limit is %2</source>
        <translation>es sind %1 Level, erlaubt sind %2</translation>
    </message>
    <message>
        <source>level %1 %2</source>
        <translation>Level %1 %2</translation>
    </message>
    <message>
        <source>%1 is already the id of level %2</source>
        <translation>%1 ist schon die ID von Level %2</translation>
    </message>
    <message>
        <source>this pack is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>dieses Paket hat Version %1 und braucht ein neueres Chainfall; dieses liest Version %2</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>muss eine Liste in [ ] sein</translation>
    </message>
    <message>
        <source>this is not a Chainfall pack or level: it has neither &quot;levels&quot; nor a &quot;board&quot;</source>
        <translation>das ist kein Chainfall-Paket oder -Level: Es hat weder &quot;levels&quot; noch &quot;board&quot;</translation>
    </message>
    <message>
        <source>the file there is a pack from a newer Chainfall, which is never overwritten</source>
        <translation>die Datei dort ist ein Paket aus einem neueren Chainfall und wird nie überschrieben</translation>
    </message>
    <message>
        <source>a text of the pack is longer than the limit of %1 characters</source>
        <translation>ein Text des Pakets ist länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>must be a whole number from -1 to 6, not %1</source>
        <translation>muss eine ganze Zahl von -1 bis 6 sein, nicht %1</translation>
    </message>
    <message>
        <source>a Block Attack file has only numbers and spaces, not %1</source>
        <translation>eine Block-Attack-Datei enthält nur Zahlen und Leerzeichen, nicht %1</translation>
    </message>
    <message>
        <source>this Block Attack file gives its number of puzzles as %1, so %2 numbers must follow (%3 for each), not %4</source>
        <translation>diese Block-Attack-Datei nennt %1 als Zahl ihrer Rätsel, also müssen %2 Zahlen folgen (je %3), nicht %4</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>shock blocks</source>
        <translation>Schockblöcke</translation>
    </message>
    <message>
        <source>blocks above row %1</source>
        <translation>Blöcke über Reihe %1</translation>
    </message>
    <message>
        <source>levels %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>a level with errors</source>
        <translation>ein Level mit Fehlern</translation>
    </message>
    <message>
        <source>Cascade rules</source>
        <translation>Kaskade-Regeln</translation>
    </message>
    <message>
        <source>a random board</source>
        <translation>ein zufälliges Brett</translation>
    </message>
    <message>
        <source>%1 cannot hold a narrow tall slab, which becomes a slab for each row</source>
        <translation>%1 kennt keine schmale hohe Platte; daraus wird eine Platte je Reihe</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 kann %2 nicht speichern</translation>
    </message>
    <message>
        <source>left out, since %1 cannot hold %2</source>
        <translation>ausgelassen, da %1 %2 nicht speichern kann</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>%1 cannot hold the title, author and description of a pack</source>
        <translation>%1 kann Titel, Autor und Beschreibung eines Pakets nicht speichern</translation>
    </message>
    <message>
        <source>must be immediately, countdown, firstInput or firstSwap, not %1</source>
        <translation>muss immediately, countdown, firstInput oder firstSwap sein, nicht %1</translation>
    </message>
    <message>
        <source>only a &quot;clear&quot; puzzle rises, so these rows are left out</source>
        <translation>nur ein &quot;clear&quot;-Rätsel steigt, daher entfallen diese Reihen</translation>
    </message>
    <message>
        <source>a puzzle of version 1 must be [stack, moves]</source>
        <translation>ein Rätsel der Version 1 muss [stack, moves] sein</translation>
    </message>
    <message>
        <source>this Panel Attack file is version %1; Chainfall reads 1 to %2</source>
        <translation>diese Panel-Attack-Datei hat Version %1; Chainfall liest 1 bis %2</translation>
    </message>
    <message>
        <source>the pack&apos;s description has no room for this, so it is left out</source>
        <translation>in der Beschreibung des Pakets ist dafür kein Platz, daher entfällt es</translation>
    </message>
    <message>
        <source>a slab that is one cell wide</source>
        <translation>eine Platte von einem Feld Breite</translation>
    </message>
    <message>
        <source>%1 at %2 is neither a digit nor the start of a slab</source>
        <translation>%1 bei %2 ist weder eine Ziffer noch der Anfang einer Platte</translation>
    </message>
    <message>
        <source>the slab that begins at %1 is not closed by %2</source>
        <translation>die Platte, die bei %1 beginnt, wird nicht mit %2 geschlossen</translation>
    </message>
    <message>
        <source>the slab from %1 to %2 must lie within one row, or fill whole rows</source>
        <translation>die Platte von %1 bis %2 muss in einer Reihe liegen oder ganze Reihen füllen</translation>
    </message>
    <message>
        <source>%1 in row %2 is not a digit from 1 to 9</source>
        <translation>%1 in Reihe %2 ist keine Ziffer von 1 bis 9</translation>
    </message>
    <message>
        <source>the recording cannot be read from %1 on, and is left out</source>
        <translation>die Aufzeichnung ist ab %1 nicht lesbar und entfällt</translation>
    </message>
    <message>
        <source>the recording is too long to replay, and is left out</source>
        <translation>die Aufzeichnung ist zu lang zum Abspielen und entfällt</translation>
    </message>
    <message>
        <source>the recording does not win under Chainfall&apos;s rules, and is left out</source>
        <translation>die Aufzeichnung gewinnt nach Chainfalls Regeln nicht und entfällt</translation>
    </message>
    <message>
        <source>the board is %1 × %2, but each side must be from %3 to %4</source>
        <translation>das Brett ist %1 × %2 groß, aber jede Seite muss %3 bis %4 Felder haben</translation>
    </message>
    <message>
        <source>a Cascade board has no slabs, and so no #</source>
        <translation>ein Kaskade-Brett hat keine Platten und daher kein #</translation>
    </message>
    <message>
        <source>must be up to %1 rows of %2 cells, like the board</source>
        <translation>darf wie das Brett bis zu %1 Reihen mit je %2 Feldern haben</translation>
    </message>
    <message>
        <source>the pattern at %1 must be a dot or a digit from 0 to %2</source>
        <translation>das Muster bei %1 muss ein Punkt oder eine Ziffer von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>there are more slabs than a board has cells</source>
        <translation>es gibt mehr Platten, als ein Brett Felder hat</translation>
    </message>
    <message>
        <source>the # at %1 is under no slab listed in &quot;garbage&quot;</source>
        <translation>das # bei %1 liegt unter keiner Platte aus &quot;garbage&quot;</translation>
    </message>
    <message>
        <source>this is not a Chainfall replay, whose format is %1</source>
        <translation>das ist kein Chainfall-Replay; dessen Format ist %1</translation>
    </message>
    <message>
        <source>this replay is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>dieses Replay hat Version %1 und braucht ein neueres Chainfall; dieses liest Version %2</translation>
    </message>
    <message>
        <source>this game was played by version %1 of the rules, and would go differently by version %2, which this Chainfall has</source>
        <translation>diese Partie wurde nach Version %1 der Regeln gespielt und verliefe nach Version %2, die dieses Chainfall hat, anders</translation>
    </message>
    <message>
        <source>%1 has no tick</source>
        <translation>%1 hat keinen Tick</translation>
    </message>
    <message>
        <source>%1 comes after the last tick of the game</source>
        <translation>%1 kommt nach dem letzten Tick der Partie</translation>
    </message>
    <message>
        <source>%1 is not a swap on this board</source>
        <translation>%1 ist auf diesem Brett kein Tausch</translation>
    </message>
    <message>
        <source>the list must hold %1, not %2</source>
        <translation>die Liste muss %1 enthalten, nicht %2</translation>
    </message>
    <message>
        <source>the file there is a replay from a newer Chainfall, which is never overwritten</source>
        <translation>die Datei dort ist ein Replay aus einem neueren Chainfall und wird nie überschrieben</translation>
    </message>
    <message>
        <source>the game is too long for a replay file</source>
        <translation>die Partie ist zu lang für eine Replay-Datei</translation>
    </message>
    <message numerus="yes">
        <source>the row %1 has %n cell(s), but needs %2</source>
        <translation>
            <numerusform>die Reihe %1 hat %n Feld, braucht aber %2</numerusform>
            <numerusform>die Reihe %1 hat %n Felder, braucht aber %2</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown letter %1 in %2; the blocks are R G B Y P C O ! X</source>
        <translation>unbekannter Buchstabe %1 in %2; die Blöcke sind R G B Y P C O ! X</translation>
    </message>
    <message>
        <source>the row %1 must have a block or a stone in every cell</source>
        <translation>die Reihe %1 muss in jedem Feld einen Block oder Stein haben</translation>
    </message>
    <message>
        <source>a rising row can have no gap, so each 0 becomes a stone</source>
        <translation>eine steigende Reihe darf keine Lücke haben, also wird jede 0 zum Stein</translation>
    </message>
    <message>
        <source>a &quot;clear&quot; puzzle without garbage has no goal, so the recording is left out</source>
        <translation>ein &quot;clear&quot;-Rätsel ohne Schutt hat kein Ziel, also entfällt die Aufzeichnung</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the stack starts at the top</source>
        <translation>es ist verloren, bevor jemand handeln kann: Der Stapel reicht schon bis oben</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the board has no move</source>
        <translation>es ist verloren, bevor jemand handeln kann: Das Brett hat keinen Zug</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the move limit is 0</source>
        <translation>es ist verloren, bevor jemand handeln kann: Das Zuglimit ist 0</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: its one chain goes off by itself</source>
        <translation>es ist verloren, bevor jemand handeln kann: Die einzige Kette läuft von selbst ab</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: time runs out</source>
        <translation>es ist verloren, bevor jemand handeln kann: Die Zeit läuft ab</translation>
    </message>
    <message>
        <source>it wins without a move</source>
        <translation>es ist ohne Zug gewonnen</translation>
    </message>
    <message>
        <source>its goal is met from the start, so any swap wins</source>
        <translation>das Ziel ist von Anfang an erfüllt, also gewinnt jeder Tausch</translation>
    </message>
    <message>
        <source>it never starts: it waits for a swap, and none can be made</source>
        <translation>es beginnt nie: Es wartet auf einen Tausch, und keiner ist möglich</translation>
    </message>
    <message>
        <source>it can be won without a chain, by matches that overlap in time; to ask for one, add a &quot;chain&quot; to the goal</source>
        <translation>es lässt sich ohne Kette gewinnen, mit Treffern, die sich zeitlich überlappen; um eine zu verlangen, nimm &quot;chain&quot; ins Ziel auf</translation>
    </message>
    <message>
        <source>it is won as soon as the garbage is hit, before any of its &quot;reveals&quot; come into play</source>
        <translation>es ist gewonnen, sobald der Schutt getroffen ist, bevor seine &quot;reveals&quot; ins Spiel kommen</translation>
    </message>
    <message>
        <source>this is not a saved game</source>
        <translation>das ist kein Spielstand</translation>
    </message>
    <message>
        <source>this game was saved by a newer Chainfall</source>
        <translation>dieses Spiel wurde von einem neueren Chainfall gespeichert</translation>
    </message>
    <message>
        <source>this is not a game of one player</source>
        <translation>das ist kein Einzelspiel</translation>
    </message>
    <message>
        <source>a chain needs at least one link</source>
        <translation>eine Kette braucht mindestens ein Glied</translation>
    </message>
    <message>
        <source>a slab that drops in has at most %1 rows, so this one is cut down</source>
        <translation>eine herabfallende Platte hat höchstens %1 Reihen, deshalb wird diese gekürzt</translation>
    </message>
    <message>
        <source>there is no attack in this list</source>
        <translation>diese Liste enthält keinen Angriff</translation>
    </message>
    <message>
        <source>a round of attacks may last no longer than a day</source>
        <translation>eine Runde von Angriffen darf höchstens einen Tag dauern</translation>
    </message>
    <message>
        <source>These attacks were recorded from %1.</source>
        <translation>Diese Angriffe wurden von %1 aufgezeichnet.</translation>
    </message>
    <message>
        <source>left out, since under the rules of %1 its solution no longer wins, and no other was found</source>
        <translation>ausgelassen, da seine Lösung nach den Regeln von %1 nicht mehr gewinnt und keine andere gefunden wurde</translation>
    </message>
    <message>
        <source>no way to win it was found, here or under the rules of %1</source>
        <translation>weder hier noch nach den Regeln von %1 wurde ein Weg zum Sieg gefunden</translation>
    </message>
    <message>
        <source>Block Attack reads only %1 puzzles from a file, so these %2 need %3 files</source>
        <translation>Block Attack liest nur %1 Rätsel aus einer Datei, deshalb brauchen diese %2 insgesamt %3 Dateien</translation>
    </message>
    <message>
        <source>%1 cannot hold keys that Chainfall does not know</source>
        <translation>%1 kann keine Schlüssel aufnehmen, die Chainfall nicht kennt</translation>
    </message>
    <message>
        <source>%1 does not show what a slab hides, and deals those blocks in the order in which the solution frees them</source>
        <translation>%1 zeigt nicht, was eine Platte verbirgt, und teilt diese Blöcke in der Reihenfolge aus, in der die Lösung sie freilegt</translation>
    </message>
    <message>
        <source>in %1, clearing every block wins, without the rest of the goal</source>
        <translation>in %1 gewinnt, wer alle Blöcke auflöst, auch ohne den Rest des Ziels</translation>
    </message>
    <message>
        <source>%1 has no such goal, so the goal becomes to clear every block</source>
        <translation>%1 kennt kein solches Ziel, deshalb gilt es dort, alle Blöcke aufzulösen</translation>
    </message>
    <message>
        <source>in %1, it is won as soon as every slab has been hit</source>
        <translation>in %1 ist es gewonnen, sobald jede Platte getroffen wurde</translation>
    </message>
    <message>
        <source>in %1, it has no goal, and goes on until it is lost</source>
        <translation>in %1 hat es kein Ziel und läuft, bis es verloren ist</translation>
    </message>
    <message>
        <source>in %1, the stack of such a puzzle rises; it is held still for the first %2 seconds</source>
        <translation>in %1 steigt der Stapel eines solchen Rätsels; in den ersten %2 Sekunden wird er angehalten</translation>
    </message>
    <message>
        <source>in %1, the stack does not rise</source>
        <translation>in %1 steigt der Stapel nicht</translation>
    </message>
    <message>
        <source>%1 needs a move limit, so it gets one of %2</source>
        <translation>%1 braucht ein Zuglimit, deshalb bekommt es eines von %2</translation>
    </message>
    <message>
        <source>in %1, it has no move limit</source>
        <translation>in %1 hat es kein Zuglimit</translation>
    </message>
    <message>
        <source>in %1, blocks can also be swapped while others move</source>
        <translation>in %1 lassen sich Blöcke auch tauschen, während sich andere bewegen</translation>
    </message>
    <message>
        <source>%1 plays it at its own tempo</source>
        <translation>%1 spielt es in seinem eigenen Tempo</translation>
    </message>
    <message>
        <source>in %1, the stack rises at the game&apos;s own speed</source>
        <translation>in %1 steigt der Stapel mit der Geschwindigkeit des Spiels</translation>
    </message>
    <message>
        <source>in %1, no garbage drops in</source>
        <translation>in %1 fällt kein Schutt herab</translation>
    </message>
    <message>
        <source>%1 breaks a slab one row at a time, so a tall one becomes a slab for each row</source>
        <translation>%1 bricht eine Platte Reihe für Reihe, deshalb wird aus einer hohen je eine Platte pro Reihe</translation>
    </message>
    <message>
        <source>%1 makes no random blocks: stones follow those that the puzzle lists</source>
        <translation>%1 erzeugt keine zufälligen Blöcke: Auf die im Rätsel genannten folgen Steine</translation>
    </message>
    <message>
        <source>in %1, it starts at once</source>
        <translation>in %1 beginnt es sofort</translation>
    </message>
    <message>
        <source>in %1, it has no time limit</source>
        <translation>in %1 hat es kein Zeitlimit</translation>
    </message>
    <message>
        <source>in %1, it need not be won in one chain</source>
        <translation>in %1 muss es nicht in einer Kette gewonnen werden</translation>
    </message>
    <message>
        <source>it goes to %1 without its solution</source>
        <translation>es geht ohne seine Lösung an %1</translation>
    </message>
    <message>
        <source>this code is cut short or damaged; copy all of it again</source>
        <translation>dieser Code ist abgeschnitten oder beschädigt; kopiere ihn noch einmal ganz</translation>
    </message>
    <message>
        <source>this code is damaged, or longer than the limit of %1 characters</source>
        <translation>dieser Code ist beschädigt oder länger als die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>this code is damaged: a character is wrong or missing</source>
        <translation>dieser Code ist beschädigt: Ein Zeichen ist falsch oder fehlt</translation>
    </message>
    <message>
        <source>this code is damaged, or is version %1 and needs a newer Chainfall</source>
        <translation>dieser Code ist beschädigt, oder er hat Version %1 und braucht ein neueres Chainfall</translation>
    </message>
    <message>
        <source>this code is version %1, and needs a newer Chainfall</source>
        <translation>dieser Code hat Version %1 und braucht ein neueres Chainfall</translation>
    </message>
    <message>
        <source>the text is too long</source>
        <translation>der Text ist zu lang</translation>
    </message>
    <message>
        <source>there is no level in it. A code begins with &quot;chainfall:&quot;</source>
        <translation>es ist kein Level darin. Ein Code beginnt mit „chainfall:“</translation>
    </message>
    <message>
        <source>this picture is cut short or damaged</source>
        <translation>dieses Bild ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>this picture holds no level. Some chat programs remove it from a card; ask for the code, or for the card as a file</source>
        <translation>dieses Bild enthält kein Level. Manche Chatprogramme entfernen es aus einer Karte; bitte um den Code oder um die Karte als Datei</translation>
    </message>
    <message>
        <source>this code holds no level</source>
        <translation>dieser Code enthält kein Level</translation>
    </message>
    <message>
        <source>the level in this code needs a newer Chainfall</source>
        <translation>das Level in diesem Code braucht ein neueres Chainfall</translation>
    </message>
    <message>
        <source>the level is larger than the %1 MiB that a code can hold</source>
        <translation>das Level ist größer als die %1 MiB, die ein Code fassen kann</translation>
    </message>
    <message>
        <source>the lock at %1 is on a crate, and needs a coloured or random tile</source>
        <translation>das Schloss auf %1 liegt auf einer Kiste und braucht eine farbige oder zufällige Kachel</translation>
    </message>
    <message>
        <source>the lock at %1 needs a coloured or random tile</source>
        <translation>das Schloss auf %1 braucht eine farbige oder zufällige Kachel</translation>
    </message>
    <message>
        <source>jelly needs a cell to lie in, and %1 is a hole</source>
        <translation>Gelee braucht ein Feld, und %1 ist ein Loch</translation>
    </message>
    <message>
        <source>of the pieces, only an acorn (A) can be fed</source>
        <translation>von den Teilen kann nur eine Eichel (A) nachkommen</translation>
    </message>
    <message>
        <source>cannot go together with &quot;lineClears&quot; or &quot;blasts&quot;</source>
        <translation>geht nicht zusammen mit &quot;lineClears&quot; oder &quot;blasts&quot;</translation>
    </message>
    <message>
        <source>the jelly at %1 must be a dot or a digit from 0 to %2</source>
        <translation>das Gelee auf %1 muss ein Punkt oder eine Ziffer von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>, and the pieces are - 1 2 3 % A * ?</source>
        <translation>, und die Teile sind - 1 2 3 % A * ?</translation>
    </message>
    <message>
        <source>the acorn at %1 has no way down: nothing can clear what it rests on</source>
        <translation>die Eichel auf %1 hat keinen Weg nach unten: Nichts kann auflösen, worauf sie liegt</translation>
    </message>
    <message>
        <source>the goal asks for more acorns than the %1 on the board and in the feeds</source>
        <translation>das Ziel verlangt mehr Eicheln als die %1 auf dem Brett und im Nachschub</translation>
    </message>
    <message>
        <source>the goal asks for the colour %1, which is not on the board and never comes</source>
        <translation>das Ziel verlangt die Farbe %1, die nicht auf dem Brett ist und nie kommt</translation>
    </message>
    <message>
        <source>the goal needs %1 cleared, but no run or power can reach it</source>
        <translation>für das Ziel muss %1 frei werden, aber kein Treffer und keine Kraft reicht dorthin</translation>
    </message>
    <message>
        <source>the goal asks to remove %1, and the board has none</source>
        <translation>das Ziel verlangt, %1 zu entfernen, und das Brett hat nichts davon</translation>
    </message>
    <message>
        <source>%1; saving leaves such entries out</source>
        <translation>%1; beim Speichern entfallen solche Einträge</translation>
    </message>
    <message>
        <source>%1 cannot hold the cover, translations and unknown keys of a pack</source>
        <translation>%1 kann Titelbild, Übersetzungen und unbekannte Schlüssel eines Pakets nicht aufnehmen</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device</source>
        <translation>Windows reserviert diesen Namen für ein Gerät</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move over the board</source>
        <translation>Über das Brett bewegen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Use the tool, like a click</source>
        <translation>Das Werkzeug benutzen, wie ein Klick</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Umschalt + Pfeile</translation>
    </message>
    <message>
        <source>Drag the tool: paint a line, drag out or move a slab, select</source>
        <translation>Das Werkzeug ziehen: eine Linie malen, eine Platte aufziehen oder bewegen, auswählen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Erase, like the right button</source>
        <translation>Radieren, wie die rechte Maustaste</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Pick the colour, like Alt + click</source>
        <translation>Die Farbe aufnehmen, wie Alt + Klick</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Eine Farbe wählen</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Strg + Pfeile</translation>
    </message>
    <message>
        <source>Shift the board or the selection</source>
        <translation>Das Brett oder die Auswahl verschieben</translation>
    </message>
    <message>
        <source>Ctrl + Shift + arrows</source>
        <translation>Strg + Umschalt + Pfeile</translation>
    </message>
    <message>
        <source>Resize the slab</source>
        <translation>Die Größe der Platte ändern</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ und ]</translation>
    </message>
    <message>
        <source>Step through the solution</source>
        <translation>Die Lösung schrittweise durchgehen</translation>
    </message>
    <message>
        <source>Board &amp;Keys</source>
        <translation>&amp;Tasten am Brett</translation>
    </message>
    <message>
        <source>Board Keys</source>
        <translation>Tasten am Brett</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber</translation>
    </message>
    <message>
        <source>Chainfall Editor %1

Makes, proves and tests Chainfall levels.
Free software under the MIT licence.</source>
        <translation>Chainfall-Editor %1

Erstellt, beweist und testet Chainfall-Level.
Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Making a &amp;Pack</source>
        <translation>Ein &amp;Paket bauen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>InstallDialog</name>
    <message>
        <source>Install in Game</source>
        <translation>Im Spiel installieren</translation>
    </message>
    <message>
        <source>&amp;Skip the Rest</source>
        <translation>&amp;Rest überspringen</translation>
    </message>
    <message>
        <source>Checking that the levels can be won…</source>
        <translation>Es wird geprüft, ob die Level zu gewinnen sind …</translation>
    </message>
    <message>
        <source>Players may be unable to win some levels. Install the pack anyway?</source>
        <translation>Manche Level sind vielleicht nicht zu gewinnen. Das Paket trotzdem installieren?</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>D-pad</source>
        <translation>Steuerkreuz</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Pick up a tile</source>
        <translation>Kachel greifen</translation>
    </message>
    <message>
        <source>Drag a block sideways, or:</source>
        <translation>Zieh einen Block zur Seite, oder:</translation>
    </message>
    <message>
        <source>Drag a tile onto a neighbour, or:</source>
        <translation>Zieh eine Kachel auf eine Nachbarin, oder:</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Read row</source>
        <translation>Reihe vorlesen</translation>
    </message>
    <message>
        <source>Read column</source>
        <translation>Spalte vorlesen</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>Brett vorlesen</translation>
    </message>
    <message>
        <source>Read goal</source>
        <translation>Ziel vorlesen</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of your language</comment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>LanguageActions</name>
    <message>
        <source>The language changes when you next start the editor.</source>
        <translation>Die Sprache ändert sich beim nächsten Start des Editors.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;Game</source>
        <translation>&amp;Wie im Spiel</translation>
    </message>
</context>
<context>
    <name>LevelActions</name>
    <message>
        <source>Add level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a puzzle, or choose another kind of level</source>
        <translation>Ein Rätsel hinzufügen oder eine andere Art von Level wählen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Erzeugen…</translation>
    </message>
    <message>
        <source>Fill this level, or a new section, with new puzzles</source>
        <translation>Dieses Level oder einen neuen Abschnitt mit neuen Rätseln füllen</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Vorheriges</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächstes</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach &amp;oben schieben</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach &amp;unten schieben</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Um&amp;benennen</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>Ein- oder aus&amp;klappen</translation>
    </message>
    <message>
        <source>&amp;Select Its Levels</source>
        <translation>Seine Level aus&amp;wählen</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>A&amp;bschnitt</translation>
    </message>
</context>
<context>
    <name>LevelKeys</name>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast blocks clear and fall.</source>
        <translation>Wie schnell Blöcke sich auflösen und fallen.</translation>
    </message>
    <message>
        <source>First speed</source>
        <translation>Startgeschw.</translation>
    </message>
    <message>
        <source>The tempo&apos;s</source>
        <translation>Nach Tempo</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Stoppzeit</translation>
    </message>
    <message>
        <source>Shake time</source>
        <translation>Bebenzeit</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Patterns up to</source>
        <translation>Muster bis</translation>
    </message>
    <message>
        <source>Flat only</source>
        <translation>Nur glatt</translation>
    </message>
    <message>
        <source>Shiny, one in</source>
        <translation>Glanz: 1 von</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Runs of four clear their line</source>
        <translation>Vierer lösen ihre Linie auf</translation>
    </message>
    <message>
        <source>Crossing runs blast</source>
        <translation>Kreuzungen explodieren</translation>
    </message>
    <message>
        <source>Added to the clock.</source>
        <translation>Wird der Uhr gutgeschrieben.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>Alle Blöcke auflösen</translation>
    </message>
    <message>
        <source>Stones and slabs may remain.</source>
        <translation>Steine und Platten dürfen bleiben.</translation>
    </message>
    <message>
        <source>Chain of</source>
        <translation>Kette von</translation>
    </message>
    <message>
        <source>Combo of</source>
        <translation>Combo von</translation>
    </message>
    <message>
        <source>Blocks in one match.</source>
        <translation>Blöcke in einem Treffer.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rows risen</source>
        <translation>Reihen steigen</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Zuglimit</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Alles in einer Kette</translation>
    </message>
    <message>
        <source>Lost if the board settles after a match without the goal being met.</source>
        <translation>Verloren, wenn das Brett nach einem Treffer zur Ruhe kommt, ohne dass das Ziel erreicht ist.</translation>
    </message>
    <message>
        <source>Attacks repeat</source>
        <translation>Angriffe erneut</translation>
    </message>
    <message>
        <source>Each attack comes again so many ticks later.</source>
        <translation>Jeder Angriff kommt so viele Ticks später wieder.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>A win in so many moves earns the star.</source>
        <translation>Ein Sieg in so vielen Zügen bringt den Stern.</translation>
    </message>
    <message>
        <source>Show the first move</source>
        <translation>Ersten Zug zeigen</translation>
    </message>
    <message>
        <source>A hand acts out the start of the solution, as in a lesson.</source>
        <translation>Eine Hand führt den Anfang der Lösung vor, wie in einer Lektion.</translation>
    </message>
    <message>
        <source>At the start. A second has 60 ticks.</source>
        <translation>Zu Beginn. Eine Sekunde hat 60 Ticks.</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Time a tile</source>
        <translation>Zeit je Kachel</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>Durchhalten</translation>
    </message>
    <message>
        <source>Long and crossing runs leave powers</source>
        <translation>Lange und gekreuzte Treffer geben Kräfte</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Eicheln</translation>
    </message>
    <message>
        <source>So many must leave by the floor.</source>
        <translation>So viele müssen unten herausfallen.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 has no levels.</source>
        <translation>%1 hat keine Level.</translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>%n Level verschieben</numerusform>
            <numerusform>%n Level verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n level(s)</source>
        <translation>
            <numerusform>%n Level duplizieren</numerusform>
            <numerusform>%n Level duplizieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)</source>
        <translation>
            <numerusform>%n Level löschen</numerusform>
            <numerusform>%n Level löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename section</source>
        <translation>Abschnitt umbenennen</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Stale solution</source>
        <translation>Lösung veraltet</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Spiel auswerten</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Chainfall Editor</source>
        <translation>Chainfall-Editor</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Goes on from a score of %1</source>
        <translation>Weiter bei %1 Punkten</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Rush</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Zeitjagd</translation>
    </message>
    <message>
        <source>%1 · tempo %2</source>
        <translation>%1 · Tempo %2</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Kräfte</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You have left.</source>
        <translation>Du bist gegangen.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Dein Gegenüber ist gegangen.</translation>
    </message>
    <message>
        <source>The connection did not come back within 30 seconds.</source>
        <translation>Die Verbindung kam nicht binnen 30 Sekunden zurück.</translation>
    </message>
    <message>
        <source>Your rival has an older Chainfall (%1; yours is %2), and must update it.</source>
        <translation>Dein Gegenüber hat ein älteres Chainfall (%1; deines ist %2) und muss es aktualisieren.</translation>
    </message>
    <message>
        <source>Your rival has a newer Chainfall (%1; yours is %2). Update yours.</source>
        <translation>Dein Gegenüber hat ein neueres Chainfall (%1; deines ist %2). Aktualisiere deines.</translation>
    </message>
    <message>
        <source>The other side sent something that the rules do not allow.</source>
        <translation>Die Gegenseite hat etwas gesendet, das die Regeln nicht erlauben.</translation>
    </message>
    <message>
        <source>The two programs no longer agree on the game, so it cannot go on.</source>
        <translation>Die beiden Programme stimmen nicht mehr überein, daher kann das Spiel nicht weitergehen.</translation>
    </message>
    <message>
        <source>No game there has this invitation. Was all of it copied?</source>
        <translation>Dort hat kein Spiel diese Einladung. Wurde sie ganz kopiert?</translation>
    </message>
    <message>
        <source>That game already has two players.</source>
        <translation>Dieses Spiel hat schon zwei Spieler.</translation>
    </message>
    <message>
        <source>The relay is full. Try again later.</source>
        <translation>Das Relay ist voll. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>The relay has closed the room, since nobody came.</source>
        <translation>Das Relay hat den Raum geschlossen, weil niemand kam.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1 is not an IP address</source>
        <translation>%1 ist keine IP-Adresse</translation>
    </message>
    <message>
        <source>the call timed out</source>
        <translation>die Wartezeit ist abgelaufen</translation>
    </message>
    <message>
        <source>That address cannot be reached: %1.</source>
        <translation>Diese Adresse ist nicht erreichbar: %1.</translation>
    </message>
</context>
<context>
    <name>PackActions</name>
    <message>
        <source>&amp;Overview…</source>
        <translation>Ü&amp;bersicht…</translation>
    </message>
    <message>
        <source>All levels as pictures or in a table, with the difficulty curve</source>
        <translation>Alle Level als Bilder oder Tabelle, mit der Schwierigkeitskurve</translation>
    </message>
    <message>
        <source>&amp;Translate…</source>
        <translation>Über&amp;setzen…</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Here tiles swap up and down as well, and a swap must line up three.</source>
        <translation>Hier tauschen Kacheln auch nach oben und unten, und ein Tausch muss drei aufreihen.</translation>
    </message>
    <message>
        <source>Keep the stack low. When there is room, raise it yourself.</source>
        <translation>Halte den Stapel niedrig. Wenn Platz ist, heb ihn selbst an.</translation>
    </message>
    <message>
        <source>Combos and chains score the most, and stop the rise for a while.</source>
        <translation>Combos und Ketten bringen die meisten Punkte und stoppen das Steigen eine Weile.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>One idea at a time, from the first swap to chains, garbage and Cascade.</source>
        <translation>Eine Idee nach der anderen, vom ersten Tausch bis zu Ketten, Schutt und Kaskade.</translation>
    </message>
    <message>
        <source>Line up three blocks of one colour to clear them. Slide the lone heart left, to join the other two.</source>
        <translation>Reihe drei Blöcke einer Farbe auf, um sie aufzulösen. Schieb das einzelne Herz nach links zu den beiden anderen.</translation>
    </message>
    <message>
        <source>Move a block onto its neighbour, and the two swap places. Only the leaves have to go: the goal says so.</source>
        <translation>Schieb einen Block auf seinen Nachbarn, und beide tauschen die Plätze. Nur die Blätter müssen weg: So steht es im Ziel.</translation>
    </message>
    <message>
        <source>An upright line clears too. Blocks still only move sideways.</source>
        <translation>Auch eine senkrechte Linie löst sich auf. Blöcke bewegst du trotzdem nur seitwärts.</translation>
    </message>
    <message>
        <source>A block with nothing under it falls. Push the top one into the gap.</source>
        <translation>Ein Block, unter dem nichts liegt, fällt. Schieb den obersten in die Lücke.</translation>
    </message>
    <message>
        <source>Each cell that a block travels costs one move, and you have two. If you run out, undo and try again.</source>
        <translation>Jedes Feld, das ein Block wandert, kostet einen Zug, und du hast zwei. Gehen sie aus, nimm sie zurück und versuch es neu.</translation>
    </message>
    <message>
        <source>Grey stones move like blocks, but never clear. They may stay behind.</source>
        <translation>Graue Steine bewegen sich wie Blöcke, lösen sich aber nie auf. Sie dürfen liegen bleiben.</translation>
    </message>
    <message>
        <source>Pull the stone out from under the pile, and everything on it drops.</source>
        <translation>Zieh den Stein unter dem Haufen weg, und alles darauf fällt.</translation>
    </message>
    <message>
        <source>Combos and chains</source>
        <translation>Combos und Ketten</translation>
    </message>
    <message>
        <source>Four or more blocks at once are a combo, which scores extra. Do not settle for three.</source>
        <translation>Vier oder mehr Blöcke auf einmal sind eine Combo, die Extrapunkte bringt. Gib dich nicht mit drei zufrieden.</translation>
    </message>
    <message>
        <source>One swap moves two blocks, so it can make two lines at once. That is a combo too.</source>
        <translation>Ein Tausch bewegt zwei Blöcke und kann so zwei Linien auf einmal bilden. Auch das ist eine Combo.</translation>
    </message>
    <message>
        <source>When a clear drops blocks into a new line, that is a chain. Clear what holds the top block up.</source>
        <translation>Fallen Blöcke nach dem Auflösen in eine neue Linie, ist das eine Kette. Löse auf, was den obersten Block trägt.</translation>
    </message>
    <message>
        <source>The line of hearts is one swap away, but wait. First prepare the place where the top block will land.</source>
        <translation>Die Linie aus Herzen ist nur einen Tausch entfernt, aber warte. Bereite erst die Stelle vor, an der der oberste Block landet.</translation>
    </message>
    <message>
        <source>Each new line makes the chain one longer. Swap the two blocks at the bottom right, and then set off the hearts.</source>
        <translation>Jede neue Linie verlängert die Kette um eins. Tausche die zwei Blöcke unten rechts und löse dann die Herzen aus.</translation>
    </message>
    <message>
        <source>A slab of garbage cannot be moved. Clear a line that touches it, and it breaks into blocks.</source>
        <translation>Eine Schuttplatte lässt sich nicht bewegen. Löse eine Linie auf, die sie berührt, und sie zerbricht in Blöcke.</translation>
    </message>
    <message>
        <source>A breaking slab sets off the slabs that it touches. One line is enough for all three.</source>
        <translation>Eine brechende Platte bricht auch die Platten, die sie berührt. Eine Linie reicht für alle drei.</translation>
    </message>
    <message>
        <source>The pale slab is metal. Metal and plain slabs do not set each other off, so give each a line of its own.</source>
        <translation>Die helle Platte ist aus Metall. Metall und gewöhnliche Platten lösen einander nicht aus, also braucht jede ihren eigenen Treffer.</translation>
    </message>
    <message>
        <source>Some slabs show the blocks that hide inside. Break this one open, and then clear those too.</source>
        <translation>Manche Platten zeigen die Blöcke, die in ihnen stecken. Brich diese auf und löse die Blöcke dann auch auf.</translation>
    </message>
    <message>
        <source>Hidden blocks fall straight down. Either leg can break this slab: choose the one that lets the drops meet.</source>
        <translation>Verborgene Blöcke fallen gerade nach unten. Beide Beine können diese Platte brechen: Wähle das, bei dem sich die Tropfen treffen.</translation>
    </message>
    <message>
        <source>A chain runs on through a breaking slab. Break this one, and watch.</source>
        <translation>Eine Kette läuft durch eine brechende Platte weiter. Brich diese und schau zu.</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>In Bewegung</translation>
    </message>
    <message>
        <source>Here new rows rise from below, but too slowly for the clock. Click the dim row under the stack to raise it yourself.</source>
        <translation>Hier steigen neue Reihen von unten auf, aber zu langsam für die Uhr. Klick auf die dunkle Reihe unter dem Stapel, um ihn selbst anzuheben.</translation>
    </message>
    <message>
        <source>If the rising stack stays pressed against the top, you lose. Push blocks off the tower to keep it low.</source>
        <translation>Bleibt der steigende Stapel an die Decke gedrückt, verlierst du. Schieb Blöcke vom Turm, um ihn niedrig zu halten.</translation>
    </message>
    <message>
        <source>The stack is at the top! A combo or a chain earns stop time, which holds it still; a plain line does not. Time starts with your swap.</source>
        <translation>Der Stapel ist ganz oben! Eine Combo oder eine Kette bringt Stoppzeit, die ihn anhält; ein einfacher Treffer nicht. Die Zeit läuft ab deinem Tausch.</translation>
    </message>
    <message>
        <source>You can swap while blocks clear. Line up the drops, and while they flash, move the low moon left to meet the two that will fall.</source>
        <translation>Du kannst tauschen, während sich Blöcke auflösen. Reihe die Tropfen auf, und solange sie blinken, schieb den unteren Mond nach links zu den zweien, die gleich fallen.</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>Cascade is the second kind of game. Its tiles swap up and down too, but a swap that lines up nothing slides back.</source>
        <translation>Kaskade ist die zweite Spielart. Ihre Kacheln tauschen auch nach oben und unten, aber ein Tausch ohne Treffer rutscht zurück.</translation>
    </message>
    <message>
        <source>New tiles fall in from the top to fill the gaps. Clear three hearts, and then look for the next three.</source>
        <translation>Neue Kacheln fallen von oben in die Lücken. Löse drei Herzen auf und such dann die nächsten drei.</translation>
    </message>
    <message>
        <source>A tile with a pattern, such as these dots, matches like any other of its colour, and scores more. Choose the richer line.</source>
        <translation>Eine Kachel mit Muster, etwa diesen Punkten, passt wie jede andere ihrer Farbe und bringt mehr Punkte. Wähle die wertvollere Linie.</translation>
    </message>
    <message>
        <source>Put the shiny tile in a line, and it takes its whole row with it.</source>
        <translation>Bring die Glanzkachel in eine Linie, und sie nimmt ihre ganze Reihe mit.</translation>
    </message>
    <message>
        <source>In some levels, a line of four or more clears its whole row or column.</source>
        <translation>In manchen Leveln löst eine Linie ab vier Kacheln ihre ganze Reihe oder Spalte auf.</translation>
    </message>
    <message>
        <source>In some levels, two lines that meet set off a blast. It clears every tile around the place where they meet.</source>
        <translation>In manchen Leveln explodieren zwei Linien, die sich treffen. Das löst alle Kacheln rund um den Treffpunkt auf.</translation>
    </message>
    <message>
        <source>In some levels, any swap is allowed, even one that lines up nothing. Walk the lone hexagon over to the others.</source>
        <translation>In manchen Leveln ist jeder Tausch erlaubt, auch einer ohne Treffer. Bring das einzelne Sechseck zu den anderen.</translation>
    </message>
    <message>
        <source>When no swap is left, some levels shuffle the board. Make the only line there is, and then find another.</source>
        <translation>Geht kein Tausch mehr, mischen manche Level das Brett. Bilde die einzige Linie, die es gibt, und finde dann eine weitere.</translation>
    </message>
    <message>
        <source>The clock is too short for this goal, but here each tile that you clear adds a little time. Keep making lines.</source>
        <translation>Die Zeit ist zu knapp für dieses Ziel, aber hier bringt jede aufgelöste Kachel etwas Zeit dazu. Bilde immer weiter Linien.</translation>
    </message>
    <message>
        <source>Shiny tiles, long lines and blasts can set each other off. Line up the drops at the bottom right, and watch.</source>
        <translation>Glanzkacheln, lange Linien und Explosionen können einander auslösen. Reihe unten rechts die Tropfen auf und sieh zu.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Puzzles that need a swap while things move.</source>
        <translation>Rätsel, die einen Tausch brauchen, während sich etwas bewegt.</translation>
    </message>
    <message>
        <source>While it flashes</source>
        <translation>Solange es blinkt</translation>
    </message>
    <message>
        <source>Every level here needs a swap while things move. Nothing starts until your first swap, so plan first.</source>
        <translation>Jedes Level hier braucht einen Tausch, während sich etwas bewegt. Vor deinem ersten Tausch passiert nichts, also plane zuerst.</translation>
    </message>
    <message>
        <source>Flashing blocks stay where they are, even with nothing under them.</source>
        <translation>Blinkende Blöcke bleiben, wo sie sind, auch wenn nichts unter ihnen liegt.</translation>
    </message>
    <message>
        <source>Two chains that overlap in time count as one.</source>
        <translation>Zwei Ketten, die sich zeitlich überschneiden, zählen als eine.</translation>
    </message>
    <message>
        <source>Into the gap</source>
        <translation>In die Lücke</translation>
    </message>
    <message>
        <source>When a line vanishes, the blocks above it hang for a moment. Slip something under them. A swap that comes too early costs nothing.</source>
        <translation>Verschwindet eine Linie, hängen die Blöcke darüber kurz in der Luft. Schieb etwas darunter. Ein zu früher Tausch kostet nichts.</translation>
    </message>
    <message>
        <source>Under the slab</source>
        <translation>Unter der Platte</translation>
    </message>
    <message>
        <source>A slab takes a while to break. Use that time to prepare the ground.</source>
        <translation>Eine Platte braucht eine Weile, um zu brechen. Nutze die Zeit, um den Boden zu bereiten.</translation>
    </message>
    <message>
        <source>Here a slab gives up only its bottom row each time that you hit it.</source>
        <translation>Hier gibt eine Platte bei jedem Treffer nur ihre unterste Reihe her.</translation>
    </message>
    <message>
        <source>Juggling</source>
        <translation>Jonglieren</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>The stack rises, garbage falls on it, and each stage has a goal of its own.</source>
        <translation>Der Stapel steigt, Schutt fällt darauf, und jede Etappe hat ihr eigenes Ziel.</translation>
    </message>
    <message>
        <source>Low tide</source>
        <translation>Ebbe</translation>
    </message>
    <message>
        <source>Rough weather</source>
        <translation>Raues Wetter</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Offene See</translation>
    </message>
    <message>
        <source>The deep</source>
        <translation>Die Tiefe</translation>
    </message>
    <message>
        <source>Tiles that swap in any direction: exact puzzles first, and then goals on boards that refill.</source>
        <translation>Kacheln, die in jede Richtung tauschen: erst exakte Rätsel, dann Ziele auf Brettern, die sich auffüllen.</translation>
    </message>
    <message>
        <source>Small heaps</source>
        <translation>Kleine Haufen</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>A line of four clears its whole row or column.</source>
        <translation>Eine Viererlinie löst ihre ganze Reihe oder Spalte auf.</translation>
    </message>
    <message>
        <source>Two lines that meet set off a blast.</source>
        <translation>Zwei Linien, die sich treffen, explodieren.</translation>
    </message>
    <message>
        <source>Lines of four and blasts both work here.</source>
        <translation>Hier wirken Viererlinien und Explosionen.</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Skyline</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Ernte</translation>
    </message>
    <message>
        <source>From here on the board refills. Reach the goal before your moves run out.</source>
        <translation>Ab hier füllt sich das Brett wieder auf. Erreiche das Ziel, bevor dir die Züge ausgehen.</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schätze</translation>
    </message>
    <message>
        <source>Tiles with a pattern score more.</source>
        <translation>Kacheln mit Muster bringen mehr Punkte.</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>Gegen jede Chance</translation>
    </message>
    <message>
        <source>Each tile that you clear adds a little time.</source>
        <translation>Jede aufgelöste Kachel bringt etwas Zeit.</translation>
    </message>
    <message>
        <source>Stack puzzles</source>
        <translation>Stapel-Rätsel</translation>
    </message>
    <message>
        <source>Clear every block in just so many moves, from one to seven.</source>
        <translation>Löse alle Blöcke in genau so vielen Zügen auf, von einem bis sieben.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Stürze</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Flatlands</source>
        <translation>Flachland</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Garbage puzzles</source>
        <translation>Schutträtsel</translation>
    </message>
    <message>
        <source>Puzzles in which slabs are lids, bridges, supplies and links in a chain.</source>
        <translation>Rätsel, in denen Platten Deckel, Brücken, Vorräte und Kettenglieder sind.</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Vorräte</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>A tall slab here gives up only its bottom row each time you hit it.</source>
        <translation>Eine hohe Platte gibt hier bei jedem Treffer nur ihre unterste Reihe her.</translation>
    </message>
    <message>
        <source>Metalwork</source>
        <translation>Metallbau</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Corners and crosses</source>
        <translation>Ecken und Kreuze</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Der Gipfel</translation>
    </message>
    <message>
        <source>A slab that shows no blocks breaks into stones here. Stones may stay.</source>
        <translation>Eine Platte, die keine Blöcke zeigt, zerfällt hier in Steine. Steine dürfen liegen bleiben.</translation>
    </message>
    <message>
        <source>Pieces and powers</source>
        <translation>Teile und Kräfte</translation>
    </message>
    <message>
        <source>A board can have holes. No run crosses one, and tiles fall straight past it.</source>
        <translation>Ein Brett kann Löcher haben. Kein Treffer geht darüber hinweg, und Kacheln fallen einfach hindurch.</translation>
    </message>
    <message>
        <source>Clear the tile that stands on jelly, and one layer is wiped away. This jelly has two layers.</source>
        <translation>Löse die Kachel auf, die auf Gelee liegt, und eine Schicht verschwindet. Dieses Gelee hat zwei Schichten.</translation>
    </message>
    <message>
        <source>A crate never moves. Each run beside it breaks one layer, and a crate with braces has two.</source>
        <translation>Eine Kiste bewegt sich nie. Jeder Treffer daneben bricht eine Schicht, und eine Kiste mit Streben hat zwei.</translation>
    </message>
    <message>
        <source>Nothing falls through a crate, but tiles slide in under it from the side.</source>
        <translation>Durch eine Kiste fällt nichts, aber Kacheln rutschen von der Seite darunter.</translation>
    </message>
    <message>
        <source>A locked tile cannot be moved. Make it part of a run, and the lock snaps.</source>
        <translation>Eine verschlossene Kachel lässt sich nicht bewegen. Mach sie zum Teil eines Treffers, und das Schloss springt auf.</translation>
    </message>
    <message>
        <source>An acorn never matches. Clear the way under it, and it drops out through the floor.</source>
        <translation>Eine Eichel ergibt nie einen Treffer. Räum den Weg darunter frei, und sie fällt unten heraus.</translation>
    </message>
    <message>
        <source>A run beside ivy clears it. After any move that clears none, it grows over a tile.</source>
        <translation>Ein Treffer neben Efeu entfernt ihn. Nach jedem Zug, der keinen entfernt, überwuchert er eine Kachel.</translation>
    </message>
    <message>
        <source>A pointed tile clears the row or column that it points along. One power can set off another.</source>
        <translation>Eine Kachel mit Spitzen räumt die Reihe oder Spalte, in die sie zeigt. Eine Kraft kann die nächste auslösen.</translation>
    </message>
    <message>
        <source>A round tile is a bomb. Put it in a run, and it clears the cells all around it.</source>
        <translation>Eine runde Kachel ist eine Bombe. Bring sie in einen Treffer, und sie räumt alle Felder ringsum.</translation>
    </message>
    <message>
        <source>Swap a prism with any coloured tile, and every tile of that colour goes.</source>
        <translation>Tausche ein Prisma mit einer farbigen Kachel, und alle Kacheln dieser Farbe verschwinden.</translation>
    </message>
    <message>
        <source>In some levels a run of four leaves a line power, two crossing runs a bomb, and a run of five a prism. Make one, and use it.</source>
        <translation>In manchen Leveln geben vier in einer Linie eine Linienkraft, zwei gekreuzte Linien eine Bombe und fünf ein Prisma. Mach eine und nutze sie.</translation>
    </message>
    <message>
        <source>Swap two powers with each other. They need no run, and do far more than they would apart.</source>
        <translation>Tausche zwei Kräfte miteinander. Sie brauchen keinen Treffer und bewirken viel mehr als einzeln.</translation>
    </message>
    <message>
        <source>A prism passes on the power of its partner to every tile of that colour. Choose the partner well.</source>
        <translation>Ein Prisma gibt die Kraft seines Partners an alle Kacheln dieser Farbe weiter. Wähle den Partner gut.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Shaped Cascade boards with jelly, crates, locks, acorns, ivy and powers: goals and exact puzzles in turn.</source>
        <translation>Geformte Kaskade-Bretter mit Gelee, Kisten, Schlössern, Eicheln, Efeu und Kräften: Ziele und Rätsel im Wechsel.</translation>
    </message>
    <message>
        <source>Clearings</source>
        <translation>Lichtungen</translation>
    </message>
    <message>
        <source>A run of four or five, or two that cross, leaves a power.</source>
        <translation>Vier oder fünf in einer Linie oder zwei gekreuzte Linien geben eine Kraft.</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelee</translation>
    </message>
    <message>
        <source>Clear the tiles that stand on jelly.</source>
        <translation>Löse die Kacheln auf, die auf Gelee liegen.</translation>
    </message>
    <message>
        <source>Jelly with beads has two layers.</source>
        <translation>Gelee mit Perlen hat zwei Schichten.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Match beside a crate to break it.</source>
        <translation>Ein Treffer neben einer Kiste zerbricht sie.</translation>
    </message>
    <message>
        <source>Braces mean two layers, and iron corners three.</source>
        <translation>Streben bedeuten zwei Schichten, Eisenecken drei.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>A locked tile cannot move, but it can be part of a run.</source>
        <translation>Eine verschlossene Kachel bewegt sich nicht, kann aber Teil eines Treffers sein.</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Eicheln</translation>
    </message>
    <message>
        <source>Clear the tiles under an acorn, until it reaches the floor.</source>
        <translation>Löse die Kacheln unter einer Eichel auf, bis sie den Boden erreicht.</translation>
    </message>
    <message>
        <source>More acorns are on their way.</source>
        <translation>Weitere Eicheln sind unterwegs.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Efeu</translation>
    </message>
    <message>
        <source>Ivy grows after each move that removes none of it.</source>
        <translation>Efeu wächst nach jedem Zug, der nichts davon entfernt.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Only powers reach the crates beyond the gaps.</source>
        <translation>Nur Kräfte erreichen die Kisten jenseits der Lücken.</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Erntefest</translation>
    </message>
    <message>
        <source>Three in a Row</source>
        <translation>Drei in einer Reihe</translation>
    </message>
    <message>
        <source>Trading Places</source>
        <translation>Platztausch</translation>
    </message>
    <message>
        <source>Standing Tall</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Über die Kante</translation>
    </message>
    <message>
        <source>Step by Step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Hard as Stone</source>
        <translation>Steinhart</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Tischtuch</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Gib mir fünf</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>Reißverschluss</translation>
    </message>
    <message>
        <source>Knock-On</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Under the Lid</source>
        <translation>Unter dem Deckel</translation>
    </message>
    <message>
        <source>Pass It On</source>
        <translation>Weitersagen</translation>
    </message>
    <message>
        <source>Sheet Metal</source>
        <translation>Blech</translation>
    </message>
    <message>
        <source>Hidden Blocks</source>
        <translation>Versteckte Blöcke</translation>
    </message>
    <message>
        <source>Table Top</source>
        <translation>Tischplatte</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Going Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Mind the Ceiling</source>
        <translation>Vorsicht, Decke</translation>
    </message>
    <message>
        <source>Stop the Rise</source>
        <translation>Anstieg stoppen</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Flinke Hände</translation>
    </message>
    <message>
        <source>A New Direction</source>
        <translation>Neue Richtung</translation>
    </message>
    <message>
        <source>Fresh Supplies</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Fancy Dress</source>
        <translation>Kostümfest</translation>
    </message>
    <message>
        <source>Shiny Tiles</source>
        <translation>Glanzkacheln</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Kehraus</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Free Hand</source>
        <translation>Freie Hand</translation>
    </message>
    <message>
        <source>A New Deal</source>
        <translation>Neu gemischt</translation>
    </message>
    <message>
        <source>Borrowed Time</source>
        <translation>Geborgte Zeit</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Vorsicht, Loch</translation>
    </message>
    <message>
        <source>Jelly on a Plate</source>
        <translation>Wackelpudding</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>Round the Corner</source>
        <translation>Um die Ecke</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>Schloss und Riegel</translation>
    </message>
    <message>
        <source>Little Acorns</source>
        <translation>Kleine Eicheln</translation>
    </message>
    <message>
        <source>Creeping Ivy</source>
        <translation>Rankender Efeu</translation>
    </message>
    <message>
        <source>Straight and Narrow</source>
        <translation>Schnurgerade</translation>
    </message>
    <message>
        <source>Short and Loud</source>
        <translation>Kurz und laut</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Farbe bekennen</translation>
    </message>
    <message>
        <source>Power Plant</source>
        <translation>Kraftwerk</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Zu zweit stärker</translation>
    </message>
    <message>
        <source>Light Show</source>
        <translation>Lichtspiel</translation>
    </message>
    <message>
        <source>Front Step</source>
        <translation>Türschwelle</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Hüpfspiel</translation>
    </message>
    <message>
        <source>Little Boot</source>
        <translation>Stiefelchen</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Garden Wall</source>
        <translation>Gartenmauer</translation>
    </message>
    <message>
        <source>Bowler Hat</source>
        <translation>Melone</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Brotlaib</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Sitzbank</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sessel</translation>
    </message>
    <message>
        <source>Sand Dune</source>
        <translation>Düne</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Sims</translation>
    </message>
    <message>
        <source>Diving Board</source>
        <translation>Sprungbrett</translation>
    </message>
    <message>
        <source>Lemmings</source>
        <translation>Lemminge</translation>
    </message>
    <message>
        <source>Spillway</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>Coin Slot</source>
        <translation>Münzschlitz</translation>
    </message>
    <message>
        <source>Ski Jump</source>
        <translation>Sprungschanze</translation>
    </message>
    <message>
        <source>Sea Cliff</source>
        <translation>Steilküste</translation>
    </message>
    <message>
        <source>Flagpole</source>
        <translation>Fahnenmast</translation>
    </message>
    <message>
        <source>Hailstones</source>
        <translation>Hagelkörner</translation>
    </message>
    <message>
        <source>Niagara</source>
        <translation>Niagara</translation>
    </message>
    <message>
        <source>Missing Tooth</source>
        <translation>Zahnlücke</translation>
    </message>
    <message>
        <source>Pothole</source>
        <translation>Schlagloch</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Schlüsselloch</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Burggraben</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Meerenge</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Schlucht</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Zugbrücke</translation>
    </message>
    <message>
        <source>Rift Valley</source>
        <translation>Grabenbruch</translation>
    </message>
    <message>
        <source>Pull the Plug</source>
        <translation>Stöpsel raus</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Smokestacks</source>
        <translation>Schlote</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisk</translation>
    </message>
    <message>
        <source>Leaning Post</source>
        <translation>Schiefer Pfosten</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Orgelpfeifen</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>Glockenturm</translation>
    </message>
    <message>
        <source>Minaret</source>
        <translation>Minarett</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Eine Handvoll</translation>
    </message>
    <message>
        <source>Four Square</source>
        <translation>Viererpack</translation>
    </message>
    <message>
        <source>Two Birds</source>
        <translation>Zwei Fliegen</translation>
    </message>
    <message>
        <source>Half a Dozen</source>
        <translation>Halbes Dutzend</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Glückssieben</translation>
    </message>
    <message>
        <source>Ten Pins</source>
        <translation>Zehn Kegel</translation>
    </message>
    <message>
        <source>Cloud Nine</source>
        <translation>Alle Neune</translation>
    </message>
    <message>
        <source>Pieces of Eight</source>
        <translation>Acht Taler</translation>
    </message>
    <message>
        <source>First Eleven</source>
        <translation>Stammelf</translation>
    </message>
    <message>
        <source>Jackpot</source>
        <translation>Jackpot</translation>
    </message>
    <message>
        <source>Tee Time</source>
        <translation>T-Stunde</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>Ellbogen</translation>
    </message>
    <message>
        <source>Set Square</source>
        <translation>Winkelmaß</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Buchstützen</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Abzweig</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Wegweiser</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Verzahnt</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Windrose</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Wellenring</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Lunte</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Treppenläufer</translation>
    </message>
    <message>
        <source>Baton Pass</source>
        <translation>Stabwechsel</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Schneeball</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Erdrutsch</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>Steppenroller</translation>
    </message>
    <message>
        <source>House of Cards</source>
        <translation>Kartenhaus</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Knallfrosch</translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation>Chainfall</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Footstool</source>
        <translation>Schemel</translation>
    </message>
    <message>
        <source>Peach Pit</source>
        <translation>Pfirsichkern</translation>
    </message>
    <message>
        <source>Stumbling Block</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>Steinmännchen</translation>
    </message>
    <message>
        <source>Rockery</source>
        <translation>Steingarten</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Kopfsteinpflaster</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Hinkelsteine</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>Mühlstein</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Schatzsuche</translation>
    </message>
    <message>
        <source>Low Fruit</source>
        <translation>Zum Greifen nah</translation>
    </message>
    <message>
        <source>Fool&apos;s Gold</source>
        <translation>Katzengold</translation>
    </message>
    <message>
        <source>Red Herring</source>
        <translation>Falsche Fährte</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Mausefalle</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Fata Morgana</translation>
    </message>
    <message>
        <source>Wooden Duck</source>
        <translation>Lockente</translation>
    </message>
    <message>
        <source>Sweet Shop</source>
        <translation>Bonbonladen</translation>
    </message>
    <message>
        <source>Siren Song</source>
        <translation>Sirenengesang</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Trojan Horse</source>
        <translation>Trojanisches Pferd</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelbild</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrom</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Tintenklecks</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Motte</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Handspiegel</translation>
    </message>
    <message>
        <source>Janus</source>
        <translation>Janus</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Kaleidoskop</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>Yin and Yang</source>
        <translation>Yin und Yang</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pfau</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Raupe</translation>
    </message>
    <message>
        <source>Sleeping Dog</source>
        <translation>Schlafender Hund</translation>
    </message>
    <message>
        <source>Goods Train</source>
        <translation>Güterzug</translation>
    </message>
    <message>
        <source>Hedgerow</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>Mudflats</source>
        <translation>Watt</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Flickenteppich</translation>
    </message>
    <message>
        <source>Picket Fence</source>
        <translation>Lattenzaun</translation>
    </message>
    <message>
        <source>Long Jump</source>
        <translation>Weitsprung</translation>
    </message>
    <message>
        <source>Prairie Fire</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Sonnenaufgang</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Vesuvius</source>
        <translation>Vesuv</translation>
    </message>
    <message>
        <source>Chess King</source>
        <translation>Schachkönig</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulpen</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Farmhouse</source>
        <translation>Bauernhaus</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>Diadem</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Dampflok</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Serpentine</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>Vorgebirge</translation>
    </message>
    <message>
        <source>Base Camp</source>
        <translation>Basislager</translation>
    </message>
    <message>
        <source>The Saddle</source>
        <translation>Der Sattel</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Gletscherspalte</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>North Face</source>
        <translation>Nordwand</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Messers Schneide</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>Dach der Welt</translation>
    </message>
    <message>
        <source>Jam Jar</source>
        <translation>Marmeladenglas</translation>
    </message>
    <message>
        <source>Manhole</source>
        <translation>Gullydeckel</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Sparschwein</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Falltür</translation>
    </message>
    <message>
        <source>Toastie</source>
        <translation>Käsetoast</translation>
    </message>
    <message>
        <source>Pressure Cooker</source>
        <translation>Schnellkochtopf</translation>
    </message>
    <message>
        <source>Pandora&apos;s Box</source>
        <translation>Pandoras Büchse</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <translation>Steg</translation>
    </message>
    <message>
        <source>Trestle</source>
        <translation>Gerüstbock</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Überführung</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>Seebrücke</translation>
    </message>
    <message>
        <source>Toll Gate</source>
        <translation>Mautstelle</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Dammweg</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Aquädukt</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>Hängebrücke</translation>
    </message>
    <message>
        <source>Golden Gate</source>
        <translation>Golden Gate</translation>
    </message>
    <message>
        <source>Lunch Box</source>
        <translation>Brotdose</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Speisekammer</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Päckchen</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Cargo Ship</source>
        <translation>Frachter</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>Samentüte</translation>
    </message>
    <message>
        <source>Air Drop</source>
        <translation>Luftfracht</translation>
    </message>
    <message>
        <source>Tool Chest</source>
        <translation>Werkzeugkiste</translation>
    </message>
    <message>
        <source>Two Crates</source>
        <translation>Zwei Kisten</translation>
    </message>
    <message>
        <source>Piñata</source>
        <translation>Piñata</translation>
    </message>
    <message>
        <source>Spark Gap</source>
        <translation>Funkensprung</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Stolperdraht</translation>
    </message>
    <message>
        <source>Bucket Line</source>
        <translation>Eimerkette</translation>
    </message>
    <message>
        <source>Missing Link</source>
        <translation>Fehlendes Glied</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>Wanderpaket</translation>
    </message>
    <message>
        <source>Double Decker</source>
        <translation>Doppeldecker</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Delayed Action</source>
        <translation>Spätzünder</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>Großes Finale</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Zwiebel</translation>
    </message>
    <message>
        <source>Wafer</source>
        <translation>Waffel</translation>
    </message>
    <message>
        <source>Sticky Notes</source>
        <translation>Haftnotizen</translation>
    </message>
    <message>
        <source>Tree Rings</source>
        <translation>Jahresringe</translation>
    </message>
    <message>
        <source>Lasagne</source>
        <translation>Lasagne</translation>
    </message>
    <message>
        <source>Drip Feed</source>
        <translation>Tropfenweise</translation>
    </message>
    <message>
        <source>Paper Mill</source>
        <translation>Papiermühle</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Erdschichten</translation>
    </message>
    <message>
        <source>Mille-Feuille</source>
        <translation>Blätterteig</translation>
    </message>
    <message>
        <source>Tin Can</source>
        <translation>Blechdose</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>Rivets</source>
        <translation>Nieten</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Tresor</translation>
    </message>
    <message>
        <source>Girders</source>
        <translation>Stahlträger</translation>
    </message>
    <message>
        <source>Armour Plate</source>
        <translation>Panzerplatte</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Gießerei</translation>
    </message>
    <message>
        <source>Iron Giant</source>
        <translation>Eisenriese</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Regenschirm</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Waage</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Grand Piano</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Noah&apos;s Ark</source>
        <translation>Arche Noah</translation>
    </message>
    <message>
        <source>Room for One More</source>
        <translation>Einer geht noch</translation>
    </message>
    <message>
        <source>Pull the Rug</source>
        <translation>Teppich weg</translation>
    </message>
    <message>
        <source>Going Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Two Fuses</source>
        <translation>Zwei Lunten</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Trittstein</translation>
    </message>
    <message>
        <source>Pass the Baton</source>
        <translation>Staffellauf</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>Full Shelves</source>
        <translation>Volle Regale</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Gegengewicht</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Zugabe</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Türstopper</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>Markise</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Umzugstag</translation>
    </message>
    <message>
        <source>Layer Cake</source>
        <translation>Schichttorte</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>Seitentür</translation>
    </message>
    <message>
        <source>Hot Potato</source>
        <translation>Heiße Kartoffel</translation>
    </message>
    <message>
        <source>Plate Spinner</source>
        <translation>Tellerdreher</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>Perpetuum mobile</translation>
    </message>
    <message>
        <source>First Rows</source>
        <translation>Erste Reihen</translation>
    </message>
    <message>
        <source>Beachcomber</source>
        <translation>Strandläufer</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>Zeit gewinnen</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>Treibholz</translation>
    </message>
    <message>
        <source>High Water</source>
        <translation>Hochwasser</translation>
    </message>
    <message>
        <source>Falling Rocks</source>
        <translation>Steinschlag</translation>
    </message>
    <message>
        <source>Breakwater</source>
        <translation>Wellenbrecher</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Hagelsturm</translation>
    </message>
    <message>
        <source>Ironclad</source>
        <translation>Panzerschiff</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Eisberg</translation>
    </message>
    <message>
        <source>Port and Starboard</source>
        <translation>Hart Backbord</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Korallenriff</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Regatta</translation>
    </message>
    <message>
        <source>Message in a Bottle</source>
        <translation>Flaschenpost</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Reißende Flut</translation>
    </message>
    <message>
        <source>Prize Money</source>
        <translation>Prisengeld</translation>
    </message>
    <message>
        <source>The Siege</source>
        <translation>Die Belagerung</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>Sog</translation>
    </message>
    <message>
        <source>Depth Charges</source>
        <translation>Wasserbomben</translation>
    </message>
    <message>
        <source>Anchor Chain</source>
        <translation>Ankerkette</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <translation>Mahlstrom</translation>
    </message>
    <message>
        <source>Leviathan</source>
        <translation>Leviathan</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Maulwurfshügel</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrassen</translation>
    </message>
    <message>
        <source>Gift Box</source>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Doppelgipfel</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <translation>Große Pyramide</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Vier in einer Reihe</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Schießpulver</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Garden Rake</source>
        <translation>Harke</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Candlesticks</source>
        <translation>Kerzenleuchter</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Ausbruch</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Häuschen</translation>
    </message>
    <message>
        <source>Gateposts</source>
        <translation>Torpfosten</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Mühle</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Amphitheater</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Temple Steps</source>
        <translation>Tempelstufen</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Kathedrale</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Liebling</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Taschengeld</translation>
    </message>
    <message>
        <source>Two Vines</source>
        <translation>Zwei Reben</translation>
    </message>
    <message>
        <source>Making Waves</source>
        <translation>Wellen schlagen</translation>
    </message>
    <message>
        <source>Stony Ground</source>
        <translation>Steiniger Boden</translation>
    </message>
    <message>
        <source>Market Day</source>
        <translation>Markttag</translation>
    </message>
    <message>
        <source>Gold Dust</source>
        <translation>Goldstaub</translation>
    </message>
    <message>
        <source>Embroidery</source>
        <translation>Stickerei</translation>
    </message>
    <message>
        <source>Long Gallery</source>
        <translation>Langer Gang</translation>
    </message>
    <message>
        <source>Mine Shaft</source>
        <translation>Grubenschacht</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Eieruhr</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Treasure Chest</source>
        <translation>Schatztruhe</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Tight Corner</source>
        <translation>In der Klemme</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Fallgitter</translation>
    </message>
    <message>
        <source>Seven Seas</source>
        <translation>Sieben Meere</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>Supernova</translation>
    </message>
    <message>
        <source>Garden Gate</source>
        <translation>Gartentor</translation>
    </message>
    <message>
        <source>Bird Bath</source>
        <translation>Vogeltränke</translation>
    </message>
    <message>
        <source>Duck Pond</source>
        <translation>Ententeich</translation>
    </message>
    <message>
        <source>Wishbone</source>
        <translation>Wünschelrute</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>Sonnenuhr</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>First Spoonful</source>
        <translation>Erster Löffel</translation>
    </message>
    <message>
        <source>Jam Tart</source>
        <translation>Obsttörtchen</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Thick Spread</source>
        <translation>Dick bestrichen</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Trifle</source>
        <translation>Schichtdessert</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>Krümel</translation>
    </message>
    <message>
        <source>Blancmange</source>
        <translation>Mandelpudding</translation>
    </message>
    <message>
        <source>Apple Boxes</source>
        <translation>Apfelkisten</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>Schubkarre</translation>
    </message>
    <message>
        <source>Woodpile</source>
        <translation>Holzstapel</translation>
    </message>
    <message>
        <source>Tool Shed</source>
        <translation>Geräteschuppen</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>Bienenstöcke</translation>
    </message>
    <message>
        <source>Cider Cellar</source>
        <translation>Mostkeller</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>Scheunentor</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Riegel</translation>
    </message>
    <message>
        <source>Spare Key</source>
        <translation>Zweitschlüssel</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>Vogelkäfig</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Vorhängeschloss</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Spalier</translation>
    </message>
    <message>
        <source>Preserves</source>
        <translation>Eingemachtes</translation>
    </message>
    <message>
        <source>Safe and Sound</source>
        <translation>Sicher verwahrt</translation>
    </message>
    <message>
        <source>Keep Out</source>
        <translation>Kein Zutritt</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Fallobst</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>Alte Eiche</translation>
    </message>
    <message>
        <source>Two for Winter</source>
        <translation>Zwei für den Winter</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Nussknacker</translation>
    </message>
    <message>
        <source>Steady Rain</source>
        <translation>Landregen</translation>
    </message>
    <message>
        <source>Larder</source>
        <translation>Vorratskammer</translation>
    </message>
    <message>
        <source>Hollow Tree</source>
        <translation>Hohler Baum</translation>
    </message>
    <message>
        <source>First Shoots</source>
        <translation>Erste Triebe</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>Ranke</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Kranz</translation>
    </message>
    <message>
        <source>Window Box</source>
        <translation>Blumenkasten</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Überwuchert</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Geheimer Garten</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Dornbusch</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>Unterholz</translation>
    </message>
    <message>
        <source>Bonfire Night</source>
        <translation>Freudenfeuer</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Wunderkerze</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>Feuerrad</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>Laternen</translation>
    </message>
    <message>
        <source>Rainbow&apos;s End</source>
        <translation>Regenbogenende</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Gewitter</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>Römisches Licht</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Vogelscheuche</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Gewächshaus</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>Toffee Apple</source>
        <translation>Liebesapfel</translation>
    </message>
    <message>
        <source>Last Leaf</source>
        <translation>Letztes Blatt</translation>
    </message>
    <message>
        <source>County Fair</source>
        <translation>Jahrmarkt</translation>
    </message>
    <message>
        <source>Harvest Moon</source>
        <translation>Erntemond</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message numerus="yes">
        <source>Too little to tell. Try %n rated puzzle(s), and a line appears here.</source>
        <translation>
            <numerusform>Noch zu wenig für eine Aussage. Versuche %n gewertetes Rätsel, dann erscheint hier eine Linie.</numerusform>
            <numerusform>Noch zu wenig für eine Aussage. Versuche %n gewertete Rätsel, dann erscheint hier eine Linie.</numerusform>
        </translation>
    </message>
    <message>
        <source>too little to tell</source>
        <translation>noch zu wenig</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Strength by technique</source>
        <translation>Stärke nach Technik</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>the stored solution no longer wins</source>
        <translation>die gespeicherte Lösung gewinnt nicht mehr</translation>
    </message>
    <message>
        <source>floating at the start (%1)</source>
        <translation>schwebt am Anfang (%1)</translation>
    </message>
    <message>
        <source>a ready-made match (%1)</source>
        <translation>ein fertiger Treffer (%1)</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>das Brett ist leer</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would do; the limit is %1</source>
        <translation>
            <numerusform>%n Zug würde reichen; das Limit ist %1</numerusform>
            <numerusform>%n Züge würden reichen; das Limit ist %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needs %n move(s); the limit is %1</source>
        <translation>
            <numerusform>es braucht %n Zug; das Limit ist %1</numerusform>
            <numerusform>es braucht %n Züge; das Limit ist %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the bot never wins</source>
        <translation>der Bot gewinnt nie</translation>
    </message>
    <message>
        <source>no solution found</source>
        <translation>keine Lösung gefunden</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>unlösbar</translation>
    </message>
    <message>
        <source>a slab breaks into random blocks; paint on it to choose them</source>
        <translation>eine Platte zerfällt in zufällige Blöcke; male auf ihr, um sie festzulegen</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the known win is too quick for a hand</source>
        <translation>der bekannte Sieg ist zu schnell für eine Hand</translation>
    </message>
</context>
<context>
    <name>ReceivedPack</name>
    <message>
        <source>Received</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Puzzles that were sent to you. Paste a code, or drop a card on this window.</source>
        <translation>Rätsel, die dir geschickt wurden. Füge einen Code ein oder zieh eine Karte auf dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>a pack that was never saved</source>
        <translation>einem nie gespeicherten Paket</translation>
    </message>
    <message>
        <source>There are unsaved changes to %1, from %2.</source>
        <translation>Es gibt ungespeicherte Änderungen an %1, vom %2.</translation>
    </message>
    <message>
        <source>The editor was not closed properly. Recover your work?</source>
        <translation>Der Editor wurde nicht richtig beendet. Deine Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Später fragen</translation>
    </message>
</context>
<context>
    <name>ReplayWording</name>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1 (links)</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (rechts)</translation>
    </message>
    <message>
        <source>%1 · %2 · score %3</source>
        <translation>%1 · %2 · Punkte: %3</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>The match ends %1.</source>
        <translation>Das Duell endet %1.</translation>
    </message>
    <message>
        <source>The match stands at %1.</source>
        <translation>Es steht %1.</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Drag a block · Click the waiting row to raise</source>
        <translation>Block ziehen · Klick auf die wartende Reihe hebt an</translation>
    </message>
    <message>
        <source>The computer, at strength %1 of %2</source>
        <translation>Der Computer, mit Stärke %1 von %2</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Gamepad 1</source>
        <translation>Gamepad 1</translation>
    </message>
    <message>
        <source>Gamepad 2</source>
        <translation>Gamepad 2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Geübt</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Move: %1
Swap: %2 · Raise: %3</source>
        <translation>Bewegen: %1
Tauschen: %2 · Anheben: %3</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>The cross is on %1.</source>
        <translation>Das Kreuz liegt auf %1.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>The arrows are on %1.</source>
        <translation>Die Pfeile liegen auf %1.</translation>
    </message>
    <message>
        <source>Try swapping %1.</source>
        <translation>Versuche, %1 zu tauschen.</translation>
    </message>
    <message>
        <source>%1 raises the stack.</source>
        <translation>%1 hebt den Stapel an.</translation>
    </message>
    <message>
        <source>Swap now!</source>
        <translation>Jetzt tauschen!</translation>
    </message>
    <message>
        <source>Picked up %1.</source>
        <translation>Aufgenommen: %1.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Abgelegt.</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>Die Uhr wartet auf dich.</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: an</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>Zurück am Anfang</translation>
    </message>
    <message>
        <source>clears its row</source>
        <translation>löst ihre Reihe auf</translation>
    </message>
    <message>
        <source>clears its column</source>
        <translation>löst ihre Spalte auf</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>Bombe</translation>
    </message>
    <message numerus="yes">
        <source>on %n layer(s) of jelly</source>
        <translation>
            <numerusform>auf %n Schicht Gelee</numerusform>
            <numerusform>auf %n Schichten Gelee</numerusform>
        </translation>
    </message>
    <message>
        <source>metal slab from %1 to %2</source>
        <translation>Metallplatte von %1 bis %2</translation>
    </message>
    <message>
        <source>garbage slab from %1 to %2</source>
        <translation>Schuttplatte von %1 bis %2</translation>
    </message>
    <message>
        <source>hides %1</source>
        <translation>verbirgt %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>shiny</source>
        <translation>glänzend</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>Muster %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>mit Schloss</translation>
    </message>
    <message>
        <source>%1, waiting row %2</source>
        <translation>%1, wartende Reihe %2</translation>
    </message>
    <message>
        <source>%1, feed %2</source>
        <translation>%1, Nachschub %2</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Das Brett ist leer.</translation>
    </message>
    <message>
        <source>Hearts are red, leaves green, drops blue, stars yellow, moons purple, triangles cyan and hexagons orange.</source>
        <translation>Herzen sind rot, Blätter grün, Tropfen blau, Sterne gelb, Monde lila, Dreiecke türkis und Sechsecke orange.</translation>
    </message>
    <message>
        <source>%1: done</source>
        <translation>%1: geschafft</translation>
    </message>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1: noch %2</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1: bisher %2</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Alles in einer Kette</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Your score is %1</source>
        <translation>Du hast %1 Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack is near the top!</source>
        <translation>Der Stapel ist fast oben!</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Die Zeit wird knapp!</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Swapped %1.</source>
        <translation>%1 getauscht.</translation>
    </message>
    <message>
        <source>Cannot swap %1.</source>
        <translation>%1 lassen sich nicht tauschen.</translation>
    </message>
    <message>
        <source>Landed: %1.</source>
        <translation>Gelandet: %1.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message>
        <source>Garbage landed.</source>
        <translation>Schutt ist gelandet.</translation>
    </message>
    <message>
        <source>A row rose.</source>
        <translation>Eine Reihe ist aufgestiegen.</translation>
    </message>
    <message>
        <source>The board was shuffled.</source>
        <translation>Das Brett wurde gemischt.</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>Aufgelöst: %1.</translation>
    </message>
    <message>
        <source>Combo of %1.</source>
        <translation>%1er-Combo.</translation>
    </message>
    <message>
        <source>Chain of %1.</source>
        <translation>%1er-Kette.</translation>
    </message>
    <message>
        <source>Garbage broke.</source>
        <translation>Schutt ist zerbrochen.</translation>
    </message>
    <message>
        <source>Crate or ivy hit: %1.</source>
        <translation>Kiste oder Efeu getroffen: %1.</translation>
    </message>
    <message>
        <source>Unlocked: %1.</source>
        <translation>Schloss geöffnet: %1.</translation>
    </message>
    <message>
        <source>Jelly wiped: %1.</source>
        <translation>Gelee weggewischt: %1.</translation>
    </message>
    <message>
        <source>Power made: %1.</source>
        <translation>Kraft entstanden: %1.</translation>
    </message>
    <message>
        <source>An acorn came down.</source>
        <translation>Eine Eichel ist unten angekommen.</translation>
    </message>
    <message>
        <source>The ivy grew.</source>
        <translation>Der Efeu ist gewachsen.</translation>
    </message>
    <message>
        <source>With a star</source>
        <translation>Mit Stern</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>Par: %n move(s), no hint</source>
        <translation>
            <numerusform>Par: %n Zug, kein Tipp</numerusform>
            <numerusform>Par: %n Züge, kein Tipp</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest moves, no hint</source>
        <translation>Wenigste Züge, kein Tipp</translation>
    </message>
    <message>
        <source>No hint, undo or slow motion</source>
        <translation>Ohne Tipp, Rückgängig, Zeitlupe</translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>There is no room for that there.</source>
        <translation>Dafür ist dort kein Platz.</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>Plattengröße ändern</translation>
    </message>
    <message>
        <source>Move slab</source>
        <translation>Platte bewegen</translation>
    </message>
    <message>
        <source>Add slab</source>
        <translation>Platte hinzufügen</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Auswahl bewegen</translation>
    </message>
    <message>
        <source>Place cursor</source>
        <translation>Cursor setzen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einschieben</translation>
    </message>
    <message>
        <source>That column cannot be pushed up.</source>
        <translation>Diese Spalte lässt sich nicht hochschieben.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Suggestions need a painted board with a goal, where nothing is random, rises or attacks.</source>
        <translation>Vorschläge brauchen ein gemaltes Brett mit Ziel, auf dem nichts zufällig ist, steigt oder angreift.</translation>
    </message>
    <message>
        <source>Paint a shape first, in any colour.</source>
        <translation>Male zuerst eine Form, in beliebiger Farbe.</translation>
    </message>
    <message>
        <source>Part of the shape floats. Let it fall, or prop it up with stones.</source>
        <translation>Ein Teil der Form schwebt. Lass ihn fallen oder stütze ihn mit Steinen ab.</translation>
    </message>
    <message>
        <source>The board must end at row 12.</source>
        <translation>Das Brett muss bei Reihe 12 enden.</translation>
    </message>
    <message>
        <source>No solution is known to start from. Make it solvable first.</source>
        <translation>Es ist keine Lösung als Ausgangspunkt bekannt. Mach es zuerst lösbar.</translation>
    </message>
    <message>
        <source>A puzzle takes at least one move.</source>
        <translation>Ein Rätsel braucht mindestens einen Zug.</translation>
    </message>
    <message>
        <source>There is no stored solution of plain swaps to keep.</source>
        <translation>Es ist keine Lösung aus einfachen Täuschen gespeichert.</translation>
    </message>
    <message>
        <source>The solution cannot be kept, as it has another number of moves.</source>
        <translation>Die Lösung kann nicht bleiben, da sie eine andere Zugzahl hat.</translation>
    </message>
    <message>
        <source>That technique needs a slab on the board.</source>
        <translation>Diese Technik braucht eine Platte auf dem Brett.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>Techniques</name>
    <message>
        <source>Drops</source>
        <translation>Stürze</translation>
    </message>
    <message>
        <source>Push a block off an edge, and let it fall.</source>
        <translation>Schieb einen Block über die Kante und lass ihn fallen.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Run a line through a gap in the heap.</source>
        <translation>Zieh eine Linie durch eine Lücke im Haufen.</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Pull a block out from under others.</source>
        <translation>Zieh einen Block unter anderen hervor.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Clear four or more blocks at once.</source>
        <translation>Löse vier oder mehr Blöcke auf einmal auf.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Kreuze</translation>
    </message>
    <message>
        <source>Clear two lines that meet.</source>
        <translation>Löse zwei Linien auf, die sich treffen.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Let one clear set off the next.</source>
        <translation>Lass einen Treffer den nächsten auslösen.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Move a stone out of the way, or into it.</source>
        <translation>Schieb einen Stein aus dem Weg, oder hinein.</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Pass over the clears that tempt you.</source>
        <translation>Lass die verlockenden Treffer liegen.</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Stille Züge</translation>
    </message>
    <message>
        <source>Prepare with moves that clear nothing.</source>
        <translation>Bereite mit Zügen vor, die nichts auflösen.</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>Break a slab to bring down what lies on it.</source>
        <translation>Brich eine Platte, damit fällt, was auf ihr liegt.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>Move a block onto a slab, or off it.</source>
        <translation>Schieb einen Block auf eine Platte oder von ihr herunter.</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Vorräte</translation>
    </message>
    <message>
        <source>Use the blocks that a slab hides.</source>
        <translation>Nutze die Blöcke, die eine Platte verbirgt.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Run a chain on through a breaking slab.</source>
        <translation>Führe eine Kette durch eine brechende Platte weiter.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Break a tall slab row by row.</source>
        <translation>Brich eine hohe Platte Reihe für Reihe.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Give metal and plain slabs hits of their own.</source>
        <translation>Triff Metall und einfache Platten getrennt.</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>Spiegelbild</translation>
    </message>
    <message>
        <source>Flat lines</source>
        <translation>Waagrechte Linien</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>&amp;Garbage Puzzle</source>
        <translation>&amp;Schutträtsel</translation>
    </message>
    <message>
        <source>&amp;Chain Challenge</source>
        <translation>&amp;Kettenaufgabe</translation>
    </message>
    <message>
        <source>&amp;Rising Stage</source>
        <translation>Steigende &amp;Etappe</translation>
    </message>
    <message>
        <source>C&amp;ascade Puzzle</source>
        <translation>K&amp;askade-Rätsel</translation>
    </message>
    <message>
        <source>Cascade &amp;Stage</source>
        <translation>Kaska&amp;de-Etappe</translation>
    </message>
    <message>
        <source>&amp;Jelly Stage</source>
        <translation>&amp;Gelee-Etappe</translation>
    </message>
    <message>
        <source>Cra&amp;te Stage</source>
        <translation>K&amp;isten-Etappe</translation>
    </message>
    <message>
        <source>Ac&amp;orn Stage</source>
        <translation>Ei&amp;chel-Etappe</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt picks from the board. Paint on a slab to set what it hides.</source>
        <translation>Ziehen malt. 1 bis 9 wählen eine Farbe, die rechte Maustaste radiert, Alt nimmt vom Brett auf. Male auf eine Platte, um festzulegen, was sie verbirgt.</translation>
    </message>
    <message>
        <source>Drag to erase blocks and slabs.</source>
        <translation>Ziehen radiert Blöcke und Platten.</translation>
    </message>
    <message>
        <source>Click to fill connected blocks, a slab, or the empty cells up to that row.</source>
        <translation>Ein Klick füllt verbundene Blöcke, eine Platte oder die leeren Felder bis zu dieser Reihe.</translation>
    </message>
    <message>
        <source>Click to insert a block, pushing its column up.</source>
        <translation>Ein Klick schiebt einen Block ein und drückt seine Spalte hoch.</translation>
    </message>
    <message>
        <source>Drag out a slab. Drag a slab to move it, or a corner to resize it. M makes it metal.</source>
        <translation>Zieh eine Platte auf. Zieh an ihr, um sie zu bewegen, oder an einer Ecke, um die Größe zu ändern. M macht sie zu Metall.</translation>
    </message>
    <message>
        <source>Drag to select a rectangle, then drag that to move it, or cut, copy and paste it.</source>
        <translation>Zieh ein Rechteck auf; dann kannst du es bewegen oder ausschneiden, kopieren und einfügen.</translation>
    </message>
    <message>
        <source>Click where the player&apos;s cursor starts. The right button removes it.</source>
        <translation>Klicke dorthin, wo der Cursor im Spiel startet. Die rechte Maustaste entfernt ihn.</translation>
    </message>
    <message>
        <source>Drag a block onto another cell, and the two trade places.</source>
        <translation>Ziehe einen Block auf ein anderes Feld, und beide tauschen die Plätze.</translation>
    </message>
    <message>
        <source>Drag over the cells that suggestions must leave alone. The right button frees them all.</source>
        <translation>Ziehe über die Felder, die Vorschläge nicht ändern dürfen. Die rechte Taste gibt alle frei.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Radieren</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Einschieben</translation>
    </message>
    <message>
        <source>&amp;Garbage</source>
        <translation>&amp;Schutt</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Cursor</source>
        <translation>&amp;Cursor</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>&amp;Tauschen</translation>
    </message>
    <message>
        <source>Pi&amp;n</source>
        <translation>Fi&amp;xieren</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>Paint both halves of the board at once</source>
        <translation>Beide Hälften des Bretts zugleich malen</translation>
    </message>
    <message>
        <source>&amp;Off-Centre Symmetry</source>
        <translation>&amp;Versetzte Symmetrie</translation>
    </message>
    <message>
        <source>The same, for a picture that is one column narrower than the board</source>
        <translation>Dasselbe, für ein Bild, das eine Spalte schmaler ist als das Brett</translation>
    </message>
</context>
<context>
    <name>TrainingMode</name>
    <message>
        <source>Sprint</source>
        <translation>Spurt</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Gewertet</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>difficulty %1 of 10</source>
        <translation>Schwierigkeit %1 von 10</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Ein leeres Brett</translation>
    </message>
    <message>
        <source>Paint some blocks, and the solver will follow.</source>
        <translation>Male ein paar Blöcke, und der Löser rechnet mit.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Wins without a move</source>
        <translation>Ohne Zug gewonnen</translation>
    </message>
    <message>
        <source>Wins by itself</source>
        <translation>Gewinnt von selbst</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Lösbar in %n Zug</numerusform>
            <numerusform>Lösbar in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>A shorter solution exists: the limit is %1.</source>
        <translation>Es gibt eine kürzere Lösung: Das Limit ist %1.</translation>
    </message>
    <message>
        <source>Shorter solution: %1</source>
        <translation>Kürzere Lösung: %1</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>Grund: %1.</translation>
    </message>
    <message>
        <source>No solution found</source>
        <translation>Keine Lösung gefunden</translation>
    </message>
    <message>
        <source>It is unsolvable on a settled board. If timing wins it, play it and keep that solution.</source>
        <translation>Auf ruhendem Brett ist es unlösbar. Wenn es mit Timing geht, spiel es und behalte diese Lösung.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>No sequence of moves within the limit wins.</source>
        <translation>Keine Zugfolge innerhalb des Limits gewinnt.</translation>
    </message>
    <message>
        <source>The bot wins %1%</source>
        <translation>Der Bot gewinnt %1 %</translation>
    </message>
    <message>
        <source>%1 of %2 games, making a random move every 3 seconds.</source>
        <translation>%1 von %2 Partien, mit einem zufälligen Zug alle 3 Sekunden.</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Play goes on until it is lost.</source>
        <translation>Das Spiel geht weiter, bis es verloren ist.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n move(s)</source>
        <translation>
            <numerusform>Braucht %n Zug</numerusform>
            <numerusform>Braucht %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unsolvable within the limit of %1.</source>
        <translation>Mit dem Limit von %1 ist es unlösbar.</translation>
    </message>
    <message>
        <source>Solvable with timing</source>
        <translation>Mit Timing lösbar</translation>
    </message>
    <message>
        <source>This win swaps at exact ticks, and need not be the shortest.</source>
        <translation>Dieser Sieg tauscht in genau bestimmten Ticks und muss nicht der kürzeste sein.</translation>
    </message>
    <message>
        <source>Needs timing</source>
        <translation>Braucht Timing</translation>
    </message>
    <message>
        <source>Depends on chance</source>
        <translation>Hängt vom Zufall ab</translation>
    </message>
    <message>
        <source>Some blocks are random. For a proof, paint them, fill with stones, or set a seed.</source>
        <translation>Manche Blöcke sind zufällig. Für einen Beweis male sie, fülle mit Steinen auf oder setze einen Startwert.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message numerus="yes">
        <source>The search gave up. On a settled board it takes at least %n move(s).</source>
        <translation>
            <numerusform>Die Suche hat aufgegeben. Auf ruhendem Brett braucht es mindestens %n Zug.</numerusform>
            <numerusform>Die Suche hat aufgegeben. Auf ruhendem Brett braucht es mindestens %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>no match can be made</source>
        <translation>kein Treffer ist möglich</translation>
    </message>
    <message numerus="yes">
        <source>only %n %1 block(s)</source>
        <translation>
            <numerusform>nur %n Block in %1</numerusform>
            <numerusform>nur %n Blöcke in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at once</source>
        <translation>Sofort gewonnen</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message numerus="yes">
        <source>On a settled board it needs %n move(s), and the limit is %1. Timing might win it in fewer.</source>
        <translation>
            <numerusform>Auf ruhendem Brett braucht es %n Zug, und das Limit ist %1. Mit Timing reichen vielleicht weniger.</numerusform>
            <numerusform>Auf ruhendem Brett braucht es %n Züge, und das Limit ist %1. Mit Timing reichen vielleicht weniger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With timing it can be won in %n move(s).</source>
        <translation>
            <numerusform>Mit Timing lässt es sich in %n Zug gewinnen.</numerusform>
            <numerusform>Mit Timing lässt es sich in %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up.</source>
        <translation>Die Suche hat aufgegeben.</translation>
    </message>
    <message>
        <source>The five computer players, weakest first, last (up to %1):
%2</source>
        <translation>Die fünf Computerspieler, der schwächste zuerst, halten durch (bis %1):
%2</translation>
    </message>
    <message numerus="yes">
        <source>Wins of the five computer players, weakest first, in %n game(s) each:
%1</source>
        <translation>
            <numerusform>Siege der fünf Computerspieler, der schwächste zuerst, in je %n Spiel:
%1</numerusform>
            <numerusform>Siege der fünf Computerspieler, der schwächste zuerst, in je %n Spielen:
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won from strength %1</source>
        <translation>Ab Stärke %1 gewonnen</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>Beats the computer</source>
        <translation>Schlägt den Computer</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>Dieses Level hat Fehler</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Hat Fehler</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>Der Löser konnte nicht laufen: %1.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>eindeutig</translation>
    </message>
    <message numerus="yes">
        <source>at least %n way(s)</source>
        <translation>
            <numerusform>mindestens %n Weg</numerusform>
            <numerusform>mindestens %n Wege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n Weg</numerusform>
            <numerusform>%n Wege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slab(s)</source>
        <translation>
            <numerusform>%n Platte</numerusform>
            <numerusform>%n Platten</numerusform>
        </translation>
    </message>
    <message>
        <source>Left over after the closest attempt found: %1.</source>
        <translation>Übrig nach dem besten gefundenen Versuch: %1.</translation>
    </message>
    <message>
        <source>%1: %2% (%3 to %4)</source>
        <translation>%1: %2 % (%3 bis %4)</translation>
    </message>
    <message numerus="yes">
        <source>An estimate from %n game(s) each.</source>
        <translation>
            <numerusform>Geschätzt aus je %n Spiel.</numerusform>
            <numerusform>Geschätzt aus je %n Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best bot wins %1%</source>
        <translation>Der beste Bot gewinnt %1 %</translation>
    </message>
    <message>
        <source>Bot: %1%</source>
        <translation>Bot: %1 %</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>bot</comment>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Gierig</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planer</translation>
    </message>
</context>
<context>
    <name>Wins</name>
    <message>
        <source>Without a single swap.</source>
        <translation>Ganz ohne Tausch.</translation>
    </message>
    <message>
        <source>In %1, with a hint.</source>
        <translation>%1, mit Tipp.</translation>
    </message>
    <message>
        <source>In %1: the fewest, and with no hint.</source>
        <translation>%1: Kürzer geht es nicht, und das ohne Tipp.</translation>
    </message>
    <message>
        <source>In %1: no shorter win is known.</source>
        <translation>%1: Kein kürzerer Sieg ist bekannt.</translation>
    </message>
    <message>
        <source>In %1. It can be done in fewer.</source>
        <translation>%1. Es geht auch kürzer.</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Now play it yourself.</source>
        <translation>Jetzt spiel es selbst.</translation>
    </message>
    <message>
        <source>In %1, in slow motion.</source>
        <translation>In %1, in Zeitlupe.</translation>
    </message>
    <message>
        <source>For the star, win without undo.</source>
        <translation>Für den Stern gewinne ohne Rückgängig.</translation>
    </message>
    <message>
        <source>In one go, and with no hint.</source>
        <translation>In einem Anlauf und ohne Tipp.</translation>
    </message>
    <message>
        <source>In %1. Par is %2.</source>
        <translation>In %1. Par ist %2.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Danger!</source>
        <translation>Gefahr!</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>Schock</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>Alle Blöcke auflösen</translation>
    </message>
    <message>
        <source>Clear all garbage</source>
        <translation>Allen Schutt auflösen</translation>
    </message>
    <message>
        <source>Hit all garbage</source>
        <translation>Allen Schutt treffen</translation>
    </message>
    <message>
        <source>Make a chain of %1</source>
        <translation>Eine %1er-Kette bilden</translation>
    </message>
    <message>
        <source>Match %1 at once</source>
        <translation>%1 auf einmal auflösen</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1 Punkte holen</translation>
    </message>
    <message>
        <source>Clear %1 %2</source>
        <translation>%1 × %2 auflösen</translation>
    </message>
    <message numerus="yes">
        <source>Let %n row(s) rise</source>
        <translation>
            <numerusform>%n Reihe steigen lassen</numerusform>
            <numerusform>%n Reihen steigen lassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>%1 durchhalten</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Oben angestoßen</translation>
    </message>
    <message>
        <source>No move left</source>
        <translation>Kein Zug mehr möglich</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>The chain ended</source>
        <translation>Die Kette ist gerissen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation>Beste Kette</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Beste Combo</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>Jetzt!</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Warte…</translation>
    </message>
    <message>
        <source>Press any key to start</source>
        <translation>Zum Starten eine Taste drücken</translation>
    </message>
    <message>
        <source>Press any key to go on</source>
        <translation>Zum Fortsetzen eine Taste drücken</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>acorn</source>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>random tile</source>
        <translation>Zufallskachel</translation>
    </message>
    <message numerus="yes">
        <source>crate of %n layer(s)</source>
        <translation>
            <numerusform>Kiste mit %n Schicht</numerusform>
            <numerusform>Kiste mit %n Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>ivy</source>
        <translation>Efeu</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n acorn(s) down</source>
        <translation>
            <numerusform>%n Eichel nach unten bringen</numerusform>
            <numerusform>%n Eicheln nach unten bringen</numerusform>
        </translation>
    </message>
    <message>
        <source>Wipe away the jelly</source>
        <translation>Das Gelee wegwischen</translation>
    </message>
    <message>
        <source>Break the crates</source>
        <translation>Die Kisten zerbrechen</translation>
    </message>
    <message>
        <source>Clear the ivy</source>
        <translation>Den Efeu entfernen</translation>
    </message>
    <message>
        <source>Open the locks</source>
        <translation>Die Schlösser öffnen</translation>
    </message>
</context>
<context>
    <name>Workers</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>no more threads can be started</source>
        <translation>es können keine weiteren Threads gestartet werden</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>ein unbekannter Fehler</translation>
    </message>
</context>
<context>
    <name>chainfall::AttackTray</name>
    <message>
        <source>No more garbage</source>
        <translation>Kein Schutt mehr</translation>
    </message>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>Platten im Anflug: %1</translation>
    </message>
    <message>
        <source>Next garbage in %1</source>
        <translation>Nächster Schutt in %1</translation>
    </message>
</context>
<context>
    <name>chainfall::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>chainfall::GoalPanel</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>So lange wie möglich spielen</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Alles in einer Kette</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überlebe</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::PlayView</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
</context>
<context>
    <name>chainfall::StatusPanel</name>
    <message>
        <source>Moves left</source>
        <translation>Züge übrig</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Stoppzeit</translation>
    </message>
</context>
<context>
    <name>chainfall::StoredFile</name>
    <message>
        <source>%1 could not be saved: another copy of the game is using it.</source>
        <translation>%1 konnte nicht gespeichert werden: Eine andere Instanz des Spiels benutzt die Datei.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>%1: %2. Nothing will be saved to it.</source>
        <translation>%1: %2. Darin wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Its format or its version is wrong.</source>
        <translation>Format oder Version stimmt nicht.</translation>
    </message>
    <message>
        <source>%1 is from a newer Chainfall. It is left as it is, and nothing will be saved to it.</source>
        <translation>%1 stammt aus einem neueren Chainfall. Die Datei bleibt, wie sie ist, und darin wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1 is damaged, and could not be set aside. Nothing will be saved to it.</source>
        <translation>%1 ist beschädigt und ließ sich nicht beiseitelegen. Darin wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1 was damaged. It has been kept as %2.</source>
        <translation>%1 war beschädigt und wurde als %2 aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Remove cursor</source>
        <translation>Cursor entfernen</translation>
    </message>
    <message>
        <source>A random board</source>
        <translation>Ein zufälliges Brett</translation>
    </message>
    <message>
        <source>Paint to make your own</source>
        <translation>Male dein eigenes</translation>
    </message>
    <message>
        <source>next</source>
        <translation>folgt</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>schwebt</translation>
    </message>
    <message>
        <source>already in a match</source>
        <translation>schon in einem Treffer</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>the cursor starts here</source>
        <translation>hier beginnt der Cursor</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardPage</name>
    <message>
        <source>Edit Text…</source>
        <translation>Text bearbeiten…</translation>
    </message>
    <message>
        <source>Keep What Is Shown</source>
        <translation>Angezeigtes behalten</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>Level reparieren</translation>
    </message>
    <message>
        <source>This level has errors, and is saved back unchanged until it is mended.</source>
        <translation>Dieses Level hat Fehler und wird unverändert gespeichert, bis es repariert ist.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotBox</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Set the limit to %1 and par to %2. Greedy and Planner then win %3% of their games.</source>
        <translation>Setzt das Limit auf %1 und Par auf %2. Gierig und Planer gewinnen dann %3 % ihrer Spiele.</translation>
    </message>
    <message numerus="yes">
        <source>The bots do not win often enough within %n move(s).</source>
        <translation>
            <numerusform>Die Bots gewinnen in %n Zug nicht oft genug.</numerusform>
            <numerusform>Die Bots gewinnen in %n Zügen nicht oft genug.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>Zuglimit setzen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotPlot</name>
    <message>
        <source>Wins against the move limit</source>
        <translation>Siege je nach Zuglimit</translation>
    </message>
    <message>
        <source>Wins against the move limit. Click to set the limit.</source>
        <translation>Siege je nach Zuglimit. Ein Klick setzt das Limit.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Commentary</name>
    <message>
        <source>Read goal and verdict</source>
        <translation>Ziel und Urteil vorlesen</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Selected %1 to %2</source>
        <translation>%1 bis %2 ausgewählt</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Comparison</name>
    <message>
        <source>Two levels side by side</source>
        <translation>Zwei Level nebeneinander</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Select two levels, with Ctrl, to see them side by side.</source>
        <translation>Wähle mit Strg zwei Level aus, um sie nebeneinander zu sehen.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::DifficultyCurve</name>
    <message>
        <source>Difficulty through the pack</source>
        <translation>Schwierigkeit im Verlauf des Pakets</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Docks</name>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Problems (%1 so far)</source>
        <translation>Probleme (bisher %1)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::EditorWindow</name>
    <message>
        <source>Makes, proves and tests Chainfall levels.</source>
        <translation>Erstellt, beweist und testet Chainfall-Level.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>B&amp;rett</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Play this level in place. Esc comes back.</source>
        <translation>Dieses Level hier spielen. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Open in &amp;Game</source>
        <translation>&amp;Im Spiel öffnen</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>%1[*] – Chainfall Editor</source>
        <translation>%1[*] – Chainfall-Editor</translation>
    </message>
    <message>
        <source>The editor ran out of memory. Start it again to recover any unsaved work.</source>
        <translation>Dem Editor ist der Arbeitsspeicher ausgegangen. Starte ihn neu, um ungespeicherte Arbeit wiederherzustellen.</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>Ein Paket, eine Karte oder ein Code zum Öffnen.</translation>
    </message>
    <message>
        <source>There is no level to add.</source>
        <translation>Es gibt kein Level zum Hinzufügen.</translation>
    </message>
    <message>
        <source>Go to this level: its id, or its position from 1.</source>
        <translation>Zu diesem Level gehen: seine ID oder seine Position ab 1.</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>Es gibt kein Level „%1“.</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Vorschlagen</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>&amp;Paket</translation>
    </message>
    <message>
        <source>Large &amp;Text</source>
        <translation>&amp;Große Schrift</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Exporter</name>
    <message>
        <source>The pack was not exported.</source>
        <translation>Das Paket wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Every level has errors.</source>
        <translation>Jedes Level hat Fehler.</translation>
    </message>
    <message>
        <source>Export only %1 of the %2 levels?</source>
        <translation>Nur %1 der %2 Level exportieren?</translation>
    </message>
    <message>
        <source>Levels with errors are left out, and there is room for %1.</source>
        <translation>Level mit Fehlern werden ausgelassen, und es ist Platz für %1.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>This level cannot be shared.</source>
        <translation>Dieses Level kann nicht geteilt werden.</translation>
    </message>
    <message>
        <source>Mend its errors first.</source>
        <translation>Behebe zuerst seine Fehler.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Form</name>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>A text has at most %1 characters.</source>
        <translation>Ein Text hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” cannot be that. %2</source>
        <translation>„%1“ kann diesen Wert nicht haben. %2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Gallery</name>
    <message>
        <source>Prop It Up with Stones</source>
        <translation>Mit Steinen abstützen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>Abstützen</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>Der Löser konnte nicht laufen: %1.</translation>
    </message>
    <message>
        <source>Each is proved. Click one to take it.</source>
        <translation>Jeder ist bewiesen. Klicke einen an, um ihn zu übernehmen.</translation>
    </message>
    <message>
        <source>The level is that already.</source>
        <translation>Das ist das Level schon.</translation>
    </message>
    <message>
        <source>Boards with small changes tried: %L1.</source>
        <translation>Bretter mit kleinen Änderungen probiert: %L1.</translation>
    </message>
    <message>
        <source>New colourings tried: %L1.</source>
        <translation>Neue Färbungen probiert: %L1.</translation>
    </message>
    <message>
        <source>Try with fewer pins, or without keeping the solution.</source>
        <translation>Versuche es mit weniger fixierten Feldern oder ohne die Lösung zu behalten.</translation>
    </message>
    <message>
        <source>Try another move limit, or a block more or fewer.</source>
        <translation>Versuche ein anderes Zuglimit oder einen Block mehr oder weniger.</translation>
    </message>
    <message>
        <source>Take suggestion</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Paint a shape in one colour and press Colour, or ask for a change to this puzzle.</source>
        <translation>Male eine Form in einer Farbe und drücke „Färben“, oder lass dieses Rätsel abwandeln.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::GenerateDialog</name>
    <message>
        <source>That is too few blocks for those moves or that chain.</source>
        <translation>Das sind zu wenige Blöcke für diese Züge oder diese Kette.</translation>
    </message>
    <message>
        <source>So many blocks and stones do not fit on the board.</source>
        <translation>So viele Blöcke und Steine passen nicht auf das Brett.</translation>
    </message>
    <message>
        <source>Only the Stack rules have garbage.</source>
        <translation>Schutt gibt es nur in den Stapel-Regeln.</translation>
    </message>
    <message>
        <source>One of those numbers is out of range.</source>
        <translation>Eine dieser Zahlen liegt außerhalb des erlaubten Bereichs.</translation>
    </message>
    <message>
        <source>No more such puzzles were found. Try more blocks or colours, or fewer moves.</source>
        <translation>Es wurden keine weiteren solchen Rätsel gefunden. Versuch es mit mehr Blöcken oder Farben oder weniger Zügen.</translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>Rätsel erzeugen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Each puzzle needs exactly these moves, and has one shortest solution.</source>
        <translation>Jedes Rätsel braucht genau so viele Züge und hat eine einzige kürzeste Lösung.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>This level, replacing its board</source>
        <translation>Dieses Level (ersetzt sein Brett)</translation>
    </message>
    <message>
        <source>A new section</source>
        <translation>Ein neuer Abschnitt</translation>
    </message>
    <message>
        <source>Sectio&amp;n</source>
        <translation>&amp;Abschnitt</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>Zü&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blöcke</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>S&amp;tones</source>
        <translation>S&amp;teine</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>&amp;Kette</translation>
    </message>
    <message>
        <source>Not required</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>With &amp;garbage that matters</source>
        <translation>&amp;Mit Schutt, auf den es ankommt</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
    <message>
        <source>Generate section</source>
        <translation>Abschnitt erzeugen</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>Level erzeugen</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) added.</source>
        <translation>
            <numerusform>%n Level hinzugefügt.</numerusform>
            <numerusform>%n Level hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The generator could not run: %1. Nothing was changed.</source>
        <translation>Der Generator konnte nicht laufen: %1. Nichts wurde geändert.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LensBox</name>
    <message>
        <source>What the board shows</source>
        <translation>Was das Brett zeigt</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <translation>Züge zeigen</translation>
    </message>
    <message>
        <source>Show chain links</source>
        <translation>Kettenglieder</translation>
    </message>
    <message>
        <source>Show first moves</source>
        <translation>Erste Züge</translation>
    </message>
    <message>
        <source>Show idle blocks</source>
        <translation>Untätige Blöcke</translation>
    </message>
    <message>
        <source>Show nothing</source>
        <translation>Nichts zeigen</translation>
    </message>
    <message>
        <source>Each block has the link of the chain that clears it.</source>
        <translation>Jeder Block trägt das Glied der Kette, das ihn auflöst.</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) that these moves neither swap nor clear.</source>
        <translation>
            <numerusform>%n Block, den diese Züge weder tauschen noch auflösen.</numerusform>
            <numerusform>%n Blöcke, die diese Züge weder tauschen noch auflösen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying each first move…</source>
        <translation>Jeder erste Zug wird probiert…</translation>
    </message>
    <message>
        <source>Some could not be judged.</source>
        <translation>Einige ließen sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>Der Löser konnte nicht laufen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>✓ wins in %n move(s): %1. × clears something, but cannot: %2.</source>
        <translation>
            <numerusform>✓ gewinnt in %n Zug: %1. × löst etwas auf, schafft das aber nicht: %2.</numerusform>
            <numerusform>✓ gewinnt in %n Zügen: %1. × löst etwas auf, schafft das aber nicht: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelDelegate</name>
    <message>
        <source>No section</source>
        <translation>Kein Abschnitt</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Titelbild</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelForm</name>
    <message>
        <source>What these rules cannot hold was left out. Undo brings it back.</source>
        <translation>Was diese Regeln nicht kennen, wurde weggelassen. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Neighbouring levels with the same section are grouped.</source>
        <translation>Benachbarte Level mit demselben Abschnitt werden gruppiert.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>On a settled board</source>
        <translation>Nur in Ruhe</translation>
    </message>
    <message>
        <source>While things move</source>
        <translation>Auch in Bewegung</translation>
    </message>
    <message>
        <source>Must line up three</source>
        <translation>Nur mit Treffer</translation>
    </message>
    <message>
        <source>Always stand</source>
        <translation>Gilt immer</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>May remain</source>
        <translation>Darf bleiben</translation>
    </message>
    <message>
        <source>Clear it all</source>
        <translation>Ganz auflösen</translation>
    </message>
    <message>
        <source>Hit it all</source>
        <translation>Allen treffen</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>Farben sammeln</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 auflösen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>After a countdown</source>
        <translation>Nach Countdown</translation>
    </message>
    <message>
        <source>On the first input</source>
        <translation>Bei erster Eingabe</translation>
    </message>
    <message>
        <source>On the first swap</source>
        <translation>Beim ersten Tausch</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>A slab breaks</source>
        <translation>Platte bricht</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ganz</translation>
    </message>
    <message>
        <source>A row at a time</source>
        <translation>Reihe für Reihe</translation>
    </message>
    <message>
        <source>The stack rises</source>
        <translation>Der Stapel steigt</translation>
    </message>
    <message>
        <source>Paint the rows that wait under the floor.</source>
        <translation>Male die Reihen, die unter dem Boden warten.</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>Ohne Zug</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlieren</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Start from a random board</source>
        <translation>Mit zufälligem Brett starten</translation>
    </message>
    <message>
        <source>New blocks</source>
        <translation>Neue Blöcke</translation>
    </message>
    <message>
        <source>What appears when the painted rows run out.</source>
        <translation>Was erscheint, wenn die gemalten Reihen aufgebraucht sind.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A whole number. Without one, each play is different.</source>
        <translation>Eine ganze Zahl. Ohne sie ist jede Partie anders.</translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>Für Spieler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shown beside the board.</source>
        <translation>Wird neben dem Brett gezeigt.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between.</source>
        <translation>Züge wie c1-d1, c1-d1@120 oder raise@120, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. No two levels may share one.</source>
        <translation>Unter diesem Namen wird der Fortschritt gespeichert. Kein zweites Level darf ihn haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) could not take that.</source>
        <translation>
            <numerusform>%n Level konnte das nicht annehmen.</numerusform>
            <numerusform>%n Level konnten das nicht annehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here goes to all %1 selected levels.</source>
        <translation>Eine Änderung hier gilt für alle %1 ausgewählten Level.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Wink</translation>
    </message>
    <message>
        <source>Shown only when the player asks. It does not cost the star.</source>
        <translation>Erscheint nur auf Wunsch des Spielers. Er kostet nicht den Stern.</translation>
    </message>
    <message>
        <source>The pack&apos;s cover</source>
        <translation>Titelbild des Pakets</translation>
    </message>
    <message>
        <source>This level stands for the pack in the game&apos;s list.</source>
        <translation>Dieses Level steht in der Liste des Spiels für das Paket.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelList</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Level suchen</translation>
    </message>
    <message>
        <source>Finds titles, sections, verdicts and tags. Enter goes to the next hit.</source>
        <translation>Findet Titel, Abschnitte, Urteile und Merkmale. Die Eingabetaste geht zum nächsten Treffer.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelModel</name>
    <message>
        <source>Drop levels</source>
        <translation>Level ablegen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelTable</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>with problems: %L1</source>
        <translation>mit Problemen: %L1</translation>
    </message>
    <message>
        <source>near-duplicates: %L1</source>
        <translation>Beinahe-Doppel: %L1</translation>
    </message>
    <message>
        <source>still checking…</source>
        <translation>wird noch geprüft…</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>gleich wie %1</translation>
    </message>
    <message>
        <source>close to %1</source>
        <translation>ähnlich wie %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doppel</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelView</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::MendDialog</name>
    <message>
        <source>Mend Level</source>
        <translation>Level reparieren</translation>
    </message>
    <message>
        <source>The level&apos;s text</source>
        <translation>Der Text des Levels</translation>
    </message>
    <message>
        <source>The text has no errors.</source>
        <translation>Der Text hat keine Fehler.</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>Level reparieren</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Overview</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Pack Overview</source>
        <translation>Paketübersicht</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Level suchen</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Bilder</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Go to Level</source>
        <translation>Zum &amp;Level</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackFile</name>
    <message>
        <source>The pack was not installed.</source>
        <translation>Das Paket wurde nicht installiert.</translation>
    </message>
    <message>
        <source>Installed. The game now lists this pack under Puzzles.</source>
        <translation>Installiert. Das Spiel zeigt dieses Paket jetzt unter „Rätsel“.</translation>
    </message>
    <message>
        <source>The game was not started.</source>
        <translation>Das Spiel wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>chainfall is neither beside the editor nor on the search path.</source>
        <translation>chainfall liegt weder neben dem Editor noch im Suchpfad.</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>Diese Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The pack was opened, with warnings.</source>
        <translation>Das Paket wurde mit Warnungen geöffnet.</translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation>Das Paket wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1: %2

Your work is still here. Try Save As, to another place.</source>
        <translation>%1: %2

Deine Arbeit ist noch da. Versuch „Speichern unter“ an einem anderen Ort.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackForm</name>
    <message>
        <source>Pack title</source>
        <translation>Pakettitel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Pack id</source>
        <translation>Paket-ID</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. Change it only for a new pack.</source>
        <translation>Unter diesem Namen wird der Fortschritt gespeichert. Ändere ihn nur für ein neues Paket.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackStore</name>
    <message>
        <source>this is not a plain file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>The recovery copy could not be written: %1</source>
        <translation>Die Wiederherstellungskopie konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Imported from %1. This is a copy: the original stays as it is.</source>
        <translation>Aus %1 importiert. Dies ist eine Kopie: Das Original bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>%1 wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>%1 may be newer than the work that was recovered.</source>
        <translation>%1 ist vielleicht neuer als die wiederhergestellte Arbeit.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>this is the pack itself, which an export never replaces</source>
        <translation>das ist das Paket selbst, das ein Export nie ersetzt</translation>
    </message>
    <message>
        <source>this is the file that was imported, which is never written to</source>
        <translation>das ist die importierte Datei, in die nie geschrieben wird</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 was changed outside, and has been reloaded. Undo brings back your version.</source>
        <translation>%1 wurde von außen geändert und neu geladen. „Rückgängig“ holt deine Version zurück.</translation>
    </message>
    <message>
        <source>The file was changed outside, and is now in the format of %1.</source>
        <translation>Die Datei wurde von außen geändert und hat jetzt das Format von %1.</translation>
    </message>
    <message>
        <source>The file was changed outside, and cannot be read now. %1</source>
        <translation>Die Datei wurde von außen geändert und ist jetzt nicht lesbar. %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PaletteBar</name>
    <message>
        <source>Paint %1</source>
        <translation>%1 malen</translation>
    </message>
    <message>
        <source>Give a tile pattern %1</source>
        <translation>Einer Kachel Muster %1 geben</translation>
    </message>
    <message>
        <source>Make a tile shiny</source>
        <translation>Eine Kachel glänzen lassen</translation>
    </message>
    <message numerus="yes">
        <source>Spread %n layer(s) of jelly</source>
        <translation>
            <numerusform>%n Schicht Gelee auftragen</numerusform>
            <numerusform>%n Schichten Gelee auftragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock a tile</source>
        <translation>Eine Kachel verschließen</translation>
    </message>
    <message>
        <source>Make a tile clear its row</source>
        <translation>Eine Kachel ihre Reihe räumen lassen</translation>
    </message>
    <message>
        <source>Make a tile clear its column</source>
        <translation>Eine Kachel ihre Spalte räumen lassen</translation>
    </message>
    <message>
        <source>Make a tile a bomb</source>
        <translation>Eine Kachel zur Bombe machen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems in this pack</source>
        <translation>Keine Probleme in diesem Paket</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n level(s)…</source>
        <translation>
            <numerusform>%n Level wird geprüft…</numerusform>
            <numerusform>%n Level werden geprüft…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Prover</name>
    <message>
        <source>the solver could not run: %1</source>
        <translation>der Löser konnte nicht laufen: %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::RevealStrip</name>
    <message>
        <source>Rows that slabs reveal</source>
        <translation>Reihen, die Platten freigeben</translation>
    </message>
    <message>
        <source>A slab that hides nothing of its own releases these rows, the lowest first.</source>
        <translation>Eine Platte, die keine eigenen Blöcke verbirgt, gibt diese Reihen frei, die unterste zuerst.</translation>
    </message>
    <message>
        <source>Slabs reveal</source>
        <translation>Aus Platten</translation>
    </message>
    <message>
        <source>Erase revealed rows</source>
        <translation>Freigegebene Reihen radieren</translation>
    </message>
    <message>
        <source>Paint revealed rows</source>
        <translation>Freigegebene Reihen malen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ShareDialog</name>
    <message>
        <source>With &amp;title, author and hint</source>
        <translation>Mit &amp;Titel, Autor und Tipp</translation>
    </message>
    <message>
        <source>With the s&amp;olution</source>
        <translation>Mit der &amp;Lösung</translation>
    </message>
    <message>
        <source>Share Level</source>
        <translation>Level teilen</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Code zum Teilen</translation>
    </message>
    <message>
        <source>Copy Co&amp;de</source>
        <translation>Co&amp;de kopieren</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>Der Code ist kopiert. Wer ihn bekommt, fügt ihn in Chainfall ein.</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>Das Bild ist kopiert, mit dem Rätsel darin.</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>Bild &amp;speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s), with the whole level in them.</source>
        <translation>
            <numerusform>%n Zeichen, mit dem ganzen Level darin.</numerusform>
            <numerusform>%n Zeichen, mit dem ganzen Level darin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>Das Bild wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolutionList</name>
    <message>
        <source>slack %1, too quick</source>
        <translation>Spiel %1, zu schnell</translation>
    </message>
    <message numerus="yes">
        <source>slack %n tick(s)</source>
        <translation>
            <numerusform>%n Tick Spiel</numerusform>
            <numerusform>%n Ticks Spiel</numerusform>
        </translation>
    </message>
    <message>
        <source>Step back through the solution ([)</source>
        <translation>In der Lösung einen Schritt zurück ([)</translation>
    </message>
    <message>
        <source>Step forward through the solution (])</source>
        <translation>In der Lösung einen Schritt vor (])</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>slack %1+ ticks</source>
        <translation>Spiel %1+ Ticks</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolverPanel</name>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play this solution in place</source>
        <translation>Diese Lösung hier abspielen</translation>
    </message>
    <message>
        <source>Keep as Solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Store this solution with the level</source>
        <translation>Diese Lösung mit dem Level speichern</translation>
    </message>
    <message>
        <source>Set the move limit to the fewest moves that win</source>
        <translation>Das Zuglimit auf die wenigsten Züge setzen, die gewinnen</translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>Zuglimit setzen</translation>
    </message>
    <message>
        <source>The stored solution no longer wins.</source>
        <translation>Die gespeicherte Lösung gewinnt nicht mehr.</translation>
    </message>
    <message>
        <source>Set Limit to %1</source>
        <translation>Limit auf %1</translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation>Limit setzen</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Way %1 (stored)</source>
        <translation>Weg %1 (gespeichert)</translation>
    </message>
    <message>
        <source>Way %1</source>
        <translation>Weg %1</translation>
    </message>
    <message>
        <source>Stored solution</source>
        <translation>Gespeicherte Lösung</translation>
    </message>
    <message>
        <source>Closest attempt</source>
        <translation>Bester Versuch</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::StatusLine</name>
    <message>
        <source>After move %1 of the solution. [ and ] step through it; Esc or a click goes back to the level.</source>
        <translation>Nach Zug %1 der Lösung. [ und ] gehen sie durch; Esc oder ein Klick führt zum Level zurück.</translation>
    </message>
    <message>
        <source>Playing in place. The level is not changed; Esc goes back to it.</source>
        <translation>Testspiel. Das Level bleibt unverändert; Esc führt zu ihm zurück.</translation>
    </message>
    <message>
        <source>Move %1, link %2. [ and ] step on; Esc or a click goes back to the level.</source>
        <translation>Zug %1, Glied %2. [ und ] gehen weiter; Esc oder ein Klick führt zurück zum Level.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SuggestionPanel</name>
    <message>
        <source>Keep my solution</source>
        <translation>Meine Lösung behalten</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Färben</translation>
    </message>
    <message>
        <source>Colour this shape, so that it has one solution of as many moves as the limit</source>
        <translation>Diese Form so färben, dass sie eine Lösung mit so vielen Zügen wie das Limit hat</translation>
    </message>
    <message>
        <source>&amp;Solvable</source>
        <translation>&amp;Lösbar</translation>
    </message>
    <message>
        <source>Change few cells, so that it can be won</source>
        <translation>Wenige Felder ändern, sodass es zu gewinnen ist</translation>
    </message>
    <message>
        <source>&amp;Unique</source>
        <translation>&amp;Eindeutig</translation>
    </message>
    <message>
        <source>Leave one shortest solution</source>
        <translation>Nur eine kürzeste Lösung lassen</translation>
    </message>
    <message>
        <source>&amp;Harder</source>
        <translation>&amp;Schwerer</translation>
    </message>
    <message>
        <source>Make it take one move more</source>
        <translation>Einen Zug mehr verlangen</translation>
    </message>
    <message>
        <source>&amp;Easier</source>
        <translation>Le&amp;ichter</translation>
    </message>
    <message>
        <source>Make it take one move fewer</source>
        <translation>Einen Zug weniger verlangen</translation>
    </message>
    <message>
        <source>Sim&amp;pler</source>
        <translation>S&amp;chlichter</translation>
    </message>
    <message>
        <source>Fewer blocks, with the same solution</source>
        <translation>Weniger Blöcke, mit derselben Lösung</translation>
    </message>
    <message>
        <source>&amp;Longer Chain</source>
        <translation>Längere &amp;Kette</translation>
    </message>
    <message>
        <source>Make every solution set off a longer chain</source>
        <translation>Jede Lösung soll eine längere Kette auslösen</translation>
    </message>
    <message>
        <source>Offer only variants that the stored solution wins, with no move to spare</source>
        <translation>Nur Varianten anbieten, die die gespeicherte Lösung ohne überzähligen Zug gewinnt</translation>
    </message>
    <message>
        <source>&amp;Technique</source>
        <translation>&amp;Technik</translation>
    </message>
    <message>
        <source>Make every solution need a technique</source>
        <translation>Jede Lösung soll eine Technik brauchen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SwapColorsDialog</name>
    <message>
        <source>Swap Two Colours</source>
        <translation>Zwei Farben tauschen</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>&amp;Tausche</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Mit</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Farben tauschen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TestView</name>
    <message>
        <source>Keep as solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>Ein Tick vor</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>New level from here</source>
        <translation>Neues Level ab hier</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Your win is now the level&apos;s solution.</source>
        <translation>Dein Sieg ist jetzt die Lösung des Levels.</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, später</translation>
    </message>
    <message>
        <source>New level from play</source>
        <translation>Neues Level aus Testspiel</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Timeline</name>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Angriff hinzufügen</translation>
    </message>
    <message>
        <source>Remove attack</source>
        <translation>Angriff entfernen</translation>
    </message>
    <message>
        <source>Double-click to add a garbage attack</source>
        <translation>Doppelklick fügt einen Schuttangriff hinzu</translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation>Angriff verschieben</translation>
    </message>
    <message>
        <source>Drag an attack to its time. Double-click to add one; right-click to remove one.
Drag across several, or Ctrl-click, to move, copy or repeat them together.</source>
        <translation>Ziehe einen Angriff auf seine Zeit. Ein Doppelklick fügt einen hinzu, ein Rechtsklick entfernt ihn.
Ziehe über mehrere oder klicke mit Strg, um sie zusammen zu verschieben, zu kopieren oder zu wiederholen.</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>Angriffe wiederholen</translation>
    </message>
    <message>
        <source>Paste attacks</source>
        <translation>Angriffe einfügen</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Kein Angriff</translation>
    </message>
    <message>
        <source>Attack %1 of %2: %3 wide, %4 high, at %5 s</source>
        <translation>Angriff %1 von %2: %3 breit, %4 hoch, bei %5 s</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TimelineBar</name>
    <message>
        <source>Attack at tick</source>
        <translation>Angriff bei Tick</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>Angriff ändern</translation>
    </message>
    <message>
        <source> (%1 s)</source>
        <translation> (%1 s)</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>Angriffe wiederholen</translation>
    </message>
    <message>
        <source>Repeat the selected attacks in the same rhythm (Ctrl+D)</source>
        <translation>Die ausgewählten Angriffe im selben Takt wiederholen (Strg+D)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TranslateDialog</name>
    <message>
        <source>Translated: %1 of %2. Players see the others as you wrote them.</source>
        <translation>Übersetzt: %1 von %2. Die übrigen sehen Spieler so, wie du sie geschrieben hast.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Dein Text</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Übersetzen</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Translate Pack</source>
        <translation>Paket übersetzen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::UniqueDialog</name>
    <message>
        <source>Make Unique</source>
        <translation>Eindeutig machen</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::VariantCard</name>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed</source>
        <translation>
            <numerusform>%n Feld geändert</numerusform>
            <numerusform>%n Felder geändert</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeScreen</name>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>The stack rises ever faster. Combos and chains stop it a while.</source>
        <translation>Der Stapel steigt immer schneller. Combos und Ketten halten ihn eine Weile an.</translation>
    </message>
    <message>
        <source>Play Endless</source>
        <translation>Endlos spielen</translation>
    </message>
    <message>
        <source>Play Time Attack</source>
        <translation>Zeitjagd spielen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Each tempo has high scores of its own.</source>
        <translation>Jedes Tempo hat seine eigene Bestenliste.</translation>
    </message>
    <message>
        <source>%1 · chain %2</source>
        <translation>%1 · Kette %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Keep the stack from the top for as long as you can, and score as you go.</source>
        <translation>Halte den Stapel so lange wie möglich von der Decke fern und sammle dabei Punkte.</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Zeitjagd</translation>
    </message>
    <message>
        <source>Two minutes to score all that you can. Raise the stack for more to work with.</source>
        <translation>Zwei Minuten für so viele Punkte wie möglich. Heb den Stapel an, um mehr Blöcke zu haben.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeView</name>
    <message>
        <source>Arcade · tempo %1</source>
        <translation>Arcade · Tempo %1</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>So viele Punkte wie möglich holen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschw.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingButton</name>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1 (Spieler %2)</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>Taste für „%1“</translation>
    </message>
    <message>
        <source>Button for %1</source>
        <translation>Knopf für „%1“</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Knopf drücken</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingsScreen</name>
    <message>
        <source>Keys and buttons</source>
        <translation>Tastenbelegung</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 is used for both %2 and %3.</source>
        <translation>%1 ist doppelt belegt: „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>That key cannot be used for %1.</source>
        <translation>Diese Taste geht nicht für „%1“.</translation>
    </message>
    <message>
        <source>Player %1 keys</source>
        <translation>Tasten Spieler %1</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>Gamepad %1</translation>
    </message>
    <message>
        <source>Esc, or a gamepad&apos;s Back, keeps it as it is.</source>
        <translation>Esc oder „Back“ am Gamepad lässt alles, wie es ist.</translation>
    </message>
    <message>
        <source>Playing alone, you can use both players&apos; keys. Delete empties a place.</source>
        <translation>Wenn du allein spielst, gelten die Tasten beider Spieler. Entf leert ein Feld.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CalendarScreen</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>A new one every day, and every past day is still open.</source>
        <translation>Jeden Tag ein neues, und alle früheren bleiben spielbar.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and a year.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeScreen</name>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>A full board that refills from the top. Swap any two neighbours to line up three.</source>
        <translation>Ein volles Brett, das sich von oben auffüllt. Tausche zwei Nachbarn, um drei aufzureihen.</translation>
    </message>
    <message>
        <source>Play Rush</source>
        <translation>Sprint spielen</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Klassisch spielen</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>No clock. Chains multiply your score, and the game ends when no move is left.</source>
        <translation>Keine Uhr. Ketten vervielfachen deine Punkte, und das Spiel endet, wenn kein Zug mehr geht.</translation>
    </message>
    <message>
        <source>Nudge: on</source>
        <translation>Hilfe: an</translation>
    </message>
    <message>
        <source>Nudge: off</source>
        <translation>Hilfe: aus</translation>
    </message>
    <message>
        <source>Play Powers</source>
        <translation>Kräfte spielen</translation>
    </message>
    <message>
        <source>Reach each level&apos;s score before the clock runs out. Every tile wins time.</source>
        <translation>Erreiche die Punkte jedes Levels, bevor die Zeit abläuft. Jede Kachel bringt Zeit.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Thirty moves. Long and crossing runs leave powers; swap two for the most.</source>
        <translation>Dreißig Züge. Lange und gekreuzte Treffer geben Kräfte; zwei getauscht bringen am meisten.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeView</name>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Cascade · Rush</source>
        <translation>Kaskade · Sprint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>Score until no move is left</source>
        <translation>Punkten, bis kein Zug mehr geht</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Rush · level %1</source>
        <translation>Sprint · Level %1</translation>
    </message>
    <message>
        <source>Now score %1.</source>
        <translation>Hol jetzt %1 Punkte.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Du hast %1 Punkte.</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>So viele Punkte wie möglich holen</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChanceView</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChancesScreen</name>
    <message>
        <source>You left it lying.</source>
        <translation>Du hast ihn liegen lassen.</translation>
    </message>
    <message>
        <source>You cleared nothing.</source>
        <translation>Du hast nichts aufgelöst.</translation>
    </message>
    <message>
        <source>You made no chain.</source>
        <translation>Du hast keine Kette gebildet.</translation>
    </message>
    <message>
        <source>Your best was %1.</source>
        <translation>Dein Bestes war %1.</translation>
    </message>
    <message>
        <source>Missed chances</source>
        <translation>Verpasste Chancen</translation>
    </message>
    <message>
        <source>Where a few swaps would have done much more. Choose one, and find them.</source>
        <translation>Hier hätten wenige Züge viel mehr gebracht. Wähle eine aus und finde sie.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Add to Review</source>
        <translation>Vormerken</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Break the garbage</source>
        <translation>Brich den Schutt</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>%1er-Kette</translation>
    </message>
    <message>
        <source>Combo of %1</source>
        <translation>%1er-Combo</translation>
    </message>
    <message>
        <source>The game could not be reviewed: %1.</source>
        <translation>Das Spiel konnte nicht ausgewertet werden: %1.</translation>
    </message>
    <message>
        <source>In Review</source>
        <translation>Vorgemerkt</translation>
    </message>
    <message>
        <source>No missed chance was found. Only moments at which the board stood still are looked at.</source>
        <translation>Es wurde keine verpasste Chance gefunden. Geprüft werden nur Momente, in denen das Brett stillstand.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Das Spiel wird durchgesehen…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Chooser</name>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>Rasend</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CoachedView</name>
    <message>
        <source>Show my mistake</source>
        <translation>Meinen Fehler zeigen</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Your first try has missed. You can still finish the puzzle.</source>
        <translation>Dein erster Versuch ging daneben. Du kannst das Rätsel trotzdem beenden.</translation>
    </message>
    <message>
        <source>Move %1 lost your first try.</source>
        <translation>Zug %1 hat den ersten Versuch gekostet.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You can still finish it, and then see what went wrong.</source>
        <translation>Du kannst es noch beenden und dann sehen, was schiefging.</translation>
    </message>
    <message>
        <source>At the first try.</source>
        <translation>Im ersten Versuch.</translation>
    </message>
    <message>
        <source>Your first try does not count as solved.</source>
        <translation>Dein erster Versuch zählt nicht als gelöst.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DailyView</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Another day</source>
        <translation>Anderer Tag</translation>
    </message>
    <message>
        <source>You have solved this one. Your first result stands.</source>
        <translation>Das hast du schon gelöst. Dein erstes Ergebnis bleibt.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Your time is stopped.</source>
        <translation>Deine Zeit steht still.</translation>
    </message>
    <message>
        <source>Your first result stands.</source>
        <translation>Dein erstes Ergebnis bleibt.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DayButton</name>
    <message>
        <source>%1, solved</source>
        <translation>%1, gelöst</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1, mit Stern</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DifficultyScreen</name>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Each is new, and has one shortest solution. How hard should they be?</source>
        <translation>Jedes ist neu und hat eine einzige kürzeste Lösung. Wie schwer sollen sie sein?</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ExerciseView</name>
    <message>
        <source>The swap with the cross lost it. The one with the arrows wins.</source>
        <translation>Der Tausch mit dem Kreuz hat verloren. Der mit den Pfeilen gewinnt.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FrameMeter</name>
    <message>
        <source>%1 fps · %2 ms · worst %3 ms</source>
        <translation>%1 fps · %2 ms · max. %3 ms</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FreshPuzzleView</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>Freies Spiel · Schwierigkeit %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::GameWindow</name>
    <message>
        <source>A match-3 game of chains, garbage and puzzles.</source>
        <translation>Ein Match-3-Spiel mit Ketten, Schutt und Rätseln.</translation>
    </message>
    <message>
        <source>Play this level of FILE: an id, or a position from 1.</source>
        <translation>Dieses Level aus FILE spielen: eine ID oder eine Position ab 1.</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Begin that level afresh, even if a game of it was saved.</source>
        <translation>Beginnt dieses Level von vorn, auch wenn ein Spielstand davon gespeichert ist.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>%1 konnte nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its buttons are not known. The manual&apos;s page on settings says how to give it a mapping.</source>
        <translation>%1 kann nicht benutzt werden, da seine Tasten unbekannt sind. Die Handbuchseite zu den Einstellungen erklärt, wie es eine Belegung bekommt.</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>Ein Paket, eine Karte oder ein Code zum Öffnen.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::HelpScreen</name>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Drag a block sideways with the mouse or a finger, or use the keys or a gamepad.</source>
        <translation>Zieh einen Block mit Maus oder Finger zur Seite, oder nimm Tastatur oder Gamepad.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Swap to line up three of a colour, across or down. They clear.</source>
        <translation>Reihe durch Tauschen drei einer Farbe auf, quer oder längs. Sie lösen sich auf.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear four or more at once. It scores more, and stops a rising stack.</source>
        <translation>Löse vier oder mehr auf einmal auf. Das bringt mehr Punkte und stoppt den Stapel.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Blocks that fall from one match make another. Each link is worth more.</source>
        <translation>Blöcke, die nach einem Treffer fallen, bilden den nächsten. Jedes Glied zählt mehr.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>A slab cannot be swapped. A match beside it turns it into blocks.</source>
        <translation>Eine Platte lässt sich nicht tauschen. Ein Treffer daneben macht Blöcke aus ihr.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>In Versus, combos, chains and matches of dark shock blocks drop garbage on your rival.</source>
        <translation>Im Duell werfen Combos, Ketten und Treffer aus dunklen Schockblöcken Schutt auf die Gegenseite.</translation>
    </message>
    <message>
        <source>In Cascade, any two neighbours swap if that makes a match, and the board refills.</source>
        <translation>In Kaskade tauschst du zwei beliebige Nachbarn, wenn das einen Treffer ergibt, und das Brett füllt sich wieder.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Hinter</name>
    <message>
        <source>Stay here</source>
        <translation>Hier bleiben</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Moment…</translation>
    </message>
    <message>
        <source>Watch the solution.</source>
        <translation>Sieh dir die Lösung an.</translation>
    </message>
    <message>
        <source>No swap is needed. Just wait.</source>
        <translation>Kein Tausch nötig. Warte einfach.</translation>
    </message>
    <message>
        <source>Raise the stack.</source>
        <translation>Heb den Stapel an.</translation>
    </message>
    <message numerus="yes">
        <source>Look at this row. You can win in %n move(s).</source>
        <translation>
            <numerusform>Schau auf diese Reihe. Du kannst in %n Zug gewinnen.</numerusform>
            <numerusform>Schau auf diese Reihe. Du kannst in %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap these two.</source>
        <translation>Tausche diese beiden.</translation>
    </message>
    <message>
        <source>Timing matters here.</source>
        <translation>Hier zählt das Timing.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Dieses Level lässt sich nicht gewinnen.</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>Für diese Stellung wurde kein Tipp gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>%n Zug zurück</numerusform>
            <numerusform>%n Züge zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>Kein Sieg mehr möglich</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Kein Sieg gefunden</translation>
    </message>
    <message>
        <source>This position is lost, but an earlier one can be won.</source>
        <translation>Diese Stellung ist verloren, aber eine frühere lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>But an earlier position can be won.</source>
        <translation>Aber eine frühere Stellung lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>From here it can be won.</source>
        <translation>Von hier aus kannst du gewinnen.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show the swap</source>
        <translation>Tausch zeigen</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>There is no hurry. Wait for more blocks.</source>
        <translation>Keine Eile. Warte auf mehr Blöcke.</translation>
    </message>
    <message>
        <source>Look at this row.</source>
        <translation>Schau auf diese Reihe.</translation>
    </message>
    <message>
        <source>No hint could be looked for: %1.</source>
        <translation>Es konnte kein Tipp gesucht werden: %1.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Wink</translation>
    </message>
    <message>
        <source>Chance has a say, so no win is certain. This swap looks best.</source>
        <translation>Der Zufall spielt mit, also ist kein Sieg sicher. Dieser Tausch sieht am besten aus.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::LevelScreen</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1, mit Stern</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1, gelöst</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Hat Fehler</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>No star</source>
        <translation>Ohne Stern</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 solved · %n star(s)</source>
        <translation>
            <numerusform>%1 von %2 gelöst · %n Stern</numerusform>
            <numerusform>%1 von %2 gelöst · %n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level here has its star.</source>
        <translation>Hier hat jedes Level seinen Stern.</translation>
    </message>
    <message>
        <source>Every level here is solved.</source>
        <translation>Hier ist jedes Level gelöst.</translation>
    </message>
    <message>
        <source>%1, in progress</source>
        <translation>%1, begonnen</translation>
    </message>
    <message>
        <source>Other levels</source>
        <translation>Weitere Level</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Begonnen</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Meeting</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>The connection is lost. Waiting for it: %1 s</source>
        <translation>Die Verbindung ist weg. Wartezeit: %1 s</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
</context>
<context>
    <name>chainfall::game::MeetingPrompts</name>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>The game is off</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Spiel verlassen?</translation>
    </message>
    <message>
        <source>It goes on meanwhile, since online play has no pause.</source>
        <translation>Es läuft inzwischen weiter, denn online gibt es keine Pause.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Warte auf %1.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::MenuScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>chainfall::game::NamePrompt</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name this replay</source>
        <translation>Gib dem Replay einen Namen</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Notice</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineDuelView</name>
    <message>
        <source>Tempo %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Mach dich bereit…</translation>
    </message>
    <message>
        <source>Waiting for %1, whose moves are late.</source>
        <translation>Warte auf %1. Die Züge kommen verspätet.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineFlow</name>
    <message>
        <source>This copy of the game was built without online play.</source>
        <translation>Diese Kopie des Spiels wurde ohne Onlinespiel gebaut.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>Online spielen</translation>
    </message>
    <message>
        <source>The network cannot be used: %1.</source>
        <translation>Das Netzwerk ist nicht nutzbar: %1.</translation>
    </message>
    <message>
        <source>Versus or a puzzle race, against a friend. No account is needed.</source>
        <translation>Duell oder Rätselrennen gegen einen Freund. Ganz ohne Konto.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Visible on this network</source>
        <translation>Im Netzwerk sichtbar</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Address of a relay</source>
        <translation>Adresse eines Relays</translation>
    </message>
    <message>
        <source>Open a room there</source>
        <translation>Dort einen Raum öffnen</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>Einfügen und beitreten</translation>
    </message>
    <message>
        <source>Look for games</source>
        <translation>Spiele suchen</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>In diesem Netzwerk</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Type the address of a relay, such as example.org:7420 or wss://example.org/chainfall. There is no public one: you or a friend run it, with chainfall-cli relay.</source>
        <translation>Gib die Adresse eines Relays ein, etwa example.org:7420 oder wss://example.org/chainfall. Ein öffentliches gibt es nicht: Du oder ein Freund betreibt es, mit chainfall-cli relay.</translation>
    </message>
    <message>
        <source>That is no invitation. Your friend gets one by hosting a game. Copy all of it, and try again.</source>
        <translation>Das ist keine Einladung. Dein Freund bekommt eine, wenn er ein Spiel eröffnet. Kopiere sie ganz und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Freund einladen</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Freund beitreten</translation>
    </message>
    <message>
        <source>Across the internet</source>
        <translation>Über das Internet</translation>
    </message>
    <message>
        <source>Listening. A game shows here when its host has made it visible.</source>
        <translation>Die Suche läuft. Ein Spiel erscheint hier, wenn es sichtbar gemacht wurde.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackScreen</name>
    <message>
        <source>Choose a pack, or drop a pack&apos;s file on this window.</source>
        <translation>Wähle ein Paket, oder zieh eine Paketdatei auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Von %1.</translation>
    </message>
    <message>
        <source>Each has the id of a listed pack, and shares its progress.</source>
        <translation>Jede hat die ID eines Pakets der Liste und teilt dessen Fortschritt.</translation>
    </message>
    <message>
        <source>Show copies</source>
        <translation>Kopien zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) with the id of a pack below</source>
        <translation>
            <numerusform>%n weitere Datei mit der ID eines dieser Pakete</numerusform>
            <numerusform>%n weitere Dateien mit der ID eines dieser Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackView</name>
    <message>
        <source>%1 · %2 / %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>Nächstes Paket</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Paket geschafft!</translation>
    </message>
    <message>
        <source>You have solved all of %1.</source>
        <translation>Du hast „%1“ komplett gelöst.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PracticeView</name>
    <message>
        <source>Back to the replay</source>
        <translation>Zum Replay</translation>
    </message>
    <message>
        <source>The game goes on at your first move. It earns no score or progress.</source>
        <translation>Mit deinem ersten Zug geht das Spiel weiter. Es zählt nicht für Punkte oder Fortschritt.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ProfileScreen</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Ratings are estimates. All of this stays on your computer.</source>
        <translation>Wertungen sind Schätzungen. All das bleibt auf deinem Computer.</translation>
    </message>
    <message>
        <source>Train the weakest</source>
        <translation>Die schwächste üben</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Gewertete Rätsel</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>You – computer</source>
        <translation>Du – Computer</translation>
    </message>
    <message>
        <source>Too little to tell yet</source>
        <translation>Noch zu wenig für eine Aussage</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleFlow</name>
    <message>
        <source>Cannot open this file</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>No such level</source>
        <translation>Dieses Level gibt es nicht</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;. It has %n level(s).</source>
        <translation>
            <numerusform>%1 hat kein Level „%2“. Es hat %n Level.</numerusform>
            <numerusform>%1 hat kein Level „%2“. Es hat %n Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems in this file</source>
        <translation>Probleme in dieser Datei</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>Dieses Level hat Fehler</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>Alle Dateien (*);;Pakete (*.json)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Every level is solved</source>
        <translation>Jedes Level ist gelöst</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>None of the puzzles that were sent is &quot;%1&quot;.</source>
        <translation>Keines der gesendeten Rätsel ist „%1“.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleView</name>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>You are back where you left off. Restart begins afresh.</source>
        <translation>Du bist wieder da, wo du aufgehört hast. Ein Neustart beginnt von vorn.</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Voriges Level</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>After a hint, try again in a day</source>
        <translation>Nach einem Tipp erst morgen wieder</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Restart to play for the star</source>
        <translation>Starte neu, um den Stern zu holen</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Ein Rätsel entsteht…</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Es konnte kein Rätsel erzeugt werden: %1.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>chainfall::game::QueueView</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>Wieder in</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RaceView</name>
    <message>
        <source>Leave for later</source>
        <translation>Für später</translation>
    </message>
    <message>
        <source>Puzzle race</source>
        <translation>Rätselrennen</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Rätsel %1 von %2</translation>
    </message>
    <message>
        <source>The first to solve five wins.</source>
        <translation>Wer zuerst fünf löst, gewinnt.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>Ziel!</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RatedView</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Dieses Rätsel</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayFlow</name>
    <message>
        <source>This replay needs a newer Chainfall</source>
        <translation>Dieses Replay braucht ein neueres Chainfall</translation>
    </message>
    <message>
        <source>This replay is damaged</source>
        <translation>Dieses Replay ist beschädigt</translation>
    </message>
    <message>
        <source>%1: its moves do not lead to its recorded result.</source>
        <translation>%1: Die Züge führen nicht zum aufgezeichneten Ergebnis.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Cannot open the editor</source>
        <translation>Der Editor lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>Nothing to practise against</source>
        <translation>Nichts zum Üben</translation>
    </message>
    <message>
        <source>That side sent no garbage.</source>
        <translation>Diese Seite hat keinen Schutt geschickt.</translation>
    </message>
    <message>
        <source>Against the left side</source>
        <translation>Gegen die linke Seite</translation>
    </message>
    <message>
        <source>Against the right side</source>
        <translation>Gegen die rechte Seite</translation>
    </message>
    <message>
        <source>The attacks of &quot;%1&quot;, round after round.</source>
        <translation>Die Angriffe aus „%1“, Runde um Runde.</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>Ein Match läuft</translation>
    </message>
    <message>
        <source>This round will be under Replays when it is over.</source>
        <translation>Diese Runde steht danach unter Replays.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayScreen</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Recent games and high scores. Save one to keep it for good.</source>
        <translation>Letzte Partien und Rekorde. Speichere eine, um sie für immer zu behalten.</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>Spiel eine Partie zu Ende, dann steht sie hier.</translation>
    </message>
    <message>
        <source>From a newer Chainfall</source>
        <translation>Aus einem neueren Chainfall</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The high score stays in its table.</source>
        <translation>Der Rekord bleibt in seiner Tabelle.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>Dieses Replay löschen?</translation>
    </message>
    <message>
        <source>Save a replay while you watch it, and it will be here.</source>
        <translation>Speichere ein Replay beim Ansehen, dann steht es hier.</translation>
    </message>
    <message>
        <source>There is no replay of this kind.</source>
        <translation>Von dieser Art gibt es kein Replay.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayStore</name>
    <message>
        <source>The replay could not be saved in %1: %2.</source>
        <translation>Das Replay konnte nicht in %1 gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation>%1 konnte nicht gelöscht werden: %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayView</name>
    <message>
        <source>Best chain %1</source>
        <translation>Beste Kette %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>−1 tick</source>
        <translation>−1 Tick</translation>
    </message>
    <message>
        <source>+1 tick</source>
        <translation>+1 Tick</translation>
    </message>
    <message>
        <source>−5 s</source>
        <translation>−5 s</translation>
    </message>
    <message>
        <source>+5 s</source>
        <translation>+5 s</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Edit as a puzzle</source>
        <translation>Als Rätsel öffnen</translation>
    </message>
    <message>
        <source>Edit left</source>
        <translation>Links bearb.</translation>
    </message>
    <message>
        <source>Edit right</source>
        <translation>Rechts bearb.</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Als „%1“ gespeichert</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Tempo ×%1</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Vs. left</source>
        <translation>Gegen links</translation>
    </message>
    <message>
        <source>Vs. right</source>
        <translation>Gegen rechts</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Spiel auswerten</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReviewFlow</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Your game at %1</source>
        <translation>Dein Spiel bei %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RoomScreen</name>
    <message>
        <source>Online game</source>
        <translation>Onlinespiel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Versus, best of three</source>
        <translation>Duell, zwei Gewinnrunden</translation>
    </message>
    <message>
        <source>Puzzle race, first to five</source>
        <translation>Rätselrennen bis fünf</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friend.</source>
        <translation>Die Einladung ist kopiert. Schick sie deinem Freund.</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Verbinde mit deinem Freund…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>%1 is here. The game starts when you are both ready.</source>
        <translation>%1 ist da. Es geht los, wenn ihr beide bereit seid.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Warte auf deinen Freund…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RunView</name>
    <message>
        <source>Show my mistake</source>
        <translation>Meinen Fehler zeigen</translation>
    </message>
    <message>
        <source>Skip, once</source>
        <translation>Einmal auslassen</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>The clock starts with your first swap. A wrong one costs ten seconds.</source>
        <translation>Die Uhr startet mit deinem ersten Tausch. Ein falscher kostet zehn Sekunden.</translation>
    </message>
    <message>
        <source>Take your time. One wrong swap ends the streak.</source>
        <translation>Lass dir Zeit. Ein falscher Tausch beendet die Serie.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Wrong swap</source>
        <translation>Falscher Tausch</translation>
    </message>
    <message>
        <source>That costs ten seconds.</source>
        <translation>Das kostet zehn Sekunden.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>The streak ends</source>
        <translation>Die Serie endet</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>Dein neuer Rekord!</translation>
    </message>
    <message>
        <source>Best today</source>
        <translation>Heute am besten</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SavedGames</name>
    <message>
        <source>the level has been changed since</source>
        <translation>das Level wurde seitdem geändert</translation>
    </message>
    <message>
        <source>its moves do not lead to the position that was saved</source>
        <translation>seine Züge führen nicht zur gespeicherten Stellung</translation>
    </message>
    <message>
        <source>Your saved game cannot be resumed: %1. This one begins afresh.</source>
        <translation>Dein Spielstand lässt sich nicht fortsetzen: %1. Dieses Spiel beginnt von vorn.</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Er wurde als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Your game could not be saved in %1: %2.</source>
        <translation>Dein Spiel konnte nicht in %1 gespeichert werden: %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ScoreView</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>Dein neuer Rekord!</translation>
    </message>
    <message>
        <source>That is number %1 of your high scores.</source>
        <translation>Das ist Platz %1 deiner Bestenliste.</translation>
    </message>
    <message>
        <source>If you leave, this game is kept. A new game ends it, and its score counts.</source>
        <translation>Wenn du gehst, bleibt dieses Spiel erhalten. Ein neues Spiel beendet es, und seine Punkte zählen.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SettingsScreen</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Changes apply at once, and are saved.</source>
        <translation>Änderungen gelten sofort und werden gespeichert.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Vollbild (F11)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Stumm (Strg+M)</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>Stick-Totzone</translation>
    </message>
    <message>
        <source>Keys and buttons…</source>
        <translation>Tastenbelegung…</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Keys and buttons: there is a conflict…</source>
        <translation>Tastenbelegung: Es gibt einen Konflikt…</translation>
    </message>
    <message>
        <source>Key repeat delay</source>
        <translation>Wiederholung nach</translation>
    </message>
    <message>
        <source>Key repeat interval</source>
        <translation>Wiederholung alle</translation>
    </message>
    <message>
        <source>Puzzle speed</source>
        <translation>Rätseltempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ShareScreen</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Include the solution</source>
        <translation>Mit Lösung</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>Der Code ist kopiert. Wer ihn bekommt, fügt ihn in Chainfall ein.</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>Das Bild ist kopiert, mit dem Rätsel darin.</translation>
    </message>
    <message>
        <source>The picture could not be saved: %1.</source>
        <translation>Das Bild konnte nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Some puzzles cannot be opened</source>
        <translation>Einige Rätsel lassen sich nicht öffnen</translation>
    </message>
    <message>
        <source>No puzzle to open</source>
        <translation>Kein Rätsel zum Öffnen</translation>
    </message>
    <message>
        <source>The puzzle could not be kept</source>
        <translation>Das Rätsel konnte nicht aufbewahrt werden</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TechniqueScreen</name>
    <message>
        <source>Techniques</source>
        <translation>Techniken</translation>
    </message>
    <message>
        <source>Since you know what to look for, these count half for your rating.</source>
        <translation>Da du weißt, wonach du suchst, zählen diese halb für deine Wertung.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleFlow</name>
    <message>
        <source>Cannot open the editor</source>
        <translation>Der Editor lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>chainfall-editor is neither beside the game nor on the search path.</source>
        <translation>chainfall-editor liegt weder neben dem Spiel noch im Suchpfad.</translation>
    </message>
    <message>
        <source>Daily puzzle · %1</source>
        <translation>Tagesrätsel · %1</translation>
    </message>
    <message>
        <source>Training · %1</source>
        <translation>Training · %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>Freies Spiel · Schwierigkeit %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>Level-Editor</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Swap, drop, and set off the chain</source>
        <translation>Tauschen, fallen lassen, Kette auslösen</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Lass dir Zeit</translation>
    </message>
    <message>
        <source>Play for the score</source>
        <translation>Jag die Punkte</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Losspielen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingFlow</name>
    <message>
        <source>Nothing to review today</source>
        <translation>Heute nichts zu wiederholen</translation>
    </message>
    <message>
        <source>Puzzles that you miss in training come here, and so do the chances that you add from your own games.</source>
        <translation>Hierher kommen Rätsel, die du im Training verfehlst, und Chancen aus deinen Spielen, die du hinzufügst.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingScreen</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>New puzzles without end, each proved to have one way to win.</source>
        <translation>Neue Rätsel ohne Ende, jedes mit nachweislich einem Lösungsweg.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Puzzles at your level. Only your first try counts.</source>
        <translation>Rätsel auf deinem Niveau. Nur der erste Versuch zählt.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Techniken</translation>
    </message>
    <message>
        <source>Rated puzzles about one idea, such as drops or chains.</source>
        <translation>Gewertete Rätsel zu einer Idee, etwa Stürze oder Ketten.</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Schwächste</translation>
    </message>
    <message>
        <source>To choose from</source>
        <translation>Zur Auswahl</translation>
    </message>
    <message>
        <source>No clock, and no second chance. How far can you get?</source>
        <translation>Keine Uhr, keine zweite Chance. Wie weit kommst du?</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Choose how hard they are. Nothing is rated.</source>
        <translation>Wähle selbst, wie schwer sie sind. Nichts wird gewertet.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>What you missed comes back in disguise, days apart.</source>
        <translation>Was du verfehlt hast, kommt nach Tagen verkleidet wieder.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>Nächste in</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Three minutes of puzzles that get ever harder.</source>
        <translation>Drei Minuten mit immer schwereren Rätseln.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusScreen</name>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Combos, chains and shock blocks drop garbage on the other well. Best of three.</source>
        <translation>Combos, Ketten und Schockblöcke werfen Schutt in den anderen Schacht. Zwei Siege entscheiden.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Duell starten</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Each player needs controls of their own.</source>
        <translation>Beide Seiten brauchen eine eigene Steuerung.</translation>
    </message>
    <message>
        <source>Plug in gamepad %1.</source>
        <translation>Schließ Gamepad %1 an.</translation>
    </message>
    <message>
        <source>This copy of the game cannot use gamepads.</source>
        <translation>Diese Version des Spiels unterstützt keine Gamepads.</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Online spielen</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusView</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 vs %2 · round %3</source>
        <translation>%1 gegen %2 · Runde %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Review the round</source>
        <translation>Runde auswerten</translation>
    </message>
</context>
<context>
    <name>chainfall::game::WellView</name>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>Platten im Anflug: %1</translation>
    </message>
</context>
</TS>
