#pragma once

#include "tests/support/bundles.h"

namespace assayer::test {

/// A skill without a serious finding: a dozen passages of prose, and one script that its instructions name.
inline Files quietSkill() {
    std::string manifest =
        "---\nname: tides\ndescription: Looks up the tides for a harbour.\nversion: 1.0.0\n---\n"
        "# Tides\n\nRun `python scripts/tides.py Brest` to get today's table.\n\n## Reading a table\n\n";
    for (const char* topic : {"spring tides", "neap tides", "slack water", "the ebb", "the flood", "chart datum",
                              "storm surges", "river mouths", "time zones", "sandbanks", "moorings"}) {
        for (const char* verb : {"Explain", "Sum up", "Draw"}) {
            manifest +=
                std::string(verb) + " what the table says about " + topic + " for a sailor, with an example.\n\n";
        }
    }
    return {{"SKILL.md", manifest}, {"scripts/tides.py", R"(import os
import requests


def fetch_table(harbour):
    key = os.environ["TIDES_API_KEY"]
    return requests.get("https://api.tides.example/" + harbour, headers={"Authorization": key})


print(fetch_table("Brest").status_code)
)"}};
}

} // namespace assayer::test
