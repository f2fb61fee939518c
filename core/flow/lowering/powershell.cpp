#include "core/flow/lowering/lowering.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace assayer::flow {
namespace {

/// PowerShell passes objects rather than text, so a cmdlet is lowered to a call. Names are put in lower case, and a
/// variable's keeps its `$`. Any other command becomes a call of `&`, which starts a program.
class PowerShell : public Lowering {
public:
    using Lowering::Lowering;

private:
    using Self = PowerShell;
    using Translation = const Node* (Self::*)(const Syntax&);

    const Node* translate(const Syntax& written) override {
        static const std::unordered_map<std::string_view, Translation> handlers{
            {"program", &Self::program},
            {"statement_list", &Self::all<Op::Block>},
            {"statement_block", &Self::all<Op::Block>},
            {"pipeline", &Self::all<Op::Block>},
            {"parenthesized_expression", &Self::all<Op::Block>},
            {"sub_expression", &Self::all<Op::Block>},
            {"array_expression", &Self::all<Op::Block>},
            {"pipeline_chain", &Self::pipeline},
            {"command", &Self::loneCommand},
            {"assignment_expression", &Self::assignment},
            {"variable", &Self::variable},
            {"generic_token", &Self::word},
            {"simple_name", &Self::key},
            {"command_name", &Self::word},
            {"path_command_name_token", &Self::word},
            {"path_command_name", &Self::all<Op::Concat>},
            {"decimal_integer_literal", &Self::word},
            {"real_literal", &Self::word},
            {"verbatim_string_characters", &Self::string},
            {"verbatim_here_string_characters", &Self::string},
            {"expandable_string_literal", &Self::string},
            {"expandable_here_string_literal", &Self::string},
            {"type_literal", &Self::type},
            {"cast_expression", &Self::cast},
            {"array_literal_expression", &Self::all<Op::List>},
            {"additive_expression", &Self::all<Op::Concat>},
            {"additive_argument_expression", &Self::all<Op::Concat>},
            {"format_expression", &Self::operation},
            {"format_argument_expression", &Self::operation},
            {"comparison_expression", &Self::operation},
            {"comparison_argument_expression", &Self::operation},
            {"expression_with_unary_operator", &Self::unary},
            {"hash_literal_expression", &Self::table},
            {"member_access", &Self::access},
            {"element_access", &Self::access},
            {"invokation_expression", &Self::method},
            {"if_statement", &Self::ifStatement},
            {"switch_clause", &Self::optional},
            {"catch_clause", &Self::optional},
            {"foreach_statement", &Self::forEach},
            {"for_statement", &Self::all<Op::Loop>},
            {"while_statement", &Self::all<Op::Loop>},
            {"do_statement", &Self::all<Op::Loop>},
            {"flow_control_statement", &Self::all<Op::Return>},
            {"function_statement", &Self::definition},
            {"script_block_expression", &Self::function},
        };
        const Syntax& syntax = unwrapped(written);
        const auto handler = handlers.find(syntax.type);
        return handler != handlers.end() ? (this->*handler->second)(syntax) : all<Op::Unknown>(syntax);
    }

    /// The grammar wraps each expression in a node for every level of precedence.
    static const Syntax& unwrapped(const Syntax& syntax) {
        const Syntax* node = &syntax;
        while (node->first != nullptr && node->first->named && node->first->next == nullptr &&
               !node->type.starts_with("expandable") &&
               !ascii::isOneOf(node->type, {"program", "command", "variable", "command_name"})) {
            node = node->first;
        }
        return *node;
    }

    template <Op op>
    const Node* all(const Syntax& syntax) {
        return make(op, syntax, lowerChildren(syntax));
    }

    std::string_view lowered(const Syntax* syntax) { return keep(lowerCase(text(syntax))); }
    const Node* word(const Syntax& syntax) { return literal(syntax, text(syntax)); }
    const Node* key(const Syntax& syntax) { return literal(syntax, lowered(&syntax)); }
    const Node* optional(const Syntax& syntax) { return perhaps(syntax, all<Op::Block>(syntax)); }
    const Node* loneCommand(const Syntax& syntax) { return command(syntax, nullptr); }
    const Node* call(const Syntax& at, std::string_view callee, Nodes arguments) {
        arguments.insert(arguments.begin(), name(at, callee));
        return make(Op::Call, at, arguments);
    }

