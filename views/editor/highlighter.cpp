#include "views/editor/highlighter.h"

#include "core/bundle/languages.h"
#include "core/model/resources.h"
#include "core/model/strings.h"
#include "core/syntax/outline.h"
#include "core/syntax/tree.h"

#include <re2/re2.h>

#include <map>
#include <mutex>

namespace assayer::views {
namespace {

constexpr std::size_t largestParsed = 1 << 20;

void paint(std::string& styles, Span span, Token token) {
    if (span.begin < span.end && span.end <= styles.size()) {
        styles.replace(span.begin, span.size(), span.size(), static_cast<char>(token));
    }
}

/// Highlights by one pattern, whose groups stand for the tokens in order.
class Patterns {
public:
    Patterns(const std::string& pattern, std::vector<Token> tokens)
        : pattern_("(?m)" + pattern), tokens_(std::move(tokens)) {}

    void apply(std::string_view text, std::string& styles) const {
        std::vector<re2::StringPiece> groups(tokens_.size() + 1);
        const auto spanOf = [text](re2::StringPiece piece) {
            const auto begin = static_cast<std::size_t>(piece.data() - text.data());
            return Span{begin, begin + piece.size()};
        };
        for (std::size_t from = 0; from < text.size() && pattern_.Match(text, from, text.size(), RE2::UNANCHORED,
                                                                        groups.data(), std::ssize(groups));) {
            for (std::size_t group = 1; group < groups.size(); ++group) {
                if (!groups[group].empty()) {
                    paint(styles, spanOf(groups[group]), tokens_[group - 1]);
                }
            }
            from = std::max(from + 1, spanOf(groups[0]).end);
        }
    }

private:
    RE2 pattern_;
    std::vector<Token> tokens_;
};

const Patterns* patternsOf(Language language) {
    using enum Token;
    static const std::string quoted = R"("(?:[^"\\\n]|\\.)*")";
    static const std::string values = "|(" + quoted + R"(|\B'[^'\n]*')|\b(\d+(?:\.\d+)*|true|false|null)\b|[\w.-]+)";
    static const std::string comment = R"((?:^|[ \t])(#.*))";
    static const Patterns json("(" + quoted + R"()[ \t]*:)" + values, {Property, String, Number});
    static const Patterns yaml(comment + R"(|^[ \t-]*([\w."'-]+):(?:[ \t]|$)|^(---)$)" + values,
                               {Comment, Property, Markup, String, Number});
    static const Patterns toml(comment + R"(|^[ \t]*(\[.*\])[ \t]*$|^[ \t]*([\w."'-]+)[ \t]*=)" + values,
                               {Comment, Keyword, Property, String, Number});
    static const Patterns html(R"((<!--(?s:.*?)(?:-->|\z))|(</?[\w-]+)|=()" + quoted + ")", {Hidden, Keyword, String});
    static const Patterns markdown(R"(^[ \t>]*(```.*|~~~.*)|^(#{1,6} .*)|^[ \t]*([-*+>]|\d+\.)[ \t])",
                                   {Markup, Heading, Markup});
    static const Patterns code(R"((?:^|[ \t])((?:#|//).*))" + values, {Comment, String, Number});
    switch (language) {
    case Language::Text: return nullptr;
    case Language::Json: return &json;
    case Language::Yaml: return &yaml;
    case Language::Toml: return &toml;
    case Language::Html: return &html;
    case Language::Markdown: return &markdown;
    default: return &code;
    }
}

std::optional<Token> tokenOfCapture(std::string_view name) {
    static const std::map<std::string_view, Token> tokens = {
        {"comment", Token::Comment}, {"constant", Token::Number}, {"constructor", Token::Type},
        {"embedded", Token::Plain},  {"escape", Token::Number},   {"function", Token::Function},
        {"keyword", Token::Keyword}, {"number", Token::Number},   {"property", Token::Property},
        {"string", Token::String},   {"type", Token::Type}};
    const auto found = tokens.find(name.substr(0, name.find('.')));
    return found == tokens.end() ? std::nullopt : std::optional(found->second);
}

std::string querySourceOf(Language language) {
    const auto read = [](const std::string& name) { return std::string(resource("highlights/" + name + ".scm")); };
    switch (language) {
    case Language::Python: return read("python");
    case Language::Shell: return read("bash");
    case Language::PowerShell: return read("powershell");
    case Language::JavaScript: return read("javascript");
    default: return read("javascript") + read("typescript");
    }
}

/// A grammar's own highlight query.
class Query {
public:
    explicit Query(Language language) {
        const std::string source = querySourceOf(language);
        std::uint32_t offset = 0;
        TSQueryError error{};
        query_.reset(ts_query_new(syntax::grammarOf(language), source.data(), source.size(), &offset, &error));
        for (std::uint32_t id = 0; query_ && id < ts_query_capture_count(query_.get()); ++id) {
            std::uint32_t size = 0;
            const char* name = ts_query_capture_name_for_id(query_.get(), id, &size);
            tokens_.push_back(tokenOfCapture({name, size}));
        }
        for (std::uint32_t pattern = 0; query_ && pattern < ts_query_pattern_count(query_.get()); ++pattern) {
            conditions_.push_back(conditionOf(pattern));
        }
    }

    bool apply(const TSTree* tree, std::string_view text, std::string& styles) const {
        if (!query_ || !tree) {
            return false;
        }
        const std::unique_ptr<TSQueryCursor, decltype(&ts_query_cursor_delete)> cursor(ts_query_cursor_new(),
                                                                                       ts_query_cursor_delete);
        ts_query_cursor_set_match_limit(cursor.get(), 256);
        ts_query_cursor_set_max_start_depth(cursor.get(), 200);
        ts_query_cursor_exec(cursor.get(), query_.get(), ts_tree_root_node(tree));
        TSQueryMatch match{};
        for (std::uint32_t index = 0; ts_query_cursor_next_capture(cursor.get(), &match, &index);) {
            const TSQueryCapture& capture = match.captures[index];
            const Span span{ts_node_start_byte(capture.node), ts_node_end_byte(capture.node)};
            const auto& condition = conditions_[match.pattern_index];
            if (tokens_[capture.index] && span.end <= text.size() &&
                (!condition || RE2::PartialMatch(text.substr(span.begin, span.size()), *condition))) {
                paint(styles, span, *tokens_[capture.index]);
            }
        }
        return true;
    }

private:
    /// The pattern's `#match?` or `#eq?`. These queries only ever test the node that they capture.
    std::unique_ptr<RE2> conditionOf(std::uint32_t pattern) const {
        std::uint32_t count = 0;
        const TSQueryPredicateStep* steps = ts_query_predicates_for_pattern(query_.get(), pattern, &count);
        if (count < 3 || steps[2].type != TSQueryPredicateStepTypeString) {
            return nullptr;
        }
        const auto word = [&](std::size_t step) {
            std::uint32_t size = 0;
            const char* value = ts_query_string_value_for_id(query_.get(), steps[step].value_id, &size);
            return std::string(value, size);
        };
        return std::make_unique<RE2>(word(0) == "eq?" ? '^' + RE2::QuoteMeta(word(2)) + '$' : word(2));
    }

    std::unique_ptr<TSQuery, decltype(&ts_query_delete)> query_{nullptr, ts_query_delete};
    std::vector<std::optional<Token>> tokens_;
    std::vector<std::unique_ptr<RE2>> conditions_;
};

const Query& queryOf(Language language) {
    static std::mutex mutex;
    static std::map<Language, Query> queries;
    const std::scoped_lock lock(mutex);
    return queries.try_emplace(language, language).first->second;
}

void paintCodeBlock(const syntax::Block& block, std::string_view text, std::string& styles) {
    std::string code;
    for (const Span line : block.lines) {
        code.append(text.substr(line.begin, line.size())).push_back('\n');
    }
    const auto named = bundle::languageNamed(split(trimmed(block.info), ' ').front());
    const Language language = named ? *named : bundle::sniffLanguage(code);
    const std::string inner = highlight(language, code, language != Language::Markdown);
    std::size_t offset = 0;
    for (const Span line : block.lines) {
        for (std::size_t at = line.begin; at <= line.end; ++at, ++offset) {
            if (at < styles.size()) {
                styles[at] = static_cast<char>(inner[offset] | inCodeBlock);
            }
        }
    }
}

void paintMarkdown(std::string_view text, std::string& styles) {
    const syntax::Outline outline = syntax::outlineOf(text);
    for (const syntax::Block& block : outline.blocks) {
        if (block.kind == syntax::BlockKind::Frontmatter) {
            styles.replace(block.span.begin, block.span.size(),
                           highlight(Language::Yaml, text.substr(block.span.begin, block.span.size()), false));
        } else if (block.kind == syntax::BlockKind::Heading) {
            paint(styles, block.span, Token::Heading);
        } else if (block.kind == syntax::BlockKind::Code) {
            paintCodeBlock(block, text, styles);
        }
    }
    for (const syntax::Inline& part : outline.inlines) {
        paint(styles, part.span,
              part.kind == syntax::InlineKind::Code      ? Token::Code
              : part.kind == syntax::InlineKind::Comment ? Token::Hidden
                                                         : Token::Link);
    }
}

} // namespace

std::string highlight(Language language, std::string_view text, bool mayParse) {
    std::string styles(text.size(), static_cast<char>(Token::Plain));
    mayParse = mayParse && text.size() <= largestParsed;
    if (mayParse && syntax::grammarOf(language) &&
        queryOf(language).apply(syntax::parse(language, text).get(), text, styles)) {
        return styles;
    }
    if (const Patterns* patterns = patternsOf(language)) {
        patterns->apply(text, styles);
    }
    if (mayParse && language == Language::Markdown) {
        paintMarkdown(text, styles);
    }
    return styles;
}

} // namespace assayer::views
