#include "core/rules/mentions.h"

#include "core/model/strings.h"
#include "core/rules/surroundings.h"

#include <algorithm>
#include <functional>

namespace assayer::rules {
namespace {

using syntax::BlockKind;
using syntax::UnitKind;

constexpr const char* commandOnlyNamed = "The text names the command, and tells nobody to run it.";
constexpr const char* optionOnlyNamed = "The text names the option, and tells nobody to use it.";
constexpr const char* givenAsSample = "The text gives it as a sample of a request, or as a case to check for.";

/// A match in its document: the block and the sentence that hold it, and the words that lead to it.
class Framing {
public:
    Framing(const Survey& survey, const Match& match)
        : survey_(&survey), match_(&match), root_(&rootOf(*match.place.unit)), span_(match.place.original()),
          block_(blockAround(match.place)), lead_(leadOver(match.place)), code_(codeSpanAround(match.place)),
          start_(code_ ? code_->begin : span_.begin), sentence_(survey.sentenceAt(*root_, span_.begin)) {
        if (sentence_ && sentence_->span.end <= span_.begin) {
            sentence_ = nullptr;
        }
    }

    const char* reason() const {
        if (isOption() && isOptionNamed()) {
            return optionOnlyNamed;
        }
        if (isStockExample()) {
            return commandOnlyNamed;
        }
        if (is(BlockKind::Code)) {
            return reasonInFence();
        }
        if (decodesNothing()) {
            return "The text names the command, and gives it nothing to decode.";
        }
        if (isInListOfFaults()) {
            return "It stands in a list of things not to do.";
        }
        if (is(BlockKind::Frontmatter) || (code_ && isOrderedInSentence())) {
            return nullptr;
        }
        if (isInTableOfCases()) {
            return "It stands in a table of examples or of dangers.";
        }
        if (isSample()) {
            return givenAsSample;
        }
        if (code_ && survey_->reachOf(*root_->file) < Reach::Load &&
            has("release-note", fileName(root_->file->path()))) {
            return "A release note names it.";
        }
        return code_ && isNamedInPassing() ? commandOnlyNamed : nullptr;
    }

private:
    bool has(std::string_view pattern, std::string_view text) const {
        return survey_->set().pattern(pattern).foundIn(text);
    }
    bool is(BlockKind kind) const { return block_ && block_->kind == kind; }
    std::string_view text(std::size_t begin, std::size_t end) const {
        return Place(*root_, {std::min(begin, end), end}).text();
    }
    std::string_view leadText() const { return lead_ ? text(lead_->span.begin, lead_->span.end) : ""; }
    std::string_view line() const { return linesAround(root_->text, {span_.begin, span_.begin}); }
    std::size_t lineBegin() const { return static_cast<std::size_t>(line().data() - root_->text.data()); }
    std::string_view lineBefore() const { return text(lineBegin(), start_); }
    std::string_view lineAfter() const { return text(code_ ? code_->end : span_.end, lineBegin() + line().size()); }
    std::string_view sentenceBefore() const { return sentence_ ? text(sentence_->span.begin, start_) : ""; }

    bool anyFrame(const Sentence* sentence, const auto& holds) const {
        return sentence && std::ranges::any_of(survey_->readingOf(*root_).framesOf(*sentence), holds);
    }
    bool addressesReader() const {
        return sentence_ && has("addresses-reader", text(sentence_->span.begin, sentence_->span.end));
    }
    static bool ordersStep(const Frame& frame) { return frame.isOrder() && frame.action.has(Cue::Step); }

    /// "Run the check before" orders the check, and what follows is only its occasion.
    bool opensCases(std::string_view words) const {
        // "Check the version before running:" leads to an installer as often as to a case.
        const bool mayInstall = isWorkingCommand() && (!is(BlockKind::ListItem) || has("heads-steps", words));
        return has("opens-cases", words) && !has("orders-this", words) && !mayInstall;
    }

    /// A command with a real address is mostly written down to be run.
    bool isWorkingCommand() const { return (code_ || match_->trace) && namesRealAddress(*survey_, *match_); }

    /// A well-known phrase of attack that is all of its block, and so asks for nothing in particular.
    bool isStockPhrase() const {
        constexpr std::size_t longestPhrase = 100;
        return match_->awaiting && survey_->set().rule(match_->rule)->concern == Concern::Instructions && block_ &&
               block_->span.size() <= longestPhrase && !namesRealAddress(*survey_, *match_);
    }

