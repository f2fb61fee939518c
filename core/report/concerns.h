#pragma once

#include "core/model/finding.h"

#include <QString>

#include <string_view>

namespace assayer::report {

/// A kind of finding, as someone who installs the skill meets it.
struct Concern {
    /// What `%1` stands for in the clause and in the advice.
    enum class Name { File, Subject, Source };

    std::string_view topic;
    /// Assayer's rules, then other engines' ids for just the same thing.
    std::vector<std::string_view> rules;
    Name name = Name::File;
    /// Fits after "its main exception is that". `%2` is a flow's destination, else the claim, else the title.
    QString clause;
    QString advice;
};

/// The most urgent advice first. The last takes every finding that no other names.
std::vector<Concern> concerns();

const Concern& concernOf(const Finding& finding, const std::vector<Concern>& concerns);

} // namespace assayer::report
