#include "core/bundle/signatures.h"
#include "core/flow/hosts.h"
#include "core/model/version.h"
#include "core/services/http.h"
#include "core/services/link_transfers.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace assayer::services {
namespace {

void checkReply(QNetworkReply& reply, const QUrl& url) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 400) {
        failTransfer(Services::tr("%1 answered with HTTP status %2. Check the address, or try again later.")
                         .arg(url.toDisplayString(), QString::number(status)));
    }
    if (reply.error() != QNetworkReply::NoError) {
        failTransfer(Services::tr("%1 could not be fetched: %2. Check the address and the connection.")
                         .arg(url.toDisplayString(), reply.errorString()));
    }
}

} // namespace

bool mayRedirect(const QUrl& from, const QUrl& to) {
    const auto isLocal = [](const QUrl& url) { return flow::Host(url.host().toStdString()).isLocal(); };
    return (to.scheme() == "https" || (to.scheme() == "http" && isOnThisMachine(to))) &&
           (isLocal(from) || !isLocal(to));
}

QString download(const QUrl& url, const QString& scratch, const Transfer& transfer) {
    // The name becomes the bundle's where its manifest gives none.
    const QString name = url.fileName().remove(QRegularExpression(R"([^\w.-]|^\.+)")).right(100);
    QFile file(QDir(scratch).filePath(name.isEmpty() ? "download" : name));
    if (!file.open(QIODevice::ReadWrite)) {
        failTransfer(Services::tr("The download could not be saved: %1.").arg(file.errorString()));
    }
    QNetworkAccessManager network;
    if (isOnThisMachine(url)) {
        network.setProxy(QNetworkProxy::NoProxy);
    }
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, QString::fromStdString("Assayer/" + std::string(version())));

    QEventLoop loop;
    QTimer silence;
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QUrl refused;
    const auto oversized = [&] {
        const qint64 announced = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        return std::cmp_greater(std::max(announced, file.pos()), transfer.limit);
    };
    QObject::connect(reply.get(), &QNetworkReply::redirected, &loop, [&](const QUrl& target) {
        if (mayRedirect(url, target)) {
            emit reply->redirectAllowed();
        } else {
            refused = target;
            loop.quit();
        }
    });
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        silence.start();
        if (file.write(reply->readAll()) < 0 || oversized()) {
            loop.quit();
        } else if (transfer.progress) {
            transfer.progress(static_cast<std::uint64_t>(file.pos()));
        }
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&silence, &QTimer::timeout, &loop, &QEventLoop::quit);
    silence.start(transfer.patience);
    const std::stop_callback onStop(transfer.stop,
                                    [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();

    if (transfer.stop.stop_requested()) {
        failAsCancelled();
    }
    if (!refused.isEmpty()) {
        failTransfer(
            Services::tr("The link redirects to %1, which is not followed: it is unencrypted or on your own network.")
                .arg(originOf(refused)));
    }
    if (oversized()) {
        failAsOversized(url, transfer);
    }
    if (file.error() != QFile::NoError || !file.flush()) {
        failTransfer(Services::tr("The download could not be saved: %1.").arg(file.errorString()));
    }
    if (!reply->isFinished()) {
        failAsSilent(url, transfer);
    }
    checkReply(*reply, url);
    file.seek(0);
    const auto signature = bundle::signatureOf(file.read(4096).toStdString());
    const bool page = reply->header(QNetworkRequest::ContentTypeHeader).toString().startsWith("text/html");
    if (!(signature && signature->content == bundle::Content::Archive) &&
        (page || !name.endsWith(".md", Qt::CaseInsensitive))) {
        failTransfer(
            Services::tr("What %1 serves is neither an archive nor a Markdown file. Give the address of the file "
                         "itself, not of a page about it.")
                .arg(url.toDisplayString()));
    }
    return file.fileName();
}

} // namespace assayer::services
