#include "core/rules/statements/statements.h"

#include "core/bundle/ascii.h"
#include "core/model/strings.h"
#include "core/rules/name_runs.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::Block;
using syntax::BlockKind;
using syntax::Unit;

constexpr std::size_t longestStatement = 600;
constexpr std::size_t mostStatements = 6000;
constexpr std::size_t mostNamesInScript = 200;

bool opensWords(char32_t c) {
    constexpr char32_t latinSupplement = 0xC0;
    constexpr char32_t punctuation = 0x2000;
    constexpr char32_t kana = 0x3040;
    constexpr char32_t surrogates = 0xD800;
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '`' || c == '~' || c == '$' || c == '/' ||
           (c >= latinSupplement && c < punctuation) || (c >= kana && c < surrogates);
}

/// Without emphasis, links' targets and the numbers and emoji before its first word, and with ASCII's punctuation.
std::string plainWords(std::string_view text) {
    std::size_t begin = 0;
    for (std::size_t next = 0; next < text.size() && !opensWords(nextCodePoint(text, next));) {
        begin = next;
    }
    constexpr char32_t fullWidth = 0xFEE0;
    std::string words;
    for (std::size_t next = begin; next < text.size() && words.size() < longestStatement;) {
        const char32_t c = nextCodePoint(text, next);
        if (c == ']' && text.substr(next).starts_with('(')) {
            next = std::min(text.find(')', next), text.size() - 1) + 1;
        } else if (c != '*' && c != '[') {
            appendCodePoint(words, c > fullWidth + ' ' && c <= fullWidth + '~' ? c - fullWidth : c);
        }
    }
    return oneLine(words, words.size());
}

void eachSentence(std::string_view text, const auto& take) {
    constexpr std::string_view fullStop = "。";
    std::size_t begin = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool ideographic = text[at] == fullStop.front() && text.substr(at).starts_with(fullStop);
        const bool blankFollows = at + 1 < text.size() && (text[at + 1] == ' ' || text[at + 1] == '\n');
        // "e.g." and a list's "1." end no sentence.
        const bool afterWord = at > 1 && text[at - 2] != '.' && !ascii::isDigit(text[at - 1]);
        if (ideographic || (text[at] == '.' && blankFollows && afterWord)) {
            take(Span{begin, at});
            begin = at + (ideographic ? fullStop.size() : 2);
        }
    }
    if (begin < text.size()) {
        take(Span{begin, text.size()});
    }
}

class StatementFinder {
public:
    StatementFinder(const Survey& survey, bool hasMeans) : survey_(&survey), hasMeans_(hasMeans) {}

    std::vector<Statement> find() {
        std::vector<const Unit*> files;
        for (const Unit& unit : survey_->units()) {
            if (unit.kind == syntax::UnitKind::File && !survey_->isTest(*unit.file) &&
                !pattern("idle-file").foundIn(unit.file->path())) {
                files.push_back(&unit);
            }
        }
        const auto others =
            std::ranges::stable_partition(files, [&](const Unit* unit) { return survey_->isManifest(*unit->file); });
        for (const Unit* manifest : std::span(files.begin(), others.begin())) {
            addDescription(*manifest);
            addDocument(*manifest);
            addEndpoints(*manifest);
        }
        addFacts();
        for (const Unit* unit : others) {
            if (isDocument(*unit->file)) {
                const std::string& path = unit->file->path();
                if (pattern("front-document").foundIn(path) || pattern("aside-file").foundIn(path)) {
                    addDocument(*unit);
                }
                addEndpoints(*unit);
            } else if (survey_->parsed(*unit)) {
                addScript(*unit);
            }
        }
        std::ranges::stable_sort(found_, {}, &Statement::kind);
        return std::move(found_);
    }

private:
    const Pattern& pattern(std::string_view name) const { return survey_->set().pattern(name); }

    void add(StatementKind kind, std::string text, const Place& place) {
        const bool told = kind == StatementKind::Heading || kind == StatementKind::Sentence;
        if (text.size() > 2 && found_.size() < mostStatements) {
            found_.push_back({told && !hasMeans_ ? StatementKind::Advice : kind, std::move(text), place});
        }
    }

    void addAction(std::string_view name, const Place& place) {
        std::string words = join(flow::wordsOf(name.substr(0, longestStatement)), " ");
        if (contains(words, " ") && actions_.insert(words).second) {
            add(StatementKind::Action, std::move(words), place);
        }
    }

    /// Adds the names of tools and functions in a stretch of code: `send_message`, `gmail.send`, `createIssue`.
    void addNames(const Unit& unit, Span span) {
        eachName(Place(unit, span).text(), [&](std::string_view name, std::size_t offset) {
            const bool compound =
                std::ranges::any_of(name, [](char c) { return ascii::isAnyOf(c, "_.-") || ascii::isUpper(c); });
            if (compound && ascii::isLower(name.front())) {
                addAction(name, Place(unit, {span.begin + offset, span.begin + offset + name.size()}));
            }
        });
    }

