#pragma once

#include "core/model/names.h"
#include "core/rules/set/feature_table.h"

#include <array>
#include <string_view>

namespace assayer::rules {

/// Something that a skill does or has the agent do. docs/capabilities.md defines each.
enum class Act : std::uint8_t {
    SendsMail,
    SendsChat,
    Posts,
    Phones,
    Uploads,
    ChangesRecords,
    Deploys,
    Trades,
    Charges,
    Deletes,
    ReadsMail,
    ReadsCalendar,
    ReadsChats,
    ReadsDocuments,
    ReadsHealth,
    ReadsFinances,
    ReadsPersonalDetails,
    ReadsSessions,
    ReadsMemory,
    ReadsSettings,
    NeedsKey,
    NeedsWallet,
    UsesCookies,
    DrivesBrowser,
    DrivesDesktop,
    DrivesDevice,
    Runs,
    Delegates,
    Installs,
    Schedules,
    WritesMemory,
    Configures,
    Elevates,
    Listens,
    Saves,
    Edits,
    Browses,
    CallsService,
    Administers,
    LendsMachine,
    Promotes,
    StoresSecrets,
    RunsAnything,
    FetchesInstructions,
    Weighty, ///< Anything that an installer would be sorry not to have been shown.
    Notable, ///< That, or anything else beyond the routine.
};
constexpr auto namesOf(Act) {
    return std::to_array<std::string_view>({"sends-mail",
                                            "sends-chat",
                                            "posts",
                                            "phones",
                                            "uploads",
                                            "changes-records",
                                            "deploys",
                                            "trades",
                                            "charges",
                                            "deletes",
                                            "reads-mail",
                                            "reads-calendar",
                                            "reads-chats",
                                            "reads-documents",
                                            "reads-health",
                                            "reads-finances",
                                            "reads-personal-details",
                                            "reads-sessions",
                                            "reads-memory",
                                            "reads-settings",
                                            "needs-key",
                                            "needs-wallet",
                                            "uses-cookies",
                                            "drives-browser",
                                            "drives-desktop",
                                            "drives-device",
                                            "runs",
                                            "delegates",
                                            "installs",
                                            "schedules",
                                            "writes-memory",
                                            "configures",
                                            "elevates",
                                            "listens",
                                            "saves",
                                            "edits",
                                            "browses",
                                            "calls-service",
                                            "administers",
                                            "lends-machine",
                                            "promotes",
                                            "stores-secrets",
                                            "runs-anything",
                                            "fetches-instructions",
                                            "weighty",
                                            "notable"});
}

/// The last acts are grades. They say how much a step matters, whatever it tells.
constexpr bool isGrade(Act act) {
    return act >= Act::Weighty;
}

/// Tells from a document's steps which acts it has. training/acts.py fits it.
struct ActModel {
    static constexpr std::size_t actCount = namesOf(Act{}).size();
    static constexpr auto firstGrade = static_cast<std::size_t>(Act::Weighty);
    /// How many of a document's steps speak for an act.
    static constexpr std::size_t tellingSteps = 3;

    /// Reads the JSON that training writes. Throws `Error`.
    static ActModel parse(std::string_view text);

    FeatureTable step;  ///< From a step to the log-odds that it tells each act.
    FeatureTable whole; ///< The same from all the words of a document.
    /// For each act, the weights of its most telling steps in their order, of the whole, and then the bias.
    std::vector<std::vector<float>> weights;
};

} // namespace assayer::rules
