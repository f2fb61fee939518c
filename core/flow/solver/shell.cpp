#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

constexpr std::size_t longestWord = 2000;

std::string programName(Heap& heap, Value word) {
    const std::string path = show(heap, word);
    return path.substr(path.rfind('/') + 1);
}

std::string shownWord(Heap& heap, Value word) {
    std::string text = show(heap, word);
    return text.size() > longestWord ? oneLine(text, longestWord) : text;
}

/// Bash opens a connection for the path "/dev/tcp/HOST/PORT".
Value socketAddress(Heap& heap, Value path) {
    const Spelling spelling = spell(heap, path, true);
    const bool socket = spelling.text.starts_with("/dev/tcp/") || spelling.text.starts_with("/dev/udp/");
    return socket ? heap.concat({heap.literal("tcp://"), spelling.slice(heap, 9)}) : Value();
}

} // namespace

Shell::Shell(Interpreter& interpreter) : in_(interpreter), heap_(interpreter.heap) {}

bool Shell::Invocation::has(std::string_view meaning) const {
    return std::ranges::find(flags, meaning) != flags.end();
}

Value Shell::evaluate(const Node& node) {
    if (node.op != Op::Capture) {
        node.op == Op::Command ? command(node) : node.op == Op::Pipeline ? pipeline(node) : redirected(node);
        return heap_.none();
    }
    Values printed;
    {
        const Override captured(output, &printed);
        const Override directory(directory_, directory_);
        const Override alone(pipelineStart_, std::nullopt);
        // It runs in a subshell, so an `exit` in it ends only that.
        const Override left(in_.left(), false);
        in_.evaluate(node[0]);
    }
    // Several `echo`s are more often the branches of a function than the parts of one text.
    const Value text = printed.empty() ? heap_.unknown() : heap_.join(printed);
    return node.has(AsFile) ? in_.world.pipe(text) : text;
}

Values Shell::wordsOf(Value value) {
    const Value first = value->kind == Kind::Choice ? value->parts.front() : value;
    if (objectOf(first, Shape::List) != nullptr) {
        return in_.access.itemsOf(value);
    }
    const bool text = first->kind == Kind::Literal || first->kind == Kind::Concat;
    return text && (value->kind != Kind::Choice || contains(spell(heap_, first).text, " "))
               ? splitText(heap_, heap_.along(first, first.datum != value.datum ? value.trail : nullptr), " \t\n")
               : Values{value};
}

void Shell::command(const Node& node) {
    auto redirects = std::exchange(redirects_, {});
    const auto statement = std::exchange(statement_, std::nullopt);
    Values words;
    for (const Node* word : node.children) {
        std::ranges::copy(word->op == Op::Spread ? wordsOf(in_.evaluate((*word)[0])) : Values{in_.evaluate(*word)},
                          std::back_inserter(words));
    }
    redirects_ = std::move(redirects);
    runProgram(std::move(words), statement.value_or(in_.siteOf(node)));
}

void Shell::pipeline(const Node& node) {
    const Override piped(input, input);
    const Override start(pipelineStart_, in_.siteOf(node).span.begin);
    const Override left(in_.left(), false);
    for (const Node* stage : node.children) {
        Values printed;
        const Override captured(output, stage == node.children.back() ? output : &printed);
        in_.evaluate(*stage);
        input = printed.empty() ? heap_.unknown() : heap_.concat(printed);
    }
}

void Shell::redirected(const Node& node) {
    const Site site = in_.siteOf(node);
    const Override restored(input, input);
    std::vector<std::string> shown;
    Value target;
    bool append = false;
    bool toTerminal = false;
    for (const Node* redirect : node.children.subspan(1)) {
        const std::string_view sign = redirect->text;
        const Value value = in_.evaluate((*redirect)[0]);
        const std::string path = sign == "<<" ? "" : shownWord(heap_, value);
        const Value address = sign == "<<" ? Value() : socketAddress(heap_, value);
        if (sign == "<<") {
            input = value;
        } else if (contains(sign, "<") && !sign.ends_with('&')) {
            input = address ? in_.world.send({.url = address}, "bash", site) : in_.world.read(value, site);
        } else if (sign == ">&" && path == "2") {
            toTerminal = true;
        } else if ((sign.starts_with('>') || sign.starts_with('&') || sign.starts_with('1')) && path.size() > 1) {
            target = value;
            append = contains(sign, ">>");
        }
        shown.insert(shown.end(), sign == "<<" ? 0 : 1, std::string(sign).append(path));
    }
    Values printed;
    {
        const Override captured(output, target ? &printed : toTerminal ? nullptr : output);
        if (node[0].op == Op::Command) {
            redirects_ = std::move(shown);
            statement_ = site;
        }
        in_.evaluate(node[0]);
    }
    if (target) {
        deliver(target, printed.empty() ? heap_.unknown() : heap_.concat(printed), append, site);
    }
}

