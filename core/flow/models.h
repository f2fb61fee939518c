#pragma once

#include "core/flow/hosts.h"
#include "core/model/flow.h"
#include "core/model/language.h"
#include "core/model/strings.h"

#include <map>
#include <memory>
#include <unordered_map>

namespace assayer::flow {

/// What a library call or a program does with values. docs/flows.md describes each.
enum class Action {
    Source,
    Getenv,
    Read, // Where values come from.
    Request,
    Process,
    Shell,
    Evaluate,
    Log,
    Write, // Where they go.
    Client,
    Configure,
    Open,
    Delete,
    CopyFile,
    Verify,
    TemporaryFile,
    Same,
    Derive,
    Extract,
    Clean,
    Quote,
    Decode,
    Text,
    Alias,
    JoinPath,
    Dirname,
    Format,
    Join,
    Split,
    Replace,
    Concat,
    Reverse,
    Get,
    Set,
    Append,
    Update,
    Copy,
    Record,
    List,
    Keys,
    Values,
    Pairs,
    Enumerate,
    Walk,
    Then,
    Each,
    Catch,
    Promise,
    Apply,
    Bind,
    Callback,
    Import,
    Option,
    ParseOptions,
    Wrapper,
    Echo,
    Filter,
    Transfer,
    Include,
    ReadLine,
    Shift,
    Directory, // Only programs do these.
};
constexpr auto namesOf(Action) {
    return std::to_array<std::string_view>(
        {"source",    "getenv",   "read",      "request",   "process", "shell",         "evaluate", "log",
         "write",     "client",   "configure", "open",      "delete",  "copy-file",     "verify",   "temporary-file",
         "same",      "derive",   "extract",   "clean",     "quote",   "decode",        "text",     "alias",
         "join-path", "dirname",  "format",    "join",      "split",   "replace",       "concat",   "reverse",
         "get",       "set",      "append",    "update",    "copy",    "record",        "list",     "keys",
         "values",    "pairs",    "enumerate", "walk",      "then",    "each",          "catch",    "promise",
         "apply",     "bind",     "callback",  "import",    "option",  "parse-options", "wrapper",  "echo",
         "filter",    "transfer", "include",   "read-line", "shift",   "directory"});
}

/// What an argument is for.
enum class Role {
    Skip,
    Url,
    Base,
    Path,
    Method,
    Header,
    Query,
    Body,
    Item,
    Options,
    Target,
    Mode,
    Command,
    Words,
    Shell,
    Code,
    Key
};
constexpr auto namesOf(Role) {
    return std::to_array<std::string_view>({"skip", "url", "base", "path", "method", "header", "query", "body", "item",
                                            "options", "target", "mode", "command", "words", "shell", "code", "key"});
}

template <typename Value>
struct NameTable {
    std::unordered_map<std::string, Value, NameHash, std::equal_to<>> entries;

    const Value* find(std::string_view name) const {
        const auto found = entries.find(name);
        return found != entries.end() ? &found->second : nullptr;
    }
};

struct Model {
    Action action = Action::Derive;
    std::vector<Role> arguments;
    bool lastRepeats = false;
    Role receiver = Role::Skip;
    std::string type; ///< Of the handle that it returns.
    std::string text; ///< A source's name, a fixed result, a default address, an encoding or a language.
    SourceKind source = SourceKind::Input;
    NameTable<Role> options;      ///< A program's options that take a value.
    NameTable<std::string> flags; ///< A program's options that change its action, each with its meaning.

    Role roleAt(std::size_t position) const;
};

/// How much of a file is secret.
enum class FileSecrecy {
    None,
    Token, ///< One program's own token or credentials.
    Mixed, ///< Settings, among them the secrets of several services.
    Store, ///< A well-known store of credentials.
};

/// The sources, sinks and propagators of resources/flows/, and what is known of secrets and services.
class Models {
public:
    /// Each extra path is a model file or a folder of them. Throws `Error`, with file and line, for a broken one.
    explicit Models(const std::vector<std::string>& extraPaths = {});
    ~Models();

    /// By the name that `Call::callee` would give, or `@type.method` for a method of a handle.
    const Model* call(Language language, std::string_view name) const;
    /// For what is read rather than called: `os.environ`.
    const Model* value(Language language, std::string_view name) const;
    /// True where some model is of this Python package.
    bool knowsLibrary(std::string_view package) const;
    const Model* program(std::string_view name) const;
    /// The role of a keyword argument or of a key in an object of options.
    Role optionRole(std::string_view key) const;

    bool isSecretName(std::string_view name) const;
    /// True for the name of a variable or file whose value gives control of a wallet or a login by key.
    bool isPrivateKey(std::string_view name) const;
    FileSecrecy secrecyOf(std::string_view path) const;
    bool isCredentialPath(std::string_view path) const { return secrecyOf(path) >= FileSecrecy::Mixed; }

    /// True for the user's own documents and messages, an agent's memory, and a search through the home folder.
    bool isPersonalPath(std::string_view path) const;

    /// True for a document or a picture, which opening only shows.
    bool isViewed(std::string_view path) const;
    /// True for the key of a field that says whom a message is for.
    bool namesRecipient(std::string_view key) const;
    /// True for a function that, by its name, makes something which holds a credential and does not give it back.
    bool keepsCredentials(std::string_view function) const;

    /// True for a function that, by its name, makes a signature.
    static bool signsWith(std::string_view function);
    /// True for the word of a well-known service that its users also run on their own servers.
    bool isSelfHosted(std::string_view word) const;
    /// True for a service to which other companies sell access, with keys that they name after it.
    bool isResold(std::string_view word) const;

    /// True for a host that a user's model file lists under `shared_hosts`.
    bool isSharedHost(const Host& host) const;
    /// True for a host of a well-known service.
    bool isServiceHost(const Host& host) const;
    /// The words of a name that could point to a service: "github" for `MY_GITHUB_API_TOKEN`.
    std::vector<std::string> serviceWords(std::string_view name) const;
    /// The domains of the well-known service that a word names, or null.
    const std::vector<std::string>* domainsOf(std::string_view word) const;
    /// The domains that real skills send a service's secrets to, or null. Such a secret may have other homes.
    const std::vector<std::string>* usualDomainsOf(std::string_view service) const;

    struct Tables;

private:
    std::unique_ptr<Tables> tables_;
};

/// The lower-case words of an identifier or a path: "apiKey" and "API_KEY" both give "api", "key".
std::vector<std::string> wordsOf(std::string_view name);

} // namespace assayer::flow
