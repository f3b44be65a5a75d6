#include "editor/storage/file_names.h"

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

} // namespace chainfall::editor
