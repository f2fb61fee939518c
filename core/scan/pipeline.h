#pragma once

#include "core/bundle/bundle.h"
#include "core/rules/inspection.h"
#include "core/scan/options.h"

#include <functional>
#include <map>
#include <memory>

namespace assayer::scan {

/// How a worker's parent watches a scan, and steers it after a failure.
struct Supervision {
    /// Told each file before its code is parsed, with the file's number from 1 and the count of files.
    std::function<void(const std::string& path, int number, int count)> parsing;
    /// Files that get text rules only, each with the reason that its report will give.
    std::map<std::string, std::string> textOnly;
    /// Told when all files are parsed. What fails after that is not the fault of the last one.
    std::function<void()> parsed;
    rules::DoubtListener doubted;
};

/// The whole analysis, in this process. Programs scan through `Scanner`, which survives a crash in here.
class Pipeline {
public:
    /// Throws `Error`, with file and line, when an added rule or model is broken.
    explicit Pipeline(const Options& options = {});
    ~Pipeline();

    ScanResult scan(const bundle::Bundle& bundle, const Supervision& supervision = {}) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace assayer::scan
