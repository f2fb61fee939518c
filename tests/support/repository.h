#pragma once

#include "tests/support/bundles.h"

#include <git2.h>

namespace assayer::test {

/// A bare Git repository in a scratch folder. It is all in this header, since not every test program links libgit2.
class Repository {
public:
    Repository() {
        git_libgit2_init();
        git_repository_init(&repository_, scratch_.path("tools.git").c_str(), 1);
        git_repository_set_head(repository_, "refs/heads/main");
    }
    ~Repository() { git_repository_free(repository_); }
    Repository(const Repository&) = delete;
    Repository& operator=(const Repository&) = delete;

    std::string link() const { return "file://" + scratch_.path("tools.git").string(); }

    /// Makes these files the next commit of a ref, and returns its id. A text that starts with "-> " is a link's
    /// target, and "submodule" stands for one.
    std::string commit(const Files& files, const std::string& ref = "refs/heads/main") {
        std::vector<git_tree_update> updates;
        for (const auto& [path, text] : files) {
            const bool link = text.starts_with("-> ");
            const git_filemode_t mode = link                  ? GIT_FILEMODE_LINK
                                        : text == "submodule" ? GIT_FILEMODE_COMMIT
                                                              : GIT_FILEMODE_BLOB;
            git_tree_update& update =
                updates.emplace_back(git_tree_update{GIT_TREE_UPDATE_UPSERT, {}, mode, path.c_str()});
            const std::string content = text.substr(link ? 3 : 0);
            git_blob_create_from_buffer(&update.id, repository_, content.data(), content.size());
        }
        git_oid tree;
        git_tree_create_updated(&tree, repository_, nullptr, updates.size(), updates.data());
        git_oid id;
        const bool hasParent = git_reference_name_to_id(&id, repository_, ref.c_str()) == 0;
        const std::string person = " Test <test@test.example> 0 +0000\n";
        std::string text = std::string("tree ") + git_oid_tostr_s(&tree) + '\n';
        text += hasParent ? std::string("parent ") + git_oid_tostr_s(&id) + '\n' : "";
        text += "author" + person + "committer" + person + "\nChange\n";
        git_odb* objects = nullptr;
        git_repository_odb(&objects, repository_);
        git_odb_write(&id, objects, text.data(), text.size(), GIT_OBJECT_COMMIT);
        git_odb_free(objects);
        git_reference* made = nullptr;
        git_reference_create(&made, repository_, ref.c_str(), &id, 1, nullptr);
        git_reference_free(made);
        return git_oid_tostr_s(&id);
    }

private:
    Scratch scratch_;
    git_repository* repository_ = nullptr;
};

} // namespace assayer::test
