#include "editor/storage/file_names.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStringList>

namespace chainfall::editor {

QString fileStemFor(const std::string& text)
{
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    constexpr int longest = 40;
    const QString stem = QString::fromStdString(text)
                             .toLower()
                             .split(others, Qt::SkipEmptyParts)
                             .join(u'-')
                             .left(longest);
    return stem.isEmpty() ? QStringLiteral("pack") : stem;
}

QString digestOf(const QByteArray& content)
{
    return QLatin1String(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

} // namespace chainfall::editor
