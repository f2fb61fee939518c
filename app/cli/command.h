#pragma once

#include "core/model/error.h"
#include "core/scan/options.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace assayer::cli {

enum class ExitCode { Done = 0, LevelReached = 1, Failed = 2 };

/// A command line that does not fit its command. The message is followed by a pointer to the help.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Option {
    std::string name;  ///< Without dashes: "format".
    std::string value; ///< What the help calls its value: "FILE". Empty for a switch.
    std::string help;
    std::vector<std::string> choices; ///< The values allowed, if only some are.
    std::string fallback;             ///< The value when the option is not given.
    std::string letter;               ///< A short form: "o".
    bool required = false;
    bool mayBeEmpty = false; ///< Otherwise an empty value is taken for a variable that was not set.
};

struct Operand {
    std::string name; ///< "BUNDLE"
    std::string help;
    bool optional = false;
    bool repeated = false;
};

struct Usage {
    std::string name;
    std::string summary;
    std::vector<Operand> operands;
    std::vector<Option> options;
};

/// A command line that has been checked against a `Usage`. Operands and options are both asked for by their names.
class Arguments {
public:
    /// Throws `Error` for an unknown option, a value outside the choices, or too few or too many operands.
    Arguments(const Usage& usage, const std::vector<std::string>& words);

    bool has(const std::string& name) const;
    /// The last value given, else the fallback, else nothing.
    std::string value(const std::string& name) const;
    std::vector<std::string> values(const std::string& name) const;
    /// Throws `Error` unless the value is a whole number in the range.
    int number(const std::string& name, int least, int most) const;

private:
    void takeOperands(const Usage& usage, const std::vector<std::string>& words);

    std::map<std::string, std::vector<std::string>> given_;
    std::map<std::string, std::string> fallbacks_;
};

/// One subcommand. `run` throws `Error` to end with a message and `ExitCode::Failed`.
class Command {
public:
    virtual ~Command() = default;

    virtual Usage usage() const = 0;
    virtual ExitCode run(const Arguments& arguments) const = 0;
};

std::string synopsisOf(const Usage& usage);
/// "-o, --output FILE"
std::string termOf(const Option& option);
/// Its help, choices and fallback.
std::string descriptionOf(const Option& option);
std::string helpFor(const Usage& usage);

// Options that several commands share, each beside what reads it.

/// `--format`, which falls back to the first choice.
Option formatOption(std::vector<std::string> choices);

Option outputOption();
/// Writes to standard output, or replaces the file of `-o` in one step, so that a failure leaves what was there.
/// It refuses to replace an audit, the operand BUNDLE or PROFILE, a file in that bundle, or one of the `sources`.
void writeOutput(const Arguments& arguments, std::string_view bytes, std::vector<std::string> sources = {});

Option rulesOption();
Option flowModelsOption();
Option quickOption();
scan::Options scanOptions(const Arguments& arguments);

/// Writes to standard output as it is. Throws `Error` when that fails.
void print(std::string_view bytes);

/// One line on standard error, with control characters shown as text.
void say(std::string_view message);

} // namespace assayer::cli
