#include "core/bundle/languages.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/cutting.h"

#include <map>
#include <span>

namespace assayer::syntax {
namespace {

using bundle::Field;
using Keys = std::span<const std::string>;

bool isIndex(std::string_view key) {
    return !key.empty() && std::ranges::all_of(key, ascii::isDigit);
}

bool namesProgram(std::string_view key) {
    return ascii::isOneOf(key, {"command", "cmd", "entrypoint"}) || key.ends_with("Command");
}

/// Keys whose value is run whatever it looks like.
bool alwaysRuns(Keys keys) {
    return (keys.size() == 2 && keys[0] == "scripts") || keys.back().ends_with("Helper");
}

/// Keys under which a value that reads as a command is one.
bool mayRun(std::string_view key) {
    return ascii::isOneOf(key, {"run",     "script",     "scripts",     "exec",          "shell",
                                "bash",    "sh",         "commands",    "cmds",          "hooks",
                                "install", "preinstall", "postinstall", "post_install",  "postInstall",
                                "setup",   "start",      "build",       "before_script", "after_script",
                                "steps",   "tasks"});
}

bool isCommand(const Field& field) {
    const Keys keys = namingKeys(field);
    if (alwaysRuns(keys)) {
        return true;
    }
    if (namesProgram(keys.back())) {
        return ascii::containsAny(field.value, {" ", "/"});
    }
    return std::ranges::any_of(keys, mayRun) &&
           !ascii::isOneOf(keys.back(), {"label", "description", "name", "title", "note", "matcher", "prompt"}) &&
           bundle::sniffLanguage(field.value) == Language::Shell;
}

/// A program with its arguments, or the lines of a notebook's cell.
struct Sequence {
    std::vector<const Field*> head;
    std::vector<const Field*> rest;
};

Span spanOf(const std::vector<const Field*>& fields) {
    Span span = fields.front()->valueSpan;
    for (const Field* field : fields) {
        span = {std::min(span.begin, field->valueSpan.begin), std::max(span.end, field->valueSpan.end)};
    }
    return span;
}

/// `words` starts with the program.
Unit commandOf(const Unit& parent, const std::vector<const Field*>& words) {
    UnitBuilder builder(parent, UnitKind::Embedded, Language::Shell, join(namingKeys(*words.front()), "."));
    builder.copyValue(*words.front());
    for (const Field* argument : std::span(words).subspan(1)) {
        addArgument(builder, *argument);
    }
    return builder.take(spanOf(words));
}

void cutNotebook(const Unit& parent, Children& children) {
    std::map<std::string, Sequence> cells;
    for (const Field& field : parent.fields) {
        if (field.keys.size() >= 3 && field.keys[0] == "cells" &&
            ascii::isOneOf(field.keys[2], {"cell_type", "source"})) {
            Sequence& cell = cells[field.keys[1]];
            (field.keys[2] == "source" ? cell.rest : cell.head).push_back(&field);
        }
    }
    for (const auto& [index, cell] : cells) {
        if (cell.head.empty() || cell.rest.empty()) {
            continue;
        }
        const Language language = cell.head.front()->value == "code" ? Language::Python : Language::Markdown;
        UnitBuilder builder(parent, UnitKind::Embedded, language, "cells." + index + ".source");
        for (const Field* line : cell.rest) {
            builder.copyValue(*line);
        }
        children.add(builder.take(spanOf(cell.rest)));
    }
}

} // namespace

Keys namingKeys(const Field& field) {
    const Keys keys = field.keys;
    return keys.size() > 1 && isIndex(keys.back()) ? keys.first(keys.size() - 1) : keys;
}

bool isPlainArgument(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, [](char c) {
        return ascii::isAlphanumeric(c) || ascii::isAnyOf(c, "-_./:=@,+~%${}");
    });
}

void addArgument(UnitBuilder& builder, const Field& field) {
    const bool plain = isPlainArgument(field.value);
    const Span span = field.valueSpan;
    builder.insert(plain ? " " : " '", span.begin - std::min<std::size_t>(span.begin, plain ? 1 : 2));
    if (contains(field.value, "'")) {
        builder.insert(join(split(field.value, '\''), R"('\'')"), span.begin);
    } else {
        builder.copyValue(field);
    }
    builder.insert(plain ? "" : "'", span.end);
}

void cutFields(const Unit& parent, Children& children) {
    const std::set<const Field*> started = cutStarts(parent, children);
    // By the keys of the object that holds them, and the program's own key where that is not the usual one.
    std::map<std::string, Sequence> programs;
    for (const Field& field : parent.fields) {
        if (field.keys.empty() || started.contains(&field)) {
            continue;
        }
        const Keys keys = namingKeys(field);
        const bool arguments = keys.back() == "args" && keys.size() < field.keys.size();
        if (arguments || namesProgram(keys.back())) {
            const bool usual = arguments || ascii::isOneOf(keys.back(), {"command", "cmd"});
            Sequence& program = programs[join(usual ? keys.first(keys.size() - 1) : keys, "\n")];
            (arguments ? program.rest : program.head).push_back(&field);
        } else if (isCommand(field)) {
            children.add(commandOf(parent, {&field}));
        }
    }
    for (auto& [place, program] : programs) {
        std::vector<const Field*>& words = program.head;
        // A list whose first item has no arguments is one command. Any other is a list of commands.
        const bool oneCommand =
            !words.empty() && words.size() + program.rest.size() > 1 &&
            (words.size() == 1 || (isIndex(words[0]->keys.back()) && !contains(words[0]->value, " ")));
        if (oneCommand) {
            words.insert(words.end(), program.rest.begin(), program.rest.end());
            children.add(commandOf(parent, words));
            continue;
        }
        for (const Field* field : words) {
            if (isCommand(*field)) {
                children.add(commandOf(parent, {field}));
            }
        }
    }
    if (parent.kind == UnitKind::File && parent.file->path().ends_with(".ipynb")) {
        cutNotebook(parent, children);
    }
}

void cutRecipes(const Unit& parent, Children& children) {
    const std::string name =
        lowerCase(parent.kind == UnitKind::File ? ascii::baseName(parent.file->path()) : parent.label);
    const bool docker = ascii::containsAny(name, {"docker", "containerfile"});
    if (!docker && !contains(name, "makefile") && name != "make" && !name.ends_with(".mk")) {
        return;
    }
    const std::string_view text = parent.text;
    for (std::size_t begin = 0; begin < text.size();) {
        std::size_t end = ascii::lineEnd(text, begin);
        while (end > begin && end < text.size() && text[end - 1] == '\\') {
            end = ascii::lineEnd(text, end + 1);
        }
        if (text.substr(begin).starts_with(docker ? "RUN " : "\t")) {
            const std::size_t command = ascii::skipWhile(text.substr(0, end), begin + (docker ? 4 : 1),
                                                         [](char c) { return ascii::isAnyOf(c, " \t@+-"); });
            UnitBuilder builder(parent, UnitKind::Embedded, Language::Shell, docker ? "RUN" : "recipe");
            builder.copy({command, end});
            children.add(builder.take({command, end}));
        }
        begin = end + 1;
    }
}

} // namespace assayer::syntax
