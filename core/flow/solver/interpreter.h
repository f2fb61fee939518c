#pragma once

#include "core/flow/solver/access.h"
#include "core/flow/solver/library.h"
#include "core/flow/solver/program.h"
#include "core/flow/solver/shell.h"

#include <unordered_set>
#include <utility>

namespace assayer::flow {

struct Closure {
    const Node* node = nullptr;
    const Module* module = nullptr;
    Object* scope = nullptr;
    Object* owner = nullptr;  ///< The class of a method.
    bool wrapsMethod = false; ///< A decorator put it in a method's place, so it takes the receiver first.
};

/// The solver. It runs the IR once over abstract values, taking every branch and merging the results, and runs a
/// function anew for each caller whose arguments differ, so that two callers never mix.
class Interpreter {
public:
    Interpreter(Program& program, const Models& models, Arena& arena);

    /// Runs every module, then every function that nothing called.
    Facts run();

    // What the models of libraries and programs work with.
    const Models& models;
    Heap heap;
    Recorder recorder;
    World world;
    Access access;
    Shell shell;

    Language language() const { return frame_->module->language; }
    Site siteOf(const Node& node) const { return frame_->module->siteOf(node); }
    Object* scope() const { return frame_->scope; }
    Value evaluate(const Node& node);
    Value call(Value callee, const Arguments& arguments, Site site, bool constructs = false);
    void setVariable(std::string_view name, Value value, bool local);
    /// Whether the current branch has left its function or ended the program.
    bool& left() { return frame_->left; }
    bool isRunning(Value function) {
        return function->closure != nullptr && summaries_[function->closure->node].active > 0;
    }
    Value import(std::string_view name, Site site);
    /// Runs text as code, as far as it is known. It shares the current scope only with `inPlace`.
    Value runCode(Language language, Value code, Site site, bool inPlace = false);
    bool hasScript(std::string_view path) { return program_.scriptAt(path, *frame_->module) != nullptr; }
    /// Runs a script of the bundle, if the path names one.
    void runScript(Value path, bool inPlace);

private:
    static constexpr int deepestEvaluation = 900;

    struct Frame {
        const Module* module = nullptr;
        Object* scope = nullptr;
        Object* home = nullptr; ///< The function's own scope.
        const Closure* closure = nullptr;
        Value receiver;
        Values results;
        Value yielded;
        /// The parameters whose value is known for certain, which settles conditions on them.
        std::vector<Object::Slot> certain;
        bool left = false;
        std::string_view selectedEntry; ///< The entry of a file that the conditions around the code have picked.
        const Arguments* arguments = nullptr;
    };

    /// What is known of a function from its calls so far.
    struct Summary {
        const Closure* closure = nullptr;
        int calls = 0;
        int active = 0;
        std::size_t work = 0;
        bool acts = false;                              ///< It has made a request, started a program or touched a file.
        std::unordered_map<std::size_t, Value> results; ///< By the signature of the arguments.
        std::vector<const Node*> skipped;               ///< Branches that its callers ruled out.
    };

    // evaluation.cpp
    Value dispatch(const Node& node);
    Value evaluateAll(const Node& node);
    Value text(const Node& node);
    Value name(const Node& node);
    Value shellVariable(const Node& node);
    Value concatenation(const Node& node);
    Value part(const Node& node);
    Value member(const Node& node);
    Value list(const Node& node);
    Value record(const Node& node);

    // control.cpp
    Value block(const Node& node);
    Value branch(const Node& node);
    Value loop(const Node& node);
    Value certainValue(const Node& node);
    std::optional<bool> decide(const Node& condition);

    // guards.cpp
    Guard guardOf(const Node& branch, std::size_t arm) const;
    /// Leaves an arm's guards, and adds to `lasting` those that also guard the code after the branch.
    void closeArm(const Node& body, Guard guard, int outer, std::vector<Guard>& lasting);
    /// True for the two sides of `&&`.
    bool followsOnSuccess(const Node& earlier, const Node& later) const;
    /// Evaluates an `Equal` or a `Not` node, and remembers a test that holds while a setting is left alone.
    Value test(const Node& node);
    void noteDefaultGrants(Value condition, const Node& body);

    // selection.cpp
    /// "TOKEN" for `key == "TOKEN"` or `line.startswith("TOKEN=")`, where the other side comes from a file.
    std::string_view entrySelectedBy(const Node& condition) const;
    /// A piece of a file that is taken under such a condition is that one entry.
    Value selected(Value value);
    Value comprehension(const Node& node);

    // assignments.cpp
    /// Carries out an `Assign` node with the value given.
    Value carryOut(const Node& node, Value value);
    Value container(const Node& node);
    void assign(const Node& target, Value value, bool local, Site site);
    void takeApart(const Node& target, Value value, bool local, Site site);

    // calls.cpp
    Value function(const Node& node);
    Value classDefinition(const Node& node);
    Value inherited(const Node& node);
    Value callExpression(const Node& node);
    Value decorated(const Node& node);
    Arguments argumentsOf(const Node& call);
    Value callMethod(Value receiver, std::string_view key, const Arguments& arguments, Site site, bool constructs);
    Value callFunction(Value function, const Arguments& arguments, Site site);
    Value runFunction(const Closure& closure, Value receiver, const Arguments& arguments, Site site, bool uncalled);
    void bindParameters(const Node& function, Arguments arguments, Site site, bool uncalled);
    Value construct(Object* type, const Arguments& arguments, Site site, bool uncalled = false);
    void fillFields(Value instance, const Arguments& arguments, Site site);
    void runUncalled(const Closure& closure);
    std::size_t signatureOf(Value value, int depth);

    // modules.cpp
    Value runModule(Module& module);
    Value runIn(const Module& module, Object* scope);
    Object* newScope(const Module& module);
    /// The module of that name in a Python package, or null where `package` is none or defines the name itself.
    Value submodule(Value package, std::string_view key, Site site);
    void runFunctionsLeft();
    void allow(const Module& module);
    bool overBudget();
    void noteGaps(const Module& module);

    Program& program_;
    Library library_;
    Frame* frame_ = nullptr;
    int depth_ = 0;
    int nesting_ = 0;
    int importDepth_ = 0;
    std::size_t pool_ = 0;      ///< The work that all modules share.
    std::size_t workLimit_ = 0; ///< Past it, functions are no longer followed into.
    std::size_t stopLimit_ = 0; ///< Past it, nothing more is evaluated.
    std::unordered_map<const Node*, Summary> summaries_;
    std::vector<const Node*> functions_;
    std::unordered_set<const Node*> reached_;
    std::unordered_map<const Object*, Value> instances_;
    std::map<std::pair<const bundle::File*, Language>, Object*> fenceScopes_;
    std::unordered_set<std::string_view> mentioned_;
    std::unordered_map<const Object*, std::string_view> packages_;
    std::unordered_map<const Datum*, DefaultGrant> holdByDefault_; ///< By the result of a test of a setting.
    Value thrown_;                                                 ///< What was thrown and not yet caught.
    std::deque<Module> nested_;
    Values holes_; ///< The unknown parts of nested code, by the number that stands for each in its text.
};

/// Sets a variable until the end of the scope.
template <typename Type>
class Override {
public:
    Override(Type& variable, std::type_identity_t<Type> value)
        : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
    ~Override() { variable_ = std::move(saved_); }
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;

private:
    Type& variable_;
    Type saved_;
};

} // namespace assayer::flow
