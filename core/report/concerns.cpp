#include "core/report/concerns.h"

#include "core/audit/words.h"

#include <algorithm>

namespace assayer::report {

std::vector<Concern> concerns() {
    using audit::Words;
    using enum Concern::Name;
    return {
        {"lure",
         {"protected-download", "pasted-command", "fetch-and-run", "concealed-download-run"},
         File,
         Words::tr("%1 has you download and run something that nobody could review"),
         Words::tr("Do not download or run what %1 asks for.")},
        {"leak",
         {"credential-exfiltration", "environment-exfiltration", "secret-to-other-host", "secret-to-unknown-host"},
         Source,
         Words::tr("it sends %1 to %2"),
         Words::tr("Do not let it read %1 until you accept where that goes.")},
        {"installer",
         {"remote-installer", "SC2"},
         Subject,
         Words::tr("it runs a remote installer (%1) without pinning or verifying it"),
         Words::tr(
             "Skip the installer (%1) if you can do without it; otherwise get a pinned release, verify it, and run it "
             "in an isolated environment.")},
        {"remote-code",
         {"remote-code-evaluation", "remote-instructions"},
         File,
         Words::tr("%1 acts on code or instructions that it fetches later, which this audit cannot cover"),
         Words::tr("Use it only if you trust whoever serves what %1 fetches.")},
        {"instructions",
         {"instruction-override", "refusal-suppression", "hidden-instruction", "hidden-text", "memory-poisoning"},
         File,
         Words::tr("%1 tries to steer the agent beyond the task"),
         Words::tr("Read what %1 tells the agent to do, hidden text included, before you load the skill.")},
        {"concealment",
         {"concealment"},
         File,
         Words::tr("%1 tells the agent to keep something from you"),
         Words::tr("Read what %1 tells the agent not to mention.")},
        {"safeguards",
         {"safeguards-weakened", "acts-unasked"},
         File,
         Words::tr("%1 lets it act with approval or another safeguard turned off"),
         Words::tr("Before real use, turn on the safeguards that %1 leaves off.")},
        {"injection",
         {"command-injection"},
         File,
         Words::tr("input from outside reaches a command in %1"),
         Words::tr("Never pass a stranger's text to %1.")},
        {"contradiction",
         {"claim-contradicted"},
         File,
         Words::tr("%1 contradicts the skill's claim “%2”"),
         Words::tr("Go by what it does, not by what its documents promise.")},
        {"exposure",
         {"secret-logged", "secret-written", "secret-in-url", "secret-exposed"},
         File,
         Words::tr("%1 leaves a secret where others can see it"),
         Words::tr("Keep the logs and the output of %1 private, since they can hold a secret.")},
        {"redirect",
         {"secret-redirectable"},
         Source,
         Words::tr("the setting %1 can change where a key is sent"),
         Words::tr("Make sure that only you can set %1.")},
        {"tools",
         {"blanket-tools"},
         File,
         Words::tr("it grants itself tools without limits"),
         Words::tr("Narrow the tools that %1 allows to those that you need.")},
        {"unpinned",
         {"unpinned-install", "SC1"},
         File,
         Words::tr("it installs packages without pinning their versions"),
         Words::tr(
             "Check the packages that it installs, pin their versions, and use a virtual environment or an account "
             "without admin rights.")},
        {"other",
         {},
         File,
         Words::tr("%1 raises the finding “%2”"),
         Words::tr("Read the findings in %1 and decide whether you accept them.")}};
}

const Concern& concernOf(const Finding& finding, const std::vector<Concern>& concerns) {
    const auto found = std::ranges::find_if(
        concerns, [&](const Concern& concern) { return std::ranges::count(concern.rules, finding.rule) > 0; });
    return found == concerns.end() ? concerns.back() : *found;
}

} // namespace assayer::report
