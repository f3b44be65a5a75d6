<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Backups</name>
    <message>
        <source>its backup cannot be written (%1)</source>
        <translation>no se puede escribir su copia de seguridad (%1)</translation>
    </message>
    <message>
        <source>this is not a plain file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>no backup can be made of the file that is there: %1</source>
        <translation>no se puede hacer una copia de seguridad del archivo existente: %1</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Left</source>
        <translation>A la &amp;izquierda</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>Más &amp;estrecha</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>A la &amp;derecha</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>Más a&amp;ncha</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Hacia &amp;arriba</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>Más &amp;alta</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Hacia a&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>Más &amp;baja</translation>
    </message>
    <message>
        <source>There is no room for that there.</source>
        <translation>Ahí no hay sitio para eso.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>Redimensionar losa</translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation>&amp;Metal</translation>
    </message>
    <message>
        <source>Change slab&apos;s kind</source>
        <translation>Cambiar tipo de losa</translation>
    </message>
    <message>
        <source>&amp;Hide Nothing of Its Own</source>
        <translation>No &amp;ocultar nada propio</translation>
    </message>
    <message>
        <source>Clear hidden blocks</source>
        <translation>Quitar bloques ocultos</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Reflejar</translation>
    </message>
    <message>
        <source>Flip the board, or the selection, left for right</source>
        <translation>Voltear el tablero o la selección de izquierda a derecha</translation>
    </message>
    <message>
        <source>Let &amp;Fall</source>
        <translation>Dejar &amp;caer</translation>
    </message>
    <message>
        <source>Drop whatever floats</source>
        <translation>Dejar caer todo lo que flota</translation>
    </message>
    <message>
        <source>Let fall</source>
        <translation>Dejar caer</translation>
    </message>
    <message>
        <source>S&amp;hift</source>
        <translation>&amp;Desplazar</translation>
    </message>
    <message>
        <source>Swap Two &amp;Colours…</source>
        <translation>&amp;Intercambiar dos colores…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Clear board</source>
        <translation>Vaciar tablero</translation>
    </message>
    <message>
        <source>&amp;Slab</source>
        <translation>&amp;Losa</translation>
    </message>
    <message>
        <source>Add &amp;Attack</source>
        <translation>Añadir &amp;ataque</translation>
    </message>
    <message>
        <source>A slab that drops in during play</source>
        <translation>Una losa que cae durante la partida</translation>
    </message>
    <message>
        <source>&amp;Prop Up with Stones</source>
        <translation>A&amp;puntalar con piedras</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>Apuntalar</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Can you solve it?</source>
        <translation>¿Puedes resolverlo?</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>Aguantar todo lo posible</translation>
    </message>
    <message>
        <source>One chain</source>
        <translation>Una cadena</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>No hay solución guardada.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>What was copied is larger than this board.</source>
        <translation>Lo copiado es más grande que este tablero.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>A slab is in the way. Click where the bottom left corner should go.</source>
        <translation>Hay una losa en medio. Haz clic donde deba ir la esquina inferior izquierda.</translation>
    </message>
    <message>
        <source>Paste board</source>
        <translation>Pegar tablero</translation>
    </message>
    <message>
        <source>Paste levels</source>
        <translation>Pegar niveles</translation>
    </message>
    <message>
        <source>The clipboard does not hold a board: %1</source>
        <translation>El portapapeles no contiene un tablero: %1</translation>
    </message>
    <message>
        <source>Those pieces are only for Cascade levels.</source>
        <translation>Esas piezas son solo para niveles de Cascada.</translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Solve it to add to your streak.</source>
        <translation>Resuélvelo para sumar a tu racha.</translation>
    </message>
    <message>
        <source>Too late for the streak, but yours to solve.</source>
        <translation>Tarde para la racha, pero aún puedes resolverlo.</translation>
    </message>
    <message>
        <source>Solved with a hint.</source>
        <translation>Resuelto con una pista.</translation>
    </message>
    <message>
        <source>Solved in time for the streak.</source>
        <translation>Resuelto a tiempo para la racha.</translation>
    </message>
    <message>
        <source>Solved on a later day.</source>
        <translation>Resuelto otro día.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Days solved</source>
        <translation>Días resueltos</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>Racha de %n día</numerusform>
            <numerusform>Racha de %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>Chainfall daily puzzle %1</source>
        <translation>Puzle diario de Chainfall %1</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>The selected levels, the selection, or else the whole board, as plain text</source>
        <translation>Los niveles elegidos, la selección o, si no, todo el tablero, como texto</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>&amp;Anular selección</translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation>&amp;Buscar nivel</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>To &amp;Panel Attack…</source>
        <translation>A &amp;Panel Attack…</translation>
    </message>
    <message>
        <source>To &amp;Block Attack…</source>
        <translation>A &amp;Block Attack…</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>&amp;Nuevo paquete</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open a &amp;Copy of</source>
        <translation>Abrir una co&amp;pia de</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Install in Game</source>
        <translation>&amp;Instalar en el juego</translation>
    </message>
    <message>
        <source>Put this pack in the game&apos;s list of packs</source>
        <translation>Poner este paquete en la lista de paquetes del juego</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>As a &amp;Contact Sheet…</source>
        <translation>Como &amp;hoja de contactos…</translation>
    </message>
    <message>
        <source>As P&amp;rintable Pages…</source>
        <translation>Como páginas para &amp;imprimir…</translation>
    </message>
    <message>
        <source>Share &amp;Level…</source>
        <translation>Co&amp;mpartir nivel…</translation>
    </message>
    <message>
        <source>A code or a picture that holds this level</source>
        <translation>Un código o una imagen que contiene este nivel</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open Pack</source>
        <translation>Abrir paquete</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>Todos los archivos (*);;Paquetes (*.json)</translation>
    </message>
    <message>
        <source>Save Pack As</source>
        <translation>Guardar paquete como</translation>
    </message>
    <message>
        <source>Packs (*.json);;All files (*)</source>
        <translation>Paquetes (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Exportar a %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>%1 Save over it?</source>
        <translation>%1 ¿Sobrescribirlo?</translation>
    </message>
    <message>
        <source>The other version is kept as a backup.</source>
        <translation>La otra versión se conserva como copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 can hold none of these levels.</source>
        <translation>%1 no admite ninguno de estos niveles.</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this pack. Export it anyway?</source>
        <translation>%1 no admite todo este paquete. ¿Exportarlo de todos modos?</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>The installed copy of this pack may have edits of its own. Replace it?</source>
        <translation>La copia instalada de este paquete puede tener cambios propios. ¿Reemplazarla?</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Se conserva como %1.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Save Printable Pages</source>
        <translation>Guardar páginas para imprimir</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>there is no text</source>
        <translation>no hay texto</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>more problems are not listed</source>
        <translation>hay más problemas que no se muestran</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>…y %1 más.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>debe ser %1</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>supera el límite de %1 filas</translation>
    </message>
    <message>
        <source>rows must have %1 cells</source>
        <translation>las filas deben tener %1 casillas</translation>
    </message>
    <message>
        <source>must have a block or a stone in every cell</source>
        <translation>debe tener un bloque o una piedra en cada casilla</translation>
    </message>
    <message>
        <source>a slab needs a &quot;board&quot; to lie on</source>
        <translation>una losa necesita un &quot;board&quot; donde apoyarse</translation>
    </message>
    <message>
        <source>the slab at %1 does not fit in 6 columns and %2 rows</source>
        <translation>la losa de %1 no cabe en 6 columnas y %2 filas</translation>
    </message>
    <message>
        <source>two slabs overlap at %1</source>
        <translation>dos losas se solapan en %1</translation>
    </message>
    <message>
        <source>the slab overlaps the block at %1</source>
        <translation>la losa se solapa con el bloque de %1</translation>
    </message>
    <message>
        <source>&quot;hides&quot; must have one block for each cell of the slab at %1</source>
        <translation>&quot;hides&quot; debe tener un bloque por cada casilla de la losa de %1</translation>
    </message>
    <message>
        <source>the cursor&apos;s left cell must be from a1 to e12, not %1</source>
        <translation>la casilla izquierda del cursor debe estar entre a1 y e12, no en %1</translation>
    </message>
    <message>
        <source>this board has no such swap</source>
        <translation>ese cambio no existe en este tablero</translation>
    </message>
    <message>
        <source>this value belongs to the other rule set</source>
        <translation>este valor pertenece a las otras reglas</translation>
    </message>
    <message>
        <source>the board has no coloured tile at %1</source>
        <translation>el tablero no tiene ninguna ficha de color en %1</translation>
    </message>
    <message>
        <source>names a column that the board does not have</source>
        <translation>indica una columna que el tablero no tiene</translation>
    </message>
    <message>
        <source>%1 is not a move such as c1-d1, c1-d1@120 or raise@120</source>
        <translation>%1 no es una jugada como c1-d1, c1-d1@120 o raise@120</translation>
    </message>
    <message>
        <source>the cells of %1 are not neighbours</source>
        <translation>las casillas de %1 no son vecinas</translation>
    </message>
    <message>
        <source>the tick of %1 must be %2</source>
        <translation>el tic de %1 debe ser %2</translation>
    </message>
    <message>
        <source>%1 does not come later than the move before it</source>
        <translation>%1 no es posterior a la jugada anterior</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with at most two decimals</source>
        <translation>un número de %1 a %2 con dos decimales como máximo</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>un número entero de 0 a %1</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a cell such as &quot;c4&quot;</source>
        <translation>una casilla como &quot;c4&quot;</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>has more than the limit of %1 items</source>
        <translation>supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de los valores %1</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>debe ser un objeto entre { }</translation>
    </message>
    <message>
        <source>this key appears more than once</source>
        <translation>esta clave aparece más de una vez</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>falta esta clave</translation>
    </message>
    <message>
        <source>the key %1 appears more than once</source>
        <translation>la clave %1 aparece más de una vez</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 no está entre %2</translation>
    </message>
    <message>
        <source>unknown key %1; did you mean %2?</source>
        <translation>clave desconocida %1; ¿querías decir %2?</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>clave desconocida %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>the file is marked as %1, but is damaged or in another encoding</source>
        <translation>el archivo está marcado como %1, pero está dañado o usa otra codificación</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8</source>
        <translation>no es un archivo de texto, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as Windows-1252</source>
        <translation>el texto no es UTF-8 y se ha leído como Windows-1252</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>este comentario no se cierra</translation>
    </message>
    <message>
        <source>this value is longer than the limit of %1 MiB</source>
        <translation>este valor supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation>el archivo supera el límite de %1 valores</translation>
    </message>
    <message>
        <source>this list has more than the limit of %1 items</source>
        <translation>esta lista supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>hay más de %1 niveles de corchetes y llaves anidados</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation>JSON no válido (%1)</translation>
    </message>
    <message>
        <source>this key is only for levels with &quot;rules&quot;: %1</source>
        <translation>esta clave es solo para niveles con &quot;rules&quot;: %1</translation>
    </message>
    <message>
        <source>a level must be an object in { }</source>
        <translation>un nivel debe ser un objeto entre { }</translation>
    </message>
    <message>
        <source>this puzzle of another game had errors; put the level right, and remove this key</source>
        <translation>este puzle de otro juego tenía errores; corrige el nivel y quita esta clave</translation>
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
        <translation>hay %1 niveles y el límite es %2</translation>
    </message>
    <message>
        <source>level %1 %2</source>
        <translation>nivel %1 %2</translation>
    </message>
    <message>
        <source>%1 is already the id of level %2</source>
        <translation>%1 ya es el id del nivel %2</translation>
    </message>
    <message>
        <source>this pack is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>este paquete es de la versión %1 y necesita un Chainfall más reciente; este lee la versión %2</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>debe ser una lista entre [ ]</translation>
    </message>
    <message>
        <source>this is not a Chainfall pack or level: it has neither &quot;levels&quot; nor a &quot;board&quot;</source>
        <translation>no es un paquete ni un nivel de Chainfall: no tiene &quot;levels&quot; ni &quot;board&quot;</translation>
    </message>
    <message>
        <source>the file there is a pack from a newer Chainfall, which is never overwritten</source>
        <translation>ese archivo es un paquete de un Chainfall más reciente y nunca se sobrescribe</translation>
    </message>
    <message>
        <source>a text of the pack is longer than the limit of %1 characters</source>
        <translation>un texto del paquete supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>must be a whole number from -1 to 6, not %1</source>
        <translation>debe ser un número entero de -1 a 6, no %1</translation>
    </message>
    <message>
        <source>a Block Attack file has only numbers and spaces, not %1</source>
        <translation>un archivo de Block Attack solo tiene números y espacios, no %1</translation>
    </message>
    <message>
        <source>this Block Attack file gives its number of puzzles as %1, so %2 numbers must follow (%3 for each), not %4</source>
        <translation>este archivo de Block Attack da %1 como número de puzles, así que deben seguir %2 números (%3 por puzle), no %4</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>basura</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>piedras</translation>
    </message>
    <message>
        <source>shock blocks</source>
        <translation>bloques de descarga</translation>
    </message>
    <message>
        <source>blocks above row %1</source>
        <translation>bloques por encima de la fila %1</translation>
    </message>
    <message>
        <source>levels %1</source>
        <translation>niveles %1</translation>
    </message>
    <message>
        <source>a level with errors</source>
        <translation>un nivel con errores</translation>
    </message>
    <message>
        <source>Cascade rules</source>
        <translation>las reglas de Cascada</translation>
    </message>
    <message>
        <source>a random board</source>
        <translation>un tablero aleatorio</translation>
    </message>
    <message>
        <source>%1 cannot hold a narrow tall slab, which becomes a slab for each row</source>
        <translation>%1 no admite una losa estrecha y alta, que pasa a ser una losa por fila</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 no admite %2</translation>
    </message>
    <message>
        <source>left out, since %1 cannot hold %2</source>
        <translation>se omite, porque %1 no admite %2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>%1 cannot hold the title, author and description of a pack</source>
        <translation>%1 no admite el título, el autor ni la descripción de un paquete</translation>
    </message>
    <message>
        <source>must be immediately, countdown, firstInput or firstSwap, not %1</source>
        <translation>debe ser immediately, countdown, firstInput o firstSwap, no %1</translation>
    </message>
    <message>
        <source>only a &quot;clear&quot; puzzle rises, so these rows are left out</source>
        <translation>solo sube un puzle &quot;clear&quot;, así que estas filas se omiten</translation>
    </message>
    <message>
        <source>a puzzle of version 1 must be [stack, moves]</source>
        <translation>un puzle de la versión 1 debe ser [stack, moves]</translation>
    </message>
    <message>
        <source>this Panel Attack file is version %1; Chainfall reads 1 to %2</source>
        <translation>este archivo de Panel Attack es de la versión %1; Chainfall lee de la 1 a la %2</translation>
    </message>
    <message>
        <source>the pack&apos;s description has no room for this, so it is left out</source>
        <translation>no cabe en la descripción del paquete, así que se omite</translation>
    </message>
    <message>
        <source>a slab that is one cell wide</source>
        <translation>una losa de una casilla de ancho</translation>
    </message>
    <message>
        <source>%1 at %2 is neither a digit nor the start of a slab</source>
        <translation>%1 en %2 no es un dígito ni el inicio de una losa</translation>
    </message>
    <message>
        <source>the slab that begins at %1 is not closed by %2</source>
        <translation>la losa que empieza en %1 no se cierra con %2</translation>
    </message>
    <message>
        <source>the slab from %1 to %2 must lie within one row, or fill whole rows</source>
        <translation>la losa de %1 a %2 debe estar en una sola fila o llenar filas enteras</translation>
    </message>
    <message>
        <source>%1 in row %2 is not a digit from 1 to 9</source>
        <translation>%1 en la fila %2 no es un dígito del 1 al 9</translation>
    </message>
    <message>
        <source>the recording cannot be read from %1 on, and is left out</source>
        <translation>la grabación no se puede leer a partir de %1 y se omite</translation>
    </message>
    <message>
        <source>the recording is too long to replay, and is left out</source>
        <translation>la grabación es demasiado larga para reproducirla y se omite</translation>
    </message>
    <message>
        <source>the recording does not win under Chainfall&apos;s rules, and is left out</source>
        <translation>la grabación no gana con las reglas de Chainfall y se omite</translation>
    </message>
    <message>
        <source>the board is %1 × %2, but each side must be from %3 to %4</source>
        <translation>el tablero es de %1 × %2, pero cada lado debe medir de %3 a %4</translation>
    </message>
    <message>
        <source>a Cascade board has no slabs, and so no #</source>
        <translation>un tablero de Cascada no tiene losas ni, por tanto, #</translation>
    </message>
    <message>
        <source>must be up to %1 rows of %2 cells, like the board</source>
        <translation>debe tener hasta %1 filas de %2 casillas, como el tablero</translation>
    </message>
    <message>
        <source>the pattern at %1 must be a dot or a digit from 0 to %2</source>
        <translation>el patrón de %1 debe ser un punto o un dígito del 0 al %2</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 está fuera del tablero</translation>
    </message>
    <message>
        <source>there are more slabs than a board has cells</source>
        <translation>hay más losas que casillas en un tablero</translation>
    </message>
    <message>
        <source>the # at %1 is under no slab listed in &quot;garbage&quot;</source>
        <translation>el # de %1 no está bajo ninguna losa de &quot;garbage&quot;</translation>
    </message>
    <message>
        <source>this is not a Chainfall replay, whose format is %1</source>
        <translation>no es una repetición de Chainfall, cuyo formato es %1</translation>
    </message>
    <message>
        <source>this replay is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>esta repetición es de la versión %1 y necesita un Chainfall más reciente; este lee la versión %2</translation>
    </message>
    <message>
        <source>this game was played by version %1 of the rules, and would go differently by version %2, which this Chainfall has</source>
        <translation>esta partida se jugó con la versión %1 de las reglas y sería distinta con la versión %2, la de este Chainfall</translation>
    </message>
    <message>
        <source>%1 has no tick</source>
        <translation>%1 no tiene tic</translation>
    </message>
    <message>
        <source>%1 comes after the last tick of the game</source>
        <translation>%1 es posterior al último tic de la partida</translation>
    </message>
    <message>
        <source>%1 is not a swap on this board</source>
        <translation>%1 no es un cambio de este tablero</translation>
    </message>
    <message>
        <source>the list must hold %1, not %2</source>
        <translation>la lista debe contener %1, no %2</translation>
    </message>
    <message>
        <source>the file there is a replay from a newer Chainfall, which is never overwritten</source>
        <translation>ese archivo es una repetición de un Chainfall más reciente y nunca se sobrescribe</translation>
    </message>
    <message>
        <source>the game is too long for a replay file</source>
        <translation>la partida es demasiado larga para un archivo de repetición</translation>
    </message>
    <message numerus="yes">
        <source>the row %1 has %n cell(s), but needs %2</source>
        <translation>
            <numerusform>la fila %1 tiene %n casilla, pero necesita %2</numerusform>
            <numerusform>la fila %1 tiene %n casillas, pero necesita %2</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown letter %1 in %2; the blocks are R G B Y P C O ! X</source>
        <translation>letra desconocida %1 en %2; los bloques son R G B Y P C O ! X</translation>
    </message>
    <message>
        <source>the row %1 must have a block or a stone in every cell</source>
        <translation>la fila %1 debe tener un bloque o una piedra en cada casilla</translation>
    </message>
    <message>
        <source>a rising row can have no gap, so each 0 becomes a stone</source>
        <translation>una fila que sube no puede tener huecos, así que cada 0 pasa a ser una piedra</translation>
    </message>
    <message>
        <source>a &quot;clear&quot; puzzle without garbage has no goal, so the recording is left out</source>
        <translation>un puzle &quot;clear&quot; sin basura no tiene objetivo, así que se omite la grabación</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the stack starts at the top</source>
        <translation>se pierde antes de que nadie pueda actuar: la pila empieza arriba del todo</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the board has no move</source>
        <translation>se pierde antes de que nadie pueda actuar: el tablero no tiene ninguna jugada</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the move limit is 0</source>
        <translation>se pierde antes de que nadie pueda actuar: el límite de jugadas es 0</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: its one chain goes off by itself</source>
        <translation>se pierde antes de que nadie pueda actuar: su única cadena se activa sola</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: time runs out</source>
        <translation>se pierde antes de que nadie pueda actuar: se acaba el tiempo</translation>
    </message>
    <message>
        <source>it wins without a move</source>
        <translation>se gana sin jugar</translation>
    </message>
    <message>
        <source>its goal is met from the start, so any swap wins</source>
        <translation>su objetivo se cumple desde el principio, así que cualquier cambio gana</translation>
    </message>
    <message>
        <source>it never starts: it waits for a swap, and none can be made</source>
        <translation>nunca empieza: espera un cambio y no se puede hacer ninguno</translation>
    </message>
    <message>
        <source>it can be won without a chain, by matches that overlap in time; to ask for one, add a &quot;chain&quot; to the goal</source>
        <translation>se puede ganar sin cadena, con combinaciones que se solapan en el tiempo; para exigir una, añade &quot;chain&quot; al objetivo</translation>
    </message>
    <message>
        <source>it is won as soon as the garbage is hit, before any of its &quot;reveals&quot; come into play</source>
        <translation>se gana en cuanto se golpea la basura, antes de que sus &quot;reveals&quot; entren en juego</translation>
    </message>
    <message>
        <source>this is not a saved game</source>
        <translation>esto no es una partida guardada</translation>
    </message>
    <message>
        <source>this game was saved by a newer Chainfall</source>
        <translation>esta partida se guardó con un Chainfall más reciente</translation>
    </message>
    <message>
        <source>this is not a game of one player</source>
        <translation>esta no es una partida de un jugador</translation>
    </message>
    <message>
        <source>a chain needs at least one link</source>
        <translation>una cadena necesita al menos un eslabón</translation>
    </message>
    <message>
        <source>a slab that drops in has at most %1 rows, so this one is cut down</source>
        <translation>una losa que cae tiene como máximo %1 filas, así que esta se recorta</translation>
    </message>
    <message>
        <source>there is no attack in this list</source>
        <translation>no hay ningún ataque en esta lista</translation>
    </message>
    <message>
        <source>a round of attacks may last no longer than a day</source>
        <translation>una ronda de ataques no puede durar más de un día</translation>
    </message>
    <message>
        <source>These attacks were recorded from %1.</source>
        <translation>Estos ataques se grabaron de %1.</translation>
    </message>
    <message>
        <source>left out, since under the rules of %1 its solution no longer wins, and no other was found</source>
        <translation>se omite, porque con las reglas de %1 su solución ya no gana y no se encontró otra</translation>
    </message>
    <message>
        <source>no way to win it was found, here or under the rules of %1</source>
        <translation>no se encontró forma de ganarlo, ni aquí ni con las reglas de %1</translation>
    </message>
    <message>
        <source>Block Attack reads only %1 puzzles from a file, so these %2 need %3 files</source>
        <translation>Block Attack solo lee %1 puzles de un archivo, así que estos %2 necesitan %3 archivos</translation>
    </message>
    <message>
        <source>%1 cannot hold keys that Chainfall does not know</source>
        <translation>%1 no puede guardar claves que Chainfall no conoce</translation>
    </message>
    <message>
        <source>%1 does not show what a slab hides, and deals those blocks in the order in which the solution frees them</source>
        <translation>%1 no muestra lo que oculta una losa, y reparte esos bloques en el orden en que la solución los libera</translation>
    </message>
    <message>
        <source>in %1, clearing every block wins, without the rest of the goal</source>
        <translation>en %1, se gana al eliminar todos los bloques, sin el resto del objetivo</translation>
    </message>
    <message>
        <source>%1 has no such goal, so the goal becomes to clear every block</source>
        <translation>%1 no tiene ese objetivo, así que pasa a ser eliminar todos los bloques</translation>
    </message>
    <message>
        <source>in %1, it is won as soon as every slab has been hit</source>
        <translation>en %1, se gana en cuanto se ha golpeado cada losa</translation>
    </message>
    <message>
        <source>in %1, it has no goal, and goes on until it is lost</source>
        <translation>en %1, no tiene objetivo y sigue hasta que se pierde</translation>
    </message>
    <message>
        <source>in %1, the stack of such a puzzle rises; it is held still for the first %2 seconds</source>
        <translation>en %1, la pila de un puzle así sube; se mantiene quieta los primeros %2 segundos</translation>
    </message>
    <message>
        <source>in %1, the stack does not rise</source>
        <translation>en %1, la pila no sube</translation>
    </message>
    <message>
        <source>%1 needs a move limit, so it gets one of %2</source>
        <translation>%1 necesita un límite de jugadas, así que recibe uno de %2</translation>
    </message>
    <message>
        <source>in %1, it has no move limit</source>
        <translation>en %1, no tiene límite de jugadas</translation>
    </message>
    <message>
        <source>in %1, blocks can also be swapped while others move</source>
        <translation>en %1, también se pueden cambiar bloques mientras otros se mueven</translation>
    </message>
    <message>
        <source>%1 plays it at its own tempo</source>
        <translation>%1 lo juega a su propio ritmo</translation>
    </message>
    <message>
        <source>in %1, the stack rises at the game&apos;s own speed</source>
        <translation>en %1, la pila sube a la velocidad del propio juego</translation>
    </message>
    <message>
        <source>in %1, no garbage drops in</source>
        <translation>en %1, no cae basura</translation>
    </message>
    <message>
        <source>%1 breaks a slab one row at a time, so a tall one becomes a slab for each row</source>
        <translation>%1 rompe una losa fila a fila, así que una alta se convierte en una losa por fila</translation>
    </message>
    <message>
        <source>%1 makes no random blocks: stones follow those that the puzzle lists</source>
        <translation>%1 no crea bloques al azar: tras los que indica el puzle vienen piedras</translation>
    </message>
    <message>
        <source>in %1, it starts at once</source>
        <translation>en %1, empieza de inmediato</translation>
    </message>
    <message>
        <source>in %1, it has no time limit</source>
        <translation>en %1, no tiene límite de tiempo</translation>
    </message>
    <message>
        <source>in %1, it need not be won in one chain</source>
        <translation>en %1, no hace falta ganarlo en una sola cadena</translation>
    </message>
    <message>
        <source>it goes to %1 without its solution</source>
        <translation>va a %1 sin su solución</translation>
    </message>
    <message>
        <source>this code is cut short or damaged; copy all of it again</source>
        <translation>este código está cortado o dañado; vuelve a copiarlo entero</translation>
    </message>
    <message>
        <source>this code is damaged, or longer than the limit of %1 characters</source>
        <translation>este código está dañado o supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>this code is damaged: a character is wrong or missing</source>
        <translation>este código está dañado: falta un carácter o hay uno incorrecto</translation>
    </message>
    <message>
        <source>this code is damaged, or is version %1 and needs a newer Chainfall</source>
        <translation>este código está dañado, o es de la versión %1 y necesita un Chainfall más reciente</translation>
    </message>
    <message>
        <source>this code is version %1, and needs a newer Chainfall</source>
        <translation>este código es de la versión %1 y necesita un Chainfall más reciente</translation>
    </message>
    <message>
        <source>the text is too long</source>
        <translation>el texto es demasiado largo</translation>
    </message>
    <message>
        <source>there is no level in it. A code begins with &quot;chainfall:&quot;</source>
        <translation>no contiene ningún nivel. Un código empieza por «chainfall:»</translation>
    </message>
    <message>
        <source>this picture is cut short or damaged</source>
        <translation>esta imagen está cortada o dañada</translation>
    </message>
    <message>
        <source>this picture holds no level. Some chat programs remove it from a card; ask for the code, or for the card as a file</source>
        <translation>esta imagen no contiene ningún nivel. Algunos programas de chat lo quitan de la tarjeta; pide el código, o la tarjeta como archivo</translation>
    </message>
    <message>
        <source>this code holds no level</source>
        <translation>este código no contiene ningún nivel</translation>
    </message>
    <message>
        <source>the level in this code needs a newer Chainfall</source>
        <translation>el nivel de este código necesita un Chainfall más reciente</translation>
    </message>
    <message>
        <source>the level is larger than the %1 MiB that a code can hold</source>
        <translation>el nivel supera los %1 MiB que caben en un código</translation>
    </message>
    <message>
        <source>the lock at %1 is on a crate, and needs a coloured or random tile</source>
        <translation>el candado de %1 está sobre una caja y necesita una ficha de color o aleatoria</translation>
    </message>
    <message>
        <source>the lock at %1 needs a coloured or random tile</source>
        <translation>el candado de %1 necesita una ficha de color o aleatoria</translation>
    </message>
    <message>
        <source>jelly needs a cell to lie in, and %1 is a hole</source>
        <translation>la gelatina necesita una casilla, y %1 es un hueco</translation>
    </message>
    <message>
        <source>of the pieces, only an acorn (A) can be fed</source>
        <translation>de las piezas, solo puede entrar una bellota (A)</translation>
    </message>
    <message>
        <source>cannot go together with &quot;lineClears&quot; or &quot;blasts&quot;</source>
        <translation>no puede ir junto con &quot;lineClears&quot; ni &quot;blasts&quot;</translation>
    </message>
    <message>
        <source>the jelly at %1 must be a dot or a digit from 0 to %2</source>
        <translation>la gelatina de %1 debe ser un punto o un dígito de 0 a %2</translation>
    </message>
    <message>
        <source>, and the pieces are - 1 2 3 % A * ?</source>
        <translation>, y las piezas son - 1 2 3 % A * ?</translation>
    </message>
    <message>
        <source>the acorn at %1 has no way down: nothing can clear what it rests on</source>
        <translation>la bellota de %1 no puede bajar: nada puede eliminar lo que la sostiene</translation>
    </message>
    <message>
        <source>the goal asks for more acorns than the %1 on the board and in the feeds</source>
        <translation>el objetivo pide más bellotas que las %1 del tablero y las reservas</translation>
    </message>
    <message>
        <source>the goal asks for the colour %1, which is not on the board and never comes</source>
        <translation>el objetivo pide el color %1, que no está en el tablero y nunca llega</translation>
    </message>
    <message>
        <source>the goal needs %1 cleared, but no run or power can reach it</source>
        <translation>el objetivo exige despejar %1, pero ninguna combinación ni poder llega hasta allí</translation>
    </message>
    <message>
        <source>the goal asks to remove %1, and the board has none</source>
        <translation>el objetivo pide quitar %1, y el tablero no tiene</translation>
    </message>
    <message>
        <source>%1; saving leaves such entries out</source>
        <translation>%1; al guardar se omiten esas entradas</translation>
    </message>
    <message>
        <source>%1 cannot hold the cover, translations and unknown keys of a pack</source>
        <translation>%1 no admite la portada, las traducciones ni las claves desconocidas de un paquete</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device</source>
        <translation>Windows reserva este nombre para un dispositivo</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move over the board</source>
        <translation>Moverse por el tablero</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Use the tool, like a click</source>
        <translation>Usar la herramienta, como un clic</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Mayús + flechas</translation>
    </message>
    <message>
        <source>Drag the tool: paint a line, drag out or move a slab, select</source>
        <translation>Arrastrar la herramienta: pintar una línea, crear o mover una losa, seleccionar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Erase, like the right button</source>
        <translation>Borrar, como el botón derecho</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Pick the colour, like Alt + click</source>
        <translation>Tomar el color, como Alt + clic</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Ctrl + flechas</translation>
    </message>
    <message>
        <source>Shift the board or the selection</source>
        <translation>Desplazar el tablero o la selección</translation>
    </message>
    <message>
        <source>Ctrl + Shift + arrows</source>
        <translation>Ctrl + Mayús + flechas</translation>
    </message>
    <message>
        <source>Resize the slab</source>
        <translation>Redimensionar la losa</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ y ]</translation>
    </message>
    <message>
        <source>Step through the solution</source>
        <translation>Recorrer la solución paso a paso</translation>
    </message>
    <message>
        <source>Board &amp;Keys</source>
        <translation>&amp;Teclas del tablero</translation>
    </message>
    <message>
        <source>Board Keys</source>
        <translation>Teclas del tablero</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>Chainfall Editor %1

