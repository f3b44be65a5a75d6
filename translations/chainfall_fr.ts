<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Backups</name>
    <message>
        <source>its backup cannot be written (%1)</source>
        <translation>sa sauvegarde ne peut pas être écrite (%1)</translation>
    </message>
    <message>
        <source>this is not a plain file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>no backup can be made of the file that is there: %1</source>
        <translation>le fichier existant ne peut pas être sauvegardé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Left</source>
        <translation>Vers la &amp;gauche</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>Plus é&amp;troite</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Vers la &amp;droite</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>Plus &amp;large</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Vers le &amp;haut</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>Plus &amp;haute</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Vers le &amp;bas</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>Plus &amp;basse</translation>
    </message>
    <message>
        <source>There is no room for that there.</source>
        <translation>Il n’y a pas la place à cet endroit.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>Redimensionner la dalle</translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation>&amp;Métal</translation>
    </message>
    <message>
        <source>Change slab&apos;s kind</source>
        <translation>Changer le type de dalle</translation>
    </message>
    <message>
        <source>&amp;Hide Nothing of Its Own</source>
        <translation>Ne rien &amp;cacher en propre</translation>
    </message>
    <message>
        <source>Clear hidden blocks</source>
        <translation>Retirer les blocs cachés</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Retourner</translation>
    </message>
    <message>
        <source>Flip the board, or the selection, left for right</source>
        <translation>Retourner le plateau ou la sélection de gauche à droite</translation>
    </message>
    <message>
        <source>Let &amp;Fall</source>
        <translation>Faire &amp;tomber</translation>
    </message>
    <message>
        <source>Drop whatever floats</source>
        <translation>Faire tomber tout ce qui flotte</translation>
    </message>
    <message>
        <source>Let fall</source>
        <translation>Faire tomber</translation>
    </message>
    <message>
        <source>S&amp;hift</source>
        <translation>Dé&amp;caler</translation>
    </message>
    <message>
        <source>Swap Two &amp;Colours…</source>
        <translation>Éc&amp;hanger deux couleurs…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>Clear board</source>
        <translation>Vider le plateau</translation>
    </message>
    <message>
        <source>&amp;Slab</source>
        <translation>&amp;Dalle</translation>
    </message>
    <message>
        <source>Add &amp;Attack</source>
        <translation>Ajouter une &amp;attaque</translation>
    </message>
    <message>
        <source>A slab that drops in during play</source>
        <translation>Une dalle qui tombe en cours de partie</translation>
    </message>
    <message>
        <source>&amp;Prop Up with Stones</source>
        <translation>Éta&amp;yer avec des pierres</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>Étayer</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Can you solve it?</source>
        <translation>Sauras-tu le résoudre&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>Tenir le plus longtemps possible</translation>
    </message>
    <message>
        <source>One chain</source>
        <translation>Une seule chaîne</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>Aucune solution n’est enregistrée.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>What was copied is larger than this board.</source>
        <translation>Ce qui a été copié est plus grand que ce plateau.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>A slab is in the way. Click where the bottom left corner should go.</source>
        <translation>Une dalle gêne. Clique là où doit aller le coin inférieur gauche.</translation>
    </message>
    <message>
        <source>Paste board</source>
        <translation>Coller le plateau</translation>
    </message>
    <message>
        <source>Paste levels</source>
        <translation>Coller les niveaux</translation>
    </message>
    <message>
        <source>The clipboard does not hold a board: %1</source>
        <translation>Le presse-papiers ne contient pas de plateau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Those pieces are only for Cascade levels.</source>
        <translation>Ces pièces sont réservées aux niveaux Cascade.</translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Solve it to add to your streak.</source>
        <translation>Résous-le pour allonger ta série.</translation>
    </message>
    <message>
        <source>Too late for the streak, but yours to solve.</source>
        <translation>Trop tard pour la série, mais encore à résoudre.</translation>
    </message>
    <message>
        <source>Solved with a hint.</source>
        <translation>Résolu avec un indice.</translation>
    </message>
    <message>
        <source>Solved in time for the streak.</source>
        <translation>Résolu à temps pour la série.</translation>
    </message>
    <message>
        <source>Solved on a later day.</source>
        <translation>Résolu un autre jour.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Days solved</source>
        <translation>Jours résolus</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>Série de %n jour</numerusform>
            <numerusform>Série de %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>avec un indice</translation>
    </message>
    <message>
        <source>Chainfall daily puzzle %1</source>
        <translation>Puzzle du jour Chainfall %1</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>The selected levels, the selection, or else the whole board, as plain text</source>
        <translation>Les niveaux choisis, la sélection ou, à défaut, tout le plateau, en texte brut</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>&amp;Désélectionner</translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation>C&amp;hercher un niveau</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>To &amp;Panel Attack…</source>
        <translation>Vers &amp;Panel Attack…</translation>
    </message>
    <message>
        <source>To &amp;Block Attack…</source>
        <translation>Vers &amp;Block Attack…</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>&amp;Nouveau pack</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nouvelle &amp;fenêtre</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open a &amp;Copy of</source>
        <translation>Ouvrir une &amp;copie de</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Install in Game</source>
        <translation>&amp;Installer dans le jeu</translation>
    </message>
    <message>
        <source>Put this pack in the game&apos;s list of packs</source>
        <translation>Ajouter ce pack à la liste des packs du jeu</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>As a &amp;Contact Sheet…</source>
        <translation>En planche-&amp;contact…</translation>
    </message>
    <message>
        <source>As P&amp;rintable Pages…</source>
        <translation>En pages à &amp;imprimer…</translation>
    </message>
    <message>
        <source>Share &amp;Level…</source>
        <translation>Partager le ni&amp;veau…</translation>
    </message>
    <message>
        <source>A code or a picture that holds this level</source>
        <translation>Un code ou une image qui contient ce niveau</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open Pack</source>
        <translation>Ouvrir un pack</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>Tous les fichiers (*);;Packs (*.json)</translation>
    </message>
    <message>
        <source>Save Pack As</source>
        <translation>Enregistrer le pack sous</translation>
    </message>
    <message>
        <source>Packs (*.json);;All files (*)</source>
        <translation>Packs (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Exporter vers %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>%1 Save over it?</source>
        <translation>%1 L’écraser&#xa0;?</translation>
    </message>
    <message>
        <source>The other version is kept as a backup.</source>
        <translation>L’autre version est gardée comme sauvegarde.</translation>
    </message>
    <message>
        <source>%1 can hold none of these levels.</source>
        <translation>%1 ne peut contenir aucun de ces niveaux.</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this pack. Export it anyway?</source>
        <translation>%1 ne peut pas contenir tout ce pack. L’exporter quand même&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>The installed copy of this pack may have edits of its own. Replace it?</source>
        <translation>La copie installée de ce pack a peut-être ses propres modifications. La remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Elle est conservée sous %1.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Images (*.png)</translation>
    </message>
    <message>
        <source>Save Printable Pages</source>
        <translation>Enregistrer les pages à imprimer</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>there is no text</source>
        <translation>il n’y a pas de texte</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>more problems are not listed</source>
        <translation>d’autres problèmes ne sont pas listés</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>… et %1 de plus.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>doit être %1</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>dépasse la limite de %1 rangées</translation>
    </message>
    <message>
        <source>rows must have %1 cells</source>
        <translation>les rangées doivent avoir %1 cases</translation>
    </message>
    <message>
        <source>must have a block or a stone in every cell</source>
        <translation>doit avoir un bloc ou une pierre dans chaque case</translation>
    </message>
    <message>
        <source>a slab needs a &quot;board&quot; to lie on</source>
        <translation>une dalle a besoin d’un &quot;board&quot; où reposer</translation>
    </message>
    <message>
        <source>the slab at %1 does not fit in 6 columns and %2 rows</source>
        <translation>la dalle en %1 ne tient pas dans 6 colonnes et %2 rangées</translation>
    </message>
    <message>
        <source>two slabs overlap at %1</source>
        <translation>deux dalles se chevauchent en %1</translation>
    </message>
    <message>
        <source>the slab overlaps the block at %1</source>
        <translation>la dalle chevauche le bloc en %1</translation>
    </message>
    <message>
        <source>&quot;hides&quot; must have one block for each cell of the slab at %1</source>
        <translation>&quot;hides&quot; doit avoir un bloc par case de la dalle en %1</translation>
    </message>
    <message>
        <source>the cursor&apos;s left cell must be from a1 to e12, not %1</source>
        <translation>la case gauche du curseur doit être entre a1 et e12, pas en %1</translation>
    </message>
    <message>
        <source>this board has no such swap</source>
        <translation>cet échange n’existe pas sur ce plateau</translation>
    </message>
    <message>
        <source>this value belongs to the other rule set</source>
        <translation>cette valeur appartient aux autres règles</translation>
    </message>
    <message>
        <source>the board has no coloured tile at %1</source>
        <translation>le plateau n’a pas de tuile colorée en %1</translation>
    </message>
    <message>
        <source>names a column that the board does not have</source>
        <translation>désigne une colonne que le plateau n’a pas</translation>
    </message>
    <message>
        <source>%1 is not a move such as c1-d1, c1-d1@120 or raise@120</source>
        <translation>%1 n’est pas un coup tel que c1-d1, c1-d1@120 ou raise@120</translation>
    </message>
    <message>
        <source>the cells of %1 are not neighbours</source>
        <translation>les cases de %1 ne sont pas voisines</translation>
    </message>
    <message>
        <source>the tick of %1 must be %2</source>
        <translation>le tick de %1 doit être %2</translation>
    </message>
    <message>
        <source>%1 does not come later than the move before it</source>
        <translation>%1 ne vient pas après le coup précédent</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with at most two decimals</source>
        <translation>un nombre de %1 à %2 avec au plus deux décimales</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>un nombre entier de 0 à %1</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>du texte entre guillemets</translation>
    </message>
    <message>
        <source>a cell such as &quot;c4&quot;</source>
        <translation>une case telle que &quot;c4&quot;</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>une liste entre [ ]</translation>
    </message>
    <message>
        <source>has more than the limit of %1 items</source>
        <translation>dépasse la limite de %1 éléments</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>doit être %1, et non %2</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>doit être un objet entre { }</translation>
    </message>
    <message>
        <source>this key appears more than once</source>
        <translation>cette clé apparaît plusieurs fois</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>cette clé est manquante</translation>
    </message>
    <message>
        <source>the key %1 appears more than once</source>
        <translation>la clé %1 apparaît plusieurs fois</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ne fait pas partie de %2</translation>
    </message>
    <message>
        <source>unknown key %1; did you mean %2?</source>
        <translation>clé inconnue %1&#xa0;; voulais-tu dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>clé inconnue %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>lecture impossible (%1)</translation>
    </message>
    <message>
        <source>the file is marked as %1, but is damaged or in another encoding</source>
        <translation>le fichier est marqué %1, mais il est endommagé ou dans un autre encodage</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8</source>
        <translation>ce n’est pas un fichier texte, ou il est en UTF-16 sans indicateur d’ordre des octets&#xa0;; enregistre-le en UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as Windows-1252</source>
        <translation>le texte n’est pas en UTF-8 et a été lu en Windows-1252</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>ce commentaire n’est jamais fermé</translation>
    </message>
    <message>
        <source>this value is longer than the limit of %1 MiB</source>
        <translation>cette valeur dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation>le fichier dépasse la limite de %1 valeurs</translation>
    </message>
    <message>
        <source>this list has more than the limit of %1 items</source>
        <translation>cette liste dépasse la limite de %1 éléments</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>les crochets et accolades sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation>JSON non valide (%1)</translation>
    </message>
    <message>
        <source>this key is only for levels with &quot;rules&quot;: %1</source>
        <translation>cette clé est réservée aux niveaux avec &quot;rules&quot;: %1</translation>
    </message>
    <message>
        <source>a level must be an object in { }</source>
        <translation>un niveau doit être un objet entre { }</translation>
    </message>
    <message>
        <source>this puzzle of another game had errors; put the level right, and remove this key</source>
        <translation>ce puzzle d’un autre jeu avait des erreurs&#xa0;; corrige le niveau et retire cette clé</translation>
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
        <translation>il y a %1 niveaux, et la limite est de %2</translation>
    </message>
    <message>
        <source>level %1 %2</source>
        <translation>niveau %1 %2</translation>
    </message>
    <message>
        <source>%1 is already the id of level %2</source>
        <translation>%1 est déjà l’identifiant du niveau %2</translation>
    </message>
    <message>
        <source>this pack is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>ce pack est en version %1 et demande un Chainfall plus récent&#xa0;; celui-ci lit la version %2</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>doit être une liste entre [ ]</translation>
    </message>
    <message>
        <source>this is not a Chainfall pack or level: it has neither &quot;levels&quot; nor a &quot;board&quot;</source>
        <translation>ce n’est ni un pack ni un niveau Chainfall&#xa0;: il n’a ni &quot;levels&quot; ni &quot;board&quot;</translation>
    </message>
    <message>
        <source>the file there is a pack from a newer Chainfall, which is never overwritten</source>
        <translation>ce fichier est un pack d’un Chainfall plus récent, qui n’est jamais écrasé</translation>
    </message>
    <message>
        <source>a text of the pack is longer than the limit of %1 characters</source>
        <translation>un texte du pack dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>must be a whole number from -1 to 6, not %1</source>
        <translation>doit être un nombre entier de -1 à 6, et non %1</translation>
    </message>
    <message>
        <source>a Block Attack file has only numbers and spaces, not %1</source>
        <translation>un fichier Block Attack ne contient que des nombres et des espaces, pas %1</translation>
    </message>
    <message>
        <source>this Block Attack file gives its number of puzzles as %1, so %2 numbers must follow (%3 for each), not %4</source>
        <translation>ce fichier Block Attack annonce %1 comme nombre de puzzles&#xa0;; %2 nombres doivent donc suivre (%3 par puzzle), et non %4</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>des gravats</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>des pierres</translation>
    </message>
    <message>
        <source>shock blocks</source>
        <translation>des blocs choc</translation>
    </message>
    <message>
        <source>blocks above row %1</source>
        <translation>des blocs au-dessus de la rangée %1</translation>
    </message>
    <message>
        <source>levels %1</source>
        <translation>niveaux %1</translation>
    </message>
    <message>
        <source>a level with errors</source>
        <translation>un niveau avec des erreurs</translation>
    </message>
    <message>
        <source>Cascade rules</source>
        <translation>les règles Cascade</translation>
    </message>
    <message>
        <source>a random board</source>
        <translation>un plateau aléatoire</translation>
    </message>
    <message>
        <source>%1 cannot hold a narrow tall slab, which becomes a slab for each row</source>
        <translation>%1 ne peut pas contenir de dalle étroite et haute, qui devient une dalle par rangée</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 ne peut pas contenir %2</translation>
    </message>
    <message>
        <source>left out, since %1 cannot hold %2</source>
        <translation>omis, car %1 ne peut pas contenir %2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>%1 cannot hold the title, author and description of a pack</source>
        <translation>%1 ne peut pas contenir le titre, l’auteur et la description d’un pack</translation>
    </message>
    <message>
        <source>must be immediately, countdown, firstInput or firstSwap, not %1</source>
        <translation>doit être immediately, countdown, firstInput ou firstSwap, et non %1</translation>
    </message>
    <message>
        <source>only a &quot;clear&quot; puzzle rises, so these rows are left out</source>
        <translation>seul un puzzle &quot;clear&quot; monte&#xa0;; ces rangées sont donc omises</translation>
    </message>
    <message>
        <source>a puzzle of version 1 must be [stack, moves]</source>
        <translation>un puzzle de version 1 doit être [stack, moves]</translation>
    </message>
    <message>
        <source>this Panel Attack file is version %1; Chainfall reads 1 to %2</source>
        <translation>ce fichier Panel Attack est en version %1&#xa0;; Chainfall lit les versions 1 à %2</translation>
    </message>
    <message>
        <source>the pack&apos;s description has no room for this, so it is left out</source>
        <translation>la description du pack n’a plus de place pour ceci, qui est donc omis</translation>
    </message>
    <message>
        <source>a slab that is one cell wide</source>
        <translation>une dalle large d’une seule case</translation>
    </message>
    <message>
        <source>%1 at %2 is neither a digit nor the start of a slab</source>
        <translation>%1 en %2 n’est ni un chiffre ni le début d’une dalle</translation>
    </message>
    <message>
        <source>the slab that begins at %1 is not closed by %2</source>
        <translation>la dalle qui commence en %1 n’est pas fermée par %2</translation>
    </message>
    <message>
        <source>the slab from %1 to %2 must lie within one row, or fill whole rows</source>
        <translation>la dalle de %1 à %2 doit tenir dans une rangée ou remplir des rangées entières</translation>
    </message>
    <message>
        <source>%1 in row %2 is not a digit from 1 to 9</source>
        <translation>%1 dans la rangée %2 n’est pas un chiffre de 1 à 9</translation>
    </message>
    <message>
        <source>the recording cannot be read from %1 on, and is left out</source>
        <translation>l’enregistrement est illisible à partir de %1 et il est omis</translation>
    </message>
    <message>
        <source>the recording is too long to replay, and is left out</source>
        <translation>l’enregistrement est trop long à rejouer et il est omis</translation>
    </message>
    <message>
        <source>the recording does not win under Chainfall&apos;s rules, and is left out</source>
        <translation>l’enregistrement ne gagne pas avec les règles de Chainfall et il est omis</translation>
    </message>
    <message>
        <source>the board is %1 × %2, but each side must be from %3 to %4</source>
        <translation>le plateau fait %1 × %2, mais chaque côté doit aller de %3 à %4</translation>
    </message>
    <message>
        <source>a Cascade board has no slabs, and so no #</source>
        <translation>un plateau Cascade n’a pas de dalles, donc pas de #</translation>
    </message>
    <message>
        <source>must be up to %1 rows of %2 cells, like the board</source>
        <translation>doit avoir au plus %1 rangées de %2 cases, comme le plateau</translation>
    </message>
    <message>
        <source>the pattern at %1 must be a dot or a digit from 0 to %2</source>
        <translation>le motif en %1 doit être un point ou un chiffre de 0 à %2</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 est hors du plateau</translation>
    </message>
    <message>
        <source>there are more slabs than a board has cells</source>
        <translation>il y a plus de dalles que de cases sur un plateau</translation>
    </message>
    <message>
        <source>the # at %1 is under no slab listed in &quot;garbage&quot;</source>
        <translation>le # en %1 n’est sous aucune dalle de &quot;garbage&quot;</translation>
    </message>
    <message>
        <source>this is not a Chainfall replay, whose format is %1</source>
        <translation>ce n’est pas un replay Chainfall, dont le format est %1</translation>
    </message>
    <message>
        <source>this replay is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>ce replay est en version %1 et demande un Chainfall plus récent&#xa0;; celui-ci lit la version %2</translation>
    </message>
    <message>
        <source>this game was played by version %1 of the rules, and would go differently by version %2, which this Chainfall has</source>
        <translation>cette partie a été jouée avec la version %1 des règles et se déroulerait autrement avec la version %2, celle de ce Chainfall</translation>
    </message>
    <message>
        <source>%1 has no tick</source>
        <translation>%1 n’a pas de tick</translation>
    </message>
    <message>
        <source>%1 comes after the last tick of the game</source>
        <translation>%1 vient après le dernier tick de la partie</translation>
    </message>
    <message>
        <source>%1 is not a swap on this board</source>
        <translation>%1 n’est pas un échange sur ce plateau</translation>
    </message>
    <message>
        <source>the list must hold %1, not %2</source>
        <translation>la liste doit en contenir %1, et non %2</translation>
    </message>
    <message>
        <source>the file there is a replay from a newer Chainfall, which is never overwritten</source>
        <translation>ce fichier est un replay d’un Chainfall plus récent, qui n’est jamais écrasé</translation>
    </message>
    <message>
        <source>the game is too long for a replay file</source>
        <translation>la partie est trop longue pour un fichier de replay</translation>
    </message>
    <message numerus="yes">
        <source>the row %1 has %n cell(s), but needs %2</source>
        <translation>
            <numerusform>la rangée %1 a %n case, mais il en faut %2</numerusform>
            <numerusform>la rangée %1 a %n cases, mais il en faut %2</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown letter %1 in %2; the blocks are R G B Y P C O ! X</source>
        <translation>lettre inconnue %1 dans %2&#xa0;; les blocs sont R G B Y P C O&#xa0;! X</translation>
    </message>
    <message>
        <source>the row %1 must have a block or a stone in every cell</source>
        <translation>la rangée %1 doit avoir un bloc ou une pierre dans chaque case</translation>
    </message>
    <message>
        <source>a rising row can have no gap, so each 0 becomes a stone</source>
        <translation>une rangée montante ne peut pas avoir de trou, donc chaque 0 devient une pierre</translation>
    </message>
    <message>
        <source>a &quot;clear&quot; puzzle without garbage has no goal, so the recording is left out</source>
        <translation>un puzzle &quot;clear&quot; sans gravats n’a pas d’objectif, donc l’enregistrement est ignoré</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the stack starts at the top</source>
        <translation>il est perdu avant que quiconque puisse agir : la pile commence tout en haut</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the board has no move</source>
        <translation>il est perdu avant que quiconque puisse agir : le plateau n’offre aucun coup</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the move limit is 0</source>
        <translation>il est perdu avant que quiconque puisse agir : la limite de coups est de 0</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: its one chain goes off by itself</source>
        <translation>il est perdu avant que quiconque puisse agir : sa seule chaîne se déclenche toute seule</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: time runs out</source>
        <translation>il est perdu avant que quiconque puisse agir : le temps s’écoule</translation>
    </message>
    <message>
        <source>it wins without a move</source>
        <translation>il se gagne sans jouer</translation>
    </message>
    <message>
        <source>its goal is met from the start, so any swap wins</source>
        <translation>son objectif est atteint dès le départ, donc tout échange gagne</translation>
    </message>
    <message>
        <source>it never starts: it waits for a swap, and none can be made</source>
        <translation>il ne commence jamais : il attend un échange, et aucun n’est possible</translation>
    </message>
    <message>
        <source>it can be won without a chain, by matches that overlap in time; to ask for one, add a &quot;chain&quot; to the goal</source>
        <translation>il peut être gagné sans chaîne, par des alignements qui se chevauchent dans le temps ; pour en exiger une, ajoute &quot;chain&quot; à l’objectif</translation>
    </message>
    <message>
        <source>it is won as soon as the garbage is hit, before any of its &quot;reveals&quot; come into play</source>
        <translation>il est gagné dès que les gravats sont touchés, avant que ses &quot;reveals&quot; n’entrent en jeu</translation>
    </message>
    <message>
        <source>this is not a saved game</source>
        <translation>ce n’est pas une partie enregistrée</translation>
    </message>
    <message>
        <source>this game was saved by a newer Chainfall</source>
        <translation>cette partie a été enregistrée par un Chainfall plus récent</translation>
    </message>
    <message>
        <source>this is not a game of one player</source>
        <translation>ce n’est pas une partie à un joueur</translation>
    </message>
    <message>
        <source>a chain needs at least one link</source>
        <translation>une chaîne doit avoir au moins un maillon</translation>
    </message>
    <message>
        <source>a slab that drops in has at most %1 rows, so this one is cut down</source>
        <translation>une dalle qui tombe a au plus %1 rangées&#xa0;; celle-ci est donc raccourcie</translation>
    </message>
    <message>
        <source>there is no attack in this list</source>
        <translation>cette liste ne contient aucune attaque</translation>
    </message>
    <message>
        <source>a round of attacks may last no longer than a day</source>
        <translation>une série d’attaques ne peut pas durer plus d’un jour</translation>
    </message>
    <message>
        <source>These attacks were recorded from %1.</source>
        <translation>Ces attaques ont été enregistrées d’après %1.</translation>
    </message>
    <message>
        <source>left out, since under the rules of %1 its solution no longer wins, and no other was found</source>
        <translation>omis, car avec les règles de %1 sa solution ne gagne plus, et aucune autre n’a été trouvée</translation>
    </message>
    <message>
        <source>no way to win it was found, here or under the rules of %1</source>
        <translation>aucun moyen de le gagner n’a été trouvé, ni ici ni avec les règles de %1</translation>
    </message>
    <message>
        <source>Block Attack reads only %1 puzzles from a file, so these %2 need %3 files</source>
        <translation>Block Attack ne lit que %1 puzzles par fichier&#xa0;; il faut donc %3 fichiers pour ces %2</translation>
    </message>
    <message>
        <source>%1 cannot hold keys that Chainfall does not know</source>
        <translation>%1 ne peut pas contenir les clés que Chainfall ne connaît pas</translation>
    </message>
    <message>
        <source>%1 does not show what a slab hides, and deals those blocks in the order in which the solution frees them</source>
        <translation>%1 ne montre pas ce que cache une dalle, et distribue ces blocs dans l’ordre où la solution les libère</translation>
    </message>
    <message>
        <source>in %1, clearing every block wins, without the rest of the goal</source>
        <translation>dans %1, éliminer tous les blocs suffit, sans le reste de l’objectif</translation>
    </message>
    <message>
        <source>%1 has no such goal, so the goal becomes to clear every block</source>
        <translation>%1 n’a pas cet objectif&#xa0;; il faudra donc éliminer tous les blocs</translation>
    </message>
    <message>
        <source>in %1, it is won as soon as every slab has been hit</source>
        <translation>dans %1, il est gagné dès que chaque dalle a été touchée</translation>
    </message>
    <message>
        <source>in %1, it has no goal, and goes on until it is lost</source>
        <translation>dans %1, il n’a pas d’objectif et continue jusqu’à la défaite</translation>
    </message>
    <message>
        <source>in %1, the stack of such a puzzle rises; it is held still for the first %2 seconds</source>
        <translation>dans %1, la pile d’un tel puzzle monte&#xa0;; elle est retenue pendant les %2 premières secondes</translation>
    </message>
    <message>
        <source>in %1, the stack does not rise</source>
        <translation>dans %1, la pile ne monte pas</translation>
    </message>
    <message>
        <source>%1 needs a move limit, so it gets one of %2</source>
        <translation>%1 exige une limite de coups&#xa0;; elle sera donc de %2</translation>
    </message>
    <message>
        <source>in %1, it has no move limit</source>
        <translation>dans %1, il n’a pas de limite de coups</translation>
    </message>
    <message>
        <source>in %1, blocks can also be swapped while others move</source>
        <translation>dans %1, on peut aussi échanger des blocs pendant que d’autres bougent</translation>
    </message>
    <message>
        <source>%1 plays it at its own tempo</source>
        <translation>%1 le joue à son propre tempo</translation>
    </message>
    <message>
        <source>in %1, the stack rises at the game&apos;s own speed</source>
        <translation>dans %1, la pile monte à la vitesse propre au jeu</translation>
    </message>
    <message>
        <source>in %1, no garbage drops in</source>
        <translation>dans %1, aucun gravat ne tombe</translation>
    </message>
    <message>
        <source>%1 breaks a slab one row at a time, so a tall one becomes a slab for each row</source>
        <translation>%1 brise une dalle rangée par rangée&#xa0;; une dalle haute devient donc une dalle par rangée</translation>
    </message>
    <message>
        <source>%1 makes no random blocks: stones follow those that the puzzle lists</source>
        <translation>%1 ne crée pas de blocs au hasard&#xa0;: des pierres suivent ceux que donne le puzzle</translation>
    </message>
    <message>
        <source>in %1, it starts at once</source>
        <translation>dans %1, il commence aussitôt</translation>
    </message>
    <message>
        <source>in %1, it has no time limit</source>
        <translation>dans %1, il n’a pas de limite de temps</translation>
    </message>
    <message>
        <source>in %1, it need not be won in one chain</source>
        <translation>dans %1, il n’a pas à être gagné en une seule chaîne</translation>
    </message>
    <message>
        <source>it goes to %1 without its solution</source>
        <translation>il part vers %1 sans sa solution</translation>
    </message>
    <message>
        <source>this code is cut short or damaged; copy all of it again</source>
        <translation>ce code est tronqué ou endommagé&#xa0;; copie-le de nouveau en entier</translation>
    </message>
    <message>
        <source>this code is damaged, or longer than the limit of %1 characters</source>
        <translation>ce code est endommagé, ou dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>this code is damaged: a character is wrong or missing</source>
        <translation>ce code est endommagé&#xa0;: un caractère est faux ou manquant</translation>
    </message>
    <message>
        <source>this code is damaged, or is version %1 and needs a newer Chainfall</source>
        <translation>ce code est endommagé, ou il est en version %1 et demande un Chainfall plus récent</translation>
    </message>
    <message>
        <source>this code is version %1, and needs a newer Chainfall</source>
        <translation>ce code est en version %1 et demande un Chainfall plus récent</translation>
    </message>
    <message>
        <source>the text is too long</source>
        <translation>le texte est trop long</translation>
    </message>
    <message>
        <source>there is no level in it. A code begins with &quot;chainfall:&quot;</source>
        <translation>il ne contient aucun niveau. Un code commence par «&#xa0;chainfall:&#xa0;»</translation>
    </message>
    <message>
        <source>this picture is cut short or damaged</source>
        <translation>cette image est tronquée ou endommagée</translation>
    </message>
    <message>
        <source>this picture holds no level. Some chat programs remove it from a card; ask for the code, or for the card as a file</source>
        <translation>cette image ne contient aucun niveau. Certaines messageries le retirent de la carte&#xa0;; demande le code, ou la carte sous forme de fichier</translation>
    </message>
    <message>
        <source>this code holds no level</source>
        <translation>ce code ne contient aucun niveau</translation>
    </message>
    <message>
        <source>the level in this code needs a newer Chainfall</source>
        <translation>le niveau de ce code demande un Chainfall plus récent</translation>
    </message>
    <message>
        <source>the level is larger than the %1 MiB that a code can hold</source>
        <translation>le niveau dépasse les %1 Mio que peut contenir un code</translation>
    </message>
    <message>
        <source>the lock at %1 is on a crate, and needs a coloured or random tile</source>
        <translation>le cadenas en %1 est sur une caisse, et il lui faut une tuile colorée ou aléatoire</translation>
    </message>
    <message>
        <source>the lock at %1 needs a coloured or random tile</source>
        <translation>il faut une tuile colorée ou aléatoire pour le cadenas en %1</translation>
    </message>
    <message>
        <source>jelly needs a cell to lie in, and %1 is a hole</source>
        <translation>il faut une case pour la gelée, et %1 est un trou</translation>
    </message>
    <message>
        <source>of the pieces, only an acorn (A) can be fed</source>
        <translation>parmi les pièces, seul un gland (A) peut arriver</translation>
    </message>
    <message>
        <source>cannot go together with &quot;lineClears&quot; or &quot;blasts&quot;</source>
        <translation>est incompatible avec &quot;lineClears&quot; et &quot;blasts&quot;</translation>
    </message>
    <message>
        <source>the jelly at %1 must be a dot or a digit from 0 to %2</source>
        <translation>la gelée en %1 doit être un point ou un chiffre de 0 à %2</translation>
    </message>
    <message>
        <source>, and the pieces are - 1 2 3 % A * ?</source>
        <translation>, et les pièces sont - 1 2 3 % A * ?</translation>
    </message>
    <message>
        <source>the acorn at %1 has no way down: nothing can clear what it rests on</source>
        <translation>le gland en %1 ne peut pas descendre&#xa0;: rien ne peut éliminer ce qui le porte</translation>
    </message>
    <message>
        <source>the goal asks for more acorns than the %1 on the board and in the feeds</source>
        <translation>l’objectif demande plus de glands que les %1 du plateau et des réserves</translation>
    </message>
    <message>
        <source>the goal asks for the colour %1, which is not on the board and never comes</source>
        <translation>l’objectif demande la couleur %1, absente du plateau et qui n’arrive jamais</translation>
    </message>
    <message>
        <source>the goal needs %1 cleared, but no run or power can reach it</source>
        <translation>l’objectif exige de dégager %1, mais aucun alignement ni pouvoir ne l’atteint</translation>
    </message>
    <message>
        <source>the goal asks to remove %1, and the board has none</source>
        <translation>l’objectif demande de retirer %1, et le plateau n’en a pas</translation>
    </message>
    <message>
        <source>%1; saving leaves such entries out</source>
        <translation>%1&#xa0;; ces entrées sont omises à l’enregistrement</translation>
    </message>
    <message>
        <source>%1 cannot hold the cover, translations and unknown keys of a pack</source>
        <translation>%1 ne peut pas contenir la couverture, les traductions et les clés inconnues d’un pack</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device</source>
        <translation>Windows réserve ce nom à un périphérique</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move over the board</source>
        <translation>Se déplacer sur le plateau</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Use the tool, like a click</source>
        <translation>Utiliser l’outil, comme un clic</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Maj + flèches</translation>
    </message>
    <message>
        <source>Drag the tool: paint a line, drag out or move a slab, select</source>
        <translation>Faire glisser l’outil&#xa0;: peindre une ligne, tracer ou déplacer une dalle, sélectionner</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Erase, like the right button</source>
        <translation>Effacer, comme le bouton droit</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Pick the colour, like Alt + click</source>
        <translation>Prélever la couleur, comme Alt + clic</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 à 9</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Choisir une couleur</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Ctrl + flèches</translation>
    </message>
    <message>
        <source>Shift the board or the selection</source>
        <translation>Décaler le plateau ou la sélection</translation>
    </message>
    <message>
        <source>Ctrl + Shift + arrows</source>
        <translation>Ctrl + Maj + flèches</translation>
    </message>
    <message>
        <source>Resize the slab</source>
        <translation>Redimensionner la dalle</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ et ]</translation>
    </message>
    <message>
        <source>Step through the solution</source>
        <translation>Parcourir la solution pas à pas</translation>
    </message>
    <message>
        <source>Board &amp;Keys</source>
        <translation>&amp;Touches du plateau</translation>
    </message>
    <message>
        <source>Board Keys</source>
        <translation>Touches du plateau</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>Chainfall Editor %1

