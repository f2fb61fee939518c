#include "core/services/http.h"

#include "core/flow/hosts.h"
#include "core/importers/loose_json.h"
#include "core/model/strings.h"
#include "core/model/version.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

#include <condition_variable>

namespace assayer::services {
namespace {

using Kind = ServiceError::Kind;

constexpr qint64 largestReply = 40 << 20;

} // namespace

QUrl endpointUrl(const QString& text) {
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        throw Error(
            Services::tr("A service's address must start with http:// or https:// and name a host.").toStdString());
    }
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        throw Error(Services::tr("A service's address cannot hold a password or a query, since addresses are stored. "
                                 "Give a key through the environment or the keychain.")
                        .toStdString());
    }
    return url.adjusted(QUrl::StripTrailingSlash);
}

QString originOf(const QUrl& url) {
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment |
                        QUrl::FullyEncoded);
}

bool isOnThisMachine(const QUrl& url) {
    return flow::Host(url.host(QUrl::FullyEncoded).toStdString()).isLoopback();
}

Connection::Connection(QString service, Endpoint endpoint, QByteArray keyHeader, std::stop_token stop)
    : service_(std::move(service)), endpoint_(std::move(endpoint)), keyHeader_(std::move(keyHeader)),
      stop_(std::move(stop)), network_(std::make_unique<QNetworkAccessManager>()) {
    const QUrl& url = endpoint_.url;
    if (std::ranges::any_of(endpoint_.key, [](QChar c) { return c <= ' ' || c > '~'; })) {
        throw ServiceError(
            Kind::Key,
            Services::tr("The key for %1 holds a blank or another character that no key has.").arg(service_));
    }
    if (isOnThisMachine(url)) {
        network_->setProxy(QNetworkProxy::NoProxy);
    } else if (!endpoint_.key.isEmpty() && url.scheme() != "https" &&
               !flow::Host(url.host(QUrl::FullyEncoded).toStdString()).isLocal()) {
        throw ServiceError(
            Kind::Key, Services::tr("A key is not sent to %1 without encryption. Use https://.").arg(originOf(url)));
    }
}

Connection::~Connection() = default;

LooseJson Connection::get(const QString& path) {
    return send(path, {});
}

LooseJson Connection::post(const QString& path, const Json& body) {
    return send(path, QByteArray::fromStdString(dump(body)));
}

LooseJson Connection::send(const QString& path, const QByteArray& body) {
    throwIfCancelled();
    QNetworkRequest request(QUrl::fromEncoded(endpoint_.url.toEncoded(QUrl::StripTrailingSlash) + path.toUtf8()));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, QString::fromStdString("Assayer/" + std::string(version())));
    request.setRawHeader("Accept", "application/json");
    if (!body.isEmpty()) {
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    }
    if (!endpoint_.key.isEmpty() && !keyHeader_.isEmpty()) {
        request.setRawHeader(keyHeader_, (keyHeader_ == "Authorization" ? "Bearer " : "") + endpoint_.key.toLatin1());
    }

    // The only loop on this thread: the callers are commands and worker threads.
    QEventLoop loop;
    const std::unique_ptr<QNetworkReply> reply(body.isEmpty() ? network_->get(request) : network_->post(request, body));
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        if (reply->bytesAvailable() > largestReply) {
            loop.quit();
        }
    });
    QTimer::singleShot(endpoint_.timeout, &loop, &QEventLoop::quit);
    const std::stop_callback onStop(stop_, [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    if (!reply->isFinished()) {
        loop.exec();
    }

    throwIfCancelled();
    if (reply->bytesAvailable() > largestReply) {
        throw malformed();
    }
    if (!reply->isFinished()) {
        throw ServiceError(Kind::Timeout,
                           Services::tr("%1 did not answer within %2 s. Try again later, or allow it more time.")
                               .arg(service_)
                               .arg(static_cast<double>(endpoint_.timeout.count()) / 1000));
    }
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0) {
        throw ServiceError(Kind::Unreachable,
                           Services::tr("%1 could not be reached at %2: %3. Check the address and the connection.")
                               .arg(service_, originOf(endpoint_.url), reply->errorString()));
    }
    LooseJson document = LooseJson::parse(importers::asStrictJson(reply->readAll().toStdString()));
    if (status / 100 != 2) {
        throwForStatus(status, document, reply->rawHeader("Retry-After"));
    }
    if (reply->error() != QNetworkReply::NoError || !document.isObject()) {
        throw malformed();
    }
    return document;
}

void Connection::throwForStatus(int status, const LooseJson& reply, const QByteArray& retryAfter) const {
    const LooseJson error = reply["error"];
    const std::string said = importers::firstText({error["message"], error, reply["message"], reply["detail"]});
    const QString code = withoutKey(error["code"].toString()).left(60);
    const QString detail = QString::fromStdString(oneLine(withoutKey(QString::fromStdString(said)).toStdString(), 300));
    bool inSeconds = false;
    const std::chrono::seconds wait(std::max(0, retryAfter.toInt(&inSeconds)));
    Kind kind = Kind::Refused;
    QString message = Services::tr("%1 answered with HTTP status %2. Check the address, or try again later.")
                          .arg(service_)
                          .arg(status);
    if (status == 401 || status == 403) {
        kind = Kind::Key;
        // A service that takes no key refuses for another reason, such as a proxy in between.
        if (!keyHeader_.isEmpty()) {
            message =
                (endpoint_.key.isEmpty() ? Services::tr("%1 wants a key. Give one in the environment or the keychain.")
                                         : Services::tr("%1 did not accept the key. Check it, or get a new one."))
                    .arg(service_);
        }
    } else if (status == 429) {
        kind = Kind::Quota;
        message = retryAfter.toInt() > 0
                      ? Services::tr("%1 says that the quota is used up. Try again in %2 s.")
                            .arg(service_)
                            .arg(retryAfter.toInt())
                      : Services::tr("%1 says that the quota is used up. Try again later.").arg(service_);
    } else if (status / 100 == 3) {
        message =
            Services::tr("%1 redirects to another address, which is not followed. Check the address.").arg(service_);
    }
    throw ServiceError(kind, detail.isEmpty() ? message : Services::tr("%1 It said: %2").arg(message, detail),
                       {status, code, detail, inSeconds ? std::optional(wait) : std::nullopt});
}

void Connection::pause(std::chrono::milliseconds time) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop_, time, [] { return false; });
    throwIfCancelled();
}

void Connection::throwIfCancelled() const {
    if (stop_.stop_requested()) {
        throw ServiceError(Kind::Cancelled, Services::tr("Cancelled. Nothing was stored."));
    }
}

ServiceError Connection::malformed() const {
    return {Kind::Malformed, Services::tr("%1 gave an answer that is cut off or not in the form that it documents. "
                                          "Check the address, or try again later.")
                                 .arg(service_)};
}

QString Connection::withoutKey(QString text) const {
    // Local servers take any word as a key, and replacing a short word would garble the text.
    constexpr qsizetype shortestRealKey = 8;
    return endpoint_.key.size() < shortestRealKey ? text : text.replace(endpoint_.key, QStringLiteral("***"));
}

} // namespace assayer::services
