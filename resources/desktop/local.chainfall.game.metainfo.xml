<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is a reversed domain. The project has none, and nobody can own one under .local. -->
  <id>local.chainfall.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Chainfall</name>
  <summary>Swap blocks, build chains and solve puzzles</summary>
  <summary xml:lang="de">Blöcke tauschen, Ketten bilden und Rätsel lösen</summary>
  <summary xml:lang="es">Intercambia bloques, crea cadenas y resuelve puzles</summary>
  <summary xml:lang="fr">Échangez des blocs, créez des chaînes et résolvez des puzzles</summary>
  <summary xml:lang="ja">ブロックを入れ替え、連鎖を組んで、パズルを解こう</summary>
  <description>
    <p>Chainfall is a match-3 game with two rule sets: a rising well with garbage and chains, and a board that refills.</p>
    <p xml:lang="de">Chainfall ist ein Match-3-Spiel mit zwei Regelwerken: einem steigenden Stapel mit Schutt und Ketten und einem Spielfeld, das sich wieder auffüllt.</p>
    <p xml:lang="es">Chainfall es un juego de combinar tres con dos reglamentos: una pila que sube, con basura y cadenas, y un tablero que se rellena.</p>
    <p xml:lang="fr">Chainfall est un jeu de match-3 à deux ensembles de règles : une pile qui monte, avec gravats et chaînes, et un plateau qui se remplit.</p>
    <p xml:lang="ja">Chainfall は2種類のルールで遊べるマッチ3ゲームです。おじゃまブロックと連鎖のあるせり上がるフィールドと、消すたびに補充される盤面があります。</p>
    <p>Solve puzzles with unlimited undo and hints, chase high scores, or play against a friend or the computer.</p>
    <p xml:lang="de">Löse Rätsel mit Tipps und unbegrenztem Zurücknehmen, jage Rekorde oder spiele gegen Freunde oder den Computer.</p>
    <p xml:lang="es">Resuelve puzles con pistas y deshaciendo sin límite, bate récords o juega contra un amigo o el ordenador.</p>
    <p xml:lang="fr">Résolvez des puzzles avec indices et annulation illimitée, battez des records, ou affrontez un ami ou l’ordinateur.</p>
    <p xml:lang="ja">ヒントと無制限の「戻す」でパズルを解いたり、ハイスコアに挑んだり、友だちやコンピューターと対戦したりできます。</p>
  </description>
  <developer_name>The Chainfall developers</developer_name>
  <launchable type="desktop-id">chainfall.desktop</launchable>
  <provides>
    <binary>chainfall</binary>
    <mediatype>application/x-chainfall-pack+json</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
