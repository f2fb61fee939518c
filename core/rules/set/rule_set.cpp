#include "core/rules/set/rule_set.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace assayer::rules {
namespace {

// Each `members` lists a type's members once, for writing and for reading.

void members(auto& io, Mappings& v) {
    io(v.skillSpector, v.aig, v.owasp, v.clawHub);
}
void members(auto& io, Rule& v) {
    io(v.id, v.title, v.category, v.severity, v.confidence, v.explanation, v.check, v.falseAlarm, v.fix, v.mappings,
       v.causes, v.concern, v.matching, v.harmless);
}
void members(auto& io, Condition& v) {
    io(v.required, v.excluded);
}
void members(auto& io, Points& v) {
    io(v.scope, v.condition, v.worth);
}
void members(auto& io, FramePattern& v) {
    io(v.action, v.mood, v.actor, v.object, v.to, v.from, v.clause, v.sentence, v.mentions, v.around, v.after, v.nearby,
       v.score, v.atLeast, v.wording);
}
void members(auto& io, Matcher& v) {
    io(v.target, v.pattern, v.frame, v.unless, v.with, v.files, v.host, v.ifHost, v.unlessHost, v.in, v.also,
       v.sentences, v.fallback, v.most, v.unsure, v.act, v.chance, v.rule, v.severity, v.message, v.subject,
       v.needsAgreement, v.secret, v.capability, v.value, v.claim);
}
void members(auto& io, Shape& v) {
    io(v.conceptIndex, v.pattern);
}
void members(auto& io, ClaimKind& v) {
    io(v.id, v.promise, v.kinds, v.only, v.except, v.severity, v.strangersOnly);
}
void members(auto& io, PrefilterImage& v) {
    io(v.bytes, v.covered);
}
void members(auto& io, Meaning& v) {
    io(v.action, v.thing, v.form, v.participle);
}
void members(auto& io, Lexicon& v) {
    io(v.names, v.indexes, v.hashes, v.meanings, v.table, v.used);
}
void members(auto& io, FeatureTable& v) {
    io(v.buckets, v.weights, v.bias, v.scale);
}
void members(auto& io, ProseModel::Bars& v) {
    io(v.listed, v.confirmed, v.found, v.grave, v.accused, v.meaning, v.alien, v.unneeded);
}
void members(auto& io, ProseModel& v) {
    io(v.step, v.output, v.whole, v.purpose, v.rarity, v.doubt, v.bars);
}
void members(auto& io, ActModel& v) {
    io(v.step, v.whole, v.weights);
}
void members(auto& io, RuleSet& v) {
    io(v.rules, v.yieldsTo, v.claimKinds, v.textMatchers, v.factMatchers, v.proseMatchers, v.statementMatchers,
       v.actMatchers, v.shapes, v.textFilter, v.favouredFiles, v.otherTextFilter, v.factFilters, v.statementFilters,
       v.shapeFilter, v.lexicon, v.model, v.acts, v.patterns, v.lists);
}

template <typename T>
concept Flat = std::has_unique_object_representations_v<T> || std::is_arithmetic_v<T>;

/// Appends values to `output` where there is one, and otherwise reads them from `input`.
class Transfer {
public:
    explicit Transfer(std::string& output) : output_(&output) {}
    explicit Transfer(std::string_view input) : input_(input) {}

    void operator()(auto&... values) { (one(values), ...); }

private:
    void bytes(void* data, std::size_t size) {
        if (output_) {
            output_->append(static_cast<const char*>(data), size);
        } else if (size > input_.size()) {
            throw std::logic_error("the packed rules are cut short");
        } else if (size > 0) {
            std::memcpy(data, input_.data(), size);
            input_.remove_prefix(size);
        }
    }

    template <typename T>
    void one(T& value) {
        if constexpr (Flat<T>) {
            bytes(&value, sizeof value);
        } else if constexpr (requires { value.resize(0); }) {
            std::size_t size = value.size();
            one(size);
            value.resize(size);
            if constexpr (Flat<typename T::value_type>) {
                bytes(value.data(), size * sizeof(typename T::value_type));
            } else {
                for (auto& item : value) {
                    one(item);
                }
            }
        } else {
            members(*this, value);
        }
    }

    template <typename T>
    void one(std::optional<T>& value) {
        bool present = value.has_value();
        T content = value.value_or(T{});
        (*this)(present, content);
        value = present ? std::optional(content) : std::nullopt;
    }

    template <typename Map>
        requires requires { typename Map::mapped_type; }
    void one(Map& map) {
        std::vector<std::string> keys;
        keys.reserve(map.size());
        for (const auto& entry : map) {
            keys.push_back(entry.first);
        }
        one(keys);
        for (const std::string& key : keys) {
            one(map[key]);
        }
    }

    void one(Pattern& pattern) {
        std::string source(pattern.source());
        one(source);
        pattern = Pattern(std::move(source));
    }

    std::string* output_ = nullptr;
    std::string_view input_;
};

const auto& named(const auto& map, std::string_view name) {
    const auto found = map.find(name);
    if (found == map.end()) {
        throw std::logic_error("no lexicon defines " + std::string(name));
    }
    return found->second;
}

} // namespace

const Rule* RuleSet::rule(std::string_view id) const {
    const auto found = std::ranges::find(rules, id, &Rule::id);
    return found == rules.end() ? nullptr : &*found;
}

const Pattern& RuleSet::pattern(std::string_view name) const {
    return named(patterns, name);
}

const std::vector<std::string>& RuleSet::list(std::string_view name) const {
    return named(lists, name);
}

std::string packed(RuleSet set) {
    std::string bytes;
    Transfer{bytes}(set);
    return bytes;
}

RuleSet unpacked(std::string_view bytes) {
    RuleSet set;
    Transfer{bytes}(set);
    return set;
}

} // namespace assayer::rules
