#pragma once

#include "core/model/location.h"

#include <QLineEdit>

#include <memory>

class QToolButton;

namespace re2 {
class RE2;
}

namespace assayer::views {

/// What to look for. It takes time in proportion to the text, whatever the pattern, and works on any thread.
class TextQuery {
public:
    TextQuery(const QString& text, bool regular, bool matchCase);

    /// Why the regular expression is not valid, or nothing.
    QString problem() const;
    std::vector<Span> findIn(std::string_view text, std::size_t limit) const;

private:
    std::shared_ptr<const re2::RE2> pattern_;
};

/// A line to search with, and its switches for case and regular expressions.
class SearchField : public QWidget {
    Q_OBJECT

public:
    /// The switches' object names are `name` with "Case" and "Regex" after it.
    SearchField(const QString& name, const QString& placeholder);

    QLineEdit& line() const { return *line_; }
    TextQuery query() const;
    /// Looks for a name of letters, digits and underscores as a whole word, in its own case.
    void setName(const QString& name);

signals:
    void queryChanged();

private:
    QLineEdit* line_;
    QToolButton* matchCase_;
    QToolButton* regular_;
};

} // namespace assayer::views
