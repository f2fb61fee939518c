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

} // namespace

void saveFile(const std::filesystem::path& file, std::string_view bytes) {
    const QFileInfo target(file);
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