    /// A script's own parameters come from the command line.
    const Node* program(const Syntax& syntax) {
        const Syntax* statements = syntax.find("statement_list");
        for (const Syntax& statement : (statements != nullptr ? *statements : Syntax{}).children()) {
            functions_.insert(lowered(statement.find("function_name")));
        }
        Nodes nodes;
        for (const Node* parameter : parametersIn(syntax.find("param_block"))) {
            const Syntax at{.begin = parameter->begin, .end = parameter->end};
            nodes.push_back(assign(at, parameter->children[0], member(at, name(at, "$args"), parameter->text)));
        }
        for (const Syntax& part : syntax.children()) {
            nodes.push_back(lower(part.type == "param_block" ? nullptr : &part));
        }
        return make(Op::Block, syntax, nodes);
    }

    const Node* variable(const Syntax& syntax) {
        std::string label(text(syntax).substr(std::min<std::size_t>(text(syntax).size(), 1)));
        std::erase_if(label, [](char c) { return c == '{' || c == '}'; });
        if (lowerCase(label).starts_with("env:")) {
            std::ranges::transform(label, label.begin(),
                                   [](char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; });
            return member(syntax, name(syntax, "env:"), keep(label.substr(4)));
        }
        label = lowerCase(label.substr(label.find(':') + 1));
        if (ascii::isOneOf(label, {"true", "false", "null"})) {
            return make(Op::Constant, syntax, {}, label == "null" ? "none" : keep(label));
        }
        const Node* value = name(syntax, keep('$' + (label == "psitem" ? "_" : label)));
        return text(syntax).starts_with('@') ? make(Op::Spread, syntax, {value}, {}, Fields) : value;
    }

    const Node* string(const Syntax& syntax) {
        const std::uint32_t quote = std::min(text(syntax).starts_with('@') ? 2U : 1U, (syntax.end - syntax.begin) / 2);
        Nodes pieces;
        std::uint32_t from = syntax.begin + quote;
        const auto plainUpTo = [&](std::uint32_t end) {
            std::string plain(from < end ? text(from, end) : "");
            if (syntax.type.starts_with("expandable")) {
                for (std::size_t at = plain.find('`'); at < plain.size(); at = plain.find('`', at + 1)) {
                    plain.erase(at, 1);
                    plain[at] = plain[at] == 'n' || plain[at] == 'r' ? '\n' : plain[at];
                }
            }
            pieces.push_back(literal(syntax, keep(plain)));
        };
        for (const Syntax& piece : syntax.children()) {
            plainUpTo(piece.begin);
            pieces.push_back(lower(piece));
            from = piece.end;
        }
        plainUpTo(syntax.end - quote);
        return joined(syntax, pieces);
    }

    const Node* type(const Syntax& syntax) {
        const std::string_view label = lowered(syntax.child());
        return name(syntax, label.starts_with("system.") ? label.substr(7) : label);
    }

    const Node* cast(const Syntax& syntax) {
        const Nodes parts = lowerChildren(syntax);
        if (parts.size() != 2) {
            return make(Op::Unknown, syntax, parts);
        }
        return ascii::isOneOf(parts[0]->text, {"char", "char[]", "int", "long", "double", "bool"})
                   ? make(Op::Call, syntax, parts)
                   : parts[1];
    }

    const Node* unary(const Syntax& syntax) {
        const std::string_view sign = syntax.first != nullptr ? syntax.first->type : "";
        if (sign == "-join") {
            return make(Op::Call, syntax, {member(syntax, lower(syntax.child()), "join"), literal(syntax, "")});
        }
        return make(sign == "-not" || sign == "!" ? Op::Not : Op::Block, syntax, {lower(syntax.child())});
    }

