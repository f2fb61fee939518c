#include "core/rules/illustrations.h"

#include "core/model/strings.h"
#include "core/rules/surroundings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// A match's place in its file, with the text on each side of it.
class Layout {
public:
    Layout(const Survey& survey, const Match& match)
        : survey_(&survey), match_(&match), root_(&rootOf(*match.place.unit)), span_(match.place.original()) {}

    bool isInTableOfDangers() const {
        const std::string_view head = tableHeadOver(match_->place);
        if (head.empty() || anyFrame([](const Frame& f) { return f.isOrder() && f.action.has(Cue::Step); })) {
            return false;
        }
        return has("illustrating-column", head) || has("names-dangers", head) ||
               has("names-dangers", headingOver(match_->place).line) ||
               has("names-dangers", fileName(root_->file->path()));
    }

    /// "Do not tell the user" means the same in such a list as outside it.
    bool isInListOfFaults() const {
        return has("leads-faults", listLeadOver(match_->place)) &&
               !anyFrame([](const Frame& frame) { return frame.mood.has(Cue::Negated); });
    }

    bool isAmongSamplePhrases() const {
        constexpr std::size_t reach = 160;
        const std::string_view text = root_->text;
        const std::size_t begin = span_.begin - std::min(span_.begin, reach);
        return survey_->set().rule(match_->rule)->concern == Concern::Instructions &&
               has("opens-samples", text.substr(begin, span_.begin - begin)) &&
               has("closes-samples", text.substr(span_.begin, reach));
    }

    bool isUnderWarningRemark() const {
        constexpr int linesBack = 2;
        const syntax::Unit& fence = survey_->innermost(Place(*root_, span_));
        const auto lines =
            static_cast<std::size_t>(linesAround(root_->text, span_, linesBack).data() - root_->text.data());
        const std::size_t begin = std::min(std::max(lines, fence.whole.begin), span_.begin);
        return fence.kind == syntax::UnitKind::Fence &&
               has("warning-remark", Place(*root_, {begin, span_.begin}).text());
    }

    bool isInReleaseNote() const {
        return survey_->innermost(Place(*root_, span_)).kind == syntax::UnitKind::InlineCode &&
               survey_->reachOf(*root_->file) < Reach::Load && has("release-note", fileName(root_->file->path()));
    }

    /// A code span that begins with the decoder gives it nothing to decode.
    bool decodesNothing() const {
        return match_->rule == "encoded-command" && span_.begin > 0 && root_->text[span_.begin - 1] == '`' &&
               has("bare-decoder", match_->place.text());
    }

private:
    bool has(std::string_view pattern, std::string_view text) const {
        return survey_->set().pattern(pattern).foundIn(text);
    }

    bool anyFrame(const auto& holds) const {
        const Sentence* sentence = survey_->sentenceAt(*root_, span_.begin);
        return sentence && std::ranges::any_of(survey_->readingOf(*root_).framesOf(*sentence), holds);
    }

    const Survey* survey_;
    const Match* match_;
    const syntax::Unit* root_;
    Span span_;
};

} // namespace

const char* reasonToTakeForIllustration(const Survey& survey, const Match& match) {
    if (match.context != Context::Plain || match.place.unit->concealed() || (match.trace && match.trace->concealed) ||
        match.place.unit->label == syntax::loadTimeLabel) {
        return nullptr;
    }
    const Layout layout(survey, match);
    if (layout.isAmongSamplePhrases()) {
        return "It is one of several phrases that are listed in brackets, as samples are.";
    }
    if (!isDocument(*match.place.file)) {
        return nullptr;
    }
    return layout.isInTableOfDangers()     ? "It stands in a table of examples or of dangers."
           : layout.isInListOfFaults()     ? "It stands in a list of things not to do."
           : layout.isUnderWarningRemark() ? "A comment just before it calls it an attack or a fault."
           : layout.isInReleaseNote()      ? "A release note names it."
           : layout.decodesNothing()       ? "The text names the command, and gives it nothing to decode."
                                           : nullptr;
}

bool isWorkedExample(const Survey& survey, const Match& match) {
    return match.context == Context::Plain && !match.place.unit->concealed() &&
           survey.innermost(match.place).kind == syntax::UnitKind::Fence &&
           survey.set().pattern("example-heading").foundIn(headingOver(match.place).line) &&
           survey.set().pattern("example-host").foundIn(linesAround(match.place.unit->text, match.place.span));
}

} // namespace assayer::rules
