#include "views/versions/diff_view.h"

#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "views/editor/code_view.h"
#include "views/findings/finding_dialogs.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/versions/unified_diff.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace assayer::views {
namespace {

/// Parsers in the window get only what a worker has parsed and survived.
bool wasAnalysed(const audit::Version& version, const bundle::File* file) {
    const auto& files = version.scan->files;
    const auto report = file ? std::ranges::find(files, file->path(), &FileReport::path) : files.end();
    return !file || (report != files.end() && report->status == FileStatus::Analysed);
}

} // namespace

DiffView::DiffView(Session& session)
    : session_(session), title_(new ElidedLabel(TextRole::Strong, Qt::ElideMiddle)),
      position_(makeLabel({}, TextRole::Small)),
      code_(named(new CodeView, "diffText", tr("The two versions of the file"))), stack_(new QStackedWidget),
      empty_(new EmptyState("versions", {}, {})) {
    setObjectName("diffView");
    auto* filled = new QWidget;
    QVBoxLayout* column = makeColumn(filled);
    column->addWidget(makeBar());
    column->addWidget(code_, 1);
    stack_->addWidget(empty_);
    stack_->addWidget(filled);
    makeColumn(this)->addWidget(stack_);
    connect(&session, &Session::changed, new Refresher(this, [this] { decorate(); }), &Refresher::request);
}

