#pragma once

#include "core/flow/solver/arguments.h"

namespace assayer::flow {

class Interpreter;

/// Runs programs and connects their streams, for shell code and for the process libraries of other languages.
///
/// shell.cpp has the streams and finds a program's model; shell_programs.cpp carries the models out.
class Shell {
public:
    explicit Shell(Interpreter& interpreter);

    Value input;              ///< Standard input. Null where it is the user's.
    Values* output = nullptr; ///< Collects standard output. Null where it goes to the terminal.

    /// For a `Command`, `Pipeline`, `Capture` or `Redirected` node.
    Value evaluate(const Node& node);
    /// The words that an unquoted expansion gives.
    Values wordsOf(Value value);

    void runProgram(Values words, Site site);
    /// Runs text as code. That is a sink, and whatever is known of the text is followed.
    void runText(Language language, Value code, std::string_view by, Site site, bool inPlace = false);
    /// Runs a file, which may have been downloaded or be a script of the bundle.
    void runFile(Value path, const Values& arguments, std::string_view by, Site site,
                 std::optional<Language> language = {}, bool inPlace = false);

private:
    /// A program's words, sorted by its model.
    struct Invocation {
        std::string_view name;
        const Model& model;
        Roles roles;
        Values operands;
        std::vector<std::string_view> flags;
        Site site;

        bool has(std::string_view meaning) const;
    };

    // shell.cpp
    void command(const Node& node);
    void pipeline(const Node& node);
    void redirected(const Node& node);
    void deliver(Value target, Value content, bool append, Site site);
    bool takeOffWrappers(Values& words, Site site);
    Invocation parse(std::string_view name, const Model& model, std::span<const Value> words, Site site);
    void emit(Value value);
    Value standardInput(Site site);

    // shell_programs.cpp
    void perform(Invocation& call);
    void request(Invocation& call);
    Value attachment(Value word, Site site);
    void transfer(const Invocation& call);
    void interpret(const Invocation& call);
    void echo(const Invocation& call);
    void filter(const Invocation& call);
    void file(const Invocation& call);
    void walk(const Invocation& call);
    void builtIn(const Invocation& call);

    Interpreter& in_;
    Heap& heap_;
    std::vector<std::string> redirects_; ///< Those of the command that is about to run.
    std::optional<Site> statement_;      ///< That command with its redirections.
    std::optional<std::size_t> pipelineStart_;
    Value directory_;
    std::map<const syntax::Unit*, Value> unpacked_; ///< A downloaded archive that the unit has unpacked.
    std::map<std::string, Values> scriptOutputs_;
};

} // namespace assayer::flow