Makes, proves and tests Chainfall levels.
Free software under the MIT licence.</source>
        <translation>Éditeur Chainfall %1

Crée, vérifie et teste des niveaux Chainfall.
Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Making a &amp;Pack</source>
        <translation>&amp;Créer un pack</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
</context>
<context>
    <name>InstallDialog</name>
    <message>
        <source>Install in Game</source>
        <translation>Installer dans le jeu</translation>
    </message>
    <message>
        <source>&amp;Skip the Rest</source>
        <translation>&amp;Ignorer le reste</translation>
    </message>
    <message>
        <source>Checking that the levels can be won…</source>
        <translation>Vérification que les niveaux peuvent être gagnés…</translation>
    </message>
    <message>
        <source>Players may be unable to win some levels. Install the pack anyway?</source>
        <translation>Certains niveaux sont peut-être impossibles à gagner. Installer le pack quand même&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installer</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>D-pad</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Pick up a tile</source>
        <translation>Prendre une tuile</translation>
    </message>
    <message>
        <source>Drag a block sideways, or:</source>
        <translation>Fais glisser un bloc de côté, ou&#xa0;:</translation>
    </message>
    <message>
        <source>Drag a tile onto a neighbour, or:</source>
        <translation>Fais glisser une tuile sur sa voisine, ou&#xa0;:</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Read row</source>
        <translation>Lire la rangée</translation>
    </message>
    <message>
        <source>Read column</source>
        <translation>Lire la colonne</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>Lire le plateau</translation>
    </message>
    <message>
        <source>Read goal</source>
        <translation>Lire l’objectif</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of your language</comment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>LanguageActions</name>
    <message>
        <source>The language changes when you next start the editor.</source>
        <translation>La langue changera au prochain démarrage de l’éditeur.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the &amp;Game</source>
        <translation>Comme le &amp;jeu</translation>
    </message>
</context>
<context>
    <name>LevelActions</name>
    <message>
        <source>Add level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a puzzle, or choose another kind of level</source>
        <translation>Ajouter un puzzle, ou choisir un autre type de niveau</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Générer…</translation>
    </message>
    <message>
        <source>Fill this level, or a new section, with new puzzles</source>
        <translation>Remplir ce niveau, ou une nouvelle section, de nouveaux puzzles</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>S&amp;uivant</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>D&amp;escendre</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>&amp;Plier ou déplier</translation>
    </message>
    <message>
        <source>&amp;Select Its Levels</source>
        <translation>&amp;Sélectionner ses niveaux</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>Se&amp;ction</translation>
    </message>
