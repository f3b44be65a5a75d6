<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.chainfall.editor</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Chainfall Editor</name>
  <name xml:lang="de">Chainfall-Editor</name>
  <name xml:lang="es">Editor de Chainfall</name>
  <name xml:lang="fr">Éditeur Chainfall</name>
  <name xml:lang="ja">Chainfall エディター</name>
  <summary>Make, prove and test Chainfall levels</summary>
  <summary xml:lang="de">Level für Chainfall erstellen, prüfen und testen</summary>
  <summary xml:lang="es">Crea, verifica y prueba niveles de Chainfall</summary>
  <summary xml:lang="fr">Créez, vérifiez et testez des niveaux de Chainfall</summary>
  <summary xml:lang="ja">Chainfall のレベルを作成、検証、テストします</summary>
  <description>
    <p>Draw levels for Chainfall and play them in place. After every stroke the editor says whether the level can be solved, in how many moves and in how many ways.</p>
    <p xml:lang="de">Zeichne Level für Chainfall und spiele sie sofort. Nach jedem Strich zeigt der Editor, ob das Level lösbar ist, in wie vielen Zügen und auf wie viele Arten.</p>
    <p xml:lang="es">Dibuja niveles para Chainfall y juégalos al instante. Tras cada trazo, el editor indica si el nivel tiene solución, en cuántos movimientos y de cuántas maneras.</p>
    <p xml:lang="fr">Dessinez des niveaux pour Chainfall et jouez-les aussitôt. Après chaque trait, l’éditeur indique si le niveau a une solution, en combien de coups et de combien de façons.</p>
    <p xml:lang="ja">Chainfall のレベルを描いて、その場で遊べます。編集するたびに、解けるかどうか、何手で解けるか、解き方が何通りあるかをエディターが示します。</p>
  </description>
  <developer_name>The Chainfall developers</developer_name>
  <launchable type="desktop-id">chainfall-editor.desktop</launchable>
  <provides>
    <binary>chainfall-editor</binary>
    <binary>chainfall-cli</binary>
    <mediatype>application/x-chainfall-pack+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
