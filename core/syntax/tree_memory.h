#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace assayer::syntax {

/// Holds all that tree-sitter allocates for one parse. Nodes then lie side by side, and go at once with this object
/// rather than one by one.
class TreeMemory {
public:
    /// While it lives, tree-sitter allocates from `memory` on this thread. Nothing older may be freed meanwhile, and
    /// nothing from `memory` afterwards.
    class Scope {
    public:
        explicit Scope(TreeMemory& memory);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
    };

    void* allocate(std::size_t size);
    void* reallocate(void* block, std::size_t size);
    void release(void* block);

private:
    /// Each block follows a word that holds its size in words. A free block starts with the next free one.
    using Word = std::size_t;
    static constexpr std::size_t exactSizes = 64;

    Word*& freeListOf(std::size_t words);
    void grow(std::size_t words);

    std::vector<std::unique_ptr<Word[]>> chunks_;
    Word* next_ = nullptr;
    std::size_t wordsLeft_ = 0;
    /// One for each small size, then one for each power of two.
    std::array<Word*, exactSizes + 64> freeLists_{};
};

} // namespace assayer::syntax
