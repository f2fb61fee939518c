#include "core/flow/lowering/python_patterns.h"

#include <optional>
#include <utility>

namespace assayer::flow {
namespace {

using syntax::Syntax;
using Path = std::vector<std::string>;

/// A capture that lies deeper takes all of the part at this depth.
constexpr std::size_t longestPath = 8;
constexpr std::size_t longestKey = 200;

class PatternReader {
public:
    explicit PatternReader(std::string_view code) : code_(code) {}

    std::vector<Capture> run(const Syntax& clause) {
        items(clause, {});
        while (!pending_.empty()) {
            const Part part = std::move(pending_.back());
            pending_.pop_back();
            read(*part.pattern, part.path);
        }
        return std::move(captures_);
    }

private:
    struct Part {
        const Syntax* pattern;
        Path path;
    };

    std::string_view text(const Syntax& syntax) const { return code_.substr(syntax.begin, syntax.end - syntax.begin); }

    void add(const Syntax* pattern, Path path, std::optional<std::string_view> key = std::nullopt) {
        if (key && path.size() < longestPath) {
            path.emplace_back(key->size() <= longestKey ? *key : "");
        }
        if (pattern != nullptr) {
            pending_.push_back({pattern, std::move(path)});
        }
    }

    void read(const Syntax& pattern, const Path& path) {
        const Syntax* first = pattern.child();
        if (pattern.type == "identifier") {
            captures_.push_back({&pattern, path});
        } else if (first == nullptr || (pattern.type == "dotted_name" && first->next != nullptr)) {
            return;
        } else if (pattern.type == "list_pattern" || pattern.type == "tuple_pattern") {
            items(pattern, path);
        } else if (pattern.type == "dict_pattern") {
            entries(pattern, path);
        } else if (pattern.type == "keyword_pattern") {
            add(Syntax::firstNamed(first->next), path, text(*first));
        } else {
            // A class's positional patterns take the whole object, as in `str(text)`.
            for (const Syntax& part : pattern.children()) {
                if (pattern.type != "class_pattern" || &part != first) {
                    add(&part, path);
                }
            }
        }
    }

    void items(const Syntax& sequence, const Path& path) {
        const bool grouping = sequence.type != "list_pattern" && sequence.find(",") == nullptr;
        bool afterStar = false;
        int index = 0;
        for (const Syntax& item : sequence.children()) {
            if (item.type != "case_pattern") {
                continue;
            }
            const bool star = item.find("splat_pattern") != nullptr;
            afterStar = afterStar || star;
            if (grouping || (star && index == 0)) {
                add(&item, path);
            } else {
                add(&item, path, afterStar ? std::string() : std::to_string(index));
            }
            ++index;
        }
    }

    void entries(const Syntax& mapping, const Path& path) {
        std::string_view key;
        for (const Syntax& part : mapping.children()) {
            if (part.role == "key") {
                const Syntax* content = part.type == "integer" ? &part : part.find("string_content");
                key = content != nullptr ? text(*content) : "";
            } else if (part.role == "value") {
                add(&part, path, std::exchange(key, {}));
            } else {
                add(&part, path);
            }
        }
    }

    std::string_view code_;
    std::vector<Part> pending_;
    std::vector<Capture> captures_;
};

} // namespace

std::vector<Capture> capturesOf(const Syntax& caseClause, std::string_view code) {
    return PatternReader(code).run(caseClause);
}

} // namespace assayer::flow
