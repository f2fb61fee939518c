#include "core/bundle/bundle.h"

#include "core/bundle/encoding.h"
#include "core/bundle/files.h"
#include "core/bundle/loading.h"
#include "core/bundle/parts.h"
#include "core/bundle/signatures.h"
#include "core/bundle/source.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

/// Of names and contents only, so that a folder and its archive have the same one.
std::string digestOf(const std::vector<Entry>& entries) {
    std::vector<std::string> lines;
    for (const Entry& entry : entries) {
        if (!isDesktopLitter(entry)) {
            lines.push_back(entry.path + '\0' + std::string(nameOf(entry.kind)) + ' ' + sha256(entry.content) + '\n');
        }
    }
    std::ranges::sort(lines);
    return sha256(join(lines, ""));
}

std::string nameFromPath(const std::string& given) {
    std::error_code error;
    std::filesystem::path path = std::filesystem::absolute(given, error).lexically_normal();
    if (!path.has_filename() || isManifestPath(path.native())) {
        path = path.parent_path();
    }
    std::string name = decodeName(path.filename().native());
    for (const std::string_view ending : {".zip", ".skill", ".tgz", ".gz", ".xz", ".bz2", ".zst", ".tar", ".md"}) {
        if (name.size() > ending.size() && lowerCase(name).ends_with(ending)) {
            name.erase(name.size() - ending.size());
        }
    }
    return name;
}

std::ptrdiff_t depthOf(std::string_view path) {
    return std::ranges::count(path, '/');
}

bool isPlural(std::string_view manifestPath) {
    return lowerCase(manifestPath).ends_with("skills.md");
}

/// Where there is a choice, agents take SKILL.md before any other spelling.
std::vector<const File*> manifestFiles(const std::vector<File>& files) {
    std::vector<const File*> found;
    for (const File& file : files) {
        if (isManifestPath(file.path())) {
            found.push_back(&file);
        }
    }
    std::ranges::stable_sort(found, {}, [](const File* file) {
        return std::tuple(depthOf(file->path()), ascii::baseName(file->path()) != "SKILL.md", isPlural(file->path()));
    });
    return found;
}

bool couldBeSkill(const File& file) {
    return file.report.language != Language::Text || file.content == Content::Program || isManifestPath(file.path());
}

} // namespace

Location File::locate(Span span) const {
    Location location = text->locate(span);
    location.file = report.path;
    return location;
}

Bundle Bundle::open(const std::filesystem::path& path) {
    Bundle bundle = fromEntries(readEntries(path), path.native());
    if (bundle.files_.empty()) {
        throw Error(decodeName(path.native()) + " is no bundle: it is empty. Open the folder that holds a SKILL.md.");
    }
    if (bundle.manifests_.empty() && std::ranges::none_of(bundle.files_, couldBeSkill)) {
        throw Error(
            decodeName(path.native()) +
            " is no bundle: it has no SKILL.md, and no other Markdown or code. Open the folder that holds a SKILL.md.");
    }
    return bundle;
}

Bundle Bundle::fromEntries(std::vector<Entry> entries, std::string path) {
    Bundle bundle;
    const auto tail = std::ranges::stable_partition(
        entries, [](const Entry& entry) { return entry.kind != EntryKind::DocumentText; });
    const std::vector<Entry> documents(std::make_move_iterator(tail.begin()), std::make_move_iterator(tail.end()));
    entries.erase(tail.begin(), tail.end());
    bundle.info_.sha256 = digestOf(entries);
    bundle.files_ = filesOf(std::move(entries));
    assignRoles(bundle.files_);

    bool ownManifest = false;
    for (const File* named : manifestFiles(bundle.files_)) {
        const auto target = named->content == Content::Link ? linkTarget(*named) : std::nullopt;
        const File* file = target ? bundle.find(*target) : named;
        if (file == nullptr || !file->text) {
            continue;
        }
        Manifest manifest = readManifest(file->path(), file->text->view());
        // Beside a manifest, a skills.md is as a rule a page about skills.
        if (bundle.manifests_.empty() || !isPlural(named->path()) || !manifest.name.empty()) {
            ownManifest = ownManifest || depthOf(named->path()) == 0;
            bundle.manifests_.push_back(std::move(manifest));
        }
    }
    if (bundle.manifests_.empty() && bundle.files_.size() == 1 && bundle.files_[0].text) {
        const File& only = bundle.files_[0];
        if (only.report.language == Language::Markdown) {
            bundle.manifests_.push_back(readManifest(only.path(), only.text->view()));
        }
    }

    auto plugin = ownManifest ? std::nullopt : pluginManifestAt(bundle, "");
    const bool oneSkill = ownManifest || (bundle.manifests_.size() == 1 && !plugin);
    const Manifest identity = identityOf(bundle, "", oneSkill ? bundle.manifests_.data() : nullptr);
    bundle.info_.name = identity.name;
    bundle.info_.version = identity.version;
    bundle.info_.description = identity.description;
    bundle.info_.publisher = identity.publisher;
    if (plugin) {
        bundle.manifests_.insert(bundle.manifests_.begin(), std::move(*plugin));
    }
    if (bundle.info_.name.empty() && !path.empty()) {
        bundle.info_.name = nameFromPath(path);
    }
    bundle.info_.path = std::move(path);
    for (const Entry& document : documents) {
        bundle.setDocumentText(document.path, document.content);
    }
    return bundle;
}

std::vector<Entry> Bundle::entries() const {
    std::vector<const File*> own;
    for (const File& file : files_) {
        if (!file.nested) {
            own.push_back(&file);
        }
    }
    // Entries of one name keep their order: the first has the plain path, and "(copy 9)" is shorter than "(copy 10)".
    std::ranges::stable_sort(own, {}, [](const File* file) {
        return std::pair<std::string_view, std::size_t>(file->entryPath, file->path().size());
    });
    std::vector<Entry> entries;
    entries.reserve(own.size());
    for (const File* file : own) {
        const EntryKind other = file->content == Content::Link ? EntryKind::Link : EntryKind::File;
        entries.push_back(
            {file->entryPath, file->content == Content::Missing ? EntryKind::Unreadable : other, file->bytes});
    }
    for (const File& file : files_) {
        if (file.extracted) {
            entries.push_back({file.path(), EntryKind::DocumentText, std::string(file.text->view())});
        }
    }
    return entries;
}

std::span<const File> Bundle::membersOf(const File& archive) const {
    const std::string prefix = archive.path() + "!/";
    const auto first = std::ranges::lower_bound(files_, prefix, {}, &File::path);
    return {first,
            std::find_if_not(first, files_.end(), [&](const File& file) { return file.path().starts_with(prefix); })};
}

File* Bundle::findToChange(std::string_view path) {
    const File* file = find(path);
    return file != nullptr ? &files_[static_cast<std::size_t>(file - files_.data())] : nullptr;
}

void Bundle::setDocumentText(std::string_view path, std::string_view text) {
    // An audit file may come from anyone, and must not be able to put other text in place of a file's own.
    if (File* file = findToChange(path); file != nullptr && !file->text) {
        file->text.emplace(decodeText(text).text);
        file->extracted = true;
    }
}

void Bundle::setStatus(std::string_view path, FileStatus status, std::string reason) {
    if (File* file = findToChange(path)) {
        file->report.status = status;
        file->report.reason = std::move(reason);
    }
}

const File* Bundle::find(std::string_view path) const {
    const auto found =
        std::ranges::lower_bound(files_, path, {}, [](const File& file) { return std::string_view(file.path()); });
    return found != files_.end() && found->path() == path ? &*found : nullptr;
}

} // namespace assayer::bundle
