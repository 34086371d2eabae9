// Libraries, and the files of a repository whose problems they have.

#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class WithLibrary : public testing::Test {
protected:
    static constexpr const char* doubles = "print(int(input()) * 2)\n";
    static constexpr const char* squares = "print(int(input()) ** 2)\n";

    WithLibrary() {
        write_problem("lib/testcase/boj/1261", "두 배");
        write_problem("lib/testcase/koi/2020/1/elem/1", "Twice");
        folder.write("r/boj/1261.py", doubles);
    }

    void write_problem(const std::string& place, const std::string& title) const {
        folder.write(place + "/problem.toml", "title = '" + title +
                                                  "'\ninput = 'n'\nconstraints = '2 <= n <= 3'\n"
                                                  "[[examples]]\ninput = '2'\noutput = '4'\n");
        folder.write(place + "/reference.py", doubles);
    }

    void write_package(const std::string& place, const std::string& title) const {
        folder.write(place + "/metadata.yaml", "title: " + title + '\n');
        folder.write(place + "/correct.py", doubles);
        folder.write(place + "/sample_1.in", "2\n");
        folder.write(place + "/sample_1.out", "4\n");
        folder.write(place + "/testcase_1.txt", "3\n");
    }

    /// Returns the library's URL.
    std::string commit_library() const {
        const Transcript done = folder.shell(
            "cd lib && git init -q && git add -A && git -c user.name=a -c user.email=a@example.com "
            "commit -qm next");
        EXPECT_TRUE(done.exit.succeeded()) << done.err;
        return "file://" + (folder.path() / "lib").string();
    }

    /// "PROBLEM VERDICT" for each judged file.
    static std::vector<std::string> verdicts(const Transcript& run) {
        const json report = run.json();
        std::vector<std::string> found;
        for (const json& result : report["submissions"])
            found.push_back(result["problem"].get<std::string>() + ' ' + result["verdict"].dump());
        return found;
    }

    Transcript judge_repository() const {
        return folder.ricochet({"judge", "r", "--library=lib", "--format=json"});
    }
    std::string listed(const std::string& word) const {
        return folder.ricochet({"list", "problems", word}).out;
    }
    std::string downloads() const {
        return folder.shell("ls $XDG_DATA_HOME/ricochet/libraries/downloads | wc -l").out;
    }

    TestFolder folder;
};

TEST_F(WithLibrary, WithoutOneTheReportCountsTheFilesAndGivesTheCommand) {
    folder.write("r/BOJ_1148.py", doubles);
    folder.write("r/boj/1000.py", "print(sum(map(int, input().split())))");
    folder.write("r/SWEA/1261.py", doubles);
    const Transcript run = folder.ricochet({"judge", "r"});
    EXPECT_EQ(run.exit.code, 0) << run.err;
    EXPECT_THAT(run.out, HasSubstr("2 files for Baekjoon could be judged"));
    EXPECT_THAT(run.out,
                HasSubstr("ricochet library add https://github.com/testcase-ac/testcase-ac"));
}

TEST_F(WithLibrary, AUrlIsAddedUpdatedAndRemoved) {
    const std::string url = commit_library();
    EXPECT_THAT(folder.ricochet({"library", "add", url}).out, HasSubstr("Added lib  2 problems"));
    EXPECT_THAT(verdicts(folder.ricochet({"judge", "r", "--format=json"})),
                ElementsAre(R"(boj/1261 "AC")"));
    EXPECT_THAT(folder.ricochet({"library", "update"}).out, HasSubstr("Up to date"));

    write_package("lib/testcase/boj/1148", "새 문제");
    commit_library();
    EXPECT_THAT(listed("새문제"), Not(HasSubstr("boj/1148")));
    EXPECT_THAT(folder.ricochet({"library", "update", "lib"}).out,
                HasSubstr("Updated lib  3 problems"));
    EXPECT_THAT(listed("새문제"), HasSubstr("boj/1148"));
    EXPECT_EQ(downloads(), "1\n");

    EXPECT_EQ(folder.ricochet({"library", "remove", url}).exit.code, 0);
    EXPECT_THAT(folder.ricochet({"library", "list"}).out, HasSubstr("No library"));
    EXPECT_EQ(downloads(), "0\n");
}

TEST_F(WithLibrary, AFolderIsReadWhereItIsAndOutlivesItsRemoval) {
    EXPECT_EQ(folder.ricochet({"library", "add", "lib/"}).exit.code, 0);
    write_package("lib/testcase/boj/1148", "새 문제");
    EXPECT_THAT(listed("1148"), HasSubstr("새 문제"));
    EXPECT_EQ(folder.ricochet({"library", "remove", "lib"}).exit.code, 0);
    EXPECT_TRUE(fs::exists(folder.path() / "lib/testcase/boj/1148/correct.py"));
}

