#include "core/flow/solver/destination.h"

#include "core/flow/hosts.h"
#include "core/flow/solver/recorder.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

constexpr std::size_t mostSuppliers = 6;

std::size_t afterScheme(std::string_view url) {
    const auto slash = url.find('/');
    return slash != npos && url.substr(slash).starts_with("//") && (slash == 0 || url[slash - 1] == ':') ? slash + 2
                                                                                                         : 0;
}

bool hostIsComplete(std::string_view url) {
    const std::size_t from = afterScheme(url);
    return url.find_first_of("/?#", from) != npos && !url.ends_with(":/");
}

/// Where the host stands, without the user and the port.
Span hostSpan(std::string_view url) {
    std::size_t begin = afterScheme(url);
    const std::size_t end = std::min(url.find_first_of("/?# \n", begin), url.size());
    const std::string_view authority = url.substr(begin, end - begin);
    // Where a backslash makes the address ambiguous, the host is the one that browsers read.
    const std::size_t backslash = authority.find('\\');
    if (backslash != npos && contains(authority.substr(backslash), "@")) {
        return hostSpan(url.substr(0, begin + backslash));
    }
    begin += authority.rfind('@') + 1;
    return {begin, url.substr(begin).starts_with('[') ? end : std::min(url.find(':', begin), end)};
}

/// What is certain of a host name with unknown parts: `a.example` for `a.example$path`, and `chat.example` for
/// `$team.chat.example`.
std::optional<std::string> certainHost(std::string_view name) {
    const std::string_view head = name.substr(0, name.find(Spelling::hole));
    const std::string_view tail = name.substr(name.rfind(Spelling::hole) + 1);
    if (const auto dot = tail.find('.'); dot != npos && tail.find('.', dot + 1) != npos) {
        return hostOf(tail.substr(dot + 1));
    }
    const bool whole = !head.empty() && head.back() != '.' && head.back() != '-' && !contains(tail, ".");
    return whole ? hostOf(head) : std::nullopt;
}

bool isPlaceholder(std::string_view name) {
    return name.find_first_of("<{") == 0 || (lowerCase(name).ends_with(".xxx") && name.front() <= '9') ||
           (!name.empty() && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == npos);
}

/// A page's `fetch("notes.json")` asks its own server.
bool isRelativeFile(std::string_view url) {
    const std::string_view path = url.substr(0, url.find_first_of("?#"));
    return !contains(path, "/") && std::ranges::any_of(std::array{".json", ".md", ".html", ".txt", ".csv", ".js"},
                                                       [&](std::string_view ending) { return path.ends_with(ending); });
}

std::string supplierName(const Origin& origin) {
    const std::string name(origin.source->text);
    if (origin.source->taint == parameterTaint) {
        return std::string(parameterPrefix) + name;
    }
    if (origin.source->taint == taintOf(SourceKind::Network)) {
        return "a reply" + (name.empty() ? "" : " from " + name);
    }
    const Taint files = taintOf(SourceKind::File) | taintOf(SourceKind::CredentialFile);
    if ((origin.source->taint & files) != 0) {
        const std::string file = name.empty() ? "a file" : name;
        return origin.field.empty() ? file : std::string(origin.field) + " in " + file;
    }
    return name.empty() ? "the environment" : name;
}

} // namespace

std::vector<Destination> destinationsOf(Heap& heap, Value url) {
    std::vector<Destination> destinations;
    std::set<std::string> suppliers;
    const std::vector<Spelling> spellings = spellAll(heap, url, hostIsComplete);
    for (const Spelling& spelling : spellings) {
        const Span span = hostSpan(spelling.text);
        const std::string_view name = std::string_view(spelling.text).substr(span.begin, span.size());
        const bool holed = name.find(Spelling::hole) != npos;
        const auto host = holed ? certainHost(name)
                          : isPlaceholder(name) || isRelativeFile(spelling.text)
                              ? std::nullopt
                              : hostOf(afterScheme(spelling.text) > 0 ? "x://" + std::string(name) : name);
        if (host) {
            auto known = std::ranges::find(destinations, host, &Destination::host);
            if (known == destinations.end()) {
                known = destinations.insert(known, {host, {}, spelling.shown(), spelling.decoded});
            }
            known->spellings.push_back(spelling.slice(heap, 0));
        } else if (holed) {
            // Of "$BASE$path", only the first can be the host.
            const std::size_t first = spelling.text.find(Spelling::hole, span.begin);
            for (const Origin& origin : originsOf(spelling.slice(heap, first, first + 1), anyTaint, heap.work)) {
                suppliers.insert(supplierName(origin));
            }
        } else if (isPlaceholder(name)) {
            suppliers.emplace(name);
        }
    }
    if (destinations.empty()) {
        destinations.push_back({.url = spellings.front().shown(), .concealed = spellings.front().decoded});
    } else {
        std::erase_if(suppliers, [](const std::string& name) { return name.starts_with(parameterPrefix); });
    }
    for (Destination& destination : destinations) {
        std::copy_n(suppliers.begin(), std::min(suppliers.size(), mostSuppliers),
                    std::back_inserter(destination.suppliers));
    }
    return destinations;
}

Value resolveUrl(Heap& heap, Value base, Value url) {
    if (isNone(base) || isNone(url)) {
        return !isNone(url) ? url : base ? base : heap.unknown();
    }
    return heap.map(url, [&](Value one) {
        const std::string text = spell(heap, one).text;
        return afterScheme(text) > 0 ? one : heap.concat({base, heap.literal(text.starts_with('/') ? "" : "/"), one});
    });
}

} // namespace assayer::flow
