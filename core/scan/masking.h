#pragma once

#include "core/bundle/bundle.h"
#include "core/model/json.h"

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

    /// Masks every string but the ids and the keywords that programs read, which a bundle's author could otherwise
    /// blank by spelling a password like one of them.
    void apply(Json& json) const;
    /// Masks every string but those, and but the paths by which the bundle's files are looked up. An output masks the
    /// paths too, with the function above.
    void apply(ScanResult& result) const;

    /// For a secret that has no place of its own, such as one in decoded text.
    void add(std::string_view secret);

private:
    void applyExcept(Json& json, const std::set<std::string_view>& keys) const;
    using Index = std::map<std::string, std::set<std::string, std::less<>>, std::less<>>;
    Index secrets_; ///< By their first few characters.
    Index endings_; ///< The same by their last.
};

/// For a text of a scan result, in which each `*` may stand for a character of a secret. A bundle's author could
/// otherwise hide any word from whoever looks for it by giving it as a password too.
bool mayEndWith(std::string_view masked, std::string_view ending);

} // namespace assayer::scan
