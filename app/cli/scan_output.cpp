#include "app/cli/scan_output.h"

#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/scan/masking.h"

#include <map>
#include <ranges>
#include <set>
#include <span>

namespace assayer::cli {
namespace {

constexpr std::size_t excerptWidth = 160;
constexpr std::string_view indent = "          ";

/// A bundle's text must not be able to start a line of the report.
std::string shown(std::string_view text) {
    return join(split(visibleText(text), '\n'), "‹LF›");
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string exactPlaceOf(const Location& location) {
    return shown(audit::placeOf(location)) + (location.column > 0 ? ':' + std::to_string(location.column) : "");
}

class TextReport {
public:
    TextReport(const bundle::Bundle& bundle, const ScanResult& result)
        : bundle_(bundle), result_(result), mask_(bundle, result.secrets) {}

    std::string write() {
        const BundleInfo& info = result_.bundle;
        text_ = shown(info.name + (info.version.empty() ? "" : ' ' + info.version) + "  (" + info.path + ')') + '\n';
        std::size_t groups = 0;
        for (auto first = result_.findings.begin(); first != result_.findings.end(); ++groups) {
            const auto last = std::find_if(first, result_.findings.end(),
                                           [&](const Finding& finding) { return finding.group != first->group; });
            addGroup({first, last});
            first = last;
        }
        addCapabilities();
        addReadingList();
        const std::size_t analysed = addCoverage();
        text_ += '\n' + counted(result_.findings.size(), "finding") + " in " + counted(groups, "group") + "; " +
                 std::to_string(analysed) + " of " + counted(result_.files.size(), "file") +
                 " analysed.\nSuggested outcome: " + std::string(nameOf(result_.suggestedOutcome)) + '\n';
        return mask_(text_);
    }

private:
    void addLine(std::string_view line) { text_.append(indent).append(line).append("\n"); }

    void addGroup(std::span<const Finding> group) {
        const Finding& worst = *std::ranges::max_element(group, {}, &Finding::severity);
        std::string severity(nameOf(worst.severity));
        std::ranges::transform(severity, severity.begin(), [](char c) { return static_cast<char>(c - 'a' + 'A'); });
        severity.resize(indent.size(), ' ');
        text_ += '\n' + severity + shown(worst.title) + "  [" + shown(worst.rule) + "]\n";
        std::string said;
        for (const Finding& finding : group) {
            const std::string message = finding.message + (finding.context.empty() ? "" : ' ' + finding.context);
            if (std::exchange(said, message) != message) {
                addLine(shown(message));
            }
            const std::string milder =
                finding.severity == worst.severity ? "" : ", " + std::string(nameOf(finding.severity));
            addLine("  " + (finding.location ? exactPlaceOf(*finding.location) : "") + "  (" + finding.id + milder +
                    ')');
            if (const std::string excerpt = finding.location ? excerptOf(*finding.location) : ""; !excerpt.empty()) {
                addLine("    | " + excerpt);
            }
            for (const Location& related : finding.related) {
                addLine("    see " + exactPlaceOf(related));
            }
        }
    }

    std::string excerptOf(const Location& location) const {
        const bundle::File* file = bundle_.find(location.file);
        if (file == nullptr || !file->text) {
            return {};
        }
        const Span span = file->text->spanOf(location);
        return shown(oneLine(mask_(file->text->view().substr(span.begin, std::min(span.size(), 16 * excerptWidth))),
                             excerptWidth));
    }

    void addCapabilities() {
        std::map<CapabilityKind, std::set<std::string>> values;
        for (const Capability& capability : result_.capabilities) {
            values[capability.kind].insert(shown(oneLine(capability.wording(), excerptWidth)));
        }
        text_ += values.empty() ? "" : "\nWhat it can do\n";
        for (const auto& [kind, list] : values) {
            std::string name(nameOf(kind));
            name.resize(nameOf(CapabilityKind::RemoteChange).size() + 2, ' ');
            const std::string between = kind == CapabilityKind::Other ? "\n  " + std::string(name.size(), ' ') : ", ";
            text_ += "  " + name + join(list, between) + '\n';
        }
    }

    void addReadingList() {
        constexpr std::size_t mostShown = 3;
        text_ += result_.passages.empty() ? "" : "\nRead first\n";
        for (const Passage& passage : result_.passages | std::views::take(mostShown)) {
            text_ += "  " + exactPlaceOf(passage.location) + "  " + shown(passage.reason) + '\n';
        }
    }

    /// Returns the number of files that were analysed.
    std::size_t addCoverage() {
        std::size_t analysed = 0;
        std::string gaps;
        for (const FileReport& file : result_.files) {
            analysed += file.status == FileStatus::Analysed ? 1 : 0;
            if (file.hasGap()) {
                gaps += "  " + shown(file.path) + " (" + std::string(nameOf(file.status)) + "): " + shown(file.reason) +
                        '\n';
            }
        }
        text_ += gaps.empty() ? "" : "\nNot fully read\n" + gaps;
        return analysed;
    }

    const bundle::Bundle& bundle_;
    const ScanResult& result_;
    scan::SecretMask mask_;
    std::string text_;
};

} // namespace

std::string scanText(const bundle::Bundle& bundle, const ScanResult& result) {
    return TextReport(bundle, result).write();
}

Option failOnOption() {
    constexpr auto names = namesOf(Severity{});
    return {.name = "fail-on",
            .value = "SEVERITY",
            .help = "Exit with status 1 when a finding is this severe or worse.",
            .choices = {names.begin(), names.end()}};
}

bool reachesFailLevel(const Arguments& arguments, const ScanResult& result) {
    const auto level = fromName<Severity>(arguments.value("fail-on"));
    return level &&
           std::ranges::any_of(result.findings, [&](const Finding& finding) { return finding.severity >= *level; });
}

} // namespace assayer::cli
