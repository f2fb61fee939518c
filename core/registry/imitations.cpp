#include "core/registry/imitations.h"

#include "core/model/strings.h"
#include "core/rules/match/slips.h"

#include <set>
#include <unordered_map>

namespace assayer::registry {
namespace {

constexpr char foreignLetter = '\x01';

/// In lower case, with one stand-in for each character outside ASCII.
std::string shapeOf(std::string_view name) {
    std::string shape;
    for (std::size_t offset = 0; offset < name.size();) {
        const char32_t codePoint = nextCodePoint(name, offset);
        shape += codePoint < 0x80 ? static_cast<char>(codePoint) : foreignLetter;
    }
    return lowerCase(shape);
}

/// Two names that are one slip apart have one of these in common: the name, or the name less one character.
std::set<std::size_t> neighbourhoodOf(std::string shape) {
    for (std::size_t at = shape.find("rn"); at != npos; at = shape.find("rn", at)) {
        shape.replace(at, 2, "m");
    }
    const std::hash<std::string> hash;
    std::set<std::size_t> keys{hash(shape)};
    for (std::size_t at = 0; at < shape.size(); ++at) {
        keys.insert(hash(std::string(shape).erase(at, 1)));
    }
    return keys;
}

} // namespace

bool imitates(std::string_view name, std::string_view older) {
    const std::string mine = shapeOf(name);
    const std::string theirs = shapeOf(older);
    const auto foreign = static_cast<std::size_t>(std::ranges::count(mine, foreignLetter));
    if (mine == theirs || theirs.find(foreignLetter) != npos) {
        return false;
    }
    if (foreign == 0) {
        return rules::isSlipOf(mine, theirs);
    }
    return 2 * foreign < mine.size() &&
           std::ranges::equal(mine, theirs, [](char one, char other) { return one == other || one == foreignLetter; });
}

std::map<BundleId, BundleId> imitationsAmong(const std::vector<Indexed>& rows) {
    constexpr std::size_t longestName = 60;
    constexpr std::size_t mostNeighbours = 16;
    std::map<BundleId, BundleId> imitations;
    std::unordered_map<std::size_t, std::vector<const Indexed*>> earlier;
    std::unordered_map<std::size_t, std::vector<const Indexed*>> byLength;
    for (const Indexed& row : rows) {
        const Origin& origin = row.origin;
        const std::string shape = shapeOf(origin.slug);
        if (origin.published == 0 || origin.publisher.empty() || shape.size() > longestName) {
            continue;
        }
        const Indexed* oldest = nullptr;
        const auto consider = [&](const std::vector<const Indexed*>& others) {
            for (const Indexed* other : others) {
                if ((oldest == nullptr || other < oldest) && other->origin.isOlderThan(origin) &&
                    other->origin.publisher != origin.publisher && imitates(origin.slug, other->origin.slug)) {
                    oldest = other;
                }
            }
        };
        const auto foreign = static_cast<std::size_t>(std::ranges::count(shape, foreignLetter));
        if (foreign > 0 && 2 * foreign < shape.size()) {
            consider(byLength[shape.size()]);
        }
        byLength[shape.size()].push_back(&row);
        for (const std::size_t key : neighbourhoodOf(shape)) {
            std::vector<const Indexed*>& neighbours = earlier[key];
            consider(neighbours);
            if (neighbours.size() < mostNeighbours) {
                neighbours.push_back(&row);
            }
        }
        if (oldest != nullptr) {
            imitations[row.id] = oldest->id;
        }
    }
    return imitations;
}

} // namespace assayer::registry
