#include "core/registry/query.h"

#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/registry/addresses.h"

namespace assayer::registry {

using audit::Words;

namespace {

using Chosen = std::vector<bool>;

void choose(const Listing& listing, const std::vector<BundleId>& ids, Chosen& chosen) {
    for (const BundleId id : ids) {
        if (const auto position = listing.positions.find(id); position != listing.positions.end()) {
            chosen[position->second] = true;
        }
    }
}

Chosen chosenByTerm(const Index& index, const Listing& listing, const Term& term) {
    Chosen chosen(listing.entries.size());
    if (term.facet == Facet::State) {
        for (std::size_t position = 0; position < chosen.size(); ++position) {
            chosen[position] = std::ranges::count(listing.entries[position].states(), term.value) > 0;
        }
    } else if (term.facet == Facet::Family) {
        for (const Family& family : listing.families) {
            if (family.key == term.value || lowerCase(family.name) == term.value) {
                choose(listing, family.members, chosen);
            }
        }
    } else {
        choose(listing, index.holding(term), chosen);
    }
    return chosen;
}

std::string folded(const std::string& text) {
    const bool ascii = std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return ascii ? lowerCase(text) : QString::fromStdString(text).toCaseFolded().toStdString();
}

} // namespace

Query Query::parse(std::string_view text) {
    std::vector<std::string> tokens(1);
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (quoted && text.substr(at).starts_with("\"\"")) {
            tokens.back() += text[at++];
        } else if (text[at] == '"') {
            quoted = !quoted;
        } else if (!quoted && (text[at] == ' ' || text[at] == '\t')) {
            tokens.emplace_back();
        } else {
            tokens.back() += text[at];
        }
    }
    Query query;
    for (const std::string& token : tokens) {
        const std::size_t colon = token.find(':');
        const auto facet = colon == npos ? std::nullopt : fromName<Facet>(lowerCase(token.substr(0, colon)));
        if (facet && colon + 1 < token.size()) {
            query.terms.push_back({*facet, token.substr(colon + 1)});
        } else if (!facet && contains(token, "://")) {
            query.terms.push_back({Facet::Url, token});
        } else if (!facet && !token.empty()) {
            query.words.push_back(token);
        }
    }
    return query;
}

std::string textOf(const Term& term) {
    std::string value;
    for (const char character : term.value) {
        value.append(character == '"' ? 2 : 1, character);
    }
    return std::string(nameOf(term.facet)) + ':' + (value.find_first_of(" \t\"") == npos ? value : '"' + value + '"');
}

Term normalised(Term term) {
    term.value = trimmed(term.value);
    if (term.facet == Facet::Host || term.facet == Facet::Url) {
        const std::string address = plainAddress(term.value);
        term.value = address.empty() ? lowerCase(term.value) : address;
        if (term.facet == Facet::Host || !contains(term.value, "/")) {
            return {Facet::Host, std::string(hostIn(term.value))};
        }
    } else if (term.facet == Facet::State || term.facet == Facet::Family) {
        term.value = lowerCase(term.value);
    }
    return term;
}

std::vector<std::size_t> select(const Index& index, const Listing& listing, const Query& query) {
    std::vector<std::size_t> selected;
    const bool wantsGone = std::ranges::any_of(
        query.terms, [](const Term& term) { return normalised(term) == Term{Facet::State, "gone"}; });
    for (std::size_t position = 0; position < listing.entries.size(); ++position) {
        if (wantsGone || listing.entries[position].gone == 0) {
            selected.push_back(position);
        }
    }
    for (const Term& term : query.terms) {
        const Chosen chosen = chosenByTerm(index, listing, normalised(term));
        std::erase_if(selected, [&](std::size_t position) { return !chosen[position]; });
    }
    const std::array outcomes{audit::labelOf(Outcome::Pass), audit::labelOf(Outcome::Review),
                              audit::labelOf(Outcome::Malicious)};
    for (const std::string& word : query.words) {
        const Chosen byHost = contains(word, ".") ? chosenByTerm(index, listing, normalised({Facet::Host, word}))
                                                  : Chosen(listing.entries.size());
        std::erase_if(selected, [&, wanted = folded(word)](std::size_t position) {
            const Entry& entry = listing.entries[position];
            std::string text = listing.placeOf(entry);
            for (const std::string* part : {&entry.name, &entry.origin.slug, &entry.origin.version,
                                            &entry.origin.publisher, &entry.headline.title}) {
                text.append("\n").append(*part);
            }
            if (!entry.sha256.empty()) {
                text.append("\n").append(
                    outcomes.at(static_cast<std::size_t>(entry.outcome().value_or(entry.suggested))));
                text.append("\n").append(entry.audit ? entry.audit->reviewers : "");
            }
            return !byHost[position] && !contains(folded(text), wanted);
        });
    }
    return selected;
}

