#include "core/audit/word_diff.h"

#include "core/audit/line_map.h"
#include "core/model/strings.h"

#include <QChar>

namespace assayer::audit {
namespace {

/// A text's words, each on a line of its own, so that the comparison of lines can compare them.
struct WordList {
    explicit WordList(std::string_view text) {
        constexpr char32_t endOfAlphabets = 0x0E00;
        bool inWord = false;
        for (std::size_t offset = 0; offset < text.size();) {
            const std::size_t begin = offset;
            const char32_t character = nextCodePoint(text, offset);
            const bool isLetter = character < endOfAlphabets && QChar::isLetterOrNumber(character);
            if (inWord && isLetter) {
                spans.back().end = offset;
            } else if (character != ' ' && character != '\t' && character != '\n') {
                spans.push_back({begin, offset});
            }
            inWord = isLetter;
        }
        std::string joined;
        for (const Span span : spans) {
            joined.append(text.substr(span.begin, span.size())).push_back('\n');
        }
        lines = bundle::Text(std::move(joined));
    }

    std::vector<Span> runsWithout(const std::vector<bool>& kept) const {
        std::vector<Span> runs;
        for (std::size_t word = 0; word < spans.size(); ++word) {
            if (kept[word]) {
                continue;
            }
            if (word > 0 && !kept[word - 1]) {
                runs.back().end = spans[word].end;
            } else {
                runs.push_back(spans[word]);
            }
        }
        return runs;
    }

    std::vector<Span> spans;
    bundle::Text lines;
};

} // namespace

WordDiff diffWords(std::string_view before, std::string_view after) {
    const WordList earlier(before);
    const WordList later(after);
    const LineMap map(earlier.lines, later.lines);
    std::vector<bool> keptBefore(earlier.spans.size());
    std::vector<bool> keptAfter(later.spans.size());
    for (std::size_t word = 0; word < keptBefore.size(); ++word) {
        if (const int now = map.forward(static_cast<int>(word) + 1); now > 0 && now <= std::ssize(keptAfter)) {
            keptBefore[word] = true;
            keptAfter[now - 1] = true;
        }
    }
    return {earlier.runsWithout(keptBefore), later.runsWithout(keptAfter)};
}

} // namespace assayer::audit
