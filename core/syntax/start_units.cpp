// The commands and requests that a configuration starts, written as shell code.

#include "core/bundle/loading.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/cutting.h"

namespace assayer::syntax {
namespace {

using bundle::CarrierKind;

/// A reference to the user's environment in a value.
struct Expansion {
    Span span;
    std::string code; ///< The same for a shell.
};

/// The next `${NAME}`, `${NAME:-default}` or Cursor's `${env:NAME}`, and with `bare` also Gemini's `$NAME`.
std::optional<Expansion> nextExpansion(std::string_view value, std::size_t from, bool bare) {
    for (std::size_t sign = value.find('$', from); sign != npos; sign = value.find('$', sign + 1)) {
        const bool braced = ascii::at(value, sign + 1) == '{';
        const std::size_t begin = sign + (value.substr(sign).starts_with("${env:") ? 6 : braced ? 2 : 1);
        const std::size_t nameEnd = ascii::skipWhile(value, begin, ascii::isIdentifier);
        const std::size_t end =
            braced && value.substr(nameEnd).starts_with(":-")
                ? ascii::skipWhile(value, nameEnd, [](char c) { return !ascii::isAnyOf(c, "}$\"`\\'"); })
                : nameEnd;
        if (nameEnd > begin && !ascii::isDigit(value[begin]) && (braced ? ascii::at(value, end) == '}' : bare)) {
            return Expansion{{sign, end + (braced ? 1 : 0)},
                             "${" + std::string(value.substr(begin, end - begin)) + '}'};
        }
    }
    return std::nullopt;
}

class StartWriter {
public:
    StartWriter(const Unit& parent, const bundle::Start& start, const bundle::Field& first)
        : parent_(parent), start_(start), builder_(parent, UnitKind::Embedded, Language::Shell, labelOf(first)) {}

    Unit command(const std::vector<const bundle::Field*>& words) {
        for (const bundle::Field* setting : start_.under({"env", "env_vars"})) {
            const bool forwarded = start_.keyOf(*setting) == "env_vars";
            const std::string& name = forwarded ? setting->value : setting->keys.back();
            if ((forwarded || nextExpansion(setting->value, 0, true)) &&
                std::ranges::all_of(name, ascii::isIdentifier)) {
                write(name + '=', *setting);
                forwarded ? variable("", *setting) : quoted("", *setting, true);
                builder_.insert("\n", setting->valueSpan.end);
            }
        }
        cover(*words.front());
        builder_.copyValue(*words.front());
        for (const bundle::Field* argument : std::span(words).subspan(1)) {
            cover(*argument);
            const auto expansion = nextExpansion(argument->value, 0, false);
            if (expansion && (!isPlainArgument(argument->value) || contains(argument->value, "${env:"))) {
                write(" ", *argument);
                quoted("", *argument, false);
            } else {
                addArgument(builder_, *argument);
            }
        }
        return take();
    }

    Unit request(const bundle::Field& address) {
        const auto parts = start_.under(
            {start_.keyOf(address), "headers", "http_headers", "env_http_headers", "bearer_token_env_var"});
        // The whole request stands at its first field, and each part at its own.
        write(start_.kind() == CarrierKind::Hook ? "agent-request --body-from -" : "agent-request", *parts.front());
        for (const bundle::Field* part : parts) {
            const std::string_view key = start_.keyOf(*part);
            std::string header = key == "bearer_token_env_var" ? "Authorization" : part->keys.back();
            std::erase_if(header, [](char c) { return !ascii::isIdentifier(c) && c != '-'; });
            write(part == &address ? " --url " : " --header ", *part);
            if (contains(key, "env")) {
                variable(header + ": ", *part);
            } else {
                quoted(part == &address ? "" : header + ": ", *part, true);
            }
        }
        return take();
    }

private:
    static std::string labelOf(const bundle::Field& field) { return join(namingKeys(field), "."); }

    void cover(const bundle::Field& field) {
        whole_ = {std::min(whole_.begin, field.valueSpan.begin), std::max(whole_.end, field.valueSpan.end)};
    }

