#pragma once

#include "core/services/opinion.h"

namespace assayer::services {

/// The fewest tokens that any usual tokenizer makes of a text, about.
std::size_t fewestTokensIn(std::string_view text);

/// Requests to one model, with what servers are known to do to them: refuse an option, limit the rate, cut the prompt.
class Chat {
public:
    struct Reply {
        /// Without the thinking that a reasoning model puts first, and with blanks for line ends: some models break
        /// lines inside a string, which JSON does not allow.
        std::string text;
        bool cutOff = false;
        bool unconfirmed =
            false; ///< The prompt was long enough to be cut, and the server did not say how much it read.
    };

    Chat(const Model& model, const std::stop_token& stop);

    /// Throws `ServiceError`, of the kind `TooLong` where the server refused the prompt for its size or read only a
    /// part.
    Reply ask(const Prompt& prompt);

    static ServiceError cutOff();
    static ServiceError notInForm();

private:
    struct Options {
        bool schema = true;
        bool temperature = true;
    };

    LooseJson complete(const Prompt& prompt);
    LooseJson postPatiently(const Prompt& prompt, Options options);

    QString name_;
    std::chrono::milliseconds timeout_;
    Connection connection_;
    Options options_; ///< Those that the server last took.
};

} // namespace assayer::services
