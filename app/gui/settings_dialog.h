#pragma once

#include "app/gui/preferences.h"
#include "app/gui/workbench.h"

namespace assayer::gui {

using SettingsPages = std::vector<std::pair<QString, std::function<SettingsPage()>>>;

/// Opens the dialog at the page with the title, or else at its first. `apply` is called once all pages have saved.
void openSettings(Workbench& workbench, const SettingsPages& addedPages, const QString& title,
                  std::function<void(const Preferences&)> apply);

} // namespace assayer::gui