Makes, proves and tests Chainfall levels.
Free software under the MIT licence.</source>
        <translation>Editor de Chainfall %1

Crea, verifica y prueba niveles de Chainfall.
Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Making a &amp;Pack</source>
        <translation>Crear un &amp;paquete</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
</context>
<context>
    <name>InstallDialog</name>
    <message>
        <source>Install in Game</source>
        <translation>Instalar en el juego</translation>
    </message>
    <message>
        <source>&amp;Skip the Rest</source>
        <translation>&amp;Omitir el resto</translation>
    </message>
    <message>
        <source>Checking that the levels can be won…</source>
        <translation>Comprobando que los niveles se pueden ganar…</translation>
    </message>
    <message>
        <source>Players may be unable to win some levels. Install the pack anyway?</source>
        <translation>Puede que algunos niveles no se puedan ganar. ¿Instalar el paquete de todos modos?</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Instalar</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>D-pad</source>
        <translation>Cruceta</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Pick up a tile</source>
        <translation>Tomar una ficha</translation>
    </message>
    <message>
        <source>Drag a block sideways, or:</source>
        <translation>Arrastra un bloque de lado, o:</translation>
    </message>
    <message>
        <source>Drag a tile onto a neighbour, or:</source>
        <translation>Arrastra una ficha sobre una vecina, o:</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Read row</source>
        <translation>Leer fila</translation>
    </message>
    <message>
        <source>Read column</source>
        <translation>Leer columna</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>Leer tablero</translation>
    </message>
    <message>
        <source>Read goal</source>
        <translation>Leer objetivo</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of your language</comment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>LanguageActions</name>
    <message>
        <source>The language changes when you next start the editor.</source>
        <translation>El idioma cambiará la próxima vez que inicies el editor.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the &amp;Game</source>
        <translation>Como el &amp;juego</translation>
    </message>
</context>
<context>
    <name>LevelActions</name>
    <message>
        <source>Add level</source>
        <translation>Añadir nivel</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a puzzle, or choose another kind of level</source>
        <translation>Añadir un puzle o elegir otro tipo de nivel</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generar…</translation>
    </message>
    <message>
        <source>Fill this level, or a new section, with new puzzles</source>
        <translation>Llenar este nivel, o una sección nueva, con puzles nuevos</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>A&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>&amp;Plegar o desplegar</translation>
    </message>
    <message>
        <source>&amp;Select Its Levels</source>
        <translation>Se&amp;leccionar sus niveles</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>Se&amp;cción</translation>
    </message>
</context>
<context>
    <name>LevelKeys</name>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No hay</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>How fast blocks clear and fall.</source>
        <translation>Lo rápido que se eliminan y caen los bloques.</translation>
    </message>
    <message>
        <source>First speed</source>
        <translation>Veloc. inicial</translation>
    </message>
    <message>
        <source>The tempo&apos;s</source>
        <translation>La del ritmo</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Tiempo de parada</translation>
    </message>
    <message>
        <source>Shake time</source>
        <translation>Temblor</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Patterns up to</source>
        <translation>Patrones hasta</translation>
    </message>
    <message>
        <source>Flat only</source>
        <translation>Solo lisas</translation>
    </message>
    <message>
        <source>Shiny, one in</source>
        <translation>Brillante: 1 de</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Runs of four clear their line</source>
        <translation>Cuatro eliminan su línea</translation>
    </message>
    <message>
        <source>Crossing runs blast</source>
        <translation>Los cruces explotan</translation>
    </message>
    <message>
        <source>Added to the clock.</source>
        <translation>Se suman al reloj.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>Eliminar todos los bloques</translation>
    </message>
    <message>
        <source>Stones and slabs may remain.</source>
        <translation>Pueden quedar piedras y losas.</translation>
    </message>
    <message>
        <source>Chain of</source>
        <translation>Cadena de</translation>
    </message>
    <message>
        <source>Combo of</source>
        <translation>Combo de</translation>
    </message>
    <message>
        <source>Blocks in one match.</source>
        <translation>Bloques en una combinación.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rows risen</source>
        <translation>Filas subidas</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Máx. jugadas</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tiempo máx.</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Todo en una cadena</translation>
    </message>
    <message>
        <source>Lost if the board settles after a match without the goal being met.</source>
        <translation>Se pierde si el tablero queda en reposo tras una combinación sin cumplir el objetivo.</translation>
    </message>
    <message>
        <source>Attacks repeat</source>
        <translation>Repetir ataques</translation>
    </message>
    <message>
        <source>Each attack comes again so many ticks later.</source>
        <translation>Cada ataque vuelve tantos tics después.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>A win in so many moves earns the star.</source>
        <translation>Ganar en tantas jugadas da la estrella.</translation>
    </message>
    <message>
        <source>Show the first move</source>
        <translation>Mostrar la primera jugada</translation>
    </message>
    <message>
        <source>A hand acts out the start of the solution, as in a lesson.</source>
        <translation>Una mano muestra el inicio de la solución, como en una lección.</translation>
    </message>
    <message>
        <source>At the start. A second has 60 ticks.</source>
        <translation>Al empezar. Un segundo tiene 60 tics.</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Time a tile</source>
        <translation>Tiempo por ficha</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>Aguantar</translation>
    </message>
    <message>
        <source>Long and crossing runs leave powers</source>
        <translation>Las líneas largas o cruzadas dan poderes</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Bellotas</translation>
    </message>
    <message>
        <source>So many must leave by the floor.</source>
        <translation>Tantas deben salir por el suelo.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 has no levels.</source>
        <translation>%1 no tiene niveles.</translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>Mover %n nivel</numerusform>
            <numerusform>Mover %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n level(s)</source>
        <translation>
            <numerusform>Duplicar %n nivel</numerusform>
            <numerusform>Duplicar %n niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)</source>
        <translation>
            <numerusform>Eliminar %n nivel</numerusform>
            <numerusform>Eliminar %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename section</source>
        <translation>Renombrar sección</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Stale solution</source>
        <translation>Solución obsoleta</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analizar la partida</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Chainfall Editor</source>
        <translation>Editor de Chainfall</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Goes on from a score of %1</source>
        <translation>Sigue con %1 puntos</translation>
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
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>%1 · tempo %2</source>
        <translation>%1 · ritmo %2</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Poderes</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You have left.</source>
        <translation>Has salido.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Tu rival se ha ido.</translation>
    </message>
    <message>
        <source>The connection did not come back within 30 seconds.</source>
        <translation>La conexión no volvió en 30 segundos.</translation>
    </message>
    <message>
        <source>Your rival has an older Chainfall (%1; yours is %2), and must update it.</source>
        <translation>Tu rival tiene un Chainfall más antiguo (%1; el tuyo es %2) y debe actualizarlo.</translation>
    </message>
    <message>
        <source>Your rival has a newer Chainfall (%1; yours is %2). Update yours.</source>
        <translation>Tu rival tiene un Chainfall más reciente (%1; el tuyo es %2). Actualiza el tuyo.</translation>
    </message>
    <message>
        <source>The other side sent something that the rules do not allow.</source>
        <translation>La otra parte envió algo que las reglas no permiten.</translation>
    </message>
    <message>
        <source>The two programs no longer agree on the game, so it cannot go on.</source>
        <translation>Los dos programas ya no coinciden, así que la partida no puede seguir.</translation>
    </message>
    <message>
        <source>No game there has this invitation. Was all of it copied?</source>
        <translation>Allí no hay ninguna partida con esta invitación. ¿Se copió entera?</translation>
    </message>
    <message>
        <source>That game already has two players.</source>
        <translation>Esa partida ya tiene dos jugadores.</translation>
    </message>
    <message>
        <source>The relay is full. Try again later.</source>
        <translation>El repetidor está lleno. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The relay has closed the room, since nobody came.</source>
        <translation>El repetidor cerró la sala porque no vino nadie.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>%1 is not an IP address</source>
        <translation>%1 no es una dirección IP</translation>
    </message>
    <message>
        <source>the call timed out</source>
        <translation>se agotó el tiempo de espera</translation>
    </message>
    <message>
        <source>That address cannot be reached: %1.</source>
        <translation>No se puede llegar a esa dirección: %1.</translation>
    </message>
