#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

/// Writing files so that a failure leaves what was there. Each function that fails throws an `Error` that names the
/// file.
namespace assayer::audit {

struct State;

/// Replaces a file in one step. A device or a pipe is written to instead. It refuses to replace an audit, one of the
/// `sources` that the bytes were made from, or a file in a folder among them.
void saveFile(const std::filesystem::path& file, std::string_view bytes, const std::vector<std::string>& sources = {});

/// Where the files of an audit's versions stood on disk, as `sources` for whatever is exported from it.
std::vector<std::string> sourcesOf(const State& state);

enum class IfPresent { Refuse, Replace };

/// Lets `write` make a draft beside `file`, which gets it only once it is whole.
void saveDraft(const std::filesystem::path& file, IfPresent ifPresent,
               const std::function<void(const std::filesystem::path& draft)>& write);

} // namespace assayer::audit
