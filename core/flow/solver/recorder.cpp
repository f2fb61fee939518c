#include "core/flow/solver/recorder.h"

#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace assayer::flow {
namespace {

constexpr int mostLines = 24;
constexpr int deepestGuard = 200;
constexpr std::size_t mostAlikeInAFile = 500;
constexpr std::size_t mostFlows = 10'000;
constexpr std::size_t longestCode = 100;

/// A long call or command is cut to its first line: a span that fills the screen points at nothing.
Site shortened(Site site) {
    const std::string_view code = std::string_view(site.unit->text).substr(site.span.begin, site.span.size());
    std::size_t end = 0;
    for (int line = 0; line < mostLines && end != std::string_view::npos; ++line) {
        end = code.substr(0, 8192).find('\n', end + 1);
    }
    site.span.end = site.span.begin + (end != std::string_view::npos ? code.find('\n', 1) : code.size());
    return site;
}

FlowStep stepAt(Site wide, std::string label, bool unresolved = false) {
    const Site site = shortened(wide);
    const std::string_view code = std::string_view(site.unit->text).substr(site.span.begin, site.span.size());
    return {site.location(), std::move(label), oneLine(code, longestCode), unresolved};
}

std::string labelOf(const Trail& step) {
    const std::string name = oneLine(step.name, 60);
    switch (step.kind) {
    case StepKind::Assigned: return name.empty() ? "stored" : "assigned to " + name;
    case StepKind::Passed: return "passed to " + (name.empty() ? "a function" : name);
    case StepKind::Returned: return name.empty() ? "returned" : "returned by " + name;
    case StepKind::Through:
    case StepKind::Unresolved: return "through " + name;
    case StepKind::Written: return "written to " + name;
    case StepKind::Read: return "read back from " + name;
    }
    return {};
}

std::string labelOf(const Source& source) {
    switch (source.kind) {
    case SourceKind::Environment: return "reads the whole environment";
    case SourceKind::Network: return "reply from " + (source.name.empty() ? "the network" : source.name);
    case SourceKind::Input: return "input: " + source.name;
    default: return "reads " + (source.name.empty() ? "a file" : source.name);
    }
}

std::string labelOf(const Sink& sink) {
    switch (sink.kind) {
    case SinkKind::Network:
        return "sent to " + sink.host.value_or("an unknown host") + " in the " +
               std::string(*sink.position == Position::Url ? "URL" : nameOf(*sink.position));
    case SinkKind::Exec: return "run by " + sink.name;
    case SinkKind::File: return "written to " + sink.name;
    case SinkKind::Log: return "printed by " + sink.name;
    }
    return {};
}

std::vector<FlowStep> stepsOf(const Origin& origin, const Source& source, const Arrival& arrival) {
    std::vector<FlowStep> steps{stepAt(*origin.source->site, labelOf(source))};
    Site previous = *origin.source->site;
    for (const Trail* step : origin.steps()) {
        const bool insideSink = step->site.unit == arrival.site.unit && arrival.site.span.contains(step->site.span);
        const bool wrapsPrevious = steps.size() > 1 && step->kind == StepKind::Assigned &&
                                   step->site.unit == previous.unit && step->site.span.contains(previous.span);
        if (wrapsPrevious && step->site != previous && !insideSink) {
            steps.back().label = (steps.back().label == "stored" ? "" : steps.back().label + ", ") + labelOf(*step);
        } else if (step->site != previous && step->site != arrival.site &&
                   (!insideSink || step->kind == StepKind::Unresolved)) {
            steps.push_back(stepAt(step->site, labelOf(*step), step->kind == StepKind::Unresolved));
        }
        previous = step->site;
    }
    steps.push_back(stepAt(arrival.site, labelOf(arrival.sink)));
    return steps;
}

std::vector<std::string> namesOnTheWay(const Origin& origin) {
    std::vector<std::string> names;
    for (const Trail* step : origin.steps()) {
        if ((step->kind == StepKind::Assigned || step->kind == StepKind::Returned) && !step->name.empty()) {
            names.emplace_back(step->name);
        }
    }
    return names;
}

void noteFilesOnTheWay(const Origin& origin, Trace& trace) {
    for (const Trail* step : origin.steps()) {
        if (step->kind == StepKind::Written) {
            trace.savedAs = step->name;
            trace.readAs.clear();
        } else if (step->kind == StepKind::Read) {
            trace.readAs = step->name;
        }
    }
}

void mergeSuppliers(std::vector<std::string>& known, const std::vector<std::string>& more) {
    known.insert(known.end(), more.begin(), more.end());
    std::ranges::sort(known);
    known.erase(std::ranges::unique(known).begin(), known.end());
    const auto isParameter = [](const std::string& name) { return name.starts_with(parameterPrefix); };
    if (!std::ranges::all_of(known, isParameter)) {
        std::erase_if(known, isParameter);
    }
}

/// A key that orders sites alike in every run. Their own order rests on the addresses of their units.
auto placeOf(const Site& site) {
    return std::tuple(std::string_view(site.unit->file->path()), site.unit->whole, site.unit->kind, site.span);
}

template <typename Fact>
void putInOrder(std::vector<Fact>& facts) {
    // Facts are large, so they are sorted through pointers and moved once.
    std::vector<Fact*> order(facts.size());
    std::iota(order.begin(), order.end(), facts.data());
    std::ranges::sort(order, [](const Fact* a, const Fact* b) {
        const auto places =
            a->site.unit == b->site.unit ? a->site.span <=> b->site.span : placeOf(a->site) <=> placeOf(b->site);
        return places == 0 ? *a < *b : places < 0;
    });
    std::vector<Fact> sorted;
    sorted.reserve(facts.size());
    for (Fact* fact : order) {
        if (sorted.empty() || sorted.back() != *fact) {
            sorted.push_back(std::move(*fact));
        }
    }
    facts = std::move(sorted);
}

/// Each call of a function gives its facts again, so a long list loses its repeats before it grows.
template <typename Fact>
void addFact(std::vector<Fact>& facts, Fact fact) {
    constexpr std::size_t longList = 16'384;
    if (facts.size() >= longList && facts.size() == facts.capacity()) {
        putInOrder(facts);
        facts.reserve(2 * facts.size());
    }
    facts.push_back(std::move(fact));
}

/// A function is also analysed without its callers. What that leaves unknown, a caller's context may have settled.
void dropVaguerEffects(std::vector<Effect>& effects) {
    const auto detailOf = [](const Effect& effect) {
        return effect.kind == EffectKind::Request       ? effect.host
               : effect.kind == EffectKind::SettingRead ? effect.detail
                                                        : effect.target;
    };
    const auto keyOf = [](const Effect& effect) {
        return std::tuple(effect.site, effect.kind, effect.kind == EffectKind::SettingRead ? effect.target : "");
    };
    const auto isVague = [&](const Effect& effect) {
        return detailOf(effect).empty() || detailOf(effect) == unknownText;
    };
    std::set<std::tuple<Site, EffectKind, std::string>> settled;
    for (const Effect& effect : effects) {
        if (!isVague(effect)) {
            settled.insert(keyOf(effect));
        }
    }
    std::erase_if(effects, [&](const Effect& effect) { return isVague(effect) && settled.contains(keyOf(effect)); });
}

void dropVaguerTraces(std::vector<Trace>& traces) {
    const auto keyOf = [](const Trace& trace) {
        return std::tuple(trace.site, trace.flow.source, trace.flow.sink.position);
    };
    // Encoded code is a unit of its own, and is also followed from where it is decoded and run.
    const auto pathOf = [](const Trace& trace) {
        return std::tuple(trace.site.unit->file, trace.flow.source, trace.flow.sink.kind, trace.flow.sink.host);
    };
    std::set<decltype(keyOf(Trace()))> named;
    std::set<decltype(pathOf(Trace()))> decodedInPlace;
    for (const Trace& trace : traces) {
        if (trace.flow.sink.host) {
            named.insert(keyOf(trace));
        }
        if (trace.concealed && !trace.site.unit->concealed()) {
            decodedInPlace.insert(pathOf(trace));
        }
    }
    std::erase_if(traces, [&](const Trace& trace) {
        const auto& suppliers = trace.flow.sink.overriddenBy;
        const bool fromNowhere =
            !trace.flow.sink.host && (suppliers.empty() || suppliers.front().starts_with(parameterPrefix));
        return (fromNowhere && named.contains(keyOf(trace))) ||
               (trace.site.unit->concealed() && decodedInPlace.contains(pathOf(trace)));
    });
}

} // namespace

