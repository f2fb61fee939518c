#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/rules/capabilities.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"
#include "core/syntax/tree.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::Unit;
using syntax::UnitKind;

/// Tells code from the comments and strings in it. A unit is parsed when it is first asked about.
class Inertness {
public:
    explicit Inertness(const Survey& survey) : survey_(&survey) {}

    bool holds(const Place& place) {
        const Unit& unit = survey_->innermost(place);
        if (!survey_->parsed(unit)) {
            const std::string_view line = trimmed(linesAround(place.unit->text, place.span));
            return unit.kind == UnitKind::File && !isDocument(*unit.file) &&
                   (line.starts_with("# ") || line.starts_with("// "));
        }
        // In a fence, a comment or a printed hint is still read by the agent, so only scripts have inert text.
        if (&unit != place.unit || unit.kind != UnitKind::File) {
            return false;
        }
        if (&unit != unit_) {
            unit_ = &unit;
            tree_ = syntax::parse(unit.language, unit.text);
        }
        if (!tree_) {
            return false;
        }
        const auto begin = static_cast<std::uint32_t>(place.span.begin);
        const TSNode node = ts_node_named_descendant_for_byte_range(ts_tree_root_node(tree_.get()), begin, begin + 1);
        const std::string_view type = ts_node_type(node);
        return contains(type, "comment") || contains(type, "string") || contains(type, "regex") ||
               type.starts_with("heredoc") || type == "extglob_pattern";
    }

private:
    const Survey* survey_;
    const Unit* unit_ = nullptr;
    syntax::Tree tree_;
};

class FactMatching {
public:
    FactMatching(const Survey& survey, Evidence& evidence) : survey_(&survey), evidence_(&evidence) {}

    void match(Target target, const Place& place, std::string fact, bool elevated = false) const {
        constexpr std::size_t longestFact = 4000;
        fact.resize(std::min(fact.size(), longestFact));
        std::ranges::replace(fact, '\n', ' ');
        Prefilter& filter = survey_->filters().facts.at(static_cast<std::size_t>(target));
        for (const std::uint32_t index : filter.candidates(fact)) {
            const Matcher& matcher = survey_->set().factMatchers[index];
            if (matcher.target != target && !(elevated && matcher.target == Target::Elevated)) {
                continue;
            }
            if (const auto hit = matcher.pattern.find(fact); hit && allows(matcher, place, fact)) {
                record(*survey_, matcher, place, contextOfCode(*survey_, place), hit->groups, *evidence_);
            }
        }
    }

    /// A command that another language builds stands nowhere in the text as it is run.
    void matchAsCode(const Place& place, const std::string& line) const {
        for (const std::uint32_t index : survey_->filters().text.candidates(line)) {
            const Matcher& matcher = survey_->set().textMatchers[index];
            const auto hit = matcher.target == Target::Code ? matcher.pattern.find(line) : std::nullopt;
            if (hit && allows(matcher, place, line)) {
                record(*survey_, matcher, place, contextOfCode(*survey_, place), hit->groups, *evidence_);
            }
        }
    }

    void match(const flow::Effect& effect) const {
        const Place place(effect.site);
        switch (effect.kind) {
        case flow::EffectKind::Request:
            match(Target::Request, place, (effect.detail.empty() ? "GET" : effect.detail) + " " + effect.target);
            break;
        case flow::EffectKind::Process:
            match(Target::Process, place, effect.target + (effect.detail.empty() ? "" : " (shell)"));
            break;
        case flow::EffectKind::Evaluation: match(Target::Evaluation, place, effect.detail + " " + effect.target); break;
        case flow::EffectKind::FileRead:
            match(Target::Read, place, effect.target + (effect.detail.empty() ? "" : " (credential)"));
            break;
        case flow::EffectKind::FileWrite: match(Target::Write, place, effect.target + " <<< " + effect.detail); break;
        case flow::EffectKind::FileDelete:
            match(Target::Delete, place, effect.target + (effect.detail.empty() ? "" : " (recursive)"));
            break;
        case flow::EffectKind::SecretRead:
        case flow::EffectKind::SettingRead: break;
        }
    }

private:
    const Survey* survey_;
    Evidence* evidence_;
};

/// Whether `if_host` and `unless_host` allow a hit. It is dropped only where every host in it is ruled out.
bool allowsHosts(const Survey& survey, const Matcher& matcher, const std::vector<std::string_view>& groups) {
    if (matcher.ifHost.empty() && matcher.unlessHost.empty()) {
        return true;
    }
    const auto allowed = [&](std::string_view address) {
        const auto host = flow::Host::of(address);
        const auto fits = [&](const std::string& condition) { return host && survey.hosts().fits(*host, condition); };
        return (matcher.ifHost.empty() || std::ranges::any_of(matcher.ifHost, fits)) &&
               std::ranges::none_of(matcher.unlessHost, fits);
    };
    static const Pattern url(R"([a-z][a-z0-9+.-]*://[^\s"'`<>()|;]+)");
    constexpr std::size_t mostUrls = 100;
    const std::string text = matcher.host.empty() ? std::string(groups.front()) : filledIn(matcher.host, groups);
    const std::vector<Hit> urls = url.findAll(text, mostUrls);
    return urls.empty() ? allowed(text) : urls.size() == mostUrls || std::ranges::any_of(urls, [&](const Hit& hit) {
                                              return allowed(hit.groups[0]);
                                          });
}

std::string lineOf(const flow::Command& command) {
    std::string line = join(command.words, " ");
    for (const std::string& redirect : command.redirects) {
        line += " " + redirect;
    }
    return command.input.empty() ? line : line + " <<< " + command.input;
}

} // namespace