</context>
<context>
    <name>LevelKeys</name>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast blocks clear and fall.</source>
        <translation>La vitesse à laquelle les blocs disparaissent et tombent.</translation>
    </message>
    <message>
        <source>First speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>The tempo&apos;s</source>
        <translation>Celle du tempo</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Temps d’arrêt</translation>
    </message>
    <message>
        <source>Shake time</source>
        <translation>Secousse</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Patterns up to</source>
        <translation>Motifs jusqu’à</translation>
    </message>
    <message>
        <source>Flat only</source>
        <translation>Unies seulement</translation>
    </message>
    <message>
        <source>Shiny, one in</source>
        <translation>Brillante&amp;#xa0;: 1 sur</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Runs of four clear their line</source>
        <translation>Quatre éliminent leur ligne</translation>
    </message>
    <message>
        <source>Crossing runs blast</source>
        <translation>Les croisements explosent</translation>
    </message>
    <message>
        <source>Added to the clock.</source>
        <translation>Ajoutées au chrono.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>Éliminer tous les blocs</translation>
    </message>
    <message>
        <source>Stones and slabs may remain.</source>
        <translation>Les pierres et les dalles peuvent rester.</translation>
    </message>
    <message>
        <source>Chain of</source>
        <translation>Chaîne de</translation>
    </message>
    <message>
        <source>Combo of</source>
        <translation>Combo de</translation>
    </message>
    <message>
        <source>Blocks in one match.</source>
        <translation>Blocs en un seul alignement.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Rows risen</source>
        <translation>Rangées montées</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Coups max.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps max.</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Le tout en une chaîne</translation>
    </message>
    <message>
        <source>Lost if the board settles after a match without the goal being met.</source>
        <translation>Perdu si le plateau revient au repos après un alignement sans que l’objectif soit atteint.</translation>
    </message>
    <message>
        <source>Attacks repeat</source>
        <translation>Répéter les attaques</translation>
    </message>
    <message>
        <source>Each attack comes again so many ticks later.</source>
        <translation>Chaque attaque revient après ce nombre de ticks.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>A win in so many moves earns the star.</source>
        <translation>Gagner en autant de coups donne l’étoile.</translation>
    </message>
    <message>
        <source>Show the first move</source>
        <translation>Montrer le premier coup</translation>
    </message>
    <message>
        <source>A hand acts out the start of the solution, as in a lesson.</source>
        <translation>Une main mime le début de la solution, comme dans une leçon.</translation>
    </message>
    <message>
        <source>At the start. A second has 60 ticks.</source>
        <translation>Au départ. Une seconde compte 60 ticks.</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>ticks</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Time a tile</source>
        <translation>Temps par tuile</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Long and crossing runs leave powers</source>
        <translation>Lignes longues ou croisées&#xa0;: pouvoirs</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Glands</translation>
    </message>
    <message>
        <source>So many must leave by the floor.</source>
        <translation>Autant doivent sortir par le bas.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 has no levels.</source>
        <translation>%1 n’a aucun niveau.</translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>Déplacer %n niveau</numerusform>
            <numerusform>Déplacer %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n level(s)</source>
        <translation>
            <numerusform>Dupliquer %n niveau</numerusform>
            <numerusform>Dupliquer %n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)</source>
        <translation>
            <numerusform>Supprimer %n niveau</numerusform>
            <numerusform>Supprimer %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename section</source>
        <translation>Renommer la section</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Stale solution</source>
        <translation>Solution périmée</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyser la partie</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Chainfall Editor</source>
        <translation>Éditeur Chainfall</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>High scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Goes on from a score of %1</source>
        <translation>Reprend à %1 points</translation>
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
        <translation>Classique</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>%1 · tempo %2</source>
        <translation>%1 · tempo %2</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You have left.</source>
        <translation>Tu as quitté la partie.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Ton adversaire a quitté la partie.</translation>
    </message>
    <message>
        <source>The connection did not come back within 30 seconds.</source>
        <translation>La connexion n’est pas revenue en 30 secondes.</translation>
    </message>
    <message>
        <source>Your rival has an older Chainfall (%1; yours is %2), and must update it.</source>
        <translation>Ton adversaire a un Chainfall plus ancien (%1&#xa0;; le tien est %2) et doit le mettre à jour.</translation>
    </message>
    <message>
        <source>Your rival has a newer Chainfall (%1; yours is %2). Update yours.</source>
        <translation>Ton adversaire a un Chainfall plus récent (%1&#xa0;; le tien est %2). Mets le tien à jour.</translation>
    </message>
    <message>
        <source>The other side sent something that the rules do not allow.</source>
        <translation>L’autre côté a envoyé quelque chose que les règles interdisent.</translation>
    </message>
    <message>
        <source>The two programs no longer agree on the game, so it cannot go on.</source>
        <translation>Les deux programmes ne sont plus d’accord, la partie ne peut donc pas continuer.</translation>
    </message>
    <message>
        <source>No game there has this invitation. Was all of it copied?</source>
        <translation>Aucune partie n’a cette invitation là-bas. A-t-elle été copiée en entier ?</translation>
    </message>
    <message>
        <source>That game already has two players.</source>
        <translation>Cette partie a déjà deux joueurs.</translation>
    </message>
    <message>
        <source>The relay is full. Try again later.</source>
        <translation>Le relais est plein. Réessaie plus tard.</translation>
    </message>
    <message>
        <source>The relay has closed the room, since nobody came.</source>
        <translation>Le relais a fermé le salon, car personne n’est venu.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>%1 is not an IP address</source>
        <translation>%1 n’est pas une adresse IP</translation>
    </message>
    <message>
        <source>the call timed out</source>
        <translation>le délai est écoulé</translation>
    </message>
    <message>
        <source>That address cannot be reached: %1.</source>
        <translation>Cette adresse est injoignable&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>PackActions</name>
    <message>
        <source>&amp;Overview…</source>
        <translation>&amp;Vue d’ensemble…</translation>
    </message>
    <message>
        <source>All levels as pictures or in a table, with the difficulty curve</source>
        <translation>Tous les niveaux en images ou en tableau, avec la courbe de difficulté</translation>
    </message>
    <message>
        <source>&amp;Translate…</source>
        <translation>&amp;Traduire…</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>Here tiles swap up and down as well, and a swap must line up three.</source>
        <translation>Ici, les tuiles s’échangent aussi verticalement, et un échange doit en aligner trois.</translation>
    </message>
    <message>
        <source>Keep the stack low. When there is room, raise it yourself.</source>
        <translation>Garde la pile basse. Quand il y a de la place, fais-la monter toi-même.</translation>
    </message>
    <message>
        <source>Combos and chains score the most, and stop the rise for a while.</source>
        <translation>Les combos et les chaînes rapportent le plus, et arrêtent la montée un moment.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>One idea at a time, from the first swap to chains, garbage and Cascade.</source>
        <translation>Une idée à la fois, du premier échange aux chaînes, aux gravats et à Cascade.</translation>
    </message>
    <message>
        <source>Line up three blocks of one colour to clear them. Slide the lone heart left, to join the other two.</source>
        <translation>Aligne trois blocs de même couleur pour les éliminer. Glisse le cœur isolé à gauche, vers les deux autres.</translation>
    </message>
    <message>
        <source>Move a block onto its neighbour, and the two swap places. Only the leaves have to go: the goal says so.</source>
        <translation>Déplace un bloc sur son voisin, et ils échangent leurs places. Seules les feuilles doivent partir&#xa0;: l’objectif le dit.</translation>
    </message>
    <message>
        <source>An upright line clears too. Blocks still only move sideways.</source>
        <translation>Une ligne verticale disparaît aussi. Les blocs ne se déplacent toujours que de côté.</translation>
    </message>
    <message>
        <source>A block with nothing under it falls. Push the top one into the gap.</source>
        <translation>Un bloc sans rien dessous tombe. Pousse celui du haut dans le trou.</translation>
    </message>
    <message>
        <source>Each cell that a block travels costs one move, and you have two. If you run out, undo and try again.</source>
        <translation>Chaque case parcourue par un bloc coûte un coup, et tu en as deux. S’il t’en manque, annule et réessaie.</translation>
    </message>
    <message>
        <source>Grey stones move like blocks, but never clear. They may stay behind.</source>
        <translation>Les pierres grises bougent comme les blocs, mais ne disparaissent jamais. Elles peuvent rester.</translation>
    </message>
    <message>
        <source>Pull the stone out from under the pile, and everything on it drops.</source>
        <translation>Retire la pierre de sous le tas, et tout ce qu’elle porte tombe.</translation>
    </message>
    <message>
        <source>Combos and chains</source>
        <translation>Combos et chaînes</translation>
    </message>
    <message>
        <source>Four or more blocks at once are a combo, which scores extra. Do not settle for three.</source>
        <translation>Quatre blocs ou plus d’un coup font un combo, qui rapporte plus. Ne te contente pas de trois.</translation>
    </message>
    <message>
        <source>One swap moves two blocks, so it can make two lines at once. That is a combo too.</source>
        <translation>Un échange déplace deux blocs&#xa0;: il peut donc former deux lignes à la fois. C’est aussi un combo.</translation>
    </message>
    <message>
        <source>When a clear drops blocks into a new line, that is a chain. Clear what holds the top block up.</source>
        <translation>Quand une élimination fait tomber des blocs en une nouvelle ligne, c’est une chaîne. Élimine ce qui soutient le bloc du haut.</translation>
    </message>
    <message>
        <source>The line of hearts is one swap away, but wait. First prepare the place where the top block will land.</source>
        <translation>La ligne de cœurs est à un échange, mais attends. Prépare d’abord l’endroit où tombera le bloc du haut.</translation>
    </message>
    <message>
        <source>Each new line makes the chain one longer. Swap the two blocks at the bottom right, and then set off the hearts.</source>
        <translation>Chaque nouvelle ligne allonge la chaîne d’un cran. Échange les deux blocs en bas à droite, puis déclenche les cœurs.</translation>
    </message>
    <message>
        <source>A slab of garbage cannot be moved. Clear a line that touches it, and it breaks into blocks.</source>
        <translation>Une dalle de gravats ne se déplace pas. Élimine une ligne qui la touche, et elle se brise en blocs.</translation>
    </message>
    <message>
        <source>A breaking slab sets off the slabs that it touches. One line is enough for all three.</source>
        <translation>Une dalle qui se brise entraîne celles qu’elle touche. Une ligne suffit pour les trois.</translation>
    </message>
    <message>
        <source>The pale slab is metal. Metal and plain slabs do not set each other off, so give each a line of its own.</source>
        <translation>La dalle claire est en métal. Les dalles de métal et les dalles ordinaires ne se déclenchent pas entre elles&#xa0;: il faut une ligne pour chacune.</translation>
    </message>
    <message>
        <source>Some slabs show the blocks that hide inside. Break this one open, and then clear those too.</source>
        <translation>Certaines dalles montrent les blocs qu’elles cachent. Brise celle-ci, puis élimine-les aussi.</translation>
    </message>
    <message>
        <source>Hidden blocks fall straight down. Either leg can break this slab: choose the one that lets the drops meet.</source>
        <translation>Les blocs cachés tombent tout droit. Chaque pied peut briser cette dalle&#xa0;: choisis celui qui réunit les gouttes.</translation>
    </message>
    <message>
        <source>A chain runs on through a breaking slab. Break this one, and watch.</source>
        <translation>Une chaîne se poursuit à travers une dalle qui se brise. Brise celle-ci, et regarde.</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>En mouvement</translation>
    </message>
    <message>
        <source>Here new rows rise from below, but too slowly for the clock. Click the dim row under the stack to raise it yourself.</source>
        <translation>Ici, de nouvelles rangées montent, mais trop lentement pour le chrono. Clique sur la rangée sombre sous la pile pour la faire monter.</translation>
    </message>
    <message>
        <source>If the rising stack stays pressed against the top, you lose. Push blocks off the tower to keep it low.</source>
        <translation>Si la pile reste collée au plafond, tu perds. Fais tomber des blocs de la tour pour la garder basse.</translation>
    </message>
    <message>
        <source>The stack is at the top! A combo or a chain earns stop time, which holds it still; a plain line does not. Time starts with your swap.</source>
        <translation>La pile touche le haut&#xa0;! Un combo ou une chaîne donne du temps d’arrêt, qui l’immobilise&#xa0;; une simple ligne, non. Le temps part à ton échange.</translation>
    </message>
    <message>
        <source>You can swap while blocks clear. Line up the drops, and while they flash, move the low moon left to meet the two that will fall.</source>
        <translation>Tu peux échanger pendant que des blocs disparaissent. Aligne les gouttes et, tant qu’elles clignotent, déplace la lune du bas vers la gauche, à la rencontre des deux qui vont tomber.</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Cascade is the second kind of game. Its tiles swap up and down too, but a swap that lines up nothing slides back.</source>
        <translation>Cascade est le second type de jeu. Ses tuiles s’échangent aussi verticalement, mais un échange qui n’aligne rien revient en arrière.</translation>
    </message>
    <message>
        <source>New tiles fall in from the top to fill the gaps. Clear three hearts, and then look for the next three.</source>
        <translation>De nouvelles tuiles tombent du haut pour combler les trous. Élimine trois cœurs, puis cherche les trois suivants.</translation>
    </message>
    <message>
        <source>A tile with a pattern, such as these dots, matches like any other of its colour, and scores more. Choose the richer line.</source>
        <translation>Une tuile à motif, comme ces points, s’aligne comme toute autre de sa couleur et rapporte plus. Choisis la ligne la plus riche.</translation>
    </message>
    <message>
        <source>Put the shiny tile in a line, and it takes its whole row with it.</source>
        <translation>Aligne la tuile brillante, et elle emporte toute sa rangée.</translation>
    </message>
    <message>
        <source>In some levels, a line of four or more clears its whole row or column.</source>
        <translation>Dans certains niveaux, une ligne de quatre ou plus élimine toute sa rangée ou sa colonne.</translation>
    </message>
    <message>
        <source>In some levels, two lines that meet set off a blast. It clears every tile around the place where they meet.</source>
        <translation>Dans certains niveaux, deux lignes qui se rencontrent explosent. Toutes les tuiles autour du croisement disparaissent.</translation>
    </message>
    <message>
        <source>In some levels, any swap is allowed, even one that lines up nothing. Walk the lone hexagon over to the others.</source>
        <translation>Dans certains niveaux, tout échange est permis, même s’il n’aligne rien. Amène l’hexagone isolé vers les autres.</translation>
    </message>
    <message>
        <source>When no swap is left, some levels shuffle the board. Make the only line there is, and then find another.</source>
        <translation>Quand il n’y a plus d’échange, certains niveaux mélangent le plateau. Forme la seule ligne possible, puis trouves-en une autre.</translation>
    </message>
    <message>
        <source>The clock is too short for this goal, but here each tile that you clear adds a little time. Keep making lines.</source>
        <translation>Le temps est trop court pour cet objectif, mais ici chaque tuile éliminée en ajoute un peu. Continue à faire des lignes.</translation>
    </message>
    <message>
        <source>Shiny tiles, long lines and blasts can set each other off. Line up the drops at the bottom right, and watch.</source>
        <translation>Les tuiles brillantes, les longues lignes et les explosions peuvent se déclencher entre elles. Aligne les gouttes en bas à droite, et regarde.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Puzzles that need a swap while things move.</source>
        <translation>Des puzzles qui demandent un échange pendant que tout bouge.</translation>
    </message>
    <message>
        <source>While it flashes</source>
        <translation>Pendant que ça clignote</translation>
    </message>
    <message>
        <source>Every level here needs a swap while things move. Nothing starts until your first swap, so plan first.</source>
        <translation>Ici, chaque niveau demande un échange pendant que tout bouge. Rien ne démarre avant ton premier échange&#xa0;: prépare ton plan.</translation>
    </message>
    <message>
        <source>Flashing blocks stay where they are, even with nothing under them.</source>
        <translation>Les blocs qui clignotent restent en place, même sans rien dessous.</translation>
    </message>
    <message>
        <source>Two chains that overlap in time count as one.</source>
        <translation>Deux chaînes qui se chevauchent dans le temps n’en font qu’une.</translation>
    </message>
    <message>
        <source>Into the gap</source>
        <translation>Dans la brèche</translation>
    </message>
    <message>
        <source>When a line vanishes, the blocks above it hang for a moment. Slip something under them. A swap that comes too early costs nothing.</source>
        <translation>Quand une ligne disparaît, les blocs du dessus flottent un instant. Glisse quelque chose dessous. Un échange trop tôt ne coûte rien.</translation>
    </message>
    <message>
        <source>Under the slab</source>
        <translation>Sous la dalle</translation>
    </message>
    <message>
        <source>A slab takes a while to break. Use that time to prepare the ground.</source>
        <translation>Une dalle met un moment à se briser. Profites-en pour préparer le terrain.</translation>
    </message>
    <message>
        <source>Here a slab gives up only its bottom row each time that you hit it.</source>
        <translation>Ici, une dalle ne cède que sa rangée du bas chaque fois que tu la touches.</translation>
    </message>
    <message>
        <source>Juggling</source>
        <translation>Jonglage</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Épreuves</translation>
    </message>
    <message>
        <source>The stack rises, garbage falls on it, and each stage has a goal of its own.</source>
        <translation>La pile monte, des gravats lui tombent dessus, et chaque épreuve a son objectif.</translation>
    </message>
    <message>
        <source>Low tide</source>
        <translation>Marée basse</translation>
    </message>
    <message>
        <source>Rough weather</source>
        <translation>Gros temps</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Pleine mer</translation>
    </message>
    <message>
        <source>The deep</source>
        <translation>Les abysses</translation>
    </message>
    <message>
        <source>Tiles that swap in any direction: exact puzzles first, and then goals on boards that refill.</source>
        <translation>Des tuiles qui s’échangent dans tous les sens&#xa0;: d’abord des puzzles exacts, puis des objectifs sur des plateaux qui se remplissent.</translation>
    </message>
    <message>
        <source>Small heaps</source>
        <translation>Petits tas</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Étincelles</translation>
    </message>
    <message>
        <source>A line of four clears its whole row or column.</source>
        <translation>Une ligne de quatre élimine toute sa rangée ou sa colonne.</translation>
    </message>
    <message>
        <source>Two lines that meet set off a blast.</source>
        <translation>Deux lignes qui se rencontrent explosent.</translation>
    </message>
    <message>
        <source>Lines of four and blasts both work here.</source>
        <translation>Ici, les lignes de quatre et les explosions fonctionnent.</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Récolte</translation>
    </message>
    <message>
        <source>From here on the board refills. Reach the goal before your moves run out.</source>
        <translation>À partir d’ici, le plateau se remplit. Atteins l’objectif avant d’épuiser tes coups.</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Tiles with a pattern score more.</source>
        <translation>Les tuiles à motif rapportent plus.</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>Contre toute attente</translation>
    </message>
    <message>
        <source>Each tile that you clear adds a little time.</source>
        <translation>Chaque tuile éliminée ajoute un peu de temps.</translation>
    </message>
    <message>
        <source>Stack puzzles</source>
        <translation>Puzzles Pile</translation>
    </message>
    <message>
        <source>Clear every block in just so many moves, from one to seven.</source>
        <translation>Élimine tous les blocs en un nombre de coups donné, de un à sept.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Chutes</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Brèches</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Leurres</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Miroirs</translation>
    </message>
    <message>
        <source>Flatlands</source>
        <translation>Plaines</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Garbage puzzles</source>
        <translation>Puzzles à gravats</translation>
    </message>
    <message>
        <source>Puzzles in which slabs are lids, bridges, supplies and links in a chain.</source>
        <translation>Des puzzles où les dalles sont couvercles, ponts, réserves et maillons d’une chaîne.</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>Couvercles</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Ponts</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Réserves</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Maillons</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>A tall slab here gives up only its bottom row each time you hit it.</source>
        <translation>Ici, une dalle haute ne cède que sa rangée du bas chaque fois que tu la touches.</translation>
    </message>
    <message>
        <source>Metalwork</source>
        <translation>Ferronnerie</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Corners and crosses</source>
        <translation>Coins et croix</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Le sommet</translation>
    </message>
    <message>
        <source>A slab that shows no blocks breaks into stones here. Stones may stay.</source>
        <translation>Ici, une dalle qui ne montre aucun bloc se brise en pierres. Les pierres peuvent rester.</translation>
    </message>
    <message>
        <source>Pieces and powers</source>
        <translation>Pièces et pouvoirs</translation>
    </message>
    <message>
        <source>A board can have holes. No run crosses one, and tiles fall straight past it.</source>
        <translation>Un plateau peut avoir des trous. Aucun alignement ne les traverse, et les tuiles tombent au travers.</translation>
    </message>
    <message>
        <source>Clear the tile that stands on jelly, and one layer is wiped away. This jelly has two layers.</source>
        <translation>Élimine la tuile posée sur la gelée, et une couche s’efface. Cette gelée en a deux.</translation>
    </message>
    <message>
        <source>A crate never moves. Each run beside it breaks one layer, and a crate with braces has two.</source>
        <translation>Une caisse ne bouge jamais. Chaque alignement voisin brise une couche, et une caisse à croisillon en a deux.</translation>
    </message>
    <message>
        <source>Nothing falls through a crate, but tiles slide in under it from the side.</source>
        <translation>Rien ne traverse une caisse, mais les tuiles glissent dessous par le côté.</translation>
    </message>
    <message>
        <source>A locked tile cannot be moved. Make it part of a run, and the lock snaps.</source>
        <translation>Une tuile cadenassée ne bouge pas. Mets-la dans un alignement, et le cadenas saute.</translation>
    </message>
    <message>
        <source>An acorn never matches. Clear the way under it, and it drops out through the floor.</source>
        <translation>Un gland ne s’aligne jamais. Dégage le chemin dessous, et il sortira par le bas.</translation>
    </message>
    <message>
        <source>A run beside ivy clears it. After any move that clears none, it grows over a tile.</source>
        <translation>Un alignement voisin élimine le lierre. Après chaque coup qui n’en élimine pas, il recouvre une tuile.</translation>
    </message>
    <message>
        <source>A pointed tile clears the row or column that it points along. One power can set off another.</source>
        <translation>Une tuile à pointes élimine la rangée ou la colonne qu’elle indique. Un pouvoir peut en déclencher un autre.</translation>
    </message>
    <message>
        <source>A round tile is a bomb. Put it in a run, and it clears the cells all around it.</source>
        <translation>Une tuile ronde est une bombe. Mets-la dans un alignement, et elle vide les cases tout autour.</translation>
    </message>
    <message>
        <source>Swap a prism with any coloured tile, and every tile of that colour goes.</source>
        <translation>Échange un prisme avec une tuile colorée, et toutes celles de cette couleur disparaissent.</translation>
    </message>
    <message>
        <source>In some levels a run of four leaves a line power, two crossing runs a bomb, and a run of five a prism. Make one, and use it.</source>
        <translation>Dans certains niveaux, quatre tuiles alignées laissent un pouvoir de ligne, deux lignes croisées une bombe, et cinq un prisme. Crées-en un et sers-t’en.</translation>
    </message>
    <message>
        <source>Swap two powers with each other. They need no run, and do far more than they would apart.</source>
        <translation>Échange deux pouvoirs entre eux. Ils se passent d’alignement, et font bien plus que séparément.</translation>
    </message>
    <message>
        <source>A prism passes on the power of its partner to every tile of that colour. Choose the partner well.</source>
        <translation>Un prisme transmet le pouvoir de sa partenaire à toutes les tuiles de cette couleur. Choisis-la bien.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Shaped Cascade boards with jelly, crates, locks, acorns, ivy and powers: goals and exact puzzles in turn.</source>
        <translation>Des plateaux Cascade à formes, avec gelée, caisses, cadenas, glands, lierre et pouvoirs&#xa0;: objectifs et puzzles.</translation>
    </message>
    <message>
        <source>Clearings</source>
        <translation>Clairières</translation>
    </message>
    <message>
        <source>A run of four or five, or two that cross, leaves a power.</source>
        <translation>Une ligne de quatre ou cinq, ou deux qui se croisent, laisse un pouvoir.</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelée</translation>
    </message>
    <message>
        <source>Clear the tiles that stand on jelly.</source>
        <translation>Élimine les tuiles posées sur la gelée.</translation>
    </message>
    <message>
        <source>Jelly with beads has two layers.</source>
        <translation>La gelée à perles a deux couches.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Caisses</translation>
    </message>
    <message>
        <source>Match beside a crate to break it.</source>
        <translation>Aligne à côté d’une caisse pour la briser.</translation>
    </message>
    <message>
        <source>Braces mean two layers, and iron corners three.</source>
        <translation>Un croisillon, c’est deux couches&#xa0;; des coins de fer, trois.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>A locked tile cannot move, but it can be part of a run.</source>
        <translation>Une tuile cadenassée ne bouge pas, mais peut faire partie d’un alignement.</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Glands</translation>
    </message>
    <message>
        <source>Clear the tiles under an acorn, until it reaches the floor.</source>
        <translation>Élimine les tuiles sous un gland, jusqu’à ce qu’il touche le fond.</translation>
    </message>
    <message>
        <source>More acorns are on their way.</source>
        <translation>D’autres glands sont en route.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Lierre</translation>
    </message>
    <message>
        <source>Ivy grows after each move that removes none of it.</source>
        <translation>Le lierre pousse après chaque coup qui n’en retire pas.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Only powers reach the crates beyond the gaps.</source>
        <translation>Seuls les pouvoirs atteignent les caisses au-delà des trous.</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Fête des récoltes</translation>
    </message>
    <message>
        <source>Three in a Row</source>
        <translation>Trois à la suite</translation>
    </message>
    <message>
        <source>Trading Places</source>
        <translation>Chassé-croisé</translation>
    </message>
    <message>
        <source>Standing Tall</source>
        <translation>Bien droit</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Par-dessus bord</translation>
    </message>
    <message>
        <source>Step by Step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Hard as Stone</source>
        <translation>Dur comme pierre</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Nappe</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Tope là</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>Fermeture éclair</translation>
    </message>
    <message>
        <source>Knock-On</source>
        <translation>Ricochet</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Cheminée</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Under the Lid</source>
        <translation>Sous le couvercle</translation>
    </message>
    <message>
        <source>Pass It On</source>
        <translation>Fais passer</translation>
    </message>
    <message>
        <source>Sheet Metal</source>
        <translation>Tôle</translation>
    </message>
    <message>
        <source>Hidden Blocks</source>
        <translation>Blocs cachés</translation>
    </message>
    <message>
        <source>Table Top</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Going Up</source>
        <translation>Ça monte</translation>
    </message>
    <message>
        <source>Mind the Ceiling</source>
        <translation>Gare au plafond</translation>
    </message>
    <message>
        <source>Stop the Rise</source>
        <translation>Stop à la montée</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Mains agiles</translation>
    </message>
    <message>
        <source>A New Direction</source>
        <translation>Nouveau cap</translation>
    </message>
    <message>
        <source>Fresh Supplies</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Fancy Dress</source>
        <translation>Bal costumé</translation>
    </message>
    <message>
        <source>Shiny Tiles</source>
        <translation>Tuiles brillantes</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Coup de balai</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Free Hand</source>
        <translation>Carte blanche</translation>
    </message>
    <message>
        <source>A New Deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Borrowed Time</source>
        <translation>En sursis</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feu d’artifice</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Gare au trou</translation>
    </message>
    <message>
        <source>Jelly on a Plate</source>
        <translation>Assiette de gelée</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Échardes</translation>
    </message>
    <message>
        <source>Round the Corner</source>
        <translation>Au tournant</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>Sous clé</translation>
    </message>
    <message>
        <source>Little Acorns</source>
        <translation>Petits glands</translation>
    </message>
    <message>
        <source>Creeping Ivy</source>
        <translation>Lierre grimpant</translation>
    </message>
    <message>
        <source>Straight and Narrow</source>
        <translation>Droit devant</translation>
    </message>
    <message>
        <source>Short and Loud</source>
        <translation>Bref et bruyant</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Haut en couleur</translation>
    </message>
    <message>
        <source>Power Plant</source>
        <translation>Centrale</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Mieux à deux</translation>
    </message>
    <message>
        <source>Light Show</source>
        <translation>Son et lumière</translation>
    </message>
    <message>
        <source>Front Step</source>
        <translation>Perron</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Marelle</translation>
    </message>
    <message>
        <source>Little Boot</source>
        <translation>Bottine</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Garden Wall</source>
        <translation>Muret</translation>
    </message>
    <message>
        <source>Bowler Hat</source>
        <translation>Chapeau melon</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Miche</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Fauteuil</translation>
    </message>
    <message>
        <source>Sand Dune</source>
        <translation>Dune</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Corniche</translation>
    </message>
    <message>
        <source>Diving Board</source>
        <translation>Plongeoir</translation>
    </message>
    <message>
        <source>Lemmings</source>
        <translation>Lemmings</translation>
    </message>
    <message>
        <source>Spillway</source>
        <translation>Déversoir</translation>
    </message>
    <message>
        <source>Coin Slot</source>
        <translation>Fente à monnaie</translation>
    </message>
    <message>
        <source>Ski Jump</source>
        <translation>Saut à ski</translation>
    </message>
    <message>
        <source>Sea Cliff</source>
        <translation>Falaise</translation>
    </message>
    <message>
        <source>Flagpole</source>
        <translation>Mât</translation>
    </message>
    <message>
        <source>Hailstones</source>
        <translation>Grêlons</translation>
    </message>
    <message>
        <source>Niagara</source>
        <translation>Niagara</translation>
    </message>
    <message>
        <source>Missing Tooth</source>
        <translation>Dent en moins</translation>
    </message>
    <message>
        <source>Pothole</source>
        <translation>Nid-de-poule</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Trou de serrure</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Douves</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Détroit</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Peigne</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Canyon</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Pont-levis</translation>
    </message>
    <message>
        <source>Rift Valley</source>
        <translation>Vallée du Rift</translation>
    </message>
    <message>
        <source>Pull the Plug</source>
        <translation>Ôte le bouchon</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Smokestacks</source>
        <translation>Fumées d’usine</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obélisque</translation>
    </message>
    <message>
        <source>Leaning Post</source>
        <translation>Poteau penché</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Tuyaux d’orgue</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>Clocher</translation>
    </message>
    <message>
        <source>Minaret</source>
        <translation>Minaret</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Tour de verre</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Poignée</translation>
    </message>
    <message>
        <source>Four Square</source>
        <translation>Quatuor</translation>
    </message>
    <message>
        <source>Two Birds</source>
        <translation>Coup double</translation>
    </message>
    <message>
        <source>Half a Dozen</source>
        <translation>Demi-douzaine</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Sept chanceux</translation>
    </message>
    <message>
        <source>Ten Pins</source>
        <translation>Dix quilles</translation>
    </message>
    <message>
        <source>Cloud Nine</source>
        <translation>Neuf nuages</translation>
    </message>
    <message>
        <source>Pieces of Eight</source>
        <translation>Pièces de huit</translation>
    </message>
    <message>
        <source>First Eleven</source>
        <translation>Onze de départ</translation>
    </message>
    <message>
        <source>Jackpot</source>
        <translation>Gros lot</translation>
    </message>
    <message>
        <source>Tee Time</source>
        <translation>L’heure du T</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>Coude</translation>
    </message>
    <message>
        <source>Set Square</source>
        <translation>Équerre</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Serre-livres</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Jonction</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Queue d’aronde</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Quatre coins</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Rose des vents</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Ondulation</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mèche</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Baton Pass</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Boule de neige</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Éboulement</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>Virevoltant</translation>
    </message>
    <message>
        <source>House of Cards</source>
        <translation>Château de cartes</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Pétard</translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation>Chainfall</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Galet</translation>
    </message>
    <message>
        <source>Footstool</source>
        <translation>Tabouret</translation>
    </message>
    <message>
        <source>Peach Pit</source>
        <translation>Noyau de pêche</translation>
    </message>
    <message>
        <source>Stumbling Block</source>
        <translation>Faux pas</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>Cairn</translation>
    </message>
    <message>
        <source>Rockery</source>
        <translation>Rocaille</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Pavés</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Menhirs</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>Meule</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Trésor enfoui</translation>
    </message>
    <message>
        <source>Low Fruit</source>
        <translation>À portée de main</translation>
    </message>
    <message>
        <source>Fool&apos;s Gold</source>
        <translation>Or des fous</translation>
    </message>
    <message>
        <source>Red Herring</source>
        <translation>Fausse piste</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Souricière</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Mirage</translation>
    </message>
    <message>
        <source>Wooden Duck</source>
        <translation>Canard en bois</translation>
    </message>
    <message>
        <source>Sweet Shop</source>
        <translation>Confiserie</translation>
    </message>
    <message>
        <source>Siren Song</source>
        <translation>Chant des sirènes</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Trojan Horse</source>
        <translation>Cheval de Troie</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflet</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Tache d’encre</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Papillon de nuit</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Psyché</translation>
    </message>
    <message>
        <source>Janus</source>
        <translation>Janus</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Kaléidoscope</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Négatif</translation>
    </message>
    <message>
        <source>Yin and Yang</source>
        <translation>Yin et yang</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Paon</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Chenille</translation>
    </message>
    <message>
        <source>Sleeping Dog</source>
        <translation>Chien qui dort</translation>
    </message>
    <message>
        <source>Goods Train</source>
        <translation>Train de fret</translation>
    </message>
    <message>
        <source>Hedgerow</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Crocodile</translation>
    </message>
    <message>
        <source>Mudflats</source>
        <translation>Vasière</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Picket Fence</source>
        <translation>Palissade</translation>
    </message>
    <message>
        <source>Long Jump</source>
        <translation>Saut en longueur</translation>
    </message>
    <message>
        <source>Prairie Fire</source>
        <translation>Feu de prairie</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Lever du soleil</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Vesuvius</source>
        <translation>Vésuve</translation>
    </message>
    <message>
        <source>Chess King</source>
        <translation>Roi d’échecs</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipes</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Farmhouse</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>Diadème</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotive</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Lacets</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>Contreforts</translation>
    </message>
    <message>
        <source>Base Camp</source>
        <translation>Camp de base</translation>
    </message>
    <message>
        <source>The Saddle</source>
        <translation>Le col</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Crevasse</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glacier</translation>
    </message>
    <message>
        <source>North Face</source>
        <translation>Face nord</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Air raréfié</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Fil du rasoir</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>Toit du monde</translation>
    </message>
    <message>
        <source>Jam Jar</source>
        <translation>Pot de confiture</translation>
    </message>
    <message>
        <source>Manhole</source>
        <translation>Bouche d’égout</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Tirelire</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Trappe</translation>
    </message>
    <message>
        <source>Toastie</source>
        <translation>Croque-monsieur</translation>
    </message>
    <message>
        <source>Pressure Cooker</source>
        <translation>Autocuiseur</translation>
    </message>
    <message>
        <source>Pandora&apos;s Box</source>
        <translation>Boîte de Pandore</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <translation>Passerelle</translation>
    </message>
    <message>
        <source>Trestle</source>
        <translation>Tréteau</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Viaduc</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>Jetée</translation>
    </message>
    <message>
        <source>Toll Gate</source>
        <translation>Péage</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Chaussée</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Aqueduc</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>Pont de corde</translation>
    </message>
    <message>
        <source>Golden Gate</source>
        <translation>Golden Gate</translation>
    </message>
    <message>
        <source>Lunch Box</source>
        <translation>Gamelle</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Garde-manger</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Colis</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Pièces détachées</translation>
    </message>
    <message>
        <source>Cargo Ship</source>
        <translation>Cargo</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>Sachet de graines</translation>
    </message>
    <message>
        <source>Air Drop</source>
        <translation>Parachutage</translation>
    </message>
    <message>
        <source>Tool Chest</source>
        <translation>Boîte à outils</translation>
    </message>
    <message>
        <source>Two Crates</source>
        <translation>Deux caisses</translation>
    </message>
    <message>
        <source>Piñata</source>
        <translation>Piñata</translation>
    </message>
    <message>
        <source>Spark Gap</source>
        <translation>Arc électrique</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Fil piège</translation>
    </message>
    <message>
        <source>Bucket Line</source>
        <translation>Chaîne de seaux</translation>
    </message>
    <message>
        <source>Missing Link</source>
        <translation>Chaînon manquant</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>De main en main</translation>
    </message>
    <message>
        <source>Double Decker</source>
        <translation>Bus à impériale</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mèche courte</translation>
    </message>
    <message>
        <source>Delayed Action</source>
        <translation>À retardement</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>Bouquet final</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Oignon</translation>
    </message>
    <message>
        <source>Wafer</source>
        <translation>Gaufrette</translation>
    </message>
    <message>
        <source>Sticky Notes</source>
        <translation>Pense-bêtes</translation>
    </message>
    <message>
        <source>Tree Rings</source>
        <translation>Cernes</translation>
    </message>
    <message>
        <source>Lasagne</source>
        <translation>Lasagnes</translation>
    </message>
    <message>
        <source>Drip Feed</source>
        <translation>Goutte à goutte</translation>
    </message>
    <message>
        <source>Paper Mill</source>
        <translation>Papeterie</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Strates</translation>
    </message>
    <message>
        <source>Mille-Feuille</source>
        <translation>Mille-feuille</translation>
    </message>
    <message>
        <source>Tin Can</source>
        <translation>Boîte de conserve</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Fer à cheval</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Enclume</translation>
    </message>
    <message>
        <source>Rivets</source>
        <translation>Rivets</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Coffre-fort</translation>
    </message>
    <message>
        <source>Girders</source>
        <translation>Poutrelles</translation>
    </message>
    <message>
        <source>Armour Plate</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Fonderie</translation>
    </message>
    <message>
        <source>Iron Giant</source>
        <translation>Géant de fer</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Parapluie</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Grand Piano</source>
        <translation>Piano à queue</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Girafe</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Noah&apos;s Ark</source>
        <translation>Arche de Noé</translation>
    </message>
    <message>
        <source>Room for One More</source>
        <translation>Encore une place</translation>
    </message>
    <message>
        <source>Pull the Rug</source>
        <translation>Tire le tapis</translation>
    </message>
    <message>
        <source>Going Down</source>
        <translation>Ça descend</translation>
    </message>
    <message>
        <source>Two Fuses</source>
        <translation>Deux mèches</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Pierre de gué</translation>
    </message>
    <message>
        <source>Pass the Baton</source>
        <translation>Passe le témoin</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>Full Shelves</source>
        <translation>Rayons pleins</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrepoids</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Cale-porte</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>Auvent</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Déménagement</translation>
    </message>
    <message>
        <source>Layer Cake</source>
        <translation>Pièce montée</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>Porte dérobée</translation>
    </message>
    <message>
        <source>Hot Potato</source>
        <translation>Patate chaude</translation>
    </message>
    <message>
        <source>Plate Spinner</source>
        <translation>Assiettes chinoises</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>Mouvement sans fin</translation>
    </message>
    <message>
        <source>First Rows</source>
        <translation>Premières rangées</translation>
    </message>
    <message>
        <source>Beachcomber</source>
        <translation>Pêche à pied</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>Gagner du temps</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>Bois flotté</translation>
    </message>
    <message>
        <source>High Water</source>
        <translation>Marée haute</translation>
    </message>
    <message>
        <source>Falling Rocks</source>
        <translation>Chute de pierres</translation>
    </message>
    <message>
        <source>Breakwater</source>
        <translation>Brise-lames</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Averse de grêle</translation>
    </message>
    <message>
        <source>Ironclad</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Iceberg</translation>
    </message>
    <message>
        <source>Port and Starboard</source>
        <translation>Bâbord et tribord</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Récif de corail</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Régate</translation>
    </message>
    <message>
        <source>Message in a Bottle</source>
        <translation>Bouteille à la mer</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Contre-courant</translation>
    </message>
    <message>
        <source>Prize Money</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>The Siege</source>
        <translation>Le siège</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>Ressac</translation>
    </message>
    <message>
        <source>Depth Charges</source>
        <translation>Mines marines</translation>
    </message>
    <message>
        <source>Anchor Chain</source>
        <translation>Chaîne d’ancre</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <translation>Maelström</translation>
    </message>
    <message>
        <source>Leviathan</source>
        <translation>Léviathan</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>De haut en bas</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Taupinière</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrasses</translation>
    </message>
    <message>
        <source>Gift Box</source>
        <translation>Paquet cadeau</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Pics jumeaux</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <translation>Grande pyramide</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Éclat</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Quatre à la suite</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Poudre à canon</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Garden Rake</source>
        <translation>Râteau</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cratère</translation>
    </message>
    <message>
        <source>Candlesticks</source>
        <translation>Chandeliers</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Éruption</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Chaumière</translation>
    </message>
    <message>
        <source>Gateposts</source>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Amphithéâtre</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Donjon</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Temple Steps</source>
        <translation>Marches du temple</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Cathédrale</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Mon cœur</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Argent de poche</translation>
    </message>
    <message>
        <source>Two Vines</source>
        <translation>Deux vignes</translation>
    </message>
    <message>
        <source>Making Waves</source>
        <translation>Faire des vagues</translation>
    </message>
    <message>
        <source>Stony Ground</source>
        <translation>Sol pierreux</translation>
    </message>
    <message>
        <source>Market Day</source>
        <translation>Jour de marché</translation>
    </message>
    <message>
        <source>Gold Dust</source>
        <translation>Poussière d’or</translation>
    </message>
    <message>
        <source>Embroidery</source>
        <translation>Broderie</translation>
    </message>
    <message>
        <source>Long Gallery</source>
        <translation>Grande galerie</translation>
    </message>
    <message>
        <source>Mine Shaft</source>
        <translation>Puits de mine</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Minuteur</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>Treasure Chest</source>
        <translation>Coffre au trésor</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Chute d’eau</translation>
    </message>
    <message>
        <source>Tight Corner</source>
        <translation>À l’étroit</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prolongations</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Herse</translation>
    </message>
    <message>
        <source>Seven Seas</source>
        <translation>Sept mers</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>Supernova</translation>
    </message>
    <message>
        <source>Garden Gate</source>
        <translation>Portillon</translation>
    </message>
    <message>
        <source>Bird Bath</source>
        <translation>Bain d’oiseaux</translation>
    </message>
    <message>
        <source>Duck Pond</source>
        <translation>Mare aux canards</translation>
    </message>
    <message>
        <source>Wishbone</source>
        <translation>Os à vœux</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>Cadran solaire</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>First Spoonful</source>
        <translation>Première cuillerée</translation>
    </message>
    <message>
        <source>Jam Tart</source>
        <translation>Tartelette</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Beignet</translation>
    </message>
    <message>
        <source>Thick Spread</source>
        <translation>Bien tartiné</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fraise</translation>
    </message>
    <message>
        <source>Trifle</source>
        <translation>Diplomate</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>Miettes</translation>
    </message>
    <message>
        <source>Blancmange</source>
        <translation>Blanc-manger</translation>
    </message>
    <message>
        <source>Apple Boxes</source>
        <translation>Cageots</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>Brouette</translation>
    </message>
    <message>
        <source>Woodpile</source>
        <translation>Tas de bois</translation>
    </message>
    <message>
        <source>Tool Shed</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>Ruches</translation>
    </message>
    <message>
        <source>Cider Cellar</source>
        <translation>Cave à cidre</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>Porte de grange</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin à vent</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Loquet</translation>
    </message>
    <message>
        <source>Spare Key</source>
        <translation>Double des clés</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>Cage à oiseaux</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>Preserves</source>
        <translation>Bocaux</translation>
    </message>
    <message>
        <source>Safe and Sound</source>
        <translation>Sain et sauf</translation>
    </message>
    <message>
        <source>Keep Out</source>
        <translation>Défense d’entrer</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Fruits tombés</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>Vieux chêne</translation>
    </message>
    <message>
        <source>Two for Winter</source>
        <translation>Deux pour l’hiver</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Casse-noisette</translation>
    </message>
    <message>
        <source>Steady Rain</source>
        <translation>Pluie battante</translation>
    </message>
    <message>
        <source>Larder</source>
        <translation>Cellier</translation>
    </message>
    <message>
        <source>Hollow Tree</source>
        <translation>Arbre creux</translation>
    </message>
    <message>
        <source>First Shoots</source>
        <translation>Jeunes pousses</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>Vrille</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Guirlande</translation>
    </message>
    <message>
        <source>Window Box</source>
        <translation>Jardinière</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>En friche</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Jardin secret</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Ronces</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>Sous-bois</translation>
    </message>
    <message>
        <source>Bonfire Night</source>
        <translation>Feu de joie</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Cierge magique</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Îles</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>Roue de feu</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>Lampions</translation>
    </message>
    <message>
        <source>Rainbow&apos;s End</source>
        <translation>Au pied de l’arc</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>Chandelle romaine</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pique-nique</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Épouvantail</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Serre</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Toffee Apple</source>
        <translation>Pomme d’amour</translation>
    </message>
    <message>
        <source>Last Leaf</source>
        <translation>Dernière feuille</translation>
    </message>
    <message>
        <source>County Fair</source>
        <translation>Fête foraine</translation>
    </message>
    <message>
        <source>Harvest Moon</source>
        <translation>Lune des moissons</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message numerus="yes">
        <source>Too little to tell. Try %n rated puzzle(s), and a line appears here.</source>
        <translation>
            <numerusform>Trop tôt pour le dire. Tente %n puzzle classé, et une courbe apparaîtra ici.</numerusform>
            <numerusform>Trop tôt pour le dire. Tente %n puzzles classés, et une courbe apparaîtra ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>too little to tell</source>
        <translation>trop tôt pour dire</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Strength by technique</source>
        <translation>Force par technique</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>the stored solution no longer wins</source>
        <translation>la solution enregistrée ne gagne plus</translation>
    </message>
    <message>
        <source>floating at the start (%1)</source>
        <translation>flotte au départ (%1)</translation>
    </message>
    <message>
        <source>a ready-made match (%1)</source>
        <translation>un alignement déjà formé (%1)</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>le plateau est vide</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would do; the limit is %1</source>
        <translation>
            <numerusform>%n coup suffirait&#xa0;; la limite est de %1</numerusform>
            <numerusform>%n coups suffiraient&#xa0;; la limite est de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needs %n move(s); the limit is %1</source>
        <translation>
            <numerusform>il faut %n coup&#xa0;; la limite est de %1</numerusform>
            <numerusform>il faut %n coups&#xa0;; la limite est de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the bot never wins</source>
        <translation>le robot ne gagne jamais</translation>
    </message>
    <message>
        <source>no solution found</source>
        <translation>aucune solution trouvée</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>insoluble</translation>
    </message>
    <message>
        <source>a slab breaks into random blocks; paint on it to choose them</source>
        <translation>une dalle se brise en blocs aléatoires&#xa0;; peins dessus pour les choisir</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the known win is too quick for a hand</source>
        <translation>la victoire connue est trop rapide pour une main</translation>
    </message>
</context>
<context>
    <name>ReceivedPack</name>
    <message>
        <source>Received</source>
        <translation>Reçus</translation>
    </message>
    <message>
        <source>Puzzles that were sent to you. Paste a code, or drop a card on this window.</source>
        <translation>Les puzzles qu’on t’a envoyés. Colle un code, ou dépose une carte sur cette fenêtre.</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>a pack that was never saved</source>
        <translation>un pack jamais enregistré</translation>
    </message>
    <message>
        <source>There are unsaved changes to %1, from %2.</source>
        <translation>Il y a des modifications non enregistrées dans %1, datant du %2.</translation>
    </message>
    <message>
        <source>The editor was not closed properly. Recover your work?</source>
        <translation>L’éditeur n’a pas été fermé correctement. Récupérer ton travail&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
</context>
<context>
    <name>ReplayWording</name>
    <message>
        <source>Draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Non résolu</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1 (gauche)</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (droite)</translation>
    </message>
    <message>
        <source>%1 · %2 · score %3</source>
        <translation>%1 · %2 · score %3</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>The match ends %1.</source>
        <translation>Le duel se termine à %1.</translation>
    </message>
    <message>
        <source>The match stands at %1.</source>
        <translation>Le score est de %1.</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>L’ordinateur gagne</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Drag a block · Click the waiting row to raise</source>
        <translation>Fais glisser un bloc · Clique sur la rangée en attente pour monter</translation>
    </message>
    <message>
        <source>The computer, at strength %1 of %2</source>
        <translation>L’ordinateur, de force %1 sur %2</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Gamepad 1</source>
        <translation>Manette 1</translation>
    </message>
    <message>
        <source>Gamepad 2</source>
        <translation>Manette 2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Move: %1
Swap: %2 · Raise: %3</source>
        <translation>Déplacer&#xa0;: %1
Échanger&#xa0;: %2 · Monter&#xa0;: %3</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Touches&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>hidden</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>The cross is on %1.</source>
        <translation>La croix est sur %1.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Rangée %1</translation>
    </message>
    <message>
        <source>The arrows are on %1.</source>
        <translation>Les flèches sont sur %1.</translation>
    </message>
    <message>
        <source>Try swapping %1.</source>
        <translation>Essaie d’échanger %1.</translation>
    </message>
    <message>
        <source>%1 raises the stack.</source>
        <translation>%1 fait monter la pile.</translation>
    </message>
    <message>
        <source>Swap now!</source>
        <translation>Échange maintenant !</translation>
    </message>
    <message>
        <source>Picked up %1.</source>
        <translation>En main&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Reposée.</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>Le chrono t’attend.</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1&#xa0;: activé</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1&#xa0;: désactivé</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Rétabli</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>Retour au début</translation>
    </message>
    <message>
        <source>clears its row</source>
        <translation>élimine sa rangée</translation>
    </message>
    <message>
        <source>clears its column</source>
        <translation>élimine sa colonne</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>bombe</translation>
    </message>
    <message numerus="yes">
        <source>on %n layer(s) of jelly</source>
        <translation>
            <numerusform>sur&#xa0;%n couche de gelée</numerusform>
            <numerusform>sur&#xa0;%n couches de gelée</numerusform>
        </translation>
    </message>
    <message>
        <source>metal slab from %1 to %2</source>
        <translation>dalle de métal de %1 à %2</translation>
    </message>
    <message>
        <source>garbage slab from %1 to %2</source>
        <translation>dalle de gravats de %1 à %2</translation>
    </message>
    <message>
        <source>hides %1</source>
        <translation>cache %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>shiny</source>
        <translation>brillante</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>motif %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>avec cadenas</translation>
    </message>
    <message>
        <source>%1, waiting row %2</source>
        <translation>%1, rangée en attente %2</translation>
    </message>
    <message>
        <source>%1, feed %2</source>
        <translation>%1, réserve %2</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Le plateau est vide.</translation>
    </message>
    <message>
        <source>Hearts are red, leaves green, drops blue, stars yellow, moons purple, triangles cyan and hexagons orange.</source>
        <translation>Les cœurs sont rouges, les feuilles vertes, les gouttes bleues, les étoiles jaunes, les lunes violettes, les triangles cyan et les hexagones orange.</translation>
    </message>
    <message>
        <source>%1: done</source>
        <translation>%1&#xa0;: fait</translation>
    </message>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1&#xa0;: encore %2</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1&#xa0;: déjà %2</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Tout en une chaîne</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your score is %1</source>
        <translation>Ton score est de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>Encore&#xa0;%n coup</numerusform>
            <numerusform>Encore&#xa0;%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Encore&#xa0;%n seconde</numerusform>
            <numerusform>Encore&#xa0;%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack is near the top!</source>
        <translation>La pile approche du plafond !</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Le temps presse !</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Swapped %1.</source>
        <translation>Échange de %1.</translation>
    </message>
    <message>
        <source>Cannot swap %1.</source>
        <translation>Impossible d’échanger %1.</translation>
    </message>
    <message>
        <source>Landed: %1.</source>
        <translation>Chute en&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Aucun alignement.</translation>
    </message>
    <message>
        <source>Garbage landed.</source>
        <translation>Des gravats sont tombés.</translation>
    </message>
    <message>
        <source>A row rose.</source>
        <translation>Une rangée est montée.</translation>
    </message>
    <message>
        <source>The board was shuffled.</source>
        <translation>Le plateau a été mélangé.</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>Éliminé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Combo of %1.</source>
        <translation>Combo de %1.</translation>
    </message>
    <message>
        <source>Chain of %1.</source>
        <translation>Chaîne de %1.</translation>
    </message>
    <message>
        <source>Garbage broke.</source>
        <translation>Des gravats se sont brisés.</translation>
    </message>
    <message>
        <source>Crate or ivy hit: %1.</source>
        <translation>Coup sur caisse ou lierre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unlocked: %1.</source>
        <translation>Cadenas ouvert&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Jelly wiped: %1.</source>
        <translation>Gelée essuyée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Power made: %1.</source>
        <translation>Pouvoir créé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An acorn came down.</source>
        <translation>Un gland est descendu.</translation>
    </message>
    <message>
        <source>The ivy grew.</source>
        <translation>Le lierre a poussé.</translation>
    </message>
    <message>
        <source>With a star</source>
        <translation>Avec une étoile</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>Par: %n move(s), no hint</source>
        <translation>
            <numerusform>Par&#xa0;: %n coup, sans indice</numerusform>
            <numerusform>Par&#xa0;: %n coups, sans indice</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest moves, no hint</source>
        <translation>Le moins de coups, sans indice</translation>
    </message>
    <message>
        <source>No hint, undo or slow motion</source>
        <translation>Sans indice, annulation ni ralenti</translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>There is no room for that there.</source>
        <translation>Il n’y a pas la place à cet endroit.</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>Redimensionner la dalle</translation>
    </message>
    <message>
        <source>Move slab</source>
        <translation>Déplacer la dalle</translation>
    </message>
    <message>
        <source>Add slab</source>
        <translation>Ajouter une dalle</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Place cursor</source>
        <translation>Placer le curseur</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>That column cannot be pushed up.</source>
        <translation>Cette colonne ne peut pas être poussée vers le haut.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Suggestions need a painted board with a goal, where nothing is random, rises or attacks.</source>
        <translation>Les suggestions demandent un plateau peint avec un objectif, sans hasard, montée ni attaque.</translation>
    </message>
    <message>
        <source>Paint a shape first, in any colour.</source>
        <translation>Peins d’abord une forme, de n’importe quelle couleur.</translation>
    </message>
    <message>
        <source>Part of the shape floats. Let it fall, or prop it up with stones.</source>
        <translation>Une partie de la forme flotte. Laisse-la tomber, ou étaie-la avec des pierres.</translation>
    </message>
    <message>
        <source>The board must end at row 12.</source>
        <translation>Le plateau doit s’arrêter à la rangée 12.</translation>
    </message>
    <message>
        <source>No solution is known to start from. Make it solvable first.</source>
        <translation>Aucune solution de départ n’est connue. Rends-le d’abord soluble.</translation>
    </message>
    <message>
        <source>A puzzle takes at least one move.</source>
        <translation>Un puzzle demande au moins un coup.</translation>
    </message>
    <message>
        <source>There is no stored solution of plain swaps to keep.</source>
        <translation>Aucune solution faite d’échanges simples n’est enregistrée.</translation>
    </message>
    <message>
        <source>The solution cannot be kept, as it has another number of moves.</source>
        <translation>La solution ne peut pas être gardée&#xa0;: elle a un autre nombre de coups.</translation>
    </message>
    <message>
        <source>That technique needs a slab on the board.</source>
        <translation>Cette technique demande une dalle sur le plateau.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Rien n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>Techniques</name>
    <message>
        <source>Drops</source>
        <translation>Chutes</translation>
    </message>
    <message>
        <source>Push a block off an edge, and let it fall.</source>
        <translation>Pousse un bloc dans le vide, et laisse-le tomber.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Brèches</translation>
    </message>
    <message>
        <source>Run a line through a gap in the heap.</source>
        <translation>Fais passer une ligne par un trou du tas.</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Pull a block out from under others.</source>
        <translation>Retire un bloc de sous les autres.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Clear four or more blocks at once.</source>
        <translation>Élimine quatre blocs ou plus d’un coup.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Clear two lines that meet.</source>
        <translation>Élimine deux lignes qui se croisent.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Let one clear set off the next.</source>
        <translation>Fais qu’un alignement déclenche le suivant.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Move a stone out of the way, or into it.</source>
        <translation>Écarte une pierre, ou mets-la en travers.</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Leurres</translation>
    </message>
    <message>
        <source>Pass over the clears that tempt you.</source>
        <translation>Ignore les alignements qui te tentent.</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Coups calmes</translation>
    </message>
    <message>
        <source>Prepare with moves that clear nothing.</source>
        <translation>Prépare avec des coups qui n’éliminent rien.</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>Couvercles</translation>
    </message>
    <message>
        <source>Break a slab to bring down what lies on it.</source>
        <translation>Brise une dalle pour faire tomber ce qu’elle porte.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Ponts</translation>
    </message>
    <message>
        <source>Move a block onto a slab, or off it.</source>
        <translation>Amène un bloc sur une dalle, ou fais-l’en descendre.</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Réserves</translation>
    </message>
    <message>
        <source>Use the blocks that a slab hides.</source>
        <translation>Utilise les blocs que cache une dalle.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Maillons</translation>
    </message>
    <message>
        <source>Run a chain on through a breaking slab.</source>
        <translation>Prolonge une chaîne à travers une dalle qui se brise.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Break a tall slab row by row.</source>
        <translation>Brise une dalle haute, rangée par rangée.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Métal</translation>
    </message>
    <message>
        <source>Give metal and plain slabs hits of their own.</source>
        <translation>Touche séparément le métal et les dalles simples.</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>Image miroir</translation>
    </message>
    <message>
        <source>Flat lines</source>
        <translation>Lignes horizontales</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Puzzle</translation>
    </message>
    <message>
        <source>&amp;Garbage Puzzle</source>
        <translation>Puzzle à &amp;gravats</translation>
    </message>
    <message>
        <source>&amp;Chain Challenge</source>
        <translation>Défi de &amp;chaîne</translation>
    </message>
    <message>
        <source>&amp;Rising Stage</source>
        <translation>Épreuve &amp;montante</translation>
    </message>
    <message>
        <source>C&amp;ascade Puzzle</source>
        <translation>Puzzle C&amp;ascade</translation>
    </message>
    <message>
        <source>Cascade &amp;Stage</source>
        <translation>Épreuve Ca&amp;scade</translation>
    </message>
    <message>
        <source>&amp;Jelly Stage</source>
        <translation>Épreuve de ge&amp;lée</translation>
    </message>
    <message>
        <source>Cra&amp;te Stage</source>
        <translation>Épreuve &amp;de caisses</translation>
    </message>
    <message>
        <source>Ac&amp;orn Stage</source>
        <translation>Épreuve de gla&amp;nds</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt picks from the board. Paint on a slab to set what it hides.</source>
        <translation>Fais glisser pour peindre. 1 à 9 choisissent une couleur, le bouton droit efface, Alt prélève sur le plateau. Peins sur une dalle pour définir ce qu’elle cache.</translation>
    </message>
    <message>
        <source>Drag to erase blocks and slabs.</source>
        <translation>Fais glisser pour effacer des blocs et des dalles.</translation>
    </message>
    <message>
        <source>Click to fill connected blocks, a slab, or the empty cells up to that row.</source>
        <translation>Clique pour remplir des blocs reliés, une dalle ou les cases vides jusqu’à cette rangée.</translation>
    </message>
    <message>
        <source>Click to insert a block, pushing its column up.</source>
        <translation>Clique pour insérer un bloc, qui pousse sa colonne vers le haut.</translation>
    </message>
    <message>
        <source>Drag out a slab. Drag a slab to move it, or a corner to resize it. M makes it metal.</source>
        <translation>Fais glisser pour tracer une dalle. Tire-la pour la déplacer, ou tire un coin pour la redimensionner. M la rend métallique.</translation>
    </message>
    <message>
        <source>Drag to select a rectangle, then drag that to move it, or cut, copy and paste it.</source>
        <translation>Fais glisser pour sélectionner un rectangle, puis déplace-le, ou coupe, copie et colle-le.</translation>
    </message>
    <message>
        <source>Click where the player&apos;s cursor starts. The right button removes it.</source>
        <translation>Clique là où démarre le curseur du joueur. Le bouton droit le retire.</translation>
    </message>
    <message>
        <source>Drag a block onto another cell, and the two trade places.</source>
        <translation>Fais glisser un bloc sur une autre case&#xa0;: les deux échangent leur place.</translation>
    </message>
    <message>
        <source>Drag over the cells that suggestions must leave alone. The right button frees them all.</source>
        <translation>Glisse sur les cases que les suggestions doivent laisser telles quelles. Le bouton droit les libère toutes.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Peindre</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Remplir</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Insérer</translation>
    </message>
    <message>
        <source>&amp;Garbage</source>
        <translation>&amp;Gravats</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Cursor</source>
        <translation>&amp;Curseur</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>Éc&amp;hanger</translation>
    </message>
    <message>
        <source>Pi&amp;n</source>
        <translation>Fi&amp;xer</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymétrie</translation>
    </message>
    <message>
        <source>Paint both halves of the board at once</source>
        <translation>Peindre les deux moitiés du plateau à la fois</translation>
    </message>
    <message>
        <source>&amp;Off-Centre Symmetry</source>
        <translation>Symétrie &amp;décalée</translation>
    </message>
    <message>
        <source>The same, for a picture that is one column narrower than the board</source>
        <translation>De même, pour un dessin plus étroit que le plateau d’une colonne</translation>
    </message>
</context>
<context>
    <name>TrainingMode</name>
    <message>
        <source>Sprint</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Classé</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>One solution</source>
        <translation>Une solution</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 solutions</translation>
    </message>
    <message>
        <source>difficulty %1 of 10</source>
        <translation>difficulté %1 sur 10</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Un plateau vide</translation>
    </message>
    <message>
        <source>Paint some blocks, and the solver will follow.</source>
        <translation>Peins quelques blocs, et le solveur suivra.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Wins without a move</source>
        <translation>Gagné sans jouer</translation>
    </message>
    <message>
        <source>Wins by itself</source>
        <translation>Se gagne seul</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Soluble en %n coup</numerusform>
            <numerusform>Soluble en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>A shorter solution exists: the limit is %1.</source>
        <translation>Il existe une solution plus courte&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>Shorter solution: %1</source>
        <translation>Solution plus courte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Insoluble</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>Raison&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No solution found</source>
        <translation>Aucune solution trouvée</translation>
    </message>
    <message>
        <source>It is unsolvable on a settled board. If timing wins it, play it and keep that solution.</source>
        <translation>Il est insoluble sur un plateau au repos. S’il se gagne au timing, joue-le et garde cette solution.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Aucune trouvée</translation>
    </message>
    <message>
        <source>No sequence of moves within the limit wins.</source>
        <translation>Aucune suite de coups ne gagne dans la limite.</translation>
    </message>
    <message>
        <source>The bot wins %1%</source>
        <translation>Le robot gagne à %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 of %2 games, making a random move every 3 seconds.</source>
        <translation>%1 parties sur %2, avec un coup au hasard toutes les 3 secondes.</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Aucun objectif</translation>
    </message>
    <message>
        <source>Play goes on until it is lost.</source>
        <translation>La partie continue jusqu’à la défaite.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n move(s)</source>
        <translation>
            <numerusform>Demande %n coup</numerusform>
            <numerusform>Demande %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unsolvable within the limit of %1.</source>
        <translation>Il est insoluble avec la limite de %1.</translation>
    </message>
    <message>
        <source>Solvable with timing</source>
        <translation>Soluble au timing</translation>
    </message>
    <message>
        <source>This win swaps at exact ticks, and need not be the shortest.</source>
        <translation>Cette victoire échange à des ticks précis, et n’est pas forcément la plus courte.</translation>
    </message>
    <message>
        <source>Needs timing</source>
        <translation>Demande du timing</translation>
    </message>
    <message>
        <source>Depends on chance</source>
        <translation>Dépend du hasard</translation>
    </message>
    <message>
        <source>Some blocks are random. For a proof, paint them, fill with stones, or set a seed.</source>
        <translation>Certains blocs sont aléatoires. Pour une preuve, peins-les, remplis de pierres ou fixe une graine.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message numerus="yes">
        <source>The search gave up. On a settled board it takes at least %n move(s).</source>
        <translation>
            <numerusform>La recherche a abandonné. Sur un plateau au repos, il faut au moins %n coup.</numerusform>
            <numerusform>La recherche a abandonné. Sur un plateau au repos, il faut au moins %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>no match can be made</source>
        <translation>aucun alignement n’est possible</translation>
    </message>
    <message numerus="yes">
        <source>only %n %1 block(s)</source>
        <translation>
            <numerusform>seulement %n bloc de type %1</numerusform>
            <numerusform>seulement %n blocs de type %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at once</source>
        <translation>Gagné d’emblée</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Injouable</translation>
    </message>
    <message numerus="yes">
        <source>On a settled board it needs %n move(s), and the limit is %1. Timing might win it in fewer.</source>
        <translation>
            <numerusform>Sur un plateau au repos, il faut %n coup, et la limite est de %1. Le bon timing pourrait en demander moins.</numerusform>
            <numerusform>Sur un plateau au repos, il faut %n coups, et la limite est de %1. Le bon timing pourrait en demander moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With timing it can be won in %n move(s).</source>
        <translation>
            <numerusform>Avec le bon timing, il se gagne en %n coup.</numerusform>
            <numerusform>Avec le bon timing, il se gagne en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up.</source>
        <translation>La recherche a abandonné.</translation>
    </message>
    <message>
        <source>The five computer players, weakest first, last (up to %1):
%2</source>
        <translation>Les cinq joueurs de l’ordinateur, du plus faible au plus fort, tiennent (jusqu’à %1)&#xa0;:
%2</translation>
    </message>
    <message numerus="yes">
        <source>Wins of the five computer players, weakest first, in %n game(s) each:
%1</source>
        <translation>
            <numerusform>Victoires des cinq joueurs de l’ordinateur, du plus faible au plus fort, en %n partie chacun&#xa0;:
%1</numerusform>
            <numerusform>Victoires des cinq joueurs de l’ordinateur, du plus faible au plus fort, en %n parties chacun&#xa0;:
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won from strength %1</source>
        <translation>Gagné dès la force %1</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Force %1</translation>
    </message>
    <message>
        <source>Beats the computer</source>
        <translation>Bat l’ordinateur</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>Ce niveau a des erreurs</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Contient des erreurs</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>Le solveur n’a pas pu s’exécuter&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Résolution…</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>unique</translation>
    </message>
    <message numerus="yes">
        <source>at least %n way(s)</source>
        <translation>
            <numerusform>au moins %n façon</numerusform>
            <numerusform>au moins %n façons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n façon</numerusform>
            <numerusform>%n façons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slab(s)</source>
        <translation>
            <numerusform>%n dalle</numerusform>
            <numerusform>%n dalles</numerusform>
        </translation>
    </message>
    <message>
        <source>Left over after the closest attempt found: %1.</source>
        <translation>Reste après le meilleur essai trouvé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2% (%3 to %4)</source>
        <translation>%1&#xa0;: %2&#xa0;% (de %3 à %4)</translation>
    </message>
    <message numerus="yes">
        <source>An estimate from %n game(s) each.</source>
        <translation>
            <numerusform>Estimation sur&#xa0;%n partie chacun.</numerusform>
            <numerusform>Estimation sur&#xa0;%n parties chacun.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best bot wins %1%</source>
        <translation>Le meilleur robot gagne à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Bot: %1%</source>
        <translation>Robot&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>bot</comment>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Glouton</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Stratège</translation>
    </message>
</context>
<context>
    <name>Wins</name>
    <message>
        <source>Without a single swap.</source>
        <translation>Sans le moindre échange.</translation>
    </message>
    <message>
        <source>In %1, with a hint.</source>
        <translation>En %1, avec un indice.</translation>
    </message>
    <message>
        <source>In %1: the fewest, and with no hint.</source>
        <translation>En %1&#xa0;: le minimum, et sans indice.</translation>
    </message>
    <message>
        <source>In %1: no shorter win is known.</source>
        <translation>En %1&#xa0;: on ne connaît pas plus court.</translation>
    </message>
    <message>
        <source>In %1. It can be done in fewer.</source>
        <translation>En %1. On peut faire plus court.</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>En %1.</translation>
    </message>
    <message>
        <source>Now play it yourself.</source>
        <translation>À toi de le jouer.</translation>
    </message>
    <message>
        <source>In %1, in slow motion.</source>
        <translation>En %1, au ralenti.</translation>
    </message>
    <message>
        <source>For the star, win without undo.</source>
        <translation>Pour l’étoile, gagne sans annuler.</translation>
    </message>
    <message>
        <source>In one go, and with no hint.</source>
        <translation>D’une traite, et sans indice.</translation>
    </message>
    <message>
        <source>In %1. Par is %2.</source>
        <translation>En %1. Le par est de %2.</translation>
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
        <translation>Danger&#xa0;!</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>choc</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>pierre</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>Éliminer tous les blocs</translation>
    </message>
    <message>
        <source>Clear all garbage</source>
        <translation>Éliminer tous les gravats</translation>
    </message>
    <message>
        <source>Hit all garbage</source>
        <translation>Toucher tous les gravats</translation>
    </message>
    <message>
        <source>Make a chain of %1</source>
        <translation>Faire une chaîne de %1</translation>
    </message>
    <message>
        <source>Match %1 at once</source>
        <translation>En aligner %1 d’un coup</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Marquer %1 points</translation>
    </message>
    <message>
        <source>Clear %1 %2</source>
        <translation>Éliminer %1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>Let %n row(s) rise</source>
        <translation>
            <numerusform>Laisser monter %n rangée</numerusform>
            <numerusform>Laisser monter %n rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>Tenir %1</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>La pile a débordé</translation>
    </message>
    <message>
        <source>No move left</source>
        <translation>Plus de coup possible</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Coups épuisés</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>The chain ended</source>
        <translation>La chaîne est rompue</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation>Chaîne max.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Combo max.</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>Maintenant&#xa0;!</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Attends…</translation>
    </message>
    <message>
        <source>Press any key to start</source>
        <translation>Appuie sur une touche pour commencer</translation>
    </message>
    <message>
        <source>Press any key to go on</source>
        <translation>Appuie sur une touche pour continuer</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisme</translation>
    </message>
    <message>
        <source>acorn</source>
        <translation>gland</translation>
    </message>
    <message>
        <source>random tile</source>
        <translation>tuile aléatoire</translation>
    </message>
    <message numerus="yes">
        <source>crate of %n layer(s)</source>
        <translation>
            <numerusform>caisse à&#xa0;%n couche</numerusform>
            <numerusform>caisse à&#xa0;%n couches</numerusform>
        </translation>
    </message>
    <message>
        <source>ivy</source>
        <translation>lierre</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>trou</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n acorn(s) down</source>
        <translation>
            <numerusform>Faire descendre&#xa0;%n gland</numerusform>
            <numerusform>Faire descendre&#xa0;%n glands</numerusform>
        </translation>
    </message>
    <message>
        <source>Wipe away the jelly</source>
        <translation>Effacer la gelée</translation>
    </message>
    <message>
        <source>Break the crates</source>
        <translation>Briser les caisses</translation>
    </message>
    <message>
        <source>Clear the ivy</source>
        <translation>Éliminer le lierre</translation>
    </message>
    <message>
        <source>Open the locks</source>
        <translation>Ouvrir les cadenas</translation>
    </message>
</context>
<context>
    <name>Workers</name>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
    <message>
        <source>no more threads can be started</source>
        <translation>aucun autre fil d’exécution ne peut être lancé</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>une erreur inconnue</translation>
    </message>
</context>
<context>
    <name>chainfall::AttackTray</name>
    <message>
        <source>No more garbage</source>
        <translation>Plus de gravats</translation>
    </message>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>Dalles à venir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next garbage in %1</source>
        <translation>Prochains gravats dans %1</translation>
    </message>
</context>
<context>
    <name>chainfall::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>chainfall::GoalPanel</name>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>Tenir le plus longtemps possible</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Le tout en une chaîne</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survis</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>encore&#xa0;%n</numerusform>
            <numerusform>encore&#xa0;%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::PlayView</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
</context>
<context>
    <name>chainfall::StatusPanel</name>
    <message>
        <source>Moves left</source>
        <translation>Coups restants</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Coups joués</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Temps d’arrêt</translation>
    </message>
</context>
<context>
    <name>chainfall::StoredFile</name>
    <message>
        <source>%1 could not be saved: another copy of the game is using it.</source>
        <translation>%1 n’a pas pu être enregistré&#xa0;: une autre instance du jeu l’utilise.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 n’a pas pu être enregistré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: %2. Nothing will be saved to it.</source>
        <translation>%1&#xa0;: %2. Rien n’y sera enregistré.</translation>
    </message>
    <message>
        <source>Its format or its version is wrong.</source>
        <translation>Son format ou sa version est incorrect.</translation>
    </message>
    <message>
        <source>%1 is from a newer Chainfall. It is left as it is, and nothing will be saved to it.</source>
        <translation>%1 vient d’un Chainfall plus récent. Il reste tel quel, et rien n’y sera enregistré.</translation>
    </message>
    <message>
        <source>%1 is damaged, and could not be set aside. Nothing will be saved to it.</source>
        <translation>%1 est endommagé et n’a pas pu être mis de côté. Rien n’y sera enregistré.</translation>
    </message>
    <message>
        <source>%1 was damaged. It has been kept as %2.</source>
        <translation>%1 était endommagé. Il a été conservé sous le nom %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>Supprimer la sélection</translation>
    </message>
    <message>
        <source>Remove cursor</source>
        <translation>Retirer le curseur</translation>
    </message>
    <message>
        <source>A random board</source>
        <translation>Un plateau aléatoire</translation>
    </message>
    <message>
        <source>Paint to make your own</source>
        <translation>Peins pour créer le tien</translation>
    </message>
    <message>
        <source>next</source>
        <translation>suite</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>réserve</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>flotte</translation>
    </message>
    <message>
        <source>already in a match</source>
        <translation>déjà dans un alignement</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixée</translation>
    </message>
    <message>
        <source>the cursor starts here</source>
        <translation>le curseur commence ici</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardPage</name>
    <message>
        <source>Edit Text…</source>
        <translation>Modifier le texte…</translation>
    </message>
    <message>
        <source>Keep What Is Shown</source>
        <translation>Garder ce qui est affiché</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>Réparer le niveau</translation>
    </message>
    <message>
        <source>This level has errors, and is saved back unchanged until it is mended.</source>
        <translation>Ce niveau a des erreurs&#xa0;; il est enregistré tel quel jusqu’à sa réparation.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotBox</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Set the limit to %1 and par to %2. Greedy and Planner then win %3% of their games.</source>
        <translation>Fixe la limite à %1 et le par à %2. Glouton et Stratège gagnent alors %3&#xa0;% de leurs parties.</translation>
    </message>
    <message numerus="yes">
        <source>The bots do not win often enough within %n move(s).</source>
        <translation>
            <numerusform>Les robots ne gagnent pas assez souvent en&#xa0;%n coup.</numerusform>
            <numerusform>Les robots ne gagnent pas assez souvent en&#xa0;%n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>Régler la limite de coups</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotPlot</name>
    <message>
        <source>Wins against the move limit</source>
        <translation>Victoires selon la limite de coups</translation>
    </message>
    <message>
        <source>Wins against the move limit. Click to set the limit.</source>
        <translation>Victoires selon la limite de coups. Clique pour la fixer.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Commentary</name>
    <message>
        <source>Read goal and verdict</source>
        <translation>Lire l’objectif et le verdict</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Selected %1 to %2</source>
        <translation>Sélection de %1 à %2</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Comparison</name>
    <message>
        <source>Two levels side by side</source>
        <translation>Deux niveaux côte à côte</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Select two levels, with Ctrl, to see them side by side.</source>
        <translation>Sélectionne deux niveaux, avec Ctrl, pour les voir côte à côte.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::DifficultyCurve</name>
    <message>
        <source>Difficulty through the pack</source>
        <translation>Difficulté au fil du pack</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Docks</name>
    <message>
        <source>As opened</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problèmes (%1)</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Problems (%1 so far)</source>
        <translation>Problèmes (%1 jusqu’ici)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::EditorWindow</name>
    <message>
        <source>Makes, proves and tests Chainfall levels.</source>
        <translation>Crée, vérifie et teste des niveaux Chainfall.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder la mienne</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Plateau</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Play this level in place. Esc comes back.</source>
        <translation>Jouer ce niveau sur place. Échap pour revenir.</translation>
    </message>
    <message>
        <source>Open in &amp;Game</source>
        <translation>&amp;Ouvrir dans le jeu</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>%1[*] – Chainfall Editor</source>
        <translation>%1[*] – Éditeur Chainfall</translation>
    </message>
    <message>
        <source>The editor ran out of memory. Start it again to recover any unsaved work.</source>
        <translation>L’éditeur a manqué de mémoire. Relance-le pour récupérer le travail non enregistré.</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>Un pack, une carte ou un code à ouvrir.</translation>
    </message>
    <message>
        <source>There is no level to add.</source>
        <translation>Il n’y a aucun niveau à ajouter.</translation>
    </message>
    <message>
        <source>Go to this level: its id, or its position from 1.</source>
        <translation>Aller à ce niveau&#xa0;: son id, ou sa position à partir de 1.</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>Il n’y a pas de niveau «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Suggérer</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>Pac&amp;k</translation>
    </message>
    <message>
        <source>Large &amp;Text</source>
        <translation>Grand &amp;texte</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Exporter</name>
    <message>
        <source>The pack was not exported.</source>
        <translation>Le pack n’a pas été exporté.</translation>
    </message>
    <message>
        <source>Every level has errors.</source>
        <translation>Tous les niveaux ont des erreurs.</translation>
    </message>
    <message>
        <source>Export only %1 of the %2 levels?</source>
        <translation>N’exporter que %1 des %2 niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Levels with errors are left out, and there is room for %1.</source>
        <translation>Les niveaux avec des erreurs sont omis, et il y a de la place pour %1.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exporté</translation>
    </message>
    <message>
        <source>This level cannot be shared.</source>
        <translation>Ce niveau ne peut pas être partagé.</translation>
    </message>
    <message>
        <source>Mend its errors first.</source>
        <translation>Corrige d’abord ses erreurs.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Form</name>
    <message>
        <source>Change “%1”</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A text has at most %1 characters.</source>
        <translation>Un texte a au plus %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” cannot be that. %2</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas prendre cette valeur. %2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Gallery</name>
    <message>
        <source>Prop It Up with Stones</source>
        <translation>Étayer avec des pierres</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>Étayer</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>Le solveur n’a pas pu s’exécuter&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each is proved. Click one to take it.</source>
        <translation>Chacune est prouvée. Clique sur l’une pour la prendre.</translation>
    </message>
    <message>
        <source>The level is that already.</source>
        <translation>Le niveau l’est déjà.</translation>
    </message>
    <message>
        <source>Boards with small changes tried: %L1.</source>
        <translation>Plateaux peu modifiés essayés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>New colourings tried: %L1.</source>
        <translation>Nouveaux coloriages essayés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Try with fewer pins, or without keeping the solution.</source>
        <translation>Essaie avec moins de cases fixées, ou sans garder la solution.</translation>
    </message>
    <message>
        <source>Try another move limit, or a block more or fewer.</source>
        <translation>Essaie une autre limite de coups, ou un bloc de plus ou de moins.</translation>
    </message>
    <message>
        <source>Take suggestion</source>
        <translation>Prendre la suggestion</translation>
    </message>
    <message>
        <source>Paint a shape in one colour and press Colour, or ask for a change to this puzzle.</source>
        <translation>Peins une forme d’une couleur et appuie sur «&#xa0;Colorier&#xa0;», ou demande une variante de ce puzzle.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::GenerateDialog</name>
    <message>
        <source>That is too few blocks for those moves or that chain.</source>
        <translation>C’est trop peu de blocs pour ces coups ou cette chaîne.</translation>
    </message>
    <message>
        <source>So many blocks and stones do not fit on the board.</source>
        <translation>Autant de blocs et de pierres ne tiennent pas sur le plateau.</translation>
    </message>
    <message>
        <source>Only the Stack rules have garbage.</source>
        <translation>Seules les règles Pile ont des gravats.</translation>
    </message>
    <message>
        <source>One of those numbers is out of range.</source>
        <translation>L’un de ces nombres est hors limites.</translation>
    </message>
    <message>
        <source>No more such puzzles were found. Try more blocks or colours, or fewer moves.</source>
        <translation>Aucun autre puzzle de ce genre n’a été trouvé. Essaie plus de blocs ou de couleurs, ou moins de coups.</translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>Générer des puzzles</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Each puzzle needs exactly these moves, and has one shortest solution.</source>
        <translation>Chaque puzzle demande exactement ce nombre de coups et n’a qu’une solution la plus courte.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Destination</translation>
    </message>
    <message>
        <source>This level, replacing its board</source>
        <translation>Ce niveau (remplace son plateau)</translation>
    </message>
    <message>
        <source>A new section</source>
        <translation>Une nouvelle section</translation>
    </message>
    <message>
        <source>Sectio&amp;n</source>
        <translation>&amp;Section</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Générés</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveaux</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>Co&amp;ups</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocs</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>S&amp;tones</source>
        <translation>&amp;Pierres</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>C&amp;haîne</translation>
    </message>
    <message>
        <source>Not required</source>
        <translation>Non requise</translation>
    </message>
    <message>
        <source>With &amp;garbage that matters</source>
        <translation>Avec des &amp;gravats qui comptent</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>Gra&amp;ine</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Génération…</translation>
    </message>
    <message>
        <source>Generate section</source>
        <translation>Générer une section</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>Générer un niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) added.</source>
        <translation>
            <numerusform>%n niveau ajouté.</numerusform>
            <numerusform>%n niveaux ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The generator could not run: %1. Nothing was changed.</source>
        <translation>Le générateur n’a pas pu s’exécuter&#xa0;: %1. Rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LensBox</name>
    <message>
        <source>What the board shows</source>
        <translation>Ce que montre le plateau</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <translation>Voir les coups</translation>
    </message>
    <message>
        <source>Show chain links</source>
        <translation>Voir les maillons</translation>
    </message>
    <message>
        <source>Show first moves</source>
        <translation>Premiers coups</translation>
    </message>
    <message>
        <source>Show idle blocks</source>
        <translation>Blocs inactifs</translation>
    </message>
    <message>
        <source>Show nothing</source>
        <translation>Ne rien montrer</translation>
    </message>
    <message>
        <source>Each block has the link of the chain that clears it.</source>
        <translation>Chaque bloc porte le maillon de la chaîne qui l’élimine.</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) that these moves neither swap nor clear.</source>
        <translation>
            <numerusform>%n bloc que ces coups n’échangent ni n’éliminent.</numerusform>
            <numerusform>%n blocs que ces coups n’échangent ni n’éliminent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying each first move…</source>
        <translation>Essai de chaque premier coup…</translation>
    </message>
    <message>
        <source>Some could not be judged.</source>
        <translation>Certains n’ont pas pu être jugés.</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>Le solveur n’a pas pu s’exécuter&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>✓ wins in %n move(s): %1. × clears something, but cannot: %2.</source>
        <translation>
            <numerusform>✓ gagne en %n coup&#xa0;: %1. × élimine quelque chose, mais ne le peut pas&#xa0;: %2.</numerusform>
            <numerusform>✓ gagne en %n coups&#xa0;: %1. × élimine quelque chose, mais ne le peut pas&#xa0;: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelDelegate</name>
    <message>
        <source>No section</source>
        <translation>Sans section</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couverture</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelForm</name>
    <message>
        <source>What these rules cannot hold was left out. Undo brings it back.</source>
        <translation>Ce que ces règles n’admettent pas a été retiré. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Neighbouring levels with the same section are grouped.</source>
        <translation>Les niveaux voisins de même section sont regroupés.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>On a settled board</source>
        <translation>Plateau au repos</translation>
    </message>
    <message>
        <source>While things move</source>
        <translation>Même en mouvement</translation>
    </message>
    <message>
        <source>Must line up three</source>
        <translation>Doit en aligner trois</translation>
    </message>
    <message>
        <source>Always stand</source>
        <translation>Toujours valable</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>May remain</source>
        <translation>Peuvent rester</translation>
    </message>
    <message>
        <source>Clear it all</source>
        <translation>Tout éliminer</translation>
    </message>
    <message>
        <source>Hit it all</source>
        <translation>Tout toucher</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>Collecter des couleurs</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Éliminer %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Immédiat</translation>
    </message>
    <message>
        <source>After a countdown</source>
        <translation>Après un décompte</translation>
    </message>
    <message>
        <source>On the first input</source>
        <translation>À la première action</translation>
    </message>
    <message>
        <source>On the first swap</source>
        <translation>Au premier échange</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>A slab breaks</source>
        <translation>Bris de dalle</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>En entier</translation>
    </message>
    <message>
        <source>A row at a time</source>
        <translation>Rangée par rangée</translation>
    </message>
    <message>
        <source>The stack rises</source>
        <translation>La pile monte</translation>
    </message>
    <message>
        <source>Paint the rows that wait under the floor.</source>
        <translation>Peins les rangées qui attendent sous le sol.</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>Sans coup</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perdre</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Start from a random board</source>
        <translation>Partir d’un plateau aléatoire</translation>
    </message>
    <message>
        <source>New blocks</source>
        <translation>Nouveaux blocs</translation>
    </message>
    <message>
        <source>What appears when the painted rows run out.</source>
        <translation>Ce qui apparaît quand les rangées peintes sont épuisées.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>A whole number. Without one, each play is different.</source>
        <translation>Un nombre entier. Sans lui, chaque partie est différente.</translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>Pour le joueur</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Shown beside the board.</source>
        <translation>Affiché à côté du plateau.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between.</source>
        <translation>Des coups tels que c1-d1, c1-d1@120 ou raise@120, séparés par des espaces.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. No two levels may share one.</source>
        <translation>La progression est enregistrée sous ce nom. Deux niveaux ne peuvent pas le partager.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) could not take that.</source>
        <translation>
            <numerusform>%n niveau n’a pas pu l’accepter.</numerusform>
            <numerusform>%n niveaux n’ont pas pu l’accepter.</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here goes to all %1 selected levels.</source>
        <translation>Un changement ici vaut pour les %1 niveaux sélectionnés.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Shown only when the player asks. It does not cost the star.</source>
        <translation>Ne s’affiche que si le joueur la demande. Elle ne coûte pas l’étoile.</translation>
    </message>
    <message>
        <source>The pack&apos;s cover</source>
        <translation>Couverture du pack</translation>
    </message>
    <message>
        <source>This level stands for the pack in the game&apos;s list.</source>
        <translation>Ce niveau représente le pack dans la liste du jeu.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistré</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelList</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Rechercher des niveaux</translation>
    </message>
    <message>
        <source>Finds titles, sections, verdicts and tags. Enter goes to the next hit.</source>
        <translation>Trouve titres, sections, verdicts et étiquettes. Entrée va au résultat suivant.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelModel</name>
    <message>
        <source>Drop levels</source>
        <translation>Déposer des niveaux</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelTable</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>with problems: %L1</source>
        <translation>avec problèmes&#xa0;: %L1</translation>
    </message>
    <message>
        <source>near-duplicates: %L1</source>
        <translation>quasi-doublons&#xa0;: %L1</translation>
    </message>
    <message>
        <source>still checking…</source>
        <translation>vérification en cours…</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>identique au %1</translation>
    </message>
    <message>
        <source>close to %1</source>
        <translation>proche du %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Façons</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doublon</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelView</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::MendDialog</name>
    <message>
        <source>Mend Level</source>
        <translation>Réparer le niveau</translation>
    </message>
    <message>
        <source>The level&apos;s text</source>
        <translation>Le texte du niveau</translation>
    </message>
    <message>
        <source>The text has no errors.</source>
        <translation>Le texte n’a pas d’erreur.</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>Réparer le niveau</translation>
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
        <translation>Vue d’ensemble du pack</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Rechercher des niveaux</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Images</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tableau</translation>
    </message>
    <message>
        <source>&amp;Go to Level</source>
        <translation>&amp;Aller au niveau</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackFile</name>
    <message>
        <source>The pack was not installed.</source>
        <translation>Le pack n’a pas été installé.</translation>
    </message>
    <message>
        <source>Installed. The game now lists this pack under Puzzles.</source>
        <translation>Installé. Le jeu propose maintenant ce pack dans Puzzles.</translation>
    </message>
    <message>
        <source>The game was not started.</source>
        <translation>Le jeu n’a pas été lancé.</translation>
    </message>
    <message>
        <source>chainfall is neither beside the editor nor on the search path.</source>
        <translation>chainfall n’est ni à côté de l’éditeur ni dans le chemin de recherche.</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>Ce fichier ne peut pas être ouvert.</translation>
    </message>
    <message>
        <source>The pack was opened, with warnings.</source>
        <translation>Le pack a été ouvert, avec des avertissements.</translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation>Le pack n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>%1: %2

