#include "core/rules/catalogue.h"

#include "core/bundle/platform.h"
#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/rules/built_in.h"
#include "core/rules/match/yara.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace assayer::rules {
namespace {

namespace fs = std::filesystem;

bool hasExtension(const fs::path& path, std::string_view one, std::string_view other) {
    const std::string extension = lowerCase(path.extension().string());
    return extension == one || extension == other;
}

bool isYara(const fs::path& path) {
    return hasExtension(path, ".yar", ".yara");
}

std::vector<fs::path> ruleFilesAt(const fs::path& path) {
    std::error_code problem;
    if (!fs::is_directory(path, problem)) {
        return {path};
    }
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(path, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        if (isYara(entry->path()) || hasExtension(entry->path(), ".yaml", ".yml")) {
            files.push_back(entry->path());
        }
    }
    if (problem || files.empty()) {
        throw Error(path.string() + ": " + (problem ? problem.message() : "the folder holds no .yaml or .yar file"));
    }
    std::ranges::sort(files);
    return files;
}

RuleFile readRuleFile(const fs::path& path) {
    std::error_code problem;
    std::ifstream stream;
    if (fs::is_regular_file(path, problem)) {
        stream.open(path, std::ios::binary);
    }
    if (!stream.is_open()) {
        throw Error(path.string() +
                    ": the rule file is missing or cannot be read. Check the path and its permissions.");
    }
    std::ostringstream text;
    text << stream.rdbuf();
    return {path.string(), text.str()};
}

ProseModel proseModelAt(const fs::path& path) {
    const RuleFile file = readRuleFile(path);
    try {
        return ProseModel::parse(file.text);
    } catch (const Error& problem) {
        throw Error(file.name + ": this is no model of prose: " + problem.what());
    }
}

} // namespace

Catalogue::Catalogue(const std::vector<std::string>& paths) {
    auto set = std::make_shared<RuleSet>(unpacked(packedBuiltInRules()));
    bundle::unloadConstant(packedBuiltInRules());
    std::vector<RuleFile> ruleFiles;
    std::vector<RuleFile> yaraFiles;
    for (const std::string& path : paths) {
        for (const fs::path& file : ruleFilesAt(path)) {
            if (lowerCase(file.extension().string()) == ".model") {
                set->model = proseModelAt(file);
            } else {
                (isYara(file) ? yaraFiles : ruleFiles).push_back(readRuleFile(file));
            }
        }
    }
    addRuleFiles(*set, ruleFiles);
    if (!yaraFiles.empty()) {
        set->yara = std::make_shared<YaraRules>(yaraFiles);
        std::ranges::copy(set->yara->descriptions(), std::back_inserter(set->rules));
    }
    set_ = std::move(set);
}

const std::vector<Rule>& Catalogue::rules() const {
    return set_->rules;
}

const Rule* Catalogue::find(std::string_view id) const {
    return set_->rule(id);
}

} // namespace assayer::rules
