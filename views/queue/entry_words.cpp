#include "views/queue/entry_words.h"

#include "views/queue/queue_model.h"
#include "views/theme/words.h"

namespace assayer::views {

QString captionOf(const registry::Entry& entry) {
    const QString name = shown(entry.origin.slug.empty() ? entry.found.path.filename().native() : entry.origin.slug);
    if (entry.found.kind == PartKind::Configuration) {
        return QueueModel::tr("%1 (agent configuration)").arg(shown(entry.found.path.filename().native()));
    }
    return entry.found.kind == PartKind::Plugin ? QueueModel::tr("%1 (plugin)").arg(name) : name;
}

QString stateTextOf(const registry::Entry& entry) {
    const registry::Stage stage = entry.stage();
    if (entry.audit && entry.gone == 0 && (entry.audit->disputed || entry.audit->outdated)) {
        return entry.audit->disputed ? QueueModel::tr("Disputed") : QueueModel::tr("Outdated");
    }
    if (stage == registry::Stage::ToReview && (entry.earlier || entry.isChanged || entry.isNew)) {
        return toQString(registry::labelOfState(entry.isNew && !entry.earlier ? "new" : "changed"));
    }
    return toQString(
        registry::labelOfState(stage == registry::Stage::Signed ? nameOf(*entry.outcome()) : nameOf(stage)));
}

std::optional<Badge> stateBadgeOf(const registry::Entry& entry) {
    const registry::Stage stage = entry.stage();
    if (stage == registry::Stage::Signed) {
        Badge badge = Badge::of(*entry.outcome());
        badge.text = stateTextOf(entry);
        return badge;
    }
    if (entry.audit && (entry.audit->disputed || entry.audit->outdated)) {
        return Badge{stateTextOf(entry), colours().warning, icon("warning", &Colours::warning)};
    }
    if (stage == registry::Stage::Unreadable || entry.earlier || entry.isChanged || entry.isNew) {
        return Badge{stateTextOf(entry), colours().violet, icon("info", &Colours::violet)};
    }
    return std::nullopt;
}

QString wordFor(registry::Facet facet) {
    return QStringList{QueueModel::tr("Host"),   QueueModel::tr("URL"),  QueueModel::tr("Package"),
                       QueueModel::tr("Secret"), QueueModel::tr("Rule"), QueueModel::tr("Publisher"),
                       QueueModel::tr("Family"), QueueModel::tr("State")}
        .at(static_cast<qsizetype>(facet));
}

} // namespace assayer::views
