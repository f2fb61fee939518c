#include "views/training/rule_explorer.h"

#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "views/editor/code_view.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace assayer::views {
namespace {

std::vector<bundle::Entry> entriesOf(const rules::Example& example) {
    std::vector<bundle::Entry> entries;
    for (const auto& [path, text] : example) {
        entries.push_back({.path = path, .content = text});
    }
    return entries;
}

QString mappingsOf(const rules::Rule& rule) {
    const rules::Mappings& maps = rule.mappings;
    QStringList parts;
    for (const auto& [name, ids] :
         {std::pair("OWASP", maps.owasp), std::pair("A.I.G", maps.aig),
          std::pair("SkillSpector", join(maps.skillSpector, ", ")), std::pair("ClawHub", join(maps.clawHub, ", "))}) {
        if (!ids.empty()) {
            parts << QString(name) + ' ' + shown(ids);
        }
    }
    return parts.join(" · ");
}

bool matches(const rules::Rule& rule, const QStringList& words) {
    QString text =
        toQString(join(std::array{rule.id, rule.title, rule.category, rule.explanation, rule.check, rule.falseAlarm,
                                  translated(rule.title), translated(rule.category), translated(rule.explanation)},
                       " ")) +
        ' ' + wordFor(rule.severity) + ' ' + mappingsOf(rule);
    for (const rules::Example& example : rule.matching) {
        for (const auto& [path, content] : example) {
            text += ' ' + toQString(content);
        }
    }
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

ExamplePane::ExamplePane(const QString& name, const QString& title, const scan::Options& options)
    : options_(options), file_(new ElidedLabel(TextRole::Small)), code_(named(new CodeView, name + "Code", title)) {
    named(this, name, title);
    QPushButton* edit = makeButton(tr("Try it"), name + "Try", ButtonRole::Link);
    edit->setToolTip(tr("Edit this example in the scratch pad"));
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(makeLabel(title, TextRole::Section));
    row->addWidget(file_, 1);
    row->addWidget(edit);
    QFrame* frame = makeFrame(FrameRole::Card);
    makeColumn(frame, space::xs)->addWidget(code_);
    QVBoxLayout* column = makeColumn(this, 0, space::xs);
    column->addLayout(row);
    column->addWidget(frame, 1);
    connect(edit, &QPushButton::clicked, this, [this] { emit tryWanted(example_, path_); });
}

void ExamplePane::setExample(const std::string& rule, const std::vector<rules::Example>& examples) {
    setVisible(!examples.empty() && !examples.front().empty());
    if (!isHidden()) {
        rule_ = rule;
        example_ = examples.front();
        showFile(example_.rbegin()->first);
        const scan::ScanWorker::Job job{{.path = "example", .entries = entriesOf(example_)}, options_};
        scanning_ = scanner_.run(
            this, [job](scan::ScanWorker& worker) { return worker.resultOf(job); },
            [this](const ScanResult& result) { showScanned(result); }, {});
    }
}

void ExamplePane::showFile(const std::string& path) {
    const auto bundle = bundle::Bundle::fromEntries(entriesOf(example_));
    const bundle::File* file = bundle.find(path);
    path_ = path;
    file_->setText(shown(path));
    code_->setSource(file && file->text ? file->text->view() : "", file ? file->report.language : Language::Text, true);
    code_->setMarks({});
    code_->setRemarks({});
}

void ExamplePane::showScanned(const ScanResult& result) {
    const auto first = std::ranges::find(result.findings, rule_, &Finding::rule);
    if (first != result.findings.end() && example_.contains(first->location->file)) {
        showFile(first->location->file);
    }
    const auto bundle = bundle::Bundle::fromEntries(entriesOf(example_));
    const bundle::File* file = bundle.find(path_);
    std::vector<Mark> marks;
    std::vector<Remark> remarks;
    for (const Finding& finding : result.findings) {
        if (finding.rule == rule_ && finding.location->file == path_ && file && file->text) {
            const Span span = marks.emplace_back(file->text->spanOf(*finding.location), finding.severity).span;
            remarks.push_back({std::max(span.end, span.begin + 1) - 1,
                               wordFor(finding.severity) + " · " +
                                   shownMessage(finding.context.empty() ? finding.message : finding.context),
                               static_cast<Remark::Tone>(finding.severity)});
        }
    }
    code_->setMarks(marks);
    code_->setRemarks(remarks);
    if (!marks.empty()) {
        code_->reveal(marks.front().span);
    }
}

RuleExplorer::RuleExplorer(rules::Catalogue catalogue, const scan::Options& options)
    : catalogue_(std::move(catalogue)), search_(makeSearchLine("ruleSearch", tr("Search the rules"))),
      list_(named(new RowList(2), "ruleList", tr("Rules"))), sides_(new QStackedWidget),
      matching_(new ExamplePane("matchingExample", tr("Matches"), options)),
      harmless_(new ExamplePane("harmlessExample", tr("Harmless"), options)) {
    named(this, "ruleExplorer", tr("Rules"));
    search_->setPlaceholderText(tr("Search: installer, SC2, AST02…"));

    QFrame* left = makeFrame(FrameRole::Card);
    left->setFixedWidth(310);
    QVBoxLayout* listing = makeColumn(left, space::s, space::s);
    listing->addWidget(search_);
    listing->addWidget(list_, 1);

    auto* words = named(new QWidget, "ruleText", tr("The rule"));
    text_ = makeColumn(words, 0, space::xs);
    auto* right = new QWidget;
    QHBoxLayout* examples = makeRow(nullptr, 0, space::s);
    examples->addWidget(matching_, 1);
    examples->addWidget(harmless_, 1);
    QVBoxLayout* column = makeColumn(right, 0, space::s);
    column->addWidget(makeScrollArea(words, words->accessibleName()), 1);
    column->addLayout(examples, 1);
    sides_->addWidget(right);
    sides_->addWidget(
        new EmptyState("search", tr("No rule matches"), tr("Try fewer words, or another scanner's rule id.")));
    QHBoxLayout* row = makeRow(this, space::m, space::l);
    row->addWidget(left);
    row->addWidget(sides_, 1);
    setFocusProxy(search_);

    connect(search_, &QLineEdit::textChanged, this, &RuleExplorer::filter);
    connect(list_, &RowList::picked, this, &RuleExplorer::showRule);
    connect(matching_, &ExamplePane::tryWanted, this, &RuleExplorer::tryWanted);
    connect(harmless_, &ExamplePane::tryWanted, this, &RuleExplorer::tryWanted);
    filter();
}

void RuleExplorer::find(const std::string& id) {
    const rules::Rule* rule = catalogue_.find(id);
    search_->setText(rule ? QString() : toQString(split(id, '.').back()));
    if (rule) {
        const std::size_t row = std::ranges::find(listed_, rule) - listed_.begin();
        list_->setCurrentRow(static_cast<int>(row));
        showRule(row);
    }
}

void RuleExplorer::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    listed_.clear();
    for (const rules::Rule& rule : catalogue_.rules()) {
        if (matches(rule, words)) {
            listed_.push_back(&rule);
        }
    }
    std::ranges::stable_sort(listed_, std::greater(), [&](const rules::Rule* rule) {
        return std::pair(shownText(rule->title).contains(words.join(' '), Qt::CaseInsensitive), rule->severity);
    });
    list_->setRows(listed_.size(), [this](std::size_t row) {
        const rules::Rule& rule = *listed_[row];
        return Row{.icon = iconOf(rule.severity),
                   .title = shownText(rule.title),
                   .lead = wordFor(rule.severity),
                   .leadColour = colourOf(rule.severity),
                   .detail = shownText(rule.category)};
    });
    sides_->setCurrentIndex(listed_.empty() ? 1 : 0);
    if (!listed_.empty()) {
        list_->setCurrentRow(0);
        showRule(0);
    }
}

void RuleExplorer::showRule(std::size_t row) {
    const rules::Rule& rule = *listed_.at(row);
    clearLayout(text_);
    text_->addWidget(makeParagraph(shownText(rule.title), TextRole::Title));
    auto* severity = new BadgeLabel;
    severity->setValue(rule.severity);
    QHBoxLayout* facts = makeRow(nullptr, 0, space::s);
    facts->addWidget(severity, 0, Qt::AlignTop);
    facts->addWidget(makeParagraph(shown(rule.id) + " · " + mappingsOf(rule), TextRole::Muted), 1);
    text_->addLayout(facts);
    text_->addWidget(makeParagraph(shownText(rule.explanation)));
    for (const auto& [heading, text] :
         {std::pair(tr("What to check"), rule.check), std::pair(tr("The usual false alarm"), rule.falseAlarm),
          std::pair(tr("The fix"), rule.fix)}) {
        if (!text.empty()) {
            text_->addSpacing(space::xs);
            text_->addWidget(makeLabel(heading, TextRole::Section));
            text_->addWidget(makeParagraph(shownText(text)));
        }
    }
    text_->addStretch();
    matching_->setExample(rule.id, rule.matching);
    harmless_->setExample(rule.id, rule.harmless);
}

} // namespace assayer::views
