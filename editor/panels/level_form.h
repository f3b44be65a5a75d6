#pragma once

#include "editor/panels/level_bindings.h"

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

    Binding<int> bindRules();
    Test when(bool (*test)(const Level&)) const;

    Document& document_;
    LevelBindings bind_;
    bool showsCollect_ = false;
};

} // namespace chainfall::editor
