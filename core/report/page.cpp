#include "core/report/page.h"

#include "core/audit/diff.h"
#include "core/audit/fate.h"
#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/report/flow_graph.h"
#include "core/report/overview.h"
#include "core/report/risks.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

constexpr std::size_t mostInAttention = 8;
constexpr std::size_t mostValuesUnfolded = 8;

std::string titleOf(CapabilityKind kind) {
    const std::array titles{Words::tr("Reach hosts"),
                            Words::tr("Read secrets"),
                            Words::tr("Install software"),
                            Words::tr("Run programs"),
                            Words::tr("Write files"),
                            Words::tr("Keep running"),
                            Words::tr("Raise privileges"),
                            Words::tr("Make payments"),
                            Words::tr("Delete"),
                            Words::tr("Accept connections"),
                            Words::tr("Store data"),
                            Words::tr("Obey settings"),
                            Words::tr("Use services"),
                            Words::tr("Post or send messages"),
                            Words::tr("Upload or change accounts"),
                            Words::tr("Read private data"),
                            Words::tr("Control apps or devices"),
                            Words::tr("Its text also says")};
    static_assert(std::tuple_size_v<decltype(titles)> == namesOf(CapabilityKind{}).size());
    return fill(titles.at(static_cast<std::size_t>(kind)));
}

std::string labelOf(FileStatus status) {
    const std::array labels{Words::tr("Analysed"), Words::tr("Partly analysed"), Words::tr("Not analysed"),
                            Words::tr("Asset")};
    return fill(labels.at(static_cast<std::size_t>(status)));
}

/// A link from a drafted sentence to the first group that it rests on.
std::string linkFor(const SentenceReview& sentence, const audit::State& state,
                    const std::vector<const audit::Group*>& order) {
    for (const Evidence& evidence : sentence.evidence) {
        if (const audit::Item* item = state.find(evidence.finding)) {
            const auto number = std::ranges::find(order, item->finding.group, &audit::Group::id) - order.begin() + 1;
            return " <a class=\"ref\" href=\"#finding-" + std::to_string(number) + "\">" +
                   escaped(fill(Words::tr("finding %1"), number), Markup::Html) + "</a>";
        }
    }
    return {};
}

std::string linkedParagraph(const audit::Paragraph& paragraph, const std::vector<Sentence>& draft,
                            const Publication& publication) {
    const auto order = groupsInPageOrder(publication.state);
    std::string html = formatted(publication.mask(paragraph.text), Markup::Html);
    for (const SentenceReview& sentence : review(paragraph, draft)) {
        const std::string alone = formatted(publication.mask(sentence.text), Markup::Html);
        if (sentence.stale || !alone.starts_with("<p>") || !alone.ends_with("</p>")) {
            continue;
        }
        const std::string inner = alone.substr(3, alone.size() - 7);
        if (const std::size_t position = html.find(inner); position != std::string::npos) {
            html.insert(position + inner.size(), linkFor(sentence, publication.state, order));
        }
    }
    return html;
}

/// Release 1 stored its drafted advice as running text, which reads faster as a list.
audit::Paragraph listed(audit::Paragraph paragraph) {
    constexpr std::size_t fewestItems = 3;
    std::vector<std::string_view> items;
    for (std::string_view rest = trimmed(paragraph.text); !rest.empty();) {
        const auto next = std::ranges::find_if(paragraph.drafted, [&](const audit::DraftedSentence& sentence) {
            return !sentence.text.empty() && rest.starts_with(sentence.text);
        });
        if (next == paragraph.drafted.end()) {
            return paragraph;
        }
        items.emplace_back(next->text);
        rest = trimmed(rest.substr(next->text.size()));
    }
    if (items.size() >= fewestItems) {
        paragraph.text = "- " + join(items, "\n- ");
    }
    return paragraph;
}

void addOverview(Fields& page, const Publication& publication, Markup markup, bool withLinks) {
    const audit::Paragraph& summary = publication.overview.summary;
    const audit::Paragraph guidance = listed(publication.overview.guidance);
    page.flag("overview_is_draft", publication.overviewIsDraft);
    if (withLinks) {
        const Draft draft = draftOverview(publication.state, publication.catalogue);
        page.markup("summary", linkedParagraph(summary, draft.summary, publication))
            .markup("guidance", formatted(publication.mask(guidance.text), markup));
    } else {
        page.markup("summary", formatted(publication.mask(summary.text), markup))
            .markup("guidance", formatted(publication.mask(guidance.text), markup));
    }
}

