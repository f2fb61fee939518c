#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/match/packages.h"

#include <algorithm>
#include <map>
#include <set>

namespace assayer::rules {
namespace {

class LockReader {
public:
    explicit LockReader(const syntax::Unit& unit) : unit_(&unit) {}

    std::vector<Package> read() && {
        const std::string name = lowerCase(fileName(unit_->file->path()));
        if (name == "go.mod") {
            readGoModule();
        } else if (name == "gemfile.lock") {
            readGems();
        } else if (name == "pipfile.lock") {
            readPipenv();
        } else if (name == "bun.lock") {
            readBun();
        } else if (unit_->language == Language::Json) {
            readNpm();
        } else if (contains(name, "yarn") || contains(name, "pnpm")) {
            readYarnOrPnpm();
        } else {
            readTables(name == "cargo.lock" ? "crates.io" : "PyPI");
        }
        return std::move(packages_);
    }

private:
    Package& add(std::string_view ecosystem, std::string_view name, std::string_view version, Span span) {
        return packages_.emplace_back(Package{.ecosystem = std::string(ecosystem),
                                              .name = std::string(name),
                                              .version = std::string(version),
                                              .pin = Package::Pin::Exact,
                                              .place = Place(*unit_, span),
                                              .locked = true});
    }

    std::vector<Hit> all(const Pattern& pattern) const { return pattern.findAll(unit_->text, unit_->text.size()); }

    void readNpm() {
        // An alias has the real name in a field of its own or, in the first format, in its version.
        std::map<std::string_view, std::string_view> realNames;
        for (const bundle::Field& field : unit_->fields) {
            if (field.keys.size() == 3 && field.keys[0] == "packages" && field.keys[2] == "name") {
                realNames[field.keys[1]] = field.value;
            }
        }
        for (const bundle::Field& field : unit_->fields) {
            if (field.keys.size() < 3) {
                continue;
            }
            const std::string_view owner = field.keys[field.keys.size() - 2];
            if (!owner.empty() && field.keys.back() == "version") {
                constexpr std::string_view modules = "node_modules/";
                const std::size_t folder = owner.rfind(modules);
                const auto real = realNames.find(owner);
                const std::string_view listed = real != realNames.end() ? real->second
                                                : folder == std::string_view::npos
                                                    ? owner
                                                    : owner.substr(folder + modules.size());
                const auto [name, version] =
                    aliasedBy(field.value).value_or(std::pair(listed, std::string_view(field.value)));
                if (isExactVersion(version)) {
                    add("npm", name, version, field.span);
                }
            } else if (field.keys.back() == "resolved" && !packages_.empty()) {
                packages_.back().source = field.value;
                packages_.back().place.span = field.span;
            }
        }
    }

    /// Each package is a list: its real name with its version, and then its address unless that is the usual one.
    void readBun() {
        const std::string* last = nullptr;
        for (const bundle::Field& field : unit_->fields) {
            if (field.keys.size() != 3 || field.keys[0] != "packages") {
                continue;
            }
            if (const auto [name, version] = nameAndRangeOf(field.value);
                field.keys[2] == "0" && isExactVersion(version)) {
                add("npm", name, version, field.span);
                last = &field.keys[1];
            } else if (field.keys[2] == "1" && last && *last == field.keys[1]) {
                packages_.back().source = field.value.empty() ? "https://registry.npmjs.org" : field.value;
            }
        }
    }

    void readPipenv() {
        for (const bundle::Field& field : unit_->fields) {
            if (field.keys.size() == 3 && field.keys[2] == "version" && field.value.starts_with("==")) {
                add("PyPI", lowerCase(field.keys[1]), std::string_view(field.value).substr(2), field.span);
            }
        }
    }

    void readYarnOrPnpm() {
        static const Pattern entry(
            R"(^ {0,2}["']?/?(@?[\w./-]+)@(?:(\d[\w.+-]*)[^\n]*:$|([^\n",]*)[^\n]*:\n +version:? "?([\w.+-]+))"
            R"("?(?:\n +resolved "([^"\n]+))?)(?:\n[^\n]*tarball: ([^\s,}]+))?)");
        for (const Hit& hit : all(entry)) {
            const auto real = aliasedBy(hit.groups[3]);
            add("npm", real ? real->first : hit.groups[1], hit.groups[hit.groups[2].empty() ? 4 : 2], hit.span).source =
                hit.groups[hit.groups[5].empty() ? 6 : 5];
        }
    }

    /// The locks of uv, Poetry and Cargo.
    void readTables(std::string_view ecosystem) {
        static const Pattern entry(
            R"(^name = "([^"\n]+)\"\nversion = "([^"\n]+)\"(?:\nsource = \{ \w+ = "([^"\n]+))?)");
        for (const Hit& hit : all(entry)) {
            add(ecosystem, hit.groups[1], hit.groups[2], hit.span).source = hit.groups[3];
        }
    }

    /// Only the section GEM comes from a registry. A platform can follow a version, and what a gem needs stands deeper.
    void readGems() {
        static const Pattern line(R"(^([A-Z]+)|^    ([\w.-]+) \((\d[\w.]*)[^)\n]*\))");
        std::string_view section;
        for (const Hit& hit : all(line)) {
            if (!hit.groups[1].empty()) {
                section = hit.groups[1];
            } else if (section == "GEM") {
                add("RubyGems", hit.groups[2], hit.groups[3], hit.span);
            }
        }
    }

    /// A replacement is what gets built, so it stands in for the module that is required.
    void readGoModule() {
        static const Pattern line(
            R"(^[ \t]*(?:(\))|(\w+)[ \t]*\(|(?:(\w+)[ \t]+)?\x22?([\w.~/-]+)\x22?(?:[ \t]+(v\d[\w.+-]*))?)"
            R"((?:[ \t]*=>[ \t]*\x22?([^\s\x22]+)\x22?(?:[ \t]+(v\d[\w.+-]*))?)?))");
        std::string_view block;
        std::vector<Hit> required;
        std::set<std::pair<std::string_view, std::string_view>> replaced;
        for (const Hit& hit : all(line)) {
            const std::string_view verb = hit.groups[3].empty() ? block : hit.groups[3];
            if (hit.groups[4].empty()) {
                block = hit.groups[2];
            } else if (verb == "require" && !hit.groups[5].empty()) {
                required.push_back(hit);
            } else if (verb == "replace") {
                replaced.emplace(hit.groups[4], hit.groups[5]);
                if (!hit.groups[7].empty()) {
                    add("Go", hit.groups[6], hit.groups[7], hit.span);
                }
            }
        }
        for (const Hit& hit : required) {
            if (!replaced.contains({hit.groups[4], {}}) && !replaced.contains({hit.groups[4], hit.groups[5]})) {
                add("Go", hit.groups[4], hit.groups[5], hit.span);
            }
        }
    }

    const syntax::Unit* unit_;
    std::vector<Package> packages_;
};

} // namespace

std::vector<Package> lockedPackagesOf(const syntax::Unit& unit) {
    return LockReader(unit).read();
}

} // namespace assayer::rules
