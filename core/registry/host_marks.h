#pragma once

#include "core/model/names.h"

#include <array>
#include <filesystem>
#include <map>
#include <string>

namespace assayer::registry {

enum class Trust { Bad, Trusted };
constexpr auto namesOf(Trust) {
    return std::to_array<std::string_view>({"bad", "trusted"});
}

struct HostMark {
    std::string host;
    Trust trust = Trust::Bad;
    std::string reason;
    std::string reviewer;

    /// "Known bad: serves a stealer"
    std::string describe() const;
    bool operator==(const HostMark&) const = default;
};

/// What reviewers know of hosts. No bundle or audit could bring that back, so it is no part of an index: it stands in
/// `hosts.json` in the folder of audits, and holds for every index. A mark changes no finding and no outcome.
class HostMarks {
public:
    /// None where the folder has no such file. Throws `Error` for one that cannot be read.
    static HostMarks in(const std::filesystem::path& folder);
    /// Marks the host of a name or a URL, or without a trust takes its mark away. A mark needs a reason.
    static HostMarks mark(const std::filesystem::path& folder, std::string_view host, std::optional<Trust> trust,
                          std::string_view reason, const std::string& reviewer);

    /// The mark of the host, or else of the nearest domain above it. Null where there is none.
    const HostMark* of(std::string_view host) const;
    const std::map<std::string, HostMark, std::less<>>& all() const { return marks_; }

private:
    std::map<std::string, HostMark, std::less<>> marks_;
};

} // namespace assayer::registry
