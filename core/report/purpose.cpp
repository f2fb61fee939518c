#include "core/report/purpose.h"

#include "core/model/strings.h"

#include <QRegularExpression>

namespace assayer::report {
namespace {

constexpr std::size_t shortestSentence = 30;
constexpr std::size_t longestSentence = 180;

bool saysOnlyWhenToUse(std::string_view description) {
    static const QRegularExpression trigger(
        R"(^\s*(this skill (should|must) be used|use (this|it|when|for)|when|trigger)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return trimmed(description).empty() || trigger.match(QString::fromStdString(std::string(description))).hasMatch();
}

/// The first paragraph, if it stands before any code.
std::string openingOf(std::string_view body) {
    std::string paragraph;
    for (const std::string_view untrimmed : split(body.substr(0, 16 * longestSentence), '\n')) {
        const std::string_view line = trimmed(untrimmed);
        const bool prose = !line.empty() && !contains("#-|>!<=", line.substr(0, 1)) && !line.starts_with("[!");
        if (line.starts_with("```") || line.starts_with("~~~") || line.starts_with("<!--") ||
            (!prose && !paragraph.empty())) {
            break;
        }
        if (prose) {
            paragraph.append(line).push_back(' ');
        }
    }
    return paragraph;
}

} // namespace

std::string firstSentenceOf(std::string_view markdown) {
    static const QRegularExpression markup(R"(\*\*(?=\w)|(?<=[\w.)])\*\*(?!\*)|`|\[(?=[^\]]*\]\()|\]\([^)]*\))");
    std::string text = QString::fromStdString(oneLine(markdown, 4 * longestSentence)).remove(markup).toStdString();
    for (std::size_t stop = text.find(". ", shortestSentence); stop != std::string::npos;
         stop = text.find(". ", stop + 1)) {
        if (text[stop + 2] >= 'A' && text[stop + 2] <= 'Z') {
            text.resize(stop);
            break;
        }
    }
    if (text.size() > longestSentence) {
        const std::size_t space = text.rfind(' ', longestSentence);
        return space == std::string::npos ? oneLine(text, longestSentence) : text.substr(0, space) + "…";
    }
    return text.ends_with('.') || text.ends_with(':') ? text.substr(0, text.size() - 1) : text;
}

std::vector<std::string> triggersIn(std::string_view description) {
    std::vector<std::string> triggers;
    const auto parts = split(description, '"');
    for (std::size_t index = 1; index + 1 < parts.size(); index += 2) {
        triggers.push_back(oneLine(parts[index], longestSentence / 3));
    }
    return saysOnlyWhenToUse(description) && triggers.size() > 1 ? triggers : std::vector<std::string>();
}

std::string purposeOf(const bundle::Bundle& bundle) {
    std::string purpose = bundle.info().description;
    if (saysOnlyWhenToUse(purpose) && !bundle.manifests().empty()) {
        const bundle::Manifest& manifest = bundle.manifests().front();
        const bundle::File* file = bundle.find(manifest.path);
        const std::string opening =
            file && file->text ? openingOf(file->text->view().substr(manifest.frontmatter.end)) : "";
        purpose = opening.empty() ? purpose : opening;
    }
    return firstSentenceOf(purpose);
}

} // namespace assayer::report
