#include "editor/document/level_mime.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace chainfall::editor {
namespace {

constexpr QLatin1String attacksMimeType("application/x-chainfall-attacks");

} // namespace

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

void copyAttacks(const std::vector<Attack>& attacks)
{
    Level level;
    level.attacks = attacks;
    auto* data = new QMimeData;
    data->setData(attacksMimeType, writePack({{}, {{level}}}));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::vector<Attack> copiedAttacks()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Pack pack =
        readPack(data ? data->data(attacksMimeType) : QByteArray()).pack.value_or(Pack());
    return pack.entries.empty() ? std::vector<Attack>() : pack.entries.front().level.attacks;
}

} // namespace chainfall::editor
