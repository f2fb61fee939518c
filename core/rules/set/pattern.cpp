#include "core/rules/set/pattern.h"

#include "core/model/strings.h"

#include <QVarLengthArray>

#include <re2/re2.h>

#include <algorithm>
#include <mutex>

namespace assayer::rules {

struct Pattern::State {
    std::string source;
    std::once_flag once;
    std::unique_ptr<RE2> expression;
    int evidenceGroup = 0;

    const RE2& compiled() {
        std::call_once(once, [this] {
            RE2::Options options;
            options.set_log_errors(false);
            expression = std::make_unique<RE2>("(?im)" + source, options);
            const auto& names = expression->NamedCapturingGroups();
            const auto at = names.find("at");
            evidenceGroup = at == names.end() ? 0 : at->second;
        });
        return *expression;
    }
};

Pattern::Pattern(std::string source) {
    if (!source.empty()) {
        state_ = std::make_shared<State>();
        state_->source = std::move(source);
    }
}

std::string_view Pattern::source() const {
    return state_ ? std::string_view(state_->source) : std::string_view();
}

std::string Pattern::error() const {
    return state_ ? state_->compiled().error() : std::string();
}

bool Pattern::foundIn(std::string_view text) const {
    return state_ && RE2::PartialMatch({text.data(), text.size()}, state_->compiled());
}

std::optional<Hit> Pattern::find(std::string_view text, std::size_t from) const {
    if (!state_ || from > text.size()) {
        return std::nullopt;
    }
    const RE2& expression = state_->compiled();
    QVarLengthArray<re2::StringPiece, 16> pieces(std::max(expression.NumberOfCapturingGroups(), 0) + 1);
    if (!expression.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, pieces.data(),
                          static_cast<int>(pieces.size()))) {
        return std::nullopt;
    }
    const auto spanOf = [&](re2::StringPiece piece) {
        const auto begin = static_cast<std::size_t>(piece.data() - text.data());
        return Span{begin, begin + piece.size()};
    };
    const re2::StringPiece evidence = pieces[state_->evidenceGroup];
    Hit hit{.span = spanOf(pieces[0]), .evidence = spanOf(evidence.empty() ? pieces[0] : evidence)};
    hit.groups.reserve(static_cast<std::size_t>(pieces.size()));
    for (const re2::StringPiece piece : pieces) {
        hit.groups.emplace_back(piece.data(), piece.size());
    }
    return hit;
}

std::vector<Hit> Pattern::findAll(std::string_view text, std::size_t limit) const {
    std::vector<Hit> hits;
    for (std::size_t from = 0; hits.size() < limit;) {
        auto hit = find(text, from);
        if (!hit) {
            break;
        }
        from = std::max(hit->span.end, hit->span.begin + 1);
        hits.push_back(std::move(*hit));
    }
    return hits;
}

std::string filledIn(std::string_view form, const std::vector<std::string_view>& groups) {
    constexpr std::size_t longestGroup = 400;
    std::string text;
    for (std::size_t at = 0; at < form.size(); ++at) {
        if (form[at] == '{' && at + 2 < form.size() && form[at + 2] == '}' && form[at + 1] >= '0' &&
            form[at + 1] <= '9') {
            if (const auto group = static_cast<std::size_t>(form[at + 1] - '0'); group < groups.size()) {
                text += oneLine(groups[group], longestGroup);
            }
            at += 2;
        } else {
            text += form[at];
        }
    }
    return text;
}

} // namespace assayer::rules
