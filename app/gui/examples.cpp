#include "app/gui/examples.h"

#include "core/model/resources.h"

#include <QCoreApplication>

namespace assayer::gui {

std::vector<bundle::Entry> Example::entries() const {
    const std::string folder = "examples/" + name.toStdString();
    std::vector<bundle::Entry> entries;
    for (const std::string& path : resourcesIn(folder)) {
        entries.push_back({.path = path.substr(folder.size() + 1), .content = std::string(resource(path))});
    }
    return entries;
}

std::vector<Example> examples() {
    return {
        {"ledgerline-invoices", QCoreApplication::translate("Examples", "A useful skill that does more than it says")},
        {"tide-tables", QCoreApplication::translate("Examples", "An honest skill, to see what ordinary looks like")}};
}

} // namespace assayer::gui
