#pragma once

#include "core/services/lookup.h"
#include "core/services/prompts.h"

namespace assayer::audit {
class Audit;
}

namespace assayer::rules {
class Catalogue;
}

/// A language model's second opinion. A model adds findings of its own and offers words. Nothing here lets it change
/// a severity, a decision or the outcome.
namespace assayer::services {

inline constexpr std::chrono::seconds defaultModelTimeout{300};

/// A model behind an OpenAI-compatible endpoint, whose address is the part before `/chat/completions`.
struct Model {
    Endpoint endpoint;
    QString name;
};

/// Says what would go where, for the user to agree to.
QString disclosureOf(const Consultation& consultation, const Model& model);

/// Keeps a finding only where its quote stands in the file that it names.
Lookup review(const Consultation& consultation, const Model& model, const audit::State& state,
              const rules::Catalogue& catalogue, const std::stop_token& stop = {});

struct Explanation {
    std::string analysis; ///< Ends by naming the model.
    std::string attackPath;
    std::string remediation;

    std::string text() const;
};

Explanation explain(const Consultation& consultation, const Model& model, const std::stop_token& stop = {});
/// Makes the model's words the finding's. Call it only once a person has read and accepted them.
void adopt(audit::Audit& audit, const std::string& finding, const Explanation& explanation);

struct OverviewDraft {
    std::string summary;
    std::string guidance;

    std::string text() const { return summary + "\n\n" + guidance; }
};

OverviewDraft redraft(const Consultation& consultation, const Model& model, const std::stop_token& stop = {});
void adopt(audit::Audit& audit, const OverviewDraft& draft);

} // namespace assayer::services
