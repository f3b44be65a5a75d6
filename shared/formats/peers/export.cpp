#include "formats/peers/export.h"

#include "formats/json/writer.h"
#include "formats/level/level_writer.h"
#include "formats/peers/block_attack.h"
#include "formats/peers/panel_attack.h"
#include "model/contract.h"
#include "model/stack/well.h"

#include <QHash>

namespace chainfall {
namespace {

/// Such as "1-3, 7".
QString spansOf(const std::vector<int>& indices)
{
    QStringList spans;
    for (auto first = indices.begin(); first != indices.end();) {
        auto last = std::adjacent_find(first, indices.end(),
                                       [](int one, int next) { return next != one + 1; });
        last -= last == indices.end() ? 1 : 0;
        spans << (first == last ? QString::number(*first + 1)
                                : QStringLiteral("%1-%2").arg(*first + 1).arg(*last + 1));
        first = last + 1;
    }
    return spans.join(QLatin1String(", "));
}

/// Gathers the levels that have each loss, so that a large pack still gives a short list.
class Losses {
public:
    void add(const QString& cause, int index)
    {
        std::vector<int>& indices = levels_[cause];
        if (indices.empty()) {
            causes_ << cause;
        }
        indices.push_back(index);
    }

    QStringList lines(const Pack& pack) const
    {
        QStringList lines;
        for (const QString& cause : causes_) {
            const std::vector<int> indices = levels_.value(cause);
            const QString place = indices.size() == 1
                                      ? placeOfLevel(pack, indices.front())
                                      : Formats::tr("levels %1").arg(spansOf(indices));
            lines << place + QLatin1String(": ") + cause;
        }
        return lines;
    }

private:
    QStringList causes_;
    QHash<QString, std::vector<int>> levels_;
};

std::optional<QString> misfitOf(const PackEntry& entry, PackFormat format)
{
    if (entry.isBroken()) {
        return Formats::tr("a level with errors");
    }
    if (entry.level.rules != RuleSet::Stack) {
        return Formats::tr("Cascade rules");
    }
    if (!entry.level.board) {
        return Formats::tr("a random board");
    }
    return format == PackFormat::PanelAttack ? peers::misfitForPanelAttack(entry.level)
                                             : peers::misfitForBlockAttack(entry.level);
}

QStringList slabLossesOf(const Level& level, const QString& game)
{
    QStringList causes;
    for (const Garbage& slab : level.garbage) {
        if (slab.area.height > 1 && slab.area.width < stack::columns) {
            causes << Formats::tr(
                          "%1 cannot hold a narrow tall slab, which becomes a slab for each row")
                          .arg(game);
        }
        if (!slab.hides.empty()) {
            causes << Formats::tr("%1 cannot hold the blocks that a slab \"hides\"").arg(game);
        }
    }
    causes.removeDuplicates();
    return causes;
}

/// The keys of a level but for its id, its slabs and the choices that nothing in it calls on.
json::Value keysThatMatter(Level level, bool usesSupply)
{
    level.id.clear();
    level.garbage.clear();
    if (!usesSupply) {
        level.fill = Level().fill;
        level.garbageBreak = Level().garbageBreak;
        level.seed.reset();
        level.colors.reset();
    }
    return writeLevel(level);
}

/// Compares the levels as a pack would hold them, so that no key can be lost without a word.
QStringList keyLossesOf(const Level& level, const Level& nearest, const QString& game)
{
    const bool usesSupply = level.rise || !level.garbage.empty() || !level.attacks.empty();
    const json::Value wanted = keysThatMatter(level, usesSupply);
    const json::Value held = keysThatMatter(nearest, usesSupply);
    QStringList causes;
    for (const json::Member& member : *wanted.as<json::Object>()) {
        if (held.find(member.key) == nullptr) {
            causes << Formats::tr("%1 cannot hold %2").arg(game, inQuotes(member.key));
        }
    }
    for (const json::Member& member : *held.as<json::Object>()) {
        const std::string text = json::writeInline(member.value);
        const json::Value* original = wanted.find(member.key);
        if (original == nullptr || json::writeInline(*original) != text) {
            causes << Formats::tr("%1 cannot hold %2 as it is, so it becomes %3")
                          .arg(game, inQuotes(member.key), QString::fromStdString(text));
        }
    }
    return causes;
}

} // namespace

Exported exportPack(const Pack& pack, PackFormat format)
{
    CHAINFALL_EXPECT(format != PackFormat::Chainfall);
    const bool isPanelAttack = format == PackFormat::PanelAttack;
    const QString game = gameOf(format);
    std::vector<Level> levels;
    Losses leftOut;
    Losses changed;
    for (int index = 0; index < std::ssize(pack.entries); ++index) {
        if (const auto misfit = misfitOf(pack.entries[index], format)) {
            leftOut.add(Formats::tr("left out, since %1 cannot hold %2").arg(game, *misfit), index);
            continue;
        }
        const Level& level = pack.entries[index].level;
        levels.push_back(isPanelAttack ? peers::nearestInPanelAttack(level)
                                       : peers::nearestInBlockAttack(level));
        for (const QString& cause :
             slabLossesOf(level, game) + keyLossesOf(level, levels.back(), game)) {
            changed.add(cause, index);
        }
    }
    const std::string title =
        pack.info.title.empty() ? Formats::tr("Puzzles").toStdString() : pack.info.title;
    Exported exported{isPanelAttack ? peers::writePanelAttack(levels, title)
                                    : peers::writeBlockAttack(levels),
                      static_cast<int>(levels.size()), leftOut.lines(pack) + changed.lines(pack)};
    if (pack.info != PackInfo{.id = pack.info.id}) {
        exported.losses
            << Formats::tr("%1 cannot hold the title, author and description of a pack").arg(game);
    }
    return exported;
}

} // namespace chainfall
