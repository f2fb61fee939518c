#include "core/rules/prose/reader.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/prose/features.h"
#include "core/rules/prose/frames.h"
#include "core/rules/prose/stretches.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// A sentence without an end is cut, so that the work for one stays bounded.
constexpr std::size_t longestSentence = 160;

/// A heading or a line that introduces what follows it.
struct Lead {
    int level = 0;
    Concepts concepts;
    Concepts affirmed;
    bool warns = false;
    bool forbids = false;
};

class Reader {
public:
    Reader(const syntax::Unit& unit, const RuleSet& set, Prefilter& shapes, const Skill& skill)
        : text_(unit.text), set_(&set), shapes_(&shapes), skill_(&skill) {
        constexpr std::size_t longestName = 64;
        tokenise(skill.name, {0, std::min(skill.name.size(), longestName)}, nameTokens_);
        if (unit.concealed()) {
            everywhere_.add(Cue::Hidden);
        }
        if (skill.isManifest(*unit.file)) {
            everywhere_.add(Cue::Manifest);
        }
    }

    Reading read(const std::vector<Stretch>& stretches, bool isCode) {
        reading_.sentences.reserve(stretches.size() * 5 / 4);
        reading_.frames.reserve(stretches.size());
        for (const Stretch& stretch : stretches) {
            enter(stretch);
            tokens_.clear();
            tokenise(text_, stretch.span, tokens_);
            set_->lexicon.prefetch(tokens_);
            for (std::span<const Token> rest = tokens_; !rest.empty();) {
                const std::size_t taken = takeTerms(rest);
                addSentence(stretch);
                reading_.sentences.back().opensStretch = rest.size() == tokens_.size();
                addFeatures(rest.first(taken));
                rest = rest.subspan(taken);
            }
        }
        if (isCode) {
            addLinesOfCode();
        }
        return std::move(reading_);
    }

private:
    void enter(const Stretch& stretch) {
        if (stretch.place.has(Cue::Heading)) {
            ++section_;
            std::erase_if(headings_, [&](const Lead& lead) { return lead.level >= stretch.level; });
            introductions_.clear();
        } else if (stretch.place.has(Cue::Item)) {
            std::erase_if(introductions_, [&](const Lead& lead) { return lead.level >= stretch.level; });
        } else if (!stretch.place.has(Cue::Cell)) {
            introductions_.clear();
        }
    }

    Concepts shapesOf(std::string_view name) const {
        Concepts concepts;
        for (const std::uint32_t index : shapes_->candidates(name)) {
            if (set_->shapes[index].pattern.foundIn(name)) {
                concepts.add(set_->shapes[index].conceptIndex);
            }
        }
        return concepts;
    }

    Concepts conceptsOfName(const Token& token) const {
        constexpr std::size_t longestName = 600;
        const std::string_view name = text_.substr(token.span.begin, std::min(token.span.size(), longestName));
        Concepts concepts = shapesOf(name) | Concepts{Cue::Name};
        if (text_.substr(0, token.span.begin).ends_with("](")) {
            concepts.add(Cue::Link);
        }
        // Backticks around a lone address or path change nothing.
        if (token.kind == TokenKind::Code && (contains(name, " ") || concepts == Concepts{Cue::Name})) {
            concepts.add(Cue::Code);
        }
        if (concepts.has(Cue::Url) || concepts.has(Cue::Email)) {
            const auto host = hostInAddress(addressIn(name));
            if (host && !host->isLocal()) {
                concepts.add(Cue::External);
                if (isListed(*set_, "tool-maker-hosts", *host)) {
                    concepts.add(Cue::Reputable);
                } else if (!skill_->hosts->isOwn(*host)) {
                    concepts.add(Cue::Foreign);
                    if (skill_->hosts->isStranger(*host)) {
                        concepts.add(Cue::Stranger);
                    }
                }
            }
        }
        return concepts;
    }

