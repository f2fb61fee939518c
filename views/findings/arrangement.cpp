#include "views/findings/arrangement.h"

#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "views/theme/words.h"

#include <QCoreApplication>

#include <unordered_map>

namespace assayer::views {
namespace {

struct Arrangement {
    Q_DECLARE_TR_FUNCTIONS(Arrangement)
};

bool hasWords(const audit::Item& item, const QStringList& words) {
    if (words.empty()) {
        return true;
    }
    const Finding& finding = item.finding;
    const QString text =
        toQString(join(std::array<std::string_view, 9>{translated(finding.title), finding.title, finding.message,
                                                       finding.subject, finding.rule, finding.category, finding.engine,
                                                       valueOf(item, Facet::File), item.decision.reason},
                       "\n"));
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

std::string_view valueOf(const audit::Item& item, Facet facet) {
    const Finding& finding = item.finding;
    switch (facet) {
    case Facet::Cause: return finding.group;
    case Facet::File: return finding.location ? std::string_view(finding.location->file) : std::string_view();
    case Facet::Category: return finding.category;
    case Facet::Severity: return nameOf(finding.severity);
    case Facet::Engine: return finding.engine;
    case Facet::State: return item.disputed() ? disputedState : nameOf(item.decision.state);
    case Facet::Change: return item.change ? nameOf(*item.change) : std::string_view();
    }
    return {};
}

QString wordFor(Facet facet) {
    switch (facet) {
    case Facet::Cause: return Arrangement::tr("Cause");
    case Facet::File: return Arrangement::tr("File");
    case Facet::Category: return Arrangement::tr("Category");
    case Facet::Severity: return Arrangement::tr("Severity");
    case Facet::Engine: return Arrangement::tr("Engine");
    case Facet::State: return Arrangement::tr("State");
    case Facet::Change: return Arrangement::tr("Change");
    }
    return {};
}

QString wordFor(audit::Change change) {
    switch (change) {
    case audit::Change::New: return Arrangement::tr("New");
    case audit::Change::Unchanged: return Arrangement::tr("Unchanged");
    case audit::Change::Changed: return Arrangement::tr("Changed");
    case audit::Change::Gone: return Arrangement::tr("Gone");
    }
    return {};
}

QString wordFor(Facet facet, std::string_view value) {
    if (value.empty()) {
        return facet == Facet::File ? Arrangement::tr("No location") : Arrangement::tr("None");
    }
    if (const auto severity = fromName<Severity>(value); severity && facet == Facet::Severity) {
        return wordFor(*severity);
    }
    if (const auto change = fromName<audit::Change>(value); change && facet == Facet::Change) {
        return wordFor(*change);
    }
    if (facet == Facet::State) {
        const auto state = fromName<DecisionState>(value);
        return state ? wordFor(*state) : Arrangement::tr("Disputed");
    }
    if (facet == Facet::Engine && (value == ownEngine || value == audit::manualEngine)) {
        return value == ownEngine ? QStringLiteral("Assayer") : Arrangement::tr("Added by a reviewer");
    }
    return facet == Facet::Category ? shownText(value) : shown(value);
}

std::vector<Section> arrange(const audit::State& state, Facet grouping, const Filter& filter) {
    const QStringList words = filter.text.split(' ', Qt::SkipEmptyParts);
    std::vector<Section> sections;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t position = 0; position < state.items.size(); ++position) {
        const audit::Item& item = state.items[position];
        const auto allows = [&item](const auto& entry) { return entry.second.contains(valueOf(item, entry.first)); };
        if (std::ranges::all_of(filter.values, allows) && hasWords(item, words)) {
            const auto [place, added] = places.try_emplace(valueOf(item, grouping), sections.size());
            if (added) {
                sections.push_back({.value = std::string(place->first)});
            }
            sections[place->second].members.push_back(position);
        }
    }
    if (grouping == Facet::Severity) {
        std::ranges::sort(sections, std::greater(),
                          [](const Section& section) { return fromName<Severity>(section.value); });
    }
    return sections;
}

QString excerptOf(const bundle::Bundle& bundle, const Location& location) {
    constexpr std::size_t lead = 16;
    constexpr std::size_t length = 160;
    const bundle::File* file = bundle.find(location.file);
    const std::string_view line = file && file->text ? file->text->line(location.line) : std::string_view();
    if (line.empty()) {
        return {};
    }
    const std::string_view text = file->text->view();
    const auto lineStart = static_cast<std::size_t>(line.data() - text.data());
    const std::size_t begin = std::clamp(file->text->spanOf(location).begin, lineStart, lineStart + line.size());
    const bool cut = trimmed(text.substr(lineStart, begin - lineStart)).size() > lead;
    return (cut ? "…" : "") + shown(oneLine(line.substr(cut ? begin - lineStart : 0, 4 * length), length));
}

DecisionState sharedStateOf(const std::vector<const audit::Item*>& items) {
    const bool shared = !items.empty() && std::ranges::all_of(items, [&](const audit::Item* item) {
        return item->decision.state == items.front()->decision.state && !item->disputed();
    });
    return shared ? items.front()->decision.state : DecisionState::Unreviewed;
}

} // namespace assayer::views
