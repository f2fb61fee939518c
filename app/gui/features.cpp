#include "app/gui/features.h"

namespace assayer::gui {

void addFeatures(Workbench& workbench) {
    // What the skill does.
    addCapabilities(workbench);
    addFlows(workbench);

    // What the audit says.
    addRiskProfile(workbench);
    addReport(workbench);

    // What other engines say.
    addEngines(workbench);
    addGate(workbench);

    // What a new version changed.
    addChanges(workbench);

    // What a repository or a plugin is made of.
    addInventory(workbench);

    // Learning to audit.
    addTraining(workbench);
    addRules(workbench);
}

} // namespace assayer::gui
