#include "views/editor/search_field.h"

#include "core/model/strings.h"
#include "views/theme/widgets.h"

#include <QBoxLayout>
#include <QToolButton>

#include <re2/re2.h>

namespace assayer::views {

TextQuery::TextQuery(const QString& text, bool regular, bool matchCase) {
    if (!text.isEmpty()) {
        RE2::Options options;
        options.set_log_errors(false);
        options.set_literal(!regular);
        options.set_case_sensitive(matchCase);
        pattern_ = std::make_shared<const RE2>((regular ? "(?m)" : "") + text.toStdString(), options);
    }
}

QString TextQuery::problem() const {
    return pattern_ ? QString::fromStdString(pattern_->error()).remove("(?m)") : QString();
}

std::vector<Span> TextQuery::findIn(std::string_view text, std::size_t limit) const {
    std::vector<Span> found;
    re2::StringPiece match;
    for (std::size_t from = 0; pattern_ && found.size() < limit && from < text.size() &&
                               pattern_->Match(text, from, text.size(), RE2::UNANCHORED, &match, 1);) {
        const auto begin = static_cast<std::size_t>(match.data() - text.data());
        from = begin + match.size();
        if (!match.empty()) {
            found.push_back({begin, from});
        } else if (from < text.size()) {
            nextCodePoint(text, from);
        }
    }
    return found;
}

SearchField::SearchField(const QString& name, const QString& placeholder)
    : line_(makeSearchLine(name, placeholder)),
      matchCase_(makeToolButton("match-case", tr("Match case"), name + "Case")),
      regular_(makeToolButton("regex", tr("Regular expression"), name + "Regex")) {
    QHBoxLayout* row = makeRow(this, 0, space::xs);
    row->addWidget(line_, 1);
    for (QToolButton* button : {matchCase_, regular_}) {
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QToolButton::toggled, this, &SearchField::queryChanged);
    }
    connect(line_, &QLineEdit::textChanged, this, &SearchField::queryChanged);
    setFocusProxy(line_);
}

void SearchField::setName(const QString& name) {
    matchCase_->setChecked(true);
    regular_->setChecked(true);
    line_->setText("\\b" + name + "\\b");
}

TextQuery SearchField::query() const {
    return {line_->text(), regular_->isChecked(), matchCase_->isChecked()};
}

} // namespace assayer::views
