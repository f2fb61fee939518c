#include "core/report/inventory.h"

#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/report/page.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

constexpr std::size_t mostLinksInRow = 8;
constexpr std::size_t mostRunsShown = 6;

using RowsByFolder = std::map<std::string, InventoryRow, std::less<>>;

/// The row of the topmost folder below the root that holds the path, or else the root's.
InventoryRow& rowHolding(RowsByFolder& rows, std::string_view path) {
    for (std::size_t slash = path.find('/'); slash != npos; slash = path.find('/', slash + 1)) {
        if (const auto found = rows.find(path.substr(0, slash)); found != rows.end()) {
            return found->second;
        }
    }
    return rows[""];
}

Fields partFields(const InventoryRow& row, const std::map<std::string_view, std::size_t>& numbers) {
    Fields fields;
    fields.text("part_title", row.title())
        .text("part_path", row.part ? row.part->path : "")
        .text("part_facts", row.facts())
        .text("part_skills", row.skills.empty() ? "" : fill(Words::tr("Skills: %1"), join(row.skills, ", ")))
        .text("part_triggers", join(row.triggers, ", "))
        .text("worst_key", row.worst ? nameOf(*row.worst) : "")
        .text("worst", row.worst ? audit::labelOf(*row.worst) : "");
    std::set<std::size_t> groups;
    for (const audit::Item* item : row.items) {
        if (item->finding.severity == row.worst && groups.size() < mostLinksInRow) {
            groups.insert(numbers.at(item->finding.group));
        }
    }
    for (const std::size_t number : groups) {
        fields.add("part_groups", Fields().text("number", std::to_string(number)));
    }
    return fields;
}

} // namespace

std::string InventoryRow::title() const {
    return part ? std::string(trimmed(part->name + ' ' + part->version)) : fill(Words::tr("Other files"));
}

std::string InventoryRow::facts() const {
    std::vector<std::string> words;
    if (part) {
        const std::array kinds{Words::tr("Skill"), Words::tr("Plugin"), Words::tr("Agent configuration")};
        words = {fill(kinds.at(static_cast<std::size_t>(part->kind))), part->publisher};
        std::erase(words, "");
    }
    words.push_back(fill(Words::tr("%n file(s)", nullptr, static_cast<int>(files.size()))));
    return join(words, " · ");
}

std::vector<const EntryPoint*> codeEntryPoints(const ScanResult& scan) {
    std::set<std::string_view> documents;
    for (const FileReport& file : scan.files) {
        if (file.language == Language::Markdown) {
            documents.insert(file.path);
        }
    }
    std::vector<const EntryPoint*> entries;
    for (const EntryPoint& entry : scan.entryPoints) {
        const bool wholeDocument = entry.location.column == 0 && documents.contains(entry.location.file);
        if (entry.reach != Reach::TestRunner && !wholeDocument) {
            entries.push_back(&entry);
        }
    }
    return entries;
}

std::vector<InventoryRow> inventoryOf(const audit::State& state) {
    const ScanResult& scan = state.scan();
    if (scan.parts.empty()) {
        return {};
    }
    RowsByFolder byFolder;
    // Configuration is only some files of its folder, so it gets no row that would take them all.
    for (const BundlePart& part : scan.parts) {
        if (part.kind == PartKind::Configuration) {
            continue;
        }
        InventoryRow& holder = rowHolding(byFolder, part.path);
        if (!holder.part || holder.part->path.empty()) {
            byFolder[part.path].part = part;
        } else if (part.kind == PartKind::Skill) {
            holder.skills.push_back(part.name);
        }
    }
    for (const FileReport& file : scan.files) {
        rowHolding(byFolder, file.path).files.push_back(file.path);
    }
    for (const EntryPoint* entry : codeEntryPoints(scan)) {
        std::vector<std::string>& triggers = rowHolding(byFolder, entry->location.file).triggers;
        if (std::string trigger = translatedMessage(entry->trigger); std::ranges::count(triggers, trigger) == 0) {
            triggers.push_back(std::move(trigger));
        }
    }
    for (const audit::Item& item : state.items) {
        if (item.finding.location && standingOf(item) != Standing::Dismissed) {
            InventoryRow& row = rowHolding(byFolder, item.finding.location->file);
            row.items.push_back(&item);
            row.worst = std::max(row.worst, std::optional(item.finding.severity));
        }
    }
    std::vector<InventoryRow> rows;
    for (auto& [folder, row] : byFolder) {
        if (!row.files.empty()) {
            rows.push_back(std::move(row));
        }
    }
    std::ranges::stable_sort(rows, std::greater(), &InventoryRow::worst);
    return rows;
}

void addInventory(Fields& page, const Publication& publication) {
    std::map<std::string_view, std::size_t> numbers;
    for (const audit::Group* group : groupsInPageOrder(publication.state)) {
        numbers.emplace(group->id, numbers.size() + 1);
    }
    for (const InventoryRow& row : inventoryOf(publication.state)) {
        page.add("parts", partFields(row, numbers));
    }
    for (const EntryPoint* entry : codeEntryPoints(publication.state.scan())) {
        const auto shown = std::span(entry->runs).first(std::min(entry->runs.size(), mostRunsShown));
        const std::size_t more = entry->runs.size() - shown.size();
        page.add("entry_points",
                 Fields()
                     .text("trigger", translatedMessage(entry->trigger))
                     .text("place", audit::placeOf(entry->location))
                     .text("runs", join(shown, ", ") + (more > 0 ? ' ' + fill(Words::tr("and %1 more"), more) : "")));
    }
}

} // namespace assayer::report
