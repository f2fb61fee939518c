#pragma once

#include "core/audit/line_map.h"
#include "core/audit/state.h"

namespace assayer::audit {

/// The text at a location, or nothing where it names a whole file or no text.
std::string_view textAt(const bundle::Bundle& bundle, const Location& location);

/// How the places of one version lead to those of the next. Paths are those of the earlier version.
class Transition {
public:
    Transition(std::shared_ptr<const bundle::Bundle> before, std::shared_ptr<const bundle::Bundle> after);

    const std::vector<FileChange>& files() const { return files_; }
    /// Nothing for a file that was removed.
    std::optional<std::string> pathAfter(const std::string& path) const;
    bool isEdited(const std::string& path) const;

    /// Where a line stands now, or 0.
    int lineAfter(const std::string& path, int line) const;
    /// Whether a kept line is told apart from its copies by a kept neighbour.
    bool isAnchored(const std::string& path, int line) const;
    /// The first and last of the lines that took a line's place.
    std::pair<int, int> replacementOf(const std::string& path, int line) const;

    /// Where the same text stands now. Nothing when it changed, or cannot be told from a copy.
    std::optional<Location> follow(const Location& location) const;
    /// The same for whole lines whose meaning must not have changed either. Prose must still stand under the same
    /// heading. Code and data take their meaning from the rest of their file, so that must be unedited.
    std::optional<Location> followPassage(const Location& lines) const;

private:
    const bundle::Text* textBefore(const std::string& path) const;
    const bundle::Text* textAfter(const std::string& path) const;
    /// Null unless the file is text on both sides.
    const LineMap* linesOf(const std::string& path) const;

    std::shared_ptr<const bundle::Bundle> before_;
    std::shared_ptr<const bundle::Bundle> after_;
    std::vector<FileChange> files_;
    std::map<std::string, FileChange> changed_;
    mutable std::map<std::string, LineMap> lineMaps_;
};

} // namespace assayer::audit