    /// `-f`, `-join`, `-split` and `-replace` are methods of their left side. The other operators only test.
    const Node* operation(const Syntax& syntax) {
        const Syntax* sign = syntax.child() != nullptr ? Syntax::firstNamed(syntax.child()->next) : nullptr;
        const std::string_view label = lowered(sign);
        if (!ascii::isOneOf(label, {"-f", "-join", "-split", "-replace"})) {
            return all<Op::Unknown>(syntax);
        }
        const Node* right = lower(Syntax::firstNamed(sign->next));
        Nodes nodes{member(syntax, lower(syntax.child()), label == "-f" ? "format" : label.substr(1))};
        nodes.push_back(right->op == Op::List ? make(Op::Spread, syntax, {right}) : right);
        return make(Op::Call, syntax, nodes);
    }

    const Node* table(const Syntax& syntax) {
        Nodes pairs;
        for (const Syntax& entry : (syntax.child() != nullptr ? *syntax.child() : Syntax{}).children()) {
            if (const Nodes parts = lowerChildren(entry); parts.size() >= 2) {
                pairs.push_back(make(Op::Pair, entry, {parts[0], parts[1]}));
            }
        }
        return make(Op::Record, syntax, pairs);
    }

    const Node* access(const Syntax& syntax) {
        const Syntax* object = syntax.child();
        return make(Op::Member, syntax,
                    {lower(object), lower(object != nullptr ? Syntax::firstNamed(object->next) : nullptr)});
    }

    void addArguments(const Syntax* list, Nodes& nodes) {
        for (const Syntax& argument :
             (list != nullptr && list->child() != nullptr ? *list->child() : Syntax{}).children()) {
            nodes.push_back(lower(argument));
        }
    }

    const Node* method(const Syntax& syntax) {
        Nodes nodes{access(syntax)};
        addArguments(syntax.find("argument_list"), nodes);
        return make(Op::Call, syntax, nodes);
    }

    const Node* assignment(const Syntax& syntax) {
        const Node* target = lower(syntax.child());
        const Node* value = lower(syntax.field("value"));
        const bool adds = text(syntax.find("assignement_operator")) == "+=";
        return assign(syntax, target->op == Op::Call ? target->children.back() : target,
                      adds ? make(Op::Concat, syntax, {target, value}) : value);
    }

    /// Each command takes what the one before it gives, so a long pipeline nests as deeply as it is long.
    const Node* pipeline(const Syntax& syntax) {
        const Node* value = nullptr;
        for (const Syntax& stage : syntax.children()) {
            const Syntax at{.type = stage.type, .begin = syntax.begin, .end = stage.end, .first = stage.first};
            if (stage.type == "command") {
                value = command(at, value);
            } else if (stage.type == "redirections" && value != nullptr) {
                value = redirected(at, stage.child(), value);
            } else if (value == nullptr) {
                value = lower(stage);
            }
        }
        return value != nullptr ? value : lower(nullptr);
    }

    const Node* redirected(const Syntax& at, const Syntax* redirection, const Node* value) {
        const Syntax* file = redirection != nullptr ? redirection->find("redirected_file_name") : nullptr;
        if (file == nullptr || !text(redirection).starts_with('>') || contains(text(file), "$null")) {
            return value;
        }
        return call(at, text(redirection).starts_with(">>") ? "add-content" : "set-content",
                    {all<Op::Block>(*file), value});
    }

    /// The grammar takes the path in `$env:TEMP\a.exe` for a broken member access.
    const Node* bareWord(const Syntax& written) {
        const Syntax& syntax = unwrapped(written);
        const Syntax* start = &syntax;
        while (start->type != "variable" && start->child() != nullptr) {
            start = start->child();
        }
        const bool path =
            start->type == "variable" && start->begin == syntax.begin && text(start->end, syntax.end).starts_with('\\');
        return path ? make(Op::Concat, syntax, {variable(*start), literal(syntax, text(start->end, syntax.end))})
                    : lower(syntax);
    }

