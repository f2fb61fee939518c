#include "core/flow/ownership.h"

#include "core/flow/hosts.h"
#include "core/flow/models.h"
#include "core/model/strings.h"

#include <algorithm>
#include <span>

namespace assayer::flow {
namespace {

using Words = std::vector<std::string>;

std::string labelOf(std::string_view domain) {
    return std::string(domain.substr(0, domain.find('.')));
}

std::string withoutHyphens(std::string text) {
    std::erase_if(text, [](char c) { return c == '-' || c == '.'; });
    return text;
}

/// Each word, and each run of up to three neighbours written as one.
Words runsOf(const Words& words) {
    Words runs;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string run;
        for (std::size_t last = first; last < std::min(words.size(), first + 3); ++last) {
            runs.push_back(run += words[last]);
        }
    }
    return runs;
}

/// "lastfm" is exactly last.fm, and "acme" is exactly acme.io.
bool fitsExactly(const Words& words, const std::string& domain) {
    return std::ranges::any_of(runsOf(words), [&](const std::string& run) {
        return run == withoutHyphens(labelOf(domain)) || run == withoutHyphens(domain);
    });
}

/// "acme" also fits getacme.com and acme-cloud.io, and "acmeapp" fits acme.io.
bool fitsLoosely(const Words& words, const std::string& domain) {
    const std::string label = withoutHyphens(labelOf(domain));
    return std::ranges::any_of(runsOf(words), [&](const std::string& run) {
        const bool inLabel = run.size() >= 4 ? contains(label, run)
                                             : run.size() == 3 && (label.starts_with(run) || label.ends_with(run));
        return inLabel || (label.size() >= 4 && run.starts_with(label));
    });
}

} // namespace

