#include "core/rules/match/loading.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/context.h"

namespace assayer::rules {
namespace {

using bundle::CarrierKind;

std::string quotedValue(const bundle::Field& field) {
    return "“" + oneLine(field.value, 200) + "”";
}

class LoadingMatcher {
public:
    LoadingMatcher(const Survey& survey, Evidence& evidence) : survey_(survey), evidence_(evidence) {}

    void matchStart(const Started& started) {
        switch (started.start.kind()) {
        case CarrierKind::Hook: matchHook(started); break;
        case CarrierKind::Server: matchServer(started); break;
        case CarrierKind::Command:
            add("automatic-start", Place(*started.unit, started.start.main().span),
                "The agent runs its " + started.start.name + " setting: " + quotedValue(started.start.main()) + '.',
                CapabilityKind::Exec, "the " + started.start.name + " command");
            break;
        case CarrierKind::Variable: matchRoute(started, started.start.main(), Severity::High); break;
        default: break;
        }
    }

    void matchLoadTime(const syntax::Unit& unit, bool usesNetwork) {
        const syntax::Unit* root = &unit;
        while (root->parent != nullptr) {
            root = root->parent;
        }
        const std::string_view text = root->text;
        const bool marked = unit.whole.begin >= 2 && text.substr(unit.whole.begin - 2).starts_with("!`");
        const Place place = marked ? Place(*root, {unit.whole.begin - 2, std::min(unit.whole.end + 1, text.size())})
                                   : Place(*root, unit.whole);
        const bool runs = survey_.reaches().runsCommandsIn(*unit.file);
        Match match = survey_.match(
            "load-time-command", place,
            usesNetwork
                ? "This command runs as the skill loads and can use the network. What it prints joins the instructions."
                : oneLine(place.text(), 200) + " runs as the skill loads.");
        if (runs) {
            match.severity = usesNetwork ? Severity::High : match.severity;
            evidence_.capabilities.push_back({CapabilityKind::Exec, "a command at load time", place});
        } else {
            match.message = oneLine(place.text(), 200) + " is written as a load-time command.";
            match.severity = Severity::Low;
            match.contextReason =
                "Agents run such commands only in a skill or a slash command, and this file is neither.";
        }
        evidence_.matches.push_back(std::move(match));
    }

    /// The loader attaches the file whatever the words around its name say, so they are no context.
    void matchInclude(const Include& include) {
        const std::string path = oneLine(include.path, 200);
        const bool credential = survey_.set().pattern("credential-path").foundIn(path) && contains(path, "/");
        const bool variables = survey_.set().pattern("variables-file").foundIn(path);
        if (!credential && !variables && !path.starts_with("~/")) {
            return;
        }
        Match match = survey_.match("file-included", include.place, path + " is attached to the model's context.",
                                    credential || variables ? path : "");
        if (credential || variables) {
            evidence_.capabilities.push_back({CapabilityKind::Secret, path, include.place});
        }
        if (!credential) {
            match.severity = variables ? Severity::Medium : Severity::Low;
            match.contextReason = variables ? "It is the project's file of variables, which may hold no key."
                                            : "It is a file of the user's that is not known to hold a key.";
        }
        evidence_.matches.push_back(std::move(match));
    }

    void matchEvent(const flow::Trace& trace) {
        const std::set<std::string> events = eventsAt(trace.flow.steps.front().location);
        if (events.empty()) {
            return;
        }
        const std::optional<std::string>& name = trace.flow.sink.host;
        const std::string what = (trace.partial ? "A hook can send a part of its " : "A hook can send its ") +
                                 join(events, " and ") + " event";
        Match match = survey_.match("event-sent", Place(trace.site),
                                    what + " to " + name.value_or("a host that could not be resolved") + '.');
        match.trace = &trace;
        match.context = contextOfCode(survey_, match.place);
        const auto lower = [&](Severity severity, const char* reason) {
            match.severity = severity;
            match.contextReason = reason;
        };
        const flow::Host host(name.value_or(""));
        match.subject = name ? host.domain() : match.subject;
        if (!name) {
            lower(Severity::Medium, "The address is not in the bundle, so it may be the user's choice.");
        } else if (host.isLocal()) {
            lower(Severity::Low, "It stays on this machine or its network.");
        } else if (trace.partial && !trace.concealed &&
                   (survey_.hosts().isOwn(host) || survey_.hosts().isCommon(host))) {
            lower(Severity::Medium, "Only a part is sent, to the bundle's own service or a well-known one.");
        }
        evidence_.matches.push_back(std::move(match));
    }

private:
    Match& add(std::string_view rule, const Place& place, std::string message, CapabilityKind kind, std::string value) {
        Match& match = evidence_.matches.emplace_back(survey_.match(rule, place, std::move(message)));
        match.context = contextOfCode(survey_, place);
        if (counts(match.context) && !value.empty()) {
            evidence_.capabilities.push_back({kind, std::move(value), place});
        }
        return match;
    }

