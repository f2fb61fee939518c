#include "app/cli/link_operand.h"

#include "core/bundle/platform.h"
#include "core/model/json.h"
#include "core/services/link.h"

#include <QScopeGuard>

#include <nlohmann/json.hpp>

#include <iostream>

namespace assayer::cli {
namespace {

services::Fetched fetchWithProgress(const std::string& link) {
    const auto show = [onTerminal = bundle::standardErrorIsTerminal()](const std::string& line) {
        std::cerr << (onTerminal ? "\r\x1B[K" + line : "");
    };
    const QScopeGuard clear([&] { show(""); });
    return services::fetch(
        link, {.progress = [&](std::uint64_t bytes) { show("Fetched " + std::to_string(bytes / 1024) + " KiB"); }});
}

} // namespace

scan::Reply scanPathOrLink(const scan::Request& request, const scan::Options& options,
                           const scan::WorkerSettings& settings) {
    if (!services::isLink(request.path)) {
        return scan::scanAndWait(request, options, settings);
    }
    services::Fetched fetched = fetchWithProgress(request.path);
    fetched.request.wantEntries = request.wantEntries;
    scan::Reply reply = scan::scanAndWait(std::move(fetched.request), options);
    ScanResult result = reply.result();
    fetched.describe(result.bundle);
    reply.json = dump(Json(result));
    return reply;
}

} // namespace assayer::cli
