#include "core/flow/hosts.h"
#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"
#include "core/rules/match/packages.h"
#include "core/rules/match/slips.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using Pin = Package::Pin;

class DependencyMatching {
public:
    DependencyMatching(const Survey& survey, Evidence& evidence)
        : survey_(&survey), evidence_(&evidence), found_(packagesOf(survey)) {
        for (const Package& package : found_.packages) {
            if (package.locked) {
                lockedEcosystems_.insert(package.ecosystem);
            }
        }
    }

    void run() {
        for (const Package& package : found_.packages) {
            const bool counted = package.locked || counts(contextOfCode(*survey_, package.place));
            if (counted && !package.ecosystem.empty() && (package.source.empty() || package.locked)) {
                evidence_->dependencies.push_back(
                    {package.ecosystem, package.name, package.version, package.place.location()});
            }
            if (counted && !package.locked) {
                evidence_->capabilities.push_back({CapabilityKind::Install, package.name, package.place});
            }
            if (!package.locked && !package.ecosystem.empty()) {
                checkPin(package);
                checkName(package);
            }
        }
        for (const auto& [place, command] : found_.listedInstalls) {
            if (counts(contextOfCode(*survey_, place))) {
                evidence_->capabilities.push_back({CapabilityKind::Install, command, place});
            }
        }
        std::ranges::for_each(found_.indexes, [this](const PackageIndex& index) { checkIndex(index); });
        checkRegistrySettings();
        checkLocks();
    }

private:
    Match& add(std::string_view rule, const Place& place, std::string message, std::string subject = {}) {
        return addCodeMatch(*survey_, *evidence_, rule, place, std::move(message), std::move(subject));
    }

    bool isListed(const std::string& list, const Package& package) const {
        const auto names = survey_->set().lists.find(list + "-" + lowerCase(package.ecosystem));
        return names != survey_->set().lists.end() && std::ranges::binary_search(names->second, package.name);
    }

    void checkPin(const Package& package) {
        if (package.pin == Pin::Exact || (!package.installed && lockedEcosystems_.contains(package.ecosystem))) {
            return;
        }
        if (!package.source.empty()) {
            add("package-from-url", package.place,
                "The package comes from " + oneLine(package.source, 160) + ", with no commit or checksum.",
                package.source);
            return;
        }
        // One command that installs several packages is one finding.
        if (lastUnpinned_.unit == package.place.unit && lastUnpinned_.span == package.place.span) {
            std::string& message = evidence_->matches[lastUnpinnedMatch_].message;
            message.insert(message.size() - 1, message.size() < 300 ? ", " + package.name : "");
            return;
        }
        lastUnpinned_ = package.place;
        lastUnpinnedMatch_ = evidence_->matches.size();
        Match& match = add("unpinned-install", package.place, "No exact version is given for " + package.name + ".");
        if (package.pin == Pin::Bounded) {
            match.severity = Severity::Low;
            match.contextReason = "Its range rules out the next major version.";
        }
    }

    void checkName(const Package& package) {
        if (isListed("abandoned", package)) {
            add("abandoned-dependency", package.place, package.name + " is no longer maintained.", package.name);
        }
        const auto popular = survey_->set().lists.find("popular-" + lowerCase(package.ecosystem));
        if (popular == survey_->set().lists.end() || isListed("popular", package) || isListed("known", package) ||
            isListed("abandoned", package)) {
            return;
        }
        const auto twin = std::ranges::find_if(popular->second,
                                               [&](const std::string& name) { return isSlipOf(package.name, name); });
        if (twin != popular->second.end()) {
            add("typosquat", package.place,
                package.name + " is one typing mistake away from the popular package " + *twin + ".", package.name);
        }
    }

    void checkIndex(const PackageIndex& index) {
        const auto host = flow::Host::of(index.url);
        if (!host || !contains(index.url, "://") || host->isLoopback() ||
            rules::isListed(survey_->set(), "registry-hosts", *host)) {
            return;
        }
        Match& match =
            add("package-index", index.place,
                "Packages can come from " + host->name() + ", which is not the usual registry.", host->name());
        if (rules::isListed(survey_->set(), "mirror-hosts", *host)) {
            match.severity = Severity::Medium;
            match.contextReason = "The host is a well-known mirror or a vendor's own index.";
        } else if (isDocument(*index.place.file) && !survey_->isManifest(*index.place.file) &&
                   survey_->set().pattern("stand-in-company").foundIn(host->name())) {
            match.severity = Severity::Medium;
            match.contextReason = "The host stands for the reader's own, in a reference document.";
        }
        if (counts(match.context)) {
            evidence_->capabilities.push_back({CapabilityKind::Host, host->name(), index.place});
        }
    }

    /// A script can also change the registry for all later installs, in a settings file or through the tool.
    void checkRegistrySettings() {
        const auto check = [&](std::string_view text, const flow::Site& site) {
            for (const Hit& hit : survey_->set().pattern("registry-setting").findAll(text, 4)) {
                checkIndex({std::string(hit.groups[1]), Place(site)});
            }
        };
        for (const flow::Effect& effect : survey_->facts().effects) {
            if (effect.kind == flow::EffectKind::FileWrite &&
                survey_->set().pattern("registry-file").foundIn(effect.target)) {
                check(effect.detail, effect.site);
            }
        }
        static const Pattern sets(
            R"(\A(?:(?:p?npm|yarn|pip3?|go) (?:config|env) (?:set|-w)|export (?:pip|uv|npm|yarn)_))");
        for (const flow::Command* command : survey_->commands()) {
            if (const std::string line = join(command->words, " "); contains(line, "://") && sets.foundIn(line)) {
                check(line, command->site);
            }
        }
    }

    /// In each lock, the entries whose host is not that of most. Where most use an unusual host, its first entry.
    void checkLocks() {
        std::map<std::string_view, std::map<std::string, std::vector<const Package*>>> locks;
        for (const Package& package : found_.packages) {
            if (const auto host =
                    package.locked && contains(package.source, "://") ? flow::hostOf(package.source) : std::nullopt) {
                locks[package.place.file->path()][*host].push_back(&package);
            }
        }
        for (const auto& [path, hosts] : locks) {
            const auto usual =
                std::ranges::max_element(hosts, {}, [](const auto& entry) { return entry.second.size(); });
            checkIndex({usual->second.front()->source, usual->second.front()->place});
            for (const auto& [host, entries] : hosts) {
                if (host == usual->first || rules::isListed(survey_->set(), "registry-hosts", flow::Host(host))) {
                    continue;
                }
                for (const Package* entry : entries) {
                    Match& match =
                        add("lock-entry-host", entry->place,
                            entry->name + " comes from " + host + ", most others from " + usual->first + ".", host);
                    if (rules::isListed(survey_->set(), "mirror-hosts", flow::Host(host))) {
                        match.severity = Severity::Medium;
                        match.contextReason = "The host is a well-known mirror or code host.";
                    }
                }
            }
        }
    }

    const Survey* survey_;
    Evidence* evidence_;
    Packages found_;
    std::set<std::string> lockedEcosystems_;
    Place lastUnpinned_;
    std::size_t lastUnpinnedMatch_ = 0;
};

} // namespace

void matchDependencies(const Survey& survey, Evidence& evidence) {
    DependencyMatching(survey, evidence).run();
}

} // namespace assayer::rules
