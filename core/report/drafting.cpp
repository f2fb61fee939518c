#include "core/report/drafting.h"

#include "core/audit/words.h"
#include "core/flow/hosts.h"
#include "core/model/first_few.h"
#include "core/model/strings.h"
#include "core/report/concerns.h"
#include "core/report/flow_graph_words.h"
#include "core/report/markup.h"

#include <algorithm>

namespace assayer::report {

using audit::fill;
using audit::Words;

namespace {

std::string subjectOf(const std::vector<std::string>& all) {
    constexpr std::size_t mostNames = 3;
    std::vector<std::string> names = firstFew(all, mostNames, fill(Words::tr("others")));
    return names.empty() ? fill(Words::tr("the bundle")) : listOf(std::move(names));
}

/// A name from the bundle is set as code. A source without a name is described in plain words.
std::string nameIn(const Risk& risk, const DraftMaterial& material) {
    const Finding& finding = risk.lead->finding;
    const ConcernWords::Name name = wordsFor(risk.concern, risk.flow != nullptr).name;
    if (name == ConcernWords::Name::Source && risk.flow) {
        const Flow& flow = *risk.flow;
        if (risk.concern == rules::Concern::Redirect && !flow.sink.overriddenBy.empty()) {
            return material.code(flow.sink.overriddenBy.front());
        }
        const bool named = !flow.source.name.empty() && flow.source.kind != SourceKind::Environment;
        return named ? material.code(flow.source.name) : sourceTitle(flow.source);
    }
    if (name == ConcernWords::Name::Subject && !finding.subject.empty()) {
        return material.code(finding.subject);
    }
    return finding.location ? material.code(finding.location->file) : std::string();
}

const SkillSetting* laxModeAmong(const std::vector<SkillSetting>& settings, const audit::State& state) {
    for (const SkillSetting& setting : settings) {
        bool reported = false;
        bool stands = false;
        for (const audit::Item& item : setting.laxByDefault ? std::span(state.items) : std::span<const audit::Item>()) {
            if (item.finding.subject == setting.name ||
                (setting.warning && onOneLine(item.finding.location, setting.warning->location))) {
                reported = true;
                stands = stands || !item.dismissed();
            }
        }
        if (reported ? stands : setting.warning.has_value()) {
            return &setting;
        }
    }
    return nullptr;
}

} // namespace

DraftMaterial::DraftMaterial(const audit::State& state, const rules::Catalogue& catalogue)
    : state(state), mask(state), sections(state.bundle()), risks(risksOf(state, catalogue, sections)),
      capabilities(correctedCapabilities(state, catalogue)),
      settings(settingsOf(capabilities, state.bundle(), sections)), laxMode(laxModeAmong(settings, state)) {}

std::vector<const Capability*> DraftMaterial::capabilitiesOf(CapabilityKind kind) const {
    std::vector<const Capability*> found;
    for (const Capability& capability : capabilities) {
        if (capability.kind == kind && !capability.unsure) {
            found.push_back(&capability);
        }
    }
    std::ranges::stable_sort(found, {}, [](const Capability* one) {
        return std::pair(-std::ssize(one->evidence), one->evidence.empty() ? Location{} : one->evidence.front());
    });
    return found;
}

Sentence DraftMaterial::sentence(const std::string& topic, const std::string& text,
                                 const std::vector<const Risk*>& about, const std::vector<const Capability*>& shownBy,
                                 const std::string& fact) const {
    Sentence made{{topic, mask(text)}};
    std::set<std::string> facts{fact};
    for (const Risk* risk : about) {
        made.evidence.push_back({risk->lead->finding.id, risk->lead->finding.location});
        facts.insert(risk->reason);
        for (const audit::Item& item : state.membersOf(*risk->group)) {
            facts.insert(item.finding.fingerprint + std::string(nameOf(item.decision.state)) +
                         std::string(nameOf(item.finding.severity)));
        }
    }
    for (const Capability* capability : shownBy) {
        facts.insert(std::string(nameOf(capability->kind)) + capability->value);
        if (!capability->evidence.empty()) {
            made.evidence.push_back({.location = capability->evidence.front()});
        }
    }
    made.drafted.basis = sha256(join(facts, "\n")).substr(0, 16);
    return made;
}

std::string DraftMaterial::literal(std::string_view text, std::size_t longest) const {
    return escaped(oneLine(mask(text), longest), Markup::Markdown);
}

std::string DraftMaterial::code(std::string_view text) const {
    return codeSpan(oneLine(mask(text), 120));
}

std::string DraftMaterial::namesIn(const std::vector<std::string>& values) const {
    std::vector<std::string> names;
    std::ranges::transform(values, std::back_inserter(names),
                           [&](const std::string& value) { return value.empty() ? value : code(value); });
    return subjectOf(names);
}

std::string DraftMaterial::namesIn(const std::vector<const Risk*>& about) const {
    std::vector<std::string> names;
    std::ranges::transform(about, std::back_inserter(names), [&](const Risk* risk) { return nameIn(*risk, *this); });
    return subjectOf(names);
}

std::string DraftMaterial::asSentence(std::string_view words) const {
    QString text = QString::fromStdString(oneLine(mask(words), 400));
    // A first word with anything but letters in it is a name, whose case matters.
    const QString first = text.section(' ', 0, 0).remove(',').remove(':');
    if (!first.isEmpty() && std::ranges::all_of(first, [](QChar letter) { return letter.isLower(); })) {
        text[0] = text[0].toUpper();
    }
    const std::string line = escaped(text.toStdString(), Markup::Markdown);
    return text.isEmpty() || QStringView(u".!?…。！？").contains(text.back()) ? line : fill(Words::tr("%1."), line);
}

bool DraftMaterial::namesLaxMode(std::string_view words) const {
    const std::string lower = lowerCase(words);
    return laxMode != nullptr && (contains(words, laxMode->name) ||
                                  (contains(lower, lowerCase(laxMode->fallback)) && contains(lower, "mode")));
}

bool DraftMaterial::isLaxMode(const Risk& risk) const {
    if (laxMode == nullptr ||
        (risk.concern != rules::Concern::Safeguards && risk.concern != rules::Concern::Contradiction &&
         risk.concern != rules::Concern::Other)) {
        return false;
    }
    return namesLaxMode(risk.reason) || std::ranges::any_of(state.items, [&](const audit::Item& item) {
               return item.finding.subject == laxMode->name &&
                      onOneLine(item.finding.location, risk.lead->finding.location);
           });
}

std::vector<const Capability*> DraftMaterial::openListeners() const {
    std::vector<const Capability*> listeners = capabilitiesOf(CapabilityKind::Listener);
    std::erase_if(listeners, [](const Capability* one) { return flow::Host(one->value).isLoopback(); });
    return listeners;
}

std::vector<std::string> valuesOf(const std::vector<const Capability*>& capabilities) {
    std::vector<std::string> values;
    std::ranges::transform(capabilities, std::back_inserter(values), &Capability::value);
    return values;
}

std::string listOf(std::vector<std::string> parts) {
    if (parts.size() < 2) {
        return parts.empty() ? std::string() : parts.front();
    }
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return fill(Words::tr("%1 and %2"), join(parts, fill(Words::tr(", ", "between the items of a list"))), last);
}

std::string filled(const QString& sentence, const std::string& first, const std::string& second) {
    if (sentence.contains("%2")) {
        return fill(sentence, first, second);
    }
    return sentence.contains("%1") ? fill(sentence, first) : fill(sentence);
}

Draft draftOverview(const audit::State& state, const rules::Catalogue& catalogue) {
    const DraftMaterial material(state, catalogue);
    return {draftSummary(material), draftGuidance(material)};
}

} // namespace assayer::report
