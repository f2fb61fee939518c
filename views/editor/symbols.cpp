#include "views/editor/symbols.h"

#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "core/syntax/outline.h"
#include "core/syntax/tree.h"

#include <QDir>

#include <re2/re2.h>

namespace assayer::views {
namespace {

constexpr std::size_t largestOutlined = 1 << 20;
constexpr std::size_t longestSymbol = 120;

TSNode fieldOf(TSNode node, std::string_view name) {
    return ts_node_child_by_field_name(node, name.data(), static_cast<std::uint32_t>(name.size()));
}

/// What a node defines, and the node of its name. The grammars differ in their words, but none uses another's
/// otherwise.
std::optional<std::pair<Symbol::Kind, TSNode>> definitionIn(TSNode node) {
    using enum Symbol::Kind;
    static const std::map<std::string_view, Symbol::Kind> kinds = {{"function_definition", Function},
                                                                   {"function_declaration", Function},
                                                                   {"generator_function_declaration", Function},
                                                                   {"method_definition", Function},
                                                                   {"function_statement", Function},
                                                                   {"class_definition", Class},
                                                                   {"class_declaration", Class},
                                                                   {"assignment", Variable},
                                                                   {"variable_assignment", Variable},
                                                                   {"variable_declarator", Variable}};
    const auto kind = kinds.find(ts_node_type(node));
    if (kind == kinds.end()) {
        return std::nullopt;
    }
    const TSNode name = ts_node_is_null(fieldOf(node, "name")) ? ts_node_named_child(node, 0) : fieldOf(node, "name");
    if (ts_node_is_null(name) || ts_node_named_child_count(name) > 0) {
        return std::nullopt;
    }
    const TSNode value = fieldOf(node, "value");
    const bool holdsFunction = !ts_node_is_null(value) && contains(ts_node_type(value), "function");
    return std::pair(holdsFunction ? Function : kind->second, name);
}

std::vector<Symbol> definitionsIn(const bundle::File& file, Language language) {
    const std::string_view text = file.text->view();
    const syntax::Tree tree = syntax::parse(language, text);
    std::vector<Symbol> symbols;
    if (!tree) {
        return symbols;
    }
    std::vector<std::uint32_t> enclosingEnds;
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
    for (bool more = true; more;) {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        if (const auto defined = definitionIn(node)) {
            std::erase_if(enclosingEnds, [&](std::uint32_t end) { return end <= ts_node_start_byte(node); });
            const Span name{ts_node_start_byte(defined->second), ts_node_end_byte(defined->second)};
            const bool isVariable = defined->first == Symbol::Kind::Variable;
            if (name.end <= text.size() && (!isVariable || enclosingEnds.empty())) {
                symbols.push_back({defined->first, oneLine(text.substr(name.begin, name.size()), longestSymbol),
                                   static_cast<int>(enclosingEnds.size()), file.locate(name)});
            }
            if (!isVariable) {
                enclosingEnds.push_back(ts_node_end_byte(node));
            }
        }
        more = ts_tree_cursor_goto_first_child(&cursor);
        while (!more) {
            more = ts_tree_cursor_goto_next_sibling(&cursor);
            if (!more && !ts_tree_cursor_goto_parent(&cursor)) {
                break;
            }
        }
    }
    ts_tree_cursor_delete(&cursor);
    return symbols;
}

/// A path may be written from the file's own folder or from the skill's, behind a variable or an install folder.
const bundle::File* fileNamed(const bundle::Bundle& bundle, const bundle::File& from, std::string_view path) {
    const std::string folder = from.path().substr(0, from.path().rfind('/') + 1);
    for (; !path.empty(); path = contains(path, "/") ? path.substr(path.find('/') + 1) : std::string_view()) {
        for (const std::string& base : {folder, std::string()}) {
            const bundle::File* file =
                bundle.find(QDir::cleanPath(QString::fromStdString(base + std::string(path))).toStdString());
            if (file && file != &from) {
                return file;
            }
        }
    }
    return nullptr;
}

/// The bundle's files that a span names, each with the span of its path.
std::vector<std::pair<Span, const bundle::File*>> filesNamedIn(const bundle::Bundle& bundle, const bundle::File& file,
                                                               Span span) {
    constexpr std::size_t longestPath = 300;
    static const RE2 path(R"(([\pL\pN_./-]*[\pL\pN_]))");
    const std::string_view text = file.text->view();
    std::vector<std::pair<Span, const bundle::File*>> found;
    re2::StringPiece rest(text.data() + span.begin, span.size());
    for (re2::StringPiece match; RE2::FindAndConsume(&rest, path, &match);) {
        const auto begin = static_cast<std::size_t>(match.data() - text.data());
        if (const bundle::File* named =
                match.size() > longestPath ? nullptr : fileNamed(bundle, file, text.substr(begin, match.size()))) {
            found.emplace_back(Span{begin, begin + match.size()}, named);
        }
    }
    return found;
}

} // namespace

std::vector<Symbol> symbolsOf(const audit::State& state, const bundle::File& file) {
    const auto& reports = state.scan().files;
    const auto report = std::ranges::find(reports, file.path(), &FileReport::path);
    if (!file.text || file.text->view().size() > largestOutlined || report == reports.end() ||
        report->status != FileStatus::Analysed) {
        return {};
    }
    if (report->language != Language::Markdown) {
        return definitionsIn(file, report->language);
    }
    std::vector<Symbol> headings;
    const std::string_view text = file.text->view();
    for (const syntax::Block& block : syntax::outlineOf(text).blocks) {
        if (block.kind == syntax::BlockKind::Heading) {
            headings.push_back({Symbol::Kind::Heading,
                                oneLine(text.substr(block.span.begin, block.span.size()), longestSymbol),
                                block.level - 1, file.locate(block.span)});
        }
    }
    return headings;
}

std::string_view nameAt(std::string_view text, std::size_t offset) {
    const auto isPart = [](char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_'; };
    Span span{std::min(offset, text.size()), std::min(offset, text.size())};
    while (span.begin > 0 && isPart(text[span.begin - 1])) {
        --span.begin;
    }
    while (span.end < text.size() && isPart(text[span.end])) {
        ++span.end;
    }
    return text.substr(span.begin, span.size());
}

std::vector<Location> targetsOf(const audit::State& state, const bundle::File& file, std::size_t offset, Span around) {
    const auto named = filesNamedIn(state.bundle(), file, around);
    for (const auto& [span, target] : named) {
        if (span.contains({offset, offset})) {
            return {{.file = target->path()}};
        }
    }
    std::vector<Location> targets;
    const std::string_view name = nameAt(file.text->view(), offset);
    const auto addDefinitions = [&](const bundle::File& other) {
        if (!name.empty() && other.text && syntax::grammarOf(other.report.language) &&
            contains(other.text->view(), name)) {
            for (const Symbol& symbol : symbolsOf(state, other)) {
                if (symbol.name == name) {
                    targets.push_back(symbol.location);
                }
            }
        }
    };
    addDefinitions(file);
    // A word of a command, such as "run", may also be the name of some function.
    if (targets.empty() && (named.empty() || syntax::grammarOf(file.report.language))) {
        std::ranges::for_each(state.bundle().files(), addDefinitions);
    }
    if (targets.empty()) {
        for (const auto& [span, target] : named) {
            if (std::ranges::count(targets, target->path(), &Location::file) == 0) {
                targets.push_back({.file = target->path()});
            }
        }
    }
    return targets;
}

} // namespace assayer::views
