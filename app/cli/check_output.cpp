#include "app/cli/check_output.h"

#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/model/visible_text.h"
#include "core/report/sarif.h"
#include "core/scan/masking.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <span>

namespace assayer::cli {
namespace {

report::RepositoryPath repositoryPathOf(const gate::Scanned& scanned, const CheckResult& result) {
    return {scanned.scan->bundle.path, result.repositoryRoot};
}

/// One line, in which a bundle's text can neither steer the terminal nor start another line. GitHub's runner obeys
/// "##[" anywhere in a line.
std::string logLine(std::string_view indent, std::string_view text) {
    const QString line = QString::fromStdString(oneLine(visibleText(text), 400)).replace("##[", "## [");
    return std::string(indent) + (line.startsWith("::") ? "./" : "") + line.toStdString() + '\n';
}

std::string shellWord(const std::string& word) {
    const bool plain = std::ranges::all_of(word, [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains("._/-+@", std::string_view(&c, 1));
    });
    return plain ? word : '\'' + join(split(word, '\''), "'\\''") + '\'';
}

/// The worst first.
std::string failuresText(const CheckResult& result) {
    constexpr std::size_t mostShown = 10;
    using Failing = std::pair<const gate::Scanned*, const gate::Judged*>;
    std::vector<Failing> all;
    for (const gate::JudgedBundle& bundle : result.verdict.bundles) {
        for (const gate::Judged& judged : bundle.findings) {
            if (judged.fails()) {
                all.emplace_back(&bundle.scanned, &judged);
            }
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const Failing& one) { return one.second->finding.severity; });
    std::string text;
    for (const auto& [scanned, judged] : std::span(all).first(std::min(all.size(), mostShown))) {
        const scan::SecretMask mask(*scanned->bundle, scanned->scan->secrets);
        const Finding& finding = judged->finding;
        const Location own = finding.location.value_or(Location{});
        const Location place = repositoryPathOf(*scanned, result).place(own);
        text += logLine("", mask(audit::placeOf(place) + ": " + std::string(nameOf(judged->status)) + ", " +
                                 std::string(nameOf(finding.severity)) + ": " + finding.title + " [" + finding.rule +
                                 ' ' + finding.id + ']'));
        text +=
            logLine("    ", mask((place.line == own.line ? "" : "In " + audit::placeOf(own) + ". ") + finding.message));
    }
    if (all.size() > mostShown) {
        text += "And " + std::to_string(all.size() - mostShown) + " more, which --format json lists.\n";
    }
    return text;
}

std::string staleText(const CheckResult& result) {
    constexpr std::size_t mostShown = 10;
    const std::vector<gate::Stale>& all = result.verdict.stale;
    std::string text;
    for (const auto& [entry, cause] : std::span(all).first(std::min(all.size(), mostShown))) {
        std::string why = cause == gate::Stale::Cause::Gone ? "its finding is gone" : "its code has changed";
        if (cause == gate::Stale::Cause::Expired) {
            why = "it expired on " + entry.expires.toString(Qt::ISODate).toStdString();
        }
        text += logLine("", result.acceptedFile + ':' + std::to_string(entry.line) + ": stale entry, " + why + ": " +
                                entry.rule + " in " + entry.file + (entry.skill.empty() ? "" : " of " + entry.skill));
    }
    if (all.size() > mostShown) {
        text += "And " + std::to_string(all.size() - mostShown) + " more stale entries.\n";
    }
    return text;
}

std::string adviceText(const CheckResult& result) {
    const auto needsReview = [](const gate::Judged& one) {
        return one.status == gate::Status::New || one.status == gate::Status::Changed;
    };
    std::vector<const gate::Scanned*> waiting;
    bool unread = false;
    for (const gate::JudgedBundle& bundle : result.verdict.bundles) {
        if (std::ranges::any_of(bundle.findings, needsReview)) {
            waiting.push_back(&bundle.scanned);
        }
        unread = unread || std::ranges::any_of(bundle.findings, [&](const gate::Judged& one) {
                     return needsReview(one) && one.finding.rule == gate::unreadFileRule;
                 });
    }
    const std::string file = shellWord(result.acceptedFile.empty() ? "accepted.yaml" : result.acceptedFile);
    std::string text;
    if (!waiting.empty()) {
        const gate::Scanned& first = *waiting.front();
        const scan::SecretMask mask(*first.bundle, first.scan->secrets);
        text += logLine("", "To review: assayer " +
                                shellWord(waiting.size() == 1 ? mask(first.scan->bundle.path) : result.root));
        text += logLine("", std::string("Dismiss what is safe") + (unread ? ", mark what you have read" : "") +
                                ", then choose Export > Export accepted findings and save to " + file + '.');
        text += result.acceptedFile.empty() ? "That file counts only with --accepted " + file + ".\n" : "";
    }
    if (result.verdict.count(gate::Status::Expired) > 0) {
        text += logLine("", "To renew an expired entry, review its finding and change its date in " + file + '.');
    }
    if (result.verdict.count(gate::Status::Breach) > 0) {
        text += logLine("", "A breach of policy cannot be accepted: change the skill or " + result.policy.name + '.');
    }
    return text;
}

Json entryJson(const gate::Entry& entry) {
    return {{"line", entry.line},
            {"skill", entry.skill},
            {"file", entry.file},
            {"rule", entry.rule},
            {"decision", entry.decision},
            {"expires", entry.expires.isValid() ? Json(entry.expires.toString(Qt::ISODate).toStdString()) : Json()}};
}

} // namespace

std::string checkText(const CheckResult& result) {
    const gate::Verdict& verdict = result.verdict;
    std::string text = failuresText(result) + staleText(result);
    for (const auto& [path, message] : result.repository.failures) {
        text += logLine("", path.string() + ": not checked: " + message);
    }
    const auto figure = [](const char* label, std::size_t count) {
        return std::string(" ") + label + ": " + std::to_string(count) + '.';
    };
    const std::size_t leftOut = result.repository.leftOut.size();
    return text + (text.empty() ? "" : "\n") + (result.passed() ? "Passed." : "Failed.") +
           figure("Bundles", verdict.bundles.size()) + figure("Failing findings", verdict.failing()) +
           figure("Accepted", verdict.count(gate::Status::Accepted)) + " Below " +
           std::string(nameOf(result.policy.failOn)) + ": " + std::to_string(verdict.count(gate::Status::Minor)) + '.' +
           (leftOut == 0 ? "" : figure("Paths in no bundle", leftOut)) + '\n' + adviceText(result);
}

std::string checkJson(const CheckResult& result) {
    Json json{{"format_version", 1}, {"passed", result.passed()}, {"fail_on", nameOf(result.policy.failOn)}};
    for (const char* list : {"bundles", "stale", "errors", "left_out"}) {
        json[list] = Json::array();
    }
    for (const auto& [scanned, findings] : result.verdict.bundles) {
        const std::string path = repositoryPathOf(scanned, result).text();
        Json bundle{{"path", path.empty() ? "." : path},
                    {"name", scanned.scan->bundle.name},
                    {"sha256", scanned.scan->bundle.sha256},
                    {"findings", Json::array()}};
        for (const gate::Judged& judged : findings) {
            Json finding = judged.finding;
            finding["status"] = nameOf(judged.status);
            finding["fails"] = judged.fails();
            finding["entry"] = judged.entry ? entryJson(*judged.entry) : Json();
            bundle["findings"].push_back(std::move(finding));
        }
        scan::SecretMask(*scanned.bundle, scanned.scan->secrets).apply(bundle);
        json["bundles"].push_back(std::move(bundle));
    }
    for (const auto& [entry, cause] : result.verdict.stale) {
        json["stale"].emplace_back(entryJson(entry))["cause"] = nameOf(cause);
    }
    for (const auto& [path, message] : result.repository.failures) {
        json["errors"].push_back({{"path", path.native()}, {"error", message}});
    }
    for (const auto& [path, reason] : result.repository.leftOut) {
        json["left_out"].push_back({{"path", path.native()}, {"reason", reason}});
    }
    return dump(json, 2) + '\n';
}

std::string checkSarif(const CheckResult& result, const rules::Catalogue& catalogue) {
    std::deque<audit::State> states;
    std::vector<report::PlacedAudit> audits;
    for (const auto& [scanned, findings] : result.verdict.bundles) {
        audit::State& state =
            states.emplace_back(audit::State{.versions = {{scanned.scan->bundle, scanned.bundle, scanned.scan}}});
        for (const gate::Judged& judged : findings) {
            if (judged.status != gate::Status::Accepted) {
                audit::Item item{.finding = judged.finding};
                // Breaches share the bundle's one run, so that an alert closes when the last of them goes.
                item.finding.engine = ownEngine;
                state.append(std::move(item));
            }
        }
        audits.push_back({&state, repositoryPathOf(scanned, result)});
    }
    std::vector<std::string> failures;
    failures.reserve(result.repository.failures.size());
    for (const auto& [path, message] : result.repository.failures) {
        failures.push_back(path.string() + ": " + message);
    }
    return report::renderSarif(audits, catalogue, failures);
}

} // namespace assayer::cli
