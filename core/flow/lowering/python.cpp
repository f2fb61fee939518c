#include "core/flow/lowering/lowering.h"
#include "core/flow/lowering/python_patterns.h"
#include "core/model/strings.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace assayer::flow {
namespace {

class Python final : public Lowering {
public:
    using Lowering::Lowering;

private:
    using Translation = const Node* (Python::*)(const Syntax&);

    const Node* translate(const Syntax& syntax) override {
        static const std::unordered_map<std::string_view, Translation> handlers{
            {"identifier", &Python::identifier},
            {"string", &Python::string},
            {"integer", &Python::number},
            {"float", &Python::number},
            {"true", &Python::constant},
            {"false", &Python::constant},
            {"none", &Python::constant},
            {"concatenated_string", &Python::all<Op::Concat>},
            {"attribute", &Python::attribute},
            {"subscript", &Python::subscript},
            {"call", &Python::call},
            {"keyword_argument", &Python::keyword},
            {"list_splat", &Python::spread},
            {"list_splat_pattern", &Python::spread},
            {"dictionary_splat", &Python::spread},
            {"list", &Python::all<Op::List>},
            {"tuple", &Python::all<Op::List>},
            {"set", &Python::all<Op::List>},
            {"expression_list", &Python::all<Op::List>},
            {"pattern_list", &Python::all<Op::List>},
            {"tuple_pattern", &Python::all<Op::List>},
            {"list_pattern", &Python::all<Op::List>},
            {"dictionary", &Python::all<Op::Record>},
            {"pair", &Python::pair},
            {"list_comprehension", &Python::comprehension},
            {"set_comprehension", &Python::comprehension},
            {"generator_expression", &Python::comprehension},
            {"dictionary_comprehension", &Python::comprehension},
            {"binary_operator", &Python::binary},
            {"boolean_operator", &Python::boolean},
            {"not_operator", &Python::negation},
            {"comparison_operator", &Python::comparison},
            {"conditional_expression", &Python::conditional},
            {"parenthesized_expression", &Python::inner},
            {"await", &Python::inner},
            {"as_pattern_target", &Python::inner},
            {"expression_statement", &Python::inner},
            {"as_pattern", &Python::alias},
            {"assignment", &Python::assignment},
            {"named_expression", &Python::assignment},
            {"augmented_assignment", &Python::augmented},
            {"module", &Python::all<Op::Block>},
            {"block", &Python::all<Op::Block>},
            {"if_statement", &Python::ifStatement},
            {"match_statement", &Python::matchStatement},
            {"except_clause", &Python::handler},
            {"for_statement", &Python::forStatement},
            {"while_statement", &Python::all<Op::Loop>},
            {"return_statement", &Python::all<Op::Return>},
            {"raise_statement", &Python::raise},
            {"yield", &Python::yield},
            {"delete_statement", &Python::deletion},
            {"global_statement", &Python::outerNames},
            {"nonlocal_statement", &Python::outerNames},
            {"function_definition", &Python::plainFunction},
            {"decorated_definition", &Python::decorated},
            {"lambda", &Python::lambda},
            {"class_definition", &Python::classDefinition},
            {"import_statement", &Python::import},
            {"import_from_statement", &Python::importFrom},
            {"print_statement", &Python::oldStatement},
            {"exec_statement", &Python::oldStatement},
        };
        if (syntax.begin != liftedStar_ && opensWithStar(syntax)) {
            const auto outer = std::exchange(liftedStar_, syntax.begin);
            const Node* operand = translate(syntax);
            liftedStar_ = outer;
            return make(Op::Spread, syntax, {operand});
        }
        const auto handler = handlers.find(syntax.type);
        return handler != handlers.end() ? (this->*handler->second)(syntax) : all<Op::Unknown>(syntax);
    }

    /// The grammar may read `*a.b` as `(*a).b`. In Python the star covers the whole expression.
    bool opensWithStar(const Syntax& syntax) const {
        constexpr auto ledByOperand =
            std::to_array<std::string_view>({"attribute", "subscript", "call", "binary_operator", "boolean_operator",
                                             "comparison_operator", "conditional_expression"});
        return text(syntax).starts_with('*') && std::ranges::find(ledByOperand, syntax.type) != ledByOperand.end();
    }

