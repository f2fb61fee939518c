#pragma once

namespace assayer::syntax {

/// While it lives, what tree-sitter allocates on this thread is laid out in order in one block of a few megabytes,
/// which the next parse uses again. What does not fit comes from the heap. It must outlive the parsers, trees and
/// cursors that are made in its time, and a thread has one at a time.
class ParseMemory {
public:
    ParseMemory();
    ~ParseMemory();
    ParseMemory(const ParseMemory&) = delete;
    ParseMemory& operator=(const ParseMemory&) = delete;

    /// True while nothing came from the heap, so that a tree need not be freed node by node.
    bool holdsAll() const;

    struct Block;

private:
    Block* block_;
};

} // namespace assayer::syntax
