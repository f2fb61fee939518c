#include "core/bundle/encoding.h"
#include "core/bundle/loading.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/services/http.h"
#include "core/services/link_transfers.h"

#include <git2.h>

#include <atomic>
#include <future>
#include <thread>

namespace assayer::services {
namespace {

template <typename Object>
using GitOwned = std::unique_ptr<Object, void (*)(Object*)>;

/// What the thread of a fetch shares with the one that waits for it.
struct FetchWatch {
    std::atomic<std::uint64_t> bytes = 0;
    std::atomic<std::uint64_t> signsOfLife = 0;
    std::atomic<bool> abandoned = false;
};

class RepositoryFetch {
public:
    RepositoryFetch(Link link, std::size_t limit, std::shared_ptr<FetchWatch> watch)
        : link_(std::move(link)), limits_{.limit = limit}, watch_(std::move(watch)) {}

    Checkout run(const std::string& scratch) {
        git_repository* repository = nullptr;
        check(git_repository_init(&repository, scratch.c_str(), 1));
        repository_.reset(repository);
        const std::string revision = fetchRevision();

        git_object* found = nullptr;
        if (git_revparse_single(&found, repository, (revision + "^{commit}").c_str()) != 0) {
            failForRef();
        }
        const GitOwned<git_object> commit(found, git_object_free);
        const std::string id = git_oid_tostr_s(git_object_id(found));
        const std::string_view written = link_.folder;
        const auto folder = bundle::pathBelow("", "./" + std::string(written));
        if (!folder || git_revparse_single(&found, repository, (id + ':' + *folder).c_str()) != 0) {
            failForFolder();
        }
        const GitOwned<git_object> tree(found, git_object_free);
        if (git_object_type(found) != GIT_OBJECT_TREE) {
            failForFolder();
        }
        return {entriesIn(*git_object_id(found)), id, *folder};
    }

private:
    void check(int status) const {
        if (watch_->bytes > limits_.limit) {
            failAsOversized(link_.url, limits_);
        }
        if (status == GIT_EAUTH || askedForLogin_) {
            failTransfer(
                Services::tr(
                    "%1 does not exist or is private. Check the address, or clone it yourself and open the folder.")
                    .arg(link_.url.toDisplayString()));
        }
        if (status < 0) {
            const git_error* error = git_error_last();
            failTransfer(
                Services::tr("%1 could not be read as a Git repository: %2. Check the address and the connection.")
                    .arg(link_.url.toDisplayString(),
                         QString::fromStdString(oneLine(error ? error->message : "", 300))));
        }
    }

    [[noreturn]] void failForRef() const {
        failTransfer(
            Services::tr("%1 has no branch, tag or commit named “%2”. Check the link.")
                .arg(link_.url.toDisplayString(), QString::fromStdString(link_.ref.empty() ? "HEAD" : link_.ref)));
    }

    [[noreturn]] void failForFolder() const {
        failTransfer(Services::tr("%1 has no folder “%2” in that version. Check the link.")
                         .arg(link_.url.toDisplayString(), QString::fromStdString(link_.folder)));
    }

    int goOn() const {
        ++watch_->signsOfLife;
        return watch_->abandoned || watch_->bytes > limits_.limit ? GIT_EUSER : 0;
    }

    git_fetch_options options() {
        git_fetch_options options;
        git_fetch_options_init(&options, GIT_FETCH_OPTIONS_VERSION);
        options.download_tags = GIT_REMOTE_DOWNLOAD_TAGS_NONE;
        options.proxy_opts.type =
            link_.url.isLocalFile() || isOnThisMachine(link_.url) ? GIT_PROXY_NONE : GIT_PROXY_AUTO;
        options.callbacks.payload = this;
        options.callbacks.transfer_progress = [](const git_indexer_progress* progress, void* self) {
            static_cast<RepositoryFetch*>(self)->watch_->bytes = progress->received_bytes;
            return static_cast<RepositoryFetch*>(self)->goOn();
        };
        options.callbacks.sideband_progress = [](const char*, int, void* self) {
            return static_cast<RepositoryFetch*>(self)->goOn();
        };
        options.callbacks.credentials = [](git_credential**, const char*, const char*, unsigned int, void* self) {
            static_cast<RepositoryFetch*>(self)->askedForLogin_ = true;
            return static_cast<int>(GIT_EAUTH);
        };
        return options;
    }

    /// The advertised ref that the link means, or null. Moves what follows that ref to the link's folder.
    const git_remote_head* headAmong(std::span<const git_remote_head* const> heads) {
        const std::string written = link_.ref.empty() ? "HEAD" : link_.ref;
        for (std::size_t end = written.size(); end != npos && end > 0; end = written.rfind('/', end - 1)) {
            if (link_.refHoldsFolder) {
                link_.ref = written.substr(0, end);
                link_.folder = written.substr(std::min(end + 1, written.size()));
            }
            // A whole commit id means that commit, even where someone has given a branch its name.
            const std::string name = written.substr(0, end);
            if (name.size() == GIT_OID_HEXSZ && looksLikeCommit(name)) {
                return nullptr;
            }
            for (const char* prefix : {"", "refs/heads/", "refs/tags/"}) {
                const auto found = std::ranges::find_if(heads, [&](auto head) { return prefix + name == head->name; });
                if (found != heads.end()) {
                    return *found;
                }
            }
            if (!link_.refHoldsFolder) {
                break;
            }
        }
        return nullptr;
    }

    static bool looksLikeCommit(std::string_view ref) {
        return ref.size() >= 7 && std::ranges::all_of(ref, [](char c) { return ascii::hexValue(c) >= 0; });
    }