/// Groups that tell the same get one row, which links to the first and names the others.
void addAttention(Fields& page, const Publication& publication) {
    struct Row {
        const audit::Group* group;
        std::size_t number;
        std::vector<std::string> others;
    };
    const audit::State& state = publication.state;
    std::vector<Row> rows;
    std::size_t more = 0;
    for (std::size_t number = 0; const audit::Group* group : groupsInPageOrder(state)) {
        ++number;
        const Standing standing = standingOf(state.membersOf(*group));
        if (standing == Standing::Dismissed || (standing == Standing::Open && group->severity() < Severity::Medium)) {
            continue;
        }
        const auto same =
            std::ranges::find_if(rows, [&](const Row& row) { return tellTheSame(state, *row.group, *group); });
        if (same != rows.end()) {
            same->others.push_back(std::to_string(number));
        } else if (rows.size() < mostInAttention) {
            rows.push_back({group, number, {}});
        } else {
            ++more;
        }
    }
    for (const Row& row : rows) {
        const Finding& finding = leadOf(state.membersOf(*row.group)).finding;
        const std::string reason = reasonFor(state.membersOf(*row.group));
        // Another engine's message runs to a paragraph, which the reviewer's reason replaces.
        const bool ours = finding.engine == ownEngine || finding.engine == audit::manualEngine;
        const bool withMessage = (ours || reason.empty()) && finding.message != finding.title;
        page.add("attention",
                 groupHeading(publication, *row.group, row.number)
                     .text("what", withMessage ? oneLine(publication.mask(translated(finding).message), 400) : "")
                     .text("why", oneLine(publication.mask(reason), 400))
                     .text("same_cause", row.others.empty() ? ""
                                                            : fill(Words::tr("The same cause as finding(s) %1", nullptr,
                                                                             static_cast<int>(row.others.size())),
                                                                   join(row.others, ", "))));
    }
    page.words("more_attention",
               more > 0 ? Words::tr("%n more finding(s) below", nullptr, static_cast<int>(more)) : QString());
}

/// "SKILL.md:12, 40; run.py:3"
std::string placesOf(const std::vector<Location>& locations) {
    std::string places;
    const Location* last = nullptr;
    for (const Location& location : locations) {
        if (!last || last->file != location.file || last->line == 0 || location.line == 0) {
            places.append(last ? "; " : "").append(audit::placeOf(location));
        } else if (last->line != location.line) {
            places.append(", ").append(std::to_string(location.line));
        }
        last = &location;
    }
    return places;
}

/// A claim is called contradicted only while a finding against it stands. Those that are come first.
void addClaims(Fields& page, const audit::State& state) {
    std::set<Location> disputed;
    std::set<Location> excepted;
    for (const audit::Item& item : state.items) {
        if (item.decision.state != DecisionState::FalsePositive) {
            (item.dismissed() ? excepted : disputed).insert(item.finding.related.begin(), item.finding.related.end());
        }
    }
    std::map<Location, Claim> limits;
    for (const Claim& claim : state.scan().claims) {
        if (claim.denies) {
            limits.try_emplace(claim.location, claim).first->second.contradicted |= claim.contradicted;
        }
    }
    for (const bool contradicted : {true, false}) {
        for (const auto& [location, claim] : limits) {
            if ((claim.contradicted && disputed.contains(location)) == contradicted) {
                page.add("claims",
                         Fields()
                             .text("text", claim.text)
                             .text("place", audit::placeOf(location))
                             .flag("contradicted", contradicted)
                             .flag("excepted", !contradicted && claim.contradicted && excepted.contains(location)));
            }
        }
    }
}

void addCapabilities(Fields& page, const ScanResult& scan, const std::vector<Capability>& all) {
    std::map<CapabilityKind, std::vector<const Capability*>> byKind;
    for (const Capability& capability : all) {
        byKind[capability.kind].push_back(&capability);
    }
    page.flag("some_undeclared", std::ranges::any_of(all, &Capability::isUndisclosed));
    for (auto& [kind, capabilities] : byKind) {
        std::ranges::stable_sort(capabilities, {}, &Capability::unsure);
        Fields row;
        row.text("kind", titleOf(kind)).text("more_values", "");
        for (std::size_t count = 0; const Capability* capability : capabilities) {
            const Fields value = Fields()
                                     .text("value", translatedValue(capability->wording()))
                                     .flag("undeclared", capability->isUndisclosed())
                                     .flag("mentioned", capability->mentioned && !capability->unsure)
                                     .text("fate", audit::fateOf(scan, *capability))
                                     .text("places", placesOf(capability->evidence));
            row.add("all_values", value);
            if (kind == CapabilityKind::Secret && count < mostValuesUnfolded && !isPhrase(capability->value)) {
                row.add("fates", value);
            }
            if (++count <= mostValuesUnfolded) {
                row.add("values", value);
            } else {
                row.text("more_values", fill(Words::tr("and %1 more"), count - mostValuesUnfolded));
            }
        }
        page.add("capabilities", std::move(row));
    }
}

std::string describe(const audit::FileChange& change) {
    if (change.before.empty() || change.after.empty()) {
        return fill(change.before.empty() ? Words::tr("Added %1") : Words::tr("Removed %1"),
                    change.before + change.after);
    }
    if (change.before == change.after) {
        return fill(Words::tr("Edited %1"), change.after);
    }
    return fill(change.edited ? Words::tr("Renamed %1 to %2, and edited it") : Words::tr("Renamed %1 to %2"),
                change.before, change.after);
}

