#pragma once

#include "core/model/error.h"
#include "core/model/json.h"

#include <nlohmann/json.hpp>

/// Lets a type list its JSON fields once, for writing and for reading:
///
///     void fields(auto& io, FieldsOf<Note> auto& note) { io("text", note.text); }
///     void to_json(Json& json, const Note& note) { FieldWriter io(json); fields(io, note); }
namespace assayer {

template <typename Value, typename Type>
concept FieldsOf = std::same_as<std::remove_const_t<Value>, Type>;

class FieldWriter {
public:
    explicit FieldWriter(Json& json) : json_(json) { json_ = Json::object(); }

    template <typename Value>
    void operator()(const char* key, const Value& value) {
        put(key, encode(value));
    }

    /// Leaves the key out when the value is empty.
    void ifAny(const char* key, const auto& value) {
        if (!value.empty()) {
            (*this)(key, value);
        }
    }

    void ifAny(const char* key, bool value) {
        if (value) {
            (*this)(key, value);
        }
    }

    /// Writes null in place of the type's default value.
    template <typename Value>
    void orNull(const char* key, const Value& value) {
        put(key, value == Value{} ? Json() : encode(value));
    }

private:
    void put(const char* key, Json value);

    template <typename Value>
    static Json encode(const Value& value) {
        if constexpr (NamedEnum<Value>) {
            return nameOf(value);
        } else {
            return value;
        }
    }

    template <typename Value>
    static Json encode(const std::optional<Value>& value) {
        return value ? encode(*value) : Json();
    }

    Json& json_;
};

class FieldReader {
public:
    explicit FieldReader(const Json& json) : json_(json) {}

    void operator()(const char* key, auto& value) const {
        if (const auto found = json_.find(key); found != json_.end() && !found->is_null()) {
            decode(key, *found, value);
        }
    }

    void ifAny(const char* key, auto& value) const { (*this)(key, value); }
    void orNull(const char* key, auto& value) const { (*this)(key, value); }

private:
    template <typename Value>
    static void decode(const char* key, const Json& json, Value& value) {
        if constexpr (NamedEnum<Value>) {
            const auto named = fromName<Value>(json.get_ref<const std::string&>());
            if (!named) {
                throw Error(dump(json) + " is not a known value of \"" + key + '"');
            }
            value = *named;
        } else {
            json.get_to(value);
        }
    }

    template <typename Value>
    static void decode(const char* key, const Json& json, std::optional<Value>& value) {
        decode(key, json, value.emplace());
    }

    const Json& json_;
};

} // namespace assayer

/// Defines `to_json` and `from_json` for a type from its `fields` function.
#define ASSAYER_JSON_FROM_FIELDS(Type) /* NOLINTBEGIN(bugprone-macro-parentheses) */                                   \
    void to_json(::assayer::Json& json, const Type& value) {                                                           \
        ::assayer::FieldWriter io(json);                                                                               \
        fields(io, value);                                                                                             \
    }                                                                                                                  \
    void from_json(const ::assayer::Json& json, Type& value) {                                                         \
        const ::assayer::FieldReader io(json);                                                                         \
        fields(io, value);                                                                                             \
    } /* NOLINTEND(bugprone-macro-parentheses) */
