#include "core/audit/conclusion.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {
namespace {

/// Whether an event changes what an exported page says. Notes are left to the caller, since only some are on it.
bool changesThePage(const Event& event) {
    if (const auto* scanned = event.as<events::Scanned>()) {
        return !scanned->follows.empty();
    }
    return event.as<events::RunAdded>() || event.as<events::Decided>() || event.as<events::SeverityChanged>() ||
           event.as<events::Reworded>() || event.as<events::FindingWritten>() || event.as<events::FindingRemoved>() ||
           event.as<events::ParagraphWritten>() || event.as<events::PassageMarked>() ||
           event.as<events::CapabilityCorrected>() || event.as<events::RiskProfileWritten>();
}

bool publishesNote(const Event& event) {
    const auto* added = event.as<events::NoteAdded>();
    const auto* edited = event.as<events::NoteEdited>();
    return (added && added->published) || (edited && edited->published);
}

/// A digest rather than a time, because a merge can bring in work that is older than a signature and that its signer
/// never saw.
std::string digestOfPage(const State& state, const Events& active) {
    std::vector<std::string_view> parts;
    for (const Event* event : active) {
        if (changesThePage(*event) && (parts.empty() || parts.back() != event->step)) {
            parts.emplace_back(event->step);
        }
    }
    for (const Note& note : state.notes) {
        if (note.published) {
            parts.insert(parts.end(), {note.id, note.text});
        }
    }
    return sha256(join(parts, "\n"));
}

void addParagraphs(State& state, const Events& active, const std::unordered_set<std::string_view>& superseded) {
    for (const Event* event : active) {
        const auto* written = event->as<events::ParagraphWritten>();
        if (written && !written->supersedes) {
            std::erase_if(state.paragraphs, [&](const auto& earlier) { return earlier.guidance == written->guidance; });
        }
        if (written && !superseded.contains(event->id)) {
            state.paragraphs.push_back({event->id, written->guidance, written->paragraph, event->stamp.reviewer});
        }
    }
    for (const WrittenParagraph& written : state.paragraphs) {
        Paragraph& shown = written.guidance ? state.overview.guidance : state.overview.summary;
        if (trimmed(shown.text).empty() || !trimmed(written.paragraph.text).empty()) {
            shown = written.paragraph;
        }
    }
}

void addSignatures(State& state, const Events& active, const std::unordered_set<std::string_view>& superseded) {
    std::set<std::string_view> withoutDigest;
    for (const Event* event : active) {
        if (changesThePage(*event) || publishesNote(*event)) {
            for (Signature& signature : state.signatures) {
                signature.outdated = signature.outdated || withoutDigest.contains(signature.id);
            }
        }
        if (event->version != state.newest().info.sha256) {
            continue;
        }
        const auto isOwn = [&](const Signature& one) { return one.stamp.reviewer == event->stamp.reviewer; };
        if (const auto* chosen = event->as<events::OutcomeChosen>()) {
            state.outcome = chosen->outcome;
            std::erase_if(state.signatures, [&](const Signature& one) {
                return !chosen->supersedes && isOwn(one) && one.outcome != chosen->outcome;
            });
        } else if (const auto* given = event->as<events::Signed>(); given && !superseded.contains(event->id)) {
            state.outcome = given->outcome;
            std::erase_if(state.signatures, [&](const Signature& one) { return !given->supersedes && isOwn(one); });
            state.signatures.push_back({.id = event->id,
                                        .stamp = event->stamp,
                                        .outcome = given->outcome,
                                        .reason = given->reason,
                                        .key = given->key,
                                        .outdated = !given->covers.empty() && given->covers != state.digest});
            if (given->covers.empty()) {
                withoutDigest.insert(event->id);
            }
        } else if (const auto* attested = event->as<events::Attested>()) {
            if (const auto signature = std::ranges::find(state.signatures, attested->signature, &Signature::id);
                signature != state.signatures.end()) {
                signature->attestation = attested->attestation;
            }
        }
    }
}

} // namespace

void addConclusion(State& state, const Events& active, const std::unordered_set<std::string_view>& superseded) {
    for (const Event* event : active) {
        if (const auto* profile = event->as<events::RiskProfileWritten>()) {
            state.riskProfile = profile->json;
        }
    }
    state.digest = digestOfPage(state, active);
    addParagraphs(state, active, superseded);
    addSignatures(state, active, superseded);
}

} // namespace assayer::audit
