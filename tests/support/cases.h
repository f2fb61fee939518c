#pragma once

#include "tests/support/bundles.h"

#include <set>

namespace assayer::test {

/// The ways in which a user may bring the same bundle.
enum class Packaging { Folder, Crlf, Bom, Utf16, LowerCase, Zip, FinderZip, WindowsZip, Tarball };
constexpr auto namesOf(Packaging) {
    return std::to_array<std::string_view>(
        {"folder", "crlf", "bom", "utf16", "lower-case", "zip", "finder-zip", "windows-zip", "tar.gz"});
}
std::vector<Packaging> allPackagings();

/// A small bundle with the result that it must get. tests/cases/README.md gives the format.
struct Case {
    std::string name;                      ///< "files/nested-zip"
    std::vector<std::string> expectations; ///< Each without its `expect:`.
    Files files;
    std::set<std::string> binary; ///< The files that no packaging re-encodes.

    /// Returns the path to scan.
    std::filesystem::path write(const Scratch& scratch, Packaging packaging = Packaging::Folder) const;
    /// The expectations that do not hold.
    std::vector<std::string> failures(const ScanResult& result) const;
};

/// The names of the cases in a folder of tests/cases, or of all, sorted.
std::vector<std::string> caseNames(std::string_view folder = {});
Case readCase(const std::string& name);

} // namespace assayer::test
