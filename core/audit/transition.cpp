#include "core/audit/transition.h"

#include "core/audit/diff.h"
#include "core/audit/reading.h"
#include "core/bundle/bundle.h"

#include <algorithm>

namespace assayer::audit {
namespace {

const bundle::Text* textOf(const bundle::Bundle& bundle, std::string_view path) {
    const bundle::File* file = bundle.find(path);
    return file && file->text ? &*file->text : nullptr;
}

bool repeatsNeighbour(const bundle::Text& text, int line) {
    return text.line(line) == text.line(line - 1) || text.line(line) == text.line(line + 1);
}

std::optional<std::size_t> onlyPlaceOf(std::string_view part, std::string_view text) {
    const std::size_t first = text.find(part);
    if (first == std::string_view::npos || text.find(part, first + 1) != std::string_view::npos) {
        return std::nullopt;
    }
    return first;
}

} // namespace

std::string_view textAt(const bundle::Bundle& bundle, const Location& location) {
    const bundle::Text* text = textOf(bundle, location.file);
    if (!text) {
        return {};
    }
    const Span span = text->spanOf(location);
    return text->view().substr(span.begin, span.size());
}

Transition::Transition(std::shared_ptr<const bundle::Bundle> before, std::shared_ptr<const bundle::Bundle> after)
    : before_(std::move(before)), after_(std::move(after)) {
    if (before_ != after_) {
        files_ = diffFiles(*before_, *after_);
    }
    for (const FileChange& change : files_) {
        if (!change.before.empty()) {
            changed_[change.before] = change;
        }
    }
}

std::optional<std::string> Transition::pathAfter(const std::string& path) const {
    const auto change = changed_.find(path);
    if (change == changed_.end()) {
        return path;
    }
    return change->second.after.empty() ? std::nullopt : std::optional(change->second.after);
}

bool Transition::isEdited(const std::string& path) const {
    const auto change = changed_.find(path);
    return change != changed_.end() && (change->second.edited || change->second.after.empty());
}

const bundle::Text* Transition::textBefore(const std::string& path) const {
    return textOf(*before_, path);
}

const bundle::Text* Transition::textAfter(const std::string& path) const {
    const auto now = pathAfter(path);
    return now ? textOf(*after_, *now) : nullptr;
}

const LineMap* Transition::linesOf(const std::string& path) const {
    const bundle::Text* before = textBefore(path);
    const bundle::Text* after = textAfter(path);
    return before && after ? &lineMaps_.try_emplace(path, *before, *after).first->second : nullptr;
}

int Transition::lineAfter(const std::string& path, int line) const {
    if (!isEdited(path)) {
        return line;
    }
    const LineMap* lines = linesOf(path);
    return lines ? lines->forward(line) : 0;
}

bool Transition::isAnchored(const std::string& path, int line) const {
    if (!isEdited(path)) {
        return true;
    }
    const int now = lineAfter(path, line);
    if (now == 0 || repeatsNeighbour(*textBefore(path), line) || repeatsNeighbour(*textAfter(path), now)) {
        return false;
    }
    // Blank lines and fences stand around every copy, so the neighbour that counts is the nearest with a word in it.
    const bundle::Text& text = *textBefore(path);
    const auto keptNeighbour = [&](int direction) {
        for (int other = line + direction; other >= 1 && other <= text.lineCount(); other += direction) {
            if (lineAfter(path, other) != now + (other - line)) {
                return false;
            }
            const std::string_view words = text.line(other);
            if (!words.starts_with("```") && words.find_first_not_of(" \t{}()[];,") != std::string_view::npos) {
                return true;
            }
        }
        return false;
    };
    return keptNeighbour(-1) || keptNeighbour(1);
}

std::pair<int, int> Transition::replacementOf(const std::string& path, int line) const {
    const LineMap* lines = isEdited(path) && line > 0 ? linesOf(path) : nullptr;
    return lines ? lines->replacementOf(line) : std::pair(line, line);
}

std::optional<Location> Transition::follow(const Location& location) const {
    const auto path = pathAfter(location.file);
    if (!path) {
        return std::nullopt;
    }
    Location moved = location;
    moved.file = *path;
    if (location.line <= 0 || !isEdited(location.file)) {
        return moved;
    }
    const std::string_view quote = textAt(*before_, location);
    const bundle::Text* after = textAfter(location.file);
    if (!after || quote.empty()) {
        return std::nullopt;
    }
    if (const int line = lineAfter(location.file, location.line); line != 0) {
        const int lastLine = std::clamp(location.endLine, location.line, textBefore(location.file)->lineCount());
        moved.line = line;
        moved.endLine = lastLine + (line - location.line);
        if (textAt(*after_, moved) == quote) {
            return moved;
        }
    }
    const auto place = onlyPlaceOf(quote, after->view());
    if (!place || !onlyPlaceOf(quote, textBefore(location.file)->view())) {
        return std::nullopt;
    }
    moved = after->locate({*place, *place + quote.size()});
    moved.file = *path;
    return moved;
}

std::optional<Location> Transition::followPassage(const Location& lines) const {
    auto followed = follow(lines);
    if (!followed || !isEdited(lines.file)) {
        return followed;
    }
    const Location moved = wholeLinesOf(*followed);
    const bundle::File* file = before_->find(lines.file);
    const bool isProse =
        file && (file->report.language == Language::Markdown || file->report.language == Language::Text);
    return isProse && textAt(*before_, lines) == textAt(*after_, moved) &&
                   headingAbove(*before_, lines) == headingAbove(*after_, moved)
               ? std::optional(moved)
               : std::nullopt;
}

} // namespace assayer::audit