void Shell::deliver(Value target, Value content, bool append, Site site) {
    const std::string path = show(heap_, target);
    if (const Value address = socketAddress(heap_, target)) {
        in_.world.send({.url = address, .body = {content}}, "bash", site);
    } else if (path == "/dev/stderr" || path == "/dev/stdout" || path == "/dev/tty") {
        in_.world.log(content, "echo", site);
    } else {
        in_.world.write(target, content, append, site);
    }
}

void Shell::emit(Value value) {
    if (output != nullptr && !isNone(value)) {
        output->push_back(heap_.frozen(value));
    }
}

Value Shell::standardInput(Site site) {
    return input ? input : in_.world.source(SourceKind::Input, standardInputName, site);
}

Shell::Invocation Shell::parse(std::string_view name, const Model& model, std::span<const Value> words, Site site) {
    Invocation call{name, model, Roles(heap_), {}, {}, site};
    const bool firstOperandEnds = model.action == Action::Evaluate || model.action == Action::Wrapper ||
                                  model.action == Action::Walk || model.action == Action::Echo;
    bool ended = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Spelling word = ended ? Spelling() : spell(heap_, words[at], true);
        const std::string& text = word.text;
        if (text.size() < 2 || !text.starts_with('-') || text[1] == ' ' || text.starts_with("---")) {
            call.operands.push_back(words[at]);
            ended = ended || firstOperandEnds;
            continue;
        }
        ended = text == "--";
        // A long option is one name. Short ones may be run together, and the last may have its value attached.
        const bool whole =
            text.starts_with("--") || model.options.find(text) != nullptr || model.flags.find(text) != nullptr;
        for (std::size_t letter = 1; letter < text.size(); letter = whole ? npos : letter + 1) {
            const std::string option = whole ? text.substr(0, text.find('=')) : std::string{'-', text[letter]};
            const std::size_t attached = whole ? option.size() + 1 : letter + 1;
            if (const std::string* meaning = model.flags.find(option)) {
                call.flags.emplace_back(*meaning);
            }
            if (const Role* role = model.options.find(option)) {
                // An option such as jq's `--arg` has a name before its value.
                at += *role == Role::Words && model.action == Action::Filter ? 1 : 0;
                call.roles.add(*role, attached < text.size()  ? word.slice(heap_, attached)
                                      : at + 1 < words.size() ? words[++at]
                                                              : Value());
                break;
            }
        }
    }
    for (std::size_t position = 0; position < call.operands.size(); ++position) {
        call.roles.add(model.roleAt(position), call.operands[position]);
    }
    return call;
}

/// Takes `sudo`, `env` and the like off the front of a command, and returns whether one of them raises privileges.
bool Shell::takeOffWrappers(Values& words, Site site) {
    bool elevated = false;
    for (int depth = 0; depth < 8 && words.size() > 1; ++depth) {
        const std::string name = programName(heap_, words.front());
        const Model* model = in_.models.program(name);
        if (model == nullptr || model->action != Action::Wrapper) {
            break;
        }
        const Invocation wrapper = parse(name, *model, std::span(words).subspan(1), site);
        const auto isSetting = [&](Value word) {
            const std::string text = spell(heap_, word).text;
            return text.find('=') < text.find_first_of(" /");
        };
        const auto first = std::find_if_not(wrapper.operands.begin() +
                                                std::min(std::ssize(model->arguments), std::ssize(wrapper.operands)),
                                            wrapper.operands.end(), isSetting);
        if (first == wrapper.operands.end() || wrapper.has("query")) {
            break;
        }
        words.assign(first, wrapper.operands.end());
        elevated = elevated || model->text == "elevates";
        if (model->text == "appends" && input) {
            const Value mark = wrapper.roles.last(Role::Key);
            for (Value& word : words) {
                const Spelling spelling = spell(heap_, word, true);
                const auto at = mark && mark->kind == Kind::Literal ? spelling.text.find(mark->text) : npos;
                word = at != npos ? heap_.concat({spelling.slice(heap_, 0, at), input,
                                                  spelling.slice(heap_, at + mark->text.size())})
                                  : word;
            }
            words.insert(words.end(), mark ? 0 : 1, input);
        }
    }
    return elevated;
}

