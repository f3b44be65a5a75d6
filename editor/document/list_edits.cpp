#include "editor/document/list_edits.h"

#include "model/validate.h"

#include <unordered_map>

namespace chainfall::editor {
namespace {

struct ListEdits {
    Q_DECLARE_TR_FUNCTIONS(ListEdits)
};

Entries entriesExcept(const Document& document, const std::vector<int>& positions)
{
    Entries rest;
    for (int index = 0; index < document.size(); ++index) {
        if (!std::ranges::binary_search(positions, index)) {
            rest.push_back(document.entries()[index]);
        }
    }
    return rest;
}

} // namespace

Entry inSection(const Entry& entry, const std::string& section)
{
    if (entry->isBroken() || entry->level.section == section) {
        return entry;
    }
    PackEntry moved = *entry;
    moved.level.section = section;
    return entryOf(std::move(moved));
}

void moveLevels(Document& document, const std::vector<int>& positions, int before,
                const std::optional<std::string>& section)
{
    Entries entries = entriesExcept(document, positions);
    const auto at = static_cast<int>(
        before - (std::ranges::lower_bound(positions, before) - positions.begin()));
    const bool isInsideSection = at > 0 && at < std::ssize(entries)
                                 && entries[at - 1]->level.section == entries[at]->level.section;
    Entries moved;
    for (const int position : positions) {
        const Entry& entry = document.entries()[position];
        const bool joins = isInsideSection && position - std::ssize(moved) != at;
        moved.push_back(
            inSection(entry, section.value_or((joins ? entries[at] : entry)->level.section)));
    }
    entries.insert(entries.begin() + at, moved.begin(), moved.end());
    document.replaceAll(ListEdits::tr("Move %n level(s)", nullptr, static_cast<int>(moved.size())),
                        document.info(), std::move(entries), at);
}

std::vector<int> sectionAround(const Document& document, int position)
{
    const auto belongs = [&](int other) {
        return other >= 0 && other < document.size()
               && document.entries()[other]->level.section
                      == document.entries()[position]->level.section;
    };
    int next = position;
    while (belongs(next - 1)) {
        --next;
    }
    std::vector<int> positions;
    for (; belongs(next); ++next) {
        positions.push_back(next);
    }
    return positions;
}

void moveSection(Document& document, int position, int before)
{
    if (before < document.size()) {
        const std::vector<int> there = sectionAround(document, before);
        const int end = there.back() + 1;
        before = before - there.front() <= end - before ? there.front() : end;
    }
    moveLevels(document, sectionAround(document, position), before,
               document.entries()[position]->level.section);
}

void renameSection(Document& document, int position, const std::string& name)
{
    document.editLevels(ListEdits::tr("Rename section"), sectionAround(document, position),
                        [&](Level& level) { level.section = name; });
}

void duplicateLevels(Document& document, const std::vector<int>& positions)
{
    Entries copies;
    for (const int position : positions) {
        PackEntry copy = *document.entries()[position];
        const std::string title =
            ListEdits::tr("%1 (copy)").arg(QString::fromStdString(copy.level.title)).toStdString();
        if (!copy.level.title.empty() && fitsTextLimit(title)) {
            copy.level.title = title;
        }
        copies.push_back(entryOf(std::move(copy)));
    }
    document.insert(
        ListEdits::tr("Duplicate %n level(s)", nullptr, static_cast<int>(copies.size())),
        positions.back() + 1, copies);
}

void deleteLevels(Document& document, const std::vector<int>& positions)
{
    const QString name =
        ListEdits::tr("Delete %n level(s)", nullptr, static_cast<int>(positions.size()));
    document.replaceAll(name, document.info(), entriesExcept(document, positions),
                        positions.front());
}

void replacePack(Document& document, const QString& name, const Pack& pack)
{
    std::unordered_map<std::string_view, Entry> before;
    for (const Entry& entry : document.entries()) {
        before.emplace(entry->level.id, entry);
    }
    Entries entries;
    int current = document.current();
    for (const PackEntry& content : pack.entries) {
        const auto old = before.extract(content.level.id);
        if (old && old.mapped() == document.entry()) {
            current = static_cast<int>(entries.size());
        }
        entries.push_back(old && *old.mapped() == content ? old.mapped() : entryOf(content));
    }
    document.replaceAll(name, pack.info, std::move(entries), current);
}

} // namespace chainfall::editor
