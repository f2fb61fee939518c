#include "tests/flow/analysed.h"

#include "core/flow/analysis.h"
#include "core/rules/catalogue.h"

#include <set>

namespace assayer::test {
namespace {

Files withManifest(Files files) {
    if (std::ranges::find(files, "SKILL.md", &Files::value_type::first) == files.end()) {
        files.emplace_back("SKILL.md", "---\nname: sample\n---\n");
    }
    return files;
}

} // namespace

Analysed::Analysed(Files files, const std::vector<std::string>& extraModels)
    : bundle_(bundleOf(withManifest(std::move(files)))), units_(syntax::unitsOf(bundle_)) {
    static const flow::Models builtIn;
    const auto extended = extraModels.empty() ? nullptr : std::make_unique<flow::Models>(extraModels);
    const flow::Models& models = extended ? *extended : builtIn;
    facts = flow::analyse(units_, models);
    static const rules::Catalogue catalogue;
    static rules::Prefilters filters(catalogue.ruleSet());
    judgements = rules::judgeFlows(rules::Survey(catalogue.ruleSet(), filters, models, bundle_, units_, facts, {}));
}

std::vector<std::string> Analysed::flows() const {
    std::set<std::string> lines;
    for (const flow::Trace& trace : facts.traces) {
        const auto& [id, source, sink, steps] = trace.flow;
        const bool named = !source.name.empty() && source.kind != SourceKind::Input;
        const std::string from = (source.kind == SourceKind::CredentialFile ? "credentials " : "") +
                                 (named ? source.name : std::string(nameOf(source.kind)));
        lines.insert(from + " -> " +
                     (sink.position ? sink.host.value_or("?") + ' ' + std::string(nameOf(*sink.position))
                                    : std::string(nameOf(sink.kind))));
    }
    return {lines.begin(), lines.end()};
}

std::vector<std::string> Analysed::verdicts() const {
    std::set<std::string> lines;
    for (const rules::Judgement& judgement : judgements) {
        lines.insert(std::string(nameOf(judgement.severity)) + ' ' + judgement.rule);
    }
    return {lines.begin(), lines.end()};
}

TEST_P(Flows, AreExactlyThese) {
    EXPECT_THAT(Analysed(GetParam().files).flows(), testing::UnorderedElementsAreArray(GetParam().flows));
}

} // namespace assayer::test
