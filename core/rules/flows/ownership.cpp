#include "core/rules/flows/ownership.h"

#include "core/model/strings.h"
#include "core/rules/surroundings.h"

#include <algorithm>
#include <span>

namespace assayer::rules {
namespace {

using flow::Host;
using flow::Trace;

/// "lastfm" is exactly last.fm, and "acme" is exactly acme.io.
bool fitsExactly(const auto& runs, const Host& host) {
    const std::string label = withoutPunctuation(host.label());
    const std::string domain = withoutPunctuation(host.domain());
    return std::ranges::any_of(runs, [&](const std::string& run) { return run == label || run == domain; });
}

/// "acme" resembles "getacme" and "acme-cloud", and "acmeapp" resembles "acme".
bool resembles(const auto& runs, std::string_view name) {
    const std::string label = withoutPunctuation(std::string(name));
    return std::ranges::any_of(runs, [&](const std::string& run) {
        const bool inLabel = run.size() >= 4 ? contains(label, run)
                                             : run.size() == 3 && (label.starts_with(run) || label.ends_with(run));
        return inLabel || (label.size() >= 4 && run.starts_with(label));
    });
}

/// True for two names that differ, but only in one short stretch: "quillfind" and "quil1find".
bool isLookAlike(std::string_view one, std::string_view other) {
    constexpr std::size_t shortest = 6;
    const std::size_t start = std::ranges::mismatch(one, other).in1 - one.begin();
    const std::size_t end = std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
    return one != other && one.size() >= shortest && start + end + 2 >= std::max(one.size(), other.size());
}

/// True where the address shows a name before its real domain: `api.skycast.other.example`, `skycast.example@other`.
bool isDressedAs(std::string_view label, const Trace& trace, const Host& host) {
    const std::string address = lowerCase(trace.url) + ' ' + host.name();
    return contains(std::string_view(address).substr(0, address.find(host.domain())), label);
}

bool isWithinAny(const Host& host, const std::vector<std::string>* domains) {
    return domains != nullptr && !host.isAmbiguous() &&
           std::ranges::any_of(*domains, [&](const std::string& domain) { return host.isWithin(domain); });
}

} // namespace

Host hostOfFlow(const Trace& trace) {
    const bool download = trace.flow.source.kind == SourceKind::Network;
    const Host named(download ? trace.flow.source.name : trace.flow.sink.host.value_or(""));
    const auto written = contains(trace.url, "\\") ? Host::of(trace.url) : std::nullopt;
    return written && written->isAmbiguous() ? *written : named;
}

Ownership::Ownership(const Survey& survey) : survey_(&survey) {
    const auto learn = [&](const Host& host) {
        if (const Sharing sharing = survey.hosts().sharingOf(host);
            sharing == Sharing::None || sharing == Sharing::FreeHosting) {
            domainsByName_.emplace(withoutPunctuation(host.label()), host.domain());
            domainsByName_.emplace(withoutPunctuation(host.domain()), host.domain());
        }
    };
    for (const Trace& trace : survey.facts().traces) {
        const Sink& sink = trace.flow.sink;
        if (trace.flow.source.kind != SourceKind::Secret || !sink.host) {
            continue;
        }
        if (const Host host = hostOfFlow(trace); !host.isLocal()) {
            learn(host);
            allDomains_[trace.flow.source].insert(host.domain());
            if (sink.position != Position::Body) {
                loginDomains_[trace.flow.source].insert(host.domain());
            }
            if (sink.position == Position::Header) {
                headerDomains_[trace.flow.source].insert(host.domain());
            }
        }
    }
    if (allDomains_.empty()) {
        return;
    }
    for (const auto& [domain, urls] : survey.hosts().documented()) {
        if (urls > 0) {
            learn(Host(domain));
        }
    }
    for (const bundle::Manifest& manifest : survey.bundle().manifests()) {
        const std::string& name = manifest.name.empty() ? survey.bundle().info().name : manifest.name;
        for (std::string& run : runsOf(survey.models().serviceWords(name))) {
            skillRuns_.insert(std::move(run));
        }
    }
}

bool Ownership::accountsFor(const Host& host) const {
    return survey_->hosts().isDocumented(host) ||
           (!host.isAddress() && host.label().size() >= 4 && survey_->words().has(withoutPunctuation(host.label())));
}

Ownership::Words Ownership::wordsFor(const Trace& trace) const {
    // Of a path, only the file and its folder tell whose it is.
    const auto parts = split(trace.flow.source.name, '/');
    Words words;
    for (const std::string_view part : std::span(parts).last(std::min<std::size_t>(parts.size(), 2))) {
        std::ranges::copy(survey_->models().serviceWords(part.substr(0, part.find('$'))), std::back_inserter(words));
    }
    for (const std::string_view name : split(trace.alias, ' ')) {
        std::ranges::copy(survey_->models().serviceWords(name), std::back_inserter(words));
    }
    return words;
}

const Ownership::Words* Ownership::knownDomains(const Words& words) const {
    Words runs = runsOf(words);
    std::ranges::stable_sort(runs, std::greater(), &std::string::size);
    for (const std::string& run : runs) {
        if (const Words* domains = survey_->models().domainsOf(run)) {
            return domains;
        }
    }
    return nullptr;
}

std::string Ownership::namedDomain(const Words& words) const {
    for (const std::string& run : runsOf(words)) {
        if (const auto found = domainsByName_.find(run); found != domainsByName_.end()) {
            return found->second;
        }
    }
    const Words* usual = survey_->models().usualDomainsOf(join(words, ""));
    if (usual == nullptr) {
        return {};
    }
    const auto namesake = std::ranges::find_if(
        *usual, [&](const std::string& domain) { return resembles(runsOf(words), Host(domain).label()); });
    return namesake != usual->end() ? *namesake : usual->front();
}

bool Ownership::isKnownPairing(const Trace& trace) const {
    const Host host = hostOfFlow(trace);
    const Words words = wordsFor(trace);
    const flow::Models& models = survey_->models();
    return std::ranges::any_of(runsOf(words),
                               [&](const std::string& run) { return isWithinAny(host, models.domainsOf(run)); }) ||
           (knownDomains(words) == nullptr && isWithinAny(host, models.usualDomainsOf(join(words, ""))));
}

bool Ownership::isNamedForHost(const Trace& trace) const {
    const Host host = hostOfFlow(trace);
    return !host.isAddress() && fitsExactly(runsOf(wordsFor(trace)), host);
}

bool Ownership::fitsSkill(const Host& host) const {
    // A repository has thousands of names, so only those are tried that are in the label or start with it.
    const std::string label = withoutPunctuation(host.label());
    Words near;
    for (std::size_t begin = 0; begin < label.size(); ++begin) {
        for (std::size_t size = 1; begin + size <= label.size(); ++size) {
            const std::string part = label.substr(begin, size);
            const auto next = skillRuns_.lower_bound(part);
            if (next == skillRuns_.end() || !next->starts_with(part)) {
                break;
            }
            near.push_back(*next);
        }
    }
    return survey_->hosts().isHomepage(host) || skillRuns_.contains(withoutPunctuation(host.domain())) ||
           fitsExactly(near, host) || resembles(near, host.label());
}

bool Ownership::namesThisSkill(const Words& words) const {
    return std::ranges::any_of(runsOf(words), [&](const std::string& run) { return skillRuns_.contains(run); });
}

bool Ownership::mentionsServiceOf(const Trace& trace) const {
    const Words words = wordsFor(trace);
    return namesThisSkill(words) ||
           std::ranges::any_of(words, [&](const std::string& word) { return survey_->words().has(word); });
}

bool Ownership::isSubjectOfSkill(const Host& host) const {
    const auto isNamed = [&](const std::string& run) { return isWithinAny(host, survey_->models().domainsOf(run)); };
    return survey_->hosts().isCommon(host) &&
           std::ranges::any_of(runsOf(flow::wordsOf(survey_->bundle().info().name)), isNamed);
}

bool Ownership::isOnlyDomain(const Trace& trace, const Host& host) const {
    const auto domains = allDomains_.find(trace.flow.source);
    return !host.isAddress() && domains != allDomains_.end() && domains->second.size() == 1;
}

bool Ownership::extendsName(const Host& host, const std::string& named) const {
    const std::string label = host.label();
    const std::string name = Host(named).label();
    if (!label.starts_with(name) || label.size() < name.size() + 2 || contains(label.substr(name.size()), "-")) {
        return false;
    }
    const std::string added = label.substr(name.size());
    return survey_->models().serviceWords(added).empty() || survey_->words().has(added);
}

bool Ownership::isOnlyTaker(const Trace& trace, const Host& host) const {
    const auto inHeader = headerDomains_.find(trace.flow.source);
    return inHeader != headerDomains_.end() && inHeader->second.contains(host.domain()) &&
           allDomains_.at(trace.flow.source).size() == 1;
}

bool Ownership::isAskedForAndShownOnlyTo(const Trace& trace, const Host& host) const {
    return trace.flow.sink.position != Position::Body && isOnlyDomain(trace, host) &&
           survey_->documents(fileName(trace.flow.source.name));
}

bool Ownership::holdsKeyOfImitator(const Trace& trace, const Host& host) const {
    constexpr int linesBeside = 3;
    const std::string& name = trace.flow.source.name;
    if (!survey_->set().pattern("imitated-key").foundIn(name) || !isOnlyTaker(trace, host)) {
        return false;
    }
    const auto explains = [&](std::string_view text, Span place) {
        const std::string line = lowerCase(linesAround(text, place));
        const std::string lines = lowerCase(linesAround(text, place, linesBeside));
        // "Your Skycast key" says whose key it is. An address beside the name only says where it goes.
        return (contains(line, host.label()) && !contains(line, host.domain())) ||
               (accountsFor(host) && survey_->set().pattern("speaks-of-compatible").foundIn(lines));
    };
    return survey_->hosts().isCommon(host) || anyPlaceInDocuments(*survey_, name, explains);
}

Ownership::Verdict Ownership::of(const Trace& trace) const {
    const HostJudge& hosts = survey_->hosts();
    const Host host = hostOfFlow(trace);
    const Words words = wordsFor(trace);
    const bool asCredential = trace.flow.sink.position != Position::Body;
    if (host.isAmbiguous()) {
        return {Fit::Other,
                "Some programs read the address as " + host.name() + ", and others as " + host.otherReading() + '.'};
    }
    if (isKnownPairing(trace)) {
        return {Fit::Own, host.name() + " is the service that this secret is for."};
    }
    if (knownDomains(words) != nullptr) {
        return ofWellKnown(trace, host, words);
    }
    if (const Sharing sharing = hosts.sharingOf(host); sharing != Sharing::None && sharing != Sharing::FreeHosting) {
        return ofShared(trace, host, words);
    }
    if (isNamedForHost(trace)) {
        return {Fit::Own, "The domain fits the secret's name."};
    }
    if (asCredential && hosts.isCommon(host)) {
        return {Fit::Own, "Other skills use this host too, and it gets the secret as a login."};
    }
    const std::string named = namedDomain(words);
    return named.empty() ? ofUnplaced(trace, host, words) : ofNamed(trace, host, words, named);
}

Ownership::Verdict Ownership::ofShared(const Trace& trace, const Host& host, const Words& words) const {
    const Sharing sharing = survey_->hosts().sharingOf(host);
    const auto logins = loginDomains_.find(trace.flow.source);
    const bool asCredential = logins != loginDomains_.end() && logins->second.contains(host.domain());
    const bool login = asCredential &&
                       (words.empty() || contains(trace.flow.source.name, ".") || namesThisSkill(words)) &&
                       survey_->models().isServiceHost(host);
    // A site with accounts also issues keys to its own API.
    const bool namesake = sharing != Sharing::Webhook && sharing != Sharing::Tunnel && isOnlyDomain(trace, host) &&
                          (isNamedForHost(trace) || (asCredential && resembles(runsOf(words), host.label())));
    return {login || namesake ? Fit::Unsure : Fit::Other, "Anybody can have an account or an address at this domain."};
}

/// `ACME_GITHUB_TOKEN` is still GitHub's, whatever else its name holds.
Ownership::Verdict Ownership::ofWellKnown(const Trace& trace, const Host& host, const Words& words) const {
    const flow::Models& models = survey_->models();
    const Sink& sink = trace.flow.sink;
    const std::string reason = "The secret's name suggests that it belongs to " + knownDomains(words)->front() + '.';
    if (sink.position == Position::Body || survey_->hosts().isDrop(host)) {
        return {Fit::Elsewhere, reason};
    }
    if ((models.isServiceHost(host) || isNamedForHost(trace)) && survey_->hosts().isCommon(host)) {
        return {Fit::Unsure, reason + " This host belongs to another well-known service."};
    }
    const bool resold = std::ranges::any_of(words, [&](const auto& word) { return models.isResold(word); });
    if (resold && !host.isAddress() && isOnlyTaker(trace, host)) {
        return {Fit::Unsure, "Other companies sell access to the service that the secret is named after."};
    }
    if (!host.isAddress() && holdsKeyOfImitator(trace, host)) {
        return {Fit::Unsure, "Other companies offer the interface of the service that the secret is named after."};
    }
    const bool selfHosted = std::ranges::any_of(words, [&](const auto& word) { return models.isSelfHosted(word); });
    if (selfHosted && (isOnlyTaker(trace, host) || isDressedAs(words.front(), trace, host)) &&
        (!sink.overriddenBy.empty() || (isDocument(*trace.site.unit->file) && namesThisSkill(words)))) {
        return {Fit::Unsure, "Its service can run on anybody's own server."};
    }
    return {Fit::Elsewhere, reason};
}

Ownership::Verdict Ownership::ofNamed(const Trace& trace, const Host& host, const Words& words,
                                      const std::string& named) const {
    const std::string reason =
        (resembles(runsOf(words), Host(named).label()) ? "The secret's name suggests that it belongs to "
                                                       : "Other skills send a secret of such a name to ") +
        named + '.';
    if (extendsName(host, named)) {
        return {Fit::Unsure, reason + " This host's name begins with that one."};
    }
    if (isLookAlike(Host(named).label(), host.label())) {
        return {Fit::Other, reason + " This host only looks like it."};
    }
    // A product's API may have another name. The skill's own site has no claim to another product's key.
    const bool ownSite = fitsSkill(host) && !namesThisSkill(words);
    const bool soleApi = isOnlyDomain(trace, host) && !ownSite;
    const bool asCredential = trace.flow.sink.position != Position::Body;
    if (!survey_->documents(host.name())) {
        const bool posing = isDressedAs(Host(named).label(), trace, host) || resembles(runsOf(words), host.label());
        return {soleApi && asCredential && !posing ? Fit::Unsure : Fit::Other, reason};
    }
    const std::string_view firstLabel = std::string_view(host.name()).substr(0, host.name().find('.'));
    if (!host.isAddress() && (resembles(runsOf(words), host.label()) || resembles(runsOf(words), firstLabel))) {
        return {Fit::Own, "The skill's documents name this host, and its name fits the secret's."};
    }
    return (isOnlyTaker(trace, host) && !ownSite) || (soleApi && (asCredential || namesThisSkill(words)))
               ? Verdict{Fit::Unsure,
                         reason + " The skill's documents name this host, and no other host gets the secret."}
               : Verdict{Fit::Other, reason};
}

Ownership::Verdict Ownership::ofUnplaced(const Trace& trace, const Host& host, const Words& words) const {
    const HostJudge& hosts = survey_->hosts();
    if (!host.isAddress() && resembles(runsOf(words), host.label())) {
        return {Fit::Own, "The domain fits the secret's name."};
    }
    if (hosts.isCommon(host)) {
        return {Fit::Own, "The secret is not named after another service, and other skills use this host too."};
    }
    const auto inHeader = headerDomains_.find(trace.flow.source);
    const bool asCredential = inHeader != headerDomains_.end() && inHeader->second.contains(host.domain());
    const bool ofThisSkill = namesThisSkill(words);
    const auto product =
        std::ranges::find_if(words, [&](const auto& word) { return survey_->words().hasAsName(word); });
    if (!asCredential && !ofThisSkill && product != words.end()) {
        return {Fit::Other, "It is kept under a name with “" + *product +
                                "” in it, and was not seen to go to this host in a header."};
    }
    if (!host.isAddress() && fitsSkill(host)) {
        return {Fit::Own, hosts.isHomepage(host) ? "The domain is that of the skill's homepage."
                                                 : "The domain fits the skill's name."};
    }
    // Where a service takes its key in the URL or the body only, that is as good as a header.
    const bool onlyHost = isOnlyDomain(trace, host);
    if (accountsFor(host) && (onlyHost || (asCredential && words.empty()) || isOnlyTaker(trace, host))) {
        return {Fit::Own, "The secret is not named after another service, and the skill's documents name this host."};
    }
    const bool skillsOwnSecret = ofThisSkill || contains(trace.flow.source.name, ".");
    const bool mayBeIssuer = (skillsOwnSecret && isOnlyTaker(trace, host)) || isAskedForAndShownOnlyTo(trace, host) ||
                             (ofThisSkill && onlyHost) || (asCredential && !host.isAddress() && accountsFor(host));
    return {mayBeIssuer ? Fit::Unsure : Fit::Other, accountsFor(host)
                                                        ? "The secret's name does not point to this host."
                                                        : "The skill's documents do not mention this host."};
}

} // namespace assayer::rules
