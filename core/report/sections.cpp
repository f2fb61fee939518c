#include "core/report/sections.h"

#include "core/model/strings.h"
#include "core/syntax/outline.h"

#include <re2/re2.h>

#include <algorithm>

namespace assayer::report {
namespace {

bool speaksOfSetUp(const std::string& heading) {
    static const RE2 words(
        R"((?i)install|\bset.?up\b|quick.?start|get(?:ting)? started|first (?:run|use)|prerequisite|)"
        R"(\brequire|before you|\bimportant\b|instala|requisito|安装|快速开始|准备)");
    return RE2::PartialMatch(heading, words);
}

bool saysOptional(const std::string& heading) {
    static const RE2 words(R"((?i)\boptional\b|\bopcional\b|可选)");
    static const RE2 denial(R"((?i)\b(?:not|non|no es)\W+op[tc]ional)");
    return RE2::PartialMatch(heading, words) && !RE2::PartialMatch(heading, denial);
}

} // namespace

const std::vector<DocumentSections::Heading>& DocumentSections::headingsOf(const std::string& path) {
    const auto [known, added] = headings_.try_emplace(path);
    std::vector<Heading>& headings = known->second;
    const bundle::File* file = bundle_.find(path);
    if (!added || !file || !file->text || file->report.language != Language::Markdown) {
        return headings;
    }
    const std::string_view text = file->text->view();
    for (const syntax::Block& block : syntax::outlineOf(text).blocks) {
        if (block.kind == syntax::BlockKind::Heading) {
            std::string words = oneLine(text.substr(block.span.begin, block.span.size()), 80);
            std::erase_if(words, [](char character) { return character == '*' || character == '`'; });
            headings.push_back({file->text->locate(block.span).line, block.level, std::move(words)});
        }
    }
    if (!headings.empty() && std::ranges::count(headings, 1, &Heading::level) == 1 && headings.front().level == 1) {
        headings.erase(headings.begin());
    }
    return headings;
}

std::optional<DocumentSection> DocumentSections::at(const Location& location) {
    std::vector<const Heading*> above;
    for (const Heading& heading : headingsOf(location.file)) {
        if (heading.line > location.line) {
            break;
        }
        std::erase_if(above, [&](const Heading* outer) { return outer->level >= heading.level; });
        above.push_back(&heading);
    }
    if (above.empty()) {
        return std::nullopt;
    }
    DocumentSection section{.part = above.front()->text, .heading = above.back()->text};
    for (const Heading* heading : above) {
        section.setsUp = section.setsUp || speaksOfSetUp(heading->text);
        if (section.optionalHeading.empty() && saysOptional(heading->text)) {
            section.optionalHeading = heading->text;
        }
    }
    return section;
}

bool DocumentSections::hasSetUp(const std::string& path) {
    return std::ranges::any_of(headingsOf(path), speaksOfSetUp, &Heading::text);
}

} // namespace assayer::report
