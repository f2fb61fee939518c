#pragma once

#include "core/flow/solver/recorder.h"

namespace assayer::flow {

struct Request {
    Value url;
    Values headers;
    Values query;
    Values body;
    std::string method;
};

/// All that is outside the code: the environment, files, the network and the terminal. Values come from it and arrive
/// at it in the same way whichever language or library asks.
class World {
public:
    World(Heap& heap, const Models& models, Recorder& recorder) : heap_(heap), models_(models), recorder_(recorder) {}

    /// The variables that a shell passes to the code that it runs, while it does.
    const Object* exported = nullptr;
    /// True while decoded code runs.
    bool concealed = false;
    /// True in a bundle with hooks, where standard input may be the user's prompt or a tool's data.
    bool hasEvents = false;

    Value variable(Value name, Site site);
    Value source(SourceKind kind, std::string_view name, Site site);
    /// `value`, or else `fallback`. Notes the default of a setting.
    Value withDefault(Value value, Value fallback);
    /// A part of something that is not known in detail, by the key that selects it, if any.
    Value part(Value whole, std::string_view key = {});

    Value part(Value whole, const std::vector<std::string_view>& keys);

    Value read(Value path, Site site);
    void write(Value path, Value content, bool append, Site site);
    void copy(Value from, Value to, Site site);
    void remove(Value path, bool recursive, Site site);
    /// A path from which the content can be read, like a shell's `<(…)`.
    Value pipe(Value content);
    /// What the bundle wrote to the path, or null.
    Value written(Value path, Site site);
    /// Notes that all downloads so far were checked.
    void verify(Site site);

    /// Records the request and the flows into it, and returns its reply.
    Value send(const Request& request, std::string_view by, Site site);
    void log(Value value, std::string_view by, Site site);
    /// `evaluated` tells a language's own `eval` from the start of another program.
    void execute(Value code, std::string_view by, Site site, bool evaluated = false);

private:
    std::string fileKey(Value path);

    struct StoredFile {
        Value content;
        const bundle::File* writer = nullptr;
    };

    Heap& heap_;
    const Models& models_;
    Recorder& recorder_;
    std::map<std::string, StoredFile, std::less<>> files_;
    std::map<std::pair<const bundle::File*, std::string>, std::string> keysByName_;
    std::vector<std::string> unverified_;
};

} // namespace assayer::flow
