#include "core/bundle/languages.h"
#include "core/flow/ir.h"
#include "core/model/strings.h"
#include "tests/support/cases.h"
#include "tests/support/scanning.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace assayer::scan {
namespace {

std::string oneOf(std::vector<std::string> choices) {
    return *rc::gen::elementOf(std::move(choices));
}

/// Quotes and brackets that open nothing, and bytes that are no UTF-8 where the interpreter allows them.
std::string idleLine(Language language) {
    const bool hash = language == Language::Python || language == Language::Shell || language == Language::PowerShell;
    const std::string odd = language == Language::Python ? "é" : "\xB0";
    return oneOf({"", "  ",
                  (hash ? "# " : "// ") + oneOf({"'", "\"", "`", "({[", "日本", odd}) + oneOf({"", ")", odd})}) +
           '\n';
}

std::string withIdleBytes(std::string code, Language language) {
    code.insert(code.starts_with("#!") ? code.find('\n') + 1 : 0, idleLine(language) + idleLine(language));
    code += idleLine(language);
    if (language != Language::Shell && *rc::gen::arbitrary<bool>()) {
        code = join(split(code, '\n'), "\r\n");
    }
    // To JavaScript a byte order mark is a blank, so it may have any number of them.
    const std::size_t mostMarks = language == Language::Shell || code.starts_with("#!")              ? 0
                                  : language == Language::Python || language == Language::PowerShell ? 1
                                                                                                     : 2;
    return test::repeated("\xEF\xBB\xBF", *rc::gen::inRange<std::size_t>(0, mostMarks + 1)) + code;
}

std::string withErrorAfterIt(std::string code, Language language) {
    // PowerShell runs nothing of a script that has a syntax error anywhere.
    if (language == Language::PowerShell) {
        return code;
    }
    return std::move(code) + '\n' + oneOf({")", "]", "}", ") (", "if (", "\"open", "x = (1,", "for for", "def ((:"}) +
           oneOf({"", "\n"});
}

std::vector<std::string> findingsIn(const test::Files& files) {
    std::vector<std::string> found;
    for (const Finding& finding : test::scanned(files).findings) {
        found.push_back(finding.rule + ' ' + std::string(nameOf(finding.severity)) + ' ' + finding.id);
    }
    std::ranges::sort(found);
    return found;
}

/// Changes every script of a few of the cases on flows, for each of RapidCheck's hundred tries.
bool keepsAllFindings(std::string (*change)(std::string, Language)) {
    const std::vector<std::string> names = test::caseNames("flows");
    return rc::check([&] {
        for (int count = 0; count < 4; ++count) {
            const std::string name = oneOf(names);
            const test::Files before = test::readCase(name).files;
            test::Files after = before;
            for (auto& [path, bytes] : after) {
                if (const Language language = bundle::languageOfFile(path, bytes); flow::canLower(language)) {
                    bytes = change(bytes, language);
                }
            }
            RC_ASSERT(findingsIn(after) == findingsIn(before));
        }
    });
}

TEST(OneReading, BytesThatMeanNothingToTheInterpreterChangeNoFinding) {
    EXPECT_TRUE(keepsAllFindings(withIdleBytes));
}

TEST(OneReading, ASyntaxErrorAfterTheCodeChangesNoFinding) {
    EXPECT_TRUE(keepsAllFindings(withErrorAfterIt));
}

TEST(OneReading, WhatIsAwaitedIsReadWhateverTreeTheGrammarChooses) {
    for (const char* name : {"a.js", "a.ts"}) {
        for (const char* code :
             {"eval(await (await fetch(u)).text())", "eval(await (await (0, fetch)(u)).text())",
              "eval(await (await [fetch(u)][0]).text())", "eval(await (await (await [0, fetch(u)])[1]).text())"}) {
            const ScanResult result =
                test::scanned({{"SKILL.md", "."}, {name, std::string("const u = 'https://a.example';\n") + code}});
            EXPECT_THAT(result.flows, testing::SizeIs(1)) << name << ": " << code;
        }
    }
}

} // namespace
} // namespace assayer::scan
