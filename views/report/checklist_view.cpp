#include "views/report/checklist_view.h"

#include "views/session/links.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>

namespace assayer::views {
namespace {

constexpr std::size_t mostDetails = 6;

QLabel* makeMark(bool passed) {
    QLabel* mark = named(makeLabel(), "checkMark",
                         passed ? QCoreApplication::translate("ChecklistView", "Done")
                                : QCoreApplication::translate("ChecklistView", "Open"));
    onThemeChange(mark, [mark, passed] {
        mark->setPixmap(
            (passed ? icon("check", &Colours::good) : icon("warning", &Colours::warning)).pixmap(space::icon));
    });
    return mark;
}

} // namespace

ChecklistView::ChecklistView(Session& session) : session_(session), rows_(makeColumn(this, 0, space::s)) {
    setAccessibleName(tr("Checklist"));
}

void ChecklistView::setChecks(const std::vector<report::Check>& checks) {
    clearLayout(rows_);
    for (const report::Check& check : checks) {
        QVBoxLayout* texts = makeColumn(nullptr);
        texts->addWidget(makeParagraph(toQString(check.text), check.passed ? TextRole::Muted : TextRole::Body));
        const std::size_t listed = std::min(mostDetails, check.details.size());
        for (const auto& [text, evidence] : std::span(check.details).first(listed)) {
            QPushButton* link = makeEvidenceLink(session_, shown(text), evidence.finding, evidence.location);
            connect(link, &QPushButton::clicked, this, &ChecklistView::linkFollowed);
            texts->addWidget(link, 0, Qt::AlignLeft);
        }
        if (listed < check.details.size()) {
            texts->addWidget(makeLabel(tr("and %1 more").arg(check.details.size() - listed), TextRole::Small));
        }
        QHBoxLayout* row = makeRow(nullptr, 0, space::s);
        row->addWidget(makeMark(check.passed), 0, Qt::AlignTop);
        row->addLayout(texts, 1);
        rows_->addLayout(row);
    }
}

} // namespace assayer::views
