#include "core/rules/set/prefilter.h"

#include "core/model/error.h"

#include <QString>

#include <hs.h>

#include <algorithm>
#include <cstdlib>

namespace assayer::rules {

PrefilterImage compilePrefilter(const std::vector<std::string_view>& patterns) {
    std::vector<std::string> sources;
    std::vector<unsigned> ids;
    for (unsigned id = 0; id < patterns.size(); ++id) {
        if (!patterns[id].empty()) {
            sources.emplace_back(patterns[id]);
            ids.push_back(id);
        }
    }
    if (sources.empty()) {
        return {};
    }
    std::vector<const char*> expressions(sources.size());
    std::ranges::transform(sources, expressions.begin(), [](const std::string& source) { return source.c_str(); });
    std::vector<unsigned> flags(sources.size());
    std::ranges::transform(sources, flags.begin(), [](const std::string& source) {
        // A gap or a class in a pattern for another script counts characters, as it does for RE2. Bytes are faster.
        const bool wide = std::ranges::any_of(source, [](unsigned char byte) { return byte >= 0x80; }) ||
                          source.find("\\p{") != std::string::npos;
        return HS_FLAG_CASELESS | HS_FLAG_MULTILINE | HS_FLAG_SINGLEMATCH | HS_FLAG_PREFILTER | HS_FLAG_ALLOWEMPTY |
               (wide ? HS_FLAG_UTF8 : 0);
    });

    const hs_platform_info_t baseline{.tune = HS_TUNE_FAMILY_GENERIC, .cpu_features = 0};
    hs_database_t* compiled = nullptr;
    hs_compile_error_t* failure = nullptr;
    if (hs_compile_multi(expressions.data(), flags.data(), ids.data(), static_cast<unsigned>(ids.size()), HS_MODE_BLOCK,
                         &baseline, &compiled, &failure) != HS_SUCCESS) {
        const std::unique_ptr<hs_compile_error_t, decltype(&hs_free_compile_error)> owned(failure,
                                                                                          hs_free_compile_error);
        throw Error(std::string(failure->message) + " " +
                    (failure->expression < 0 ? "" : sources[failure->expression]));
    }
    const std::unique_ptr<hs_database_t, decltype(&hs_free_database)> database(compiled, hs_free_database);
    char* bytes = nullptr;
    std::size_t size = 0;
    if (hs_serialize_database(database.get(), &bytes, &size) != HS_SUCCESS) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<char, decltype(&std::free)> serialised(bytes, std::free);
    return {.bytes = {bytes, size}, .covered = static_cast<std::uint32_t>(patterns.size())};
}

void Prefilter::Release::operator()(hs_database* database) const {
    hs_free_database(database);
}

void Prefilter::Release::operator()(hs_scratch* scratch) const {
    hs_free_scratch(scratch);
}

// On a processor that Vectorscan cannot use, every pattern is a candidate: slower, with the same results.
Prefilter::Prefilter(const PrefilterImage& image, std::size_t count) : count_(count) {
    hs_database_t* database = nullptr;
    if (image.bytes.empty() ||
        hs_deserialize_database(image.bytes.data(), image.bytes.size(), &database) != HS_SUCCESS) {
        return;
    }
    database_.reset(database);
    hs_scratch_t* scratch = nullptr;
    if (hs_alloc_scratch(database, &scratch) == HS_SUCCESS) {
        scratch_.reset(scratch);
        covered_ = image.covered;
    }
}

const std::vector<std::uint32_t>& Prefilter::candidates(std::string_view text) {
    // Vectorscan must not see broken UTF-8, which a text that was cut or built from escapes may be.
    std::string mended;
    if (!QUtf8StringView(text).isValidUtf8()) {
        mended = QString::fromUtf8(text).toStdString();
        text = mended;
    }
    found_.clear();
    const auto note = [](unsigned id, unsigned long long, unsigned long long, unsigned, void* found) {
        static_cast<std::vector<std::uint32_t>*>(found)->push_back(id);
        return 0;
    };
    // A search that failed has ruled nothing out.
    const bool failed = scratch_ && !text.empty() &&
                        hs_scan(database_.get(), text.data(), static_cast<unsigned>(text.size()), 0, scratch_.get(),
                                note, &found_) != HS_SUCCESS;
    found_.resize(failed ? 0 : found_.size());
    std::ranges::sort(found_);
    for (std::size_t index = failed ? 0 : covered_; index < count_; ++index) {
        found_.push_back(static_cast<std::uint32_t>(index));
    }
    return found_;
}

} // namespace assayer::rules
