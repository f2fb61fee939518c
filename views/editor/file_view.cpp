#include "views/editor/file_view.h"

#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "views/capabilities/capability_words.h"
#include "views/editor/code_view.h"
#include "views/editor/hex_view.h"
#include "views/editor/rendered_markdown.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QCoreApplication>

namespace assayer::views {
namespace {

/// More findings than this on one line are counted instead of listed.
constexpr std::size_t mostRemarksOnLine = 4;

Remark remarkOf(const audit::Item& item, std::size_t offset) {
    const Finding& finding = item.finding;
    QString text = wordFor(finding.severity) + " · " + shown(oneLine(translated(finding.title), 200));
    if (finding.engine != ownEngine && finding.engine != audit::manualEngine) {
        text += " · " + shown(finding.engine);
    }
    const DecisionState state = item.decision.state;
    if (state != DecisionState::Unreviewed) {
        const QString reason = shown(oneLine(item.decision.reason, 200));
        const QString word = toQString(audit::labelOf(item));
        text += " — " + (reason.isEmpty() ? word : QCoreApplication::translate("FileView", "%1: %2").arg(word, reason));
    }
    return {offset, text, item.dismissed() ? Remark::Tone::Decided : static_cast<Remark::Tone>(finding.severity)};
}

/// The remarks of one line, with those that say the same counted instead of repeated.
std::vector<Remark> condensed(std::vector<Remark> remarks) {
    std::vector<Remark> result;
    while (!remarks.empty() && result.size() < mostRemarksOnLine) {
        Remark& remark = result.emplace_back(remarks.front());
        if (const auto count = std::erase_if(remarks, [&](const Remark& other) { return other.text == remark.text; });
            count > 1) {
            remark.text += QStringLiteral(" ×%1").arg(count);
        }
    }
    if (!remarks.empty()) {
        result.push_back({remarks.front().offset, FileView::tr("More findings on this line: %1").arg(remarks.size()),
                          Remark::Tone::Decided});
    }
    return result;
}

std::size_t lastByteOf(Span span) {
    return span.size() > 0 ? span.end - 1 : span.begin;
}

QWidget* makeBanner(const FileReport& report) {
    QFrame* banner = makeFrame(FrameRole::Bar);
    banner->setObjectName("fileStatus");
    QHBoxLayout* row = makeRow(banner, space::s, space::s);
    auto* badge = new BadgeLabel;
    badge->setBadge([status = report.status] {
        if (status == FileStatus::Analysed) {
            return Badge{wordFor(status), colours().muted, icon("file")};
        }
        return status == FileStatus::Asset
                   ? Badge{wordFor(status), colours().muted, icon("image")}
                   : Badge{wordFor(status), colours().warning, icon("warning", &Colours::warning)};
    });
    row->addWidget(badge);
    row->addWidget(makeParagraph(shownMessage(report.reason)), 1);
    return banner;
}

} // namespace

FileView::FileView(Session& session, const bundle::File& file)
    : session_(session), bundle_(session.state()->newest().bundle), file_(file) {
    const auto& reports = session.state()->scan().files;
    const auto scanned = std::ranges::find(reports, file.path(), &FileReport::path);
    const FileReport& report = scanned == reports.end() ? file.report : *scanned;

    QVBoxLayout* column = makeColumn(this);
    if (!report.reason.empty()) {
        column->addWidget(makeBanner(report));
    }
    QWidget* content = makeContent(report);
    content->setAccessibleName(shown(file.path()));
    column->addWidget(content, 1);
    setFocusProxy(content);
}

QWidget* FileView::makeContent(const FileReport& report) {
    if (file_.content == bundle::Content::Link) {
        return new EmptyState("forward", tr("A link, which is never followed"),
                              tr("It points to %1").arg(shown(file_.bytes)));
    }
    if (file_.content == bundle::Content::Missing) {
        return new EmptyState("warning", tr("This entry could not be read"), shownMessage(report.reason));
    }
    if (!file_.text) {
        return named(new HexView(file_.bytes), "hexView", {});
    }
    canRender_ = report.language == Language::Markdown && report.status == FileStatus::Analysed &&
                 file_.text->view().size() <= RenderedMarkdown::largestText;
    code_ = named(new CodeView, "codeView", {});
    code_->setSource(file_.text->view(), report.language, report.status == FileStatus::Analysed);
    connect(&session_, &Session::changed, new Refresher(this, [this] { decorate(); }), &Refresher::request);
    connect(&session_, &Session::readingChanged, new Refresher(this, [this] { markReading(); }), &Refresher::request);
    connect(code_, &CodeView::clicked, this, [this](std::size_t offset) {
        selectAmong([offset](Span span) { return span.overlaps({offset, offset + 1}); });
    });
    connect(code_, &CodeView::markerClicked, this, [this](std::size_t offset) {
        const int line = file_.locate({offset, offset}).line;
        selectAmong([&](Span span) { return file_.locate(span).line == line; });
    });
    return code_;
}

void FileView::decorate() {
    const auto state = session_.state();
    if (!state || state->newest().bundle != bundle_) {
        return;
    }
    const bundle::Text& text = *file_.text;
    std::vector<Mark> marks;
    std::vector<Remark> remarks;
    std::map<int, std::vector<Remark>> lines;
    for (const audit::Item& item : state->items) {
        const auto& location = item.finding.location;
        if (location && location->file == file_.path()) {
            const Span span = text.spanOf(*location);
            marks.push_back({span, item.finding.severity, item.decision.state});
            lines[std::max(location->line, location->endLine)].push_back(remarkOf(item, lastByteOf(span)));
        }
        for (const Location& related : item.finding.related) {
            if (item.finding.engine == audit::manualEngine && related.file == file_.path()) {
                marks.push_back({text.spanOf(related), item.finding.severity, item.decision.state});
            }
        }
    }
    for (auto& [line, onLine] : lines) {
        std::ranges::move(condensed(std::move(onLine)), std::back_inserter(remarks));
    }
    for (const DecodedText& decoded : state->scan().decoded) {
        if (decoded.location.file == file_.path()) {
            remarks.push_back({lastByteOf(text.spanOf(decoded.location)),
                               tr("Decoded from %1: %2").arg(shownText(decoded.encoding), shown(trimmed(decoded.text))),
                               Remark::Tone::Decoded});
        }
    }
    for (const audit::Note& note : state->notes) {
        const auto& location = note.target.location;
        if (!note.detached && note.target.finding.empty() && location && location->file == file_.path()) {
            remarks.push_back({lastByteOf(text.spanOf(*location)),
                               tr("Note by %1: %2").arg(shown(note.written.reviewer), shown(note.text)),
                               Remark::Tone::Note});
        }
    }
    code_->setMarks(std::move(marks));
    code_->setRemarks(std::move(remarks));
    if (std::exchange(corrections_, state->corrections) != state->corrections) {
        markEffects();
    }
}

void FileView::markEffects() {
    std::vector<LineEffect> effects;
    const std::vector<Capability> capabilities = session_.state()->capabilities();
    for (const CapabilityKind kind : effectOrder) {
        const CapabilityWords words = wordsFor(kind);
        for (const Capability& capability : capabilities) {
            for (const Location& place : capability.kind == kind ? capability.evidence : std::span<const Location>()) {
                if (place.file == file_.path() && place.line > 0) {
                    effects.push_back(
                        {file_.text->spanOf(place).begin, words.icon,
                         tr("%1: %2").arg(words.action, shown(oneLine(translatedValue(capability.wording()), 120)))});
                }
            }
        }
    }
    code_->setEffects(effects);
}

void FileView::markReading() {
    if (!session_.isOpen() || session_.state()->newest().bundle != bundle_) {
        return;
    }
    std::vector<Band> bands;
    for (const audit::Reading& reading : session_.readingList()) {
        if (!reading.isFile() && reading.location.file == file_.path()) {
            const Span span = file_.text->spanOf(reading.location);
            bands.push_back({span, reading.isOpen() ? Band::Kind::ToRead : Band::Kind::Cleared});
            if (reading.extra) {
                bands.push_back({span, Band::Kind::Added});
            }
        }
    }
    code_->setBands(std::move(bands));
}

void FileView::selectAmong(const std::function<bool(Span)>& test) {
    const auto state = session_.state();
    std::vector<const audit::Item*> found;
    for (const audit::Item& item : state->items) {
        const auto& location = item.finding.location;
        if (location && location->file == file_.path() && test(file_.text->spanOf(*location))) {
            found.push_back(&item);
        }
    }
    if (!found.empty()) {
        const auto current = std::ranges::find(found, session_.currentItem());
        const bool wraps = current == found.end() || current + 1 == found.end();
        session_.selectFinding((wraps ? found.front() : *(current + 1))->finding.id);
    }
}

bool FileView::isRendered() const {
    return rendered_ && code_->isHidden();
}

void FileView::setRendered(bool rendered) {
    if (!canRender_ || rendered == isRendered()) {
        return;
    }
    if (!rendered_) {
        rendered_ = named(new RenderedMarkdown({bundle_, &*file_.text}), "renderedMarkdown", code_->accessibleName());
        static_cast<QBoxLayout*>(layout())->addWidget(rendered_, 1);
    }
    const bool hadFocus = hasFocus();
    setFocusProxy(rendered ? static_cast<QWidget*>(rendered_) : code_);
    focusProxy()->show();
    if (hadFocus) {
        setFocus();
    }
    (rendered ? static_cast<QWidget*>(code_) : rendered_)->hide();
    if (rendered) {
        rendered_->showLine(file_.text->lineAt(code_->top()));
    }
    emit renderedChanged();
}

void FileView::reveal(const Location& location) {
    if (code_ && location.line > 0) {
        setRendered(false);
        code_->reveal(file_.text->spanOf(location));
    }
}

std::vector<Location> FileView::selections() const {
    std::vector<Location> locations;
    for (const Span span : code_ ? code_->selections() : std::vector<Span>()) {
        locations.push_back(file_.locate(span));
    }
    return locations;
}

} // namespace assayer::views
