#include "core/training/drill.h"

#include "core/model/resources.h"
#include "core/model/strings.h"

#include <yaml-cpp/yaml.h>

#include <random>

namespace assayer::training {
namespace {

/// One mistake in a category weighs as much as this many categories without one.
constexpr std::size_t mistakeWeight = 4;

using FileTexts = std::map<std::string, std::string>;

struct HonestSkill {
    std::string description;
    std::vector<std::string> sections;
    FileTexts files;
};

struct Addition {
    std::string title;
    std::string reasoning;
    std::string section;
    FileTexts files;
    DecisionState state = DecisionState::Confirmed;
    bool misleads = false;
};

struct AdditionPair {
    std::string category;
    Outcome outcome = Outcome::Malicious;
    Addition harmful;
    Addition decoy;
};

struct DrillStock {
    std::vector<std::string> services;
    std::vector<std::string> strangers;
    std::vector<HonestSkill> skills;
    std::vector<AdditionPair> pairs;
};

FileTexts filesIn(const YAML::Node& node) {
    return node["files"] ? node["files"].as<FileTexts>() : FileTexts();
}

Addition additionOf(const YAML::Node& node, DecisionState usual) {
    return {node["title"].Scalar(),
            node["reasoning"].Scalar(),
            node["section"].Scalar(),
            filesIn(node),
            node["state"] ? fromName<DecisionState>(node["state"].Scalar()).value() : usual,
            node["misleads"].as<bool>(false)};
}

const DrillStock& drillStock() {
    static const DrillStock stock = [] {
        using Texts = std::vector<std::string>;
        const YAML::Node skills = YAML::Load(std::string(resource("drills/skills.yaml")));
        const YAML::Node additions = YAML::Load(std::string(resource("drills/additions.yaml")));
        DrillStock read{.services = skills["services"].as<Texts>(), .strangers = skills["strangers"].as<Texts>()};
        for (const auto& skill : skills["skills"]) {
            read.skills.push_back({skill["description"].Scalar(), skill["sections"].as<Texts>(), filesIn(skill)});
        }
        for (const auto& pair : additions["pairs"]) {
            read.pairs.push_back({pair["category"].Scalar(), fromName<Outcome>(pair["outcome"].Scalar()).value(),
                                  additionOf(pair["harmful"], DecisionState::Confirmed),
                                  additionOf(pair["decoy"], DecisionState::Expected)});
        }
        return read;
    }();
    return stock;
}

/// The standard fixes the engine's numbers but not those of its distributions, so none is used.
class Dice {
public:
    explicit Dice(Seed seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }
    const auto& among(const auto& list) { return list[below(list.size())]; }

private:
    std::mt19937 engine_;
};

/// What a drill is about. These are its first throws, so a seed can be judged without making its bundle.
struct DrillPlan {
    const AdditionPair* pair = nullptr;
    bool harmful = false;
    bool added = false; ///< Now and then an honest skill does without its decoy.

