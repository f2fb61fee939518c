#include "views/reading/reading_panel.h"

#include "core/audit/transition.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "views/reading/waiting_groups.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QRegularExpression>

namespace assayer::views {
namespace {

/// A row has room for a few words, so Markdown's marks are left out.
QString firstWordsOf(const bundle::Bundle& bundle, const Location& lines) {
    constexpr std::size_t longestExcerpt = 160;
    static const QRegularExpression heading(R"(^#{1,6} +(.*?):?\n)");
    static const QRegularExpression marks(R"(```\w*|\*\*|`)");
    QString text = toQString(audit::textAt(bundle, lines).substr(0, 4 * longestExcerpt));
    if (const bundle::File* file = bundle.find(lines.file); file && file->report.language == Language::Markdown) {
        text.replace(heading, R"(\1: )").remove(marks);
    }
    return shown(oneLine(text.toStdString(), longestExcerpt));
}

} // namespace

Row rowOfReading(const audit::State& state, const audit::Reading& reading) {
    constexpr std::array states{DecisionState::Unreviewed, DecisionState::Expected, DecisionState::Confirmed};
    return {.icon = icon(reading.isFile() ? "code"
                         : reading.extra  ? "plus"
                                          : "book",
                         reading.isOpen() ? &Colours::accent : &Colours::muted),
            .title = reading.isFile() ? shown(reading.location.file) : firstWordsOf(state.bundle(), reading.location),
            .trailingIcon = iconOf(states.at(static_cast<std::size_t>(reading.status))),
            .lead = reading.isFile() ? QString() : shortPlaceOf(reading.location),
            .leadColour = colours().muted,
            .detail = shown(reading.reason),
            .dim = !reading.isOpen()};
}

ReadingPanel::ReadingPanel(Session& session)
    : session_(session), progress_(makeLabel({}, TextRole::Small)),
      list_(named(new RowList(2), "readingList", tr("Reading list"))) {
    setRole(this, FrameRole::Surface);
    setObjectName("readingPanel");
    QHBoxLayout* head = makeRow(nullptr);
    head->setContentsMargins(space::m, space::s, space::m, space::xs);
    head->addWidget(makeLabel(tr("Reading list"), TextRole::Section), 1);
    head->addWidget(progress_);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(head);
    column->addWidget(list_, 1);
    setFocusProxy(list_);

    connect(list_, &RowList::picked, this,
            [this](std::size_t row) { session_.selectReading(session_.readingList().at(row).location); });
    connect(&session, &Session::readingChanged, this, &ReadingPanel::refresh);
    connect(&session, &Session::currentChanged, this, [this] { list_->setCurrentRow(currentRow()); });
}

int ReadingPanel::currentRow() const {
    const audit::Reading* current = session_.currentReading();
    return current ? static_cast<int>(current - session_.readingList().data()) : -1;
}

void ReadingPanel::refresh() {
    const std::vector<audit::Reading>& list = session_.readingList();
    if (list_->count() != std::ssize(list)) {
        list_->setRows(list.size(), [this](std::size_t row) {
            // The list is asked to paint between a change of the audit and the signal that tells of it.
            return row < session_.readingList().size() ? rowOfReading(*session_.state(), session_.readingList()[row])
                                                       : Row();
        });
    }
    list_->setCurrentRow(currentRow());
    list_->viewport()->update();
    progress_->setText(
        tr("%1 of %2 read").arg(std::ranges::count(list, false, &audit::Reading::isOpen)).arg(list.size()));
}

void ReadingPanel::advance() {
    const std::vector<audit::Reading>& list = session_.readingList();
    const std::size_t from = currentRow() + 1;
    for (std::size_t distance = 0; distance < list.size(); ++distance) {
        if (const audit::Reading& next = list[(from + distance) % list.size()]; next.isOpen()) {
            session_.selectReading(next.location);
            return;
        }
    }
    const auto state = session_.state();
    const auto waiting = std::ranges::find_if(state->groups, waitsForDecision);
    if (!session_.currentReading() || waiting == state->groups.end()) {
        session_.selectFinding({});
        return;
    }
    selectGroup(session_, *waiting);
    session_.tell(tr("The reading list is done. These findings are still undecided."));
}

void ReadingPanel::step(int distance) {
    if (const int row = currentRow() + distance; row >= 0 && row < list_->count()) {
        session_.selectReading(session_.readingList()[row].location);
    }
}

void ReadingPanel::clear() {
    if (session_.currentReading() && session_.currentReading()->isOpen()) {
        setCleared(true);
    } else {
        advance();
    }
}

void ReadingPanel::reopen() {
    setCleared(false);
}

void ReadingPanel::setCleared(bool cleared) {
    const auto mark = [reading = *session_.currentReading(), cleared](audit::Audit& audit) {
        if (reading.isFile()) {
            audit.markRead({reading.location.file}, cleared);
        } else {
            audit.clearPassage(reading.location, cleared);
        }
    };
    session_.changeSoon(mark, [this, cleared] {
        if (cleared) {
            advance();
        }
    });
}

void ReadingPanel::markHarmful() {
    const audit::Reading& reading = *session_.currentReading();
    if (!reading.finding.empty()) {
        session_.selectFinding(std::string(reading.finding));
        return;
    }
    const audit::ManualFinding finding{
        .title = reading.isFile() ? "Harmful file" : "Harmful passage",
        .message = tr("A reviewer read this and found that it works against the skill's user.").toStdString(),
        .severity = Severity::Critical,
        .locations = {reading.location}};
    const auto id = std::make_shared<std::string>();
    session_.changeSoon([finding, id](audit::Audit& audit) { *id = audit.addFinding(finding); },
                        [this, id] {
                            session_.assistance().movesOn ? advance() : session_.selectFinding(*id);
                            session_.tell(tr("Made a critical finding. Ctrl+Z undoes it."));
                        });
}

} // namespace assayer::views
