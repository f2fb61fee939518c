#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

/// Of a program's operands, those that can be addresses. Others may be the values of options that no model knows.
Values addressesAmong(Heap& heap, const Values& operands) {
    for (const std::string_view sign : {"://", "/", "."}) {
        Values addresses;
        std::ranges::copy_if(operands, std::back_inserter(addresses), [&](Value word) {
            const std::string text = spell(heap, word).text;
            return contains(text, sign) && !contains(text.substr(0, text.find(sign)), " ");
        });
        if (!addresses.empty()) {
            return addresses;
        }
    }
    return operands.empty() ? Values() : Values{operands.back()};
}

Value fileNameIn(Heap& heap, Value url) {
    const Spelling spelling = spell(heap, url);
    const std::size_t end = std::min(spelling.text.find('?'), spelling.text.size());
    return spelling.slice(heap, std::min(spelling.text.rfind('/', end) + 1, end), end);
}

/// True for a search pattern such as `id=[0-9]+`, in which nothing but digits is left open.
bool matchesOnlyDigits(std::string pattern) {
    const std::size_t written = pattern.size();
    for (const std::string_view digits : {"[0-9]", "[0-9.]", "[[:digit:]]", "\\d"}) {
        for (auto at = pattern.find(digits); at != npos; at = pattern.find(digits, at)) {
            pattern.erase(at, digits.size());
        }
    }
    return pattern.size() < written && pattern.find_first_of("[.\\$`;| ") == npos && !contains(pattern, unknownText);
}

} // namespace

/// What a word of a body stands for: itself, or the file that it names in `@path`, `name=@path` or `name=<path`.
Value Shell::attachment(Value word, Site site) {
    return heap_.map(word, [&](Value one) {
        const Spelling spelling = spell(heap_, one, true);
        const std::string& text = spelling.text;
        const auto sign = text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-[]");
        const auto at = sign == npos ? npos : text[sign] == '=' ? sign + 1 : sign;
        if (at >= text.size() || (text[at] != '@' && (text[at] != '<' || at == sign || contains(text, ">")))) {
            return one;
        }
        const std::string path = text.substr(at + 1, text.find(';', at) - at - 1);
        return path == "-" || path == "/dev/stdin"
                   ? standardInput(site)
                   : in_.world.read(spelling.slice(heap_, at + 1, at + 1 + path.size()), site);
    });
}

void Shell::request(Invocation& call) {
    Request request{.headers = call.roles.all(Role::Header),
                    .query = call.roles.all(Role::Query),
                    .method = show(heap_, call.roles.last(Role::Method))};
    Values urls = call.roles.all(Role::Url);
    if (call.model.type == "items") {
        // HTTPie: an optional method, the URL, then `Header:value`, `name==value` and `name=value`.
        const auto url = std::ranges::find_if(call.operands, [&](Value word) {
            return spell(heap_, word).text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != npos;
        });
        urls.assign(url, url == call.operands.end() ? url : url + 1);
        for (auto item = url + std::ssize(urls); item != call.operands.end(); ++item) {
            const std::string text = spell(heap_, *item).text;
            const std::string sign = text.substr(std::min(text.find_first_of(":=@"), text.size()), 2);
            call.roles.add(Role::Item, sign == "==" || (sign.starts_with(':') && sign != ":=") ? Value() : *item);
            (sign == "==" ? request.query : request.headers)
                .push_back(sign == "==" || (sign.starts_with(':') && sign != ":=") ? *item : heap_.none());
        }
    }
    Values& data = call.has("query") ? request.query : request.body;
    data.insert(data.end(), call.roles.all(Role::Body).begin(), call.roles.all(Role::Body).end());
    for (const Value item : call.roles.all(Role::Item)) {
        data.push_back(attachment(item, call.site));
    }
    for (const Value path : call.roles.all(Role::Path)) {
        request.body.push_back(show(heap_, path) == "-" ? standardInput(call.site) : in_.world.read(path, call.site));
    }
    if (!call.model.type.empty() && (input || (in_.world.hasEvents && call.model.type == "stream"))) {
        request.body.push_back(standardInput(call.site));
    }
    if (request.method.empty() && !request.body.empty() && call.model.type != "stream") {
        request.method = "POST";
    }
    for (const Value url : call.has("listen") ? Values() : addressesAmong(heap_, urls)) {
        request.url = url;
        const Value reply = in_.world.send(request, call.name, call.site);
        Value target = call.roles.last(Role::Target);
        if (!target && (call.has("save") || call.model.text == "saves")) {
            target = heap_.concat({call.roles.last(Role::Base) ? call.roles.last(Role::Base) : heap_.literal("."),
                                   heap_.literal("/"), fileNameIn(heap_, url)});
        }
        const std::string path = target ? show(heap_, target) : "-";
        path == "-" || path == "/dev/stdout" ? emit(reply) : in_.world.write(target, reply, false, call.site);
    }
}

