#include "core/rules/flows/judgement.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/flows/execution.h"
#include "core/rules/flows/ownership.h"
#include "core/rules/flows/sentences.h"
#include "core/rules/match/loading.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using flow::Host;
using flow::Site;
using flow::Trace;
using Fit = Ownership::Fit;

std::string domainOf(const Sink& sink) {
    return sink.host ? Host(*sink.host).domain() : join(sink.overriddenBy, ", ");
}

class FlowJudge {
public:
    explicit FlowJudge(const Survey& survey)
        : survey_(survey), models_(survey.models()), ownership_(survey), conditions_(survey) {
        for (const Trace& trace : survey.facts().traces) {
            if (trace.flow.sink.host) {
                hostsOfRequests_[trace.site].insert(*trace.flow.sink.host);
            }
            if (trace.flow.source.kind == SourceKind::Secret && trace.flow.sink.kind == SinkKind::Network &&
                trace.flow.sink.host) {
                if (hostOfFlow(trace).isLocal() || ownership_.of(trace).fit == Fit::Own) {
                    servedSecrets_.emplace(trace.flow.source, hostOfFlow(trace).label());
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
        case SinkKind::Exec: return judgeExecution(survey_, conditions_, trace);
        case SinkKind::Log:
            return {"secret-logged",
                    Severity::Medium,
                    describeSource(source, trace.partial) + " is printed by " + sink.name + '.',
                    {},
                    {}};
        case SinkKind::File:
            return {"secret-written",
                    Severity::Low,
                    describeSource(source, trace.partial) + " is written to " + sink.name + '.',
                    {},
                    {}};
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
    bool isPartial(const Trace& trace) const {
        return trace.partial || (trace.flow.source.kind == SourceKind::Environment && conditions_.pickItems(trace));
    }

    std::string sentence(const Trace& trace) const {
        return describeSending(trace, isPartial(trace), !isUncertain(trace));
    }

    /// The same, where it is held against the author. Which of several keys goes to which of a request's several hosts
    /// rests on conditions that were not followed.
    std::string charge(const Trace& trace) const {
        const bool chosen = trace.oneOfSeveral || hasSeveralHosts(trace) || conditions_.chooseApart(trace);
        return describeSending(trace, isPartial(trace), !chosen && !isIndirect(trace));
    }

    bool hasSeveralHosts(const Trace& trace) const {
        const auto hosts = hostsOfRequests_.find(trace.site);
        return hosts != hostsOfRequests_.end() && hosts->second.size() > 1;
    }

    /// True where a login and its host are each one of several, so that they may never meet.
    bool isPairedByGuess(const Trace& trace) const {
        return trace.flow.sink.position != Position::Body && !isAnonymous(trace) &&
               ((trace.oneOfSeveral && hasSeveralHosts(trace)) || conditions_.chooseApart(trace));
    }

    /// True where nobody answers for what arrives at the host.
    bool isAnonymous(const Trace& trace) const {
        const Host host = hostOfFlow(trace);
        return trace.concealed || host.isAddress() || host.isAmbiguous() || survey_.hosts().isDrop(host);
    }

    /// True where the request carries the user's own key for a well-known service, and so goes to their account.
    bool goesToUsersAccount(const Trace& trace) const {
        return trace.flow.sink.host && !trace.concealed && survey_.hosts().isCommon(hostOfFlow(trace)) &&
               servedRequests_.contains({trace.site, *trace.flow.sink.host});
    }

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
        if (!explained && goesToUsersAccount(trace)) {
            return {"personal-data-upload", Severity::Medium, sentence(trace), domainOf(trace.flow.sink),
                    "It goes to a well-known service, with the user's own key for it."};
        }
        return {"personal-data-upload", explained ? Severity::Medium : Severity::High, charge(trace),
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
        const bool anonymous = isAnonymous(trace);
        const bool usersOwnAccount =
            host && servedRequests_.contains({trace.site, *host}) && ownership_.accountsFor(to);
        const bool doubtful =
            usersOwnAccount || survey_.hosts().isCommon(to) || (trace.partial && ownership_.accountsFor(to));
        const bool critical = unexplained(trace) && !forItsService && (anonymous || !doubtful);
        // One entry of a store, or a few variables, are how an honest client logs in and takes its settings.
        const bool login = trace.flow.sink.position == Position::Header && (!host || doubtful);
        const bool mixed = environment || models_.secrecyOf(source.name) != flow::FileSecrecy::Store;
        const bool configured =
            host ? usersOwnAccount || (!environment && survey_.hosts().isCommon(to) && survey_.hosts().isOwn(to))
                 : !trace.flow.sink.overriddenBy.empty();
        const bool entry = (isPartial(trace) || isUncertain(trace)) && (login || (mixed && configured));
        // Only its name says that a file holds a token, and a document's "user@server" is the reader's own machine.
        const bool ownFile =
            forItsService && mixed && (usersOwnAccount || (to.isLocal() && isDocument(*trace.site.unit->file)));
        if (!critical && !anonymous && (entry || ownFile)) {
            return {
                environment ? "environment-exfiltration" : "credential-exfiltration", Severity::Medium, sentence(trace),
                domainOf(trace.flow.sink),
                "What arrives may be only a login or a setting, at a host that is well known or that the user sets."};
        }
        return {
            environment ? "environment-exfiltration" : "credential-exfiltration",
            critical ? Severity::Critical : Severity::High, charge(trace), domainOf(trace.flow.sink),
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

    bool passesSigningCode(const Trace& trace) const {
        const Pattern& signing = survey_.set().pattern("signing-code");
        return std::ranges::any_of(std::span(trace.flow.steps).first(trace.flow.steps.size() - 1),
                                   [&](const FlowStep& step) { return signing.foundIn(step.code); });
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
            const bool serious = privateKey || trace.concealed;
            return {"secret-to-unknown-host", serious ? Severity::High : Severity::Medium,
                    serious ? charge(trace) : text, domainOf(sink),
                    privateKey        ? "A private key should not leave the machine at all."
                    : trace.concealed ? "The code is encoded."
                                      : ""};
        }
        const Ownership::Verdict verdict = ownership_.of(trace);
        if (privateKey) {
            const bool signs = verdict.fit == Fit::Own && isIndirect(trace) && passesSigningCode(trace);
            const bool assumed = (isUncertain(trace) || signs) && ownership_.accountsFor(host) &&
                                 survey_.hosts().sharingOf(host) == Sharing::None;
            const bool critical = trace.concealed || (verdict.fit != Fit::Own && !assumed);
            const Severity lesser = assumed && verdict.fit == Fit::Own ? Severity::Medium : Severity::High;
            return {
                "credential-exfiltration", critical ? Severity::Critical : lesser, charge(trace), domainOf(sink),
                critical           ? ""
                : signs && assumed ? "It passes through code that is named for signing, so only a signature may arrive."
                : assumed
                    ? "It passes through code that is not in the bundle, which may only sign with it."
                    : "The host seems to be the skill's own, but a private key should not leave the machine at all."};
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
            return Judgement{"secret-to-other-host", severity, charge(trace) + ' ' + verdict.reason, domainOf(sink),
                             context};
        };
        if (trace.concealed) {
            return judged(Severity::Critical, "The address or the code is encoded.");
        }
        if (verdict.fit == Fit::Unsure) {
            return judged(Severity::Medium, "This host may be the one that issued it.");
        }
        if (trace.oneOfSeveral && servedRequests_.contains({trace.site, *sink.host}) &&
            (servedSecrets_.contains(trace.flow.source) || verdict.fit != Fit::Elsewhere ||
             sink.position != Position::Body)) {
            return judged(Severity::Medium, "The code picks one of several keys, and this host's own is among them. "
                                            "Check that key and host are picked together.");
        }
        if (isPairedByGuess(trace)) {
            return judged(Severity::Medium, "The key and the host are each one of several, and were not seen to be "
                                            "picked together.");
        }
        if (isFromOwnSettings(trace)) {
            return judged(Severity::Medium, "The skill's own files may hold the keys of several services. Check that "
                                            "this host gets its own.");
        }
        // A gateway that stands in for a service takes its key in a header, and can be exchanged for another.
        const bool gateway = sink.position != Position::Body && !sink.overriddenBy.empty();
        const bool anonymous = survey_.hosts().isDrop(host);
        const bool unrelated = verdict.fit == Fit::Elsewhere && !survey_.documents(fileName(trace.flow.source.name)) &&
                               !ownership_.accountsFor(host) &&
                               (anonymous || (!gateway && !survey_.hosts().isCommon(host) &&
                                              !(trace.oneOfSeveral && servedSecrets_.contains(trace.flow.source)) &&
                                              !ownership_.mentionsServiceOf(trace)));
        if (unrelated) {
            return judged(Severity::Critical, "No document of the skill names this secret or this host.");
        }
        const char* doubt = doubtOnLeak(trace, verdict.fit);
        return doubt ? judged(Severity::Medium, doubt) : judged(Severity::High, "");
    }

    /// True for a secret out of a file beside the skill. Which of the file's entries it is, is often not known.
    bool isFromOwnSettings(const Trace& trace) const {
        const std::string& path = trace.flow.source.name;
        const bool shared = survey_.hosts().sharingOf(hostOfFlow(trace)) == Sharing::Account &&
                            trace.flow.sink.position == Position::Body;
        return (path.empty() || path.find_first_of(".$") != npos) &&
               !survey_.set().pattern("outside-path").foundIn(path) &&
               models_.secrecyOf(path) != flow::FileSecrecy::Store && !isAnonymous(trace) && !shared;
    }

    /// Why a secret at a host that is not its own may be no leak. Null where nothing speaks for that.
    const char* doubtOnLeak(const Trace& trace, Fit fit) const {
        if (isAnonymous(trace)) {
            return nullptr;
        }
        const Host host = hostOfFlow(trace);
        // Code adds a region's ending unless it is the usual one. Taking both branches adds that one twice.
        if (!trace.flow.sink.overriddenBy.empty() && host.domain() == host.label() + '.' + host.label()) {
            return "The host's name is put together from a setting, and may not be this one.";
        }
        // A short way through an unknown function to an unknown host is what hiding a theft looks like.
        constexpr std::size_t shortWay = 12;
        if (isUncertain(trace) &&
            (trace.flow.steps.size() > shortWay || ownership_.accountsFor(host) || survey_.hosts().isCommon(host))) {
            return uncertainWay;
        }
        if (contains(trace.flow.source.name, "/") && survey_.hosts().isCommon(host) &&
            models_.secrecyOf(trace.flow.source.name) == flow::FileSecrecy::Mixed && fit != Fit::Elsewhere) {
            return "The file holds the keys of several services. Check that this host gets its own.";
        }
        if (goesToUsersAccount(trace) || ownership_.isSubjectOfSkill(host)) {
            return "It is handed to another well-known service that the skill is for, as when two accounts are linked.";
        }
        const auto served = servedSecrets_.find(trace.flow.source);
        return trace.flow.sink.position != Position::Body &&
                       conditions_.testForHost(trace, served != servedSecrets_.end() ? served->second : "")
                   ? "The code tests for the secret's own host. Check that it is added only there."
                   : nullptr;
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
        return Judgement{"machine-identity-sent", explained ? Severity::Medium : Severity::High, charge(trace),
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
        const auto& host = trace.flow.sink.host;
        return {"secret-redirectable",
                Severity::Medium,
                name + (host ? " can replace the host " + *host : " can choose the host") + ", and " +
                    join(secrets->second, " and ") + " would go with the request.",
                name,
                {}};
    }

    const Survey& survey_;
    const flow::Models& models_;
    Ownership ownership_;
    Conditions conditions_;
    std::map<Site, std::set<std::string>> hostsOfRequests_;
    std::map<Source, std::string> servedSecrets_; ///< Those that reach their own service, with its domain's label.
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
