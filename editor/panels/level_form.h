#pragma once

#include "editor/panels/level_bindings.h"

namespace chainfall::editor {

/// A field for every key of a level that is not drawn on the board. A flag or a number of the table
/// of keys needs no code here, unless it wants a certain place or is not always of use.
class LevelForm : public Form {
    Q_OBJECT

public:
    LevelForm(Document& document, QWidget* parent);

private:
    using Test = std::function<bool()>;

    void addBasics();
    void addTextsForPlayer();
    void addGoal();
    void addRemoval();
    void addCollect();
    void addLimits();
    void addStackRules();
    void addRise();
    void addCascadeRules();
    void addChance();
    void addRecord();

    /// The field shows if the key belongs to the level's rules, and `matters` holds.
    void addKey(std::string_view path, const Test& matters = {});
    void addKey(const KeySpec& key, const Test& matters);
    /// `texts` are in the order of the key's words, and `order` is that in which to list them.
    void addKeyChoice(const Row& row, const QStringList& texts, std::vector<int> order = {});
    /// Adds those flags and numbers of some groups that have no field yet, but for `later`.
    void addOtherKeys(std::initializer_list<std::string_view> groups, const Test& matters = {},
                      std::initializer_list<std::string_view> later = {});
    Row rowFor(const KeySpec& key, const Test& matters) const;
    Binding<int> bindRules();
    Test forOneLevel() const;
    Test when(bool (*test)(const Level&)) const;

    Document& document_;
    LevelBindings bind_;
    bool showsCollect_ = false;
};

} // namespace chainfall::editor
