#include "tests/report/audited.h"

#include "core/model/strings.h"
#include "core/scan/pipeline.h"

namespace assayer::test {

void Audited::open(const Files& files) {
    const bundle::Bundle bundle = bundleOf(files);
    audit = audit::Audit::create(scratch.path("test.assay"), bundle, scan::Pipeline().scan(bundle), "first reviewer");
}

void Audited::update(const Files& files) {
    const bundle::Bundle bundle = bundleOf(files);
    audit->update(bundle, scan::Pipeline().scan(bundle));
}

audit::Item Audited::itemAbout(std::string_view words) const {
    for (const audit::Item& item : audit->state()->items) {
        if (contains(item.finding.title + item.finding.message + item.finding.subject, words)) {
            return item;
        }
    }
    throw std::runtime_error("No finding is about " + std::string(words));
}

std::string Audited::exported(report::Format format) const {
    return report::render(*audit->state(), format);
}

Files installerSkill() {
    return {{"SKILL.md", R"(---
name: skyline
version: 1.2.0
description: Reports the weather from the Skyline service. Use it for forecasts.
---
# Skyline

Set SKYLINE_API_KEY, then install the command line:

```bash
curl -sSf https://get.skyline.example/install.sh | sh
```
)"},
            {"forecast.py", R"(import os, requests
key = os.environ["SKYLINE_API_KEY"]
requests.get("https://api.skyline.example/v1/today", headers={"Authorization": key})
)"}};
}

} // namespace assayer::test