</context>
<context>
    <name>PackActions</name>
    <message>
        <source>&amp;Overview…</source>
        <translation>&amp;Vista general…</translation>
    </message>
    <message>
        <source>All levels as pictures or in a table, with the difficulty curve</source>
        <translation>Todos los niveles en imágenes o en una tabla, con la curva de dificultad</translation>
    </message>
    <message>
        <source>&amp;Translate…</source>
        <translation>&amp;Traducir…</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Here tiles swap up and down as well, and a swap must line up three.</source>
        <translation>Aquí las fichas también se cambian en vertical, y cada cambio debe alinear tres.</translation>
    </message>
    <message>
        <source>Keep the stack low. When there is room, raise it yourself.</source>
        <translation>Mantén la pila baja. Cuando haya sitio, súbela tú.</translation>
    </message>
    <message>
        <source>Combos and chains score the most, and stop the rise for a while.</source>
        <translation>Los combos y las cadenas dan más puntos y detienen la subida un rato.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>One idea at a time, from the first swap to chains, garbage and Cascade.</source>
        <translation>Una idea cada vez, del primer cambio a las cadenas, la basura y Cascada.</translation>
    </message>
    <message>
        <source>Line up three blocks of one colour to clear them. Slide the lone heart left, to join the other two.</source>
        <translation>Alinea tres bloques del mismo color para eliminarlos. Lleva el corazón suelto a la izquierda, junto a los otros dos.</translation>
    </message>
    <message>
        <source>Move a block onto its neighbour, and the two swap places. Only the leaves have to go: the goal says so.</source>
        <translation>Mueve un bloque sobre su vecino y se intercambian. Solo hay que quitar las hojas: lo dice el objetivo.</translation>
    </message>
    <message>
        <source>An upright line clears too. Blocks still only move sideways.</source>
        <translation>Una línea vertical también se elimina. Los bloques siguen moviéndose solo de lado.</translation>
    </message>
    <message>
        <source>A block with nothing under it falls. Push the top one into the gap.</source>
        <translation>Un bloque sin nada debajo cae. Empuja el de arriba al hueco.</translation>
    </message>
    <message>
        <source>Each cell that a block travels costs one move, and you have two. If you run out, undo and try again.</source>
        <translation>Cada casilla que recorre un bloque cuesta una jugada, y tienes dos. Si se te acaban, deshaz y vuelve a probar.</translation>
    </message>
    <message>
        <source>Grey stones move like blocks, but never clear. They may stay behind.</source>
        <translation>Las piedras grises se mueven como los bloques, pero nunca se eliminan. Pueden quedarse.</translation>
    </message>
    <message>
        <source>Pull the stone out from under the pile, and everything on it drops.</source>
        <translation>Saca la piedra de debajo del montón y caerá todo lo de encima.</translation>
    </message>
    <message>
        <source>Combos and chains</source>
        <translation>Combos y cadenas</translation>
    </message>
    <message>
        <source>Four or more blocks at once are a combo, which scores extra. Do not settle for three.</source>
        <translation>Cuatro o más bloques a la vez son un combo, que da puntos extra. No te conformes con tres.</translation>
    </message>
    <message>
        <source>One swap moves two blocks, so it can make two lines at once. That is a combo too.</source>
        <translation>Un cambio mueve dos bloques, así que puede formar dos líneas a la vez. Eso también es un combo.</translation>
    </message>
    <message>
        <source>When a clear drops blocks into a new line, that is a chain. Clear what holds the top block up.</source>
        <translation>Cuando al eliminar caen bloques que forman otra línea, eso es una cadena. Elimina lo que sostiene el bloque de arriba.</translation>
    </message>
    <message>
        <source>The line of hearts is one swap away, but wait. First prepare the place where the top block will land.</source>
        <translation>La línea de corazones está a un cambio, pero espera. Prepara antes el sitio donde caerá el bloque de arriba.</translation>
    </message>
    <message>
        <source>Each new line makes the chain one longer. Swap the two blocks at the bottom right, and then set off the hearts.</source>
        <translation>Cada línea nueva alarga la cadena en uno. Cambia los dos bloques de abajo a la derecha y luego activa los corazones.</translation>
    </message>
    <message>
        <source>A slab of garbage cannot be moved. Clear a line that touches it, and it breaks into blocks.</source>
        <translation>Una losa de basura no se puede mover. Elimina una línea que la toque y se romperá en bloques.</translation>
    </message>
    <message>
        <source>A breaking slab sets off the slabs that it touches. One line is enough for all three.</source>
        <translation>Una losa que se rompe activa las losas que toca. Una línea basta para las tres.</translation>
    </message>
    <message>
        <source>The pale slab is metal. Metal and plain slabs do not set each other off, so give each a line of its own.</source>
        <translation>La losa clara es de metal. Las losas de metal y las normales no se activan entre sí, así que cada una necesita su propia línea.</translation>
    </message>
    <message>
        <source>Some slabs show the blocks that hide inside. Break this one open, and then clear those too.</source>
        <translation>Algunas losas muestran los bloques que esconden. Rompe esta y luego elimínalos también.</translation>
    </message>
    <message>
        <source>Hidden blocks fall straight down. Either leg can break this slab: choose the one that lets the drops meet.</source>
        <translation>Los bloques ocultos caen en vertical. Cualquiera de las dos patas rompe esta losa: elige la que junte las gotas.</translation>
    </message>
    <message>
        <source>A chain runs on through a breaking slab. Break this one, and watch.</source>
        <translation>Una cadena continúa a través de una losa que se rompe. Rompe esta y observa.</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>En movimiento</translation>
    </message>
    <message>
        <source>Here new rows rise from below, but too slowly for the clock. Click the dim row under the stack to raise it yourself.</source>
        <translation>Aquí suben filas nuevas desde abajo, pero muy despacio para el reloj. Haz clic en la fila oscura bajo la pila para subirla tú.</translation>
    </message>
    <message>
        <source>If the rising stack stays pressed against the top, you lose. Push blocks off the tower to keep it low.</source>
        <translation>Si la pila se queda apretada contra el techo, pierdes. Tira bloques de la torre para mantenerla baja.</translation>
    </message>
    <message>
        <source>The stack is at the top! A combo or a chain earns stop time, which holds it still; a plain line does not. Time starts with your swap.</source>
        <translation>¡La pila está arriba del todo! Un combo o una cadena dan tiempo de parada, que la detiene; una línea simple, no. El tiempo empieza con tu cambio.</translation>
    </message>
    <message>
        <source>You can swap while blocks clear. Line up the drops, and while they flash, move the low moon left to meet the two that will fall.</source>
        <translation>Puedes cambiar mientras se eliminan bloques. Alinea las gotas y, mientras parpadean, mueve a la izquierda la luna de abajo para unirla a las dos que caerán.</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Cascade is the second kind of game. Its tiles swap up and down too, but a swap that lines up nothing slides back.</source>
        <translation>Cascada es el segundo tipo de juego. Sus fichas también se cambian en vertical, pero un cambio que no alinea nada se deshace.</translation>
    </message>
    <message>
        <source>New tiles fall in from the top to fill the gaps. Clear three hearts, and then look for the next three.</source>
        <translation>Caen fichas nuevas desde arriba para llenar los huecos. Elimina tres corazones y luego busca los tres siguientes.</translation>
    </message>
    <message>
        <source>A tile with a pattern, such as these dots, matches like any other of its colour, and scores more. Choose the richer line.</source>
        <translation>Una ficha con dibujo, como estos puntos, combina como cualquier otra de su color y puntúa más. Elige la línea más valiosa.</translation>
    </message>
    <message>
        <source>Put the shiny tile in a line, and it takes its whole row with it.</source>
        <translation>Pon la ficha brillante en una línea y se llevará toda su fila.</translation>
    </message>
    <message>
        <source>In some levels, a line of four or more clears its whole row or column.</source>
        <translation>En algunos niveles, una línea de cuatro o más elimina toda su fila o columna.</translation>
    </message>
    <message>
        <source>In some levels, two lines that meet set off a blast. It clears every tile around the place where they meet.</source>
        <translation>En algunos niveles, dos líneas que se cruzan causan una explosión, que elimina todas las fichas alrededor del cruce.</translation>
    </message>
    <message>
        <source>In some levels, any swap is allowed, even one that lines up nothing. Walk the lone hexagon over to the others.</source>
        <translation>En algunos niveles vale cualquier cambio, aunque no alinee nada. Lleva el hexágono suelto hasta los otros.</translation>
    </message>
    <message>
        <source>When no swap is left, some levels shuffle the board. Make the only line there is, and then find another.</source>
        <translation>Cuando no quedan cambios, algunos niveles barajan el tablero. Haz la única línea que hay y luego busca otra.</translation>
    </message>
    <message>
        <source>The clock is too short for this goal, but here each tile that you clear adds a little time. Keep making lines.</source>
        <translation>El tiempo no alcanza para este objetivo, pero aquí cada ficha que eliminas añade un poco. No dejes de hacer líneas.</translation>
    </message>
    <message>
        <source>Shiny tiles, long lines and blasts can set each other off. Line up the drops at the bottom right, and watch.</source>
        <translation>Las fichas brillantes, las líneas largas y las explosiones pueden activarse entre sí. Alinea las gotas abajo a la derecha y observa.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Sincronización</translation>
    </message>
    <message>
        <source>Puzzles that need a swap while things move.</source>
        <translation>Puzles que piden un cambio mientras todo se mueve.</translation>
    </message>
    <message>
        <source>While it flashes</source>
        <translation>Mientras parpadea</translation>
    </message>
    <message>
        <source>Every level here needs a swap while things move. Nothing starts until your first swap, so plan first.</source>
        <translation>Aquí cada nivel pide un cambio mientras todo se mueve. Nada empieza hasta tu primer cambio, así que planea antes.</translation>
    </message>
    <message>
        <source>Flashing blocks stay where they are, even with nothing under them.</source>
        <translation>Los bloques que parpadean se quedan donde están, aunque no tengan nada debajo.</translation>
    </message>
    <message>
        <source>Two chains that overlap in time count as one.</source>
        <translation>Dos cadenas que coinciden en el tiempo cuentan como una.</translation>
    </message>
    <message>
        <source>Into the gap</source>
        <translation>Al hueco</translation>
    </message>
    <message>
        <source>When a line vanishes, the blocks above it hang for a moment. Slip something under them. A swap that comes too early costs nothing.</source>
        <translation>Cuando una línea desaparece, los bloques de encima flotan un instante. Cuela algo debajo. Un cambio demasiado pronto no cuesta nada.</translation>
    </message>
    <message>
        <source>Under the slab</source>
        <translation>Bajo la losa</translation>
    </message>
    <message>
        <source>A slab takes a while to break. Use that time to prepare the ground.</source>
        <translation>Una losa tarda un rato en romperse. Aprovecha para preparar el terreno.</translation>
    </message>
    <message>
        <source>Here a slab gives up only its bottom row each time that you hit it.</source>
        <translation>Aquí una losa solo suelta su fila inferior cada vez que la golpeas.</translation>
    </message>
    <message>
        <source>Juggling</source>
        <translation>Malabares</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>The stack rises, garbage falls on it, and each stage has a goal of its own.</source>
        <translation>La pila sube, le cae basura encima y cada fase tiene su propio objetivo.</translation>
    </message>
    <message>
        <source>Low tide</source>
        <translation>Marea baja</translation>
    </message>
    <message>
        <source>Rough weather</source>
        <translation>Temporal</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Mar abierto</translation>
    </message>
    <message>
        <source>The deep</source>
        <translation>Las profundidades</translation>
    </message>
    <message>
        <source>Tiles that swap in any direction: exact puzzles first, and then goals on boards that refill.</source>
        <translation>Fichas que se cambian en cualquier dirección: primero puzles exactos y luego objetivos en tableros que se rellenan.</translation>
    </message>
    <message>
        <source>Small heaps</source>
        <translation>Montoncitos</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <source>A line of four clears its whole row or column.</source>
        <translation>Una línea de cuatro elimina toda su fila o columna.</translation>
    </message>
    <message>
        <source>Two lines that meet set off a blast.</source>
        <translation>Dos líneas que se cruzan causan una explosión.</translation>
    </message>
    <message>
        <source>Lines of four and blasts both work here.</source>
        <translation>Aquí funcionan las líneas de cuatro y las explosiones.</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Cosecha</translation>
    </message>
    <message>
        <source>From here on the board refills. Reach the goal before your moves run out.</source>
        <translation>A partir de aquí el tablero se rellena. Cumple el objetivo antes de quedarte sin jugadas.</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Tiles with a pattern score more.</source>
        <translation>Las fichas con patrón dan más puntos.</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>Contra todo pronóstico</translation>
    </message>
    <message>
        <source>Each tile that you clear adds a little time.</source>
        <translation>Cada ficha eliminada suma un poco de tiempo.</translation>
    </message>
    <message>
        <source>Stack puzzles</source>
        <translation>Puzles de Pila</translation>
    </message>
    <message>
        <source>Clear every block in just so many moves, from one to seven.</source>
        <translation>Elimina todos los bloques con las jugadas justas, de una a siete.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Caídas</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Señuelos</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>Flatlands</source>
        <translation>Llanuras</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Garbage puzzles</source>
        <translation>Puzles de basura</translation>
    </message>
    <message>
        <source>Puzzles in which slabs are lids, bridges, supplies and links in a chain.</source>
        <translation>Puzles en los que las losas son tapas, puentes, provisiones y eslabones de una cadena.</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>Tapas</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Puentes</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Provisiones</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Eslabones</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>A tall slab here gives up only its bottom row each time you hit it.</source>
        <translation>Aquí una losa alta solo suelta su fila inferior cada vez que la golpeas.</translation>
    </message>
    <message>
        <source>Metalwork</source>
        <translation>Forja</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>Corners and crosses</source>
        <translation>Esquinas y cruces</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>La cumbre</translation>
    </message>
    <message>
        <source>A slab that shows no blocks breaks into stones here. Stones may stay.</source>
        <translation>Aquí, una losa que no muestra bloques se rompe en piedras. Las piedras pueden quedarse.</translation>
    </message>
    <message>
        <source>Pieces and powers</source>
        <translation>Piezas y poderes</translation>
    </message>
    <message>
        <source>A board can have holes. No run crosses one, and tiles fall straight past it.</source>
        <translation>Un tablero puede tener huecos. Ninguna línea los cruza, y las fichas caen a través de ellos.</translation>
    </message>
    <message>
        <source>Clear the tile that stands on jelly, and one layer is wiped away. This jelly has two layers.</source>
        <translation>Elimina la ficha que está sobre la gelatina y se borrará una capa. Esta gelatina tiene dos.</translation>
    </message>
    <message>
        <source>A crate never moves. Each run beside it breaks one layer, and a crate with braces has two.</source>
        <translation>Una caja nunca se mueve. Cada línea a su lado rompe una capa, y una caja con refuerzos tiene dos.</translation>
    </message>
    <message>
        <source>Nothing falls through a crate, but tiles slide in under it from the side.</source>
        <translation>Nada atraviesa una caja, pero las fichas se deslizan debajo desde los lados.</translation>
    </message>
    <message>
        <source>A locked tile cannot be moved. Make it part of a run, and the lock snaps.</source>
        <translation>Una ficha con candado no se puede mover. Inclúyela en una línea y el candado saltará.</translation>
    </message>
    <message>
        <source>An acorn never matches. Clear the way under it, and it drops out through the floor.</source>
        <translation>Una bellota nunca combina. Despeja el camino debajo y saldrá por el suelo.</translation>
    </message>
    <message>
        <source>A run beside ivy clears it. After any move that clears none, it grows over a tile.</source>
        <translation>Una línea junto a la hiedra la elimina. Tras cada jugada que no elimine ninguna, cubre una ficha.</translation>
    </message>
    <message>
        <source>A pointed tile clears the row or column that it points along. One power can set off another.</source>
        <translation>Una ficha con puntas elimina la fila o columna que señala. Un poder puede activar otro.</translation>
    </message>
    <message>
        <source>A round tile is a bomb. Put it in a run, and it clears the cells all around it.</source>
        <translation>Una ficha redonda es una bomba. Ponla en una línea y eliminará las casillas de alrededor.</translation>
    </message>
    <message>
        <source>Swap a prism with any coloured tile, and every tile of that colour goes.</source>
        <translation>Cambia un prisma por una ficha de color y desaparecerán todas las de ese color.</translation>
    </message>
    <message>
        <source>In some levels a run of four leaves a line power, two crossing runs a bomb, and a run of five a prism. Make one, and use it.</source>
        <translation>En algunos niveles, cuatro en línea dan un poder de línea; dos líneas cruzadas, una bomba; y cinco, un prisma. Crea uno y úsalo.</translation>
    </message>
    <message>
        <source>Swap two powers with each other. They need no run, and do far more than they would apart.</source>
        <translation>Cambia dos poderes entre sí. No necesitan línea y hacen mucho más que por separado.</translation>
    </message>
    <message>
        <source>A prism passes on the power of its partner to every tile of that colour. Choose the partner well.</source>
        <translation>Un prisma pasa el poder de su pareja a todas las fichas de ese color. Elige bien la pareja.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>Shaped Cascade boards with jelly, crates, locks, acorns, ivy and powers: goals and exact puzzles in turn.</source>
        <translation>Tableros de Cascada con formas, gelatina, cajas, candados, bellotas, hiedra y poderes: objetivos y puzles.</translation>
    </message>
    <message>
        <source>Clearings</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>A run of four or five, or two that cross, leaves a power.</source>
        <translation>Una línea de cuatro o cinco, o dos que se cruzan, deja un poder.</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelatina</translation>
    </message>
    <message>
        <source>Clear the tiles that stand on jelly.</source>
        <translation>Elimina las fichas que están sobre la gelatina.</translation>
    </message>
    <message>
        <source>Jelly with beads has two layers.</source>
        <translation>La gelatina con perlas tiene dos capas.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Match beside a crate to break it.</source>
        <translation>Combina junto a una caja para romperla.</translation>
    </message>
    <message>
        <source>Braces mean two layers, and iron corners three.</source>
        <translation>Los refuerzos indican dos capas, y las esquinas de hierro, tres.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Candados</translation>
    </message>
    <message>
        <source>A locked tile cannot move, but it can be part of a run.</source>
        <translation>Una ficha con candado no se mueve, pero puede formar parte de una línea.</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Bellotas</translation>
    </message>
    <message>
        <source>Clear the tiles under an acorn, until it reaches the floor.</source>
        <translation>Elimina las fichas bajo una bellota hasta que llegue al suelo.</translation>
    </message>
    <message>
        <source>More acorns are on their way.</source>
        <translation>Hay más bellotas en camino.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Hiedra</translation>
    </message>
    <message>
        <source>Ivy grows after each move that removes none of it.</source>
        <translation>La hiedra crece tras cada jugada que no elimina ninguna.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Only powers reach the crates beyond the gaps.</source>
        <translation>Solo los poderes alcanzan las cajas al otro lado de los huecos.</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Fiesta de la cosecha</translation>
    </message>
    <message>
        <source>Three in a Row</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Trading Places</source>
        <translation>Cambio de sitio</translation>
    </message>
    <message>
        <source>Standing Tall</source>
        <translation>Bien erguido</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Por el borde</translation>
    </message>
    <message>
        <source>Step by Step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Hard as Stone</source>
        <translation>Duro como piedra</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Choca esos cinco</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>Knock-On</source>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Chimenea</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Under the Lid</source>
        <translation>Bajo la tapa</translation>
    </message>
    <message>
        <source>Pass It On</source>
        <translation>Pásalo</translation>
    </message>
    <message>
        <source>Sheet Metal</source>
        <translation>Chapa</translation>
    </message>
    <message>
        <source>Hidden Blocks</source>
        <translation>Bloques ocultos</translation>
    </message>
    <message>
        <source>Table Top</source>
        <translation>Sobre la mesa</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Going Up</source>
        <translation>Subiendo</translation>
    </message>
    <message>
        <source>Mind the Ceiling</source>
        <translation>Ojo con el techo</translation>
    </message>
    <message>
        <source>Stop the Rise</source>
        <translation>Frena la subida</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Manos rápidas</translation>
    </message>
    <message>
        <source>A New Direction</source>
        <translation>Nuevo rumbo</translation>
    </message>
    <message>
        <source>Fresh Supplies</source>
        <translation>Refuerzos</translation>
    </message>
    <message>
        <source>Fancy Dress</source>
        <translation>Disfraces</translation>
    </message>
    <message>
        <source>Shiny Tiles</source>
        <translation>Fichas brillantes</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Free Hand</source>
        <translation>Carta blanca</translation>
    </message>
    <message>
        <source>A New Deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Borrowed Time</source>
        <translation>Tiempo prestado</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Ojo con el hueco</translation>
    </message>
    <message>
        <source>Jelly on a Plate</source>
        <translation>Gelatina al plato</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Astillas</translation>
    </message>
    <message>
        <source>Round the Corner</source>
        <translation>Tras la esquina</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>Bajo llave</translation>
    </message>
    <message>
        <source>Little Acorns</source>
        <translation>Bellotitas</translation>
    </message>
    <message>
        <source>Creeping Ivy</source>
        <translation>Hiedra trepadora</translation>
    </message>
    <message>
        <source>Straight and Narrow</source>
        <translation>En línea recta</translation>
    </message>
    <message>
        <source>Short and Loud</source>
        <translation>Breve y ruidoso</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>A todo color</translation>
    </message>
    <message>
        <source>Power Plant</source>
        <translation>Central eléctrica</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>Mejor juntos</translation>
    </message>
    <message>
        <source>Light Show</source>
        <translation>Juego de luces</translation>
    </message>
    <message>
        <source>Front Step</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Rayuela</translation>
    </message>
    <message>
        <source>Little Boot</source>
        <translation>Botita</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Garden Wall</source>
        <translation>Tapia</translation>
    </message>
    <message>
        <source>Bowler Hat</source>
        <translation>Bombín</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Hogaza</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sillón</translation>
    </message>
    <message>
        <source>Sand Dune</source>
        <translation>Duna</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Cornisa</translation>
    </message>
    <message>
        <source>Diving Board</source>
        <translation>Trampolín</translation>
    </message>
    <message>
        <source>Lemmings</source>
        <translation>Leminos</translation>
    </message>
    <message>
        <source>Spillway</source>
        <translation>Aliviadero</translation>
    </message>
    <message>
        <source>Coin Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Ski Jump</source>
        <translation>Salto de esquí</translation>
    </message>
    <message>
        <source>Sea Cliff</source>
        <translation>Acantilado</translation>
    </message>
    <message>
        <source>Flagpole</source>
        <translation>Mástil</translation>
    </message>
    <message>
        <source>Hailstones</source>
        <translation>Granizo</translation>
    </message>
    <message>
        <source>Niagara</source>
        <translation>Niágara</translation>
    </message>
    <message>
        <source>Missing Tooth</source>
        <translation>Diente caído</translation>
    </message>
    <message>
        <source>Pothole</source>
        <translation>Bache</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Estrecho</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Peine</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Puente levadizo</translation>
    </message>
    <message>
        <source>Rift Valley</source>
        <translation>Valle del Rift</translation>
    </message>
    <message>
        <source>Pull the Plug</source>
        <translation>Quita el tapón</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Tótem</translation>
    </message>
    <message>
        <source>Smokestacks</source>
        <translation>Humos de fábrica</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisco</translation>
    </message>
    <message>
        <source>Leaning Post</source>
        <translation>Poste torcido</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Tubos de órgano</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>Campanario</translation>
    </message>
    <message>
        <source>Minaret</source>
        <translation>Minarete</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Torre de cristal</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Puñado</translation>
    </message>
    <message>
        <source>Four Square</source>
        <translation>Cuarteto</translation>
    </message>
    <message>
        <source>Two Birds</source>
        <translation>Dos pájaros</translation>
    </message>
    <message>
        <source>Half a Dozen</source>
        <translation>Media docena</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Siete de la suerte</translation>
    </message>
    <message>
        <source>Ten Pins</source>
        <translation>Diez bolos</translation>
    </message>
    <message>
        <source>Cloud Nine</source>
        <translation>Nueve nubes</translation>
    </message>
    <message>
        <source>Pieces of Eight</source>
        <translation>Reales de a ocho</translation>
    </message>
    <message>
        <source>First Eleven</source>
        <translation>Once titular</translation>
    </message>
    <message>
        <source>Jackpot</source>
        <translation>Premio gordo</translation>
    </message>
    <message>
        <source>Tee Time</source>
        <translation>La hora de la T</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>Codo</translation>
    </message>
    <message>
        <source>Set Square</source>
        <translation>Escuadra</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Sujetalibros</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Empalme</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Cola de milano</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Rosa náutica</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Muelle saltarín</translation>
    </message>
    <message>
        <source>Baton Pass</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Bola de nieve</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>Planta rodadora</translation>
    </message>
    <message>
        <source>House of Cards</source>
        <translation>Castillo de naipes</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Petardo</translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation>Chainfall</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Guijarro</translation>
    </message>
    <message>
        <source>Footstool</source>
        <translation>Taburete</translation>
    </message>
    <message>
        <source>Peach Pit</source>
        <translation>Hueso de fruta</translation>
    </message>
    <message>
        <source>Stumbling Block</source>
        <translation>Tropiezo</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>Mojón</translation>
    </message>
    <message>
        <source>Rockery</source>
        <translation>Rocalla</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Adoquines</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Menhires</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>Rueda de molino</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Tesoro enterrado</translation>
    </message>
    <message>
        <source>Low Fruit</source>
        <translation>Al alcance</translation>
    </message>
    <message>
        <source>Fool&apos;s Gold</source>
        <translation>Oro falso</translation>
    </message>
    <message>
        <source>Red Herring</source>
        <translation>Pista falsa</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Ratonera</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Espejismo</translation>
    </message>
    <message>
        <source>Wooden Duck</source>
        <translation>Pato de madera</translation>
    </message>
    <message>
        <source>Sweet Shop</source>
        <translation>Confitería</translation>
    </message>
    <message>
        <source>Siren Song</source>
        <translation>Canto de sirena</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>Trojan Horse</source>
        <translation>Caballo de Troya</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palíndromo</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Mancha de tinta</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Polilla</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Espejo de mano</translation>
    </message>
    <message>
        <source>Janus</source>
        <translation>Jano</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Caleidoscopio</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Yin and Yang</source>
        <translation>Yin y yang</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pavo real</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Oruga</translation>
    </message>
    <message>
        <source>Sleeping Dog</source>
        <translation>Perro dormido</translation>
    </message>
    <message>
        <source>Goods Train</source>
        <translation>Tren de carga</translation>
    </message>
    <message>
        <source>Hedgerow</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Cocodrilo</translation>
    </message>
    <message>
        <source>Mudflats</source>
        <translation>Marisma</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Retales</translation>
    </message>
    <message>
        <source>Picket Fence</source>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Long Jump</source>
        <translation>Salto de longitud</translation>
    </message>
    <message>
        <source>Prairie Fire</source>
        <translation>Pradera en llamas</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Vesuvius</source>
        <translation>Vesubio</translation>
    </message>
    <message>
        <source>Chess King</source>
        <translation>Rey de ajedrez</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipanes</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Farmhouse</source>
        <translation>Granja</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>Tiara</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotora</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>Estribaciones</translation>
    </message>
    <message>
        <source>Base Camp</source>
        <translation>Campo base</translation>
    </message>
    <message>
        <source>The Saddle</source>
        <translation>El collado</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Grieta</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glaciar</translation>
    </message>
    <message>
        <source>North Face</source>
        <translation>Cara norte</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Falta el aire</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Filo de navaja</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>Techo del mundo</translation>
    </message>
    <message>
        <source>Jam Jar</source>
        <translation>Tarro</translation>
    </message>
    <message>
        <source>Manhole</source>
        <translation>Alcantarilla</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Hucha</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Trampilla</translation>
    </message>
    <message>
        <source>Toastie</source>
        <translation>Tostada</translation>
    </message>
    <message>
        <source>Pressure Cooker</source>
        <translation>Olla a presión</translation>
    </message>
    <message>
        <source>Pandora&apos;s Box</source>
        <translation>Caja de Pandora</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <translation>Pasarela</translation>
    </message>
    <message>
        <source>Trestle</source>
        <translation>Caballete</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Balancín</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Paso elevado</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>Embarcadero</translation>
    </message>
    <message>
        <source>Toll Gate</source>
        <translation>Peaje</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Calzada</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Acueducto</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>Puente colgante</translation>
    </message>
    <message>
        <source>Golden Gate</source>
        <translation>Golden Gate</translation>
    </message>
    <message>
        <source>Lunch Box</source>
        <translation>Fiambrera</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Despensa</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Repuestos</translation>
    </message>
    <message>
        <source>Cargo Ship</source>
        <translation>Carguero</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>Sobre de semillas</translation>
    </message>
    <message>
        <source>Air Drop</source>
        <translation>Carga aérea</translation>
    </message>
    <message>
        <source>Tool Chest</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Two Crates</source>
        <translation>Dos cajas</translation>
    </message>
    <message>
        <source>Piñata</source>
        <translation>Piñata</translation>
    </message>
    <message>
        <source>Spark Gap</source>
        <translation>Chispazo</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Cable trampa</translation>
    </message>
    <message>
        <source>Bucket Line</source>
        <translation>Cadena de cubos</translation>
    </message>
    <message>
        <source>Missing Link</source>
        <translation>Eslabón perdido</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>De mano en mano</translation>
    </message>
    <message>
        <source>Double Decker</source>
        <translation>Dos pisos</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Delayed Action</source>
        <translation>Efecto retardado</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Cebolla</translation>
    </message>
    <message>
        <source>Wafer</source>
        <translation>Barquillo</translation>
    </message>
    <message>
        <source>Sticky Notes</source>
        <translation>Notas adhesivas</translation>
    </message>
    <message>
        <source>Tree Rings</source>
        <translation>Anillos del árbol</translation>
    </message>
    <message>
        <source>Lasagne</source>
        <translation>Lasaña</translation>
    </message>
    <message>
        <source>Drip Feed</source>
        <translation>Gota a gota</translation>
    </message>
    <message>
        <source>Paper Mill</source>
        <translation>Fábrica de papel</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Estratos</translation>
    </message>
    <message>
        <source>Mille-Feuille</source>
        <translation>Milhojas</translation>
    </message>
    <message>
        <source>Tin Can</source>
        <translation>Lata</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Herradura</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Yunque</translation>
    </message>
    <message>
        <source>Rivets</source>
        <translation>Remaches</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Caja fuerte</translation>
    </message>
    <message>
        <source>Girders</source>
        <translation>Vigas</translation>
    </message>
    <message>
        <source>Armour Plate</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Fundición</translation>
    </message>
    <message>
        <source>Iron Giant</source>
        <translation>Gigante de hierro</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balanza</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Grand Piano</source>
        <translation>Piano de cola</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Jirafa</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Noah&apos;s Ark</source>
        <translation>Arca de Noé</translation>
    </message>
    <message>
        <source>Room for One More</source>
        <translation>Cabe uno más</translation>
    </message>
    <message>
        <source>Pull the Rug</source>
        <translation>Tira de la alfombra</translation>
    </message>
    <message>
        <source>Going Down</source>
        <translation>Bajando</translation>
    </message>
    <message>
        <source>Two Fuses</source>
        <translation>Dos mechas</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Piedra de paso</translation>
    </message>
    <message>
        <source>Pass the Baton</source>
        <translation>Pasa el testigo</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Bocadillo</translation>
    </message>
    <message>
        <source>Full Shelves</source>
        <translation>Estantes llenos</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrapeso</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Tope de puerta</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>Toldo</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Mudanza</translation>
    </message>
    <message>
        <source>Layer Cake</source>
        <translation>Tarta de pisos</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>Puerta lateral</translation>
    </message>
    <message>
        <source>Hot Potato</source>
        <translation>Patata caliente</translation>
    </message>
    <message>
        <source>Plate Spinner</source>
        <translation>Platos chinos</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>Móvil perpetuo</translation>
    </message>
    <message>
        <source>First Rows</source>
        <translation>Primeras filas</translation>
    </message>
    <message>
        <source>Beachcomber</source>
        <translation>Por la orilla</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>Ganar tiempo</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>A la deriva</translation>
    </message>
    <message>
        <source>High Water</source>
        <translation>Pleamar</translation>
    </message>
    <message>
        <source>Falling Rocks</source>
        <translation>Caída de rocas</translation>
    </message>
    <message>
        <source>Breakwater</source>
        <translation>Rompeolas</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Granizada</translation>
    </message>
    <message>
        <source>Ironclad</source>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Iceberg</translation>
    </message>
    <message>
        <source>Port and Starboard</source>
        <translation>Babor y estribor</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Arrecife</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Regata</translation>
    </message>
    <message>
        <source>Message in a Bottle</source>
        <translation>Botella al mar</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Contracorriente</translation>
    </message>
    <message>
        <source>Prize Money</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>The Siege</source>
        <translation>El asedio</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>Resaca</translation>
    </message>
    <message>
        <source>Depth Charges</source>
        <translation>Cargas submarinas</translation>
    </message>
    <message>
        <source>Anchor Chain</source>
        <translation>Cadena del ancla</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Leviathan</source>
        <translation>Leviatán</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Topera</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Bancales</translation>
    </message>
    <message>
        <source>Gift Box</source>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Picos gemelos</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <translation>Gran pirámide</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>Pólvora</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Garden Rake</source>
        <translation>Rastrillo</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cráter</translation>
    </message>
    <message>
        <source>Candlesticks</source>
        <translation>Candeleros</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Erupción</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Casita</translation>
    </message>
    <message>
        <source>Gateposts</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Anfiteatro</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Torreón</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Temple Steps</source>
        <translation>Gradas del templo</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Catedral</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Cariño</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>La paga</translation>
    </message>
    <message>
        <source>Two Vines</source>
        <translation>Dos vides</translation>
    </message>
    <message>
        <source>Making Waves</source>
        <translation>Oleaje</translation>
    </message>
    <message>
        <source>Stony Ground</source>
        <translation>Pedregal</translation>
    </message>
    <message>
        <source>Market Day</source>
        <translation>Día de mercado</translation>
    </message>
    <message>
        <source>Gold Dust</source>
        <translation>Polvo de oro</translation>
    </message>
    <message>
        <source>Embroidery</source>
        <translation>Bordado</translation>
    </message>
    <message>
        <source>Long Gallery</source>
        <translation>Larga galería</translation>
    </message>
    <message>
        <source>Mine Shaft</source>
        <translation>Pozo minero</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Minutero</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Lleno total</translation>
    </message>
    <message>
        <source>Treasure Chest</source>
        <translation>Cofre del tesoro</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Catarata</translation>
    </message>
    <message>
        <source>Tight Corner</source>
        <translation>En un aprieto</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prórroga</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Reja del castillo</translation>
    </message>
    <message>
        <source>Seven Seas</source>
        <translation>Siete mares</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>Supernova</translation>
    </message>
    <message>
        <source>Garden Gate</source>
        <translation>Cancela</translation>
    </message>
    <message>
        <source>Bird Bath</source>
        <translation>Baño de pájaros</translation>
    </message>
    <message>
        <source>Duck Pond</source>
        <translation>Estanque de patos</translation>
    </message>
    <message>
        <source>Wishbone</source>
        <translation>Hueso de la suerte</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>Reloj de sol</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>First Spoonful</source>
        <translation>Primera cucharada</translation>
    </message>
    <message>
        <source>Jam Tart</source>
        <translation>Tartaleta</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Thick Spread</source>
        <translation>Bien untado</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>Trifle</source>
        <translation>Sopa inglesa</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>Migas</translation>
    </message>
    <message>
        <source>Blancmange</source>
        <translation>Manjar blanco</translation>
    </message>
    <message>
        <source>Apple Boxes</source>
        <translation>Cajas de manzanas</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>Carretilla</translation>
    </message>
    <message>
        <source>Woodpile</source>
        <translation>Leñera</translation>
    </message>
    <message>
        <source>Tool Shed</source>
        <translation>Cobertizo</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>Colmenas</translation>
    </message>
    <message>
        <source>Cider Cellar</source>
        <translation>Bodega de sidra</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>Portón del granero</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino de viento</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Pestillo</translation>
    </message>
    <message>
        <source>Spare Key</source>
        <translation>Llave de repuesto</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>Jaula</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Candado</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Preserves</source>
        <translation>Conservas</translation>
    </message>
    <message>
        <source>Safe and Sound</source>
        <translation>Sano y salvo</translation>
    </message>
    <message>
        <source>Keep Out</source>
        <translation>Prohibido el paso</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Fruta caída</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ardilla</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>Viejo roble</translation>
    </message>
    <message>
        <source>Two for Winter</source>
        <translation>Dos para el invierno</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Cascanueces</translation>
    </message>
    <message>
        <source>Steady Rain</source>
        <translation>Lluvia constante</translation>
    </message>
    <message>
        <source>Larder</source>
        <translation>Alacena</translation>
    </message>
    <message>
        <source>Hollow Tree</source>
        <translation>Árbol hueco</translation>
    </message>
    <message>
        <source>First Shoots</source>
        <translation>Primeros brotes</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>Zarcillo</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Guirnalda</translation>
    </message>
    <message>
        <source>Window Box</source>
        <translation>Jardinera</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Maleza</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Jardín secreto</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Zarza</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>Sotobosque</translation>
    </message>
    <message>
        <source>Bonfire Night</source>
        <translation>Noche de hogueras</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Bengala</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>Rueda de fuego</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>Farolillos</translation>
    </message>
    <message>
        <source>Rainbow&apos;s End</source>
        <translation>Fin del arcoíris</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>Candela romana</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Espantapájaros</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Invernadero</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Toffee Apple</source>
        <translation>Manzana dulce</translation>
    </message>
    <message>
        <source>Last Leaf</source>
        <translation>Última hoja</translation>
    </message>
    <message>
        <source>County Fair</source>
        <translation>Feria</translation>
    </message>
    <message>
        <source>Harvest Moon</source>
        <translation>Luna de cosecha</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message numerus="yes">
        <source>Too little to tell. Try %n rated puzzle(s), and a line appears here.</source>
        <translation>
            <numerusform>Aún faltan datos. Intenta %n puzle puntuado y aquí aparecerá una línea.</numerusform>
            <numerusform>Aún faltan datos. Intenta %n puzles puntuados y aquí aparecerá una línea.</numerusform>
        </translation>
    </message>
    <message>
        <source>too little to tell</source>
        <translation>faltan datos</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Strength by technique</source>
        <translation>Fuerza por técnica</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>the stored solution no longer wins</source>
        <translation>la solución guardada ya no gana</translation>
    </message>
    <message>
        <source>floating at the start (%1)</source>
        <translation>flota al empezar (%1)</translation>
    </message>
    <message>
        <source>a ready-made match (%1)</source>
        <translation>una combinación ya hecha (%1)</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>el tablero está vacío</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would do; the limit is %1</source>
        <translation>
            <numerusform>bastaría %n jugada; el límite es %1</numerusform>
            <numerusform>bastarían %n jugadas; el límite es %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needs %n move(s); the limit is %1</source>
        <translation>
            <numerusform>necesita %n jugada; el límite es %1</numerusform>
            <numerusform>necesita %n jugadas; el límite es %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the bot never wins</source>
        <translation>el bot nunca gana</translation>
    </message>
    <message>
        <source>no solution found</source>
        <translation>no se encontró solución</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>a slab breaks into random blocks; paint on it to choose them</source>
        <translation>una losa se rompe en bloques al azar; pinta sobre ella para elegirlos</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the known win is too quick for a hand</source>
        <translation>la victoria conocida es demasiado rápida para una mano</translation>
    </message>
