// The limits of Baekjoon's problems, by language.

#include <gmock/gmock.h>

#include "problem/definition/limit_rule.h"
#include "runner/languages/language.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(LimitRules, BaekjoonsAllowancesAreDoubled) {
    const auto allowed = [](const Language* language, LimitRule rule = LimitRule::baekjoon) {
        const Limits limits = limits_by_rule(rule, Seconds(1), 128 * mebibyte, language);
        return std::pair<int, int>(limits.time.count(), limits.heap() / mebibyte);
    };
    EXPECT_EQ(allowed(language_of("a.rs")), std::pair(2, 256));
    EXPECT_EQ(allowed(language_of("a.kt")), std::pair(6, 544));
    EXPECT_EQ(allowed(language_of("a.cs")), std::pair(6, 544));
    EXPECT_EQ(allowed(language_of("a.py")), std::pair(10, 576));
    EXPECT_EQ(allowed(language_of("a.py")->alternative->language), std::pair(10, 768));
    EXPECT_EQ(allowed(language_of("a.js")), std::pair(10, 512));
    EXPECT_EQ(allowed(language_of("a.go")), std::pair(6, 1280));
    EXPECT_EQ(allowed(language_of("a.py"), LimitRule::doubled), std::pair(2, 256));
    EXPECT_EQ(allowed(language_of("a.py"), LimitRule::as_stated), std::pair(1, 128));
}

class BaekjoonLimits : public testing::Test {
protected:
    BaekjoonLimits() {
        set_memory(4);
        folder.write("p/correct.py", "print(7)");
        folder.write("p/sample_1.in", "1\n");
        folder.write("p/sample_1.out", "7\n");
    }

    void set_memory(int mebibytes) const {
        folder.write(
            "p/metadata.yaml",
            "externalLink: https://www.acmicpc.net/problem/1\ntimeLimitMs: 1000\nmemoryLimitMb: " +
                std::to_string(mebibytes));
    }
    nlohmann::json judged(const std::string& name, std::string_view source,
                          const std::string& options = "") const {
        return folder
            .shell("ricochet judge --problem p --format json " + options + ' ' +
                   folder.write(name, source))
            .result();
    }

    const std::string deep_python =
        "def down(n): return n and 1 + down(n - 1)\nprint(down(1005) - 998)";
    TestFolder folder;
};

TEST_F(BaekjoonLimits, NeitherARuntimeNorItsGarbageCountsInASmallLimit) {
    EXPECT_EQ(
        judged("Main.java",
               "public class Main { static int[] kept; public static void main(String[] a) {"
               " for (int i = 0; i < 200; i++) kept = new int[1 << 20]; System.out.println(7); } }")
            ["verdict"],
        "AC");
    EXPECT_EQ(
        judged(
            "a.js",
            "let kept; for (let i = 0; i < 200; i++) kept = Array(300000).fill(i); console.log(7);")
            ["verdict"],
        "AC");
    EXPECT_EQ(
        judged("a.c",
               "#include <stdio.h>\nint cells[500][100000];\nint main() { for (int i = 0; i < 500; "
               "i++) cells[i][0] = 7; printf(\"%d\", cells[getchar()][0]); }")["verdict"],
        "AC");
}

TEST_F(BaekjoonLimits, MemoryThatIsKeptGivesMleUnlessTheUserAllowsIt) {
    const std::string fills =
        "#include <stdio.h>\nvolatile char cells[200 << 20];\nint main() { for (int i = 0; i < "
        "sizeof cells; i++) cells[i] = 7; printf(\"%d\", cells[5]); }";
    EXPECT_EQ(judged("a.c", fills)["verdict"], "MLE");
    EXPECT_EQ(judged("a.c", fills, "--memory-limit 300 --time-limit 20")["verdict"], "AC");
    EXPECT_EQ(judged("Main.java",
                     "public class Main { public static void main(String[] a) { "
                     "System.out.println((new int[20 << 20])[5] + 7); } }")["verdict"],
              "MLE");
}

TEST_F(BaekjoonLimits, TheStackIsAsLargeAsTheMemory) {
    set_memory(256);
    EXPECT_EQ(judged("a.c",
                     "#include <stdio.h>\nint down(int n) { volatile char frame[100000]; frame[0] "
                     "= 0; return n ? down(n - 1) + frame[0] : 7; }\n"
                     "int main() { printf(\"%d\", down(2400)); }")["verdict"],
              "AC");
}

TEST_F(BaekjoonLimits, TheSettingsGiveTheRangeOfTheLimits) {
    folder.write("a.c", "#include <stdio.h>\nint main() { puts(\"7\"); }");
    folder.write("a.py", "print(7)");
    EXPECT_EQ(folder.shell("ricochet judge a.c a.py --problem p --format json")
                  .json()["settings"]["time limit"],
              "2-10 s");
}

TEST_F(BaekjoonLimits, PythonThatPassesALimitIsJudgedUnderPyPy) {
    if (!find_program("pypy3")) GTEST_SKIP() << "PyPy is not installed";
    const std::string hangs = "import sys\nwhile sys.implementation.name == 'cpython': pass\n";
    const nlohmann::json slow = judged("a.py", hangs + "print(7)", "--time-limit 1");
    EXPECT_EQ(slow["verdict"], "AC");
    EXPECT_THAT(slow["notes"].dump(), HasSubstr("judged under PyPy"));
    EXPECT_EQ(judged("a.py", hangs + "print(8)", "--time-limit 1")["verdict"], "WA");
    EXPECT_EQ(judged("a.py", deep_python)["verdict"], "AC");
    EXPECT_EQ(judged("a.py", "def down(): down()\ndown()")["verdict"], "RE");
    EXPECT_THAT(judged("a.py", "print(8)").dump(), Not(HasSubstr("PyPy")));
}

TEST_F(BaekjoonLimits, WithoutPyPySuchAFileGetsNoVerdict) {
    folder.write("a.py", deep_python);
    const Transcript run = folder.shell(
        "mkdir bin; ln -s \"$(python3 -c 'import sys; print(sys.executable)')\" bin/python3; "
        "ln -s \"$(command -v ricochet)\" bin; PATH=$PWD/bin ricochet judge a.py --problem p");
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_THAT(run.out, AllOf(HasSubstr("PyPy"), HasSubstr("pypy3")));
}

}  // namespace
}  // namespace ricochet
