#pragma once

#include "core/syntax/payloads.h"

/// What the decoders share.
namespace assayer::syntax {

class PayloadList {
public:
    explicit PayloadList(std::size_t byteLimit) : bytesLeft_(byteLimit) {}

    /// Keeps the bytes if they are text, or inflate to it. Answers whether they were.
    bool offer(Span span, std::string_view encoding, std::string bytes);
    /// Keeps the text whatever it reads like.
    void add(Span span, std::string encoding, std::string text);

    Payloads take();

private:
    Payloads payloads_;
    std::size_t bytesLeft_;
};

/// False for the first bytes of what can be neither text nor compressed text.
bool mayStartPayload(std::string_view bytes);

/// Base64 and hexadecimal.
void findDigitRuns(std::string_view text, PayloadList& list);
/// Backslash, percent and entity escapes of plain letters, and lists of character codes.
void findEscapes(std::string_view text, PayloadList& list);
/// Tag characters, variation selectors and zero-width bits.
void findInvisibleRuns(std::string_view text, PayloadList& list);

} // namespace assayer::syntax