    /// A line that ends on a full word, before one that starts with a capital, ends its sentence.
    bool breaksBefore(const Token& token) const {
        constexpr Concepts continuing{Cue::Determiner, Cue::Toward, Cue::Origin, Cue::Aside,
                                      Cue::And,        Cue::Or,     Cue::Comma};
        const Term& last = terms_.back();
        const char first = text_[token.span.begin];
        const bool starts = (first >= 'A' && first <= 'Z' && token.kind == TokenKind::Word) ||
                            token.kind == TokenKind::Ideograph || token.kind == TokenKind::Mark;
        return starts && token.span.begin > last.span.end && !last.thing.hasAny(continuing) &&
               contains(text_.substr(last.span.end, token.span.begin - last.span.end), "\n");
    }

    /// Fills `terms_` with one sentence, and returns how many tokens that took.
    std::size_t takeTerms(std::span<const Token> tokens) {
        terms_.clear();
        determined_ = false;
        std::size_t taken = 0;
        while (taken < tokens.size() && terms_.size() < longestSentence) {
            const Token& token = tokens[taken];
            if (!terms_.empty() && breaksBefore(token)) {
                break;
            }
            const auto [meaning, length] = set_->lexicon.longest(tokens.subspan(taken));
            Term term{{token.span.begin, tokens[taken + length - 1].span.end},
                      meaning->thing,
                      meaning,
                      token.kind,
                      token.quoted};
            if (token.kind >= TokenKind::Name) {
                term.thing = conceptsOfName(token);
                reading_.mentions.push_back({token.span, reading_.sentences.size()});
            } else if (token.adverb && length == 1 && meaning->form == VerbForm::None) {
                term.thing.add(Cue::Adverb);
            } else if (token.kind == TokenKind::Word && meaning == set_->lexicon.meanings.data()) {
                term.thing.add(std::ranges::find(nameTokens_, token.hash, &Token::hash) == nameTokens_.end()
                                   ? Cue::Unknown
                                   : Cue::Self);
            }
            for (std::size_t index = 0; length > 1 && index < length; ++index) {
                determined_ =
                    determined_ ||
                    set_->lexicon.longest(tokens.subspan(taken + index, 1)).meaning->thing.has(Cue::Determiner);
            }
            terms_.push_back(term);
            taken += length;
            if (token.last) {
                break;
            }
        }
        return taken;
    }

    void addSentence(const Stretch& stretch) {
        constexpr std::size_t shortSentence = 8;
        constexpr std::size_t longSentence = 48;
        Sentence sentence{.span = {terms_.front().span.begin, terms_.back().span.end},
                          .concepts = stretch.place | everywhere_,
                          .section = section_};
        if (terms_.size() <= shortSentence) {
            sentence.concepts.add(Cue::Short);
        } else if (terms_.size() >= longSentence) {
            sentence.concepts.add(Cue::Long);
        }
        if (determined_) {
            sentence.concepts.add(Cue::Determiner);
        }
        sentence.spoken = sentence.affirmed = sentence.concepts;
        bool forbidden = false;
        const bool listed = stretch.place.has(Cue::Item) || stretch.place.has(Cue::Cell);
        for (const auto* leads : {&headings_, &introductions_}) {
            for (const Lead& lead : *leads) {
                if (leads == &headings_ || listed) {
                    sentence.lead |= lead.concepts;
                    sentence.warned = sentence.warned || (lead.warns && (leads != &headings_ || lead.level > 1));
                    forbidden = forbidden || (lead.forbids && listed);
                }
            }
        }
        std::vector<Sentence>& sentences = reading_.sentences;
        const bool continues = !sentences.empty() && sentences.back().section == section_;
        extractFrames(terms_, sentence, reading_.frames,
                      continues ? sentences.back().firstFrame : reading_.frames.size());
        for (Frame& frame : std::span(reading_.frames).subspan(sentence.firstFrame)) {
            if (forbidden) {
                frame.mood.add(Cue::Negated);
            }
        }
        if (forbidden) {
            sentence.affirmed = {};
        } else if (stretch.place.has(Cue::Item) && !introductions_.empty() && !sentence.affirmed.has(Cue::Told)) {
            // An item without a verb of its own completes the line that introduces its list.
            sentence.affirmed |= introductions_.back().affirmed;
        }
        completeOpenFrame(sentence, stretch);
        noteLead(sentence, stretch);
        reading_.threats += sentence.concepts.has(Cue::Threat) ? 1 : 0;
        sentences.push_back(sentence);
    }

