#pragma once

#include "editor/document/list_change.h"

#include <QUndoStack>

#include <functional>
#include <map>
#include <memory>

namespace chainfall::editor {

Entry entryOf(PackEntry content);
Entry entryOf(Level level);
Entries entriesOf(const Pack& pack);
Pack packOf(const PackInfo& info, const Entries& entries);

/// Edits with the same gesture, such as one stroke or one spell of typing, make one undo step.
enum class Gesture : int { None };
Gesture newGesture();

/// The pack that is being edited, and the one undo history of everything in it.
/// It always has a level, and a current one.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Starts again with a new history. Work that is not on disk anywhere is `unsaved`.
    void reset(const Pack& pack, bool unsaved = false);

    const PackInfo& info() const { return info_; }
    const Entries& entries() const { return entries_; }
    int size() const { return static_cast<int>(entries_.size()); }
    Pack pack() const { return packOf(info_, entries_); }

    int current() const { return current_; }
    void setCurrent(int index);
    const Entry& entry() const { return entries_[current_]; }
    const Level& level() const { return entry()->level; }

    /// The positions, in order, of the levels that the list has selected if they are several, or
    /// else the current one.
    std::vector<int> selected() const;
    void select(std::vector<int> positions);

    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }

    /// Changes the current level, unless it is broken or the result would be invalid or have
    /// another level's id. Returns whether the edit was allowed.
    bool editLevel(const QString& name, const std::function<void(Level&)>& edit,
                   Gesture gesture = Gesture::None);
    /// The same edit of several levels, as one step. It must leave ids alone. A level that cannot
    /// take it stays as it is. Returns how many did so.
    int editLevels(const QString& name, const std::vector<int>& positions,
                   const std::function<void(Level&)>& edit, Gesture gesture = Gesture::None);
    /// Returns whether any took it.
    bool editSelected(const QString& name, const std::function<void(Level&)>& edit,
                      Gesture gesture = Gesture::None);
    bool editInfo(const QString& name, const std::function<void(PackInfo&)>& edit,
                  Gesture gesture = Gesture::None);
    /// Puts another entry in the current one's place, as mending does.
    void replaceEntry(const QString& name, PackEntry entry);
    /// Inserts entries, each with an id that is new in this pack, and shows the first.
    void insert(const QString& name, int position, const Entries& entries);
    /// The one general edit. Only what differs is kept for undo.
    void replaceAll(const QString& name, const PackInfo& info, Entries entries, int current);

signals:
    /// One level was edited, and was `before` until now.
    void levelEdited(int index, const chainfall::editor::Entry& before);
    /// Levels were added, removed or reordered.
    void listChanged();
    void infoChanged();
    /// The current level is another one, or has changed.
    void shownLevelChanged();
    void currentChanged();
    void selectionChanged();
    /// So many of the selected levels could not take an edit that others took.
    void levelsLeftOut(int count);

private:
    /// What an edit puts in place of a stretch of the list, and what goes with it.
    struct Part {
        Entries entries;
        PackInfo info;
        int current = 0;
    };
    struct Change;
    class Splice;
    using Replacements = std::map<int, Entry>;
    class Rewrite;

    void splice(const QString& name, int first, int count, const Part& after, Gesture gesture);
    void apply(const Change& change);
    void replace(const Replacements& replacements, int current);
    bool isIdOfAnother(const std::string& id) const;

    PackInfo info_;
    Entries entries_;
    int current_ = 0;
    std::vector<int> selected_;
    QUndoStack history_;
};

} // namespace chainfall::editor
