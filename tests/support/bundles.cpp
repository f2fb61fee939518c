#include "tests/support/bundles.h"

#include "core/bundle/platform.h"
#include "core/model/error.h"

#include <archive.h>
#include <archive_entry.h>

#include <fstream>
#include <sstream>

namespace assayer::test {
namespace {

std::string archiveOf(const Files& files, const std::function<void(archive*)>& configure) {
    const bundle::Utf8Locale locale;
    std::string bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    configure(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* out, const void* data, std::size_t size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const auto& [path, content] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(content));
        if (archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN) {
            throw std::runtime_error(archive_error_string(writer.get()));
        }
        archive_write_data(writer.get(), content.data(), content.size());
    }
    archive_write_close(writer.get());
    return bytes;
}

} // namespace

std::vector<bundle::Entry> entriesOf(const Files& files) {
    std::vector<bundle::Entry> entries;
    for (const auto& [path, content] : files) {
        entries.push_back({path, bundle::EntryKind::File, content});
    }
    return entries;
}

bundle::Bundle bundleOf(const Files& files) {
    return bundle::Bundle::fromEntries(entriesOf(files));
}

std::string zipOf(const Files& files) {
    return archiveOf(files, archive_write_set_format_zip);
}

std::string encryptedZipOf(const Files& files) {
    return archiveOf(files, [](archive* writer) {
        archive_write_set_format_zip(writer);
        archive_write_set_options(writer, "zip:encryption=traditional");
        archive_write_set_passphrase(writer, "open sesame");
    });
}

std::string tarballOf(const Files& files) {
    return archiveOf(files, [](archive* writer) {
        archive_write_set_format_pax_restricted(writer);
        archive_write_add_filter_gzip(writer);
    });
}

std::string gzipOf(std::string bytes) {
    return archiveOf({{"data", std::move(bytes)}}, [](archive* writer) {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    });
}

std::string readFile(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::string repeated(std::string_view text, std::size_t count) {
    std::string all(count == 0 ? "" : text);
    while (all.size() < text.size() * count) {
        all.append(all, 0, (text.size() * count) - all.size());
    }
    return all;
}

std::string errorOf(const std::function<void()>& call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

// Qt cannot remove a file whose name is no UTF-8.
Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path(), ignored);
}

std::filesystem::path Scratch::path(const std::filesystem::path& relative) const {
    const std::filesystem::path root = folder_.path().toStdString();
    return relative.empty() ? root : root / relative;
}

std::filesystem::path Scratch::write(const std::filesystem::path& relative, std::string_view bytes) const {
    std::filesystem::path file = path(relative);
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes)) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

std::filesystem::path Scratch::writeFolder(const std::filesystem::path& relative, const Files& files) const {
    std::filesystem::create_directories(path(relative));
    for (const auto& [name, content] : files) {
        write(relative / name, content);
    }
    return path(relative);
}

std::string base64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

} // namespace assayer::test
