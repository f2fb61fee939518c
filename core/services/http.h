#pragma once

#include "core/importers/loose_json.h"
#include "core/model/error.h"

#include <QCoreApplication>
#include <QUrl>

#include <chrono>
#include <stop_token>

class QNetworkAccessManager;

/// Clients of services. Each call waits for its answer, so make it in a command or on a thread of its own.
namespace assayer::services {

using importers::LooseJson;

struct Services {
    Q_DECLARE_TR_FUNCTIONS(Services)
};

/// Where a service is, and how to ask it.
struct Endpoint {
    QUrl url;
    QString key;                                                  ///< Goes into a request's header and nowhere else.
    std::chrono::milliseconds timeout = std::chrono::seconds(30); ///< For each request.
};

/// Throws `Error` unless the text is an HTTP or HTTPS address without a password or a query.
QUrl endpointUrl(const QString& text);
/// "https://host:8443": all that is ever shown or stored of an address.
QString originOf(const QUrl& url);
bool isOnThisMachine(const QUrl& url);

class ServiceError : public Error {
public:
    /// `TooLong` is for a request or an answer that did not fit in a model's context.
    enum class Kind { Unreachable, Timeout, Cancelled, Key, Quota, Refused, Malformed, TooLong };

    /// What the service answered, where it refused.
    struct Refusal {
        int status;    ///< The HTTP status.
        QString code;  ///< The service's own name for the error, if it gave one.
        QString words; ///< Its own message.
        std::optional<std::chrono::seconds> retryAfter;
    };

    ServiceError(Kind kind, const QString& message, Refusal refusal = {})
        : Error(message.toStdString()), kind_(kind), refusal_(std::move(refusal)) {}

    Kind kind() const { return kind_; }
    /// The HTTP status, or 0.
    int status() const { return refusal_.status; }
    const Refusal& refusal() const { return refusal_; }

private:
    Kind kind_;
    Refusal refusal_;
};

/// JSON over HTTP with one service. Redirects are not followed, so nothing goes to a host that the user did not name.
class Connection {
public:
    /// `keyHeader` is the name of the header for the key: "Authorization" sends it as a bearer token.
    Connection(QString service, Endpoint endpoint, QByteArray keyHeader, std::stop_token stop);
    ~Connection();

    /// Both return the object of a 2xx reply, and throw `ServiceError` for all else. `path` is percent-encoded.
    LooseJson get(const QString& path);
    LooseJson post(const QString& path, const Json& body);

    /// Throws when it is cancelled meanwhile.
    void pause(std::chrono::milliseconds time) const;
    ServiceError malformed() const;
    /// The text without the key, which a service can echo.
    QString withoutKey(QString text) const;

private:
    LooseJson send(const QString& path, const QByteArray& body);
    void throwIfCancelled() const;
    [[noreturn]] void throwForStatus(int status, const LooseJson& reply, const QByteArray& retryAfter) const;

    QString service_;
    Endpoint endpoint_;
    QByteArray keyHeader_;
    std::stop_token stop_;
    std::unique_ptr<QNetworkAccessManager> network_;
};

} // namespace assayer::services
