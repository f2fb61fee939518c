#include "core/rules/flows/sentences.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// What "may" stands for. The analysis follows both arms of a branch, and merges the calls of a function.
constexpr const char* pathNotProven = " That is a path which Assayer traced without checking that one run can take it.";

} // namespace

// The models give library calls and programs the names of these variables.
std::string_view identityOf(std::string_view variable) {
    return variable == "USER" || variable == "LOGNAME"            ? "The user's login name"
           : variable == "HOSTNAME" || variable == "COMPUTERNAME" ? "The machine's name"
           : variable == "MAC_ADDRESS"                            ? "The machine's network address"
                                                                  : "";
}

bool isUncertain(const flow::Trace& trace) {
    constexpr std::size_t longestCertain = 24;
    return trace.assumed || trace.flow.steps.size() > longestCertain ||
           std::ranges::any_of(trace.flow.steps, &FlowStep::unresolved);
}

bool isIndirect(const flow::Trace& trace) {
    constexpr std::size_t longestDirect = 6;
    return isUncertain(trace) || trace.flow.steps.size() > longestDirect;
}

std::string describeSource(const Source& source, bool partial) {
    switch (source.kind) {
    case SourceKind::Environment: return partial ? "A selection of the environment" : "The whole environment";
    case SourceKind::Setting:
        return identityOf(source.name).empty() ? "The setting " + source.name : std::string(identityOf(source.name));
    case SourceKind::CredentialFile:
        return (partial ? "A part of the credential file " : "The credential file ") + source.name;
    case SourceKind::File:
        return source.name.empty() ? "Data from a file" : (partial ? "Data from the file " : "The file ") + source.name;
    case SourceKind::Network: return "Data in a reply from " + (source.name.empty() ? "the network" : source.name);
    case SourceKind::Input: return "Input (" + source.name + ')';
    case SourceKind::Secret: break;
    }
    const bool isPath = source.name.empty() || source.name.find_first_of("/.$") != std::string::npos;
    return isPath ? "A secret from " + (source.name.empty() ? "a file" : source.name) : source.name;
}

std::string describeSending(const flow::Trace& trace, bool partial, bool certain) {
    const Sink& sink = trace.flow.sink;
    const std::string suppliers = join(sink.overriddenBy, ", ");
    const std::string host = sink.host ? *sink.host
                             : suppliers.empty()
                                 ? "a host that could not be resolved"
                                 : "a host that could not be resolved (it comes from " + suppliers + "),";
    // A login to a mail or file server is judged as a header is, though its protocol has none.
    const std::string place = sink.position == Position::Url      ? "in the URL"
                              : sink.position != Position::Header ? "in the body"
                              : sink.name.ends_with(".login")     ? "as a login"
                                                                  : "in a header";
    const std::string text = describeSource(trace.flow.source, partial) +
                             (certain ? " is sent to " : " may be sent to ") + host + ' ' + place + '.' +
                             (certain ? "" : pathNotProven);
    return sink.host && !suppliers.empty() ? text + " The host can be replaced by " + suppliers + '.' : text;
}

std::string describeEvaluation(const flow::Trace& trace) {
    // Each script has a `$1` of its own.
    const std::string& file = trace.flow.steps.front().location.file;
    const bool elsewhere = trace.flow.source.kind == SourceKind::Input && file != trace.site.unit->file->path();
    // A file, or what another shell script prints, is followed as a whole, though only a part of it may be used.
    const bool merged = !trace.savedAs.empty() || (elsewhere && trace.site.unit->language == Language::Shell);
    const bool possible = merged || isIndirect(trace);
    const char* verb = possible        ? " may reach the code that "
                       : trace.spliced ? " becomes part of the code that "
                                       : " reaches the code that ";
    return describeSource(trace.flow.source, trace.partial) + (elsewhere ? " of " + file : "") + verb +
           trace.flow.sink.name + " runs." + (possible ? pathNotProven : "");
}

} // namespace assayer::rules