void Recorder::enterGuard(Guard next) {
    const int depth = guard == noGuard ? 0 : guardDepths_[guard] + 1;
    if (depth > deepestGuard) {
        return;
    }
    next.outer = guard;
    const auto [known, fresh] = guardIndexes_.try_emplace(next, static_cast<int>(facts_.guards.size()));
    if (fresh) {
        facts_.guards.push_back(next);
        guardDepths_.push_back(depth);
    }
    guard = known->second;
}

std::vector<Guard> Recorder::leaveGuards(int outer) {
    std::vector<Guard> entered;
    for (; guard != outer && guard != noGuard; guard = facts_.guards[guard].outer) {
        entered.push_back(facts_.guards[guard]);
    }
    std::ranges::reverse(entered);
    guard = outer;
    return entered;
}

void Recorder::noteUse(std::span<const Value> values, Site site, bool signs) {
    constexpr Taint wanted = taintOf(SourceKind::Secret) | taintOf(SourceKind::CredentialFile);
    for (const Value value : values) {
        if ((taintOf(value) & wanted) == 0) {
            continue;
        }
        for (const Origin& origin : originsOf(heap_.frozen(value), wanted, heap_.work)) {
            std::string alias;
            const Source source = classify(origin, {.kind = SinkKind::Exec}, alias);
            // Sight of a secret is lost once, where it first leaves the bundle's code.
            if ((taintOf(source.kind) & wanted) != 0 && (signs || (origin.marks & (Held | Unresolved)) == 0)) {
                facts_.secretUses.push_back({shortened(site), source.name, signs});
            }
        }
    }
}

