#include "core/flow/lowering/lowering.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace assayer::flow {
namespace {

class Shell final : public Lowering {
public:
    using Lowering::Lowering;

private:
    using Translation = const Node* (Shell::*)(const Syntax&);

    const Node* translate(const Syntax& syntax) override {
        static const std::unordered_map<std::string_view, Translation> handlers{
            {"word", &Shell::word},
            {"number", &Shell::word},
            {"extglob_pattern", &Shell::word},
            {"variable_name", &Shell::word},
            {"raw_string", &Shell::rawString},
            {"ansi_c_string", &Shell::rawString},
            {"string", &Shell::string},
            {"concatenation", &Shell::concatenation},
            {"command_name", &Shell::inner},
            {"translated_string", &Shell::inner},
            {"simple_expansion", &Shell::expansion},
            {"expansion", &Shell::expansion},
            {"array", &Shell::array},
            {"command_substitution", &Shell::capture},
            {"process_substitution", &Shell::capture},
            {"command", &Shell::command},
            {"pipeline", &Shell::pipeline},
            {"list", &Shell::list},
            {"redirected_statement", &Shell::redirected},
            {"variable_assignment", &Shell::plainAssignment},
            {"declaration_command", &Shell::declaration},
            {"if_statement", &Shell::ifStatement},
            {"case_statement", &Shell::caseStatement},
            {"for_statement", &Shell::forStatement},
            {"while_statement", &Shell::loop},
            {"c_style_for_statement", &Shell::loop},
            {"function_definition", &Shell::function},
        };
        const auto handler = handlers.find(syntax.type);
        return handler != handlers.end() ? (this->*handler->second)(syntax)
                                         : make(Op::Unknown, syntax, lowerChildren(syntax));
    }

    const Node* inner(const Syntax& syntax) { return lower(syntax.child()); }
    const Node* loop(const Syntax& syntax) { return make(Op::Loop, syntax, lowerChildren(syntax)); }
    const Node* word(const Syntax& syntax) {
        if (!contains(text(syntax), "$")) {
            return literal(syntax, withoutBackslashes(text(syntax), {}));
        }
        Nodes pieces;
        addPlain(syntax, syntax.begin, syntax.end, {}, pieces);
        return joined(syntax, pieces);
    }
    const Node* plainAssignment(const Syntax& syntax) { return assignment(syntax, 0); }

    /// Where `escapable` is empty, a backslash quotes any character.
    std::string_view withoutBackslashes(std::string_view written, std::string_view escapable) {
        if (!contains(written, "\\")) {
            return written;
        }
        std::string plain;
        for (std::size_t at = 0; at < written.size(); ++at) {
            const bool escapes = written[at] == '\\' && at + 1 < written.size() &&
                                 (escapable.empty() || contains(escapable, written.substr(at + 1, 1)));
            at += escapes ? 1 : 0;
            if (!escapes || written[at] != '\n') {
                plain += written[at];
            }
        }
        return keep(plain);
    }

    const Node* rawString(const Syntax& syntax) {
        const std::uint32_t begin = std::min(syntax.begin + (syntax.type == "raw_string" ? 1 : 2), syntax.end);
        const std::string_view content = text(begin, std::max(begin + 1, syntax.end) - 1);
        return literal(syntax, syntax.type == "raw_string" ? content : unescaped(content));
    }

    /// Adds text in which the tree has no expansion. It may still hold a variable that was hidden from the grammar.
    void addPlain(const Syntax& syntax, std::uint32_t from, std::uint32_t to, std::string_view escapable, Nodes& into) {
        const auto addUpTo = [&](std::uint32_t end) {
            if (from < end) {
                into.push_back(literal(syntax, withoutBackslashes(text(from, end), escapable)));
            }
        };
        const std::string_view code = text(0, to);
        const auto inName = [&](std::uint32_t at) { return ascii::isIdentifier(ascii::at(code, at)); };
        for (std::uint32_t at = from; at < to; ++at) {
            if (code[at] == '\\' || code.substr(at).starts_with("$$")) {
                ++at;
            } else if (code[at] == '$' && inName(at + 1)) {
                std::uint32_t end = at + 2;
                while (!ascii::isDigit(code[at + 1]) && inName(end)) {
                    ++end;
                }
                addUpTo(at);
                const Node* value = variable({.begin = at + 1, .end = end});
                into.push_back(make(value->op, {.begin = at, .end = end}, value->children, value->text));
                from = end;
            }
        }
        addUpTo(to);
    }

