#include "tests/fuzz/targets.h"

#include "core/bundle/encoding.h"
#include "core/bundle/source.h"
#include "core/importers/report.h"
#include "core/model/error.h"
#include "core/scan/pipeline.h"
#include "core/syntax/unit.h"
#include "tests/support/bundles.h"

namespace assayer::test {
namespace {

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

bool fits(Span span, std::string_view text) {
    return span.begin <= span.end && span.end <= text.size();
}

void checkUnit(const syntax::Unit& unit) {
    const std::string_view file = unit.file->text->view();
    require(bundle::isUtf8(unit.text), "a unit is UTF-8");
    require(fits(unit.whole, file) && fits(unit.original({0, unit.text.size()}), file), "a unit stands in its file");
    for (const bundle::Field& field : unit.fields) {
        require(fits(field.span, unit.text) && fits(field.valueSpan, unit.text), "a field stands in its unit");
        require(!field.keys.empty(), "a field has a key");
    }
    for (const syntax::Block& block : unit.outline.blocks) {
        require(fits(block.span, unit.text), "a block stands in its unit");
    }
    for (const syntax::Inline& span : unit.outline.inlines) {
        require(fits(span.span, unit.text) && fits(span.content, unit.text), "an inline stands in its unit");
    }
}

FuzzTarget reading(std::string name) {
    return [name = std::move(name)](const std::string& bytes) {
        const bundle::Bundle bundle = bundleOf({{name, bytes}});
        for (const bundle::File& file : bundle.files()) {
            require(bundle.find(file.path()) == &file, "a path names one file");
            require(bundle::isUtf8(file.path()) && !bundle::leadsOutside(file.path()), "a path is UTF-8, and inside");
            require(file.report.status == FileStatus::Analysed || !file.report.reason.empty(), "a gap has a reason");
        }
        std::ranges::for_each(syntax::unitsOf(bundle), checkUnit);
    };
}

/// The lowering of the file's language, the solver and every rule.
FuzzTarget scanning(std::string name) {
    return [name = std::move(name)](const std::string& bytes) {
        static const scan::Pipeline pipeline;
        const bundle::Bundle bundle = bundleOf({{name, bytes}});
        for (const Finding& finding : pipeline.scan(bundle).findings) {
            require(finding.location && bundle.find(finding.location->file) != nullptr, "a finding is in a file");
        }
    };
}

void importing(const std::string& bytes) {
    errorOf([&] { require(!importers::readReports(bytes).empty(), "what is no report is refused"); });
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets = {
        {"archive", reading("data")},   {"manifest", reading("SKILL.md")}, {"json", reading("a.json")},
        {"yaml", reading("a.yaml")},    {"toml", reading("a.toml")},       {"markup", reading("a.svg")},
        {"payloads", reading("a.txt")}, {"prose", scanning("SKILL.md")},   {"python", scanning("a.py")},
        {"shell", scanning("a.sh")},    {"javascript", scanning("a.js")},  {"typescript", scanning("a.ts")},
        {"report", importing},
    };
    return targets;
}

} // namespace assayer::test
