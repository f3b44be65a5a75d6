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

/// The only command there is: one stretch of the list gives way to another.
class Document::Splice : public QUndoCommand {
public:
    Splice(Document& document, int first, Part before, Part after, Gesture gesture)
        : document_(document)
        , first_(first)
        , before_(std::move(before))
        , after_(std::move(after))
        , gesture_(gesture)
    {
    }

    void redo() override { document_.apply(first_, before_, after_); }
    void undo() override { document_.apply(first_, after_, before_); }
    int id() const override { return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const Splice*>(other);
        if (next->first_ != first_ || next->before_.entries != after_.entries) {
            return false;
        }
        after_ = next->after_;
        setObsolete(changesNothing());
        return true;
    }

    bool changesNothing() const
    {
        const auto isSame = [](const Entry& one, const Entry& other) { return *one == *other; };
        return before_.info == after_.info
               && std::ranges::equal(before_.entries, after_.entries, isSame);
    }

private:
    Document& document_;
    int first_;
    Part before_;
    Part after_;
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

void Document::splice(const QString& name, int first, int count, Part after, Gesture gesture)
{
    Part before{Entries(entries_.begin() + first, entries_.begin() + first + count), info_,
                current_};
    auto command =
        std::make_unique<Splice>(*this, first, std::move(before), std::move(after), gesture);
    if (!command->changesNothing()) {
        command->setText(name);
        history_.push(command.release());
    }
}

void Document::apply(int first, const Part& from, const Part& to)
{
    const auto start = entries_.begin() + first;
    const bool isOneLevel = from.entries.size() == 1 && to.entries.size() == 1;
    const bool touchesList = !from.entries.empty() || !to.entries.empty();
    if (isOneLevel) {
        *start = to.entries.front();
    } else {
        entries_.insert(entries_.erase(start, start + std::ssize(from.entries)), to.entries.begin(),
                        to.entries.end());
    }
    const int shownBefore = std::exchange(current_, touchesList ? to.current : current_);
    if (std::exchange(info_, to.info) != to.info) {
        emit infoChanged();
    }
    if (isOneLevel) {
        emit levelEdited(first, from.entries.front());
    } else if (touchesList) {
        emit listChanged();
    }
    if (current_ != shownBefore || (touchesList && !isOneLevel)) {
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