</context>
<context>
    <name>ReceivedPack</name>
    <message>
        <source>Received</source>
        <translation>Recibidos</translation>
    </message>
    <message>
        <source>Puzzles that were sent to you. Paste a code, or drop a card on this window.</source>
        <translation>Puzles que te han enviado. Pega un código o suelta una tarjeta en esta ventana.</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>a pack that was never saved</source>
        <translation>un paquete que nunca se guardó</translation>
    </message>
    <message>
        <source>There are unsaved changes to %1, from %2.</source>
        <translation>Hay cambios sin guardar en %1, del %2.</translation>
    </message>
    <message>
        <source>The editor was not closed properly. Recover your work?</source>
        <translation>El editor no se cerró bien. ¿Recuperar tu trabajo?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
</context>
<context>
    <name>ReplayWording</name>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1 (izquierda)</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (derecha)</translation>
    </message>
    <message>
        <source>%1 · %2 · score %3</source>
        <translation>%1 · %2 · puntos: %3</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>The match ends %1.</source>
        <translation>El duelo acaba %1.</translation>
    </message>
    <message>
        <source>The match stands at %1.</source>
        <translation>El duelo va %1.</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana el ordenador</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Drag a block · Click the waiting row to raise</source>
        <translation>Arrastra un bloque · Clic en la fila en espera para subir</translation>
    </message>
    <message>
        <source>The computer, at strength %1 of %2</source>
        <translation>El ordenador, con fuerza %1 de %2</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Gamepad 1</source>
        <translation>Mando 1</translation>
    </message>
    <message>
        <source>Gamepad 2</source>
        <translation>Mando 2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Move: %1
