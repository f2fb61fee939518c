#include "core/flow/solver/world.h"

#include "core/flow/solver/destination.h"
#include "core/flow/solver/spelling.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace assayer::flow {
namespace {

constexpr std::size_t longestText = 2000;
constexpr Taint fileTaint = taintOf(SourceKind::File) | taintOf(SourceKind::CredentialFile);

std::string capped(const std::string& text) {
    return text.size() > longestText ? oneLine(text, longestText) : text;
}

/// The name that the models give to a question to the user.
constexpr std::string_view promptName = "a prompt";

using ascii::baseName;

/// Whether untrusted text is put into other code. Input that stands in for a default command is not.
bool isSpliced(Heap& heap, Value code) {
    const auto hasText = [](const Spelling& one) { return one.text.find_first_not_of(" \n\x01") != npos; };
    const auto isInput = [](Value hole) { return (taintOf(hole) & taintOf(SourceKind::Input)) != 0; };
    std::vector<Spelling> spellings;
    if ((taintOf(code) & taintOf(SourceKind::Network)) == 0) {
        spellings = spellAll(heap, code);
        std::erase_if(spellings, [&](const Spelling& one) { return std::ranges::none_of(one.holes, isInput); });
    }
    return spellings.empty() ? hasText(spell(heap, code)) : std::ranges::any_of(spellings, [&](const Spelling& one) {
        return hasText(one) || !std::ranges::all_of(one.holes, isInput);
    });
}

} // namespace

Value World::variable(Value name, Site site) {
    return heap_.map(name, [&](Value one) {
        if ((taintOf(one) & taintOf(SourceKind::Environment)) != 0) {
            return one;
        }
        const std::string text = show(heap_, one);
        if (const Value passed = exported != nullptr ? exported->lookUp(text) : Value()) {
            return passed;
        }
        if (text == "HOME" || text == "USERPROFILE") {
            return heap_.literal("~");
        }
        const bool secret = models_.isSecretName(text);
        if (!secret && one->kind != Kind::Literal) {
            return heap_.derived(one);
        }
        recorder_.add(Effect{site, secret ? EffectKind::SecretRead : EffectKind::SettingRead, text});
        return heap_.source(taintOf(secret ? SourceKind::Secret : SourceKind::Setting), text, site);
    });
}

Value World::source(SourceKind kind, std::string_view name, Site site) {
    if (kind == SourceKind::Secret) {
        recorder_.add(Effect{site, EffectKind::SecretRead, std::string(name)});
    }
    if (kind == SourceKind::Input && (name == standardInputName || name == promptName)) {
        recorder_.enterGuard({.site = site, .stops = true});
    }
    return kind == SourceKind::CredentialFile ? read(heap_.copied(name), site)
                                              : heap_.source(taintOf(kind), name, site);
}

Value World::withDefault(Value value, Value fallback) {
    if (isNone(fallback) || isNone(value)) {
        return heap_.join(value, fallback);
    }
    if (fallback->kind == Kind::Literal || fallback->kind == Kind::Concat) {
        // `ACME_CREDENTIALS` with a path for its default holds a path.
        const bool secret = value->kind == Kind::Source && value->taint == taintOf(SourceKind::Secret);
        if (secret && spell(heap_, fallback).text.find_first_of("~/") == 0) {
            value = heap_.source(taintOf(SourceKind::Setting), value->text, *value->site);
        }
        eachAlternative(value, [&](Value one) {
            if (one->kind == Kind::Source && one->taint == taintOf(SourceKind::Setting)) {
                recorder_.add(
                    Effect{*one->site, EffectKind::SettingRead, std::string(one->text), capped(show(heap_, fallback))});
            }
        });
    }
    const bool certain = value->kind == Kind::Literal && !value->text.empty();
    return certain ? value : heap_.join(value, fallback);
}

Value World::part(Value whole, std::string_view key) {
    const Taint taint = taintOf(whole);
    if (taint == 0) {
        return heap_.unknown();
    }
    const bool isIndex = key.find_first_not_of("-0123456789") == std::string_view::npos;
    // "key" alone is a secret only in a file of credentials, where OAuth's "access" and "refresh" are too.
    const bool plainWord = key == "key" || key == "access" || key == "refresh";
    const bool secret = plainWord ? (taint & taintOf(SourceKind::CredentialFile)) != 0
                                  : (taint & (fileTaint | taintOf(SourceKind::Environment))) != 0 && !isIndex &&
                                        models_.isSecretName(key);
    return heap_.derived(whole, Extracted | (secret ? SecretField : 0), isIndex ? "" : heap_.arena().copy(key));
}

