#include "core/flow/lowering/lowering.h"

#include <algorithm>
#include <unordered_map>

namespace assayer::flow {
namespace {

/// Lowers JavaScript, TypeScript and TSX, whose grammars name the same things alike.
class JavaScript final : public Lowering {
public:
    using Lowering::Lowering;

private:
    using Self = JavaScript;
    using Translation = const Node* (Self::*)(const Syntax&);

    const Node* translate(const Syntax& syntax) override {
        static const std::unordered_map<std::string_view, Translation> handlers{
            {"identifier", &Self::identifier},
            {"this", &Self::identifier},
            {"meta_property", &Self::identifier},
            {"property_identifier", &Self::word},
            {"private_property_identifier", &Self::word},
            {"number", &Self::word},
            {"regex", &Self::word},
            {"string", &Self::string},
            {"template_string", &Self::string},
            {"true", &Self::constant},
            {"false", &Self::constant},
            {"null", &Self::constant},
            {"undefined", &Self::constant},
            {"member_expression", &Self::access},
            {"subscript_expression", &Self::access},
            {"call_expression", &Self::call},
            {"new_expression", &Self::call},
            {"spread_element", &Self::spread},
            {"rest_pattern", &Self::spread},
            {"array", &Self::all<Op::List>},
            {"array_pattern", &Self::arrayPattern},
            {"object", &Self::record},
            {"object_pattern", &Self::record},
            {"assignment_pattern", &Self::withDefault},
            {"binary_expression", &Self::binary},
            {"unary_expression", &Self::unary},
            {"ternary_expression", &Self::conditional},
            {"if_statement", &Self::conditional},
            {"parenthesized_expression", &Self::inner},
            {"await_expression", &Self::inner},
            {"as_expression", &Self::inner},
            {"satisfies_expression", &Self::inner},
            {"non_null_expression", &Self::inner},
            {"instantiation_expression", &Self::inner},
            {"type_assertion", &Self::block},
            {"expression_statement", &Self::inner},
            {"computed_property_name", &Self::inner},
            {"template_substitution", &Self::inner},
            {"sequence_expression", &Self::all<Op::Block>},
            {"assignment_expression", &Self::assignment},
            {"augmented_assignment_expression", &Self::augmented},
            {"variable_declarator", &Self::declarator},
            {"program", &Self::block},
            {"statement_block", &Self::block},
            {"switch_case", &Self::optional},
            {"switch_default", &Self::optional},
            {"catch_clause", &Self::catchClause},
            {"for_in_statement", &Self::forEach},
            {"for_statement", &Self::all<Op::Loop>},
            {"while_statement", &Self::all<Op::Loop>},
            {"do_statement", &Self::all<Op::Loop>},
            {"return_statement", &Self::all<Op::Return>},
            {"throw_statement", &Self::throwStatement},
            {"yield_expression", &Self::yield},
            {"function_declaration", &Self::declaration},
            {"generator_function_declaration", &Self::declaration},
            {"class_declaration", &Self::declaration},
            {"abstract_class_declaration", &Self::declaration},
            {"enum_declaration", &Self::enumeration},
            {"function_expression", &Self::function},
            {"generator_function", &Self::function},
            {"arrow_function", &Self::function},
            {"class", &Self::classDefinition},
            {"import_statement", &Self::import},
            {"export_statement", &Self::exportStatement},
            {"interface_declaration", &Self::nothing},
            {"type_alias_declaration", &Self::nothing},
            {"type_annotation", &Self::nothing},
            {"ambient_declaration", &Self::nothing},
        };
        const auto handler = handlers.find(syntax.type);
        return handler != handlers.end() ? (this->*handler->second)(syntax) : all<Op::Unknown>(syntax);
    }

    template <Op op>
    const Node* all(const Syntax& syntax) {
        return make(op, syntax, lowerChildren(syntax));
    }

