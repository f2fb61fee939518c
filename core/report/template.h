#pragma once

#include "core/report/markup.h"

#include <map>
#include <vector>

class QString;

namespace assayer::report {

class Mask;

/// The values for a template of resources/page, or for one of its sections. An empty value or list counts as false,
/// and `any_KEY` is true for a list with members.
class Fields {
public:
    /// Plain text, which is masked and escaped when the template is filled.
    Fields& text(const std::string& key, std::string_view value);
    Fields& words(const std::string& key, const QString& value);
    Fields& flag(const std::string& key, bool value);
    /// Markup that is already masked and safe.
    Fields& markup(const std::string& key, std::string value);
    /// Appends to a list.
    Fields& add(const std::string& key, Fields member);

private:
    friend class TemplateData;

    std::map<std::string, std::string> texts_;
    std::map<std::string, std::string> markups_;
    std::map<std::string, std::vector<Fields>> lists_;
};

/// `name` is a file of resources/page, each of which can include the others by name.
std::string fillTemplate(const std::string& name, const Fields& fields, Markup markup, const Mask& mask);

} // namespace assayer::report
