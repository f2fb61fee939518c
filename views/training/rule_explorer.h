#pragma once

#include "core/rules/catalogue.h"
#include "core/scan/options.h"
#include "core/scan/scan_worker.h"
#include "views/session/background.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedWidget;
class QVBoxLayout;

namespace assayer {
struct ScanResult;
}

namespace assayer::views {

class CodeView;
class RowList;

/// One of a rule's examples in the editor, with what a real scan finds in it.
class ExamplePane : public QWidget {
    Q_OBJECT

public:
    ExamplePane(const QString& name, const QString& title, const scan::Options& options);

    void setExample(const std::string& rule, const std::vector<rules::Example>& examples);

signals:
    void tryWanted(const assayer::rules::Example& example, const std::string& file);

private:
    void showScanned(const ScanResult& result);
    void showFile(const std::string& path);

    std::string rule_;
    rules::Example example_;
    std::string path_;
    scan::Options options_;
    TaskThread<scan::ScanWorker> scanner_;
    LatestTask scanning_;
    QLabel* file_;
    CodeView* code_;
};

/// Every rule, searchable, with its explanation, its mappings and its examples.
class RuleExplorer : public QWidget {
    Q_OBJECT

public:
    RuleExplorer(rules::Catalogue catalogue, const scan::Options& options);

    /// Shows the rule with this id or, for another engine's id, the rules that map to it.
    void find(const std::string& id);

signals:
    void tryWanted(const assayer::rules::Example& example, const std::string& file);

private:
    void filter();
    void showRule(std::size_t row);

    rules::Catalogue catalogue_;
    std::vector<const rules::Rule*> listed_;
    QLineEdit* search_;
    RowList* list_;
    QStackedWidget* sides_;
    QVBoxLayout* text_;
    ExamplePane* matching_;
    ExamplePane* harmless_;
};

} // namespace assayer::views
