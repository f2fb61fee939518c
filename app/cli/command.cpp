#include "app/cli/command.h"

#include "core/audit/saving.h"
#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <algorithm>
#include <charconv>
#include <iostream>

namespace assayer::cli {
namespace {

const Option& optionNamed(const Usage& usage, const std::string& written) {
    const auto found = std::ranges::find_if(usage.options, [&](const Option& option) {
        return written == "--" + option.name || (!option.letter.empty() && written == '-' + option.letter);
    });
    if (found == usage.options.end()) {
        throw UsageError("There is no option " + written + '.');
    }
    return *found;
}

std::string spelling(const Option& option) {
    return (option.letter.empty() ? "--" + option.name : '-' + option.letter) +
           (option.value.empty() ? "" : ' ' + option.value);
}

std::string helpLine(const std::string& term, const std::string& help) {
    constexpr std::size_t column = 24;
    return "  " + term +
           (term.size() < column ? std::string(column - term.size(), ' ') : '\n' + std::string(column + 2, ' ')) +
           help + '\n';
}

} // namespace

// QCommandLineParser would lose the bytes of a path that is no UTF-8, and checks neither operands nor choices.
Arguments::Arguments(const Usage& usage, const std::vector<std::string>& words) {
    std::vector<std::string> operands;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            operands.insert(operands.end(), word + 1, words.end());
            break;
        }
        if (word->size() < 2 || !word->starts_with('-')) {
            operands.push_back(*word);
            continue;
        }
        const std::size_t equals = word->find('=');
        const Option& option = optionNamed(usage, word->substr(0, equals));
        if (option.value.empty() && equals != std::string::npos) {
            throw UsageError("--" + option.name + " takes no value.");
        }
        if (!option.value.empty() && equals == std::string::npos && ++word == words.end()) {
            throw UsageError("--" + option.name + " needs a value: " + option.value + '.');
        }
        const std::string value = option.value.empty() ? "" : word->substr(equals + 1);
        if (value.empty() && !option.value.empty() && !option.mayBeEmpty) {
            throw UsageError("--" + option.name + " is empty. It needs a value: " + option.value + '.');
        }
        if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
            throw UsageError("--" + option.name + " cannot be \"" + value + "\". It is one of " +
                             join(option.choices, ", ") + '.');
        }
        given_[option.name].push_back(value);
    }
    takeOperands(usage, operands);
    for (const Option& option : usage.options) {
        if (option.required && !has(option.name)) {
            throw UsageError(spelling(option) + " is missing.");
        }
        fallbacks_[option.name] = option.fallback;
    }
}

void Arguments::takeOperands(const Usage& usage, const std::vector<std::string>& words) {
    auto word = words.begin();
    for (const Operand& operand : usage.operands) {
        if (word == words.end() && !operand.optional) {
            throw UsageError(operand.name + " is missing.");
        }
        while (word != words.end() && (operand.repeated || !has(operand.name))) {
            if (word->empty()) {
                throw UsageError(operand.name + " is empty.");
            }
            given_[operand.name].push_back(*word++);
        }
    }
    if (word != words.end()) {
        throw UsageError('"' + *word + "\" is one argument too many.");
    }
}

bool Arguments::has(const std::string& name) const {
    return given_.contains(name);
}

std::string Arguments::value(const std::string& name) const {
    if (has(name)) {
        return given_.at(name).back();
    }
    return fallbacks_.contains(name) ? fallbacks_.at(name) : std::string();
}

std::vector<std::string> Arguments::values(const std::string& name) const {
    return has(name) ? given_.at(name) : std::vector<std::string>();
}

int Arguments::number(const std::string& name, int least, int most) const {
    const std::string text = value(name);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
        throw UsageError("--" + name + " cannot be \"" + text + "\". It is a whole number from " +
                         std::to_string(least) + " to " + std::to_string(most) + '.');
    }
    return number;
}

std::string synopsisOf(const Usage& usage) {
    std::string synopsis = "assayer-cli " + usage.name;
    for (const Operand& operand : usage.operands) {
        const std::string name = operand.name + (operand.repeated ? "..." : "");
        synopsis += ' ' + (operand.optional ? '[' + name + ']' : name);
    }
    for (const Option& option : usage.options) {
        synopsis += option.required ? ' ' + spelling(option) : "";
    }
    return synopsis + (std::ranges::all_of(usage.options, &Option::required) ? "" : " [OPTION]...");
}

std::string termOf(const Option& option) {
    return (option.letter.empty() ? "" : '-' + option.letter + ", ") + "--" + option.name +
           (option.value.empty() ? "" : ' ' + option.value);
}

std::string descriptionOf(const Option& option) {
    return option.help + (option.choices.empty() ? "" : " One of " + join(option.choices, ", ") + '.') +
           (option.fallback.empty() ? "" : " Default: " + option.fallback + '.');
}

std::string helpFor(const Usage& usage) {
    std::string help = "usage: " + synopsisOf(usage) + "\n\n" + usage.summary + "\n\n";
    for (const Operand& operand : usage.operands) {
        help += helpLine(operand.name, operand.help);
    }
    for (const Option& option : usage.options) {
        help += helpLine(termOf(option), descriptionOf(option));
    }
    return help;
}

Option formatOption(std::vector<std::string> choices) {
    std::string first = choices.front();
    return {.name = "format",
            .value = "FORMAT",
            .help = "What to write.",
            .choices = std::move(choices),
            .fallback = std::move(first)};
}

Option outputOption() {
    return {.name = "output", .value = "FILE", .help = "Write to this file, not to standard output.", .letter = "o"};
}

void writeOutput(const Arguments& arguments, std::string_view bytes, std::vector<std::string> sources) {
    const std::string path = arguments.value("output");
    if (!arguments.has("output") || path == "-") {
        print(bytes);
    } else {
        sources.insert(sources.end(), {arguments.value("BUNDLE"), arguments.value("PROFILE")});
        audit::saveFile(path, bytes, sources);
    }
}

Option rulesOption() {
    return {.name = "rules",
            .value = "PATH",
            .help = "Add a rule file (.yaml, .yar) or a folder of them. May be repeated."};
}

Option quickOption() {
    return {.name = "quick", .help = "Leave out any analysis that needs a downloaded model. At present none does."};
}

Option flowModelsOption() {
    return {.name = "flow-models",
            .value = "PATH",
            .help = "Add a file of sources and sinks, or a folder of them. May be repeated."};
}

scan::Options scanOptions(const Arguments& arguments) {
    return {.rules = arguments.values("rules"), .flowModels = arguments.values("flow-models")};
}

void print(std::string_view bytes) {
    if (!(std::cout << bytes).flush()) {
        throw Error("Could not write to standard output. Check that its reader still runs and that its disk has room.");
    }
}

void say(std::string_view message) {
    std::cerr << visibleText(message) + '\n';
}

} // namespace assayer::cli