bool allows(const Matcher& matcher, const Place& place, std::string_view fact) {
    constexpr int nearbyLines = 12;
    return (matcher.files.empty() || matcher.files.foundIn(place.file->path())) && !matcher.unless.foundIn(fact) &&
           (matcher.with.empty() ||
            (place.unit && matcher.with.foundIn(linesAround(place.unit->text, place.span, nearbyLines))));
}

std::string messageFrom(std::string_view form, const std::vector<std::string_view>& groups) {
    const auto staysEmpty = [&](const std::string& gap) { return filledIn(gap, groups).empty(); };
    return std::ranges::any_of(Phrasebook::gapsIn(form), staysEmpty) ? std::string() : filledIn(form, groups);
}

void record(const Survey& survey, const Matcher& matcher, const Place& place, Context context,
            const std::vector<std::string_view>& groups, Evidence& evidence) {
    if (!allowsHosts(survey, matcher, groups)) {
        return;
    }
    if (!matcher.rule.empty()) {
        Match match =
            survey.match(matcher.rule, place, messageFrom(matcher.message, groups), filledIn(matcher.subject, groups));
        match.severity = matcher.severity.value_or(match.severity);
        match.context = context;
        evidence.matches.push_back(std::move(match));
    }
    if (matcher.secret) {
        evidence.secrets.push_back(place);
    }
    if (matcher.capability) {
        addCapability(evidence,
                      {*matcher.capability, filledIn(matcher.value.empty() ? "{0}" : matcher.value, groups), place},
                      context);
    }
    if (!matcher.claim.empty() && counts(context)) {
        evidence.claims.push_back({&*std::ranges::find(survey.set().claimKinds, matcher.claim, &ClaimKind::id), place});
    }
}

void matchText(const Survey& survey, Evidence& evidence) {
    Inertness inertness(survey);
    for (const Unit& unit : survey.units()) {
        if (unit.kind != UnitKind::File && unit.kind != UnitKind::Decoded) {
            continue;
        }
        Prefilter& filter =
            survey.set().favouredFiles.foundIn(unit.file->path()) ? survey.filters().text : survey.filters().otherText;
        for (const std::uint32_t index : filter.candidates(unit.text)) {
            const Matcher& matcher = survey.set().textMatchers[index];
            if (!matcher.files.empty() && !matcher.files.foundIn(unit.file->path())) {
                continue;
            }
            // Hits that `unless` drops must not use up the limit, and every secret has to be masked.
            const std::size_t mostHits = mostMatchesInFile * 200;
            const std::vector<Hit> hits = matcher.pattern.findAll(unit.text, mostHits);
            if (hits.size() == mostHits) {
                evidence.gaps.emplace_back(unit.file, "One pattern matches too often to follow to the end.");
            }
            for (const Hit& hit : hits) {
                const Place place(unit, hit.evidence);
                if (allows(matcher, place, matcher.secret ? hit.groups[0] : linesAround(unit.text, hit.span))) {
                    const Context context = contextOfCode(survey, place);
                    const bool inert =
                        matcher.target == Target::Code && context != Context::Warned && inertness.holds(place);
                    record(survey, matcher, place, inert ? Context::Inert : context, hit.groups, evidence);
                }
            }
        }
    }
}

void matchFacts(const Survey& survey, Evidence& evidence) {
    const FactMatching matching(survey, evidence);
    for (const flow::Command* command : survey.commands()) {
        const std::string line = lineOf(*command);
        matching.match(Target::Command, Place(command->site), line, command->elevated);
        if (command->site.unit->language != Language::Shell && survey.parsed(*command->site.unit)) {
            matching.matchAsCode(Place(command->site), join(command->words, " "));
        }
    }
    for (const flow::Call& call : survey.facts().calls) {
        matching.match(Target::Call, Place(call.site), call.callee + "(" + call.arguments + ")");
    }
    for (const flow::Effect& effect : survey.facts().effects) {
        matching.match(effect);
    }
    for (const Unit& unit : survey.units()) {
        if (unit.fields.empty() || survey.set().pattern("lock-file").foundIn(unit.file->path())) {
            continue;
        }
        for (const bundle::Field& field : unit.fields) {
            matching.match(Target::Field, Place(unit, field.span), join(field.keys, ".") + "=" + field.value);
        }
    }
    for (const bundle::File& file : survey.bundle().files()) {
        matching.match(Target::Path, Place(file), file.path());
    }
}

} // namespace assayer::rules
