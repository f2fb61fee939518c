#include "core/scan/worker.h"

#include "core/bundle/limits.h"
#include "core/bundle/platform.h"
#include "core/model/error.h"
#include "core/model/json.h"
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

/// Parsed text takes some forty times its size in memory. Past this much, the largest files go to the text rules.
void leaveOutLargest(const bundle::Bundle& bundle, Supervision& supervision) {
    constexpr std::size_t mostParsed = 32 * bundle::limits::mebibyte;
    std::vector<std::pair<std::size_t, const bundle::File*>> sizes;
    for (const bundle::File& file : bundle.files()) {
        if (file.text) {
            sizes.emplace_back(file.text->view().size(), &file);
        }
    }
    std::ranges::sort(sizes);
    std::size_t total = 0;
    for (const auto& [size, file] : sizes) {
        total += size;
        if (total > mostParsed) {
            supervision.textOnly.emplace(
                file->path(), "The bundle has more text than the limit of " + bundle::limits::inMebibytes(mostParsed) +
                                  " for parsing, so only the text rules were run on this file.");
        }
    }
}

class Worker {
public:
    explicit Worker(const std::function<Analysis(const Options&)>& prepare) : prepare_(prepare) {}

    void take(Message message) {
        switch (message.type) {
        case Type::Rules: options_.rules.push_back(message.parts[0]); break;
        case Type::FlowModel: options_.flowModels.push_back(message.parts[0]); break;
        case Type::TextOnly: job_.textOnly[message.parts[0]] = message.parts[1]; break;
        case Type::WantEntries: job_.wantEntries = true; break;
        case Type::NameEveryFile: job_.quietTime = {}; break;
        case Type::Entry: job_.entries.push_back(protocol::entryOf(std::move(message))); break;
        default: answer(message); break;
        }
    }

private:
    struct Job {
        std::vector<bundle::Entry> entries;
        std::map<std::string, std::string> textOnly;
        bool wantEntries = false;
        std::chrono::milliseconds quietTime = protocol::quietTime;
    };

    void answer(const Message& message) {
        Job job = std::exchange(job_, {});
        const std::string& path = message.parts[0];
        try {
            if (!analysis_) {
                analysis_ = prepare_(options_);
            }
            const auto bundle = message.type == Type::Open
                                    ? bundle::Bundle::open(path)
                                    : bundle::Bundle::fromEntries(std::exchange(job.entries, {}), path);
            scan(bundle, job);
        } catch (const Error& error) {
            send(encode(Type::Refusal, {error.what()}));
        }
    }

    void scan(const bundle::Bundle& bundle, const Job& job) const {
        Supervision supervision{.textOnly = job.textOnly};
        const auto forAll = supervision.textOnly.extract("");
        std::size_t size = 0;
        for (const bundle::File& file : bundle.files()) {
            size += file.bytes.size();
            if (forAll && file.text) {
                supervision.textOnly.emplace(file.path(), forAll.mapped());
            }
        }
        leaveOutLargest(bundle, supervision);
        send(encode(Type::Opened, {std::to_string(size)}));

        std::string named;
        const auto quietUntil = std::chrono::steady_clock::now() + job.quietTime;
        supervision.parsing = [&named, quietUntil](const std::string& file, int number, int count) {
            if (std::chrono::steady_clock::now() >= quietUntil && std::exchange(named, file) != file) {
                send(encode(Type::Parsing, {file, std::to_string(number), std::to_string(count)}));
            }
        };
        const std::string json = dump(Json(analysis_(bundle, supervision)));
        if (job.wantEntries) {
            for (const bundle::Entry& entry : bundle.entries()) {
                queue(encode(entry));
            }
        }
        send(encode(Type::Result, {json}));
    }

    const std::function<Analysis(const Options&)>& prepare_;
    Options options_;
    Analysis analysis_;
    Job job_;
};

} // namespace

int serveScans(const std::function<Analysis(const Options&)>& prepare) {
    bundle::confineProcess(protocol::memoryCap);
    // Ending at once needs no memory, and no library on the way can swallow it.
    std::set_new_handler([] { std::_Exit(protocol::outOfMemoryStatus); });
    try {
        Worker worker(prepare);
        while (std::optional<Message> message = receive()) {
            worker.take(std::move(*message));
        }
        return 0;
    } catch (const std::bad_alloc&) {
        return protocol::outOfMemoryStatus;
    }
}

int runWorker() {
    return serveScans([](const Options& options) -> Analysis {
        return [pipeline = std::make_shared<const Pipeline>(options)](const bundle::Bundle& bundle,
                                                                      const Supervision& supervision) {
            return pipeline->scan(bundle, supervision);
        };
    });
}

} // namespace assayer::scan
