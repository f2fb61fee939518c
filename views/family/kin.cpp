#include "views/family/kin.h"

#include "core/model/strings.h"
#include "core/registry/addresses.h"
#include "views/queue/queue_runner.h"
#include "views/session/session.h"
#include "views/theme/words.h"

namespace assayer::views {
namespace {

QString lineageText(const registry::Relative& relative, const registry::Entry* entry, const registry::Origin& own) {
    const registry::Origin& other = relative.row.origin;
    const bool differs = !relative.difference || !relative.difference->empty();
    const int percent = std::min(static_cast<int>(100 * relative.similarity), differs ? 99 : 100);
    const QString title = shown(relative.row.title());
    const bool isSigned = entry && entry->stage() == registry::Stage::Signed;
    const QString outcome = isSigned ? wordFor(*entry->outcome()) : QString();
    const QString share = QString::number(percent) + '%';
    if (other.isOlderThan(own)) {
        return isSigned ? Kin::tr("%1 the same as %2, which is older and was signed %3.").arg(share, title, outcome)
                        : Kin::tr("%1 the same as %2, which is older and is not signed.").arg(share, title);
    }
    return isSigned ? Kin::tr("%1 the same as %2, which was signed %3.").arg(share, title, outcome)
                    : Kin::tr("%1 the same as %2, which is not signed.").arg(share, title);
}

/// Those that bring a new host come first.
std::vector<Passage> additionsOver(const registry::Relative& relative, const bundle::Bundle& bundle) {
    std::vector<Passage> first;
    std::vector<Passage> rest;
    const QString title = shown(relative.row.title());
    for (const Location& place : relative.difference->added) {
        std::set<std::string> hosts;
        registry::eachUrl(registry::linesAt(bundle, place), [&](std::string_view url) {
            if (const std::string host(registry::hostIn(registry::plainAddress(url)));
                std::ranges::binary_search(relative.newHosts, host)) {
                hosts.insert(host);
            }
        });
        const QString reason =
            hosts.empty()
                ? Kin::tr("Not in %1.").arg(title)
                : Kin::tr("Not in %1, and brings a new host: %2.").arg(title, shown(oneLine(join(hosts, ", "), 200)));
        (hosts.empty() ? rest : first).push_back({place, reason.toStdString()});
    }
    std::ranges::move(rest, std::back_inserter(first));
    return first;
}

void addLineage(IndexDesk& desk, const bundle::Bundle& bundle, Kin::Knowledge& known) {
    constexpr std::size_t mostAdditions = 200;
    const registry::Origin own = registry::originOf(bundle);
    std::vector<registry::Relative> relatives = registry::relativesOf(desk.index(), bundle);
    const auto isNewer = [&](const registry::Relative& one) { return own.isOlderThan(one.row.origin); };
    if (!relatives.empty() && std::ranges::all_of(relatives, isNewer)) {
        known.remarks << Kin::tr("A later bundle is much like this one: %1.").arg(shown(relatives.front().row.title()));
    }
    std::erase_if(relatives, isNewer);
    if (relatives.empty()) {
        return;
    }
    // A sibling with the same addition is nearer than the original, and would hide just that addition. So the nearest
    // that a person passed is taken, else the nearest with the mildest suggestion.
    const auto standing = [&](const registry::Relative& one) {
        const registry::Entry* entry = desk.listing()->find(one.row.id);
        return std::tuple(!one.difference, !entry || entry->outcome() != Outcome::Pass, one.row.suggested);
    };
    const registry::Relative& original = *std::ranges::min_element(relatives, {}, standing);
    known.lineage = lineageText(original, desk.listing()->find(original.row.id), own);
    known.remarks << known.lineage;
    if (!original.difference) {
        known.remarks << Kin::tr("Its files are no longer as they were indexed, so the lines cannot be compared.");
        return;
    }
    known.additions = additionsOver(original, bundle);
    if (!original.newHosts.empty()) {
        known.remarks << Kin::tr("New hosts: %1.").arg(shown(oneLine(join(original.newHosts, ", "), 300)));
    }
    for (const Passage& addition : known.additions) {
        if (addition.location.line == 0 && known.remarks.size() < 6) {
            known.remarks << Kin::tr("Added or changed, and not text: %1.").arg(shown(addition.location.file));
        }
    }
    if (known.additions.size() > mostAdditions) {
        known.remarks
            << Kin::tr("Only %1 of its %2 additions are listed.").arg(mostAdditions).arg(known.additions.size());
        known.additions.resize(mostAdditions);
    }
}

Kin::Knowledge knowledgeOf(IndexDesk& desk, const audit::State& state, std::vector<registry::BundleId> members) {
    Kin::Knowledge known;
    if (!desk.hasIndex()) {
        return known;
    }
    const registry::Listing& listing = *desk.listing();
    const auto own = std::ranges::find_if(listing.entries, [&](const registry::Entry& entry) {
        return entry.gone == 0 && entry.sha256 == state.newest().info.sha256;
    });
    known.publisher = registry::originOf(state.bundle()).publisher;
    known.label = Kin::tr("your selection");
    if (own != listing.entries.end() && own->family && members.empty()) {
        const registry::Family& family = listing.families[*own->family];
        members = family.members;
        known.label = shown(registry::labelOf(family));
        known.copies = family.kind == registry::FamilyKind::Copies;
    }
    for (const registry::BundleId id : members) {
        if (const registry::Entry* entry = listing.find(id); entry && entry->sha256 != state.newest().info.sha256) {
            known.others.push_back(*entry);
        }
    }
    addLineage(desk, state.bundle(), known);
    if (own != listing.entries.end() && !own->imitated.empty()) {
        known.remarks << Kin::tr("Its name is easily taken for %1, which is older and by another publisher.")
                             .arg(shown(own->imitated));
    }
    if (own != listing.entries.end() && !own->badHost.empty()) {
        known.remarks.prepend(shown(own->badHost + ". " + listing.marks.of(own->badHost)->describe()));
    }
    return known;
}

} // namespace

Kin::Kin(Session& session, QueueRunner& runner, QObject* parent) : QObject(parent), session_(session), runner_(runner) {
    connect(&session, &Session::switched, this, [this] {
        lookingUp_.cancel();
        active_ = false;
        known_ = {};
        emit changed();
    });
}

void Kin::lookUp(std::vector<registry::BundleId> chosen) {
    active_ = true;
    lookingUp_ = runner_.ask(
        this,
        [state = session_.state(), chosen = std::move(chosen)](IndexDesk& desk) {
            return knowledgeOf(desk, *state, chosen);
        },
        [this, scan = session_.state()->newest().scan](Knowledge known) {
            if (session_.state()->newest().scan == scan) {
                known_ = std::move(known);
                if (!known_.remarks.empty()) {
                    session_.setExtraReading({known_.additions, known_.remarks});
                }
                emit changed();
            }
        });
}

} // namespace assayer::views
