#include "editor/panels/level_bindings.h"

#include "editor/edits/board_edits.h"

namespace chainfall::editor {
namespace {

Form::Binding<QString> onlyIf(bool (*isReadable)(const QString&), Form::Binding<QString> binding)
{
    binding.set = [isReadable, set = binding.set](const QString& text, const QString& name,
                                                  Gesture gesture) {
        return isReadable(text) && set(text, name, gesture);
    };
    return binding;
}

std::optional<Seed> seedIn(const QString& text)
{
    bool isNumber = false;
    const Seed seed = text.toULongLong(&isNumber);
    return isNumber ? std::optional(seed) : std::nullopt;
}

} // namespace

Form::Binding<QString> LevelBindings::text(std::string Level::*field) const
{
    const auto get = [field](const Level& level) { return QString::fromStdString(level.*field); };
    const auto set = [field](Level& level, const QString& typed) {
        level.*field = typed.toStdString();
    };
    return edit<QString>(get, set);
}

Form::Binding<LevelBindings::Number> LevelBindings::collected(Color color) const
{
    const auto get = [color](const Level& level) { return level.goal.collect[color]; };
    const auto set = [color](Level& level, Number count) {
        level.goal.collect[color] = count.value_or(0);
    };
    return edit<Number>(get, set);
}

Form::Binding<bool> LevelBindings::removes(bool Removal::*thing) const
{
    const auto get = [thing](const Level& level) { return level.goal.remove.*thing; };
    const auto set = [thing](Level& level, bool wanted) { level.goal.remove.*thing = wanted; };
    return edit<bool>(get, set);
}

Form::Binding<bool> LevelBindings::longRuns(const KeySpec& flag) const
{
    const auto get = [&flag](const Level& level) { return flag.member.get(level) == 1; };
    const auto set = [&flag](Level& level, bool wanted) {
        if (wanted && flag.name == "makePowers") {
            level.cascade.lineClears = level.cascade.blasts = false;
        } else if (wanted) {
            level.cascade.makePowers = false;
        }
        flag.member.set(level, wanted ? 1 : 0);
    };
    return edit<bool>(get, set);
}

Form::Binding<bool> LevelBindings::rises() const
{
    const auto get = [](const Level& level) { return level.rise.has_value(); };
    const auto set = [](Level& level, bool wanted) {
        level.rise = wanted ? std::optional(level.rise.value_or(Rise{})) : std::nullopt;
    };
    return edit<bool>(get, set);
}

Form::Binding<bool> LevelBindings::randomBoard() const
{
    const auto get = [](const Level& level) { return !level.board; };
    const auto set = [](Level& level, bool random) {
        if (random == level.board.has_value()) {
            clearBoard(level);
            level.board = random ? std::nullopt : std::optional(Grid(playAreaOf(level).width));
        }
    };
    return edit<bool>(get, set);
}

Form::Binding<bool> LevelBindings::isCover() const
{
    const auto get = [&document = document_] {
        return document.info().cover == document.level().id;
    };
    const auto set = [&document = document_](bool wanted, const QString& name, Gesture gesture) {
        return document.editInfo(
            name, [&](PackInfo& info) { info.cover = wanted ? document.level().id : ""; }, gesture);
    };
    return {get, set};
}

Form::Binding<LevelBindings::Number> LevelBindings::columns() const
{
    const auto get = [](const Level& level) { return level.cascade.width; };
    const auto set = [](Level& level, Number width) {
        resizeBoard(level, *width, level.cascade.height);
    };
    return edit<Number>(get, set);
}

Form::Binding<LevelBindings::Number> LevelBindings::rows() const
{
    const auto get = [](const Level& level) { return level.cascade.height; };
    const auto set = [](Level& level, Number height) {
        resizeBoard(level, level.cascade.width, *height);
    };
    return edit<Number>(get, set);
}

Form::Binding<QString> LevelBindings::seed() const
{
    const auto isReadable = [](const QString& typed) { return typed.isEmpty() || seedIn(typed); };
    const auto get = [](const Level& level) {
        return level.seed ? QString::number(*level.seed) : QString();
    };
    const auto set = [](Level& level, const QString& typed) { level.seed = seedIn(typed); };
    return onlyIf(isReadable, edit<QString>(get, set));
}

Form::Binding<QString> LevelBindings::solution() const
{
    const auto isReadable = [](const QString& typed) {
        return !parseMoves(typed.toStdString()).error;
    };
    const auto get = [](const Level& level) {
        return QString::fromStdString(textOf(level.solution));
    };
    const auto set = [](Level& level, const QString& typed) {
        level.solution = parseMoves(typed.toStdString()).moves;
    };
    return onlyIf(isReadable, edit<QString>(get, set));
}

} // namespace chainfall::editor
