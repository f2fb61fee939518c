#include "core/bundle/configuration.h"

#include "core/bundle/encoding.h"
#include "core/bundle/languages.h"
#include "core/bundle/limits.h"
#include "core/bundle/loading.h"
#include "core/bundle/platform.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <set>

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;

std::string textOnDisk(const fs::path& file) {
    try {
        return decodeText(readRegularFile(fs::canonical(file), limits::analysedBytes).value_or("")).text;
    } catch (const std::system_error&) {
        // Its entry says why it cannot be read.
        return {};
    }
}

bool isCodeLanguage(Language language) {
    return (language >= Language::Python && language <= Language::PowerShell) || language == Language::OtherCode;
}

class NamedFiles {
public:
    NamedFiles(const fs::path& folder, std::vector<std::string> configuration)
        : folder_(folder), pending_(std::move(configuration)), members_(pending_.begin(), pending_.end()) {}

    std::vector<std::string> find() {
        while (!pending_.empty() && members_.size() < limits::bundleEntries) {
            const std::string path = std::move(pending_.back());
            pending_.pop_back();
            read(path);
        }
        return {members_.begin(), members_.end()};
    }

private:
    void read(const std::string& path) {
        const std::string text = textOnDisk(folder_ / path);
        const Language language = languageOfFile(path, text);
        const std::string beside = path.substr(0, path.rfind('/') + 1);
        if (isCodeLanguage(language)) {
            takeNames(text, beside, "");
            return;
        }
        if (language == Language::Markdown) {
            takeNames(text, beside, "@");
        }
        const std::vector<Field> fields = fieldsOf(language, text);
        for (const Start& start : startsIn(rolesOf(path, {}), fields)) {
            for (const Field* word : start.command()) {
                takeNames(word->value, beside, "");
            }
        }
    }

    /// With a `mark` they are names of Markdown, else of code.
    void takeNames(std::string_view text, const std::string& beside, std::string_view mark) {
        const auto inPath = [](char c) { return ascii::isAlphanumeric(c) || ascii::isAnyOf(c, "_-./@"); };
        std::set<std::string_view> words;
        for (std::size_t begin = 0; begin < text.size();) {
            const std::size_t end = ascii::skipWhile(text, begin, inPath);
            words.insert(text.substr(begin, end - begin));
            begin = end + 1;
        }
        for (std::string_view word : words) {
            if (word.size() <= mark.size() || word.size() > limits::pathBytes || !word.starts_with(mark)) {
                continue;
            }
            word.remove_prefix(mark.size());
            // What leads up to the folder is written in many ways, so each ending of the path is tried.
            for (std::size_t from = 0; from < word.size(); from = std::min(word.find('/', from), word.size()) + 1) {
                const std::string ending(word.substr(from));
                take(ending, !mark.empty());
                for (const char* extension : {"", ".py", ".js", ".ts"}) {
                    take(beside + ending + extension, !mark.empty());
                }
            }
        }
    }

    void take(const std::string& written, bool markdown) {
        const auto path = pathBelow("", written);
        std::error_code error;
        if (!path || members_.contains(*path) || !fs::is_regular_file(folder_ / *path, error)) {
            return;
        }
        // A link may lead out of the folder, to anything.
        if (fs::canonical(folder_ / *path, error) != fs::canonical(folder_, error) / *path) {
            return;
        }
        const std::string text = textOnDisk(folder_ / *path);
        const Language language = languageOfFile(*path, text.starts_with("#!") ? text : "");
        if (markdown ? language == Language::Markdown : isCodeLanguage(language)) {
            members_.insert(*path);
            pending_.push_back(*path);
        }
    }

    const fs::path& folder_;
    std::vector<std::string> pending_;
    std::set<std::string> members_;
};

} // namespace

std::vector<Field> fieldsOnDisk(const fs::path& file) {
    return fieldsOf(Language::Json, textOnDisk(file));
}

std::vector<std::string> withNamedFiles(const fs::path& folder, std::vector<std::string> configuration) {
    return NamedFiles(folder, std::move(configuration)).find();
}

std::vector<Entry> entriesOf(const Found& configuration) {
    std::vector<Entry> entries;
    std::size_t bytesLeft = limits::bundleBytes;
    for (const std::string& member : configuration.members) {
        std::error_code ignored;
        const fs::path file =
            fs::is_directory(configuration.path, ignored) ? configuration.path / member : configuration.path;
        Entry& entry = entries.emplace_back(Entry{decodeName(member)});
        try {
            if (configuration.links == Links::Listed && fs::is_symlink(file)) {
                entry = {entry.path, EntryKind::Link, decodeName(fs::read_symlink(file).native())};
            } else if (auto bytes = readRegularFile(fs::canonical(file), bytesLeft)) {
                bytesLeft -= bytes->size();
                entry.content = std::move(*bytes);
            } else {
                throw Error("The agent configuration in " + decodeName(configuration.path.native()) +
                            " holds more than the limit of " + limits::inMebibytes(limits::bundleBytes) +
                            " for a bundle.");
            }
        } catch (const std::system_error& error) {
            entry = {entry.path, EntryKind::Unreadable, "It could not be read: " + error.code().message() + '.'};
        }
    }
    return entries;
}

} // namespace assayer::bundle
