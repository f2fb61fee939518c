#pragma once

#include "core/model/capability.h"
#include "core/rules/rule.h"

#include <QString>

#include <optional>

namespace assayer::report {

/// How the overview words one concern of the rules.
struct ConcernWords {
    /// What `%1` stands for in the clause and in the advice.
    enum class Name { File, Subject, Source };

    /// It fits after "its main risk is that". `%2` is a flow's destination, or the claim that is contradicted. Where
    /// it is empty, the finding's own title and message are used.
    QString clause;
    QString advice;
    Name name = Name::File;
};

/// A flow lets some concerns say what goes where.
ConcernWords wordsFor(rules::Concern concern, bool hasFlow);

/// Whether the findings are steps that a person runs, which can be left out, rather than something that the skill's
/// text or code does whenever it is used.
bool isAStep(rules::Concern concern);

/// Whether the findings show harm or concealment, or leave something unreviewed that could hold it.
bool isHostile(rules::Concern concern);

/// The capability that does not exist where such a finding is a false positive.
std::optional<CapabilityKind> capabilityShownBy(rules::Concern concern);

} // namespace assayer::report