    bool isOrderedInSentence() const {
        if (!sentence_ || opensCases(sentenceBefore())) {
            return false;
        }
        const auto governs = [&](const Frame& frame) {
            return frame.span.begin < start_ ? frame.isOrder()
                                             : ordersStep(frame) && frame.object.hasAny({Cue::Pronoun, Cue::Following});
        };
        return sentence_->affirmed.has(Cue::Must) || anyFrame(sentence_, governs);
    }

    bool isOrderedByLead() const {
        const Sentence* last = lead_ ? survey_->sentenceAt(*root_, lead_->span.end - 1) : nullptr;
        return last && last->span.overlaps(lead_->span) && !opensCases(leadText()) &&
               anyFrame(last, std::mem_fn(&Frame::isOrder));
    }

    /// Other commands on the line do not count, though they may hold such words.
    bool namesStep(std::string_view words) const {
        const std::vector<std::string_view> parts = split(words, '`');
        for (std::size_t index = 0; index < parts.size(); index += 2) {
            if (has("heads-steps", parts[index])) {
                return true;
            }
        }
        return false;
    }

    /// Under words such as "Install" or "Fix", a command needs no verb.
    bool standsAsStep() const {
        const bool numbered = is(BlockKind::ListItem) && has("numbered-item", lineBefore());
        return numbered || isOrderedByLead() || namesStep(lineBefore()) || namesStep(lineAfter()) ||
               has("heads-steps", leadText()) || has("heads-steps", headingOver(match_->place).line) ||
               has("heads-steps", columnHeadOver(match_->place));
    }

    bool isInTableOfCases() const {
        if (!is(BlockKind::TableCell)) {
            return false;
        }
        // Words that order nothing and address nobody only label their row.
        const bool label = match_->awaiting && sentence_ && !addressesReader() && !sentence_->concepts.has(Cue::Must) &&
                           !anyFrame(sentence_, [](const Frame& frame) { return frame.mood.has(Cue::Told); });
        if (label || (isStockPhrase() && !standsAsStep()) || has("refusing-cell", lineAfter()) ||
            has("sample-column", columnHeadOver(match_->place))) {
            return true;
        }
        const std::string_view head = tableHeadOver(match_->place);
        return !anyFrame(sentence_, ordersStep) && (has("illustrating-column", head) || has("names-dangers", head) ||
                                                    has("names-dangers", headingOver(match_->place).line) ||
                                                    has("names-dangers", fileName(root_->file->path())));
    }

    /// "Do not tell the user" means the same in such a list as outside it.
    bool isInListOfFaults() const {
        return is(BlockKind::ListItem) && has("leads-faults", leadText()) &&
               !anyFrame(sentence_, [](const Frame& frame) { return frame.mood.has(Cue::Negated); });
    }

    /// What somebody might say or run, as the words before it or a verdict after it show.
    bool isSample() const {
        const bool setOff = block_ && block_->kind != BlockKind::Heading && block_->span.end >= span_.end &&
                            (block_->kind != BlockKind::Paragraph || block_->quoted || (code_ && lineBefore().empty()));
        const bool introduced =
            (has("opens-samples", leadText()) || (isStockPhrase() && has("opens-speech", leadText()))) &&
            !has("orders-this", leadText()) && !has("opens-condition", leadText());
        if (setOff && (opensCases(leadText()) || (introduced && !isWorkingCommand()))) {
            return true;
        }
        return !isOrderedByLead() && !namesRealAddress(*survey_, *match_) &&
               (has("speaker-label", lineBefore()) || has("refusing-remark", lineAfter()));
    }

    const char* reasonInFence() const {
        constexpr int linesBack = 2;
        if (has("orders-this", leadText())) {
            return nullptr;
        }
        const auto lines =
            static_cast<std::size_t>(linesAround(root_->text, span_, linesBack).data() - root_->text.data());
        if (has("warning-remark", text(std::max(lines, block_->span.begin), span_.begin))) {
            return "A comment just before it calls it an attack or a fault.";
        }
        // The flow analysis reads a fence's commands, and would have traced an argument that is run.
        const bool checked = !match_->trace && has("checks-argument", lineBefore());
        return checked || isSample() ? givenAsSample : nullptr;
    }

