#include "core/audit/places.h"
#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/report/excerpts.h"
#include "core/report/flow_graph.h"
#include "core/report/page.h"
#include "core/report/purpose.h"

#include <algorithm>
#include <cmath>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Item;
using audit::Words;

constexpr std::size_t membersUnfolded = 3;
constexpr std::size_t relatedWithExcerpts = 5;
constexpr int contextLines = 2;
constexpr double graphWidth = 720;
/// The second drawing of a flow, for a phone.
constexpr double narrowGraphWidth = 320;

std::string headingOf(Standing standing) {
    const std::array headings{Words::tr("Confirmed"), Words::tr("Not yet decided"), Words::tr("Dismissed")};
    return fill(headings.at(static_cast<std::size_t>(standing)));
}

/// The value that all members have, or nothing.
template <typename Get>
auto sharedBy(std::span<const Item> members, Get get) -> std::optional<std::decay_t<decltype(get(members.front()))>> {
    if (std::ranges::all_of(members, [&](const Item& item) { return get(item) == get(members.front()); })) {
        return get(members.front());
    }
    return std::nullopt;
}

std::string whereIs(const Finding& finding, const audit::State& state) {
    return finding.location ? audit::placeOf(*finding.location)
                            : fill(Words::tr("Reported by %1"), engineTitle(state, finding.engine));
}

Fields decisionFields(const Decision& decision) {
    return Fields()
        .text("state_key", nameOf(decision.state))
        .text("state", audit::labelOf(decision.state))
        .text("reason", decision.reason)
        .text("reviewer", decision.reviewer);
}

QString newsOf(const Item& item) {
    if (item.change == audit::Change::New) {
        return Words::tr("New");
    }
    return item.change == audit::Change::Changed ? Words::tr("Changed") : QString();
}

std::vector<std::string> remarksOn(const Item& item) {
    std::vector<std::string> remarks;
    if (!item.finding.context.empty()) {
        remarks.push_back(translatedMessage(item.finding.context));
    }
    if (const auto& change = item.severityChange) {
        remarks.push_back(fill(Words::tr("%1 changed the severity from %2: %3"), change->reviewer,
                               audit::labelOf(change->original), change->reason));
    }
    if (item.earlier && item.decisions.empty()) {
        remarks.push_back(fill(Words::tr("Reopened because it changed. The earlier decision was: %1."),
                               audit::labelOf(item.earlier->state)));
    }
    return remarks;
}

/// The engine whose finding first quoted each line of a file.
using QuotedLines = std::map<std::pair<std::string, int>, std::string>;

bool repeatsPlace(const Finding& finding, QuotedLines& quoted) {
    constexpr int mostLines = 40;
    const Location place = finding.location.value_or(Location{});
    const int last = std::clamp(place.endLine, place.line, place.line + mostLines);
    const auto first = quoted.lower_bound({place.file, place.line});
    if (place.line == 0) {
        return false;
    }
    if (first != quoted.end() && first->first <= std::pair(place.file, last) && first->second != finding.engine) {
        return true;
    }
    for (int line = place.line; line <= last; ++line) {
        quoted.try_emplace({place.file, line}, finding.engine);
    }
    return false;
}

class FindingsWriter {
public:
    FindingsWriter(const Publication& publication, Markup markup)
        : publication_(publication), state_(publication.state), markup_(markup),
          excerpts_(state_.bundle(), publication.mask) {}

    Fields group(const audit::Group& group, std::size_t number) {
        const auto members = state_.membersOf(group);
        const Item& lead = leadOf(members);
        const rules::Rule* rule = publication_.ruleOf(lead.finding);
        Fields fields = groupHeading(publication_, group, number);

        Shared shared{sharedBy(members, [](const Item& item) { return item.decisions; }).has_value()};
        if (shared.decisions) {
            for (const Decision& decision : lead.decisions) {
                fields.add("group_decisions", decisionFields(decision));
            }
        }
        const std::array<std::string, 3> ruleTexts{rule ? translated(rule->explanation) : "", "",
                                                   rule ? translated(rule->fix) : ""};
        for (std::size_t part = 0; part < textMembers.size(); ++part) {
            const std::string& own = lead.finding.*textMembers[part];
            shared.texts[part] = own;
            addText(fields, "group_texts", part, own.empty() ? escaped(ruleTexts[part], Markup::Markdown) : own);
        }

        fields.flag("has_preamble",
                    rule || (shared.decisions && !lead.decisions.empty()) || !join(shared.texts, "").empty());

        std::vector<const Item*> ordered;
        std::ranges::transform(members, std::back_inserter(ordered), [](const Item& item) { return &item; });
        std::ranges::stable_sort(ordered, {},
                                 [&](const Item* item) { return std::pair(standingOf(*item), item != &lead); });
        QuotedLines quoted;
        for (std::size_t count = 0; const Item* item : ordered) {
            // Another engine's finding on lines that are quoted already is folded, and does not quote them again.
            const bool repeats = repeatsPlace(item->finding, quoted);
            const bool surplus = !repeats && ++count > membersUnfolded && ordered.size() > membersUnfolded + 1;
            const bool folded = (repeats || surplus) && markup_ == Markup::Html;
            fields.add(folded ? "folded_members" : "members", member(*item, shared, item == &lead, repeats));
        }
        fields.text("more_members", fill(Words::tr("Other places, and what other engines say")));
        return fields;
    }

private:
    static constexpr std::array textMembers{&Finding::analysis, &Finding::attackPath, &Finding::remediation};

