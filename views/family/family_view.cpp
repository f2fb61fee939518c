#include "views/family/family_view.h"

#include "core/model/strings.h"
#include "core/registry/lineage.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace assayer::views {
namespace {

/// Each line starts with a sign of Assayer's own, so a bundle's text cannot pass for another kind of line.
class SignColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        const QColor other = text.startsWith(u'−') ? colours().danger : colours().muted;
        setFormat(0, static_cast<int>(text.size()), text.startsWith('+') ? colours().good : other);
    }
};

struct DifferenceText {
    QStringList lines;
    bool whole = true; ///< Nothing is cut off, and all of it is text.
};

DifferenceText differenceText(const bundle::Bundle& lead, const bundle::Bundle& member) {
    constexpr qsizetype mostLines = 300;
    constexpr std::size_t longestLine = 2000;
    const registry::Difference difference = registry::differenceOf(lead, member);
    DifferenceText text;
    const auto add = [&](const bundle::Bundle& bundle, const Location& place, QChar sign) {
        text.whole = text.whole && place.line > 0 && text.lines.size() < mostLines;
        if (text.lines.size() < mostLines) {
            text.lines << "@ " + placeOf(place).replace('\n', ' ');
            std::string_view lines = registry::linesAt(bundle, place);
            lines.remove_suffix(lines.ends_with('\n') ? 1 : 0);
            for (const std::string_view line : split(lines, '\n')) {
                text.whole = text.whole && line.size() <= longestLine && text.lines.size() < mostLines;
                if (text.lines.size() < mostLines) {
                    text.lines << sign + (' ' + shown(line.substr(0, longestLine)));
                }
            }
        }
    };
    for (const Location& place : difference.added) {
        add(member, place, '+');
    }
    for (const Location& place : difference.removed) {
        add(lead, place, u'−');
    }
    if (difference.empty()) {
        text.lines << FamilyView::tr("Its text is the same.");
    } else if (!text.whole) {
        text.lines << FamilyView::tr("Not all of the difference can be shown here. Open the bundle to read it.");
    }
    return text;
}

} // namespace

FamilyView::FamilyView(const QString& objectName)
    : list_(named(new RowList(2), objectName + "Members", tr("The other members"))), note_(makeParagraph()),
      text_(named(new QPlainTextEdit, objectName + "Difference", tr("How the member differs from the open bundle"))) {
    setObjectName(objectName);
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setPlaceholderText(text_->accessibleName());
    auto* signs = new SignColours(text_->document());
    onThemeChange(text_, [this, signs] {
        text_->document()->setDefaultFont(codeFont());
        signs->rehighlight();
    });
    QHBoxLayout* row = makeRow(this, 0, space::xs);
    row->addWidget(list_, 2);
    QVBoxLayout* side = makeColumn(nullptr, 0, space::xs);
    side->addWidget(note_);
    side->addWidget(text_, 1);
    row->addLayout(side, 3);
    setFocusProxy(list_);
    connect(list_, &RowList::picked, this, &FamilyView::pick);
}

void FamilyView::setMembers(std::shared_ptr<const audit::State> lead, std::vector<Member> members,
                            std::function<Row(std::size_t)> rowAt) {
    lead_ = std::move(lead);
    members_ = std::move(members);
    list_->setRows(members_.size(), std::move(rowAt));
    pick(0);
}

void FamilyView::pick(std::size_t row) {
    comparing_.cancel();
    shownInFull_.reset();
    text_->clear();
    note_->setText(row < members_.size() ? breakable(shown(members_[row].note)) : QString());
    note_->setVisible(!note_->text().isEmpty());
    if (row >= members_.size()) {
        return;
    }
    list_->setCurrentRow(static_cast<int>(row));
    comparing_ = Task::start(
        this,
        [lead = lead_, found = members_[row].found] {
            return differenceText(lead->bundle(), registry::readBundle(found));
        },
        [this, row](const DifferenceText& text) {
            text_->setPlainText(text.lines.join('\n'));
            shownInFull_ = text.whole ? std::optional(row) : std::nullopt;
        },
        [this](const QString& message) { text_->setPlainText(message); });
}

} // namespace assayer::views
