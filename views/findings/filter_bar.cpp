#include "views/findings/filter_bar.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace assayer::views {
namespace {

/// Any other file or category is reached through the text.
constexpr std::size_t mostValuesInMenu = 40;

} // namespace

FilterBar::FilterBar(Session& session)
    : session_(session), text_(makeSearchLine("filterText", tr("Filter"))),
      grouping_(named(new QComboBox, "grouping", tr("Group by"))), summaryRow_(new QWidget),
      summary_(new ElidedLabel(TextRole::Small)) {
    setRole(this, FrameRole::Surface);
    setFocusProxy(text_);
    QToolButton* button = makeToolButton("filter", tr("Show only some findings"), "filterButton");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const std::string_view name : namesOf(Facet{})) {
        const Facet facet = *fromName<Facet>(name);
        grouping_->addItem(wordFor(facet));
        if (facet != Facet::Cause) {
            QMenu* menu = button->menu()->addMenu(wordFor(facet));
            menu->setObjectName("filter-" + toQString(name));
            connect(menu, &QMenu::aboutToShow, this, [this, menu, facet] { fillMenu(*menu, facet); });
        }
    }
    grouping_->setToolTip(tr("Group by"));

    QPushButton* clear = makeButton(tr("Show all"), "clearFilter", ButtonRole::Link);
    summary_->setObjectName("filterSummary");
    QHBoxLayout* summary = makeRow(summaryRow_, 0, space::s);
    summary->addWidget(summary_, 1);
    summary->addWidget(clear);
    summaryRow_->hide();

    QHBoxLayout* row = makeRow(nullptr, 0, space::xs);
    row->addWidget(text_, 1);
    row->addWidget(button);
    row->addWidget(grouping_);
    QVBoxLayout* column = makeColumn(this, space::s, space::xs);
    column->addLayout(row);
    column->addWidget(summaryRow_);

    connect(clear, &QPushButton::clicked, this, [this] { setFilter({}); });
    connect(grouping_, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    connect(text_, &QLineEdit::textChanged, this, [this](const QString& text) {
        filter_.text = text;
        emit changed();
    });
}

Facet FilterBar::grouping() const {
    return static_cast<Facet>(grouping_->currentIndex());
}

void FilterBar::setFilter(Filter filter) {
    filter_ = std::move(filter);
    if (text_->text() == filter_.text) {
        emit changed();
    } else {
        text_->setText(filter_.text);
    }
}

void FilterBar::setShownCount(std::size_t count) {
    QStringList values;
    for (const auto& [facet, allowed] : filter_.values) {
        for (const std::string& value : allowed) {
            values << wordFor(facet, value);
        }
    }
    const std::size_t total = session_.isOpen() ? session_.state()->items.size() : 0;
    summary_->setText(tr("%1 of %2 shown").arg(count).arg(total) + (values.empty() ? "" : " · " + values.join(", ")));
    summaryRow_->setVisible(!filter_.isEmpty());
}

void FilterBar::fillMenu(QMenu& menu, Facet facet) {
    menu.clear();
    std::vector<Section> sections = session_.isOpen() ? arrange(*session_.state(), facet, {}) : std::vector<Section>();
    sections.resize(std::min(sections.size(), mostValuesInMenu));
    const auto allowed = filter_.values.find(facet);
    for (const Section& section : sections) {
        QAction* action = menu.addAction(plainCaption(wordFor(facet, section.value).simplified()) + '\t' +
                                         QString::number(section.members.size()));
        action->setObjectName(menu.objectName() + '-' + toQString(section.value));
        action->setCheckable(true);
        action->setChecked(allowed != filter_.values.end() && allowed->second.contains(section.value));
        connect(action, &QAction::toggled, this,
                [this, facet, value = section.value](bool checked) { toggle(facet, value, checked); });
    }
}

void FilterBar::toggle(Facet facet, const std::string& value, bool allowed) {
    auto& values = filter_.values[facet];
    if (allowed) {
        values.insert(value);
    } else if (values.erase(value); values.empty()) {
        filter_.values.erase(facet);
    }
    emit changed();
}

void FilterBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        text_->clear();
    }
    if (QList<int>{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down}.contains(event->key())) {
        emit left();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace assayer::views
