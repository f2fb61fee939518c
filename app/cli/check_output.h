#pragma once

#include "core/gate/repository.h"

namespace assayer::rules {
class Catalogue;
}

namespace assayer::cli {

/// All that one run of `check` found. Paths in its outputs start at `repositoryRoot`.
struct CheckResult {
    std::string root; ///< As it was given.
    std::filesystem::path repositoryRoot;
    std::string acceptedFile; ///< As it was given, or empty.
    gate::Policy policy;
    gate::ScannedRepository repository;
    gate::Verdict verdict;

    bool passed() const { return repository.failures.empty() && verdict.failing() == 0; }
};

/// A few lines on what fails, and on how to review it.
std::string checkText(const CheckResult& result);
std::string checkJson(const CheckResult& result);
/// Accepted findings are left out, since GitHub does not act on SARIF's suppressions.
std::string checkSarif(const CheckResult& result, const rules::Catalogue& catalogue);

} // namespace assayer::cli
