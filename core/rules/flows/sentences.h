#pragma once

#include "core/flow/facts.h"

/// Puts flows into words that claim no more than the analysis established.
namespace assayer::rules {

/// What a variable says about who or where the user is. Empty for any other variable.
std::string_view identityOf(std::string_view variable);

/// True where the flow rests on code that was not followed, or is so long that values were probably merged on the way.
bool isUncertain(const flow::Trace& trace);
/// The reason that lowers such a flow.
inline constexpr const char* uncertainWay =
    "Its way is long, or leads through code that was not followed, so it may not arrive.";

/// True where the flow is uncertain, or takes more than a few steps. Such a way leads through functions and
/// collections, whose branches and items the solver merges, so only "may" is established.
bool isIndirect(const flow::Trace& trace);

/// "The credential file ~/.netrc". With `partial`, only some of the source is meant.
std::string describeSource(const Source& source, bool partial);

/// "KEY is sent to api.example in a header." Unless `certain`, it "may be" sent.
std::string describeSending(const flow::Trace& trace, bool partial, bool certain);

/// "Input ($1) becomes part of the code that sh runs."
std::string describeEvaluation(const flow::Trace& trace);

} // namespace assayer::rules