    const Node* nothing(const Syntax& syntax) { return make(Op::Unknown, syntax); }
    const Node* identifier(const Syntax& syntax) { return name(syntax, text(syntax)); }
    const Node* word(const Syntax& syntax) { return literal(syntax, text(syntax)); }
    const Node* inner(const Syntax& syntax) { return lower(syntax.child()); }
    const Node* spread(const Syntax& syntax) { return make(Op::Spread, syntax, {inner(syntax)}); }
    const Node* yield(const Syntax& syntax) { return make(Op::Yield, syntax, {inner(syntax)}); }
    const Node* optional(const Syntax& syntax) { return perhaps(syntax, all<Op::Block>(syntax)); }
    const Node* none(const Syntax& at) { return make(Op::Constant, at, {}, "none"); }
    const Node* exports(const Syntax& at) { return member(at, name(at, "module"), "exports"); }

    const Node* constant(const Syntax& syntax) {
        return syntax.type == "true" || syntax.type == "false" ? make(Op::Constant, syntax, {}, syntax.type)
                                                               : none(syntax);
    }

    const Node* string(const Syntax& syntax) {
        Nodes pieces;
        std::uint32_t from = syntax.begin + 1;
        const auto plainUpTo = [&](std::uint32_t end) {
            if (from < end) {
                pieces.push_back(literal(syntax, unescaped(text(from, end))));
            }
        };
        for (const Syntax& piece : syntax.children()) {
            if (piece.type == "template_substitution") {
                plainUpTo(piece.begin);
                pieces.push_back(lower(piece));
                from = piece.end;
            }
        }
        plainUpTo(std::max(syntax.end, 1U) - 1);
        return joined(syntax, pieces);
    }

    /// The grammar lets `await` be a name, so it may read `await (0, f)` as a call and `await [a]` as a subscript.
    bool isAwait(const Syntax* syntax) const { return text(syntax) == "await"; }

    const Node* access(const Syntax& syntax) {
        const Syntax* object = syntax.field("object");
        const Syntax* key = syntax.field(syntax.type == "member_expression" ? "property" : "index");
        if (object != nullptr && object->type == "super") {
            return make(Op::Super, syntax, {}, text(key));
        }
        if (syntax.type == "subscript_expression" && isAwait(object)) {
            return make(Op::List, syntax,
                        lowerChildren(key != nullptr && key->type == "sequence_expression"
                                          ? *key
                                          : Syntax{.first = object->next}));
        }
        return make(Op::Member, syntax, {lower(object), lower(key)});
    }

    const Node* call(const Syntax& syntax) {
        const bool constructs = syntax.type == "new_expression";
        const Syntax* callee = syntax.field(constructs ? "constructor" : "function");
        if (const Syntax* awaited = syntax.field("arguments"); awaited != nullptr && isAwait(callee)) {
            const Nodes operands = lowerChildren(*awaited);
            return operands.size() == 1 ? operands.front() : make(Op::Block, syntax, operands);
        }
        // With type arguments, TypeScript's grammar reads `!f<T>(x)` as a call of `!f`.
        if (callee != nullptr && callee->type == "unary_expression") {
            callee = callee->field("argument");
        }
        const std::string_view type = callee != nullptr ? callee->type : "";
        Nodes nodes{type == "super"    ? make(Op::Super, syntax, {}, constructorName)
                    : type == "import" ? name(syntax, "require")
                                       : lower(callee)};
        if (const Syntax* arguments = syntax.field("arguments")) {
            std::ranges::copy(arguments->type == "arguments" ? lowerChildren(*arguments) : Nodes{lower(arguments)},
                              std::back_inserter(nodes));
            // A template's tag gets the whole text, and then each substitution.
            if (arguments->type == "template_string" && nodes.back()->op == Op::Concat) {
                std::ranges::copy_if(
                    Nodes(nodes.back()->children.begin(), nodes.back()->children.end()), std::back_inserter(nodes),
                    [](const Node* piece) { return piece->op == Op::Name || piece->op == Op::Member; });
            }
        }
        return make(Op::Call, syntax, nodes, {}, constructs ? Constructs : 0);
    }

    const Node* arrayPattern(const Syntax& syntax) {
        Nodes targets;
        bool filled = false;
        for (const Syntax* item = syntax.first; item != nullptr; item = item->next) {
            if (item->named || (item->type == "," && !filled)) {
                targets.push_back(lower(item->named ? item : nullptr));
            }
            filled = item->named;
        }
        return make(Op::List, syntax, targets);
    }

