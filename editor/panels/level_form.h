#pragma once

#include "editor/panels/form.h"

namespace chainfall::editor {

/// A field for every key of a level that is not drawn on the board.
class LevelForm : public Form {
    Q_OBJECT

public:
    LevelForm(Document& document, QWidget* parent);

private:
    using Test = std::function<bool()>;

    void addBasics();
    void addGoal();
    void addCollect();
    void addLimits();
    void addStackRules();
    void addRise();
    void addCascadeRules();
    void addChance();
    void addRecord();

    /// `get` reads the value from a level, and `set` puts it in one.
    template <typename Value, typename Get, typename Set>
    Binding<Value> bind(Get get, Set set);
    /// `place` gives a reference to the value in a level.
    template <typename Value, typename Place>
    Binding<Value> bindTo(Place place);
    Binding<QString> bindText(std::string Level::*text);
    Binding<int> bindRules();
    Test when(bool (*test)(const Level&)) const;

    Document& document_;
    bool showsCollect_ = false;
};

} // namespace chainfall::editor
