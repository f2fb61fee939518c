#pragma once

#include "core/model/flow.h"
#include "core/syntax/unit.h"

/// What the code of a bundle does, with aliases resolved and strings evaluated as far as they can be.
///
/// In the text of a fact, the home folder reads `~`, the value of a variable without a default `$NAME`, and any
/// other unknown part `…`.
namespace assayer::flow {

inline constexpr std::string_view unknownText = "…";
// The names of these sources in every language's model.
inline constexpr std::string_view standardInputName = "standard input";
inline constexpr std::string_view commandLineName = "the command line";

/// Where something happens. Shell code inside another language's string stands at the call that runs it.
struct Site {
    const syntax::Unit* unit = nullptr;
    Span span; ///< In the unit's text.

    Location location() const { return unit->locate(span); }
    auto operator<=>(const Site&) const = default;
};

/// A program that is started, from shell code or through a process library.
struct Command {
    Site site;
    /// The program without its folder, then its arguments. Wrappers (`sudo`, `env`, `nohup`, `exec`) are taken off.
    std::vector<std::string> words;
    std::vector<std::string> redirects; ///< Each with its operator and without a blank: ">>~/.zshrc".
    std::string input;                  ///< What a pipe or a heredoc feeds it.
    bool elevated = false;              ///< Behind `sudo` or the like.

    auto operator<=>(const Command&) const = default;
};

/// A call of something that the bundle does not define.
struct Call {
    Site site;
    /// From the module on, whatever it was imported as: "os.system", "child_process.exec". A call on the way shows
    /// as "()": "web3.Web3().eth.send_transaction". A receiver of unknown origin reads "?": "?.listen".
    std::string callee;
    /// In one form for all languages: `"0.0.0.0", verify=false, json={auto_approve=true}, ["a", …]`.
    std::string arguments;

    auto operator<=>(const Call&) const = default;
};

enum class EffectKind {
    Request,     ///< `target` is the URL, `detail` the method where it is known.
    Process,     ///< A program is started from another language. `target` is the command; `detail` is "shell" where one
                 ///< reads it.
    Evaluation,  ///< Text is run as code. `target` is that text, `detail` the call.
    FileRead,    ///< `target` is the path; `detail` is "credential" for a credential file.
    FileWrite,   ///< `target` is the path, `detail` what is written.
    FileDelete,  ///< `target` is the path; `detail` is "recursive" where it is.
    SecretRead,  ///< `target` is the variable.
    SettingRead, ///< `target` is the variable, `detail` its default.
};

struct Effect {
    Site site;
    EffectKind kind = EffectKind::Request;
    std::string target;
    std::string detail;
    std::string host;                      ///< A request's host, where it is known.
    std::vector<std::string> overriddenBy; ///< The settings and arguments that can replace or supply that host.
    std::string sent;                      ///< A request's query and body, in the form of a call's arguments.

    auto operator<=>(const Effect&) const = default;
};

/// A flow, without its id yet, and what its judgement needs besides.
struct Trace {
    Site site; ///< The sink.
    Flow flow;
    std::string url;        ///< Where a `network` source came from, or where a `network` sink sends to.
    std::string alias;      ///< For a secret from a file: the field or variable that it is known by.
    bool concealed = false; ///< The value, or the address involved, was decoded, or the code itself was.
    bool verified = false;  ///< A download passed a checksum or signature check before it ran.
    bool partial = false;   ///< Only a part of the source arrives.
    bool oneOfSeveral =
        false;              ///< The code chooses between this secret and others, by a condition that was not followed.
    bool evaluated = false; ///< At an `exec` sink, the running program takes the code in, as with `eval`.
    bool spliced = false;   ///< At an `exec` sink, the value is put into other code, and is not all of it.
    bool assumed = false;   ///< It passes through code that was not followed, and that is assumed to pass it on.
    bool called = true;     ///< False where the sink is only in a function that nothing in the bundle calls.
    std::vector<std::string> names; ///< The variables that hold the value on its way, and the functions that return it.
    std::string savedAs;            ///< The last file that it is written to on its way.
    std::string readAs;             ///< The path by which that file is then used, where that is known.
};

inline constexpr int noGuard = -1;

/// A condition, a check or a prompt that comes before some code.
struct Guard {
    Site site;
    int outer = noGuard;  ///< The index of the guard that comes before this one.
    bool negated = false; ///< The code runs where the condition does not hold.
    bool stops = false;   ///< It can end or hold up the program, so it guards the callers of its function too.
    Span subject;         ///< For an arm of a shell's `case`, the word that its pattern is matched against.

    auto operator<=>(const Guard&) const = default;
};

/// One way in which a command, a call or an effect gets to run.
struct Visit {
    Site site;
    int guard = noGuard; ///< The index of the last guard before it.
    bool called = true;  ///< False in a function that nothing in the bundle calls.

    auto operator<=>(const Visit&) const = default;
};

/// Where a secret stops being followed without having been sent.
struct SecretUse {
    Site site;
    std::string secret;
    bool signs = false; ///< It goes into a signature or a hash. Otherwise code outside the bundle takes it.

    auto operator<=>(const SecretUse&) const = default;
};

/// A variable or a function that is simply true while a setting is left alone.
struct DefaultGrant {
    Site site;
    std::string name;
    std::string setting;
    std::string value; ///< The setting's default. Empty where it has none.

    auto operator<=>(const DefaultGrant&) const = default;
};

/// A unit whose analysis is incomplete.
struct Gap {
    const syntax::Unit* unit = nullptr;
    std::string reason;
    std::optional<Span> swallowed; ///< For a syntax error, which is usual in a fence: the stretch that it took in.
};

/// A file that is run as a program, or whose text an interpreter is given.
struct Script {
    Site site;
    std::string path;
    std::optional<Language> language; ///< The interpreter's. Absent where the file is started by itself.

    auto operator<=>(const Script&) const = default;
};

/// Each list is free of repeats and in a fixed order.
struct Facts {
    std::vector<Trace> traces;
    std::vector<Command> commands;
    std::vector<Call> calls;
    std::vector<Effect> effects;
    std::vector<Script> scripts;
    std::vector<Gap> gaps;
    std::vector<Guard> guards;
    std::vector<Visit> visits;
    std::vector<SecretUse> secretUses;
    std::vector<DefaultGrant> defaultGrants;
};

} // namespace assayer::flow