Fields changesSection(const audit::State& state, const audit::Changes& changes) {
    const BundleInfo& earlier = state.versions[changes.against].info;
    Fields section;
    section.text("heading", fill(Words::tr("Changes since version %1"),
                                 earlier.version.empty() || earlier.version == state.newest().info.version
                                     ? earlier.sha256.substr(0, 12)
                                     : earlier.version));
    for (const Capability& capability : changes.gained) {
        section.add("powers", Fields().text("text", audit::describeChange(capability, true)).flag("gained", true));
    }
    for (const Capability& capability : changes.lost) {
        section.add("powers", Fields().text("text", audit::describeChange(capability, false)).flag("gained", false));
    }
    // After a rescan the items are compared with the scan before it, and no longer with the last version.
    const bool rescanned = state.changes->against != changes.against;
    section.text("tally", rescanned ? "" : audit::tallyOfChanges(state));
    for (const audit::FileChange& change : changes.files) {
        section.add("changed_files", Fields().text("text", describe(change)));
    }
    for (const audit::Item& item : changes.gone) {
        section.add("gone", Fields()
                                .text("text", translated(item.finding.title))
                                .text("place", audit::placeOf(item.finding.location.value_or(Location{}))));
    }
    return section;
}

void addCoverage(Fields& page, const audit::State& state) {
    const auto& files = state.scan().files;
    for (const FileReport& file : files) {
        const auto readers = state.filesRead.find(file.path);
        const Fields row = Fields()
                               .text("path", file.path)
                               .text("status_key", nameOf(file.status))
                               .text("status", labelOf(file.status))
                               .text("reason", translatedMessage(file.reason))
                               .text("readers", readers == state.filesRead.end() ? "" : join(readers->second, ", "));
        page.add("files", row);
        if (file.hasGap()) {
            page.add("gaps", row);
        }
    }
    const auto gaps = std::ranges::count_if(files, &FileReport::hasGap);
    std::string coverage =
        gaps == 0 ? fill(Words::tr("Every file with text or code in it was analysed in full."))
                  : fill(Words::tr("%1 of its %2 files could not be analysed in full."), gaps, files.size());
    if (!state.filesRead.empty()) {
        appendSentence(coverage,
                       fill(Words::tr("A reviewer read %1 of its %2 files."), state.filesRead.size(), files.size()));
    }
    for (const audit::Correction& correction : state.corrections) {
        appendSentence(coverage, fill(correction.struck ? Words::tr("%1 struck “%2” from what it can do (%3).")
                                                        : Words::tr("%1 added “%2” to what it can do (%3)."),
                                      correction.reviewer, correction.value, correction.reason));
    }
    page.text("coverage", coverage);
}

std::string flowsSvg(const Publication& publication) {
    const audit::State& state = publication.state;
    std::vector<Finding> findings;
    for (const audit::Item& item : state.items) {
        if (item.finding.flow && item.decision.state != DecisionState::FalsePositive) {
            findings.push_back(item.finding);
        }
    }
    auto flows = rateFlows(state.scan().flows, findings);
    for (RatedFlow& rated : flows) {
        rated.flow = publication.mask(rated.flow);
    }
    return flows.empty() ? std::string() : toSvg(graphOfBundle(flows));
}

Fields pageTop(const Publication& publication, Markup markup, bool withLinks) {
    const audit::State& state = publication.state;
    Fields page = pageWithLabels();
    addHead(page, publication);
    addOverview(page, publication, markup, withLinks);
    addAttention(page, publication);
    addCapabilities(page, state.scan(), correctedCapabilities(state, publication.catalogue));
    addClaims(page, state);
    addCoverage(page, state);
    if (state.sinceLastVersion) {
        page.add("changes", changesSection(state, *state.sinceLastVersion));
    }
    for (const audit::Note* note : publication.notes) {
        if (note->detached || note->target.finding.empty()) {
            page.add("notes", noteFields(*note));
        }
    }
    return page;
}

} // namespace

std::string dateText(audit::Time time) {
    const auto date = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC);
    return QLocale(Words::tr("en")).toString(date, Words::tr("d MMMM yyyy, HH:mm 'UTC'")).toStdString();
}

Fields noteFields(const audit::Note& note) {
    return Fields()
        .text("text", note.text)
        .text("author", note.written.reviewer)
        .text("place", note.target.location && !note.detached ? audit::placeOf(*note.target.location) : "")
        .text("quote", note.target.location || note.detached ? note.quote : "")
        .words("detached", note.detached ? Words::tr("on an earlier version") : QString());
}

Fields previewPage(const Publication& publication) {
    return pageTop(publication, Markup::Html, false);
}

Fields auditPage(const Publication& publication, Markup markup) {
    Fields page = pageTop(publication, markup, markup == Markup::Html);
    addFindings(page, publication, markup);
    addInventory(page, publication);
    addEngines(page, publication);
    page.markup("flows_svg", markup == Markup::Html ? flowsSvg(publication) : "");
    if (publication.profile) {
        page.add("profile", profileSection(*publication.profile));
    }
    return page;
}

} // namespace assayer::report