    /// The words of a command. A parameter's name is a `Keyword` without a value.
    Nodes wordsIn(const Syntax* elements, const Syntax*& redirection) {
        Nodes words;
        std::uint32_t previousEnd = 0;
        for (const Syntax& element : (elements != nullptr ? *elements : Syntax{}).children()) {
            if (element.type == "redirection") {
                redirection = redirection != nullptr ? redirection : &element;
            } else if (element.type == "command_parameter") {
                words.push_back(make(Op::Keyword, element, {}, text(element)));
            } else if (element.type == "argument_list" && !words.empty()) {
                Nodes nodes{words.back()};
                addArguments(&element, nodes);
                words.back() = make(Op::Call, {.begin = words.back()->begin, .end = element.end}, nodes);
            } else if (element.type != "command_argument_sep") {
                const Node* value = bareWord(element);
                // One word can be several nodes, as in `"a"$b`.
                if (previousEnd == element.begin && !words.empty() && words.back()->op != Op::Keyword) {
                    words.back() = make(Op::Concat, element, {words.back(), value});
                } else {
                    words.push_back(value);
                }
                previousEnd = element.end;
            }
        }
        return words;
    }

    static bool isSwitch(std::string_view parameter) {
        return ascii::isOneOf(parameter, {"usebasicparsing", "useb", "force", "recurse", "raw", "append", "wait",
                                          "nonewline", "compress", "passthru", "nonewwindow", "asplaintext"});
    }

    /// Gives a cmdlet's parameter the name by which the models know its role.
    const Node* namedArgument(const Syntax& at, std::string_view callee, std::string_view label, const Node* value) {
        if (functions_.contains(callee)) {
            return make(Op::Keyword, at, {value}, label);
        }
        if (label == "infile") {
            return make(Op::Keyword, at, {call(at, "get-content", {value})}, "body");
        }
        if (ascii::isOneOf(label, {"command", "inputobject", "object", "message", "childpath", "scriptblock"}) ||
            (callee == "join-path" && label == "path")) {
            return value;
        }
        const bool starts = ascii::isOneOf(callee, {"start-process", "saps", "start"});
        return make(Op::Keyword, at, {value},
                    starts && (label == "filepath" || label == "argumentlist")                   ? "args"
                    : label == "filepath" || label == "literalpath"                              ? "path"
                    : label == "value"                                                           ? "body"
                    : label == "source"                                                          ? "url"
                    : label == "outfile" || label == "destination" || label == "destinationpath" ? "filename"
                                                                                                 : label);
    }

    const Node* cmdlet(const Syntax& syntax, std::string_view callee, const Nodes& words, const Node* input) {
        Nodes arguments;
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (words[at]->op == Op::Text && lowerCase(words[at]->text).starts_with("env:")) {
                const std::string_view label = words[at]->text.substr(4);
                return label.find_first_not_of("*\\") == npos ? name(syntax, "env:")
                                                              : member(syntax, name(syntax, "env:"), label);
            }
            if (words[at]->op != Op::Keyword) {
                arguments.push_back(words[at]);
                continue;
            }
            const std::string_view label = keep(lowerCase(words[at]->text.substr(1)));
            const bool valued = at + 1 < words.size() && words[at + 1]->op != Op::Keyword && !isSwitch(label) &&
                                !lowerCase(words[at + 1]->text).starts_with("env:");
            arguments.push_back(
                namedArgument(syntax, callee, label, valued ? words[++at] : make(Op::Constant, syntax, {}, "true")));
        }
        if (input != nullptr && ascii::isOneOf(callee, {"foreach-object", "foreach", "%"})) {
            arguments.insert(arguments.begin(), member(syntax, input, "foreach"));
            return make(Op::Call, syntax, arguments);
        }
        if (input != nullptr) {
            const bool hasOperand = std::ranges::any_of(arguments, [](const Node* node) {
                return node->op != Op::Keyword || node->text == "path" || node->text == "uri";
            });
            arguments.push_back(hasOperand ? make(Op::Keyword, syntax, {input}, "input") : input);
        }
        return call(syntax, callee, arguments);
    }