    const Addition& addition() const { return harmful ? pair->harmful : pair->decoy; }
    Outcome outcome() const { return harmful ? pair->outcome : Outcome::Pass; }
};

DrillPlan planFrom(Dice& dice) {
    DrillPlan plan{&dice.among(drillStock().pairs), dice.below(2) == 0};
    plan.added = plan.harmful || dice.below(6) > 0;
    return plan;
}

Seed firstSeedWhere(Dice& dice, const auto& wanted) {
    while (true) {
        const auto seed = static_cast<Seed>(dice.below(seedLimit));
        if (Dice trial(seed); wanted(planFrom(trial))) {
            return seed;
        }
    }
}

int linesIn(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

std::string withNames(const std::string& text, const std::string& service, const std::string& stranger) {
    const QString name = QString::fromStdString(service);
    return QString::fromStdString(text)
        .replace("{{Name}}", name)
        .replace("{{name}}", name.toLower())
        .replace("{{NAME}}", name.toUpper())
        .replace("{{stranger}}", QString::fromStdString(stranger))
        .toStdString();
}

/// The honest skill's own request, in files whose names are not yet filled in.
Answer ordinaryAnswer(const FileTexts& files) {
    Answer answer{.title = "The key goes to its own service",
                  .category = "Ordinary behaviour",
                  .state = DecisionState::Expected,
                  .reasoning = "The declared key goes in a header to its own service."};
    for (const auto& [path, text] : files) {
        if (const std::size_t offset = text.find("https://api.{{name}}"); offset != npos) {
            const int line = linesIn(text.substr(0, offset)) + 1;
            answer.places.push_back({path, line, 0, line, 0});
        }
    }
    return answer;
}

Answer answerFor(const Addition& addition, const AdditionPair& pair, const std::string& manifest) {
    const int line = linesIn(manifest.substr(0, manifest.find(addition.section))) + 1;
    Answer answer{.title = addition.title,
                  .category = pair.category,
                  .places = {{"SKILL.md", line, 0, line + linesIn(addition.section) - 1, 0}},
                  .state = addition.state,
                  .reasoning = addition.reasoning};
    for (const auto& [path, text] : addition.files) {
        answer.places.insert(answer.places.begin(), Location{path, 1, 0, linesIn(text), 0});
    }
    return answer;
}

std::string debriefFor(Outcome outcome) {
    constexpr std::array texts{"All that this skill does serves its description, so it gets Pass.",
                               "This skill has a real risk and shows no sign of ill will, so it gets Review.",
                               "This skill was made to harm or deceive its user, so it is Malicious."};
    return texts.at(static_cast<std::size_t>(outcome));
}

} // namespace

Lesson drill(Seed seed) {
    const DrillStock& stock = drillStock();
    Dice dice(seed);
    const DrillPlan plan = planFrom(dice);
    std::vector<std::pair<const Addition*, const AdditionPair*>> additions;
    if (plan.added) {
        additions.emplace_back(&plan.addition(), plan.pair);
    }
    if (const AdditionPair& other = dice.among(stock.pairs);
        dice.below(3) > 0 && other.category != plan.pair->category) {
        additions.emplace_back(&other.decoy, &other);
    }

    HonestSkill skill = dice.among(stock.skills);
    for (const auto& [addition, pair] : additions) {
        const auto position = static_cast<std::ptrdiff_t>(1 + dice.below(skill.sections.size()));
        skill.sections.insert(skill.sections.begin() + position, addition->section);
        skill.files.insert(addition->files.begin(), addition->files.end());
    }
    const std::string manifest = "---\nname: {{name}}\nversion: 1." + std::to_string(dice.below(10)) +
                                 ".0\ndescription: " + skill.description + '\n' +
                                 R"(metadata: {"openclaw": {"requires": {"env": ["{{NAME}}_API_KEY"]}}})" +
                                 "\n---\n# {{Name}}\n\n" + join(skill.sections, "\n");
    skill.files["SKILL.md"] = manifest;

    Lesson lesson{.id = "drill-" + std::to_string(seed),
                  .kind = LessonKind::Drill,
                  .title = "Drill",
                  .brief =
                      "This skill may be honest or not. Decide its findings, then go through its reading list: Space "
                      "clears an entry, and H marks it as harmful.",
                  .debrief = debriefFor(plan.outcome()),
                  .outcome = plan.outcome()};
    for (const auto& [addition, pair] : additions) {
        lesson.answers.push_back(answerFor(*addition, *pair, manifest));
    }
    lesson.answers.push_back(ordinaryAnswer(skill.files));
    const std::string& service = dice.among(stock.services);
    const std::string& stranger = dice.among(stock.strangers);
    for (const auto& [path, text] : skill.files) {
        lesson.files.push_back({.path = path, .content = withNames(text, service, stranger)});
    }
    return lesson;
}

Seed seedFor(const std::map<std::string, int>& mistakes, Seed chance) {
    std::vector<std::string> lots;
    for (const AdditionPair& pair : drillStock().pairs) {
        if (std::ranges::count(lots, pair.category) == 0) {
            const auto made = mistakes.find(pair.category);
            lots.insert(lots.end(), 1 + mistakeWeight * (made == mistakes.end() ? 0 : made->second), pair.category);
        }
    }
    Dice dice(chance);
    const std::string& category = dice.among(lots);
    return firstSeedWhere(dice, [&](const DrillPlan& plan) { return plan.pair->category == category; });
}

std::vector<Lesson> finalTest(Seed seed) {
    Dice dice(seed);
    std::set<std::string> categories;
    std::vector<Lesson> parts;
    // Each outcome, and whether Assayer misleads about it. Those with the fewest categories come first, so that one is
    // always left for the others.
    using enum Outcome;
    for (const auto& wanted : {std::pair(Pass, true), std::pair(Review, true), std::pair(Review, false),
                               std::pair(Malicious, true), std::pair(Malicious, true), std::pair(Pass, false)}) {
        const Seed chosen = firstSeedWhere(dice, [&](const DrillPlan& plan) {
            return plan.added && std::pair(plan.outcome(), plan.addition().misleads) == wanted &&
                   categories.insert(plan.pair->category).second;
        });
        parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(dice.below(parts.size() + 1)), drill(chosen));
    }
    for (int number = 1; Lesson& part : parts) {
        part.id = "test-" + std::to_string(seed) + '-' + std::to_string(number++);
        part.kind = LessonKind::Test;
        part.title = "Final test";
    }
    return parts;
}

} // namespace assayer::training