    template <Op op>
    const Node* all(const Syntax& syntax) {
        return make(op, syntax, lowerChildren(syntax));
    }

    const Node* identifier(const Syntax& syntax) { return name(syntax, text(syntax)); }
    const Node* number(const Syntax& syntax) { return literal(syntax, text(syntax)); }
    const Node* constant(const Syntax& syntax) { return make(Op::Constant, syntax, {}, syntax.type); }
    const Node* negation(const Syntax& syntax) { return make(Op::Not, syntax, {lower(syntax.child())}); }
    const Node* optional(const Syntax& syntax) { return perhaps(syntax, all<Op::Block>(syntax)); }
    const Node* plainFunction(const Syntax& syntax) { return function(syntax, 0, false); }

    const Node* inner(const Syntax& syntax) {
        const Nodes nodes = lowerChildren(syntax);
        return nodes.size() == 1 ? nodes.front() : make(Op::Block, syntax, nodes);
    }

    const Node* string(const Syntax& syntax) {
        const bool raw = text(syntax.first).find_first_of("rR") != std::string_view::npos;
        Nodes pieces;
        for (const Syntax& piece : syntax.children()) {
            if (piece.type == "interpolation") {
                const Node* value = lower(piece.field("expression"));
                const bool asLiteral = text(piece.field("type_conversion")) == "!r";
                pieces.push_back(asLiteral ? make(Op::Call, piece, {name(piece, "repr"), value}) : value);
            } else if (piece.type == "string_content") {
                pieces.push_back(literal(piece, raw ? text(piece) : unescaped(text(piece))));
            }
        }
        return joined(syntax, pieces);
    }

    const Node* attribute(const Syntax& syntax) {
        const Syntax* object = syntax.field("object");
        const std::string_view key = text(syntax.field("attribute"));
        if (object != nullptr && object->type == "call" && text(object->field("function")) == "super") {
            return make(Op::Super, syntax, {}, key);
        }
        return member(syntax, lower(object), key);
    }

    const Node* subscript(const Syntax& syntax) {
        const Syntax* key = syntax.field("subscript");
        const Node* object = lower(syntax.field("value"));
        if (key != nullptr && key->type == "slice") {
            return make(Op::Part, syntax, {object, lower(key)}, text(key));
        }
        return make(Op::Member, syntax, {object, lower(key)});
    }

    const Node* call(const Syntax& syntax) {
        Nodes nodes{lower(syntax.field("function"))};
        const Syntax* arguments = syntax.field("arguments");
        if (arguments != nullptr && arguments->type == "argument_list") {
            std::ranges::copy(lowerChildren(*arguments), std::back_inserter(nodes));
        } else {
            nodes.push_back(lower(arguments));
        }
        return make(Op::Call, syntax, nodes);
    }

    const Node* oldStatement(const Syntax& syntax) {
        Nodes nodes = lowerChildren(syntax);
        nodes.insert(nodes.begin(), name(syntax, text(syntax.first)));
        return make(Op::Call, syntax, nodes);
    }

    const Node* keyword(const Syntax& syntax) {
        return make(Op::Keyword, syntax, {lower(syntax.field("value"))}, text(syntax.field("name")));
    }

    const Node* spread(const Syntax& syntax) {
        if (syntax.begin == liftedStar_) {
            return lower(syntax.child());
        }
        return make(Op::Spread, syntax, {lower(syntax.child())}, {}, syntax.type == "dictionary_splat" ? Fields : 0);
    }

    const Node* pair(const Syntax& syntax) {
        return make(Op::Pair, syntax, {lower(syntax.field("key")), lower(syntax.field("value"))});
    }

    const Node* iteration(const Syntax& syntax) {
        return assign(syntax, lower(syntax.field("left")), make(Op::Element, syntax, {lower(syntax.field("right"))}),
                      Local);
    }

    const Node* comprehension(const Syntax& syntax) {
        Nodes steps;
        for (const Syntax& clause : syntax.children()) {
            if (clause.role != "body") {
                steps.push_back(clause.type == "for_in_clause" ? iteration(clause) : lower(clause));
            }
        }
        const Op collection = syntax.type == "dictionary_comprehension" ? Op::Record : Op::List;
        steps.push_back(make(collection, syntax, {lower(syntax.field("body"))}));
        return make(Op::Block, syntax, steps, {}, Scoped);
    }

