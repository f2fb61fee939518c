#include "core/registry/record.h"

#include "core/model/ascii.h"
#include "core/model/json_fields.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/registry/addresses.h"
#include "core/scan/masking.h"

#include <QDateTime>

#include <set>
#include <unordered_set>

namespace assayer::registry {
namespace {

constexpr std::size_t longestLabel = 200;
constexpr std::size_t longestSentence = 300;
constexpr std::size_t mostConcerns = 200;
constexpr std::size_t mostUrls = 200;
constexpr std::size_t mostHosts = 5000;

/// Milliseconds or seconds since 1970, or an ISO date. 0 for anything else.
std::int64_t timeIn(std::string_view text) {
    constexpr double earliestInMilliseconds = 1e11;
    constexpr double latest = 253'402'300'799'999;
    const QString written = QString::fromUtf8(QByteArrayView(text));
    bool isNumber = false;
    double time = written.toDouble(&isNumber);
    if (!isNumber) {
        const QDateTime date = QDateTime::fromString(written, Qt::ISODateWithMs);
        time = date.isValid() ? static_cast<double>(date.toMSecsSinceEpoch()) : 0;
    } else if (time < earliestInMilliseconds) {
        time *= 1000;
    }
    return time > 0 && time <= latest ? static_cast<std::int64_t>(time) : 0;
}

void takeDate(Origin& origin, const bundle::Field& field) {
    if (!field.keys.empty() && ascii::isOneOf(field.keys.back(), {"publishedAt", "createdAt", "updatedAt"})) {
        if (const std::int64_t time = timeIn(trimmed(field.value)); time > 0) {
            origin.published = origin.published == 0 ? time : std::min(origin.published, time);
            origin.updated = std::max(origin.updated, time);
        }
    }
}

class TermList {
public:
    explicit TermList(const scan::SecretMask& mask) : mask_(mask) {}

    void add(Facet facet, std::string_view value) {
        if (const std::string line = oneLine(mask_(value), longestSentence); !line.empty()) {
            terms_.insert({facet, facet == Facet::Url || facet == Facet::Secret ? line : lowerCase(line)});
        }
    }

    void addAddress(const std::string& address) {
        const std::string_view host = hostIn(address);
        if (hosts_.size() < mostHosts && hosts_.emplace(host).second) {
            add(Facet::Host, host);
        }
        if (host.size() < address.size() && urls_.size() < mostUrls && urls_.insert(address).second) {
            add(Facet::Url, address);
        }
    }

    void addText(std::string_view text) {
        eachUrl(text, [this](std::string_view url) {
            // A lock file names one registry thousands of times.
            const std::string_view start = url.substr(0, url.find('/', url.find("://") + 3));
            if (starts_.insert(start).second || urls_.size() < mostUrls) {
                addAddress(plainAddress(mask_(url)));
            }
        });
    }

