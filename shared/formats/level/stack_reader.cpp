#include "formats/level/key_reader.h"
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

Grid readWaitingRows(const Field& field)
{
    return readFullRows(field, stack::columns, RowOrder::FirstUsedFirst);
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

void readAttacks(const Field& field, Level& level)
{
    for (const Field& attack : field.items()) {
        level.attacks.push_back(readAttack(attack));
    }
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
    static constexpr auto readers = std::to_array<KeyReader>({
        {"garbage", nullptr},
        {"reveals", [](const Field& field, Level& read) { read.reveals = readWaitingRows(field); }},
        {"rise", [](const Field& /*field*/, Level& read) { read.rise.emplace(); }},
        {"rise.rows",
         [](const Field& field, Level& read) { read.rise->rows = readWaitingRows(field); }},
        {"attacks", readAttacks},
        {"cursor", [](const Field& field, Level& read) { read.cursor = field.cell(); }},
    });
    level.garbage = readGarbage(fields["garbage"]); // The board's marks are checked against it.
    readBoard(fields["board"], level);
    readKeysOf(RuleSet::Stack, fields, level, readers);
}

} // namespace chainfall
