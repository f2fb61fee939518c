#include "views/inventory/inventory_page.h"

#include "core/model/strings.h"
#include "core/report/inventory.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>

namespace assayer::views {
namespace {

Row rowOfPart(const report::InventoryRow& part) {
    const std::optional<Badge> badge = part.worst ? std::optional(Badge::of(*part.worst)) : std::nullopt;
    return {.icon = badge ? badge->icon : icon("folder", &Colours::muted),
            .title = shown(part.title()),
            .trailing = shown(part.part ? part.part->path : ""),
            .lead = badge ? badge->text : QString(),
            .leadColour = badge ? badge->colour : QColor(),
            .detail = shown(part.facts() + (part.triggers.empty() ? "" : " · " + join(part.triggers, ", "))),
            .strong = true};
}

} // namespace

InventoryPage::InventoryPage(Session& session) : session_(session), lists_(makeRow(this, space::l, space::l)) {
    named(this, "inventoryPage", tr("Inventory"));
    connect(&session, &Session::changed, new Refresher(this, [this] { rebuild(); }), &Refresher::request);
}

bool InventoryPage::hasContent() const {
    return session_.isOpen() &&
           (!session_.state()->scan().parts.empty() || !report::codeEntryPoints(session_.state()->scan()).empty());
}

void InventoryPage::addList(const QString& heading, QWidget* list) {
    auto* side = new QWidget;
    QVBoxLayout* column = makeColumn(side, 0, space::s);
    column->addWidget(makeLabel(heading, TextRole::Heading));
    column->addWidget(list, 1);
    list->setAccessibleName(heading);
    lists_->addWidget(side, 1);
}

void InventoryPage::rebuild() {
    clearLayout(lists_);
    if (!session_.isOpen()) {
        return;
    }
    // The rows point into the state, so each function that uses them holds it.
    const auto state = session_.state();
    const auto parts = std::make_shared<const std::vector<report::InventoryRow>>(report::inventoryOf(*state));
    if (!parts->empty()) {
        auto* list = new RowList(2);
        list->setObjectName("inventoryParts");
        list->setRows(parts->size(), [state, parts](std::size_t row) { return rowOfPart(parts->at(row)); });
        connect(list, &RowList::chosen, this, [this, state, parts](std::size_t row) {
            const report::InventoryRow& part = parts->at(row);
            if (part.items.empty()) {
                session_.reveal({.file = part.files.front()});
            } else {
                emit findingsWanted(part.files);
            }
        });
        addList(tr("Parts: %1").arg(parts->size()), list);
    }
    if (const auto entries = report::codeEntryPoints(state->scan()); !entries.empty()) {
        auto* list = new RowList(2);
        list->setObjectName("inventoryEntryPoints");
        list->setRows(entries.size(), [state, entries](std::size_t row) {
            const EntryPoint& entry = *entries.at(row);
            return Row{.icon = icon("code", &Colours::accent),
                       .title = shownMessage(entry.trigger),
                       .trailing = entry.runs.empty() ? QString() : tr("Files: %1").arg(entry.runs.size()),
                       .detail = placeOf(entry.location),
                       .strong = true};
        });
        connect(list, &RowList::chosen, this,
                [this, state, entries](std::size_t row) { session_.reveal(entries.at(row)->location); });
        addList(tr("Runs unasked: %1").arg(entries.size()), list);
    }
}

} // namespace assayer::views
