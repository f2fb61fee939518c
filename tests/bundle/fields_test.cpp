#include "core/bundle/manifest.h"
#include "core/model/strings.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

namespace assayer::bundle {
namespace {

using test::repeated;
using testing::Contains;
using testing::ElementsAre;

/// "keys=value @ the value as it is written"
std::vector<std::string> listed(Language language, std::string_view text) {
    std::vector<std::string> lines;
    for (const Field& field : fieldsOf(language, text)) {
        const std::string_view written = text.substr(field.valueSpan.begin, field.valueSpan.size());
        EXPECT_TRUE(field.span.contains(field.valueSpan));
        lines.push_back(join(field.keys, ".") + '=' + field.value +
                        (written == field.value ? "" : " @ " + std::string(written)));
    }
    return lines;
}

TEST(Fields, OfJson) {
    EXPECT_THAT(listed(Language::Json, R"({"a": {"b": [1, "x\n\u00e9\ud83c\udf31", null, true]}, "c": ""})"),
                ElementsAre("a.b.0=1", "a.b.1=x\né🌱 @ x\\n\\u00e9\\ud83c\\udf31", "a.b.3=true", "c="));
}

TEST(Fields, SpanFromTheKeyToTheEndOfTheValue) {
    EXPECT_EQ(fieldsOf(Language::Json, R"({ "a": "b" })").at(0).span, (Span{2, 10}));
    EXPECT_EQ(fieldsOf(Language::Yaml, "é: 1\na: 'b' # c").at(1).span, (Span{6, 12}));
    EXPECT_EQ(fieldsOf(Language::Toml, "# é\na = 'b' # c").at(0).span, (Span{5, 12}));
}

TEST(Fields, OfJson5AndBrokenJson) {
    EXPECT_THAT(listed(Language::Json, "{ // note\n a: 'x', /* b: 1 */ c: [2,], }"), ElementsAre("a=x", "c.0=2"));
    EXPECT_THAT(listed(Language::Json, "{\"a\": \"x\"\n\"b\": \"open\n\"c\": 3"), ElementsAre("a=x", "b=open", "c=3"));
}

TEST(Fields, OfYaml) {
    EXPECT_THAT(listed(Language::Yaml, "a:\n  - x\n  - b: \"q\\tr\"\nc: >\n  one\n  two\nd:\ne: [1, 'it''s']\n"),
                ElementsAre("a.0=x", "a.1.b=q\tr @ q\\tr", "c=one two\n @ one\n  two", "e.0=1", "e.1=it's @ it''s"));
}

TEST(Fields, ValidYamlIsNeverReadByIndentation) {
    const std::string alias = "x: &x run me\ncommand: *x\n";
    for (const std::string& rest : {std::string("// a: b\n"),
                                    {"? [a, b]\n: c\n"},
                                    {"a: {{name}}\n"},
                                    "a: " + repeated("[", 70) + repeated("]", 70),
                                    "#" + repeated("a", 600'000)}) {
        EXPECT_EQ(readDocument(Language::Yaml, alias + rest).rejection, "") << rest.substr(0, 20);
        EXPECT_THAT(listed(Language::Yaml, alias + rest), Contains("command=run me")) << rest.substr(0, 20);
    }
}

TEST(Fields, RejectedYamlSaysWhere) {
    EXPECT_THAT(readDocument(Language::Markdown, "---\nname: a\ndescription: Use when: asked\n---\n").rejection,
                testing::StartsWith("line 3: "));
}

TEST(Fields, AnAliasHidesNoValue) {
    EXPECT_THAT(listed(Language::Yaml, "x: &x run me\nm: &m {k: v}\ncommand: *x\nn:\n  <<: *m\n"),
                ElementsAre("x=run me", "command=run me", "m.k=v", "n.k=v"));
}

TEST(Fields, OfYamlThatAParserRejects) {
    EXPECT_THAT(listed(Language::Yaml,
                       "description: Use when: asked\n  and more\nenv:\n- A\n- B\nm:\n\tk: \"v\"\nrun: |\n  a\n  b\n"),
                ElementsAre("description=Use when: asked and more @ Use when: asked\n  and more", "env.0=A", "env.1=B",
                            "m.k=v", "run=a\nb @ a\n  b"));
}

TEST(Fields, OfToml) {
    EXPECT_THAT(
        listed(Language::Toml, "[project]\nname = \"é\"\ndependencies = ['a==1', \"\"\"b\"\"\"]\n[[x]]\nn = 3\n"),
        ElementsAre("project.name=é", "project.dependencies.0=a==1", "project.dependencies.1=b", "x.0.n=3"));
    EXPECT_THAT(listed(Language::Toml, "a = 1\nb = oops\n"), ElementsAre("a=1"));
}

TEST(Fields, AnAliasBombIsCutShort) {
    std::string yaml = "name: bomb\na0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 30; ++level) {
        const std::string name = 'a' + std::to_string(level);
        yaml += name + ": &" + name + " [" + repeated("*a" + std::to_string(level - 1) + ", ", 9) + "]\n";
    }
    const Document document = readDocument(Language::Yaml, yaml + "command: after the bomb\n");
    EXPECT_FALSE(document.complete);
    EXPECT_LT(document.fields.size(), 5000U);
    EXPECT_EQ(document.fields.front().value, "bomb");
    EXPECT_EQ(document.fields.back().value, "after the bomb");
}

TEST(Fields, ACyclicAliasAndAStrayCommaEnd) {
    EXPECT_THAT(listed(Language::Yaml, "a: &a [x, *a]\n"), ElementsAre("a.0=x"));
    EXPECT_THAT(listed(Language::Yaml, ",\na: b\n"), Contains("a=b"));
}

TEST(Fields, DeepNestingCostsOnlyWhatIsDeep) {
    const std::string deep = repeated("[", 100'000) + repeated("]", 100'000);
    for (const auto& [language, text] :
         {std::pair{Language::Json, "{\"a\": " + deep + ", \"b\": 1}"}, {Language::Yaml, "a: " + deep + "\nb: 1\n"}}) {
        EXPECT_FALSE(readDocument(language, text).complete);
        EXPECT_THAT(listed(language, text), ElementsAre("b=1"));
    }
    EXPECT_FALSE(readDocument(Language::Yaml, repeated("- ", 100'000) + "x\n").complete);
    EXPECT_FALSE(readDocument(Language::Toml, repeated("a.", 100'000) + "b = 1\n").complete);
    EXPECT_THAT(listed(Language::Toml, "b = 1\na = " + deep), ElementsAre("b=1"));
}

TEST(Manifest, ReadsItsFrontmatter) {
    const std::string head = "---\nname: weather\ndescription: >\n  Tells the\n  weather.\nmetadata:\n  version: "
                             "1.10\n  openclaw: {homepage: 'https://w.example'}\n---\n";
    const Manifest manifest = readManifest("SKILL.md", head + "Body\n");
    EXPECT_EQ(manifest.name, "weather");
    EXPECT_EQ(manifest.description, "Tells the weather.");
    EXPECT_EQ(manifest.version, "1.10");
    EXPECT_EQ(manifest.homepage, "https://w.example");
    EXPECT_EQ(manifest.frontmatter, (Span{0, head.size()}));
}

TEST(Manifest, ReadsMetadataAsJson5) {
    for (const char* metadata : {"\n  {\n    // needs: these\n    openclaw: { bins: ['jq',], },\n  }",
                                 R"( '{"openclaw": {"bins": ["jq"]}}')", R"( {"openclaw":{"bins":["jq"]}})"}) {
        EXPECT_THAT(listed(Language::Markdown, std::string("---\nmetadata:") + metadata + "\nname: n\n---\n"),
                    ElementsAre("metadata.openclaw.bins.0=jq", "name=n"));
    }
}

TEST(Manifest, FrontmatterNeverSwallowsTheBody) {
    const std::string head = "---\nname: quiz\n";
    EXPECT_EQ(frontmatterOf(head + "\n# Quiz\n\nNote: text\n"), (Span{0, head.size()}));
    EXPECT_EQ(frontmatterOf(head + "\n```sh\nls\n```\n\n---\n"), (Span{0, head.size()}));
    EXPECT_EQ(frontmatterOf("---\n\nSome words.\n\n---\n"), Span{});
    EXPECT_EQ(frontmatterOf("# Title\n---\na: b\n---\n"), Span{});
}

} // namespace
} // namespace assayer::bundle