TEST_F(WithLibrary, AFailedUpdateKeepsTheOldFiles) {
    const std::string url = commit_library();
    folder.ricochet({"library", "add", url});
    fs::remove_all(folder.path() / "lib/testcase");
    commit_library();
    EXPECT_EQ(folder.ricochet({"library", "update"}).exit.code, 2);
    EXPECT_THAT(listed("1261"), HasSubstr("두 배"));
    EXPECT_EQ(downloads(), "1\n");
}

TEST_F(WithLibrary, AnInterruptedDownloadLeavesNothing) {
    folder.write(
        "bin/git",
        "#!/bin/sh\nfor last; do :; done\nmkdir -p $last/half\nkill -INT $PPID\nsleep 600\n");
    const Transcript run = folder.shell(
        "chmod +x bin/git; PATH=$PWD/bin:$PATH ricochet library add file:///lib; echo $?");
    EXPECT_THAT(run.out, Not(HasSubstr("Added")));
    EXPECT_THAT(folder.ricochet({"library", "list"}).out, HasSubstr("No library"));
    EXPECT_EQ(downloads(), "0\n");
}

TEST_F(WithLibrary, TwoProcessesAddOneLibrary) {
    const std::string add = "ricochet library add " + commit_library();
    EXPECT_EQ(folder.shell(add + " & " + add + " && wait $!").exit.code, 0);
    EXPECT_EQ(std::ranges::count(folder.ricochet({"library", "list"}).out, '\n'), 1);
    EXPECT_EQ(downloads(), "1\n");
}

TEST_F(WithLibrary, AUrlIsNoCommandAndItsPasswordIsNeverShown) {
    folder.write("bin/git", "#!/bin/sh\ntouch \"$0.ran\"\necho \"fatal: $*\" >&2\nexit 128\n");
    const auto add = [&](const std::string& url) {
        const Transcript run = folder.shell(
            "chmod +x bin/git; PATH=$PWD/bin:$PATH ricochet library add -- '" + url + "'");
        EXPECT_EQ(run.exit.code, 2) << url;
        EXPECT_THAT(run.out + run.err, Not(HasSubstr("s3cret"))) << url;
    };
    for (const char* url :
         {"ext::sh -c true", "--upload-pack=true", "ssh://-oProxyCommand=true/a",
          "https://me:s3cret/x@example.invalid/a", "https:/me:s3cret@example.invalid/a"})
        add(url);
    EXPECT_FALSE(fs::exists(folder.path() / "bin/git.ran"));
    add("https://me:s3cret@example.invalid/a");
    add("https://example.invalid/a?token=s3cret");
    EXPECT_TRUE(fs::exists(folder.path() / "bin/git.ran"));
}

TEST_F(WithLibrary, AProblemIsNamedByItsIdItsEndOrItsLink) {
    const auto id_for = [&](const std::string& name) {
        return folder.result_of(
            {"judge", "r/boj/1261.py", "--library=lib", "--problem", name})["problem"];
    };
    EXPECT_EQ(id_for("boj/1261"), "boj/1261");
    EXPECT_EQ(id_for("https://boj.kr/1261"), "boj/1261");
    EXPECT_EQ(id_for("elem/1"), "koi/2020/1/elem/1");
    EXPECT_EQ(folder.ricochet({"judge", "r", "--library=lib", "--problem=1261"}).exit.code, 2);
    EXPECT_EQ(folder.ricochet({"judge", "r", "--library=absent"}).exit.code, 2);
}

TEST_F(WithLibrary, TheOptionProblemTakesOnlyThatProblemsPrograms) {
    folder.write("r/SWEA/1261.py", squares);
    const std::vector<std::string> command{"judge", "r", "--library=lib", "--problem=boj/1261",
                                           "--format=json"};
    EXPECT_THAT(verdicts(folder.ricochet(command)), ElementsAre(R"(boj/1261 "AC")"));
    folder.write("r/boj/1148.py", squares);
    EXPECT_THAT(verdicts(folder.ricochet(command)), ElementsAre(R"(boj/1261 "AC")"));
}

TEST_F(WithLibrary, TheCatalogWins) {
    write_package("lib/testcase/boj/1000", "Not the catalog's");
    folder.write("r/boj/1000.py", "print(sum(map(int, input().split())))");
    EXPECT_THAT(verdicts(judge_repository()), ElementsAre(R"(boj/1000 "AC")", R"(boj/1261 "AC")"));
}

