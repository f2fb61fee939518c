#pragma once

#include "core/audit/library.h"
#include "views/session/background.h"

namespace assayer::views {

/// The user's library of audits, on a thread of its own so that the window never waits for it.
class LibraryThread : public TaskThread<audit::Library> {
public:
    explicit LibraryThread(const std::filesystem::path& folder) : TaskThread(folder) {}
};

} // namespace assayer::views
