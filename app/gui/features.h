#pragma once

namespace assayer::gui {

class Workbench;

/// Adds each of the features below, in the order of their pages and menu entries.
void addFeatures(Workbench& workbench);

void addRiskProfile(Workbench& workbench);
void addReport(Workbench& workbench);
void addCapabilities(Workbench& workbench);
void addFlows(Workbench& workbench);
void addEngines(Workbench& workbench);
void addTraining(Workbench& workbench);
void addRules(Workbench& workbench);

} // namespace assayer::gui
