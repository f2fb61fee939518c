#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

// The budgets count steps of work, not time, so that a result does not depend on the machine.
constexpr std::size_t sharedWork = 1'500'000;
constexpr std::size_t sharedWorkPerNode = 40;
constexpr std::size_t mostSharedWork = 6'000'000;
constexpr std::size_t ownWork = 20'000;
constexpr std::size_t ownWorkPerNode = 8;
constexpr int deepestNesting = 4;
constexpr int deepestImport = 60;

/// Collects what is called by name, and the scripts that are sourced.
void collectMentions(const Node& node, std::unordered_set<std::string_view>& names) {
    if (node.op == Op::Call || (node.op == Op::Command && !node.children.empty())) {
        names.insert(node[0].op == Op::Member ? node[0][1].text : node[0].text);
    }
    if (node.op == Op::Command && node.children.size() > 1 && (node[0].text == "source" || node[0].text == ".")) {
        const std::string_view path = node[1].op == Op::Concat ? node[1].children.back()->text : node[1].text;
        names.insert(path.substr(path.rfind('/') + 1));
    }
    for (const Node* child : node.children) {
        collectMentions(*child, names);
    }
}

} // namespace

Interpreter::Interpreter(Program& program, const Models& knownModels, Arena& arena)
    : models(knownModels), heap(arena), recorder(heap, models), world(heap, models, recorder),
      access(heap, models, world), shell(*this), program_(program), library_(*this),
      pool_(std::min(sharedWork + sharedWorkPerNode * program.size(), mostSharedWork)) {}

Facts Interpreter::run() {
    for (const Module& module : program_.modules()) {
        noteGaps(module);
        world.hasEvents = world.hasEvents || module.unit->handlesEvent;
        if (module.lowered.root != nullptr) {
            collectMentions(*module.lowered.root, mentioned_);
        }
    }
    // A script that another one sources has its variables from there, so it runs alone only if nothing did source it.
    for (const bool sourced : {false, true}) {
        for (Module& module : program_.modules()) {
            const std::string_view path = module.unit->file->path();
            if (module.lowered.root != nullptr && module.scope == nullptr &&
                (sourced || !mentioned_.contains(path.substr(path.rfind('/') + 1)))) {
                allow(module);
                runModule(module);
            }
        }
    }
    runFunctionsLeft();
    return recorder.finish();
}

void Interpreter::noteGaps(const Module& module) {
    if (module.lowered.root == nullptr) {
        recorder.add(Gap{module.unit, "Parsing it took too much time or memory, so only text rules were applied."});
    } else if (module.lowered.tooDeep) {
        recorder.add(Gap{module.unit, "It nests code too deeply to follow."});
    } else if (module.lowered.swallowed && !module.host) {
        recorder.add(Gap{module.unit, "It has a syntax error.", module.lowered.swallowed});
    }
}

/// A module may use half of the shared work that is left, and has some of its own whatever the others used.
void Interpreter::allow(const Module& module) {
    const std::size_t own = ownWork + ownWorkPerNode * module.lowered.size;
    workLimit_ = heap.work + std::max(own, (pool_ - std::min(pool_, heap.work)) / 2);
    stopLimit_ = workLimit_ + own;
}

bool Interpreter::overBudget() {
    if (heap.work > workLimit_) {
        recorder.add(Gap{frame_->module->unit, "The analysis of its data flow ran out of its budget."});
    }
    return heap.work > workLimit_;
}

void Interpreter::runFunctionsLeft() {
    // Functions whose names nothing calls run first, since they call the others with real arguments.
    std::unordered_set<const Node*> done;
    for (const bool named : {false, true}) {
        const Module* current = nullptr;
        // NOLINTNEXTLINE(modernize-loop-convert): running a function adds those that it defines.
        for (std::size_t next = 0; next < functions_.size(); ++next) {
            const Node* node = functions_[next];
            const Summary& summary = summaries_[node];
            const bool covered = summary.calls > 0 && std::ranges::all_of(summary.skipped, [&](const Node* arm) {
                                     return reached_.contains(arm);
                                 });
            if (covered || (!named && (summary.calls > 0 || mentioned_.contains(node->text))) ||
                !done.insert(node).second) {
                continue;
            }
            if (std::exchange(current, summary.closure->module) != summary.closure->module) {
                allow(*current);
            }
            runUncalled(*summary.closure);
        }
    }
}

Object* Interpreter::newScope(const Module& module) {
    Object* scope = heap.object(Shape::Scope)->object;
    const Value path = heap.literal(module.unit->file->path());
    scope->name = path->text;
    if (module.language == Language::Python) {
        heap.set(scope, "__file__", path);
    } else if (module.language == Language::Shell) {
        heap.set(scope, "0", path);
        heap.set(scope, "BASH_SOURCE", path);
    } else {
        const Value record = heap.object(Shape::Record);
        const Value exports = heap.object(Shape::Record);
        heap.set(record->object, "exports", exports);
        heap.set(scope, "module", record);
        heap.set(scope, "exports", exports);
        heap.set(scope, "__filename", path);
        heap.set(scope, "__dirname", folderOf(heap, path));
    }
    return scope;
}

Value Interpreter::runIn(const Module& module, Object* scope) {
    Frame frame{.module = &module, .scope = scope, .home = scope};
    const Override entered(frame_, &frame);
    return evaluate(*module.lowered.root);
}