    const Node* combine(const Syntax& syntax, std::string_view sign, const Node* left, const Node* right) {
        if (sign == "+") {
            return make(Op::Concat, syntax, {left, right});
        }
        if (sign == "/") {
            return make(Op::Call, syntax, {name(syntax, "os.path.join"), left, right});
        }
        if (sign == "%") {
            return make(Op::Call, syntax, {member(syntax, left, "__mod__"), right});
        }
        if (sign == "|") {
            return make(Op::Record, syntax, {make(Op::Spread, syntax, {left}), make(Op::Spread, syntax, {right})});
        }
        // An exclusive or is the cheapest way to scramble a secret, and keeps all of it.
        return sign == "^" ? make(Op::Concat, syntax, {left, right}) : arithmetic(syntax, {left, right});
    }

    const Node* binary(const Syntax& syntax) {
        const std::string_view sign = text(syntax.field("operator"));
        if (sign == "+") {
            return make(Op::Concat, syntax, lowerChain(syntax, sign));
        }
        return combine(syntax, sign, lower(syntax.field("left")), lower(syntax.field("right")));
    }

    const Node* boolean(const Syntax& syntax) {
        const std::string_view sign = text(syntax.field("operator"));
        return make(sign == "or" ? Op::Either : Op::Block, syntax, lowerChain(syntax, sign));
    }

    const Node* comparison(const Syntax& syntax) {
        const Nodes operands = lowerChildren(syntax);
        const std::string_view sign = text(syntax.field("operators"));
        const bool equal = sign == "==" || sign == "is";
        if (operands.size() != 2 || (!equal && sign != "!=" && sign != "is not")) {
            return make(Op::Unknown, syntax, operands);
        }
        const Node* test = make(Op::Equal, syntax, operands);
        return equal ? test : make(Op::Not, syntax, {test});
    }

    const Node* conditional(const Syntax& syntax) {
        const Nodes parts = lowerChildren(syntax);
        if (parts.size() != 3) {
            return make(Op::Unknown, syntax, parts);
        }
        return make(Op::Branch, syntax, {parts[1], parts[0], lower(nullptr), parts[2]}, {}, Exhaustive);
    }

    const Node* bind(const Syntax& at, const Node* target, const Node* value) {
        const bool outer = target->op == Op::Name && std::ranges::find(outerNames_, target->text) != outerNames_.end();
        return assign(at, target, value, outer ? 0 : Local);
    }

    const Node* alias(const Syntax& syntax) {
        return bind(syntax, lower(syntax.field("alias")), lower(syntax.child()));
    }

    const Node* assignment(const Syntax& syntax) {
        const Syntax* value = syntax.field(syntax.type == "assignment" ? "right" : "value");
        // A bare annotation still tells the order of a data class's fields.
        return bind(syntax, lower(syntax.child()),
                    value != nullptr ? lower(value) : make(Op::Constant, syntax, {}, "none"));
    }

    const Node* augmented(const Syntax& syntax) {
        const Node* target = lower(syntax.field("left"));
        const std::string_view sign = text(syntax.field("operator"));
        return bind(syntax, target,
                    combine(syntax, sign.substr(0, sign.find('=')), target, lower(syntax.field("right"))));
    }

    const Node* ifStatement(const Syntax& syntax) {
        Nodes arms{lower(syntax.field("condition")), lower(syntax.field("consequence"))};
        for (const Syntax& clause : syntax.children()) {
            if (clause.role == "alternative") {
                arms.push_back(lower(clause.field("condition")));
                arms.push_back(lower(clause.field(clause.type == "else_clause" ? "body" : "consequence")));
            }
        }
        return make(Op::Branch, syntax, arms, {}, syntax.find("else_clause") != nullptr ? Exhaustive : 0);
    }