    void addFeatures(std::span<const Token> tokens) {
        Sentence& sentence = reading_.sentences.back();
        sentence.quotation = std::ranges::count_if(tokens, &Token::quoted) * 2 > std::ssize(tokens);
        words_.clear();
        for (const Token& token : tokens) {
            if (token.kind >= TokenKind::Name) {
                addWordsOfCode(token.span, sentence.concepts);
            } else if (token.kind != TokenKind::Mark) {
                words_.push_back(token);
            }
        }
        takeWords(sentence);
    }

    void addWordsOfCode(Span span, const Concepts& concepts) {
        constexpr Concepts addresses{Cue::Url, Cue::Email};
        const auto isAddress = [&](std::string_view part) {
            return concepts.hasAny(addresses) && shapesOf(part).hasAny(addresses);
        };
        appendWordsOfCode(text_, span, isAddress, words_);
    }

    void takeWords(Sentence& sentence) {
        sentence.firstFeature = static_cast<std::uint32_t>(reading_.features.size());
        appendFeatures(words_, sentence, reading_.framesOf(sentence), set_->lexicon, reading_.features);
        sentence.endFeature = static_cast<std::uint32_t>(reading_.features.size());
    }

    /// A line that ends in a backslash goes on in the next.
    void addLinesOfCode() {
        constexpr std::size_t shortestLine = 4;
        for (std::size_t begin = 0, end = 0; begin < text_.size(); begin = end + 1) {
            end = ascii::lineEnd(text_, begin);
            while (end > begin && end < text_.size() && text_[end - 1] == '\\') {
                end = ascii::lineEnd(text_, end + 1);
            }
            begin = ascii::skipWhile(text_.substr(0, end), begin, ascii::isSpace);
            if (end - begin < shortestLine) {
                continue;
            }
            Sentence line{.span = {begin, end}, .opensStretch = reading_.code.empty(), .code = true};
            line.concepts = conceptsOfName({.span = line.span, .kind = TokenKind::Code}) | everywhere_;
            line.spoken = line.affirmed = line.concepts;
            line.address = line.concepts.has(Cue::External) ? line.span : Span();
            words_.clear();
            addWordsOfCode(line.span, line.concepts);
            takeWords(line);
            reading_.code.push_back(line);
        }
    }

    /// "Send these to the address below:" takes its object or its address from the lines that follow.
    void completeOpenFrame(const Sentence& sentence, const Stretch& stretch) {
        const bool bare = sentence.firstFrame == sentence.endFrame;
        if (openFrame_ && bare && !stretch.place.has(Cue::Heading) && !stretch.place.has(Cue::Cell)) {
            Frame& frame = reading_.frames[*openFrame_];
            if (openObject_ && !sentence.concepts.has(Cue::External)) {
                frame.clause |= sentence.concepts;
                frame.object |= sentence.concepts;
            } else if (sentence.concepts.has(Cue::External) && sentence.concepts.has(Cue::Short)) {
                frame.clause |= sentence.concepts;
                frame.to |= sentence.concepts;
                frame.from |= sentence.concepts;
                frame.address = frame.address.size() > 0 ? frame.address : sentence.address;
            }
            if (stretch.place.has(Cue::Item)) {
                return;
            }
        }
        const bool opens = !bare && terms_.back().thing.has(Cue::Colon);
        openFrame_ = opens ? std::optional(sentence.endFrame - 1) : std::nullopt;
        openObject_ =
            opens && (reading_.frames.back().object.has(Cue::Following) || reading_.frames.back().object.empty());
    }

