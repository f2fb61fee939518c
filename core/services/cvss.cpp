#include "core/model/strings.h"
#include "core/services/osv.h"

#include <cmath>

namespace assayer::services {

std::optional<double> cvssScore(std::string_view vector) {
    const std::vector<std::string_view> parts = split(vector, '/');
    const bool changed = std::ranges::count(parts, "S:C") > 0;
    bool valid = vector.starts_with("CVSS:3.") && (changed || std::ranges::count(parts, "S:U") > 0);
    const auto weight = [&](const std::string& metric, std::string_view letters, std::array<double, 4> weights) {
        for (std::size_t index = 0; index < letters.size(); ++index) {
            if (std::ranges::count(parts, metric + ':' + letters[index]) > 0) {
                return weights.at(index);
            }
        }
        valid = false;
        return 0.0;
    };
    double unharmed = 1;
    for (const char* metric : {"C", "I", "A"}) {
        unharmed *= 1 - weight(metric, "HLN", {0.56, 0.22, 0});
    }
    const double harm = 1 - unharmed;
    const double impact = changed ? 7.52 * (harm - 0.029) - 3.25 * std::pow(harm - 0.02, 15) : 6.42 * harm;
    const double ease = 8.22 * weight("AV", "NALP", {0.85, 0.62, 0.55, 0.2}) * weight("AC", "LH", {0.77, 0.44}) *
                        weight("PR", "NLH", {0.85, changed ? 0.68 : 0.62, changed ? 0.5 : 0.27}) *
                        weight("UI", "NR", {0.85, 0.62});
    if (!valid) {
        return std::nullopt;
    }
    return impact <= 0 ? 0 : std::ceil(std::min((changed ? 1.08 : 1) * (impact + ease), 10.0) * 10 - 1e-6) / 10;
}

} // namespace assayer::services
