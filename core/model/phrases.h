#pragma once

#include "core/model/finding.h"

#include <map>
#include <optional>
#include <string_view>

/// Rules, lessons and the engine speak English, and that is what audits and JSON hold. Their texts are translated as
/// they are shown, by looking the English up in resources/phrases/CODE.json. So an audit that was stored long ago
/// reads in any language, and a text that is new or reworded stays English.
namespace assayer {

/// One language's translations, by their English. A key may have gaps:
///
///     {1}  a bundle's text, which is kept as it is. A rule's `message` is thus its own key.
///     <1>  a phrase that has an entry too, or a single word, which is kept.
///     [1]  a phrase that has an entry too, or else any text, which is kept.
///     (1)  a list with commas, each of whose items is as for [1].
class Phrasebook {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    explicit Phrasebook(Entries entries);
    /// An empty book for a language without a file.
    static const Phrasebook& of(const std::string& code);
    /// In their order. Gaps that touch count as one, since nothing tells where one's text ends.
    static std::vector<std::string> gapsIn(std::string_view text);

    const Entries& entries() const { return entries_; }
    std::optional<std::string> find(std::string_view text) const;
    /// The same for a text that the engine put together. Nothing unless each of its sentences has an entry.
    std::optional<std::string> findMessage(std::string_view text) const;

private:
    /// A text cut at its gaps.
    struct Cut {
        std::vector<std::string> literals{""}; ///< Before, between and after the gaps.
        std::vector<std::string> gaps;
    };
    struct Form {
        Cut english;
        Cut translation;
    };

    static Cut cut(std::string_view text);
    std::optional<std::string> phrase(std::string_view text, int depth) const;
    std::optional<std::string> filled(const Form& form, const std::vector<std::string_view>& values, int depth) const;
    /// `kind` is the gap's opening bracket.
    std::optional<std::string> inGap(char kind, std::string_view value, int depth) const;

    Entries entries_;
    std::vector<Form> forms_; ///< The one with the most words of its own first.
};

/// A whole text of a rule or a lesson in the current language, or else as it is.
std::string translated(std::string_view text);
/// The same for a message, a reason, a trigger or a step's label, which may have a bundle's text in it.
std::string translatedMessage(std::string_view text);
/// The same for a capability's value or a finding's subject, where a single word is a name from the bundle.
std::string translatedValue(std::string_view text);
/// For showing only.
Finding translated(Finding finding);

} // namespace assayer
