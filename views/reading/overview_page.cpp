#include "views/reading/overview_page.h"

#include "core/audit/fate.h"
#include "core/audit/standing.h"
#include "core/model/first_few.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/registry/record.h"
#include "core/report/inventory.h"
#include "core/report/risks.h"
#include "views/capabilities/capability_words.h"
#include "views/capabilities/icon_heading.h"
#include "views/reading/reading_panel.h"
#include "views/reading/waiting_groups.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace assayer::views {
namespace {

/// No list here makes more rows than this, however large the bundle. The other pages have the rest.
constexpr std::size_t mostEntries = 50;

QString shownNames(const std::vector<std::string>& names) {
    constexpr std::size_t mostNames = 12;
    return shown(oneLine(join(firstFew(names, mostNames), ", "), 400));
}

bool standsAsSerious(const audit::Group& group) {
    return group.rating.stands && group.severity() >= Severity::High;
}

bool isSeriousAndOpen(const audit::Group& group) {
    return standsAsSerious(group) && waitsForDecision(group);
}

Row rowOfGroup(const audit::State& state, const audit::Group& group) {
    const auto members = state.membersOf(group);
    const auto standing = std::ranges::find(members, false, &audit::Item::dismissed);
    const audit::Item& item = standing == members.end() ? members.front() : *standing;
    return {.icon = iconOf(group.severity()),
            .title = shownText(item.finding.title),
            .trailing = item.finding.location ? shortPlaceOf(*item.finding.location) : QString(),
            .trailingIcon = waitsForDecision(group) ? QIcon() : iconOf(item.decision.state),
            .lead = wordFor(group.severity()),
            .leadColour = colourOf(group.severity()),
            .detail = shown(oneLine(translated(item.finding).message, 200)),
            .strong = true};
}

QVBoxLayout* addSide(QHBoxLayout& row) {
    auto* side = new QWidget;
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.addWidget(side, 1);
    return makeColumn(side, 0, space::m);
}

} // namespace

OverviewPage::OverviewPage(Session& session) : session_(session) {
    named(this, "overviewPage", tr("Overview", "page"));
    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, space::l, space::m);
    QVBoxLayout* left = addSide(*row);
    left->addWidget(makeClaimCard());
    addCard(runs_, *left, "overviewRuns", "terminal", tr("What runs, and when"), 1);
    addCard(powers_, *left, "overviewPowers", "capabilities", tr("What it can do"), 1);
    left->addStretch(1);
    QVBoxLayout* right = addSide(*row);
    right->addWidget(makeStandingCard());
    addCard(first_, *right, "overviewFirst", "book", tr("What to read first"), 2);
    addCard(secrets_, *right, "overviewSecrets", "key", tr("What becomes of its secrets"), 1);
    secrets_.frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    right->setStretchFactor(first_.frame, 1);
    right->addStretch(0);
    makeColumn(this)->addWidget(makeScrollPage(content, accessibleName()));
    setFocusProxy(start_);

    auto* refresher = new Refresher(this, [this] { refresh(); });
    connect(&session, &Session::changed, refresher, &Refresher::request);
    connect(&session, &Session::readingChanged, refresher, &Refresher::request);
    onThemeChange(this, [refresher] { refresher->request(); });
}

QWidget* OverviewPage::makeClaimCard() {
    QFrame* card = makeFrame(FrameRole::Card);
    QVBoxLayout* column = makeColumn(card, space::m, space::s);
    column->addLayout(makeIconHeading("info", tr("What it says that it is")));
    column->addWidget(description_ = makeParagraph());
    column->addWidget(facts_ = makeParagraph({}, TextRole::Small));
    return card;
}

QWidget* OverviewPage::makeStandingCard() {
    QFrame* card = makeFrame(FrameRole::Card);
    QVBoxLayout* column = makeColumn(card, space::m, space::s);
    column->addWidget(standing_ = makeParagraph({}, TextRole::Heading));
    column->addWidget(advice_ = makeParagraph({}, TextRole::Muted));
    column->addWidget(remarks_ = makeParagraph({}, TextRole::Strong));
    start_ = makeButton({}, "startReview", ButtonRole::Primary);
    column->addWidget(start_, 0, Qt::AlignLeft);
    connect(start_, &QPushButton::clicked, this, [this] {
        if (findingsComeFirst()) {
            emit findingsWanted();
        } else {
            emit readingWanted();
        }
    });
    return card;
}

void OverviewPage::addCard(Card& card, QVBoxLayout& column, const QString& name, const QString& icon,
                           const QString& heading, int lines) {
    card = {makeFrame(FrameRole::Card), named(new RowList(lines), name, heading), makeParagraph({}, TextRole::Muted)};
    QVBoxLayout* head = makeColumn(nullptr, 0, space::s);
    head->setContentsMargins(space::m, space::m, space::m, space::xs);
    head->addLayout(makeIconHeading(icon, heading));
    head->addWidget(card.nothing);
    QVBoxLayout* inner = makeColumn(card.frame);
    inner->addLayout(head);
    inner->addWidget(card.list, 1);
    inner->addSpacing(space::s);
    column.addWidget(card.frame);
    connect(card.list, &RowList::chosen, this, [&card](std::size_t row) { std::function(card.actions.at(row))(); });
}

