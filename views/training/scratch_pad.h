#pragma once

#include "core/bundle/entry.h"
#include "core/model/scan_result.h"
#include "core/scan/options.h"
#include "core/scan/scan_worker.h"
#include "views/session/background.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace assayer::views {

class GraphView;
class RowList;

/// A small bundle to type in, with its findings and its flows as one types. Nothing of it is kept.
class ScratchPad : public QWidget {
    Q_OBJECT

public:
    explicit ScratchPad(const scan::Options& options);

    void load(const std::map<std::string, std::string>& files, const std::string& current);

private:
    void showFile();
    void scan();
    void showResult(const ScanResult& result);
    void showFinding(std::size_t index);
    void drawFlow(const Finding* finding);
    void underline();

    std::map<std::string, std::string> files_;
    ScanResult result_;
    scan::Options options_;
    TaskThread<scan::ScanWorker> scanner_;
    LatestTask scanning_;
    QComboBox* file_;
    QPlainTextEdit* editor_;
    QLabel* status_;
    QLabel* message_;
    RowList* findings_;
    GraphView* graph_;
};

} // namespace assayer::views
