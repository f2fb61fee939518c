#include "views/versions/diff_view.h"

#include "core/audit/diff.h"
#include "core/bundle/bundle.h"
#include "views/editor/code_view.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace assayer::views {

/// A file's text with blank rows where only the other side has a line.
struct DiffView::Side {
    std::string text;
    std::vector<int> numbers;
    std::vector<std::size_t> offsets; ///< Of each row.
    Language language = Language::Text;
    bool mayParse = false;

    Side(const audit::Version& version, const bundle::File* file, const std::vector<audit::DiffRow>& rows,
         int audit::DiffRow::* number) {
        for (const audit::DiffRow& row : rows) {
            numbers.push_back(row.*number);
            offsets.push_back(text.size());
            text.append(file && row.*number > 0 ? file->text->line(row.*number) : "").push_back('\n');
        }
        numbers.push_back(0);
        if (file) {
            const auto report = std::ranges::find(version.scan->files, file->path(), &FileReport::path);
            language = file->report.language;
            mayParse = report != version.scan->files.end() && report->status == FileStatus::Analysed;
        }
    }
};

struct DiffView::Comparison {
    std::vector<audit::DiffRow> rows;
    std::array<Side, 2> sides;
};

DiffView::DiffView() : stack_(new QStackedWidget), empty_(new EmptyState("versions", {}, {})) {
    setObjectName("diffView");
    auto* both = new QWidget;
    QHBoxLayout* row = makeRow(both, 0, 1);
    for (const std::size_t side : {0, 1}) {
        titles_[side] = new ElidedLabel(TextRole::Muted, Qt::ElideMiddle);
        codes_[side] = side == 0 ? named(new CodeView, "diffBefore", tr("Earlier version"))
                                 : named(new CodeView, "diffAfter", tr("Newest version"));
        codes_[side]->setWrapped(false);
        QFrame* bar = makeFrame(FrameRole::Bar);
        QHBoxLayout* head = makeRow(bar, space::xs, space::xs);
        head->addSpacing(space::xs);
        head->addWidget(titles_[side], 1);
        for (const int distance : {-1, 1}) {
            QToolButton* button = distance < 0 ? makeToolButton("up", tr("Previous change"), "previousChange")
                                               : makeToolButton("down", tr("Next change"), "nextChange");
            connect(button, &QToolButton::clicked, this, [this, distance] { stepToChange(distance); });
            head->addWidget(button);
        }
        QVBoxLayout* column = makeColumn(nullptr);
        column->addWidget(bar);
        column->addWidget(codes_[side], 1);
        row->addLayout(column, 1);
    }
    for (const std::size_t side : {0, 1}) {
        connect(codes_[side]->horizontalScrollBar(), &QScrollBar::valueChanged, this, [this, side](int offset) {
            if (codes_[side]->underMouse() || codes_[side]->hasFocus()) {
                codes_[1 - side]->SendScintilla(CodeView::SCI_SETXOFFSET, offset);
            }
        });
        // Only the mouse scrolls through the scroll bar. Otherwise the side with the focus leads, or else the newer.
        connect(codes_[side], &CodeView::SCN_UPDATEUI, this, [this, side](int updated) {
            if ((updated & CodeView::SC_UPDATE_V_SCROLL) != 0 && !codes_[1 - side]->hasFocus() &&
                (side == 1 || codes_[side]->hasFocus())) {
                follow(side);
            }
        });
        connect(codes_[side]->verticalScrollBar(), &QScrollBar::valueChanged, this,
                [this, side](int line) { codes_[1 - side]->SendScintilla(CodeView::SCI_SETFIRSTVISIBLELINE, line); });
    }
    stack_->addWidget(empty_);
    stack_->addWidget(both);
    makeColumn(this)->addWidget(stack_);
}

void DiffView::showNothing(const QString& heading, const QString& advice) {
    comparing_.cancel();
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
    const auto titleOf = [](const audit::Version& version, const bundle::File* side) {
        const QString name =
            version.info.version.empty() ? dateTimeText(version.added.time) : shown(version.info.version);
        return name + " · " + (side ? shown(side->path()) : tr("no such file"));
    };
    titles_[0]->setText(titleOf(before, older));
    titles_[1]->setText(titleOf(after, newer));
    comparing_ = Task::start(
        this,
        [before, after, older, newer] {
            const bundle::Text none;
            const auto rows = audit::diffLines(older ? *older->text : none, newer ? *newer->text : none);
            return Comparison{
                rows,
                {Side(before, older, rows, &audit::DiffRow::before), Side(after, newer, rows, &audit::DiffRow::after)}};
        },
        [this, line](const Comparison& comparison) { present(comparison, line); });
}

void DiffView::present(const Comparison& comparison, int line) {
    stack_->setCurrentIndex(1);
    const auto& rows = comparison.rows;
    for (const std::size_t index : {0, 1}) {
        const Side& side = comparison.sides[index];
        codes_[index]->setSource(side.text, side.language, side.mayParse, side.numbers);
        const auto shade = index == 0 ? CodeView::Shade::Removed : CodeView::Shade::Added;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!rows[row].same) {
                codes_[index]->shadeLine(side.offsets[row], side.numbers[row] == 0 ? CodeView::Shade::Absent : shade);
            }
        }
    }
    changes_.clear();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!rows[row].same && (row == 0 || rows[row - 1].same)) {
            changes_.push_back(comparison.sides[1].offsets[row]);
        }
    }
    change_ = 0;
    const std::size_t index = line < 0 ? 0 : 1;
    const Side& side = comparison.sides[index];
    const std::size_t row = std::ranges::find(side.numbers, std::abs(line)) - side.numbers.begin();
    if (line != 0 && row < rows.size()) {
        codes_[index]->reveal({side.offsets[row], side.text.find('\n', side.offsets[row])});
        follow(index);
    } else {
        stepToChange(0);
    }
}

void DiffView::stepToChange(int distance) {
    if (const int count = static_cast<int>(changes_.size()); count > 0) {
        change_ = (change_ + distance + count) % count;
        codes_[1]->reveal({changes_[change_], changes_[change_]});
        follow(1);
    }
}

void DiffView::follow(std::size_t side) {
    codes_[1 - side]->SendScintilla(CodeView::SCI_SETFIRSTVISIBLELINE,
                                    codes_[side]->SendScintilla(CodeView::SCI_GETFIRSTVISIBLELINE));
}

} // namespace assayer::views
