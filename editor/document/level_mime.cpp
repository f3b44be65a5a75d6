#include "editor/document/level_mime.h"

#include <QMimeData>

namespace chainfall::editor {

QString levelsMimeType()
{
    return QStringLiteral("application/x-chainfall-pack");
}

void putLevels(QMimeData& data, const Document& document, const std::vector<int>& positions)
{
    Pack pack;
    for (const int position : positions) {
        pack.entries.push_back(*document.entries()[position]);
    }
    const QByteArray text = writePack(pack);
    data.setData(levelsMimeType(), text);
    data.setText(QString::fromUtf8(text));
}

Entries levelsIn(const QMimeData& data)
{
    const QByteArray text =
        data.hasFormat(levelsMimeType()) ? data.data(levelsMimeType()) : data.text().toUtf8();
    const bool isPack = text.contains(QByteArrayView(packFormatName.data(), packFormatName.size()));
    return isPack ? entriesOf(readPack(text).pack.value_or(Pack())) : Entries();
}

} // namespace chainfall::editor
