#include "editor/document/document.h"

#include "editor/document/templates.h"
#include "formats/json/writer.h"
#include "formats/level/level_writer.h"
#include "model/validate.h"

#include <unordered_set>

namespace chainfall::editor {
namespace {

/// Nothing if the entry is broken, or the result is invalid. What the reader warned of may have
/// been mended, so it reads the level again.
std::optional<PackEntry> afterEdit(const PackEntry& entry, const std::function<void(Level&)>& edit)
{
    PackEntry edited = entry;
    edit(edited.level);
    if (entry.isBroken() || !validate(edited.level).empty() || edited.level.id.empty()) {
        return std::nullopt;
    }
    if (!entry.diagnostics.empty()
        && (edited.level.solution != entry.level.solution
            || playedPartOf(edited.level) != playedPartOf(entry.level))) {
        edited.diagnostics =
            readEntry(QByteArray::fromStdString(json::write(writeLevel(edited.level)))).diagnostics;
    }
    return edited;
}

} // namespace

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
    std::shared_ptr<const PackInfo> info; ///< Only if it changes.
    int current = 0;
};

/// One stretch of the list gives way to another.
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
        const auto* next = dynamic_cast<const Splice*>(other);
        if (next == nullptr || next->back_.list.replacement() != forward_.list.replacement()) {
            return false;
        }
        forward_ = next->forward_;
        const Entry level = forward_.list.replacement();
        const bool keepsInfo = forward_.info && back_.info && *forward_.info == *back_.info;
        setObsolete(level ? *level == *back_.list.replacement() : keepsInfo);
        return true;
    }

private:
    Document& document_;
    Change forward_;
    Change back_;
    Gesture gesture_;
};

/// Several levels, anywhere in the list, are edited in their places.
class Document::Rewrite : public QUndoCommand {
public:
    Rewrite(Document& document, Replacements after, Gesture gesture)
        : document_(document)
        , after_(std::move(after))
        , current_(document.current())
        , gesture_(gesture)
    {
        for (const auto& [position, entry] : after_) {
            before_[position] = document.entries()[position];
        }
    }

    void redo() override { document_.replace(after_, current_); }
    void undo() override { document_.replace(before_, current_); }
    int id() const override { return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = dynamic_cast<const Rewrite*>(other);
        if (next == nullptr) {
            return false;
        }
        before_.insert(next->before_.begin(), next->before_.end());
        for (const auto& [position, entry] : next->after_) {
            after_[position] = entry;
        }
        return true;
    }

private:
    Document& document_;
    Replacements before_;
    Replacements after_;
    int current_;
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
    selected_.clear();
    history_.clear();
    history_.setClean(); // Clearing does nothing to a history without steps.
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

std::vector<int> Document::selected() const
{
    return selected_.size() > 1 ? selected_ : std::vector{current_};
}

void Document::select(std::vector<int> positions)
{
    if (positions != selected_) {
        selected_ = std::move(positions);
        emit selectionChanged();
    }
}

bool Document::editLevel(const QString& name, const std::function<void(Level&)>& edit,
                         Gesture gesture)
{
    std::optional<PackEntry> edited = afterEdit(*entry(), edit);
    if (!edited || (edited->level.id != level().id && isIdOfAnother(edited->level.id))) {
        return false;
    }
    PackInfo info = info_;
    info.cover = info.cover == level().id ? edited->level.id : info.cover;
    splice(name, current_, 1, {{entryOf(std::move(*edited))}, info, current_}, gesture);
    return true;
}

int Document::editLevels(const QString& name, const std::vector<int>& positions,
                         const std::function<void(Level&)>& edit, Gesture gesture)
{
    Replacements after;
    int leftOut = 0;
    for (const int position : positions) {
        std::optional<PackEntry> edited = afterEdit(*entries_[position], edit);
        leftOut += edited ? 0 : 1;
        if (edited && *edited != *entries_[position]) {
            after[position] = entryOf(std::move(*edited));
        }
    }
    if (!after.empty()) {
        auto command = std::make_unique<Rewrite>(*this, std::move(after), gesture);
        command->setText(name);
        history_.push(command.release());
    }
    return leftOut;
}

bool Document::editSelected(const QString& name, const std::function<void(Level&)>& edit,
                            Gesture gesture)
{
    const std::vector<int> positions = selected();
    if (positions.size() == 1) {
        return editLevel(name, edit, gesture);
    }
    const int leftOut = editLevels(name, positions, edit, gesture);
    const bool isTaken = leftOut < std::ssize(positions);
    if (isTaken && leftOut > 0) {
        emit levelsLeftOut(leftOut);
    }
    return isTaken;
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
        return keepsInfo ? nullptr : std::make_shared<const PackInfo>(info);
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
    if (touchesList && !replaced) {
        selected_.clear();
    }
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

void Document::replace(const Replacements& replacements, int current)
{
    const int shownBefore = std::exchange(current_, current);
    for (const auto& [position, entry] : replacements) {
        emit levelEdited(position, std::exchange(entries_[position], entry));
    }
    if (current_ != shownBefore) {
        emit currentChanged();
    }
    emit shownLevelChanged();
}

bool Document::isIdOfAnother(const std::string& id) const
{
    return std::ranges::any_of(
        entries_, [&](const Entry& other) { return other != entry() && other->level.id == id; });
}

} // namespace chainfall::editor
