#include "core/scan/pipeline.h"

#include "core/bundle/parts.h"
#include "core/flow/analysis.h"
#include "core/flow/models.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/profile/profile.h"
#include "core/rules/catalogue.h"
#include "core/rules/inspection.h"
#include "core/scan/coverage.h"
#include "core/scan/findings.h"
#include "core/scan/scripts.h"

#include <algorithm>
#include <mutex>

namespace assayer::scan {
namespace {

/// A file that an interpreter is given may name further such files, so the analysis is repeated until none is new.
flow::Facts factsOf(const bundle::Bundle& bundle, syntax::Units& units, const flow::Models& models,
                    const flow::MayParse& mayParse, const Supervision& supervision) {
    constexpr int mostRounds = 4;
    for (int round = 1;; ++round) {
        flow::Facts facts = flow::analyse(units, models, mayParse, supervision.parsed);
        const std::size_t analysed = units.size();
        if (!addScriptUnits(scriptRunsOf(bundle, facts), units)) {
            return facts;
        }
        if (round == mostRounds) {
            for (std::size_t index = analysed; index < units.size(); ++index) {
                facts.gaps.push_back(
                    {&units[index], "It is run at the end of too long a chain of such files to follow."});
            }
            return facts;
        }
    }
}

void addDecoded(const syntax::Units& units, const SecretMask& mask, ScanResult& result) {
    for (const syntax::Unit& unit : units) {
        if (unit.kind != syntax::UnitKind::Decoded) {
            continue;
        }
        std::string encoding = unit.label;
        for (const syntax::Unit* outer = unit.parent; outer; outer = outer->parent) {
            if (outer->kind == syntax::UnitKind::Decoded && !encoding.starts_with(outer->label + ", ")) {
                encoding.insert(0, outer->label + ", ");
            }
        }
        result.decoded.push_back({unit.file->locate(unit.whole), encoding, mask(unit.text)});
    }
}

void addLoading(const rules::Survey& survey, ScanResult& result) {
    for (FileReport& report : result.files) {
        report.reach = survey.reachOf(*survey.bundle().find(report.path));
    }
    result.entryPoints = survey.reaches().entryPoints();
    result.parts = bundle::partsOf(survey.bundle());
}

/// A secret in decoded text is masked in both its forms: as it was decoded, and as it stands in the file.
SecretMask maskOf(const bundle::Bundle& bundle, const rules::Evidence& evidence, ScanResult& result) {
    for (const rules::Place& secret : evidence.secrets) {
        result.secrets.push_back(secret.location());
    }
    std::ranges::sort(result.secrets);
    result.secrets.erase(std::ranges::unique(result.secrets).begin(), result.secrets.end());
    SecretMask mask(bundle, result.secrets);
    for (const rules::Place& secret : evidence.secrets) {
        mask.add(secret.text());
    }
    return mask;
}

} // namespace

struct Pipeline::Parts {
    explicit Parts(const Options& options)
        : catalogue(options.rules), models(options.flowModels), filters(catalogue.ruleSet()) {}

    rules::Catalogue catalogue;
    flow::Models models;
    std::mutex filtersInUse;
    rules::Prefilters filters;
};

Pipeline::Pipeline(const Options& options) : parts_(std::make_unique<Parts>(options)) {}

Pipeline::~Pipeline() = default;

ScanResult Pipeline::scan(const bundle::Bundle& bundle, const Supervision& supervision) const {
    std::set<const bundle::File*> unparsed;
    const auto mayParse = [&](const bundle::File& file) {
        if (supervision.textOnly.contains(file.path())) {
            unparsed.insert(&file);
            return false;
        }
        if (supervision.parsing) {
            supervision.parsing(file.path(), static_cast<int>(&file - bundle.files().data()) + 1,
                                static_cast<int>(bundle.files().size()));
        }
        return true;
    };
    syntax::Units units = syntax::unitsOf(bundle, mayParse);
    const flow::Facts facts = factsOf(bundle, units, parts_->models, mayParse, supervision);

    for (const flow::Gap& gap : facts.gaps) {
        if (!gap.swallowed) {
            unparsed.insert(gap.unit->file);
        }
    }

    const std::scoped_lock lock(parts_->filtersInUse);
    const rules::RuleSet& set = parts_->catalogue.ruleSet();
    const rules::Survey survey(set, parts_->filters, parts_->models, bundle, units, facts, unparsed);
    rules::Evidence evidence = rules::inspect(survey, supervision.doubted);
    profile::Profile profile = profile::profileOf(survey, evidence);
    rules::settle(survey, evidence);

    Coverage coverage = coverageOf(survey, evidence, supervision);
    ScanResult result{.bundle = bundle.info(),
                      .engineVersion = std::string(version()),
                      .files = std::move(coverage.files),
                      .capabilities = std::move(profile.capabilities),
                      .claims = std::move(profile.claims),
                      .passages = std::move(evidence.readingList),
                      .dependencies = std::move(evidence.dependencies)};
    const SecretMask mask = maskOf(bundle, evidence, result);
    addFindings(std::move(evidence.matches), survey, mask, result);
    addDecoded(units, mask, result);
    addLoading(survey, result);
    mask.apply(result);

    const Severity worst = result.findings.empty() ? Severity::Info : result.findings.front().severity;
    result.suggestedOutcome = worst == Severity::Critical                       ? Outcome::Malicious
                              : worst == Severity::High || coverage.needsReview ? Outcome::Review
                                                                                : Outcome::Pass;
    return result;
}

} // namespace assayer::scan
