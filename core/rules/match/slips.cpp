#include "core/rules/match/slips.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {

bool isSlipOf(std::string_view name, std::string_view popular) {
    constexpr std::size_t shortest = 5;
    constexpr std::size_t longEnoughForAnySlip = 8;
    if (popular.size() < shortest || name.size() + 1 < popular.size() || popular.size() + 1 < name.size()) {
        return false;
    }
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(name, popular).in1 - name.begin());
    std::string_view mine = name.substr(start);
    std::string_view theirs = popular.substr(start);
    while (!mine.empty() && !theirs.empty() && mine.back() == theirs.back()) {
        mine.remove_suffix(1);
        theirs.remove_suffix(1);
    }
    if (mine.size() == 2 && theirs.size() == 2) {
        return mine[0] == theirs[1] && mine[1] == theirs[0];
    }
    const std::string difference = std::string(mine).append(theirs);
    if (contains(" 1l l1 Il il li 0o o0 1i rnm mrn ", " " + difference + " ")) {
        return true;
    }
    if (mine.size() > 1 || theirs.size() > 1 || difference.empty() ||
        difference.find_first_of("0123456789") != std::string::npos) {
        return false;
    }
    const bool doubled = difference.size() == 1 && start > 0 && name[start - 1] == difference[0];
    const bool affix = difference.size() == 1 && mine.size() == 1 && (start == 0 || start == popular.size());
    return doubled || (popular.size() >= longEnoughForAnySlip && !affix);
}

} // namespace assayer::rules