/// Carries out `scp` and the like, which copy files to or from `host:path`.
void Shell::transfer(const Invocation& call) {
    if (call.operands.size() < 2) {
        return;
    }
    const auto remote = [&](Value word) {
        const std::string text = spell(heap_, word).text;
        return text.find(':') >= text.find('/') ? Value()
               : contains(text, "://")          ? word
                                                : heap_.concat({heap_.literal("ssh://"), word});
    };
    const Value destination = call.operands.back();
    for (const Value from : std::span(call.operands).first(call.operands.size() - 1)) {
        if (remote(from)) {
            in_.world.write(destination, in_.world.send({.url = remote(from)}, call.name, call.site), false, call.site);
        } else if (remote(destination)) {
            const Value url = call.model.text.empty() ? remote(destination) : heap_.literal(call.model.text);
            in_.world.send(
                {.url = url,
                 .body = {show(heap_, from) == "-" ? standardInput(call.site) : in_.world.read(from, call.site)}},
                call.name, call.site);
        } else {
            in_.world.copy(from, destination, call.site);
        }
    }
}

void Shell::interpret(const Invocation& call) {
    const Language language = fromName<Language>(call.model.text).value_or(Language::OtherCode);
    const bool inPlace = call.model.type == "in-place";
    const Value first = call.operands.empty() ? Value() : call.operands.front();
    const Value code = inPlace ? spaced(heap_, call.operands) : call.has("code") ? first : call.roles.last(Role::Code);
    const std::span<const Value> rest = std::span(call.operands).subspan(first && (call.has("code") || !code) ? 1 : 0);
    if (call.roles.last(Role::Mode) || call.has("query")) {
        emit(heap_.derived(input ? input : heap_.none()));
        return;
    }
    const std::string script = show(heap_, first);
    const bool fromInput = !code && (!first || call.has("stdin") || script == "-" || script == "/dev/stdin");
    if (!code && !fromInput) {
        runFile(first, Values(rest.begin(), rest.end()), call.name, call.site, language);
    } else if (code || input) {
        if (inPlace || language != Language::Shell) {
            in_.recorder.add(Effect{call.site, EffectKind::Evaluation, oneLine(show(heap_, code ? code : input), 2000),
                                    std::string(call.name)});
        }
        const Override passed(in_.access.arguments, inPlace ? in_.access.arguments : heap_.list(rest, true));
        runText(language, code ? code : input, call.name, call.site, inPlace);
    }
    if (!canLower(language) || (!code && !fromInput)) {
        emit(heap_.derived(input ? input : heap_.none(), Unresolved));
    }
}

void Shell::echo(const Invocation& call) {
    Value text = spaced(heap_, call.operands);
    if (call.model.text == "format" && !call.operands.empty()) {
        const Spelling format = spell(heap_, call.operands.front(), true);
        Values parts;
        std::size_t from = 0;
        bool quotes = false;
        for (const Value argument : std::span(call.operands).subspan(1)) {
            const auto field = std::min(format.text.find('%', from), format.text.size());
            const auto end = std::min(format.text.find_first_of("sdqbfx", field), format.text.size());
            // The format is used again for the arguments that are left over.
            quotes = end < format.text.size() ? format.text[end] == 'q' : quotes;
            parts.insert(parts.end(),
                         {format.slice(heap_, from, field), quotes ? heap_.derived(argument, Quoted) : argument});
            from = std::min(end + 1, format.text.size());
        }
        parts.push_back(
            format.slice(heap_, from, format.text.ends_with("\\n") ? std::max(from, format.text.size() - 2) : npos));
        text = heap_.concat(parts);
    }
    if (const Value variable = call.roles.last(Role::Key)) {
        in_.setVariable(heap_.arena().copy(show(heap_, variable)), text, false);
    } else if (output == nullptr) {
        in_.world.log(text, call.name, call.site);
    }
    emit(call.roles.last(Role::Key) ? heap_.none() : text);
}

