#include "core/flow/lowering/lowering.h"

#include "core/model/strings.h"

#include <algorithm>
#include <charconv>

namespace assayer::flow {
namespace {

constexpr int deepestNesting = 150;

/// Reads up to `digits` digits off the front of `text`.
char32_t takeNumber(std::string_view& text, std::size_t digits, int base) {
    std::uint32_t number = 0;
    const std::string_view head = text.substr(0, digits);
    text.remove_prefix(std::from_chars(head.begin(), head.end(), number, base).ptr - head.begin());
    return number;
}

/// The shell's grammar misreads some valid lines, and takes in the lines after them as a heredoc or a string. Those are
/// parsed again without their first line, so that their commands are still seen.
Nodes swallowedCommands(std::vector<Span> errors, std::string_view code, bool placeholders, Arena& arena,
                        std::size_t& size) {
    constexpr std::size_t mostParses = 8;
    Nodes roots;
    for (std::size_t next = 0; next < errors.size() && roots.size() < mostParses; ++next) {
        const std::string_view upToEnd = code.substr(0, errors[next].end);
        const std::size_t begin = upToEnd.find('\n', errors[next].begin);
        if (begin == npos || trimmed(upToEnd.substr(begin)).empty()) {
            continue;
        }
        Arena scratch;
        const std::string rest = std::string(begin, ' ').append(upToEnd.substr(begin));
        const syntax::SyntaxTree tree = syntax::syntaxOf(Language::Shell, rest, placeholders, scratch);
        if (tree.root == nullptr) {
            break;
        }
        const Lowered lowered = lowerShell(*tree.root, code, arena);
        roots.push_back(lowered.root);
        size += lowered.size;
        errors.insert(errors.end(), tree.errors.begin(), tree.errors.end());
    }
    return roots;
}

/// A shell runs the lines before a syntax error, but the grammar's recovery can garble them. While an error begins on a
/// line up to which all is well, the text so far is lowered by itself, and `tree` becomes that of the rest.
std::vector<Lowered> linesBeforeErrors(syntax::SyntaxTree& tree, std::string_view code, bool placeholders, Arena& arena,
                                       Arena& scratch) {
    constexpr std::size_t mostParts = 4;
    std::vector<Lowered> parts;
    while (!tree.errors.empty() && parts.size() < mostParts) {
        const Span error = std::ranges::min(tree.errors, {}, &Span::begin);
        const std::size_t cut = code.find('\n', error.begin);
        if (cut == npos || cut + 1 >= error.end || code.substr(0, cut).ends_with('\\')) {
            break;
        }
        const std::size_t from = tree.root->begin;
        const auto stretch = [&](std::size_t begin, std::size_t end) {
            const std::string text = std::string(begin, ' ').append(code.substr(begin, end - begin));
            return syntax::syntaxOf(Language::Shell, text, placeholders, scratch);
        };
        const syntax::SyntaxTree head = stretch(std::min(from, cut), cut + 1);
        syntax::SyntaxTree rest =
            head.root != nullptr && head.errors.empty() ? stretch(cut + 1, code.size()) : syntax::SyntaxTree();
        if (rest.root == nullptr) {
            break;
        }
        parts.push_back(lowerShell(*head.root, code, arena));
        tree = std::move(rest);
    }
    return parts;
}

} // namespace

Lowered Lowering::run(const Syntax& root) {
    result_.root = lower(root);
    return result_;
}

const Node* Lowering::lower(const Syntax* syntax) {
    if (syntax == nullptr) {
        return make(Op::Unknown, Syntax{});
    }
    if (depth_ >= deepestNesting) {
        result_.tooDeep = true;
        return make(Op::Unknown, *syntax);
    }
    ++depth_;
    const Node* node = translate(*syntax);
    --depth_;
    return node;
}

Nodes Lowering::lowerChildren(const Syntax& syntax) {
    Nodes nodes;
    for (const Syntax& child : syntax.children()) {
        nodes.push_back(lower(child));
    }
    return nodes;
}

Nodes Lowering::lowerChain(const Syntax& syntax, std::string_view operatorText) {
    Nodes operands;
    const Syntax* link = &syntax;
    while (link != nullptr && link->type == syntax.type && text(link->field("operator")) == operatorText) {
        operands.push_back(lower(link->field("right")));
        link = link->field("left");
    }
    operands.push_back(lower(link));
    std::ranges::reverse(operands);
    return operands;
}

Node* Lowering::make(Op op, const Syntax& at, std::span<const Node* const> children, std::string_view text, int flags) {
    ++result_.size;
    return arena_.make(Node{op, static_cast<std::uint8_t>(flags), at.begin, at.end, text,
                            children.empty() ? children : arena_.copy(children)});
}

Node* Lowering::make(Op op, const Syntax& at, std::initializer_list<const Node*> children, std::string_view text,
                     int flags) {
    return make(op, at, std::span(children.begin(), children.size()), text, flags);
}

const Node* Lowering::member(const Syntax& at, const Node* object, std::string_view key) {
    return make(Op::Member, at, {object, literal(at, key)});
}

const Node* Lowering::assign(const Syntax& at, const Node* target, const Node* value, int flags) {
    return make(Op::Assign, at, {target, value}, {}, flags);
}

const Node* Lowering::joined(const Syntax& at, const Nodes& pieces) {
    if (pieces.size() == 1) {
        return pieces.front();
    }
    return pieces.empty() ? literal(at, "") : make(Op::Concat, at, pieces);
}

const Node* Lowering::arithmetic(const Syntax& at, const Nodes& operands) {
    return make(Op::Part, at, {make(Op::Concat, at, operands)});
}

const Node* Lowering::thrown(const Syntax& at, const Node* value) {
    return make(Op::Block, at, {assign(at, name(at, thrownName), value), make(Op::Return, at)});
}

const Node* Lowering::perhaps(const Syntax& at, const Node* body) {
    return make(Op::Branch, at, {lower(nullptr), body});
}

std::string_view Lowering::text(const Syntax* syntax) const {
    return syntax != nullptr ? text(syntax->begin, syntax->end) : std::string_view();
}

std::string_view Lowering::unescaped(std::string_view text) {
    if (!contains(text, "\\")) {
        return text;
    }
    std::string plain;
    while (!text.empty()) {
        const char c = text.front();
        text.remove_prefix(1);
        if (c != '\\' || text.empty()) {
            plain += c;
            continue;
        }
        const char escape = text.front();
        if (escape >= '0' && escape <= '7') {
            appendCodePoint(plain, takeNumber(text, 3, 8));
            continue;
        }
        text.remove_prefix(1);
        switch (escape) {
        case '\n': break;
        case 'n': plain += '\n'; break;
        case 't': plain += '\t'; break;
        case 'r': plain += '\r'; break;
        case 'x': appendCodePoint(plain, takeNumber(text, 2, 16)); break;
        case 'u': appendCodePoint(plain, takeNumber(text, 4, 16)); break;
        default: plain.append(contains("\\'\"`$/", {&escape, 1}) ? "" : "\\").push_back(escape);
        }
    }
    return keep(plain);
}

bool canLower(Language language) {
    return language == Language::Python || language == Language::Shell || language == Language::JavaScript ||
           language == Language::TypeScript || language == Language::Tsx || language == Language::PowerShell;
}

Lowered lower(Language language, std::string_view code, Arena& arena, bool placeholders) {
    Arena scratch;
    syntax::SyntaxTree tree = syntax::syntaxOf(language, code, placeholders, scratch);
    if (tree.root == nullptr) {
        return {};
    }
    const std::vector<Lowered> before = language == Language::Shell
                                            ? linesBeforeErrors(tree, code, placeholders, arena, scratch)
                                            : std::vector<Lowered>();
    const auto lowerIn = language == Language::Python       ? lowerPython
                         : language == Language::Shell      ? lowerShell
                         : language == Language::PowerShell ? lowerPowerShell
                                                            : lowerJavaScript;
    Lowered lowered = lowerIn(*tree.root, code, arena);
    if (!tree.errors.empty()) {
        lowered.swallowed = std::ranges::max(tree.errors, {}, &Span::size);
    }
    Nodes roots;
    for (const Lowered& part : before) {
        roots.push_back(part.root);
        lowered.size += part.size;
        lowered.tooDeep = lowered.tooDeep || part.tooDeep;
    }
    roots.push_back(lowered.root);
    if (language == Language::Shell) {
        std::ranges::copy(swallowedCommands(tree.errors, code, placeholders, arena, lowered.size),
                          std::back_inserter(roots));
    }
    if (roots.size() > 1) {
        lowered.root = arena.make(Node{.end = static_cast<std::uint32_t>(code.size()),
                                       .children = arena.copy(std::span<const Node* const>(roots))});
    }
    return lowered;
}

} // namespace assayer::flow