    /// Returns the id of the object that the link's ref names, or the start of it.
    std::string fetchRevision() {
        git_remote* made = nullptr;
        check(git_remote_create_anonymous(&made, repository_.get(), link_.url.toEncoded().constData()));
        const GitOwned<git_remote> remote(made, git_remote_free);
        const git_fetch_options settings = options();
        check(git_remote_connect(made, GIT_DIRECTION_FETCH, &settings.callbacks, &settings.proxy_opts, nullptr));
        const git_remote_head** heads = nullptr;
        std::size_t count = 0;
        check(git_remote_ls(&heads, &count, made));
        const git_remote_head* head = headAmong({heads, count});
        if (head == nullptr && !looksLikeCommit(link_.ref)) {
            failForRef();
        }
        std::string revision = head != nullptr ? git_oid_tostr_s(&head->oid) : link_.ref;
        // Servers need not hand out a commit by its id, so it is looked for in all branches and tags.
        std::array<std::string, 2> wanted{head != nullptr ? head->name : "+refs/heads/*:refs/heads/*",
                                          "+refs/tags/*:refs/tags/*"};
        std::array pointers{wanted[0].data(), wanted[1].data()};
        const git_strarray refspecs{pointers.data(), head != nullptr ? 1U : 2U};
        check(git_remote_download(made, &refspecs, &settings));
        return revision;
    }

    bundle::Entry entryOf(const git_tree_entry* item, std::string path, git_odb* objects) {
        if (git_tree_entry_type(item) != GIT_OBJECT_BLOB) {
            return {std::move(path), bundle::EntryKind::Unreadable, "It is a Git submodule, which is not fetched."};
        }
        std::size_t size = 0;
        git_object_t type = GIT_OBJECT_INVALID;
        check(git_odb_read_header(&size, &type, objects, git_tree_entry_id(item)));
        unpacked_ += size;
        if (unpacked_ > limits_.limit) {
            failAsOversized(link_.url, limits_);
        }
        git_blob* read = nullptr;
        check(git_blob_lookup(&read, repository_.get(), git_tree_entry_id(item)));
        const GitOwned<git_blob> blob(read, git_blob_free);
        return {std::move(path),
                git_tree_entry_filemode(item) == GIT_FILEMODE_LINK ? bundle::EntryKind::Link : bundle::EntryKind::File,
                std::string(static_cast<const char*>(git_blob_rawcontent(read)), git_blob_rawsize(read))};
    }

    std::vector<bundle::Entry> entriesIn(const git_oid& root) {
        git_odb* opened = nullptr;
        check(git_repository_odb(&opened, repository_.get()));
        const GitOwned<git_odb> objects(opened, git_odb_free);
        std::vector<bundle::Entry> entries;
        std::vector<std::pair<git_oid, std::string>> pending{{root, ""}};
        for (std::size_t folders = 0; !pending.empty(); ++folders) {
            const auto [id, prefix] = std::move(pending.back());
            pending.pop_back();
            git_tree* read = nullptr;
            check(git_tree_lookup(&read, repository_.get(), &id));
            const GitOwned<git_tree> tree(read, git_tree_free);
            for (std::size_t index = 0; index < git_tree_entrycount(read); ++index) {
                const git_tree_entry* item = git_tree_entry_byindex(read, index);
                std::string path = prefix + bundle::decodeName(git_tree_entry_name(item));
                unpacked_ += path.size();
                if (git_tree_entry_type(item) == GIT_OBJECT_TREE) {
                    pending.emplace_back(*git_tree_entry_id(item), path + '/');
                } else {
                    entries.push_back(entryOf(item, std::move(path), opened));
                }
                if (entries.size() > bundle::limits::bundleEntries ||
                    folders + pending.size() > bundle::limits::bundleFolders) {
                    failTransfer(
                        Services::tr("%1 has more than the limit of %2 files for a bundle. Link to one of its folders.")
                            .arg(link_.url.toDisplayString(), QString::number(bundle::limits::bundleEntries)));
                }
                if (unpacked_ > limits_.limit) {
                    failAsOversized(link_.url, limits_);
                }
                check(goOn());
            }
        }
        return entries;
    }

    Link link_;
    Transfer limits_;
    std::shared_ptr<FetchWatch> watch_;
    GitOwned<git_repository> repository_{nullptr, git_repository_free};
    std::size_t unpacked_ = 0;
    bool askedForLogin_ = false;
};

} // namespace

Checkout readRepository(const Link& link, const QString& scratch, const Transfer& transfer) {
    // libgit2 has no time limit and cannot be woken from a socket. So it gets a thread that can be left behind, which
    // ends at its next callback. For the same reason the library is never shut down.
    git_libgit2_init();
    const auto watch = std::make_shared<FetchWatch>();
    std::packaged_task<Checkout()> task([link, limit = transfer.limit, watch, folder = scratch.toStdString()] {
        return RepositoryFetch(link, limit, watch).run(folder);
    });
    std::future<Checkout> checkout = task.get_future();
    std::thread(std::move(task)).detach();

    constexpr std::chrono::milliseconds glance(50);
    std::chrono::milliseconds silence{};
    for (std::uint64_t seen = 0; checkout.wait_for(glance) != std::future_status::ready;) {
        const std::uint64_t signs = watch->signsOfLife;
        silence = std::exchange(seen, signs) == signs ? silence + glance : std::chrono::milliseconds();
        watch->abandoned = transfer.stop.stop_requested() || silence > transfer.patience;
        if (watch->abandoned) {
            transfer.stop.stop_requested() ? failAsCancelled() : failAsSilent(link.url, transfer);
        }
        if (transfer.progress) {
            transfer.progress(watch->bytes);
        }
    }
    return checkout.get();
}

} // namespace assayer::services
