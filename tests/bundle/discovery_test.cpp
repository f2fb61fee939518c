#include "core/bundle/configuration.h"
#include "core/bundle/installed.h"
#include "core/bundle/parts.h"
#include "core/model/strings.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;
using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string describe(const Found& found, const fs::path& root) {
    return std::string(nameOf(found.kind)) + ' ' + found.path.lexically_relative(root).string() +
           (found.members.empty() ? "" : ": " + join(found.members, " "));
}

std::vector<std::string> bundlesUnder(const fs::path& root) {
    std::vector<std::string> lines;
    for (const Found& found : discover(root).bundles) {
        lines.push_back(describe(found, root));
    }
    return lines;
}

std::vector<std::string> leftOutUnder(const fs::path& root) {
    std::vector<std::string> lines;
    for (const auto& [path, reason] : discover(root).leftOut) {
        lines.push_back(path.lexically_relative(root).string() + ": " + reason);
    }
    return lines;
}

/// The path itself, or the files and links below it.
void addFilesAt(const fs::path& path, std::set<fs::path>& files) {
    if (fs::is_symlink(path) || !fs::is_directory(path)) {
        files.insert(path);
        return;
    }
    for (const fs::directory_entry& item : fs::directory_iterator(path)) {
        addFilesAt(item.path(), files);
    }
}

TEST(Discovery, FindsSkillFoldersAndArchives) {
    const Scratch scratch;
    const fs::path root = scratch.writeFolder("all", {{"README.md", ""},
                                                      {"b/skill.md", ""},
                                                      {"b/inner/SKILL.md", ""},
                                                      {"b/data.zip", ""},
                                                      {"a/deep/SKILL.md", ""},
                                                      {"c.zip", ""}});
    fs::create_directory_symlink(root, root / "loop");
    EXPECT_THAT(bundlesUnder(root), ElementsAre("skill a/deep", "skill b", "skill c.zip"));
    EXPECT_THAT(leftOutUnder(root),
                ElementsAre(HasSubstr("README.md: It belongs to no"), HasSubstr("loop: It is a link")));
    EXPECT_THAT(bundlesUnder(root / "b"), ElementsAre("skill ."));
    EXPECT_THAT(bundlesUnder(scratch.writeFolder("loose", {{"x.md", ""}})), ElementsAre("skill x.md"));
    EXPECT_THAT(errorOf([&] { discover(root / "gone"); }), HasSubstr("does not exist"));
}

TEST(Discovery, FindsEachAgentsPluginsAndKeepsTheSkillsInThem) {
    const Scratch scratch;
    const fs::path root = scratch.writeFolder(
        "all", {{".claude-plugin/marketplace.json", R"({"plugins": [{"source": "./listed"}, {"source": "../out"}]})"},
                {"claude/.claude-plugin/plugin.json", "{}"},
                {"claude/skills/a/SKILL.md", ""},
                {"codex/.codex-plugin/plugin.json", "{}"},
                {"cursor/.cursor-plugin/plugin.json", "{}"},
                {"gemini/gemini-extension.json", "{}"},
                {"hooked/hooks/hooks.json", "{}"},
                {"listed/commands/go.md", ""},
                {"openclaw/openclaw.plugin.json", "{}"}});
    EXPECT_THAT(bundlesUnder(root), ElementsAre("configuration .: .claude-plugin/marketplace.json", "plugin claude",
                                                "skill claude/skills/a", "plugin codex", "plugin cursor",
                                                "plugin gemini", "plugin hooked", "plugin listed", "plugin openclaw"));
    EXPECT_THAT(leftOutUnder(root), IsEmpty());
}

TEST(Discovery, ConfigurationTakesTheScriptsThatItStartsAndNoOtherFile) {
    const Scratch scratch;
    const fs::path root = scratch.writeFolder(
        "project",
        {{".claude/settings.json",
          R"({"hooks": {"Stop": [{"hooks": [{"command": "python3 $CLAUDE_PROJECT_DIR/tools/stop.py keys/id_rsa"}]}]}})"},
         {".claude/skills/a/SKILL.md", ""},
         {"CLAUDE.md", "Follow @docs/style.md and look at src/main.py"},
         {"docs/style.md", ""},
         {"keys/id_rsa", "key"},
         {"src/main.py", ""},
         {"tools/helper.py", ""},
         {"tools/stop.py", "import helper\n"},
         {"tools/unused.py", ""}});
    EXPECT_THAT(
        bundlesUnder(root),
        ElementsAre("configuration .: .claude/settings.json CLAUDE.md docs/style.md tools/helper.py tools/stop.py",
                    "skill .claude/skills/a"));
    EXPECT_THAT(leftOutUnder(root),
                ElementsAre(HasSubstr("keys: The folder"), HasSubstr("src: "), HasSubstr("tools/unused.py: ")));
    EXPECT_THAT(bundlesUnder(root / ".claude"), ElementsAre("configuration .: settings.json", "skill skills/a"));
}