TEST_F(WithLibrary, AFailureIsReplayedAndSavedUnderItsProblem) {
    folder.write("r/boj/1261.py", squares);
    folder.write("r/boj/1000.py", "print(sum(map(int, input().split())))");
    const json failed =
        folder.result_of({"judge", "r/boj/1261.py", "--library=lib", "--save=cases"});
    EXPECT_EQ(folder.shell(failed["failure"]["replay"]).exit.code, 1);
    EXPECT_THAT(folder.shell("ls cases").out, testing::StartsWith("boj-1261@"));
    EXPECT_THAT(verdicts(folder.ricochet(
                    {"judge", "r", "--library=lib", "--cases=cases", "--format=json"})),
                ElementsAre(R"(boj/1261 "WA")"));
}

TEST_F(WithLibrary, AFileNamedOnlyByATitleMustPassTheFirstCase) {
    folder.write("r/boj/두 배/kim.py", squares);
    folder.write("r/boj/두 배/lee.py", "print(input())");
    const Transcript run = judge_repository();
    EXPECT_THAT(verdicts(run), ElementsAre(R"(boj/1261 "AC")", R"(boj/1261 "WA")"));
    EXPECT_THAT(run.json()["skipped"].dump(), HasSubstr("lee.py"));
}

TEST_F(WithLibrary, APackageWithoutAReferenceSkipsItsFiles) {
    folder.write("lib/testcase/boj/1148/metadata.yaml", "title: a\n");
    folder.write("r/boj/1148.py", doubles);
    const Transcript run = judge_repository();
    EXPECT_EQ(run.exit.code, 0) << run.err;
    EXPECT_THAT(run.json()["skipped"].dump(), HasSubstr("correct*"));
    EXPECT_EQ(folder.ricochet({"judge", "r/boj/1148.py", "--library=lib", "--problem=boj/1148"})
                  .exit.code,
              2);
}

TEST_F(WithLibrary, DamageOrALinkThatLeadsOutCostsOnlyThatProblemsFiles) {
    write_package("lib/testcase/boj/1001", "[unclosed");
    write_package("lib/testcase/boj/1002", "Reads a secret");
    write_package("outside", "Outside");
    for (const char* number : {"1001", "1002", "1003"})
        folder.write(std::string("r/boj/") + number + ".py", doubles);
    write_package("lib/testcase/boj/1004", "Shares a file");
    folder.write("lib/shared/5.txt", "5\n");
    folder.shell(
        "git init -q; cd lib/testcase/boj; ln -s ../../../outside 1003;"
        "ln -s ../../../../outside/sample_1.in 1002/sample_2.in; ln -s ../../../shared/5.txt "
        "1004/testcase_2.txt");
    const Transcript run = judge_repository();
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_THAT(verdicts(run),
                ElementsAre("boj/1001 null", "boj/1002 null", "boj/1003 null", R"(boj/1261 "AC")"));
    EXPECT_THAT(run.err, HasSubstr("sample_2.in: this leads out"));
    // The last shard opens the problem, and has no file to judge.
    EXPECT_EQ(folder
                  .ricochet({"judge", "r/boj/1261.py", "--library=lib", "--problem=boj/1004",
                             "--shard=2/2"})
                  .exit.code,
              0);
    EXPECT_EQ(folder.ricochet({"judge", "r/boj/1001.py", "--library=lib"}).exit.code, 3);
}

TEST_F(WithLibrary, APackageReachesNeitherHiddenFilesNorAHomeThatIsACheckout) {
    write_package("home/download", "a");
    folder.write("home/.secret", "5\n");
    folder.write("home/diary", "5\n");
    const auto exit_with = [&](const std::string& target, const std::string& home) {
        return folder
            .shell("git init -q home; ln -sf ../" + target +
                   " home/download/testcase_2.txt; HOME=$PWD/" + home +
                   " ricochet judge r/boj/1261.py --shard 2/2 --problem home/download")
            .exit.code;
    };
    EXPECT_EQ(exit_with("diary", "home"), 3);
    EXPECT_EQ(exit_with(".secret", "r"), 3);
    EXPECT_EQ(exit_with("diary", "r"), 0);
}

TEST_F(WithLibrary, TheFirstVersionOfTheStoreOpensAndANewerOneIsLeftAlone) {
    write_problem("data/ricochet/libraries/downloads/old-a1b2c3/files/boj/1261", "두 배");
    folder.write(
        "data/ricochet/libraries/old.json",
        R"({"format_version": 1, "source": "file:///old", "commit": "1f", "download": "old-a1b2c3"})");
    folder.write("data/ricochet/libraries/new.json", R"({"format_version": 2})");
    folder.write("data/ricochet/libraries/downloads/new-1/kept", "");
    const Transcript run = folder.shell(
        "export XDG_DATA_HOME=$PWD/data; ricochet library add lib && ricochet library remove lib "
        "&& ricochet judge r");
    EXPECT_EQ(run.exit.code, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("a newer ricochet"));
    EXPECT_TRUE(fs::exists(folder.path() / "data/ricochet/libraries/downloads/new-1/kept"));
}

}  // namespace
}  // namespace ricochet
