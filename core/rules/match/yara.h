#pragma once

#include "core/rules/survey.h"

struct YR_RULES; // NOLINT(readability-identifier-naming): libyara names it.

namespace assayer::rules {

/// A user's YARA rules. They see the bytes of every file, and all decoded text.
class YaraRules {
public:
    /// Throws `Error` with file and line.
    explicit YaraRules(const std::vector<RuleFile>& files);

    /// One for each YARA rule, from its `meta` section.
    std::vector<Rule> descriptions() const;
    void match(const Survey& survey, Evidence& evidence) const;

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };
    struct Release {
        void operator()(YR_RULES* rules) const;
    };
    Library library_;
    std::unique_ptr<YR_RULES, Release> rules_;
};

} // namespace assayer::rules
