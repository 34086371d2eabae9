// Runs that are interrupted, killed, watched or denied a sandbox.

#include <fcntl.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <poll.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "base/text.h"
#include "runner/build/builder.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

/// Waits, with a patience that only a real failure exhausts.
bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    for (const auto until = Clock::now() + 60s; Clock::now() < until;
         std::this_thread::sleep_for(10ms)) {
        if (condition()) return true;
    }
    return false;
}

/// `ricochet` in the background, with its scratch folders under the test_folder's `tmp`.
class Background {
public:
    Background(const TestFolder& test_folder, const std::vector<std::string>& arguments)
        : test_folder_(test_folder),
          out_(open((test_folder.path() / test_folder.write("out", "")).c_str(),
                    O_WRONLY | O_CLOEXEC),
               "open"),
          process_(command(arguments), std::vector{0, out_.number(), 2}) {}

    /// How many processes work in the scratch folder and have `name` in their command line.
    int helpers(std::string_view name = "") const {
        int count = 0;
        for (const fs::directory_entry& process : fs::directory_iterator("/proc")) {
            std::error_code gone;
            std::string line;
            if (!fs::read_symlink(process.path() / "cwd", gone)
                     .string()
                     .starts_with(scratch().string()))
                continue;
            std::getline(std::ifstream(process.path() / "cmdline"), line);
            count += contains(line, name);
        }
        return count;
    }

    Exit end_with(int signal) {
        kill(process_.id(), signal);
        pollfd end{process_.end_descriptor(), POLLIN, 0};
        poll(&end, 1, 60'000);
        return process_.stop();
    }

    fs::path scratch() const { return test_folder_.path() / "tmp"; }

private:
    Command command(const std::vector<std::string>& arguments) const {
        fs::create_directories(scratch());
        Command result = test_folder_.command(arguments);
        result.arguments.insert(result.arguments.begin() + 1, "TMPDIR=" + scratch().string());
        return result;
    }

    const TestFolder& test_folder_;
    Descriptor out_;
    Process process_;
};

constexpr std::string_view sleeper =
    "import signal, time\nsignal.signal(15, signal.SIG_IGN)\ndef solution(b): time.sleep(600)";

TEST(Interrupt, ReportsWhatHasFinishedAndLeavesNothingBehind) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const TestFolder test_folder;
        Background run(test_folder,
                       {"judge", "builtin:bitboard", test_folder.write("a.py", sleeper), "--case",
                        "sample-1", "--jobs", "1", "--time-limit", "600", "--format", "json"});
        ASSERT_TRUE(eventually([&] { return run.helpers("worker.py") > 0; }));
        EXPECT_EQ(run.end_with(signal).signal, signal);
        const auto report = nlohmann::json::parse(test_folder.read("out"));
        EXPECT_EQ(report["complete"], false);
        EXPECT_EQ(report["submissions"].size(), 1);
        EXPECT_EQ(run.helpers(), 0);
        EXPECT_TRUE(fs::is_empty(run.scratch()));
    }
}

TEST(Interrupt, AfterSigkillNoWorkerOrCompilerSurvivesAndTheNextRunTidiesUp) {
    const TestFolder test_folder;
    // The compiler proper, a grandchild, waits for ever to read its own output.
    Background run(test_folder, {"judge", test_folder.write("a.py", sleeper),
                                 test_folder.write("b.c", "#include \"/proc/self/fd/1\""), "--case",
                                 "sample-1", "--jobs", "2", "--time-limit", "600"});
    ASSERT_TRUE(
        eventually([&] { return run.helpers("worker.py") > 0 && run.helpers("entry.c") > 1; }));
    run.end_with(SIGKILL);
    EXPECT_TRUE(eventually([&] { return run.helpers() == 0; }));
    EXPECT_FALSE(fs::is_empty(run.scratch()));
    test_folder.shell("TMPDIR=tmp ricochet judge builtin:bitboard --case sample-1");
    EXPECT_TRUE(fs::is_empty(run.scratch()));
}

TEST(Watch, JudgesEachSaveStartingWithTheLastFailure) {
    const TestFolder test_folder;
    const std::string right_source = read_file(submissions_folder / "accepted/bfs.py");
    const std::string wrong =
        right_source + "\nright = solution\nsolution = lambda b: {} if len(b) == 4 else right(b)";
    test_folder.write("a.py", replaced(wrong, "{}", "77"));
    const Background run(
        test_folder, {"judge", "a.py", "--watch", "--shrink-seconds", "0", "--output", "r.json"});
    const auto shows = [&](const char* text) {
        return eventually([&] { return contains(test_folder.read("out"), text); });
    };
    const auto cases_run = [&] {
        return nlohmann::json::parse(test_folder.read("r.json"))["submissions"][0]["cases_run"];
    };
    ASSERT_TRUE(shows("got 77"));
    EXPECT_GT(cases_run(), 9216);

    fs::rename(test_folder.path() / test_folder.write("draft", replaced(wrong, "{}", "88")),
               test_folder.path() / "a.py");
    ASSERT_TRUE(shows("got 88"));
    EXPECT_EQ(cases_run(), 1);
    test_folder.write("a.py", "def solution(board): return 99");
    EXPECT_TRUE(shows("got 99"));
}