void OverviewPage::fill(Card& card, Entries entries, int mostRows, const QString& nothing) {
    std::vector<Row> rows;
    card.actions.clear();
    for (auto& [row, action] : entries) {
        rows.push_back(std::move(row));
        card.actions.push_back(std::move(action));
    }
    card.list->setRows(rows.size(), [rows](std::size_t row) { return rows[row]; });
    card.list->fitRows(mostRows);
    card.list->setVisible(!rows.empty());
    card.nothing->setText(nothing);
    card.nothing->setVisible(rows.empty());
    card.frame->setVisible(!rows.empty() || !nothing.isEmpty());
}

void OverviewPage::letGrow(const Card& card) {
    constexpr int fewestRows = 3;
    const int allRows = card.list->maximumHeight();
    card.frame->layout()->activate();
    card.frame->setMaximumHeight(card.frame->layout()->totalSizeHint().height());
    card.list->fitRows(fewestRows);
    card.list->setMaximumHeight(allRows);
}

void OverviewPage::refresh() {
    if (!session_.isOpen()) {
        return;
    }
    showClaim();
    showStanding();
    fill(runs_, whatRuns(), 4, tr("No code of its own was found to run. Its instructions steer the agent."));
    fill(powers_, whatItCanDo(), static_cast<int>(capabilityOrder.size()),
         tr("No host, secret, command or other power was found."));
    fill(secrets_, secrets(), 4);
    fill(first_, whatToReadFirst(), static_cast<int>(mostEntries));
    letGrow(first_);
}

void OverviewPage::showClaim() {
    const BundleInfo& info = session_.state()->scan().bundle;
    description_->setText(info.description.empty() ? tr("It has no description.")
                                                   : breakable(shown(oneLine(info.description, 520))));
    QStringList facts{info.publisher.empty() ? tr("No publisher is stated")
                                             : tr("By %1").arg(shown(oneLine(info.publisher, 80))),
                      tr("Files: %1").arg(session_.state()->scan().files.size()), shown(oneLine(info.source, 160))};
    if (const std::string owner = registry::originOf(session_.state()->bundle()).publisher;
        !info.publisher.empty() && !owner.empty() && owner != info.publisher) {
        facts.front() = tr("Published by %1 according to _meta.json, but names %2 as its author")
                            .arg(shown(oneLine(owner, 80)), shown(oneLine(info.publisher, 80)));
    }
    facts.removeAll(QString());
    facts_->setText(breakable(facts.join(" · ")));
}

bool OverviewPage::findingsComeFirst() const {
    const bool toRead = std::ranges::any_of(session_.readingList(), &audit::Reading::isOpen);
    return std::ranges::any_of(session_.state()->groups, toRead ? isSeriousAndOpen : waitsForDecision);
}

void OverviewPage::showStanding() {
    const audit::State& state = *session_.state();
    const auto serious = std::ranges::count_if(state.groups, standsAsSerious);
    const auto gaps = std::ranges::count_if(state.scan().files, &FileReport::hasGap);
    std::vector<std::string> unread;
    std::ranges::transform(audit::filesForAPerson(state), std::back_inserter(unread), &FileReport::path);

    QStringList advice;
    if (serious > 0) {
        standing_->setText(tr("%n serious finding(s)", nullptr, static_cast<int>(serious)));
        advice << (std::ranges::any_of(state.groups, isSeriousAndOpen)
                       ? tr("Decide each, then read what no engine flagged.")
                       : tr("Every serious finding is decided."));
    } else if (unread.empty()) {
        standing_->setText(tr("No serious finding"));
        advice << tr("That does not show that the skill is safe: a harmful step can look like any other.");
    } else {
        standing_->setText(tr("A person must read what the scan could not"));
        advice << tr("Nothing serious was found in the rest.");
    }
    if (!unread.empty()) {
        advice << tr("Not analysed in full, though the skill depends on it: %1.").arg(breakable(shownNames(unread)));
    } else if (gaps > 0) {
        advice << tr("Files not analysed in full: %1.").arg(gaps);
    }
    advice << toQString(audit::describeReading(session_.readingList()));
    advice_->setText(paragraphOf(advice));
    remarks_->setText(breakable(session_.extraReading().remarks.join('\n')));
    remarks_->setVisible(!session_.extraReading().remarks.isEmpty());
    const bool toRead = std::ranges::any_of(session_.readingList(), &audit::Reading::isOpen);
    start_->setText(findingsComeFirst() ? tr("Decide the findings (Enter)")
                    : toRead            ? tr("Start reading (Enter)")
                                        : tr("Go to the review (Enter)"));
}