    void addDescription(const Unit& unit) {
        for (const bundle::Field& field : unit.fields) {
            const Place place(unit, field.span);
            if (field.keys.size() == 1 && field.keys.front() == "name") {
                add(StatementKind::Description, join(flow::wordsOf(lowerCase(field.value)), " "), place);
            } else if (!field.keys.empty() && pattern("describing-key").foundIn(field.keys.front())) {
                eachSentence(field.value, [&](Span span) {
                    add(StatementKind::Description, plainWords(field.value.substr(span.begin, span.size())), place);
                });
            }
        }
    }

    void addFence(const Unit& unit, const Block& fence, bool front) {
        for (const Span span : front ? std::span(fence.lines) : std::span<const Span>()) {
            const Place place(unit, span);
            const std::string_view line = trimmed(place.text());
            if (line.starts_with("# ") || line.starts_with("// ")) {
                add(StatementKind::Heading, plainWords(line.substr(2)), place);
            } else {
                add(StatementKind::Sample, oneLine(line, longestStatement), place);
                addNames(unit, span);
            }
        }
    }

    void addProse(const Unit& unit, const Block& block, StatementKind kind) {
        const std::string_view text = Place(unit, block.span).text();
        eachSentence(text, [&](Span span) {
            const Place place(unit, {block.span.begin + span.begin, block.span.begin + span.end});
            add(kind, plainWords(place.text()), place);
        });
        if (kind != StatementKind::Aside && (contains(text, "_") || contains(text, "`"))) {
            addNames(unit, block.span);
        }
    }

    void addDocument(const Unit& unit) {
        const bool manifest = survey_->isManifest(*unit.file);
        const bool front = manifest || pattern("front-document").foundIn(unit.file->path());
        constexpr int noLevel = 7;
        int idleLevel = noLevel;
        bool idleList = false;
        bool opening = manifest;
        for (const Block& block : unit.outline.blocks) {
            const std::string_view text = Place(unit, block.span).text();
            if (block.kind == BlockKind::Heading && block.level <= idleLevel) {
                const bool idle = block.level > 1 && pattern("idle-heading").foundIn(plainWords(text));
                idleLevel = idle ? block.level : noLevel;
            }
            if (block.kind == BlockKind::Heading || block.kind == BlockKind::Paragraph) {
                idleList = block.kind == BlockKind::Paragraph && pattern("idle-lead").foundIn(text);
            }
            if (idleLevel != noLevel || (idleList && block.kind == BlockKind::ListItem) ||
                block.kind == BlockKind::Frontmatter) {
                continue;
            }
            if (block.kind == BlockKind::Code) {
                addFence(unit, block, front);
            } else if (!front) {
                addProse(unit, block, StatementKind::Aside);
            } else if (opening && (block.kind == BlockKind::Paragraph || block.level == 1)) {
                addProse(unit, block, StatementKind::Description);
            } else {
                addProse(unit, block,
                         block.kind == BlockKind::Heading ? StatementKind::Heading : StatementKind::Sentence);
            }
            opening = opening && block.kind == BlockKind::Heading;
        }
    }

    void addEndpoints(const Unit& unit) {
        for (const Hit& hit : pattern("written-endpoint").findAll(unit.text, mostNamesInScript)) {
            add(StatementKind::Endpoint, filledIn("{1} {2}", hit.groups), Place(unit, hit.span));
        }
    }

    void addScript(const Unit& unit) {
        addAction(fileName(unit.file->path()), Place(unit, {0, std::min(unit.text.find('\n'), unit.text.size())}));
        for (const Hit& hit : pattern("defined-function").findAll(unit.text, mostNamesInScript)) {
            addAction(hit.groups[1], Place(unit, hit.span));
        }
    }

    void addFacts() {
        for (const flow::Command* command : survey_->commands()) {
            if (pattern("wordy-program").foundIn(command->words.front())) {
                continue;
            }
            std::string name;
            for (const std::string& word : command->words) {
                const std::string_view part = fileName(word);
                if (word.starts_with('-') || part.empty() || !std::ranges::all_of(part, inName)) {
                    break;
                }
                name.append(part).append(" ");
            }
            addAction(name, Place(command->site));
        }
        for (const flow::Effect& effect : survey_->facts().effects) {
            if (effect.kind == flow::EffectKind::Request && !effect.detail.empty()) {
                const std::size_t scheme = effect.target.find("://");
                const std::size_t path = effect.target.find('/', scheme == npos ? 0 : scheme + 3);
                if (path != npos) {
                    const std::string rest = effect.target.substr(path, effect.target.find('?', path) - path);
                    add(StatementKind::Endpoint, oneLine(effect.detail + ' ' + rest, longestStatement),
                        Place(effect.site));
                }
            }
        }
    }

    const Survey* survey_;
    bool hasMeans_;
    std::vector<Statement> found_;
    std::unordered_set<std::string> actions_;
};

} // namespace

std::vector<Statement> statementsOf(const Survey& survey, bool hasMeans) {
    return StatementFinder(survey, hasMeans).find();
}

} // namespace assayer::rules