void Recorder::add(Call call) {
    call.site = shortened(call.site);
    addFact(facts_.visits, {call.site, guard, called});
    addFact(facts_.calls, std::move(call));
}

void Recorder::add(Command command) {
    command.site = shortened(command.site);
    addFact(facts_.visits, {command.site, guard, called});
    addFact(facts_.commands, std::move(command));
    ++acts_;
}

void Recorder::add(Effect effect) {
    effect.site = shortened(effect.site);
    addFact(facts_.visits, {effect.site, guard, called});
    addFact(facts_.effects, std::move(effect));
    ++acts_;
}

void Recorder::add(Gap gap) {
    if (facts_.gaps.empty() || facts_.gaps.back().unit != gap.unit || facts_.gaps.back().reason != gap.reason) {
        facts_.gaps.push_back(std::move(gap));
    }
}

/// What a file stands for depends on what is taken from it: all of `.env` is a credential file, its `API_KEY` a secret,
/// and its `REGION` ordinary data.
Source Recorder::classify(const Origin& origin, const Sink& sink, std::string& alias) const {
    const auto kind = static_cast<SourceKind>(std::countr_zero(origin.source->taint));
    // A parser of options gives `true` to one without a value, which is no file's name.
    const std::string name(origin.source->text == "true" ? "" : origin.source->text);
    const bool secretField = (origin.marks & SecretField) != 0;
    if (kind == SourceKind::Environment && secretField) {
        return {SourceKind::Secret, std::string(origin.field)};
    }
    // `schema.parse(process.env).REGION` is one variable.
    const auto variable =
        std::ranges::find_if(origin.keys, [](std::string_view key) { return key.size() > 2 && upperCase(key) == key; });
    if (kind == SourceKind::Environment && variable != origin.keys.end()) {
        return {SourceKind::Setting, std::string(*variable)};
    }
    const FileSecrecy secrecy = kind == SourceKind::CredentialFile ? models_.secrecyOf(name) : FileSecrecy::None;
    // One token out of a store, used to log in, is not the store.
    if (secrecy == FileSecrecy::Store && secretField &&
        (sink.position == Position::Header || (origin.marks & Held) != 0)) {
        return {SourceKind::Secret, name};
    }
    if ((kind != SourceKind::File && kind != SourceKind::CredentialFile) || secrecy == FileSecrecy::Store) {
        return {kind, name};
    }
    alias = secretField ? join(origin.keys, " ") : "";
    for (const Trail* step : origin.steps()) {
        if (step->kind != StepKind::Passed && lowerCase(step->name) != "key" && models_.isSecretName(step->name) &&
            step->kind != StepKind::Through) {
            alias.append(alias.empty() ? "" : " ").append(step->name);
            break;
        }
    }
    const bool extracted = secretField || (origin.marks & Extracted) != 0;
    const bool otherField = !origin.field.empty() && !secretField;
    const bool inBody = sink.position == Position::Body;
    if (secretField && secrecy == FileSecrecy::Mixed && lowerCase(origin.field) != origin.field &&
        contains(origin.field, "_")) {
        return {SourceKind::Secret, std::string(origin.field)};
    }
    if (otherField) {
        return {SourceKind::File, name};
    }
    if (secrecy == FileSecrecy::None) {
        return {secretField || (!alias.empty() && sink.position == Position::Header) ? SourceKind::Secret
                                                                                     : SourceKind::File,
                name};
    }
    const bool oneSecret = secrecy == FileSecrecy::Token ? extracted || !alias.empty() || !inBody
                                                         : extracted && (!alias.empty() || !inBody);
    return {oneSecret ? SourceKind::Secret : SourceKind::CredentialFile, name};
}

