#include "core/syntax/unit.h"

#include "core/bundle/encoding.h"
#include "core/bundle/languages.h"
#include "core/bundle/limits.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/cutting.h"
#include "core/syntax/payloads.h"

#include <map>

namespace assayer::syntax {
namespace {

namespace limits = bundle::limits;

constexpr int deepest = 8;
constexpr std::size_t mostUnitsInFile = 50'000;
constexpr std::size_t mostUnits = 400'000;
constexpr std::size_t mostFields = 1'000'000;

/// A payload too short to tell its language takes it from what runs it.
Language languageOf(const Payload& payload, const Unit& parent) {
    if (const Language language = bundle::sniffLanguage(payload.text); language != Language::Text) {
        return language;
    }
    constexpr std::size_t window = 64;
    const std::string_view text = parent.text;
    const std::size_t from = payload.span.begin - std::min(payload.span.begin, window);
    std::string before = lowerCase(text.substr(from, payload.span.begin - from));
    before.erase(0, before.rfind('\n') + 1);
    std::string_view after = text.substr(payload.span.end, window);
    after = after.substr(0, after.find('\n'));
    if (ascii::containsAny(before, {"powershell", "pwsh"})) {
        return Language::PowerShell;
    }
    if (const auto bar = after.rfind('|'); bar != std::string_view::npos) {
        const std::string_view rest = trimmed(after.substr(bar + 1));
        if (const auto run = bundle::languageRunBy(rest.substr(0, rest.find_first_of(" `'\");")))) {
            return *run;
        }
    }
    if (ascii::containsAny(before, {"exec(", "eval(", "function("}) &&
        (parent.language == Language::Python || parent.language == Language::JavaScript)) {
        return parent.language;
    }
    return contains(payload.text, "`") ? Language::Markdown : Language::Text;
}

/// A program that takes no notice of a false UTF-16 mark reads the plain lines behind it, which as UTF-16 are harmless
/// ideographs. True UTF-16 has no long stretch of plain bytes: every second one is a zero or stands outside ASCII.
std::string plainStretchesOf(std::string_view bytes) {
    constexpr std::size_t shortest = 16;
    const auto isPlain = [](char c) { return (c >= ' ' && c <= '~') || ascii::isAnyOf(c, "\t\r\n"); };
    std::string text;
    for (std::size_t begin = 0; begin < bytes.size(); ++begin) {
        const std::string_view stretch = bytes.substr(begin, ascii::skipWhile(bytes, begin, isPlain) - begin);
        if (stretch.size() >= shortest && contains(stretch, " ")) {
            text.append(stretch).push_back('\n');
        }
        begin += stretch.size();
    }
    return bundle::decodeText(text).text;
}

class Cutter {
public:
    explicit Cutter(const bundle::Bundle& bundle) {
        for (const bundle::Manifest& manifest : bundle.manifests()) {
            if (manifest.flawless) {
                knownFields_.emplace(manifest.path, &manifest.fields);
            }
        }
    }

    Units take() { return std::move(units_); }

    void add(const bundle::File& file, bool mayCut) {
        const std::string_view text = file.text->view();
        root_ = &units_.emplace_back(Unit{.file = &file,
                                          .language = file.report.language,
                                          .text = std::string(text),
                                          .whole = {0, text.size()},
                                          .pieces = {{0, 0}}});
        if (mayCut) {
            room_ = std::min(mostUnitsInFile, mostUnits - std::min(mostUnits, units_.size()));
            cut(*root_, 0);
        }
    }

private:
    void noteGap(bool complete, std::string_view gap) {
        if (!complete && root_->gap.empty()) {
            root_->gap = gap;
        }
    }

    bundle::Document documentOf(const Unit& unit) const {
        const bool mayBeKnown = &unit == root_ && unit.language == Language::Markdown;
        const auto known = mayBeKnown ? knownFields_.find(unit.file->path()) : knownFields_.end();
        return known != knownFields_.end() ? bundle::Document{.fields = *known->second}
                                           : bundle::readDocument(unit.language, unit.text);
    }

