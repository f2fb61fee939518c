#pragma once

#include "core/services/link.h"

/// The two ways in which a link is fetched. Both write only below `scratch`.
namespace assayer::services {

struct Checkout {
    std::vector<bundle::Entry> entries;
    std::string commit;
    std::string folder;
};

Checkout readRepository(const Link& link, const QString& scratch, const Transfer& transfer);
/// A download stays encrypted, and a link from outside does not lead to what only this machine or its network can
/// reach.
bool mayRedirect(const QUrl& from, const QUrl& to);
/// Returns the file's path.
QString download(const QUrl& url, const QString& scratch, const Transfer& transfer);

[[noreturn]] void failTransfer(const QString& message);
[[noreturn]] void failAsCancelled();
[[noreturn]] void failAsOversized(const QUrl& url, const Transfer& transfer);
[[noreturn]] void failAsSilent(const QUrl& url, const Transfer& transfer);

} // namespace assayer::services
