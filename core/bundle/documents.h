#pragma once

#include "core/bundle/bundle.h"

#include <functional>

namespace assayer::bundle {

/// True for a PDF, for a Word, Excel, PowerPoint or OpenDocument file, and for any file that is named like one.
bool isDocumentFormat(const File& file);

/// Gives each PDF and Office document its text, and a status that says how much of it was read. This parses hostile
/// data with large libraries, so a program does it in a worker. `mayRead` is asked before each document.
void readDocuments(Bundle& bundle, const std::function<bool(const File&)>& mayRead = {});

} // namespace assayer::bundle
