#include "core/importers/loose_json.h"

#include "core/importers/formats.h"
#include "core/model/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace assayer::importers {
namespace {

/// Reads one value without building it, to learn where it ends and whether it is safe to build. Comparing and
/// printing a value recurse, so its depth is limited.
class JsonProbe : public nlohmann::json_sax<nlohmann::json> {
public:
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool key(string_t&) override { return true; }
    bool start_object(std::size_t) override { return descend(); }
    bool start_array(std::size_t) override { return descend(); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        // The library goes on to quote the last token, which can be a secret or a megabyte long.
        std::string_view message = error.what();
        message = message.substr(0, message.find("; last read"));
        const std::size_t dash = message.find(" - ");
        fault_ = oneLine(message.substr(dash == npos ? message.find(' ') : dash + 3), 120);
        return false;
    }

    const std::string& fault() const { return fault_; }

private:
    bool descend() {
        constexpr int deepest = 256;
        if (++depth_ > deepest) {
            fault_ = Importers::tr("it is nested too deeply").toStdString();
        }
        return fault_.empty();
    }

    int depth_ = 0;
    std::string fault_;
};

/// Whether a `\u` escape of a surrogate starts here whose second digit is one of `digits`.
bool isSurrogateAt(std::string_view text, std::size_t offset, std::string_view digits) {
    const std::string escape = offset + 6 <= text.size() ? lowerCase(text.substr(offset, 4)) : "";
    return escape.starts_with("\\ud") && digits.find(escape.back()) != npos;
}

/// Returns the length of the escape at this offset.
std::size_t mendEscape(std::string& text, std::size_t offset) {
    if (isSurrogateAt(text, offset, "89ab") && isSurrogateAt(text, offset + 6, "cdef")) {
        return 12;
    }
    if (isSurrogateAt(text, offset, "89abcdef")) {
        text.replace(offset, 6, "\\ufffd");
    }
    return 2;
}

} // namespace

LooseJson::LooseJson(const QString& text) : json_(std::make_shared<const nlohmann::json>(text.toStdString())) {}

LooseJson LooseJson::of(const Json& json) {
    return parse(assayer::dump(json));
}

LooseJson LooseJson::parse(std::string_view text) {
    LooseJson value;
    if (JsonProbe probe; nlohmann::json::sax_parse(text, &probe)) {
        value.json_ = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text));
    }
    return value;
}

const nlohmann::json& LooseJson::json() const {
    static const nlohmann::json null;
    return json_ ? *json_ : null;
}

LooseJson LooseJson::part(const nlohmann::json& member) const {
    LooseJson value;
    value.json_ = {json_, &member};
    return value;
}

LooseJson LooseJson::operator[](std::string_view key) const {
    const auto member = json().find(std::string(key));
    return member == json().end() ? LooseJson() : part(*member);
}

LooseJson LooseJson::operator[](std::int64_t index) const {
    const auto position = static_cast<std::size_t>(index);
    return isArray() && position < json().size() ? part(json()[position]) : LooseJson();
}

std::vector<std::string> LooseJson::keys() const {
    std::vector<std::string> names;
    for (auto member = json().begin(); isObject() && member != json().end(); ++member) {
        names.push_back(member.key());
    }
    return names;
}

bool LooseJson::isNull() const {
    return json().is_null();
}

bool LooseJson::isObject() const {
    return json().is_object();
}

bool LooseJson::isArray() const {
    return json().is_array();
}

bool LooseJson::isString() const {
    return json().is_string();
}

bool LooseJson::isNumber() const {
    return json().is_number();
}

bool LooseJson::isBool() const {
    return json().is_boolean();
}

bool LooseJson::toBool(bool otherwise) const {
    return isBool() ? json().get<bool>() : otherwise;
}

double LooseJson::toDouble(double otherwise) const {
    return isNumber() ? json().get<double>() : otherwise;
}

QString LooseJson::toString() const {
    return isString() ? QString::fromStdString(json().get_ref<const std::string&>()) : QString();
}

std::string LooseJson::dump() const {
    return json().dump();
}

bool LooseJson::operator==(const LooseJson& other) const {
    return json() == other.json();
}

std::string textOf(const LooseJson& value) {
    return (value.isNumber() ? QString::number(value.toDouble(), 'g', 15) : value.toString()).toStdString();
}

std::string firstText(std::initializer_list<LooseJson> values) {
    for (const LooseJson& value : values) {
        if (std::string text = textOf(value); !text.empty()) {
            return text;
        }
    }
    return {};
}

std::optional<double> numberOf(const LooseJson& value) {
    if (value.isNumber()) {
        return value.toDouble();
    }
    const QString text = value.toString().trimmed();
    const auto end = std::ranges::find_if(text, [](QChar c) { return !c.isDigit() && c != '.'; });
    bool valid = false;
    const double number = text.first(end - text.begin()).toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

int countOf(const LooseJson& value) {
    return static_cast<int>(std::clamp(numberOf(value).value_or(0), 0.0, 1e8));
}

std::vector<LooseJson> itemsOf(const LooseJson& value) {
    std::vector<LooseJson> items;
    for (std::size_t index = 0; value.isArray() && index < value.json().size(); ++index) {
        items.push_back(value.part(value.json()[index]));
    }
    return items;
}

std::string asStrictJson(std::string text) {
    bool inString = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '"' || character == '\n') {
            inString = character == '"' && !inString;
        } else if (inString) {
            offset += character == '\\' ? mendEscape(text, offset) - 1 : 0;
        } else if (character == 'N' || character == 'I' || character == '-') {
            for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
                if (std::string_view(text).substr(offset).starts_with(word)) {
                    // An empty string reads as missing too, and fits where "null" would not.
                    text.replace(offset, word.size(), "\"\"" + std::string(word.size() - 2, ' '));
                    offset += word.size() - 1;
                    break;
                }
            }
        }
    }
    return text;
}

std::optional<JsonFault> findJson(std::string_view text, const std::function<bool(const LooseJson&)>& take) {
    std::istringstream stream{std::string(text)};
    std::string reason;
    Span longest;
    for (std::size_t start = text.find('{'); start != npos;) {
        stream.seekg(static_cast<std::streamoff>(start));
        JsonProbe probe;
        const bool whole = nlohmann::json::sax_parse(stream, &probe, nlohmann::json::input_format_t::json, false);
        stream.clear();
        const Span piece{start, static_cast<std::size_t>(stream.tellg())};
        if (whole && take(LooseJson::parse(text.substr(start, piece.size())))) {
            return std::nullopt;
        }
        if (!whole && piece.size() > longest.size()) {
            longest = piece;
            reason = probe.fault();
        }
        // What has been read once is not read again, so a piece of a broken document is never taken for a whole one.
        start = text.find('{', std::max(piece.end - 1, start + 1));
    }
    if (longest.size() == 0) {
        return std::nullopt;
    }
    return JsonFault{reason, static_cast<std::size_t>(std::ranges::count(text.substr(0, longest.end - 1), '\n')) + 1};
}

} // namespace assayer::importers