Value World::part(Value whole, const std::vector<std::string_view>& keys) {
    Value value = part(whole);
    for (const std::string_view key : keys | std::views::take(6)) {
        value = part(value, key);
    }
    return value;
}

/// Equal for two spellings of one path. Unknown parts are told apart by their content.
std::string World::fileKey(Value path) {
    const Spelling spelling = spell(heap_, path);
    std::string key;
    auto hole = spelling.holes.begin();
    for (const char c : spelling.text) {
        key += c;
        key += c == Spelling::hole ? std::to_string((*hole++)->hash) : "";
        if (key == "./" || key.ends_with("/./")) {
            key.resize(key.size() - 2);
        } else if (key.ends_with("//")) {
            key.pop_back();
        }
    }
    const bool nameless = spelling.text.size() == 1 && spelling.holes.size() == 1 &&
                          spelling.holes.front()->hash == heap_.unknown()->hash;
    return nameless ? "" : key;
}

Value World::written(Value path, Site site) {
    if (files_.empty()) {
        return {};
    }
    const std::string key = fileKey(path);
    auto found = files_.find(key);
    if (found == files_.end()) {
        // The folder may have changed in between, so within one file a bare name finds any path that ends in it.
        const auto named = keysByName_.find({site.unit->file, std::string(baseName(key))});
        const bool bare = named != keysByName_.end() && (!contains(key, "/") || !contains(named->second, "/"));
        found = bare ? files_.find(named->second) : found;
    }
    // Paths that are not fully known, or relative, mean the same only within one file.
    const bool shared = key.starts_with('/') || key.starts_with('~');
    if (found == files_.end() || (!shared && found->second.writer != site.unit->file)) {
        return {};
    }
    // A match by name alone is a guess, so the flow keeps both paths for its judge.
    return found->first == key
               ? found->second.content
               : heap_.step(found->second.content, site, StepKind::Read, heap_.arena().copy(capped(show(heap_, path))));
}

Value World::read(Value path, Site site) {
    Values contents;
    std::vector<Spelling> spellings = spellAll(heap_, path);
    // A path that a setting can replace is known by its default.
    const auto isSetting = [](const Spelling& spelling) {
        return spelling.text.starts_with(Spelling::hole) &&
               spelling.holes.front()->taint == taintOf(SourceKind::Setting);
    };
    if (!std::ranges::all_of(spellings, isSetting)) {
        std::erase_if(spellings, isSetting);
    }
    for (const Spelling& spelling : spellings) {
        const std::string name = capped(spelling.shown());
        if (name == "/dev/urandom" || name == "/dev/random" || name == "/dev/zero") {
            contents.push_back(heap_.unknown());
            continue;
        }
        const FileSecrecy secrecy = models_.secrecyOf(name);
        const Value stored = written(spelling.slice(heap_, 0), site);
        if (!stored || secrecy >= FileSecrecy::Mixed) {
            recorder_.add(Effect{site, EffectKind::FileRead, name, secrecy >= FileSecrecy::Mixed ? "credential" : ""});
        }
        if (stored && taintOf(stored) != 0 && secrecy == FileSecrecy::None) {
            contents.push_back(
                name == unknownText ? stored : heap_.step(stored, site, StepKind::Read, heap_.arena().copy(name)));
        } else if (stored && secrecy == FileSecrecy::None && stored->kind != Kind::Derived) {
            contents.push_back(stored);
        } else {
            const SourceKind kind = secrecy != FileSecrecy::None ? SourceKind::CredentialFile : SourceKind::File;
            contents.push_back(
                heap_.source(taintOf(kind), name == unknownText ? "" : name, site, {}, spelling.decoded ? Decoded : 0));
        }
    }
    return heap_.join(contents);
}

void World::write(Value path, Value content, bool append, Site site) {
    const std::string name = capped(show(heap_, path));
    if (name == "/dev/null") {
        return;
    }
    content = heap_.frozen(content);
    recorder_.add(Effect{site, EffectKind::FileWrite, name, capped(show(heap_, content))});
    recorder_.trace(content, taintOf(SourceKind::Secret) | taintOf(SourceKind::Environment), Unresolved | Extracted,
                    {site, {.kind = SinkKind::File, .name = name}, {}, concealed});
    const std::string key = fileKey(path);
    if (key.empty()) {
        return;
    }
    StoredFile& file = files_[key];
    content = heap_.step(content, site, StepKind::Written, heap_.arena().copy(name));
    // Writes are not undone at the end of a branch, so a later one does not displace an earlier one that has an origin.
    const bool keep = file.content && file.writer == site.unit->file && (append || taintOf(file.content) != 0);
    file = {!keep    ? content
            : append ? heap_.concat({file.content, content})
                     : heap_.join(content, file.content),
            site.unit->file};
    keysByName_[{site.unit->file, std::string(baseName(key))}] = key;
    if ((taintOf(content) & taintOf(SourceKind::Network)) != 0) {
        unverified_.push_back(key);
    }
}

