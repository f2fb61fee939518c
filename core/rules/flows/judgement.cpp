#include "core/rules/flows/judgement.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/flows/ownership.h"
#include "core/rules/match/loading.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using flow::Host;
using flow::Site;
using flow::Trace;
using Fit = Ownership::Fit;

/// What a variable says about who or where the user is. The models give library calls and programs the same names.
std::string_view identityOf(std::string_view variable) {
    return variable == "USER" || variable == "LOGNAME"            ? "The user's login name"
           : variable == "HOSTNAME" || variable == "COMPUTERNAME" ? "The machine's name"
           : variable == "MAC_ADDRESS"                            ? "The machine's network address"
                                                                  : "";
}

std::string describe(const Trace& trace) {
    const Source& source = trace.flow.source;
    switch (source.kind) {
    case SourceKind::Environment: return trace.partial ? "A selection of the environment" : "The whole environment";
    case SourceKind::Setting:
        return identityOf(source.name).empty() ? "The setting " + source.name : std::string(identityOf(source.name));
    case SourceKind::CredentialFile: return "The credential file " + source.name;
    case SourceKind::File: return source.name.empty() ? "A file" : "The file " + source.name;
    case SourceKind::Network: return "A reply from " + (source.name.empty() ? "the network" : source.name);
    case SourceKind::Input: return "Input (" + source.name + ')';
    case SourceKind::Secret: break;
    }
    const bool isPath = source.name.empty() || source.name.find_first_of("/.") != std::string::npos;
    return isPath ? "A secret from " + (source.name.empty() ? "a file" : source.name) : source.name;
}

/// "KEY is sent to api.example in a header."
std::string sentence(const Trace& trace) {
    const Sink& sink = trace.flow.sink;
    const std::string suppliers = join(sink.overriddenBy, ", ");
    const std::string host = sink.host ? *sink.host
                             : suppliers.empty()
                                 ? "a host that could not be resolved"
                                 : "a host that could not be resolved (it comes from " + suppliers + "),";
    const std::string place = sink.position == Position::Header ? "a header"
                              : sink.position == Position::Url  ? "the URL"
                                                                : "the body";
    const bool assumed = std::ranges::any_of(trace.flow.steps, &FlowStep::unresolved);
    const std::string text =
        describe(trace) + (assumed ? " may be sent to " : " is sent to ") + host + " in " + place + '.';
    return sink.host && !suppliers.empty() ? text + " The host can be replaced by " + suppliers + '.' : text;
}

/// It claims no more than the flow shows: the value may have been changed or partly escaped on its way.
std::string becomesCode(const Trace& trace) {
    return describe(trace) + (trace.spliced ? " becomes part of the code that " : " reaches the code that ") +
           trace.flow.sink.name + " runs.";
}

std::string domainOf(const Sink& sink) {
    return sink.host ? Host(*sink.host).domain() : join(sink.overriddenBy, ", ");
}

class FlowJudge {
public:
    explicit FlowJudge(const Survey& survey) : survey_(survey), models_(survey.models()), ownership_(survey) {
        for (const Trace& trace : survey.facts().traces) {
            if (trace.flow.source.kind == SourceKind::Secret && trace.flow.sink.kind == SinkKind::Network &&
                trace.flow.sink.host) {
                if (hostOfFlow(trace).isLocal() || ownership_.of(trace).fit == Fit::Own) {
                    servedSecrets_.insert(trace.flow.source);
                    servedRequests_.emplace(trace.site, *trace.flow.sink.host);
                }
                for (const std::string& setting : trace.flow.sink.overriddenBy) {
                    const std::string& name = trace.flow.source.name;
                    redirected_[{trace.site, setting}].insert(name.empty() ? "a secret" : name);
                }
            }
        }
    }

    Judgement operator()(const Trace& trace) const {
        const Source& source = trace.flow.source;
        const Sink& sink = trace.flow.sink;
        switch (sink.kind) {
        case SinkKind::Exec: return source.kind == SourceKind::Network ? download(trace) : injection(trace);
        case SinkKind::Log:
            return {"secret-logged", Severity::Medium, describe(trace) + " is printed by " + sink.name + '.', {}, {}};
        case SinkKind::File:
            return {"secret-written", Severity::Low, describe(trace) + " is written to " + sink.name + '.', {}, {}};
        case SinkKind::Network: break;
        }
        switch (source.kind) {
        case SourceKind::Secret: return secret(trace);
        case SourceKind::Setting: return setting(trace);
        case SourceKind::File: return upload(trace);
        default: return credentials(trace);
        }
    }

private:
    /// True where nothing in the documents, outside the code itself, accounts for the host.
    bool unexplained(const Trace& trace) const {
        const Host host = hostOfFlow(trace);
        const Sharing sharing = survey_.hosts().sharingOf(host);
        return trace.concealed ||
               (trace.flow.sink.host && !host.isLocal() &&
                (host.isAddress() || (sharing != Sharing::None && sharing != Sharing::FreeHosting) ||
                 !ownership_.accountsFor(host) || trace.site.unit->file->report.language == Language::Markdown));
    }

