#include "core/registry/host_marks.h"

#include "core/audit/saving.h"
#include "core/audit/words.h"
#include "core/bundle/encoding.h"
#include "core/flow/hosts.h"
#include "core/model/json_fields.h"
#include "core/model/strings.h"

#include <QFile>
#include <QLockFile>

namespace assayer::registry {

using audit::Words;

namespace {

constexpr const char* marksFile = "hosts.json";

void markFields(auto& io, FieldsOf<HostMark> auto& mark) {
    io("host", mark.host);
    io("trust", mark.trust);
    io("reason", mark.reason);
    io("reviewer", mark.reviewer);
}

} // namespace

std::string HostMark::describe() const {
    return audit::fill(trust == Trust::Bad ? Words::tr("Known bad: %1") : Words::tr("Trusted: %1"), reason);
}

HostMarks HostMarks::in(const std::filesystem::path& folder) {
    QFile file(folder / marksFile);
    HostMarks marks;
    if (!file.exists()) {
        return marks;
    }
    try {
        if (!file.open(QIODevice::ReadOnly)) {
            throw Error(file.errorString().toStdString());
        }
        const Json json = Json::parse(bundle::decodeText(file.readAll().toStdString()).text);
        for (const Json& entry : json.at("hosts")) {
            HostMark mark;
            const FieldReader io(entry);
            markFields(io, mark);
            if (!entry.at("trust").is_string()) {
                throw Error(dump(entry));
            }
            mark.host = flow::hostOf(entry.at("host").get<std::string>()).value_or(mark.host);
            marks.marks_[mark.host] = mark;
        }
    } catch (const std::exception& error) {
        throw Error(audit::fill(Words::tr("The marks of hosts in %1 cannot be read (%2). Mend or remove the file."),
                                (folder / marksFile).string(), oneLine(error.what(), 200)));
    }
    return marks;
}

HostMarks HostMarks::mark(const std::filesystem::path& folder, std::string_view host, std::optional<Trust> trust,
                          std::string_view reason, const std::string& reviewer) {
    const auto name = flow::hostOf(host);
    if (!name) {
        throw Error(audit::fill(Words::tr("“%1” is no host. Give a name such as example.com, or an address."), host));
    }
    if (trust && trimmed(reason).empty()) {
        throw Error(audit::fill(Words::tr("A mark needs a reason.")));
    }
    QLockFile lock(QString::fromStdString((folder / marksFile).native() + ".lock"));
    lock.lock();
    HostMarks marks = in(folder);
    marks.marks_.erase(*name);
    if (trust) {
        marks.marks_[*name] = {*name, *trust, std::string(trimmed(reason)), reviewer};
    }
    Json hosts = Json::array();
    for (const auto& [key, mark] : marks.marks_) {
        FieldWriter io(hosts.emplace_back());
        markFields(io, mark);
    }
    audit::saveFile(folder / marksFile, dump({{"format_version", 1}, {"hosts", hosts}}, 2) + '\n');
    return marks;
}

const HostMark* HostMarks::of(std::string_view host) const {
    for (std::size_t from = 0; from < host.size(); from = std::min(host.find('.', from), host.size()) + 1) {
        if (const auto found = marks_.find(host.substr(from)); found != marks_.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

} // namespace assayer::registry
