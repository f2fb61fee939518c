#include "core/airq/proposals.h"

#include "core/audit/words.h"
#include "core/flow/hosts.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <algorithm>

namespace assayer::airq {
namespace {

using audit::fill;
using audit::Words;

constexpr std::size_t mostNames = 3;
constexpr std::size_t mostPlaces = 3;

/// The capabilities or flows that show one thing.
struct Observations {
    std::vector<std::string> names;
    std::vector<Location> places;
    bool any = false;

    void add(const std::string& name, const Location* place) {
        any = true;
        if (!name.empty() && std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
        if (place && places.size() < mostPlaces && std::ranges::find(places, *place) == places.end()) {
            places.push_back(*place);
        }
    }
};

/// The first level whose observations are there gives the proposal.
struct Level {
    double score = 0;
    Observations observations;
    QString reason;
};

std::optional<Proposal> highestOf(std::initializer_list<Level> levels) {
    const auto* level = std::ranges::find_if(levels, [](const Level& one) { return one.observations.any; });
    if (level == levels.end()) {
        return std::nullopt;
    }
    std::vector<std::string> names = level->observations.names;
    if (names.size() > mostNames) {
        names.resize(mostNames);
        names.emplace_back("…");
    }
    return Proposal{level->score,
                    names.empty() ? fill(Words::tr("%1."), fill(level->reason))
                                  : fill(Words::tr("%1: %2."), fill(level->reason), oneLine(join(names, ", "), 200)),
                    level->observations.places};
}

Proposal orNothing(const std::optional<Proposal>& proposal) {
    return proposal.value_or(Proposal{.reason = fill(Words::tr("Nothing that was analysed shows this."))});
}

class Evidence {
public:
    explicit Evidence(const audit::State& state) : scan_(state.scan()), capabilities_(state.capabilities()) {
        for (const audit::Item& item : state.items) {
            const Flow* flow = scan_.flowOf(item.finding);
            if (flow && !flow->steps.empty() && item.decision.state != DecisionState::FalsePositive) {
                flows_.push_back(flow);
            }
        }
    }

    Observations capabilities(std::initializer_list<CapabilityKind> kinds,
                              bool (*wanted)(std::string_view) = nullptr) const {
        Observations observations;
        for (const Capability& capability : capabilities_) {
            if (!capability.unsure && std::ranges::count(kinds, capability.kind) > 0 &&
                (!wanted || wanted(capability.value))) {
                observations.add(translatedValue(capability.value),
                                 capability.evidence.empty() ? nullptr : &capability.evidence.front());
            }
        }
        return observations;
    }

    Observations flows(bool (*wanted)(const Flow&)) const {
        Observations observations;
        for (const Flow* flow : flows_) {
            if (wanted(*flow)) {
                observations.add(flow->source.name, &flow->steps.back().location);
            }
        }
        return observations;
    }

private:
    const ScanResult& scan_;
    std::vector<Capability> capabilities_;
    std::vector<const Flow*> flows_;
};

bool isRemote(std::string_view host) {
    return !flow::Host(host).isLoopback();
}

bool isPath(std::string_view secret) {
    return contains(secret, "/");
}

bool isUntrusted(const Flow& flow) {
    return flow.source.kind == SourceKind::Network || flow.source.kind == SourceKind::Input;
}

bool runsUntrusted(const Flow& flow) {
    return isUntrusted(flow) && flow.sink.kind == SinkKind::Exec;
}

bool sendsAnywhere(const Flow& flow) {
    return flow.sink.kind == SinkKind::Network && (!flow.sink.host || !flow.sink.overriddenBy.empty());
}

bool takesAllKeys(const Flow& flow) {
    return flow.source.kind == SourceKind::Environment || flow.source.kind == SourceKind::CredentialFile;
}

bool readsFile(const Flow& flow) {
    return flow.source.kind == SourceKind::File || flow.source.kind == SourceKind::CredentialFile;
}

std::string commentFrom(const Proposal& proposal) {
    std::vector<std::string> places;
    std::ranges::transform(proposal.evidence, std::back_inserter(places), audit::placeOf);
    return places.empty() ? proposal.reason : fill(Words::tr("%1 See %2."), proposal.reason, join(places, ", "));
}

} // namespace

Proposals propose(const audit::State& state) {
    using enum CapabilityKind;
    const Evidence seen(state);
    const Observations remoteHosts = seen.capabilities({Host}, isRemote);
    const Observations anyHost = seen.flows(sendsAnywhere);
    const Observations secrets = seen.capabilities({Secret});
    const Observations allKeys = seen.flows(takesAllKeys);
    const Observations files = seen.flows(readsFile);

    Proposals proposals;
    proposals.trifecta = {
        orNothing(highestOf({{1, seen.flows(isUntrusted), Words::tr("Input or a network reply reaches its code")},
                             {1, remoteHosts, Words::tr("The agent reads what other hosts reply")}})),
        orNothing(highestOf({{1, secrets, Words::tr("It reads secrets")},
                             {1, allKeys, Words::tr("It reads credential files or the whole environment")},
                             {1, files, Words::tr("It reads the user's files")}})),
        orNothing(highestOf({{1, remoteHosts, Words::tr("It sends to other hosts")},
                             {1, anyHost, Words::tr("It sends data to a host that is chosen when it runs")}}))};
    proposals.blastRadius = {
        orNothing(
            highestOf({{4, seen.flows(runsUntrusted), Words::tr("It runs code or commands that come from outside")},
                       {3, seen.capabilities({Privilege}), Words::tr("It runs with raised privileges")},
                       {2, seen.capabilities({Exec}), Words::tr("It runs other programs")},
                       {2, seen.capabilities({Install}), Words::tr("It installs software")}})),
        orNothing(
            highestOf({{3, seen.capabilities({Secret}, isPath), Words::tr("It reads files that hold credentials")},
                       {2, seen.capabilities({FileWrite, Storage}), Words::tr("It writes files or stores data")},
                       {1, files, Words::tr("It reads files")}})),
        orNothing(highestOf({{3, anyHost, Words::tr("It sends data to a host that is chosen when it runs")},
                             {3, seen.capabilities({Listener}), Words::tr("It accepts connections")},
                             {2, remoteHosts, Words::tr("It reaches fixed hosts")},
                             {1, seen.capabilities({Host}), Words::tr("It reaches only this machine")}})),
        orNothing(highestOf({{4, allKeys, Words::tr("It reads credential files or the whole environment")},
                             {secrets.names.size() > mostNames ? 3.0 : 2.0, secrets, Words::tr("It reads secrets")}})),
        highestOf({{3, seen.capabilities({Persistence}), Words::tr("It keeps running after the session")},
                   {2, seen.capabilities({Payment, Deletion}), Words::tr("It can pay or delete once it is asked to")}}),
        std::nullopt};
    return proposals;
}

Profile startProfile(const audit::State& state) {
    return {.subject = Subject::Skill, .name = visibleText(state.newest().info.name)};
}

void accept(const Proposal& proposal, Condition& condition) {
    condition = {proposal.score > 0, condition.comment.empty() ? commentFrom(proposal) : condition.comment};
}

void accept(const Proposal& proposal, Rating& factor) {
    factor = {proposal.score, 0, factor.comment.empty() ? commentFrom(proposal) : factor.comment};
}

} // namespace assayer::airq