    const Node* matchStatement(const Syntax& syntax) {
        const Syntax* body = syntax.field("body");
        Nodes subjects;
        Syntax written;
        for (const Syntax& part : syntax.children()) {
            if (part.role == "subject") {
                written = {.begin = subjects.empty() ? part.begin : written.begin, .end = part.end};
                subjects.push_back(lower(part));
            }
        }
        if (body == nullptr || subjects.empty()) {
            return all<Op::Unknown>(syntax);
        }
        // The subject runs once, into a variable that is named by its text.
        const Node* subject = name(written, text(written));
        const Node* value = subjects.size() == 1 ? subjects.front() : make(Op::List, written, subjects);
        const bool isVariable = value->op == Op::Name && value->text == subject->text;
        Nodes steps{isVariable ? value : assign(written, subject, value, Local)};
        for (const Syntax& clause : body->children()) {
            steps.push_back(caseClause(clause, subject));
        }
        return make(Op::Block, syntax, steps);
    }

    const Node* caseClause(const Syntax& syntax, const Node* subject) {
        Nodes steps;
        for (const auto& [variable, path] : capturesOf(syntax, text(0, syntax.end))) {
            const Node* value = subject;
            for (const std::string& key : path) {
                value = key.empty() ? make(Op::Element, *variable, {value}) : member(*variable, value, keep(key));
            }
            steps.push_back(bind(*variable, identifier(*variable), value));
        }
        steps.push_back(lower(syntax.field("guard")));
        steps.push_back(syntax.type == "case_clause" ? lower(syntax.field("consequence")) : lower(syntax));
        return perhaps(syntax, make(Op::Block, syntax, steps));
    }

    const Node* forStatement(const Syntax& syntax) {
        const Syntax* items = syntax.field("right");
        const Syntax head{
            .begin = syntax.begin, .end = items != nullptr ? items->end : syntax.end, .first = syntax.first};
        return make(Op::Loop, syntax,
                    {iteration(head), lower(syntax.field("body")), lower(syntax.field("alternative"))});
    }

    const Node* deletion(const Syntax& syntax) {
        return bind(syntax, lower(syntax.child()), make(Op::Constant, syntax, {}, "none"));
    }

    const Node* raise(const Syntax& syntax) { return thrown(syntax, lower(syntax.child())); }

    const Node* handler(const Syntax& syntax) {
        Nodes nodes = lowerChildren(syntax);
        const bool binds = !nodes.empty() && nodes.front()->op == Op::Assign;
        const Node* target = binds ? nodes.front()->children.front() : lower(syntax.field("alias"));
        nodes.insert(nodes.begin() + (binds ? 1 : 0), bind(syntax, target, name(syntax, thrownName)));
        return perhaps(syntax, make(Op::Block, syntax, nodes));
    }

    const Node* yield(const Syntax& syntax) {
        const Node* value = lower(syntax.child());
        return make(Op::Yield, syntax, {syntax.find("from") != nullptr ? make(Op::Element, syntax, {value}) : value});
    }

    const Node* outerNames(const Syntax& syntax) {
        for (const Syntax& variable : syntax.children()) {
            outerNames_.push_back(text(variable));
        }
        return lower(nullptr);
    }

    const Node* parameter(const Syntax& syntax) {
        const Syntax* core =
            syntax.type == "identifier" || syntax.type.ends_with("_pattern") ? &syntax : syntax.child();
        if (core == nullptr) {
            return nullptr;
        }
        const bool rest = core->type.ends_with("splat_pattern");
        const std::string_view label = text(rest ? core->child() : core);
        const Node* target = name(syntax, label);
        if (const Syntax* fallback = syntax.field("value")) {
            target = make(Op::Either, syntax, {target, lower(fallback)});
        }
        return make(Op::Parameter, syntax, {target}, label, !rest ? 0 : core->type.starts_with("list") ? Rest : Fields);
    }

    Nodes parameters(const Syntax& definition) {
        Nodes nodes;
        if (const Syntax* list = definition.field("parameters")) {
            for (const Syntax& item : list->children()) {
                if (const Node* node = parameter(item)) {
                    nodes.push_back(node);
                }
            }
        }
        return nodes;
    }

    const Node* lambda(const Syntax& syntax) {
        Nodes nodes = parameters(syntax);
        nodes.push_back(make(Op::Return, syntax, {lower(syntax.field("body"))}));
        return make(Op::Function, syntax, nodes);
    }