Ownership::Ownership(const std::vector<Trace>& traces, const bundle::Bundle& bundle, const Models& models)
    : bundle_(bundle), models_(models) {
    for (const Trace& trace : traces) {
        const Sink& sink = trace.flow.sink;
        if (trace.flow.source.kind == SourceKind::Secret && sink.host && !isLocalNetwork(*sink.host)) {
            const std::string domain = *domains_.insert(registrableDomain(*sink.host)).first;
            allDomains_[trace.flow.source].insert(domain);
            if (sink.position == Position::Header) {
                headerDomains_[trace.flow.source].insert(domain);
            }
        }
    }
    if (traces.empty()) {
        return;
    }
    for (const bundle::File& file : bundle.files()) {
        if (file.text && file.report.language == Language::Markdown) {
            documents_.append(lowerCase(file.text->view())).append("\n");
        }
    }
    std::set<std::string_view> authorities;
    for (auto at = documents_.find("://"); at != std::string::npos && !domains_.empty();
         at = documents_.find("://", at + 1)) {
        const std::string_view rest = std::string_view(documents_).substr(at + 3, 100);
        authorities.insert(rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-")));
    }
    for (const std::string_view authority : authorities) {
        if (const auto host = hostOf(authority)) {
            domains_.insert(registrableDomain(*host));
        }
    }
    for (const std::string& domain : domains_) {
        if (!models_.isSharedHost(domain)) {
            exactNames_.insert({withoutHyphens(labelOf(domain)), withoutHyphens(domain)});
        }
    }
}

bool Ownership::mentions(std::string_view text) const {
    const auto [answer, fresh] = mentioned_.try_emplace(lowerCase(text));
    if (fresh) {
        answer->second = !text.empty() && contains(documents_, answer->first);
    }
    return answer->second;
}

bool Ownership::documents(std::string_view host) const {
    const std::string domain = registrableDomain(host);
    return mentions(domain) || (!isAddress(host) && labelOf(domain).size() >= 4 && mentions(labelOf(domain)));
}

Words Ownership::wordsFor(const Trace& trace) const {
    // Of a path, only the file and its folder tell whose it is.
    const auto parts = split(trace.flow.source.name, '/');
    Words words = models_.serviceWords(join(std::span(parts).last(std::min<std::size_t>(parts.size(), 2)), "/"));
    for (const std::string_view name : split(trace.alias, ' ')) {
        std::ranges::copy(models_.serviceWords(name), std::back_inserter(words));
    }
    return words;
}

const Words* Ownership::knownDomains(const Words& words) const {
    Words runs = runsOf(words);
    std::ranges::stable_sort(runs, std::greater(), &std::string::size);
    for (const std::string& run : runs) {
        if (const Words* domains = models_.domainsOf(run)) {
            return domains;
        }
    }
    return nullptr;
}

bool Ownership::namedDomainExists(const Words& words) const {
    return std::ranges::any_of(runsOf(words), [this](const std::string& run) { return exactNames_.contains(run); });
}

bool Ownership::fitsName(const Trace& trace) const {
    return std::ranges::any_of(runsOf(wordsFor(trace)), [&](const std::string& run) {
        const Words* domains = models_.domainsOf(run);
        return domains != nullptr && std::ranges::any_of(*domains, [&](const std::string& known) {
                   return isWithin(*trace.flow.sink.host, known);
               });
    });
}

Ownership::Verdict Ownership::of(const Trace& trace) const {
    const std::string& host = *trace.flow.sink.host;
    const std::string domain = registrableDomain(host);
    const Words words = wordsFor(trace);
    if (fitsName(trace)) {
        return {true, host + " is known to be its service."};
    }
    if (const Words* domains = knownDomains(words)) {
        // `ACME_GITHUB_TOKEN` is still GitHub's, whatever else its name holds.
        return {false, "Its name says that it belongs to " + domains->front() + '.', true};
    }
    if (models_.isSharedHost(host) || isAddress(host)) {
        return {false,
                isAddress(host) ? "A bare address belongs to no service." : "Anybody can receive data at this host."};
    }
    if (fitsExactly(words, domain)) {
        return {true, "The domain fits the secret's name."};
    }
    const bool pointsElsewhere = namedDomainExists(words);
    // A domain that only resembles the name counts where it is documented, or where no other fits better.
    const bool mayResemble = !pointsElsewhere || mentions(host);
    if (mayResemble && fitsLoosely(words, domain)) {
        return {true, "The domain fits the secret's name."};
    }
    for (const bundle::Manifest& manifest : bundle_.manifests()) {
        const Words skill = models_.serviceWords(manifest.name.empty() ? bundle_.info().name : manifest.name);
        const auto homepage = hostOf(manifest.homepage);
        if (homepage && registrableDomain(*homepage) == domain) {
            return {true, "The domain is that of the skill's homepage."};
        }
        if (fitsExactly(skill, domain) || (mayResemble && fitsLoosely(skill, domain))) {
            return {true, "The domain fits the skill's name."};
        }
    }
    const bool placeholder = labelOf(domain) == "example" || labelOf(domain).starts_with("your");
    if (placeholder && (words.empty() || fitsLoosely(words, labelOf(host)))) {
        return {true, "The host is a placeholder for the user's own server."};
    }
    if (pointsElsewhere) {
        return {false, "Its name points to another service."};
    }
    if (models_.isWellKnownHost(host)) {
        return {true, "Its name points to no other service, and the host is a well-known one's."};
    }
    // Where a service takes its key in the URL or the body only, that is as good as a header.
    const auto inHeader = headerDomains_.find(trace.flow.source);
    const auto& takers = inHeader != headerDomains_.end() ? inHeader->second : allDomains_.at(trace.flow.source);
    const auto documented = std::ranges::count_if(takers, [&](const std::string& taker) { return documents(taker); });
    const bool asCredential = inHeader != headerDomains_.end() || takers.size() == 1;
    if (asCredential && documented == 1 && takers.contains(domain) && documents(domain)) {
        return {true, "Its name points to no other service, and this is the one documented host that takes it."};
    }
    return {false, documents(domain) ? "Nothing ties this host to the secret."
                                     : "The skill's documents do not mention this host."};
}

} // namespace assayer::flow
