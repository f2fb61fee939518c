#pragma once

#include "core/rules/survey.h"
#include "core/scan/masking.h"

namespace assayer::scan {

/// Tells what the code at a place does beyond its own text.
class Behaviours {
public:
    explicit Behaviours(const rules::Survey& survey);

    Behaviour at(const rules::Place& place, const SecretMask& mask) const;

private:
    /// One fact or visit, by its span in the file's text.
    struct Entry {
        Span span;
        const flow::Command* command = nullptr;
        const flow::Effect* effect = nullptr;
        const flow::Call* call = nullptr;
        const flow::Visit* visit = nullptr;
    };

    std::vector<const Entry*> entriesAt(const rules::Place& place) const;
    /// A digest of a guard and of all that come before it.
    const std::string& digestOfGuard(int guard) const;
    std::vector<std::string> instructionsBefore(const rules::Place& place) const;

    const rules::Survey* survey_;
    std::unordered_map<const bundle::File*, std::vector<Entry>> entries_; ///< Each file's are sorted by their start.
    std::unordered_map<const bundle::File*, std::size_t> longest_;
    mutable std::unordered_map<int, std::string> guardDigests_;
};

} // namespace assayer::scan