    const Node* recordItem(const Syntax& item) {
        if (item.type.starts_with("shorthand_property")) {
            return make(Op::Pair, item, {word(item), identifier(item)});
        }
        if (item.type == "object_assignment_pattern" && item.child() != nullptr) {
            const Syntax& key = *item.child();
            return make(Op::Pair, item,
                        {word(key), make(Op::Either, item, {identifier(key), lower(item.field("right"))})});
        }
        if (item.type == "method_definition") {
            return make(Op::Pair, item, {lower(item.field("name")), function(item)});
        }
        return item.type.starts_with("pair")
                   ? make(Op::Pair, item, {lower(item.field("key")), lower(item.field("value"))})
                   : lower(item);
    }

    const Node* record(const Syntax& syntax) {
        Nodes items;
        for (const Syntax& item : syntax.children()) {
            items.push_back(recordItem(item));
        }
        return make(Op::Record, syntax, items);
    }

    const Node* withDefault(const Syntax& syntax) {
        return make(Op::Either, syntax, {lower(syntax.field("left")), lower(syntax.field("right"))});
    }

    static Op operationOf(std::string_view sign) {
        if (sign == "+" || sign == "^") {
            return Op::Concat;
        }
        return sign == "||" || sign == "??" ? Op::Either : sign == "&&" ? Op::Block : Op::Unknown;
    }

    const Node* binary(const Syntax& syntax) {
        const std::string_view sign = text(syntax.field("operator"));
        const Nodes operands = lowerChain(syntax, sign);
        if (operands.size() == 2 && (sign.starts_with("==") || sign.starts_with("!="))) {
            const Node* test = make(Op::Equal, syntax, operands);
            return sign.starts_with('!') ? make(Op::Not, syntax, {test}) : test;
        }
        const bool computes = sign == "-" || sign == "*" || sign == "<<" || sign == ">>";
        return computes ? arithmetic(syntax, operands) : make(operationOf(sign), syntax, operands);
    }

    const Node* unary(const Syntax& syntax) {
        if (syntax.find("delete") != nullptr) {
            return assign(syntax, inner(syntax), none(syntax));
        }
        return make(syntax.find("!") != nullptr ? Op::Not : Op::Unknown, syntax, {inner(syntax)});
    }

    const Node* conditional(const Syntax& syntax) {
        Nodes arms;
        const Syntax* link = &syntax;
        while (link != nullptr && link->type == syntax.type) {
            arms.push_back(lower(link->field("condition")));
            arms.push_back(lower(link->field("consequence")));
            link = link->field("alternative");
            link = link != nullptr && link->type == "else_clause" ? link->child() : link;
        }
        if (link != nullptr) {
            arms.insert(arms.end(), {lower(nullptr), lower(link)});
        }
        return make(Op::Branch, syntax, arms, {}, link != nullptr ? Exhaustive : 0);
    }

    const Node* assignment(const Syntax& syntax) {
        return assign(syntax, lower(syntax.field("left")), lower(syntax.field("right")));
    }

    const Node* augmented(const Syntax& syntax) {
        const Node* target = lower(syntax.field("left"));
        const std::string_view sign = text(syntax.field("operator"));
        return assign(
            syntax, target,
            make(operationOf(sign.substr(0, sign.find('='))), syntax, {target, lower(syntax.field("right"))}));
    }

    const Node* declarator(const Syntax& syntax) {
        const Syntax* value = syntax.field("value");
        return assign(syntax, lower(syntax.field("name")), value != nullptr ? lower(value) : none(syntax), Local);
    }

    static bool isHoisted(const Syntax& statement) {
        const Syntax* declared = statement.type == "export_statement" ? statement.field("declaration") : &statement;
        return declared != nullptr && declared->type.ends_with("function_declaration");
    }

    const Node* block(const Syntax& syntax) {
        Nodes statements;
        for (const bool hoisted : {true, false}) {
            for (const Syntax& statement : syntax.children()) {
                if (isHoisted(statement) == hoisted) {
                    statements.push_back(lower(statement));
                }
            }
        }
        // A `var` outlives its block, so a block that holds one shares the scope around it.
        const bool scoped = syntax.type != "program" && syntax.find("lexical_declaration") != nullptr &&
                            syntax.find("variable_declaration") == nullptr;
        return make(Op::Block, syntax, statements, {}, scoped ? Scoped : 0);
    }

