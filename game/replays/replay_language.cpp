#include "game/replays/replay_language.h"

#include "formats/files.h"
#include "formats/pack_texts.h"
#include "formats/translation.h"
#include "game/replays/replay_wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <map>

namespace chainfall::game {
namespace {

/// A text of the catalogs. Its first placeholders stand for names, and the rest for numbers.
struct TitlePhrase {
    const char* context;
    const char* source;
    int names = 0;
};

/// All that the game makes the titles of replays from.
constexpr std::array titlePhrases{
    TitlePhrase{"Modes", "%1 · tempo %2", 1},
    TitlePhrase{"Modes", "Endless"},
    TitlePhrase{"Modes", "Time Attack"},
    TitlePhrase{"Modes", "Classic"},
    TitlePhrase{"Modes", "Powers"},
    TitlePhrase{"chainfall::game::CascadeView", "Rush · level %1"},
    TitlePhrase{"chainfall::game::FreshPuzzleView", "Daily puzzle"},
    TitlePhrase{"chainfall::game::FreshPuzzleView", "Puzzle %1"},
    TitlePhrase{"Wording", "Level %1"},
    TitlePhrase{"chainfall::game::VersusView", "%1 vs %2 · round %3", 2},
    TitlePhrase{"Side", "Player %1"},
    TitlePhrase{"Side", "Novice"},
    TitlePhrase{"Side", "Casual"},
    TitlePhrase{"Side", "Skilled"},
    TitlePhrase{"Side", "Expert"},
    TitlePhrase{"Side", "Master"}};

/// Finds a phrase in one language. What stands for %1 is captured as "p1".
struct TitlePattern {
    TitlePhrase phrase;
    QRegularExpression expression;
};

TitlePattern patternOf(const TitlePhrase& phrase, const QString& wording)
{
    QStringList parts = wording.split(u'%');
    QString pattern = QRegularExpression::escape(parts.takeFirst());
    for (const QString& part : parts) {
        const bool isName = part.front().digitValue() <= phrase.names;
        pattern += QStringLiteral("(?<p%1>%2+)")
                       .arg(part.first(1), QString::fromUtf8(isName ? "[^·]" : "[0-9]"))
                   + QRegularExpression::escape(part.sliced(1));
    }
    return {phrase, QRegularExpression(QRegularExpression::anchoredPattern(pattern))};
}

std::vector<TitlePattern> titlePatterns()
{
    std::vector<TitlePattern> patterns;
    for (const TitlePhrase& phrase : titlePhrases) {
        for (const QString& wording : inEveryLanguage(phrase.context, phrase.source)) {
            patterns.push_back(patternOf(phrase, wording));
        }
    }
    return patterns;
}

QString reworded(const QString& text, bool keepsNames = false)
{
    static const std::vector<TitlePattern> patterns = titlePatterns();
    for (const auto& [phrase, expression] : patterns) {
        if (const QRegularExpressionMatch match = expression.match(text); match.hasMatch()) {
            QStringList parts =
                QCoreApplication::translate(phrase.context, phrase.source).split(u'%');
            QString result = parts.takeFirst();
            for (const QString& part : parts) {
                const QString name = match.captured(u'p' + part.first(1));
                result += (keepsNames ? name : reworded(name)) + part.sliced(1);
            }
            return result;
        }
    }
    return text;
}

/// By id, and in English.
std::multimap<std::string, Level> readBundledLevels()
{
    std::multimap<std::string, Level> levels;
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        const Pack pack = loadPack(path).pack.value_or(Pack());
        for (const PackEntry& entry : pack.entries) {
            levels.emplace(entry.level.id, entry.level);
        }
    }
    return levels;
}

void rewordIfBundled(Level& level)
{
    static const std::multimap<std::string, Level> bundled = readBundledLevels();
    for (auto [found, end] = bundled.equal_range(level.id); found != end; ++found) {
        for (const auto text : translatedLevelTexts) {
            level.*text = retranslatedBundledText(level.*text, found->second.*text);
        }
    }
}

} // namespace

Replay inInstalledLanguage(Replay replay)
{
    auto* solo = std::get_if<SoloPlay>(&replay.play);
    if (!solo || solo->level.title.empty()) {
        replay.title =
            reworded(QString::fromStdString(replay.title), hasNamedPlayers(replay)).toStdString();
        return replay;
    }
    const bool hasLevelsTitle = replay.title == solo->level.title;
    rewordIfBundled(solo->level);
    if (hasLevelsTitle) {
        replay.title = solo->level.title;
    }
    return replay;
}

} // namespace chainfall::game
