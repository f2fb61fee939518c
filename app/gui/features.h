#pragma once

namespace assayer::gui {

class Workbench;

/// Adds each of the features below, in the order of their pages and menu entries.
void addFeatures(Workbench& workbench);

} // namespace assayer::gui
