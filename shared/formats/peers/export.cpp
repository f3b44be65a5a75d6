#include "formats/peers/export.h"

#include "formats/files.h"
#include "formats/peers/block_attack.h"
#include "formats/peers/export_losses.h"
#include "formats/peers/panel_attack.h"
#include "formats/peers/panel_origin.h"
#include "model/contract.h"

#include <QFileInfo>
#include <QHash>

#include <unordered_map>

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

class Exporter {
public:
    Exporter(const Pack& pack, PackFormat format, const WinFinder& findWin)
        : pack_(pack)
        , format_(format)
        , findWin_(findWin)
        , origin_(isPanelAttack() ? peers::readOrigin(pack.info.panelAttack) : peers::PanelOrigin())
    {
        for (const peers::OriginalSet& set : origin_) {
            for (const peers::OriginalPuzzle& puzzle : set.puzzles) {
                originals_.emplace(puzzle.levelId, puzzle.keys);
            }
        }
    }

    Exported run()
    {
        for (int index = 0; index < std::ssize(pack_.entries); ++index) {
            if (std::optional<peers::Passage> passage = passageOf(index)) {
                carry(index, std::move(*passage));
            }
        }
        Exported exported{.levels = static_cast<int>(levels_.size()),
                          .losses = leftOut_.lines(pack_) + changed_.lines(pack_)};
        if (isPanelAttack()) {
            const std::string& title = pack_.info.title;
            exported.bytes =
                peers::writePanelSets(std::move(puzzles_), origin_,
                                      title.empty() ? Formats::tr("Puzzles").toStdString() : title);
        } else {
            writeBricks(exported);
        }
        if (losesOwnTexts(exported.bytes)) {
            exported.losses << Formats::tr(
                                   "%1 cannot hold the title, author and description of a pack")
                                   .arg(gameOf(format_));
        }
        const PackInfo& info = pack_.info;
        if (!info.cover.empty() || !info.translations.isEmpty() || !info.unknownKeys.empty()) {
            exported.losses
                << Formats::tr("%1 cannot hold the cover, translations and unknown keys of a pack")
                       .arg(gameOf(format_));
        }
        return exported;
    }

private:
    bool isPanelAttack() const { return format_ == PackFormat::PanelAttack; }

    /// An import makes the title and the description out of what goes back.
    bool losesOwnTexts(const QByteArray& written) const
    {
        const PackInfo& info = pack_.info;
        if (!info.author.empty() || origin_.empty()) {
            return !(info.author + info.title + info.description).empty();
        }
        return !info.description.empty()
               && info.description != readPack(written).pack.value_or(Pack()).info.description;
    }

    std::optional<peers::Passage> passageOf(int index)
    {
        const PackEntry& entry = pack_.entries[index];
        const json::Object& original = originals_[entry.level.id];
        if (auto same =
                entry.isBroken() ? std::nullopt : peers::unchangedPassage(entry.level, original)) {
            return same;
        }
        if (const auto misfit = misfitOf(entry, format_)) {
            leftOut_.add(
                Formats::tr("left out, since %1 cannot hold %2").arg(gameOf(format_), *misfit),
                index);
            return std::nullopt;
        }
        peers::Passage passage = isPanelAttack()
                                     ? peers::passageToPanelAttack(entry.level, original, findWin_)
                                     : peers::passageToBlockAttack(entry.level, findWin_);
        if (passage.result == peers::Passage::Result::NotWon) {
            leftOut_.add(Formats::tr("left out, since under the rules of %1 its solution no longer "
                                     "wins, and no other was found")
                             .arg(gameOf(format_)),
                         index);
            return std::nullopt;
        }
        return passage;
    }

    void carry(int index, peers::Passage passage)
    {
        const Level& level = pack_.entries[index].level;
        if (isPanelAttack()) {
            passage.arrived.section = level.section;
            puzzles_.push_back({level.id, level.section, std::move(passage.puzzle)});
        }
        for (const QString& cause : peers::lossesBetween(level, passage.arrived, format_)) {
            changed_.add(cause, index);
        }
        if (findWin_ && passage.result == peers::Passage::Result::Unchecked
            && !isEmpty(passage.arrived.goal)) {
            changed_.add(Formats::tr("no way to win it was found, here or under the rules of %1")
                             .arg(gameOf(format_)),
                         index);
        }
        levels_.push_back(std::move(passage.arrived));
    }

    void writeBricks(Exported& exported) const
    {
        constexpr int most = peers::mostPuzzlesInBlockAttack;
        exported.bytes = peers::writeBlockAttack(levels_);
        if (exported.levels <= most) {
            return;
        }
        for (int first = 0; first < exported.levels; first += most) {
            exported.parts << peers::writeBlockAttack(
                {levels_.begin() + first,
                 levels_.begin() + std::min(first + most, exported.levels)});
        }
        exported.losses.prepend(
            Formats::tr("Block Attack reads only %1 puzzles from a file, so these %2 need %3 files")
                .arg(most)
                .arg(exported.levels)
                .arg(exported.parts.size()));
    }

    const Pack& pack_;
    PackFormat format_;
    const WinFinder& findWin_;
    peers::PanelOrigin origin_;
    std::unordered_map<std::string, json::Object> originals_;
    std::vector<Level> levels_;
    std::vector<peers::OutgoingPuzzle> puzzles_;
    Losses leftOut_;
    Losses changed_;
};

} // namespace

Exported exportPack(const Pack& pack, PackFormat format)
{
    return exportPack(pack, format, {});
}

Exported exportPack(const Pack& pack, PackFormat format, const WinFinder& findWin)
{
    CHAINFALL_EXPECT(format == PackFormat::PanelAttack || format == PackFormat::BlockAttack);
    return Exporter(pack, format, findWin).run();
}

std::vector<ExportFile> filesOf(const Exported& exported, const QString& path)
{
    if (exported.parts.isEmpty() || isPipeOrDevice(path)) {
        return {{path, exported.bytes}};
    }
    const QString suffix = QFileInfo(path).suffix();
    const QString stem = path.chopped(suffix.isEmpty() ? 0 : suffix.size() + 1);
    std::vector<ExportFile> files{{path, exported.parts.front()}};
    for (int number = 2; std::ssize(files) < exported.parts.size(); ++number) {
        const QString next = stem + u'-' + QString::number(number) + path.mid(stem.size());
        const QByteArray& bytes = exported.parts.at(std::ssize(files));
        if (!QFileInfo::exists(next)
            || (QFileInfo(next).isFile() && readFile(next).bytes == bytes)) {
            files.push_back({next, bytes});
        }
    }
    return files;
}

} // namespace chainfall