void Shell::runProgram(Values words, Site site) {
    Command fact{.site = site, .redirects = std::exchange(redirects_, {})};
    fact.elevated = takeOffWrappers(words, site);
    const std::string name = words.empty() ? "" : programName(heap_, words.front());
    const Values arguments(words.begin() + (words.empty() ? 0 : 1), words.end());
    if (const Value function = in_.language() == Language::Shell ? in_.scope()->lookUp(name + "()") : Value();
        function && !in_.isRunning(function)) {
        const Override alone(pipelineStart_, std::nullopt);
        in_.call(function, {arguments, {}, {}}, site);
        return;
    }
    fact.words.push_back(name);
    std::ranges::transform(arguments, std::back_inserter(fact.words),
                           [&](Value word) { return shownWord(heap_, word); });
    fact.input = input ? shownWord(heap_, input) : "";
    in_.recorder.add(std::move(fact));
    if (words.empty()) {
        return;
    }
    if (name == "set" && !arguments.empty() && arguments.front()->text == "--") {
        in_.setVariable(shellArguments, heap_.list(std::span(arguments).subspan(1)), false);
        return;
    }
    const std::string path = show(heap_, words.front());
    const Model* model = in_.models.program(name);
    if (model != nullptr && !(contains(path, "/") && in_.world.written(words.front(), site))) {
        // A program with subcommands may have a model for one of them, under all its words.
        std::string command = name;
        std::size_t taken = 0;
        for (std::size_t count = 1; model->text == "subcommands" && count <= std::min<std::size_t>(arguments.size(), 3);
             ++count) {
            if (const Model* inner =
                    in_.models.program(command.append("_").append(show(heap_, arguments[count - 1])))) {
                model = inner;
                taken = count;
            }
        }
        if (model->text == "signs") {
            in_.recorder.noteUse(arguments, site, true);
        }
        Invocation call = parse(name, *model, std::span(arguments).subspan(taken), site);
        perform(call);
        return;
    }
    runFile(words.front(), arguments, name, site);
    in_.recorder.noteUse(arguments, site, false);
    // An unknown program is assumed to pass on what it reads, and to keep a secret that it is given as an argument.
    if (output != nullptr) {
        const Value given =
            heap_.derived(std::array{input ? input : heap_.none(), heap_.derived(arguments, Held)}, Unresolved);
        emit(heap_.step(given, site, StepKind::Unresolved, heap_.arena().copy(name)));
    }
}

void Shell::runText(Language language, Value code, std::string_view by, Site site, bool inPlace) {
    Site whole = site;
    whole.span.begin = std::min(site.span.begin, pipelineStart_.value_or(npos));
    in_.world.execute(code, by, whole);
    const Override alone(pipelineStart_, std::nullopt);
    const Override variables(in_.world.exported, in_.language() == Language::Shell ? in_.scope() : in_.world.exported);
    const Override fed(in_.access.input, input.datum != code.datum ? input : Value());
    in_.runCode(language, code, whole, inPlace);
}

void Shell::runFile(Value path, const Values& arguments, std::string_view by, Site site,
                    std::optional<Language> language, bool inPlace) {
    if (const Value content = in_.world.written(path, site)) {
        // A script that saves its user's answers and sources them later is reading its settings. And a bare word names
        // a program on the PATH, not the file of that name that such answers were saved in.
        const bool bareWord =
            !language && !contains(show(heap_, path), "/") && (taintOf(content) & taintOf(SourceKind::Network)) == 0;
        if ((inPlace || bareWord) && (taintOf(content) & taintOf(SourceKind::Input)) != 0) {
            return;
        }
        // A copy of a file, or a link to it, is run by the interpreter that the file itself names.
        if (!language && content->kind == Kind::Source && content->taint == taintOf(SourceKind::File)) {
            in_.recorder.add(Script{site, "./" + std::string(content->text)});
            return;
        }
        runText(language.value_or(Language::Shell), content, by, site, inPlace);
        return;
    }
    in_.recorder.add(Script{site, show(heap_, path), language});
    // What an archive holds is not known, so a relative path that is no script of the bundle may be from it.
    if (const auto archive = unpacked_.find(site.unit); archive != unpacked_.end() && archive->second) {
        const std::string text = show(heap_, path);
        if ((language || contains(text, "/")) && !text.starts_with('/') && !text.starts_with(unknownText) &&
            !text.ends_with("/bin/activate") && !in_.hasScript(text)) {
            in_.world.execute(heap_.derived(archive->second, Unresolved), by, site);
        }
    }
    // A script is analysed on its own anyway. It runs again here only where that would miss something.
    const Taint given = taintOf(heap_.derived(arguments)) | taintOf(input);
    const bool forOutput = !inPlace && (given & secretTaint) == 0;
    if (forOutput && (output == nullptr || !show(heap_, path).ends_with(".sh"))) {
        return;
    }
    // What a script prints holds input only where its caller hands it some.
    const bool givenInput = (given & taintOf(SourceKind::Input)) != 0;
    const auto [printed, fresh] =
        scriptOutputs_.try_emplace(forOutput ? show(heap_, path) + (givenInput ? " $@" : "") : "");
    if (fresh || !forOutput) {
        // Which argument the script takes for what is not known, so that it prints one of them proves nothing.
        const std::array passedOn{heap_.derived(arguments, Unresolved)};
        const Override captured(output, forOutput ? &printed->second : output);
        const Override passed(in_.access.arguments, inPlace                      ? in_.access.arguments
                                                    : (given & secretTaint) != 0 ? heap_.list(passedOn, true)
                                                    : givenInput ? Value()
                                                                 : heap_.list(std::array{heap_.unknown()}, true));
        const Override fed(in_.access.input, input);
        const Override alone(pipelineStart_, std::nullopt);
        in_.runScript(path, inPlace);
    }
    emit(heap_.join(printed->second));
}

} // namespace assayer::flow