    void readStructure(Unit& unit) {
        if (unit.language == Language::Markdown) {
            unit.outline = outlineOf(unit.text);
            noteGap(unit.outline.complete, "Its Markdown is too involved to be read to its end; text rules were run.");
        }
        bundle::Document document = documentOf(unit);
        noteGap(document.complete && document.fields.size() <= fieldsLeft_,
                "Its data nests too deeply or has too many fields to be listed; text rules were run.");
        // A fence is often a fragment of a document, so a syntax error in one is no gap.
        noteGap(!document.cutShort || unit.kind != UnitKind::File,
                "It has a syntax error; only text rules were run on what follows that.");
        if (!document.rejection.empty() && unit.kind == UnitKind::File) {
            unit.remark = "Its YAML is not valid (" + document.rejection + "), so its fields were read by indentation.";
        }
        if (document.fields.size() <= fieldsLeft_) {
            fieldsLeft_ -= document.fields.size();
            unit.fields = std::move(document.fields);
        }
    }

    void decode(const Unit& unit, Children& children) {
        Payloads payloads = payloadsIn(unit.text, std::min(decodedBytesLeft_, limits::analysedBytes));
        noteGap(payloads.complete, "It holds more encoded text than the limit; the rest was not decoded.");
        if (&unit == root_ && bundle::hasWideMark(unit.file->bytes)) {
            payloads.found.push_back(
                {{0, unit.text.size()},
                 "plain text behind a false byte order mark",
                 plainStretchesOf(std::string_view(unit.file->bytes).substr(0, limits::analysedBytes))});
        }
        for (Payload& payload : payloads.found) {
            decodedBytesLeft_ -= std::min(decodedBytesLeft_, payload.text.size());
            children.add({.file = unit.file,
                          .parent = &unit,
                          .kind = UnitKind::Decoded,
                          .language = languageOf(payload, unit),
                          .label = std::move(payload.encoding),
                          .text = std::move(payload.text),
                          .whole = unit.original(payload.span)});
        }
    }

    void cut(Unit& unit, int depth) {
        readStructure(unit);
        Children children(depth < deepest ? room_ : 0);
        if (unit.language == Language::Markdown) {
            cutMarkdown(unit, children);
        }
        if (unit.language == Language::Markdown || unit.language == Language::Html) {
            cutMarkup(unit, children);
        }
        if (unit.language == Language::OtherCode) {
            cutRecipes(unit, children);
        }
        if (unit.kind == UnitKind::File && unit.language >= Language::Python && unit.language <= Language::Tsx) {
            cutToolDescriptions(unit, children);
        }
        cutFields(unit, children);
        // What was cut from a text has been searched with it.
        if (unit.kind == UnitKind::File || unit.kind == UnitKind::Decoded) {
            decode(unit, children);
        }
        noteGap(!children.overflowed(), "It holds code or encoded text in more pieces or layers than the limit.");
        std::vector<Unit> found = children.take();
        room_ -= found.size();
        for (Unit& child : found) {
            cut(units_.emplace_back(std::move(child)), depth + 1);
        }
    }

    /// By path, the frontmatter that was read when the bundle was opened.
    std::map<std::string_view, const std::vector<bundle::Field>*> knownFields_;
    Units units_;
    Unit* root_ = nullptr;
    std::size_t room_ = 0;
    std::size_t fieldsLeft_ = mostFields;
    std::size_t decodedBytesLeft_ = 4 * limits::analysedBytes;
};

} // namespace

Span Unit::original(Span span) const {
    if (pieces.empty()) {
        return whole;
    }
    const auto place = [this](std::size_t offset) {
        const auto next = std::ranges::upper_bound(pieces, offset, {}, &Piece::offset);
        const Piece& piece = next == pieces.begin() ? *next : *std::prev(next);
        return piece.original + (offset - std::min(offset, piece.offset));
    };
    const std::size_t begin = std::clamp(place(span.begin), whole.begin, whole.end);
    return {begin, span.end > span.begin ? std::clamp(place(span.end - 1) + 1, begin, whole.end) : begin};
}

Location Unit::locate(Span span) const {
    return file->locate(original(span));
}

bool Unit::concealed() const {
    return kind == UnitKind::Decoded || (parent != nullptr && parent->concealed());
}

Units unitsOf(const bundle::Bundle& bundle) {
    return unitsOf(bundle, {});
}

Units unitsOf(const bundle::Bundle& bundle, const MayCut& mayCut) {
    Cutter cutter(bundle);
    for (const bundle::File& file : bundle.files()) {
        if (file.text) {
            cutter.add(file, !mayCut || mayCut(file));
        }
    }
    return cutter.take();
}

} // namespace assayer::syntax
