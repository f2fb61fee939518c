#include "core/syntax/direct/parser.h"

#include "core/syntax/direct/lexer.h"
#include "core/syntax/direct/nodes.h"

#include <algorithm>
#include <optional>

namespace assayer::syntax::direct {
namespace {

constexpr TSStateId firstState = 1;
constexpr std::size_t mostStacks = 16;
constexpr std::size_t nodesPerByte = 8;
constexpr std::size_t workPerByte = 64;
constexpr std::size_t spareBytes = 512;

/// One way to read the text so far. Where a grammar has a conflict there are several, until all but one fail.
struct Stack {
    NodeIndex top = 0;
    std::uint32_t position = 0;
    ScannerState memory;
    int precedence = 0; ///< The sum over its reductions.
};

class Parser {
public:
    Parser(Tables& tables, std::string_view text)
        : tables_(&tables), lexer_(tables, text), size_(text.size() + spareBytes) {
        nodes_.reserve(std::min<std::size_t>(size_, 1U << 20U));
        nodes_.push_back({.state = firstState});
    }

    const Syntax* run(std::pmr::memory_resource& memory) {
        for (stacks_.emplace_back(); !stacks_.empty();) {
            if (stacks_.size() > mostStacks || nodes_.size() > size_ * nodesPerByte ||
                lexer_.work() + compared_ > size_ * workPerByte) {
                return nullptr;
            }
            const auto index =
                static_cast<std::size_t>(std::ranges::min_element(stacks_, {}, &Stack::position) - stacks_.begin());
            Stack stack = stacks_[index];
            if (takeToken(stack) && (stacks_.size() == 1 || !joinsAnother(stack, index))) {
                stacks_[index] = stack;
            } else {
                stacks_.erase(stacks_.begin() + static_cast<std::ptrdiff_t>(index));
            }
        }
        return accepted_ ? visibleTree(*tables_, nodes_, accepted_->top, accepted_->position, memory) : nullptr;
    }

private:
    [[gnu::always_inline]] void push(Stack& stack, const Node& node) {
        stack.top = static_cast<NodeIndex>(nodes_.size());
        nodes_.emplace_back() = node;
    }

    /// Reduces as the next token demands, and shifts it. False where the stack ends, whether it failed or is whole.
    bool takeToken(Stack& stack) {
        TSStateId state = nodes_[stack.top].state;
        ScannerState memory = stack.memory;
        Token token;
        if (!lexer_.read(stack.position, state, memory, token)) {
            return false;
        }
        for (;;) {
            const Tables::Move move = tables_->move(state, token.symbol);
            if (move.forks) {
                for (const TSParseActionEntry& other : tables_->forks(state, token.symbol)) {
                    reduce(stacks_.emplace_back(stack), other.action);
                }
            }
            if (move.action.type == TSParseActionTypeReduce) {
                state = reduce(stack, move.action);
            } else if (move.action.type == TSParseActionTypeShift) {
                const bool extra = move.action.shift.extra;
                push(stack, {stack.top, stack.top, token.begin, token.end, token.symbol,
                             extra ? state : move.action.shift.state, 0, 0, extra});
                stack.position = token.end;
                stack.memory = memory;
                return true;
            } else if (move.action.type == TSParseActionTypeAccept) {
                stack.position = token.end;
                accepted_ = accepted_ ? better(*accepted_, stack) : stack;
                return false;
            } else if (token.keyword && !tables_->isReserved(state, token.symbol)) {
                token.symbol = tables_->grammar().keyword_capture_token;
                token.keyword = false;
            } else {
                return false;
            }
        }
    }

    /// Returns the state that it leads to.
    TSStateId reduce(Stack& stack, const TSParseAction& action) {
        const auto& rule = action.reduce;
        NodeIndex last = stack.top;
        // Extras after the last child stay outside the new node.
        for (; rule.child_count > 0 && nodes_[last].extra; last = nodes_[last].below) {
            extras_.push_back(last);
        }
        NodeIndex below = last;
        const std::uint32_t end = nodes_[last].end;
        std::uint32_t begin = end;
        for (int left = rule.child_count; left > 0; below = nodes_[below].below) {
            left -= nodes_[below].extra ? 0 : 1;
            begin = nodes_[below].begin;
        }
        const TSStateId state = tables_->move(nodes_[below].state, rule.symbol).action.shift.state;
        push(stack, {below, last, begin, end, rule.symbol, state, rule.production_id, rule.child_count});
        for (; !extras_.empty(); extras_.pop_back()) {
            Node extra = nodes_[extras_.back()];
            extra.below = extra.last = stack.top;
            extra.state = state;
            push(stack, extra);
        }
        stack.precedence += rule.dynamic_precedence;
        return state;
    }

    /// Two stacks with the same states at the same place have the same future, so only the better one goes on.
    bool joinsAnother(const Stack& stack, std::size_t index) {
        for (std::size_t at = 0; at < stacks_.size(); ++at) {
            if (Stack& other = stacks_[at]; at != index && other.position == stack.position &&
                                            sameStates(other.top, stack.top) &&
                                            lexer_.bytesOf(other.memory) == lexer_.bytesOf(stack.memory)) {
                other = at < index ? better(other, stack) : better(stack, other);
                return true;
            }
        }
        return false;
    }

    bool sameStates(NodeIndex left, NodeIndex right) {
        while (left != right && nodes_[left].state == nodes_[right].state &&
               nodes_[left].extra == nodes_[right].extra) {
            left = nodes_[left].below;
            right = nodes_[right].below;
            ++compared_;
        }
        return left == right;
    }

    Stack better(const Stack& earlier, const Stack& later) {
        if (earlier.precedence != later.precedence) {
            return later.precedence > earlier.precedence ? later : earlier;
        }
        return isSimpler(nodes_, later.top, earlier.top, compared_) ? later : earlier;
    }

    Tables* tables_;
    Lexer lexer_;
    std::size_t size_;
    std::vector<Node> nodes_;
    std::vector<Stack> stacks_;
    std::vector<NodeIndex> extras_;
    std::optional<Stack> accepted_;
    std::size_t compared_ = 0;
};

} // namespace

const Syntax* parse(const TSLanguage& grammar, std::string_view text, std::pmr::memory_resource& memory) {
    // The runtime passes over a byte order mark.
    return text.starts_with("\xEF\xBB\xBF") ? nullptr : Parser(Tables::of(grammar), text).run(memory);
}

} // namespace assayer::syntax::direct
