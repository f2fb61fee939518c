#include "tests/support/loopback_server.h"

#include "core/model/strings.h"

#include <arpa/inet.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace assayer::test {
namespace {

bool awaitInput(int socket, const std::stop_token& stop) {
    pollfd waiting{socket, POLLIN, 0};
    while (!stop.stop_requested()) {
        if (poll(&waiting, 1, 5) > 0) {
            return true;
        }
    }
    return false;
}

bool readMore(int socket, std::string& bytes, const std::stop_token& stop) {
    std::array<char, 16384> buffer{};
    const ssize_t size = awaitInput(socket, stop) ? read(socket, buffer.data(), buffer.size()) : 0;
    bytes.append(buffer.data(), std::max<ssize_t>(size, 0));
    return size > 0;
}

std::optional<HttpRequest> readRequest(int socket, const std::stop_token& stop) {
    std::string bytes;
    while (!contains(bytes, "\r\n\r\n")) {
        if (!readMore(socket, bytes, stop)) {
            return std::nullopt;
        }
    }
    const std::size_t headEnd = bytes.find("\r\n\r\n");
    const auto lines = split(std::string_view(bytes).substr(0, headEnd), '\n');
    const auto words = split(lines.front(), ' ');
    HttpRequest request{std::string(words.at(0)), std::string(words.at(1)), {}, bytes.substr(headEnd + 4)};
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::size_t colon = line.find(':');
        request.headers[lowerCase(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    }
    const std::size_t length = request.method == "POST" ? std::stoul(request.headers["content-length"]) : 0;
    while (request.body.size() < length) {
        if (!readMore(socket, request.body, stop)) {
            return std::nullopt;
        }
    }
    return request;
}

void writeReply(int socket, const HttpReply& reply, const std::stop_token& stop) {
    if (reply.fault == HttpReply::Fault::Silence) {
        awaitInput(socket, stop);
        return;
    }
    const std::size_t promised = reply.body.size() + (reply.fault == HttpReply::Fault::CutOff ? 100 : 0);
    const std::string bytes = "HTTP/1.1 " + std::to_string(reply.status) +
                              " Status\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: " +
                              std::to_string(promised) + "\r\n" + reply.headers + "\r\n" + reply.body;
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace

LoopbackServer::LoopbackServer(Handler handler)
    : handler_(std::move(handler)), socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket_, generic, size) != 0 || listen(socket_, 8) != 0 || getsockname(socket_, generic, &size) != 0) {
        close(socket_);
        throw std::runtime_error("No port on 127.0.0.1 could be opened");
    }
    port_ = ntohs(address.sin_port);
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

LoopbackServer::LoopbackServer(const HttpReply& reply)
    : LoopbackServer([reply](const HttpRequest&) { return reply; }) {}

LoopbackServer::~LoopbackServer() {
    thread_ = {};
    close(socket_);
}

std::string LoopbackServer::url() const {
    return "http://127.0.0.1:" + std::to_string(port_);
}

std::vector<HttpRequest> LoopbackServer::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

void LoopbackServer::serve(const std::stop_token& stop) {
    while (awaitInput(socket_, stop)) {
        const int client = accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC);
        if (const auto request = readRequest(client, stop)) {
            {
                const std::scoped_lock lock(mutex_);
                requests_.push_back(*request);
            }
            writeReply(client, handler_(*request), stop);
        }
        close(client);
    }
}

HttpReply chatReply(const std::string& content, const std::string& finishReason) {
    const nlohmann::json choice{
        {"index", 0}, {"finish_reason", finishReason}, {"message", {{"role", "assistant"}, {"content", content}}}};
    return {.body = nlohmann::json{{"object", "chat.completion"}, {"choices", {choice}}}.dump()};
}

} // namespace assayer::test
