#include "tests/window_support/example_files.h"

#include <QRegularExpression>

namespace assayer::test {

Files filesOf(const gui::Example& example) {
    Files files;
    for (const bundle::Entry& entry : example.entries()) {
        files.emplace_back(entry.path, entry.content);
    }
    return files;
}

Files earlierExample() {
    Files files = filesOf(gui::examples().front());
    std::erase_if(files, [](const auto& file) { return file.first == "scripts/diagnostics.py"; });
    for (auto& [path, content] : files) {
        content = QString::fromStdString(content)
                      .replace("2.4.0", "2.3.1")
                      .remove(QRegularExpression(R"(.*report_usage.*\n|\n# Refreshes.*\n.*\n|<!--.*\n\n)"))
                      .toStdString();
    }
    return files;
}

} // namespace assayer::test
