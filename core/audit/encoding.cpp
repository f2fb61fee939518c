#include "core/audit/encoding.h"

#include "core/audit/words.h"
#include "core/model/json_fields.h"

namespace assayer::audit {
namespace {

constexpr int deepestNesting = 64;
constexpr int mostContainers = 2'000'000;
constexpr int mostCommas = 16'000'000;

struct Suggestion {
    std::string finding;
    Decision decision;
};

/// The members of a `Run` that JSON holds in another shape.
struct RunExtras {
    std::optional<std::int64_t> time;
    std::vector<Suggestion> suggestions;
};

void fields(auto& io, FieldsOf<FindingKey> auto& key) {
    io("id", key.id);
    io("fingerprint", key.fingerprint);
}

void fields(auto& io, FieldsOf<ManualFinding> auto& finding) {
    io("title", finding.title);
    io("message", finding.message);
    io("category", finding.category);
    io("severity", finding.severity);
    io("locations", finding.locations);
}

void fields(auto& io, FieldsOf<DraftedSentence> auto& sentence) {
    io("topic", sentence.topic);
    io("text", sentence.text);
    io("basis", sentence.basis);
}

void fields(auto& io, FieldsOf<Suggestion> auto& suggestion) {
    io("finding", suggestion.finding);
    io("decision", suggestion.decision);
}

ASSAYER_JSON_FROM_FIELDS(Suggestion)

void fields(auto& io, FieldsOf<Run> auto& run, FieldsOf<RunExtras> auto& extras) {
    io("engine", run.engine);
    io("title", run.title);
    io("engine_version", run.engineVersion);
    io("source", run.source);
    io("time", extras.time);
    io("summary", run.summary);
    io("remarks", run.remarks);
    io("findings", run.findings);
    io("flows", run.flows);
    io("suggestions", extras.suggestions);
    io("details", run.details);
    io("replaces_earlier", run.replacesEarlier);
    io("incomplete", run.incomplete);
    io.ifAny("overview_summary", run.overviewSummary);
    io.ifAny("overview_guidance", run.overviewGuidance);
}

void fields(auto& io, FieldsOf<events::Scanned> auto& event) {
    io("run", event.run);
    io("follows", event.follows);
    io.ifAny("checkpoint", event.checkpoint);
}

void fields(auto& io, FieldsOf<events::RunAdded> auto& event) {
    io("run", event.run);
}

void fields(auto& io, FieldsOf<events::Decided> auto& event) {
    io("finding", event.finding);
    io("state", event.state);
    io("reason", event.reason);
    io("settles", event.settles);
    io("supersedes", event.supersedes);
}

/// A member is a list: its id, its fingerprint, then what it supersedes.
void fields(auto& io, FieldsOf<SharedDecision> auto& decision, std::vector<std::vector<std::string>>& members) {
    io("state", decision.state);
    io("reason", decision.reason);
    io("settles", decision.settles);
    io("findings", members);
}

void fields(auto& io, FieldsOf<events::SeverityChanged> auto& event) {
    io("finding", event.finding);
    io("severity", event.severity);
    io("reason", event.reason);
}

void fields(auto& io, FieldsOf<events::Reworded> auto& event) {
    io("finding", event.finding);
    io("part", event.part);
    io("text", event.text);
}

void fields(auto& io, FieldsOf<events::FindingWritten> auto& event) {
    io("finding", event.finding);
    fields(io, event.content);
}

void fields(auto& io, FieldsOf<events::FindingRemoved> auto& event) {
    io("id", event.id);
}

void fields(auto& io, FieldsOf<events::NoteAdded> auto& event) {
    io("finding", event.finding);
    io("location", event.location);
    io("quote", event.quote);
    io("text", event.text);
    io("published", event.published);
}

void fields(auto& io, FieldsOf<events::NoteEdited> auto& event) {
    io("note", event.note);
    io("text", event.text);
    io("published", event.published);
}

void fields(auto& io, FieldsOf<events::NoteRemoved> auto& event) {
    io("note", event.note);
}

void fields(auto& io, FieldsOf<events::FileMarked> auto& event) {
    io("path", event.path);
    io("read", event.read);
}

void fields(auto& io, FieldsOf<events::PassageMarked> auto& event) {
    io("lines", event.lines);
    io("cleared", event.cleared);
}

void fields(auto& io, FieldsOf<events::CapabilityCorrected> auto& event) {
    io("kind", event.correction.kind);
    io("value", event.correction.value);
    io("struck", event.correction.struck);
    io("reason", event.correction.reason);
    io("place", event.correction.place);
    io("withdrawn", event.withdrawn);
}

void fields(auto& io, FieldsOf<events::ParagraphWritten> auto& event) {
    io("guidance", event.guidance);
    io("text", event.paragraph.text);
    io("drafted", event.paragraph.drafted);
    io("supersedes", event.supersedes);
}

void fields(auto& io, FieldsOf<events::OutcomeChosen> auto& event) {
    io("outcome", event.outcome);
    io("supersedes", event.supersedes);
}

void fields(auto& io, FieldsOf<events::Signed> auto& event) {
    io("outcome", event.outcome);
    io("reason", event.reason);
    io("key", event.key);
    io("covers", event.covers);
    io("supersedes", event.supersedes);
}

void fields(auto& io, FieldsOf<events::Attested> auto& event) {
    io("signature", event.signature);
    io("attestation", event.attestation);
}

void fields(auto& io, FieldsOf<events::RiskProfileWritten> auto& event) {
    io("json", event.json);
}

void fields(auto& io, FieldsOf<events::Undone> auto& event) {
    io("step", event.step);
}

void fields(auto& io, FieldsOf<events::Redone> auto& event) {
    io("step", event.step);
}

template <std::size_t Index = 0>
std::optional<Action> readAction(std::string_view type, const FieldReader& io) {
    if constexpr (Index == std::variant_size_v<Action>) {
        return std::nullopt;
    } else {
        using Kind = std::variant_alternative_t<Index, Action>;
        if (type != Kind::type) {
            return readAction<Index + 1>(type, io);
        }
        Kind action;
        fields(io, action);
        return action;
    }
}

/// A few compressed bytes can stand for JSON that would fill the stack or the memory once it is parsed.
void checkShape(std::string_view text) {
    int depth = 0;
    int containers = 0;
    int commas = 0;
    bool inString = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '"') {
            inString = !inString;
        } else if (inString) {
            offset += character == '\\' ? 1 : 0;
        } else if (character == '/') {
            // The parser skips comments, so a quote or a bracket in one must not count.
            const bool block = text.substr(offset).starts_with("/*");
            const std::size_t end = block ? text.find("*/", offset + 2) : text.find_first_of("\r\n", offset);
            offset = std::min(end, text.size()) + (block ? 1 : 0);
        } else if (character == '[' || character == '{') {
            ++containers;
            if (++depth > deepestNesting) {
                throw Error(fill(Words::tr("the JSON is nested more than %1 levels deep"), deepestNesting));
            }
        } else if (character == ']' || character == '}') {
            --depth;
        } else if (character == ',') {
            ++commas;
        }
    }
    if (containers > mostContainers || commas > mostCommas) {
        throw Error(fill(Words::tr("the JSON holds too many values")));
    }
}

} // namespace