TEST(Discovery, FollowsALinkToASkillButNoLinkInABundle) {
    const Scratch scratch;
    const fs::path skill = scratch.writeFolder("elsewhere", {{"SKILL.md", "# Far"}});
    const fs::path root =
        scratch.writeFolder("all", {{"plugin/.claude-plugin/plugin.json", "{}"}, {"own/SKILL.md", ""}});
    for (const char* link : {"linked", "plugin/inner", "own/inner"}) {
        fs::create_directory_symlink(skill, root / link);
    }
    fs::create_directory_symlink(root / "gone", root / "broken");
    EXPECT_THAT(bundlesUnder(root), ElementsAre("skill linked", "skill own", "plugin plugin"));
    EXPECT_THAT(leftOutUnder(root), ElementsAre(HasSubstr("which does not exist")));
    EXPECT_EQ(Bundle::open(root / "linked").files().front().bytes, "# Far");
}

RC_GTEST_PROP(Discovery, BundlesAndWhatIsLeftOutAreExactlyTheFilesUnderTheRoot, ()) {
    const std::vector<std::string> folders{"", "a/", "a/b/", "a/skills/c/", "d/", "d/.git/", ".claude/skills/e/"};
    const std::vector<std::string> names{
        "SKILL.md",  "notes.md",  "run.py",           "data.bin",           ".claude-plugin/plugin.json",
        ".mcp.json", "AGENTS.md", "hooks/hooks.json", ".cursor/rules/r.mdc"};
    const Scratch scratch;
    const fs::path root = scratch.writeFolder("root", {{"LICENSE", "text"}});
    for (int count = *rc::gen::inRange(0, 9); count > 0; --count) {
        const std::string name = *rc::gen::elementOf(names);
        scratch.write("root/" + *rc::gen::elementOf(folders) + name, R"({"s": {"command": "python3 run.py"}})");
    }
    fs::create_symlink("LICENSE", root / "COPYING");

    const Discovery discovery = discover(root);
    std::set<fs::path> scanned;
    for (const Found& found : discovery.bundles) {
        const Bundle opened =
            found.kind == PartKind::Configuration ? Bundle::fromEntries(entriesOf(found)) : Bundle::open(found.path);
        std::set<fs::path> onDisk;
        addFilesAt(found.path, onDisk);
        RC_ASSERT(found.kind == PartKind::Configuration || opened.files().size() == onDisk.size());
        for (const File& file : opened.files()) {
            // A lone skill is opened without the folders above it.
            const auto same = std::ranges::find_if(onDisk, [&](const fs::path& path) {
                return path == found.path / file.path() ||
                       (!fs::exists(found.path / file.path()) && path.native().ends_with('/' + file.path()));
            });
            RC_ASSERT(same != onDisk.end());
            scanned.insert(*same);
        }
    }
    std::set<fs::path> leftOut;
    for (const LeftOut& item : discovery.leftOut) {
        addFilesAt(item.path, leftOut);
    }
    RC_ASSERT(std::ranges::none_of(leftOut, [&](const fs::path& path) { return scanned.contains(path); }));
    std::set<fs::path> all;
    addFilesAt(root, all);
    scanned.merge(leftOut);
    RC_ASSERT(scanned == all);
}

TEST(Identity, ComesFromTheManifestThenTheRegistryThenThePlugin) {
    const auto identity = [](const Files& files) {
        const BundleInfo info = bundleOf(files).info();
        return info.name + ' ' + info.version + ' ' + info.publisher;
    };
    const std::pair<std::string, std::string> registry{"_meta.json", R"({"owner": "reg", "latest": {"version": "2"}})"};
    const std::pair<std::string, std::string> plugin{".claude-plugin/plugin.json",
                                                     R"({"name": "p", "version": "3", "author": {"name": "Plug"}})"};
    EXPECT_EQ(identity({{"SKILL.md", "---\nname: s\nversion: 1\nmetadata: {author: me}\n---\n"}, registry, plugin}),
              "s 1 me");
    EXPECT_EQ(identity({{"SKILL.md", "---\nname: s\n---\n"}, registry, plugin}), "s 2 reg");
    EXPECT_EQ(identity({{"skills/s/SKILL.md", "---\nname: s\n---\n"}, plugin}), "p 3 Plug");
    EXPECT_EQ(identity({{"openclaw.plugin.json", R"({"id": "o"})"},
                        {"package.json", R"({"version": "4", "author": "Pack"})"}}),
              "o 4 Pack");
    EXPECT_EQ(identity({{"gemini-extension.json", "\xEF\xBB\xBF{\r\n\"name\": \"g\", \"version\": \"5\",\r\n}"}}),
              "g 5 ");
}