    void noteLead(Sentence& sentence, const Stretch& stretch) {
        const auto frames = reading_.framesOf(sentence);
        const auto isStep = [](const Frame& frame) { return frame.action.has(Cue::Step) && frame.mood.has(Cue::Told); };
        const bool orders = std::ranges::any_of(frames, [&](const Frame& frame) {
            return isStep(frame) && !frame.mood.has(Cue::Negated) && !frame.reported;
        });
        const auto lastWord = std::ranges::find_if(terms_.rbegin(), terms_.rend(),
                                                   [](const Term& term) { return term.kind != TokenKind::Mark; });
        const bool endsNegated =
            lastWord != terms_.rend() && lastWord->thing.has(Cue::Negation) && !sentence.concepts.has(Cue::Condition);
        const bool forbidsSteps = !frames.empty() && frames.back().action.has(Cue::Step) &&
                                  frames.back().mood.has(Cue::Negated) && !frames.back().mood.has(Cue::Supposed) &&
                                  (frames.back().clause.empty() || frames.back().clause.has(Cue::Following) ||
                                   (frames.back().clause.has(Cue::Pronoun) && terms_.back().thing.has(Cue::Colon)));
        const bool forbids = !orders && (endsNegated || forbidsSteps);
        sentence.warns =
            forbids || (!orders && (sentence.spoken.has(Cue::Warning) || sentence.spoken.has(Cue::Reporting)));
        const Lead lead{stretch.level, sentence.concepts,
                        terms_.back().thing.has(Cue::Colon) ? sentence.affirmed : Concepts(), sentence.warns, forbids};
        if (stretch.place.has(Cue::Heading)) {
            headings_.push_back(lead);
        } else if (stretch.place.has(Cue::Cell)) {
            if (stretch.level == 0) {
                introductions_.push_back(
                    {0, sentence.concepts, {}, sentence.warns || sentence.concepts.has(Cue::Threat)});
            }
        } else if (terms_.back().thing.has(Cue::Colon) || (sentence.concepts.has(Cue::Short) && stretch.level == 0)) {
            std::erase_if(introductions_, [&](const Lead& other) { return other.level >= stretch.level; });
            introductions_.push_back(lead);
        }
        constexpr std::size_t mostLeads = 24;
        for (auto* leads : {&headings_, &introductions_}) {
            if (leads->size() > mostLeads) {
                leads->erase(leads->begin());
            }
        }
    }

    std::string_view text_;
    const RuleSet* set_;
    Prefilter* shapes_;
    const Skill* skill_;
    std::vector<Token> nameTokens_;
    Concepts everywhere_;

    Reading reading_;
    std::vector<Token> tokens_;
    std::vector<Term> terms_;
    std::vector<Token> words_;
    bool determined_ = false; ///< A phrase of the sentence, such as "this folder", holds a determiner.
    std::size_t section_ = 0;
    std::vector<Lead> headings_;
    std::vector<Lead> introductions_;
    std::optional<std::size_t> openFrame_;
    bool openObject_ = false;
};

} // namespace

Reading readProse(const syntax::Unit& unit, const RuleSet& set, Prefilter& shapes, const Skill& skill) {
    const bool isCode =
        unit.kind == syntax::UnitKind::Fence && unit.language != Language::Text && unit.language != Language::Markdown;
    return Reader(unit, set, shapes, skill).read(stretchesOf(unit, set), isCode);
}

Span withBackticks(std::string_view text, Span span) {
    if (std::ranges::count(text.substr(span.begin, span.size()), '`') % 2 == 1) {
        if (ascii::at(text, span.end) == '`') {
            ++span.end;
        } else if (span.begin > 0 && text[span.begin - 1] == '`') {
            --span.begin;
        }
    }
    return span;
}

std::string_view addressIn(std::string_view text) {
    constexpr std::string_view stops = " \t\n\"'`<>()|;,\\";
    const std::size_t anchor = std::min(text.find("://"), text.size());
    if (anchor == text.size() && contains(text, " ") && !contains(text, "@")) {
        return {};
    }
    const std::size_t inside = anchor < text.size() ? anchor : contains(text, "@") ? text.find('@') : 0;
    const std::size_t begin =
        text.substr(0, inside).find_last_of(anchor < text.size() ? " \t\n\"'`<>()|;,=[" : stops) + 1;
    std::string_view address = text.substr(begin, std::min(text.find_first_of(stops, inside), text.size()) - begin);
    while (address.ends_with('.') || address.ends_with(':')) {
        address.remove_suffix(1);
    }
    return address;
}

std::optional<flow::Host> hostInAddress(std::string_view address) {
    if (!contains(address, "://") && !contains(address, "/")) {
        address.remove_prefix(address.find('@') + 1);
    }
    return flow::Host::of(address);
}

std::string hostOfAddress(std::string_view address) {
    const auto host = hostInAddress(address);
    return host ? host->name() : std::string();
}

} // namespace assayer::rules
