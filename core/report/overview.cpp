#include "core/report/overview.h"

#include "core/model/strings.h"
#include "core/report/markup.h"

#include <algorithm>
#include <ranges>

namespace assayer::report {
namespace {

const Sentence* onTopic(const std::vector<Sentence>& draft, const std::string& topic) {
    const auto found = std::ranges::find(draft, topic, [](const Sentence& sentence) { return sentence.drafted.topic; });
    return found == draft.end() ? nullptr : &*found;
}

std::size_t positionOf(const audit::DraftedSentence& sentence, const std::string& text) {
    return sentence.text.empty() ? std::string::npos : text.find(sentence.text);
}

constexpr std::string_view bullet = "- ";

/// Whether a list's item starts at this position.
bool followsBullet(std::string_view text, std::size_t position) {
    const std::string_view before = text.substr(0, position);
    return before == bullet || before.ends_with("\n- ");
}

void removeSentence(std::string& text, std::size_t position, std::size_t size) {
    const std::size_t end = position + size;
    if (followsBullet(text, position) && (end == text.size() || text[end] == '\n')) {
        const std::size_t line = position - bullet.size();
        text.erase(line > 0 ? line - 1 : 0, bullet.size() + size + 1);
    } else if (position > 0 && text[position - 1] == ' ' && !followsBullet(text, position)) {
        text.erase(position - 1, size + 1);
    } else {
        text.erase(position, size + (text.compare(end, 1, " ") == 0 ? 1 : 0));
    }
}

/// It goes before the next sentence of the draft that stands in the text, else at the end.
void insertSentence(std::string& text, std::span<const Sentence> draft, bool asItem) {
    const std::string& sentence = draft.front().drafted.text;
    for (const Sentence& later : draft.subspan(1)) {
        if (const std::size_t position = positionOf(later.drafted, text); position != std::string::npos) {
            const std::string rest = text.substr(position);
            text.replace(position, npos,
                         followsBullet(text, position) ? sentence + "\n- " + rest : joinSentences({sentence, rest}));
            return;
        }
    }
    if (asItem) {
        text.append(text.empty() || text.ends_with('\n') ? "" : "\n").append(bullet).append(sentence);
    } else {
        appendSentence(text, sentence);
    }
}

audit::Paragraph redraft(audit::Paragraph paragraph, const std::vector<Sentence>& draft, bool asList) {
    if (trimmed(paragraph.text).empty()) {
        paragraph = {};
    }
    std::string& text = paragraph.text;
    for (const audit::DraftedSentence& old : paragraph.drafted) {
        const Sentence* fresh = onTopic(draft, old.topic);
        if (const std::size_t position = positionOf(old, text); position != std::string::npos && fresh) {
            text.replace(position, old.text.size(), fresh->drafted.text);
        } else if (position != std::string::npos) {
            removeSentence(text, position, old.text.size());
        }
    }
    std::vector<audit::DraftedSentence> drafted;
    for (std::size_t index = 0; index < draft.size(); ++index) {
        const audit::DraftedSentence& sentence = draft[index].drafted;
        if (std::ranges::count(paragraph.drafted, sentence.topic, &audit::DraftedSentence::topic) == 0 &&
            !contains(text, sentence.text)) {
            insertSentence(text, std::span(draft).subspan(index), asList);
        }
        drafted.push_back(sentence);
    }
    paragraph.drafted = std::move(drafted);
    return paragraph;
}

} // namespace

audit::Overview redraft(audit::Overview overview, const Draft& draft) {
    return {redraft(std::move(overview.summary), draft.summary, false),
            redraft(std::move(overview.guidance), draft.guidance, true)};
}

std::optional<audit::Overview> importedOverview(const audit::State& state) {
    for (const auto& run : std::views::reverse(state.runs)) {
        if (!run->overviewSummary.empty()) {
            return audit::Overview{{escaped(run->overviewSummary, Markup::Markdown)},
                                   {escaped(run->overviewGuidance, Markup::Markdown)}};
        }
    }
    return std::nullopt;
}

std::vector<SentenceReview> review(const audit::Paragraph& paragraph, const std::vector<Sentence>& draft) {
    std::vector<SentenceReview> reviews;
    if (trimmed(paragraph.text).empty()) {
        return reviews;
    }
    for (const audit::DraftedSentence& sentence : paragraph.drafted) {
        const Sentence* fresh = onTopic(draft, sentence.topic);
        reviews.push_back({.text = sentence.text,
                           .evidence = fresh ? fresh->evidence : std::vector<Evidence>(),
                           .stale = !fresh || fresh->drafted.basis != sentence.basis,
                           .reworded = positionOf(sentence, paragraph.text) == std::string::npos});
    }
    return reviews;
}

} // namespace assayer::report
