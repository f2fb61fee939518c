#include "views/reading/reading_detail.h"

#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "views/capabilities/capability_words.h"
#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/key_button.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace assayer::views {

ReadingDetail::ReadingDetail(Session& session)
    : session_(session), texts_(makeColumn(nullptr, 0, space::xs)),
      clear_(new KeyButton(iconOf(DecisionState::Expected), {}, QKeySequence(Qt::Key_Space))),
      harmful_(new KeyButton(iconOf(DecisionState::Confirmed), {}, QKeySequence(Qt::Key_H))),
      sign_(new KeyButton(icon("edit"), tr("Give the outcome and sign…"), QKeySequence(Qt::Key_G))) {
    setRole(this, FrameRole::Surface);
    setObjectName("readingDetail");
    clear_->setObjectName("clearButton");
    harmful_->setObjectName("harmfulButton");
    sign_->setObjectName("signButton");
    QFrame* content = makeFrame(FrameRole::Surface);
    QVBoxLayout* inner = makeColumn(content, space::m);
    inner->addLayout(texts_);
    inner->addStretch(1);
    QFrame* footer = makeFrame(FrameRole::Footer);
    QVBoxLayout* buttons = makeColumn(footer, space::m, 6);
    for (QPushButton* button : {clear_, harmful_, sign_}) {
        buttons->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeScrollArea(content, tr("About this entry of the reading list")), 1);
    column->addWidget(footer);

    connect(clear_, &QPushButton::clicked, this, &ReadingDetail::clearWanted);
    connect(harmful_, &QPushButton::clicked, this, &ReadingDetail::harmWanted);
    connect(sign_, &QPushButton::clicked, this, &ReadingDetail::signWanted);
    auto* refresher = new Refresher(this, [this] { refresh(); });
    for (const auto signal : {&Session::currentChanged, &Session::changed, &Session::readingChanged}) {
        connect(&session, signal, refresher, &Refresher::request);
    }
}

void ReadingDetail::addText(const QString& heading, const QString& text) {
    if (!text.isEmpty()) {
        texts_->addSpacing(space::s);
        texts_->addWidget(makeLabel(heading, TextRole::Section));
        texts_->addWidget(makeParagraph(breakable(text)));
    }
}

void ReadingDetail::refresh() {
    clearLayout(texts_);
    if (!session_.isOpen()) {
        return;
    }
    const audit::Reading* reading = session_.currentReading();
    if (reading) {
        describe(*reading);
    } else {
        describeProgress();
    }
    clear_->setText(reading && reading->isOpen() ? tr("Harmless: read on") : tr("Read on"));
    clear_->setVisible(std::ranges::any_of(session_.readingList(), &audit::Reading::isOpen));
    harmful_->setText(reading && !reading->finding.empty() ? tr("Open its finding") : tr("Harmful: make a finding"));
    harmful_->setVisible(reading != nullptr);
}

void ReadingDetail::describe(const audit::Reading& reading) {
    const audit::State& state = *session_.state();
    const std::vector<audit::Reading>& list = session_.readingList();
    auto* status = new BadgeLabel;
    status->setBadge([kind = reading.status] {
        if (kind == audit::Reading::Status::Open) {
            return Badge{tr("To read"), colours().accent, icon("book", &Colours::accent)};
        }
        Badge badge =
            Badge::of(kind == audit::Reading::Status::Cleared ? DecisionState::Expected : DecisionState::Confirmed);
        badge.text = kind == audit::Reading::Status::Cleared ? tr("Cleared") : tr("Harmful");
        return badge;
    });
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(status);
    row->addWidget(makeLabel(tr("%1 of %2").arg(&reading - list.data() + 1).arg(list.size()), TextRole::Small), 1);
    texts_->addLayout(row);

    std::string_view heading = audit::headingAbove(state.bundle(), reading.location);
    heading.remove_prefix(std::min(heading.size(), heading.find_first_not_of("# ")));
    const QString plainTitle = reading.isFile() ? tr("A file that runs") : tr("A passage");
    texts_->addWidget(
        makeParagraph(heading.empty() ? plainTitle : breakable(shown(oneLine(heading, 120))), TextRole::Heading));
    texts_->addWidget(makeEvidenceLink(session_, placeOf(reading.location), {}, reading.location));
    addText(tr("Why it is listed"), shown(reading.reason));
    const std::vector<FileReport>& reports = state.scan().files;
    if (const auto report = std::ranges::find(reports, reading.location.file, &FileReport::path);
        reading.isFile() && report != reports.end() && report->status != FileStatus::Analysed) {
        addText(tr("Not analysed in full"), shownMessage(report->reason));
    }
    if (const bundle::File* file = state.bundle().find(reading.location.file); reading.isFile() && file && file->text) {
        texts_->addWidget(
            makeParagraph(tr("Lines: %1. Page Down turns the page.").arg(file->text->lineCount()), TextRole::Small));
    }
    listEffects(reading);
    addText(tr("Cleared by"), shown(join(reading.readers, ", ")));
    const QString purpose = shown(oneLine(state.scan().bundle.description, 360));
    addText(tr("What the skill says that it is for"), purpose);
    addText(tr("What to check"),
            purpose.isEmpty() ? tr("The skill has no description. Would its user agree to this, if they were asked?")
                              : tr("Does that purpose need this? Would its user agree to it, if they were asked?"));
}

void ReadingDetail::listEffects(const audit::Reading& reading) {
    constexpr std::size_t mostValues = 20;
    const auto isInside = [&](const Location& place) {
        return reading.isFile() ? place.file == reading.location.file
                                : audit::holdsLines(reading.location,
                                                    {.file = place.file, .line = place.line, .endLine = place.line});
    };
    std::map<CapabilityKind, std::vector<std::string>> values;
    for (const Capability& capability : session_.state()->capabilities()) {
        if (std::ranges::any_of(capability.evidence, isInside) && values[capability.kind].size() < mostValues) {
            values[capability.kind].push_back(translatedValue(capability.wording()));
        }
    }
    for (const CapabilityKind kind : effectOrder) {
        if (const auto found = values.find(kind); found != values.end()) {
            addText(wordsFor(kind).action, shown(oneLine(join(found->second, ", "), 200)));
        }
    }
}

void ReadingDetail::describeProgress() {
    const audit::State& state = *session_.state();
    const std::vector<audit::Reading>& list = session_.readingList();
    const bool done = std::ranges::none_of(list, &audit::Reading::isOpen);
    texts_->addWidget(makeParagraph(list.empty() ? tr("Nothing is listed for reading")
                                    : done       ? tr("The reading list is done")
                                                 : tr("There is more to read"),
                                    TextRole::Heading));
    addText(tr("Reading"), toQString(audit::describeReading(list)));
    addText(tr("Findings"), state.groups.empty()
                                ? tr("No engine found anything, which does not show that the skill is safe.")
                                : tr("Groups decided: %1 of %2.").arg(state.decidedGroups()).arg(state.groups.size()));
    addText(
        tr("Beyond the list"),
        tr("It is a selection. Shift+X opens the next file that nobody has read, and M makes a finding of any text."));
}

} // namespace assayer::views
