#include "formats/peers/attack_file.h"

#include "formats/fields/fields.h"
#include "formats/json/reader.h"
#include "model/sparring.h"

namespace chainfall::peers {
namespace {

/// Its tick counts from the start of a round, and may be 0.
Attack readAttackPattern(const Field& pattern)
{
    Fields fields(pattern);
    const auto frames = [](const Field& field) -> qint64 {
        return field.number(ranges::duration).value_or(0);
    };
    const Field chain = fields["chain"];
    fields["width"]; // A chain is as wide as the well, whatever this says.
    fields["startTime"];
    const Field endDelta = fields["chainEndDelta"];
    const bool isMetal = fields["metal"].flag().value_or(false);
    qint64 height = fields["height"].number({1, json::mostItems}).value_or(1);
    qint64 tick = 0;
    Attack attack;
    if (chain && chain.value()->as<json::Array>()) {
        height = std::ssize(chain.items());
        tick = frames(fields.required("chainEndTime"));
        if (height == 0) {
            chain.error(Formats::tr("a chain needs at least one link"));
        }
    } else if (const bool* isChain = chain ? chain.value()->as<bool>() : nullptr;
               chain && (!isChain || *isChain)) {
        tick = frames(fields.required("startTime")) + height * frames(chain) + frames(endDelta);
    } else {
        tick = frames(fields.required("startTime"));
        attack.width = fields.required("width").number(ranges::slabWidth).value_or(1);
        attack.kind = isMetal ? SlabKind::Metal : SlabKind::Plain;
    }
    fields.leftOver();
    if (height > ranges::attackHeight.high) {
        pattern.warn(
            Formats::tr("a slab that drops in has at most %1 rows, so this one is cut down")
                .arg(ranges::attackHeight.high));
    }
    attack.height = static_cast<int>(std::min<qint64>(height, ranges::attackHeight.high));
    attack.tick = static_cast<int>(std::min<qint64>(tick, latestTick + 1));
    return attack;
}

std::optional<Level> readTimetable(Fields& fields)
{
    const int delay = fields["delayBeforeStart"].number(ranges::duration).value_or(0);
    const int pause = fields["delayBeforeRepeat"].number(ranges::duration).value_or(0);
    const Field patterns = fields.required("attackPatterns");
    std::vector<Attack> attacks;
    int last = 0;
    for (const Field& pattern : patterns.items()) {
        Attack& attack = attacks.emplace_back(readAttackPattern(pattern));
        last = std::max(last, attack.tick);
        attack.tick = std::max(1, attack.tick + delay);
    }
    if (attacks.empty() && !hasError(patterns.diagnostics())) {
        return patterns.error(Formats::tr("there is no attack in this list"));
    }
    if (last + std::max(delay, pause) > latestTick) {
        return patterns.error(Formats::tr("a round of attacks may last no longer than a day"));
    }
    return sparringStage(std::move(attacks), last + pause);
}

} // namespace

std::optional<Pack> readAttackFile(std::string_view text, Diagnostics& diagnostics,
                                   const std::string& unnamed)
{
    const auto root = json::parse(text, diagnostics, {.dialect = json::Dialect::PanelAttack});
    if (!root) {
        return std::nullopt;
    }
    Fields fields(Field(&*root, {}, diagnostics));
    std::optional<Level> stage = readTimetable(fields);
    const std::string name = fields["name"].text().value_or("");
    const std::string player = Fields(fields["extraInfo"])["playerName"].text().value_or("");
    fields["mergeComboMetalQueue"]; // These two tune its own queue.
    fields["disableQueueLimit"];
    fields.leftOver();
    if (!stage || hasError(diagnostics)) {
        return std::nullopt;
    }
    stage->title = name.empty() ? unnamed : name;
    Pack pack{{.title = stage->title, .author = player}, {}};
    const std::string credit = Formats::tr("These attacks were recorded from %1.")
                                   .arg(QString::fromStdString(player))
                                   .toStdString();
    if (!player.empty() && fitsTextLimit(credit)) {
        stage->hint = credit;
    }
    pack.entries.push_back({std::move(*stage)});
    makeMissingIds(pack);
    return pack;
}

} // namespace chainfall::peers
