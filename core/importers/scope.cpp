#include "core/importers/scope.h"

#include "core/bundle/bundle.h"
#include "core/importers/formats.h"
#include "core/importers/placing.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace assayer::importers {
namespace {

/// "x402 Compute" and "x402-compute" are one name.
QString nameKey(std::string_view name) {
    return QString::fromUtf8(name).toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

/// The folders and the name, whichever system wrote the path.
using Steps = std::vector<std::string>;

Steps stepsOfPath(std::string path) {
    std::ranges::replace(path, '\\', '/');
    Steps steps;
    for (const std::string_view step : split(path, '/')) {
        if (!step.empty() && step != "." && step != "file:") {
            steps.emplace_back(step);
        }
    }
    return steps;
}

std::size_t commonEnd(const Steps& one, const Steps& other) {
    return static_cast<std::size_t>(std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first -
                                    one.rbegin());
}

/// One report can give a folder both from the root of the disk and from where the scanner ran.
bool isSameFolder(const Steps& one, const Steps& other) {
    return !one.empty() && !other.empty() && commonEnd(one, other) == std::min(one.size(), other.size());
}

/// How far a folder of the scanner's machine is named like the bundle. Zero where it is not.
std::size_t likenessOf(const Steps& folder, const bundle::Bundle& bundle) {
    const bool named = !folder.empty() && nameKey(folder.back()) == nameKey(bundle.info().name);
    return std::max<std::size_t>(commonEnd(folder, stepsOfPath(bundle.info().path)), named ? 1 : 0);
}

bool configuresServer(const bundle::Bundle& bundle, const std::string& name) {
    return std::ranges::any_of(bundle.files(), [&](const bundle::File& file) {
        return !file.roles.empty() && std::ranges::any_of(bundle::fieldsOf(file), [&](const bundle::Field& field) {
            return std::ranges::adjacent_find(field.keys, [&](const std::string& key, const std::string& next) {
                       return next == name && lowerCase(key).ends_with("servers");
                   }) != field.keys.end();
        });
    });
}

/// The manifest of the skill that a report names, in a bundle that may hold several.
const bundle::Manifest* manifestFor(const Report& report, const bundle::Bundle& bundle) {
    const auto manifest = std::ranges::find_if(bundle.manifests(), [&](const bundle::Manifest& one) {
        return !one.name.empty() && nameKey(one.name) == nameKey(report.skillName);
    });
    return manifest == bundle.manifests().end() || report.aboutServer ? nullptr : &*manifest;
}

/// A report on one skill of a plugin gives its paths from that skill's folder.
void moveIntoItsFolder(Report& report, const bundle::Bundle& bundle) {
    const bundle::Manifest* manifest = manifestFor(report, bundle);
    const std::size_t slash = manifest && bundle::isManifestPath(manifest->path) ? manifest->path.rfind('/') : npos;
    if (slash == npos) {
        return;
    }
    const auto move = [&](std::string& path) {
        if (std::string moved = manifest->path.substr(0, slash + 1) + path; bundle.find(moved)) {
            path = std::move(moved);
        }
    };
    for (ReportedFinding& reported : report.findings) {
        if (reported.finding.location) {
            move(reported.finding.location->file);
        }
        for (ReportedPlace& related : reported.related) {
            move(related.location.file);
        }
    }
    std::map<std::string, std::uint64_t> sizes;
    for (const auto& [listed, size] : report.fileSizes) {
        std::string path = listed;
        move(path);
        sizes[path] = size;
    }
    report.fileSizes = std::move(sizes);
}

[[noreturn]] void refuseOtherSkills(const std::set<std::string>& names, const bundle::Bundle& bundle) {
    throw Error(
        Importers::tr("It is about several skills (%1), and none can be told to be \"%2\". Scan this skill alone.")
            .arg(QString::fromStdString(oneLine(join(names | std::views::take(50), ", "), 200)),
                 QString::fromStdString(oneLine(bundle.info().name, 80)))
            .toStdString());
}

void keepOwnReports(std::vector<Report>& reports, const bundle::Bundle& bundle) {
    std::set<std::string> names;
    for (const Report& report : reports) {
        names.insert(report.skillName);
    }
    names.erase("");
    const auto isNamedSo = [&](const Report& report) { return !report.skillName.empty() && isAbout(report, bundle); };
    if (std::ranges::none_of(reports, isNamedSo)) {
        if (names.size() > 1) {
            refuseOtherSkills(names, bundle);
        }
        return;
    }
    // Skills can share a name, as a copy does with its original. The folder then tells them apart.
    const auto fitOf = [&](const Report& report) {
        return std::pair(manifestFor(report, bundle) != nullptr, likenessOf(stepsOfPath(report.root), bundle));
    };
    std::map<std::pair<std::string, std::string>, std::size_t> best;
    for (const Report& report : reports) {
        std::size_t& likeness = best[{report.engine, report.skillName}];
        likeness = std::max(likeness, fitOf(report).second);
    }
    const bool anyByName = std::ranges::any_of(reports, [&](const Report& report) { return fitOf(report).first; });
    const std::size_t others = std::erase_if(reports, [&](const Report& report) {
        if (report.skillName.empty() || report.aboutServer) {
            return !isAbout(report, bundle);
        }
        const auto [byName, likeness] = fitOf(report);
        return !(anyByName ? byName : isAbout(report, bundle)) || likeness < best.at({report.engine, report.skillName});
    });
    std::map<std::pair<std::string, std::string>, std::set<std::string>> folders;
    for (const Report& report : reports) {
        auto& namesakes = folders[{report.engine, report.skillName}];
        if (!report.root.empty() && namesakes.insert(report.root).second && namesakes.size() > 1) {
            refuseOtherSkills(namesakes, bundle);
        }
    }
    if (others > 0) {
        reports.front().remarks.push_back(
            Importers::tr("Reports on other skills, which were left out: %1.").arg(others).toStdString());
    }
}

/// Tells by their paths and quotes which findings are this bundle's, in a report that does not name its skill.
class FindingSorter {
public:
    FindingSorter(Report& report, const bundle::Bundle& bundle) : report_(report), bundle_(bundle) {}

    void run() {
        for (const ReportedFinding& reported : report_.findings) {
            const Clue& clue = clues_.emplace_back(clueOf(reported));
            if (clue.folder) {
                Quotes& quotes = folders_[*clue.folder];
                quotes.found += clue.quoted == true ? 1 : 0;
                quotes.missing += clue.quoted == false ? 1 : 0;
            }
        }
        const auto bare = folders_.extract(Steps());
        const std::optional<Steps> own = ownFolder();
        const bool several = std::ranges::any_of(folders_, [&](const auto& entry) {
            return !isSameFolder(entry.first, own.value_or(folders_.begin()->first));
        });
        if (several && !own && bare.empty()) {
            std::set<std::string> names;
            std::ranges::transform(folders_, std::inserter(names, names.end()),
                                   [](const auto& entry) { return entry.first.back(); });
            refuseOtherSkills(names, bundle_);
        }
        const bool mixed = report_.mayMixSkills && !bare.empty() && 4 * bare.mapped().missing > bare.mapped().found;

        std::vector<ReportedFinding> kept;
        for (std::size_t index = 0; index < clues_.size(); ++index) {
            ReportedFinding& reported = report_.findings[index];
            const Clue& clue = clues_[index];
            if (reported.amongSkills ? !namesThisSkill(reported.finding.message)
                                     : own && bare.empty() && isOutside(clue, *own)) {
                continue;
            }
            if (clue.folder) {
                const bool inOwn = clue.folder->empty() || (own && isSameFolder(*clue.folder, *own));
                const bool vouched = clue.quoted == true || likenessOf(*clue.folder, bundle_) > 0;
                reported.elsewhere = !inOwn || (mixed && !vouched);
            }
            kept.push_back(std::move(reported));
        }
        if (const std::size_t others = clues_.size() - kept.size(); others > 0) {
            report_.remarks.push_back(
                Importers::tr("Findings outside this skill, which were left out: %1.").arg(others).toStdString());
        }
        if (mixed) {
            report_.remarks.push_back(
                Importers::tr("The report seems to mix several skills under the same paths, so only "
                              "findings whose excerpt is here were placed. Import its JSON instead.")
                    .toStdString());
        }
        report_.findings = std::move(kept);
    }

private:
    struct Clue {
        Steps path;
        std::optional<Steps> folder; ///< What comes before the path of a file of this bundle, if it ends with one.
        std::optional<bool> quoted;  ///< Whether its quote is in that file. Absent where it has none to go by.
    };

    struct Quotes {
        int found = 0;
        int missing = 0;
    };

    Clue clueOf(const ReportedFinding& reported) const {
        Clue clue{stepsOfPath(reported.finding.location.value_or(Location{}).file)};
        constexpr std::ptrdiff_t deepest = 32;
        for (auto start = clue.path.end() - std::min(deepest, std::ssize(clue.path)); start != clue.path.end();
             ++start) {
            if (const bundle::File* file = bundle_.find(join(std::ranges::subrange(start, clue.path.end()), "/"))) {
                clue.folder = Steps(clue.path.begin(), start);
                // A scanner may hide a secret in its quote, or cut the quote short.
                if (trimmed(reported.quote).size() >= shortestTellingQuote && file->text &&
                    !ascii::containsAny(reported.quote, {"***", "...", "REDACTED"})) {
                    clue.quoted = findQuote(*file, reported.quote).has_value();
                }
                break;
            }
        }
        return clue;
    }

    /// The one that is named like the bundle, or else the one whose quotes are here.
    std::optional<Steps> ownFolder() const {
        const auto meritOf = [&](const auto& entry) {
            return std::pair(likenessOf(entry.first, bundle_), entry.second.found - entry.second.missing);
        };
        const auto best = std::ranges::max_element(folders_, {}, meritOf);
        if (best == folders_.end()) {
            return std::nullopt;
        }
        const auto merit = meritOf(*best);
        Quotes quotes;
        bool alone = true;
        for (const auto& entry : folders_) {
            if (isSameFolder(entry.first, best->first)) {
                quotes = {quotes.found + entry.second.found, quotes.missing + entry.second.missing};
            } else if (meritOf(entry) == merit) {
                return std::nullopt;
            } else {
                alone = false;
            }
        }
        const bool fits = merit.first > 0 || quotes.found > quotes.missing || (alone && quotes.missing == 0);
        return fits ? std::optional(best->first) : std::nullopt;
    }

    bool isOutside(const Clue& clue, const Steps& own) const {
        for (auto end = clue.path.begin(); end != clue.path.end(); ++end) {
            if (isSameFolder(Steps(clue.path.begin(), end), own)) {
                return false;
            }
        }
        return clue.path.size() > 1;
    }

    bool namesThisSkill(const std::string& message) const {
        return std::ranges::any_of(bundle_.manifests(), [&](const bundle::Manifest& manifest) {
            const QString name = QString::fromStdString(manifest.name.empty() ? bundle_.info().name : manifest.name);
            return QString::fromStdString(message).contains(
                QRegularExpression(R"((?<![\w-]))" + QRegularExpression::escape(name) + R"((?![\w-]))"));
        });
    }

    Report& report_;
    const bundle::Bundle& bundle_;
    std::vector<Clue> clues_; ///< One for each finding.
    std::map<Steps, Quotes> folders_;
};

} // namespace

bool isAbout(const Report& report, const bundle::Bundle& bundle) {
    if (report.aboutServer) {
        return configuresServer(bundle, report.skillName);
    }
    const QString own = nameKey(bundle.info().name);
    if (report.skillName.empty()) {
        // A title may add words to the name: "OpenExec — Deterministic Execution Boundary".
        const QString title = nameKey(report.skillTitle);
        return title.contains(own) || own.contains(title);
    }
    // A scanner that could not read the manifest names the skill after its folder.
    const Steps folder = stepsOfPath(report.root);
    return nameKey(report.skillName) == own || manifestFor(report, bundle) ||
           (likenessOf(folder, bundle) > 0 && folder.back() == report.skillName);
}

std::vector<Report> narrowedTo(const bundle::Bundle& bundle, std::vector<Report> reports) {
    keepOwnReports(reports, bundle);
    for (Report& report : reports) {
        if (report.skillName.empty() && report.skillTitle.empty()) {
            FindingSorter(report, bundle).run();
        } else {
            moveIntoItsFolder(report, bundle);
        }
    }
    return reports;
}

} // namespace assayer::importers
