#pragma once

#include "core/report/publication.h"
#include "core/report/template.h"

/// The values that the templates of resources/page are filled with.
namespace assayer::report {

/// The fixed words of every template, under keys that begin with `t_`.
Fields pageWithLabels();

Fields auditPage(const Publication& publication, Markup markup);
/// The same without the parts that take long to make and to read.
Fields previewPage(const Publication& publication);

/// The groups in the order of the page, which numbers them from 1.
std::vector<const audit::Group*> groupsInPageOrder(const audit::State& state);
/// What a list says of a group: its number, title, severity and decision.
Fields groupHeading(const Publication& publication, const audit::Group& group, std::size_t number);
/// The title, the outcome with its signatures, and the facts beside them.
void addHead(Fields& page, const Publication& publication);
void addFindings(Fields& page, const Publication& publication, Markup markup);
/// The parts of a repository, and the code that starts unasked.
void addInventory(Fields& page, const Publication& publication);
void addEngines(Fields& page, const Publication& publication);
Fields profileSection(const airq::Profile& profile);

Fields noteFields(const audit::Note& note);
/// "28 May 2026, 11:53 UTC"
std::string dateText(audit::Time time);

} // namespace assayer::report