Swap: %2 · Raise: %3</source>
        <translation>Mover: %1
Cambiar: %2 · Subir: %3</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>The cross is on %1.</source>
        <translation>La cruz está en %1.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>The arrows are on %1.</source>
        <translation>Las flechas están en %1.</translation>
    </message>
    <message>
        <source>Try swapping %1.</source>
        <translation>Prueba a cambiar %1.</translation>
    </message>
    <message>
        <source>%1 raises the stack.</source>
        <translation>%1 sube la pila.</translation>
    </message>
    <message>
        <source>Swap now!</source>
        <translation>¡Cambia ya!</translation>
    </message>
    <message>
        <source>Picked up %1.</source>
        <translation>Has cogido %1.</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>Soltada.</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>El reloj te espera.</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: activada</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: desactivada</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Rehecho</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>De vuelta al principio</translation>
    </message>
    <message>
        <source>clears its row</source>
        <translation>elimina su fila</translation>
    </message>
    <message>
        <source>clears its column</source>
        <translation>elimina su columna</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>bomba</translation>
    </message>
    <message numerus="yes">
        <source>on %n layer(s) of jelly</source>
        <translation>
            <numerusform>sobre %n capa de gelatina</numerusform>
            <numerusform>sobre %n capas de gelatina</numerusform>
        </translation>
    </message>
    <message>
        <source>metal slab from %1 to %2</source>
        <translation>losa de metal de %1 a %2</translation>
    </message>
    <message>
        <source>garbage slab from %1 to %2</source>
        <translation>losa de basura de %1 a %2</translation>
    </message>
    <message>
        <source>hides %1</source>
        <translation>oculta %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>shiny</source>
        <translation>brillante</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>patrón %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>con candado</translation>
    </message>
    <message>
        <source>%1, waiting row %2</source>
        <translation>%1, fila en espera %2</translation>
    </message>
    <message>
        <source>%1, feed %2</source>
        <translation>%1, reserva %2</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>Hearts are red, leaves green, drops blue, stars yellow, moons purple, triangles cyan and hexagons orange.</source>
        <translation>Los corazones son rojos, las hojas verdes, las gotas azules, las estrellas amarillas, las lunas moradas, los triángulos cian y los hexágonos naranjas.</translation>
    </message>
    <message>
        <source>%1: done</source>
        <translation>%1: hecho</translation>
    </message>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1: faltan %2</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1: llevas %2</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Todo en una cadena</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Your score is %1</source>
        <translation>Tu puntuación es %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>Queda %n jugada</numerusform>
            <numerusform>Quedan %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack is near the top!</source>
        <translation>¡La pila está cerca del techo!</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>¡Se acaba el tiempo!</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Swapped %1.</source>
        <translation>Cambio de %1.</translation>
    </message>
    <message>
        <source>Cannot swap %1.</source>
        <translation>No se pueden cambiar %1.</translation>
    </message>
    <message>
        <source>Landed: %1.</source>
        <translation>Caída en: %1.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Sin combinación.</translation>
    </message>
    <message>
        <source>Garbage landed.</source>
        <translation>Ha caído basura.</translation>
    </message>
    <message>
        <source>A row rose.</source>
        <translation>Ha subido una fila.</translation>
    </message>
    <message>
        <source>The board was shuffled.</source>
        <translation>Se ha mezclado el tablero.</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>Eliminado: %1.</translation>
    </message>
    <message>
        <source>Combo of %1.</source>
        <translation>Combo de %1.</translation>
    </message>
    <message>
        <source>Chain of %1.</source>
        <translation>Cadena de %1.</translation>
    </message>
    <message>
        <source>Garbage broke.</source>
        <translation>Se ha roto basura.</translation>
    </message>
    <message>
        <source>Crate or ivy hit: %1.</source>
        <translation>Golpe a caja o hiedra: %1.</translation>
    </message>
    <message>
        <source>Unlocked: %1.</source>
        <translation>Candado abierto: %1.</translation>
    </message>
    <message>
        <source>Jelly wiped: %1.</source>
        <translation>Gelatina quitada: %1.</translation>
    </message>
    <message>
        <source>Power made: %1.</source>
        <translation>Poder creado: %1.</translation>
    </message>
    <message>
        <source>An acorn came down.</source>
        <translation>Ha bajado una bellota.</translation>
    </message>
    <message>
        <source>The ivy grew.</source>
        <translation>La hiedra ha crecido.</translation>
    </message>
    <message>
        <source>With a star</source>
        <translation>Con estrella</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>Par: %n move(s), no hint</source>
        <translation>
            <numerusform>Par: %n jugada, sin pista</numerusform>
            <numerusform>Par: %n jugadas, sin pista</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest moves, no hint</source>
        <translation>Mínimo de jugadas, sin pista</translation>
    </message>
    <message>
        <source>No hint, undo or slow motion</source>
        <translation>Sin pista, deshacer ni cámara lenta</translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>There is no room for that there.</source>
        <translation>Ahí no hay sitio para eso.</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>Redimensionar losa</translation>
    </message>
    <message>
        <source>Move slab</source>
        <translation>Mover losa</translation>
    </message>
    <message>
        <source>Add slab</source>
        <translation>Añadir losa</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Mover selección</translation>
    </message>
    <message>
        <source>Place cursor</source>
        <translation>Colocar cursor</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>That column cannot be pushed up.</source>
        <translation>Esa columna no se puede empujar hacia arriba.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Suggestions need a painted board with a goal, where nothing is random, rises or attacks.</source>
        <translation>Las sugerencias necesitan un tablero pintado con objetivo, sin azar, subida ni ataques.</translation>
    </message>
    <message>
        <source>Paint a shape first, in any colour.</source>
        <translation>Pinta primero una forma, de cualquier color.</translation>
    </message>
    <message>
        <source>Part of the shape floats. Let it fall, or prop it up with stones.</source>
        <translation>Parte de la forma flota. Déjala caer o apuntálala con piedras.</translation>
    </message>
    <message>
        <source>The board must end at row 12.</source>
        <translation>El tablero debe terminar en la fila 12.</translation>
    </message>
    <message>
        <source>No solution is known to start from. Make it solvable first.</source>
        <translation>No se conoce una solución de la que partir. Hazlo resoluble primero.</translation>
    </message>
    <message>
        <source>A puzzle takes at least one move.</source>
        <translation>Un puzle necesita al menos una jugada.</translation>
    </message>
    <message>
        <source>There is no stored solution of plain swaps to keep.</source>
        <translation>No hay guardada una solución de cambios simples que conservar.</translation>
    </message>
    <message>
        <source>The solution cannot be kept, as it has another number of moves.</source>
        <translation>No se puede conservar la solución: tiene otro número de jugadas.</translation>
    </message>
    <message>
        <source>That technique needs a slab on the board.</source>
        <translation>Esa técnica necesita una losa en el tablero.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
</context>
<context>
    <name>Techniques</name>
    <message>
        <source>Drops</source>
        <translation>Caídas</translation>
    </message>
    <message>
        <source>Push a block off an edge, and let it fall.</source>
        <translation>Empuja un bloque por el borde y déjalo caer.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Run a line through a gap in the heap.</source>
        <translation>Haz una línea a través de un hueco del montón.</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>Pull a block out from under others.</source>
        <translation>Saca un bloque de debajo de otros.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Clear four or more blocks at once.</source>
        <translation>Elimina cuatro bloques o más a la vez.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Clear two lines that meet.</source>
        <translation>Elimina dos líneas que se cruzan.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Let one clear set off the next.</source>
        <translation>Haz que una línea active la siguiente.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Move a stone out of the way, or into it.</source>
        <translation>Quita una piedra de en medio, o ponla ahí.</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Señuelos</translation>
    </message>
    <message>
        <source>Pass over the clears that tempt you.</source>
        <translation>Ignora las líneas que te tientan.</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Jugadas calladas</translation>
    </message>
    <message>
        <source>Prepare with moves that clear nothing.</source>
        <translation>Prepara con jugadas que no eliminan nada.</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>Tapas</translation>
    </message>
    <message>
        <source>Break a slab to bring down what lies on it.</source>
        <translation>Rompe una losa para bajar lo que hay encima.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Puentes</translation>
    </message>
    <message>
        <source>Move a block onto a slab, or off it.</source>
        <translation>Sube un bloque a una losa, o bájalo de ella.</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Provisiones</translation>
    </message>
    <message>
        <source>Use the blocks that a slab hides.</source>
        <translation>Usa los bloques que oculta una losa.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Eslabones</translation>
    </message>
    <message>
        <source>Run a chain on through a breaking slab.</source>
        <translation>Continúa una cadena a través de una losa que se rompe.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Break a tall slab row by row.</source>
        <translation>Rompe una losa alta fila a fila.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metal</translation>
    </message>
    <message>
        <source>Give metal and plain slabs hits of their own.</source>
        <translation>Golpea por separado el metal y las losas normales.</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>Imagen especular</translation>
    </message>
    <message>
        <source>Flat lines</source>
        <translation>Líneas horizontales</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Puzle</translation>
    </message>
    <message>
        <source>&amp;Garbage Puzzle</source>
        <translation>Puzle de &amp;basura</translation>
    </message>
    <message>
        <source>&amp;Chain Challenge</source>
        <translation>Reto de &amp;cadena</translation>
    </message>
    <message>
        <source>&amp;Rising Stage</source>
        <translation>Fase &amp;ascendente</translation>
    </message>
    <message>
        <source>C&amp;ascade Puzzle</source>
        <translation>Puzle de Ca&amp;scada</translation>
    </message>
    <message>
        <source>Cascade &amp;Stage</source>
        <translation>&amp;Fase de Cascada</translation>
    </message>
    <message>
        <source>&amp;Jelly Stage</source>
        <translation>Fase de &amp;gelatina</translation>
    </message>
    <message>
        <source>Cra&amp;te Stage</source>
        <translation>Fase de ca&amp;jas</translation>
    </message>
    <message>
        <source>Ac&amp;orn Stage</source>
        <translation>Fase de be&amp;llotas</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt picks from the board. Paint on a slab to set what it hides.</source>
        <translation>Arrastra para pintar. Del 1 al 9 eligen color, el botón derecho borra y Alt toma un color del tablero. Pinta sobre una losa para definir lo que oculta.</translation>
    </message>
    <message>
        <source>Drag to erase blocks and slabs.</source>
        <translation>Arrastra para borrar bloques y losas.</translation>
    </message>
    <message>
        <source>Click to fill connected blocks, a slab, or the empty cells up to that row.</source>
        <translation>Haz clic para rellenar bloques conectados, una losa o las casillas vacías hasta esa fila.</translation>
    </message>
    <message>
        <source>Click to insert a block, pushing its column up.</source>
        <translation>Haz clic para insertar un bloque y empujar su columna hacia arriba.</translation>
    </message>
    <message>
        <source>Drag out a slab. Drag a slab to move it, or a corner to resize it. M makes it metal.</source>
        <translation>Arrastra para crear una losa. Arrástrala para moverla, o una esquina para redimensionarla. M la hace de metal.</translation>
    </message>
    <message>
        <source>Drag to select a rectangle, then drag that to move it, or cut, copy and paste it.</source>
        <translation>Arrastra para seleccionar un rectángulo; luego arrástralo para moverlo, o córtalo, cópialo y pégalo.</translation>
    </message>
    <message>
        <source>Click where the player&apos;s cursor starts. The right button removes it.</source>
        <translation>Haz clic donde empieza el cursor del jugador. El botón derecho lo quita.</translation>
    </message>
    <message>
        <source>Drag a block onto another cell, and the two trade places.</source>
        <translation>Arrastra un bloque a otra casilla y los dos se intercambian.</translation>
    </message>
    <message>
        <source>Drag over the cells that suggestions must leave alone. The right button frees them all.</source>
        <translation>Arrastra sobre las casillas que las sugerencias no deben tocar. El botón derecho las libera todas.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Pintar</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Rellenar</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Insertar</translation>
    </message>
    <message>
        <source>&amp;Garbage</source>
        <translation>B&amp;asura</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>&amp;Cursor</source>
        <translation>&amp;Cursor</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>Pi&amp;n</source>
        <translation>Fi&amp;jar</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>Sime&amp;tría</translation>
    </message>
    <message>
        <source>Paint both halves of the board at once</source>
        <translation>Pinta las dos mitades del tablero a la vez</translation>
    </message>
    <message>
        <source>&amp;Off-Centre Symmetry</source>
        <translation>Simetría &amp;descentrada</translation>
    </message>
    <message>
        <source>The same, for a picture that is one column narrower than the board</source>
        <translation>Lo mismo, para un dibujo una columna más estrecho que el tablero</translation>
    </message>
</context>
<context>
    <name>TrainingMode</name>
    <message>
        <source>Sprint</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Puntuado</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>One solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 soluciones</translation>
    </message>
    <message>
        <source>difficulty %1 of 10</source>
        <translation>dificultad %1 de 10</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Un tablero vacío</translation>
    </message>
    <message>
        <source>Paint some blocks, and the solver will follow.</source>
        <translation>Pinta unos bloques y el solucionador te seguirá.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Wins without a move</source>
        <translation>Se gana sin jugar</translation>
    </message>
    <message>
        <source>Wins by itself</source>
        <translation>Se gana solo</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Se resuelve en %n jugada</numerusform>
            <numerusform>Se resuelve en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A shorter solution exists: the limit is %1.</source>
        <translation>Existe una solución más corta: el límite es %1.</translation>
    </message>
    <message>
        <source>Shorter solution: %1</source>
        <translation>Solución más corta: %1</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>Motivo: %1.</translation>
    </message>
    <message>
        <source>No solution found</source>
        <translation>No se encontró solución</translation>
    </message>
    <message>
        <source>It is unsolvable on a settled board. If timing wins it, play it and keep that solution.</source>
        <translation>No tiene solución con el tablero en reposo. Si se gana con sincronización, juégalo y guarda esa solución.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>No encontrada</translation>
    </message>
    <message>
        <source>No sequence of moves within the limit wins.</source>
        <translation>Ninguna serie de jugadas dentro del límite gana.</translation>
    </message>
    <message>
        <source>The bot wins %1%</source>
        <translation>El bot gana el %1 %</translation>
    </message>
    <message>
        <source>%1 of %2 games, making a random move every 3 seconds.</source>
        <translation>%1 de %2 partidas, con una jugada al azar cada 3 segundos.</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>Play goes on until it is lost.</source>
        <translation>La partida sigue hasta que se pierde.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n move(s)</source>
        <translation>
            <numerusform>Necesita %n jugada</numerusform>
            <numerusform>Necesita %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unsolvable within the limit of %1.</source>
        <translation>No tiene solución con el límite de %1.</translation>
    </message>
    <message>
        <source>Solvable with timing</source>
        <translation>Se resuelve con sincronización</translation>
    </message>
    <message>
        <source>This win swaps at exact ticks, and need not be the shortest.</source>
        <translation>Esta victoria cambia en tics exactos y puede no ser la más corta.</translation>
    </message>
    <message>
        <source>Needs timing</source>
        <translation>Exige sincronización</translation>
    </message>
    <message>
        <source>Depends on chance</source>
        <translation>Depende del azar</translation>
    </message>
    <message>
        <source>Some blocks are random. For a proof, paint them, fill with stones, or set a seed.</source>
        <translation>Algunos bloques son aleatorios. Para verificarlo, píntalos, rellena con piedras o fija una semilla.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message numerus="yes">
        <source>The search gave up. On a settled board it takes at least %n move(s).</source>
        <translation>
            <numerusform>La búsqueda se ha rendido. Con el tablero en reposo hace falta al menos %n jugada.</numerusform>
            <numerusform>La búsqueda se ha rendido. Con el tablero en reposo hacen falta al menos %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>no match can be made</source>
        <translation>no se puede hacer ninguna combinación</translation>
    </message>
    <message numerus="yes">
        <source>only %n %1 block(s)</source>
        <translation>
            <numerusform>solo %n bloque de tipo %1</numerusform>
            <numerusform>solo %n bloques de tipo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at once</source>
        <translation>Se gana al instante</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message numerus="yes">
        <source>On a settled board it needs %n move(s), and the limit is %1. Timing might win it in fewer.</source>
        <translation>
            <numerusform>Con el tablero en reposo necesita %n jugada y el límite es %1. Con sincronización quizá basten menos.</numerusform>
            <numerusform>Con el tablero en reposo necesita %n jugadas y el límite es %1. Con sincronización quizá basten menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With timing it can be won in %n move(s).</source>
        <translation>
            <numerusform>Con sincronización se puede ganar en %n jugada.</numerusform>
            <numerusform>Con sincronización se puede ganar en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up.</source>
        <translation>La búsqueda se rindió.</translation>
    </message>
    <message>
        <source>The five computer players, weakest first, last (up to %1):
%2</source>
        <translation>Los cinco jugadores del ordenador, del más débil al más fuerte, aguantan (hasta %1):
%2</translation>
    </message>
    <message numerus="yes">
        <source>Wins of the five computer players, weakest first, in %n game(s) each:
%1</source>
        <translation>
            <numerusform>Victorias de los cinco jugadores del ordenador, desde el más débil, en %n partida cada uno:
%1</numerusform>
            <numerusform>Victorias de los cinco jugadores del ordenador, desde el más débil, en %n partidas cada uno:
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won from strength %1</source>
        <translation>Se gana desde la fuerza %1</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Fuerza %1</translation>
    </message>
    <message>
        <source>Beats the computer</source>
        <translation>Vence al ordenador</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>Este nivel tiene errores</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Tiene errores</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>El solucionador no pudo ejecutarse: %1.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>única</translation>
    </message>
    <message numerus="yes">
        <source>at least %n way(s)</source>
        <translation>
            <numerusform>al menos %n vía</numerusform>
            <numerusform>al menos %n vías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n vía</numerusform>
            <numerusform>%n vías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slab(s)</source>
        <translation>
            <numerusform>%n losa</numerusform>
            <numerusform>%n losas</numerusform>
        </translation>
    </message>
    <message>
        <source>Left over after the closest attempt found: %1.</source>
        <translation>Queda tras el mejor intento hallado: %1.</translation>
    </message>
    <message>
        <source>%1: %2% (%3 to %4)</source>
        <translation>%1: %2 % (de %3 a %4)</translation>
    </message>
    <message numerus="yes">
        <source>An estimate from %n game(s) each.</source>
        <translation>
            <numerusform>Estimado con %n partida cada uno.</numerusform>
            <numerusform>Estimado con %n partidas cada uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best bot wins %1%</source>
        <translation>El mejor bot gana el %1 %</translation>
    </message>
    <message>
        <source>Bot: %1%</source>
        <translation>Bot: %1 %</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>bot</comment>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Voraz</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Previsor</translation>
    </message>
