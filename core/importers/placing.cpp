#include "core/importers/placing.h"

#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/importers/formats.h"
#include "core/model/strings.h"

#include <set>

namespace assayer::importers {
namespace {

constexpr std::size_t mostExcerptLines = 60;
/// In a file that repeats itself, only so many matching lines around the reported one are weighed.
constexpr std::ptrdiff_t mostHits = 2000;

bool isBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// What is left of a line after a page has rendered it as Markdown: its letters and digits outside `<…>`, if it has
/// any.
std::string keyOf(std::string_view line) {
    if (trimmed(line).starts_with("```")) {
        return {};
    }
    std::string key;
    for (std::size_t index = 0; index < line.size(); ++index) {
        constexpr std::size_t longestTag = 24;
        const auto byte = static_cast<unsigned char>(line[index]);
        if (const std::size_t close = byte == '<' ? line.substr(index, longestTag).find('>') : 0;
            close != 0 && close != std::string_view::npos) {
            index += close;
        } else if (byte == 0xE2) {
            index += 2; // Bullets, dashes, arrows and curly quotes.
        } else if (byte >= 0x80 || std::isalnum(byte)) {
            key += line[index];
        }
    }
    return key.empty() ? std::string(trimmed(line)) : key;
}

bool areAlike(const std::string& key, const std::string& other) {
    constexpr std::size_t shortestPart = 12;
    const auto& [shorter, longer] = key.size() < other.size() ? std::tie(key, other) : std::tie(other, key);
    return !key.empty() && (shorter.size() < shortestPart ? key == other : contains(longer, shorter));
}

struct Window {
    int first = 0;
    int last = 0;
    std::size_t score = 0; ///< How much of the excerpt it holds.
};

/// The lines that hold most of the excerpt, if they hold half of it. Of equals, the nearest to `line`.
std::optional<Window> findExcerpt(const std::vector<std::string>& keys, std::string_view excerpt, int line) {
    std::vector<std::string> wanted;
    std::size_t total = 0;
    const std::vector<std::string_view> lines = split(excerpt, '\n');
    for (const std::string_view text : lines) {
        if (std::string key = keyOf(text); !key.empty() && wanted.size() < mostExcerptLines) {
            total += wanted.emplace_back(std::move(key)).size();
        }
    }
    std::vector<std::pair<int, std::size_t>> hits;
    for (std::size_t number = 1; number < keys.size(); ++number) {
        for (std::size_t part = 0; part < wanted.size(); ++part) {
            if (areAlike(keys[number], wanted[part])) {
                hits.emplace_back(static_cast<int>(number), part);
            }
        }
    }
    if (std::ssize(hits) > mostHits) {
        const auto near = std::ranges::lower_bound(hits, std::pair(line, std::size_t{0})) - hits.begin();
        const auto first =
            hits.begin() + std::clamp(near - mostHits / 2, std::ptrdiff_t{0}, std::ssize(hits) - mostHits);
        hits = std::vector(first, first + mostHits);
    }
    // A.I.G quotes pieces that stand apart, and a page drops lines or joins them.
    const int reach = static_cast<int>(std::min(lines.size(), mostExcerptLines)) + 6;
    const auto merit = [line](const Window& window) {
        return std::tuple(window.score, window.first - window.last,
                          -std::max({window.first - line, line - window.last, 0}));
    };
    Window best;
    for (auto start = hits.begin(); start != hits.end(); ++start) {
        Window window{start->first, start->first};
        std::vector<std::size_t> found(wanted.size());
        for (auto hit = start; hit != hits.end() && hit->first < window.first + reach; ++hit) {
            const std::size_t gain = std::min(wanted[hit->second].size() - found[hit->second], keys[hit->first].size());
            if (gain > 0) {
                found[hit->second] += gain;
                window.score += gain;
                window.last = hit->first;
            }
        }
        best = merit(window) > merit(best) ? window : best;
    }
    return best.score > 0 && 2 * best.score >= std::min<std::size_t>(total, 120) ? std::optional(best) : std::nullopt;
}

/// The line that the excerpt was cut around: all else within its reach is blank, or past an end of the file.
int centreOf(const Window& window, const std::vector<std::string>& keys, int reach, int reported) {
    const auto fits = [&](int centre) {
        for (int line = std::max(1, centre - reach); line <= centre + reach && line < std::ssize(keys); ++line) {
            if ((line < window.first || line > window.last) && !keys[line].empty()) {
                return false;
            }
        }
        return !keys[centre].empty() && centre - reach <= window.first && window.last <= centre + reach;
    };
    const bool inside = window.first <= reported && reported <= window.last;
    if (inside && fits(reported)) {
        return reported;
    }
    for (int centre = window.first; centre <= window.last; ++centre) {
        if (fits(centre)) {
            return centre;
        }
    }
    int middle = inside ? reported : (window.first + window.last) / 2;
    while (keys[middle].empty() && middle < window.last) {
        ++middle;
    }
    return middle;
}

bool endsWithPath(std::string_view path, std::string_view end) {
    return path.ends_with(end) && (path.size() == end.size() || path[path.size() - end.size() - 1] == '/');
}

int codePointColumn(std::string_view line, int utf16Column) {
    int column = 1;
    for (std::size_t offset = 0; utf16Column > 1 && offset < line.size(); ++column) {
        utf16Column -= nextCodePoint(line, offset) > 0xFFFF ? 2 : 1;
    }
    return column;
}

} // namespace

std::optional<Location> findQuote(const bundle::File& file, std::string_view quote, int line) {
    quote = trimmed(quote);
    if (quote.empty() || !file.text) {
        return std::nullopt;
    }
    const std::string_view text = file.text->view();
    const std::string_view firstWord(quote.begin(), std::ranges::find_if(quote, isBlank));
    std::optional<Location> best;
    for (std::size_t start = text.find(firstWord); start != std::string_view::npos;
         start = text.find(firstWord, start + 1)) {
        std::size_t end = start;
        const bool matches = std::ranges::all_of(quote, [&](char c) {
            while (!isBlank(c) && end < text.size() && isBlank(text[end])) {
                ++end;
            }
            const bool same = end < text.size() && text[end] == c;
            end += same ? 1 : 0;
            return same || isBlank(c);
        });
        if (matches) {
            const Location found = file.locate({start, end});
            if (!best || std::abs(found.line - line) < std::abs(best->line - line)) {
                best = found;
            }
            if (found.line >= line) {
                break;
            }
        }
    }
    return best;
}

std::vector<const bundle::File*> Placer::filesFor(std::string path) const {
    std::string root = report_.root + '/';
    std::ranges::replace(root, '\\', '/');
    std::ranges::replace(path, '\\', '/');
    if (root.size() > 1 && path.starts_with(root)) {
        path.erase(0, root.size());
    }
    while (path.starts_with("./")) {
        path.erase(0, 2);
    }
    if (const bundle::File* file = bundle_.find(path)) {
        return {file};
    }
    // A longer path names the file that makes its longest end. A shorter one can be the end of several.
    path = lowerCase(path);
    const bundle::File* longest = nullptr;
    std::vector<const bundle::File*> deeper;
    for (const bundle::File& file : bundle_.files()) {
        const std::string own = lowerCase(file.path());
        if (endsWithPath(path, own)) {
            longest = longest && longest->path().size() >= own.size() ? longest : &file;
        } else if (endsWithPath(own, path)) {
            deeper.push_back(&file);
        }
    }
    return longest && deeper.empty() ? std::vector{longest} : deeper;
}

const std::vector<std::string>& Placer::keysOf(const bundle::File& file) {
    std::vector<std::string>& keys = keys_[&file];
    for (int line = static_cast<int>(keys.size()); line <= file.text->lineCount(); ++line) {
        keys.push_back(keyOf(file.text->line(line)));
    }
    return keys;
}

std::optional<Location> Placer::asReported(const bundle::File& file, Location reported) const {
    if (!file.text || reported.line == 0) {
        return Location{.file = file.path()};
    }
    if (reported.line > file.text->lineCount()) {
        return std::nullopt;
    }
    reported.file = file.path();
    reported.endLine = std::clamp(reported.endLine, reported.line, file.text->lineCount());
    if (reported.column > 0 && report_.countsUtf16Columns) {
        reported.column = codePointColumn(file.text->line(reported.line), reported.column);
        reported.endColumn = codePointColumn(file.text->line(reported.endLine), reported.endColumn);
    }
    if (reported.line == reported.endLine && reported.endColumn <= reported.column) {
        reported.column = reported.endColumn = 0;
    }
    return reported;
}

std::optional<Location> Placer::byExcerpt(const bundle::File& file, const ReportedFinding& reported) {
    const Location& given = *reported.finding.location;
    const std::string& excerpt = reported.finding.excerpt.empty() ? reported.quote : reported.finding.excerpt;
    const std::vector<std::string>& keys = keysOf(file);
    const std::optional<Window> window = findExcerpt(keys, excerpt, given.line);
    if (!window || (window->score < shortestTellingQuote && window->first != given.line)) {
        return std::nullopt;
    }
    if (reported.excerptReach > 0 && !reported.finding.excerpt.empty()) {
        const int line = centreOf(*window, keys, reported.excerptReach, given.line);
        return asReported(file, {.line = line, .endLine = line + given.endLine - given.line});
    }
    if (given.line <= window->last && window->first <= given.endLine + 1 && given.line > 0) {
        return asReported(file, given);
    }
    return Location{.file = file.path(), .line = window->first, .endLine = window->last};
}

std::optional<Location> Placer::byEvidence(const bundle::File& file, const ReportedFinding& reported) {
    if (!file.text) {
        return std::nullopt;
    }
    const int given = reported.finding.location->line;
    const bool telling = trimmed(reported.quote).size() >= shortestTellingQuote;
    auto quoted = findQuote(file, reported.quote, given);
    if (quoted && quoted->line == given) {
        return quoted;
    }
    const std::optional<Location> around = byExcerpt(file, reported);
    if (around) {
        quoted = findQuote(file, reported.quote, around->line);
    }
    constexpr int near = 3;
    return quoted && (telling || (around && std::abs(quoted->line - around->line) <= near)) ? quoted : around;
}

Location Placer::inLines(const ReportedPlace& reported) {
    const auto files = reported.extent ? filesFor(reported.location.file) : std::vector<const bundle::File*>();
    // In another encoding the finding stays on the whole file: the report does not say how its scanner decoded it.
    if (!reported.extent || files.size() != 1 || !files[0]->text || !files[0]->report.encoding.starts_with("UTF-8")) {
        return reported.location;
    }
    const bundle::File& file = *files[0];
    const OffsetIndex& index = offsets_.try_emplace(&file, file.bytes, report_.countsUtf16Columns).first->second;
    Location location = index.locate(*reported.extent).value_or(Location{.line = file.text->lineCount() + 1});
    location.file = reported.location.file;
    return location;
}

std::optional<Location> Placer::place(const ReportedPlace& reported) {
    const std::vector<const bundle::File*> files = filesFor(reported.location.file);
    return files.size() == 1 ? asReported(*files.front(), inLines(reported)) : std::nullopt;
}

Placer::Placement Placer::place(ReportedFinding reported) {
    if (!reported.finding.location || reported.verified) {
        return {reported.finding.location};
    }
    reported.finding.location = inLines({*reported.finding.location, reported.extent});
    const Location& given = *reported.finding.location;
    const auto noted = [&](std::optional<Location> location, const QString& note, bool moved = false) {
        return Placement{std::move(location), moved, audit::fill(note, audit::placeOf(given))};
    };
    if (reported.elsewhere) {
        return noted({}, Importers::tr("Reported at %1, which may be another skill's file."));
    }
    const std::vector<const bundle::File*> files = filesFor(given.file);
    std::vector<Location> found;
    for (const bundle::File* file : files) {
        if (const auto location = byEvidence(*file, reported)) {
            found.push_back(*location);
        }
    }
    if (found.size() > 1) {
        std::erase_if(found, [&](const Location& location) { return location.line != given.line; });
    }
    if (found.size() == 1) {
        return given.line == 0 || found.front().line == given.line
                   ? Placement{found.front()}
                   : noted(found.front(),
                           Importers::tr("The scanner named %1, but the text that it quotes stands here."), true);
    }
    if (files.size() != 1) {
        return noted({}, files.empty()
                             ? Importers::tr("The scanner named %1, a file that the audited version does not have.")
                             : Importers::tr("The scanner named %1, which could be any of several files."));
    }
    if (files.front()->text && keyOf(reported.finding.excerpt).size() >= shortestTellingQuote &&
        reported.excerptReach > 0) {
        return noted({}, Importers::tr("The scanner named %1, but the text that it quotes is not in that file."));
    }
    const std::optional<Location> location = asReported(*files.front(), given);
    return location ? Placement{location}
                    : noted({}, Importers::tr("The scanner named %1, which is past the file's end."));
}

} // namespace assayer::importers
