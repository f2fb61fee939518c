#include "core/syntax/parse_memory.h"

#include <tree_sitter/api.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace assayer::syntax {

/// Each allocation is a run of words, after a word that holds their count.
struct ParseMemory::Block {
    using Word = std::uint64_t;
#ifdef ASSAYER_SANITIZED
    // The sanitizers see a fault only on the heap, so little is kept from it.
    static constexpr std::size_t capacity = 512;
#else
    static constexpr std::size_t capacity = (4 << 20) / sizeof(Word);
#endif

    /// Null where there is no room.
    void* take(std::size_t size) {
        const std::size_t count = (size / sizeof(Word)) + 1;
        if (count >= capacity - used) {
            overflowed = true;
            return nullptr;
        }
        Word* start = &words[used];
        *start = count;
        used += count + 1;
        return start + 1;
    }

    bool holds(const void* memory) const {
        return reinterpret_cast<std::uintptr_t>(memory) - reinterpret_cast<std::uintptr_t>(words.data()) < sizeof words;
    }

    static std::size_t sizeOf(const void* memory) { return *(static_cast<const Word*>(memory) - 1) * sizeof(Word); }

    std::size_t used = 0;
    bool overflowed = false;
    std::array<Word, capacity> words;
};

namespace {

using ParseBlock = ParseMemory::Block;

thread_local ParseBlock* blockInUse = nullptr;

bool isInBlock(const void* memory) {
    return blockInUse != nullptr && blockInUse->holds(memory);
}

/// tree-sitter never checks an allocation. Its own functions end the process in the same way.
void* orAbort(void* memory, std::size_t size) {
    if (memory == nullptr && size > 0) {
        std::abort();
    }
    return memory;
}

void* allocateForParser(std::size_t size) {
    void* memory = blockInUse != nullptr ? blockInUse->take(size) : nullptr;
    return memory != nullptr ? memory : orAbort(std::malloc(size), size);
}

void* allocateZerosForParser(std::size_t count, std::size_t size) {
    return std::memset(allocateForParser(count * size), 0, count * size);
}

void* reallocateForParser(void* memory, std::size_t size) {
    if (memory == nullptr) {
        return allocateForParser(size);
    }
    if (!isInBlock(memory)) {
        return orAbort(std::realloc(memory, size), size);
    }
    const std::size_t held = ParseBlock::sizeOf(memory);
    return size <= held ? memory : std::memcpy(allocateForParser(size), memory, held);
}

void freeForParser(void* memory) {
    if (!isInBlock(memory)) {
        std::free(memory);
    }
}

// Set before `main`, while no other thread can be parsing.
[[maybe_unused]] const bool allocatorIsSet = [] {
    ts_set_allocator(allocateForParser, allocateZerosForParser, reallocateForParser, freeForParser);
    return true;
}();

} // namespace

ParseMemory::ParseMemory() {
    thread_local const auto block = std::make_unique_for_overwrite<Block>();
    block_ = blockInUse = block.get();
    block_->used = 0;
    block_->overflowed = false;
}

ParseMemory::~ParseMemory() {
    blockInUse = nullptr;
}

bool ParseMemory::holdsAll() const {
    return !block_->overflowed;
}

} // namespace assayer::syntax
