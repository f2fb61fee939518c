#include "core/audit/line_map.h"

#include "core/audit/words.h"
#include "core/model/error.h"

#include <git2.h>

#include <algorithm>

namespace assayer::audit {
namespace {

/// To a diff, a last line without its line end would differ from the same line with one.
std::string withLastLineEnded(const bundle::Text& text) {
    std::string ended(text.view());
    return ended.empty() || ended.ends_with('\n') ? ended : ended + '\n';
}

/// The stretches that differ, in order and without the lines around them.
std::vector<git_diff_hunk> hunksBetween(const std::string& before, const std::string& after) {
    [[maybe_unused]] static const int started = git_libgit2_init();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    options.context_lines = 0;
    const auto collect = [](const git_diff_delta*, const git_diff_hunk* hunk, void* hunks) {
        static_cast<std::vector<git_diff_hunk>*>(hunks)->push_back(*hunk);
        return 0;
    };
    std::vector<git_diff_hunk> hunks;
    if (git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options, nullptr,
                         nullptr, collect, nullptr, &hunks) != 0) {
        throw Error(fill(Words::tr("Two versions of a file could not be compared.")));
    }
    return hunks;
}

} // namespace

LineMap::LineMap(const bundle::Text& before, const bundle::Text& after)
    : forward_(before.lineCount() + 1), linesAfter_(after.lineCount()) {
    int left = 1;
    int right = 1;
    const auto keepUpTo = [&](int end) {
        while (left < end && right <= linesAfter_) {
            forward_.at(left++) = right++;
        }
    };
    for (const git_diff_hunk& hunk : hunksBetween(withLastLineEnded(before), withLastLineEnded(after))) {
        // A hunk that only adds lines names the line after which it adds them.
        keepUpTo(hunk.old_lines == 0 ? hunk.old_start + 1 : hunk.old_start);
        left += hunk.old_lines;
        right += hunk.new_lines;
    }
    keepUpTo(before.lineCount() + 1);
}

int LineMap::forward(int line) const {
    return line > 0 && line < std::ssize(forward_) ? forward_[line] : 0;
}

std::pair<int, int> LineMap::replacementOf(int line) const {
    if (const int same = forward(line); same != 0) {
        return {same, same};
    }
    const auto at = forward_.begin() + std::clamp<std::ptrdiff_t>(line, 0, std::ssize(forward_));
    const auto kept = [](int number) { return number != 0; };
    const auto above = std::find_if(std::make_reverse_iterator(at), forward_.rend(), kept);
    const auto below = std::find_if(at, forward_.end(), kept);
    return {above == forward_.rend() ? 1 : *above + 1, below == forward_.end() ? linesAfter_ : *below - 1};
}

} // namespace assayer::audit
