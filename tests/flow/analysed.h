#pragma once

#include "core/flow/facts.h"
#include "core/rules/flows/judgement.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

namespace assayer::test {

/// A bundle with the facts and judgements of its code. A manifest is added where the files have none.
class Analysed {
public:
    explicit Analysed(Files files, const std::vector<std::string>& extraModels = {});

    /// Each as "SOURCE -> HOST POSITION" or "SOURCE -> SINK", once and sorted. An unknown host reads "?".
    std::vector<std::string> flows() const;
    /// Each as "SEVERITY RULE", once and sorted.
    std::vector<std::string> verdicts() const;

private:
    bundle::Bundle bundle_;
    syntax::Units units_;

public:
    flow::Facts facts;
    std::vector<rules::Judgement> judgements;
};

struct Snippet {
    std::string name;
    Files files;
    std::vector<std::string> flows;

    friend std::ostream& operator<<(std::ostream& out, const Snippet& snippet) { return out << snippet.name; }
};

/// Each snippet must give exactly its flows.
class Flows : public testing::TestWithParam<Snippet> {};

} // namespace assayer::test
