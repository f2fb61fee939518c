#include "core/model/json.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/translation.h"
#include "core/training/drill.h"
#include "tests/support/paths.h"
#include "tests/training/lessons.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace assayer::training {
namespace {

using EnglishTexts = std::set<std::string>;

void addTextsOf(const Lesson& lesson, EnglishTexts& texts) {
    texts.insert({lesson.title, lesson.summary, lesson.brief, lesson.debrief});
    texts.insert(lesson.hints.begin(), lesson.hints.end());
    for (const Answer& answer : lesson.answers) {
        texts.insert({answer.title, answer.category, answer.reasoning});
    }
    for (const OverviewPoint& point : lesson.overview) {
        texts.insert({point.title, point.reasoning});
    }
}

void addTextsOf(const ScanResult& scan, EnglishTexts& texts) {
    for (const Finding& finding : scan.findings) {
        texts.insert({finding.message, finding.context});
    }
    for (const Flow& flow : scan.flows) {
        std::ranges::transform(flow.steps, std::inserter(texts, texts.end()), &FlowStep::label);
    }
    std::ranges::transform(scan.passages, std::inserter(texts, texts.end()), &Passage::reason);
    std::ranges::transform(scan.files, std::inserter(texts, texts.end()), &FileReport::reason);
    std::ranges::transform(scan.entryPoints, std::inserter(texts, texts.end()), &EntryPoint::trigger);
}

/// The keys of a rule file that hold words for a reviewer. Its examples and patterns are passed over.
void addTextsOf(const std::filesystem::path& file, EnglishTexts& texts) {
    static const QRegularExpression phrase(R"re(^[ -]*(?:message|value|promise): +(["']?)(.*[a-z] .*)\1$)re");
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        texts.insert(phrase.match(QString::fromStdString(line)).captured(2).toStdString());
    }
}

using Untranslated = Lessons;

/// It prints what is missing, as lines for resources/phrases. A text that is missing is shown in English, so a few
/// do not fail the test. ASSAYER_RESULTS may name the output of `assayer-cli batch`, whose messages are then added.
TEST_F(Untranslated, TextsAreListedAndFew) {
    EnglishTexts texts{std::string(strayCategory), std::string(strayReasoning), std::string(overviewCategory)};
    for (const rules::Catalogue catalogue; const rules::Rule& rule : catalogue.rules()) {
        texts.insert({rule.title, rule.category, rule.explanation, rule.check, rule.falseAlarm, rule.fix});
        if (!rule.matching.empty()) {
            rules::Example files = rule.matching.front();
            files.emplace("SKILL.md", "An example.\n");
            addTextsOf(test::ScannedAudit::scanOf(test::bundleOf({files.begin(), files.end()})), texts);
        }
    }
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(test::sourcePath("resources/rules"))) {
        addTextsOf(file, texts);
    }
    for (const Lesson& lesson : lessons) {
        addTextsOf(lesson, texts);
        addTextsOf(start(lesson).state()->scan(), texts);
    }
    for (Seed seed = 0; seed < 400; ++seed) {
        addTextsOf(drill(seed), texts);
    }
    std::ifstream results(qgetenv("ASSAYER_RESULTS").toStdString());
    for (std::string line; std::getline(results, line);) {
        addTextsOf(Json::parse(line).get<ScanResult>(), texts);
    }
    texts.erase("");
    ASSERT_GT(texts.size(), 1000U);

    for (const std::string& code : languageCodes()) {
        std::size_t missing = 0;
        for (const std::string& text : texts) {
            if (code != english && !Phrasebook::of(code).findMessage(text)) {
                std::cout << code << "  " << dump(text) << ": \"\",\n";
                ++missing;
            }
        }
        std::cout << code << ": " << missing << " of " << texts.size() << " texts are untranslated.\n";
        EXPECT_LE(20 * missing, texts.size()) << "Translate them, as docs/languages.md describes.";
    }
}

} // namespace
} // namespace assayer::training