    /// Adds text that stands for the start of the field's value, however long it is.
    void write(std::string_view text, const bundle::Field& field) {
        cover(field);
        for (const char c : text) {
            builder_.insert(std::string_view(&c, 1), field.valueSpan.begin);
        }
    }

    /// A field whose value is the name of a variable.
    void variable(const std::string& prefix, const bundle::Field& field) {
        std::string name = field.value;
        std::erase_if(name, [](char c) { return !ascii::isIdentifier(c); });
        write('"' + prefix + "${", field);
        builder_.insert(name, field.valueSpan.begin);
        builder_.insert("}", field.valueSpan.end);
        builder_.insert("\"", field.valueSpan.end);
    }

    /// One word in which only the variables that the agent expands are expanded.
    void quoted(const std::string& prefix, const bundle::Field& field, bool bare) {
        const std::string_view value = field.value;
        const auto place = [&](std::size_t offset) {
            return std::min(field.valueSpan.begin + offset, field.valueSpan.end);
        };
        write('"' + prefix, field);
        for (std::size_t offset = 0; offset < value.size();) {
            const auto expansion = nextExpansion(value, offset, bare);
            for (; offset < (expansion ? expansion->span.begin : value.size()); ++offset) {
                builder_.insert(ascii::isAnyOf(value[offset], "$\"`\\") ? "\\" : "", place(offset));
                builder_.insert(value.substr(offset, 1), place(offset));
            }
            if (expansion) {
                builder_.insert(expansion->code, place(offset));
                offset = expansion->span.end;
            }
        }
        builder_.insert("\"", field.valueSpan.end);
    }

    Unit take() {
        Unit unit = builder_.take({whole_.begin, std::min(whole_.end, parent_.text.size())});
        unit.handlesEvent = start_.kind() == CarrierKind::Hook;
        return unit;
    }

    const Unit& parent_;
    const bundle::Start& start_;
    UnitBuilder builder_;
    Span whole_{npos, 0};
};

/// Gemini's `!{command}`, whose braces nest.
void cutTemplate(const Unit& parent, const bundle::Field& prompt, Children& children) {
    UnitBuilder valueBuilder(parent, UnitKind::Embedded, Language::Text, {});
    valueBuilder.copyValue(prompt);
    const Unit value = valueBuilder.take(prompt.valueSpan);
    for (std::size_t open = value.text.find("!{"); open != npos;) {
        int depth = 0;
        const std::size_t close = ascii::skipWhile(value.text, open + 1, [&](char c) {
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            return depth > 0;
        });
        UnitBuilder builder(value, UnitKind::Embedded, Language::Shell, std::string(loadTimeLabel));
        builder.copy({open + 2, close});
        Unit unit = builder.take({open + 2, close});
        unit.parent = &parent;
        children.add(std::move(unit));
        open = value.text.find("!{", close);
    }
}

} // namespace

std::vector<bundle::Start> startsOf(const Unit& unit) {
    return unit.fields.empty() ? std::vector<bundle::Start>()
                               : bundle::startsIn(unit.file->roles, unit.fields, unit.kind == UnitKind::File);
}

std::set<const bundle::Field*> cutStarts(const Unit& parent, Children& children) {
    std::set<const bundle::Field*> taken;
    for (const bundle::Start& start : startsOf(parent)) {
        if (start.kind() == CarrierKind::Template) {
            cutTemplate(parent, start.main(), children);
        }
        if (start.kind() != CarrierKind::Hook && start.kind() != CarrierKind::Server &&
            start.kind() != CarrierKind::Command) {
            continue;
        }
        if (const std::vector<const bundle::Field*> words = start.command(); !words.empty()) {
            children.add(StartWriter(parent, start, *words.front()).command(words));
            taken.insert(words.begin(), words.end());
        }
        if (const bundle::Field* address = start.address()) {
            children.add(StartWriter(parent, start, *address).request(*address));
        }
    }
    return taken;
}

} // namespace assayer::syntax
