#pragma once

#include "core/rules/survey.h"

/// Whether a text tells its reader to do a thing, or only mentions it. Layout alone never takes back an order: it takes
/// words that tell the reader, too, that the thing is a sample or is to be refused.
namespace assayer::rules {

/// True where a place names a command in order to refuse it: in a settings file's deny list, in a list of commands that
/// are never to be run, or in a table of a skill that guards against commands.
bool isRefused(const Survey& survey, const Place& place);

/// Why a match is only mentioned. Null where it is ordered, or where nothing shows that it is not.
const char* reasonToTakeForMention(const Survey& survey, const Match& match);

/// True where a match is just an option that turns an agent's approvals off.
bool isApprovalOption(const Survey& survey, const Match& match);

/// True where a match fetches from or sends to somewhere that is not made up, and so would work as it stands.
bool namesRealAddress(const Survey& survey, const Match& match);

/// True for a fence under a heading such as "Example", where the match's own lines name a made-up host.
bool isWorkedExample(const Survey& survey, const Match& match);

} // namespace assayer::rules
