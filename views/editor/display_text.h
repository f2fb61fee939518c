#pragma once

#include "core/model/location.h"

#include <map>
#include <memory>
#include <set>
#include <vector>

namespace assayer::views {

/// A text as the editor holds it. The editor lays out a whole line at once, so very long lines are cut into rows.
/// A run of invisible characters would fill rows with boxes, so one character stands for it.
class DisplayText {
public:
    static constexpr std::size_t longestLine = 4000;

    DisplayText() = default;
    /// `numbers` gives each line's number, 0 for none. Without it, lines count from 1.
    explicit DisplayText(std::string_view source, const std::vector<int>& numbers = {});

    const std::string& text() const { return *text_; }
    /// The text under shared ownership, so that a task can keep reading it after this object has gone.
    std::shared_ptr<const std::string> sharedText() const { return text_; }
    bool isCut() const { return cut_; }
    /// The private-use characters that stand for runs, each with the length of its runs.
    const std::map<char32_t, int>& folds() const { return folds_; }
    /// The number to show beside each row, 0 for none.
    const std::vector<int>& numbers() const { return numbers_; }

    std::size_t fromSource(std::size_t offset) const;
    Span fromSource(Span span) const { return {fromSource(span.begin), fromSource(span.end)}; }
    std::size_t toSource(std::size_t position) const;

private:
    /// Bytes of the source, perhaps none, and what is shown in their place.
    struct Replacement {
        Span source;
        Span shown;
    };

    /// `offset` is that of the line in the source.
    void addLine(std::string_view line, std::size_t offset);
    void addText(std::string_view text, std::size_t offset, bool cut);
    void replace(Span source, std::string_view shown);

    std::shared_ptr<std::string> text_ = std::make_shared<std::string>();
    std::vector<Replacement> replacements_;
    std::map<char32_t, int> folds_;
    bool cut_ = false;
    std::vector<int> numbers_;
};

/// The characters in the text that need a labelled box. Those that only ever build an emoji do not.
std::set<char32_t> invisibleCharactersOf(std::string_view text);

} // namespace assayer::views
