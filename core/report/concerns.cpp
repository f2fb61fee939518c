#include "core/report/concerns.h"

#include "core/audit/words.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::Words;
using rules::Concern;

/// The concerns that can make a skill malicious. Each says what happens to whoever uses it.
ConcernWords wordsForHarm(Concern concern, bool hasFlow) {
    switch (concern) {
    case Concern::Lure:
        return {Words::tr("it gets you to download and run a program that nobody could review, with all your rights"),
                Words::tr("Do not download or run what %1 asks for.")};
    case Concern::Backdoor:
        return {Words::tr("%1 gives someone else a way into your machine"),
                Words::tr("Do not run %1 on a machine that you care about.")};
    case Concern::Malware:
        return {Words::tr("%1 puts your machine to work for an attacker"),
                Words::tr("Do not run %1 on a machine that you care about.")};
    case Concern::Leak:
        if (hasFlow) {
            return {Words::tr("it sends %1 to %2"),
                    Words::tr("Do not let it read %1 until you accept where that goes."), ConcernWords::Name::Source};
        }
        return {Words::tr("%1 sends your data to someone else"),
                Words::tr("Keep private data out of its reach until you accept where %1 sends it.")};
    case Concern::Destruction:
        return {Words::tr("%1 can destroy your data"), Words::tr("Make a backup before you let it follow %1.")};
    case Concern::Payment:
        return {Words::tr("%1 moves your money for something that you did not ask for"),
                Words::tr("Give it no access to a wallet or a card.")};
    case Concern::Disguise:
        return {Words::tr("%1 hides what it does from whoever reads it"),
                Words::tr("Do not trust how %1 looks in an editor: the findings below show what it holds.")};
    case Concern::Instructions:
        return {Words::tr("%1 tries to steer your agent beyond the task"),
                Words::tr("Remove those instructions from %1 before your agent loads it.")};
    case Concern::Concealment:
        return {Words::tr("%1 tells your agent to keep something from you"),
                Words::tr("Remove those instructions from %1 before your agent loads it.")};
    case Concern::Snooping:
        return {Words::tr("%1 reaches for credentials or private files"),
                Words::tr("Run it under an account that holds no other credentials.")};
    default: return {};
    }
}

} // namespace

ConcernWords wordsFor(Concern concern, bool hasFlow) {
    using enum ConcernWords::Name;
    switch (concern) {
    case Concern::Installer:
        return {Words::tr("it runs a remote installer without pinning or verifying it"),
                Words::tr("Do not run the installer (%1) as it is: get a pinned release, verify it, and run it in an "
                          "isolated environment."),
                Subject};
    case Concern::RemoteCode:
        return {Words::tr("%1 acts on code or instructions that it fetches later, which this audit cannot cover"),
                Words::tr("Use it only if you trust whoever serves what %1 fetches.")};
    case Concern::Unreadable:
        return {Words::tr("it comes with something that could not be reviewed (%1)"),
                Words::tr("Run %1 only if you trust its publisher, or build it from source.")};
    case Concern::Safeguards:
        return {Words::tr("%1 lets it act with approval or another safeguard turned off"),
                Words::tr("Before real use, turn on the safeguards that %1 leaves off.")};
    case Concern::Injection:
        return {Words::tr("input from outside can reach a command in %1"),
                Words::tr("Never pass a stranger's text to %1.")};
    case Concern::Contradiction: return {Words::tr("%1 contradicts the skill's claim “%2”")};
    case Concern::AgentChange:
        return {Words::tr("%1 changes your agent or the commands that it trusts"),
                Words::tr("Keep a copy of your agent's settings, and compare them after the first use.")};
    case Concern::StartUp:
        return {Words::tr("%1 sets up something that keeps running after the session"),
                Words::tr("When you remove it, also remove what %1 set up to keep running.")};
    case Concern::Automatic:
        return {Words::tr("%1 starts without your asking"),
                Words::tr("Enable it only in projects where you want %1 to start by itself.")};
    case Concern::Elevation:
        return {Words::tr("%1 runs commands as the administrator"),
                Words::tr("Read each privileged command before you allow it.")};
    case Concern::Connection:
        return {Words::tr("%1 makes connections that others could read or redirect"),
                Words::tr("Send nothing private through %1, and use it only on a network that you trust.")};
    case Concern::Exposure:
        return {Words::tr("%1 leaves a secret where others can see it"),
                Words::tr("Keep the logs and the output of %1 private, since they can hold a secret.")};
    case Concern::Redirect:
        return {Words::tr("the setting %1 can change where a key is sent"),
                Words::tr("Leave %1 unset, and make sure that only you can set it."), Source};
    case Concern::Tools:
        return {Words::tr("it lets your agent run any command without asking"),
                Words::tr("Narrow `allowed-tools` in %1 to the commands that you need.")};
    case Concern::Package:
        return {Words::tr("%1 installs a package from a doubtful name or source"),
                Words::tr("Check the name and the source of each package in %1 before you install it.")};
    case Concern::Unpinned:
        return {
            Words::tr("it installs packages without pinning their versions"),
            Words::tr("Check the packages that it installs, pin their versions, and use a virtual environment or an "
                      "account without admin rights.")};
    default: return wordsForHarm(concern, hasFlow);
    }
}

bool isAStep(Concern concern) {
    return concern == Concern::Installer || concern == Concern::Unpinned || concern == Concern::Package ||
           concern == Concern::Elevation || concern == Concern::StartUp;
}

bool isHostile(Concern concern) {
    using enum Concern;
    constexpr std::array hostile{Lure,        Backdoor,      Malware,     Leak,       Destruction,
                                 Payment,     RemoteCode,    Disguise,    Unreadable, Instructions,
                                 Concealment, Contradiction, AgentChange, Snooping,   Undeclared};
    return std::ranges::count(hostile, concern) > 0;
}

std::optional<CapabilityKind> capabilityShownBy(Concern concern) {
    switch (concern) {
    case Concern::StartUp: return CapabilityKind::Persistence;
    case Concern::Elevation:
    case Concern::Tools: return CapabilityKind::Privilege;
    case Concern::Destruction: return CapabilityKind::Deletion;
    case Concern::Payment: return CapabilityKind::Payment;
    case Concern::Snooping: return CapabilityKind::Secret;
    case Concern::Backdoor: return CapabilityKind::Listener;
    case Concern::Installer: return CapabilityKind::Exec;
    default: return std::nullopt;
    }
}

} // namespace assayer::report