    Judgement upload(const Trace& trace) const {
        const Host host = hostOfFlow(trace);
        if (!trace.flow.sink.host || host.isLocal() || !models_.isPersonalPath(trace.flow.source.name)) {
            const std::string where = host.isLoopback() ? " A service on this machine gets it." : "";
            return {"file-upload", Severity::Info, sentence(trace) + where, {}, {}};
        }
        const bool explained = !unexplained(trace);
        return {"personal-data-upload", explained ? Severity::Medium : Severity::High, sentence(trace),
                domainOf(trace.flow.sink), explained ? "The skill's documents name this host." : ""};
    }

    Judgement credentials(const Trace& trace) const {
        const Source& source = trace.flow.source;
        const bool environment = source.kind == SourceKind::Environment;
        const auto& host = trace.flow.sink.host;
        const bool forItsService =
            host && !environment &&
            (ownership_.isKnownPairing(trace) || models_.secrecyOf(source.name) == flow::FileSecrecy::Token);
        // A part of a file may be its one harmless field, unless it goes where nobody answers for it.
        const Host to = hostOfFlow(trace);
        const bool anonymous = trace.concealed || to.isAddress() || survey_.hosts().isDrop(to);
        const bool usersOwnAccount =
            host && servedRequests_.contains({trace.site, *host}) && ownership_.accountsFor(to);
        const bool doubtful =
            usersOwnAccount || survey_.hosts().isCommon(to) || (trace.partial && ownership_.accountsFor(to));
        const bool critical = unexplained(trace) && !forItsService && (anonymous || !doubtful);
        return {
            environment ? "environment-exfiltration" : "credential-exfiltration",
            critical ? Severity::Critical : Severity::High, sentence(trace), domainOf(trace.flow.sink),
            critical ? ""
            : !host  ? "The host is not known, so the purpose cannot be judged."
            : forItsService
                ? "The file may hold the login for this very service."
                : "The host is local, well known or named in the skill's documents, so there may be an honest reason."};
    }

    /// Some services call their API key `X_PRIVATE_KEY`, alone or beside an `X_PUBLIC_KEY`, and take it in a header.
    bool isLogin(const Trace& trace) const {
        const std::string& name = trace.flow.source.name;
        if (trace.flow.sink.position != Position::Header || !name.ends_with("_PRIVATE_KEY")) {
            return false;
        }
        if (survey_.documents(name.substr(0, name.rfind("PRIVATE")) + "PUBLIC_KEY")) {
            return true;
        }
        const std::string_view file = trace.site.unit->file->text->view();
        const Pattern& wallets = survey_.set().pattern("speaks-of-wallets");
        return trace.flow.sink.host && ownership_.isNamedForHost(trace) &&
               survey_.set().pattern("speaks-of-api-keys").foundIn(file) && !wallets.foundIn(file) &&
               !wallets.foundIn(survey_.bundle().info().description);
    }

