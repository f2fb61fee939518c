#include "core/scan/worker.h"

#include "core/bundle/documents.h"
#include "core/bundle/limits.h"
#include "core/bundle/platform.h"
#include "core/flow/ir.h"
#include "core/model/error.h"
#include "core/model/json.h"
#include "core/scan/masking.h"
#include "core/scan/worker_protocol.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <utility>

namespace assayer::scan {
namespace {

using protocol::encode;
using protocol::Message;
using protocol::Type;

std::optional<Message> receive() {
    std::string header(protocol::headerSize, '\0');
    if (std::fread(header.data(), 1, header.size(), stdin) != header.size()) {
        return std::nullopt;
    }
    std::string body(protocol::bodySize(header), '\0');
    if (std::fread(body.data(), 1, body.size(), stdin) != body.size()) {
        return std::nullopt;
    }
    return protocol::decode(header, body);
}

void queue(std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

void send(std::string_view bytes) {
    queue(bytes);
    std::fflush(stdout);
}

/// The files that must be left out, the largest first, for the text of the others to stay within `limit`.
std::vector<const bundle::File*> largestPast(std::vector<const bundle::File*> files, std::size_t limit) {
    std::ranges::stable_sort(files, {}, [](const bundle::File* file) { return file->text->view().size(); });
    std::size_t total = 0;
    files.erase(files.begin(), std::ranges::find_if(files, [&](const bundle::File* file) {
                    total += file->text->view().size();
                    return total > limit;
                }));
    return files;
}

/// Parsed prose takes some forty times its size in memory, and dense code up to two hundred times. Past a limit for
/// each, and past what is left of the bundle's text after `halvings`, the largest files go to the text rules.
void leaveOutLargest(const bundle::Bundle& bundle, int halvings, const std::string& halvedFor,
                     Supervision& supervision) {
    namespace limits = bundle::limits;
    std::vector<const bundle::File*> texts;
    std::vector<const bundle::File*> scripts;
    for (const bundle::File& file : bundle.files()) {
        if (file.text) {
            texts.push_back(&file);
        }
        if (file.text && flow::canLower(file.report.language)) {
            scripts.push_back(&file);
        }
    }
    const auto leaveOut = [&](const std::vector<const bundle::File*>& files, std::size_t limit,
                              const std::string& reason) {
        for (const bundle::File* file : largestPast(files, limit)) {
            supervision.textOnly.emplace(file->path(), reason);
        }
        std::erase_if(texts, [&](const bundle::File* file) { return supervision.textOnly.contains(file->path()); });
    };
    const auto past = [](const std::string& what, std::size_t limit) {
        return "The bundle has more " + what + " than the limit of " + limits::inMebibytes(limit) +
               " for parsing, so only the text rules were run on this file.";
    };
    leaveOut(scripts, limits::parsedCode, past("code", limits::parsedCode));
    leaveOut(texts, limits::parsedText, past("text", limits::parsedText));
    std::size_t left = 0;
    for (const bundle::File* file : texts) {
        left += file->text->view().size();
    }
    leaveOut(texts, left >> static_cast<unsigned>(halvings), halvedFor);
}

class Worker {
public:
    Worker(const std::function<Analysis(const Options&)>& prepare, const Abstract& abstract)
        : prepare_(prepare), abstract_(abstract) {}

    void take(Message message) {
        switch (message.type) {
        case Type::Rules: options_.rules.push_back(message.parts[0]); break;
        case Type::FlowModel: options_.flowModels.push_back(message.parts[0]); break;
        case Type::TextOnly: job_.textOnly[message.parts[0]] = message.parts[1]; break;
        case Type::Shed:
            job_.halvings = std::stoi(message.parts[0]);
            job_.halvedFor = message.parts[1];
            break;
        case Type::WantEntries: job_.wantEntries = true; break;
        case Type::IdentifyOnly: job_.identifyOnly = true; break;
        case Type::AbstractOnly: job_.abstractOnly = true; break;
        case Type::NameEveryFile: job_.quietTime = {}; break;
        case Type::Entry: job_.entries.push_back(protocol::entryOf(std::move(message))); break;
        default: answer(message); break;
        }
    }

private:
    struct Job {
        std::vector<bundle::Entry> entries;
        std::map<std::string, std::string> textOnly;
        int halvings = 0;
        std::string halvedFor;
        bool wantEntries = false;
        bool identifyOnly = false;
        bool abstractOnly = false;
        std::chrono::milliseconds quietTime = protocol::quietTime;
    };

    void answer(const Message& message) {
        Job job = std::exchange(job_, {});
        const std::string& path = message.parts[0];
        try {
            if (!analysis_) {
                analysis_ = prepare_(options_);
            }
            // A document's text is read anew, by this release and not by the one that stored it.
            std::erase_if(job.entries,
                          [](const bundle::Entry& entry) { return entry.kind == bundle::EntryKind::DocumentText; });
            auto bundle = message.type == Type::Open
                              ? bundle::Bundle::open(path)
                              : bundle::Bundle::fromEntries(std::exchange(job.entries, {}), path);
            if (job.identifyOnly) {
                for (const bundle::Entry& entry : job.wantEntries ? bundle.entries() : std::vector<bundle::Entry>()) {
                    queue(encode(entry));
                }
                send(encode(Type::Result, {dump(Json(ScanResult{.bundle = bundle.info()}))}));
            } else {
                scan(bundle, job);
            }
        } catch (const Error& error) {
            send(encode(Type::Refusal, {error.what()}));
        }
    }

    void scan(bundle::Bundle& bundle, const Job& job) const {
        std::size_t size = 0;
        for (const bundle::File& file : bundle.files()) {
            size += file.bytes.size();
        }
        send(encode(Type::Opened, {std::to_string(size)}));

        Supervision supervision{.textOnly = job.textOnly};
        std::string named;
        const auto quietUntil = std::chrono::steady_clock::now() + job.quietTime;
        supervision.parsing = [&named, quietUntil](const std::string& file, int number, int count) {
            if (std::chrono::steady_clock::now() >= quietUntil && std::exchange(named, file) != file) {
                send(encode(Type::Parsing, {file, std::to_string(number), std::to_string(count)}));
            }
        };
        supervision.parsed = [&named, quietUntil] {
            if (std::chrono::steady_clock::now() >= quietUntil) {
                named.clear();
                send(encode(Type::Parsed));
            }
        };
        const auto forAll = supervision.textOnly.extract("");
        bundle::readDocuments(bundle, [&](const bundle::File& file) {
            if (forAll || supervision.textOnly.erase(file.path()) > 0) {
                return false;
            }
            supervision.parsing(file.path(), static_cast<int>(&file - bundle.files().data()) + 1,
                                static_cast<int>(bundle.files().size()));
            return true;
        });
        for (const bundle::File& file : bundle.files()) {
            if (forAll && file.text) {
                supervision.textOnly.emplace(file.path(), forAll.mapped());
            }
        }
        leaveOutLargest(bundle, job.halvings, job.halvedFor, supervision);
        const ScanResult result = analysis_(bundle, supervision);
        if (job.abstractOnly) {
            send(encode(Type::Result, {abstract_(bundle, result)}));
            return;
        }
        Json json = result;
        if (job.wantEntries) {
            for (const bundle::Entry& entry : bundle.entries()) {
                queue(encode(entry));
            }
        } else {
            // Without the entries no file is looked up by its path, so a secret in a path can be masked too.
            SecretMask(bundle, result.secrets).apply(json);
        }
        send(encode(Type::Result, {dump(json)}));
    }

    const std::function<Analysis(const Options&)>& prepare_;
    const Abstract& abstract_;
    Options options_;
    Analysis analysis_;
    Job job_;
};

} // namespace

int serveScans(const std::function<Analysis(const Options&)>& prepare, const Abstract& abstract) {
    bundle::confineProcess(protocol::memoryCap);
    // Ending at once needs no memory, and no library on the way can swallow it.
    std::set_new_handler([] { std::_Exit(protocol::outOfMemoryStatus); });
    try {
        Worker worker(prepare, abstract);
        while (std::optional<Message> message = receive()) {
            worker.take(std::move(*message));
        }
        return 0;
    } catch (const std::bad_alloc&) {
        return protocol::outOfMemoryStatus;
    }
}

int runWorker() {
    return runWorkerWith({});
}

int runWorkerWith(const Abstract& abstract) {
    const auto prepare = [](const Options& options) -> Analysis {
        return [pipeline = std::make_shared<const Pipeline>(options)](const bundle::Bundle& bundle,
                                                                      const Supervision& supervision) {
            return pipeline->scan(bundle, supervision);
        };
    };
    return serveScans(prepare, abstract);
}

} // namespace assayer::scan
