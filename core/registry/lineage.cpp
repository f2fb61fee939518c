#include "core/registry/lineage.h"

#include "core/audit/diff.h"
#include "core/bundle/configuration.h"
#include "core/model/strings.h"
#include "core/registry/addresses.h"
#include "core/registry/refresh.h"

#include <set>

namespace assayer::registry {
namespace {

constexpr double leastKinSimilarity = 0.5;
constexpr double leastKinEstimate = 0.4;
constexpr std::size_t mostRelatives = 8;

/// Extends the last run where only blank lines lie between.
void addLine(std::vector<Location>& runs, const bundle::File& file, int line) {
    if (line == 0 || trimmed(file.text->line(line)).empty()) {
        return;
    }
    int before = line - 1;
    while (before > 0 && trimmed(file.text->line(before)).empty()) {
        --before;
    }
    if (before > 0 && !runs.empty() && runs.back().file == file.path() && runs.back().endLine == before) {
        runs.back().endLine = line;
    } else {
        runs.push_back({.file = file.path(), .line = line, .endLine = line});
    }
}

bool hasOwnText(const bundle::File* file) {
    return file != nullptr && file->text && !file->extracted;
}

void addWhole(std::vector<Location>& runs, const bundle::File* file) {
    if (hasOwnText(file)) {
        for (int line = 1; line <= file->text->lineCount(); ++line) {
            addLine(runs, *file, line);
        }
    } else if (file != nullptr) {
        runs.push_back({.file = file->path()});
    }
}

std::vector<std::string> newHostsOf(const Record& relative, const bundle::Bundle& bundle,
                                    const Difference& difference) {
    std::set<std::string> hosts;
    for (const Location& place : difference.added) {
        eachUrl(linesAt(bundle, place), [&](std::string_view url) {
            const Term term{Facet::Host, std::string(hostIn(plainAddress(url)))};
            if (!term.value.empty() && !std::ranges::binary_search(relative.terms, term)) {
                hosts.insert(term.value);
            }
        });
    }
    return {hosts.begin(), hosts.end()};
}

void compareWithFiles(const Index& index, const bundle::Bundle& bundle, const Sketch& sketch, Relative& relative) {
    std::optional<bundle::Bundle> other;
    try {
        other = readBundle(relative.row.found);
    } catch (const Error&) {
        return;
    }
    if (other->info().sha256 == relative.row.sha256) {
        relative.similarity = similarityOf(sketch, fullSketchOf(*other));
        if (relative.similarity >= leastKinSimilarity) {
            relative.difference = differenceOf(*other, bundle);
            relative.newHosts =
                newHostsOf(index.record(relative.row.id).value_or(Record()), bundle, *relative.difference);
        }
    }
}

} // namespace

Difference differenceOf(const bundle::Bundle& original, const bundle::Bundle& copy) {
    Difference difference;
    for (const audit::FileChange& change : audit::diffFiles(original, copy)) {
        const bundle::File* before = isRegistryRecord(change.before) ? nullptr : original.find(change.before);
        const bundle::File* after = isRegistryRecord(change.after) ? nullptr : copy.find(change.after);
        if (before != nullptr && after != nullptr && before->bytes == after->bytes) {
            continue;
        }
        if (!hasOwnText(before) || !hasOwnText(after)) {
            addWhole(difference.removed, before);
            addWhole(difference.added, after);
            continue;
        }
        for (const audit::DiffRow& row : audit::diffLines(*before->text, *after->text)) {
            if (!row.same) {
                addLine(difference.removed, *before, row.before);
                addLine(difference.added, *after, row.after);
            }
        }
    }
    return difference;
}

std::string_view linesAt(const bundle::Bundle& bundle, const Location& location) {
    const bundle::File* file = bundle.find(location.file);
    if (file == nullptr || !file->text || location.line == 0) {
        return {};
    }
    const Span span = file->text->spanOf({.line = location.line, .endLine = std::max(location.line, location.endLine)});
    return file->text->view().substr(span.begin, span.size());
}

bundle::Bundle readBundle(const bundle::Found& found) {
    return found.kind == PartKind::Configuration
               ? bundle::Bundle::fromEntries(bundle::entriesOf(found), found.auditPath().native())
               : bundle::Bundle::open(found.path);
}

std::vector<Relative> relativesOf(const Index& index, const bundle::Bundle& bundle) {
    const Sketch sketch = fullSketchOf(bundle);
    const Probe probe(sketch);
    const Origin origin = originOf(bundle);
    const std::string ownPath = realPathOf(bundle.info().path);
    std::vector<Relative> relatives;
    index.eachSketch([&](BundleId id, const Sketch& other) {
        if (const double estimate = probe.similarityTo(other); estimate >= leastKinEstimate) {
            relatives.push_back({.row = index.bundle(id), .similarity = estimate});
        }
    });
    std::erase_if(relatives, [&](const Relative& relative) { return relative.row.realPath == ownPath; });
    // Of equally near ones, the one that the bundle says it is comes first, and then the oldest.
    const auto rank = [&] {
        std::ranges::stable_sort(relatives, {}, [&](const Relative& one) {
            const Origin& other = one.row.origin;
            return std::tuple(-one.similarity, other.publisher != origin.publisher || other.slug != origin.slug,
                              other.published > 0 ? other.published : INT64_MAX);
        });
    };
    rank();
    // Many close siblings must not crowd out the one that they all came from.
    if (relatives.size() > mostRelatives) {
        const auto oldest = std::ranges::min_element(relatives, {}, [](const Relative& one) {
            return one.similarity >= leastKinSimilarity && one.row.origin.published > 0 ? one.row.origin.published
                                                                                        : INT64_MAX;
        });
        if (const auto last = relatives.begin() + mostRelatives - 1; oldest > last) {
            std::iter_swap(oldest, last);
        }
        relatives.resize(mostRelatives);
    }
    for (Relative& relative : relatives) {
        compareWithFiles(index, bundle, sketch, relative);
    }
    std::erase_if(relatives, [](const Relative& relative) { return relative.similarity < leastKinSimilarity; });
    rank();
    return relatives;
}

} // namespace assayer::registry