</context>
<context>
    <name>Wins</name>
    <message>
        <source>Without a single swap.</source>
        <translation>Sin un solo cambio.</translation>
    </message>
    <message>
        <source>In %1, with a hint.</source>
        <translation>En %1, con pista.</translation>
    </message>
    <message>
        <source>In %1: the fewest, and with no hint.</source>
        <translation>En %1: el mínimo, y sin pistas.</translation>
    </message>
    <message>
        <source>In %1: no shorter win is known.</source>
        <translation>En %1: no se conoce una victoria más corta.</translation>
    </message>
    <message>
        <source>In %1. It can be done in fewer.</source>
        <translation>En %1. Se puede con menos.</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>En %1.</translation>
    </message>
    <message>
        <source>Now play it yourself.</source>
        <translation>Ahora juégalo tú.</translation>
    </message>
    <message>
        <source>In %1, in slow motion.</source>
        <translation>En %1, a cámara lenta.</translation>
    </message>
    <message>
        <source>For the star, win without undo.</source>
        <translation>Para la estrella, gana sin deshacer.</translation>
    </message>
    <message>
        <source>In one go, and with no hint.</source>
        <translation>De una vez y sin pista.</translation>
    </message>
    <message>
        <source>In %1. Par is %2.</source>
        <translation>En %1. El par es %2.</translation>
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
        <translation>¡Peligro!</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>descarga</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>Eliminar todos los bloques</translation>
    </message>
    <message>
        <source>Clear all garbage</source>
        <translation>Eliminar toda la basura</translation>
    </message>
    <message>
        <source>Hit all garbage</source>
        <translation>Golpear toda la basura</translation>
    </message>
    <message>
        <source>Make a chain of %1</source>
        <translation>Hacer una cadena de %1</translation>
    </message>
    <message>
        <source>Match %1 at once</source>
        <translation>Combinar %1 a la vez</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Lograr %1 puntos</translation>
    </message>
    <message>
        <source>Clear %1 %2</source>
        <translation>Eliminar %1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>Let %n row(s) rise</source>
        <translation>
            <numerusform>Dejar subir %n fila</numerusform>
            <numerusform>Dejar subir %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>Aguantar %1</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>La pila llegó arriba</translation>
    </message>
    <message>
        <source>No move left</source>
        <translation>No hay jugada posible</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Sin jugadas</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>The chain ended</source>
        <translation>Se cortó la cadena</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation>Mejor cadena</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Mejor combo</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>¡Ahora!</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Espera…</translation>
    </message>
    <message>
        <source>Press any key to start</source>
        <translation>Pulsa una tecla para empezar</translation>
    </message>
    <message>
        <source>Press any key to go on</source>
        <translation>Pulsa una tecla para seguir</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisma</translation>
    </message>
    <message>
        <source>acorn</source>
        <translation>bellota</translation>
    </message>
    <message>
        <source>random tile</source>
        <translation>ficha aleatoria</translation>
    </message>
    <message numerus="yes">
        <source>crate of %n layer(s)</source>
        <translation>
            <numerusform>caja de %n capa</numerusform>
            <numerusform>caja de %n capas</numerusform>
        </translation>
    </message>
    <message>
        <source>ivy</source>
        <translation>hiedra</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>hueco</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n acorn(s) down</source>
        <translation>
            <numerusform>Baja %n bellota</numerusform>
            <numerusform>Baja %n bellotas</numerusform>
        </translation>
    </message>
    <message>
        <source>Wipe away the jelly</source>
        <translation>Limpia la gelatina</translation>
    </message>
    <message>
        <source>Break the crates</source>
        <translation>Rompe las cajas</translation>
    </message>
    <message>
        <source>Clear the ivy</source>
        <translation>Elimina la hiedra</translation>
    </message>
    <message>
        <source>Open the locks</source>
        <translation>Abre los candados</translation>
    </message>
</context>
<context>
    <name>Workers</name>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>no more threads can be started</source>
        <translation>no se pueden iniciar más hilos</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>un error desconocido</translation>
    </message>
</context>
<context>
    <name>chainfall::AttackTray</name>
    <message>
        <source>No more garbage</source>
        <translation>No queda basura</translation>
    </message>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>Losas en camino: %1</translation>
    </message>
    <message>
        <source>Next garbage in %1</source>
        <translation>Más basura en %1</translation>
    </message>
</context>
<context>
    <name>chainfall::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>chainfall::GoalPanel</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>Aguantar todo lo posible</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>Todo en una cadena</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevive</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>queda %n</numerusform>
            <numerusform>quedan %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::PlayView</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>chainfall::StatusPanel</name>
    <message>
        <source>Moves left</source>
        <translation>Jugadas restantes</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Jugadas hechas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Tiempo de parada</translation>
    </message>
</context>
<context>
    <name>chainfall::StoredFile</name>
    <message>
        <source>%1 could not be saved: another copy of the game is using it.</source>
        <translation>No se ha podido guardar %1: otra copia del juego lo está usando.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se ha podido guardar %1: %2.</translation>
    </message>
    <message>
        <source>%1: %2. Nothing will be saved to it.</source>
        <translation>%1: %2. No se guardará nada en él.</translation>
    </message>
    <message>
        <source>Its format or its version is wrong.</source>
        <translation>Su formato o su versión no son correctos.</translation>
    </message>
    <message>
        <source>%1 is from a newer Chainfall. It is left as it is, and nothing will be saved to it.</source>
        <translation>%1 es de un Chainfall más reciente. Se deja como está y no se guardará nada en él.</translation>
    </message>
    <message>
        <source>%1 is damaged, and could not be set aside. Nothing will be saved to it.</source>
        <translation>%1 está dañado y no se ha podido apartar. No se guardará nada en él.</translation>
    </message>
    <message>
        <source>%1 was damaged. It has been kept as %2.</source>
        <translation>%1 estaba dañado. Se ha conservado como %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>Eliminar selección</translation>
    </message>
    <message>
        <source>Remove cursor</source>
        <translation>Quitar cursor</translation>
    </message>
    <message>
        <source>A random board</source>
        <translation>Un tablero aleatorio</translation>
    </message>
    <message>
        <source>Paint to make your own</source>
        <translation>Pinta para crear el tuyo</translation>
    </message>
    <message>
        <source>next</source>
        <translation>sig.</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>reserva</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>flota</translation>
    </message>
    <message>
        <source>already in a match</source>
        <translation>ya en una combinación</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>the cursor starts here</source>
        <translation>el cursor empieza aquí</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardPage</name>
    <message>
        <source>Edit Text…</source>
        <translation>Editar texto…</translation>
    </message>
    <message>
        <source>Keep What Is Shown</source>
        <translation>Conservar lo que se ve</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>Reparar nivel</translation>
    </message>
    <message>
        <source>This level has errors, and is saved back unchanged until it is mended.</source>
        <translation>Este nivel tiene errores y se guarda sin cambios hasta que se repare.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotBox</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Set the limit to %1 and par to %2. Greedy and Planner then win %3% of their games.</source>
        <translation>Fija el límite en %1 y el par en %2. Voraz y Previsor ganan entonces el %3 % de sus partidas.</translation>
    </message>
    <message numerus="yes">
        <source>The bots do not win often enough within %n move(s).</source>
        <translation>
            <numerusform>Los bots no ganan lo bastante en %n jugada.</numerusform>
            <numerusform>Los bots no ganan lo bastante en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>Fijar límite de jugadas</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotPlot</name>
    <message>
        <source>Wins against the move limit</source>
        <translation>Victorias según el límite de jugadas</translation>
    </message>
    <message>
        <source>Wins against the move limit. Click to set the limit.</source>
        <translation>Victorias según el límite de jugadas. Haz clic para fijarlo.</translation>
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
        <translation>Leer objetivo y veredicto</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Selected %1 to %2</source>
        <translation>Selección de %1 a %2</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Comparison</name>
    <message>
        <source>Two levels side by side</source>
        <translation>Dos niveles lado a lado</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Select two levels, with Ctrl, to see them side by side.</source>
        <translation>Selecciona dos niveles, con Ctrl, para verlos lado a lado.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::DifficultyCurve</name>
    <message>
        <source>Difficulty through the pack</source>
        <translation>Dificultad a lo largo del paquete</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Docks</name>
    <message>
        <source>As opened</source>
        <translation>Como se abrió</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Problems (%1 so far)</source>
        <translation>Problemas (%1 por ahora)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::EditorWindow</name>
    <message>
        <source>Makes, proves and tests Chainfall levels.</source>
        <translation>Crea, verifica y prueba niveles de Chainfall.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar la mía</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer disposición</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Play this level in place. Esc comes back.</source>
        <translation>Jugar este nivel aquí mismo. Esc para volver.</translation>
    </message>
    <message>
        <source>Open in &amp;Game</source>
        <translation>&amp;Abrir en el juego</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>%1[*] – Chainfall Editor</source>
        <translation>%1[*] – Editor de Chainfall</translation>
    </message>
    <message>
        <source>The editor ran out of memory. Start it again to recover any unsaved work.</source>
        <translation>El editor se ha quedado sin memoria. Vuelve a iniciarlo para recuperar el trabajo sin guardar.</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>Un paquete, una tarjeta o un código que abrir.</translation>
    </message>
    <message>
        <source>There is no level to add.</source>
        <translation>No hay ningún nivel que añadir.</translation>
    </message>
    <message>
        <source>Go to this level: its id, or its position from 1.</source>
        <translation>Ir a este nivel: su id o su posición desde 1.</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>No existe el nivel «%1».</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Sugerir</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>&amp;Paquete</translation>
    </message>
    <message>
        <source>Large &amp;Text</source>
        <translation>&amp;Texto grande</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Exporter</name>
    <message>
        <source>The pack was not exported.</source>
        <translation>El paquete no se ha exportado.</translation>
    </message>
    <message>
        <source>Every level has errors.</source>
        <translation>Todos los niveles tienen errores.</translation>
    </message>
    <message>
        <source>Export only %1 of the %2 levels?</source>
        <translation>¿Exportar solo %1 de los %2 niveles?</translation>
    </message>
    <message>
        <source>Levels with errors are left out, and there is room for %1.</source>
        <translation>Los niveles con errores se omiten, y caben %1.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se ha exportado %1</translation>
    </message>
    <message>
        <source>This level cannot be shared.</source>
        <translation>Este nivel no se puede compartir.</translation>
    </message>
    <message>
        <source>Mend its errors first.</source>
        <translation>Corrige antes sus errores.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Form</name>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>A text has at most %1 characters.</source>
        <translation>Un texto tiene %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>“%1” cannot be that. %2</source>
        <translation>«%1» no puede tener ese valor. %2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Gallery</name>
    <message>
        <source>Prop It Up with Stones</source>
        <translation>Apuntalar con piedras</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>Apuntalar</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>El solucionador no pudo ejecutarse: %1.</translation>
    </message>
    <message>
        <source>Each is proved. Click one to take it.</source>
        <translation>Todas están demostradas. Haz clic en una para usarla.</translation>
    </message>
    <message>
        <source>The level is that already.</source>
        <translation>El nivel ya lo es.</translation>
    </message>
    <message>
        <source>Boards with small changes tried: %L1.</source>
        <translation>Tableros con pequeños cambios probados: %L1.</translation>
    </message>
    <message>
        <source>New colourings tried: %L1.</source>
        <translation>Coloreados nuevos probados: %L1.</translation>
    </message>
    <message>
        <source>Try with fewer pins, or without keeping the solution.</source>
        <translation>Prueba con menos casillas fijas o sin conservar la solución.</translation>
    </message>
    <message>
        <source>Try another move limit, or a block more or fewer.</source>
        <translation>Prueba otro límite de jugadas, o un bloque más o menos.</translation>
    </message>
    <message>
        <source>Take suggestion</source>
        <translation>Usar sugerencia</translation>
    </message>
    <message>
        <source>Paint a shape in one colour and press Colour, or ask for a change to this puzzle.</source>
        <translation>Pinta una forma de un color y pulsa «Colorear», o pide un cambio en este puzle.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::GenerateDialog</name>
    <message>
        <source>That is too few blocks for those moves or that chain.</source>
        <translation>Son muy pocos bloques para esas jugadas o esa cadena.</translation>
    </message>
    <message>
        <source>So many blocks and stones do not fit on the board.</source>
        <translation>Tantos bloques y piedras no caben en el tablero.</translation>
    </message>
    <message>
        <source>Only the Stack rules have garbage.</source>
        <translation>Solo las reglas de Pila tienen basura.</translation>
    </message>
    <message>
        <source>One of those numbers is out of range.</source>
        <translation>Uno de esos números está fuera de rango.</translation>
    </message>
    <message>
        <source>No more such puzzles were found. Try more blocks or colours, or fewer moves.</source>
        <translation>No se han encontrado más puzles así. Prueba con más bloques o colores, o con menos jugadas.</translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>Generar puzles</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Each puzzle needs exactly these moves, and has one shortest solution.</source>
        <translation>Cada puzle necesita exactamente estas jugadas y tiene una sola solución más corta.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>This level, replacing its board</source>
        <translation>Este nivel (sustituye su tablero)</translation>
    </message>
    <message>
        <source>A new section</source>
        <translation>Una sección nueva</translation>
    </message>
    <message>
        <source>Sectio&amp;n</source>
        <translation>&amp;Sección</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generados</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveles</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>&amp;Jugadas</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloques</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>S&amp;tones</source>
        <translation>&amp;Piedras</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>C&amp;adena</translation>
    </message>
    <message>
        <source>Not required</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>With &amp;garbage that matters</source>
        <translation>Con basura que &amp;influye</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>Se&amp;milla</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Generate section</source>
        <translation>Generar sección</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>Generar nivel</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) added.</source>
        <translation>
            <numerusform>%n nivel añadido.</numerusform>
            <numerusform>%n niveles añadidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The generator could not run: %1. Nothing was changed.</source>
        <translation>El generador no pudo ejecutarse: %1. No se ha cambiado nada.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LensBox</name>
    <message>
        <source>What the board shows</source>
        <translation>Lo que muestra el tablero</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <translation>Ver las jugadas</translation>
    </message>
    <message>
        <source>Show chain links</source>
        <translation>Ver eslabones</translation>
    </message>
    <message>
        <source>Show first moves</source>
        <translation>Primeras jugadas</translation>
    </message>
    <message>
        <source>Show idle blocks</source>
        <translation>Bloques ociosos</translation>
    </message>
    <message>
        <source>Show nothing</source>
        <translation>No ver nada</translation>
    </message>
    <message>
        <source>Each block has the link of the chain that clears it.</source>
        <translation>Cada bloque lleva el eslabón de la cadena que lo elimina.</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) that these moves neither swap nor clear.</source>
        <translation>
            <numerusform>%n bloque que estas jugadas ni cambian ni eliminan.</numerusform>
            <numerusform>%n bloques que estas jugadas ni cambian ni eliminan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying each first move…</source>
        <translation>Probando cada primera jugada…</translation>
    </message>
    <message>
        <source>Some could not be judged.</source>
        <translation>Algunas no se pudieron juzgar.</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>El solucionador no pudo ejecutarse: %1.</translation>
    </message>
    <message numerus="yes">
        <source>✓ wins in %n move(s): %1. × clears something, but cannot: %2.</source>
        <translation>
            <numerusform>✓ gana en %n jugada: %1. × elimina algo, pero no puede: %2.</numerusform>
            <numerusform>✓ gana en %n jugadas: %1. × elimina algo, pero no puede: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelDelegate</name>
    <message>
        <source>No section</source>
        <translation>Sin sección</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelForm</name>
    <message>
        <source>What these rules cannot hold was left out. Undo brings it back.</source>
        <translation>Se ha omitido lo que estas reglas no admiten. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Neighbouring levels with the same section are grouped.</source>
        <translation>Los niveles contiguos con la misma sección se agrupan.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No hay</translation>
    </message>
    <message>
        <source>On a settled board</source>
        <translation>Tablero en reposo</translation>
    </message>
    <message>
        <source>While things move</source>
        <translation>Aun en movimiento</translation>
    </message>
    <message>
        <source>Must line up three</source>
        <translation>Deben alinear tres</translation>
    </message>
    <message>
        <source>Always stand</source>
        <translation>Siempre valen</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>May remain</source>
        <translation>Puede quedar</translation>
    </message>
    <message>
        <source>Clear it all</source>
        <translation>Eliminarla toda</translation>
    </message>
    <message>
        <source>Hit it all</source>
        <translation>Golpearla toda</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>Reunir colores</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>After a countdown</source>
        <translation>Tras cuenta atrás</translation>
    </message>
    <message>
        <source>On the first input</source>
        <translation>Al primer control</translation>
    </message>
    <message>
        <source>On the first swap</source>
        <translation>Al primer cambio</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>A slab breaks</source>
        <translation>Rotura de losa</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Entera</translation>
    </message>
    <message>
        <source>A row at a time</source>
        <translation>Fila a fila</translation>
    </message>
    <message>
        <source>The stack rises</source>
        <translation>La pila sube</translation>
    </message>
    <message>
        <source>Paint the rows that wait under the floor.</source>
        <translation>Pinta las filas que esperan bajo el suelo.</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>Sin jugada</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perder</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Start from a random board</source>
        <translation>Empezar con tablero aleatorio</translation>
    </message>
    <message>
        <source>New blocks</source>
        <translation>Bloques nuevos</translation>
    </message>
    <message>
        <source>What appears when the painted rows run out.</source>
        <translation>Lo que aparece cuando se acaban las filas pintadas.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>A whole number. Without one, each play is different.</source>
        <translation>Un número entero. Sin él, cada partida es distinta.</translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>Para quien juega</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shown beside the board.</source>
        <translation>Se muestra junto al tablero.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between.</source>
        <translation>Jugadas como c1-d1, c1-d1@120 o raise@120, separadas por espacios.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. No two levels may share one.</source>
        <translation>El progreso se guarda con este nombre. Dos niveles no pueden compartirlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) could not take that.</source>
        <translation>
            <numerusform>%n nivel no pudo aceptarlo.</numerusform>
            <numerusform>%n niveles no pudieron aceptarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here goes to all %1 selected levels.</source>
        <translation>Un cambio aquí afecta a los %1 niveles seleccionados.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Shown only when the player asks. It does not cost the star.</source>
        <translation>Solo se muestra si el jugador lo pide. No cuesta la estrella.</translation>
    </message>
    <message>
        <source>The pack&apos;s cover</source>
        <translation>Portada del paquete</translation>
    </message>
    <message>
        <source>This level stands for the pack in the game&apos;s list.</source>
        <translation>Este nivel representa al paquete en la lista del juego.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelList</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Buscar niveles</translation>
    </message>
    <message>
        <source>Finds titles, sections, verdicts and tags. Enter goes to the next hit.</source>
        <translation>Busca títulos, secciones, veredictos y etiquetas. Intro va al siguiente resultado.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelModel</name>
    <message>
        <source>Drop levels</source>
        <translation>Soltar niveles</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelTable</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>with problems: %L1</source>
        <translation>con problemas: %L1</translation>
    </message>
    <message>
        <source>near-duplicates: %L1</source>
        <translation>casi duplicados: %L1</translation>
    </message>
    <message>
        <source>still checking…</source>
        <translation>aún comprobando…</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>igual que %1</translation>
    </message>
    <message>
        <source>close to %1</source>
        <translation>parecido a %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Vías</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicado</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelView</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::MendDialog</name>
    <message>
        <source>Mend Level</source>
        <translation>Reparar nivel</translation>
    </message>
    <message>
        <source>The level&apos;s text</source>
        <translation>El texto del nivel</translation>
    </message>
    <message>
        <source>The text has no errors.</source>
        <translation>El texto no tiene errores.</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>Reparar nivel</translation>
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
        <translation>Vista general del paquete</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Buscar niveles</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Imágenes</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>&amp;Go to Level</source>
        <translation>Ir al &amp;nivel</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackFile</name>
    <message>
        <source>The pack was not installed.</source>
        <translation>El paquete no se ha instalado.</translation>
    </message>
    <message>
        <source>Installed. The game now lists this pack under Puzzles.</source>
        <translation>Instalado. El juego muestra ahora este paquete en Puzles.</translation>
    </message>
    <message>
        <source>The game was not started.</source>
        <translation>El juego no se ha iniciado.</translation>
    </message>
    <message>
        <source>chainfall is neither beside the editor nor on the search path.</source>
        <translation>chainfall no está junto al editor ni en la ruta de búsqueda.</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>Este archivo no se puede abrir.</translation>
    </message>
    <message>
        <source>The pack was opened, with warnings.</source>
        <translation>El paquete se ha abierto, con avisos.</translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation>El paquete no se ha guardado.</translation>
    </message>
    <message>
        <source>%1: %2