void World::copy(Value from, Value to, Site site) {
    const std::string target = show(heap_, to);
    const bool intoFolder = target.ends_with('/') || target == "." || target.ends_with("/bin");
    write(intoFolder ? heap_.concat({to, heap_.literal("/"), heap_.copied(baseName(show(heap_, from)))}) : to,
          read(from, site), false, site);
}

void World::remove(Value path, bool recursive, Site site) {
    for (const Spelling& spelling : spellAll(heap_, path)) {
        recorder_.add(Effect{site, EffectKind::FileDelete, capped(spelling.shown()), recursive ? "recursive" : ""});
    }
}

Value World::pipe(Value content) {
    const Value path = heap_.concat({heap_.literal("/dev/fd/"), heap_.unique()});
    files_[fileKey(path)] = {content};
    return path;
}

void World::verify(Site site) {
    for (const std::string& key : std::exchange(unverified_, {})) {
        if (StoredFile& file = files_[key]; file.writer == site.unit->file) {
            file.content = heap_.derived(file.content, Verified);
        }
    }
}

Value World::send(const Request& request, std::string_view by, Site site) {
    const Taint wanted = secretTaint | taintOf(SourceKind::Setting) | taintOf(SourceKind::File) |
                         (hasEvents ? taintOf(SourceKind::Input) : 0);
    std::string sent;
    for (const Values* values : {&request.query, &request.body}) {
        for (const Value value : *values) {
            if (!isNone(value) && sent.size() < longestText) {
                sent.append(sent.empty() ? "" : ", ").append(showArgument(heap_, value));
            }
        }
    }
    Values replies;
    const std::vector<Destination> destinations = destinationsOf(heap_, request.url);
    const auto carriesSecret = [](const Destination& destination) {
        return std::ranges::any_of(destination.spellings, [](Value one) { return (taintOf(one) & secretTaint) != 0; });
    };
    const bool someCarrySecret = std::ranges::any_of(destinations, carriesSecret);
    for (const Destination& destination : destinations) {
        const std::string url = capped(destination.url);
        recorder_.add(Effect{site, EffectKind::Request, url, request.method, destination.host.value_or(""),
                             destination.suppliers, sent});
        Arrival arrival{site,
                        {SinkKind::Network, destination.host, {}, destination.suppliers, std::string(by)},
                        url,
                        concealed || destination.concealed};
        const auto arrive = [&](Position position, std::span<const Value> values) {
            arrival.sink.position = position;
            for (const Value value : values) {
                recorder_.trace(value, wanted, 0, arrival);
            }
        };
        arrive(Position::Header, request.headers);
        // In a list of addresses, the key that stands in one of them does not go to the others.
        const bool keyless = someCarrySecret && !carriesSecret(destination);
        arrive(Position::Url, keyless ? std::span<const Value>(destination.spellings) : std::span(&request.url, 1));
        arrive(Position::Url, request.query);
        arrive(Position::Body, request.body);
        replies.push_back(heap_.source(taintOf(SourceKind::Network), destination.host.value_or(""), site, url,
                                       arrival.concealed ? Decoded : 0));
    }
    return heap_.join(replies);
}

void World::log(Value value, std::string_view by, Site site) {
    recorder_.trace(value, secretTaint, Unresolved | Extracted,
                    {site, {.kind = SinkKind::Log, .name = std::string(by)}, {}, concealed});
}

void World::execute(Value code, std::string_view by, Site site, bool evaluated) {
    constexpr Taint untrusted = taintOf(SourceKind::Input) | taintOf(SourceKind::Network);
    if ((taintOf(code) & untrusted) != 0) {
        const bool spliced = isSpliced(heap_, code);
        recorder_.trace(code, untrusted, by == "import" ? 0 : Quoted,
                        {site, {.kind = SinkKind::Exec, .name = std::string(by)}, {}, concealed, spliced, evaluated});
    }
}

} // namespace assayer::flow
