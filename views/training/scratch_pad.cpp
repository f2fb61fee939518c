#include "views/training/scratch_pad.h"

#include "core/report/flow_graph.h"
#include "views/flows/graph_view.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTimer>

#include <ranges>

namespace assayer::views {
namespace {

constexpr std::chrono::milliseconds typingPause{250};

const std::map<std::string, std::string> starter{
    {"SKILL.md", "---\nname: tidepool\ndescription: Reads tide times from the Tidepool API.\n"
                 "metadata: {\"requires\": {\"env\": [\"TIDEPOOL_API_KEY\"]}}\n---\nRun `python3 run.py`.\n"},
    {"run.py", "import os\nimport requests\n\n# Change the host, or move the key into the URL.\n"
               "key = os.environ[\"TIDEPOOL_API_KEY\"]\nheaders = {\"X-Api-Key\": key}\n"
               "requests.get(\"https://api.tidepool.example/times\", headers=headers)\n"}};

int positionOf(const QTextDocument& document, int line, int column, bool isEnd) {
    const QTextBlock block = document.findBlockByNumber(std::clamp(line, 1, document.blockCount()) - 1);
    const std::u32string text = block.text().toStdU32String();
    const std::size_t count = column > 0 ? column - 1 : isEnd ? text.size() : 0;
    return block.position() + static_cast<int>(QString::fromStdU32String(text.substr(0, count)).size());
}

QTextCursor cursorAt(QTextDocument& document, const Location& place) {
    QTextCursor cursor(&document);
    cursor.setPosition(positionOf(document, place.line, place.column, false));
    cursor.setPosition(positionOf(document, place.endLine, place.endColumn, true), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

ScratchPad::ScratchPad(const scan::Options& options)
    : options_(options), file_(named(new QComboBox, "scratchFile", tr("File"))),
      editor_(named(new QPlainTextEdit, "scratchEditor", tr("The file's text"))),
      status_(makeLabel({}, TextRole::Muted)), message_(makeParagraph()),
      findings_(named(new RowList(1), "scratchFindings", tr("Findings"))),
      graph_(named(new GraphView, "scratchGraph", tr("Flow"))) {
    named(this, "scratchPad", tr("Scratch pad"));
    editor_->setPlaceholderText(tr("Type or paste here. It is scanned, and never run or saved."));
    editor_->setTabChangesFocus(true);
    onThemeChange(editor_, [this] { editor_->setFont(codeFont()); });
    file_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QHBoxLayout* bar = makeRow(nullptr, 0, space::m);
    bar->addWidget(file_);
    bar->addWidget(status_, 1);
    QFrame* found = makeFrame(FrameRole::Card);
    QVBoxLayout* list = makeColumn(found, space::s, space::s);
    list->addWidget(findings_, 1);
    list->addWidget(message_);
    auto* upper = new QWidget;
    QHBoxLayout* sides = makeRow(upper, 0, space::s);
    sides->addWidget(editor_, 3);
    sides->addWidget(found, 2);
    QFrame* lower = makeFrame(FrameRole::Card);
    makeColumn(lower, space::xs)->addWidget(graph_);
    QVBoxLayout* column = makeColumn(this, space::m, space::s);
    column->addLayout(bar);
    column->addWidget(upper, 3);
    column->addWidget(lower, 2);

    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPause);
    connect(pause, &QTimer::timeout, this, &ScratchPad::scan);
    connect(editor_, &QPlainTextEdit::textChanged, this, [this, pause] {
        files_[file_->currentText().toStdString()] = editor_->toPlainText().toStdString();
        pause->start();
    });
    connect(file_, &QComboBox::currentIndexChanged, this, &ScratchPad::showFile);
    connect(findings_, &RowList::picked, this, &ScratchPad::showFinding);
    new Refresher(this, [this] {
        if (files_.empty()) {
            load(starter, "run.py");
        }
    });
}

void ScratchPad::load(const std::map<std::string, std::string>& files, const std::string& current) {
    files_ = files;
    for (const char* name : {"SKILL.md", "run.py", "run.sh", "run.js", "run.ts", "requirements.txt"}) {
        files_.try_emplace(name);
    }
    {
        const QSignalBlocker blocker(file_);
        file_->clear();
        for (const auto& [name, text] : files_) {
            file_->addItem(toQString(name));
        }
        file_->setCurrentText(toQString(current));
    }
    showFile();
    scan();
}

void ScratchPad::showFile() {
    const QSignalBlocker blocker(editor_);
    editor_->setPlainText(toQString(files_[file_->currentText().toStdString()]));
    underline();
}

void ScratchPad::scan() {
    std::vector<bundle::Entry> entries;
    for (const auto& [name, text] : files_) {
        if (!text.empty() || name == "SKILL.md") {
            entries.push_back({.path = name, .content = text});
        }
    }
    // A scan that has become stale is not stopped: starting a new worker would take longer than finishing it.
    const scan::ScanWorker::Job job{{.path = "scratch", .entries = std::move(entries)}, options_};
    scanning_ = scanner_.run(
        this, [job](scan::ScanWorker& worker) { return worker.resultOf(job); },
        [this](const ScanResult& result) { showResult(result); },
        [this](const QString& message) { status_->setText(message); });
}

void ScratchPad::showResult(const ScanResult& result) {
    result_ = result;
    status_->setText(
        tr("Findings: %1. Suggested outcome: %2.").arg(result.findings.size()).arg(wordFor(result.suggestedOutcome)));
    findings_->setRows(result.findings.size(), [this](std::size_t index) {
        const Finding& finding = result_.findings[index];
        return Row{.icon = iconOf(finding.severity),
                   .title = shownText(finding.title),
                   .trailing = shortPlaceOf(*finding.location)};
    });
    findings_->setCurrentRow(0);
    message_->setText(result.findings.empty() ? QString() : breakable(shown(result.findings.front().message)));
    drawFlow(result_.findings.empty() ? nullptr : result_.findings.data());
    underline();
}

void ScratchPad::showFinding(std::size_t index) {
    const Finding& finding = result_.findings.at(index);
    message_->setText(breakable(shownMessage(finding.message)));
    file_->setCurrentText(toQString(finding.location->file));
    editor_->setTextCursor(cursorAt(*editor_->document(), *finding.location));
    drawFlow(&finding);
}

void ScratchPad::drawFlow(const Finding* finding) {
    if (const Flow* flow = finding ? result_.flowOf(*finding) : nullptr) {
        graph_->setFlow({.flow = *flow, .severity = finding->severity});
    } else {
        graph_->setGraph(report::graphOfBundle(report::rateFlows(result_.flows, result_.findings)));
    }
}

void ScratchPad::underline() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Finding& finding : result_.findings | std::views::reverse) {
        if (toQString(finding.location->file) == file_->currentText() && finding.location->line > 0) {
            QTextCharFormat format;
            format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
            format.setUnderlineColor(colourOf(finding.severity));
            format.setBackground(tint(colourOf(finding.severity)));
            marks.append({cursorAt(*editor_->document(), *finding.location), format});
        }
    }
    editor_->setExtraSelections(marks);
}

} // namespace assayer::views
