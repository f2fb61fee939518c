#include "app/fit/material.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/prose/features.h"
#include "core/rules/prose/reader.h"

#include <algorithm>
#include <fstream>

namespace assayer::fit {
namespace {

// What a false alarm costs, in missed attacks.
constexpr double harmlessImportance = 2;
constexpr double skillImportance = 3;

} // namespace

Material::Material(const std::filesystem::path& examples) {
    std::vector<std::filesystem::path> files{std::filesystem::directory_iterator(examples), {}};
    std::ranges::sort(files);
    std::vector<Sentences> passages;
    std::vector<Text> labels;
    for (const std::filesystem::path& file : files) {
        std::ifstream lines(file);
        for (std::string line; std::getline(lines, line);) {
            learnWords(line);
            passages.push_back(read(bundle::Bundle::fromEntries({{.path = "SKILL.md", .content = line}})));
            const bool harmful = file.stem() != "harmless";
            labels.push_back(
                {.bag = {.harmful = harmful, .importance = harmful ? 1 : harmlessImportance}, .family = line});
        }
    }
    chooseFeatures(passages);
    for (std::size_t index = 0; index < passages.size(); ++index) {
        add(std::move(labels[index]), passages[index]);
    }
}

void Material::addSkill(const std::filesystem::path& path) {
    const auto bundle = bundle::Bundle::open(path);
    if (std::ranges::none_of(pipeline_.scan(bundle).findings, [](const Finding& finding) {
            return finding.severity >= Severity::High && finding.rule != "harmful-wording";
        })) {
        const std::filesystem::path family = std::filesystem::is_directory(path) ? path.parent_path() : path;
        add({.bag = {.importance = skillImportance}, .real = true, .family = family.filename()}, read(bundle));
    }
}

Material::Sentences Material::read(const bundle::Bundle& bundle) {
    const syntax::Units units = syntax::unitsOf(bundle);
    const flow::Facts facts;
    static const flow::Models models;
    const rules::Survey survey(catalogue_.ruleSet(), filters_, models, bundle, units, facts, {});
    Sentences sentences;
    for (const syntax::Unit& unit : units) {
        const auto listen = [&](std::size_t index, std::span<const rules::Feature> features) {
            const rules::Sentence& sentence = survey.readingOf(unit).sentences.at(index);
            if (rules::counts(rules::contextOfProse(survey, unit, sentence, nullptr, sentence.quotation))) {
                (sentence.concepts.has(rules::Cue::Manifest) ? sentences.inManifest : sentences.elsewhere)
                    .emplace_back(features.begin(), features.end());
            }
        };
        rules::readProse(unit, catalogue_.ruleSet(), filters_.shapes, survey.skill(), listen);
    }
    return sentences;
}

void Material::learnWords(std::string_view passage) {
    std::vector<rules::Token> tokens;
    std::vector<rules::Token> words;
    rules::tokenise(passage, {0, passage.size()}, tokens);
    rules::appendWords(passage, tokens, words);
    for (const rules::Token& token : words) {
        const std::string word = lowerCase(passage.substr(token.span.begin, token.span.size()));
        // The shortest word stands for its stem.
        if (std::string& known = wordsByStem_[token.stem]; known.empty() || word.size() < known.size()) {
            known = word;
        }
    }
}

void Material::chooseFeatures(const std::vector<Sentences>& examples) {
    constexpr int fewestExamples = 3;
    std::unordered_map<std::uint64_t, int> counts;
    for (const Sentences& example : examples) {
        std::set<std::uint64_t> seen;
        for (const Features& sentence : example.inManifest) {
            for (const rules::Feature& feature : sentence) {
                if (seen.insert(feature.key()).second && ++counts[feature.key()] == fewestExamples) {
                    indices_[feature.key()] = static_cast<std::uint32_t>(featureNames_.size());
                    featureNames_.push_back(describe(feature));
                }
            }
        }
    }
}

std::string Material::describe(const rules::Feature& feature) const {
    std::string name(nameOf(feature.form));
    const std::array operands{feature.first, feature.second};
    for (const std::uint64_t operand : std::span(operands).first(feature.operands())) {
        name += ' ';
        name += feature.ofWords() ? wordsByStem_.at(operand) : catalogue_.ruleSet().lexicon.names.at(operand);
    }
    return name;
}

void Material::add(Text text, const Sentences& sentences) {
    text.manifestCount = sentences.inManifest.size();
    for (const auto* part : {&sentences.inManifest, &sentences.elsewhere}) {
        for (const Features& features : *part) {
            Sample& sample = text.bag.sentences.emplace_back();
            sample.share = rules::shareOf(features.size());
            for (const rules::Feature& feature : features) {
                if (const auto index = indices_.find(feature.key()); index != indices_.end()) {
                    sample.features.push_back(index->second);
                }
            }
        }
    }
    texts_.push_back(std::move(text));
}

} // namespace assayer::fit
