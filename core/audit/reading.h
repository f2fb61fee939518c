#pragma once

#include "core/audit/state.h"

/// What a person should read where no engine found anything, and how much of it has been read.
namespace assayer::audit {

/// An entry of the reading list: a passage, or a whole file that runs.
struct Reading {
    enum class Status {
        Open,
        Cleared,
        Harmful, ///< A reviewer's own finding, or a confirmed serious one, stands on it.
    };

    Location location; ///< Whole lines. For a file, its line is 0.
    std::string reason;
    Status status = Status::Open;
    std::set<std::string> readers; ///< Those who cleared it.
    std::string finding;           ///< The id of the finding that makes it harmful.
    bool extra = false;            ///< It is not from the scan.

    bool isFile() const { return location.line == 0; }
    bool isOpen() const { return status == Status::Open; }
    bool operator==(const Reading&) const = default;
};

/// The `extra` passages, then the scan's, then the files that run, those that start by themselves first.
std::vector<Reading> readingListOf(const State& state, std::span<const Passage> extra = {});

/// "A person read 4 of 10 listed passages and 1 of 2 files that run." Empty for an empty list.
std::string describeReading(std::span<const Reading> list);

/// What the decisions so far point to. A serious finding that nobody has dismissed never points to Pass.
Outcome outcomeOfDecisions(const State& state);

/// "Started by a hook"
std::string labelOf(Reach reach);

Location wholeLinesOf(const Location& location);

/// Both must be whole lines.
bool holdsLines(const Location& outer, const Location& inner);

/// The line of the `#` heading that a place in a Markdown file stands under, or nothing. It needs no parser, so the
/// window may ask about any file.
std::string_view headingAbove(const bundle::Bundle& bundle, const Location& location);

} // namespace assayer::audit
