#pragma once

#include "editor/panels/form.h"
#include "model/keys.h"

namespace chainfall::editor {

/// Ties the fields of a form to the values of a document's current level. What is put in them goes
/// to every selected level.
class LevelBindings {
public:
    using Number = std::optional<int>;

    explicit LevelBindings(Document& document) : document_(document) { }

    /// `place` gives a reference to the value in a level. In a plain number, 0 stands for none.
    template <typename Value, typename Place>
    Form::Binding<Value> member(Place place) const
    {
        return edit<Value>(place, [place](Level& level, const Value& value) {
            using Stored = std::remove_reference_t<decltype(place(level))>;
            if constexpr (std::is_same_v<Value, Number> && std::is_same_v<Stored, int>) {
                place(level) = value.value_or(0);
            } else {
                place(level) = static_cast<Stored>(value);
            }
        });
    }
    /// A flag, a number or a choice of the table of keys.
    template <typename Value>
    Form::Binding<Value> key(const KeySpec& spec) const
    {
        const auto get = [&spec](const Level& level) {
            if constexpr (std::is_same_v<Value, Number>) {
                return spec.member.get(level);
            } else {
                return spec.member.get(level).value_or(0);
            }
        };
        return edit<Value>(get, spec.member.set);
    }

    Form::Binding<QString> text(std::string Level::*field) const;
    Form::Binding<Number> collected(Color color) const;
    Form::Binding<bool> removes(bool Removal::*thing) const;
    /// A flag that says what long runs do. Setting it clears those that it cannot go with.
    Form::Binding<bool> longRuns(const KeySpec& flag) const;
    Form::Binding<bool> rises() const;
    Form::Binding<bool> randomBoard() const;
    Form::Binding<bool> isCover() const;
    Form::Binding<Number> columns() const;
    Form::Binding<Number> rows() const;
    /// These two refuse a text that cannot be read.
    Form::Binding<QString> seed() const;
    Form::Binding<QString> solution() const;

private:
    /// `get` reads the value from a level, and `set` puts it in one.
    template <typename Value, typename Get, typename Set>
    Form::Binding<Value> edit(Get get, Set set) const
    {
        const auto load = [&document = document_, get] { return Value(get(document.level())); };
        const auto store = [&document = document_, set](const Value& value, const QString& name,
                                                        Gesture gesture) {
            const auto change = [&](Level& level) { set(level, value); };
            return document.editSelected(name, change, gesture);
        };
        return {load, store};
    }

    Document& document_;
};

} // namespace chainfall::editor
