#include "core/audit/saving.h"

#include "core/audit/journal.h"
#include "core/audit/words.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <fcntl.h>
#include <unistd.h>

namespace assayer::audit {
namespace {

Error cannotWrite(const std::filesystem::path& file, const std::string& cause) {
    return Error(fill(Words::tr("%1 cannot be written: %2. Choose another place."), file.string(), cause));
}

void flushFolderOf(const std::filesystem::path& file) {
    const int folder =
        ::open(std::filesystem::absolute(file).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

/// Compares by identity rather than by name, so that a link or another spelling of a path changes nothing.
bool isOrIsWithin(const std::filesystem::path& file, const std::filesystem::path& source) {
    std::error_code ignored;
    for (auto place = std::filesystem::canonical(file, ignored); place.has_filename(); place = place.parent_path()) {
        if (std::filesystem::equivalent(place, source, ignored)) {
            return true;
        }
    }
    return false;
}

void refuseToReplaceWork(const std::filesystem::path& file, const std::vector<std::string>& sources) {
    if (isAuditFile(file)) {
        throw Error(fill(Words::tr("This would replace the audit %1. Choose another file."), file.string()));
    }
    for (const std::string& source : sources) {
        if (std::error_code ignored; std::filesystem::exists(source, ignored) && isOrIsWithin(file, source)) {
            throw Error(fill(Words::tr("This would replace %1, which is part of what was read. Choose another file."),
                             file.string()));
        }
    }
}

} // namespace

std::vector<std::string> sourcesOf(const State& state) {
    std::set<std::string> sources;
    for (const Version& version : state.versions) {
        const std::filesystem::path root = version.info.path;
        if (std::error_code ignored; !std::filesystem::is_directory(root, ignored)) {
            sources.insert(root);
            continue;
        }
        // The folder itself is no source: a page that was exported into it later may be exported again.
        for (const FileReport& file : state.scan().files) {
            sources.insert(root / file.path);
        }
    }
    return {sources.begin(), sources.end()};
}

void saveFile(const std::filesystem::path& file, std::string_view bytes, const std::vector<std::string>& sources) {
    const QFileInfo target(file);
    if (target.isFile()) {
        refuseToReplaceWork(file, sources);
    }
    if (target.isDir()) {
        throw cannotWrite(file, fill(Words::tr("it is a folder")));
    }
    const bool special = target.exists() && !target.isFile();
    QSaveFile replacement(target.filePath());
    QFile device(target.filePath());
    QFileDevice& output = special ? static_cast<QFileDevice&>(device) : replacement;
    if (!output.open(QIODevice::WriteOnly) ||
        output.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) ||
        !(special ? device.flush() : replacement.commit())) {
        throw cannotWrite(file, output.errorString().toStdString());
    }
}

void saveDraft(const std::filesystem::path& file, IfPresent ifPresent,
               const std::function<void(const std::filesystem::path& draft)>& write) {
    std::error_code failure;
    const auto folder = std::filesystem::absolute(file).parent_path();
    if (!std::filesystem::is_directory(folder, failure) || ::access(folder.c_str(), W_OK) != 0) {
        throw cannotWrite(file, fill(Words::tr("its folder is missing or read-only")));
    }
    const std::filesystem::path draft = folder / (".assayer-" + newUuid());
    const auto cleanUp = qScopeGuard([&] { std::filesystem::remove(draft, failure); });
    write(draft);
    if (ifPresent == IfPresent::Replace) {
        std::filesystem::rename(draft, file, failure);
    } else if (!QFile::rename(draft, file)) {
        failure = std::make_error_code(std::filesystem::exists(file) ? std::errc::file_exists : std::errc::io_error);
    }
    if (failure) {
        throw cannotWrite(file, failure.message());
    }
    flushFolderOf(file);
}

} // namespace assayer::audit