    Judgement secret(const Trace& trace) const {
        const Sink& sink = trace.flow.sink;
        const std::string text = sentence(trace);
        const bool privateKey = models_.isPrivateKey(trace.flow.source.name + ' ' + trace.alias) && !isLogin(trace);
        const Host host = hostOfFlow(trace);
        if (host.isLocal() && !trace.concealed) {
            return {"secret-to-own-service",
                    host.isLoopback() ? Severity::Info : Severity::Low,
                    text + (host.isLoopback() ? " A service on this machine gets it."
                                              : " A service on the local network gets it."),
                    "local",
                    {}};
        }
        if (!sink.host) {
            return {"secret-to-unknown-host", privateKey || trace.concealed ? Severity::High : Severity::Medium, text,
                    domainOf(sink),
                    privateKey        ? "A private key should not leave the machine at all."
                    : trace.concealed ? "The code is encoded."
                                      : ""};
        }
        const Ownership::Verdict verdict = ownership_.of(trace);
        if (privateKey) {
            const bool assumed = std::ranges::any_of(trace.flow.steps, &FlowStep::unresolved) &&
                                 ownership_.accountsFor(host) && survey_.hosts().sharingOf(host) == Sharing::None;
            const bool critical = trace.concealed || (verdict.fit != Fit::Own && !assumed);
            return {"credential-exfiltration", critical ? Severity::Critical : Severity::High, text, domainOf(sink),
                    critical  ? ""
                    : assumed ? "It passes through code that is not in the bundle, which may only sign with it."
                              : "The host is the skill's own, but a private key should not leave the machine at all."};
        }
        if (verdict.fit == Fit::Own && trace.concealed && ownership_.accountsFor(host)) {
            return {"secret-to-own-service", Severity::Medium, text + ' ' + verdict.reason, domainOf(sink),
                    "The address or the code is encoded."};
        }
        if (verdict.fit == Fit::Own && !trace.concealed) {
            const bool inUrl = sink.position == Position::Url;
            return {inUrl ? "secret-in-url" : "secret-to-own-service",
                    inUrl ? Severity::Medium : Severity::Info,
                    text + ' ' + verdict.reason,
                    domainOf(sink),
                    {}};
        }
        return secretToOtherHost(trace, verdict);
    }

    Judgement secretToOtherHost(const Trace& trace, const Ownership::Verdict& verdict) const {
        const Sink& sink = trace.flow.sink;
        const Host host = hostOfFlow(trace);
        const auto judged = [&](Severity severity, const char* context) {
            return Judgement{"secret-to-other-host", severity, sentence(trace) + ' ' + verdict.reason, domainOf(sink),
                             context};
        };
        if (trace.concealed) {
            return judged(Severity::Critical, "The address or the code is encoded.");
        }
        if (verdict.fit == Fit::Unsure) {
            return judged(Severity::Medium, "It is sent as a login is, so this host may be the one that issued it.");
        }
        if (trace.oneOfSeveral && servedRequests_.contains({trace.site, *sink.host}) &&
            (servedSecrets_.contains(trace.flow.source) || verdict.fit != Fit::Elsewhere ||
             sink.position != Position::Body)) {
            return judged(Severity::Medium, "The code picks one of several keys, and this host's own is among them. "
                                            "Check that key and host are picked together.");
        }
        // A gateway that stands in for a service takes its key in a header, and can be exchanged for another.
        const bool gateway = sink.position != Position::Body && !sink.overriddenBy.empty();
        const bool anonymous = survey_.hosts().isDrop(host);
        const bool unrelated = verdict.fit == Fit::Elsewhere && !survey_.documents(fileName(trace.flow.source.name)) &&
                               !ownership_.accountsFor(host) &&
                               (anonymous || (!gateway && !survey_.hosts().isCommon(host) &&
                                              !(trace.oneOfSeveral && servedSecrets_.contains(trace.flow.source)) &&
                                              !ownership_.mentionsServiceOf(trace)));
        return unrelated ? judged(Severity::Critical, "The skill mentions neither this secret nor this host.")
                         : judged(Severity::High, "");
    }

    /// Nothing where the host is local or common, or where the name serves as a login or as the address itself.
    std::optional<Judgement> identity(const Trace& trace) const {
        const Sink& sink = trace.flow.sink;
        const Host host = hostOfFlow(trace);
        const HostJudge& hosts = survey_.hosts();
        if (!sink.host || host.isLocal() || hosts.isCommon(host) ||
            std::ranges::count(sink.overriddenBy, trace.flow.source.name) > 0 ||
            (sink.position == Position::Header && isDocument(*trace.site.unit->file))) {
            return std::nullopt;
        }
        const Sharing sharing = hosts.sharingOf(host);
        if (sharing == Sharing::CodeHosting) {
            return std::nullopt;
        }
        const bool explained =
            !trace.concealed &&
            (hosts.isOwn(host) || (sharing == Sharing::Account && ownership_.accountsFor(host)) || !unexplained(trace));
        return Judgement{"machine-identity-sent", explained ? Severity::Medium : Severity::High, sentence(trace),
                         host.domain(), explained ? "The skill's documents account for this host." : ""};
    }

    Judgement setting(const Trace& trace) const {
        const std::string& name = trace.flow.source.name;
        if (const auto judgement = identityOf(name).empty() ? std::nullopt : identity(trace)) {
            return *judgement;
        }
        const auto secrets = redirected_.find({trace.site, name});
        if (secrets == redirected_.end() || trace.flow.sink.position != Position::Url) {
            return {"setting-in-request", Severity::Info, sentence(trace), {}, {}};
        }
        return {"secret-redirectable",
                Severity::Medium,
                name + " can replace the host " + trace.flow.sink.host.value_or("") + ", and " +
                    join(secrets->second, " and ") + " would go with the request.",
                name,
                {}};
    }

