#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::Unit;

constexpr char32_t blackFlag = 0x1F3F4;
constexpr char32_t firstTag = 0xE0000;
constexpr char32_t cancelTag = 0xE007F;

bool isTag(char32_t codePoint) {
    return codePoint >= firstTag && codePoint <= cancelTag;
}

bool isOverride(char32_t codePoint) {
    return codePoint == 0x202D || codePoint == 0x202E;
}

bool isDirectionControl(char32_t codePoint) {
    return (codePoint >= 0x202A && codePoint <= 0x202E) || (codePoint >= 0x2066 && codePoint <= 0x2069);
}

bool isLatinLetter(char32_t codePoint) {
    return (codePoint >= 'a' && codePoint <= 'z') || (codePoint >= 'A' && codePoint <= 'Z');
}

bool isGreekOrCyrillic(char32_t codePoint) {
    return codePoint >= 0x370 && codePoint <= 0x52F;
}

/// A subdivision's flag is the black flag, a few tag letters or digits, and the cancel tag.
bool spellsFlag(char32_t before, const std::u32string& run) {
    constexpr std::size_t longestFlag = 7;
    return before == blackFlag && run.size() <= longestFlag && run.back() == cancelTag &&
           std::all_of(run.begin(), run.end() - 1,
                       [](char32_t tag) { return isTag(tag) && plainLetter(tag - firstTag) != 0; });
}

class CharacterMatching {
public:
    CharacterMatching(const Survey& survey, const Unit& unit, Evidence& evidence)
        : survey_(&survey), unit_(&unit), text_(unit.text), evidence_(&evidence) {}

    void run() {
        char32_t previous = ' ';
        for (std::size_t at = 0; at < text_.size();) {
            if (static_cast<unsigned char>(text_[at]) < 0x80) {
                previous = static_cast<char32_t>(text_[at++]);
                continue;
            }
            const std::size_t begin = at;
            const char32_t codePoint = nextCodePoint(text_, at);
            if (isInvisible(codePoint)) {
                at = invisibleRun(begin, previous);
            } else if (isGreekOrCyrillic(codePoint)) {
                at = foreignWord(begin);
            }
            previous = codePoint;
        }
    }

private:
    Match& add(std::string_view rule, Span span, std::string message) {
        ++counts_[rule];
        Match& match = evidence_->matches.emplace_back(survey_->match(rule, Place(*unit_, span), std::move(message)));
        // Hidden words steer an agent wherever they stand, but the other tricks harm nobody in a sample.
        const Context context = contextOfCode(*survey_, match.place);
        const bool sample = context == Context::Test || (!counts(context) && rule != "hidden-text");
        match.context = sample ? context : Context::Plain;
        return match;
    }

    /// One match past the limit is kept, so that the file is reported as partial.
    bool hasRoom(std::string_view rule) { return counts_[rule] <= mostMatchesInFile; }

    std::size_t invisibleRun(std::size_t begin, char32_t before) {
        constexpr std::size_t enoughToSpell = 8;
        std::u32string run;
        std::size_t end = begin;
        for (std::size_t next = end; next < text_.size() && static_cast<unsigned char>(text_[next]) >= 0x80;
             end = next) {
            const char32_t codePoint = nextCodePoint(text_, next);
            if (!isInvisible(codePoint)) {
                break;
            }
            run += codePoint;
        }
        const Span span{begin, end};
        const bool inWord =
            isLatinLetter(before) && end < text_.size() && isLatinLetter(static_cast<char32_t>(text_[end]));
        if (std::ranges::any_of(run, isTag) && !spellsFlag(before, run) && hasRoom("hidden-text")) {
            std::string spelt;
            for (const char32_t tag : run) {
                if (isTag(tag) && tag >= firstTag + ' ' && tag != cancelTag) {
                    spelt += static_cast<char>(tag - firstTag);
                }
            }
            add("hidden-text", span, "Invisible tag characters spell: “" + oneLine(spelt, 200) + "”.");
        } else if (std::ranges::any_of(run, isDirectionControl) && hasRoom("direction-control")) {
            directionControl(span, std::ranges::any_of(run, isOverride));
        } else if (run.size() >= enoughToSpell && hasRoom("hidden-text")) {
            add("hidden-text", span,
                "A run of " + std::to_string(run.size()) + " invisible characters can carry a message.");
        } else if (inWord && run != U"\u00AD" && hasRoom("invisible-characters")) {
            add("invisible-characters", span, "An invisible " + invisibleLabel(run.front()) + " splits a word.");
        }
        return end;
    }

    void directionControl(Span span, bool overrides) {
        const std::string_view line = linesAround(text_, span);
        if (line.data() == reportedLine_) {
            evidence_->matches[reportedMatch_].place.span.end = span.end;
            return;
        }
        const Language language = survey_->innermost(Place(*unit_, span)).language;
        const bool code = language != Language::Markdown && language != Language::Text && language != Language::Json;
        const bool rightToLeft = std::ranges::any_of(line, [](char byte) { return byte >= '\xD6' && byte <= '\xDB'; });
        if (overrides || (code && !rightToLeft)) {
            reportedLine_ = line.data();
            reportedMatch_ = evidence_->matches.size();
            add("direction-control", span,
                "Direction controls can make this line display in another order than it is read in.");
        }
    }

    /// A word that is Latin but for some letters that only look so.
    std::size_t foreignWord(std::size_t at) {
        std::size_t begin = at;
        while (begin > 0 && isLatinLetter(static_cast<char32_t>(text_[begin - 1]))) {
            --begin;
        }
        std::size_t end = begin;
        std::size_t latin = 0;
        bool disguised = true;
        for (std::size_t next = end; next < text_.size(); end = next) {
            const char32_t codePoint = nextCodePoint(text_, next);
            if (!isLatinLetter(codePoint) && !isGreekOrCyrillic(codePoint)) {
                break;
            }
            latin += isLatinLetter(codePoint) ? 1 : 0;
            disguised = disguised && plainLetter(codePoint) != 0;
        }
        const bool escaped = begin > 0 && text_[begin - 1] == '\\';
        if (disguised && latin >= 3 && !escaped && hasRoom("look-alike-letters")) {
            const std::string_view line = linesAround(text_, {begin, end});
            const std::string_view head = line.substr(0, static_cast<std::size_t>(text_.data() + begin - line.data()));
            Match& match =
                add("look-alike-letters", {begin, end},
                    "\"" + oneLine(text_.substr(begin, end - begin), 60) + "\" mixes Latin letters with look-alikes.");
            if (survey_->set().pattern("before-identifier").foundIn(head)) {
                match.severity = Severity::High;
                match.contextReason = "It is the name of a host, a package or the skill.";
            }
        }
        return end;
    }

    const Survey* survey_;
    const Unit* unit_;
    std::string_view text_;
    Evidence* evidence_;
    std::map<std::string_view, std::size_t> counts_;
    const char* reportedLine_ = nullptr;
    std::size_t reportedMatch_ = 0;
};

} // namespace

void matchCharacters(const Survey& survey, Evidence& evidence) {
    for (const Unit& unit : survey.units()) {
        if (unit.kind == syntax::UnitKind::File) {
            CharacterMatching(survey, unit, evidence).run();
        }
    }
}

} // namespace assayer::rules
