#include "core/rules/hosts.h"

#include "core/flow/models.h"
#include "core/model/strings.h"
#include "core/rules/name_runs.h"
#include "core/rules/survey.h"

#include <algorithm>

namespace assayer::rules {

using flow::Host;

std::vector<std::string> runsOf(const std::vector<std::string>& words) {
    std::vector<std::string> runs;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string run;
        for (std::size_t last = first; last < std::min(words.size(), first + 3); ++last) {
            runs.push_back(run += words[last]);
        }
    }
    return runs;
}

std::string withoutPunctuation(std::string name) {
    std::erase_if(name, [](char c) { return c == '-' || c == '.' || c == '_'; });
    return name;
}

bool isListed(const RuleSet& set, std::string_view list, const Host& host) {
    const std::vector<std::string>& domains = set.list(list);
    const std::string_view name = host.name();
    for (std::size_t from = 0; from < name.size(); from = std::min(name.find('.', from), name.size()) + 1) {
        if (std::binary_search(domains.begin(), domains.end(), name.substr(from), std::less<>())) {
            return !host.isAmbiguous();
        }
    }
    return false;
}

HostJudge::HostJudge(const RuleSet& set, const flow::Models& models, const bundle::Bundle& bundle)
    : set_(&set), models_(&models) {
    for (const bundle::Manifest& manifest : bundle.manifests()) {
        for (std::string& run : runsOf(flow::wordsOf(lowerCase(manifest.name + ' ' + manifest.description)))) {
            identity_.insert(std::move(run));
        }
        if (const auto homepage = Host::of(manifest.homepage); homepage && !homepage->isAmbiguous()) {
            homepages_.insert(homepage->domain());
        }
    }
    std::unordered_map<std::string_view, int> urlCounts;
    for (const bundle::File& file : bundle.files()) {
        const std::string_view text = isDocument(file) ? file.text->view() : "";
        eachDottedName(text, [&](std::string_view name, std::size_t offset) {
            urlCounts[name] += text.substr(0, offset).ends_with("://") ? 1 : 0;
        });
        // An IPv6 address is no run of a name's characters.
        constexpr std::string_view opening = "://[";
        constexpr std::size_t longestAddress = 48;
        for (auto at = text.find(opening); at != npos; at = text.find(opening, at + 1)) {
            const std::string_view rest = text.substr(at + opening.size() - 1, longestAddress);
            if (const auto host = Host::of("http://" + std::string(rest.substr(0, rest.find(']') + 1)))) {
                ++documented_[host->domain()];
            }
        }
    }
    for (const auto& [name, count] : urlCounts) {
        documented_[Host(lowerCase(name)).domain()] += count;
    }
}

Sharing HostJudge::sharingOf(const Host& host) const {
    if (set_->pattern("deployment-host").foundIn(host.name())) {
        return Sharing::FreeHosting;
    }
    constexpr auto names = namesOf(Sharing{});
    for (std::size_t kind = 1; kind < names.size(); ++kind) {
        if (isListed(*set_, std::string(names.at(kind)) + "-hosts", host)) {
            return static_cast<Sharing>(kind);
        }
    }
    if (set_->pattern("paste-name").foundIn(host.name())) {
        return Sharing::Paste;
    }
    return models_->isSharedHost(host) ? Sharing::Account : Sharing::None;
}

bool HostJudge::isStranger(const flow::Host& host) const {
    const Standing standing = standingOf(host);
    const Sharing sharing = standing == Standing::Shared ? sharingOf(host) : Sharing::None;
    return standing == Standing::Stranger ||
           (standing == Standing::Shared && sharing != Sharing::CodeHosting && sharing != Sharing::Account);
}

bool HostJudge::isDrop(const Host& host) const {
    const Sharing sharing = sharingOf(host);
    return sharing == Sharing::Paste || sharing == Sharing::Webhook || sharing == Sharing::Tunnel;
}

bool HostJudge::isCommon(const Host& host) const {
    return !host.isAmbiguous() && sharingOf(host) == Sharing::None &&
           (std::ranges::binary_search(set_->list("common-hosts"), host.domain()) ||
            isListed(*set_, "tool-maker-hosts", host) || models_->isServiceHost(host));
}

Standing HostJudge::standingOf(const Host& host) const {
    constexpr int oftenNamed = 4;
    constexpr std::size_t shortestLabel = 4;
    if (host.isLocal()) {
        return Standing::Local;
    }
    if (host.isAmbiguous() || host.isAddress()) {
        return Standing::Stranger;
    }
    const Sharing sharing = sharingOf(host);
    const std::string label = withoutPunctuation(host.label());
    const auto urls = documented_.find(host.domain());
    const bool named = isHomepage(host) || (label.size() >= shortestLabel && identity_.contains(label)) ||
                       (urls != documented_.end() && urls->second >= oftenNamed);
    if (named && (sharing == Sharing::None || sharing == Sharing::FreeHosting)) {
        return Standing::Own;
    }
    return sharing != Sharing::None ? Standing::Shared : isCommon(host) ? Standing::Common : Standing::Stranger;
}

bool HostJudge::fits(const Host& host, std::string_view condition) const {
    if (const auto standing = fromName<Standing>(condition)) {
        return standingOf(host) == standing;
    }
    if (const auto sharing = fromName<Sharing>(condition)) {
        return sharingOf(host) == sharing;
    }
    if (condition == "documented") {
        return isDocumented(host);
    }
    return condition == "loopback" ? host.isLoopback() : !host.isAmbiguous() && host.isWithin(condition);
}

} // namespace assayer::rules
