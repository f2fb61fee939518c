// Which conditions stand before the code that is running, and which of them hold unless a setting is changed.

#include "core/flow/solver/interpreter.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

const Node& lastStatementOf(const Node& body) {
    const Node* last = &body;
    while ((last->op == Op::Block || last->op == Op::Unknown) && !last->children.empty()) {
        last = last->children.back();
    }
    return *last;
}

bool startsWithAny(std::string_view code, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return code.starts_with(word); });
}

bool isTrueConstant(const Node& node) {
    return node.op == Op::Constant && node.text == "true";
}

} // namespace

Guard Interpreter::guardOf(const Node& branch, std::size_t arm) const {
    const Node& condition = branch[arm];
    const Node& body = branch[arm + 1];
    const auto between = [&](std::uint32_t begin, std::size_t end) {
        return Guard{siteOf({.begin = begin, .end = static_cast<std::uint32_t>(std::max<std::size_t>(begin, end))})};
    };
    if (condition.end > condition.begin && condition.begin != body.begin) {
        return between(condition.begin, condition.end);
    }
    // A shell's `if` gives its condition the span of the whole clause.
    if (!condition.children.empty()) {
        return between(condition.children.front()->begin, condition.children.back()->end);
    }
    if (arm > 0 && branch.has(Exhaustive)) {
        Guard first = guardOf(branch, 0);
        first.negated = true;
        return first;
    }
    // What is left is the second half of `a || b`, or a case, whose first line says when it runs.
    if (arm == 0 && branch.begin < body.begin) {
        return between(branch.begin, body.begin);
    }
    const std::string_view code = frame_->module->code.substr(0, body.end);
    Guard guard = between(body.begin, std::min<std::size_t>(code.find_first_of(")\n", body.begin), body.end));
    guard.subject = branch.has(Cases) ? siteOf(branch[0]).span : Span();
    return guard;
}

void Interpreter::closeArm(const Node& body, Guard guard, int outer, std::vector<Guard>& lasting) {
    const std::string_view code = frame_->module->code;
    const std::string_view last = code.substr(std::min<std::size_t>(lastStatementOf(body).begin, code.size()));
    guard.stops = startsWithAny(last, {"exit", "sys.exit", "os._exit", "process.exit", "Deno.exit", "quit(", "raise ",
                                       "throw ", "die ", "die("}) ||
                  (guard.subject.size() > 0 && startsWithAny(last, {"usage", "fail"}));
    const std::vector<Guard> inner = recorder.leaveGuards(outer);
    if (guard.stops || frame_->left || startsWithAny(last, {"continue", "break"})) {
        guard.negated = !guard.negated;
        lasting.push_back(guard);
    } else if (inner.size() > 1) {
        // The arm holds a check of its own, as in `if not forced: if input() != "y": exit()`.
        guard.stops = std::ranges::any_of(inner, &Guard::stops);
        lasting.push_back(guard);
        lasting.insert(lasting.end(), inner.begin() + 1, inner.end());
    }
}

bool Interpreter::followsOnSuccess(const Node& earlier, const Node& later) const {
    constexpr std::uint32_t widestGap = 40;
    if (later.begin < earlier.end + 2 || later.begin > earlier.end + widestGap || earlier.end == 0) {
        return false;
    }
    const std::string_view gap = trimmed(frame_->module->code.substr(earlier.end, later.begin - earlier.end));
    return gap.starts_with("&&") || gap == "and";
}

Value Interpreter::test(const Node& node) {
    const Value subject = evaluate(node[0]);
    const Value other = node.op == Op::Equal ? evaluate(node[1]) : Value();
    const auto isVariable = [](Value value) {
        return value->kind == Kind::Source &&
               (value->taint & (taintOf(SourceKind::Setting) | taintOf(SourceKind::Secret))) != 0;
    };
    const bool unset = !other && isVariable(subject);
    const bool atDefault = other && other->kind == Kind::Literal && subject->kind == Kind::Choice &&
                           isVariable(subject->parts.front()) && subject->parts.back()->kind == Kind::Literal &&
                           subject->parts.back()->text == other->text;
    if (!unset && !atDefault) {
        return heap.unknown();
    }
    const Value result = heap.unique();
    holdByDefault_[result.datum] = {.setting = std::string((unset ? subject : subject->parts.front())->text),
                                    .value = unset ? "" : std::string(other->text)};
    return result;
}

void Interpreter::noteDefaultGrants(Value condition, const Node& body) {
    const auto known = holdByDefault_.find(condition.datum);
    if (known == holdByDefault_.end()) {
        return;
    }
    const Node* const only = &body;
    for (const Node* statement : body.op == Op::Block ? body.children : std::span(&only, 1)) {
        DefaultGrant grant = known->second;
        if (statement->op == Op::Assign && isTrueConstant((*statement)[1])) {
            const Node& target = (*statement)[0];
            grant.name = target.op == Op::Member ? target[1].text : target.text;
        } else if (statement->op == Op::Return && !statement->children.empty() && isTrueConstant((*statement)[0]) &&
                   frame_->closure != nullptr) {
            grant.name = frame_->closure->node->text;
        }
        if (!grant.name.empty()) {
            grant.site = siteOf(*statement);
            recorder.add(std::move(grant));
        }
    }
}

} // namespace assayer::flow