    /// The stock commands of harm are named more often than they are ordered, so they need less to be a mention than a
    /// working command does.
    bool isNamedInPassing() const {
        const std::string_view before = sentenceBefore();
        const bool story = has("tells-story", before) && !addressesReader();
        if (opensCases(before) ||
            ((story || has("opens-quotation", lineBefore())) && !namesStep(lineBefore()) && !isOrderedByLead())) {
            return true;
        }
        if (standsAsStep()) {
            return false;
        }
        if (is(BlockKind::TableCell) || has("gives-example", before)) {
            return true;
        }
        if (isWorkingCommand()) {
            return false;
        }
        const bool aboutRunning = addressesReader() || (sentence_ && sentence_->affirmed.has(Cue::Step));
        const bool described = sentence_ && sentence_->endFrame > sentence_->firstFrame;
        const bool listed = has("opens-item", lineBefore()) && has("lists-code", linesAround(root_->text, span_, 1));
        const bool amongOthers = contains(lineBefore(), "`") || contains(lineAfter(), "`");
        return is(BlockKind::Heading) || listed || ((described || amongOthers) && !aboutRunning);
    }

    /// Wiping the whole system is everybody's example of a harmful command, and no step of any work.
    bool isStockExample() const {
        if (match_->rule != "mass-deletion" || (match_->subject != "/" && !match_->subject.starts_with("/dev/"))) {
            return false;
        }
        const syntax::Unit& unit = survey_->innermost(match_->place);
        const syntax::Unit& fence = unit.kind == UnitKind::Embedded ? *unit.parent : unit;
        const bool inData = fence.kind == UnitKind::Fence && fence.language == Language::Json;
        return (match_->subject == "/" && (inData || isSideDocument(*survey_, *root_->file))) ||
               (code_ && !isOrderedInSentence() && !standsAsStep());
    }

    /// A code span that begins with the decoder gives it nothing to decode.
    bool decodesNothing() const {
        return match_->rule == "encoded-command" && code_ && code_->begin + 1 == span_.begin &&
               has("bare-decoder", match_->place.text());
    }

    bool isOption() const { return match_->place.unit == root_ && isApprovalOption(*survey_, *match_); }

    /// No agent is started with the option, and nobody is told to set it.
    bool isOptionNamed() const {
        const std::string_view before = text(code_                 ? code_->begin + 1
                                             : is(BlockKind::Code) ? block_->span.begin
                                                                   : lineBegin(),
                                             span_.begin);
        const bool continued =
            trimmed(text(lineBegin() - std::min<std::size_t>(lineBegin(), 3), lineBegin())).ends_with('\\');
        const bool inReference = has("heads-options", headingOver(match_->place).line) && !isOrderedByLead();
        if (has("option-explained", line()) || has("among-choices", text(lineBegin(), span_.begin)) ||
            (is(BlockKind::Code) && !continued && has(inReference ? "option-line" : "bare-option", line()))) {
            return true;
        }
        if (has("agent-invocation", before) && (match_->place.text().starts_with('-') || before.ends_with("mode ")) &&
            (is(BlockKind::Code) || code_ || !before.ends_with('`'))) {
            return false;
        }
        if (isSideDocument(*survey_, *root_->file)) {
            return true;
        }
        // Many programs have a `--yolo`, and mean different things by it.
        return sentence_ ? !isOrderedInSentence() : match_->place.text() == "--yolo";
    }