TEST(Sandbox, WhereItCannotBeHadTheRunStopsWithAdvice) {
    const TestFolder test_folder;
    // A kernel without Landlock, as the program sees it.
    test_folder.write("without.c", R"(#include <errno.h>
#include <seccomp.h>
#include <unistd.h>
int main(int argc, char** argv) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
    return seccomp_load(filter) || execvp(argv[1], argv + 1);
})");
    ASSERT_EQ(test_folder.shell("gcc without.c -o without -lseccomp").exit.code, 0);
    const std::string command = "./without ricochet judge builtin:bitboard --case sample-1";
    const Transcript run = test_folder.shell(command);
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr("--no-sandbox"));
    EXPECT_EQ(test_folder.shell(command + " --no-sandbox").exit.code, 0);
}

TEST(Doctor, TriesEachToolchainThatIsThereAndNamesTheRest) {
    const Transcript run = TestFolder().shell(
        "mkdir bin && ln -s \"$(node -p process.execPath)\" bin/node && r=$(command -v ricochet) "
        "&& PATH=$PWD/bin \"$r\" doctor");
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_THAT(run.out, testing::ContainsRegex("sandbox +ok"));
    EXPECT_THAT(run.out, testing::ContainsRegex("javascript +ok"));
    EXPECT_THAT(run.out, testing::ContainsRegex("python +missing .*apt install python3"));
}

TEST(Doctor, RefusesARuntimeThatIsTooOld) {
    const TestFolder folder;
    folder.write("bin/node", "#!/bin/sh\nprintf '%s\\nv12.22.9\\n' $0");
    folder.write("bin/python3", "#!/bin/sh\nprintf '%s\\n3.8.10\\n/usr\\n/usr\\n' $0");
    folder.write("bin/java",
                 "#!/bin/sh\nprintf ' java.home = .\\n java.runtime.version = 11.0.2\\n'");
    folder.write("bin/javac", "");
    const Transcript run =
        folder.shell("chmod +x bin/* && r=$(command -v ricochet) && PATH=$PWD/bin \"$r\" doctor");
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_THAT(run.out,
                testing::HasSubstr("is Node v12.22.9, but ricochet needs Node 18 or newer"));
    EXPECT_THAT(run.out, testing::HasSubstr("is Python 3.8.10, but ricochet needs Python 3.9"));
    EXPECT_THAT(run.out, testing::HasSubstr("is JDK 11.0.2, but ricochet needs JDK 17"));
}

TEST(Terminal, ColourAndProgressAppearOnlyThere) {
    const TestFolder test_folder;
    const auto on_a_terminal = [&](const char* variables) {
        return test_folder
            .shell(fmt::format("TERM=xterm {} script -qec 'ricochet judge builtin:bitboard --case "
                               "sample-1' /dev/null",
                               variables))
            .out;
    };
    EXPECT_THAT(on_a_terminal("NO_COLOR="),
                testing::AllOf(HasSubstr("\x1b["), HasSubstr("compiling")));
    EXPECT_THAT(on_a_terminal("NO_COLOR=1"), testing::Not(HasSubstr("\x1b")));
    const Transcript piped =
        test_folder.ricochet({"judge", "builtin:bitboard", "--case", "sample-1"});
    EXPECT_THAT(piped.out, testing::Not(HasSubstr("\x1b")));
    EXPECT_EQ(piped.err, "");
}

TEST(Terminal, EachResultAppearsBeforeTheNextFileStartsWithTheTimeLeft) {
    const TestFolder test_folder;
    const std::string judge =
        "ricochet judge builtin:bitboard builtin:level-bfs --case sample-1 --jobs 1";
    EXPECT_THAT(
        test_folder.shell(fmt::format("TERM=xterm NO_COLOR=1 script -qec '{}' /dev/null", judge))
            .out,
        testing::ContainsRegex("AC  builtin:bitboard.*[0-9]+:[0-9]{2} left  \\[#{10}-{10}\\]  1/2  "
                               "builtin:level-bfs: compiling.*AC  builtin:level-bfs"));
    EXPECT_THAT(
        test_folder.shell(judge).err,
        testing::MatchesRegex("\\[1/2, [0-9]+:[0-9]{2} left\\] AC  builtin:bitboard [^\r\n]*\n"
                              "\\[2/2\\] AC  builtin:level-bfs [^\r\n]*\n"));
}

}  // namespace
}  // namespace ricochet