QWidget* DiffView::makeBar() {
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, space::xs, space::xs);
    row->addSpacing(space::s);
    row->addWidget(title_, 1);
    row->addWidget(position_);
    const auto add = [&](const QString& iconName, const QString& text, const QString& name, auto action) {
        QToolButton* button = makeToolButton(iconName, text, name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    add("up", tr("Previous change (K)"), "previousChange", [this] { stepToChange(-1); });
    add("down", tr("Next change (J)"), "nextChange", [this] { stepToChange(1); });
    add("flag", tr("New finding here (M)"), "findingFromDiff", [this] { addFinding(); });
    add("note", tr("Note here (N)"), "noteFromDiff", [this] { addNote(); });
    unfold_ = makeButton(tr("Whole file"), "unfoldDiff");
    unfold_->setCheckable(true);
    connect(unfold_, &QPushButton::toggled, this, &DiffView::applyFolds);
    row->addWidget(unfold_);
    return bar;
}

void DiffView::showNothing(const QString& heading, const QString& advice) {
    comparing_.cancel();
    diff_.reset();
    empty_->setText(heading, advice);
    stack_->setCurrentIndex(0);
}

void DiffView::compare(const audit::Version& before, const audit::Version& after, const audit::FileChange& file,
                       int line) {
    const bundle::File* older = before.bundle->find(file.before);
    const bundle::File* newer = after.bundle->find(file.after);
    if ((older && !older->text) || (newer && !newer->text) || (!older && !newer)) {
        showNothing(tr("This file is not text"), tr("Its bytes can be read on the Review page."));
        return;
    }
    // A result that came later would take back what the reader has done in between.
    if (diff_ && bundle_ == after.bundle && earlier_ == before.bundle && newer && newer == newer_) {
        comparing_.cancel();
        present(line);
        return;
    }
    comparing_ = Task::start(
        this,
        [before, after, older, newer] {
            const bundle::Text none;
            return std::make_shared<const UnifiedDiff>(older ? *older->text : none, newer ? *newer->text : none);
        },
        [this, before, after, older, newer, line](std::shared_ptr<const UnifiedDiff> diff) {
            diff_ = std::move(diff);
            earlier_ = before.bundle;
            bundle_ = after.bundle;
            newer_ = newer;
            const bundle::File& either = newer ? *newer : *older;
            title_->setText(shown(either.path()));
            std::vector<int> numbers;
            numbers.reserve(diff_->lines.size() + 1);
            for (const UnifiedDiff::Line& one : diff_->lines) {
                numbers.push_back(one.after > 0 ? one.after : one.before);
            }
            code_->setSource(diff_->text, either.report.language,
                             wasAnalysed(before, older) && wasAnalysed(after, newer), numbers);
            present(line);
        },
        [this](const QString& message) { session_.fail(message); });
}

void DiffView::present(int line) {
    stack_->setCurrentIndex(1);
    std::vector<Band> bands;
    for (const auto& [spans, kind] :
         {std::pair(&diff_->removedLines, Band::Kind::Removed), {&diff_->addedLines, Band::Kind::Added}}) {
        for (const Span span : *spans) {
            bands.push_back({span, kind});
        }
    }
    code_->setBands(std::move(bands));
    code_->setChangedWords(diff_->addedWords, diff_->removedWords);

    const auto wanted = line == 0
                            ? diff_->lines.end()
                            : std::ranges::find(diff_->lines, std::abs(line),
                                                line < 0 ? &UnifiedDiff::Line::before : &UnifiedDiff::Line::after);
    const bool found = wanted != diff_->lines.end();
    {
        const QSignalBlocker blocker(unfold_);
        unfold_->setChecked(found && std::ranges::any_of(diff_->folds, [&](const auto& fold) {
                                return fold.span.contains(wanted->span);
                            }));
    }
    unfold_->setEnabled(!diff_->folds.empty());
    applyFolds();
    change_ = 0;
    if (found) {
        const auto passed =
            std::ranges::count_if(diff_->changes, [&](Span change) { return change.begin <= wanted->span.end; });
        change_ = std::max(0, static_cast<int>(passed) - 1);
    }
    stepToChange(0);
    if (found && (diff_->changes.empty() || !wanted->span.contains(diff_->changes[change_]))) {
        code_->reveal(wanted->span);
    }
}

void DiffView::applyFolds() {
    std::vector<Span> hidden;
    if (diff_ && !unfold_->isChecked()) {
        std::ranges::transform(diff_->folds, std::back_inserter(hidden), &UnifiedDiff::Fold::span);
    }
    decorate();
    code_->setHidden(hidden);
}

void DiffView::decorate() {
    const auto state = session_.state();
    if (!diff_ || !state || state->newest().bundle != bundle_) {
        return;
    }
    std::vector<Mark> marks;
    std::vector<Remark> remarks;
    const auto spanOf = [this](const std::optional<Location>& place) {
        return newer_ && place && place->file == newer_->path() && place->line > 0
                   ? std::optional(diff_->fromLater(newer_->text->spanOf(*place), *newer_->text))
                   : std::nullopt;
    };
    for (const audit::Item& item : state->items) {
        if (const auto span = spanOf(item.finding.location)) {
            marks.push_back({*span, item.finding.severity, item.decision.state});
            if (item.change != audit::Change::Unchanged) {
                remarks.push_back(
                    {span->end,
                     wordFor(item.finding.severity) + " · " + shown(oneLine(translated(item.finding.title), 200)),
                     item.dismissed() ? Remark::Tone::Decided : static_cast<Remark::Tone>(item.finding.severity)});
            }
        }
    }
    for (const audit::Note& note : state->notes) {
        if (const auto span = note.detached ? std::nullopt : spanOf(note.target.location)) {
            remarks.push_back({span->end, tr("Note by %1: %2").arg(shown(note.written.reviewer), shown(note.text)),
                               Remark::Tone::Note});
        }
    }
    for (const UnifiedDiff::Fold& fold : unfold_->isChecked() ? std::span<const UnifiedDiff::Fold>() : diff_->folds) {
        remarks.push_back(
            {fold.span.begin - 1, tr("… %n unchanged line(s) …", nullptr, fold.lines), Remark::Tone::Decided});
    }
    code_->setMarks(std::move(marks));
    code_->setRemarks(std::move(remarks));
}

void DiffView::stepToChange(int distance) {
    const int count = diff_ ? static_cast<int>(diff_->changes.size()) : 0;
    if (change_ + distance >= 0 && change_ + distance < count) {
        change_ += distance;
        code_->reveal(diff_->changes[change_]);
    } else if (distance != 0) {
        emit ranOut(distance);
    }
    position_->setText(count == 0 ? tr("No line changed") : tr("Change %1 of %2").arg(change_ + 1).arg(count));
}

std::vector<Location> DiffView::places() const {
    if (!diff_ || !newer_ || diff_->lines.empty()) {
        session_.tell(tr("The newest version has no text here to attach that to."));
        return {};
    }
    std::vector<Location> found;
    for (const Span selected : code_->selections()) {
        if (const auto span = diff_->inLater(selected, *newer_->text)) {
            found.push_back(newer_->locate(*span));
        }
    }
    if (found.empty()) {
        // A removed line is no longer there, so the line that now stands in its place answers for it.
        const auto line = std::ranges::find_if(diff_->lines, [caret = code_->caret()](const UnifiedDiff::Line& one) {
            return one.after > 0 && one.span.end >= caret;
        });
        const int number = line == diff_->lines.end() ? std::max(1, newer_->text->lineCount()) : line->after;
        found.push_back({.file = newer_->path(), .line = number, .endLine = number});
    }
    return found;
}

void DiffView::addFinding() {
    if (std::vector<Location> found = places(); !found.empty()) {
        askForNewFinding(session_, std::move(found), window());
    }
}

void DiffView::addNote() {
    const std::vector<Location> found = places();
    if (found.empty()) {
        return;
    }
    auto* dialog = new FormDialog(window(), "diffNoteDialog", tr("New note"), tr("Add note"));
    const QLineEdit* text = dialog->add(tr("Note on %1").arg(shortPlaceOf(found.front())), "diffNote", new QLineEdit);
    auto* published = new QCheckBox(tr("Show on the page"));
    dialog->form().addRow(published);
    dialog->onAccept([this, text, published, place = found.front()] {
        session_.apply([&](audit::Audit& audit) {
            audit.addNote({.location = place}, text->text().toStdString(), published->isChecked());
        });
    });
    dialog->open();
}

} // namespace assayer::views
