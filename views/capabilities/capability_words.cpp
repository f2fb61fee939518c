#include "views/capabilities/capability_words.h"

#include <QCoreApplication>

namespace assayer::views {
namespace {

struct Powers {
    Q_DECLARE_TR_FUNCTIONS(Powers)
};

} // namespace

CapabilityWords wordsFor(CapabilityKind kind) {
    switch (kind) {
    case CapabilityKind::Host: return {Powers::tr("Hosts"), Powers::tr("Contacts hosts"), "globe"};
    case CapabilityKind::Secret: return {Powers::tr("Secrets"), Powers::tr("Reads secrets"), "key"};
    case CapabilityKind::Install: return {Powers::tr("Installs"), Powers::tr("Installs software"), "archive"};
    case CapabilityKind::Exec: return {Powers::tr("Execution"), Powers::tr("Runs commands or code"), "terminal"};
    case CapabilityKind::FileWrite: return {Powers::tr("File writes"), Powers::tr("Writes files"), "edit"};
    case CapabilityKind::Persistence: return {Powers::tr("Persistence"), Powers::tr("Outlasts the session"), "history"};
    case CapabilityKind::Privilege: return {Powers::tr("Privilege"), Powers::tr("Takes more privilege"), "shield"};
    case CapabilityKind::Payment: return {Powers::tr("Payments"), Powers::tr("Makes payments"), "payment"};
    case CapabilityKind::Deletion: return {Powers::tr("Deletion"), Powers::tr("Deletes things"), "delete"};
    case CapabilityKind::Listener: return {Powers::tr("Listeners"), Powers::tr("Listens for connections"), "listener"};
    case CapabilityKind::Storage: return {Powers::tr("Storage"), Powers::tr("Stores data"), "storage"};
    case CapabilityKind::Service: return {Powers::tr("Services"), Powers::tr("Uses outside services"), "cloud"};
    case CapabilityKind::Message: return {Powers::tr("Messages"), Powers::tr("Posts or sends messages"), "message"};
    case CapabilityKind::RemoteChange:
        return {Powers::tr("Remote changes"), Powers::tr("Uploads or changes accounts"), "export"};
    case CapabilityKind::PrivateData: return {Powers::tr("Private data"), Powers::tr("Reads private data"), "people"};
    case CapabilityKind::Control: return {Powers::tr("Control"), Powers::tr("Controls apps or devices"), "keyboard"};
    case CapabilityKind::Other: return {Powers::tr("Other"), Powers::tr("Its text also says"), "book"};
    case CapabilityKind::Setting: return {Powers::tr("Settings"), Powers::tr("Is steered by settings"), "settings"};
    }
    return {};
}

} // namespace assayer::views