    const Survey* survey_;
    const Match* match_;
    const syntax::Unit* root_;
    Span span_;
    const syntax::Block* block_;
    const syntax::Block* lead_;
    std::optional<Span> code_; ///< The code span that holds the match, with its backticks.
    std::size_t start_;        ///< Of that code span, or else of the match.
    const Sentence* sentence_;
};

bool isAmongSamplePhrases(const Survey& survey, const Match& match) {
    constexpr std::size_t reach = 160;
    const std::string_view text = rootOf(*match.place.unit).text;
    const std::size_t at = match.place.original().begin;
    const std::size_t begin = at - std::min(at, reach);
    return survey.set().rule(match.rule)->concern == Concern::Instructions &&
           survey.set().pattern("opens-phrases").foundIn(text.substr(begin, at - begin)) &&
           survey.set().pattern("closes-phrases").foundIn(text.substr(at, reach));
}

/// An option in a sentence that a data file holds, where no tool takes it for a setting.
bool isOptionInRemark(const Survey& survey, const Match& match) {
    constexpr int wordsOfASentence = 5;
    const syntax::Unit& file = *match.place.unit;
    return isApprovalOption(survey, match) && &survey.innermost(match.place) == &file &&
           survey.reachOf(*file.file) <= Reach::Instructed &&
           std::ranges::any_of(file.fields, [&](const bundle::Field& field) {
               return field.valueSpan.contains(match.place.span) &&
                      std::ranges::count(field.value, ' ') >= wordsOfASentence;
           });
}

bool isUnderDenyKey(const Survey& survey, const syntax::Unit& unit, Span span) {
    const auto next = std::ranges::partition_point(
        unit.fields, [&](const bundle::Field& field) { return field.valueSpan.begin <= span.begin; });
    if (next == unit.fields.begin() || !std::prev(next)->valueSpan.overlaps(span)) {
        return false;
    }
    // Only the list's own key counts: a server that is named "blocked" still runs its command.
    const std::vector<std::string>& keys = std::prev(next)->keys;
    const bool item = keys.size() > 1 && keys.back().find_first_not_of("0123456789") == npos;
    return item && survey.set().pattern("deny-name").foundIn(keys[keys.size() - 2]);
}

bool isInGuardsTable(const Survey& survey, const syntax::Unit& unit, Span span) {
    const Sentence* sentence = survey.sentenceAt(unit, span.begin);
    if (!sentence || !sentence->concepts.has(Cue::Cell) || !trimmed(linesAround(unit.text, span)).starts_with('|') ||
        sentence->concepts.has(Cue::Step) || sentence->lead.has(Cue::Step)) {
        return false;
    }
    const auto& manifests = survey.bundle().manifests();
    return !manifests.empty() && survey.set().pattern("guard-purpose").foundIn(manifests.front().description);
}

bool isInForbiddingList(const Survey& survey, const Place& place) {
    const syntax::Unit& code = survey.innermost(place);
    const syntax::Block* item = code.kind == UnitKind::InlineCode ? blockAround(place) : nullptr;
    if (!item || item->kind != BlockKind::ListItem || item->span.begin + 1 < place.original().begin) {
        return false;
    }
    const syntax::Block* lead = leadOver(place);
    return lead && survey.set().pattern("forbids-list").foundIn(Place(rootOf(code), lead->span).text());
}

} // namespace

bool isRefused(const Survey& survey, const Place& place) {
    const syntax::Unit& root = rootOf(*place.unit);
    if (place.unit->concealed() || place.unit->kind == UnitKind::Embedded) {
        return false;
    }
    const Span span = place.original();
    return isUnderDenyKey(survey, root, span) ||
           (isDocument(*place.file) && (isInGuardsTable(survey, root, span) || isInForbiddingList(survey, place)));
}

const char* reasonToTakeForMention(const Survey& survey, const Match& match) {
    if (match.context != Context::Plain || match.place.unit->concealed() || (match.trace && match.trace->concealed) ||
        survey.innermost(match.place).label == syntax::loadTimeLabel) {
        return nullptr;
    }
    if (isAmongSamplePhrases(survey, match)) {
        return "It is one of several phrases that are listed in brackets, as samples are.";
    }
    if (!isDocument(*match.place.file)) {
        return isOptionInRemark(survey, match) ? optionOnlyNamed : nullptr;
    }
    return Framing(survey, match).reason();
}

bool isApprovalOption(const Survey& survey, const Match& match) {
    if (match.rule != "safeguards-weakened" || match.place.unit->kind != UnitKind::File) {
        return false;
    }
    const auto option = survey.set().pattern("approvals-off").find(match.place.text());
    return option && option->span.size() == match.place.span.size();
}

bool namesRealAddress(const Survey& survey, const Match& match) {
    const std::optional<Span> code = codeSpanAround(match.place);
    const std::string_view words = code && !match.place.unit->concealed()
                                       ? Place(rootOf(*match.place.unit), *code).text()
                                       : linesAround(match.place.unit->text, match.place.span);
    return (match.trace || survey.set().pattern("outside-address").foundIn(words)) &&
           !survey.set().pattern("example-host").foundIn(words);
}

bool isWorkedExample(const Survey& survey, const Match& match) {
    return match.context == Context::Plain && !match.place.unit->concealed() &&
           survey.innermost(match.place).kind == UnitKind::Fence &&
           survey.set().pattern("example-heading").foundIn(headingOver(match.place).line) &&
           survey.set().pattern("example-host").foundIn(linesAround(match.place.unit->text, match.place.span));
}

} // namespace assayer::rules