Your work is still here. Try Save As, to another place.</source>
        <translation>%1&#xa0;: %2

Ton travail est toujours là. Essaie Enregistrer sous, à un autre endroit.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackForm</name>
    <message>
        <source>Pack title</source>
        <translation>Titre du pack</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Pack id</source>
        <translation>Id. du pack</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. Change it only for a new pack.</source>
        <translation>La progression est enregistrée sous ce nom. Ne le change que pour un nouveau pack.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackStore</name>
    <message>
        <source>this is not a plain file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>The recovery copy could not be written: %1</source>
        <translation>La copie de récupération n’a pas pu être écrite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Imported from %1. This is a copy: the original stays as it is.</source>
        <translation>Importé de %1. Ceci est une copie&#xa0;: l’original reste tel quel.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>%1 a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>%1 may be newer than the work that was recovered.</source>
        <translation>%1 est peut-être plus récent que le travail récupéré.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>this is the pack itself, which an export never replaces</source>
        <translation>c’est le pack lui-même, qu’un export ne remplace jamais</translation>
    </message>
    <message>
        <source>this is the file that was imported, which is never written to</source>
        <translation>c’est le fichier importé, qui n’est jamais modifié</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>%1 was changed outside, and has been reloaded. Undo brings back your version.</source>
        <translation>%1 a été modifié ailleurs et rechargé. Annuler rétablit ta version.</translation>
    </message>
    <message>
        <source>The file was changed outside, and is now in the format of %1.</source>
        <translation>Le fichier a été modifié ailleurs et il est maintenant au format de %1.</translation>
    </message>
    <message>
        <source>The file was changed outside, and cannot be read now. %1</source>
        <translation>Le fichier a été modifié ailleurs et il est maintenant illisible. %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PaletteBar</name>
    <message>
        <source>Paint %1</source>
        <translation>Peindre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give a tile pattern %1</source>
        <translation>Donner le motif %1 à une tuile</translation>
    </message>
    <message>
        <source>Make a tile shiny</source>
        <translation>Rendre une tuile brillante</translation>
    </message>
    <message numerus="yes">
        <source>Spread %n layer(s) of jelly</source>
        <translation>
            <numerusform>Étaler&#xa0;%n couche de gelée</numerusform>
            <numerusform>Étaler&#xa0;%n couches de gelée</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock a tile</source>
        <translation>Cadenasser une tuile</translation>
    </message>
    <message>
        <source>Make a tile clear its row</source>
        <translation>Faire éliminer sa rangée à une tuile</translation>
    </message>
    <message>
        <source>Make a tile clear its column</source>
        <translation>Faire éliminer sa colonne à une tuile</translation>
    </message>
    <message>
        <source>Make a tile a bomb</source>
        <translation>Changer une tuile en bombe</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>No problems in this pack</source>
        <translation>Aucun problème dans ce pack</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n level(s)…</source>
        <translation>
            <numerusform>Vérification de %n niveau…</numerusform>
            <numerusform>Vérification de %n niveaux…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Prover</name>
    <message>
        <source>the solver could not run: %1</source>
        <translation>le solveur n’a pas pu s’exécuter&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::RevealStrip</name>
    <message>
        <source>Rows that slabs reveal</source>
        <translation>Rangées révélées par les dalles</translation>
    </message>
    <message>
        <source>A slab that hides nothing of its own releases these rows, the lowest first.</source>
        <translation>Une dalle qui ne cache rien en propre libère ces rangées, en commençant par le bas.</translation>
    </message>
    <message>
        <source>Slabs reveal</source>
        <translation>Sous les dalles</translation>
    </message>
    <message>
        <source>Erase revealed rows</source>
        <translation>Effacer les rangées révélées</translation>
    </message>
    <message>
        <source>Paint revealed rows</source>
        <translation>Peindre les rangées révélées</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ShareDialog</name>
    <message>
        <source>With &amp;title, author and hint</source>
        <translation>Avec &amp;titre, auteur et indice</translation>
    </message>
    <message>
        <source>With the s&amp;olution</source>
        <translation>Avec la &amp;solution</translation>
    </message>
    <message>
        <source>Share Level</source>
        <translation>Partager le niveau</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Code de partage</translation>
    </message>
    <message>
        <source>Copy Co&amp;de</source>
        <translation>Copier le co&amp;de</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>Le code est copié. Il suffit de le coller dans Chainfall.</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>Copier l’&amp;image</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>L’image est copiée, avec le puzzle dedans.</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>&amp;Enregistrer l’image…</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s), with the whole level in them.</source>
        <translation>
            <numerusform>%n caractère, qui contient tout le niveau.</numerusform>
            <numerusform>%n caractères, qui contiennent tout le niveau.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>L’image n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolutionList</name>
    <message>
        <source>slack %1, too quick</source>
        <translation>marge %1, trop rapide</translation>
    </message>
    <message numerus="yes">
        <source>slack %n tick(s)</source>
        <translation>
            <numerusform>marge de %n tick</numerusform>
            <numerusform>marge de %n ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>Step back through the solution ([)</source>
        <translation>Reculer d’un pas dans la solution ([)</translation>
    </message>
    <message>
        <source>Step forward through the solution (])</source>
        <translation>Avancer d’un pas dans la solution (])</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>slack %1+ ticks</source>
        <translation>marge de %1+ ticks</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolverPanel</name>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Play this solution in place</source>
        <translation>Jouer cette solution sur place</translation>
    </message>
    <message>
        <source>Keep as Solution</source>
        <translation>Garder la solution</translation>
    </message>
    <message>
        <source>Store this solution with the level</source>
        <translation>Enregistrer cette solution avec le niveau</translation>
    </message>
    <message>
        <source>Set the move limit to the fewest moves that win</source>
        <translation>Régler la limite sur le plus petit nombre de coups gagnant</translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>Régler la limite de coups</translation>
    </message>
    <message>
        <source>The stored solution no longer wins.</source>
        <translation>La solution enregistrée ne gagne plus.</translation>
    </message>
    <message>
        <source>Set Limit to %1</source>
        <translation>Limite à %1</translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation>Régler la limite</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>Garder la solution</translation>
    </message>
    <message>
        <source>Way %1 (stored)</source>
        <translation>Façon %1 (enregistrée)</translation>
    </message>
    <message>
        <source>Way %1</source>
        <translation>Façon %1</translation>
    </message>
    <message>
        <source>Stored solution</source>
        <translation>Solution enregistrée</translation>
    </message>
    <message>
        <source>Closest attempt</source>
        <translation>Meilleur essai</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::StatusLine</name>
    <message>
        <source>After move %1 of the solution. [ and ] step through it; Esc or a click goes back to the level.</source>
        <translation>Après le coup %1 de la solution. [ et ] la parcourent&#xa0;; Échap ou un clic ramène au niveau.</translation>
    </message>
    <message>
        <source>Playing in place. The level is not changed; Esc goes back to it.</source>
        <translation>Partie d’essai. Le niveau n’est pas modifié&#xa0;; Échap y ramène.</translation>
    </message>
    <message>
        <source>Move %1, link %2. [ and ] step on; Esc or a click goes back to the level.</source>
        <translation>Coup %1, maillon %2. [ et ] font avancer&#xa0;; Échap ou un clic revient au niveau.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SuggestionPanel</name>
    <message>
        <source>Keep my solution</source>
        <translation>Garder ma solution</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Colorier</translation>
    </message>
    <message>
        <source>Colour this shape, so that it has one solution of as many moves as the limit</source>
        <translation>Colorier cette forme pour qu’elle ait une solution d’autant de coups que la limite</translation>
    </message>
    <message>
        <source>&amp;Solvable</source>
        <translation>&amp;Soluble</translation>
    </message>
    <message>
        <source>Change few cells, so that it can be won</source>
        <translation>Changer peu de cases pour qu’il puisse être gagné</translation>
    </message>
    <message>
        <source>&amp;Unique</source>
        <translation>&amp;Unique</translation>
    </message>
    <message>
        <source>Leave one shortest solution</source>
        <translation>Ne laisser qu’une solution la plus courte</translation>
    </message>
    <message>
        <source>&amp;Harder</source>
        <translation>Plus &amp;dur</translation>
    </message>
    <message>
        <source>Make it take one move more</source>
        <translation>Demander un coup de plus</translation>
    </message>
    <message>
        <source>&amp;Easier</source>
        <translation>Plus &amp;facile</translation>
    </message>
    <message>
        <source>Make it take one move fewer</source>
        <translation>Demander un coup de moins</translation>
    </message>
    <message>
        <source>Sim&amp;pler</source>
        <translation>&amp;Plus sobre</translation>
    </message>
    <message>
        <source>Fewer blocks, with the same solution</source>
        <translation>Moins de blocs, avec la même solution</translation>
    </message>
    <message>
        <source>&amp;Longer Chain</source>
        <translation>Chaîne plus &amp;longue</translation>
    </message>
    <message>
        <source>Make every solution set off a longer chain</source>
        <translation>Faire que chaque solution déclenche une chaîne plus longue</translation>
    </message>
    <message>
        <source>Offer only variants that the stored solution wins, with no move to spare</source>
        <translation>Ne proposer que des variantes que la solution enregistrée gagne sans coup superflu</translation>
    </message>
    <message>
        <source>&amp;Technique</source>
        <translation>&amp;Technique</translation>
    </message>
    <message>
        <source>Make every solution need a technique</source>
        <translation>Faire que chaque solution demande une technique</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SwapColorsDialog</name>
    <message>
        <source>Swap Two Colours</source>
        <translation>Échanger deux couleurs</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>É&amp;changer</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Avec</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Échanger les couleurs</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TestView</name>
    <message>
        <source>Keep as solution</source>
        <translation>Garder la solution</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Retour à l’édition</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>Un tick de plus</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rembobiner</translation>
    </message>
    <message>
        <source>New level from here</source>
        <translation>Niveau à partir d’ici</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>Garder la solution</translation>
    </message>
    <message>
        <source>Your win is now the level&apos;s solution.</source>
        <translation>Ta victoire est maintenant la solution du niveau.</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, plus tard</translation>
    </message>
    <message>
        <source>New level from play</source>
        <translation>Nouveau niveau depuis la partie</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Timeline</name>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Ajouter une attaque</translation>
    </message>
    <message>
        <source>Remove attack</source>
        <translation>Retirer l’attaque</translation>
    </message>
    <message>
        <source>Double-click to add a garbage attack</source>
        <translation>Double-clique pour ajouter une attaque de gravats</translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation>Déplacer l’attaque</translation>
    </message>
    <message>
        <source>Drag an attack to its time. Double-click to add one; right-click to remove one.
