#pragma once

#include "core/bundle/entry.h"

#include <QString>

#include <vector>

namespace assayer::gui {

/// A harmless bundle that is built in, from resources/examples.
struct Example {
    QString name;
    QString description;

    std::vector<bundle::Entry> entries() const;
};

/// The main one comes first.
std::vector<Example> examples();

} // namespace assayer::gui
