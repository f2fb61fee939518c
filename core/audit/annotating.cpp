// The operations of `Audit` on a reviewer's own findings, notes, what was read, and corrected capabilities.

#include "core/audit/operations.h"
#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {
namespace {

constexpr std::size_t longestQuote = 400;

const Item& manualItem(const State& state, const std::string& id) {
    const Item& item = state.items[positionOf(state, id)];
    if (item.finding.engine != manualEngine) {
        throw Error(
            fill(Words::tr("Only a finding that a reviewer made can be edited or removed. Decide this one instead.")));
    }
    return item;
}

const Note& noteWithId(const State& state, const std::string& id) {
    const auto found = std::ranges::find(state.notes, id, &Note::id);
    if (found == state.notes.end()) {
        throw Error(fill(Words::tr("That note is no longer in the audit.")));
    }
    return *found;
}

void checkPlace(const State& state, const Location& location) {
    const bundle::File* file = state.bundle().find(location.file);
    if (!file) {
        throw Error(fill(Words::tr("The bundle has no file named %1."), location.file));
    }
    if (location.line < 0 || location.line > (file->text ? std::max(1, file->text->lineCount()) : 0)) {
        throw Error(fill(Words::tr("%1 has no line %2."), location.file, location.line));
    }
}

void checkFinding(const State& state, const ManualFinding& finding) {
    if (trimmed(finding.title).empty() || finding.locations.empty()) {
        throw Error(fill(Words::tr("A finding needs a title and at least one place in the bundle.")));
    }
    for (const Location& location : finding.locations) {
        checkPlace(state, location);
    }
}

void checkNoteText(const std::string& text) {
    if (trimmed(text).empty()) {
        throw Error(fill(Words::tr("A note needs some text.")));
    }
}

} // namespace

std::string Audit::addFinding(const ManualFinding& finding) {
    const std::string digest = sha256(newUuid());
    const FindingKey key{"m-" + digest.substr(0, 14), digest.substr(16, 16)};
    parts_->judge([&](Entry& entry) {
        checkFinding(entry.state(), finding);
        entry.add(events::FindingWritten{key, finding});
        entry.add(events::Decided{key, DecisionState::Confirmed});
    });
    return key.id;
}

void Audit::editFinding(const std::string& id, const ManualFinding& finding) {
    parts_->judge([&](Entry& entry) {
        checkFinding(entry.state(), finding);
        entry.add(events::FindingWritten{keyOf(manualItem(entry.state(), id)), finding});
    });
}

void Audit::removeFinding(const std::string& id) {
    parts_->write([&](Entry& entry) { entry.add(events::FindingRemoved{manualItem(entry.state(), id).finding.id}); });
}

std::string Audit::addNote(const NoteTarget& target, const std::string& text, bool published) {
    checkNoteText(text);
    std::string id;
    parts_->write([&](Entry& entry) {
        const State& state = entry.state();
        events::NoteAdded note{.text = text, .published = published};
        if (!target.finding.empty()) {
            const Item& item = state.items[positionOf(state, target.finding)];
            note.finding = keyOf(item);
            note.quote = item.finding.title;
        } else if (target.location) {
            checkPlace(state, *target.location);
            note.location = target.location;
            note.quote = oneLine(textAt(state.bundle(), *target.location), longestQuote);
        }
        id = entry.add(std::move(note));
    });
    return id;
}

void Audit::editNote(const std::string& id, const std::string& text, bool published) {
    checkNoteText(text);
    parts_->write([&](Entry& entry) {
        if (const Note& note = noteWithId(entry.state(), id); note.text != text || note.published != published) {
            entry.add(events::NoteEdited{id, text, published});
        }
    });
}

void Audit::removeNote(const std::string& id) {
    parts_->write([&](Entry& entry) { entry.add(events::NoteRemoved{noteWithId(entry.state(), id).id}); });
}

void Audit::markRead(const std::vector<std::string>& paths, bool read) {
    parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        for (const std::string& path : std::set(paths.begin(), paths.end())) {
            checkPlace(state, {.file = path});
            const auto readers = state.filesRead.find(path);
            if (read != (readers != state.filesRead.end() && readers->second.contains(reviewer()))) {
                entry.add(events::FileMarked{path, read});
            }
        }
    });
}

void Audit::clearPassage(const Location& location, bool cleared) {
    parts_->judge([&](Entry& entry) {
        const Location lines = wholeLinesOf(location);
        checkPlace(entry.state(), lines);
        if (lines.line == 0) {
            throw Error(fill(Words::tr("%1 has no line %2."), lines.file, lines.line));
        }
        bool known = false;
        for (const auto& [earlier, readers] : entry.state().passagesCleared) {
            if (holdsLines(earlier, lines) && readers.contains(reviewer())) {
                known = true;
                if (!cleared) {
                    entry.add(events::PassageMarked{earlier, false});
                }
            }
        }
        if (cleared && !known) {
            entry.add(events::PassageMarked{lines, true});
        }
    });
}

void Audit::correctCapability(const Correction& correction) {
    Correction given = correction;
    given.value = correction.struck ? correction.value : trimmed(correction.value);
    given.reason = trimmed(correction.reason);
    given.reviewer = reviewer();
    if (given.value.empty() || given.reason.empty()) {
        throw Error(fill(Words::tr("A correction needs a value and a reason.")));
    }
    parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        const bool found =
            std::ranges::any_of(state.scan().capabilities, [&](const Capability& one) { return given.isAbout(one); });
        if (found != given.struck) {
            throw Error(fill(found ? Words::tr("The scan already lists %1.") : Words::tr("The scan does not list %1."),
                             oneLine(given.value, 80)));
        }
        if (given.place) {
            checkPlace(state, *given.place);
        }
        if (std::ranges::count(state.corrections, given) == 0) {
            entry.add(events::CapabilityCorrected{given});
        }
    });
}

void Audit::withdrawCorrection(const Correction& correction) {
    parts_->write([&](Entry& entry) {
        if (std::ranges::count(entry.state().corrections, correction) > 0) {
            entry.add(events::CapabilityCorrected{correction, true});
        }
    });
}

} // namespace assayer::audit