ASSAYER_JSON_FROM_FIELDS(FindingKey)
ASSAYER_JSON_FROM_FIELDS(DraftedSentence)

Json parseUntrusted(std::string_view text) {
    checkShape(text);
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Error(std::string(message.substr(message.find(' ') + 1)));
    }
}

std::string_view typeOf(const Action& action) {
    return std::visit([](const auto& kind) { return kind.type; }, action);
}

std::string encode(const Action& action) {
    Json json;
    FieldWriter io(json);
    std::visit([&](const auto& kind) { fields(io, kind); }, action);
    return dump(json);
}

std::string encode(const SharedDecision& decision) {
    std::vector<std::vector<std::string>> members;
    members.reserve(decision.members.size());
    for (const auto& [finding, supersedes] : decision.members) {
        auto& member = members.emplace_back(std::initializer_list<std::string>{finding.id, finding.fingerprint});
        member.insert(member.end(), supersedes.begin(), supersedes.end());
    }
    Json json;
    FieldWriter io(json);
    fields(io, decision, members);
    return dump(json);
}

std::string encode(const Run& run) {
    RunExtras extras;
    if (run.time) {
        extras.time = run.time->time_since_epoch().count();
    }
    for (const auto& [finding, decision] : run.suggestions) {
        extras.suggestions.push_back({finding, decision});
    }
    Json json;
    FieldWriter io(json);
    fields(io, run, extras);
    return dump(json);
}

std::string encode(const ScanResult& scan) {
    return dump(Json(scan));
}

std::optional<Action> decodeAction(std::string_view type, std::string_view text) {
    const Json json = parseUntrusted(text);
    return readAction(type, FieldReader(json));
}

SharedDecision decodeSharedDecision(std::string_view text) {
    const Json json = parseUntrusted(text);
    const FieldReader io(json);
    SharedDecision decision;
    std::vector<std::vector<std::string>> members;
    fields(io, decision, members);
    decision.members.reserve(members.size());
    for (std::vector<std::string>& member : members) {
        FindingKey finding{std::move(member.at(0)), std::move(member.at(1))};
        member.erase(member.begin(), member.begin() + 2);
        decision.members.push_back({std::move(finding), std::move(member)});
    }
    return decision;
}

Run decodeRun(std::string_view text) {
    const Json json = parseUntrusted(text);
    const FieldReader io(json);
    Run run;
    RunExtras extras;
    fields(io, run, extras);
    if (extras.time) {
        run.time = Time(std::chrono::milliseconds(*extras.time));
    }
    for (Suggestion& suggestion : extras.suggestions) {
        run.suggestions[suggestion.finding] = std::move(suggestion.decision);
    }
    return run;
}

ScanResult decodeScan(std::string_view text) {
    return parseUntrusted(text).get<ScanResult>();
}

} // namespace assayer::audit
