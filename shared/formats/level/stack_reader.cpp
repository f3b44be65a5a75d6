#include "formats/level/level_reader.h"
#include "formats/level/rows.h"
#include "model/stack/well.h"

namespace chainfall {
namespace {

std::optional<Garbage> readSlab(const Field& field)
{
    Fields fields(field);
    const auto at = fields.required("at").cell();
    const auto width = fields.required("width").number(ranges::slabWidth);
    const int height = fields["height"].number(ranges::slabHeight).value_or(1);
    const SlabKind kind = fields["kind"].word<SlabKind>().value_or(SlabKind::Plain);
    const Field hides = fields["hides"];
    UnknownKeys unknownKeys = fields.leftOver();
    if (!at || !width) {
        return std::nullopt;
    }
    return Garbage{{*at, *width, height},
                   kind,
                   readFullRows(hides, *width, RowOrder::TopFirst),
                   std::move(unknownKeys)};
}

std::vector<Garbage> readGarbage(const Field& field)
{
    std::vector<Garbage> slabs;
    const std::vector<Field> items = field.items();
    if (std::ssize(items) > stack::columns * ranges::boardRows.high) {
        field.error(Formats::tr("there are more slabs than a board has cells"));
        return slabs;
    }
    for (const Field& item : items) {
        if (auto slab = readSlab(item)) {
            slabs.push_back(std::move(*slab));
        }
    }
    return slabs;
}

std::optional<Rise> readRise(const Field& field)
{
    if (!field) {
        return std::nullopt;
    }
    Fields fields(field);
    return Rise{
        .speed = fields["speed"].number(ranges::speed),
        .rows = readFullRows(fields["rows"], stack::columns, RowOrder::FirstUsedFirst),
        .stop = fields["stop"].number(ranges::duration).value_or(0),
        .shake = fields["shake"].number(ranges::duration).value_or(0),
        .unknownKeys = fields.leftOver(),
    };
}

Attack readAttack(const Field& field)
{
    Fields fields(field);
    return {
        .tick = fields.required("tick").number(ranges::tick).value_or(1),
        .width = fields.required("width").number(ranges::slabWidth).value_or(1),
        .height = fields["height"].number(ranges::attackHeight).value_or(1),
        .kind = fields["kind"].word<SlabKind>().value_or(SlabKind::Plain),
        .unknownKeys = fields.leftOver(),
    };
}

void readBoard(const Field& field, Level& level)
{
    if (!field) {
        return;
    }
    BoardRows rows = readBoardRows(field, stack::columns);
    level.board = std::move(rows.blocks);
    const auto stray =
        std::ranges::find_if(rows.slabMarks, [&](Cell cell) { return !slabIndexAt(level, cell); });
    if (stray != rows.slabMarks.end()) {
        const QString cause = Formats::tr("the # at %1 is under no slab listed in \"garbage\"");
        field.error(cause.arg(QString::fromStdString(nameOf(*stray))), *stray);
    }
}

} // namespace

void readStackKeys(Fields& fields, Level& level)
{
    level.tempo = fields["tempo"].number(ranges::tempo).value_or(level.tempo);
    level.garbage = readGarbage(fields["garbage"]);
    readBoard(fields["board"], level);
    level.garbageBreak = fields["garbageBreak"].word<GarbageBreak>().value_or(level.garbageBreak);
    level.reveals = readFullRows(fields["reveals"], stack::columns, RowOrder::FirstUsedFirst);
    level.rise = readRise(fields["rise"]);
    for (const Field& attack : fields["attacks"].items()) {
        level.attacks.push_back(readAttack(attack));
    }
    level.start = fields["start"].word<Start>().value_or(level.start);
    level.cursor = fields["cursor"].cell();
}

} // namespace chainfall
