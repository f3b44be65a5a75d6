#include "formats/board_text.h"

#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/level/level_reader.h"
#include "formats/level/level_writer.h"
#include "formats/level/rows.h"

#include <QRegularExpression>

namespace chainfall {
namespace {

/// Covers the marked cells with rectangles, each as wide and then as tall as it can be.
json::Array slabsFromMarks(std::vector<Cell> marks)
{
    const auto allMarked = [&](Area area) {
        return std::ranges::count_if(marks, [&](Cell cell) { return area.contains(cell); })
               == area.size();
    };
    json::Array slabs;
    while (!marks.empty()) {
        Area area{std::ranges::min(marks, {},
                                   [](Cell cell) { return std::pair(cell.row, cell.column); })};
        while (allMarked({area.at, area.width + 1, 1})) {
            ++area.width;
        }
        while (allMarked({area.at, area.width, area.height + 1})) {
            ++area.height;
        }
        std::erase_if(marks, [&](Cell cell) { return area.contains(cell); });
        slabs.emplace_back(
            json::Object{{"at", nameOf(area.at)}, {"width", area.width}, {"height", area.height}});
    }
    return slabs;
}

json::Object keysForBareRows(const json::Value& rows, const Level& like)
{
    Diagnostics reportedLater;
    const Field field(&rows, {}, reportedLater);
    const Area area = playAreaOf(like);
    if (like.rules == RuleSet::Stack) {
        return {{"garbage", slabsFromMarks(readBoardRows(field, area.width).slabMarks)}};
    }
    return {{"rules", wordOf(like.rules)},
            {"size", json::Object{{"width", area.width}, {"height", area.height}}}};
}

/// Chats put code between fences, and some curl the quotation marks.
QString withoutChatMarkup(QString text)
{
    static const QRegularExpression fence(QStringLiteral(R"(```(json|text)?|`)"));
    return text.remove(fence)
        .replace(u'“', u'"')
        .replace(u'”', u'"')
        .replace(u'…', QLatin1String("..."))
        .trimmed();
}

} // namespace

QString writeBoardText(const Level& level)
{
    const Level shared = playedPartOf(level);
    const std::vector<std::string> rows = pictureOf(shared);
    json::Object keys = writeLevel(shared);
    std::erase_if(
        keys, [&](const json::Member& member) { return member.key == "board" && !rows.empty(); });
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return QString::fromStdString(text + json::writeInline(std::move(keys)) + '\n');
}

BoardText readBoardText(const QString& text, const Level& like)
{
    BoardText read;
    const QString plain = withoutChatMarkup(text);
    if (plain.isEmpty()) {
        read.diagnostics.push_back(Diagnostic::error({}, Formats::tr("there is no text")));
        return read;
    }
    const qsizetype brace = plain.indexOf(u'{');
    const json::Value rows = plain.left(brace).toStdString();
    read.rowsOnly = brace < 0;
    std::optional<json::Value> keys =
        read.rowsOnly
            ? keysForBareRows(rows, like)
            : json::read(plain.mid(brace).toUtf8(), read.diagnostics, json::loneLevelSyntax);
    if (!keys) {
        return read;
    }
    if (brace != 0) {
        keys->as<json::Object>()->push_back({"board", rows});
    }
    Level level = readLevel(*keys, read.diagnostics);
    if (!hasError(read.diagnostics)) {
        read.level = std::move(level);
    }
    return read;
}

} // namespace chainfall
