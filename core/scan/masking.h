#pragma once

#include "core/bundle/bundle.h"

#include <map>
#include <set>

namespace assayer::scan {

/// Hides a bundle's literal secrets in whatever quotes it.
class SecretMask {
public:
    SecretMask() = default;
    /// `secrets` are those of the bundle's `ScanResult`.
    SecretMask(const bundle::Bundle& bundle, const std::vector<Location>& secrets);

    /// For an excerpt, a whole file, or another engine's message. Each secret keeps its first few characters and the
    /// rest become `*`, one for each, so lines, columns and byte offsets stay true. A secret that `text` cuts off is
    /// masked too.
    std::string operator()(std::string_view text) const;

    /// For a secret that has no place of its own, such as one in decoded text.
    void add(std::string_view secret);

private:
    using Index = std::map<std::string, std::set<std::string, std::less<>>, std::less<>>;
    Index secrets_; ///< By their first few characters.
    Index endings_; ///< The same by their last.
};

} // namespace assayer::scan
