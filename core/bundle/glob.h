#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assayer::bundle {

/// A pattern over the segments of a path or the keys of a field. A segment of it is `**` for any number of segments, or
/// choices apart by `|`, each of which may hold one `*`. Case is ignored, as it is on the file systems of most users.
class Glob {
public:
    Glob(std::string_view pattern, char separator);

    /// Where it fits the end of a path: the length of what stands before that end, with its last slash.
    std::optional<std::size_t> baseIn(std::string_view path) const;
    bool fitsAll(std::string_view path) const;
    /// Where it fits the first keys of a field: how many it takes, at the least.
    std::optional<std::size_t> lengthIn(std::span<const std::string> keys) const;
    /// False where no path below this relative folder can fit as a whole.
    bool mayFitBelow(std::string_view folder) const;

    /// In lower case.
    struct Choice {
        std::string start;                 ///< All of it, where it has no star.
        std::optional<std::string> ending; ///< What follows its star.
    };
    using Choices = std::vector<Choice>; ///< Empty for `**`.

private:
    std::vector<Choices> segments_;
};

} // namespace assayer::bundle
