#include "core/airq/scores.h"
#include "core/model/json_fields.h"
#include "core/report/data_formats.h"

namespace assayer::report {
namespace {

template <typename Range, typename Convert>
Json arrayOf(const Range& values, Convert convert) {
    Json array = Json::array();
    for (const auto& value : values) {
        array.push_back(convert(value));
    }
    return array;
}

std::optional<std::string> textOf(const std::optional<audit::Time>& time) {
    return time ? std::optional(audit::isoText(*time)) : std::nullopt;
}

Json itemJson(const audit::Item& item) {
    Json json = item.finding;
    json["decision"] = item.decision;
    json["decisions"] = item.decisions;
    json["earlier_decision"] = item.earlier ? Json(*item.earlier) : Json();
    json["change"] = item.change ? Json(nameOf(*item.change)) : Json();
    json["severity_change"] = nullptr;
    if (item.severityChange) {
        FieldWriter io(json["severity_change"]);
        io("original", item.severityChange->original);
        io("reason", item.severityChange->reason);
        io("reviewer", item.severityChange->reviewer);
    }
    return json;
}

Json stampJson(const audit::Stamp& stamp) {
    return {{"reviewer", stamp.reviewer}, {"time", audit::isoText(stamp.time)}};
}

Json signatureJson(const audit::Signature& signature) {
    Json json = stampJson(signature.stamp);
    json["outcome"] = nameOf(signature.outcome);
    json["reason"] = signature.reason;
    json["key"] = signature.key.empty() ? Json() : Json(signature.key);
    json["outdated"] = signature.outdated;
    return json;
}

Json noteJson(const audit::Note* note) {
    Json json;
    FieldWriter io(json);
    io("text", note->text);
    io.orNull("finding", note->target.finding);
    io("location", note->target.location);
    io("detached", note->detached);
    json.update(stampJson(note->written));
    return json;
}

Json runJson(const std::shared_ptr<const audit::Run>& run) {
    Json json;
    FieldWriter io(json);
    io("engine", run->engine);
    io("title", run->title);
    io("engine_version", run->engineVersion);
    io("time", textOf(run->time));
    io("summary", run->summary);
    io("remarks", run->remarks);
    io("incomplete", run->incomplete);
    return json;
}

Json versionJson(const audit::Version& version) {
    return {{"version", version.info.version}, {"sha256", version.info.sha256}};
}

Json fileChangeJson(const audit::FileChange& change) {
    Json json;
    FieldWriter io(json);
    io.orNull("before", change.before);
    io.orNull("after", change.after);
    io("edited", change.edited);
    return json;
}

Json changesJson(const audit::State& state, const audit::Changes& changes) {
    Json json;
    FieldWriter io(json);
    io("since", versionJson(state.versions[changes.against]));
    io("capabilities_gained", changes.gained);
    io("capabilities_lost", changes.lost);
    io("files", arrayOf(changes.files, fileChangeJson));
    io("findings_gone", arrayOf(changes.gone, itemJson));
    return json;
}

Json reviewJson(const Publication& publication) {
    const audit::State& state = publication.state;
    Json json;
    FieldWriter io(json);
    io.orNull("title", publication.title);
    io("outcome", publication.outcome ? nameOf(*publication.outcome) : "pending");
    io("date", textOf(publication.date));
    io("signatures", arrayOf(state.signatures, signatureJson));
    io("changed_since_signing", state.changedSinceSigning());
    io("outcome_disputed", state.outcomeIsDisputed());
    io("overview_disputed", state.overviewIsDisputed());
    io("reviewers", state.reviewers);
    io("summary", publication.overview.summary.text);
    io("guidance", publication.overview.guidance.text);
    io("overview_is_draft", publication.overviewIsDraft);
    io("notes", arrayOf(publication.notes, noteJson));
    io("files_read", arrayOf(state.filesRead,
                             [](const auto& file) { return Json{{"path", file.first}, {"reviewers", file.second}}; }));
    io("passages_cleared", arrayOf(state.passagesCleared, [](const auto& passage) {
           return Json{{"location", passage.first}, {"reviewers", passage.second}};
       }));
    io("capability_corrections", arrayOf(state.corrections, [](const audit::Correction& one) {
           return Json{{"kind", nameOf(one.kind)},
                       {"value", one.value},
                       {"struck", one.struck},
                       {"reason", one.reason},
                       {"reviewer", one.reviewer}};
       }));
    io("runs", arrayOf(state.runs, runJson));
    io("versions", arrayOf(state.versions, versionJson));
    io("changes", state.sinceLastVersion ? changesJson(state, *state.sinceLastVersion) : Json());
    io("risk_profile", publication.profile ? airq::toJson(*publication.profile) : Json());
    io("risk_scores", publication.profile ? airq::scoresJson(*publication.profile) : Json());
    return json;
}

} // namespace

Json auditJson(const Publication& publication) {
    const audit::State& state = publication.state;
    Json json = state.scan();
    json["findings"] = arrayOf(state.items, itemJson);
    std::set<std::string> flows;
    for (const auto& run : state.runs) {
        for (const Flow& flow : run->flows) {
            if (flows.insert(flow.id).second) {
                json["flows"].push_back(flow);
            }
        }
    }
    json["audit"] = reviewJson(publication);
    publication.mask.apply(json);
    return json;
}

} // namespace assayer::report