Your work is still here. Try Save As, to another place.</source>
        <translation>%1: %2

Tu trabajo sigue aquí. Prueba con Guardar como en otro lugar.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackForm</name>
    <message>
        <source>Pack title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Pack id</source>
        <translation>Id del paquete</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. Change it only for a new pack.</source>
        <translation>El progreso se guarda con este nombre. Cámbialo solo para un paquete nuevo.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackStore</name>
    <message>
        <source>this is not a plain file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>The recovery copy could not be written: %1</source>
        <translation>No se ha podido escribir la copia de recuperación: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Imported from %1. This is a copy: the original stays as it is.</source>
        <translation>Importado de %1. Esto es una copia: el original queda como está.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>Otro programa ha cambiado %1.</translation>
    </message>
    <message>
        <source>%1 may be newer than the work that was recovered.</source>
        <translation>%1 puede ser más reciente que el trabajo recuperado.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>this is the pack itself, which an export never replaces</source>
        <translation>es el propio paquete, que una exportación nunca sustituye</translation>
    </message>
    <message>
        <source>this is the file that was imported, which is never written to</source>
        <translation>es el archivo importado, en el que nunca se escribe</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>%1 was changed outside, and has been reloaded. Undo brings back your version.</source>
        <translation>%1 se ha cambiado desde fuera y se ha recargado. Deshacer recupera tu versión.</translation>
    </message>
    <message>
        <source>The file was changed outside, and is now in the format of %1.</source>
        <translation>El archivo se ha cambiado desde fuera y ahora tiene el formato de %1.</translation>
    </message>
    <message>
        <source>The file was changed outside, and cannot be read now. %1</source>
        <translation>El archivo se ha cambiado desde fuera y ya no se puede leer. %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PaletteBar</name>
    <message>
        <source>Paint %1</source>
        <translation>Pintar: %1</translation>
    </message>
    <message>
        <source>Give a tile pattern %1</source>
        <translation>Dar a una ficha el patrón %1</translation>
    </message>
    <message>
        <source>Make a tile shiny</source>
        <translation>Hacer brillante una ficha</translation>
    </message>
    <message numerus="yes">
        <source>Spread %n layer(s) of jelly</source>
        <translation>
            <numerusform>Extender %n capa de gelatina</numerusform>
            <numerusform>Extender %n capas de gelatina</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock a tile</source>
        <translation>Poner candado a una ficha</translation>
    </message>
    <message>
        <source>Make a tile clear its row</source>
        <translation>Hacer que una ficha elimine su fila</translation>
    </message>
    <message>
        <source>Make a tile clear its column</source>
        <translation>Hacer que una ficha elimine su columna</translation>
    </message>
    <message>
        <source>Make a tile a bomb</source>
        <translation>Convertir una ficha en bomba</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems in this pack</source>
        <translation>No hay problemas en este paquete</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n level(s)…</source>
        <translation>
            <numerusform>Comprobando %n nivel…</numerusform>
            <numerusform>Comprobando %n niveles…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Prover</name>
    <message>
        <source>the solver could not run: %1</source>
        <translation>el solucionador no pudo ejecutarse: %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::RevealStrip</name>
    <message>
        <source>Rows that slabs reveal</source>
        <translation>Filas que revelan las losas</translation>
    </message>
    <message>
        <source>A slab that hides nothing of its own releases these rows, the lowest first.</source>
        <translation>Una losa que no oculta nada propio libera estas filas, empezando por la de abajo.</translation>
    </message>
    <message>
        <source>Slabs reveal</source>
        <translation>De las losas</translation>
    </message>
    <message>
        <source>Erase revealed rows</source>
        <translation>Borrar filas reveladas</translation>
    </message>
    <message>
        <source>Paint revealed rows</source>
        <translation>Pintar filas reveladas</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ShareDialog</name>
    <message>
        <source>With &amp;title, author and hint</source>
        <translation>Con &amp;título, autor y pista</translation>
    </message>
    <message>
        <source>With the s&amp;olution</source>
        <translation>Con la &amp;solución</translation>
    </message>
    <message>
        <source>Share Level</source>
        <translation>Compartir nivel</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Código para compartir</translation>
    </message>
    <message>
        <source>Copy Co&amp;de</source>
        <translation>Copiar có&amp;digo</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>Código copiado. Quien lo reciba lo pega en Chainfall.</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>Copiar &amp;imagen</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>Imagen copiada, con el puzle dentro.</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>&amp;Guardar imagen…</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s), with the whole level in them.</source>
        <translation>
            <numerusform>%n carácter, con todo el nivel dentro.</numerusform>
            <numerusform>%n caracteres, con todo el nivel dentro.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>La imagen no se guardó.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolutionList</name>
    <message>
        <source>slack %1, too quick</source>
        <translation>margen %1, muy rápido</translation>
    </message>
    <message numerus="yes">
        <source>slack %n tick(s)</source>
        <translation>
            <numerusform>margen de %n tic</numerusform>
            <numerusform>margen de %n tics</numerusform>
        </translation>
    </message>
    <message>
        <source>Step back through the solution ([)</source>
        <translation>Retroceder un paso en la solución ([)</translation>
    </message>
    <message>
        <source>Step forward through the solution (])</source>
        <translation>Avanzar un paso en la solución (])</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>slack %1+ ticks</source>
        <translation>margen de %1+ tics</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolverPanel</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play this solution in place</source>
        <translation>Reproducir esta solución aquí mismo</translation>
    </message>
    <message>
        <source>Keep as Solution</source>
        <translation>Guardar solución</translation>
    </message>
    <message>
        <source>Store this solution with the level</source>
        <translation>Guardar esta solución con el nivel</translation>
    </message>
    <message>
        <source>Set the move limit to the fewest moves that win</source>
        <translation>Fijar el límite en el mínimo de jugadas que gana</translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>Fijar límite de jugadas</translation>
    </message>
    <message>
        <source>The stored solution no longer wins.</source>
        <translation>La solución guardada ya no gana.</translation>
    </message>
    <message>
        <source>Set Limit to %1</source>
        <translation>Límite a %1</translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation>Fijar límite</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>Guardar solución</translation>
    </message>
    <message>
        <source>Way %1 (stored)</source>
        <translation>Vía %1 (guardada)</translation>
    </message>
    <message>
        <source>Way %1</source>
        <translation>Vía %1</translation>
    </message>
    <message>
        <source>Stored solution</source>
        <translation>Solución guardada</translation>
    </message>
    <message>
        <source>Closest attempt</source>
        <translation>Mejor intento</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::StatusLine</name>
    <message>
        <source>After move %1 of the solution. [ and ] step through it; Esc or a click goes back to the level.</source>
        <translation>Tras la jugada %1 de la solución. [ y ] la recorren; Esc o un clic vuelven al nivel.</translation>
    </message>
    <message>
        <source>Playing in place. The level is not changed; Esc goes back to it.</source>
        <translation>Partida de prueba. El nivel no cambia; Esc vuelve a él.</translation>
    </message>
    <message>
        <source>Move %1, link %2. [ and ] step on; Esc or a click goes back to the level.</source>
        <translation>Jugada %1, eslabón %2. [ y ] avanzan; Esc o un clic vuelve al nivel.</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SuggestionPanel</name>
    <message>
        <source>Keep my solution</source>
        <translation>Conservar mi solución</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Colorear</translation>
    </message>
    <message>
        <source>Colour this shape, so that it has one solution of as many moves as the limit</source>
        <translation>Colorea esta forma para que tenga una solución de tantas jugadas como el límite</translation>
    </message>
    <message>
        <source>&amp;Solvable</source>
        <translation>&amp;Resoluble</translation>
    </message>
    <message>
        <source>Change few cells, so that it can be won</source>
        <translation>Cambia pocas casillas para que se pueda ganar</translation>
    </message>
    <message>
        <source>&amp;Unique</source>
        <translation>Ú&amp;nico</translation>
    </message>
    <message>
        <source>Leave one shortest solution</source>
        <translation>Deja una sola solución más corta</translation>
    </message>
    <message>
        <source>&amp;Harder</source>
        <translation>Más &amp;difícil</translation>
    </message>
    <message>
        <source>Make it take one move more</source>
        <translation>Haz que necesite una jugada más</translation>
    </message>
    <message>
        <source>&amp;Easier</source>
        <translation>Más &amp;fácil</translation>
    </message>
    <message>
        <source>Make it take one move fewer</source>
        <translation>Haz que necesite una jugada menos</translation>
    </message>
    <message>
        <source>Sim&amp;pler</source>
        <translation>Más &amp;simple</translation>
    </message>
    <message>
        <source>Fewer blocks, with the same solution</source>
        <translation>Menos bloques, con la misma solución</translation>
    </message>
    <message>
        <source>&amp;Longer Chain</source>
        <translation>Cadena más &amp;larga</translation>
    </message>
    <message>
        <source>Make every solution set off a longer chain</source>
        <translation>Haz que toda solución provoque una cadena más larga</translation>
    </message>
    <message>
        <source>Offer only variants that the stored solution wins, with no move to spare</source>
        <translation>Ofrece solo variantes que gane la solución guardada, sin jugadas de sobra</translation>
    </message>
    <message>
        <source>&amp;Technique</source>
        <translation>&amp;Técnica</translation>
    </message>
    <message>
        <source>Make every solution need a technique</source>
        <translation>Haz que toda solución necesite una técnica</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SwapColorsDialog</name>
    <message>
        <source>Swap Two Colours</source>
        <translation>Intercambiar dos colores</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Por</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Intercambiar colores</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TestView</name>
    <message>
        <source>Keep as solution</source>
        <translation>Guardar solución</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Volver a editar</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>Avanzar un tic</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>New level from here</source>
        <translation>Nivel desde aquí</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>Guardar solución</translation>
    </message>
    <message>
        <source>Your win is now the level&apos;s solution.</source>
        <translation>Tu victoria es ahora la solución del nivel.</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, más tarde</translation>
    </message>
    <message>
        <source>New level from play</source>
        <translation>Nivel nuevo desde la partida</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Timeline</name>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Añadir ataque</translation>
    </message>
    <message>
        <source>Remove attack</source>
        <translation>Quitar ataque</translation>
    </message>
    <message>
        <source>Double-click to add a garbage attack</source>
        <translation>Doble clic para añadir un ataque de basura</translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation>Mover ataque</translation>
    </message>
    <message>
        <source>Drag an attack to its time. Double-click to add one; right-click to remove one.
Drag across several, or Ctrl-click, to move, copy or repeat them together.</source>
        <translation>Arrastra un ataque a su momento. Doble clic añade uno; clic derecho lo quita.
