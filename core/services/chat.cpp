#include "core/services/chat.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <bit>
#include <set>

namespace assayer::services {
namespace {

using Kind = ServiceError::Kind;

/// No server is known to cut a prompt to less.
constexpr std::size_t smallestContext = 2048;

bool isOverflow(const ServiceError& error) {
    static const QRegularExpression words("context.(size|length|window)|too (long|large|many tokens)",
                                          QRegularExpression::CaseInsensitiveOption);
    return error.status() == 413 ||
           (error.kind() == Kind::Refused && (error.refusal().code + ' ' + error.refusal().words).contains(words));
}

/// A server that cuts a prompt without a word counts too few tokens, or all but exactly its context's size.
bool wasCut(std::size_t counted, std::size_t fewest) {
    constexpr std::size_t kept = 4;
    const bool atLimit = counted + kept >= smallestContext && std::bit_floor(counted + kept) + kept >= counted;
    return counted > 0 && (counted < fewest || atLimit);
}

} // namespace

std::size_t fewestTokensIn(std::string_view text) {
    constexpr std::size_t longestWord = 16;
    constexpr std::size_t longestNumber = 3;
    constexpr std::size_t mostBytesBeyondAscii = 12;
    std::size_t tokens = 0;
    for (std::size_t at = 0; at < text.size();) {
        const auto count = [&](auto isPart, std::size_t longest) {
            const std::size_t length = ascii::skipWhile(text, at, isPart) - at;
            tokens += (length + longest - 1) / longest;
            at += length;
            return length > 0;
        };
        // Blanks and signs can join the word after them, or each other, so they count for nothing.
        if (!count(ascii::isLetter, longestWord) && !count(ascii::isDigit, longestNumber) &&
            !count([](char c) { return !ascii::isAscii(c); }, mostBytesBeyondAscii)) {
            ++at;
        }
    }
    return tokens * 9 / 10;
}

Chat::Chat(const Model& model, const std::stop_token& stop)
    : name_(model.name), timeout_(model.endpoint.timeout),
      connection_(Services::tr("The model's server"), model.endpoint, "Authorization", stop) {}

ServiceError Chat::cutOff() {
    return {Kind::TooLong, Services::tr("The model's answer was cut off at its length limit. Give its server a larger "
                                        "context, or send less at once.")};
}

ServiceError Chat::notInForm() {
    return {Kind::Malformed,
            Services::tr("The model did not answer in the form asked for. Try again, or try another model.")};
}

Chat::Reply Chat::ask(const Prompt& prompt) {
    const LooseJson completion = complete(prompt);
    const LooseJson choice = completion["choices"][0];
    if (!choice["message"].isObject()) {
        throw connection_.malformed();
    }
    const auto counted = static_cast<std::size_t>(importers::countOf(completion["usage"]["prompt_tokens"]));
    const std::size_t fewest = fewestTokensIn(prompt.instructions) + fewestTokensIn(prompt.material);
    if (wasCut(counted, fewest)) {
        throw ServiceError(Kind::TooLong,
                           Services::tr("The model's server read only %1 tokens of a longer request. Give "
                                        "it a larger context, or send less at once.")
                               .arg(counted));
    }
    const std::string reason = importers::textOf(choice["finish_reason"]);
    if (reason == "content_filter") {
        throw ServiceError(Kind::Malformed, Services::tr("The server's content filter stopped the model's answer."));
    }
    const LooseJson content = choice["message"]["content"];
    QString text = content.toString();
    for (const LooseJson& part : importers::itemsOf(content)) {
        text += part["text"].toString();
    }
    text = connection_.withoutKey(text.trimmed());
    // The bundle's text can hold the tag too. The first one is never later than the true end of the thinking.
    if (text.startsWith("<think>")) {
        text = text.section("</think>", 1);
    }
    return {text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' ').toStdString(), reason == "length",
            counted == 0 && 2 * fewest > smallestContext};
}

LooseJson Chat::complete(const Prompt& prompt) {
    std::vector<Options> choices{{true, true}, {true, false}, {false, true}, {false, false}};
    std::erase_if(choices, [&](Options one) {
        return (one.schema && !options_.schema) || (one.temperature && !options_.temperature);
    });
    for (;;) {
        const Options options = choices.front();
        choices.erase(choices.begin());
        try {
            LooseJson completion = postPatiently(prompt, options);
            options_ = options;
            return completion;
        } catch (const ServiceError& error) {
            if (isOverflow(error)) {
                throw ServiceError(
                    Kind::TooLong,
                    Services::tr("A request was too long for the model. It said: %1").arg(error.refusal().words),
                    error.refusal());
            }
            // Where the refusal names an option, no other is given up for it.
            const QString& words = error.refusal().words;
            std::erase_if(choices, [&](Options one) {
                return (one.temperature && words.contains("temperature")) ||
                       (one.schema && (words.contains("response_format") || words.contains("schema")));
            });
            if (choices.empty() || !std::set{400, 422, 500, 501}.contains(error.status())) {
                throw;
            }
        }
    }
}

LooseJson Chat::postPatiently(const Prompt& prompt, Options options) {
    const auto message = [](const char* role, const std::string& text) {
        return Json{{"role", role}, {"content", text}};
    };
    Json body{{"model", name_.toStdString()},
              {"stream", false},
              {"messages", Json::array({message("system", prompt.instructions), message("user", prompt.material)})}};
    if (options.temperature) {
        body["temperature"] = 0;
    }
    if (options.schema) {
        body["response_format"] = {
            {"type", "json_schema"},
            {"json_schema", {{"name", "answer"}, {"strict", true}, {"schema", Json::parse(prompt.schema)}}}};
    }
    constexpr int mostRetries = 4;
    std::chrono::milliseconds patience = timeout_;
    for (int retries = 0;; ++retries) {
        try {
            return connection_.post("/chat/completions", body);
        } catch (const ServiceError& error) {
            const std::chrono::seconds wait = error.refusal().retryAfter.value_or(std::chrono::seconds(2 << retries));
            // An empty account gets the same status as a rate limit, and no wait mends it.
            if (error.kind() != Kind::Quota || error.refusal().code == "insufficient_quota" || retries == mostRetries ||
                wait > patience) {
                throw;
            }
            patience -= wait;
            connection_.pause(wait);
        }
    }
}

} // namespace assayer::services
