// Packages whose tests are made by programs: those of Library Checker and of Polygon.

#include <gmock/gmock.h>

#include "base/text.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(LibraryCheckerPackage, ItsParametersGeneratorsCheckerAndVerdictsAreUsed) {
    const TestFolder folder;
    folder.write("all/.git/HEAD", "");
    folder.write("all/common/next.h",
                 "#include <cstdio>\ninline long long next(FILE* file) { long long n = -1; "
                 "fscanf(file, \"%lld\", &n); return n; }");
    const auto write = [&](const std::string& name, std::string_view text) {
        folder.write("all/math/twice/" + name, text);
    };
    const std::string info =
        "title = 'Twice'\ntimelimit = 2\n[[tests]]\nname = 'example.in'\nnumber = "
        "1\n[[tests]]\nname = 'large.cpp'\nnumber = 3\n"
        "[params]\nN_MAX = 2_000_000_000\n[[solutions]]\nname = 'slow.py'\nallow_tle = "
        "true\n[[solutions]]\nname = 'narrow.py'\n";
    write("info.toml", info + "expect = 'WA'\n");
    write("gen/example_00.in", "4\n");
    write("gen/large.cpp",
          "#include \"next.h\"\n#include \"../params.h\"\nint main(int, char** a) { "
          "printf(\"%lld\\n\", N_MAX - (a[1][0] - '0')); }");
    write("verifier.cpp",
          "#include \"next.h\"\n#include \"params.h\"\nint main() { long long n = next(stdin); "
          "return n < 4 || n > N_MAX; }");
    write("checker.cpp",
          "#include \"next.h\"\nint main(int, char** a) { return next(fopen(a[2], \"r\")) != "
          "next(fopen(a[3], \"r\")); }");
    write("sol/correct.cpp",
          "#include \"next.h\"\nint main() { printf(\"%lld\\n\", 2 * next(stdin)); }");
    write("sol/slow.py", "print(f'+{2 * int(input())}')");
    write("sol/narrow.py", "print(2 * int(input()) % 2**31)");
    const Transcript sound = folder.ricochet({"verify", "all/math/twice"});
    EXPECT_EQ(sound.exit.code, 0) << sound.out << sound.err;
    EXPECT_THAT(sound.out, AllOf(HasSubstr("Twice"), HasSubstr("4 cases (example 1, stored 3)"),
                                 HasSubstr("3 solutions")));

    write("info.toml", info);
    EXPECT_THAT(
        folder.ricochet({"verify", "all/math/twice"}).out,
        AllOf(HasSubstr("fault: all/math/twice/sol/narrow.py gets WA"), HasSubstr("large_00")));
    write("info.toml", replaced(info, "number = 3", "number = 'three'"));
    EXPECT_THAT(folder.ricochet({"verify", "all/math/twice"}).err,
                HasSubstr("info.toml:8: `number` must be given as a number"));
}

TEST(BaekjoonPackage, AStrictCheckerAccusesNobodyOfOtherSpacing) {
    const TestFolder folder;
    folder.write("p/metadata.yaml",
                 "title: Pair\nexternalLink: https://www.acmicpc.net/problem/99999\n"
                 "timeLimitMs: 1000\nmemoryLimitMb: 128\nisSpecialJudge: true\n");
    folder.write("p/sample_1.in", "1\n");
    folder.write("p/correct.py", "print(1, 2)");
    folder.write("p/checker.cpp",
                 "#include <fstream>\n#include <string>\nint main(int, char** a) { std::string s; "
                 "std::ifstream in(a[2]); getline(in, s, '\\0'); return s != \"1 2\\n\" && s != "
                 "\"2 1\\n\"; }");
    const auto verdict_of = [&](std::string_view source) {
        return folder.result_of({"judge", folder.write("a.py", source), "--problem", "p"})
            .at("verdict");
    };
    EXPECT_EQ(verdict_of("print(2, 1, end=' ')"), "AC");
    EXPECT_EQ(verdict_of("print(2, 1, sep='\\n')"), "AC");
    EXPECT_EQ(verdict_of("print(2, 1, 1)"), "WA");
    EXPECT_EQ(verdict_of("print(2, 2, end=' ')"), "WA");
}

class PolygonPackage : public testing::Test {
protected:
    PolygonPackage() {
        folder.write("p/tests/01", "1 2\r\n");
        folder.write("p/tests/01.a", "3\r\n");
        folder.write("p/files/gen.py", "import sys\nprint(*sys.argv[1:])");
        folder.write("p/files/val.py",
                     "import re, sys\nassert re.fullmatch(r'-?\\d+ -?\\d+\\n', "
                     "sys.stdin.buffer.read().decode())");
        folder.write(
            "p/files/check.py",
            "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))");
        folder.write("p/solutions/main.py", "print(sum(map(int, input().split())))");
        folder.write("p/solutions/abs.py", "print(abs(sum(map(int, input().split()))))");
    }

    Transcript verified_with(std::string_view from = "<names>",
                             std::string_view to = "<names>") const {
        folder.write("p/problem.xml", replaced(descriptor, from, to));
        return folder.ricochet({"verify", "p"});
    }

    const std::string descriptor = R"(<?xml version="1.0" encoding="utf-8"?>
<problem short-name="sum"><names><name language="english" value="A &amp; B"/></names>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true"/><test method="generated" cmd="gen -7 2"/>
<test method="generated" cmd="gen 1" from-file="3"/></tests></testset></judging>
<files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
<assets><checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
<validators><validator><source path="files/val.py" type="python.3"/></validator></validators>
<solutions><solution tag="wrong-answer"><source path="solutions/abs.py" type="python.3"/></solution>
<solution tag="accepted"><source path="solutions/sum.pas" type="pas.fpc"/></solution>
<solution tag="main"><source path="solutions/main.py" type="python.3"/></solution></solutions></assets></problem>)";
    TestFolder folder;
};

TEST_F(PolygonPackage, ItsManualAndGeneratedTestsAndItsTagsAreUsed) {
    const Transcript sound = verified_with();
    EXPECT_EQ(sound.exit.code, 0) << sound.out << sound.err;
    EXPECT_THAT(sound.out,
                AllOf(HasSubstr("A & B"), HasSubstr("2 cases"), HasSubstr("tests/03 is not used"),
                      HasSubstr("sum.pas is not used")));
    folder.write("padded.py", "print(f'{sum(map(int, input().split())):+}')");
    EXPECT_EQ(folder.result_of({"judge", "padded.py", "--problem", "p"})["verdict"], "AC");
    EXPECT_THAT(verified_with("gen -7 2", "gen 7 2").out,
                HasSubstr("fault: p/solutions/abs.py gets AC"));
}

TEST_F(PolygonPackage, WhatCannotBeJudgedIsRefusedWithItsCause) {
    EXPECT_THAT(verified_with("<assets>", "<assets><interactor/>").err,
                HasSubstr("interactive problems are not supported"));
    EXPECT_THAT(verified_with("sample=", "points=\"30.0\" sample=").err,
                HasSubstr("scored problems"));
    EXPECT_THAT(verified_with("input-file=\"", "input-file=\"input.txt").err,
                HasSubstr("other files or arguments than stdin"));
    EXPECT_THAT(verified_with("</judging>", "").err, HasSubstr("problem.xml:13"));
    folder.write("outside.py", "print(1)");
    EXPECT_THAT(verified_with("solutions/abs.py", "../outside.py").err, HasSubstr("leads out"));
}

}  // namespace
}  // namespace ricochet
