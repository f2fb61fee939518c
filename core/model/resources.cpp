#include "core/model/resources.h"

#include <QDirIterator>
#include <QResource>

#include <algorithm>
#include <stdexcept>

namespace assayer {
namespace {

QString qtPath(std::string_view path) {
    return ":/" + QString::fromUtf8(path.data(), static_cast<qsizetype>(path.size()));
}

} // namespace

std::string_view resource(std::string_view path) {
    const QResource file(qtPath(path));
    if (!file.isValid()) {
        throw std::logic_error("no such resource: " + std::string(path));
    }
    return {reinterpret_cast<const char*>(file.data()), static_cast<std::size_t>(file.size())};
}

std::vector<std::string> resourcesIn(std::string_view folder) {
    std::vector<std::string> paths;
    QDirIterator files(qtPath(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        paths.push_back(files.next().mid(2).toStdString());
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace assayer
