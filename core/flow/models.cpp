#include "core/flow/models.h"

#include "core/flow/facts.h"
#include "core/flow/model_file.h"
#include "core/model/error.h"
#include "core/model/resources.h"
#include "core/model/strings.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace assayer::flow {
namespace {

constexpr std::array listNames{"secret_words",       "secret_pairs",      "secret_endings", "not_secret_endings",
                               "not_secret_words",   "private_key_words", "generic_words",  "credential_stores",
                               "mixed_files",        "token_file_words",  "public_files",   "public_file_words",
                               "personal_files",     "shared_hosts",      "viewed_files",   "recipient_keys",
                               "credential_holders", "self_hosted",       "resold"};

std::vector<std::filesystem::path> modelFilesAt(const std::filesystem::path& path) {
    std::error_code failure;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(path, failure)) {
        if (entry.path().extension() == ".yaml" || entry.path().extension() == ".yml") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return failure ? std::vector{path} : files;
}

bool isLower(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}
bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

/// True where a run of the path's components is in the list. An entry that ends in `*` matches a beginning.
bool hasComponents(const NameTable<bool>& list, std::string_view path) {
    const auto ends = [&](std::size_t from) {
        for (auto end = path.find_first_of("/._-", from + 1);; end = path.find_first_of("/._-", end + 1)) {
            const std::string run(path.substr(from, end - from));
            const bool whole = end == std::string_view::npos || path[end] == '/';
            if ((whole && list.find(run) != nullptr) || list.find(run + '*') != nullptr) {
                return true;
            }
            if (end == std::string_view::npos || run.size() > 60) {
                return false;
            }
        }
    };
    for (std::size_t from = 0; from < path.size(); from = std::min(path.find('/', from), path.size()) + 1) {
        if (ends(from)) {
            return true;
        }
    }
    return false;
}

/// True where a word, or two neighbours written as one, is in the list.
bool hasWord(const NameTable<bool>& list, const std::vector<std::string>& words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (list.find(words[at]) != nullptr || (at > 0 && list.find(words[at - 1] + words[at]) != nullptr)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    // "OpenAI_KEY" is two words, so case divides only a name without underscores.
    const bool camelCase = !contains(name, "_");
    char previous = ' ';
    for (const char c : name) {
        if (isLower(c) || isUpper(c)) {
            if ((!isLower(previous) && !isUpper(previous)) || (camelCase && isUpper(c) && previous >= 'a')) {
                words.emplace_back();
            }
            words.back() += isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
        }
        previous = c;
    }
    return words;
}

Role Model::roleAt(std::size_t position) const {
    return position < arguments.size() ? arguments[position] : lastRepeats ? arguments.back() : Role::Skip;
}

Models::Models(const std::vector<std::string>& extraPaths) : tables_(std::make_unique<Tables>()) {
    for (const char* name : listNames) {
        tables_->lists[name];
    }
    for (const std::string& path : resourcesIn("flows")) {
        readModelFile(path, resource(path), *tables_);
    }
    for (const std::string& extra : extraPaths) {
        for (const auto& path : modelFilesAt(extra)) {
            std::ifstream file(path, std::ios::binary);
            if (!file) {
                throw Error("Cannot read the flow models " + path.string() + ". Check the path and its permissions.");
            }
            readModelFile(path.string(), std::string(std::istreambuf_iterator(file), {}), *tables_);
        }
    }
    for (const auto& [name, model] : tables_->python.calls.entries) {
        if (const auto dot = name.find('.'); dot != std::string::npos) {
            tables_->pythonPackages.entries.try_emplace(name.substr(0, dot), true);
        }
    }
}

Models::~Models() = default;

const Model* Models::call(Language language, std::string_view name) const {
    const auto* found = tables_->of(language).calls.find(name);
    return found != nullptr ? *found : nullptr;
}

const Model* Models::value(Language language, std::string_view name) const {
    const auto* found = tables_->of(language).values.find(name);
    return found != nullptr ? *found : nullptr;
}

bool Models::knowsLibrary(std::string_view package) const {
    return tables_->pythonPackages.find(package) != nullptr;
}

const Model* Models::program(std::string_view name) const {
    const Model* model = call(Language::Shell, name);
    // `python3.12` is `python`.
    return model != nullptr ? model : call(Language::Shell, name.substr(0, name.find_last_not_of("0123456789.") + 1));
}

Role Models::optionRole(std::string_view key) const {
    const Role* role = tables_->optionRoles.find(key);
    return role != nullptr ? *role : Role::Skip;
}

bool Models::isSecretName(std::string_view name) const {
    const auto words = wordsOf(name);
    if (words.empty() || tables_->list("not_secret_endings").find(words.back()) != nullptr ||
        hasWord(tables_->list("not_secret_words"), words)) {
        return false;
    }
    const auto& secretWords = tables_->list("secret_words");
    // A secret's word may also be run together with what comes before it, as in `PGPASSWORD`.
    const auto endsLikeOne = [&](const auto& entry) {
        return entry.first.size() > 4 && words.back().ends_with(entry.first);
    };
    return hasWord(secretWords, words) || tables_->list("secret_endings").find(words.back()) != nullptr ||
           hasWord(tables_->list("secret_pairs"), words) || std::ranges::any_of(secretWords.entries, endsLikeOne);
}

bool Models::isPrivateKey(std::string_view name) const {
    return hasWord(tables_->list("private_key_words"), wordsOf(name));
}

FileSecrecy Models::secrecyOf(std::string_view path) const {
    std::string lower = lowerCase(path.substr(0, 400));
    std::ranges::replace(lower, '\\', '/');
    std::ranges::replace(lower, ' ', '-');
    const auto words = wordsOf(std::string_view(lower).substr(lower.rfind('/') + 1));
    if (!words.empty() && (hasWord(tables_->list("public_file_words"), words) ||
                           tables_->list("public_files").find(words.back()) != nullptr ||
                           hasComponents(tables_->list("public_files"), lower))) {
        return FileSecrecy::None;
    }
    if (hasComponents(tables_->list("credential_stores"), lower)) {
        return FileSecrecy::Store;
    }
    if (hasComponents(tables_->list("mixed_files"), lower) || lower.ends_with(".env")) {
        return FileSecrecy::Mixed;
    }
    const auto& tokenWords = tables_->list("token_file_words");
    return hasWord(tokenWords, words) || hasComponents(tokenWords, lower) ? FileSecrecy::Token : FileSecrecy::None;
}

bool Models::isPersonalPath(std::string_view path) const {
    // One named file in a personal folder is an example or the user's choice, so only all of its files count.
    const std::string lower = lowerCase(path.substr(0, 400));
    const auto name = lower.substr(lower.rfind('/') + 1);
    const auto& personal = tables_->list("personal_files");
    const bool many = lower.starts_with("~/") && (contains(name, "*") || name == unknownText);
    const bool inHome = std::ranges::count(lower, '/') == 1 || lower.starts_with("~/*");
    return (lower.starts_with('~') && (name == "~" || personal.find(name) != nullptr)) ||
           (many && (inHome || hasComponents(personal, lower)));
}

bool Models::isViewed(std::string_view path) const {
    return tables_->list("viewed_files").find(lowerCase(path.substr(path.rfind('.') + 1))) != nullptr;
}

bool Models::namesRecipient(std::string_view key) const {
    return tables_->list("recipient_keys").find(lowerCase(key)) != nullptr;
}

bool Models::keepsCredentials(std::string_view function) const {
    const std::vector<std::string> words = wordsOf(function);
    return !words.empty() && tables_->list("credential_holders").find(words.back()) != nullptr;
}

bool Models::signsWith(std::string_view function) {
    const std::vector<std::string> words = wordsOf(function);
    const auto sign =
        std::ranges::find_if(words, [](const std::string& word) { return word == "sign" || word == "signature"; });
    return sign != words.end() && (sign + 1 == words.end() || (sign[1] != "in" && sign[1] != "up"));
}

bool Models::isResold(std::string_view word) const {
    return tables_->list("resold").find(word) != nullptr;
}

bool Models::isSelfHosted(std::string_view word) const {
    return tables_->list("self_hosted").find(word) != nullptr;
}

bool Models::isSharedHost(const Host& host) const {
    return std::ranges::any_of(tables_->list("shared_hosts").entries,
                               [&](const auto& entry) { return host.isWithin(entry.first); });
}

bool Models::isServiceHost(const Host& host) const {
    return std::ranges::any_of(tables_->services.entries, [&](const auto& service) {
        return std::ranges::any_of(service.second, [&](const std::string& domain) { return host.isWithin(domain); });
    });
}

std::vector<std::string> Models::serviceWords(std::string_view name) const {
    auto words = wordsOf(name);
    std::erase_if(words, [&](const std::string& word) {
        return tables_->list("generic_words").find(word) != nullptr ||
               tables_->list("secret_words").find(word) != nullptr;
    });
    return words;
}

const std::vector<std::string>* Models::domainsOf(std::string_view word) const {
    return tables_->services.find(word);
}

const std::vector<std::string>* Models::usualDomainsOf(std::string_view service) const {
    return tables_->usualServices.find(service);
}

} // namespace assayer::flow