/// Flows of one kind cannot crowd out those of another, and each kind has room for a few whatever came before.
bool Recorder::hasRoom(Site site, const Source& source, const Sink& sink) {
    const std::size_t alike = ++alike_[{site.unit->file, source.kind, sink.kind, sink.host}];
    const bool room = alike <= mostAlikeInAFile && facts_.traces.size() < mostFlows + (alike <= 3 ? mostFlows : 0);
    if (!room) {
        add(Gap{site.unit, "It has too many flows to list them all."});
    }
    return room;
}

void Recorder::trace(Value value, Taint wanted, Marks barred, const Arrival& arrival) {
    if ((taintOf(value) & wanted) == 0) {
        return;
    }
    for (const Origin& origin : originsOf(heap_.frozen(value), wanted, heap_.work)) {
        std::string alias;
        const Source source = classify(origin, arrival.sink, alias);
        const bool secret = source.kind == SourceKind::Secret;
        const Marks marks = origin.marks;
        if ((taintOf(source.kind) & wanted) == 0 || (marks & barred) != 0 || (secret && (marks & Held) != 0)) {
            continue;
        }
        if (source.kind == SourceKind::Input && arrival.sink.kind == SinkKind::Network &&
            source.name != standardInputName) {
            continue;
        }
        const Site site = shortened(arrival.site);
        const Key key{site, source, arrival.sink.kind, arrival.sink.host, arrival.sink.position};
        if (!traced_.contains(key) && !hasRoom(site, source, arrival.sink)) {
            continue;
        }
        const auto [known, fresh] = traced_.try_emplace(key, facts_.traces.size());
        if (fresh) {
            const bool concealed = arrival.concealed || site.unit->concealed() || (origin.source->marks & Decoded) != 0;
            facts_.traces.push_back(
                {site, Flow{{}, source, arrival.sink, stepsOf(origin, source, arrival)},
                 source.kind == SourceKind::Network ? std::string(origin.source->field) : arrival.url, alias, concealed,
                 true, true, true, arrival.evaluated, arrival.spliced, true, called, namesOnTheWay(origin)});
            noteFilesOnTheWay(origin, facts_.traces.back());
            heap_.work += 10 * facts_.traces.back().flow.steps.size();
        }
        Trace& trace = facts_.traces[known->second];
        mergeSuppliers(trace.flow.sink.overriddenBy, arrival.sink.overriddenBy);
        trace.verified = trace.verified && (marks & Verified) != 0;
        trace.partial = trace.partial && (marks & Extracted) != 0;
        trace.oneOfSeveral = trace.oneOfSeveral && (marks & OneOfSeveral) != 0;
        trace.assumed = trace.assumed && (marks & Unresolved) != 0;
        trace.called = trace.called || called;
        trace.spliced = trace.spliced || (arrival.spliced && source.kind == SourceKind::Input);
    }
}

Facts Recorder::finish() {
    dropVaguerEffects(facts_.effects);
    dropVaguerTraces(facts_.traces);
    putInOrder(facts_.calls);
    putInOrder(facts_.commands);
    putInOrder(facts_.effects);
    putInOrder(facts_.scripts);
    putInOrder(facts_.visits);
    putInOrder(facts_.secretUses);
    putInOrder(facts_.defaultGrants);
    std::ranges::stable_sort(facts_.traces, {}, [](const Trace& trace) { return placeOf(trace.site); });
    // A downloaded program is one risk, however often it is used afterwards.
    std::set<std::pair<Location, std::string>> downloads;
    std::erase_if(facts_.traces, [&](const Trace& trace) {
        const bool runs = trace.flow.source.kind == SourceKind::Network && !trace.spliced && !trace.evaluated;
        return runs && !downloads.emplace(trace.flow.steps.front().location, trace.url).second;
    });
    std::set<std::pair<const syntax::Unit*, std::string>> seen;
    std::erase_if(facts_.gaps, [&](const Gap& gap) { return !seen.emplace(gap.unit, gap.reason).second; });
    return std::move(facts_);
}

} // namespace assayer::flow
