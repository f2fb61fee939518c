#include "core/bundle/manifest.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

bool isKeyLine(std::string_view line) {
    const std::size_t end = ascii::skipWhile(
        line, 0, [](char c) { return ascii::isAlphanumeric(c) || ascii::isAnyOf(c, "_-.\"'$") || !ascii::isAscii(c); });
    return end > 0 && trimmed(line.substr(end)).starts_with(':');
}

/// The field at the top or, failing that, the shallowest of that name under `metadata`.
std::string valueOf(const std::vector<Field>& fields, std::string_view key, std::size_t deepest) {
    const Field* best = nullptr;
    for (const Field& field : fields) {
        const bool fits = !field.keys.empty() && field.keys.size() <= deepest && lowerCase(field.keys.back()) == key &&
                          (field.keys.size() == 1 || field.keys.front() == "metadata");
        if (fits && (best == nullptr || field.keys.size() < best->keys.size())) {
            best = &field;
        }
    }
    return best ? std::string(trimmed(best->value)) : std::string();
}

std::string publisherOf(const std::vector<Field>& fields) {
    for (const std::string_view key : {"publisher", "author"}) {
        if (std::string plain = valueOf(fields, key, 3); !plain.empty()) {
            return plain;
        }
        for (const Field& field : fields) {
            if (field.keys.size() == 2 && field.keys[0] == key && ascii::isOneOf(field.keys[1], {"name", "0"})) {
                return field.value;
            }
        }
    }
    return {};
}

} // namespace

bool isManifestPath(std::string_view path) {
    const std::string_view name = ascii::baseName(path);
    return name.size() <= 9 && ascii::isOneOf(lowerCase(name), {"skill.md", "skills.md"});
}

bool closesFrontmatter(std::string_view line) {
    return ascii::isOneOf(trimmed(line), {"---", "..."});
}

Span frontmatterOf(std::string_view markdown) {
    const std::size_t open = ascii::skipWhile(markdown, 0, ascii::isSpace);
    if (trimmed(markdown.substr(open, ascii::lineEnd(markdown, open) - open)) != "---") {
        return {};
    }
    std::size_t yamlEnd = 0;
    bool stillYaml = true;
    for (std::size_t begin = ascii::lineEnd(markdown, open) + 1; begin < markdown.size();) {
        const std::string_view line = markdown.substr(begin, ascii::lineEnd(markdown, begin) - begin);
        const std::string_view words = trimmed(line);
        begin = std::min(begin + line.size() + 1, markdown.size());
        if (closesFrontmatter(line) && !ascii::isSpace(line.front())) {
            return yamlEnd > 0 ? Span{open, begin} : Span{};
        }
        if (words.empty() || (yamlEnd == 0 && words.starts_with('#'))) {
            continue;
        }
        // A rule further down does not close frontmatter that has a fence before it: that is the body.
        if ((yamlEnd == 0 && !isKeyLine(words)) || ascii::startsWithAny(line, {"```", "~~~", "## "})) {
            break;
        }
        stillYaml = stillYaml && (isKeyLine(line) || ascii::startsWithAny(line, {" ", "\t", "- ", "}", "]"}));
        yamlEnd = stillYaml ? begin : yamlEnd;
    }
    return yamlEnd > 0 ? Span{open, yamlEnd} : Span{};
}

Manifest readManifest(std::string path, std::string_view markdown) {
    Document document = readDocument(Language::Markdown, markdown);
    Manifest manifest{.path = std::move(path),
                      .frontmatter = frontmatterOf(markdown),
                      .fields = std::move(document.fields),
                      .flawless = document.complete && !document.cutShort && document.rejection.empty()};
    manifest.name = oneLine(valueOf(manifest.fields, "name", 1), longestManifestName);
    manifest.version = oneLine(valueOf(manifest.fields, "version", 3), longestManifestName);
    manifest.description = valueOf(manifest.fields, "description", 1);
    manifest.publisher = oneLine(publisherOf(manifest.fields), longestManifestName);
    manifest.homepage = valueOf(manifest.fields, "homepage", 3);
    return manifest;
}

} // namespace assayer::bundle