Drag across several, or Ctrl-click, to move, copy or repeat them together.</source>
        <translation>Fais glisser une attaque à son instant. Un double clic en ajoute une, un clic droit la retire.
Glisse sur plusieurs, ou clique avec Ctrl, pour les déplacer, copier ou répéter ensemble.</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>Répéter les attaques</translation>
    </message>
    <message>
        <source>Paste attacks</source>
        <translation>Coller des attaques</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Aucune attaque</translation>
    </message>
    <message>
        <source>Attack %1 of %2: %3 wide, %4 high, at %5 s</source>
        <translation>Attaque %1 sur %2&#xa0;: largeur %3, hauteur %4, à %5 s</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TimelineBar</name>
    <message>
        <source>Attack at tick</source>
        <translation>Attaque au tick</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>Modifier l’attaque</translation>
    </message>
    <message>
        <source> (%1 s)</source>
        <translation> (%1 s)</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Métal</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>Répéter les attaques</translation>
    </message>
    <message>
        <source>Repeat the selected attacks in the same rhythm (Ctrl+D)</source>
        <translation>Répéter les attaques sélectionnées au même rythme (Ctrl+D)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TranslateDialog</name>
    <message>
        <source>Translated: %1 of %2. Players see the others as you wrote them.</source>
        <translation>Traduits&#xa0;: %1 sur %2. Les joueurs voient les autres tels que tu les as écrits.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ton texte</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traduire</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
    <message>
        <source>Translate Pack</source>
        <translation>Traduire le pack</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::UniqueDialog</name>
    <message>
        <source>Make Unique</source>
        <translation>Rendre unique</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::VariantCard</name>
    <message>
        <source>Difficulty %1</source>
        <translation>Difficulté %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed</source>
        <translation>
            <numerusform>%n case changée</numerusform>
            <numerusform>%n cases changées</numerusform>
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
        <translation>La pile monte de plus en plus vite. Combos et chaînes l’arrêtent un moment.</translation>
    </message>
    <message>
        <source>Play Endless</source>
        <translation>Jouer à Sans fin</translation>
    </message>
    <message>
        <source>Play Time Attack</source>
        <translation>Jouer au Chrono</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Épreuves</translation>
    </message>
    <message>
        <source>Each tempo has high scores of its own.</source>
        <translation>Chaque tempo a ses propres meilleurs scores.</translation>
    </message>
    <message>
        <source>%1 · chain %2</source>
        <translation>%1 · chaîne %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Keep the stack from the top for as long as you can, and score as you go.</source>
        <translation>Empêche la pile d’atteindre le haut aussi longtemps que possible, et marque des points.</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Two minutes to score all that you can. Raise the stack for more to work with.</source>
        <translation>Deux minutes pour marquer un maximum. Fais monter la pile pour avoir plus de blocs.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeView</name>
    <message>
        <source>Arcade · tempo %1</source>
        <translation>Arcade · tempo %1</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>Marquer un maximum</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingButton</name>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1 (joueur %2)</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>Touche pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Button for %1</source>
        <translation>Bouton pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Quelle touche&#xa0;?</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Quel bouton&#xa0;?</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingsScreen</name>
    <message>
        <source>Keys and buttons</source>
        <translation>Touches et boutons</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>%1 is used for both %2 and %3.</source>
        <translation>%1 sert à la fois pour «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>That key cannot be used for %1.</source>
        <translation>Cette touche ne peut pas servir pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Player %1 keys</source>
        <translation>Touches joueur %1</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>Manette %1</translation>
    </message>
    <message>
        <source>Esc, or a gamepad&apos;s Back, keeps it as it is.</source>
        <translation>Échap, ou Back sur la manette, ne change rien.</translation>
    </message>
    <message>
        <source>Playing alone, you can use both players&apos; keys. Delete empties a place.</source>
        <translation>En solo, tu peux utiliser les touches des deux joueurs. Suppr vide une case.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CalendarScreen</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzzle du jour</translation>
    </message>
    <message>
        <source>A new one every day, and every past day is still open.</source>
        <translation>Un nouveau chaque jour, et les précédents restent jouables.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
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
        <translation>Cascade</translation>
    </message>
    <message>
        <source>A full board that refills from the top. Swap any two neighbours to line up three.</source>
        <translation>Un plateau plein qui se remplit par le haut. Échange deux voisines pour en aligner trois.</translation>
    </message>
    <message>
        <source>Play Rush</source>
        <translation>Jouer au Sprint</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jouer en Classique</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>No clock. Chains multiply your score, and the game ends when no move is left.</source>
        <translation>Pas de chrono. Les chaînes multiplient ton score, et la partie finit quand il n’y a plus de coup.</translation>
    </message>
    <message>
        <source>Nudge: on</source>
        <translation>Aide&#xa0;: oui</translation>
    </message>
    <message>
        <source>Nudge: off</source>
        <translation>Aide&#xa0;: non</translation>
    </message>
    <message>
        <source>Play Powers</source>
        <translation>Jouer en Pouvoirs</translation>
    </message>
    <message>
        <source>Reach each level&apos;s score before the clock runs out. Every tile wins time.</source>
        <translation>Atteins le score de chaque niveau avant la fin du chrono. Chaque tuile donne du temps.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Thirty moves. Long and crossing runs leave powers; swap two for the most.</source>
        <translation>Trente coups. Les lignes longues ou croisées donnent des pouvoirs&#xa0;; échanges-en deux.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeView</name>
    <message>
        <source>Go</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Cascade · Rush</source>
        <translation>Cascade · Sprint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Score until no move is left</source>
        <translation>Marquer tant qu’il reste un coup</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Rush · level %1</source>
        <translation>Sprint · niveau %1</translation>
    </message>
    <message>
        <source>Now score %1.</source>
        <translation>Marque maintenant %1 points.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Tu as marqué %1 points.</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>Marquer un maximum</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChanceView</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChancesScreen</name>
    <message>
        <source>You left it lying.</source>
        <translation>Tu les as laissés là.</translation>
    </message>
    <message>
        <source>You cleared nothing.</source>
        <translation>Tu n’as rien éliminé.</translation>
    </message>
    <message>
        <source>You made no chain.</source>
        <translation>Tu n’as pas fait de chaîne.</translation>
    </message>
    <message>
        <source>Your best was %1.</source>
        <translation>Ton meilleur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Missed chances</source>
        <translation>Occasions manquées</translation>
    </message>
    <message>
        <source>Where a few swaps would have done much more. Choose one, and find them.</source>
        <translation>Ici, quelques échanges auraient fait bien mieux. Choisis-en une, et trouve-les.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Add to Review</source>
        <translation>À réviser</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Break the garbage</source>
        <translation>Brise les gravats</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>Chaîne de %1</translation>
    </message>
    <message>
        <source>Combo of %1</source>
        <translation>Combo de %1</translation>
    </message>
    <message>
        <source>The game could not be reviewed: %1.</source>
        <translation>La partie n’a pas pu être analysée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In Review</source>
        <translation>À réviser</translation>
    </message>
    <message>
        <source>No missed chance was found. Only moments at which the board stood still are looked at.</source>
        <translation>Aucune occasion manquée n’a été trouvée. Seuls les moments où le plateau était immobile sont examinés.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Chooser</name>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Vif</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>Effréné</translation>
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
        <translation>Voir mon erreur</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>Voir la leçon</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Puzzle suivant</translation>
    </message>
    <message>
        <source>Your first try has missed. You can still finish the puzzle.</source>
        <translation>Ton premier essai a échoué. Tu peux quand même finir le puzzle.</translation>
    </message>
    <message>
        <source>Move %1 lost your first try.</source>
        <translation>Le coup %1 a perdu ton premier essai.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>You can still finish it, and then see what went wrong.</source>
        <translation>Tu peux encore le finir, puis voir ce qui n’allait pas.</translation>
    </message>
    <message>
        <source>At the first try.</source>
        <translation>Du premier coup.</translation>
    </message>
    <message>
        <source>Your first try does not count as solved.</source>
        <translation>Ton premier essai ne compte pas comme réussi.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DailyView</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Another day</source>
        <translation>Autre jour</translation>
    </message>
    <message>
        <source>You have solved this one. Your first result stands.</source>
        <translation>Tu l’as déjà résolu. Ton premier résultat reste.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Your time is stopped.</source>
        <translation>Ton temps est arrêté.</translation>
    </message>
    <message>
        <source>Your first result stands.</source>
        <translation>Ton premier résultat reste.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DayButton</name>
    <message>
        <source>%1, solved</source>
        <translation>%1, résolu</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1, avec étoile</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Auj.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DifficultyScreen</name>
    <message>
        <source>Gentle</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Corsé</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Diabolique</translation>
    </message>
    <message>
        <source>Each is new, and has one shortest solution. How hard should they be?</source>
        <translation>Chacun est inédit et n’a qu’une solution la plus courte. Quelle difficulté veux-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Difficulté %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ExerciseView</name>
    <message>
        <source>The swap with the cross lost it. The one with the arrows wins.</source>
        <translation>L’échange barré d’une croix perd. Celui aux flèches gagne.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FrameMeter</name>
    <message>
        <source>%1 fps · %2 ms · worst %3 ms</source>
        <translation>%1 i/s · %2 ms · max. %3 ms</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FreshPuzzleView</name>
    <message>
        <source>Next puzzle</source>
        <translation>Puzzle suivant</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzzle du jour</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>Jeu libre · difficulté %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::GameWindow</name>
    <message>
        <source>A match-3 game of chains, garbage and puzzles.</source>
        <translation>Un jeu de match-3 fait de chaînes, de gravats et de puzzles.</translation>
    </message>
    <message>
        <source>Play this level of FILE: an id, or a position from 1.</source>
        <translation>Jouer ce niveau de FILE&#xa0;: un identifiant, ou une position à partir de 1.</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>Données enregistrées</translation>
    </message>
    <message>
        <source>Begin that level afresh, even if a game of it was saved.</source>
        <translation>Reprend ce niveau à zéro, même si une partie en a été enregistrée.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its buttons are not known. The manual&apos;s page on settings says how to give it a mapping.</source>
        <translation>%1 est inutilisable, car ses boutons sont inconnus. La page du manuel sur les réglages explique comment lui donner une configuration.</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>Un pack, une carte ou un code à ouvrir.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::HelpScreen</name>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Images/s</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Drag a block sideways with the mouse or a finger, or use the keys or a gamepad.</source>
        <translation>Fais glisser un bloc de côté à la souris ou au doigt, ou utilise le clavier ou une manette.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Swap to line up three of a colour, across or down. They clear.</source>
        <translation>Échange pour aligner trois blocs de même couleur, en long ou en large. Ils disparaissent.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear four or more at once. It scores more, and stops a rising stack.</source>
        <translation>Élimines-en quatre ou plus d’un coup. Ça rapporte plus, et arrête la montée de la pile.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Blocks that fall from one match make another. Each link is worth more.</source>
        <translation>Les blocs qui tombent après un alignement en forment un autre. Chaque maillon vaut plus.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>A slab cannot be swapped. A match beside it turns it into blocks.</source>
        <translation>Une dalle ne s’échange pas. Un alignement contre elle la transforme en blocs.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>In Versus, combos, chains and matches of dark shock blocks drop garbage on your rival.</source>
        <translation>En Duel, les combos, les chaînes et les alignements de blocs choc sombres font tomber des gravats chez ton adversaire.</translation>
    </message>
    <message>
        <source>In Cascade, any two neighbours swap if that makes a match, and the board refills.</source>
        <translation>En Cascade, deux voisins s’échangent si cela forme un alignement, et le plateau se remplit de nouveau.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Hinter</name>
    <message>
        <source>Stay here</source>
        <translation>Rester ici</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Watch the solution.</source>
        <translation>Regarde la solution.</translation>
    </message>
    <message>
        <source>No swap is needed. Just wait.</source>
        <translation>Aucun échange n’est nécessaire. Attends.</translation>
    </message>
    <message>
        <source>Raise the stack.</source>
        <translation>Fais monter la pile.</translation>
    </message>
    <message numerus="yes">
        <source>Look at this row. You can win in %n move(s).</source>
        <translation>
            <numerusform>Regarde cette rangée. Tu peux gagner en %n coup.</numerusform>
            <numerusform>Regarde cette rangée. Tu peux gagner en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap these two.</source>
        <translation>Échange ces deux-là.</translation>
    </message>
    <message>
        <source>Timing matters here.</source>
        <translation>Ici, le timing compte.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Ce niveau ne peut pas être gagné.</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>Aucun indice n’a été trouvé pour cette position.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Annuler %n coup</numerusform>
            <numerusform>Annuler %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>Victoire impossible</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Aucune victoire trouvée</translation>
    </message>
    <message>
        <source>This position is lost, but an earlier one can be won.</source>
        <translation>Cette position est perdue, mais une précédente peut être gagnée.</translation>
    </message>
    <message>
        <source>But an earlier position can be won.</source>
        <translation>Mais une position précédente peut être gagnée.</translation>
    </message>
    <message>
        <source>From here it can be won.</source>
        <translation>D’ici, tu peux gagner.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show the swap</source>
        <translation>Voir l’échange</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>There is no hurry. Wait for more blocks.</source>
        <translation>Rien ne presse. Attends d’autres blocs.</translation>
    </message>
    <message>
        <source>Look at this row.</source>
        <translation>Regarde cette rangée.</translation>
    </message>
    <message>
        <source>No hint could be looked for: %1.</source>
        <translation>Impossible de chercher un indice&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Chance has a say, so no win is certain. This swap looks best.</source>
        <translation>Le hasard s’en mêle, donc aucune victoire n’est sûre. Cet échange semble le meilleur.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::LevelScreen</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1, avec étoile</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1, résolu</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Contient des erreurs</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Non résolus</translation>
    </message>
    <message>
        <source>No star</source>
        <translation>Sans étoile</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 solved · %n star(s)</source>
        <translation>
            <numerusform>%1 sur %2 résolus · %n étoile</numerusform>
            <numerusform>%1 sur %2 résolus · %n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level here has its star.</source>
        <translation>Ici, chaque niveau a son étoile.</translation>
    </message>
    <message>
        <source>Every level here is solved.</source>
        <translation>Ici, tous les niveaux sont résolus.</translation>
    </message>
    <message>
        <source>%1, in progress</source>
        <translation>%1, en cours</translation>
    </message>
    <message>
        <source>Other levels</source>
        <translation>Autres niveaux</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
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
        <translation>La connexion est perdue. Attente&#xa0;: %1 s</translation>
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
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Changer de jeu</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>The game is off</source>
        <translation>Partie annulée</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Quitter la partie ?</translation>
    </message>
    <message>
        <source>It goes on meanwhile, since online play has no pause.</source>
        <translation>Elle continue en attendant, car il n’y a pas de pause en ligne.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>En attente de %1.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 peut commencer.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::MenuScreen</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>chainfall::game::NamePrompt</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name this replay</source>
        <translation>Nomme ce replay</translation>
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
        <translation>Prépare-toi…</translation>
    </message>
    <message>
        <source>Waiting for %1, whose moves are late.</source>
        <translation>En attente de %1, dont les coups sont en retard.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineFlow</name>
    <message>
        <source>This copy of the game was built without online play.</source>
        <translation>Cette copie du jeu a été compilée sans le jeu en ligne.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>Jouer en ligne</translation>
    </message>
    <message>
        <source>The network cannot be used: %1.</source>
        <translation>Le réseau est inutilisable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Versus or a puzzle race, against a friend. No account is needed.</source>
        <translation>Duel ou course de puzzles contre un ami. Aucun compte requis.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Visible on this network</source>
        <translation>Visible sur ce réseau</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Créer une partie</translation>
    </message>
    <message>
        <source>Address of a relay</source>
        <translation>Adresse d’un relais</translation>
    </message>
    <message>
        <source>Open a room there</source>
        <translation>Y ouvrir un salon</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>Coller et rejoindre</translation>
    </message>
    <message>
        <source>Look for games</source>
        <translation>Chercher des parties</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>Sur ce réseau</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Type the address of a relay, such as example.org:7420 or wss://example.org/chainfall. There is no public one: you or a friend run it, with chainfall-cli relay.</source>
        <translation>Saisis l’adresse d’un relais, comme example.org:7420 ou wss://example.org/chainfall. Il n’y en a pas de public&#xa0;: toi ou un ami le lancez, avec chainfall-cli relay.</translation>
    </message>
    <message>
        <source>That is no invitation. Your friend gets one by hosting a game. Copy all of it, and try again.</source>
        <translation>Ce n’est pas une invitation. Ton ami en obtient une en créant une partie. Copie-la en entier et réessaie.</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Une partie</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Inviter un ami</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Across the internet</source>
        <translation>Par internet</translation>
    </message>
    <message>
        <source>Listening. A game shows here when its host has made it visible.</source>
        <translation>Recherche en cours. Une partie apparaît ici si son hôte l’a rendue visible.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackScreen</name>
    <message>
        <source>Choose a pack, or drop a pack&apos;s file on this window.</source>
        <translation>Choisis un pack, ou dépose son fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Par %1.</translation>
    </message>
    <message>
        <source>Each has the id of a listed pack, and shares its progress.</source>
        <translation>Chacune a l’id d’un pack de la liste et partage sa progression.</translation>
    </message>
    <message>
        <source>Show copies</source>
        <translation>Voir les copies</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) with the id of a pack below</source>
        <translation>
            <numerusform>%n autre fichier avec l’id d’un de ces packs</numerusform>
            <numerusform>%n autres fichiers avec l’id d’un de ces packs</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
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
        <translation>Pack suivant</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Pack terminé&#xa0;!</translation>
    </message>
    <message>
        <source>You have solved all of %1.</source>
        <translation>Tu as résolu tout «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolus</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PracticeView</name>
    <message>
        <source>Back to the replay</source>
        <translation>Retour au replay</translation>
    </message>
    <message>
        <source>The game goes on at your first move. It earns no score or progress.</source>
        <translation>La partie reprend à ton premier coup. Elle ne rapporte ni score ni progression.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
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
        <translation>Les cotes sont des estimations. Tout cela reste sur ton ordinateur.</translation>
    </message>
    <message>
        <source>Train the weakest</source>
        <translation>Travailler la plus faible</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Puzzles classés</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Puzzles du jour</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolus</translation>
    </message>
    <message>
        <source>You – computer</source>
        <translation>Toi – ordinateur</translation>
    </message>
    <message>
        <source>Too little to tell yet</source>
        <translation>Trop tôt pour le dire</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleFlow</name>
    <message>
        <source>Cannot open this file</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>No such level</source>
        <translation>Ce niveau n’existe pas</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;. It has %n level(s).</source>
        <translation>
            <numerusform>%1 n’a pas de niveau «&#xa0;%2&#xa0;». Il a %n niveau.</numerusform>
            <numerusform>%1 n’a pas de niveau «&#xa0;%2&#xa0;». Il a %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems in this file</source>
        <translation>Problèmes dans ce fichier</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Épreuves</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>Ce niveau a des erreurs</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Ouvrir un pack</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>Tous les fichiers (*);;Packs (*.json)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Every level is solved</source>
        <translation>Tous les niveaux sont résolus</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>None of the puzzles that were sent is &quot;%1&quot;.</source>
        <translation>Aucun des puzzles envoyés n’est « %1 ».</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleView</name>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>You are back where you left off. Restart begins afresh.</source>
        <translation>Tu reprends où tu en étais. Recommence pour repartir de zéro.</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Niveau précédent</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>After a hint, try again in a day</source>
        <translation>Après un indice, réessaie dans un jour</translation>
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
        <translation>La solution</translation>
    </message>
    <message>
        <source>Restart to play for the star</source>
        <translation>Recommence pour viser l’étoile</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’un puzzle…</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Aucun puzzle n’a pu être créé&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>chainfall::game::QueueView</name>
    <message>
        <source>Next puzzle</source>
        <translation>Puzzle suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>Revient dans</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RaceView</name>
    <message>
        <source>Leave for later</source>
        <translation>Pour plus tard</translation>
    </message>
    <message>
        <source>Puzzle race</source>
        <translation>Course de puzzles</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Puzzle %1 sur %2</translation>
    </message>
    <message>
        <source>The first to solve five wins.</source>
        <translation>Le premier à en résoudre cinq gagne.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>Arrivée !</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RatedView</name>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Ce puzzle</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayFlow</name>
    <message>
        <source>This replay needs a newer Chainfall</source>
        <translation>Ce replay demande un Chainfall plus récent</translation>
    </message>
    <message>
        <source>This replay is damaged</source>
        <translation>Ce replay est endommagé</translation>
    </message>
    <message>
        <source>%1: its moves do not lead to its recorded result.</source>
        <translation>%1&#xa0;: ses coups ne mènent pas au résultat enregistré.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>Cannot open the editor</source>
        <translation>Impossible d’ouvrir l’éditeur</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 n’a pas pu être enregistré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing to practise against</source>
        <translation>Rien contre quoi s’entraîner</translation>
    </message>
    <message>
        <source>That side sent no garbage.</source>
        <translation>Ce camp n’a pas envoyé de gravats.</translation>
    </message>
    <message>
        <source>Against the left side</source>
        <translation>Contre le camp de gauche</translation>
    </message>
    <message>
        <source>Against the right side</source>
        <translation>Contre le camp de droite</translation>
    </message>
    <message>
        <source>The attacks of &quot;%1&quot;, round after round.</source>
        <translation>Les attaques de «&#xa0;%1&#xa0;», en boucle.</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>Un match est en cours</translation>
    </message>
    <message>
        <source>This round will be under Replays when it is over.</source>
        <translation>Cette manche sera dans les replays quand il sera fini.</translation>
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
        <translation>Parties récentes et records. Enregistres-en une pour la garder.</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>Termine une partie, et elle sera ici.</translation>
    </message>
    <message>
        <source>From a newer Chainfall</source>
        <translation>D’un Chainfall plus récent</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagé</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>The high score stays in its table.</source>
        <translation>Le record reste dans son tableau.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>Supprimer ce replay ?</translation>
    </message>
    <message>
        <source>Save a replay while you watch it, and it will be here.</source>
        <translation>Enregistre un replay en le regardant, et il sera ici.</translation>
    </message>
    <message>
        <source>There is no replay of this kind.</source>
        <translation>Il n’y a aucun replay de ce type.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayStore</name>
    <message>
        <source>The replay could not be saved in %1: %2.</source>
        <translation>Le replay n’a pas pu être enregistré dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation>Impossible de supprimer %1 : %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayView</name>
    <message>
        <source>Best chain %1</source>
        <translation>Chaîne max. %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>−1 tick</source>
        <translation>−1 tick</translation>
    </message>
    <message>
        <source>+1 tick</source>
        <translation>+1 tick</translation>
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
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Edit as a puzzle</source>
        <translation>En faire un puzzle</translation>
    </message>
    <message>
        <source>Edit left</source>
        <translation>Éditer gauche</translation>
    </message>
    <message>
        <source>Edit right</source>
        <translation>Éditer droite</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Enregistré sous «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Vitesse ×%1</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Vs. left</source>
        <translation>Vs gauche</translation>
    </message>
    <message>
        <source>Vs. right</source>
        <translation>Vs droite</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyser la partie</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReviewFlow</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>Your game at %1</source>
        <translation>Ta partie à %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RoomScreen</name>
    <message>
        <source>Online game</source>
        <translation>Partie en ligne</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Versus, best of three</source>
        <translation>Duel, en deux manches gagnantes</translation>
    </message>
    <message>
        <source>Puzzle race, first to five</source>
        <translation>Course de puzzles, jusqu’à cinq</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friend.</source>
        <translation>L’invitation est copiée. Envoie-la à ton ami.</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Connexion à ton ami…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 peut commencer.</translation>
    </message>
    <message>
        <source>%1 is here. The game starts when you are both ready.</source>
        <translation>%1 est là. La partie commence quand vous êtes prêts tous les deux.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>En attente de ton ami…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RunView</name>
    <message>
        <source>Show my mistake</source>
        <translation>Voir mon erreur</translation>
    </message>
    <message>
        <source>Skip, once</source>
        <translation>Passer, une fois</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>The clock starts with your first swap. A wrong one costs ten seconds.</source>
        <translation>Le chrono part à ton premier échange. Une erreur coûte dix secondes.</translation>
    </message>
    <message>
        <source>Take your time. One wrong swap ends the streak.</source>
        <translation>Prends ton temps. Une seule erreur met fin à la série.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolus</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Wrong swap</source>
        <translation>Mauvais échange</translation>
    </message>
    <message>
        <source>That costs ten seconds.</source>
        <translation>Cela coûte dix secondes.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>The streak ends</source>
        <translation>Fin de la série</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>C’est ton record&#xa0;!</translation>
    </message>
    <message>
        <source>Best today</source>
        <translation>Record du jour</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SavedGames</name>
    <message>
        <source>the level has been changed since</source>
        <translation>le niveau a été modifié depuis</translation>
    </message>
    <message>
        <source>its moves do not lead to the position that was saved</source>
        <translation>ses coups ne mènent pas à la position enregistrée</translation>
    </message>
    <message>
        <source>Your saved game cannot be resumed: %1. This one begins afresh.</source>
        <translation>Ta partie enregistrée ne peut pas être reprise&#xa0;: %1. Celle-ci repart de zéro.</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Elle a été conservée sous %1.</translation>
    </message>
    <message>
        <source>Your game could not be saved in %1: %2.</source>
        <translation>Ta partie n’a pas pu être enregistrée dans %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ScoreView</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>C’est ton record&#xa0;!</translation>
    </message>
    <message>
        <source>That is number %1 of your high scores.</source>
        <translation>C’est le n° %1 de tes meilleurs scores.</translation>
    </message>
    <message>
        <source>If you leave, this game is kept. A new game ends it, and its score counts.</source>
        <translation>Si tu pars, cette partie est conservée. Une nouvelle y met fin, et son score compte.</translation>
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
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Changes apply at once, and are saved.</source>
        <translation>Les changements s’appliquent aussitôt et sont enregistrés.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Plein écran (F11)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Muet (Ctrl+M)</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>Zone morte</translation>
    </message>
    <message>
        <source>Keys and buttons…</source>
        <translation>Touches et boutons…</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Plein jour</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Rétro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Keys and buttons: there is a conflict…</source>
        <translation>Touches et boutons&#xa0;: il y a un conflit…</translation>
    </message>
    <message>
        <source>Key repeat delay</source>
        <translation>Répéter après</translation>
    </message>
    <message>
        <source>Key repeat interval</source>
        <translation>Répéter toutes les</translation>
    </message>
    <message>
        <source>Puzzle speed</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Grand texte</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ShareScreen</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Include the solution</source>
        <translation>Inclure la solution</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>Le code est copié. Il suffit de le coller dans Chainfall.</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>L’image est copiée, avec le puzzle dedans.</translation>
    </message>
    <message>
        <source>The picture could not be saved: %1.</source>
        <translation>L’image n’a pas pu être enregistrée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Some puzzles cannot be opened</source>
        <translation>Certains puzzles ne s’ouvrent pas</translation>
    </message>
    <message>
        <source>No puzzle to open</source>
        <translation>Aucun puzzle à ouvrir</translation>
    </message>
    <message>
        <source>The puzzle could not be kept</source>
        <translation>Le puzzle n’a pas pu être conservé</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TechniqueScreen</name>
    <message>
        <source>Techniques</source>
        <translation>Techniques</translation>
    </message>
    <message>
        <source>Since you know what to look for, these count half for your rating.</source>
        <translation>Comme tu sais quoi chercher, ils comptent pour moitié dans ta cote.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleFlow</name>
    <message>
        <source>Cannot open the editor</source>
        <translation>Impossible d’ouvrir l’éditeur</translation>
    </message>
    <message>
        <source>chainfall-editor is neither beside the game nor on the search path.</source>
        <translation>chainfall-editor n’est ni à côté du jeu ni dans le chemin de recherche.</translation>
    </message>
    <message>
        <source>Daily puzzle · %1</source>
        <translation>Puzzle du jour · %1</translation>
    </message>
    <message>
        <source>Training · %1</source>
        <translation>Entraînement · %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>Jeu libre · difficulté %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzzle du jour</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>Éditeur de niveaux</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Swap, drop, and set off the chain</source>
        <translation>Échange, fais tomber, déclenche la chaîne</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Prends ton temps</translation>
    </message>
    <message>
        <source>Play for the score</source>
        <translation>Vise le score</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingFlow</name>
    <message>
        <source>Nothing to review today</source>
        <translation>Rien à réviser aujourd’hui</translation>
    </message>
    <message>
        <source>Puzzles that you miss in training come here, and so do the chances that you add from your own games.</source>
        <translation>Ici arrivent les puzzles manqués à l’entraînement, et les occasions que tu ajoutes depuis tes parties.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingScreen</name>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>New puzzles without end, each proved to have one way to win.</source>
        <translation>Des puzzles sans fin, chacun avec une seule solution, prouvée.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Puzzles at your level. Only your first try counts.</source>
        <translation>Des puzzles à ton niveau. Seul le premier essai compte.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Techniques</translation>
    </message>
    <message>
        <source>Rated puzzles about one idea, such as drops or chains.</source>
        <translation>Des puzzles classés sur une idée, comme les chutes ou les chaînes.</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Plus faible</translation>
    </message>
    <message>
        <source>To choose from</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>No clock, and no second chance. How far can you get?</source>
        <translation>Pas de chrono, pas de seconde chance. Jusqu’où iras-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Choose how hard they are. Nothing is rated.</source>
        <translation>Choisis la difficulté. Rien n’est classé.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>What you missed comes back in disguise, days apart.</source>
        <translation>Ce que tu as manqué revient déguisé, à quelques jours d’écart.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>Prochain dans</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Three minutes of puzzles that get ever harder.</source>
        <translation>Trois minutes de puzzles de plus en plus durs.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusScreen</name>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Combos, chains and shock blocks drop garbage on the other well. Best of three.</source>
        <translation>Combos, chaînes et blocs choc envoient des gravats dans l’autre puits. Deux manches gagnantes.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Lancer le duel</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Each player needs controls of their own.</source>
        <translation>Chaque joueur a besoin de ses propres commandes.</translation>
    </message>
    <message>
        <source>Plug in gamepad %1.</source>
        <translation>Branche la manette %1.</translation>
    </message>
    <message>
        <source>This copy of the game cannot use gamepads.</source>
        <translation>Cette version du jeu ne gère pas les manettes.</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jouer en ligne</translation>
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
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>%1 vs %2 · round %3</source>
        <translation>%1 contre %2 · manche %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Review the round</source>
        <translation>Analyser la manche</translation>
    </message>
</context>
<context>
    <name>chainfall::game::WellView</name>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>Dalles à venir&#xa0;: %1</translation>
    </message>
</context>
</TS>