std::vector<std::string> pathsHolding(const Index& index, const std::vector<Term>& terms) {
    const audit::Transaction reading(index.database(), audit::Transaction::Kind::Read);
    std::vector<BundleId> ids = index.holding(normalised(terms.at(0)));
    for (const Term& term : std::span(terms).subspan(1)) {
        const std::vector<BundleId> others = index.holding(normalised(term));
        std::erase_if(ids, [&](BundleId id) { return !std::ranges::binary_search(others, id); });
    }
    return index.pathsOf(ids);
}

Cluster clusterOf(const Listing& listing, Term term, std::vector<std::size_t> members) {
    Cluster cluster{.term = std::move(term), .members = std::move(members)};
    cluster.label = cluster.term.facet == Facet::State ? labelOfState(cluster.term.value) : cluster.term.value;
    for (const std::size_t position : cluster.members) {
        const Entry& entry = listing.entries[position];
        const Stage stage = entry.stage();
        cluster.worst = std::max(cluster.worst, entry.severity());
        if (stage == Stage::ToReview || stage == Stage::ToSign) {
            ++cluster.open;
            cluster.worstOpen = std::max(cluster.worstOpen, entry.severity());
        } else if (stage == Stage::Signed) {
            ++cluster.outcomes.at(static_cast<std::size_t>(*entry.outcome()));
        }
    }
    return cluster;
}

std::vector<Cluster> gather(const Index& index, const Listing& listing, const std::vector<std::size_t>& selected,
                            Facet facet) {
    std::vector<Cluster> clusters;
    if (facet == Facet::Family) {
        std::map<std::size_t, std::vector<std::size_t>> members;
        for (const std::size_t position : selected) {
            if (const auto& family = listing.entries[position].family) {
                members[*family].push_back(position);
            }
        }
        for (auto& [number, positions] : members) {
            clusters.push_back(clusterOf(listing, {facet, listing.families[number].key}, std::move(positions)));
            clusters.back().label = labelOf(listing.families[number]);
        }
    } else {
        std::map<std::string, std::vector<std::size_t>, std::less<>> members;
        Chosen chosen(listing.entries.size());
        for (const std::size_t position : selected) {
            chosen[position] = true;
            for (const std::string_view state :
                 facet == Facet::State ? listing.entries[position].states() : std::vector<std::string_view>()) {
                members[std::string(state)].push_back(position);
            }
        }
        index.eachTerm(facet, [&](const std::string& value, BundleId id) {
            if (const auto found = listing.positions.find(id);
                found != listing.positions.end() && chosen[found->second]) {
                members[value].push_back(found->second);
            }
        });
        for (auto& [value, positions] : members) {
            clusters.push_back(clusterOf(listing, {facet, value}, std::move(positions)));
        }
    }
    std::ranges::stable_sort(clusters, std::greater(), [](const Cluster& cluster) { return cluster.members.size(); });
    return clusters;
}

std::string outcomesOf(const Cluster& cluster) {
    std::vector<std::string> parts;
    for (const Outcome outcome : {Outcome::Malicious, Outcome::Review, Outcome::Pass}) {
        if (const std::size_t count = cluster.outcomes.at(static_cast<std::size_t>(outcome)); count > 0) {
            parts.push_back(audit::fill(Words::tr("%1 signed %2"), count, audit::labelOf(outcome)));
        }
    }
    if (cluster.open > 0) {
        parts.push_back(audit::fill(Words::tr("%1 not signed"), cluster.open));
    }
    return join(parts, ", ");
}

} // namespace assayer::registry
