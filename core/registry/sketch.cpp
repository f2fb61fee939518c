#include "core/registry/sketch.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <QtEndian>

#include <zlib.h>

#include <algorithm>

namespace assayer::registry {
namespace {

constexpr std::size_t sampleSize = 64;
constexpr std::size_t wordSize = sizeof(std::uint32_t);
constexpr std::uint32_t probeMask = (1U << 20U) - 1;

/// A rule, a fence or a brace stands in every skill.
bool saysSomething(std::string_view line) {
    constexpr int fewestLetters = 5;
    int letters = 0;
    return std::ranges::any_of(
        line, [&](char c) { return (ascii::isAlphanumeric(c) || !ascii::isAscii(c)) && ++letters == fewestLetters; });
}

/// The multiplication spreads the checksums of similar lines, which would otherwise be sampled together.
std::uint32_t hashOfLine(std::string_view line) {
    const std::uint64_t sum = crc32_z(0, reinterpret_cast<const Bytef*>(line.data()), line.size());
    return static_cast<std::uint32_t>((sum * 0x9E3779B97F4A7C15ULL) >> 32U);
}

void finishSample(Sample& sample) {
    std::ranges::sort(sample.hashes);
    sample.hashes.erase(std::ranges::unique(sample.hashes).begin(), sample.hashes.end());
    sample.lines = static_cast<std::uint32_t>(sample.hashes.size());
}

/// Below the last hash of a shortened sample it is whole, so there the two can be compared exactly.
double shareInCommon(const Sample& left, const Sample& right) {
    std::uint32_t limit = UINT32_MAX;
    for (const Sample* sample : {&left, &right}) {
        if (!sample->hashes.empty() && sample->hashes.size() < sample->lines) {
            limit = std::min(limit, sample->hashes.back());
        }
    }
    const std::span mine(left.hashes.begin(), std::ranges::upper_bound(left.hashes, limit));
    const std::span theirs(right.hashes.begin(), std::ranges::upper_bound(right.hashes, limit));
    std::size_t common = 0;
    for (std::size_t first = 0, second = 0; first < mine.size() && second < theirs.size();) {
        const std::uint32_t one = mine[first];
        const std::uint32_t other = theirs[second];
        common += one == other ? 1 : 0;
        first += one <= other ? 1 : 0;
        second += other <= one ? 1 : 0;
    }
    return common == 0 ? 0 : 2.0 * static_cast<double>(common) / static_cast<double>(mine.size() + theirs.size());
}

double blended(const Sketch& left, const Sketch& right, const auto& compare) {
    const double whole = compare(left.whole, right.whole);
    return left.manifest.lines == 0 || right.manifest.lines == 0 ? whole
                                                                 : (whole + compare(left.manifest, right.manifest)) / 2;
}

} // namespace

bool isRegistryRecord(std::string_view path) {
    return path == "_meta.json" || path == ".clawhub/origin.json";
}

Sketch fullSketchOf(const bundle::Bundle& bundle) {
    Sketch sketch;
    for (const bundle::File& file : bundle.files()) {
        // Only a worker has a document's text, and a licence is the same in unrelated skills.
        if (!file.text || file.extracted || isRegistryRecord(file.path()) ||
            ascii::startsWithAny(ascii::baseName(file.path()), {"LICENSE", "LICENCE", "COPYING"})) {
            continue;
        }
        const bool manifest = !bundle.manifests().empty() && bundle.manifests().front().path == file.path();
        for (int number = 1; number <= file.text->lineCount(); ++number) {
            if (const std::string_view line = trimmed(file.text->line(number)); saysSomething(line)) {
                sketch.whole.hashes.push_back(hashOfLine(line));
                if (manifest) {
                    sketch.manifest.hashes.push_back(sketch.whole.hashes.back());
                }
            }
        }
    }
    finishSample(sketch.manifest);
    finishSample(sketch.whole);
    return sketch;
}

Sketch shortened(Sketch sketch) {
    for (Sample* sample : {&sketch.manifest, &sketch.whole}) {
        sample->hashes.resize(std::min(sample->hashes.size(), sampleSize));
    }
    return sketch;
}

double similarityOf(const Sketch& left, const Sketch& right) {
    return blended(left, right, shareInCommon);
}

Probe::Probe(Sketch full) : full_(std::move(full)), seen_(probeMask + 1) {
    for (const std::uint32_t hash : full_.whole.hashes) {
        seen_[hash & probeMask] = true;
    }
}

double Probe::shareOf(const Sample& mine, const Sample& theirs) const {
    const auto found = std::ranges::count_if(theirs.hashes, [&](std::uint32_t hash) {
        return seen_[hash & probeMask] && std::ranges::binary_search(mine.hashes, hash);
    });
    if (found == 0) {
        return 0;
    }
    const double common = static_cast<double>(found) * theirs.lines / static_cast<double>(theirs.hashes.size());
    return 2 * std::min<double>(common, mine.lines) / (static_cast<double>(mine.lines) + theirs.lines);
}

double Probe::similarityTo(const Sketch& other) const {
    return blended(full_, other, [this](const Sample& mine, const Sample& theirs) { return shareOf(mine, theirs); });
}

std::string bytesOf(const Sketch& sketch) {
    std::vector<std::uint32_t> words;
    for (const Sample* sample : {&sketch.manifest, &sketch.whole}) {
        words.insert(words.end(), {sample->lines, static_cast<std::uint32_t>(sample->hashes.size())});
        words.insert(words.end(), sample->hashes.begin(), sample->hashes.end());
    }
    std::string bytes(words.size() * wordSize, '\0');
    qToLittleEndian<std::uint32_t>(words.data(), std::ssize(words), bytes.data());
    return bytes;
}

bool readSketch(std::string_view bytes, Sketch& sketch) {
    for (Sample* sample : {&sketch.manifest, &sketch.whole}) {
        if (bytes.size() < 2 * wordSize) {
            return false;
        }
        sample->lines = qFromLittleEndian<std::uint32_t>(bytes.data());
        const std::size_t count = qFromLittleEndian<std::uint32_t>(bytes.data() + wordSize);
        bytes.remove_prefix(2 * wordSize);
        if (count > sample->lines || count > bytes.size() / wordSize) {
            return false;
        }
        sample->hashes.resize(count);
        if (count > 0) {
            qFromLittleEndian<std::uint32_t>(bytes.data(), static_cast<qsizetype>(count), sample->hashes.data());
        }
        bytes.remove_prefix(count * wordSize);
    }
    return bytes.empty();
}

} // namespace assayer::registry
