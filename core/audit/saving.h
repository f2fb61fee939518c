#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

/// Writing files so that a failure leaves what was there. Both throw an `Error` that names the file.
namespace assayer::audit {

/// Replaces a file in one step. A device or a pipe is written to instead.
void saveFile(const std::filesystem::path& file, std::string_view bytes);

enum class IfPresent { Refuse, Replace };

/// Lets `write` make a draft beside `file`, which gets it only once it is whole.
void saveDraft(const std::filesystem::path& file, IfPresent ifPresent,
               const std::function<void(const std::filesystem::path& draft)>& write);

} // namespace assayer::audit
