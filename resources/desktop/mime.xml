<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chainfall-pack+json">
    <comment>Chainfall level pack</comment>
    <comment xml:lang="de">Chainfall-Levelpaket</comment>
    <comment xml:lang="es">Paquete de niveles de Chainfall</comment>
    <comment xml:lang="fr">Pack de niveaux Chainfall</comment>
    <comment xml:lang="ja">Chainfall レベルパック</comment>
    <sub-class-of type="application/json"/>
    <icon name="chainfall"/>
    <!-- Desktops look inside a file only when several types share its pattern. The low weight
         leaves every other .json file to plain JSON. -->
    <glob pattern="*.json" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:128" value='"format": "chainfall-pack"'/>
      <match type="string" offset="0:128" value='"format":"chainfall-pack"'/>
    </magic>
  </mime-type>
  <!-- Qt 6.4 stops at the first database that knows a pattern. Without this, an installation
       outside /usr would make every .json file a pack. -->
  <mime-type type="application/json">
    <glob pattern="*.json"/>
  </mime-type>
</mime-info>
