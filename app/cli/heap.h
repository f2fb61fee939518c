#pragma once

namespace assayer::cli {

/// Lets the heap grow in huge pages from now on. A scan looks things up all over some tens of megabytes of tables,
/// which is more than the processor can keep track of in small pages.
void growHeapInHugePages();

} // namespace assayer::cli
