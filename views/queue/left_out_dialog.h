#pragma once

#include "core/bundle/discovery.h"

class QString;
class QWidget;

namespace assayer::views {

/// Lists what a queue's folder holds beside its bundles, with the reason for each.
void showLeftOut(QWidget* parent, const QString& folder, const std::vector<bundle::LeftOut>& leftOut);

} // namespace assayer::views
