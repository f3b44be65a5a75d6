#include "formats/sharing/pasted_text.h"

#include "formats/board_text.h"
#include "formats/files.h"
#include "formats/json/tokens.h"
#include "formats/recognition.h"

#include <QRegularExpression>

namespace chainfall {
namespace {

/// Far more than the text of any level that a person would paste.
constexpr qsizetype longestSearchedText = 1'000'000;

/// From the brace that begins the text to the one that closes it, or all of it if none does.
QString firstObjectOf(const QString& text)
{
    const std::string bytes = text.toStdString();
    json::Tokens tokens(bytes);
    int depth = 0;
    for (json::Token token = tokens.next(); token.kind != json::Token::Kind::End;
         token = tokens.next()) {
        depth += token.kind == json::Token::Kind::Open ? 1 : 0;
        if (token.kind == json::Token::Kind::Close && --depth == 0) {
            return QString::fromStdString(bytes.substr(0, tokens.offsetOf(token) + 1));
        }
    }
    return text;
}

LoadedPack packOfBoardText(BoardText read)
{
    if (!read.level) {
        return {std::nullopt, std::move(read.diagnostics)};
    }
    if (read.rowsOnly) {
        read.level->goal.clearAll = true;
        read.level->swaps = Swaps::Settled;
    }
    Pack pack{{}, {{std::move(*read.level), std::move(read.diagnostics)}}};
    makeMissingIds(pack);
    return {std::move(pack), {}};
}

using Pattern = QRegularExpression;

/// The first row may follow a name, and the rows may have been joined into one line.
Pattern rowsOfLetters(const char* letters)
{
    return Pattern(QStringLiteral(R"((?<!\S)((?:[%1]{5,10}(?:\s+|$)){1,30})(\{?))")
                       .arg(QLatin1String(letters)));
}

QString boardTextWith(const Pattern& rows, const QString& plain)
{
    QString best;
    for (const QRegularExpressionMatch& match : rows.globalMatch(plain)) {
        const QString found = match.captured(1).simplified().replace(u' ', u'\n');
        if (match.capturedLength(2) > 0) {
            return found + u'\n' + firstObjectOf(plain.mid(match.capturedStart(2)));
        }
        best = found.size() > best.size() && found.contains(u'\n') ? found : best;
    }
    const qsizetype brace = plain.indexOf(QLatin1String("{ \""));
    if (!best.isEmpty() || brace < 0) {
        return best;
    }
    const QString keys = firstObjectOf(plain.mid(brace)); // A random board has no rows.
    return recognize(keys.toStdString()).isLoneLevel ? keys : QString();
}

} // namespace

QString boardTextAmong(const QString& text)
{
    static const Pattern markup(QStringLiteral(R"(^[> \t]+|```(json|text)?|[`\r])"),
                                Pattern::MultilineOption);
    static const Pattern blocks = rowsOfLetters(".RGBYPCOX!#");
    static const Pattern pieces = rowsOfLetters("-.RGBYPCOX!123%A*?");
    // Without either sign, a row of dashes or digits is more likely part of the message.
    static const Pattern signOfPieces(
        QStringLiteral(R"("cascade"|^[^{]*([RGBYPCO][-123%A*?]|[-123%A*?][RGBYPCO])[^{]*$)"));
    QString plain = text.left(longestSearchedText);
    plain.remove(markup).replace(u'…', QLatin1String("..."));
    const QString withPieces = boardTextWith(pieces, plain);
    return withPieces.contains(signOfPieces) ? withPieces : boardTextWith(blocks, plain);
}

LoadedPack readPastedText(const QString& text)
{
    if (text.size() > largestFile) {
        return {std::nullopt, {Diagnostic::error({}, Formats::tr("the text is too long"))}};
    }
    LoadedPack loaded = readPack(text.toUtf8());
    const bool isPack = text.contains(QLatin1String(packFormatName.data(), packFormatName.size()));
    if (loaded.pack ? !loaded.pack->entries.empty()
                    : isPack || loaded.format == PackFormat::ShareCodes) {
        return loaded;
    }
    if (BoardText whole = readBoardText(text.left(longestSearchedText), Level());
        whole.level && whole.level->board) {
        return packOfBoardText(std::move(whole));
    }
    if (const QString board = boardTextAmong(text); !board.isEmpty()) {
        return packOfBoardText(readBoardText(board, Level()));
    }
    const QString cause = Formats::tr("there is no level in it. A code begins with \"chainfall:\"");
    return {std::nullopt, {Diagnostic::error({}, cause)}};
}

} // namespace chainfall