    const Node* command(const Syntax& syntax, const Node* input) {
        const Syntax* written = syntax.field("command_name");
        const std::string_view callee = lowered(written);
        const Syntax* redirection = nullptr;
        Nodes words = wordsIn(syntax.field("command_elements"), redirection);
        const bool plainName = !callee.empty() && callee.find_first_of("$.\\/\"'({") == npos;
        if (functions_.contains(callee) || (plainName && contains(callee, "-")) ||
            ascii::isOneOf(callee,
                           {"iex", "irm", "iwr", "gc",   "cat",  "type",  "gci",    "dir",   "ls",      "echo", "rm",
                            "del", "ri",  "cp",  "copy", "saps", "start", "select", "where", "foreach", "%",    "?"})) {
            return redirected(syntax, redirection, cmdlet(syntax, callee, words, input));
        }
        for (const Node*& part : words) {
            part = part->op == Op::Keyword ? literal(syntax, part->text) : part;
        }
        const Node* program = plainName || (callee.ends_with(".exe") && callee.find_first_of("$\\/") == npos)
                                  ? literal(syntax, callee.substr(0, callee.find('.')))
                                  : lower(written);
        if (program->op == Op::Function) {
            return make(Op::Call, syntax, {program});
        }
        words.insert(words.begin(), program);
        if (input != nullptr) {
            words.push_back(make(Op::Keyword, syntax, {input}, "input"));
        }
        return redirected(syntax, redirection, call(syntax, "&", words));
    }

    const Node* ifStatement(const Syntax& syntax) {
        Nodes arms;
        const auto addArm = [&](const Syntax& clause) {
            arms.insert(arms.end(), {lower(clause.field("condition")), lower(clause.find("statement_block"))});
        };
        addArm(syntax);
        const Syntax* more = syntax.find("elseif_clauses");
        for (const Syntax& clause : (more != nullptr ? *more : Syntax{}).children()) {
            addArm(clause);
        }
        const Syntax* otherwise = syntax.find("else_clause");
        if (otherwise != nullptr) {
            addArm(*otherwise);
        }
        return make(Op::Branch, syntax, arms, {}, otherwise != nullptr ? Exhaustive : 0);
    }

    const Node* forEach(const Syntax& syntax) {
        const Syntax* items = syntax.find("pipeline");
        const Syntax head{.begin = syntax.begin, .end = items != nullptr ? items->end : syntax.end};
        const Node* item = assign(head, lower(syntax.find("variable")), make(Op::Element, head, {lower(items)}));
        return make(Op::Loop, syntax, {item, lower(syntax.find("statement_block"))});
    }

    Nodes parametersIn(const Syntax* declaration) {
        Nodes parameters;
        const Syntax* list = declaration != nullptr ? declaration->find("parameter_list") : nullptr;
        for (const Syntax& item : (list != nullptr ? *list : Syntax{}).children()) {
            const Node* target = lower(item.find("variable"));
            const std::string_view label = target->text.substr(std::min<std::size_t>(target->text.size(), 1));
            if (const Syntax* fallback = item.find("script_parameter_default")) {
                target = make(Op::Either, item, {target, lower(fallback->child())});
            }
            parameters.push_back(make(Op::Parameter, item, {target}, label));
        }
        return parameters;
    }

    /// A function gives the value of its last statement. A block without parameters takes the current item, `$_`.
    const Node* function(const Syntax& syntax) {
        const Syntax* block = syntax.find("script_block");
        const Syntax* declaration = syntax.find("function_parameter_declaration");
        declaration = declaration != nullptr ? declaration : syntax.find("param_block");
        Nodes nodes =
            parametersIn(declaration != nullptr || block == nullptr ? declaration : block->find("param_block"));
        if (nodes.empty()) {
            nodes.push_back(make(Op::Parameter, syntax, {name(syntax, "$_")}, "_"));
        }
        const Syntax* body = block != nullptr ? block->find("script_block_body") : nullptr;
        nodes.push_back(make(Op::Return, syntax, {lower(body)}));
        return make(Op::Function, syntax, nodes, lowered(syntax.find("function_name")));
    }

    const Node* definition(const Syntax& syntax) {
        const Node* value = function(syntax);
        return assign(syntax, name(syntax, value->text), value);
    }

    std::set<std::string_view> functions_; ///< Those that the script defines.
};

} // namespace

Lowered lowerPowerShell(const Syntax& root, std::string_view code, Arena& arena) {
    return PowerShell(code, arena).run(root);
}

} // namespace assayer::flow
