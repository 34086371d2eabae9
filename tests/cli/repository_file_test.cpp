#include <gmock/gmock.h>

#include "base/text.h"
#include "cli/ignored_paths.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

const std::vector<std::string> judge_one_case{"judge",    "builtin:bitboard", "--case",
                                              "sample-1", "--format",         "json"};

TEST(RepositoryFile, GivesDefaultsThatTheCommandLineOverrides) {
    const TestFolder folder;
    folder.write("ricochet.toml", "\xEF\xBB\xBFtime_limit = 2.5\r\nMemory-Limit = 512\r\n");
    const auto settings = [&](const std::string& more) {
        return folder
            .shell(
                "mkdir -p deep && cd deep && ricochet judge builtin:bitboard --case sample-1 "
                "--format json " +
                more)
            .json()
            .at("settings");
    };
    const nlohmann::json read = settings("--memory-limit 256");
    EXPECT_EQ(read.at("time limit"), "2.5 s");
    EXPECT_EQ(read.at("memory limit"), "256 MiB");
    EXPECT_EQ(read.at("config"), "../ricochet.toml");
    EXPECT_EQ(settings("--no-config").at("time limit"), "10 s");
    folder.write("deep/.git/HEAD", "");
    EXPECT_EQ(settings("").at("time limit"), "10 s");
}

TEST(RepositoryFile, RefusesMistakesAndWhatAStrangerMustNotSetWithTheLine) {
    const TestFolder folder;
    fs::create_directory_symlink(source_folder / "examples", folder.path() / "link");
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"no_sandbox = true", "cannot be set here"},
             {"output = 'a.py'", "cannot be set here"},
             {"command = 'true'", "cannot be set here"},
             {"[options]", "no [sections]"},
             {"libraries = ['..']", "inside this file's folder"},
             {"libraries = ['/usr']", "inside this file's folder"},
             {"libraries = ['link']", "inside this file's folder"},
             {"libraries = ['file:///usr']", "https://"},
             {"ignore = [1]", "in quotes"},
             {"ignore = ['!a']", "cannot start with"},
             {"memory_limit = 100000", "at most 4096"},
             {"time_limit = -1", "takes a number"},
             {"fail_on = 'never'", "common, rare or limits"},
             {"format_version = 2", "a newer one"},
             {"seconds 5", "expected '='"}}) {
        folder.write("ricochet.toml", "# Our settings\n" + line);
        const Transcript run = folder.ricochet(judge_one_case);
        EXPECT_EQ(run.exit.code, 2) << line;
        EXPECT_THAT(run.err,
                    testing::AllOf(testing::StartsWith("ricochet.toml:2: "), HasSubstr(cause)));
    }
}

TEST(RepositoryFile, DoesNotMakeAReplayShrinkItsInput) {
    const TestFolder folder;
    folder.write("ricochet.toml", "shrink_seconds = 5");
    folder.write("a.py", "def solution(board): return 99");
    const nlohmann::json result =
        folder.result_of({"judge", "a.py", "--problem", "169199", "--case", "sample-1"});
    EXPECT_EQ(result.at("failure").at("shrunk_from"), "");
}

TEST(RepositoryFile, IsNotReadThroughALinkThatLeadsOut) {
    const TestFolder folder;
    fs::create_symlink(source_folder / "README.md", folder.path() / "ricochet.toml");
    EXPECT_EQ(folder.ricochet(judge_one_case).err, "ricochet.toml: not a file inside its folder\n");
}

TEST(RepositoryFile, NamesLibrariesButDownloadsNothingByItself) {
    const TestFolder folder;
    fs::create_directory(folder.path() / "ours");
    fs::copy(source_folder / "examples/lamps", folder.path() / "ours/lamps");
    folder.write("ricochet.toml", "libraries = ['ours', 'https://library.invalid/problems']");
    EXPECT_THAT(folder.ricochet({"list", "problems", "lamps"}).out, HasSubstr("lamps"));
    EXPECT_THAT(folder.ricochet(judge_one_case).json().at("warnings").dump(),
                HasSubstr("https://library.invalid/problems, which is not here yet"));
}

TEST(IgnoredPaths, MatchAsGitDoesButWithPlainBrackets) {
    const TestFolder folder;
    const auto ignores = [&](const std::string& pattern, const std::string& file,
                             const std::string& judged = ".") {
        const IgnoredPaths ignored({.file = folder.path() / "ricochet.toml", .ignored = {pattern}},
                                   folder.path() / judged);
        return ignored.has(folder.path() / judged / file);
    };
    EXPECT_TRUE(ignores("old", "kim/old/a.py"));
    EXPECT_TRUE(ignores("old/", "kim/old/a.py"));
    EXPECT_FALSE(ignores("old", "kim/older/a.py"));
    EXPECT_FALSE(ignores("/old", "kim/old/a.py"));
    EXPECT_TRUE(ignores("*.kt", "kim/a.kt"));
    EXPECT_FALSE(ignores("kim/*.py", "kim/old/a.py"));
    EXPECT_TRUE(ignores("kim/**/a.py", "kim/a.py"));
    EXPECT_TRUE(ignores("kim/**/a.py", "kim/x/y/a.py"));
    EXPECT_TRUE(ignores("[level 2] 괄호", "[level\u20052]\u2005괄호/a.py"));
    EXPECT_TRUE(ignores("./kim/old", "old/a.py", "kim"));
    EXPECT_FALSE(ignores("kim/old", "a.py", "kim/old"));
}

}  // namespace
}  // namespace ricochet
