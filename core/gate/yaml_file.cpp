#include "core/gate/yaml_file.h"

#include "core/audit/words.h"
#include "core/bundle/encoding.h"
#include "core/gate/words.h"
#include "core/model/error.h"

#include <QFile>
#include <QFileInfo>

#include <set>

namespace assayer::gate::yaml {
namespace {

using audit::fill;

std::string contentOf(const std::filesystem::path& path) {
    constexpr qint64 largest = 32 << 20;
    const auto refusal = [&](const QString& cause) {
        return Error(fill(Gate::tr("%1 cannot be read: %2."), path.string(), cause.toStdString()));
    };
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw refusal(Gate::tr("it is a folder"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw refusal(file.errorString());
    }
    const QByteArray bytes = file.read(largest + 1);
    if (bytes.size() > largest) {
        throw refusal(Gate::tr("it is larger than %1 MiB").arg(largest >> 20));
    }
    bundle::Decoding decoded = bundle::decodeText(bytes.toStdString());
    if (!decoded.valid || decoded.text.find('\0') != npos) {
        throw refusal(Gate::tr("it is not UTF-8 text"));
    }
    return std::move(decoded.text);
}

/// The library reads the first document and passes over the rest.
void refuseSecondDocument(std::string_view text) {
    bool begun = false;
    bool ended = false;
    YAML::Mark mark;
    for (const std::string_view line : split(text, '\n')) {
        const bool marker = line.starts_with("---") || line.starts_with("...");
        const std::string_view content = trimmed(line.substr(marker ? 3 : 0));
        ended = ended || (marker && begun);
        if (!content.empty() && !content.starts_with('#') && !line.starts_with('%')) {
            if (ended) {
                throw YAML::Exception(mark, fill(Gate::tr("a second document starts here, and only one is read")));
            }
            begun = true;
        }
        ++mark.line;
    }
}

} // namespace

void readFile(const std::filesystem::path& file, const std::function<void(const YAML::Node&)>& read) {
    const std::string text = contentOf(file);
    try {
        refuseSecondDocument(text);
        read(YAML::Load(text));
    } catch (const YAML::Exception& error) {
        throw Error(file.string() + ':' + std::to_string(std::max(0, error.mark.line) + 1) + ": " + error.msg);
    }
}

void reject(const YAML::Node& node, const QString& problem) {
    throw YAML::Exception(node.Mark(), problem.toStdString());
}

void rejectChoice(const YAML::Node& node, const std::string& choices) {
    reject(
        node,
        Gate::tr("“%1” is none of: %2").arg(audit::argumentOf(oneLine(node.Scalar(), 80)), audit::argumentOf(choices)));
}

std::map<std::string, YAML::Node> membersOf(const YAML::Node& node, const std::vector<std::string_view>& keys) {
    if (!node.IsMap() && !node.IsNull()) {
        reject(node, Gate::tr("expected “key: value” with one of these keys: %1").arg(join(keys, ", ").c_str()));
    }
    std::map<std::string, YAML::Node> members;
    std::set<std::string> seen;
    for (const auto& member : node) {
        const std::string key = textOf(member.first);
        if (std::ranges::count(keys, key) == 0) {
            rejectChoice(member.first, join(keys, ", "));
        }
        if (!seen.insert(key).second) {
            reject(member.first, Gate::tr("“%1” is given twice").arg(key.c_str()));
        }
        if (!member.second.IsNull()) {
            members.emplace(key, member.second);
        }
    }
    return members;
}

std::vector<YAML::Node> itemsOf(const YAML::Node& node) {
    return node.IsSequence() ? std::vector<YAML::Node>(node.begin(), node.end()) : std::vector<YAML::Node>(1, node);
}

std::string textOf(const YAML::Node& node) {
    if (!node.IsScalar()) {
        reject(node, Gate::tr("expected one value here"));
    }
    return std::string(trimmed(node.Scalar()));
}

} // namespace assayer::gate::yaml
