#pragma once

#include "core/bundle/limits.h"
#include "core/scan/scanner.h"

#include <QUrl>

#include <functional>
#include <stop_token>

class QTemporaryDir;

/// Bundles that a user names by a link.
namespace assayer::services {

struct Link {
    enum class Kind { Repository, Download };

    Kind kind = Kind::Repository;
    QUrl url;           ///< Of the repository or the file.
    std::string ref;    ///< A branch, a tag or a commit. Empty for the default branch.
    std::string folder; ///< Empty for the whole repository.
    /// A web page's address does not say where a ref with slashes ends. Then `ref` holds the folder too.
    bool refHoldsFolder = false;
};

/// True for text that is meant as a link and not as a path, even one that `linkOf` refuses.
bool isLink(std::string_view text);

/// Reads `URL`, `URL#REF`, `URL#REF:FOLDER`, the address of a folder's or a file's page on GitHub or GitLab, and that
/// of an archive or a Markdown file. Throws `Error` for all else, and for plain HTTP to another machine.
Link linkOf(std::string_view text);

struct Transfer {
    std::stop_token stop;
    std::function<void(std::uint64_t bytes)> progress;             ///< Called on the caller's thread.
    std::size_t limit = bundle::limits::bundleBytes;               ///< For what is downloaded, and again for the files.
    std::chrono::milliseconds patience = std::chrono::seconds(60); ///< For a server that sends nothing.
};

/// What a link led to.
struct Fetched {
    scan::Request request;
    std::string source;
    std::string commit;
    std::shared_ptr<QTemporaryDir> folder; ///< Holds a download until it has been scanned.

    /// Makes the scan's result say where the bundle came from.
    void describe(BundleInfo& bundle) const;
};

/// Waits for the transfer. Nothing that arrives is run: a repository is never checked out, so it has no hooks, filters
/// or submodules. Throws `Error`.
Fetched fetch(std::string_view link, const Transfer& transfer = {});
Fetched fetch(const Link& link, const Transfer& transfer);

} // namespace assayer::services
