#include "formats/fields/fields.h"
#include "formats/fields/typed_text.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/peers/imported_entry.h"
#include "formats/peers/panel_attack.h"
#include "formats/peers/panel_origin.h"
#include "formats/peers/panel_text.h"
#include "formats/peers/recording.h"
#include "model/stack/well.h"

#include <QRegularExpression>

#include <climits>

namespace chainfall::peers {
namespace {

/// The game's own files name their texts by keys into its translations.
std::optional<QString> wordsOfTextKey(const std::string& text)
{
    static const QRegularExpression key(
        QStringLiteral(R"(^puzzles?_set_(?:name|description)_(\w+)$)"));
    const QRegularExpressionMatch match = key.match(QString::fromStdString(text));
    return match.hasMatch() ? std::optional(match.captured(1).replace(u'_', u' ')) : std::nullopt;
}

std::optional<int> readMoveLimit(const Field& field)
{
    const std::optional<int> moves = field.number(ranges::moves);
    return moves == 0 ? std::nullopt : moves;
}

std::optional<Cell> readCursorStart(const Field& field)
{
    if (!field) {
        return std::nullopt;
    }
    Fields fields(field);
    const auto row = fields["Row"].number({1, stack::visibleRows});
    const auto column = fields["Column"].number({1, stack::columns - 1});
    fields.leftOver();
    return Cell{column ? *column - 1 : usualPanelCursor.column,
                row ? *row - 1 : usualPanelCursor.row};
}

std::optional<Start> readStartTiming(const Field& field)
{
    const std::optional<std::string> typed = field.string();
    if (!typed) {
        return std::nullopt;
    }
    std::string joined = *typed;
    std::erase_if(joined, [](char letter) { return letter == ' ' || letter == '_'; });
    for (std::size_t index = 0; index < startTimings.size(); ++index) {
        if (sameWord(joined, startTimings[index])) {
            return static_cast<Start>(index);
        }
    }
    return field.error(
        Formats::tr("must be immediately, countdown, firstInput or firstSwap, not %1")
            .arg(inQuotes(*typed)));
}

Start readPuzzleStart(Fields& fields, PuzzleType type, bool hasCursor, int version)
{
    const std::optional<bool> countsDown = fields["Do Countdown"].flag();
    if (const auto stated = readStartTiming(fields["StartTiming"])) {
        return *stated;
    }
    if (countsDown.value_or(false)) {
        return Start::Countdown;
    }
    if (type == PuzzleType::Moves || (countsDown.has_value() && version < 3)) {
        return Start::Now;
    }
    return hasCursor ? Start::FirstInput : Start::FirstSwap;
}

void readPuzzleRise(Fields& fields, Level& level)
{
    const Field buffer = fields["PanelBuffer"];
    Rise rise{.rows = readRisingBuffer(buffer),
              .stop = fields["Stop"].number(ranges::duration).value_or(0),
              .shake = fields["Shake"].number(ranges::duration).value_or(0)};
    if (level.rise) {
        level.rise = std::move(rise);
    } else if (!rise.rows.empty()) {
        buffer.warn(Formats::tr("only a \"clear\" puzzle rises, so these rows are left out"));
    }
}

/// Version 1 has [stack, moves]. Panel Attack ignores any further elements.
Level readPairPuzzle(const Field& field)
{
    Level level = panelAttackLevel(PuzzleType::Moves);
    const auto* pair = field.value()->as<json::Array>();
    if (!pair || pair->size() < 2 || pair->front().isNull()) {
        field.error(Formats::tr("a puzzle of version 1 must be [stack, moves]"));
        return level;
    }
    readPanelStack(Field(&pair->front(), "stack", field.diagnostics()), level);
    level.limits.moves = readMoveLimit(Field(&(*pair)[1], "moves", field.diagnostics()));
    return level;
}

class PanelAttackReader {
public:
    explicit PanelAttackReader(Diagnostics& diagnostics) : diagnostics_(diagnostics) { }

    std::optional<Pack> read(const json::Value& root)
    {
        if (!root.as<json::Object>()) {
            return Field(&root, {}, diagnostics_).error(Formats::tr("must be an object in { }"));
        }
        Fields fields(Field(&root, {}, diagnostics_));
        const Field sets = fields["Puzzle Sets"];
        const Field version = fields["Version"];
        version_ = version.number({1, INT_MAX}).value_or(1);
        if (version_ > panelAttackVersion) {
            const QString cause =
                Formats::tr("this Panel Attack file is version %1; Chainfall reads 1 to %2");
            version.error(cause.arg(version_).arg(panelAttackVersion));
        }
        if (hasError(diagnostics_)) {
            return std::nullopt;
        }
        if (sets) {
            readSets(sets, {}, 0);
            fields.leftOver();
        } else {
            readSetsOfPairs(*root.as<json::Object>());
        }
        if (const auto excess = excessOfLevels(std::ssize(pack_.entries))) {
            diagnostics_.push_back(Diagnostic::error({}, *excess));
        }
        if (hasError(diagnostics_)) {
            return std::nullopt;
        }
        makeMissingIds(pack_);
        keepOrigin();
        return std::move(pack_);
    }

private:
    void readSetsOfPairs(const json::Object& sets)
    {
        for (const json::Member& set : sets) {
            if (sameWord(set.key, "Version")) {
                continue;
            }
            const std::string place = inQuotes(set.key).toStdString();
            const json::Value key = set.key;
            const std::string givenName = Field(&key, place, diagnostics_).text().value_or("");
            origin_.push_back({0, givenName, {}, true});
            readPuzzles(Field(&set.value, place, diagnostics_), readableSetName(givenName),
                        [this](const Field& field) { return readAndKeepPair(field); });
        }
    }

