#include "core/report/template.h"

#include "core/model/resources.h"
#include "core/report/publication.h"

#include <QString>

#include <kainjow/mustache.hpp>

namespace assayer::report {

namespace mustache = kainjow::mustache;

class TemplateData {
public:
    TemplateData(Markup markup, const Mask& mask) : markup_(markup), mask_(mask) {}

    mustache::data of(const Fields& fields) const {
        mustache::data data;
        const auto set = [&](const std::string& key, const std::string& value) {
            data.set(key, value.empty() ? mustache::data(false) : mustache::data(value));
        };
        for (const auto& [key, text] : fields.texts_) {
            set(key, escaped(mask_(text), markup_));
        }
        for (const auto& [key, markup] : fields.markups_) {
            set(key, markup);
        }
        for (const auto& [key, members] : fields.lists_) {
            data.set(key, mustache::data(mustache::data::type::list));
            data.set("any_" + key, true);
            for (const Fields& member : members) {
                data[key].push_back(of(member));
            }
        }
        return data;
    }

private:
    Markup markup_;
    const Mask& mask_;
};

Fields& Fields::text(const std::string& key, std::string_view value) {
    texts_[key] = value;
    return *this;
}

Fields& Fields::words(const std::string& key, const QString& value) {
    return text(key, value.toStdString());
}

Fields& Fields::flag(const std::string& key, bool value) {
    return markup(key, value ? "true" : "");
}

Fields& Fields::markup(const std::string& key, std::string value) {
    markups_[key] = std::move(value);
    return *this;
}

Fields& Fields::add(const std::string& key, Fields member) {
    lists_[key].push_back(std::move(member));
    return *this;
}

std::string fillTemplate(const std::string& name, const Fields& fields, Markup markup, const Mask& mask) {
    mustache::data data = TemplateData(markup, mask).of(fields);
    for (const std::string& path : resourcesIn("page")) {
        data.set(path.substr(path.rfind('/') + 1), mustache::partial([path] { return std::string(resource(path)); }));
    }
    mustache::mustache page{std::string(resource("page/" + name))};
    // Every value is escaped already, whichever kind of tag a template uses for it.
    page.set_custom_escape([](const std::string& text) { return text; });
    std::string text = page.render(data);
    if (!page.is_valid()) {
        throw std::logic_error(name + ": " + page.error_message());
    }
    return markup == Markup::Markdown ? tidied(text) : text;
}

} // namespace assayer::report
