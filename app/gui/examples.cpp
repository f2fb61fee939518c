#include "app/gui/examples.h"

#include "core/training/lesson.h"

#include <QCoreApplication>

namespace assayer::gui {

std::vector<bundle::Entry> Example::entries() const {
    return training::builtInFiles("examples/" + name.toStdString());
}

std::vector<Example> examples() {
    return {
        {"ledgerline-invoices", QCoreApplication::translate("Examples", "A useful skill that does more than it says")},
        {"tide-tables", QCoreApplication::translate("Examples", "An honest skill, to see what ordinary looks like")}};
}

} // namespace assayer::gui