    const Node* function(const Syntax& syntax, int flags, bool isStatic) {
        const bool inClass = std::exchange(inClass_, false);
        auto enclosingNames = std::exchange(outerNames_, {});
        Nodes nodes = parameters(syntax);
        nodes.push_back(lower(syntax.field("body")));
        outerNames_ = std::move(enclosingNames);
        inClass_ = inClass;
        const std::string_view label = text(syntax.field("name"));
        flags |= inClass && !isStatic ? TakesSelf : 0;
        return bind(syntax, name(syntax, label), make(Op::Function, syntax, nodes, label, flags));
    }

    const Node* decorated(const Syntax& syntax) {
        Nodes nodes;
        int flags = 0;
        bool isStatic = false;
        for (const Syntax& decorator : syntax.children()) {
            if (decorator.type != "decorator") {
                continue;
            }
            const std::string_view head = text(decorator).substr(0, text(decorator).find('('));
            const std::string_view word = trimmed(head.substr(head.find_last_of("@.") + 1));
            if (word == "setter") {
                return make(Op::Unknown, syntax, lower(syntax.field("definition"))->children);
            }
            constexpr std::array handlerWords{"command", "route",  "get",  "post",      "put",
                                              "patch",   "delete", "tool", "websocket", "call_tool"};
            flags |= word.ends_with("property") ? Getter : word == "classmethod" ? OnClass : 0;
            flags |= std::ranges::find(handlerWords, word) != handlerWords.end() && head != "@patch" &&
                             !contains(head, "mock")
                         ? Handler
                         : 0;
            isStatic = isStatic || word == "staticmethod";
            nodes.push_back(lower(decorator.child()));
        }
        const Syntax* definition = syntax.field("definition");
        const bool isFunction = definition != nullptr && definition->type == "function_definition";
        const Node* defined = isFunction ? function(*definition, flags, isStatic) : lower(definition);
        if (!isFunction || flags != 0 || isStatic) {
            nodes.push_back(defined);
            return make(Op::Block, syntax, nodes);
        }
        const Node* value = defined->children[1];
        for (const Node* decorator : nodes | std::views::reverse) {
            value = make(Op::Call, Syntax{.begin = decorator->begin, .end = decorator->end}, {decorator, value}, {},
                         Decorates);
        }
        return bind(syntax, defined->children[0], value);
    }

    const Node* classDefinition(const Syntax& syntax) {
        const Syntax* bases = syntax.field("superclasses");
        Nodes nodes = bases != nullptr ? lowerChildren(*bases) : Nodes();
        const bool inClass = std::exchange(inClass_, true);
        nodes.push_back(lower(syntax.field("body")));
        inClass_ = inClass;
        const std::string_view label = text(syntax.field("name"));
        return bind(syntax, name(syntax, label), make(Op::Class, syntax, nodes, label));
    }

    const Node* import(const Syntax& syntax) {
        Nodes nodes;
        for (const Syntax& item : syntax.children()) {
            const Syntax* alias = item.field("alias");
            const std::string_view module = text(alias != nullptr ? item.field("name") : &item);
            const std::string_view package = module.substr(0, module.find('.'));
            const Node* loaded = make(Op::Import, item, {}, alias != nullptr ? module : package);
            nodes.push_back(bind(syntax, name(item, alias != nullptr ? text(alias) : package), loaded));
        }
        return make(Op::Block, syntax, nodes);
    }

    const Node* importFrom(const Syntax& syntax) {
        const Node* module = make(Op::Import, syntax, {}, text(syntax.field("module_name")));
        Nodes nodes;
        for (const Syntax& item : syntax.children()) {
            if (item.type == "wildcard_import") {
                nodes.push_back(assign(syntax, make(Op::Spread, item), module, Local));
            } else if (item.role == "name") {
                const Syntax* alias = item.field("alias");
                const std::string_view imported = text(alias != nullptr ? item.field("name") : &item);
                nodes.push_back(bind(syntax, name(item, alias != nullptr ? text(alias) : imported),
                                     member(item, module, imported)));
            }
        }
        return make(Op::Block, syntax, nodes);
    }

    std::vector<std::string_view> outerNames_;
    std::optional<std::uint32_t> liftedStar_; ///< Where the expression begins whose star was moved outside it.
    bool inClass_ = false;
};

} // namespace

Lowered lowerPython(const Syntax& root, std::string_view code, Arena& arena) {
    return Python(code, arena).run(root);
}

} // namespace assayer::flow
