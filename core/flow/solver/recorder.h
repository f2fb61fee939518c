#pragma once

#include "core/flow/models.h"
#include "core/flow/solver/heap.h"
#include "core/flow/solver/origins.h"

#include <set>

namespace assayer::flow {

/// Where a value arrives.
struct Arrival {
    Site site;
    Sink sink;
    std::string url;
    bool concealed = false;
    bool spliced = false;
    bool evaluated = false;
};

/// Collects the facts, each once.
class Recorder {
public:
    Recorder(Heap& heap, const Models& models) : heap_(heap), models_(models) {}

    /// The last guard before the code that is running, as an index into the facts' guards.
    int guard = noGuard;
    /// False while a function runs that nothing in the bundle calls.
    bool called = true;

    void enterGuard(Guard next);
    /// Goes back to an earlier guard, and returns those that were entered since, in order.
    std::vector<Guard> leaveGuards(int outer);

    void add(Call call);
    void add(Command command);
    void add(Effect effect);
    void add(Gap gap);
    void add(Script script) { facts_.scripts.push_back(std::move(script)); }
    void add(DefaultGrant grant) { facts_.defaultGrants.push_back(std::move(grant)); }
    /// Notes that the secrets in the values sign something, or else that code outside the bundle takes them.
    void noteUse(std::span<const Value> values, Site site, bool signs);
    /// Records a flow from each source of a wanted kind in the value, unless it carries one of the `barred` marks.
    void trace(Value value, Taint wanted, Marks barred, const Arrival& arrival);

    /// Grows with each effect and command.
    std::size_t acts() const { return acts_; }
    Facts finish();

private:
    using Key = std::tuple<Site, Source, SinkKind, std::optional<std::string>, std::optional<Position>>;

    bool hasRoom(Site site, const Source& source, const Sink& sink);
    Source classify(const Origin& origin, const Sink& sink, std::string& alias) const;

    Heap& heap_;
    const Models& models_;
    Facts facts_;
    std::size_t acts_ = 0;
    std::map<std::tuple<const bundle::File*, SourceKind, SinkKind, std::optional<std::string>>, std::size_t> alike_;
    std::map<Key, std::size_t> traced_;
    std::map<Guard, int> guardIndexes_;
    std::vector<int> guardDepths_;
};

/// How a supplier of a host is named when it is a parameter that no caller in the bundle fills.
inline constexpr std::string_view parameterPrefix = "parameter ";

} // namespace assayer::flow