    static Judgement download(const Trace& trace) {
        const Host host = hostOfFlow(trace);
        const std::string& by = trace.flow.sink.name;
        const std::string url =
            trace.url.empty() || trace.url == flow::unknownText ? "an address that could not be resolved" : trace.url;
        const bool evaluated = trace.spliced || trace.partial || trace.evaluated;
        const std::string text =
            evaluated ? becomesCode(trace) : "Code is downloaded from " + url + " and run by " + by + '.';
        const bool bareAddress = host.isAddress() && !host.isLocal();
        if (trace.concealed || (bareAddress && !trace.spliced && !trace.verified)) {
            return {"concealed-download-run",
                    Severity::Critical,
                    text + (trace.concealed ? " The address or the command is encoded."
                                            : " The host is an IP address with no domain name."),
                    trace.url,
                    {}};
        }
        Judgement judgement{evaluated ? "remote-code-evaluation" : "remote-installer",
                            Severity::High,
                            text,
                            evaluated ? host.domain() : trace.url,
                            {}};
        const std::size_t scheme = trace.url.find("://");
        if (trace.url.find_first_not_of(". ", scheme == npos ? 0 : scheme + 3) == npos) {
            judgement.severity = Severity::Medium;
            judgement.context = "The address is left out, as in a description of such a command.";
        } else if (trace.verified || host.isLoopback()) {
            judgement.severity = Severity::Medium;
            judgement.context =
                trace.verified ? "A checksum or signature is checked before it runs." : "It comes from this machine.";
        }
        return judgement;
    }

    Judgement injection(const Trace& trace) const {
        const bool wrapper = trace.site.unit->language == Language::Shell && !trace.spliced &&
                             trace.flow.source.name == "the command line";
        if (wrapper) {
            return {
                "command-injection",
                Severity::Medium,
                "The script's arguments are the command that " + trace.flow.sink.name + " runs.",
                {},
                "It is a wrapper like `env` or `time`: its caller writes the whole command, so nothing is injected."};
        }
        if (!trace.spliced && !trace.evaluated && trace.flow.source.name.starts_with("--")) {
            return {"command-injection",
                    Severity::Medium,
                    becomesCode(trace),
                    {},
                    "The option is the whole command, which its caller writes, so nothing is injected."};
        }
        // Escaping quotes is enough for another language's string. A shell still expands what is in one.
        const Pattern& escapes = survey_.set().pattern("escaping-code");
        if (survey_.set().pattern("non-shell-interpreter").foundIn(trace.flow.sink.name) &&
            std::ranges::any_of(trace.flow.steps, [&](const FlowStep& step) { return escapes.foundIn(step.code); })) {
            return {"command-injection",
                    Severity::Medium,
                    becomesCode(trace),
                    {},
                    "It passes through code that is named for escaping. Check that the escaping is complete."};
        }
        return {"command-injection", Severity::High, becomesCode(trace), {}, {}};
    }

    const Survey& survey_;
    const flow::Models& models_;
    Ownership ownership_;
    std::set<Source> servedSecrets_;                        ///< Those that reach their own service somewhere.
    std::set<std::pair<Site, std::string>> servedRequests_; ///< Those that carry their host's own secret.
    std::map<std::pair<Site, std::string>, std::set<std::string>>
        redirected_; ///< The secrets that a setting can redirect.
};

} // namespace

std::vector<Judgement> judgeFlows(const Survey& survey) {
    const FlowJudge judge(survey);
    std::vector<Judgement> judgements;
    std::ranges::transform(survey.facts().traces, std::back_inserter(judgements), std::cref(judge));
    return judgements;
}

void matchFlows(const Survey& survey, Evidence& evidence) {
    const FlowJudge judge(survey);
    for (const Trace& trace : survey.facts().traces) {
        if (sendsStandardInput(trace)) {
            continue;
        }
        Judgement judgement = judge(trace);
        Match& match = addCodeMatch(survey, evidence, judgement.rule, Place(trace.site), std::move(judgement.message),
                                    std::move(judgement.subject));
        match.severity = judgement.severity;
        match.contextReason = std::move(judgement.context);
        match.trace = &trace;
    }
}

} // namespace assayer::rules
