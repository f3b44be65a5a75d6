#include "editor/document/document.h"

#include "editor/document/templates.h"
#include "model/validate.h"

#include <unordered_set>

namespace chainfall::editor {

Entry entryOf(PackEntry content)
{
    return std::make_shared<const PackEntry>(std::move(content));
}

Entry entryOf(Level level)
{
    return entryOf(PackEntry{std::move(level)});
}

Entries entriesOf(const Pack& pack)
{
    Entries entries;
    for (const PackEntry& entry : pack.entries) {
        entries.push_back(entryOf(entry));
    }
    return entries;
}

Pack packOf(const PackInfo& info, const Entries& entries)
{
    Pack pack{info, {}};
    for (const Entry& entry : entries) {
        pack.entries.push_back(*entry);
    }
    return pack;
}

Gesture newGesture()
{
    static int last = 0;
    return static_cast<Gesture>(++last);
}

/// One direction of an undo step.
struct Document::Change {
    ListChange list;
    std::optional<PackInfo> info; ///< Only if it changes.
    int current = 0;
};

/// The only command there is: one stretch of the list gives way to another.
class Document::Splice : public QUndoCommand {
public:
    Splice(Document& document, Change forward, Change back, Gesture gesture)
        : document_(document)
        , forward_(std::move(forward))
        , back_(std::move(back))
        , gesture_(gesture)
    {
    }

    void redo() override { document_.apply(forward_); }
    void undo() override { document_.apply(back_); }
    int id() const override { return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_); }

    /// A gesture edits either one level or the pack's own fields.
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const Splice*>(other);
        if (next->back_.list.replacement() != forward_.list.replacement()) {
            return false;
        }
        forward_ = next->forward_;
        const Entry level = forward_.list.replacement();
        setObsolete(level ? *level == *back_.list.replacement() : forward_.info == back_.info);
        return true;
    }

private:
    Document& document_;
    Change forward_;
    Change back_;
    Gesture gesture_;
};

Document::Document()
{
    reset(newPack());
}

void Document::reset(const Pack& pack, bool unsaved)
{
    info_ = pack.info;
    entries_ = pack.entries.empty() ? entriesOf(newPack()) : entriesOf(pack);
    current_ = 0;
    history_.clear();
    emit listChanged();
    emit infoChanged();
    emit currentChanged();
    emit shownLevelChanged();
    if (unsaved) {
        history_.resetClean();
    }
}

void Document::setCurrent(int index)
{
    if (index != current_ && index >= 0 && index < size()) {
        current_ = index;
        emit currentChanged();
        emit shownLevelChanged();
    }
}

bool Document::editLevel(const QString& name, const std::function<void(Level&)>& edit,
                         Gesture gesture)
{
    PackEntry edited = *entry();
    edit(edited.level);
    const std::string& id = edited.level.id;
    if (edited.isBroken() || !validate(edited.level).empty() || id.empty()
        || (id != level().id && isIdOfAnother(id))) {
        return false;
    }
    splice(name, current_, 1, {{entryOf(std::move(edited))}, info_, current_}, gesture);
    return true;
}

bool Document::editInfo(const QString& name, const std::function<void(PackInfo&)>& edit,
                        Gesture gesture)
{
    PackInfo info = info_;
    edit(info);
    if (!info.fitsLimits()) {
        return false;
    }
    splice(name, 0, 0, {{}, std::move(info), current_}, gesture);
    return true;
}

void Document::replaceEntry(const QString& name, PackEntry entry)
{
    if (entry.level.id.empty()) {
        entry.level.id = level().id;
    }
    while (isIdOfAnother(entry.level.id)) {
        entry.level.id = newId();
    }
    splice(name, current_, 1, {{entryOf(std::move(entry))}, info_, current_}, Gesture::None);
}

void Document::insert(const QString& name, int position, const Entries& entries)
{
    if (entries.empty()) {
        return;
    }
    std::unordered_set<std::string> ids{""};
    for (const Entry& entry : entries_) {
        ids.insert(entry->level.id);
    }
    Entries fresh;
    for (const Entry& entry : entries) {
        PackEntry copy = *entry;
        while (!ids.insert(copy.level.id).second) {
            copy.level.id = newId();
        }
        fresh.push_back(entryOf(std::move(copy)));
    }
    splice(name, position, 0, {std::move(fresh), info_, position}, Gesture::None);
}

void Document::replaceAll(const QString& name, const PackInfo& info, Entries entries, int current)
{
    if (entries.empty()) {
        entries = entriesOf(newPack());
    }
    current = std::clamp(current, 0, static_cast<int>(entries.size()) - 1);
    const auto [oldFirst, newFirst] =
        std::mismatch(entries_.begin(), entries_.end(), entries.begin(), entries.end());
    const auto [oldLast, newLast] =
        std::mismatch(entries_.rbegin(), std::reverse_iterator(oldFirst), entries.rbegin(),
                      std::reverse_iterator(newFirst));
    const auto first = static_cast<int>(oldFirst - entries_.begin());
    splice(name, first, static_cast<int>(oldLast.base() - oldFirst),
           {Entries(newFirst, newLast.base()), info, current}, Gesture::None);
}

void Document::splice(const QString& name, int first, int count, const Part& after, Gesture gesture)
{
    const auto before = std::span(entries_).subspan(first, count);
    const auto isSame = [](const Entry& one, const Entry& other) { return *one == *other; };
    const bool keepsInfo = info_ == after.info;
    if (keepsInfo && std::ranges::equal(before, after.entries, isSame)) {
        return;
    }
    const auto ifChanged = [keepsInfo](const PackInfo& info) {
        return keepsInfo ? std::nullopt : std::optional(info);
    };
    auto command = std::make_unique<Splice>(
        *this, Change{{first, before, after.entries}, ifChanged(after.info), after.current},
        Change{{first, after.entries, before}, ifChanged(info_), current_}, gesture);
    command->setText(name);
    history_.push(command.release());
}

void Document::apply(const Change& change)
{
    const int first = change.list.first();
    const bool touchesList = !change.list.isEmpty();
    const Entry replaced = change.list.replacement() ? entries_[first] : nullptr;
    change.list.applyTo(entries_);
    const int shownBefore = std::exchange(current_, touchesList ? change.current : current_);
    if (change.info) {
        info_ = *change.info;
        emit infoChanged();
    }
    if (replaced) {
        emit levelEdited(first, replaced);
    } else if (touchesList) {
        emit listChanged();
    }
    if (current_ != shownBefore || (touchesList && !replaced)) {
        emit currentChanged();
    }
    if (touchesList) {
        emit shownLevelChanged();
    }
}

bool Document::isIdOfAnother(const std::string& id) const
{
    return std::ranges::any_of(
        entries_, [&](const Entry& other) { return other != entry() && other->level.id == id; });
}

} // namespace chainfall::editor
