#pragma once

namespace assayer::gui {

class Workbench;

/// Adds each of the features below, in the order of their pages and menu entries.
void addFeatures(Workbench& workbench);

void addRiskProfile(Workbench& workbench);
void addReport(Workbench& workbench);

} // namespace assayer::gui
