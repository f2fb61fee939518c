#pragma once

#include "core/rules/survey.h"

#include <map>

namespace assayer::rules {

/// The conditions in the files that a flow passes through. The solver takes every branch, so a condition that was
/// written to stop a flow does not stop it there.
class Conditions {
public:
    explicit Conditions(const Survey& survey) : survey_(&survey) {}

    /// True where a variable that holds the value is tested against a whole pattern or a list.
    bool checkValue(const flow::Trace& trace) const;
    /// True where the code leaves before the sink unless the value names a folder, or is found among stored ones.
    bool requireExisting(const flow::Trace& trace) const;
    /// True where the flow's secret is read in one arm of a choice by name, and its host is written in another.
    bool chooseApart(const flow::Trace& trace) const;
    /// True where the items of the flow's source are gone through, and picked by how their names begin.
    bool pickItems(const flow::Trace& trace) const;
    /// True where a condition in the sink's file tests an address, and names the flow's secret or this label.
    bool testForHost(const flow::Trace& trace, std::string_view label) const;

private:
    struct Condition {
        flow::Site site;
        std::string_view code;
        std::string_view refused; ///< For an arm of a `case` that stops, the word that it is matched against.
        bool leaves = false;      ///< Some code runs only where it fails, as after an arm that returns or exits.
    };
    using ByFile = std::map<std::string, std::vector<Condition>, std::less<>>;

    /// The first few hundred of a file that the named pattern is found in.
    std::span<const Condition> matching(std::string_view pattern, std::string_view file) const;
    /// The test of the arm that begins a few lines before a line of a file. Empty where there is none.
    std::string_view armOver(std::string_view file, int line) const;
    /// True where a shell's `case` before the sink tests a variable that holds the value, and stops at unlisted ones.
    bool checkByCase(const flow::Trace& trace) const;
    /// True where such a variable is handed to a function that is named for validating, before the sink.
    bool checkByCall(const flow::Trace& trace) const;

    const Survey* survey_;
    mutable std::map<const syntax::Unit*, std::vector<Hit>> validations_;
    mutable std::map<std::string_view, ByFile> byPattern_;
};

} // namespace assayer::rules