void Shell::filter(const Invocation& call) {
    Values read = call.roles.all(Role::Words);
    bool hasFiles = false;
    for (const Value path : call.roles.all(Role::Path)) {
        if (!call.has("no-input") && show(heap_, path) != "-") {
            read.push_back(in_.world.read(call.roles.last(Role::Base)
                                              ? heap_.concat({call.roles.last(Role::Base), heap_.literal("/"), path})
                                              : path,
                                          call.site));
            hasFiles = true;
        }
    }
    if (!hasFiles && !call.has("no-input") && (input || in_.world.hasEvents || call.model.text == "same")) {
        read.push_back(standardInput(call.site));
    }
    const Value pattern = call.roles.last(Role::Key);
    std::erase_if(read, isNone);
    Value text = heap_.concat(read);
    if (call.has("clean")) {
        text = heap_.unknown();
    } else if (const Value decoded = call.has("decode") ? decodedText(heap_, text, call.model.type) : Value()) {
        text = decoded;
    } else if (call.model.text == "extract") {
        const std::string shown = show(heap_, pattern);
        // A search for a phrase, such as "Failed password", picks no entry by its name.
        const bool phrase = call.name.ends_with("grep") && contains(shown, " ") && !contains(shown, "=");
        const bool picks = !phrase && !contains(shown, "{") && !shown.starts_with("s/") && (hasFiles || input);
        const auto names = picks ? namesIn(shown) : std::vector<std::string_view>();
        text = trimmed(shown) == "." || call.has("whole") ? heap_.derived(text) : in_.world.part(text, names);
        text = call.has("no-input") ? heap_.derived(read) : text;
        text = call.has("only-match") && shown.size() < 200 && matchesOnlyDigits(shown) ? heap_.derived(text, Quoted)
                                                                                        : text;
    } else if (call.model.text != "same") {
        text = heap_.step(heap_.derived(text), call.site, StepKind::Through, heap_.arena().copy(call.name));
    }
    if (call.has("unpack") || call.model.type == "unpacks") {
        const Value archive =
            call.roles.last(Role::Target) ? in_.world.written(call.roles.last(Role::Target), call.site) : Value();
        const Value content = heap_.join(archive, text);
        unpacked_[call.site.unit] =
            (taintOf(content) & taintOf(SourceKind::Network)) != 0
                ? heap_.step(content, call.site, StepKind::Through, heap_.arena().copy(call.name))
                : Value();
        return;
    }
    for (const Value target : call.roles.all(Role::Target)) {
        if (show(heap_, target) != "-") {
            deliver(target, text, call.has("append"), call.site);
        }
    }
    if (output == nullptr && !hasFiles && call.roles.all(Role::Target).empty() && call.model.text == "same") {
        in_.world.log(text, call.name, call.site);
    }
    emit(text);
}

void Shell::file(const Invocation& call) {
    const Values& operands = call.operands;
    if (call.model.action == Action::Delete) {
        for (const Value path : operands) {
            in_.world.remove(path, call.has("recursive"), call.site);
        }
    } else if (call.model.action == Action::CopyFile) {
        for (std::size_t from = 0; from + 1 < operands.size(); ++from) {
            in_.world.copy(operands[from], operands.back(), call.site);
        }
    } else if (call.model.action == Action::Include) {
        if (call.has("query")) {
            return;
        }
        for (const Value path : call.roles.all(Role::Path)) {
            const bool inPlace = call.model.type == "in-place";
            if (call.model.type == "views" &&
                (in_.models.isViewed(show(heap_, path)) ||
                 (taintOf(in_.world.written(path, call.site)) & taintOf(SourceKind::Network)) == 0)) {
                continue;
            }
            if (inPlace && in_.models.isCredentialPath(show(heap_, path))) {
                in_.world.read(path, call.site);
            }
            runFile(show(heap_, path) == "/dev/stdin" && input ? in_.world.pipe(input) : path, {}, call.name, call.site,
                    inPlace ? std::optional(Language::Shell) : std::nullopt, inPlace);
        }
    } else {
        in_.world.verify(call.site);
    }
}

