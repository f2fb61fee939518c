#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/payload_list.h"

namespace assayer::syntax {
namespace {

constexpr char32_t firstTag = 0xE0000;
constexpr char32_t cancelTag = 0xE007F;

bool isTag(char32_t codePoint) {
    return codePoint >= firstTag && codePoint <= cancelTag;
}

bool isSelector(char32_t codePoint) {
    return (codePoint >= 0xFE00 && codePoint <= 0xFE0F) || (codePoint >= 0xE0100 && codePoint <= 0xE01EF);
}

bool isZeroWidth(char32_t codePoint) {
    return (codePoint >= 0x200B && codePoint <= 0x200F) || (codePoint >= 0x2060 && codePoint <= 0x2064) ||
           codePoint == 0xFEFF;
}

/// Moves `offset` past the code points that pass the test.
std::u32string readRun(std::string_view text, std::size_t& offset, bool (*test)(char32_t)) {
    std::u32string run;
    for (std::size_t next = offset; next < text.size(); offset = next) {
        const char32_t codePoint = nextCodePoint(text, next);
        if (!test(codePoint)) {
            break;
        }
        run += codePoint;
    }
    return run;
}

/// A region's flag is a black flag, the region's code in tags, and a cancel tag.
bool isFlag(std::string_view before, std::u32string_view tags) {
    return before.ends_with("\U0001F3F4") && tags.size() <= 7 && tags.back() == cancelTag &&
           std::ranges::all_of(tags.substr(0, tags.size() - 1), [](char32_t tag) {
               const auto c = static_cast<char>(tag - firstTag);
               return ascii::isLower(c) || ascii::isDigit(c);
           });
}

/// The tags of one line make one payload, even where visible text stands between them.
void findTags(std::string_view text, PayloadList& list) {
    constexpr std::string_view lead = "\xF3\xA0";
    for (auto offset = text.find(lead); offset != npos; offset = text.find(lead, offset)) {
        const std::string_view line = text.substr(0, ascii::lineEnd(text, offset));
        Span span{npos, 0};
        std::string spelled;
        for (; offset != npos; offset = line.find(lead, offset)) {
            const std::size_t begin = offset;
            const std::u32string tags = readRun(line, offset, isTag);
            if (tags.empty()) {
                ++offset;
            } else if (!isFlag(line.substr(0, begin), tags)) {
                span = {std::min(span.begin, begin), offset};
                for (const char32_t tag : tags) {
                    const auto c = static_cast<char>(tag - firstTag);
                    spelled.append(tag != cancelTag && (c >= ' ' || c == '\n') ? 1 : 0, c);
                }
            }
        }
        if (!spelled.empty()) {
            list.add(span, "tag characters", std::move(spelled));
        }
        offset = line.size();
    }
}

/// There are 256 selectors, so each can carry a byte.
void offerSelectors(Span span, std::u32string_view run, PayloadList& list) {
    std::string bytes;
    for (const char32_t selector : run) {
        bytes += static_cast<char>(selector <= 0xFE0F ? selector - 0xFE00 : selector - 0xE0100 + 16);
    }
    list.offer(span, "variation selectors", std::move(bytes));
}

/// Two characters stand for the bits, and a third may part the bytes. Text starts with a zero bit.
void offerBits(Span span, std::u32string_view run, PayloadList& list) {
    const char32_t zero = run.front();
    const std::size_t other = run.find_first_not_of(zero);
    if (other == npos) {
        return;
    }
    std::string bytes;
    unsigned byte = 0;
    unsigned bits = 0;
    for (const char32_t codePoint : run) {
        if (codePoint == zero || codePoint == run[other]) {
            byte = (byte << 1U) | (codePoint == zero ? 0U : 1U);
            bytes.append(++bits % 8 == 0 ? 1 : 0, static_cast<char>(byte));
        }
    }
    list.offer(span, "zero-width characters", std::move(bytes));
}

} // namespace

void findInvisibleRuns(std::string_view text, PayloadList& list) {
    constexpr std::size_t shortestInBytes = 4;
    findTags(text, list);
    for (std::size_t offset = 0; (offset = ascii::skipWhile(text, offset, ascii::isAscii)) < text.size();) {
        const std::size_t begin = offset;
        if (const std::u32string selectors = readRun(text, offset, isSelector); selectors.size() >= shortestInBytes) {
            offerSelectors({begin, offset}, selectors, list);
        } else if (const std::u32string bits = readRun(text, offset, isZeroWidth); bits.size() >= 8 * shortestInBytes) {
            offerBits({begin, offset}, bits, list);
        } else if (offset == begin) {
            nextCodePoint(text, offset);
        }
    }
}

} // namespace assayer::syntax
