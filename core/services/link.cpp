#include "core/services/link.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/services/http.h"
#include "core/services/link_transfers.h"

#include <QLocale>
#include <QTemporaryDir>

namespace assayer::services {
namespace {

/// Takes `/tree/REF/FOLDER` or `/blob/REF/FILE` off the address of a repository's web page.
bool takePagePath(Link& link) {
    QStringList parts = link.url.path().split('/', Qt::SkipEmptyParts);
    const qsizetype dash = parts.indexOf("-");
    const qsizetype view = dash >= 2 ? dash + 1 : 2;
    if (link.url.isLocalFile() || parts.size() < view + 2 ||
        !QStringList{"tree", "blob", "commit"}.contains(parts[view])) {
        return false;
    }
    if (parts[view] == "blob" && parts.size() > view + 2) {
        parts.removeLast();
    }
    link.ref = parts.mid(view + 1).join('/').toStdString();
    link.refHoldsFolder = true;
    link.url.setPath('/' + parts.first(dash >= 2 ? dash : 2).join('/'));
    link.url.setQuery(QString());
    return true;
}

std::string nameOfRepository(const QUrl& url, std::string_view folder) {
    const std::string name = url.adjusted(QUrl::StripTrailingSlash).fileName().toStdString();
    return folder.empty() ? name.substr(0, name.size() - (name.ends_with(".git") ? 4 : 0))
                          : std::string(ascii::baseName(folder));
}

} // namespace

void failTransfer(const QString& message) {
    throw Error(message.toStdString());
}

void failAsCancelled() {
    throw ServiceError(ServiceError::Kind::Cancelled, Services::tr("Cancelled. Nothing was stored."));
}

void failAsOversized(const QUrl& url, const Transfer& transfer) {
    failTransfer(
        Services::tr("%1 is larger than the limit of %2 for a bundle. Get it yourself, then open one of its folders.")
            .arg(url.toDisplayString(), QLocale::c().formattedDataSize(static_cast<qint64>(transfer.limit), 0)));
}

void failAsSilent(const QUrl& url, const Transfer& transfer) {
    failTransfer(Services::tr("%1 sent nothing for %2 s. Check the connection, or try again later.")
                     .arg(originOf(url), QString::number(static_cast<double>(transfer.patience.count()) / 1000)));
}

bool isLink(std::string_view text) {
    text = trimmed(text);
    const std::size_t scheme = ascii::skipWhile(text, 0, ascii::isLetter);
    return (scheme > 1 && text.substr(scheme).starts_with("://")) || (text.starts_with("git@") && contains(text, ":"));
}

Link linkOf(std::string_view text) {
    const QUrl url(QString::fromStdString(std::string(trimmed(text))), QUrl::StrictMode);
    if (!url.isValid() ||
        !(url.isLocalFile() || (!url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http")))) {
        failTransfer(Services::tr(
            "This is no link that can be opened. Give the https:// address of a Git repository or of an archive."));
    }
    if (url.scheme() == "http" && !isOnThisMachine(url)) {
        failTransfer(Services::tr("Anyone on the way could change what comes over http://. Use https://."));
    }
    if (!url.userInfo().isEmpty()) {
        failTransfer(
            Services::tr("A link cannot hold a name or a password, since the audit records it. Clone a private "
                         "repository yourself, then open the folder."));
    }
    Link link{.url = url.adjusted(QUrl::RemoveFragment)};
    if (takePagePath(link)) {
        return link;
    }
    const bool file = ascii::endsWithAny(lowerCase(url.path().toStdString()), {".zip", ".skill", ".tar", ".tgz", ".gz",
                                                                               ".xz", ".bz2", ".zst", ".7z", ".md"});
    // A repository's own page may have a query, as in ?tab=readme, but no repository's address has one.
    const bool page = url.query().startsWith("tab=");
    if (!url.isLocalFile() && (file || (url.hasQuery() && !page))) {
        link.kind = Link::Kind::Download;
        return link;
    }
    link.url.setQuery(QString());
    const QString choice = page ? QString() : url.fragment(QUrl::FullyDecoded);
    link.ref = choice.section(':', 0, 0).toStdString();
    link.folder = choice.section(':', 1).toStdString();
    return link;
}

void Fetched::describe(BundleInfo& bundle) const {
    bundle.path = bundle.source = source;
    bundle.commit = commit;
}

Fetched fetch(std::string_view link, const Transfer& transfer) {
    Fetched fetched = fetch(linkOf(link), transfer);
    fetched.source = trimmed(link);
    return fetched;
}

Fetched fetch(const Link& link, const Transfer& transfer) {
    auto scratch = std::make_shared<QTemporaryDir>();
    if (!scratch->isValid()) {
        failTransfer(
            Services::tr("No temporary folder could be made for the download: %1.").arg(scratch->errorString()));
    }
    Fetched fetched{.source = link.url.toString().toStdString()};
    if (link.kind == Link::Kind::Download) {
        fetched.request.path = download(link.url, scratch->path(), transfer).toStdString();
        fetched.folder = std::move(scratch);
    } else {
        Checkout checkout = readRepository(link, scratch->path(), transfer);
        fetched.request = {.path = nameOfRepository(link.url, checkout.folder), .entries = std::move(checkout.entries)};
        fetched.commit = std::move(checkout.commit);
    }
    return fetched;
}

} // namespace assayer::services