Value Interpreter::runModule(Module& module) {
    if (module.scope == nullptr) {
        // The fences of one document continue each other.
        const bool shared =
            module.unit->kind == syntax::UnitKind::Fence || module.unit->kind == syntax::UnitKind::InlineCode;
        Object*& ofDocument = fenceScopes_[{module.unit->file, module.language}];
        module.scope = shared && ofDocument != nullptr ? ofDocument : newScope(module);
        ofDocument = shared ? module.scope : ofDocument;
        // Which module happens to import this one first must not show in its guards.
        const Override unguarded(recorder.guard, noGuard);
        const Override called(recorder.called, true);
        const Override unthrown(thrown_, Value());
        runIn(module, module.scope);
    }
    const Value record = module.scope->get("module");
    const Value exports = module.language != Language::Python && record ? access.defined(record, "exports") : Value();
    return exports ? exports : heap.wrap(module.scope);
}

Value Interpreter::import(std::string_view name, Site site) {
    if (name.starts_with("node:")) {
        name.remove_prefix(5);
    }
    const bool python = language() == Language::Python;
    Module* module =
        program_.resolve(name, *frame_->module, !python || !models.knowsLibrary(name.substr(0, name.find('.'))));
    if (module != nullptr && importDepth_ < deepestImport) {
        const Override deeper(importDepth_, importDepth_ + 1);
        recorder.add(Script{site, module->unit->file->path(), module->language});
        const Value loaded = runModule(*module);
        if (std::string path = module->unit->file->path(); path.ends_with("__init__.py")) {
            path.resize(path.rfind('/') + 1);
            std::ranges::replace(path, '/', '.');
            packages_.try_emplace(module->scope, heap.arena().copy(path.empty() ? "." : path));
        }
        return loaded;
    }
    // Node's `require` runs a file of any extension but that of JSON.
    if (!python && name.starts_with('.') && !name.ends_with(".json") &&
        std::string_view(site.unit->text).substr(site.span.begin).starts_with("require")) {
        recorder.add(Script{site, std::string(name), Language::JavaScript});
    }
    if (python && !models.knowsLibrary(name.substr(0, name.find('.'))) &&
        (name.ends_with('.') || program_.isPackage(name))) {
        const Value package = heap.object(Shape::Scope);
        packages_.try_emplace(package->object, heap.arena().copy(name));
        return package;
    }
    return access.external(name, site, language());
}

Value Interpreter::submodule(Value package, std::string_view key, Site site) {
    const auto found = packages_.find(package->object);
    if (found == packages_.end() || package->object->get(key)) {
        return {};
    }
    return import(
        heap.arena().copy(std::string(found->second).append(found->second.ends_with('.') ? "" : ".").append(key)),
        site);
}

Value Interpreter::runCode(Language language, Value code, Site site, bool inPlace) {
    if (code->kind != Kind::Concat && (taintOf(code) & taintOf(SourceKind::File)) != 0) {
        for (const Origin& origin : originsOf(heap.frozen(code), taintOf(SourceKind::File), heap.work)) {
            if ((origin.marks & (Extracted | Unresolved)) == 0) {
                recorder.add(Script{site, std::string(origin.source->text), language});
            }
        }
    }
    Values results;
    const auto anyChoice = [](std::string_view text) { return text.size() > 400; };
    for (const Spelling& spelling : spellAll(heap, code, anyChoice)) {
        if (!canLower(language) || nesting_ >= deepestNesting || results.size() >= 4 ||
            spelling.text.find_first_not_of(" \n\x01") == std::string::npos || overBudget()) {
            continue;
        }
        std::string text;
        auto hole = spelling.holes.begin();
        for (const char c : spelling.text) {
            if (c == Spelling::hole) {
                text.append(holeMarker).append(std::to_string(holes_.size())).append("X");
                holes_.push_back(*hole++);
            } else {
                text += c;
            }
        }
        const std::string_view kept = heap.arena().copy(text + '\n');
        const Module& module =
            nested_.emplace_back(Module{site.unit, language, kept, lower(language, kept, heap.arena()), site});
        heap.work += 50 + kept.size() / 4;
        noteGaps(module);
        if (module.lowered.root != nullptr) {
            const Override deeper(nesting_, nesting_ + 1);
            const Override concealed(world.concealed, world.concealed || spelling.decoded);
            results.push_back(runIn(module, inPlace ? frame_->scope : newScope(module)));
        }
    }
    return results.empty() ? heap.unknown() : heap.join(results);
}

void Interpreter::runScript(Value path, bool inPlace) {
    Module* module = program_.scriptAt(show(heap, path), *frame_->module);
    if (module == nullptr || module == frame_->module || nesting_ >= deepestNesting ||
        (inPlace && module->language != Language::Shell) || overBudget()) {
        return;
    }
    const Override deeper(nesting_, nesting_ + 1);
    if (inPlace) {
        module->scope = frame_->scope;
        const Value outer = frame_->scope->lookUp("BASH_SOURCE");
        setVariable("BASH_SOURCE", heap.literal(module->unit->file->path()), false);
        runIn(*module, frame_->scope);
        setVariable("BASH_SOURCE", outer, false);
    } else {
        runIn(*module, newScope(*module));
    }
}

} // namespace assayer::flow