    const Node* catchClause(const Syntax& syntax) {
        const Node* caught = assign(syntax, lower(syntax.field("parameter")), name(syntax, thrownName), Local);
        return perhaps(syntax, make(Op::Block, syntax, {caught, lower(syntax.field("body"))}, {}, Scoped));
    }

    const Node* forEach(const Syntax& syntax) {
        const Syntax* items = syntax.field("right");
        const Syntax head{.begin = syntax.begin, .end = items != nullptr ? items->end : syntax.end};
        const Node* collection = lower(items);
        if (syntax.find("in") != nullptr) {
            collection = make(Op::Call, head, {name(head, "Object.keys"), collection});
        }
        const Node* item = assign(head, lower(syntax.field("left")), make(Op::Element, head, {collection}), Local);
        return make(Op::Block, syntax, {make(Op::Loop, syntax, {item, lower(syntax.field("body"))})}, {}, Scoped);
    }

    const Node* throwStatement(const Syntax& syntax) { return thrown(syntax, inner(syntax)); }

    const Node* function(const Syntax& syntax) {
        Nodes nodes;
        Nodes body;
        const auto addParameter = [&](const Syntax& item) {
            const Syntax* pattern = item.type.ends_with("_parameter") ? item.field("pattern") : &item;
            const bool rest = pattern != nullptr && pattern->type == "rest_pattern";
            const Node* target = lower(rest ? pattern->child() : pattern);
            const std::string_view label = target->op == Op::Either ? (*target)[0].text : target->text;
            if (item.find("accessibility_modifier") != nullptr || item.find("readonly") != nullptr) {
                body.push_back(assign(item, member(item, name(item, "this"), label), target));
            }
            if (const Syntax* fallback = item.field("value")) {
                target = make(Op::Either, item, {target, lower(fallback)});
            }
            nodes.push_back(make(Op::Parameter, item, {target}, label, rest ? Rest : 0));
        };
        if (const Syntax* list = syntax.field("parameters")) {
            for (const Syntax& item : list->children()) {
                addParameter(item);
            }
        } else if (const Syntax* only = syntax.field("parameter")) {
            addParameter(*only);
        }
        const Syntax* code = syntax.field("body");
        const bool isExpression = code != nullptr && code->type != "statement_block";
        body.push_back(isExpression ? make(Op::Return, *code, {lower(code)}) : lower(code));
        nodes.push_back(make(Op::Block, syntax, body));
        const int flags =
            (syntax.type == "arrow_function" ? 0 : BindsThis) | (syntax.find("get") != nullptr ? Getter : 0);
        return make(Op::Function, syntax, nodes, text(syntax.field("name")), flags);
    }

    const Node* classDefinition(const Syntax& syntax) {
        Nodes nodes;
        if (const Syntax* heritage = syntax.find("class_heritage")) {
            const Syntax* clause = heritage->find("extends_clause");
            nodes.push_back(lower((clause != nullptr ? clause : heritage)->child()));
        }
        Nodes members;
        Nodes fields;
        const Syntax* body = syntax.field("body");
        for (const Syntax& item : (body != nullptr ? *body : Syntax{}).children()) {
            const std::string_view label = text(item.field(item.type == "field_definition" ? "property" : "name"));
            if (item.type == "method_definition") {
                const Node* target = item.find("set") != nullptr
                                         ? name(item, keep(std::string(setterPrefix).append(label)))
                                         : name(item, label == "constructor" ? constructorName : label);
                members.push_back(assign(item, target, function(item), Local));
            } else if (item.field("value") == nullptr) {
                members.push_back(lower(item.field("body")));
            } else if (item.find("static") != nullptr) {
                members.push_back(assign(item, name(item, label), lower(item.field("value")), Local));
            } else {
                fields.push_back(assign(item, member(item, name(item, "this"), label), lower(item.field("value"))));
            }
        }
        if (!fields.empty()) {
            const Node* initialiser =
                make(Op::Function, syntax, {make(Op::Block, syntax, fields)}, fieldInitialiserName, BindsThis);
            members.push_back(assign(syntax, name(syntax, fieldInitialiserName), initialiser, Local));
        }
        nodes.push_back(make(Op::Block, syntax, members));
        return make(Op::Class, syntax, nodes, text(syntax.field("name")));
    }

