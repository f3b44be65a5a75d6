<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Backups</name>
    <message>
        <source>its backup cannot be written (%1)</source>
        <translation>バックアップを書き込めません（%1）</translation>
    </message>
    <message>
        <source>this is not a plain file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>no backup can be made of the file that is there: %1</source>
        <translation>既存のファイルのバックアップを作成できません: %1</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Left</source>
        <translation>左へ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>幅を狭く(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右へ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>幅を広く(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上へ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>高く(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下へ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>低く(&amp;S)</translation>
    </message>
    <message>
        <source>There is no room for that there.</source>
        <translation>そこには置く場所がありません。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>プレートのサイズ変更</translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation>メタル(&amp;M)</translation>
    </message>
    <message>
        <source>Change slab&apos;s kind</source>
        <translation>プレートの種類を変更</translation>
    </message>
    <message>
        <source>&amp;Hide Nothing of Its Own</source>
        <translation>中身のブロックをなくす(&amp;H)</translation>
    </message>
    <message>
        <source>Clear hidden blocks</source>
        <translation>中身のブロックを消去</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip the board, or the selection, left for right</source>
        <translation>盤面または選択範囲の左右を反転します</translation>
    </message>
    <message>
        <source>Let &amp;Fall</source>
        <translation>落とす</translation>
    </message>
    <message>
        <source>Drop whatever floats</source>
        <translation>浮いているものをすべて落とします</translation>
    </message>
    <message>
        <source>Let fall</source>
        <translation>落とす</translation>
    </message>
    <message>
        <source>S&amp;hift</source>
        <translation>ずらす(&amp;H)</translation>
    </message>
    <message>
        <source>Swap Two &amp;Colours…</source>
        <translation>2色を入れ替え(&amp;C)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>すべて消去(&amp;L)</translation>
    </message>
    <message>
        <source>Clear board</source>
        <translation>盤面を消去</translation>
    </message>
    <message>
        <source>&amp;Slab</source>
        <translation>プレート(&amp;S)</translation>
    </message>
    <message>
        <source>Add &amp;Attack</source>
        <translation>攻撃を追加(&amp;A)</translation>
    </message>
    <message>
        <source>A slab that drops in during play</source>
        <translation>プレイ中に降ってくるプレート</translation>
    </message>
    <message>
        <source>&amp;Prop Up with Stones</source>
        <translation>石で支える(&amp;P)</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>支える</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Can you solve it?</source>
        <translation>解けるかな？</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%nレベル</numerusform>
        </translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>できるだけ長く続ける</translation>
    </message>
    <message>
        <source>One chain</source>
        <translation>1回の連鎖</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作：%1</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>解答は保存されていません。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解の一覧</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>What was copied is larger than this board.</source>
        <translation>コピーした内容がこの盤面より大きすぎます。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>A slab is in the way. Click where the bottom left corner should go.</source>
        <translation>プレートと重なります。左下の角を置く位置をクリックしてください。</translation>
    </message>
    <message>
        <source>Paste board</source>
        <translation>盤面を貼り付け</translation>
    </message>
    <message>
        <source>Paste levels</source>
        <translation>レベルを貼り付け</translation>
    </message>
    <message>
        <source>The clipboard does not hold a board: %1</source>
        <translation>クリップボードに盤面がありません：%1</translation>
    </message>
    <message>
        <source>Those pieces are only for Cascade levels.</source>
        <translation>このピースはカスケードのレベル専用です。</translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーした</translation>
    </message>
    <message>
        <source>Solve it to add to your streak.</source>
        <translation>クリアすると連続記録に入る。</translation>
    </message>
    <message>
        <source>Too late for the streak, but yours to solve.</source>
        <translation>連続記録には入らないが、いつでも遊べる。</translation>
    </message>
    <message>
        <source>Solved with a hint.</source>
        <translation>ヒントを使ってクリア。</translation>
    </message>
    <message>
        <source>Solved in time for the streak.</source>
        <translation>連続記録に入っている。</translation>
    </message>
    <message>
        <source>Solved on a later day.</source>
        <translation>後日クリア。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連続記録</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最長記録</translation>
    </message>
    <message>
        <source>Days solved</source>
        <translation>クリア日数</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>挑戦回数</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n回目</numerusform>
        </translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Chainfall daily puzzle %1</source>
        <translation>Chainfall 今日のパズル %1</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>The selected levels, the selection, or else the whole board, as plain text</source>
        <translation>選択中のレベル、選択範囲、または盤面全体をテキストとしてコピーします</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>選択を解除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation>レベルを検索(&amp;F)</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>To &amp;Panel Attack…</source>
        <translation>Panel Attack 形式(&amp;P)…</translation>
    </message>
    <message>
        <source>To &amp;Block Attack…</source>
        <translation>Block Attack 形式(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>新規パック(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新規ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Copy of</source>
        <translation>コピーを開く(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Install in Game</source>
        <translation>ゲームにインストール(&amp;I)</translation>
    </message>
    <message>
        <source>Put this pack in the game&apos;s list of packs</source>
        <translation>このパックをゲームのパック一覧に加えます</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>As a &amp;Contact Sheet…</source>
        <translation>一覧画像として(&amp;C)…</translation>
    </message>
    <message>
        <source>As P&amp;rintable Pages…</source>
        <translation>印刷用ページとして(&amp;R)…</translation>
    </message>
    <message>
        <source>Share &amp;Level…</source>
        <translation>レベルを共有(&amp;L)…</translation>
    </message>
    <message>
        <source>A code or a picture that holds this level</source>
        <translation>このレベルを含むコードまたは画像</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open Pack</source>
        <translation>パックを開く</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>すべてのファイル (*);;パック (*.json)</translation>
    </message>
    <message>
        <source>Save Pack As</source>
        <translation>パックに名前を付けて保存</translation>
    </message>
    <message>
        <source>Packs (*.json);;All files (*)</source>
        <translation>パック (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>%1 形式でエクスポート</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>保存しない(&amp;N)</translation>
    </message>
    <message>
        <source>%1 Save over it?</source>
        <translation>%1上書きしますか？</translation>
    </message>
    <message>
        <source>The other version is kept as a backup.</source>
        <translation>もう一方の版はバックアップとして残ります。</translation>
    </message>
    <message>
        <source>%1 can hold none of these levels.</source>
        <translation>%1 で扱えるレベルがありません。</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this pack. Export it anyway?</source>
        <translation>%1 ではこのパックの一部を扱えません。エクスポートしますか？</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>The installed copy of this pack may have edits of its own. Replace it?</source>
        <translation>インストール済みのコピーには独自の変更がある可能性があります。置き換えますか？</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>%1 として残ります。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Save Printable Pages</source>
        <translation>印刷用ページを保存</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>there is no text</source>
        <translation>テキストがありません</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>more problems are not listed</source>
        <translation>これ以降の問題は省略します</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>…ほか%1件。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1から%2までの整数</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>%1にしてください</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>上限の%1文字を超えています</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>上限の%1段を超えています</translation>
    </message>
    <message>
        <source>rows must have %1 cells</source>
        <translation>各段は%1マスにしてください</translation>
    </message>
    <message>
        <source>must have a block or a stone in every cell</source>
        <translation>すべてのマスにブロックか石が必要です</translation>
    </message>
    <message>
        <source>a slab needs a &quot;board&quot; to lie on</source>
        <translation>プレートを置くには &quot;board&quot; が必要です</translation>
    </message>
    <message>
        <source>the slab at %1 does not fit in 6 columns and %2 rows</source>
        <translation>%1のプレートが6列×%2段に収まりません</translation>
    </message>
    <message>
        <source>two slabs overlap at %1</source>
        <translation>%1で2枚のプレートが重なっています</translation>
    </message>
    <message>
        <source>the slab overlaps the block at %1</source>
        <translation>プレートが%1のブロックと重なっています</translation>
    </message>
    <message>
        <source>&quot;hides&quot; must have one block for each cell of the slab at %1</source>
        <translation>&quot;hides&quot; には%1のプレートの各マスに1個ずつブロックが必要です</translation>
    </message>
    <message>
        <source>the cursor&apos;s left cell must be from a1 to e12, not %1</source>
        <translation>カーソルの左のマスは%1ではなく、a1からe12の範囲にしてください</translation>
    </message>
    <message>
        <source>this board has no such swap</source>
        <translation>この盤面ではその入れ替えはできません</translation>
    </message>
    <message>
        <source>this value belongs to the other rule set</source>
        <translation>この値はもう一方のルール用です</translation>
    </message>
    <message>
        <source>the board has no coloured tile at %1</source>
        <translation>盤面の%1に色付きのタイルがありません</translation>
    </message>
    <message>
        <source>names a column that the board does not have</source>
        <translation>盤面にない列を指定しています</translation>
    </message>
    <message>
        <source>%1 is not a move such as c1-d1, c1-d1@120 or raise@120</source>
        <translation>%1は c1-d1、c1-d1@120、raise@120 のような手の形式ではありません</translation>
    </message>
    <message>
        <source>the cells of %1 are not neighbours</source>
        <translation>%1のマスは隣り合っていません</translation>
    </message>
    <message>
        <source>the tick of %1 must be %2</source>
        <translation>%1のティックは%2にしてください</translation>
    </message>
    <message>
        <source>%1 does not come later than the move before it</source>
        <translation>%1が直前の手より後になっていません</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number from %1 to %2 with at most two decimals</source>
        <translation>%1から%2までの数（小数第2位まで）</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0から%1までの整数</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a cell such as &quot;c4&quot;</source>
        <translation>&quot;c4&quot; のようなマス</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>has more than the limit of %1 items</source>
        <translation>上限の%1項目を超えています</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1のいずれか</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>%2ではなく、%1にしてください</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>{ } で囲んだオブジェクトにしてください</translation>
    </message>
    <message>
        <source>this key appears more than once</source>
        <translation>このキーが重複しています</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>このキーがありません</translation>
    </message>
    <message>
        <source>the key %1 appears more than once</source>
        <translation>キー%1が重複しています</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1は%2のどれでもありません</translation>
    </message>
    <message>
        <source>unknown key %1; did you mean %2?</source>
        <translation>キー%1は不明です。%2の誤りではありませんか？</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>キー%1は不明です</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>ファイルが上限の%1 MiBを超えています</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>読み込めません（%1）</translation>
    </message>
    <message>
        <source>the file is marked as %1, but is damaged or in another encoding</source>
        <translation>ファイルは%1とされていますが、壊れているか文字コードが異なります</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8</source>
        <translation>テキストファイルでないか、BOMのないUTF-16です。UTF-8で保存してください</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as Windows-1252</source>
        <translation>UTF-8ではないため、Windows-1252として読み込みました</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>このコメントが閉じられていません</translation>
    </message>
    <message>
        <source>this value is longer than the limit of %1 MiB</source>
        <translation>この値は上限の%1 MiBを超えています</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 values</source>
        <translation>ファイル内の値が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>this list has more than the limit of %1 items</source>
        <translation>このリストは上限の%1項目を超えています</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>かっこの入れ子が%1段を超えています</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>not valid JSON (%1)</source>
        <translation>正しいJSONではありません（%1）</translation>
    </message>
    <message>
        <source>this key is only for levels with &quot;rules&quot;: %1</source>
        <translation>このキーは &quot;rules&quot;: %1 のレベル専用です</translation>
    </message>
    <message>
        <source>a level must be an object in { }</source>
        <translation>レベルは { } で囲んだオブジェクトにしてください</translation>
    </message>
    <message>
        <source>this puzzle of another game had errors; put the level right, and remove this key</source>
        <translation>他のゲームから取り込んだこのパズルにはエラーがありました。レベルを直してから、このキーを削除してください</translation>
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
        <translation>レベルが%1個あり、上限の%2個を超えています</translation>
    </message>
    <message>
        <source>level %1 %2</source>
        <translation>レベル%1 %2</translation>
    </message>
    <message>
        <source>%1 is already the id of level %2</source>
        <translation>%1はすでにレベル%2のIDです</translation>
    </message>
    <message>
        <source>this pack is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>このパックはバージョン%1で、新しいChainfallが必要です。このChainfallが読めるのはバージョン%2です</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>[ ] で囲んだリストにしてください</translation>
    </message>
    <message>
        <source>this is not a Chainfall pack or level: it has neither &quot;levels&quot; nor a &quot;board&quot;</source>
        <translation>Chainfallのパックでもレベルでもありません。&quot;levels&quot; も &quot;board&quot; もありません</translation>
    </message>
    <message>
        <source>the file there is a pack from a newer Chainfall, which is never overwritten</source>
        <translation>保存先のファイルは新しいChainfallのパックなので、上書きしません</translation>
    </message>
    <message>
        <source>a text of the pack is longer than the limit of %1 characters</source>
        <translation>パック内のテキストが上限の%1文字を超えています</translation>
    </message>
    <message>
        <source>must be a whole number from -1 to 6, not %1</source>
        <translation>%1ではなく、-1から6までの整数にしてください</translation>
    </message>
    <message>
        <source>a Block Attack file has only numbers and spaces, not %1</source>
        <translation>Block Attack のファイルに使えるのは数と空白だけで、%1は使えません</translation>
    </message>
    <message>
        <source>this Block Attack file gives its number of puzzles as %1, so %2 numbers must follow (%3 for each), not %4</source>
        <translation>この Block Attack のファイルはパズル数が%1なので、続く数は%4個ではなく%2個（1問につき%3個）必要です</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>shock blocks</source>
        <translation>ショックブロック</translation>
    </message>
    <message>
        <source>blocks above row %1</source>
        <translation>%1段目より上のブロック</translation>
    </message>
    <message>
        <source>levels %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>a level with errors</source>
        <translation>エラーのあるレベル</translation>
    </message>
    <message>
        <source>Cascade rules</source>
        <translation>カスケードのルール</translation>
    </message>
    <message>
        <source>a random board</source>
        <translation>ランダムな盤面</translation>
    </message>
    <message>
        <source>%1 cannot hold a narrow tall slab, which becomes a slab for each row</source>
        <translation>%1 は幅が狭く高さのあるプレートを扱えないため、1段ずつのプレートになります</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 は%2を扱えません</translation>
    </message>
    <message>
        <source>left out, since %1 cannot hold %2</source>
        <translation>%1 は%2を扱えないため、除外します</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>%1 cannot hold the title, author and description of a pack</source>
        <translation>%1 はパックのタイトル、作者、説明を扱えません</translation>
    </message>
    <message>
        <source>must be immediately, countdown, firstInput or firstSwap, not %1</source>
        <translation>%1ではなく、immediately、countdown、firstInput、firstSwap のいずれかにしてください</translation>
    </message>
    <message>
        <source>only a &quot;clear&quot; puzzle rises, so these rows are left out</source>
        <translation>せり上がるのは &quot;clear&quot; パズルだけなので、これらの段は除外します</translation>
    </message>
    <message>
        <source>a puzzle of version 1 must be [stack, moves]</source>
        <translation>バージョン1のパズルは [stack, moves] の形にしてください</translation>
    </message>
    <message>
        <source>this Panel Attack file is version %1; Chainfall reads 1 to %2</source>
        <translation>この Panel Attack のファイルはバージョン%1です。Chainfallが読めるのは1から%2までです</translation>
    </message>
    <message>
        <source>the pack&apos;s description has no room for this, so it is left out</source>
        <translation>パックの説明に収まらないため、除外します</translation>
    </message>
    <message>
        <source>a slab that is one cell wide</source>
        <translation>幅1マスのプレート</translation>
    </message>
    <message>
        <source>%1 at %2 is neither a digit nor the start of a slab</source>
        <translation>%2の%1は数字でもプレートの始まりでもありません</translation>
    </message>
    <message>
        <source>the slab that begins at %1 is not closed by %2</source>
        <translation>%1から始まるプレートが%2で閉じられていません</translation>
    </message>
    <message>
        <source>the slab from %1 to %2 must lie within one row, or fill whole rows</source>
        <translation>%1から%2までのプレートは、1段に収めるか段全体を埋めてください</translation>
    </message>
    <message>
        <source>%1 in row %2 is not a digit from 1 to 9</source>
        <translation>%2段目の%1は1から9までの数字ではありません</translation>
    </message>
    <message>
        <source>the recording cannot be read from %1 on, and is left out</source>
        <translation>記録を%1以降読めないため、除外します</translation>
    </message>
    <message>
        <source>the recording is too long to replay, and is left out</source>
        <translation>記録が長すぎて再生できないため、除外します</translation>
    </message>
    <message>
        <source>the recording does not win under Chainfall&apos;s rules, and is left out</source>
        <translation>この記録ではChainfallのルールでクリアできないため、除外します</translation>
    </message>
    <message>
        <source>the board is %1 × %2, but each side must be from %3 to %4</source>
        <translation>盤面が%1 × %2ですが、各辺は%3から%4までにしてください</translation>
    </message>
    <message>
        <source>a Cascade board has no slabs, and so no #</source>
        <translation>カスケードの盤面にプレートはないため、# は使えません</translation>
    </message>
    <message>
        <source>must be up to %1 rows of %2 cells, like the board</source>
        <translation>盤面と同じく、%2マスの段を%1段までにしてください</translation>
    </message>
    <message>
        <source>the pattern at %1 must be a dot or a digit from 0 to %2</source>
        <translation>%1の模様はピリオドか0から%2までの数字にしてください</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1は盤面の外です</translation>
    </message>
    <message>
        <source>there are more slabs than a board has cells</source>
        <translation>プレートが盤面のマス数より多くあります</translation>
    </message>
    <message>
        <source>the # at %1 is under no slab listed in &quot;garbage&quot;</source>
        <translation>%1の # に対応するプレートが &quot;garbage&quot; にありません</translation>
    </message>
    <message>
        <source>this is not a Chainfall replay, whose format is %1</source>
        <translation>Chainfallのリプレイ（形式は%1）ではありません</translation>
    </message>
    <message>
        <source>this replay is version %1, and needs a newer Chainfall; this one reads version %2</source>
        <translation>このリプレイはバージョン%1で、新しいChainfallが必要です。このChainfallが読めるのはバージョン%2です</translation>
    </message>
    <message>
        <source>this game was played by version %1 of the rules, and would go differently by version %2, which this Chainfall has</source>
        <translation>このゲームはバージョン%1のルールでプレイされており、このChainfallのバージョン%2では展開が変わってしまいます</translation>
    </message>
    <message>
        <source>%1 has no tick</source>
        <translation>%1にティックがありません</translation>
    </message>
    <message>
        <source>%1 comes after the last tick of the game</source>
        <translation>%1はゲームの最後のティックより後です</translation>
    </message>
    <message>
        <source>%1 is not a swap on this board</source>
        <translation>%1はこの盤面でできる入れ替えではありません</translation>
    </message>
    <message>
        <source>the list must hold %1, not %2</source>
        <translation>リストの項目は%2個ではなく%1個にしてください</translation>
    </message>
    <message>
        <source>the file there is a replay from a newer Chainfall, which is never overwritten</source>
        <translation>保存先のファイルは新しいChainfallのリプレイなので、上書きしません</translation>
    </message>
    <message>
        <source>the game is too long for a replay file</source>
        <translation>ゲームが長すぎてリプレイファイルに収まりません</translation>
    </message>
    <message numerus="yes">
        <source>the row %1 has %n cell(s), but needs %2</source>
        <translation>
            <numerusform>段%1は%nマスですが、%2マス必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown letter %1 in %2; the blocks are R G B Y P C O ! X</source>
        <translation>%2に不明な文字%1があります。使えるブロックは R G B Y P C O ! X です</translation>
    </message>
    <message>
        <source>the row %1 must have a block or a stone in every cell</source>
        <translation>段%1のすべてのマスにブロックか石が必要です</translation>
    </message>
    <message>
        <source>a rising row can have no gap, so each 0 becomes a stone</source>
        <translation>せり上がる段にすき間は置けないため、0 は石になります</translation>
    </message>
    <message>
        <source>a &quot;clear&quot; puzzle without garbage has no goal, so the recording is left out</source>
        <translation>おじゃまのない &quot;clear&quot; パズルには目標がないため、記録は取り込みません</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the stack starts at the top</source>
        <translation>操作する前に負けになります：スタックが最初から天井に届いています</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the board has no move</source>
        <translation>操作する前に負けになります：盤面に動かせる手がありません</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: the move limit is 0</source>
        <translation>操作する前に負けになります：手数制限が0です</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: its one chain goes off by itself</source>
        <translation>操作する前に負けになります：1回きりの連鎖が勝手に始まります</translation>
    </message>
    <message>
        <source>it is lost before anyone can act: time runs out</source>
        <translation>操作する前に負けになります：時間切れになります</translation>
    </message>
    <message>
        <source>it wins without a move</source>
        <translation>動かさなくてもクリアになります</translation>
    </message>
    <message>
        <source>its goal is met from the start, so any swap wins</source>
        <translation>最初から目標を満たしているため、どの入れ替えでもクリアになります</translation>
    </message>
    <message>
        <source>it never starts: it waits for a swap, and none can be made</source>
        <translation>開始できません：入れ替えを待っていますが、できる入れ替えがありません</translation>
    </message>
    <message>
        <source>it can be won without a chain, by matches that overlap in time; to ask for one, add a &quot;chain&quot; to the goal</source>
        <translation>消えている間に別の場所をそろえると、連鎖なしでクリアできます。連鎖を必須にするには、目標に &quot;chain&quot; を追加してください</translation>
    </message>
    <message>
        <source>it is won as soon as the garbage is hit, before any of its &quot;reveals&quot; come into play</source>
        <translation>おじゃまに当てた時点でクリアになり、&quot;reveals&quot; は使われません</translation>
    </message>
    <message>
        <source>this is not a saved game</source>
        <translation>これはセーブデータではありません</translation>
    </message>
    <message>
        <source>this game was saved by a newer Chainfall</source>
        <translation>このゲームは新しい Chainfall で保存されています</translation>
    </message>
    <message>
        <source>this is not a game of one player</source>
        <translation>これは1人用のゲームではありません</translation>
    </message>
    <message>
        <source>a chain needs at least one link</source>
        <translation>連鎖には1つ以上の段階が必要です</translation>
    </message>
    <message>
        <source>a slab that drops in has at most %1 rows, so this one is cut down</source>
        <translation>落ちてくるプレートは最大%1段のため、これは切り詰められます</translation>
    </message>
    <message>
        <source>there is no attack in this list</source>
        <translation>このリストには攻撃がありません</translation>
    </message>
    <message>
        <source>a round of attacks may last no longer than a day</source>
        <translation>攻撃の1周は1日以内にしてください</translation>
    </message>
    <message>
        <source>These attacks were recorded from %1.</source>
        <translation>この攻撃は%1のプレイから記録されました。</translation>
    </message>
    <message>
        <source>left out, since under the rules of %1 its solution no longer wins, and no other was found</source>
        <translation>%1のルールでは解答でクリアできず、別の解答も見つからなかったため、除外されます</translation>
    </message>
    <message>
        <source>no way to win it was found, here or under the rules of %1</source>
        <translation>ここでも%1のルールでも、クリアする方法は見つかりませんでした</translation>
    </message>
    <message>
        <source>Block Attack reads only %1 puzzles from a file, so these %2 need %3 files</source>
        <translation>Block Attack は1ファイルから%1問しか読まないため、この%2問には%3個のファイルが必要です</translation>
    </message>
    <message>
        <source>%1 cannot hold keys that Chainfall does not know</source>
        <translation>Chainfall が知らないキーは%1に保存できません</translation>
    </message>
    <message>
        <source>%1 does not show what a slab hides, and deals those blocks in the order in which the solution frees them</source>
        <translation>%1ではプレートの中身が表示されず、そのブロックは解答で出てくる順に配られます</translation>
    </message>
    <message>
        <source>in %1, clearing every block wins, without the rest of the goal</source>
        <translation>%1では、残りの目標に関係なく、すべてのブロックを消すとクリアになります</translation>
    </message>
    <message>
        <source>%1 has no such goal, so the goal becomes to clear every block</source>
        <translation>%1にはこの目標がないため、すべてのブロックを消すことが目標になります</translation>
    </message>
    <message>
        <source>in %1, it is won as soon as every slab has been hit</source>
        <translation>%1では、すべてのプレートに当てた時点でクリアになります</translation>
    </message>
    <message>
        <source>in %1, it has no goal, and goes on until it is lost</source>
        <translation>%1では目標がなく、負けるまで続きます</translation>
    </message>
    <message>
        <source>in %1, the stack of such a puzzle rises; it is held still for the first %2 seconds</source>
        <translation>%1では、この種のパズルのスタックはせり上がります。最初の%2秒間は止まります</translation>
    </message>
    <message>
        <source>in %1, the stack does not rise</source>
        <translation>%1では、スタックはせり上がりません</translation>
    </message>
    <message>
        <source>%1 needs a move limit, so it gets one of %2</source>
        <translation>%1には手数制限が必要なため、%2手になります</translation>
    </message>
    <message>
        <source>in %1, it has no move limit</source>
        <translation>%1では、手数制限がありません</translation>
    </message>
    <message>
        <source>in %1, blocks can also be swapped while others move</source>
        <translation>%1では、ほかのブロックが動いている間も入れ替えられます</translation>
    </message>
    <message>
        <source>%1 plays it at its own tempo</source>
        <translation>%1では、そのゲームのテンポで動きます</translation>
    </message>
    <message>
        <source>in %1, the stack rises at the game&apos;s own speed</source>
        <translation>%1では、スタックはそのゲームの速さでせり上がります</translation>
    </message>
    <message>
        <source>in %1, no garbage drops in</source>
        <translation>%1では、おじゃまは落ちてきません</translation>
    </message>
    <message>
        <source>%1 breaks a slab one row at a time, so a tall one becomes a slab for each row</source>
        <translation>%1ではプレートが1段ずつ壊れるため、高いプレートは段ごとのプレートになります</translation>
    </message>
    <message>
        <source>%1 makes no random blocks: stones follow those that the puzzle lists</source>
        <translation>%1はランダムなブロックを作りません。パズルに書かれたブロックのあとは石になります</translation>
    </message>
    <message>
        <source>in %1, it starts at once</source>
        <translation>%1では、すぐに始まります</translation>
    </message>
    <message>
        <source>in %1, it has no time limit</source>
        <translation>%1では、時間制限がありません</translation>
    </message>
    <message>
        <source>in %1, it need not be won in one chain</source>
        <translation>%1では、1回の連鎖でクリアする必要はありません</translation>
    </message>
    <message>
        <source>it goes to %1 without its solution</source>
        <translation>解答なしで%1に書き出されます</translation>
    </message>
    <message>
        <source>this code is cut short or damaged; copy all of it again</source>
        <translation>このコードは途中で切れているか壊れています。もう一度全体をコピーしてください</translation>
    </message>
    <message>
        <source>this code is damaged, or longer than the limit of %1 characters</source>
        <translation>このコードは壊れているか、上限の%1文字を超えています</translation>
    </message>
    <message>
        <source>this code is damaged: a character is wrong or missing</source>
        <translation>このコードは壊れています。文字が違うか、抜けています</translation>
    </message>
    <message>
        <source>this code is damaged, or is version %1 and needs a newer Chainfall</source>
        <translation>このコードは壊れているか、バージョン%1のため新しい Chainfall が必要です</translation>
    </message>
    <message>
        <source>this code is version %1, and needs a newer Chainfall</source>
        <translation>このコードはバージョン%1のため、新しい Chainfall が必要です</translation>
    </message>
    <message>
        <source>the text is too long</source>
        <translation>テキストが長すぎます</translation>
    </message>
    <message>
        <source>there is no level in it. A code begins with &quot;chainfall:&quot;</source>
        <translation>レベルが含まれていません。コードは「chainfall:」で始まります</translation>
    </message>
    <message>
        <source>this picture is cut short or damaged</source>
        <translation>この画像は途中で切れているか壊れています</translation>
    </message>
    <message>
        <source>this picture holds no level. Some chat programs remove it from a card; ask for the code, or for the card as a file</source>
        <translation>この画像にはレベルが含まれていません。チャットアプリによってはカードから取り除かれます。コードか、ファイルとしてのカードを送ってもらってください</translation>
    </message>
    <message>
        <source>this code holds no level</source>
        <translation>このコードにはレベルが含まれていません</translation>
    </message>
    <message>
        <source>the level in this code needs a newer Chainfall</source>
        <translation>このコードのレベルには新しい Chainfall が必要です</translation>
    </message>
    <message>
        <source>the level is larger than the %1 MiB that a code can hold</source>
        <translation>レベルがコードの上限の%1 MiB を超えています</translation>
    </message>
    <message>
        <source>the lock at %1 is on a crate, and needs a coloured or random tile</source>
        <translation>%1のロックが木箱の上にあります。色つきかランダムのタイルが必要です</translation>
    </message>
    <message>
        <source>the lock at %1 needs a coloured or random tile</source>
        <translation>%1のロックには色つきかランダムのタイルが必要です</translation>
    </message>
    <message>
        <source>jelly needs a cell to lie in, and %1 is a hole</source>
        <translation>ゼリーにはマスが必要ですが、%1は穴です</translation>
    </message>
    <message>
        <source>of the pieces, only an acorn (A) can be fed</source>
        <translation>補充できるピースはどんぐり（A）だけです</translation>
    </message>
    <message>
        <source>cannot go together with &quot;lineClears&quot; or &quot;blasts&quot;</source>
        <translation>&quot;lineClears&quot;や&quot;blasts&quot;と同時には使えません</translation>
    </message>
    <message>
        <source>the jelly at %1 must be a dot or a digit from 0 to %2</source>
        <translation>%1のゼリーはドットか0から%2の数字にしてください</translation>
    </message>
    <message>
        <source>, and the pieces are - 1 2 3 % A * ?</source>
        <translation>。ピースは - 1 2 3 % A * ? です</translation>
    </message>
    <message>
        <source>the acorn at %1 has no way down: nothing can clear what it rests on</source>
        <translation>%1のどんぐりは下りられません。下にあるものを消す手段がありません</translation>
    </message>
    <message>
        <source>the goal asks for more acorns than the %1 on the board and in the feeds</source>
        <translation>目標のどんぐりが、盤面と補充にある%1個より多くなっています</translation>
    </message>
    <message>
        <source>the goal asks for the colour %1, which is not on the board and never comes</source>
        <translation>目標の色%1は盤面になく、補充もされません</translation>
    </message>
    <message>
        <source>the goal needs %1 cleared, but no run or power can reach it</source>
        <translation>目標には%1を消す必要がありますが、そろえてもパワーでも届きません</translation>
    </message>
    <message>
        <source>the goal asks to remove %1, and the board has none</source>
        <translation>目標は%1の除去ですが、盤面にありません</translation>
    </message>
    <message>
        <source>%1; saving leaves such entries out</source>
        <translation>%1。このような項目は保存時に除かれます</translation>
    </message>
    <message>
        <source>%1 cannot hold the cover, translations and unknown keys of a pack</source>
        <translation>%1にはパックの表紙、翻訳、不明なキーを保存できません</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device</source>
        <translation>この名前は Windows がデバイス用に予約しています</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move over the board</source>
        <translation>盤面上を移動</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Use the tool, like a click</source>
        <translation>ツールを使う（クリックと同じ）</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Shift + 矢印</translation>
    </message>
    <message>
        <source>Drag the tool: paint a line, drag out or move a slab, select</source>
        <translation>ツールをドラッグ：線を描く、プレートの作成・移動、選択</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Erase, like the right button</source>
        <translation>消す（右クリックと同じ）</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Pick the colour, like Alt + click</source>
        <translation>色を拾う（Alt + クリックと同じ）</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1～9</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>色を選ぶ</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Ctrl + 矢印</translation>
    </message>
    <message>
        <source>Shift the board or the selection</source>
        <translation>盤面または選択範囲をずらす</translation>
    </message>
    <message>
        <source>Ctrl + Shift + arrows</source>
        <translation>Ctrl + Shift + 矢印</translation>
    </message>
    <message>
        <source>Resize the slab</source>
        <translation>プレートのサイズを変える</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ と ]</translation>
    </message>
    <message>
        <source>Step through the solution</source>
        <translation>解を1手ずつたどる</translation>
    </message>
    <message>
        <source>Board &amp;Keys</source>
        <translation>盤面のキー操作(&amp;K)</translation>
    </message>
    <message>
        <source>Board Keys</source>
        <translation>盤面のキー操作</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>このアプリについて(&amp;A)</translation>
    </message>
    <message>
        <source>Chainfall Editor %1

Makes, proves and tests Chainfall levels.
Free software under the MIT licence.</source>
        <translation>Chainfall エディター %1

Chainfallのレベルを作成、検証、テストします。
MITライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>Making a &amp;Pack</source>
        <translation>パックの作り方(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
</context>
<context>
    <name>InstallDialog</name>
    <message>
        <source>Install in Game</source>
        <translation>ゲームにインストール</translation>
    </message>
    <message>
        <source>&amp;Skip the Rest</source>
        <translation>残りをスキップ(&amp;S)</translation>
    </message>
    <message>
        <source>Checking that the levels can be won…</source>
        <translation>レベルをクリアできるか確認しています…</translation>
    </message>
    <message>
        <source>Players may be unable to win some levels. Install the pack anyway?</source>
        <translation>クリアできないレベルがあるかもしれません。それでもパックをインストールしますか？</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>せり上げ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>進める</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>D-pad</source>
        <translation>十字キー</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Pick up a tile</source>
        <translation>タイルをつかむ</translation>
    </message>
    <message>
        <source>Drag a block sideways, or:</source>
        <translation>ブロックを横にドラッグ、または：</translation>
    </message>
    <message>
        <source>Drag a tile onto a neighbour, or:</source>
        <translation>タイルをとなりへドラッグ、または：</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Read row</source>
        <translation>段を読む</translation>
    </message>
    <message>
        <source>Read column</source>
        <translation>列を読む</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>盤面を読む</translation>
    </message>
    <message>
        <source>Read goal</source>
        <translation>目標を読む</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself</comment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of your language</comment>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>LanguageActions</name>
    <message>
        <source>The language changes when you next start the editor.</source>
        <translation>言語は次にエディターを起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;Game</source>
        <translation>ゲームと同じ(&amp;G)</translation>
    </message>
</context>
<context>
    <name>LevelActions</name>
    <message>
        <source>Add level</source>
        <translation>レベルを追加</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a puzzle, or choose another kind of level</source>
        <translation>パズルを追加するか、別の種類のレベルを選びます</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>自動生成…</translation>
    </message>
    <message>
        <source>Fill this level, or a new section, with new puzzles</source>
        <translation>このレベルまたは新しいセクションに新しいパズルを作ります</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>前のレベル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次のレベル(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>後ろへ移動(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>折りたたむ・開く(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Select Its Levels</source>
        <translation>レベルをすべて選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>セクション(&amp;S)</translation>
    </message>
</context>
<context>
    <name>LevelKeys</name>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>How fast blocks clear and fall.</source>
        <translation>ブロックが消えたり落ちたりする速さ。</translation>
    </message>
    <message>
        <source>First speed</source>
        <translation>初期スピード</translation>
    </message>
    <message>
        <source>The tempo&apos;s</source>
        <translation>テンポに従う</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>停止時間</translation>
    </message>
    <message>
        <source>Shake time</source>
        <translation>揺れ時間</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>Patterns up to</source>
        <translation>模様の上限</translation>
    </message>
    <message>
        <source>Flat only</source>
        <translation>無地のみ</translation>
    </message>
    <message>
        <source>Shiny, one in</source>
        <translation>キラキラ率 1/</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Runs of four clear their line</source>
        <translation>4つ並びで1列消す</translation>
    </message>
    <message>
        <source>Crossing runs blast</source>
        <translation>交差で爆発する</translation>
    </message>
    <message>
        <source>Added to the clock.</source>
        <translation>残り時間に加算されます。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色数</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>ブロックをすべて消す</translation>
    </message>
    <message>
        <source>Stones and slabs may remain.</source>
        <translation>石とプレートは残ってもかまいません。</translation>
    </message>
    <message>
        <source>Chain of</source>
        <translation>連鎖数</translation>
    </message>
    <message>
        <source>Combo of</source>
        <translation>同時消し数</translation>
    </message>
    <message>
        <source>Blocks in one match.</source>
        <translation>一度に消すブロックの数。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Rows risen</source>
        <translation>せり上げ段数</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>手数制限</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>1回の連鎖で達成</translation>
    </message>
    <message>
        <source>Lost if the board settles after a match without the goal being met.</source>
        <translation>消したあと、目標を達成しないまま盤面が静止すると負けです。</translation>
    </message>
    <message>
        <source>Attacks repeat</source>
        <translation>攻撃の繰り返し</translation>
    </message>
    <message>
        <source>Each attack comes again so many ticks later.</source>
        <translation>各攻撃は、このティック数のあとにもう一度来ます。</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>A win in so many moves earns the star.</source>
        <translation>この手数でクリアすると星がもらえます。</translation>
    </message>
    <message>
        <source>Show the first move</source>
        <translation>最初の手を見せる</translation>
    </message>
    <message>
        <source>A hand acts out the start of the solution, as in a lesson.</source>
        <translation>レッスンのように、手が解答の最初を実演します。</translation>
    </message>
    <message>
        <source>At the start. A second has 60 ticks.</source>
        <translation>開始時の値です。1秒は60ティックです。</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Time a tile</source>
        <translation>タイルごとの時間</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>耐える時間</translation>
    </message>
    <message>
        <source>Long and crossing runs leave powers</source>
        <translation>長い列や交差でパワーができる</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>So many must leave by the floor.</source>
        <translation>この数だけ床から落とす必要があります。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 has no levels.</source>
        <translation>%1にはレベルがありません。</translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>%n個のレベルを移動</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n level(s)</source>
        <translation>
            <numerusform>%n個のレベルを複製</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)</source>
        <translation>
            <numerusform>%n個のレベルを削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename section</source>
        <translation>セクション名の変更</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Stale solution</source>
        <translation>解が無効</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>ゲームをふり返る</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Chainfall Editor</source>
        <translation>Chainfall エディター</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>High scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Goes on from a score of %1</source>
        <translation>%1点から再開</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Rush</source>
        <translation>ラッシュ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>%1 · tempo %2</source>
        <translation>%1 · テンポ %2</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>パワー</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>You have left.</source>
        <translation>退出しました。</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>相手が退出しました。</translation>
    </message>
    <message>
        <source>The connection did not come back within 30 seconds.</source>
        <translation>30秒たっても接続が戻りませんでした。</translation>
    </message>
    <message>
        <source>Your rival has an older Chainfall (%1; yours is %2), and must update it.</source>
        <translation>相手のChainfallが古いため、更新が必要です（相手は%1、あなたは%2）。</translation>
    </message>
    <message>
        <source>Your rival has a newer Chainfall (%1; yours is %2). Update yours.</source>
        <translation>相手のChainfallのほうが新しいです（相手は%1、あなたは%2）。更新してください。</translation>
    </message>
    <message>
        <source>The other side sent something that the rules do not allow.</source>
        <translation>相手側からルールで認められないデータが届きました。</translation>
    </message>
    <message>
        <source>The two programs no longer agree on the game, so it cannot go on.</source>
        <translation>双方のゲームの状態が食い違ったため、続けられません。</translation>
    </message>
    <message>
        <source>No game there has this invitation. Was all of it copied?</source>
        <translation>この招待のゲームは見つかりません。最後までコピーしましたか？</translation>
    </message>
    <message>
        <source>That game already has two players.</source>
        <translation>そのゲームにはもう2人います。</translation>
    </message>
    <message>
        <source>The relay is full. Try again later.</source>
        <translation>リレーが満員です。あとでもう一度お試しください。</translation>
    </message>
    <message>
        <source>The relay has closed the room, since nobody came.</source>
        <translation>だれも来なかったため、リレーがルームを閉じました。</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>%1 is not an IP address</source>
        <translation>%1はIPアドレスではありません</translation>
    </message>
    <message>
        <source>the call timed out</source>
        <translation>時間切れです</translation>
    </message>
    <message>
        <source>That address cannot be reached: %1.</source>
        <translation>そのアドレスに接続できません：%1。</translation>
    </message>
</context>
<context>
    <name>PackActions</name>
    <message>
        <source>&amp;Overview…</source>
        <translation>一覧(&amp;O)…</translation>
    </message>
    <message>
        <source>All levels as pictures or in a table, with the difficulty curve</source>
        <translation>すべてのレベルを画像や表で、難易度の曲線とともに表示します</translation>
    </message>
    <message>
        <source>&amp;Translate…</source>
        <translation>翻訳(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>Here tiles swap up and down as well, and a swap must line up three.</source>
        <translation>ここでは上下にも入れ替えられるよ。ただし3つそろう入れ替えだけ。</translation>
    </message>
    <message>
        <source>Keep the stack low. When there is room, raise it yourself.</source>
        <translation>スタックは低く保とう。余裕があれば自分でせり上げよう。</translation>
    </message>
    <message>
        <source>Combos and chains score the most, and stop the rise for a while.</source>
        <translation>同時消しと連鎖は高得点。せり上がりもしばらく止まるよ。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>One idea at a time, from the first swap to chains, garbage and Cascade.</source>
        <translation>最初の入れ替えから連鎖、おじゃま、カスケードまで、ひとつずつ学ぼう。</translation>
    </message>
    <message>
        <source>Line up three blocks of one colour to clear them. Slide the lone heart left, to join the other two.</source>
        <translation>同じ色を3つ並べて消そう。はぐれたハートを左に動かして、2つの仲間につなげてね。</translation>
    </message>
    <message>
        <source>Move a block onto its neighbour, and the two swap places. Only the leaves have to go: the goal says so.</source>
        <translation>ブロックをとなりに動かすと、2つが入れ替わるよ。目標のとおり、消すのは葉っぱだけでいい。</translation>
    </message>
    <message>
        <source>An upright line clears too. Blocks still only move sideways.</source>
        <translation>縦に並べても消えるよ。ただし、動かせるのは横だけ。</translation>
    </message>
    <message>
        <source>A block with nothing under it falls. Push the top one into the gap.</source>
        <translation>下に何もないブロックは落ちるよ。一番上のブロックをすき間に落とそう。</translation>
    </message>
    <message>
        <source>Each cell that a block travels costs one move, and you have two. If you run out, undo and try again.</source>
        <translation>1マス動かすごとに1手。使えるのは2手だよ。足りなくなったら、戻してやり直そう。</translation>
    </message>
    <message>
        <source>Grey stones move like blocks, but never clear. They may stay behind.</source>
        <translation>灰色の石はブロックと同じように動くけど、消えないよ。残っていても大丈夫。</translation>
    </message>
    <message>
        <source>Pull the stone out from under the pile, and everything on it drops.</source>
        <translation>下の石を引き抜くと、上にあるものがぜんぶ落ちるよ。</translation>
    </message>
    <message>
        <source>Combos and chains</source>
        <translation>同時消しと連鎖</translation>
    </message>
    <message>
        <source>Four or more blocks at once are a combo, which scores extra. Do not settle for three.</source>
        <translation>4個以上を一度に消すと「同時消し」でボーナス点。3個で満足しないで。</translation>
    </message>
    <message>
        <source>One swap moves two blocks, so it can make two lines at once. That is a combo too.</source>
        <translation>1回の入れ替えで2個動くから、2列を一度にそろえられるよ。これも同時消し。</translation>
    </message>
    <message>
        <source>When a clear drops blocks into a new line, that is a chain. Clear what holds the top block up.</source>
        <translation>消したあとに落ちたブロックがまたそろうと「連鎖」。一番上のブロックを支えているものを消そう。</translation>
    </message>
    <message>
        <source>The line of hearts is one swap away, but wait. First prepare the place where the top block will land.</source>
        <translation>ハートはあと1手でそろうけど、ちょっと待って。先に、一番上のブロックが落ちる場所を整えよう。</translation>
    </message>
    <message>
        <source>Each new line makes the chain one longer. Swap the two blocks at the bottom right, and then set off the hearts.</source>
        <translation>新しくそろうたびに連鎖が1つ伸びるよ。右下の2個を入れ替えてから、ハートを消そう。</translation>
    </message>
    <message>
        <source>A slab of garbage cannot be moved. Clear a line that touches it, and it breaks into blocks.</source>
        <translation>おじゃまプレートは動かせないよ。触れているブロックを消すと、壊れてブロックになる。</translation>
    </message>
    <message>
        <source>A breaking slab sets off the slabs that it touches. One line is enough for all three.</source>
        <translation>プレートが壊れると、触れているプレートも壊れるよ。1列消すだけで3枚とも壊せる。</translation>
    </message>
    <message>
        <source>The pale slab is metal. Metal and plain slabs do not set each other off, so give each a line of its own.</source>
        <translation>明るい色のプレートはメタル。メタルとふつうのプレートは互いに反応しないので、それぞれの隣でそろえよう。</translation>
    </message>
    <message>
        <source>Some slabs show the blocks that hide inside. Break this one open, and then clear those too.</source>
        <translation>中のブロックが見えるプレートもあるよ。壊して、出てきたブロックも消そう。</translation>
    </message>
    <message>
        <source>Hidden blocks fall straight down. Either leg can break this slab: choose the one that lets the drops meet.</source>
        <translation>中のブロックはまっすぐ落ちるよ。どちらの脚でもプレートは壊せる。しずくがそろうほうを選ぼう。</translation>
    </message>
    <message>
        <source>A chain runs on through a breaking slab. Break this one, and watch.</source>
        <translation>プレートが壊れている間も連鎖は続くよ。壊して見てみよう。</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>動きの中で</translation>
    </message>
    <message>
        <source>Here new rows rise from below, but too slowly for the clock. Click the dim row under the stack to raise it yourself.</source>
        <translation>下から新しい段がせり上がるけど、待っていると時間切れ。下の暗い段をクリックして、自分でせり上げよう。</translation>
    </message>
    <message>
        <source>If the rising stack stays pressed against the top, you lose. Push blocks off the tower to keep it low.</source>
        <translation>スタックがてっぺんに着いたままだと負けだよ。塔からブロックを落として低くしよう。</translation>
    </message>
    <message>
        <source>The stack is at the top! A combo or a chain earns stop time, which holds it still; a plain line does not. Time starts with your swap.</source>
        <translation>スタックが一番上まで来た！同時消しや連鎖で停止時間がもらえ、せり上がりが止まる。ふつうに3つ消すだけでは止まらない。入れ替えるとスタート。</translation>
    </message>
    <message>
        <source>You can swap while blocks clear. Line up the drops, and while they flash, move the low moon left to meet the two that will fall.</source>
        <translation>消えている最中も入れ替えられるよ。しずくをそろえたら、点滅している間に下の月を左へ動かして、落ちてくる2個と合わせよう。</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>Cascade is the second kind of game. Its tiles swap up and down too, but a swap that lines up nothing slides back.</source>
        <translation>カスケードはもうひとつの遊び方。タイルは上下にも入れ替えられるけど、そろわないと元に戻るよ。</translation>
    </message>
    <message>
        <source>New tiles fall in from the top to fill the gaps. Clear three hearts, and then look for the next three.</source>
        <translation>空いたところには上から新しいタイルが落ちてくるよ。ハートを3枚消したら、次の3枚を探そう。</translation>
    </message>
    <message>
        <source>A tile with a pattern, such as these dots, matches like any other of its colour, and scores more. Choose the richer line.</source>
        <translation>この点のような模様つきのタイルは、同じ色のタイルとそろえられて、得点が高い。得点の高いほうの列を選ぼう。</translation>
    </message>
    <message>
        <source>Put the shiny tile in a line, and it takes its whole row with it.</source>
        <translation>キラキラのタイルをそろえると、その段がまるごと消えるよ。</translation>
    </message>
    <message>
        <source>In some levels, a line of four or more clears its whole row or column.</source>
        <translation>4枚以上並べると、その段や列がまるごと消えるレベルもあるよ。</translation>
    </message>
    <message>
        <source>In some levels, two lines that meet set off a blast. It clears every tile around the place where they meet.</source>
        <translation>2つの並びが交わると爆発するレベルもあるよ。交点のまわりのタイルがぜんぶ消える。</translation>
    </message>
    <message>
        <source>In some levels, any swap is allowed, even one that lines up nothing. Walk the lone hexagon over to the others.</source>
        <translation>そろわなくても自由に入れ替えられるレベルもあるよ。はぐれた六角形を仲間のところまで運ぼう。</translation>
    </message>
    <message>
        <source>When no swap is left, some levels shuffle the board. Make the only line there is, and then find another.</source>
        <translation>手詰まりになると盤面がシャッフルされるレベルもあるよ。1つしかない並びをそろえて、次を探そう。</translation>
    </message>
    <message>
        <source>The clock is too short for this goal, but here each tile that you clear adds a little time. Keep making lines.</source>
        <translation>この目標には時間が足りないが、ここではタイルを消すたびに時間が少し増える。どんどんそろえよう。</translation>
    </message>
    <message>
        <source>Shiny tiles, long lines and blasts can set each other off. Line up the drops at the bottom right, and watch.</source>
        <translation>キラキラ、長い列、爆発は互いに引き起こし合う。右下でしずくをそろえて、見てみよう。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Puzzles that need a swap while things move.</source>
        <translation>動いている最中の入れ替えが必要なパズル。</translation>
    </message>
    <message>
        <source>While it flashes</source>
        <translation>点滅している間に</translation>
    </message>
    <message>
        <source>Every level here needs a swap while things move. Nothing starts until your first swap, so plan first.</source>
        <translation>ここのレベルはどれも、動いている最中の入れ替えが必要。最初の1手までは止まっているから、先に作戦を立てよう。</translation>
    </message>
    <message>
        <source>Flashing blocks stay where they are, even with nothing under them.</source>
        <translation>点滅中のブロックは、下に何もなくても落ちないよ。</translation>
    </message>
    <message>
        <source>Two chains that overlap in time count as one.</source>
        <translation>同時に進む2つの連鎖は、1つの連鎖として数えるよ。</translation>
    </message>
    <message>
        <source>Into the gap</source>
        <translation>すき間に差し込め</translation>
    </message>
    <message>
        <source>When a line vanishes, the blocks above it hang for a moment. Slip something under them. A swap that comes too early costs nothing.</source>
        <translation>ブロックが消えると、上のブロックは一瞬だけ宙に浮くよ。その下に差し込もう。早すぎた入れ替えは手数に入らない。</translation>
    </message>
    <message>
        <source>Under the slab</source>
        <translation>プレートの下で</translation>
    </message>
    <message>
        <source>A slab takes a while to break. Use that time to prepare the ground.</source>
        <translation>プレートが壊れるには少し時間がかかるよ。その間に下を整えよう。</translation>
    </message>
    <message>
        <source>Here a slab gives up only its bottom row each time that you hit it.</source>
        <translation>ここのプレートは、1回当てるごとに一番下の段しか壊れないよ。</translation>
    </message>
    <message>
        <source>Juggling</source>
        <translation>お手玉</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>The stack rises, garbage falls on it, and each stage has a goal of its own.</source>
        <translation>せり上がるスタックに、降ってくるおじゃま。ステージごとに目標が変わるよ。</translation>
    </message>
    <message>
        <source>Low tide</source>
        <translation>引き潮</translation>
    </message>
    <message>
        <source>Rough weather</source>
        <translation>荒れ模様</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>大海原</translation>
    </message>
    <message>
        <source>The deep</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Tiles that swap in any direction: exact puzzles first, and then goals on boards that refill.</source>
        <translation>タイルを上下左右に入れ替えよう。前半は詰めパズル、後半は補充される盤面で目標に挑戦。</translation>
    </message>
    <message>
        <source>Small heaps</source>
        <translation>小さな山</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>A line of four clears its whole row or column.</source>
        <translation>4枚並べると、その段や列がまるごと消えるよ。</translation>
    </message>
    <message>
        <source>Two lines that meet set off a blast.</source>
        <translation>2つの並びが交わると爆発するよ。</translation>
    </message>
    <message>
        <source>Lines of four and blasts both work here.</source>
        <translation>ここでは4枚並びも爆発も使えるよ。</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>収穫</translation>
    </message>
    <message>
        <source>From here on the board refills. Reach the goal before your moves run out.</source>
        <translation>ここからはタイルが補充されるよ。手数がなくなる前に目標を達成しよう。</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>Tiles with a pattern score more.</source>
        <translation>模様つきのタイルは得点が高いよ。</translation>
    </message>
    <message>
        <source>Long odds</source>
        <translation>大勝負</translation>
    </message>
    <message>
        <source>Each tile that you clear adds a little time.</source>
        <translation>タイルを消すたびに、時間が少し増えるよ。</translation>
    </message>
    <message>
        <source>Stack puzzles</source>
        <translation>スタックパズル</translation>
    </message>
    <message>
        <source>Clear every block in just so many moves, from one to seven.</source>
        <translation>1手から7手まで、決められた手数でブロックをすべて消そう。</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>同時消し</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>おとり</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>鏡</translation>
    </message>
    <message>
        <source>Flatlands</source>
        <translation>平原</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Garbage puzzles</source>
        <translation>おじゃまパズル</translation>
    </message>
    <message>
        <source>Puzzles in which slabs are lids, bridges, supplies and links in a chain.</source>
        <translation>プレートがふたや橋、材料、連鎖のつなぎになるパズル。</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>ふた</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>つなぎ</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>地層</translation>
    </message>
    <message>
        <source>A tall slab here gives up only its bottom row each time you hit it.</source>
        <translation>ここの厚いプレートは、1回当てるごとに一番下の段しか壊れないよ。</translation>
    </message>
    <message>
        <source>Metalwork</source>
        <translation>メタル細工</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>ウォーミングアップ</translation>
    </message>
    <message>
        <source>Corners and crosses</source>
        <translation>かどと十字</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>頂上</translation>
    </message>
    <message>
        <source>A slab that shows no blocks breaks into stones here. Stones may stay.</source>
        <translation>ここでは、ブロックが見えないプレートは壊れると石になるよ。石は残っても大丈夫。</translation>
    </message>
    <message>
        <source>Pieces and powers</source>
        <translation>ピースとパワー</translation>
    </message>
    <message>
        <source>A board can have holes. No run crosses one, and tiles fall straight past it.</source>
        <translation>盤面には穴があることもある。穴をまたいではそろわず、タイルは穴を通りぬけて落ちる。</translation>
    </message>
    <message>
        <source>Clear the tile that stands on jelly, and one layer is wiped away. This jelly has two layers.</source>
        <translation>ゼリーの上のタイルを消すと、1層はがれる。このゼリーは2層だ。</translation>
    </message>
    <message>
        <source>A crate never moves. Each run beside it breaks one layer, and a crate with braces has two.</source>
        <translation>木箱は動かない。となりでそろえるたびに1層こわれる。筋かいのある木箱は2層だ。</translation>
    </message>
    <message>
        <source>Nothing falls through a crate, but tiles slide in under it from the side.</source>
        <translation>木箱は何も通さないが、タイルは横から下へすべりこむ。</translation>
    </message>
    <message>
        <source>A locked tile cannot be moved. Make it part of a run, and the lock snaps.</source>
        <translation>ロックされたタイルは動かせない。そろえる列に入れると、ロックが外れる。</translation>
    </message>
    <message>
        <source>An acorn never matches. Clear the way under it, and it drops out through the floor.</source>
        <translation>どんぐりはそろわない。下の道をあけると、床から落ちていく。</translation>
    </message>
    <message>
        <source>A run beside ivy clears it. After any move that clears none, it grows over a tile.</source>
        <translation>ツタはとなりでそろえると消える。ひとつも消さない手のあとは、タイルをひとつおおう。</translation>
    </message>
    <message>
        <source>A pointed tile clears the row or column that it points along. One power can set off another.</source>
        <translation>とがったタイルは、その向きの段か列を消す。パワーは別のパワーも発動させる。</translation>
    </message>
    <message>
        <source>A round tile is a bomb. Put it in a run, and it clears the cells all around it.</source>
        <translation>まるいタイルはボムだ。そろえると、まわりのマスをすべて消す。</translation>
    </message>
    <message>
        <source>Swap a prism with any coloured tile, and every tile of that colour goes.</source>
        <translation>プリズムを色つきのタイルと入れ替えると、その色のタイルがすべて消える。</translation>
    </message>
    <message>
        <source>In some levels a run of four leaves a line power, two crossing runs a bomb, and a run of five a prism. Make one, and use it.</source>
        <translation>レベルによっては、4つでラインパワー、交差でボム、5つでプリズムができる。作って使ってみよう。</translation>
    </message>
    <message>
        <source>Swap two powers with each other. They need no run, and do far more than they would apart.</source>
        <translation>パワーどうしを入れ替えよう。そろえなくてもよく、別々に使うよりずっと強い。</translation>
    </message>
    <message>
        <source>A prism passes on the power of its partner to every tile of that colour. Choose the partner well.</source>
        <translation>プリズムは相手のパワーを同じ色のタイルすべてに伝える。相手をよく選ぼう。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果樹園</translation>
    </message>
    <message>
        <source>Shaped Cascade boards with jelly, crates, locks, acorns, ivy and powers: goals and exact puzzles in turn.</source>
        <translation>ゼリー、木箱、ロック、どんぐり、ツタ、パワーが登場する変形カスケード。目標とパズルが交互に続く。</translation>
    </message>
    <message>
        <source>Clearings</source>
        <translation>森の広場</translation>
    </message>
    <message>
        <source>A run of four or five, or two that cross, leaves a power.</source>
        <translation>4つか5つそろえるか、2列を交差させるとパワーができる。</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>ゼリー</translation>
    </message>
    <message>
        <source>Clear the tiles that stand on jelly.</source>
        <translation>ゼリーの上のタイルを消そう。</translation>
    </message>
    <message>
        <source>Jelly with beads has two layers.</source>
        <translation>つぶのあるゼリーは2層だ。</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Match beside a crate to break it.</source>
        <translation>木箱のとなりでそろえてこわそう。</translation>
    </message>
    <message>
        <source>Braces mean two layers, and iron corners three.</source>
        <translation>筋かいは2層、鉄の角は3層のしるし。</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>A locked tile cannot move, but it can be part of a run.</source>
        <translation>ロックされたタイルは動かないが、そろえる列には入る。</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>Clear the tiles under an acorn, until it reaches the floor.</source>
        <translation>どんぐりが床に着くまで、下のタイルを消そう。</translation>
    </message>
    <message>
        <source>More acorns are on their way.</source>
        <translation>どんぐりはあとからも来る。</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>ツタ</translation>
    </message>
    <message>
        <source>Ivy grows after each move that removes none of it.</source>
        <translation>ツタを消さない手のたびに、ツタがのびる。</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>Only powers reach the crates beyond the gaps.</source>
        <translation>すき間の向こうの木箱にはパワーしか届かない。</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>収穫祭</translation>
    </message>
    <message>
        <source>Three in a Row</source>
        <translation>3つならべて</translation>
    </message>
    <message>
        <source>Trading Places</source>
        <translation>席がえ</translation>
    </message>
    <message>
        <source>Standing Tall</source>
        <translation>たてにならべて</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>ふちの向こうへ</translation>
    </message>
    <message>
        <source>Step by Step</source>
        <translation>一歩ずつ</translation>
    </message>
    <message>
        <source>Hard as Stone</source>
        <translation>石のように</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>テーブルクロス</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>ハイタッチ</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>ファスナー</translation>
    </message>
    <message>
        <source>Knock-On</source>
        <translation>玉つき</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>えんとつ</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>ドミノ</translation>
    </message>
    <message>
        <source>Under the Lid</source>
        <translation>ふたの下</translation>
    </message>
    <message>
        <source>Pass It On</source>
        <translation>となりへ伝えて</translation>
    </message>
    <message>
        <source>Sheet Metal</source>
        <translation>鉄板</translation>
    </message>
    <message>
        <source>Hidden Blocks</source>
        <translation>かくれたブロック</translation>
    </message>
    <message>
        <source>Table Top</source>
        <translation>テーブルの上</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>なだれ</translation>
    </message>
    <message>
        <source>Going Up</source>
        <translation>上へまいります</translation>
    </message>
    <message>
        <source>Mind the Ceiling</source>
        <translation>天井に注意</translation>
    </message>
    <message>
        <source>Stop the Rise</source>
        <translation>せり上がりを止めろ</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>早わざ</translation>
    </message>
    <message>
        <source>A New Direction</source>
        <translation>新しい向き</translation>
    </message>
    <message>
        <source>Fresh Supplies</source>
        <translation>おかわり</translation>
    </message>
    <message>
        <source>Fancy Dress</source>
        <translation>おめかし</translation>
    </message>
    <message>
        <source>Shiny Tiles</source>
        <translation>キラキラタイル</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>一掃</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路</translation>
    </message>
    <message>
        <source>Free Hand</source>
        <translation>自由自在</translation>
    </message>
    <message>
        <source>A New Deal</source>
        <translation>配りなおし</translation>
    </message>
    <message>
        <source>Borrowed Time</source>
        <translation>時間かせぎ</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>足もとに注意</translation>
    </message>
    <message>
        <source>Jelly on a Plate</source>
        <translation>お皿のゼリー</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>こっぱみじん</translation>
    </message>
    <message>
        <source>Round the Corner</source>
        <translation>角を曲がって</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>錠と鍵</translation>
    </message>
    <message>
        <source>Little Acorns</source>
        <translation>小さなどんぐり</translation>
    </message>
    <message>
        <source>Creeping Ivy</source>
        <translation>のびるツタ</translation>
    </message>
    <message>
        <source>Straight and Narrow</source>
        <translation>一直線</translation>
    </message>
    <message>
        <source>Short and Loud</source>
        <translation>ドカンと一発</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>ほんとうの色</translation>
    </message>
    <message>
        <source>Power Plant</source>
        <translation>パワー工場</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>力を合わせて</translation>
    </message>
    <message>
        <source>Light Show</source>
        <translation>光のショー</translation>
    </message>
    <message>
        <source>Front Step</source>
        <translation>玄関先</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>けんけんぱ</translation>
    </message>
    <message>
        <source>Little Boot</source>
        <translation>小さな長ぐつ</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>表彰台</translation>
    </message>
    <message>
        <source>Garden Wall</source>
        <translation>庭のへい</translation>
    </message>
    <message>
        <source>Bowler Hat</source>
        <translation>山高帽</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>食パン</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>ベンチ</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>ひじかけいす</translation>
    </message>
    <message>
        <source>Sand Dune</source>
        <translation>砂丘</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>岩だな</translation>
    </message>
    <message>
        <source>Diving Board</source>
        <translation>飛びこみ台</translation>
    </message>
    <message>
        <source>Lemmings</source>
        <translation>レミング</translation>
    </message>
    <message>
        <source>Spillway</source>
        <translation>放水路</translation>
    </message>
    <message>
        <source>Coin Slot</source>
        <translation>コイン投入口</translation>
    </message>
    <message>
        <source>Ski Jump</source>
        <translation>スキージャンプ</translation>
    </message>
    <message>
        <source>Sea Cliff</source>
        <translation>海の断崖</translation>
    </message>
    <message>
        <source>Flagpole</source>
        <translation>旗ざお</translation>
    </message>
    <message>
        <source>Hailstones</source>
        <translation>あられ</translation>
    </message>
    <message>
        <source>Niagara</source>
        <translation>ナイアガラ</translation>
    </message>
    <message>
        <source>Missing Tooth</source>
        <translation>ぬけた歯</translation>
    </message>
    <message>
        <source>Pothole</source>
        <translation>道のくぼみ</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>鍵穴</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>お堀</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>海峡</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>くし</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>峡谷</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>はね橋</translation>
    </message>
    <message>
        <source>Rift Valley</source>
        <translation>大地溝帯</translation>
    </message>
    <message>
        <source>Pull the Plug</source>
        <translation>栓をぬけ</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>トーテム</translation>
    </message>
    <message>
        <source>Smokestacks</source>
        <translation>工場のえんとつ</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>オベリスク</translation>
    </message>
    <message>
        <source>Leaning Post</source>
        <translation>かたむいた柱</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>パイプオルガン</translation>
    </message>
    <message>
        <source>Bell Tower</source>
        <translation>鐘楼</translation>
    </message>
    <message>
        <source>Minaret</source>
        <translation>ミナレット</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>高層ビル</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>ひとにぎり</translation>
    </message>
    <message>
        <source>Four Square</source>
        <translation>四つぞろい</translation>
    </message>
    <message>
        <source>Two Birds</source>
        <translation>一石二鳥</translation>
    </message>
    <message>
        <source>Half a Dozen</source>
        <translation>半ダース</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>ラッキーセブン</translation>
    </message>
    <message>
        <source>Ten Pins</source>
        <translation>10本のピン</translation>
    </message>
    <message>
        <source>Cloud Nine</source>
        <translation>9つの雲</translation>
    </message>
    <message>
        <source>Pieces of Eight</source>
        <translation>8枚の銀貨</translation>
    </message>
    <message>
        <source>First Eleven</source>
        <translation>イレブン</translation>
    </message>
    <message>
        <source>Jackpot</source>
        <translation>大当たり</translation>
    </message>
    <message>
        <source>Tee Time</source>
        <translation>Tタイム</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>ひじ</translation>
    </message>
    <message>
        <source>Set Square</source>
        <translation>三角定規</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>ブックエンド</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>かなづち</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>道しるべ</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>組み木</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四すみ</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>羅針盤</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>波紋</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>導火線</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>ばねのおもちゃ</translation>
    </message>
    <message>
        <source>Baton Pass</source>
        <translation>バトンパス</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>雪だるま式</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>地すべり</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>転がる草</translation>
    </message>
    <message>
        <source>House of Cards</source>
        <translation>トランプの家</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>爆竹</translation>
    </message>
    <message>
        <source>Chainfall</source>
        <translation>チェインフォール</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>小石</translation>
    </message>
    <message>
        <source>Footstool</source>
        <translation>ふみ台</translation>
    </message>
    <message>
        <source>Peach Pit</source>
        <translation>桃の種</translation>
    </message>
    <message>
        <source>Stumbling Block</source>
        <translation>つまずきの石</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>ケルン</translation>
    </message>
    <message>
        <source>Rockery</source>
        <translation>石庭</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>石だたみ</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>巨石群</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>石うす</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>埋蔵金</translation>
    </message>
    <message>
        <source>Low Fruit</source>
        <translation>手近な果実</translation>
    </message>
    <message>
        <source>Fool&apos;s Gold</source>
        <translation>にせの黄金</translation>
    </message>
    <message>
        <source>Red Herring</source>
        <translation>目くらまし</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>ねずみとり</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>しんきろう</translation>
    </message>
    <message>
        <source>Wooden Duck</source>
        <translation>木のカモ</translation>
    </message>
    <message>
        <source>Sweet Shop</source>
        <translation>おかし屋さん</translation>
    </message>
    <message>
        <source>Siren Song</source>
        <translation>セイレーンの歌</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>がまん</translation>
    </message>
    <message>
        <source>Trojan Horse</source>
        <translation>トロイの木馬</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>水かがみ</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>回文</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>インクのしみ</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>蛾</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>姿見</translation>
    </message>
    <message>
        <source>Janus</source>
        <translation>ヤヌス</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>万華鏡</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>ネガ</translation>
    </message>
    <message>
        <source>Yin and Yang</source>
        <translation>陰と陽</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>クジャク</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>いもむし</translation>
    </message>
    <message>
        <source>Sleeping Dog</source>
        <translation>ねむる犬</translation>
    </message>
    <message>
        <source>Goods Train</source>
        <translation>貨物列車</translation>
    </message>
    <message>
        <source>Hedgerow</source>
        <translation>生けがき</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>ワニ</translation>
    </message>
    <message>
        <source>Mudflats</source>
        <translation>干潟</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>パッチワーク</translation>
    </message>
    <message>
        <source>Picket Fence</source>
        <translation>木のさく</translation>
    </message>
    <message>
        <source>Long Jump</source>
        <translation>走り幅とび</translation>
    </message>
    <message>
        <source>Prairie Fire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日の出</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>サボテン</translation>
    </message>
    <message>
        <source>Vesuvius</source>
        <translation>ベスビオ火山</translation>
    </message>
    <message>
        <source>Chess King</source>
        <translation>チェスのキング</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>Farmhouse</source>
        <translation>農家</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>ティアラ</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>お城</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>蒸気機関車</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>つづら折り</translation>
    </message>
    <message>
        <source>Foothills</source>
        <translation>山のふもと</translation>
    </message>
    <message>
        <source>Base Camp</source>
        <translation>ベースキャンプ</translation>
    </message>
    <message>
        <source>The Saddle</source>
        <translation>峠</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>クレバス</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>氷河</translation>
    </message>
    <message>
        <source>North Face</source>
        <translation>北壁</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>うすい空気</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>ナイフリッジ</translation>
    </message>
    <message>
        <source>Top of the World</source>
        <translation>世界のてっぺん</translation>
    </message>
    <message>
        <source>Jam Jar</source>
        <translation>ジャムのびん</translation>
    </message>
    <message>
        <source>Manhole</source>
        <translation>マンホール</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>貯金箱</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>落とし戸</translation>
    </message>
    <message>
        <source>Toastie</source>
        <translation>ホットサンド</translation>
    </message>
    <message>
        <source>Pressure Cooker</source>
        <translation>圧力なべ</translation>
    </message>
    <message>
        <source>Pandora&apos;s Box</source>
        <translation>パンドラの箱</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <translation>歩道橋</translation>
    </message>
    <message>
        <source>Trestle</source>
        <translation>架台</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>シーソー</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>陸橋</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>さん橋</translation>
    </message>
    <message>
        <source>Toll Gate</source>
        <translation>料金所</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>土手道</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>水道橋</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>つり橋</translation>
    </message>
    <message>
        <source>Golden Gate</source>
        <translation>金門橋</translation>
    </message>
    <message>
        <source>Lunch Box</source>
        <translation>おべんとう箱</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>食品庫</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>小包</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>予備の部品</translation>
    </message>
    <message>
        <source>Cargo Ship</source>
        <translation>貨物船</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>種ぶくろ</translation>
    </message>
    <message>
        <source>Air Drop</source>
        <translation>空からの荷物</translation>
    </message>
    <message>
        <source>Tool Chest</source>
        <translation>道具箱</translation>
    </message>
    <message>
        <source>Two Crates</source>
        <translation>ふたつの木箱</translation>
    </message>
    <message>
        <source>Piñata</source>
        <translation>ピニャータ</translation>
    </message>
    <message>
        <source>Spark Gap</source>
        <translation>飛び火</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>しかけ線</translation>
    </message>
    <message>
        <source>Bucket Line</source>
        <translation>バケツリレー</translation>
    </message>
    <message>
        <source>Missing Link</source>
        <translation>失われた環</translation>
    </message>
    <message>
        <source>Pass the Parcel</source>
        <translation>プレゼント回し</translation>
    </message>
    <message>
        <source>Double Decker</source>
        <translation>2階建てバス</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>短い導火線</translation>
    </message>
    <message>
        <source>Delayed Action</source>
        <translation>時間差</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>グランドフィナーレ</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>たまねぎ</translation>
    </message>
    <message>
        <source>Wafer</source>
        <translation>ウエハース</translation>
    </message>
    <message>
        <source>Sticky Notes</source>
        <translation>ふせん</translation>
    </message>
    <message>
        <source>Tree Rings</source>
        <translation>年輪</translation>
    </message>
    <message>
        <source>Lasagne</source>
        <translation>ラザニア</translation>
    </message>
    <message>
        <source>Drip Feed</source>
        <translation>ひとしずくずつ</translation>
    </message>
    <message>
        <source>Paper Mill</source>
        <translation>製紙工場</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>しま模様の崖</translation>
    </message>
    <message>
        <source>Mille-Feuille</source>
        <translation>ミルフィーユ</translation>
    </message>
    <message>
        <source>Tin Can</source>
        <translation>ブリキ缶</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>てい鉄</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>金床</translation>
    </message>
    <message>
        <source>Rivets</source>
        <translation>リベット</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>金庫</translation>
    </message>
    <message>
        <source>Girders</source>
        <translation>鉄骨</translation>
    </message>
    <message>
        <source>Armour Plate</source>
        <translation>装甲板</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>鋳物工場</translation>
    </message>
    <message>
        <source>Iron Giant</source>
        <translation>鉄の巨人</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>かさ</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>ヨット</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>てんびん</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Grand Piano</source>
        <translation>グランドピアノ</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>キリン</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>五重塔</translation>
    </message>
    <message>
        <source>Noah&apos;s Ark</source>
        <translation>ノアの箱舟</translation>
    </message>
    <message>
        <source>Room for One More</source>
        <translation>もうひとつ入る</translation>
    </message>
    <message>
        <source>Pull the Rug</source>
        <translation>足もとをすくえ</translation>
    </message>
    <message>
        <source>Going Down</source>
        <translation>下へまいります</translation>
    </message>
    <message>
        <source>Two Fuses</source>
        <translation>2本の導火線</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>飛び石</translation>
    </message>
    <message>
        <source>Pass the Baton</source>
        <translation>バトンをつなげ</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>行ったり来たり</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>サンドイッチ</translation>
    </message>
    <message>
        <source>Full Shelves</source>
        <translation>いっぱいの棚</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>つり合いおもり</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>アンコール</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>ドアストッパー</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>ひさし</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>引っこしの日</translation>
    </message>
    <message>
        <source>Layer Cake</source>
        <translation>重ねケーキ</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>勝手口</translation>
    </message>
    <message>
        <source>Hot Potato</source>
        <translation>あつあつポテト</translation>
    </message>
    <message>
        <source>Plate Spinner</source>
        <translation>皿回し</translation>
    </message>
    <message>
        <source>Perpetual Motion</source>
        <translation>永久機関</translation>
    </message>
    <message>
        <source>First Rows</source>
        <translation>はじめの数段</translation>
    </message>
    <message>
        <source>Beachcomber</source>
        <translation>浜辺の宝さがし</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>時をかせげ</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>流木</translation>
    </message>
    <message>
        <source>High Water</source>
        <translation>満ち潮</translation>
    </message>
    <message>
        <source>Falling Rocks</source>
        <translation>落石注意</translation>
    </message>
    <message>
        <source>Breakwater</source>
        <translation>防波堤</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>ひょうの嵐</translation>
    </message>
    <message>
        <source>Ironclad</source>
        <translation>装甲艦</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>氷山</translation>
    </message>
    <message>
        <source>Port and Starboard</source>
        <translation>面舵、取舵</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>サンゴ礁</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>レガッタ</translation>
    </message>
    <message>
        <source>Message in a Bottle</source>
        <translation>びんの中の手紙</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>離岸流</translation>
    </message>
    <message>
        <source>Prize Money</source>
        <translation>賞金</translation>
    </message>
    <message>
        <source>The Siege</source>
        <translation>包囲戦</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>引き波</translation>
    </message>
    <message>
        <source>Depth Charges</source>
        <translation>爆雷</translation>
    </message>
    <message>
        <source>Anchor Chain</source>
        <translation>いかりの鎖</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <translation>大うず</translation>
    </message>
    <message>
        <source>Leviathan</source>
        <translation>リヴァイアサン</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>上へ下へ</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>もぐら塚</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>段々畑</translation>
    </message>
    <message>
        <source>Gift Box</source>
        <translation>プレゼント箱</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>ふたご山</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <translation>大ピラミッド</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>かがやき</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>4つならべて</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>火薬</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯台</translation>
    </message>
    <message>
        <source>Garden Rake</source>
        <translation>くま手</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>クレーター</translation>
    </message>
    <message>
        <source>Candlesticks</source>
        <translation>しょく台</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>噴火</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小さな家</translation>
    </message>
    <message>
        <source>Gateposts</source>
        <translation>門柱</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>粉ひき小屋</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>円形劇場</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>天守</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Temple Steps</source>
        <translation>神殿の石段</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>大聖堂</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>いとしい人</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>おこづかい</translation>
    </message>
    <message>
        <source>Two Vines</source>
        <translation>2本のつる</translation>
    </message>
    <message>
        <source>Making Waves</source>
        <translation>波を起こせ</translation>
    </message>
    <message>
        <source>Stony Ground</source>
        <translation>石だらけの畑</translation>
    </message>
    <message>
        <source>Market Day</source>
        <translation>市の日</translation>
    </message>
    <message>
        <source>Gold Dust</source>
        <translation>砂金</translation>
    </message>
    <message>
        <source>Embroidery</source>
        <translation>ししゅう</translation>
    </message>
    <message>
        <source>Long Gallery</source>
        <translation>長い回廊</translation>
    </message>
    <message>
        <source>Mine Shaft</source>
        <translation>たて坑</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>キッチンタイマー</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>満員御礼</translation>
    </message>
    <message>
        <source>Treasure Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>滝</translation>
    </message>
    <message>
        <source>Tight Corner</source>
        <translation>ピンチ</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>延長戦</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>落とし格子</translation>
    </message>
    <message>
        <source>Seven Seas</source>
        <translation>七つの海</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>超新星</translation>
    </message>
    <message>
        <source>Garden Gate</source>
        <translation>庭の木戸</translation>
    </message>
    <message>
        <source>Bird Bath</source>
        <translation>小鳥の水場</translation>
    </message>
    <message>
        <source>Duck Pond</source>
        <translation>アヒルの池</translation>
    </message>
    <message>
        <source>Wishbone</source>
        <translation>願いの骨</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>たこあげ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ちょうちょ</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>日時計</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>First Spoonful</source>
        <translation>最初のひとさじ</translation>
    </message>
    <message>
        <source>Jam Tart</source>
        <translation>ジャムタルト</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>ドーナツ</translation>
    </message>
    <message>
        <source>Thick Spread</source>
        <translation>たっぷりぬって</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>いちご</translation>
    </message>
    <message>
        <source>Trifle</source>
        <translation>トライフル</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>パンくず</translation>
    </message>
    <message>
        <source>Blancmange</source>
        <translation>ブランマンジェ</translation>
    </message>
    <message>
        <source>Apple Boxes</source>
        <translation>りんご箱</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>手押し車</translation>
    </message>
    <message>
        <source>Woodpile</source>
        <translation>まきの山</translation>
    </message>
    <message>
        <source>Tool Shed</source>
        <translation>物置</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>ミツバチの巣箱</translation>
    </message>
    <message>
        <source>Cider Cellar</source>
        <translation>シードルの蔵</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>納屋の戸</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>かけがね</translation>
    </message>
    <message>
        <source>Spare Key</source>
        <translation>合いかぎ</translation>
    </message>
    <message>
        <source>Birdcage</source>
        <translation>鳥かご</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>南京錠</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>つる棚</translation>
    </message>
    <message>
        <source>Preserves</source>
        <translation>びんづめ</translation>
    </message>
    <message>
        <source>Safe and Sound</source>
        <translation>しっかり戸じまり</translation>
    </message>
    <message>
        <source>Keep Out</source>
        <translation>立入禁止</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>落ちた実</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>リス</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>カシの古木</translation>
    </message>
    <message>
        <source>Two for Winter</source>
        <translation>冬にふたつ</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>くるみ割り</translation>
    </message>
    <message>
        <source>Steady Rain</source>
        <translation>長雨</translation>
    </message>
    <message>
        <source>Larder</source>
        <translation>たくわえ</translation>
    </message>
    <message>
        <source>Hollow Tree</source>
        <translation>木のうろ</translation>
    </message>
    <message>
        <source>First Shoots</source>
        <translation>新芽</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>巻きひげ</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>リース</translation>
    </message>
    <message>
        <source>Window Box</source>
        <translation>窓辺の花</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>草ぼうぼう</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>秘密の花園</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>いばら</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>やぶ</translation>
    </message>
    <message>
        <source>Bonfire Night</source>
        <translation>たき火の夜</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>線香花火</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島々</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>回転花火</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>ちょうちん</translation>
    </message>
    <message>
        <source>Rainbow&apos;s End</source>
        <translation>虹のふもと</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>雷雨</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>連発花火</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>ピクニック</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>かかし</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>温室</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>生けがき迷路</translation>
    </message>
    <message>
        <source>Toffee Apple</source>
        <translation>りんごあめ</translation>
    </message>
    <message>
        <source>Last Leaf</source>
        <translation>最後の一葉</translation>
    </message>
    <message>
        <source>County Fair</source>
        <translation>村祭り</translation>
    </message>
    <message>
        <source>Harvest Moon</source>
        <translation>中秋の名月</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message numerus="yes">
        <source>Too little to tell. Try %n rated puzzle(s), and a line appears here.</source>
        <translation>
            <numerusform>まだデータが足りない。レート戦を%n問やると、ここにグラフが出るよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>too little to tell</source>
        <translation>データ不足</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Strength by technique</source>
        <translation>テクニック別の強さ</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>the stored solution no longer wins</source>
        <translation>保存された解ではクリアできなくなりました</translation>
    </message>
    <message>
        <source>floating at the start (%1)</source>
        <translation>開始時に浮いています（%1）</translation>
    </message>
    <message>
        <source>a ready-made match (%1)</source>
        <translation>最初からそろっています（%1）</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>盤面が空です</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would do; the limit is %1</source>
        <translation>
            <numerusform>%n手で解けますが、制限は%1手です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needs %n move(s); the limit is %1</source>
        <translation>
            <numerusform>%n手必要ですが、制限は%1手です</numerusform>
        </translation>
    </message>
    <message>
        <source>the bot never wins</source>
        <translation>ボットが一度もクリアできません</translation>
    </message>
    <message>
        <source>no solution found</source>
        <translation>解が見つかりません</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>a slab breaks into random blocks; paint on it to choose them</source>
        <translation>プレートがランダムなブロックに変わります。上から塗るとブロックを選べます</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>the known win is too quick for a hand</source>
        <translation>見つかっている解は手で操作するには速すぎます</translation>
    </message>
</context>
<context>
    <name>ReceivedPack</name>
    <message>
        <source>Received</source>
        <translation>受け取ったパズル</translation>
    </message>
    <message>
        <source>Puzzles that were sent to you. Paste a code, or drop a card on this window.</source>
        <translation>送られてきたパズル。コードを貼り付けるか、カードをこのウィンドウにドロップしよう。</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>a pack that was never saved</source>
        <translation>未保存のパック</translation>
    </message>
    <message>
        <source>There are unsaved changes to %1, from %2.</source>
        <translation>%1に保存されていない変更があります（%2）。</translation>
    </message>
    <message>
        <source>The editor was not closed properly. Recover your work?</source>
        <translation>エディターが正しく終了しませんでした。編集内容を復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>後で確認(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ReplayWording</name>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1（左）</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1（右）</translation>
    </message>
    <message>
        <source>%1 · %2 · score %3</source>
        <translation>%1 · %2 · スコア %3</translation>
    </message>
</context>
<context>
    <name>RoundResult</name>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>The match ends %1.</source>
        <translation>%1で試合終了。</translation>
    </message>
    <message>
        <source>The match stands at %1.</source>
        <translation>現在 %1。</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>コンピューターの勝ち</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Drag a block · Click the waiting row to raise</source>
        <translation>ブロックをドラッグ · 次の段をクリックでせり上げ</translation>
    </message>
    <message>
        <source>The computer, at strength %1 of %2</source>
        <translation>コンピューター（強さ %1/%2）</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Gamepad 1</source>
        <translation>ゲームパッド1</translation>
    </message>
    <message>
        <source>Gamepad 2</source>
        <translation>ゲームパッド2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Move: %1
Swap: %2 · Raise: %3</source>
        <translation>移動：%1
入れ替え：%2 · せり上げ：%3</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>キー：%1</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>The cross is on %1.</source>
        <translation>バツ印は%1。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1段目</translation>
    </message>
    <message>
        <source>The arrows are on %1.</source>
        <translation>矢印は%1。</translation>
    </message>
    <message>
        <source>Try swapping %1.</source>
        <translation>%1を入れ替えてみよう。</translation>
    </message>
    <message>
        <source>%1 raises the stack.</source>
        <translation>%1でせり上げ。</translation>
    </message>
    <message>
        <source>Swap now!</source>
        <translation>今だ、入れ替え！</translation>
    </message>
    <message>
        <source>Picked up %1.</source>
        <translation>%1を持った。</translation>
    </message>
    <message>
        <source>Put down.</source>
        <translation>置いた。</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>時計は止まって待っている。</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1：オン</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1：オフ</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>戻した</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>やり直した</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>最初に戻った</translation>
    </message>
    <message>
        <source>clears its row</source>
        <translation>横一列を消す</translation>
    </message>
    <message>
        <source>clears its column</source>
        <translation>縦一列を消す</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>ボム</translation>
    </message>
    <message numerus="yes">
        <source>on %n layer(s) of jelly</source>
        <translation>
            <numerusform>ゼリー%n層の上</numerusform>
        </translation>
    </message>
    <message>
        <source>metal slab from %1 to %2</source>
        <translation>%1から%2のメタルプレート</translation>
    </message>
    <message>
        <source>garbage slab from %1 to %2</source>
        <translation>%1から%2のおじゃまプレート</translation>
    </message>
    <message>
        <source>hides %1</source>
        <translation>中身は%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1から%2</translation>
    </message>
    <message>
        <source>shiny</source>
        <translation>キラキラ</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>模様%1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>%1, waiting row %2</source>
        <translation>%1、待機段%2</translation>
    </message>
    <message>
        <source>%1, feed %2</source>
        <translation>%1、補充%2</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>盤面は空です。</translation>
    </message>
    <message>
        <source>Hearts are red, leaves green, drops blue, stars yellow, moons purple, triangles cyan and hexagons orange.</source>
        <translation>ハートは赤、葉は緑、しずくは青、星は黄、月は紫、三角は水色、六角形はオレンジ。</translation>
    </message>
    <message>
        <source>%1: done</source>
        <translation>%1：達成</translation>
    </message>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1：あと%2</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1：現在%2</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>1回の連鎖で</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>Your score is %1</source>
        <translation>スコアは%1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>残り%n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>残り%n秒</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack is near the top!</source>
        <translation>スタックが天井に近い！</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>もうすぐ時間切れ！</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>Swapped %1.</source>
        <translation>%1を入れ替えた。</translation>
    </message>
    <message>
        <source>Cannot swap %1.</source>
        <translation>%1は入れ替えられない。</translation>
    </message>
    <message>
        <source>Landed: %1.</source>
        <translation>着地：%1。</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>そろわなかった。</translation>
    </message>
    <message>
        <source>Garbage landed.</source>
        <translation>おじゃまが落ちた。</translation>
    </message>
    <message>
        <source>A row rose.</source>
        <translation>1段せり上がった。</translation>
    </message>
    <message>
        <source>The board was shuffled.</source>
        <translation>盤面がシャッフルされた。</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>消した：%1。</translation>
    </message>
    <message>
        <source>Combo of %1.</source>
        <translation>%1個同時消し。</translation>
    </message>
    <message>
        <source>Chain of %1.</source>
        <translation>%1連鎖。</translation>
    </message>
    <message>
        <source>Garbage broke.</source>
        <translation>おじゃまが壊れた。</translation>
    </message>
    <message>
        <source>Crate or ivy hit: %1.</source>
        <translation>木箱かツタに命中：%1。</translation>
    </message>
    <message>
        <source>Unlocked: %1.</source>
        <translation>ロック解除：%1。</translation>
    </message>
    <message>
        <source>Jelly wiped: %1.</source>
        <translation>ゼリーを消した：%1。</translation>
    </message>
    <message>
        <source>Power made: %1.</source>
        <translation>パワーができた：%1。</translation>
    </message>
    <message>
        <source>An acorn came down.</source>
        <translation>どんぐりが下に着いた。</translation>
    </message>
    <message>
        <source>The ivy grew.</source>
        <translation>ツタが伸びた。</translation>
    </message>
    <message>
        <source>With a star</source>
        <translation>星を獲得</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>Par: %n move(s), no hint</source>
        <translation>
            <numerusform>パー：%n手、ヒントなし</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest moves, no hint</source>
        <translation>最少手数、ヒントなし</translation>
    </message>
    <message>
        <source>No hint, undo or slow motion</source>
        <translation>ヒント・戻す・スローなし</translation>
    </message>
</context>
<context>
    <name>Strokes</name>
    <message>
        <source>There is no room for that there.</source>
        <translation>そこには置く場所がありません。</translation>
    </message>
    <message>
        <source>Resize slab</source>
        <translation>プレートのサイズ変更</translation>
    </message>
    <message>
        <source>Move slab</source>
        <translation>プレートを移動</translation>
    </message>
    <message>
        <source>Add slab</source>
        <translation>プレートを追加</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>選択範囲を移動</translation>
    </message>
    <message>
        <source>Place cursor</source>
        <translation>カーソルを配置</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>That column cannot be pushed up.</source>
        <translation>その列は押し上げられません。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>Suggestions need a painted board with a goal, where nothing is random, rises or attacks.</source>
        <translation>提案には、目標があり、ランダム要素・せり上がり・攻撃のない盤面が必要です。</translation>
    </message>
    <message>
        <source>Paint a shape first, in any colour.</source>
        <translation>まず好きな色で形を描いてください。</translation>
    </message>
    <message>
        <source>Part of the shape floats. Let it fall, or prop it up with stones.</source>
        <translation>形の一部が浮いています。落とすか、石で支えてください。</translation>
    </message>
    <message>
        <source>The board must end at row 12.</source>
        <translation>盤面は12段までにしてください。</translation>
    </message>
    <message>
        <source>No solution is known to start from. Make it solvable first.</source>
        <translation>もとになる解がありません。まず解けるようにしてください。</translation>
    </message>
    <message>
        <source>A puzzle takes at least one move.</source>
        <translation>パズルには最低1手が必要です。</translation>
    </message>
    <message>
        <source>There is no stored solution of plain swaps to keep.</source>
        <translation>入れ替えだけの解が保存されていません。</translation>
    </message>
    <message>
        <source>The solution cannot be kept, as it has another number of moves.</source>
        <translation>手数が違うため、この解は残せません。</translation>
    </message>
    <message>
        <source>That technique needs a slab on the board.</source>
        <translation>そのテクニックには盤面にプレートが必要です。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>Techniques</name>
    <message>
        <source>Drops</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Push a block off an edge, and let it fall.</source>
        <translation>ブロックを端から押して落とそう。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>Run a line through a gap in the heap.</source>
        <translation>山のすき間を通してそろえよう。</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Pull a block out from under others.</source>
        <translation>下のブロックを引き抜こう。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>同時消し</translation>
    </message>
    <message>
        <source>Clear four or more blocks at once.</source>
        <translation>4個以上を同時に消そう。</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Clear two lines that meet.</source>
        <translation>交わる2列を消そう。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>Let one clear set off the next.</source>
        <translation>ひとつ消して、次を引き起こそう。</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Move a stone out of the way, or into it.</source>
        <translation>石をどけたり、置いたりしよう。</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>おとり</translation>
    </message>
    <message>
        <source>Pass over the clears that tempt you.</source>
        <translation>すぐ消せる誘いには乗らないで。</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>仕込み</translation>
    </message>
    <message>
        <source>Prepare with moves that clear nothing.</source>
        <translation>何も消さない手で準備しよう。</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>ふた</translation>
    </message>
    <message>
        <source>Break a slab to bring down what lies on it.</source>
        <translation>プレートを壊して、上のものを落とそう。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Move a block onto a slab, or off it.</source>
        <translation>ブロックをプレートに乗せたり降ろしたりしよう。</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Use the blocks that a slab hides.</source>
        <translation>プレートの中のブロックを使おう。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>つなぎ</translation>
    </message>
    <message>
        <source>Run a chain on through a breaking slab.</source>
        <translation>壊れるプレートを通して連鎖をつなごう。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>地層</translation>
    </message>
    <message>
        <source>Break a tall slab row by row.</source>
        <translation>高いプレートを1段ずつ壊そう。</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>メタル</translation>
    </message>
    <message>
        <source>Give metal and plain slabs hits of their own.</source>
        <translation>金属とふつうのプレートに別々に当てよう。</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Flat lines</source>
        <translation>横一列</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>パズル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Garbage Puzzle</source>
        <translation>おじゃまパズル(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Chain Challenge</source>
        <translation>連鎖チャレンジ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rising Stage</source>
        <translation>せり上がりステージ(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;ascade Puzzle</source>
        <translation>カスケードパズル(&amp;A)</translation>
    </message>
    <message>
        <source>Cascade &amp;Stage</source>
        <translation>カスケードステージ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Jelly Stage</source>
        <translation>ゼリーステージ(&amp;J)</translation>
    </message>
    <message>
        <source>Cra&amp;te Stage</source>
        <translation>木箱ステージ(&amp;T)</translation>
    </message>
    <message>
        <source>Ac&amp;orn Stage</source>
        <translation>どんぐりステージ(&amp;O)</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt picks from the board. Paint on a slab to set what it hides.</source>
        <translation>ドラッグで描きます。1～9で色を選択、右ボタンで消去、Altで盤面から色を拾います。プレートの上に描くと中身になります。</translation>
    </message>
    <message>
        <source>Drag to erase blocks and slabs.</source>
        <translation>ドラッグでブロックやプレートを消します。</translation>
    </message>
    <message>
        <source>Click to fill connected blocks, a slab, or the empty cells up to that row.</source>
        <translation>クリックで、つながったブロック、プレート、またはその段までの空きマスを塗りつぶします。</translation>
    </message>
    <message>
        <source>Click to insert a block, pushing its column up.</source>
        <translation>クリックでブロックを挿入し、その列を押し上げます。</translation>
    </message>
    <message>
        <source>Drag out a slab. Drag a slab to move it, or a corner to resize it. M makes it metal.</source>
        <translation>ドラッグでプレートを作ります。プレートをドラッグで移動、角をドラッグでサイズ変更。Mでメタルになります。</translation>
    </message>
    <message>
        <source>Drag to select a rectangle, then drag that to move it, or cut, copy and paste it.</source>
        <translation>ドラッグで範囲を選択します。選択範囲はドラッグで移動でき、切り取り、コピー、貼り付けもできます。</translation>
    </message>
    <message>
        <source>Click where the player&apos;s cursor starts. The right button removes it.</source>
        <translation>プレイヤーのカーソルの開始位置をクリックします。右ボタンで取り除きます。</translation>
    </message>
    <message>
        <source>Drag a block onto another cell, and the two trade places.</source>
        <translation>ブロックを別のマスへドラッグすると、2つが入れ替わります。</translation>
    </message>
    <message>
        <source>Drag over the cells that suggestions must leave alone. The right button frees them all.</source>
        <translation>提案で変えたくないマスをドラッグします。右ボタンですべて解除します。</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>&amp;Paint</source>
        <translation>ペン</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>&amp;Garbage</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>&amp;Cursor</source>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Pi&amp;n</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Paint both halves of the board at once</source>
        <translation>盤面の左右を同時に塗ります</translation>
    </message>
    <message>
        <source>&amp;Off-Centre Symmetry</source>
        <translation>中心をずらした対称</translation>
    </message>
    <message>
        <source>The same, for a picture that is one column narrower than the board</source>
        <translation>盤面より1列せまい絵のための対称です</translation>
    </message>
</context>
<context>
    <name>TrainingMode</name>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連続記録</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>レート戦</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>One solution</source>
        <translation>解は1通り</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>解は%1通り</translation>
    </message>
    <message>
        <source>difficulty %1 of 10</source>
        <translation>難易度 %1/10</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>空の盤面</translation>
    </message>
    <message>
        <source>Paint some blocks, and the solver will follow.</source>
        <translation>ブロックを描くと、ソルバーが自動で解きます。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Wins without a move</source>
        <translation>動かさずにクリア</translation>
    </message>
    <message>
        <source>Wins by itself</source>
        <translation>自動でクリア</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>%n手で解けます</numerusform>
        </translation>
    </message>
    <message>
        <source>A shorter solution exists: the limit is %1.</source>
        <translation>制限（%1）より短い解があります。</translation>
    </message>
    <message>
        <source>Shorter solution: %1</source>
        <translation>より短い解：%1</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>理由：%1。</translation>
    </message>
    <message>
        <source>No solution found</source>
        <translation>解が見つかりません</translation>
    </message>
    <message>
        <source>It is unsolvable on a settled board. If timing wins it, play it and keep that solution.</source>
        <translation>静止した盤面では解けません。タイミング次第で解ける場合は、プレイしてその解を保存してください。</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>解が未発見</translation>
    </message>
    <message>
        <source>No sequence of moves within the limit wins.</source>
        <translation>制限内でクリアできる手順はありません。</translation>
    </message>
    <message>
        <source>The bot wins %1%</source>
        <translation>ボットの勝率 %1%</translation>
    </message>
    <message>
        <source>%1 of %2 games, making a random move every 3 seconds.</source>
        <translation>3秒ごとにランダムに1手動かして、%2回中%1回クリア。</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>Play goes on until it is lost.</source>
        <translation>負けるまでプレイが続きます。</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n move(s)</source>
        <translation>
            <numerusform>%n手必要</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unsolvable within the limit of %1.</source>
        <translation>制限（%1）内では解けません。</translation>
    </message>
    <message>
        <source>Solvable with timing</source>
        <translation>タイミング次第で解けます</translation>
    </message>
    <message>
        <source>This win swaps at exact ticks, and need not be the shortest.</source>
        <translation>この解は正確なティックでの入れ替えが必要で、最短とは限りません。</translation>
    </message>
    <message>
        <source>Needs timing</source>
        <translation>要タイミング</translation>
    </message>
    <message>
        <source>Depends on chance</source>
        <translation>運に左右されます</translation>
    </message>
    <message>
        <source>Some blocks are random. For a proof, paint them, fill with stones, or set a seed.</source>
        <translation>ランダムなブロックがあります。検証するには、ブロックを描くか、石で埋めるか、シードを設定してください。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>判定できません</translation>
    </message>
    <message numerus="yes">
        <source>The search gave up. On a settled board it takes at least %n move(s).</source>
        <translation>
            <numerusform>探索を打ち切りました。静止した盤面では少なくとも%n手かかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>no match can be made</source>
        <translation>そろえられるブロックがありません</translation>
    </message>
    <message numerus="yes">
        <source>only %n %1 block(s)</source>
        <translation>
            <numerusform>%1のブロックが%n個しかありません</numerusform>
        </translation>
    </message>
    <message>
        <source>Won at once</source>
        <translation>すぐにクリア</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>プレイできません</translation>
    </message>
    <message numerus="yes">
        <source>On a settled board it needs %n move(s), and the limit is %1. Timing might win it in fewer.</source>
        <translation>
            <numerusform>静止した盤面では%n手必要で、制限は%1手です。タイミング次第でもっと少なくできるかもしれません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With timing it can be won in %n move(s).</source>
        <translation>
            <numerusform>タイミングを使えば%n手でクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up.</source>
        <translation>探索を打ち切りました。</translation>
    </message>
    <message>
        <source>The five computer players, weakest first, last (up to %1):
%2</source>
        <translation>5人のコンピューターが耐えた時間（弱い順、最長%1）：
%2</translation>
    </message>
    <message numerus="yes">
        <source>Wins of the five computer players, weakest first, in %n game(s) each:
%1</source>
        <translation>
            <numerusform>5人のコンピューターの勝ち数（弱い順、各%n回）：
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Won from strength %1</source>
        <translation>強さ%1からクリア</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>強さ%1</translation>
    </message>
    <message>
        <source>Beats the computer</source>
        <translation>コンピューターは失敗</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>このレベルにはエラーがあります</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>ソルバーを実行できませんでした: %1。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>唯一解</translation>
    </message>
    <message numerus="yes">
        <source>at least %n way(s)</source>
        <translation>
            <numerusform>%n通り以上</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>ブロック%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slab(s)</source>
        <translation>
            <numerusform>プレート%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Left over after the closest attempt found: %1.</source>
        <translation>見つかった最善の手順での残り：%1。</translation>
    </message>
    <message>
        <source>%1: %2% (%3 to %4)</source>
        <translation>%1：%2%（%3〜%4）</translation>
    </message>
    <message numerus="yes">
        <source>An estimate from %n game(s) each.</source>
        <translation>
            <numerusform>各%nゲームからの推定です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best bot wins %1%</source>
        <translation>最強ボットの勝率 %1%</translation>
    </message>
    <message>
        <source>Bot: %1%</source>
        <translation>ボット：%1%</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>bot</comment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>欲ばり</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>先読み</translation>
    </message>
</context>
<context>
    <name>Wins</name>
    <message>
        <source>Without a single swap.</source>
        <translation>一度も入れ替えずにクリア。</translation>
    </message>
    <message>
        <source>In %1, with a hint.</source>
        <translation>%1でクリア（ヒントあり）。</translation>
    </message>
    <message>
        <source>In %1: the fewest, and with no hint.</source>
        <translation>%1でクリア。ヒントなしで最短！</translation>
    </message>
    <message>
        <source>In %1: no shorter win is known.</source>
        <translation>%1でクリア。これより短い手順は見つかっていないよ。</translation>
    </message>
    <message>
        <source>In %1. It can be done in fewer.</source>
        <translation>%1でクリア。もっと短くできるよ。</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>%1でクリア。</translation>
    </message>
    <message>
        <source>Now play it yourself.</source>
        <translation>次は自分でやってみよう。</translation>
    </message>
    <message>
        <source>In %1, in slow motion.</source>
        <translation>%1、スローでクリア。</translation>
    </message>
    <message>
        <source>For the star, win without undo.</source>
        <translation>星をとるには、戻さずにクリアしよう。</translation>
    </message>
    <message>
        <source>In one go, and with no hint.</source>
        <translation>ヒントなしで一気にクリア。</translation>
    </message>
    <message>
        <source>In %1. Par is %2.</source>
        <translation>%1でクリア。パーは%2。</translation>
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
        <translation>ピンチ！</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>ショック</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Clear every block</source>
        <translation>ブロックをすべて消す</translation>
    </message>
    <message>
        <source>Clear all garbage</source>
        <translation>おじゃまをすべて消す</translation>
    </message>
    <message>
        <source>Hit all garbage</source>
        <translation>おじゃますべてに当てる</translation>
    </message>
    <message>
        <source>Make a chain of %1</source>
        <translation>%1連鎖する</translation>
    </message>
    <message>
        <source>Match %1 at once</source>
        <translation>%1個を同時に消す</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1点を取る</translation>
    </message>
    <message>
        <source>Clear %1 %2</source>
        <translation>%2を%1個消す</translation>
    </message>
    <message numerus="yes">
        <source>Let %n row(s) rise</source>
        <translation>
            <numerusform>%n段せり上げる</numerusform>
        </translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>%1 耐える</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>積み上がった</translation>
    </message>
    <message>
        <source>No move left</source>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>手数切れ</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>タイムアップ</translation>
    </message>
    <message>
        <source>The chain ended</source>
        <translation>連鎖が途切れた</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation>最大連鎖</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最大同時消し</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>今だ！</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>待って…</translation>
    </message>
    <message>
        <source>Press any key to start</source>
        <translation>キーを押してスタート</translation>
    </message>
    <message>
        <source>Press any key to go on</source>
        <translation>キーを押して再開</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>プリズム</translation>
    </message>
    <message>
        <source>acorn</source>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>random tile</source>
        <translation>ランダムタイル</translation>
    </message>
    <message numerus="yes">
        <source>crate of %n layer(s)</source>
        <translation>
            <numerusform>%n層の木箱</numerusform>
        </translation>
    </message>
    <message>
        <source>ivy</source>
        <translation>ツタ</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>穴</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n acorn(s) down</source>
        <translation>
            <numerusform>どんぐりを%n個落とす</numerusform>
        </translation>
    </message>
    <message>
        <source>Wipe away the jelly</source>
        <translation>ゼリーをはがす</translation>
    </message>
    <message>
        <source>Break the crates</source>
        <translation>木箱をこわす</translation>
    </message>
    <message>
        <source>Clear the ivy</source>
        <translation>ツタを消す</translation>
    </message>
    <message>
        <source>Open the locks</source>
        <translation>ロックを外す</translation>
    </message>
</context>
<context>
    <name>Workers</name>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>no more threads can be started</source>
        <translation>これ以上スレッドを開始できません</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>不明なエラー</translation>
    </message>
</context>
<context>
    <name>chainfall::AttackTray</name>
    <message>
        <source>No more garbage</source>
        <translation>おじゃまはもう来ない</translation>
    </message>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>おじゃま予告：%1</translation>
    </message>
    <message>
        <source>Next garbage in %1</source>
        <translation>次のおじゃままで %1</translation>
    </message>
</context>
<context>
    <name>chainfall::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>chainfall::GoalPanel</name>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Play as long as you can</source>
        <translation>できるだけ長く続ける</translation>
    </message>
    <message>
        <source>All in one chain</source>
        <translation>1回の連鎖で達成</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生き残る</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>あと%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::PlayView</name>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>進める</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>クリア！</translation>
    </message>
</context>
<context>
    <name>chainfall::StatusPanel</name>
    <message>
        <source>Moves left</source>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>停止時間</translation>
    </message>
</context>
<context>
    <name>chainfall::StoredFile</name>
    <message>
        <source>%1 could not be saved: another copy of the game is using it.</source>
        <translation>%1を保存できませんでした。別に起動しているゲームが使用中です。</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1を保存できませんでした：%2。</translation>
    </message>
    <message>
        <source>%1: %2. Nothing will be saved to it.</source>
        <translation>%1：%2。このファイルには保存しません。</translation>
    </message>
    <message>
        <source>Its format or its version is wrong.</source>
        <translation>形式かバージョンが正しくありません。</translation>
    </message>
    <message>
        <source>%1 is from a newer Chainfall. It is left as it is, and nothing will be saved to it.</source>
        <translation>%1は新しいChainfallのものです。そのまま残し、このファイルには保存しません。</translation>
    </message>
    <message>
        <source>%1 is damaged, and could not be set aside. Nothing will be saved to it.</source>
        <translation>%1は壊れていて、退避もできませんでした。このファイルには保存しません。</translation>
    </message>
    <message>
        <source>%1 was damaged. It has been kept as %2.</source>
        <translation>%1は壊れていたため、%2として残しました。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>選択範囲を削除</translation>
    </message>
    <message>
        <source>Remove cursor</source>
        <translation>カーソルを削除</translation>
    </message>
    <message>
        <source>A random board</source>
        <translation>ランダムな盤面</translation>
    </message>
    <message>
        <source>Paint to make your own</source>
        <translation>描くと自分の盤面になります</translation>
    </message>
    <message>
        <source>next</source>
        <translation>次</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>補充</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>浮いています</translation>
    </message>
    <message>
        <source>already in a match</source>
        <translation>すでにそろっています</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>固定済み</translation>
    </message>
    <message>
        <source>the cursor starts here</source>
        <translation>カーソルの開始位置</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BoardPage</name>
    <message>
        <source>Edit Text…</source>
        <translation>テキストを編集…</translation>
    </message>
    <message>
        <source>Keep What Is Shown</source>
        <translation>表示中の内容を採用</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>レベルを修復</translation>
    </message>
    <message>
        <source>This level has errors, and is saved back unchanged until it is mended.</source>
        <translation>このレベルにはエラーがあります。修復するまでは元のまま保存されます。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotBox</name>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Set the limit to %1 and par to %2. Greedy and Planner then win %3% of their games.</source>
        <translation>手数制限を%1、パーを%2にします。欲ばりと先読みの勝率は%3%になります。</translation>
    </message>
    <message numerus="yes">
        <source>The bots do not win often enough within %n move(s).</source>
        <translation>
            <numerusform>%n手以内では、ボットの勝率が足りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>手数制限を設定</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::BotPlot</name>
    <message>
        <source>Wins against the move limit</source>
        <translation>手数制限ごとの勝率</translation>
    </message>
    <message>
        <source>Wins against the move limit. Click to set the limit.</source>
        <translation>手数制限ごとの勝率です。クリックで制限を設定します。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Commentary</name>
    <message>
        <source>Read goal and verdict</source>
        <translation>目標と判定を読む</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました：%1</translation>
    </message>
    <message>
        <source>Selected %1 to %2</source>
        <translation>%1から%2を選択しました</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Comparison</name>
    <message>
        <source>Two levels side by side</source>
        <translation>2つのレベルの比較</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Select two levels, with Ctrl, to see them side by side.</source>
        <translation>Ctrlで2つのレベルを選ぶと、並べて表示します。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::DifficultyCurve</name>
    <message>
        <source>Difficulty through the pack</source>
        <translation>パック全体の難易度</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Docks</name>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル一覧</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題（%1）</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Problems (%1 so far)</source>
        <translation>問題（現在%1件）</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::EditorWindow</name>
    <message>
        <source>Makes, proves and tests Chainfall levels.</source>
        <translation>Chainfallのレベルを作成、検証、テストします。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Play this level in place. Esc comes back.</source>
        <translation>このレベルをその場でプレイします。Escで戻ります。</translation>
    </message>
    <message>
        <source>Open in &amp;Game</source>
        <translation>ゲームで開く(&amp;G)</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>停止(&amp;P)</translation>
    </message>
    <message>
        <source>%1[*] – Chainfall Editor</source>
        <translation>%1[*] – Chainfall エディター</translation>
    </message>
    <message>
        <source>The editor ran out of memory. Start it again to recover any unsaved work.</source>
        <translation>エディターのメモリが不足しました。未保存の作業を復元するには、もう一度起動してください。</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>開くパック、カード、または共有コード。</translation>
    </message>
    <message>
        <source>There is no level to add.</source>
        <translation>追加するレベルがありません。</translation>
    </message>
    <message>
        <source>Go to this level: its id, or its position from 1.</source>
        <translation>このレベルを開きます（ID、または1から数えた位置）。</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>レベル「%1」はありません。</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>提案(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>パック(&amp;A)</translation>
    </message>
    <message>
        <source>Large &amp;Text</source>
        <translation>大きな文字(&amp;T)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Exporter</name>
    <message>
        <source>The pack was not exported.</source>
        <translation>パックをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Every level has errors.</source>
        <translation>すべてのレベルにエラーがあります。</translation>
    </message>
    <message>
        <source>Export only %1 of the %2 levels?</source>
        <translation>%2レベルのうち%1レベルだけを書き出しますか？</translation>
    </message>
    <message>
        <source>Levels with errors are left out, and there is room for %1.</source>
        <translation>エラーのあるレベルは除外されます。入るのは%1レベルまでです。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1をエクスポートしました</translation>
    </message>
    <message>
        <source>This level cannot be shared.</source>
        <translation>このレベルは共有できません。</translation>
    </message>
    <message>
        <source>Mend its errors first.</source>
        <translation>先にエラーを修正してください。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Form</name>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
    <message>
        <source>A text has at most %1 characters.</source>
        <translation>テキストは%1文字までです。</translation>
    </message>
    <message>
        <source>“%1” cannot be that. %2</source>
        <translation>「%1」にその値は使えません。%2</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Gallery</name>
    <message>
        <source>Prop It Up with Stones</source>
        <translation>石で支える</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>探しています…</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Prop up</source>
        <translation>支える</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>ソルバーを実行できませんでした: %1。</translation>
    </message>
    <message>
        <source>Each is proved. Click one to take it.</source>
        <translation>すべて証明済みです。クリックで採用します。</translation>
    </message>
    <message>
        <source>The level is that already.</source>
        <translation>このレベルはすでにそうなっています。</translation>
    </message>
    <message>
        <source>Boards with small changes tried: %L1.</source>
        <translation>少し変えた盤面を%L1通り試しました。</translation>
    </message>
    <message>
        <source>New colourings tried: %L1.</source>
        <translation>新しい配色を%L1通り試しました。</translation>
    </message>
    <message>
        <source>Try with fewer pins, or without keeping the solution.</source>
        <translation>固定を減らすか、解を残さずに試してください。</translation>
    </message>
    <message>
        <source>Try another move limit, or a block more or fewer.</source>
        <translation>手数制限を変えるか、ブロックを増減してみてください。</translation>
    </message>
    <message>
        <source>Take suggestion</source>
        <translation>提案の採用</translation>
    </message>
    <message>
        <source>Paint a shape in one colour and press Colour, or ask for a change to this puzzle.</source>
        <translation>1色で形を描いて「配色」を押すか、このパズルの変更案を求めてください。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::GenerateDialog</name>
    <message>
        <source>That is too few blocks for those moves or that chain.</source>
        <translation>その手数や連鎖にはブロックが足りません。</translation>
    </message>
    <message>
        <source>So many blocks and stones do not fit on the board.</source>
        <translation>ブロックと石が多すぎて盤面に収まりません。</translation>
    </message>
    <message>
        <source>Only the Stack rules have garbage.</source>
        <translation>おじゃまがあるのはスタックのルールだけです。</translation>
    </message>
    <message>
        <source>One of those numbers is out of range.</source>
        <translation>範囲外の数値があります。</translation>
    </message>
    <message>
        <source>No more such puzzles were found. Try more blocks or colours, or fewer moves.</source>
        <translation>条件に合うパズルがこれ以上見つかりません。ブロックや色を増やすか、手数を減らしてください。</translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>パズルの自動生成</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Each puzzle needs exactly these moves, and has one shortest solution.</source>
        <translation>どのパズルもちょうどこの手数が必要で、最短の解は1通りです。</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>生成先(&amp;F)</translation>
    </message>
    <message>
        <source>This level, replacing its board</source>
        <translation>このレベル（盤面を置き換え）</translation>
    </message>
    <message>
        <source>A new section</source>
        <translation>新しいセクション</translation>
    </message>
    <message>
        <source>Sectio&amp;n</source>
        <translation>セクション(&amp;N)</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自動生成</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>レベル数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>手数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>ブロック数(&amp;B)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>色数(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;tones</source>
        <translation>石の数(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>連鎖(&amp;H)</translation>
    </message>
    <message>
        <source>Not required</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>With &amp;garbage that matters</source>
        <translation>解に関わるおじゃまを入れる(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>シード(&amp;S)</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>生成中…</translation>
    </message>
    <message>
        <source>Generate section</source>
        <translation>セクションを生成</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>レベルを生成</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) added.</source>
        <translation>
            <numerusform>%n個のレベルを追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>キャンセルしました。何も変更していません。</translation>
    </message>
    <message>
        <source>The generator could not run: %1. Nothing was changed.</source>
        <translation>ジェネレーターを実行できませんでした: %1。何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LensBox</name>
    <message>
        <source>What the board shows</source>
        <translation>盤面に表示するもの</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <translation>手順を表示</translation>
    </message>
    <message>
        <source>Show chain links</source>
        <translation>連鎖の順を表示</translation>
    </message>
    <message>
        <source>Show first moves</source>
        <translation>初手を表示</translation>
    </message>
    <message>
        <source>Show idle blocks</source>
        <translation>使わないブロック</translation>
    </message>
    <message>
        <source>Show nothing</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>Each block has the link of the chain that clears it.</source>
        <translation>各ブロックが何連鎖目で消えるかを示します。</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) that these moves neither swap nor clear.</source>
        <translation>
            <numerusform>この手順で動かさず消しもしないブロック：%n個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying each first move…</source>
        <translation>初手を1つずつ調べています…</translation>
    </message>
    <message>
        <source>Some could not be judged.</source>
        <translation>判定できない手もありました。</translation>
    </message>
    <message>
        <source>The solver could not run: %1.</source>
        <translation>ソルバーを実行できませんでした: %1。</translation>
    </message>
    <message numerus="yes">
        <source>✓ wins in %n move(s): %1. × clears something, but cannot: %2.</source>
        <translation>
            <numerusform>✓ %n手で勝てる手：%1。× 消えるがそうならない手：%2。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelDelegate</name>
    <message>
        <source>No section</source>
        <translation>セクションなし</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>表紙</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelForm</name>
    <message>
        <source>What these rules cannot hold was left out. Undo brings it back.</source>
        <translation>このルールで扱えないものは除外しました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Neighbouring levels with the same section are grouped.</source>
        <translation>同じセクションの連続したレベルはまとめて表示されます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>On a settled board</source>
        <translation>静止中のみ</translation>
    </message>
    <message>
        <source>While things move</source>
        <translation>動作中も可</translation>
    </message>
    <message>
        <source>Must line up three</source>
        <translation>そろう時のみ</translation>
    </message>
    <message>
        <source>Always stand</source>
        <translation>いつでも可</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>May remain</source>
        <translation>残ってもよい</translation>
    </message>
    <message>
        <source>Clear it all</source>
        <translation>すべて消す</translation>
    </message>
    <message>
        <source>Hit it all</source>
        <translation>すべてに当てる</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>色を集める</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1を消す</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>すぐに</translation>
    </message>
    <message>
        <source>After a countdown</source>
        <translation>カウントダウン後</translation>
    </message>
    <message>
        <source>On the first input</source>
        <translation>最初の操作で</translation>
    </message>
    <message>
        <source>On the first swap</source>
        <translation>最初の入れ替えで</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>A slab breaks</source>
        <translation>プレートの破壊</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>まるごと</translation>
    </message>
    <message>
        <source>A row at a time</source>
        <translation>1段ずつ</translation>
    </message>
    <message>
        <source>The stack rises</source>
        <translation>せり上がりあり</translation>
    </message>
    <message>
        <source>Paint the rows that wait under the floor.</source>
        <translation>床の下で待機する段を描きます。</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>手詰まりの時</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>ランダム要素</translation>
    </message>
    <message>
        <source>Start from a random board</source>
        <translation>ランダムな盤面で開始</translation>
    </message>
    <message>
        <source>New blocks</source>
        <translation>新しいブロック</translation>
    </message>
    <message>
        <source>What appears when the painted rows run out.</source>
        <translation>描いた段を使い切った後に出てくるもの。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A whole number. Without one, each play is different.</source>
        <translation>整数。指定しないとプレイのたびに変わります。</translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>プレイヤー向け</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shown beside the board.</source>
        <translation>盤面の横に表示されます。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between.</source>
        <translation>c1-d1、c1-d1@120、raise@120 のような手を空白で区切ります。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. No two levels may share one.</source>
        <translation>進行状況はこの名前で保存されます。他のレベルと同じにはできません。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) could not take that.</source>
        <translation>
            <numerusform>%n個のレベルには適用できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here goes to all %1 selected levels.</source>
        <translation>ここでの変更は、選択中の%1個のレベルすべてに適用されます。</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>Shown only when the player asks. It does not cost the star.</source>
        <translation>プレイヤーが求めたときだけ表示されます。星は失いません。</translation>
    </message>
    <message>
        <source>The pack&apos;s cover</source>
        <translation>パックの表紙</translation>
    </message>
    <message>
        <source>This level stands for the pack in the game&apos;s list.</source>
        <translation>ゲームの一覧で、このレベルがパックの絵になります。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelList</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>レベルを検索</translation>
    </message>
    <message>
        <source>Finds titles, sections, verdicts and tags. Enter goes to the next hit.</source>
        <translation>タイトル、セクション、判定、タグを検索します。Enterで次の結果へ移動します。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelModel</name>
    <message>
        <source>Drop levels</source>
        <translation>レベルをドロップ</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelTable</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%nレベル</numerusform>
        </translation>
    </message>
    <message>
        <source>with problems: %L1</source>
        <translation>問題あり：%L1</translation>
    </message>
    <message>
        <source>near-duplicates: %L1</source>
        <translation>ほぼ重複：%L1</translation>
    </message>
    <message>
        <source>still checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>%1と同じ</translation>
    </message>
    <message>
        <source>close to %1</source>
        <translation>%1に近い</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>解き方</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重複</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::LevelView</name>
    <message>
        <source>Levels</source>
        <translation>レベル一覧</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Manual</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::MendDialog</name>
    <message>
        <source>Mend Level</source>
        <translation>レベルの修復</translation>
    </message>
    <message>
        <source>The level&apos;s text</source>
        <translation>レベルのテキスト</translation>
    </message>
    <message>
        <source>The text has no errors.</source>
        <translation>テキストにエラーはありません。</translation>
    </message>
    <message>
        <source>Mend level</source>
        <translation>レベルを修復</translation>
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
        <translation>パックの一覧</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>レベルを検索</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>画像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go to Level</source>
        <translation>レベルへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackFile</name>
    <message>
        <source>The pack was not installed.</source>
        <translation>パックをインストールできませんでした。</translation>
    </message>
    <message>
        <source>Installed. The game now lists this pack under Puzzles.</source>
        <translation>インストールしました。ゲームの「パズル」に表示されます。</translation>
    </message>
    <message>
        <source>The game was not started.</source>
        <translation>ゲームを起動できませんでした。</translation>
    </message>
    <message>
        <source>chainfall is neither beside the editor nor on the search path.</source>
        <translation>chainfall がエディターと同じ場所にも検索パスにもありません。</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>このファイルは開けません。</translation>
    </message>
    <message>
        <source>The pack was opened, with warnings.</source>
        <translation>パックを開きましたが、警告があります。</translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation>パックを保存できませんでした。</translation>
    </message>
    <message>
        <source>%1: %2

Your work is still here. Try Save As, to another place.</source>
        <translation>%1：%2

編集内容は残っています。「名前を付けて保存」で別の場所を試してください。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackForm</name>
    <message>
        <source>Pack title</source>
        <translation>パック名</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Pack id</source>
        <translation>パックID</translation>
    </message>
    <message>
        <source>Players&apos; progress is kept under this name. Change it only for a new pack.</source>
        <translation>進行状況はこの名前で保存されます。新しいパックにする場合だけ変更してください。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PackStore</name>
    <message>
        <source>this is not a plain file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>The recovery copy could not be written: %1</source>
        <translation>復元用のコピーを書き込めませんでした：%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Imported from %1. This is a copy: the original stays as it is.</source>
        <translation>%1 からインポートしました。これはコピーで、元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>%1は別のプログラムで変更されています。</translation>
    </message>
    <message>
        <source>%1 may be newer than the work that was recovered.</source>
        <translation>%1 は復元した作業より新しい可能性があります。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>this is the pack itself, which an export never replaces</source>
        <translation>パック自体のファイルです。エクスポートで上書きすることはできません</translation>
    </message>
    <message>
        <source>this is the file that was imported, which is never written to</source>
        <translation>インポート元のファイルには書き込めません</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>%1 was changed outside, and has been reloaded. Undo brings back your version.</source>
        <translation>%1が外部で変更されたため、再読み込みしました。「元に戻す」で自分の版に戻せます。</translation>
    </message>
    <message>
        <source>The file was changed outside, and is now in the format of %1.</source>
        <translation>ファイルが外部で変更され、%1 の形式になっています。</translation>
    </message>
    <message>
        <source>The file was changed outside, and cannot be read now. %1</source>
        <translation>ファイルが外部で変更され、読み込めなくなりました。%1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::PaletteBar</name>
    <message>
        <source>Paint %1</source>
        <translation>%1で描く</translation>
    </message>
    <message>
        <source>Give a tile pattern %1</source>
        <translation>タイルに模様%1を付ける</translation>
    </message>
    <message>
        <source>Make a tile shiny</source>
        <translation>タイルをキラキラにする</translation>
    </message>
    <message numerus="yes">
        <source>Spread %n layer(s) of jelly</source>
        <translation>
            <numerusform>ゼリーを%n層ぬる</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock a tile</source>
        <translation>タイルをロックする</translation>
    </message>
    <message>
        <source>Make a tile clear its row</source>
        <translation>段を消すタイルにする</translation>
    </message>
    <message>
        <source>Make a tile clear its column</source>
        <translation>列を消すタイルにする</translation>
    </message>
    <message>
        <source>Make a tile a bomb</source>
        <translation>タイルをボムにする</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems in this pack</source>
        <translation>このパックに問題はありません</translation>
    </message>
    <message numerus="yes">
        <source>Checking %n level(s)…</source>
        <translation>
            <numerusform>%n個のレベルを確認中…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Prover</name>
    <message>
        <source>the solver could not run: %1</source>
        <translation>ソルバーを実行できませんでした: %1</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::RevealStrip</name>
    <message>
        <source>Rows that slabs reveal</source>
        <translation>プレートから出る段</translation>
    </message>
    <message>
        <source>A slab that hides nothing of its own releases these rows, the lowest first.</source>
        <translation>中身のないプレートからは、これらの段が下から順に出てきます。</translation>
    </message>
    <message>
        <source>Slabs reveal</source>
        <translation>プレートの中身</translation>
    </message>
    <message>
        <source>Erase revealed rows</source>
        <translation>プレートから出る段を消去</translation>
    </message>
    <message>
        <source>Paint revealed rows</source>
        <translation>プレートから出る段を描画</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::ShareDialog</name>
    <message>
        <source>With &amp;title, author and hint</source>
        <translation>タイトル、作者、ヒントを含める(&amp;T)</translation>
    </message>
    <message>
        <source>With the s&amp;olution</source>
        <translation>解答を含める(&amp;O)</translation>
    </message>
    <message>
        <source>Share Level</source>
        <translation>レベルを共有</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>共有コード</translation>
    </message>
    <message>
        <source>Copy Co&amp;de</source>
        <translation>コードをコピー(&amp;D)</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>コードをコピーしました。相手は Chainfall に貼り付けるだけです。</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>画像をコピー(&amp;P)</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>パズル入りの画像をコピーしました。</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>画像を保存(&amp;S)…</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s), with the whole level in them.</source>
        <translation>
            <numerusform>%n文字にレベル全体が入っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>画像は保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolutionList</name>
    <message>
        <source>slack %1, too quick</source>
        <translation>猶予%1、速すぎます</translation>
    </message>
    <message numerus="yes">
        <source>slack %n tick(s)</source>
        <translation>
            <numerusform>猶予%nティック</numerusform>
        </translation>
    </message>
    <message>
        <source>Step back through the solution ([)</source>
        <translation>解を1手戻ります（[）</translation>
    </message>
    <message>
        <source>Step forward through the solution (])</source>
        <translation>解を1手進めます（]）</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解の一覧</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>slack %1+ ticks</source>
        <translation>猶予%1ティック以上</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SolverPanel</name>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play this solution in place</source>
        <translation>この解をその場で再生します</translation>
    </message>
    <message>
        <source>Keep as Solution</source>
        <translation>解として保存</translation>
    </message>
    <message>
        <source>Store this solution with the level</source>
        <translation>この解をレベルに保存します</translation>
    </message>
    <message>
        <source>Set the move limit to the fewest moves that win</source>
        <translation>手数制限を最短の手数に合わせます</translation>
    </message>
    <message>
        <source>Set move limit</source>
        <translation>手数制限を設定</translation>
    </message>
    <message>
        <source>The stored solution no longer wins.</source>
        <translation>保存された解ではクリアできなくなりました。</translation>
    </message>
    <message>
        <source>Set Limit to %1</source>
        <translation>制限を%1手に</translation>
    </message>
    <message>
        <source>Set Limit</source>
        <translation>制限を設定</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>解を保存</translation>
    </message>
    <message>
        <source>Way %1 (stored)</source>
        <translation>解き方%1（保存済み）</translation>
    </message>
    <message>
        <source>Way %1</source>
        <translation>解き方%1</translation>
    </message>
    <message>
        <source>Stored solution</source>
        <translation>保存された解</translation>
    </message>
    <message>
        <source>Closest attempt</source>
        <translation>最善の手順</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::StatusLine</name>
    <message>
        <source>After move %1 of the solution. [ and ] step through it; Esc or a click goes back to the level.</source>
        <translation>解の%1手目の後です。[ と ] で1手ずつ移動し、Escかクリックでレベルに戻ります。</translation>
    </message>
    <message>
        <source>Playing in place. The level is not changed; Esc goes back to it.</source>
        <translation>テストプレイ中です。レベルは変更されません。Escで編集に戻ります。</translation>
    </message>
    <message>
        <source>Move %1, link %2. [ and ] step on; Esc or a click goes back to the level.</source>
        <translation>%1手目、%2連鎖目です。[ と ] で進み、Escかクリックでレベルに戻ります。</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SuggestionPanel</name>
    <message>
        <source>Keep my solution</source>
        <translation>自分の解を残す</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Colour this shape, so that it has one solution of as many moves as the limit</source>
        <translation>手数制限どおりの解が1つだけになるよう、この形に色をつけます</translation>
    </message>
    <message>
        <source>&amp;Solvable</source>
        <translation>解ける</translation>
    </message>
    <message>
        <source>Change few cells, so that it can be won</source>
        <translation>少しのマスを変えて、解けるようにします</translation>
    </message>
    <message>
        <source>&amp;Unique</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Leave one shortest solution</source>
        <translation>最短の解を1つだけにします</translation>
    </message>
    <message>
        <source>&amp;Harder</source>
        <translation>難しく</translation>
    </message>
    <message>
        <source>Make it take one move more</source>
        <translation>1手多くします</translation>
    </message>
    <message>
        <source>&amp;Easier</source>
        <translation>やさしく</translation>
    </message>
    <message>
        <source>Make it take one move fewer</source>
        <translation>1手少なくします</translation>
    </message>
    <message>
        <source>Sim&amp;pler</source>
        <translation>簡素に</translation>
    </message>
    <message>
        <source>Fewer blocks, with the same solution</source>
        <translation>同じ解のまま、ブロックを減らします</translation>
    </message>
    <message>
        <source>&amp;Longer Chain</source>
        <translation>連鎖を長く</translation>
    </message>
    <message>
        <source>Make every solution set off a longer chain</source>
        <translation>どの解でも連鎖が長くなるようにします</translation>
    </message>
    <message>
        <source>Offer only variants that the stored solution wins, with no move to spare</source>
        <translation>保存された解が最短の解になる案だけを出します</translation>
    </message>
    <message>
        <source>&amp;Technique</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>Make every solution need a technique</source>
        <translation>どの解にも特定のテクニックが必要になるようにします</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::SwapColorsDialog</name>
    <message>
        <source>Swap Two Colours</source>
        <translation>2色の入れ替え</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>入れ替える色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>相手の色(&amp;W)</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>色を入れ替え</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TestView</name>
    <message>
        <source>Keep as solution</source>
        <translation>解として保存</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>編集に戻る</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>1ティック進む</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>New level from here</source>
        <translation>ここから新レベル</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Keep solution</source>
        <translation>解を保存</translation>
    </message>
    <message>
        <source>Your win is now the level&apos;s solution.</source>
        <translation>今のクリア手順をレベルの解にしました。</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1（続き）</translation>
    </message>
    <message>
        <source>New level from play</source>
        <translation>プレイから新レベル</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::Timeline</name>
    <message>
        <source>Attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>攻撃を追加</translation>
    </message>
    <message>
        <source>Remove attack</source>
        <translation>攻撃を削除</translation>
    </message>
    <message>
        <source>Double-click to add a garbage attack</source>
        <translation>ダブルクリックでおじゃま攻撃を追加</translation>
    </message>
    <message>
        <source>Move attack</source>
        <translation>攻撃を移動</translation>
    </message>
    <message>
        <source>Drag an attack to its time. Double-click to add one; right-click to remove one.
Drag across several, or Ctrl-click, to move, copy or repeat them together.</source>
        <translation>攻撃をドラッグして時刻を決めます。ダブルクリックで追加、右クリックで削除します。
範囲をドラッグするかCtrl+クリックで、まとめて移動・コピー・繰り返しができます。</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>攻撃の繰り返し</translation>
    </message>
    <message>
        <source>Paste attacks</source>
        <translation>攻撃の貼り付け</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>攻撃なし</translation>
    </message>
    <message>
        <source>Attack %1 of %2: %3 wide, %4 high, at %5 s</source>
        <translation>攻撃%1/%2：幅%3、高さ%4、%5秒</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TimelineBar</name>
    <message>
        <source>Attack at tick</source>
        <translation>攻撃ティック</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>攻撃を変更</translation>
    </message>
    <message>
        <source> (%1 s)</source>
        <translation>（%1秒）</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>メタル</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Repeat attacks</source>
        <translation>攻撃の繰り返し</translation>
    </message>
    <message>
        <source>Repeat the selected attacks in the same rhythm (Ctrl+D)</source>
        <translation>選択した攻撃を同じ間隔で繰り返します（Ctrl+D）</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::TranslateDialog</name>
    <message>
        <source>Translated: %1 of %2. Players see the others as you wrote them.</source>
        <translation>翻訳済み：%2件中%1件。残りは書いたとおりに表示されます。</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Translate Pack</source>
        <translation>パックの翻訳</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::UniqueDialog</name>
    <message>
        <source>Make Unique</source>
        <translation>唯一解にする</translation>
    </message>
</context>
<context>
    <name>chainfall::editor::VariantCard</name>
    <message>
        <source>Difficulty %1</source>
        <translation>難易度 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed</source>
        <translation>
            <numerusform>%nマス変更</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeScreen</name>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>The stack rises ever faster. Combos and chains stop it a while.</source>
        <translation>せり上がりはどんどん速くなる。同時消しや連鎖でしばらく止められるよ。</translation>
    </message>
    <message>
        <source>Play Endless</source>
        <translation>エンドレスで遊ぶ</translation>
    </message>
    <message>
        <source>Play Time Attack</source>
        <translation>タイムアタックで遊ぶ</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Each tempo has high scores of its own.</source>
        <translation>ハイスコアはテンポごとに記録されるよ。</translation>
    </message>
    <message>
        <source>%1 · chain %2</source>
        <translation>%1 · %2連鎖</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Keep the stack from the top for as long as you can, and score as you go.</source>
        <translation>てっぺんに届かないようにねばりながら、スコアをかせごう。</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>Two minutes to score all that you can. Raise the stack for more to work with.</source>
        <translation>2分間でスコアをかせごう。せり上げれば使えるブロックが増えるよ。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ArcadeView</name>
    <message>
        <source>Arcade · tempo %1</source>
        <translation>アーケード · テンポ %1</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>できるだけスコアをかせぐ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingButton</name>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1（プレイヤー%2）</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>「%1」のキー</translation>
    </message>
    <message>
        <source>Button for %1</source>
        <translation>「%1」のボタン</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを押してね</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>ボタンを押してね</translation>
    </message>
</context>
<context>
    <name>chainfall::game::BindingsScreen</name>
    <message>
        <source>Keys and buttons</source>
        <translation>キーとボタン</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>初期設定</translation>
    </message>
    <message>
        <source>%1 is used for both %2 and %3.</source>
        <translation>%1が「%2」と「%3」の両方に使われているよ。</translation>
    </message>
    <message>
        <source>That key cannot be used for %1.</source>
        <translation>そのキーは「%1」には使えないよ。</translation>
    </message>
    <message>
        <source>Player %1 keys</source>
        <translation>プレイヤー%1のキー</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>ゲームパッド%1</translation>
    </message>
    <message>
        <source>Esc, or a gamepad&apos;s Back, keeps it as it is.</source>
        <translation>EscかゲームパッドのBackで、変更せずに戻るよ。</translation>
    </message>
    <message>
        <source>Playing alone, you can use both players&apos; keys. Delete empties a place.</source>
        <translation>ひとりで遊ぶときは、どちらのプレイヤーのキーも使えるよ。Deleteで割り当てを消せるよ。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CalendarScreen</name>
    <message>
        <source>Daily puzzle</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>A new one every day, and every past day is still open.</source>
        <translation>毎日新しい1問。過去の日もすべて遊べる。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and a year.</extracomment>
        <translation>%2年%1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeScreen</name>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>A full board that refills from the top. Swap any two neighbours to line up three.</source>
        <translation>上から補充される盤面で、となり同士を入れ替えて3つそろえよう。</translation>
    </message>
    <message>
        <source>Play Rush</source>
        <translation>ラッシュで遊ぶ</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>クラシックで遊ぶ</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>ラッシュ</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>No clock. Chains multiply your score, and the game ends when no move is left.</source>
        <translation>時間制限なし。連鎖でスコアが倍増し、手詰まりになったら終わり。</translation>
    </message>
    <message>
        <source>Nudge: on</source>
        <translation>アシスト：オン</translation>
    </message>
    <message>
        <source>Nudge: off</source>
        <translation>アシスト：オフ</translation>
    </message>
    <message>
        <source>Play Powers</source>
        <translation>パワーで遊ぶ</translation>
    </message>
    <message>
        <source>Reach each level&apos;s score before the clock runs out. Every tile wins time.</source>
        <translation>時間内に各レベルのスコアを目指そう。タイルを消すと時間が増える。</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>Thirty moves. Long and crossing runs leave powers; swap two for the most.</source>
        <translation>30手勝負。長い列や交差でパワーができ、2つ合わせると最強。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CascadeView</name>
    <message>
        <source>Go</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Cascade · Rush</source>
        <translation>カスケード · ラッシュ</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>Score until no move is left</source>
        <translation>手詰まりまでスコアをかせぐ</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Rush · level %1</source>
        <translation>ラッシュ · レベル%1</translation>
    </message>
    <message>
        <source>Now score %1.</source>
        <translation>次の目標は%1点。</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>スコアは%1点。</translation>
    </message>
    <message>
        <source>Score all that you can</source>
        <translation>できるだけスコアをかせぐ</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChanceView</name>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ChancesScreen</name>
    <message>
        <source>You left it lying.</source>
        <translation>壊さなかった。</translation>
    </message>
    <message>
        <source>You cleared nothing.</source>
        <translation>何も消さなかった。</translation>
    </message>
    <message>
        <source>You made no chain.</source>
        <translation>連鎖しなかった。</translation>
    </message>
    <message>
        <source>Your best was %1.</source>
        <translation>実際の最高は%1。</translation>
    </message>
    <message>
        <source>Missed chances</source>
        <translation>逃したチャンス</translation>
    </message>
    <message>
        <source>Where a few swaps would have done much more. Choose one, and find them.</source>
        <translation>数手でもっと大きく消せた場面。ひとつ選んで、その手を見つけよう。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Add to Review</source>
        <translation>復習に追加</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Break the garbage</source>
        <translation>おじゃまを壊す</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>%1連鎖</translation>
    </message>
    <message>
        <source>Combo of %1</source>
        <translation>%1個同時消し</translation>
    </message>
    <message>
        <source>The game could not be reviewed: %1.</source>
        <translation>ゲームをふり返れませんでした：%1。</translation>
    </message>
    <message>
        <source>In Review</source>
        <translation>復習に追加済み</translation>
    </message>
    <message>
        <source>No missed chance was found. Only moments at which the board stood still are looked at.</source>
        <translation>逃したチャンスは見つからなかった。調べるのは、盤面が止まっていた場面だけ。</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>ゲームを調べています…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Chooser</name>
    <message>
        <source>Gentle</source>
        <translation>ゆったり</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>きびきび</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Furious</source>
        <translation>爆速</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
</context>
<context>
    <name>chainfall::game::CoachedView</name>
    <message>
        <source>Show my mistake</source>
        <translation>ミスを見る</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>レッスンを見る</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Your first try has missed. You can still finish the puzzle.</source>
        <translation>1回目は失敗。でも最後まで解けるよ。</translation>
    </message>
    <message>
        <source>Move %1 lost your first try.</source>
        <translation>1回目は%1手目で失敗した。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>You can still finish it, and then see what went wrong.</source>
        <translation>最後まで解いてから、ミスを確かめられるよ。</translation>
    </message>
    <message>
        <source>At the first try.</source>
        <translation>一発クリア。</translation>
    </message>
    <message>
        <source>Your first try does not count as solved.</source>
        <translation>1回目はクリアに数えられない。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DailyView</name>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Another day</source>
        <translation>別の日</translation>
    </message>
    <message>
        <source>You have solved this one. Your first result stands.</source>
        <translation>クリア済み。記録は最初の結果のまま。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>挑戦</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連続記録</translation>
    </message>
    <message>
        <source>Your time is stopped.</source>
        <translation>タイムは止まっている。</translation>
    </message>
    <message>
        <source>Your first result stands.</source>
        <translation>記録は最初の結果のまま。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DayButton</name>
    <message>
        <source>%1, solved</source>
        <translation>%1、クリア済み</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1、星あり</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>chainfall::game::DifficultyScreen</name>
    <message>
        <source>Gentle</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>手ごわい</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>鬼</translation>
    </message>
    <message>
        <source>Each is new, and has one shortest solution. How hard should they be?</source>
        <translation>毎回新しい問題で、最短の解は1通り。難しさはどうする？</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>難易度 %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ExerciseView</name>
    <message>
        <source>The swap with the cross lost it. The one with the arrows wins.</source>
        <translation>×の入れ替えがミス。矢印のほうが正解。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FrameMeter</name>
    <message>
        <source>%1 fps · %2 ms · worst %3 ms</source>
        <translation>%1 fps · %2 ms · 最大 %3 ms</translation>
    </message>
</context>
<context>
    <name>chainfall::game::FreshPuzzleView</name>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル%1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>フリープレイ · 難易度%1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::GameWindow</name>
    <message>
        <source>A match-3 game of chains, garbage and puzzles.</source>
        <translation>連鎖、おじゃま、パズルが楽しめるマッチ3ゲーム。</translation>
    </message>
    <message>
        <source>Play this level of FILE: an id, or a position from 1.</source>
        <translation>FILE のこのレベルをプレイします。IDか、1から数えた位置で指定します。</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Begin that level afresh, even if a game of it was saved.</source>
        <translation>セーブデータがあっても、そのレベルを最初から始めます。</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>%1 を開けませんでした：%2</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its buttons are not known. The manual&apos;s page on settings says how to give it a mapping.</source>
        <translation>%1 はボタンの配置が不明なため使えません。割り当ての方法はマニュアルの設定のページにあります。</translation>
    </message>
    <message>
        <source>A pack, a card or a share code to open.</source>
        <translation>開くパック、カード、または共有コード。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::HelpScreen</name>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Drag a block sideways with the mouse or a finger, or use the keys or a gamepad.</source>
        <translation>マウスや指でブロックを横にドラッグしよう。キーやゲームパッドでも遊べるよ。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>そろえる</translation>
    </message>
    <message>
        <source>Swap to line up three of a colour, across or down. They clear.</source>
        <translation>入れ替えて、同じ色を縦か横に3つ並べると消えるよ。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>同時消し</translation>
    </message>
    <message>
        <source>Clear four or more at once. It scores more, and stops a rising stack.</source>
        <translation>4個以上を一度に消そう。高得点で、せり上がりも止まるよ。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>Blocks that fall from one match make another. Each link is worth more.</source>
        <translation>消したあとに落ちたブロックがまたそろうと連鎖。続くほど高得点。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>A slab cannot be swapped. A match beside it turns it into blocks.</source>
        <translation>プレートは動かせない。となりで消すとブロックに変わるよ。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>In Versus, combos, chains and matches of dark shock blocks drop garbage on your rival.</source>
        <translation>対戦では、同時消しや連鎖、黒いショックブロックを消すと、相手におじゃまが降るよ。</translation>
    </message>
    <message>
        <source>In Cascade, any two neighbours swap if that makes a match, and the board refills.</source>
        <translation>カスケードでは、そろうならどのとなり同士でも入れ替えられて、盤面は補充されるよ。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Hinter</name>
    <message>
        <source>Stay here</source>
        <translation>このまま続ける</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Watch the solution.</source>
        <translation>答えを見てみよう。</translation>
    </message>
    <message>
        <source>No swap is needed. Just wait.</source>
        <translation>入れ替えなくて大丈夫。待ってみよう。</translation>
    </message>
    <message>
        <source>Raise the stack.</source>
        <translation>せり上げよう。</translation>
    </message>
    <message numerus="yes">
        <source>Look at this row. You can win in %n move(s).</source>
        <translation>
            <numerusform>この段に注目。あと%n手でクリアできるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap these two.</source>
        <translation>この2つを入れ替えよう。</translation>
    </message>
    <message>
        <source>Timing matters here.</source>
        <translation>ここはタイミングが大事。</translation>
    </message>
    <message>
        <source>This level cannot be won.</source>
        <translation>このレベルはクリアできないよ。</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>この局面のヒントは見つからなかったよ。</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>%n手戻す</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>もうクリアできない</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>クリア手順が見つからない</translation>
    </message>
    <message>
        <source>This position is lost, but an earlier one can be won.</source>
        <translation>この局面からは無理だけど、前の局面ならクリアできるよ。</translation>
    </message>
    <message>
        <source>But an earlier position can be won.</source>
        <translation>でも、前の局面ならクリアできるよ。</translation>
    </message>
    <message>
        <source>From here it can be won.</source>
        <translation>ここからならクリアできるよ。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show the swap</source>
        <translation>次の手を見る</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>There is no hurry. Wait for more blocks.</source>
        <translation>あわてなくて大丈夫。ブロックが増えるのを待とう。</translation>
    </message>
    <message>
        <source>Look at this row.</source>
        <translation>この段に注目。</translation>
    </message>
    <message>
        <source>No hint could be looked for: %1.</source>
        <translation>ヒントを探せませんでした：%1。</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>Chance has a say, so no win is certain. This swap looks best.</source>
        <translation>運の要素があるので、確実な勝ちはない。この入れ替えがよさそうだ。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::LevelScreen</name>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>%1, starred</source>
        <translation>%1、星あり</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1、クリア済み</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>No star</source>
        <translation>星なし</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 solved · %n star(s)</source>
        <translation>
            <numerusform>%2問中%1問クリア · 星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level here has its star.</source>
        <translation>すべてのレベルで星を取った。</translation>
    </message>
    <message>
        <source>Every level here is solved.</source>
        <translation>すべてのレベルをクリアした。</translation>
    </message>
    <message>
        <source>%1, in progress</source>
        <translation>%1、プレイ中</translation>
    </message>
    <message>
        <source>Other levels</source>
        <translation>その他のレベル</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>プレイ中</translation>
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
        <translation>接続が切れました。復帰待ち：%1秒</translation>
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
        <translation>退出</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>ちょっと待って</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>ゲームを変える</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>The game is off</source>
        <translation>ゲーム中止</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>退出する？</translation>
    </message>
    <message>
        <source>It goes on meanwhile, since online play has no pause.</source>
        <translation>オンラインでは一時停止できないので、ゲームは進んでいます。</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>%1を待っています。</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1は準備完了。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::MenuScreen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>chainfall::game::NamePrompt</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name this replay</source>
        <translation>リプレイに名前を付けよう</translation>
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
        <translation>テンポ%1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>まもなく再開…</translation>
    </message>
    <message>
        <source>Waiting for %1, whose moves are late.</source>
        <translation>%1の操作が遅れているので、待っています。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineFlow</name>
    <message>
        <source>This copy of the game was built without online play.</source>
        <translation>このゲームはオンライン機能なしでビルドされています。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::OnlineScreen</name>
    <message>
        <source>Play online</source>
        <translation>オンライン対戦</translation>
    </message>
    <message>
        <source>The network cannot be used: %1.</source>
        <translation>ネットワークを使えません：%1。</translation>
    </message>
    <message>
        <source>Versus or a puzzle race, against a friend. No account is needed.</source>
        <translation>友だちと対戦やパズルレース。アカウントはいらない。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Visible on this network</source>
        <translation>ネットワークに公開</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Address of a relay</source>
        <translation>リレーのアドレス</translation>
    </message>
    <message>
        <source>Open a room there</source>
        <translation>そこにルームを作る</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>貼り付けて参加</translation>
    </message>
    <message>
        <source>Look for games</source>
        <translation>ゲームを探す</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>このネットワーク内</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Type the address of a relay, such as example.org:7420 or wss://example.org/chainfall. There is no public one: you or a friend run it, with chainfall-cli relay.</source>
        <translation>example.org:7420 や wss://example.org/chainfall のように、リレーのアドレスを入力してください。公開リレーはありません。自分か友だちが chainfall-cli relay で動かします。</translation>
    </message>
    <message>
        <source>That is no invitation. Your friend gets one by hosting a game. Copy all of it, and try again.</source>
        <translation>これは招待ではありません。招待は、友だちがゲームを開くと作られます。最後までコピーして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>友だちを招待</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>友だちに参加</translation>
    </message>
    <message>
        <source>Across the internet</source>
        <translation>インターネット経由</translation>
    </message>
    <message>
        <source>Listening. A game shows here when its host has made it visible.</source>
        <translation>探しています。公開されたゲームがここに出ます。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PackScreen</name>
    <message>
        <source>Choose a pack, or drop a pack&apos;s file on this window.</source>
        <translation>パックを選ぶか、パックのファイルをこのウィンドウにドロップしよう。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Each has the id of a listed pack, and shares its progress.</source>
        <translation>どれも一覧のパックと同じIDで、進み具合も共通。</translation>
    </message>
    <message>
        <source>Show copies</source>
        <translation>コピーを表示</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) with the id of a pack below</source>
        <translation>
            <numerusform>下のパックと同じIDのファイルがほかに%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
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
        <translation>次のパック</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>パック制覇！</translation>
    </message>
    <message>
        <source>You have solved all of %1.</source>
        <translation>「%1」をすべてクリアしたよ。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PracticeView</name>
    <message>
        <source>Back to the replay</source>
        <translation>リプレイに戻る</translation>
    </message>
    <message>
        <source>The game goes on at your first move. It earns no score or progress.</source>
        <translation>最初の1手でゲームが再開するよ。スコアや進行状況は記録されない。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ProfileScreen</name>
    <message>
        <source>Profile</source>
        <translation>プロフィール</translation>
    </message>
    <message>
        <source>Ratings are estimates. All of this stays on your computer.</source>
        <translation>レートは推定値。データはすべてこのコンピューターの中だけ。</translation>
    </message>
    <message>
        <source>Train the weakest</source>
        <translation>苦手を練習</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>レート戦</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>You – computer</source>
        <translation>あなた – CPU</translation>
    </message>
    <message>
        <source>Too little to tell yet</source>
        <translation>まだデータが足りない</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最長記録</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleFlow</name>
    <message>
        <source>Cannot open this file</source>
        <translation>このファイルは開けません</translation>
    </message>
    <message>
        <source>No such level</source>
        <translation>レベルが見つかりません</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no level &quot;%2&quot;. It has %n level(s).</source>
        <translation>
            <numerusform>%1にレベル「%2」はありません。レベルは全部で%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems in this file</source>
        <translation>このファイルの問題</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>This level has errors</source>
        <translation>このレベルにはエラーがあります</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>パックを開く</translation>
    </message>
    <message>
        <source>All files (*);;Packs (*.json)</source>
        <translation>すべてのファイル (*);;パック (*.json)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Every level is solved</source>
        <translation>全レベルクリア済み</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>None of the puzzles that were sent is &quot;%1&quot;.</source>
        <translation>送られたパズルに「%1」はありません。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::PuzzleView</name>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>You are back where you left off. Restart begins afresh.</source>
        <translation>前回の続きから。「最初から」でやり直せるよ。</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>前のレベル</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>After a hint, try again in a day</source>
        <translation>ヒントのあとは、1日おいて再挑戦</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Restart to play for the star</source>
        <translation>星をねらうなら最初から</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>パズルを作成中…</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>パズルを作れませんでした：%1。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::Question</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>chainfall::game::QueueView</name>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>今日の分</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>習得</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>次回まで</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation>トレーニング</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RaceView</name>
    <message>
        <source>Leave for later</source>
        <translation>あとまわし</translation>
    </message>
    <message>
        <source>Puzzle race</source>
        <translation>パズルレース</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>パズル %1/%2</translation>
    </message>
    <message>
        <source>The first to solve five wins.</source>
        <translation>先に5問解いたほうが勝ち。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>ゴール！</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RatedView</name>
    <message>
        <source>Training</source>
        <translation>トレーニング</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>このパズル</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayFlow</name>
    <message>
        <source>This replay needs a newer Chainfall</source>
        <translation>このリプレイには新しいChainfallが必要です</translation>
    </message>
    <message>
        <source>This replay is damaged</source>
        <translation>このリプレイは壊れています</translation>
    </message>
    <message>
        <source>%1: its moves do not lead to its recorded result.</source>
        <translation>%1：手順が記録された結果と一致しません。</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1（%2時点）</translation>
    </message>
    <message>
        <source>Cannot open the editor</source>
        <translation>エディターを開けません</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1を保存できませんでした：%2。</translation>
    </message>
    <message>
        <source>Nothing to practise against</source>
        <translation>練習相手がいない</translation>
    </message>
    <message>
        <source>That side sent no garbage.</source>
        <translation>その側はおじゃまを送っていない。</translation>
    </message>
    <message>
        <source>Against the left side</source>
        <translation>左側と対戦</translation>
    </message>
    <message>
        <source>Against the right side</source>
        <translation>右側と対戦</translation>
    </message>
    <message>
        <source>The attacks of &quot;%1&quot;, round after round.</source>
        <translation>「%1」の攻撃が繰り返しやってくる。</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>対戦の途中</translation>
    </message>
    <message>
        <source>This round will be under Replays when it is over.</source>
        <translation>終わったら、このラウンドはリプレイで見られるよ。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayScreen</name>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Recent games and high scores. Save one to keep it for good.</source>
        <translation>最近のゲームとハイスコア。保存すればずっと残せるよ。</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>ゲームを最後まで遊ぶと、ここに表示されるよ。</translation>
    </message>
    <message>
        <source>From a newer Chainfall</source>
        <translation>新しいChainfallのもの</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>The high score stays in its table.</source>
        <translation>ハイスコアは表に残る。</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>このリプレイを削除する？</translation>
    </message>
    <message>
        <source>Save a replay while you watch it, and it will be here.</source>
        <translation>リプレイを見ながら保存すると、ここに並ぶ。</translation>
    </message>
    <message>
        <source>There is no replay of this kind.</source>
        <translation>この種類のリプレイはない。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayStore</name>
    <message>
        <source>The replay could not be saved in %1: %2.</source>
        <translation>リプレイを%1に保存できませんでした：%2。</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation>%1を削除できませんでした: %2。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReplayView</name>
    <message>
        <source>Best chain %1</source>
        <translation>最大%1連鎖</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから遊ぶ</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>−1 tick</source>
        <translation>−1コマ</translation>
    </message>
    <message>
        <source>+1 tick</source>
        <translation>+1コマ</translation>
    </message>
    <message>
        <source>−5 s</source>
        <translation>−5秒</translation>
    </message>
    <message>
        <source>+5 s</source>
        <translation>+5秒</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Edit as a puzzle</source>
        <translation>パズルとして編集</translation>
    </message>
    <message>
        <source>Edit left</source>
        <translation>左を編集</translation>
    </message>
    <message>
        <source>Edit right</source>
        <translation>右を編集</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>「%1」として保存しました</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>ティック %1</translation>
    </message>
    <message>
        <source>Vs. left</source>
        <translation>左と対戦</translation>
    </message>
    <message>
        <source>Vs. right</source>
        <translation>右と対戦</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>ゲームをふり返る</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ReviewFlow</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1（%2時点）</translation>
    </message>
    <message>
        <source>Your game at %1</source>
        <translation>あなたのゲーム %1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RoomScreen</name>
    <message>
        <source>Online game</source>
        <translation>オンラインゲーム</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Versus, best of three</source>
        <translation>対戦（2本先取）</translation>
    </message>
    <message>
        <source>Puzzle race, first to five</source>
        <translation>パズルレース（5問先取）</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>ちょっと待って</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>準備OK</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to your friend.</source>
        <translation>招待をコピーした。友だちに送ろう。</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>友だちに接続中…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1は準備完了。</translation>
    </message>
    <message>
        <source>%1 is here. The game starts when you are both ready.</source>
        <translation>%1が来た。2人とも準備ができたら始まる。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>友だちを待っています…</translation>
    </message>
</context>
<context>
    <name>chainfall::game::RunView</name>
    <message>
        <source>Show my mistake</source>
        <translation>ミスを見る</translation>
    </message>
    <message>
        <source>Skip, once</source>
        <translation>1回だけパス</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル%1</translation>
    </message>
    <message>
        <source>The clock starts with your first swap. A wrong one costs ten seconds.</source>
        <translation>最初の入れ替えでスタート。ミスは10秒のマイナス。</translation>
    </message>
    <message>
        <source>Take your time. One wrong swap ends the streak.</source>
        <translation>ゆっくりでいいよ。1回のミスで終了。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Wrong swap</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>That costs ten seconds.</source>
        <translation>10秒のマイナス。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>タイムアップ</translation>
    </message>
    <message>
        <source>The streak ends</source>
        <translation>記録はここまで</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>Best today</source>
        <translation>今日のベスト</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SavedGames</name>
    <message>
        <source>the level has been changed since</source>
        <translation>その後レベルが変更されました</translation>
    </message>
    <message>
        <source>its moves do not lead to the position that was saved</source>
        <translation>手順が保存された局面と合いません</translation>
    </message>
    <message>
        <source>Your saved game cannot be resumed: %1. This one begins afresh.</source>
        <translation>セーブデータから再開できません：%1。最初から始めます。</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>%1 として残してあります。</translation>
    </message>
    <message>
        <source>Your game could not be saved in %1: %2.</source>
        <translation>ゲームを %1 に保存できませんでした：%2。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ScoreView</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>That is number %1 of your high scores.</source>
        <translation>ハイスコア第%1位！</translation>
    </message>
    <message>
        <source>If you leave, this game is kept. A new game ends it, and its score counts.</source>
        <translation>ここで抜けてもゲームは残る。新しく始めると終了し、スコアが記録される。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>再生位置</translation>
    </message>
</context>
<context>
    <name>chainfall::game::SettingsScreen</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Changes apply at once, and are saved.</source>
        <translation>変更はすぐに反映され、保存されるよ。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>全画面（F11）</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>ミュート（Ctrl+M）</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>Keys and buttons…</source>
        <translation>キーとボタン…</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>夕暮れ</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼間</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>レトロ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Keys and buttons: there is a conflict…</source>
        <translation>キーとボタン：重複があるよ…</translation>
    </message>
    <message>
        <source>Key repeat delay</source>
        <translation>リピート開始</translation>
    </message>
    <message>
        <source>Key repeat interval</source>
        <translation>リピート間隔</translation>
    </message>
    <message>
        <source>Puzzle speed</source>
        <translation>パズルの速さ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大きな文字</translation>
    </message>
</context>
<context>
    <name>chainfall::game::ShareScreen</name>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Include the solution</source>
        <translation>解答を含める</translation>
    </message>
    <message>
        <source>The code is copied. Your friend pastes it into Chainfall.</source>
        <translation>コードをコピーしました。相手は Chainfall に貼り付けるだけです。</translation>
    </message>
    <message>
        <source>The picture is copied, with the puzzle inside it.</source>
        <translation>パズル入りの画像をコピーしました。</translation>
    </message>
    <message>
        <source>The picture could not be saved: %1.</source>
        <translation>画像を保存できませんでした：%1。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>Some puzzles cannot be opened</source>
        <translation>開けないパズルがあります</translation>
    </message>
    <message>
        <source>No puzzle to open</source>
        <translation>開けるパズルがありません</translation>
    </message>
    <message>
        <source>The puzzle could not be kept</source>
        <translation>パズルを保存できませんでした</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TechniqueScreen</name>
    <message>
        <source>Techniques</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>Since you know what to look for, these count half for your rating.</source>
        <translation>狙いがわかっているので、レートへの影響は半分。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleFlow</name>
    <message>
        <source>Cannot open the editor</source>
        <translation>エディターを開けません</translation>
    </message>
    <message>
        <source>chainfall-editor is neither beside the game nor on the search path.</source>
        <translation>chainfall-editor がゲームと同じ場所にも検索パスにもありません。</translation>
    </message>
    <message>
        <source>Daily puzzle · %1</source>
        <translation>今日のパズル · %1</translation>
    </message>
    <message>
        <source>Training · %1</source>
        <translation>トレーニング · %1</translation>
    </message>
    <message>
        <source>Free play · difficulty %1</source>
        <translation>フリープレイ · 難易度%1</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TitleScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>レベルエディター</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>カスケード</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Swap, drop, and set off the chain</source>
        <translation>入れ替えて、落として、連鎖を起こそう</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>じっくり考える</translation>
    </message>
    <message>
        <source>Play for the score</source>
        <translation>スコアに挑む</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>トレーニング</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingFlow</name>
    <message>
        <source>Nothing to review today</source>
        <translation>今日の復習はなし</translation>
    </message>
    <message>
        <source>Puzzles that you miss in training come here, and so do the chances that you add from your own games.</source>
        <translation>トレーニングで間違えたパズルと、自分のゲームから追加したチャンスがここに入るよ。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::TrainingScreen</name>
    <message>
        <source>Training</source>
        <translation>トレーニング</translation>
    </message>
    <message>
        <source>New puzzles without end, each proved to have one way to win.</source>
        <translation>尽きることのない新しいパズル。どれも解き方はひとつと証明済み。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロフィール</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Puzzles at your level. Only your first try counts.</source>
        <translation>実力に合ったパズル。1回目の挑戦だけが記録される。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>Rated puzzles about one idea, such as drops or chains.</source>
        <translation>落下や連鎖など、テーマ別のレート戦。</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>苦手</translation>
    </message>
    <message>
        <source>To choose from</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>No clock, and no second chance. How far can you get?</source>
        <translation>時間制限なし、やり直しもなし。どこまで行ける？</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Choose how hard they are. Nothing is rated.</source>
        <translation>難しさは自分で選べる。レートは変わらない。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>What you missed comes back in disguise, days apart.</source>
        <translation>間違えたパズルが、日をおいて姿を変えて戻ってくる。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Next in</source>
        <translation>次回まで</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>今日の分</translation>
    </message>
    <message>
        <source>Three minutes of puzzles that get ever harder.</source>
        <translation>制限時間は3分。パズルはだんだん難しくなる。</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusScreen</name>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Combos, chains and shock blocks drop garbage on the other well. Best of three.</source>
        <translation>同時消し、連鎖、ショックブロックで相手のフィールドにおじゃまを送ろう。2本先取。</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>対戦スタート</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Each player needs controls of their own.</source>
        <translation>プレイヤーごとに別の操作方法を選んでね。</translation>
    </message>
    <message>
        <source>Plug in gamepad %1.</source>
        <translation>ゲームパッド%1を接続してね。</translation>
    </message>
    <message>
        <source>This copy of the game cannot use gamepads.</source>
        <translation>このビルドではゲームパッドを使えません。</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>オンライン対戦</translation>
    </message>
</context>
<context>
    <name>chainfall::game::VersusView</name>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>%1 vs %2 · round %3</source>
        <translation>%1 対 %2 · ラウンド%3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>Review the round</source>
        <translation>ラウンドをふり返る</translation>
    </message>
</context>
<context>
    <name>chainfall::game::WellView</name>
    <message>
        <source>Incoming slabs: %1</source>
        <translation>おじゃま予告：%1</translation>
    </message>
</context>
</TS>