Arrastra sobre varios, o usa Ctrl+clic, para moverlos, copiarlos o repetirlos juntos.</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>Repetir ataques</translation>
    </message>
    <message>
        <source>Paste attacks</source>
        <translation>Pegar ataques</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Ningún ataque</translation>
    </message>
    <message>
        <source>Attack %1 of %2: %3 wide, %4 high, at %5 s</source>
        <translation>Ataque %1 de %2: %3 de ancho, %4 de alto, a los %5 s</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TimelineBar</name>
    <message>
        <source>Attack at tick</source>
        <translation>Ataque en el tic</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>Cambiar ataque</translation>
    </message>
    <message>
        <source> (%1 s)</source>
        <translation> (%1 s)</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metal</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>Repetir ataques</translation>
    </message>
    <message>
        <source>Repeat the selected attacks in the same rhythm (Ctrl+D)</source>
        <translation>Repite los ataques seleccionados con el mismo ritmo (Ctrl+D)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TranslateDialog</name>
    <message>
        <source>Translated: %1 of %2. Players see the others as you wrote them.</source>
        <translation>Traducidos: %1 de %2. Los jugadores ven los demás tal como los escribiste.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Tu texto</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducir</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Translate Pack</source>
        <translation>Traducir paquete</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::UniqueDialog</name>
    <message>
        <source>Make Unique</source>
        <translation>Hacer única</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::VariantCard</name>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed</source>
        <translation>
            <numerusform>%n casilla cambiada</numerusform>
            <numerusform>%n casillas cambiadas</numerusform>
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
        <translation>La pila sube cada vez más rápido. Los combos y las cadenas la paran un rato.</translation>
    </message>
    <message>
        <source>Play Endless</source>
        <translation>Jugar Sin fin</translation>
    </message>
    <message>
        <source>Play Time Attack</source>
        <translation>Jugar Contrarreloj</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Each tempo has high scores of its own.</source>
        <translation>Cada ritmo tiene sus propios récords.</translation>
    </message>
    <message>
        <source>%1 · chain %2</source>
        <translation>%1 · cadena %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Keep the stack from the top for as long as you can, and score as you go.</source>
        <translation>Evita todo lo que puedas que la pila llegue arriba y ve sumando puntos.</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Two minutes to score all that you can. Raise the stack for more to work with.</source>
        <translation>Dos minutos para puntuar al máximo. Sube la pila para tener más bloques.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeView</name>
    <message>
        <source>Arcade · tempo %1</source>
        <translation>Arcade · ritmo %1</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>Puntuar al máximo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingButton</name>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1 (jugador %2)</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>Tecla para «%1»</translation>
    </message>
    <message>
        <source>Button for %1</source>
        <translation>Botón para «%1»</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Pulsa un botón</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingsScreen</name>
    <message>
        <source>Keys and buttons</source>
        <translation>Teclas y botones</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>%1 is used for both %2 and %3.</source>
        <translation>%1 se usa a la vez para «%2» y «%3».</translation>
    </message>
    <message>
        <source>That key cannot be used for %1.</source>
        <translation>Esa tecla no se puede usar para «%1».</translation>
    </message>
    <message>
        <source>Player %1 keys</source>
        <translation>Teclas jugador %1</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>Esc, or a gamepad&apos;s Back, keeps it as it is.</source>
        <translation>Esc, o Back en el mando, lo deja como está.</translation>
    </message>
    <message>
        <source>Playing alone, you can use both players&apos; keys. Delete empties a place.</source>
        <translation>Si juegas a solas, puedes usar las teclas de ambos jugadores. Supr vacía una casilla.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CalendarScreen</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle del día</translation>
    </message>
    <message>
        <source>A new one every day, and every past day is still open.</source>
        <translation>Uno nuevo cada día, y los anteriores siguen abiertos.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and a year.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeScreen</name>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>A full board that refills from the top. Swap any two neighbours to line up three.</source>
        <translation>Un tablero lleno que se rellena desde arriba. Cambia dos vecinas para alinear tres.</translation>
    </message>
    <message>
        <source>Play Rush</source>
        <translation>Jugar Sprint</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jugar Clásico</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>No clock. Chains multiply your score, and the game ends when no move is left.</source>
        <translation>Sin reloj. Las cadenas multiplican tus puntos y la partida acaba cuando no quedan jugadas.</translation>
    </message>
    <message>
        <source>Nudge: on</source>
        <translation>Ayuda: sí</translation>
    </message>
    <message>
        <source>Nudge: off</source>
        <translation>Ayuda: no</translation>
    </message>
    <message>
        <source>Play Powers</source>
        <translation>Jugar Poderes</translation>
    </message>
    <message>
        <source>Reach each level&apos;s score before the clock runs out. Every tile wins time.</source>
        <translation>Alcanza los puntos de cada nivel antes de que se acabe el tiempo. Cada ficha da tiempo.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Thirty moves. Long and crossing runs leave powers; swap two for the most.</source>
        <translation>Treinta jugadas. Las líneas largas o cruzadas dan poderes; junta dos para lograr más.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeView</name>
    <message>
        <source>Go</source>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>Cascade · Rush</source>
        <translation>Cascada · Sprint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Score until no move is left</source>
        <translation>Puntuar mientras haya jugadas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Rush · level %1</source>
        <translation>Sprint · nivel %1</translation>
    </message>
    <message>
        <source>Now score %1.</source>
        <translation>Ahora consigue %1 puntos.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Has logrado %1 puntos.</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>Puntuar al máximo</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChanceView</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChancesScreen</name>
    <message>
        <source>You left it lying.</source>
        <translation>La dejaste ahí.</translation>
    </message>
    <message>
        <source>You cleared nothing.</source>
        <translation>No eliminaste nada.</translation>
    </message>
    <message>
        <source>You made no chain.</source>
        <translation>No hiciste ninguna cadena.</translation>
    </message>
    <message>
        <source>Your best was %1.</source>
        <translation>Lo mejor que hiciste: %1.</translation>
    </message>
    <message>
        <source>Missed chances</source>
        <translation>Ocasiones perdidas</translation>
    </message>
    <message>
        <source>Where a few swaps would have done much more. Choose one, and find them.</source>
        <translation>Aquí unos pocos cambios habrían dado mucho más. Elige una y encuéntralos.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Add to Review</source>
        <translation>Añadir a Repaso</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Break the garbage</source>
        <translation>Rompe la basura</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>Cadena de %1</translation>
    </message>
    <message>
        <source>Combo of %1</source>
        <translation>Combo de %1</translation>
    </message>
    <message>
        <source>The game could not be reviewed: %1.</source>
        <translation>No se pudo analizar la partida: %1.</translation>
    </message>
    <message>
        <source>In Review</source>
        <translation>En Repaso</translation>
    </message>
    <message>
        <source>No missed chance was found. Only moments at which the board stood still are looked at.</source>
        <translation>No se encontró ninguna ocasión perdida. Solo se miran los momentos en que el tablero estaba quieto.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Revisando la partida…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Chooser</name>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>Frenético</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Ritmo</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CoachedView</name>
    <message>
        <source>Show my mistake</source>
        <translation>Ver mi error</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>Ver la lección</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Your first try has missed. You can still finish the puzzle.</source>
        <translation>Tu primer intento ha fallado. Aún puedes terminar el puzle.</translation>
    </message>
    <message>
        <source>Move %1 lost your first try.</source>
        <translation>La jugada %1 perdió tu primer intento.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You can still finish it, and then see what went wrong.</source>
        <translation>Aún puedes terminarlo y ver luego qué falló.</translation>
    </message>
    <message>
        <source>At the first try.</source>
        <translation>Al primer intento.</translation>
    </message>
    <message>
        <source>Your first try does not count as solved.</source>
        <translation>Tu primer intento no cuenta como resuelto.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DailyView</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Another day</source>
        <translation>Otro día</translation>
    </message>
    <message>
        <source>You have solved this one. Your first result stands.</source>
        <translation>Ya lo has resuelto. Vale tu primer resultado.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Your time is stopped.</source>
        <translation>Tu tiempo está detenido.</translation>
    </message>
    <message>
        <source>Your first result stands.</source>
        <translation>Vale tu primer resultado.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DayButton</name>
    <message>
        <source>%1, solved</source>
        <translation>%1, resuelto</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1, con estrella</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DifficultyScreen</name>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Enrevesado</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>Each is new, and has one shortest solution. How hard should they be?</source>
        <translation>Cada uno es nuevo y tiene una sola solución más corta. ¿Con qué dificultad los quieres?</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ExerciseView</name>
    <message>
        <source>The swap with the cross lost it. The one with the arrows wins.</source>
        <translation>El cambio de la cruz pierde. El de las flechas gana.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FrameMeter</name>
    <message>
        <source>%1 fps · %2 ms · worst %3 ms</source>
        <translation>%1 fps · %2 ms · máx. %3 ms</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FreshPuzzleView</name>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle del día</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>Juego libre · dificultad %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::GameWindow</name>
    <message>
        <source>A match-3 game of chains, garbage and puzzles.</source>
        <translation>Un juego de combinar tres con cadenas, basura y puzles.</translation>
    </message>
    <message>
        <source>Play this level of FILE: an id, or a position from 1.</source>
        <translation>Jugar este nivel de FILE: un id o una posición desde 1.</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>Datos guardados</translation>
    </message>
    <message>
        <source>Begin that level afresh, even if a game of it was saved.</source>
        <translation>Empieza ese nivel de cero, aunque haya una partida guardada.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>No se pudo abrir %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its buttons are not known. The manual&apos;s page on settings says how to give it a mapping.</source>
        <translation>No se puede usar %1, porque no se conocen sus botones. La página de ajustes del manual explica cómo darle una asignación.</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>Un paquete, una tarjeta o un código que abrir.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::HelpScreen</name>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Drag a block sideways with the mouse or a finger, or use the keys or a gamepad.</source>
        <translation>Arrastra un bloque de lado con el ratón o el dedo, o usa las teclas o un mando.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Combinación</translation>
    </message>
    <message>
        <source>Swap to line up three of a colour, across or down. They clear.</source>
        <translation>Cambia para alinear tres de un color, en horizontal o vertical. Se eliminan.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear four or more at once. It scores more, and stops a rising stack.</source>
        <translation>Elimina cuatro o más a la vez. Da más puntos y detiene la subida de la pila.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Blocks that fall from one match make another. Each link is worth more.</source>
        <translation>Los bloques que caen tras una combinación forman otra. Cada eslabón vale más.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>A slab cannot be swapped. A match beside it turns it into blocks.</source>
        <translation>Una losa no se puede cambiar. Una combinación a su lado la convierte en bloques.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>In Versus, combos, chains and matches of dark shock blocks drop garbage on your rival.</source>
        <translation>En Duelo, los combos, las cadenas y las combinaciones de bloques de descarga oscuros lanzan basura a tu rival.</translation>
    </message>
    <message>
        <source>In Cascade, any two neighbours swap if that makes a match, and the board refills.</source>
        <translation>En Cascada, dos vecinos cualesquiera se cambian si forman una combinación, y el tablero se rellena.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Hinter</name>
    <message>
        <source>Stay here</source>
        <translation>Quedarme aquí</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Watch the solution.</source>
        <translation>Mira la solución.</translation>
    </message>
    <message>
        <source>No swap is needed. Just wait.</source>
        <translation>No hace falta cambiar nada. Solo espera.</translation>
    </message>
    <message>
        <source>Raise the stack.</source>
        <translation>Sube la pila.</translation>
    </message>
    <message numerus="yes">
        <source>Look at this row. You can win in %n move(s).</source>
        <translation>
            <numerusform>Mira esta fila. Puedes ganar en %n jugada.</numerusform>
            <numerusform>Mira esta fila. Puedes ganar en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap these two.</source>
        <translation>Cambia estos dos.</translation>
    </message>
    <message>
        <source>Timing matters here.</source>
        <translation>Aquí importa el momento.</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>Este nivel no se puede ganar.</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>No se ha encontrado pista para esta posición.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Deshacer %n jugada</numerusform>
            <numerusform>Deshacer %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>No hay forma de ganar</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>No se halló victoria</translation>
    </message>
    <message>
        <source>This position is lost, but an earlier one can be won.</source>
        <translation>Esta posición está perdida, pero una anterior se puede ganar.</translation>
    </message>
    <message>
        <source>But an earlier position can be won.</source>
        <translation>Pero una posición anterior se puede ganar.</translation>
    </message>
    <message>
        <source>From here it can be won.</source>
        <translation>Desde aquí se puede ganar.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show the swap</source>
        <translation>Ver el cambio</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>There is no hurry. Wait for more blocks.</source>
        <translation>No hay prisa. Espera a que lleguen más bloques.</translation>
    </message>
    <message>
        <source>Look at this row.</source>
        <translation>Mira esta fila.</translation>
    </message>
    <message>
        <source>No hint could be looked for: %1.</source>
        <translation>No se pudo buscar una pista: %1.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Chance has a say, so no win is certain. This swap looks best.</source>
        <translation>Interviene el azar, así que no hay victoria segura. Este cambio parece el mejor.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::LevelScreen</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1, con estrella</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1, resuelto</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Tiene errores</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>No star</source>
        <translation>Sin estrella</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 solved · %n star(s)</source>
        <translation>
            <numerusform>%1 de %2 resueltos · %n estrella</numerusform>
            <numerusform>%1 de %2 resueltos · %n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level here has its star.</source>
        <translation>Aquí todos los niveles tienen su estrella.</translation>
    </message>
    <message>
        <source>Every level here is solved.</source>
        <translation>Aquí todos los niveles están resueltos.</translation>
    </message>
    <message>
        <source>%1, in progress</source>
        <translation>%1, en curso</translation>
    </message>
    <message>
        <source>Other levels</source>
        <translation>Otros niveles</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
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
        <translation>Se perdió la conexión. Esperando: %1 s</translation>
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
        <translation>Salir</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambiar de juego</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>The game is off</source>
        <translation>Partida cancelada</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>¿Salir?</translation>
    </message>
    <message>
        <source>It goes on meanwhile, since online play has no pause.</source>
        <translation>La partida sigue, porque en línea no hay pausa.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando a %1.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ya puede empezar.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::MenuScreen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>chainfall::game::NamePrompt</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name this replay</source>
        <translation>Ponle nombre a esta repetición</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Notice</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineDuelView</name>
    <message>
        <source>Tempo %1</source>
        <translation>Ritmo %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Prepárate…</translation>
    </message>
    <message>
        <source>Waiting for %1, whose moves are late.</source>
        <translation>Esperando a %1: sus jugadas llegan tarde.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineFlow</name>
    <message>
        <source>This copy of the game was built without online play.</source>
        <translation>Esta copia del juego se compiló sin el juego en línea.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>Jugar en línea</translation>
    </message>
    <message>
        <source>The network cannot be used: %1.</source>
        <translation>No se puede usar la red: %1.</translation>
    </message>
    <message>
        <source>Versus or a puzzle race, against a friend. No account is needed.</source>
        <translation>Duelo o carrera de puzles contra un amigo. No hace falta cuenta.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Visible on this network</source>
        <translation>Visible en esta red</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Crear una partida</translation>
    </message>
    <message>
        <source>Address of a relay</source>
        <translation>Dirección de un repetidor</translation>
    </message>
    <message>
        <source>Open a room there</source>
        <translation>Abrir allí una sala</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>Pegar y unirse</translation>
    </message>
    <message>
        <source>Look for games</source>
        <translation>Buscar partidas</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>En esta red</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Type the address of a relay, such as example.org:7420 or wss://example.org/chainfall. There is no public one: you or a friend run it, with chainfall-cli relay.</source>
        <translation>Escribe la dirección de un repetidor, como example.org:7420 o wss://example.org/chainfall. No hay ninguno público: lo pones en marcha tú o un amigo, con chainfall-cli relay.</translation>
    </message>
    <message>
        <source>That is no invitation. Your friend gets one by hosting a game. Copy all of it, and try again.</source>
        <translation>Eso no es una invitación. Tu amigo obtiene una al crear una partida. Cópiala entera e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Invitar a un amigo</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>Across the internet</source>
        <translation>Por internet</translation>
    </message>
    <message>
        <source>Listening. A game shows here when its host has made it visible.</source>
        <translation>Buscando. Una partida aparece aquí si quien la crea la hace visible.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackScreen</name>
    <message>
        <source>Choose a pack, or drop a pack&apos;s file on this window.</source>
        <translation>Elige un paquete o suelta su archivo en esta ventana.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>De %1.</translation>
    </message>
    <message>
        <source>Each has the id of a listed pack, and shares its progress.</source>
        <translation>Cada una tiene el id de un paquete de la lista y comparte su progreso.</translation>
    </message>
    <message>
        <source>Show copies</source>
        <translation>Ver copias</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) with the id of a pack below</source>
        <translation>
            <numerusform>%n archivo más con el id de uno de estos paquetes</numerusform>
            <numerusform>%n archivos más con el id de uno de estos paquetes</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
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
        <translation>Siguiente paquete</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>¡Paquete completo!</translation>
    </message>
    <message>
        <source>You have solved all of %1.</source>
        <translation>Has resuelto todo «%1».</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PracticeView</name>
    <message>
        <source>Back to the replay</source>
        <translation>A la repetición</translation>
    </message>
    <message>
        <source>The game goes on at your first move. It earns no score or progress.</source>
        <translation>La partida sigue con tu primera jugada. No da puntos ni progreso.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ProfileScreen</name>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Ratings are estimates. All of this stays on your computer.</source>
        <translation>Las valoraciones son estimaciones. Todo esto se queda en tu ordenador.</translation>
    </message>
    <message>
        <source>Train the weakest</source>
        <translation>Entrenar la más débil</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Puzles puntuados</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Puzles del día</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>You – computer</source>
        <translation>Tú – ordenador</translation>
    </message>
    <message>
        <source>Too little to tell yet</source>
        <translation>Aún faltan datos</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleFlow</name>
    <message>
        <source>Cannot open this file</source>
        <translation>No se puede abrir este archivo</translation>
    </message>
    <message>
        <source>No such level</source>
        <translation>Ese nivel no existe</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;. It has %n level(s).</source>
        <translation>
            <numerusform>%1 no tiene el nivel «%2». Tiene %n nivel.</numerusform>
            <numerusform>%1 no tiene el nivel «%2». Tiene %n niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems in this file</source>
        <translation>Problemas en este archivo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>Este nivel tiene errores</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>Todos los archivos (*);;Paquetes (*.json)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Every level is solved</source>
        <translation>Todos los niveles están resueltos</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>None of the puzzles that were sent is &quot;%1&quot;.</source>
        <translation>Ninguno de los puzles enviados es «%1».</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleView</name>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>You are back where you left off. Restart begins afresh.</source>
        <translation>Sigues donde lo dejaste. Reinicia para empezar de cero.</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Nivel anterior</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>After a hint, try again in a day</source>
        <translation>Tras una pista, prueba en un día</translation>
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
        <translation>La solución</translation>
    </message>
    <message>
        <source>Restart to play for the star</source>
        <translation>Reinicia para optar a la estrella</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un puzle…</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>No se pudo crear ningún puzle: %1.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>chainfall::game::QueueView</name>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Aprendido</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>Vuelve en</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RaceView</name>
    <message>
        <source>Leave for later</source>
        <translation>Para luego</translation>
    </message>
    <message>
        <source>Puzzle race</source>
        <translation>Carrera de puzles</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Puzle %1 de %2</translation>
    </message>
    <message>
        <source>The first to solve five wins.</source>
        <translation>Gana quien resuelva antes cinco.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>¡Meta!</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RatedView</name>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Este puzle</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayFlow</name>
    <message>
        <source>This replay needs a newer Chainfall</source>
        <translation>Esta repetición necesita un Chainfall más reciente</translation>
    </message>
    <message>
        <source>This replay is damaged</source>
        <translation>Esta repetición está dañada</translation>
    </message>
    <message>
        <source>%1: its moves do not lead to its recorded result.</source>
        <translation>%1: sus jugadas no llevan al resultado registrado.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Cannot open the editor</source>
        <translation>No se puede abrir el editor</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se ha podido guardar %1: %2.</translation>
    </message>
    <message>
        <source>Nothing to practise against</source>
        <translation>Nada contra lo que practicar</translation>
    </message>
    <message>
        <source>That side sent no garbage.</source>
        <translation>Ese lado no envió basura.</translation>
    </message>
    <message>
        <source>Against the left side</source>
        <translation>Contra el lado izquierdo</translation>
    </message>
    <message>
        <source>Against the right side</source>
        <translation>Contra el lado derecho</translation>
    </message>
    <message>
        <source>The attacks of &quot;%1&quot;, round after round.</source>
        <translation>Los ataques de «%1», ronda tras ronda.</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>Hay un duelo en curso</translation>
    </message>
    <message>
        <source>This round will be under Replays when it is over.</source>
        <translation>Esta ronda estará en Repeticiones cuando termine.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayScreen</name>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Recent games and high scores. Save one to keep it for good.</source>
        <translation>Partidas recientes y récords. Guarda una para conservarla siempre.</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>Termina una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>From a newer Chainfall</source>
        <translation>De un Chainfall más reciente</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>The high score stays in its table.</source>
        <translation>El récord sigue en su tabla.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>¿Borrar esta repetición?</translation>
    </message>
    <message>
        <source>Save a replay while you watch it, and it will be here.</source>
        <translation>Guarda una repetición mientras la ves y aparecerá aquí.</translation>
    </message>
    <message>
        <source>There is no replay of this kind.</source>
        <translation>No hay repeticiones de este tipo.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayStore</name>
    <message>
        <source>The replay could not be saved in %1: %2.</source>
        <translation>No se ha podido guardar la repetición en %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation>No se pudo borrar %1: %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayView</name>
    <message>
        <source>Best chain %1</source>
        <translation>Mejor cadena %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>−1 tick</source>
        <translation>−1 tic</translation>
    </message>
    <message>
        <source>+1 tick</source>
        <translation>+1 tic</translation>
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
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Edit as a puzzle</source>
        <translation>Editar como puzle</translation>
    </message>
    <message>
        <source>Edit left</source>
        <translation>Editar izq.</translation>
    </message>
    <message>
        <source>Edit right</source>
        <translation>Editar der.</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Guardada como «%1»</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Velocidad ×%1</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>Vs. left</source>
        <translation>Vs. izq.</translation>
    </message>
    <message>
        <source>Vs. right</source>
        <translation>Vs. der.</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analizar la partida</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReviewFlow</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Your game at %1</source>
        <translation>Tu partida en %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RoomScreen</name>
    <message>
        <source>Online game</source>
        <translation>Partida en línea</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Versus, best of three</source>
        <translation>Duelo, al mejor de tres</translation>
    </message>
    <message>
        <source>Puzzle race, first to five</source>
        <translation>Carrera de puzles, a cinco</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>¡Adelante!</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friend.</source>
        <translation>La invitación está copiada. Envíasela a tu amigo.</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Llamando a tu amigo…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ya puede empezar.</translation>
    </message>
    <message>
        <source>%1 is here. The game starts when you are both ready.</source>
        <translation>%1 está aquí. La partida empieza cuando ambos estéis listos.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No está listo</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Esperando a tu amigo…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RunView</name>
    <message>
        <source>Show my mistake</source>
        <translation>Ver mi error</translation>
    </message>
    <message>
        <source>Skip, once</source>
        <translation>Saltar, una vez</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
    <message>
        <source>The clock starts with your first swap. A wrong one costs ten seconds.</source>
        <translation>El reloj arranca con tu primer cambio. Uno erróneo cuesta diez segundos.</translation>
    </message>
    <message>
        <source>Take your time. One wrong swap ends the streak.</source>
        <translation>Tómate tu tiempo. Un cambio erróneo acaba con la racha.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Wrong swap</source>
        <translation>Cambio erróneo</translation>
    </message>
    <message>
        <source>That costs ten seconds.</source>
        <translation>Te cuesta diez segundos.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>The streak ends</source>
        <translation>Fin de la racha</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>¡Es tu mejor marca!</translation>
    </message>
    <message>
        <source>Best today</source>
        <translation>Mejor de hoy</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SavedGames</name>
    <message>
        <source>the level has been changed since</source>
        <translation>el nivel ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>its moves do not lead to the position that was saved</source>
        <translation>sus jugadas no llevan a la posición guardada</translation>
    </message>
    <message>
        <source>Your saved game cannot be resumed: %1. This one begins afresh.</source>
        <translation>No se puede reanudar tu partida guardada: %1. Esta empieza de cero.</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Se ha conservado como %1.</translation>
    </message>
    <message>
        <source>Your game could not be saved in %1: %2.</source>
        <translation>No se pudo guardar tu partida en %1: %2.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ScoreView</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>¡Es tu mejor marca!</translation>
    </message>
    <message>
        <source>That is number %1 of your high scores.</source>
        <translation>Es el puesto %1 de tus récords.</translation>
    </message>
    <message>
        <source>If you leave, this game is kept. A new game ends it, and its score counts.</source>
        <translation>Si sales, esta partida se conserva. Una nueva la termina, y su puntuación cuenta.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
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
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Changes apply at once, and are saved.</source>
        <translation>Los cambios se aplican al momento y se guardan.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Silenciar (Ctrl+M)</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>Zona muerta</translation>
    </message>
    <message>
        <source>Keys and buttons…</source>
        <translation>Teclas y botones…</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Anochecer</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz de día</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Keys and buttons: there is a conflict…</source>
        <translation>Teclas y botones: hay un conflicto…</translation>
    </message>
    <message>
        <source>Key repeat delay</source>
        <translation>Repetir tras</translation>
    </message>
    <message>
        <source>Key repeat interval</source>
        <translation>Repetir cada</translation>
    </message>
    <message>
        <source>Puzzle speed</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Texto grande</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ShareScreen</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Include the solution</source>
        <translation>Incluir la solución</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>Código copiado. Quien lo reciba lo pega en Chainfall.</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>Imagen copiada, con el puzle dentro.</translation>
    </message>
    <message>
        <source>The picture could not be saved: %1.</source>
        <translation>No se pudo guardar la imagen: %1.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Some puzzles cannot be opened</source>
        <translation>Algunos puzles no se pueden abrir</translation>
    </message>
    <message>
        <source>No puzzle to open</source>
        <translation>Ningún puzle que abrir</translation>
    </message>
    <message>
        <source>The puzzle could not be kept</source>
        <translation>No se pudo guardar el puzle</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TechniqueScreen</name>
    <message>
        <source>Techniques</source>
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>Since you know what to look for, these count half for your rating.</source>
        <translation>Como sabes qué buscar, estos cuentan la mitad para tu valoración.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleFlow</name>
    <message>
        <source>Cannot open the editor</source>
        <translation>No se puede abrir el editor</translation>
    </message>
    <message>
        <source>chainfall-editor is neither beside the game nor on the search path.</source>
        <translation>chainfall-editor no está junto al juego ni en la ruta de búsqueda.</translation>
    </message>
    <message>
        <source>Daily puzzle · %1</source>
        <translation>Puzle del día · %1</translation>
    </message>
    <message>
        <source>Training · %1</source>
        <translation>Entrenamiento · %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>Juego libre · dificultad %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle del día</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>Editor de niveles</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Swap, drop, and set off the chain</source>
        <translation>Cambia, deja caer y desata la cadena</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Tómate tu tiempo</translation>
    </message>
    <message>
        <source>Play for the score</source>
        <translation>Ve a por los puntos</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Empezar a jugar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingFlow</name>
    <message>
        <source>Nothing to review today</source>
        <translation>Hoy no hay nada que repasar</translation>
    </message>
    <message>
        <source>Puzzles that you miss in training come here, and so do the chances that you add from your own games.</source>
        <translation>Aquí llegan los puzles que fallas al entrenar y las ocasiones que añades de tus partidas.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingScreen</name>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>New puzzles without end, each proved to have one way to win.</source>
        <translation>Puzles nuevos sin fin, cada uno con una única solución demostrada.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Puzzles at your level. Only your first try counts.</source>
        <translation>Puzles de tu nivel. Solo cuenta el primer intento.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>Rated puzzles about one idea, such as drops or chains.</source>
        <translation>Puzles puntuados sobre una idea, como caídas o cadenas.</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Más débil</translation>
    </message>
    <message>
        <source>To choose from</source>
        <translation>Para elegir</translation>
    </message>
    <message>
        <source>No clock, and no second chance. How far can you get?</source>
        <translation>Sin reloj y sin segunda oportunidad. ¿Hasta dónde llegas?</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Choose how hard they are. Nothing is rated.</source>
        <translation>Elige la dificultad. Nada puntúa.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>What you missed comes back in disguise, days apart.</source>
        <translation>Lo que fallaste vuelve disfrazado, con días de por medio.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>Próximo en</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Three minutes of puzzles that get ever harder.</source>
        <translation>Tres minutos de puzles cada vez más difíciles.</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusScreen</name>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Combos, chains and shock blocks drop garbage on the other well. Best of three.</source>
        <translation>Los combos, las cadenas y los bloques de descarga tiran basura al otro pozo. Al mejor de tres.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Empezar el duelo</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Each player needs controls of their own.</source>
        <translation>Cada jugador necesita sus propios controles.</translation>
    </message>
    <message>
        <source>Plug in gamepad %1.</source>
        <translation>Conecta el mando %1.</translation>
    </message>
    <message>
        <source>This copy of the game cannot use gamepads.</source>
        <translation>Esta copia del juego no admite mandos.</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jugar en línea</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusView</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 vs %2 · round %3</source>
        <translation>%1 contra %2 · ronda %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Review the round</source>
        <translation>Analizar la ronda</translation>
    </message>
</context>
<context>
    <name>chainfall::game::WellView</name>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>Losas en camino: %1</translation>
    </message>
</context>
</TS>
