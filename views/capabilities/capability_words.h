#pragma once

#include "core/model/capability.h"

#include <QString>

#include <span>

namespace assayer::views {

/// In the order in which a reviewer wants them: what leaves the machine, what cannot be undone, what runs, what stays.
inline constexpr std::array capabilityOrder{
    CapabilityKind::Secret,    CapabilityKind::PrivateData, CapabilityKind::Host,         CapabilityKind::Service,
    CapabilityKind::Payment,   CapabilityKind::Message,     CapabilityKind::RemoteChange, CapabilityKind::Deletion,
    CapabilityKind::Exec,      CapabilityKind::Control,     CapabilityKind::Install,      CapabilityKind::Persistence,
    CapabilityKind::Privilege, CapabilityKind::Listener,    CapabilityKind::FileWrite,    CapabilityKind::Storage,
    CapabilityKind::Setting,   CapabilityKind::Other};
static_assert(capabilityOrder.size() == namesOf(CapabilityKind{}).size());
/// The kinds to show beside a line. The last would only quote that line.
inline constexpr auto effectOrder = std::span(capabilityOrder).first<capabilityOrder.size() - 1>();

struct CapabilityWords {
    QString noun;   ///< "Hosts"
    QString action; ///< "Contacts hosts"
    QString icon;
};

CapabilityWords wordsFor(CapabilityKind kind);

} // namespace assayer::views