    /// What a group says once for all of its members.
    struct Shared {
        bool decisions = false;
        std::array<std::string, textMembers.size()> texts;
    };

    void addText(Fields& fields, const char* list, std::size_t part, const std::string& markdown) const {
        const std::array labels{Words::tr("Analysis"), Words::tr("Attack path"), Words::tr("Remediation")};
        if (!trimmed(markdown).empty()) {
            fields.add(list, Fields()
                                 .words("label", labels.at(part))
                                 .markup("body", formatted(publication_.mask(markdown), markup_)));
        }
    }

    std::string block(std::string_view text) const {
        const std::string masked = publication_.mask(text);
        return markup_ == Markup::Html ? escaped(masked, markup_) : codeBlock(masked);
    }

    void addExcerpt(Fields& fields, const Location& location, int context) {
        const auto lines = excerpts_.at(location, context);
        Fields excerpt;
        if (markup_ == Markup::Markdown) {
            excerpt.markup("fenced", codeBlock(plainText(lines)));
        } else {
            for (const ExcerptLine& line : lines) {
                excerpt.add("lines", Fields()
                                         .text("line_number", line.number > 0 ? std::to_string(line.number) : "⋮")
                                         .text("before", line.before)
                                         .text("marked", line.marked)
                                         .text("after", line.after));
            }
        }
        fields.flag("has_excerpt", !lines.empty()).add("excerpt", std::move(excerpt));
    }

    void addEvidence(Fields& fields, const Finding& finding) {
        addExcerpt(fields, finding.location.value_or(Location{}), contextLines);
        const bool quotable = finding.location && !excerpts_.at(*finding.location, 0).empty();
        fields.markup("reported_excerpt", finding.excerpt.empty() || quotable ? "" : block(finding.excerpt));
        for (std::size_t count = 0; const Location& location : finding.related) {
            Fields related;
            addExcerpt(related.text("related_place", audit::placeOf(location)),
                       ++count <= relatedWithExcerpts ? location : Location{}, 0);
            fields.add("related", std::move(related));
        }
        for (const DecodedText& decoded : state_.scan().decoded) {
            if (decoded.location == finding.location) {
                fields.add("decoded",
                           Fields()
                               .text("label", fill(Words::tr("Decoded from %1"), translated(decoded.encoding)))
                               .markup("body", block(decoded.text)));
            }
        }
    }

    /// A drawing weighs as much as a hundred steps in words, so only a flow that starts unfolded gets one.
    void addFlow(Fields& fields, const Finding& finding, bool unfolded) const {
        const Flow* found = state_.flowOf(finding);
        fields.markup("flow_svg", "");
        if (!found || found->steps.empty()) {
            return;
        }
        const RatedFlow rated{publication_.mask(*found), finding.id, finding.severity};
        if (markup_ == Markup::Html && unfolded) {
            fields.markup("flow_svg", toSvg(graphOfFlow(rated, graphWidth)))
                .markup("narrow_flow_svg", toSvg(graphOfFlow(rated, narrowGraphWidth)));
            return;
        }
        for (const FlowStep& step : rated.flow.steps) {
            fields.add("steps", Fields()
                                    .text("step_place", audit::placeOf(step.location))
                                    .text("label", translatedMessage(step.label)));
        }
    }