OverviewPage::Entries OverviewPage::whatRuns() {
    const ScanResult& scan = session_.state()->scan();
    Entries entries;
    std::set<std::string_view> started;
    for (const EntryPoint* entry : report::codeEntryPoints(scan)) {
        started.insert(entry->runs.begin(), entry->runs.end());
        if (entries.size() < mostEntries) {
            entries.emplace_back(
                Row{.title = shownMessage(entry->trigger),
                    .trailing = shortPlaceOf(entry->location),
                    .lead = entry->reach == Reach::Install ? tr("runs at installation") : tr("runs without asking"),
                    .leadColour = colours().warning,
                    .detail = shownNames(entry->runs)},
                [this, place = entry->location] { session_.reveal(place); });
        }
    }
    std::vector<std::string> others;
    for (const audit::Reading& reading : session_.readingList()) {
        if (reading.isFile() && !started.contains(reading.location.file)) {
            others.push_back(reading.location.file);
        }
    }
    if (!others.empty()) {
        entries.emplace_back(Row{.title = tr("When the agent follows it"),
                                 .trailing = QString::number(others.size()),
                                 .detail = shownNames(others)},
                             [this, path = others.front()] { read({.file = path}); });
    }
    return entries;
}

OverviewPage::Entries OverviewPage::whatItCanDo() {
    std::map<CapabilityKind, std::vector<std::string>> values;
    std::map<CapabilityKind, int> undeclared;
    std::vector<Capability> capabilities = report::correctedCapabilities(*session_.state(), session_.catalogue());
    std::ranges::stable_sort(capabilities, {}, &Capability::unsure);
    for (const Capability& capability : capabilities) {
        std::vector<std::string>& known = values[capability.kind];
        const bool quiet = capability.isUndisclosed();
        known.insert(quiet ? known.begin() + undeclared[capability.kind]++ : known.end(),
                     translatedValue(capability.wording()));
    }
    Entries entries;
    for (const CapabilityKind kind : capabilityOrder) {
        if (const auto found = values.find(kind); found != values.end()) {
            const CapabilityWords words = wordsFor(kind);
            entries.emplace_back(
                Row{.icon = icon(words.icon),
                    .title = words.action,
                    .trailing = QString::number(found->second.size()),
                    .lead = undeclared[kind] == 0 ? QString() : tr("not declared: %1").arg(undeclared[kind]),
                    .leadColour = colours().warning,
                    .detail = shownNames(found->second)},
                [this] { emit capabilitiesWanted(); });
        }
    }
    return entries;
}

OverviewPage::Entries OverviewPage::secrets() {
    std::vector<Capability> capabilities = session_.state()->capabilities();
    std::ranges::stable_sort(capabilities, std::greater(), [](const Capability& one) {
        return std::tuple(!one.sentTo.empty(), !one.lostAt.empty(), one.signs);
    });
    Entries entries;
    for (const Capability& capability : capabilities) {
        if (capability.kind == CapabilityKind::Secret && entries.size() < mostEntries) {
            entries.emplace_back(Row{.title = shown(translatedValue(capability.wording())),
                                     .detail = shown(audit::fateOf(session_.state()->scan(), capability))},
                                 [this, places = capability.evidence] {
                                     if (!places.empty()) {
                                         session_.reveal(places.front());
                                     }
                                 });
        }
    }
    return entries;
}

OverviewPage::Entries OverviewPage::whatToReadFirst() {
    const audit::State& state = *session_.state();
    Entries entries;
    const auto addGroups = [&](bool serious) {
        for (const audit::Group& group : state.groups) {
            if (standsAsSerious(group) == serious && (serious || waitsForDecision(group)) &&
                entries.size() < mostEntries) {
                entries.emplace_back(rowOfGroup(state, group), [this, id = group.id] {
                    if (const audit::Group* chosen = session_.state()->findGroup(id)) {
                        emit session_.editorWanted();
                        selectGroup(session_, *chosen);
                    }
                });
            }
        }
    };
    std::set<std::string_view> unread;
    const auto addReadings = [&](std::span<const audit::Reading> readings) {
        for (const audit::Reading& reading : readings) {
            if (reading.isOpen() && entries.size() < mostEntries &&
                !(reading.isFile() && unread.contains(reading.location.file))) {
                Row row = rowOfReading(state, reading);
                row.trailingIcon = {};
                entries.emplace_back(std::move(row), [this, place = reading.location] { read(place); });
            }
        }
    };

    addGroups(true);
    for (const FileReport* file : audit::filesForAPerson(state)) {
        if (entries.size() < mostEntries) {
            unread.insert(file->path);
            entries.emplace_back(Row{.icon = icon("warning", &Colours::warning),
                                     .title = shown(file->path),
                                     .detail = shownMessage(file->reason),
                                     .strong = true},
                                 [this, path = file->path] { read({.file = path}); });
        }
    }
    // The list is in the order of doubt, so its top does not wait behind medium findings.
    const std::span list(session_.readingList());
    const std::size_t mostDoubted = std::min<std::size_t>(3, list.size());
    addReadings(list.first(mostDoubted));
    addGroups(false);
    addReadings(list.subspan(mostDoubted));
    return entries;
}

void OverviewPage::read(const Location& place) {
    if (std::ranges::count(session_.readingList(), place, &audit::Reading::location) == 0) {
        session_.reveal(place);
        return;
    }
    emit session_.editorWanted();
    session_.selectReading(place);
}

} // namespace assayer::views
