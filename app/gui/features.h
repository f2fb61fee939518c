#pragma once

namespace assayer::gui {

class Workbench;

/// The name of the page that shows what a new version changed.
inline constexpr auto changesPage = "changes";

/// Adds each of the features below, in the order of their pages and menu entries.
void addFeatures(Workbench& workbench);

void addRiskProfile(Workbench& workbench);
void addReport(Workbench& workbench);
void addCapabilities(Workbench& workbench);
void addFlows(Workbench& workbench);
void addInventory(Workbench& workbench);
void addEngines(Workbench& workbench);
void addGate(Workbench& workbench);
void addChanges(Workbench& workbench);
void addTraining(Workbench& workbench);
void addRules(Workbench& workbench);

} // namespace assayer::gui