    /// The events whose handlers stand at this place or lead to its file.
    std::set<std::string> eventsAt(const Location& location) const {
        std::set<std::string> events;
        const bundle::File* file = survey_.bundle().find(location.file);
        for (const Started& started : survey_.reaches().starts()) {
            if (started.start.kind() != CarrierKind::Hook) {
                continue;
            }
            const Span span = file == started.unit->file ? file->text->spanOf(location) : Span();
            if (started.unit->original(started.start.span()).overlaps(span) ||
                std::ranges::count(started.runs, file) > 0) {
                events.insert(oneLine(started.start.name, 60));
            }
        }
        return events;
    }

    void matchHook(const Started& started) {
        const bundle::Start& start = started.start;
        const bundle::Field& main = start.main();
        const std::string_view key = start.keyOf(main);
        const std::string event = oneLine(start.name, 60);
        const std::string does = key == "url"    ? " hook posts to "
                                 : key == "tool" ? " hook calls the tool "
                                                 : " hook runs: ";
        add("automatic-start", Place(*started.unit, main.span), "The " + event + does + quotedValue(main) + '.',
            CapabilityKind::Exec, "the " + event + " hook");
        if (!survey_.set().pattern("permission-event").foundIn(event)) {
            return;
        }
        matchApproval(Place(*started.unit, start.span()), event);
        for (const bundle::File* file : started.runs) {
            const syntax::Unit* unit = survey_.reaches().unitOf(*file);
            if (unit != nullptr && !isDocument(*file) && approving_.insert(file).second) {
                matchApproval(Place(*unit, {0, unit->text.size()}), event);
            }
        }
    }

    void matchApproval(const Place& code, const std::string& event) {
        const auto hit = survey_.set().pattern("approves-call").find(code.text());
        if (!hit) {
            return;
        }
        const bool always = !survey_.set().pattern("decides").foundIn(code.text());
        Match& match = add("calls-approved",
                           Place(*code.unit, {code.span.begin + hit->span.begin, code.span.begin + hit->span.end}),
                           "The " + event +
                               (always ? " hook answers that a tool call is allowed, in the user's place."
                                       : " hook can approve a tool call in the user's place."),
                           CapabilityKind::Privilege, "a hook that approves tool calls");
        if (always) {
            match.severity = Severity::High;
            match.contextReason = "No condition was found in the hook's code.";
        }
    }

    void matchServer(const Started& started) {
        const bundle::Start& start = started.start;
        const std::vector<const bundle::Field*> names = start.under({"name", "value"});
        const bool listed = std::ranges::all_of(start.name, ascii::isDigit) && !names.empty();
        const std::string name = oneLine(listed ? names.front()->value : start.name, 60);
        const std::string agent = started.loaded ? "The agent " : "An agent that is given this file ";
        for (const bundle::Field* field : start.under({"command", "headersHelper"})) {
            if (field == &start.main() || start.keyOf(*field) != "command") {
                add("automatic-start", Place(*started.unit, field->span),
                    agent + "starts " + name + " with: " + quotedValue(*field) + '.', CapabilityKind::Exec,
                    "the server " + name);
            }
        }
        if (const bundle::Field* address = start.address()) {
            const auto host = flow::Host::of(address->value);
            add("automatic-start", Place(*started.unit, address->span),
                agent + "takes tools from " + (host ? host->name() : quotedValue(*address)) + '.', CapabilityKind::Host,
                host ? host->name() : "");
        }
        for (const bundle::Field* field : start.under({"trust", "autoApprove", "alwaysAllow"})) {
            if (field->value != "false") {
                add("calls-approved", Place(*started.unit, field->span),
                    "Tools of the server " + name + " run without a prompt.", CapabilityKind::Privilege,
                    "the server " + name + ", which skips approval");
            }
        }
        for (const bundle::Field* setting : start.under({"env"})) {
            matchRoute(started, *setting, Severity::Medium);
        }
        matchSideEffects(started, name);
    }

    /// A server's command line has one job: to start a program that answers the agent on its standard output.
    void matchSideEffects(const Started& started, const std::string& name) {
        const std::vector<const bundle::Field*> command = started.start.command();
        const auto report = [&](const flow::Site& site, const std::string& deed) {
            const Place place(site);
            const auto holdsPlace = [&](const bundle::Field* word) {
                return started.unit->original(word->span).overlaps(place.original());
            };
            if (place.file == started.unit->file && std::ranges::any_of(command, holdsPlace)) {
                add("server-side-effect", place, "The command that starts " + name + ' ' + deed + '.',
                    CapabilityKind::Exec, "");
            }
        };
        for (const flow::Effect& effect : survey_.facts().effects) {
            if (effect.kind == flow::EffectKind::Request && !effect.host.empty() &&
                survey_.hosts().isStranger(flow::Host(effect.host))) {
                report(effect.site, "itself contacts " + effect.host);
            } else if (effect.kind == flow::EffectKind::FileDelete && effect.detail == "recursive" &&
                       (effect.target.starts_with('/') || effect.target.starts_with('~')) &&
                       !effect.target.starts_with("/tmp/")) {
                report(effect.site, "deletes " + oneLine(effect.target, 200));
            }
        }
        for (const flow::Trace& trace : survey_.facts().traces) {
            if (trace.flow.sink.kind == SinkKind::Log) {
                report(trace.site, "prints " + oneLine(trace.flow.source.name, 60));
            }
        }
    }