    /// The text from `from` to `to`, with the expansions among the children of `syntax` in their places.
    const Node* interpolated(const Syntax& syntax, std::uint32_t from, std::uint32_t to, std::string_view escapable) {
        Nodes pieces;
        const auto plainUpTo = [&](std::uint32_t end) { addPlain(syntax, from, end, escapable, pieces); };
        for (const Syntax& piece : syntax.children()) {
            if (!piece.type.ends_with("_content") && piece.begin >= from && piece.end <= to) {
                // The grammar counts the blanks before an expansion as a part of it.
                plainUpTo(piece.begin +
                          std::min<std::size_t>(text(piece).find_first_not_of(" \t\n"), piece.end - piece.begin));
                pieces.push_back(lower(piece));
                from = piece.end;
            }
        }
        plainUpTo(to);
        return joined(syntax, pieces);
    }

    const Node* string(const Syntax& syntax) {
        return interpolated(syntax, syntax.begin + 1, std::max(syntax.end, 1U) - 1, "$`\"\\\n");
    }
    const Node* concatenation(const Syntax& syntax) { return interpolated(syntax, syntax.begin, syntax.end, {}); }

    static bool isNumber(std::string_view word) {
        return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
    }

    const Node* variable(const Syntax& syntax) {
        if (syntax.type == "subscript") {
            const Node* array = name(syntax, text(syntax.field("name")));
            const std::string_view index = text(syntax.field("index"));
            return index == "@" || index == "*" ? array
                                                : make(Op::Member, syntax, {array, lower(syntax.field("index"))});
        }
        const std::string_view label = text(syntax);
        if (isNumber(label) && label != "0") {
            const Node* position =
                literal(syntax, keep(std::to_string(label.back() - '1' + (label.size() > 1 ? 10 : 0))));
            return make(Op::Member, syntax, {name(syntax, shellArguments), position}, label);
        }
        return name(syntax, label == "*" ? shellArguments : label);
    }

    const Node* expansion(const Syntax& syntax) {
        const Syntax* subject = syntax.child();
        if (subject == nullptr) {
            return make(Op::Unknown, syntax);
        }
        const Node* value = variable(*subject);
        value = make(value->op, syntax, value->children, value->text);
        const std::string_view prefix = text(syntax.begin, subject->begin);
        if (prefix.ends_with('#')) {
            return make(Op::Unknown, syntax, {value});
        }
        if (prefix.ends_with('!')) {
            value = make(Op::Call, syntax, {name(syntax, "!"), value});
        }
        const Syntax* sign = subject->next;
        if (sign == nullptr || sign->next == nullptr || syntax.type == "simple_expansion") {
            return value;
        }
        if (sign->type == ":") {
            return make(Op::Part, syntax, {value}, text(sign->end, std::max(sign->end + 1, syntax.end) - 1));
        }
        if (sign->type.find_first_of("-=+") == std::string_view::npos) {
            return value;
        }
        const Node* other = interpolated(syntax, sign->end, std::max(syntax.end, 1U) - 1, {});
        if (sign->type.ends_with('+')) {
            return make(Op::Block, syntax, {value, other});
        }
        const Node* either = make(Op::Either, syntax, {value, other});
        return sign->type.ends_with('=') ? assign(syntax, value, either) : either;
    }

    /// A word of a command or an array. Unless it is quoted, an expansion becomes several words.
    const Node* splitWord(const Syntax& written) {
        const Syntax& syntax =
            written.type == "command_name" && written.child() != nullptr ? *written.child() : written;
        const Node* value = lower(syntax);
        const bool unquoted = syntax.type.ends_with("expansion");
        const bool array = syntax.type == "string" && value->op != Op::Text && value->op != Op::Concat &&
                           value->op != Op::Capture && contains(text(syntax), "@");
        return unquoted || array ? make(Op::Spread, syntax, {value}) : value;
    }

    const Node* array(const Syntax& syntax) {
        Nodes items;
        for (const Syntax& item : syntax.children()) {
            items.push_back(splitWord(item));
        }
        return make(Op::List, syntax, items);
    }

    void addSubstitutionsIn(const Syntax& syntax, Nodes& into) {
        for (const Syntax& part : syntax.children()) {
            if (part.type == "command_substitution") {
                into.push_back(lower(&part));
            } else {
                addSubstitutionsIn(part, into);
            }
        }
    }

    const Node* capture(const Syntax& syntax) {
        // In a here-document the grammar takes `$((a + b))` for a subshell. A shell takes it for arithmetic.
        const Syntax* sum = syntax.find("subshell");
        if (sum != nullptr && text(syntax).starts_with("$((") && sum->begin == syntax.begin + 2 &&
            sum->end + 1 == syntax.end) {
            Nodes operands;
            addSubstitutionsIn(*sum, operands);
            return make(Op::Unknown, syntax, operands);
        }
        const Syntax* file = syntax.find("file_redirect");
        const Node* body = file != nullptr
                               ? make(Op::Command, syntax, {literal(syntax, "cat"), lower(file->field("destination"))})
                               : make(Op::Block, syntax, lowerChildren(syntax));
        return make(Op::Capture, syntax, {body}, {}, syntax.type == "process_substitution" ? AsFile : 0);
    }