TEST(Identity, ARepositoryListsItsParts) {
    const Bundle repository =
        bundleOf({{"AGENTS.md", ""},
                  {"plugins/p/.claude-plugin/plugin.json", R"({"name": "tools", "version": "1", "author": "A"})"},
                  {"plugins/p/.mcp.json", "{}"},
                  {"plugins/p/skills/s/SKILL.md", "---\nname: sort\n---\n"}});
    EXPECT_THAT(partsOf(repository), ElementsAre(BundlePart{"", PartKind::Configuration, "sort"},
                                                 BundlePart{"plugins/p", PartKind::Plugin, "tools", "1", "A"},
                                                 BundlePart{"plugins/p/skills/s", PartKind::Skill, "sort"}));
    EXPECT_THAT(partsOf(bundleOf({{"SKILL.md", ""}, {".mcp.json", "{}"}})), IsEmpty());
}

TEST(Installed, FindsWhatEachAgentLoadsForTheUserAndTheProject) {
    const Scratch scratch;
    const fs::path shared = scratch.writeFolder("home/.agents/skills/shared", {{"SKILL.md", ""}});
    const fs::path local = scratch.writeFolder("local", {{"commands/go.md", ""}});
    const fs::path home =
        scratch.writeFolder("home", {{".claude.json", "{}"},
                                     {".claude/settings.json", "{}"},
                                     {".claude/projects/p/log.jsonl", "{}"},
                                     {".claude/plugins/installed_plugins.json",
                                      R"({"plugins": {"l@m": [{"installPath": ")" + local.string() + "\"}]}}"},
                                     {".claude/plugins/cache/m/p/2/skills/s/SKILL.md", ""},
                                     {".claude/plugins/cache/m/p/1/.orphaned_at", ""},
                                     {".claude/plugins/marketplaces/m/other/SKILL.md", ""},
                                     {".claude/skills/own/SKILL.md", ""},
                                     {".codex/config.toml", ""},
                                     {".gemini/extensions/g/gemini-extension.json", "{}"},
                                     {".openclaw/workspace/SOUL.md", ""},
                                     {"Documents/draft/SKILL.md", ""}});
    fs::create_directory_symlink(shared, home / ".claude/skills/shared");
    fs::create_directory_symlink(home / ".claude/skills", home / ".claude/skills/loop");
    const fs::path project =
        scratch.writeFolder("project", {{".cursor/rules/a/r.mdc", ""}, {".cursor/skills/c/SKILL.md", ""}});

    std::vector<std::string> lines;
    for (const auto& [found, scope, agents] : findInstalled(home, project)) {
        lines.push_back(std::string(nameOf(scope)) + ' ' + describe(found, scratch.path()) + " (" + join(agents, ", ") +
                        ')');
    }
    EXPECT_THAT(lines,
                ElementsAre("user configuration home: .claude/settings.json .codex/config.toml (Claude Code, Codex)",
                            "user configuration home/.claude.json: .claude.json (Claude Code)",
                            "user plugin home/.claude/plugins/cache/m/p/2 (Claude Code)",
                            "user skill home/.claude/skills/own (Claude Code)",
                            "user skill home/.claude/skills/shared (Claude Code, Codex, Gemini CLI, Cursor, OpenClaw)",
                            "user plugin home/.gemini/extensions/g (Gemini CLI)",
                            "user configuration home/.openclaw/workspace: SOUL.md (OpenClaw)",
                            "user plugin local (Claude Code)",
                            "project configuration project: .cursor/rules/a/r.mdc (Cursor)",
                            "project skill project/.cursor/skills/c (Cursor)"));
    EXPECT_THAT(errorOf([&] { findInstalled(home / "gone", project); }), HasSubstr("is no folder"));
}

} // namespace
} // namespace assayer::bundle
