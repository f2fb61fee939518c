#include "core/registry/tables.h"

#include "core/audit/timestamp.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/registry/addresses.h"

#include <QString>

namespace assayer::registry {
namespace {

std::string csvCell(std::string_view value) {
    std::string text = visibleText(value);
    std::ranges::replace(text, '\n', ' ');
    std::ranges::replace(text, '\t', ' ');
    // Some spreadsheets also start a formula at the wide form of a sign, or after blanks of any kind.
    const QString start = QString::fromStdString(text).trimmed().left(1).normalized(QString::NormalizationForm_KC);
    std::string cell = !start.isEmpty() && QStringView(u"=+-@").contains(start.front()) ? "\"'" : "\"";
    for (const char character : text) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell + '"';
}

std::string dateCell(std::int64_t time) {
    return time > 0 ? audit::isoText(audit::Time(std::chrono::milliseconds(time))) : "";
}

std::string nameCell(const auto& value) {
    return value ? std::string(nameOf(*value)) : "";
}

} // namespace

std::string csvLine(const std::vector<std::string>& cells) {
    std::vector<std::string> quoted;
    std::ranges::transform(cells, std::back_inserter(quoted), csvCell);
    return join(quoted, ",") + "\r\n";
}

std::string bundleTable(const Listing& listing, const std::vector<std::size_t>& chosen) {
    std::string table = csvLine({"path", "name", "publisher", "version", "published", "updated", "suggested",
                                 "severity", "state", "outcome", "reviewers", "family", "why", "sha256"});
    for (const std::size_t position : chosen) {
        const Entry& entry = listing.entries[position];
        table += csvLine(
            {entry.path(), entry.name, entry.origin.publisher, entry.origin.version, dateCell(entry.origin.published),
             dateCell(entry.origin.updated), entry.sha256.empty() ? "" : std::string(nameOf(entry.suggested)),
             nameCell(entry.severity()), std::string(nameOf(entry.stage())), nameCell(entry.outcome()),
             entry.audit ? entry.audit->reviewers : "", entry.family ? listing.families[*entry.family].name : "",
             join(entry.reasons(), "; "), entry.sha256});
    }
    return table;
}

std::vector<Indicator> indicatorsOf(const Index& index, const Listing& listing) {
    std::map<std::pair<std::string, std::string>, Indicator> found;
    const auto count = [&](const std::string& kind, const std::string& value, const std::string& reason) {
        ++found.try_emplace({kind, value}, Indicator{kind, value, 0, reason}).first->second.bundles;
    };
    for (const Entry& entry : listing.entries) {
        if (entry.stage() != Stage::Signed || entry.outcome() != Outcome::Malicious) {
            continue;
        }
        count("sha256", entry.sha256, entry.title());
        std::set<std::pair<std::string, std::string>> own;
        for (const std::string& address : entry.audit->indicators) {
            const std::string owner = ownerOf(address);
            const HostMark* mark = listing.marks.of(hostIn(address));
            if (!owner.empty() && contains(address, "/")) {
                own.emplace("url", address);
            }
            if (owner == hostIn(address) && !isCommonHost(owner) && (!mark || mark->trust != Trust::Trusted)) {
                own.emplace("host", owner);
            }
        }
        for (const auto& [kind, value] : own) {
            count(kind, value, entry.title());
        }
    }
    for (const auto& [host, mark] : listing.marks.all()) {
        if (mark.trust == Trust::Bad) {
            found[{"host", host}] = {"host", host, index.holding({Facet::Host, host}).size(), mark.reason};
        }
    }
    std::vector<Indicator> indicators;
    indicators.reserve(found.size());
    for (auto& [key, indicator] : found) {
        indicators.push_back(std::move(indicator));
    }
    std::ranges::stable_sort(indicators, std::greater(),
                             [](const Indicator& one) { return std::pair(one.kind != "sha256", one.bundles); });
    return indicators;
}

std::string indicatorTable(const std::vector<Indicator>& indicators) {
    std::string table = csvLine({"type", "value", "bundles", "source"});
    for (const Indicator& one : indicators) {
        table += csvLine({one.kind, one.value, std::to_string(one.bundles), one.reason});
    }
    return table;
}

} // namespace assayer::registry