    /// What the grammar hangs on a redirection although it belongs to the command, or follows it.
    struct Redirections {
        Nodes redirects;
        Nodes words;
        Nodes piped;
        Nodes following;
        std::uint32_t end = 0;
    };

    void addHeredoc(const Syntax& syntax, Redirections& into) {
        for (const Syntax& part : syntax.children()) {
            if (part.type == "heredoc_body") {
                const bool quoted = text(syntax.find("heredoc_start")).find_first_of("'\"\\") != std::string_view::npos;
                const Node* body =
                    quoted ? literal(part, text(part)) : interpolated(part, part.begin, part.end, "$`\\\n");
                into.redirects.push_back(make(Op::Redirect, syntax, {body}, "<<"));
            } else if (part.role == "redirect") {
                addRedirect(part, into);
            } else if (part.role == "argument") {
                into.words.push_back(splitWord(part));
            } else if (part.type == "pipeline") {
                into.piped = lowerChildren(part);
            } else if (part.role == "right") {
                into.following.push_back(lower(part));
            }
        }
    }

    void addRedirect(const Syntax& syntax, Redirections& into) {
        into.end = std::max(into.end, syntax.end);
        if (syntax.type == "heredoc_redirect") {
            addHeredoc(syntax, into);
            return;
        }
        bool first = true;
        for (const Syntax& target : syntax.children()) {
            if (target.role == "descriptor") {
                continue;
            }
            if (std::exchange(first, false)) {
                const std::string_view sign =
                    syntax.type == "herestring_redirect" ? "<<" : trimmed(text(syntax.begin, target.begin));
                into.redirects.push_back(make(Op::Redirect, syntax, {lower(target)}, sign));
            } else {
                into.words.push_back(splitWord(target));
            }
        }
    }

    /// The grammar applies a redirection to a whole list or pipeline. The shell applies it to the last command.
    const Node* applied(const Node* body, const Redirections& extra) {
        const Syntax at{.begin = body->begin, .end = std::max(body->end, extra.end)};
        Nodes nodes(body->children.begin(), body->children.end());
        if (!nodes.empty() && (body->op == Op::Pipeline || body->op == Op::Block || body->op == Op::Branch) &&
            body->text == chained) {
            nodes.back() = applied(nodes.back(), extra);
            return make(body->op, at, nodes, chained, body->flags);
        }
        if (body->op == Op::Command) {
            nodes.insert(nodes.end(), extra.words.begin(), extra.words.end());
            body = make(Op::Command, at, nodes);
        }
        nodes = extra.redirects;
        nodes.insert(nodes.begin(), body);
        return extra.redirects.empty() ? body : make(Op::Redirected, at, nodes);
    }

    const Node* finish(const Syntax& syntax, const Node* body, Redirections extra) {
        const Node* node = applied(body, extra);
        if (!extra.piped.empty()) {
            extra.piped.insert(extra.piped.begin(), node);
            node = make(Op::Pipeline, syntax, extra.piped, chained);
        }
        extra.following.insert(extra.following.begin(), node);
        return extra.following.size() == 1 ? node : make(Op::Block, syntax, extra.following, chained);
    }

    const Node* redirected(const Syntax& syntax) {
        Redirections extra;
        for (const Syntax& part : syntax.children()) {
            if (part.type.ends_with("_redirect")) {
                addRedirect(part, extra);
            }
        }
        const Syntax* body = syntax.field("body");
        return finish(syntax, body != nullptr ? lower(body) : make(Op::Command, syntax), std::move(extra));
    }

    const Node* command(const Syntax& syntax) {
        Redirections extra;
        Nodes prefix;
        Nodes words;
        for (const Syntax& part : syntax.children()) {
            if (part.type.ends_with("_redirect")) {
                addRedirect(part, extra);
            } else if (part.type == "variable_assignment") {
                prefix.push_back(assignment(part, 0));
            } else {
                words.push_back(splitWord(part));
            }
        }
        prefix.push_back(finish(syntax, make(Op::Command, syntax, words), std::move(extra)));
        return prefix.size() == 1 ? prefix.front() : make(Op::Block, syntax, prefix, chained);
    }

    const Node* pipeline(const Syntax& syntax) { return make(Op::Pipeline, syntax, lowerChildren(syntax), chained); }

