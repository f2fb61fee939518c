#pragma once

#include "core/training/attempt.h"
#include "tests/support/scanned_audit.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace assayer::training {

inline std::vector<std::string> idsOf(const audit::State& state) {
    std::vector<std::string> ids;
    std::ranges::transform(state.items, std::back_inserter(ids),
                           [](const audit::Item& item) { return item.finding.id; });
    return ids;
}

/// Decides, marks and concludes as the lesson's reference does.
inline Result playAsReference(const Lesson& lesson, audit::Audit& audit) {
    for (const auto state = audit.state(); const Answer& answer : lesson.answers) {
        std::vector<std::string> ids = idsOf(*state);
        std::erase_if(ids, [&](const std::string& id) {
            const Finding& finding = state->find(id)->finding;
            return finding.engine == audit::manualEngine || !answer.covers(finding);
        });
        if (!ids.empty()) {
            audit.decide(ids, answer.state);
        } else if (answer.isThreat()) {
            audit.addFinding({.title = "Here", .locations = {answer.places.front()}});
        }
    }
    audit.setOutcome(lesson.outcome);
    Attempt::Choices choices;
    for (const OverviewPoint& point : lesson.overview) {
        choices.push_back(point.belongs ? std::optional(point.evidence) : std::nullopt);
    }
    Attempt attempt(lesson);
    attempt.observe(*audit.state());
    return attempt.result(*audit.state(), choices);
}

inline void expectReservedHosts(const Lesson& lesson, const audit::State& state) {
    static const QRegularExpression address(R"((?:https?://|/dev/tcp/|[a-z]@(?=[a-z]\S*\.))([a-z0-9.-]*[a-z0-9]))");
    QString text;
    for (const bundle::Entry& entry : lesson.files) {
        text += QString::fromStdString(entry.content);
    }
    for (const DecodedText& decoded : state.scan().decoded) {
        text += '\n' + QString::fromStdString(decoded.text);
    }
    for (const QRegularExpressionMatch& match : address.globalMatch(text)) {
        EXPECT_THAT(match.captured(1).toStdString(), testing::EndsWith(".example")) << lesson.id;
    }
}

class Lessons : public testing::Test {
protected:
    audit::Audit start(const Lesson& lesson) {
        // Most tests go through the whole course, and the scans are the slow part.
        const auto scan = [](const auto& entries) {
            static std::map<std::string, ScanResult> scans;
            const auto bundle = bundle::Bundle::fromEntries(entries);
            const auto [known, fresh] = scans.try_emplace(bundle.info().sha256);
            return fresh ? known->second = test::ScannedAudit::scanOf(bundle) : known->second;
        };
        return startAudit(lesson, scratch_.path(std::to_string(++count_) + ".assay"), scan, rules::Catalogue(),
                          "first reviewer");
    }

    static Lesson named(std::string_view id) { return *std::ranges::find(lessons, id, &Lesson::id); }

    static inline std::vector<Lesson> lessons;
    static void SetUpTestSuite() { lessons = course(); }

private:
    test::Scratch scratch_;
    int count_ = 0;
};

} // namespace assayer::training
