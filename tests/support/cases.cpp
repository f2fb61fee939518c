#include "tests/support/cases.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "tests/support/paths.h"

#include <QByteArray>
#include <QStringEncoder>

namespace assayer::test {
namespace {

using namespace std::string_literals;

std::string withEscapesRead(std::string_view text) {
    std::string read;
    for (auto escape = text.find("\\u{"); escape != std::string_view::npos; escape = text.find("\\u{")) {
        const std::size_t close = text.find('}', escape);
        read.append(text.substr(0, escape));
        appendCodePoint(read, std::stoul(std::string(text.substr(escape + 3, close - escape - 3)), nullptr, 16));
        text.remove_prefix(close + 1);
    }
    return read.append(text);
}

std::string encoded(const std::string& path, const std::string& text, Packaging packaging) {
    if (packaging == Packaging::Crlf || packaging == Packaging::WindowsZip) {
        return join(split(text, '\n'), "\r\n");
    }
    if (packaging == Packaging::Utf16 && ascii::endsWithAny(path, {".md", ".ps1", ".txt"})) {
        QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        return QByteArray(encoder(QString::fromStdString(text))).toStdString();
    }
    return packaging == Packaging::Bom ? "\xEF\xBB\xBF" + text : text;
}

std::string packagedPath(const std::string& path, Packaging packaging) {
    switch (packaging) {
    case Packaging::LowerCase: return path == "SKILL.md" ? "skill.md" : path;
    case Packaging::WindowsZip: return "bundle\\" + join(split(path, '/'), "\\");
    case Packaging::FinderZip:
    case Packaging::Tarball: return "bundle/" + path;
    default: return path;
    }
}

} // namespace

std::vector<Packaging> allPackagings() {
    std::vector<Packaging> all;
    for (const std::string_view name : namesOf(Packaging{})) {
        all.push_back(*fromName<Packaging>(name));
    }
    return all;
}

std::filesystem::path Case::write(const Scratch& scratch, Packaging packaging) const {
    Files packaged;
    for (const auto& [path, content] : files) {
        packaged.emplace_back(packagedPath(path, packaging),
                              binary.contains(path) ? content : encoded(path, content, packaging));
    }
    const std::filesystem::path folder = nameOf(packaging);
    switch (packaging) {
    case Packaging::FinderZip:
        packaged.emplace_back("__MACOSX/bundle/._SKILL.md", "\0\5\x16\7\0\2\0\0Mac OS X        \0\0"s);
        [[fallthrough]];
    case Packaging::Zip:
    case Packaging::WindowsZip: return scratch.write(folder / "bundle.zip", zipOf(packaged));
    case Packaging::Tarball: return scratch.write(folder / "bundle.tar.gz", tarballOf(packaged));
    default: return scratch.writeFolder(folder / "bundle", packaged);
    }
}

std::vector<std::string> caseNames(std::string_view folder) {
    const std::filesystem::path root = sourcePath("tests/cases");
    std::vector<std::string> names;
    for (const auto& item : std::filesystem::recursive_directory_iterator(root / folder)) {
        if (item.path().extension() == ".case") {
            names.push_back(item.path().lexically_relative(root).replace_extension().generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

Case readCase(const std::string& name) {
    Case read{.name = name};
    const std::string text = readFile(sourcePath("tests/cases") / (name + ".case"));
    for (std::size_t begin = 0; begin < text.size(); begin = ascii::lineEnd(text, begin) + 1) {
        const std::string line = text.substr(begin, ascii::lineEnd(text, begin) - begin);
        if (line.size() > 6 && line.starts_with("-- ") && line.ends_with(" --")) {
            read.files.emplace_back(line.substr(3, line.size() - 6), "");
        } else if (!read.files.empty()) {
            read.files.back().second += text.substr(begin, line.size() + 1);
        } else if (line.starts_with("expect:")) {
            read.expectations.emplace_back(trimmed(line.substr(7)));
        }
    }
    for (auto& [path, content] : read.files) {
        if (path.ends_with(" [escapes]")) {
            path.resize(path.rfind(' '));
            content = withEscapesRead(content);
        } else if (path.ends_with(" [base64]")) {
            path.resize(path.rfind(' '));
            content = QByteArray::fromBase64(QByteArray::fromStdString(content)).toStdString();
            read.binary.insert(path);
        }
    }
    if (read.expectations.empty() || read.files.empty()) {
        throw std::runtime_error(name + " needs an expectation and a file");
    }
    return read;
}

} // namespace assayer::test
