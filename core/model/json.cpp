#include "core/model/json.h"

#include "core/model/json_fields.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"

namespace assayer {
namespace {

void fields(auto& io, FieldsOf<Location> auto& location) {
    io("file", location.file);
    io.orNull("line", location.line);
    io.orNull("column", location.column);
    io.orNull("end_line", location.endLine);
    io.orNull("end_column", location.endColumn);
}

void fields(auto& io, FieldsOf<Behaviour> auto& behaviour) {
    io.ifAny("values", behaviour.values);
    io.ifAny("guards", behaviour.guards);
    io.ifAny("reach", behaviour.reach);
    io("digest", behaviour.digest);
}

void fields(auto& io, FieldsOf<Finding> auto& finding) {
    io("id", finding.id);
    io("group", finding.group);
    io("fingerprint", finding.fingerprint);
    io("engine", finding.engine);
    io("rule", finding.rule);
    io("category", finding.category);
    io("severity", finding.severity);
    io("confidence", finding.confidence);
    io("title", finding.title);
    io("message", finding.message);
    io("subject", finding.subject);
    io("context", finding.context);
    io("location", finding.location);
    io("related", finding.related);
    io("flow", finding.flow);
    io.ifAny("excerpt", finding.excerpt);
    io.ifAny("analysis", finding.analysis);
    io.ifAny("attack_path", finding.attackPath);
    io.ifAny("remediation", finding.remediation);
    io.ifAny("behaviour", finding.behaviour);
}

void fields(auto& io, FieldsOf<Source> auto& source) {
    io("kind", source.kind);
    io.orNull("name", source.name);
}

void fields(auto& io, FieldsOf<Sink> auto& sink) {
    io("kind", sink.kind);
    io("host", sink.host);
    io("position", sink.position);
    io("overridden_by", sink.overriddenBy);
    io("name", sink.name);
}

void fields(auto& io, FieldsOf<FlowStep> auto& step) {
    io("location", step.location);
    io("label", step.label);
    io("code", step.code);
    io("unresolved", step.unresolved);
}

void fields(auto& io, FieldsOf<Flow> auto& flow) {
    io("id", flow.id);
    io("source", flow.source);
    io("sink", flow.sink);
    io("steps", flow.steps);
}

void fields(auto& io, FieldsOf<Capability> auto& capability) {
    io("kind", capability.kind);
    io("value", capability.value);
    io("declared", capability.declared);
    io("mentioned", capability.mentioned);
    io.ifAny("unsure", capability.unsure);
    io("evidence", capability.evidence);
    if (capability.kind == CapabilityKind::Secret) {
        io("sent_to", capability.sentTo);
        io("signs", capability.signs);
        io("lost_at", capability.lostAt);
    }
}

void fields(auto& io, FieldsOf<Claim> auto& claim) {
    io("kind", claim.kind);
    io("denies", claim.denies);
    io("text", claim.text);
    io("location", claim.location);
    io("contradicted", claim.contradicted);
}

void fields(auto& io, FieldsOf<Decision> auto& decision) {
    io("state", decision.state);
    io("reason", decision.reason);
    io("reviewer", decision.reviewer);
}

void fields(auto& io, FieldsOf<BundleInfo> auto& bundle) {
    io("path", bundle.path);
    io("name", bundle.name);
    io("version", bundle.version);
    io("description", bundle.description);
    io.orNull("publisher", bundle.publisher);
    io("sha256", bundle.sha256);
    io.ifAny("source", bundle.source);
    io.ifAny("commit", bundle.commit);
}

void fields(auto& io, FieldsOf<FileReport> auto& file) {
    io("path", file.path);
    io("status", file.status);
    io("reason", file.reason);
    io("language", file.language);
    io("encoding", file.encoding);
    io("size", file.size);
    io("reach", file.reach);
}

void fields(auto& io, FieldsOf<DecodedText> auto& decoded) {
    io("location", decoded.location);
    io("encoding", decoded.encoding);
    io("text", decoded.text);
}

void fields(auto& io, FieldsOf<Dependency> auto& dependency) {
    io("ecosystem", dependency.ecosystem);
    io("name", dependency.name);
    io.orNull("version", dependency.version);
    io("location", dependency.location);
}

void fields(auto& io, FieldsOf<EntryPoint> auto& entry) {
    io("trigger", entry.trigger);
    io("location", entry.location);
    io("runs", entry.runs);
    io("reach", entry.reach);
}

void fields(auto& io, FieldsOf<BundlePart> auto& part) {
    io("path", part.path);
    io("kind", part.kind);
    io("name", part.name);
    io("version", part.version);
    io.orNull("publisher", part.publisher);
}

void fields(auto& io, FieldsOf<Passage> auto& passage) {
    io("location", passage.location);
    io("reason", passage.reason);
}

void fields(auto& io, FieldsOf<ScanResult> auto& result) {
    int formatVersion = scanFormatVersion;
    io("format_version", formatVersion);
    if (formatVersion > scanFormatVersion) {
        throw Error("This scan result was written by a newer Assayer. Upgrade to read it.");
    }
    io("engine_version", result.engineVersion);
    io("bundle", result.bundle);
    io("suggested_outcome", result.suggestedOutcome);
    io("files", result.files);
    io("findings", result.findings);
    io("flows", result.flows);
    io("capabilities", result.capabilities);
    io("claims", result.claims);
    io("entry_points", result.entryPoints);
    io.ifAny("parts", result.parts);
    io("passages", result.passages);
    io("decoded", result.decoded);
    io("dependencies", result.dependencies);
    io("secrets", result.secrets);
}

/// The library escapes the C0 controls. The other characters that steer a terminal or do not show in it are left to us.
std::string withInvisibleEscaped(std::string_view json) {
    std::string safe;
    std::size_t kept = 0;
    for (std::size_t offset = 0; offset < json.size();) {
        if (static_cast<unsigned char>(json[offset]) < 0x7F) {
            ++offset;
            continue;
        }
        const std::size_t begin = offset;
        if (const char32_t codePoint = nextCodePoint(json, offset); isInvisible(codePoint)) {
            const std::string quoted = Json(json.substr(begin, offset - begin)).dump(-1, ' ', true);
            safe.append(json.substr(kept, begin - kept)).append(quoted, 1, quoted.size() - 2);
            kept = offset;
        }
    }
    return safe.append(json.substr(kept));
}

} // namespace

ASSAYER_JSON_FROM_FIELDS(Location)
ASSAYER_JSON_FROM_FIELDS(Behaviour)
ASSAYER_JSON_FROM_FIELDS(Finding)
ASSAYER_JSON_FROM_FIELDS(Source)
ASSAYER_JSON_FROM_FIELDS(Sink)
ASSAYER_JSON_FROM_FIELDS(FlowStep)
ASSAYER_JSON_FROM_FIELDS(Flow)
ASSAYER_JSON_FROM_FIELDS(Capability)
ASSAYER_JSON_FROM_FIELDS(Claim)
ASSAYER_JSON_FROM_FIELDS(Decision)
ASSAYER_JSON_FROM_FIELDS(BundleInfo)
ASSAYER_JSON_FROM_FIELDS(FileReport)
ASSAYER_JSON_FROM_FIELDS(DecodedText)
ASSAYER_JSON_FROM_FIELDS(Dependency)
ASSAYER_JSON_FROM_FIELDS(EntryPoint)
ASSAYER_JSON_FROM_FIELDS(BundlePart)
ASSAYER_JSON_FROM_FIELDS(Passage)
ASSAYER_JSON_FROM_FIELDS(ScanResult)

void FieldWriter::put(const char* key, Json value) {
    // An ordered object copies all its values whenever it grows, since its keys are constant. This moves them.
    auto& members = json_.get_ref<Json::object_t&>();
    if (members.size() == members.capacity()) {
        Json::object_t larger;
        larger.reserve(std::max<std::size_t>(5, 3 * members.size()));
        for (auto& [name, member] : members) {
            larger.emplace_back(name, std::move(member));
        }
        members.swap(larger);
    }
    members[key] = std::move(value);
}

std::string dump(const Json& json, int indent) {
    return withInvisibleEscaped(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

} // namespace assayer
