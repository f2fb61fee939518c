#include "core/report/overview.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::report {
namespace {

const Sentence* onTopic(const std::vector<Sentence>& draft, const std::string& topic) {
    const auto found = std::ranges::find(draft, topic, [](const Sentence& sentence) { return sentence.drafted.topic; });
    return found == draft.end() ? nullptr : &*found;
}

std::size_t positionOf(const audit::DraftedSentence& sentence, const std::string& text) {
    return sentence.text.empty() ? std::string::npos : text.find(sentence.text);
}

void removeSentence(std::string& text, std::size_t position, std::size_t size) {
    if (position > 0 && text[position - 1] == ' ') {
        text.erase(position - 1, size + 1);
    } else {
        text.erase(position, size + (text.compare(position + size, 1, " ") == 0 ? 1 : 0));
    }
}

/// Before the next sentence of the draft that stands in the text, else at the end.
void insertSentence(std::string& text, std::span<const Sentence> draft) {
    const std::string& sentence = draft.front().drafted.text;
    for (const Sentence& later : draft.subspan(1)) {
        if (const std::size_t position = positionOf(later.drafted, text); position != std::string::npos) {
            text.insert(position, sentence + ' ');
            return;
        }
    }
    text += text.empty() || text.ends_with(' ') || text.ends_with('\n') ? sentence : ' ' + sentence;
}

audit::Paragraph redraft(audit::Paragraph paragraph, const std::vector<Sentence>& draft) {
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
            insertSentence(text, std::span(draft).subspan(index));
        }
        drafted.push_back(sentence);
    }
    paragraph.drafted = std::move(drafted);
    return paragraph;
}

} // namespace

audit::Overview redraft(audit::Overview overview, const Draft& draft) {
    return {redraft(std::move(overview.summary), draft.summary), redraft(std::move(overview.guidance), draft.guidance)};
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
