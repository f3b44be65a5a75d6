#include "view/wording.h"

#include <QLocale>

#include <map>

namespace chainfall {

QString nameOf(Color color)
{
    switch (color) {
    case Color::Red:
        return Wording::tr("red");
    case Color::Green:
        return Wording::tr("green");
    case Color::Blue:
        return Wording::tr("blue");
    case Color::Yellow:
        return Wording::tr("yellow");
    case Color::Purple:
        return Wording::tr("purple");
    case Color::Cyan:
        return Wording::tr("cyan");
    case Color::Orange:
        return Wording::tr("orange");
    case Color::Shock:
        return Wording::tr("shock");
    case Color::Stone:
        return Wording::tr("stone");
    case Color::Prism:
        return Wording::tr("prism");
    case Color::Acorn:
        return Wording::tr("acorn");
    case Color::Random:
        return Wording::tr("random tile");
    case Color::Crate1:
    case Color::Crate2:
    case Color::Crate3:
        return Wording::tr("crate of %n layer(s)", nullptr, layersOf(color));
    case Color::Ivy:
        return Wording::tr("ivy");
    case Color::Hole:
        return Wording::tr("hole");
    case Color::None:
        break;
    }
    return Wording::tr("empty");
}

QString textOf(const GoalPart& part)
{
    const QString target = QLocale().toString(part.target);
    switch (part.kind) {
    case GoalPart::Kind::ClearAll:
        return Wording::tr("Clear every block");
    case GoalPart::Kind::ClearGarbage:
        return Wording::tr("Clear all garbage");
    case GoalPart::Kind::HitGarbage:
        return Wording::tr("Hit all garbage");
    case GoalPart::Kind::Chain:
        return Wording::tr("Make a chain of %1").arg(target);
    case GoalPart::Kind::Combo:
        return Wording::tr("Match %1 at once").arg(target);
    case GoalPart::Kind::Score:
        return Wording::tr("Score %1").arg(target);
    case GoalPart::Kind::Collect:
        return Wording::tr("Clear %1 %2").arg(target, nameOf(part.color));
    case GoalPart::Kind::Rows:
        return Wording::tr("Let %n row(s) rise", nullptr, part.target);
    case GoalPart::Kind::Acorns:
        return Wording::tr("Bring %n acorn(s) down", nullptr, part.target);
    case GoalPart::Kind::Jelly:
        return Wording::tr("Wipe away the jelly");
    case GoalPart::Kind::Crates:
        return Wording::tr("Break the crates");
    case GoalPart::Kind::Ivy:
        return Wording::tr("Clear the ivy");
    case GoalPart::Kind::Locks:
        return Wording::tr("Open the locks");
    case GoalPart::Kind::Survive:
        break;
    }
    return Wording::tr("Last for %1").arg(clockText(part.target * ticksPerSecond));
}

QString textOf(Loss loss)
{
    switch (loss) {
    case Loss::ToppedOut:
        return Wording::tr("Topped out");
    case Loss::Stuck:
        return Wording::tr("No move left");
    case Loss::OutOfMoves:
        return Wording::tr("Out of moves");
    case Loss::OutOfTime:
        return Wording::tr("Time is up");
    case Loss::ChainEnded:
        return Wording::tr("The chain ended");
    case Loss::None:
        break;
    }
    return {};
}

QString nameOfTag(std::string_view word)
{
    static const std::map<std::string_view, const char*> names{
        {"drop", QT_TRANSLATE_NOOP("Techniques", "Drops")},
        {"gap", QT_TRANSLATE_NOOP("Techniques", "Gaps")},
        {"tower", QT_TRANSLATE_NOOP("Techniques", "Towers")},
        {"combo", QT_TRANSLATE_NOOP("Techniques", "Combos")},
        {"cross", QT_TRANSLATE_NOOP("Techniques", "Crosses")},
        {"chain", QT_TRANSLATE_NOOP("Techniques", "Chains")},
        {"stone", QT_TRANSLATE_NOOP("Techniques", "Stones")},
        {"decoy", QT_TRANSLATE_NOOP("Techniques", "Decoys")},
        {"quiet", QT_TRANSLATE_NOOP("Techniques", "Quiet moves")},
        {"lid", QT_TRANSLATE_NOOP("Techniques", "Lids")},
        {"bridge", QT_TRANSLATE_NOOP("Techniques", "Bridges")},
        {"supply", QT_TRANSLATE_NOOP("Techniques", "Supplies")},
        {"link", QT_TRANSLATE_NOOP("Techniques", "Links")},
        {"layer", QT_TRANSLATE_NOOP("Techniques", "Layers")},
        {"metal", QT_TRANSLATE_NOOP("Techniques", "Metal")},
        {"mirror", QT_TRANSLATE_NOOP("Techniques", "Mirror image")},
        {"flat", QT_TRANSLATE_NOOP("Techniques", "Flat lines")},
    };
    return QCoreApplication::translate("Techniques", names.at(word));
}

QString titleOf(const Level& level, int index)
{
    return level.title.empty() ? Wording::tr("Level %1").arg(index + 1)
                               : QString::fromStdString(level.title);
}

QString clockText(int ticks)
{
    const int seconds = secondsBegun(ticks);
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString elapsedText(int ticks)
{
    return clockText(ticks / ticksPerSecond * ticksPerSecond);
}

QString movesText(int count)
{
    return Wording::tr("%n move(s)", nullptr, count);
}

} // namespace chainfall
