#include "core/rules/flows/ownership.h"

#include "core/model/strings.h"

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
    Words words =
        survey_->models().serviceWords(join(std::span(parts).last(std::min<std::size_t>(parts.size(), 2)), "/"));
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
    return usual != nullptr ? usual->front() : std::string();
}

bool Ownership::isKnownPairing(const Trace& trace) const {
    const Host host = hostOfFlow(trace);
    const Words words = wordsFor(trace);
    const flow::Models& models = survey_->models();
    return std::ranges::any_of(runsOf(words),
                               [&](const std::string& run) { return isWithinAny(host, models.domainsOf(run)); }) ||
           (knownDomains(words) == nullptr && isWithinAny(host, models.usualDomainsOf(join(words, ""))));
}

bool Ownership::fitsSkill(const Host& host) const {
    return survey_->hosts().isHomepage(host) || fitsExactly(skillRuns_, host) || resembles(skillRuns_, host.label());
}

Ownership::Verdict Ownership::of(const Trace& trace) const {
    const HostJudge& hosts = survey_->hosts();
    const Host host = hostOfFlow(trace);
    const Words words = wordsFor(trace);
    const Words runs = runsOf(words);
    if (host.isAmbiguous()) {
        return {false,
                "Some programs read the address as " + host.name() + ", and others as " + host.otherReading() + '.'};
    }
    if (isKnownPairing(trace)) {
        return {true, host.name() + " is known to be its service."};
    }
    if (const Words* domains = knownDomains(words)) {
        // `ACME_GITHUB_TOKEN` is still GitHub's, whatever else its name holds.
        return {false, "Its name says that it belongs to " + domains->front() + '.', true};
    }
    const Sharing sharing = hosts.sharingOf(host);
    if (sharing != Sharing::None && sharing != Sharing::FreeHosting) {
        return {false, "Anybody can receive data at this host."};
    }
    if (!host.isAddress() && fitsExactly(runs, host)) {
        return {true, "The domain fits the secret's name."};
    }
    // A host that only resembles the name counts where it is documented, or where no other fits better.
    const std::string named = namedDomain(words);
    const bool documented = survey_->documents(host.name());
    if (!host.isAddress() && (named.empty() || documented) && resembles(runs, host.label())) {
        return {true, "The domain fits the secret's name."};
    }
    const std::string_view firstLabel = std::string_view(host.name()).substr(0, host.name().find('.'));
    if (documented && trace.flow.sink.position == Position::Header && resembles(runs, firstLabel)) {
        return {true, "The host is documented, and its own label fits the secret's name."};
    }
    // A product whose API has another name takes its key as a credential, and the skill is named for it.
    const bool ofThisSkill =
        std::ranges::any_of(runs, [&](const std::string& run) { return skillRuns_.contains(run); });
    if (!named.empty() && !(ofThisSkill && documented && trace.flow.sink.position == Position::Header)) {
        return {false, "Its name points to " + named + '.'};
    }
    return ofUnplaced(trace, host, ofThisSkill ? Words() : words);
}

Ownership::Verdict Ownership::ofUnplaced(const Trace& trace, const Host& host, const Words& words) const {
    const HostJudge& hosts = survey_->hosts();
    if (hosts.isCommon(host)) {
        return {true, "Its name points to no other service, and the host is a well-known one's."};
    }
    // Where a service takes its key in the URL or the body only, that is as good as a header.
    const auto inHeader = headerDomains_.find(trace.flow.source);
    const bool asCredential = inHeader != headerDomains_.end() && inHeader->second.contains(host.domain());
    const bool onlyTaker = allDomains_.at(trace.flow.source).size() == 1;
    const auto product =
        std::ranges::find_if(words, [&](const auto& word) { return survey_->words().hasAsName(word); });
    if (!asCredential && product != words.end()) {
        return {false, "It is named for " + *product + ", and goes to this host as data rather than as a credential."};
    }
    if (!host.isAddress() && fitsSkill(host)) {
        return {true, hosts.isHomepage(host) ? "The domain is that of the skill's homepage."
                                             : "The domain fits the skill's name."};
    }
    if (accountsFor(host) &&
        (onlyTaker ? asCredential || !host.isAddress() : asCredential && wordsFor(trace).empty())) {
        return {true, "Its name points to no other service, and this documented host takes it."};
    }
    return {false, accountsFor(host) ? "Nothing ties this host to the secret."
                                     : "The skill's documents do not mention this host."};
}

} // namespace assayer::rules