    void readSets(const Field& sets, const std::string& outerName, int depth)
    {
        for (const Field& set : sets.items()) {
            Fields fields(set);
            const std::string givenName = fields["Set Name"].text().value_or("");
            const std::string ownName = readableSetName(givenName);
            const std::string& name = ownName.empty() ? outerName : ownName;
            const Field description = fields["Description"];
            const std::string text = description.text().value_or("");
            describeSet(name, text, description);
            origin_.push_back({depth, givenName, text, static_cast<bool>(fields["Puzzles"])});
            readPuzzles(fields["Puzzles"], name,
                        [this](const Field& field) { return readAndKeep(field); });
            readSets(fields["Puzzle Sets"], name, depth + 1);
            fields.leftOver();
        }
    }

    /// A section has no description of its own, so the pack's collects them.
    void describeSet(const std::string& name, const std::string& text, const Field& field)
    {
        if (text.empty() || wordsOfTextKey(text)) {
            return;
        }
        std::string& description = pack_.info.description;
        const std::string line = name.empty() ? text : name + ": " + text;
        if (std::string longer = description.empty() ? line : description + '\n' + line;
            fitsTextLimit(longer)) {
            description = std::move(longer);
        } else {
            field.warn(
                Formats::tr("the pack's description has no room for this, so it is left out"));
        }
    }

    template <typename Reader>
    void readPuzzles(const Field& list, const std::string& section, const Reader& readOne)
    {
        for (const Field& item : list.items()) {
            Diagnostics found;
            Level level = readOne(Field(item.value(), {}, found));
            level.section = section;
            pack_.entries.push_back(hasError(found)
                                        ? brokenEntry(std::move(level), std::move(found),
                                                      json::writeInline(*item.value()))
                                        : PackEntry{std::move(level), std::move(found)});
        }
    }

    Level readAndKeep(const Field& field)
    {
        Level level = readPanelPuzzle(field, version_, recordings_);
        origin_.back().puzzles.push_back(
            {{},
             hasError(field.diagnostics()) ? json::Object() : tidyPuzzle(field, level, version_)});
        return level;
    }

    Level readAndKeepPair(const Field& field)
    {
        Level level = readPairPuzzle(field);
        origin_.back().puzzles.push_back(
            {{}, hasError(field.diagnostics()) ? json::Object() : writePanelPuzzle(level)});
        return level;
    }

    /// The puzzles are in the order of the levels, whose ids are known only at the end.
    void keepOrigin()
    {
        auto entry = pack_.entries.begin();
        for (OriginalSet& set : origin_) {
            for (OriginalPuzzle& puzzle : set.puzzles) {
                puzzle.levelId = (entry++)->level.id;
            }
        }
        pack_.info.panelAttack = writeOrigin(std::move(origin_));
    }

    Diagnostics& diagnostics_;
    PanelOrigin origin_;
    int version_ = 1;
    Pack pack_;
    RecordingReader recordings_;
};

} // namespace

std::string readableSetName(const std::string& name)
{
    const std::optional<QString> words = wordsOfTextKey(name);
    return words ? (words->left(1).toUpper() + words->mid(1)).toStdString() : name;
}

Level panelAttackLevel(PuzzleType type)
{
    Level level;
    level.board = Grid();
    level.garbageBreak = GarbageBreak::Row;
    level.fill = Fill::Stone;
    level.limits.oneChain = type == PuzzleType::Chain;
    if (type == PuzzleType::Clear) {
        level.goal.garbage = GarbageGoal::Hit;
        level.rise = Rise();
    } else {
        level.goal.clearAll = true;
    }
    return level;
}

void dropGoalWithoutGarbage(Level& level)
{
    if (level.garbage.empty()) {
        level.goal.garbage = GarbageGoal::None;
    }
}

Level readPanelPuzzle(const Field& field, int version, RecordingReader& recordings)
{
    Fields fields(field);
    const PuzzleType type = fields["Puzzle Type"].word<PuzzleType>().value_or(PuzzleType::Moves);
    Level level = panelAttackLevel(type);
    readPanelStack(fields.required("Stack"), level);
    dropGoalWithoutGarbage(level);
    level.limits.moves = readMoveLimit(fields["Moves"]);
    level.cursor = readCursorStart(fields["CursorStartLeft"]);
    level.start = readPuzzleStart(fields, type, level.cursor.has_value(), version);
    level.reveals = readPanelBuffer(fields["GarbagePanelBuffer"]);
    level.hint = fields["Help Description"].text().value_or("");
    readPuzzleRise(fields, level);
    const Field recording = fields["Solution"];
    const bool isRecorded = !recording.string().value_or("").empty();
    fields["Old UUIDs"]; // They carry its players' progress over edits.
    fields.leftOver();
    if (isRecorded && !hasError(field.diagnostics())) {
        recordings.readInto(level, recording);
    }
    return level;
}

std::optional<Pack> readPanelAttack(std::string_view text, Diagnostics& diagnostics)
{
    const auto root = json::parse(text, diagnostics, {.dialect = json::Dialect::PanelAttack});
    return root ? PanelAttackReader(diagnostics).read(*root) : std::nullopt;
}

} // namespace chainfall::peers