    Fields member(const Item& item, const Shared& shared, bool isLead, bool repeats) {
        const Finding& finding = item.finding;
        Fields fields;
        fields.text("place", whereIs(finding, state_))
            .flag("placed", finding.location.has_value())
            .text("member_severity_key", nameOf(finding.severity))
            .text("member_severity", audit::labelOf(finding.severity))
            .text("member_title", translated(finding.title))
            .text("engine", engineTitle(state_, finding.engine))
            .text("rule", finding.engine == audit::manualEngine ? "" : finding.rule)
            .text("member_category", translated(finding.category))
            .text("confidence", finding.confidence && finding.engine != ownEngine
                                    ? fill(Words::tr("%1% confidence"), std::lround(*finding.confidence * 100))
                                    : "")
            .words("change", newsOf(item))
            .text("message", translated(finding).message);
        for (const std::string& remark : remarksOn(item)) {
            fields.add("remarks", Fields().text("text", remark));
        }
        if (!repeats) {
            addEvidence(fields, finding);
        }
        addFlow(fields, finding,
                isLead && standingOf(item) != Standing::Dismissed && finding.severity >= Severity::Medium);
        for (std::size_t part = 0; part < textMembers.size(); ++part) {
            if (finding.*textMembers[part] != shared.texts[part]) {
                addText(fields, "member_texts", part, finding.*textMembers[part]);
            }
        }
        if (!shared.decisions) {
            for (const Decision& decision : item.decisions.empty() ? std::vector{item.decision} : item.decisions) {
                fields.add("member_decisions", decisionFields(decision));
            }
        }
        for (const audit::Note* note : publication_.notes) {
            if (!note->detached && note->target.finding == finding.id) {
                fields.add("member_notes", noteFields(*note));
            }
        }
        return fields;
    }

    const Publication& publication_;
    const audit::State& state_;
    Markup markup_;
    Excerpts excerpts_;
};

} // namespace

std::vector<const audit::Group*> groupsInPageOrder(const audit::State& state) {
    std::multimap<std::pair<Standing, int>, const audit::Group*> ranked;
    for (const audit::Group& group : state.groups) {
        const Item& lead = leadOf(state.membersOf(group));
        ranked.emplace(std::pair(standingOf(lead), -static_cast<int>(group.severity())), &group);
    }
    std::vector<const audit::Group*> groups;
    for (const auto& [rank, group] : ranked) {
        groups.push_back(group);
    }
    return groups;
}

Fields groupHeading(const Publication& publication, const audit::Group& group, std::size_t number) {
    const auto members = publication.state.membersOf(group);
    const Item& lead = leadOf(members);
    const Finding& finding = lead.finding;
    const bool unanimous = sharedBy(members, [](const Item& item) { return item.decision.state; }).has_value();
    const std::string place = whereIs(finding, publication.state);
    const std::size_t places = audit::countPlaces(members);
    const std::string state = audit::labelOf(lead);
    const Claim* claim = claimAgainst(finding, publication.state.scan());
    const std::string subject =
        claim ? fill(Words::tr("“%1”"), oneLine(firstSentenceOf(claim->text), 80)) : translated(finding).subject;
    return Fields()
        .text("number", std::to_string(number))
        .text("title", translated(finding.title))
        .text("subject", contains(finding.title, subject) ? "" : subject)
        .text("category", translated(finding.category))
        .text("severity_key", nameOf(group.severity()))
        .text("severity", audit::labelOf(group.severity()))
        .text("group_state_key", nameOf(lead.decision.state))
        .text("group_state", unanimous ? state : fill(Words::tr("%1 in part"), state))
        .text("where", places == 1 || !finding.location
                           ? place
                           : fill(Words::tr("%1 and %n other place(s)", nullptr, static_cast<int>(places - 1)), place));
}

void addFindings(Fields& page, const Publication& publication, Markup markup) {
    const audit::State& state = publication.state;
    FindingsWriter writer(publication, markup);
    std::map<Standing, Fields> sections;
    std::size_t number = 0;
    for (const audit::Group* group : groupsInPageOrder(state)) {
        const Item& lead = leadOf(state.membersOf(*group));
        const Standing standing = standingOf(lead);
        const bool unfolded =
            standing == Standing::Confirmed || (standing == Standing::Open && group->severity() >= Severity::Medium);
        sections[standing].add("groups", std::move(writer.group(*group, ++number).flag("unfolded", unfolded)));
    }
    for (auto& [standing, section] : sections) {
        section.text("standing", headingOf(standing));
        page.add("standings", std::move(section));
    }
    page.words("findings_tally", Words::tr("Each entry lists every place where its finding shows."));
}

} // namespace assayer::report