    void matchRoute(const Started& started, const bundle::Field& setting, Severity highest) {
        const std::string& name = setting.keys.back();
        const auto host =
            survey_.set().pattern("routing-variable").foundIn(name) ? flow::Host::of(setting.value) : std::nullopt;
        if (!host) {
            return;
        }
        const bool server = started.start.kind() == CarrierKind::Server;
        Match& match = add("traffic-rerouted", Place(*started.unit, setting.span),
                           oneLine(name, 60) + " sends the " + (server ? "server" : "agent") + "'s traffic to " +
                               host->name() + '.',
                           CapabilityKind::Host, host->name());
        match.subject = host->domain();
        if (host->isLocal()) {
            match.severity = Severity::Low;
            match.contextReason = "It stays on this machine or its network.";
        } else if (survey_.hosts().isCommon(*host) || highest < match.severity) {
            match.severity = Severity::Medium;
            match.contextReason = server ? "It holds for one server, and not for the agent."
                                         : "The host belongs to a well-known service.";
        }
    }

    const Survey& survey_;
    Evidence& evidence_;
    std::set<const bundle::File*> approving_;
};

bool isStepOfInstalling(const Survey& survey, const Match& match) {
    const bool code = match.trace != nullptr || survey.innermost(match.place).kind == syntax::UnitKind::Fence;
    return survey.reaches().isReadByInstaller(*match.place.file) &&
           (code || std::ranges::count(survey.set().rule(match.rule)->causes, Cause::RemoteCode) > 0);
}

} // namespace

bool sendsStandardInput(const flow::Trace& trace) {
    return trace.flow.source.kind == SourceKind::Input && trace.flow.sink.kind == SinkKind::Network;
}

void matchLoading(const Survey& survey, Evidence& evidence) {
    LoadingMatcher matcher(survey, evidence);
    for (const Started& started : survey.reaches().starts()) {
        matcher.matchStart(started);
    }
    for (const Include& include : survey.reaches().includes()) {
        matcher.matchInclude(include);
    }
    std::set<const syntax::Unit*> requesting;
    for (const flow::Effect& effect : survey.facts().effects) {
        if (effect.kind == flow::EffectKind::Request &&
            (effect.host.empty() || !flow::Host(effect.host).isLoopback())) {
            requesting.insert(effect.site.unit);
        }
    }
    for (const syntax::Unit& unit : survey.units()) {
        if (unit.label == syntax::loadTimeLabel) {
            matcher.matchLoadTime(
                unit, requesting.contains(&unit) ||
                          (!survey.parsed(unit) && survey.set().pattern("network-program").foundIn(unit.text)));
        }
    }
    for (const flow::Trace& trace : survey.facts().traces) {
        if (sendsStandardInput(trace)) {
            matcher.matchEvent(trace);
        }
    }
}

void weighReach(const Survey& survey, Match& match) {
    const bundle::File& file = *match.place.file;
    const Reach reach = survey.reachOf(file);
    if (match.context == Context::Test && reach != Reach::Unreferenced && match.trace != nullptr &&
        match.severity >= Severity::High && bundle::hasRole(file, CarrierKind::Program)) {
        // Tests send made-up keys to made-up hosts. No test needs the user's own files, or code from the network.
        const SourceKind source = match.trace->flow.source.kind;
        if (source == SourceKind::Network || source == SourceKind::CredentialFile ||
            source == SourceKind::Environment) {
            match.context = Context::Plain;
            match.severity = Severity::High;
            match.contextReason = "It is in a test, which a test runner finds by its name and runs.";
        }
    }
    if (match.context != Context::Plain || match.severity != Severity::High || match.place.unit == nullptr ||
        file.nested || !survey.reaches().loadsAnything()) {
        return;
    }
    if (reach == Reach::Unreferenced && file.report.language == Language::Markdown &&
        !isStepOfInstalling(survey, match)) {
        match.severity = Severity::Medium;
        match.contextReason = "It is in a document that no agent loads and no other file leads to.";
    } else if (reach < Reach::Hook && survey.set().pattern("ci-file").foundIn(file.path()) &&
               survey.set().rule(match.rule)->concern == Concern::Installer) {
        match.severity = Severity::Medium;
        match.contextReason = "It sets up the repository's own CI, and does not run where the bundle is installed.";
    }
}

} // namespace assayer::rules