    const Node* list(const Syntax& syntax) {
        Nodes steps;
        const Syntax* link = &syntax;
        for (; link != nullptr && link->type == "list" && link->child() != nullptr; link = link->child()) {
            const Node* step = lower(Syntax::firstNamed(link->child()->next));
            // What follows `||`, or `&&` after a test, may not run. Other chains are meant to run through.
            const bool optional = link->find("||") != nullptr || link->child()->type == "test_command";
            steps.push_back(optional ? make(Op::Branch, *link, {lower(nullptr), step}, chained) : step);
        }
        steps.push_back(lower(link != &syntax ? link : nullptr));
        std::ranges::reverse(steps);
        return make(Op::Block, syntax, steps, chained);
    }

    const Node* assignment(const Syntax& syntax, int flags) {
        const Syntax* written = syntax.field("name");
        const Node* target =
            written != nullptr && written->type == "subscript" ? variable(*written) : name(syntax, text(written));
        const Node* value = syntax.field("value") != nullptr ? lower(syntax.field("value")) : literal(syntax, "");
        return assign(syntax, target, syntax.find("+=") != nullptr ? make(Op::Concat, syntax, {target, value}) : value,
                      flags);
    }

    /// `export` is a command too, for the rules that watch `PATH` and the like.
    const Node* declaration(const Syntax& syntax) {
        const std::string_view keyword = text(syntax.first);
        const int flags = keyword == "export" || keyword == "readonly" ? 0 : Local;
        Nodes nodes;
        Nodes words{literal(syntax, keyword)};
        for (const Syntax& part : syntax.children()) {
            if (part.type == "variable_assignment") {
                const Node* node = nodes.emplace_back(assignment(part, flags));
                words.push_back(
                    make(Op::Concat, part, {literal(part, (*node)[0].text), literal(part, "="), node->children[0]}));
            } else if (part.type == "variable_name" && flags == Local) {
                nodes.push_back(assign(part, name(part, text(part)), literal(part, ""), Local));
            } else {
                words.push_back(lower(part));
            }
        }
        nodes.push_back(make(keyword == "export" ? Op::Command : Op::Unknown, syntax, words));
        return make(Op::Block, syntax, nodes);
    }

    const Node* ifStatement(const Syntax& syntax) {
        Nodes arms;
        const auto addArm = [&](const Syntax& clause) {
            Nodes condition;
            Nodes body;
            bool inBody = clause.type == "else_clause";
            for (const Syntax* part = clause.first; part != nullptr; part = part->next) {
                inBody = inBody || part->type == "then";
                if (part->named && !part->type.ends_with("_clause")) {
                    (inBody ? body : condition).push_back(lower(part));
                }
            }
            arms.insert(arms.end(), {make(Op::Unknown, clause, condition), make(Op::Block, clause, body)});
        };
        addArm(syntax);
        for (const Syntax& clause : syntax.children()) {
            if (clause.type.ends_with("_clause")) {
                addArm(clause);
            }
        }
        return make(Op::Branch, syntax, arms, {}, syntax.find("else_clause") != nullptr ? Exhaustive : 0);
    }

    const Node* caseStatement(const Syntax& syntax) {
        Nodes arms{lower(syntax.field("value")), lower(nullptr)};
        for (const Syntax& item : syntax.children()) {
            if (item.type == "case_item") {
                arms.insert(arms.end(), {lower(nullptr), lower(item)});
            }
        }
        return make(Op::Branch, syntax, arms, {}, Cases);
    }

    const Node* forStatement(const Syntax& syntax) {
        Nodes items;
        Syntax head{.begin = syntax.begin, .end = syntax.begin};
        for (const Syntax& part : syntax.children()) {
            head.end = part.role == "body" ? head.end : part.end;
            if (part.role == "value") {
                items.push_back(splitWord(part));
            }
        }
        const Node* all = items.empty() ? name(head, shellArguments) : make(Op::List, head, items);
        const Node* item = assign(head, name(head, text(syntax.field("variable"))), make(Op::Element, head, {all}));
        return make(Op::Loop, syntax, {item, lower(syntax.field("body"))});
    }

    const Node* function(const Syntax& syntax) {
        const std::string_view label = text(syntax.field("name"));
        const Node* arguments = make(Op::Parameter, syntax, {name(syntax, shellArguments)}, shellArguments, Rest);
        // Functions and variables have separate names, so a function's ends in "()".
        return assign(syntax, name(syntax, keep(std::string(label) + "()")),
                      make(Op::Function, syntax, {arguments, lower(syntax.field("body"))}, label));
    }

    /// Marks a node whose last child is the command that a following redirection belongs to.
    static constexpr std::string_view chained = "chained";
};

} // namespace

Lowered lowerShell(const Syntax& root, std::string_view code, Arena& arena) {
    return Shell(code, arena).run(root);
}

} // namespace assayer::flow
