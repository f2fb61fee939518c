#include "core/syntax/tree_memory.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace assayer::syntax {
namespace {

thread_local TreeMemory* current = nullptr;

/// tree-sitter does not check what it is given.
void* checked(void* block, std::size_t size) {
    if (block == nullptr && size > 0) {
        throw std::bad_alloc();
    }
    return block;
}

void* allocate(std::size_t size) {
    return current ? current->allocate(size) : checked(std::malloc(size), size);
}

void* allocateZeroed(std::size_t count, std::size_t size) {
    return std::memset(allocate(std::max<std::size_t>(count * size, 1)), 0, count * size);
}

void* reallocate(void* block, std::size_t size) {
    return current ? current->reallocate(block, size) : checked(std::realloc(block, size), size);
}

void release(void* block) {
    current ? current->release(block) : std::free(block);
}

} // namespace

TreeMemory::Scope::Scope(TreeMemory& memory) {
    [[maybe_unused]] static const bool installed = [] {
        ts_set_allocator(syntax::allocate, allocateZeroed, syntax::reallocate, syntax::release);
        return true;
    }();
    current = &memory;
}

TreeMemory::Scope::~Scope() {
    current = nullptr;
}

TreeMemory::Word*& TreeMemory::freeListOf(std::size_t words) {
    return freeLists_[words < exactSizes ? words : exactSizes + std::countr_zero(words)];
}

void TreeMemory::grow(std::size_t words) {
    constexpr std::size_t firstChunk = 2048;
    constexpr std::size_t mostDoublings = 6;
    wordsLeft_ = std::max(words, firstChunk << std::min(chunks_.size(), mostDoublings));
    next_ = chunks_.emplace_back(std::make_unique_for_overwrite<Word[]>(wordsLeft_)).get();
}

void* TreeMemory::allocate(std::size_t size) {
    std::size_t words = std::max<std::size_t>((size + sizeof(Word) - 1) / sizeof(Word), 1);
    words = words < exactSizes ? words : std::bit_ceil(words);
    if (Word*& first = freeListOf(words); first != nullptr) {
        Word* block = first;
        std::memcpy(static_cast<void*>(&first), block, sizeof(Word*));
        return block;
    }
    if (words >= wordsLeft_) {
        grow(words + 1);
    }
    Word* block = next_ + 1;
    *next_ = words;
    next_ += words + 1;
    wordsLeft_ -= words + 1;
    return block;
}

void* TreeMemory::reallocate(void* block, std::size_t size) {
    if (block == nullptr) {
        return allocate(size);
    }
    const std::size_t capacity = static_cast<Word*>(block)[-1] * sizeof(Word);
    if (size <= capacity) {
        return block;
    }
    void* larger = std::memcpy(allocate(size), block, capacity);
    release(block);
    return larger;
}

void TreeMemory::release(void* block) {
    if (block != nullptr) {
        Word*& first = freeListOf(static_cast<Word*>(block)[-1]);
        std::memcpy(block, static_cast<const void*>(&first), sizeof(Word*));
        first = static_cast<Word*>(block);
    }
}

} // namespace assayer::syntax
