#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct hs_database;
struct hs_scratch;

namespace assayer::rules {

/// A Vectorscan database over the first `covered` patterns of a list. It is compiled at build time.
struct PrefilterImage {
    std::string bytes;
    std::uint32_t covered = 0;
};

/// Compiles for the baseline processor, and leaves empty patterns out. Throws `Error` for one that Vectorscan refuses.
PrefilterImage compilePrefilter(const std::vector<std::string_view>& patterns);

/// Tells in one pass which patterns of a list are worth trying on a text. One thread at a time may use it.
class Prefilter {
public:
    /// Patterns from `image.covered` up to `count`, which a user added, are always worth trying.
    Prefilter(const PrefilterImage& image, std::size_t count);

    /// Indexes in rising order, valid until the next call.
    const std::vector<std::uint32_t>& candidates(std::string_view text);

private:
    struct Release {
        void operator()(hs_database* database) const;
        void operator()(hs_scratch* scratch) const;
    };
    std::unique_ptr<hs_database, Release> database_;
    std::unique_ptr<hs_scratch, Release> scratch_;
    std::size_t covered_ = 0;
    std::size_t count_ = 0;
    std::vector<std::uint32_t> found_;
};

} // namespace assayer::rules
