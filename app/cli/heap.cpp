#include "app/cli/heap.h"

#include "core/bundle/platform.h"

#include <gperftools/malloc_extension.h>

#include <algorithm>

namespace assayer::cli {

#ifdef ASSAYER_SANITIZED

// The sanitizers bring their own allocator.
void growHeapInHugePages() {}

#else

namespace {

/// Gets tcmalloc its memory from the usual source, in whole huge pages.
class HugePageSource : public SysAllocator {
public:
    explicit HugePageSource(SysAllocator& usual) : usual_(&usual) {}

    void* Alloc(std::size_t size, std::size_t* given, std::size_t alignment) override {
        constexpr std::size_t hugePage = 2 << 20;
        // Without `given`, the caller cannot learn that it got more than it asked for.
        void* memory = usual_->Alloc(size, given, given != nullptr ? std::max(alignment, hugePage) : alignment);
        if (memory != nullptr && given != nullptr) {
            bundle::preferHugePages(memory, *given);
        }
        return memory;
    }

private:
    SysAllocator* usual_;
};

} // namespace

void growHeapInHugePages() {
    // It is never destroyed, since destructors allocate too.
    static auto* const source = new HugePageSource(*MallocExtension::instance()->GetSystemAllocator());
    MallocExtension::instance()->SetSystemAllocator(source);
}

#endif

} // namespace assayer::cli