    const Node* declaration(const Syntax& syntax) {
        const Node* value = syntax.type.ends_with("class_declaration") ? classDefinition(syntax) : function(syntax);
        return assign(syntax, name(syntax, value->text), value, Local);
    }

    const Node* enumeration(const Syntax& syntax) {
        Nodes items;
        const Syntax* body = syntax.field("body");
        for (const Syntax& item : (body != nullptr ? *body : Syntax{}).children()) {
            items.push_back(make(Op::Pair, item, {lower(item.field("name")), lower(item.field("value"))}));
        }
        return assign(syntax, lower(syntax.field("name")), make(Op::Record, syntax, items), Local);
    }

    const Node* moduleOf(const Syntax& syntax) {
        return make(Op::Import, syntax, {}, lower(syntax.field("source"))->text);
    }

    const Node* import(const Syntax& syntax) {
        if (const Syntax* required = syntax.find("import_require_clause")) {
            return assign(syntax, lower(required->child()), moduleOf(*required), Local);
        }
        const Node* module = moduleOf(syntax);
        Nodes nodes{module};
        const Syntax* clause = syntax.find("import_clause");
        for (const Syntax& part : (clause != nullptr ? *clause : Syntax{}).children()) {
            if (part.type == "identifier") {
                nodes.push_back(assign(syntax, identifier(part), member(part, module, "default"), Local));
            } else if (part.type == "namespace_import") {
                nodes.push_back(assign(syntax, inner(part), module, Local));
            } else {
                for (const Syntax& item : part.children()) {
                    const Syntax* alias = item.field("alias");
                    const std::string_view imported = text(item.field("name"));
                    nodes.push_back(assign(syntax, name(item, alias != nullptr ? text(alias) : imported),
                                           member(item, module, imported), Local));
                }
            }
        }
        return make(Op::Block, syntax, nodes);
    }

    const Node* exportStatement(const Syntax& syntax) {
        Nodes nodes;
        const auto offer = [&](std::string_view label, const Node* value) {
            nodes.push_back(assign(
                syntax, member(syntax, exports(syntax), syntax.find("default") != nullptr ? "default" : label), value));
        };
        const Node* source = syntax.field("source") != nullptr ? moduleOf(syntax) : nullptr;
        if (const Syntax* declared = syntax.field("declaration")) {
            const Node* node = nodes.emplace_back(lower(declared));
            for (const Node* binding : node->op == Op::Assign ? std::span(&node, 1) : node->children) {
                if (binding->op == Op::Assign) {
                    offerNames((*binding)[0], offer);
                }
            }
        } else if (const Syntax* clause = syntax.find("export_clause")) {
            for (const Syntax& item : clause->children()) {
                const std::string_view own = text(item.field("name"));
                offer(item.field("alias") != nullptr ? text(item.field("alias")) : own,
                      source != nullptr ? member(item, source, own) : name(item, own));
            }
        } else if (source == nullptr) {
            offer("default", inner(syntax));
        } else if (const Syntax* space = syntax.find("namespace_export")) {
            offer(text(space->child()), source);
        } else {
            nodes.push_back(make(Op::Call, syntax, {name(syntax, "Object.assign"), exports(syntax), source}));
        }
        return make(Op::Block, syntax, nodes);
    }

    static void offerNames(const Node& target, const auto& offer) {
        if (target.op == Op::Name) {
            offer(target.text, &target);
        }
        for (const Node* part : target.op == Op::Either ? target.children.first(1) : target.children) {
            offerNames(*part, offer);
        }
    }
};

} // namespace

Lowered lowerJavaScript(const Syntax& root, std::string_view code, Arena& arena) {
    return JavaScript(code, arena).run(root);
}

} // namespace assayer::flow