    std::vector<Term> sorted() const { return {terms_.begin(), terms_.end()}; }

private:
    const scan::SecretMask& mask_;
    std::set<Term> terms_;
    std::unordered_set<std::string> hosts_;
    std::unordered_set<std::string> urls_;
    std::unordered_set<std::string_view> starts_;
};

std::vector<Concern> concernsOf(const bundle::Bundle& bundle, const ScanResult& scan, const scan::SecretMask& mask) {
    std::vector<Concern> concerns;
    std::map<std::string, std::size_t> positions;
    for (const Finding& finding : scan.findings) {
        if (concerns.size() == mostConcerns) {
            break;
        }
        Concern concern = concernOf(finding, scan.flowOf(finding), bundle);
        concern.address = mask(concern.address);
        concern.location.file = mask(concern.location.file);
        const auto [position, added] =
            positions.try_emplace(finding.group + (concern.isSerious() ? concern.cause() : ""), concerns.size());
        if (added) {
            concerns.push_back(std::move(concern));
        } else {
            ++concerns[position->second].count;
        }
    }
    return concerns;
}

std::vector<Term> termsOf(const bundle::Bundle& bundle, const ScanResult& scan, const Record& record,
                          const scan::SecretMask& mask) {
    TermList terms(mask);
    terms.add(Facet::Publisher, record.origin.publisher);
    for (const Concern& concern : record.concerns) {
        terms.addAddress(concern.address);
    }
    for (const Finding& finding : scan.findings) {
        terms.add(Facet::Rule, finding.rule);
    }
    for (const Capability& capability : scan.capabilities) {
        if (capability.kind == CapabilityKind::Host) {
            terms.addAddress(contains(capability.value, " ") ? "" : capability.value);
        } else if (capability.kind == CapabilityKind::Secret) {
            terms.add(Facet::Secret, capability.value);
        } else if (capability.kind == CapabilityKind::Install && !contains(capability.value, " ")) {
            terms.add(Facet::Package, capability.value);
        }
    }
    for (const Flow& flow : scan.flows) {
        terms.addAddress(flow.sink.host.value_or(""));
    }
    for (const Dependency& dependency : scan.dependencies) {
        terms.add(Facet::Package, dependency.name);
    }
    for (const DecodedText& decoded : scan.decoded) {
        terms.addText(decoded.text);
    }
    for (const bundle::File& file : bundle.files()) {
        if (file.text && !isRegistryRecord(file.path())) {
            terms.addText(file.text->view());
        }
    }
    return terms.sorted();
}

void fields(auto& io, FieldsOf<Concern> auto& concern) {
    io("rule", concern.rule);
    io("severity", concern.severity);
    io("title", concern.title);
    io("message", concern.message);
    io("address", concern.address);
    io("fingerprint", concern.fingerprint);
    io("file", concern.location.file);
    io("line", concern.location.line);
    io("count", concern.count);
}

void fields(auto& io, FieldsOf<Record> auto& record) {
    io("sha256", record.sha256);
    io("name", record.name);
    io("description", record.description);
    io("publisher", record.origin.publisher);
    io("slug", record.origin.slug);
    io("version", record.origin.version);
    io("published", record.origin.published);
    io("updated", record.origin.updated);
    io("suggested", record.suggested);
    io("groups", record.groups);
}

} // namespace

Origin originOf(const bundle::Bundle& bundle) {
    Origin origin{.publisher = bundle.info().publisher, .slug = bundle.info().name, .version = bundle.info().version};
    if (!bundle.manifests().empty() && !bundle::isManifestPath(bundle.manifests().front().path)) {
        for (const bundle::Field& field : bundle.manifests().front().fields) {
            takeDate(origin, field);
        }
    }
    const bundle::File* record = bundle.find("_meta.json");
    for (const bundle::Field& field :
         record && record->text ? bundle::fieldsOf(*record) : std::vector<bundle::Field>()) {
        const std::string key = join(field.keys, ".");
        const std::string value = oneLine(field.value, longestLabel);
        takeDate(origin, field);
        if (!value.empty() && ascii::isOneOf(key, {"owner", "owner.name", "ownerHandle"})) {
            origin.publisher = value;
        } else if (!value.empty() && key == "slug") {
            origin.slug = value;
        } else if (!value.empty() && key == "latest.version") {
            origin.version = value;
        }
    }
    return origin;
}

std::string Headline::text() const {
    return translated(title) + (address.empty() ? "" : ": " + address);
}

std::string Concern::cause() const {
    const std::string owner = ownerOf(address);
    return owner.empty() ? fingerprint : rule + ' ' + owner;
}

Concern concernOf(const Finding& finding, const Flow* flow, const bundle::Bundle& bundle) {
    Concern concern{.rule = finding.rule,
                    .severity = finding.severity,
                    .title = finding.title,
                    .message = oneLine(finding.message, longestSentence),
                    .fingerprint = finding.fingerprint,
                    .location = finding.location.value_or(Location{})};
    const auto takeFirstIn = [&](std::string_view text) {
        if (concern.address.empty()) {
            eachUrl(text, [&](std::string_view url) {
                concern.address = concern.address.empty() ? plainAddress(url) : concern.address;
            });
        }
    };
    takeFirstIn(finding.subject);
    if (const bundle::File* file = bundle.find(concern.location.file); file && file->text && concern.isSerious()) {
        constexpr std::size_t mostBytes = 4000;
        const Span span = file->text->spanOf(concern.location);
        takeFirstIn(file->text->view().substr(span.begin, std::min(span.size(), mostBytes)));
    }
    // Where a flow knows its host, another URL nearby is only its data.
    if (flow != nullptr && flow->sink.host && hostIn(concern.address) != *flow->sink.host) {
        concern.address = *flow->sink.host;
    }
    return concern;
}

Record recordOf(const bundle::Bundle& bundle, const ScanResult& scan) {
    const scan::SecretMask mask(bundle, scan.secrets);
    Record record{.sha256 = scan.bundle.sha256,
                  .name = oneLine(scan.bundle.name, longestLabel),
                  .description = oneLine(scan.bundle.description, longestSentence),
                  .origin = originOf(bundle),
                  .suggested = scan.suggestedOutcome,
                  .concerns = concernsOf(bundle, scan, mask),
                  .sketch = shortened(fullSketchOf(bundle))};
    for (std::string* label : {&record.origin.publisher, &record.origin.slug, &record.origin.version}) {
        *label = oneLine(mask(*label), longestLabel);
    }
    for (std::size_t index = 0; index < scan.findings.size(); ++index) {
        record.groups += index == 0 || scan.findings[index].group != scan.findings[index - 1].group ? 1 : 0;
    }
    record.terms = termsOf(bundle, scan, record, mask);
    return record;
}

std::string encode(const Record& record) {
    Json json;
    FieldWriter io(json);
    fields(io, record);
    json["sketch"] = QByteArray::fromStdString(bytesOf(record.sketch)).toBase64().toStdString();
    Json& concerns = json["concerns"] = Json::array();
    for (const Concern& concern : record.concerns) {
        FieldWriter member(concerns.emplace_back());
        fields(member, concern);
    }
    Json& terms = json["terms"] = Json::object();
    for (const Term& term : record.terms) {
        terms[std::string(nameOf(term.facet))].push_back(term.value);
    }
    return dump(json);
}

Record decodeRecord(std::string_view json) {
    const Json parsed = Json::parse(json);
    Record record;
    const FieldReader io(parsed);
    fields(io, record);
    const auto sketch = QByteArray::fromBase64(QByteArray::fromStdString(parsed.at("sketch").get<std::string>()));
    if (!readSketch(sketch.toStdString(), record.sketch)) {
        throw Error("a sketch is cut short");
    }
    for (const Json& concern : parsed.at("concerns")) {
        const FieldReader member(concern);
        fields(member, record.concerns.emplace_back());
    }
    for (const auto& [name, values] : parsed.at("terms").items()) {
        for (const Json& value : values) {
            record.terms.push_back({fromName<Facet>(name).value(), value.get<std::string>()});
        }
    }
    return record;
}

std::string abstractOf(const bundle::Bundle& bundle, const ScanResult& scan) {
    return encode(recordOf(bundle, scan));
}

} // namespace assayer::registry
