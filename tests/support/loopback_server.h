#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace assayer::test {

struct HttpRequest {
    std::string method;
    std::string path;
    std::map<std::string, std::string> headers; ///< By their names in lower case.
    std::string body;
};

struct HttpReply {
    enum class Fault { None, Silence, CutOff };

    int status = 200;
    std::string body;
    std::string headers; ///< Whole lines.
    Fault fault = Fault::None;
};

/// An HTTP server on a free port of 127.0.0.1, on a thread of its own.
class LoopbackServer {
public:
    using Handler = std::function<HttpReply(const HttpRequest&)>;

    explicit LoopbackServer(Handler handler);
    /// Gives this reply to every request.
    explicit LoopbackServer(const HttpReply& reply);
    ~LoopbackServer();

    /// "http://127.0.0.1:PORT"
    std::string url() const;
    std::vector<HttpRequest> requests() const;

private:
    void serve(const std::stop_token& stop);

    Handler handler_;
    int socket_;
    int port_ = 0;
    mutable std::mutex mutex_;
    std::vector<HttpRequest> requests_;
    std::jthread thread_;
};

/// What an OpenAI-compatible server sends when its model says this.
HttpReply chatReply(const std::string& content, const std::string& finishReason = "stop");

} // namespace assayer::test
