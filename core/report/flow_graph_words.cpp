#include "core/report/flow_graph_words.h"

#include "core/model/phrases.h"
#include "core/model/strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace assayer::report {
namespace {

struct FlowWords {
    Q_DECLARE_TR_FUNCTIONS(FlowWords)
};

} // namespace

bool isSensitive(SourceKind kind) {
    return kind == SourceKind::Secret || kind == SourceKind::CredentialFile || kind == SourceKind::Environment;
}

bool isOverride(const Flow& flow) {
    return flow.source.kind == SourceKind::Setting && std::ranges::count(flow.sink.overriddenBy, flow.source.name) > 0;
}

std::string sourceKindWord(SourceKind kind) {
    switch (kind) {
    case SourceKind::Secret: return FlowWords::tr("secret").toStdString();
    case SourceKind::Environment: return FlowWords::tr("secrets").toStdString();
    case SourceKind::Setting: return FlowWords::tr("setting").toStdString();
    case SourceKind::CredentialFile: return FlowWords::tr("key file").toStdString();
    case SourceKind::File: return FlowWords::tr("file").toStdString();
    case SourceKind::Network: return FlowWords::tr("reply").toStdString();
    case SourceKind::Input: return FlowWords::tr("input").toStdString();
    }
    return {};
}

std::string sourceTitle(const Source& source) {
    if (source.kind == SourceKind::Environment) {
        return FlowWords::tr("the whole environment").toStdString();
    }
    if (!source.name.empty()) {
        return translatedValue(source.name);
    }
    switch (source.kind) {
    case SourceKind::Network: return FlowWords::tr("an unknown host").toStdString();
    case SourceKind::File: return FlowWords::tr("a file").toStdString();
    case SourceKind::CredentialFile: return FlowWords::tr("a credential file").toStdString();
    case SourceKind::Setting: return FlowWords::tr("a setting").toStdString();
    case SourceKind::Secret: return FlowWords::tr("a secret").toStdString();
    default: return FlowWords::tr("outside input").toStdString();
    }
}

Destination destinationOf(const Sink& sink) {
    if (sink.kind != SinkKind::Network || sink.host) {
        return {sink.kind, sink.kind == SinkKind::Network ? sink.host : std::nullopt};
    }
    return {.suppliedBy = sink.overriddenBy, .reported = sink.overriddenBy.empty() && !sink.position};
}

std::string sinkTitle(const Sink& sink) {
    return titleOf(destinationOf(sink));
}

std::string titleOf(const Destination& destination) {
    switch (destination.kind) {
    case SinkKind::Exec: return FlowWords::tr("Run as code").toStdString();
    case SinkKind::File: return FlowWords::tr("Written to a file").toStdString();
    case SinkKind::Log: return FlowWords::tr("Printed or logged").toStdString();
    case SinkKind::Network: break;
    }
    if (destination.host) {
        return *destination.host;
    }
    if (destination.suppliedBy.empty()) {
        return (destination.reported ? FlowWords::tr("Reported sink") : FlowWords::tr("Unknown host")).toStdString();
    }
    return FlowWords::tr("Host from %1").arg(QString::fromStdString(join(destination.suppliedBy, ", "))).toStdString();
}

std::string arrivalWord(const Flow& flow) {
    if (isOverride(flow)) {
        return overrideWord(flow.sink);
    }
    if (!flow.sink.position) {
        return flow.sink.name;
    }
    switch (*flow.sink.position) {
    case Position::Header: return FlowWords::tr("header").toStdString();
    case Position::Url: return FlowWords::tr("URL").toStdString();
    case Position::Body: return FlowWords::tr("body").toStdString();
    }
    return {};
}

std::string routeTitle(const Flow& flow) {
    const std::string arrival = arrivalWord(flow);
    return sourceTitle(flow.source) + " → " + sinkTitle(flow.sink) + (arrival.empty() ? "" : " (" + arrival + ')');
}

std::string overrideWord(const Sink& sink) {
    return (sink.host ? FlowWords::tr("redirect") : FlowWords::tr("sets host")).toStdString();
}

} // namespace assayer::report