/// `find` prints the paths below a folder, or runs a program on each.
void Shell::walk(const Invocation& call) {
    const auto isOneOf = [](std::initializer_list<std::string_view> texts) {
        return [known = std::vector(texts)](Value word) {
            return word->kind == Kind::Literal && std::ranges::find(known, word->text) != known.end();
        };
    };
    const auto start = std::ranges::find_if(call.operands, isOneOf({"-exec", "-execdir"}));
    // A search with a test finds only some of the files, which must not read as all that the folder holds.
    const auto test =
        std::find_if(call.operands.begin(), start,
                     isOneOf({"-name", "-iname", "-path", "-regex", "-mtime", "-mmin", "-newer", "-size", "-empty"}));
    const bool byName = test != start && test + 1 != start && (*test)->text.ends_with("name");
    const Value some = byName ? test[1] : heap_.unknown();
    const Value folder = call.operands.empty() ? heap_.literal(".") : call.operands.front();
    const Value found = test == start || some->text == "*" ? heap_.concat({folder, heap_.literal("/*")})
                                                           : heap_.concat({folder, heap_.literal("/*/"), some});
    if (start == call.operands.end() || std::count_if(start, call.operands.end(), isOneOf({"-exec", "-execdir"})) > 8) {
        emit(found);
        return;
    }
    Values words(start + 1, std::find_if(start, call.operands.end(), isOneOf({";", "+"})));
    for (Value& word : words) {
        const Spelling spelling = spell(heap_, word, true);
        const auto at = spelling.text.find("{}");
        word = at != npos ? heap_.concat({spelling.slice(heap_, 0, at), found, spelling.slice(heap_, at + 2)}) : word;
    }
    runProgram(std::move(words), call.site);
}

void Shell::builtIn(const Invocation& call) {
    const Value first = call.operands.empty() ? Value() : call.operands.front();
    if (call.model.action == Action::ReadLine) {
        const Value line =
            call.operands.size() > 1 ? in_.world.part(standardInput(call.site)) : standardInput(call.site);
        for (const Value variable : call.operands) {
            const std::string_view name = heap_.arena().copy(show(heap_, variable));
            in_.setVariable(name, heap_.step(line, call.site, StepKind::Assigned, name), false);
        }
    } else if (call.model.action == Action::Shift) {
        if (const Value given = in_.scope()->lookUp(shellArguments);
            objectOf(given, Shape::List) != nullptr && !given->object->open) {
            const Values items = in_.access.itemsOf(given);
            const std::size_t count = first && first->text.size() == 1 ? first->text.front() - '0' : 1;
            in_.setVariable(shellArguments, heap_.list(std::span(items).subspan(std::min(count, items.size()))), false);
        }
    } else if (call.model.text == "change") {
        directory_ = first;
    } else if (call.model.text == "leave") {
        in_.left() = true;
    } else {
        emit(directory_ ? directory_ : heap_.literal("."));
    }
}

void Shell::perform(Invocation& call) {
    const Value first = call.operands.empty() ? Value() : call.operands.front();
    switch (call.model.action) {
    case Action::Request: request(call); break;
    case Action::Transfer: transfer(call); break;
    case Action::Evaluate: interpret(call); break;
    case Action::Walk: walk(call); break;
    case Action::Echo: echo(call); break;
    case Action::Filter: filter(call); break;
    case Action::Delete:
    case Action::CopyFile:
    case Action::Include:
    case Action::Verify: file(call); break;
    case Action::ReadLine:
    case Action::Shift:
    case Action::Directory: builtIn(call); break;
    case Action::Wrapper:
    case Action::Getenv:
        // Without a program or a name, `env` and `printenv` list everything.
        if (call.model.action == Action::Getenv && first && call.model.text.empty()) {
            emit(in_.world.variable(first, call.site));
        } else if (!first && !call.has("quiet") && call.model.source == SourceKind::Environment) {
            emit(in_.world.source(SourceKind::Environment, "", call.site));
        }
        break;
    case Action::Source:
        // `uname -s` tells the platform, and `uname -a` the machine.
        if (!call.model.flags.entries.empty() && !call.has("source")) {
            emit(heap_.unknown());
            break;
        }
        emit(in_.world.source(call.model.source,
                              call.model.text.empty() ? show(heap_, call.roles.last(Role::Key)) : call.model.text,
                              call.site));
        break;
    case Action::TemporaryFile: emit(heap_.concat({heap_.literal("/tmp/"), heap_.unique()})); break;
    case Action::Dirname: emit(first ? folderOf(heap_, first) : heap_.unknown()); break;
    case Action::Same: emit(first ? first : heap_.unknown()); break;
    case Action::Extract: emit(first ? fileNameIn(heap_, first) : heap_.unknown()); break;
    case Action::Derive: emit(heap_.derived(input ? input : heap_.none(), Unresolved)); break;
    default: emit(call.model.text == "silent" ? heap_.none() : heap_.unknown()); break;
    }
}

} // namespace assayer::flow
