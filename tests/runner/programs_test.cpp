// Whole programs, with the habits of real ones. Each prints the sum of its input's numbers.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "runner/worker/command.h"
#include "tests/support/builder.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

const Signature any_text = program_signature(std::make_shared<const InputFormat>());

Outcome run_on(const Program& program, const std::string& input) {
    const Arguments arguments{input};
    return Executor(program, test_builder().workspace()).run_cold({&arguments}, {});
}

/// CI skips nothing, so there a missing toolchain fails its tests.
bool must_be_tested(const std::string& extension) {
    try {
        test_builder().toolchain(language_of("a." + extension)->locate);
        return true;
    } catch (const HarnessError&) {
        return !language_of("a." + extension)->optional || std::getenv("CI") != nullptr;
    }
}

struct Habit {
    const char* name;
    const char* extension;
    const char* source;
    bool is_warm = true;
};

const auto habits = std::to_array<Habit>({
    {"python_input_and_exit", "py", R"(
input()
print(sum(map(int, input().split())))
exit()
print("after"))"},
    {"python_readline_guard_and_recursion", "py", R"(
import sys
sys.setrecursionlimit(sys.getrecursionlimit() + 4000)
assert sys.getrecursionlimit() == 5000
input = sys.stdin.readline
if __name__ == "__main__":
    input()
    sys.stdout.write(f"{sum(map(int, input().split()))}\n")
    sys.exit(0))"},
    {"python_open_0_and_1", "py", R"(
n, *a = map(int, open(0).read().split())
out = open(1, "w")
out.write(f"{sum(a[:n])}\n"))"},
    {"python_os_read_and_os_exit", "py", R"(
import os
n, *a = map(int, os.read(0, os.fstat(0).st_size).split())
os.write(1, b"%d\n" % sum(a[:n]))
print("lost in the buffer")
os._exit(0))"},
    {"python_buffer_in_a_thread", "py", R"(
import sys, threading, time
def main():
    time.sleep(0.001)
    sys.stdin.buffer.readline()
    print("debugging", file=sys.stderr)
    print(sum(map(int, sys.stdin.buffer.readline().split())))
threading.stack_size(1 << 26)
threading.Thread(target=main).start())"},
    {"python_atexit", "py", R"(
import atexit
input()
atexit.register(print, sum(map(int, input().split()))))",
     false},

    {"javascript_platform_and_exit", "js", R"(
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const lines = require("fs").readFileSync(path).toString().split("\n");
globalThis.total ??= 0;
for (const word of lines[1].split(" ")) total += Number(word);
console.log(total);
process.exit();
console.log("after");)"},
    {"javascript_relative_path", "js", R"(
const lines = require("fs").readFileSync("dev/stdin", "utf8").split("\n");
console.error("debugging");
process.stdout.write(lines[1].split(" ").reduce((a, b) => a + +b, 0) + "\n");)"},
    {"javascript_descriptor_0_and_deep_recursion", "js", R"(
const descend = (depth) => (depth ? 1 + descend(depth - 1) : 0);
descend(100000);
const lines = require("fs").readFileSync(0, "utf8").split("\n");
if (require.main === module) console.log(lines[1].split(" ").reduce((a, b) => a + +b, 0));)"},
    {"javascript_readline", "js", R"(
const lines = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
    .on("line", (line) => lines.push(line))
    .on("close", () => {
        console.log(lines[1].split(" ").reduce((a, b) => a + +b, 0));
        process.exit();
    });)"},
    {"javascript_for_await", "js", R"(
(async () => {
    const lines = [];
    for await (const line of require("readline").createInterface(process.stdin)) lines.push(line);
    console.log(lines[1].split(" ").reduce((a, b) => a + +b, 0));
})();)"},
    {"javascript_module", "js", R"(
import { readFileSync } from "fs";
console.log(readFileSync(0, "utf8").split("\n")[1].split(" ").reduce((a, b) => a + +b, 0));)",
     false},

    {"cpp_cin_globals_and_exit", "cpp", R"(
#include <bits/stdc++.h>
using namespace std;
int cells[1000000];
vector<int> seen;
struct Last { ~Last() { cout << cells[999999] << '\n' << hex << setw(9); } } last;
int main() {
#if !defined(ONLINE_JUDGE) || !defined(BOJ)
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int x; n-- && cin >> x;) seen.push_back(x);
    for (int x : seen) cells[999999] += x;
    exit(0);
})"},
    {"c_scanf_and_fclose", "c", R"(
#include <stdio.h>
int n, total;
int main() {
    scanf("%d", &n);
    for (int x; n--; total += x) scanf("%d", &x);
    printf("%d\n", total);
    fclose(stdin);
    fclose(stdout);
})"},
    {"c_mmap_read_and_fread", "c", R"(
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
char first[99], second[99];
int main() {
    struct stat file;
    fstat(0, &file);
    char* text = mmap(0, file.st_size, PROT_READ, MAP_SHARED, 0, 0);
    if (read(0, first, 99) != file.st_size) return 1;
    fread(second, 1, 99, fopen("/dev/stdin", "r"));
    if (strcmp(text, first) || strcmp(text, second)) return 2;
    long total = 0;
    for (long n = strtol(text, &text, 10); n--;) total += strtol(text, &text, 10);
    dprintf(1, "%ld\n", total);
    printf("lost in the buffer");
    _exit(0);
})"},

    {"java_static_reader_package_and_exit", "java", R"(
package boj.silver;
import java.io.*;
public class Boj1000 {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(System.out);
    static int total;
    public static void main(String[] args) throws IOException {
        in.readLine();
        for (String word : in.readLine().split(" ")) total += Integer.parseInt(word);
        out.println(total);
        in.close();
        out.close();
        System.exit(0);
    }
})"},
    {"java_scanner_and_static_state", "java", R"(
class Helper { public static void main(String[] args) { System.out.println("wrong main"); } }
public class Main {
    static long[] cells = new long[1000000];
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) cells[999999] += in.nextInt();
        System.err.println("debugging");
        if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(cells[999999]);
        try { System.exit(0); } finally { System.out.println("after"); }
    }
})"},
    {"java_read_while_loading_and_a_thread", "java", R"(
public class Main {
    static int n = next();
    static int next() {
        int value = 0;
        try { for (int c; (c = System.in.read()) >= '0';) value = value * 10 + c - '0'; }
        catch (java.io.IOException e) { return -1; }
        return value;
    }
    public static void main(String[] args) {
        new Thread(null, () -> {
            int total = 0;
            while (n-- > 0) total += next();
            System.out.println(total);
        }, "deep", 1 << 26).start();
    }
})"},

    {"kotlin_readln_and_top_level_state", "kt", R"(
var total = 0
fun main() {
    readln()
    readln().split(" ").forEach { total += it.toInt() }
    println(total)
    kotlin.system.exitProcess(0)
})"},
    {"kotlin_buffered_reader_and_arguments", "kt", R"(
val reader = System.`in`.bufferedReader()
fun main(args: Array<String>) {
    reader.readLine()
    println(reader.readLine().split(" ").sumOf { it.toInt() })
})"},

    {"rust", "rs", R"(
fn main() {
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    println!("{}", line.split(' ').map(|x| x.parse::<i32>().unwrap()).sum::<i32>());
})",
     false},
    {"go", "go", R"(
package main
import "fmt"
func main() {
    var n, x, total int
    for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); total += x }
    fmt.Println(total)
})",
     false},
    {"csharp", "cs", R"(
using System;
using System.Linq;
class Program {
    static void Main() {
        Console.ReadLine();
        Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse));
    }
})",
     false},
});

class ProgramHabit : public testing::TestWithParam<Habit> {};

TEST_P(ProgramHabit, RunsUnmodifiedAndAlikeWarmAndCold) {
    const Habit& habit = GetParam();
    if (!must_be_tested(habit.extension)) GTEST_SKIP() << "its toolchain is optional";
    const Program program = build_source(habit.extension, habit.source, any_text);
    const Outcome cold = run_on(program, "3\n1 2 30\n");
    EXPECT_EQ(shown(cold), R"("33\n")") << cold.output;
    EXPECT_EQ(program.command.empty(), !habit.is_warm);

    // The first leaves input unread, and each is shorter than the one before.
    const std::array<Arguments, 3> inputs{{{"3\n100 20 3\n7 7 7 7\n"}, {"2\n40 5\n"}, {"1\n6\n"}}};
    constexpr std::array outputs{R"("123\n")", R"("45\n")", R"("6\n")"};
    std::vector<Call> calls(habit.is_warm ? 12 : 3);
    for (std::size_t at = 0; at < calls.size(); ++at) calls[at] = {&inputs.at(at % 3)};
    Executor executor(program, test_builder().workspace());
    const std::vector<Outcome> outcomes = run_all_warm(executor, calls);
    for (std::size_t at = 0; at < calls.size(); ++at) {
        EXPECT_EQ(shown(outcomes[at]), outputs.at(at % 3)) << "case " << at;
        EXPECT_EQ(outcomes[at].left_state.english(), "");
    }
    EXPECT_EQ(executor.age(), habit.is_warm ? calls.size() : 0);
}

INSTANTIATE_TEST_SUITE_P(Programs, ProgramHabit, testing::ValuesIn(habits), row_name);

struct ProgramFault {
    const char* name;
    const char* extension;
    const char* source;
    Ending ending;
    const char* cause;
    const char* place;
};

const auto program_faults = std::to_array<ProgramFault>({
    {"python_exception", "py", "a = []\nprint(a[1])", Ending::crashed, "IndexError", ".py:2"},
    {"python_depth", "py", "def f(n): return n and f(n - 1)\nf(2000)", Ending::crashed,
     "RecursionError", ".py:1"},
    {"python_syntax", "py", "input()\nprint(1", Ending::no_entry_point, "SyntaxError", ".py:2"},
    {"python_bad_eval", "py", "\neval('1 +')", Ending::crashed, "SyntaxError", ".py:2"},
    {"python_status", "py", "exit(3)", Ending::crashed, "exited with status 3", ""},
    {"javascript_exception", "js", "\nnull.x", Ending::crashed, "TypeError", "(submission.js:2"},
    {"javascript_syntax", "js", "\nlet let = ;", Ending::no_entry_point, "SyntaxError", ".js:2"},
    {"javascript_bad_number", "js", "\nBigInt('x')", Ending::crashed, "SyntaxError", ".js:2"},
    {"javascript_thrown_text", "js", "throw 'no'", Ending::crashed, "'no'", "no"},
    {"java_exception", "java",
     "class A { public static void main(String[] a) {\nSystem.out.println(a[1]); } }",
     Ending::crashed, "ArrayIndexOutOfBounds", ".java:2"},
    {"java_no_main", "java", "class A {}", Ending::no_entry_point, "no `main` found", ""},
    {"rust_panic", "rs", "fn main() {\nVec::<i32>::new().pop().unwrap(); }", Ending::crashed,
     "unwrap", ".rs:2"},
});

class FaultyProgram : public testing::TestWithParam<ProgramFault> {};

TEST_P(FaultyProgram, TellsItsCauseAndLine) {
    const ProgramFault& fault = GetParam();
    if (!must_be_tested(fault.extension)) GTEST_SKIP() << "its toolchain is optional";
    const Program program = build_source(fault.extension, fault.source, any_text);
    const Outcome outcome = run_on(program, "1\n");
    EXPECT_EQ(outcome.ending, fault.ending);
    EXPECT_THAT(outcome.text.english(), HasSubstr(fault.cause));
    EXPECT_THAT(outcome.details, HasSubstr(fault.place));
    EXPECT_EQ(outcome.output, "");

    const Arguments input{"1\n"};
    const Call call{&input};
    const Outcome warm = Executor(program, test_builder().workspace()).run_warm({&call, 1}, {})[0];
    EXPECT_EQ(warm.ending, fault.ending);
    EXPECT_THAT(warm.text.english(), HasSubstr(fault.cause));
}

INSTANTIATE_TEST_SUITE_P(Programs, FaultyProgram, testing::ValuesIn(program_faults), row_name);

TEST(Programs, ACFileWithoutMainIsRefusedClearly) {
    try {
        build_source("c", "int helper(void) { return 1; }", any_text);
        FAIL();
    } catch (const CompileError& error) {
        EXPECT_THAT(error.cause.english(), HasSubstr("no `main` found"));
    }
}

TEST(Programs, TheSanitizersNameTheLine) {
    const Program program = build(*language_of("a.cpp"),
                                  {"#include <vector>\nint main() { std::vector<int> a(2); int i;\n"
                                   R"(scanf("%d", &i); printf("%d", a[i]); })",
                                   any_text,
                                   {},
                                   Checks::sanitizers},
                                  test_builder());
    const Outcome outcome = run_on(program, "2\n");
    EXPECT_EQ(outcome.text.english(), "index 2 is out of range for a size of 2");
    EXPECT_THAT(outcome.details, HasSubstr("submission.cpp:3"));

    const std::array<Arguments, 2> inputs{{{"1\n"}, {"2\n"}}};
    const std::array<Call, 3> calls{{{inputs.data()}, {inputs.data()}, {&inputs[1]}}};
    Executor executor(program, test_builder().workspace());
    const std::vector<Outcome> warm = run_all_warm(executor, calls);
    EXPECT_EQ(shown(warm[1]), R"("0")");
    EXPECT_EQ(warm[2].text.english(), outcome.text.english());
}

TEST(Programs, WhatEarlierSanitizedCasesLeakedIsNotHeldAgainstALaterOne) {
    const Program program =
        build(*language_of("a.c"),
              {"#include <string.h>\nchar* volatile kept;\n"
               "int main() { kept = malloc(100 << 20); memset(kept, 1, 100 << 20); puts(\"1\"); }",
               any_text,
               {},
               Checks::sanitizers},
              test_builder());
    const Arguments input{""};
    const Call call{&input};
    Executor executor(program, test_builder().workspace());
    for (int round = 0; round < 8; ++round) {
        const Outcome outcome = executor.run_warm({&call, 1}, {.memory = 32 * mebibyte}).front();
        EXPECT_EQ(shown(outcome), R"("1\n")");
    }
    EXPECT_LT(executor.age(), 8);
}

TEST(Programs, MixingUnsynchronisedStreamsGoesAsWrongWarmAsCold) {
    const Program program = build_source("cpp",
                                         R"(thread_local int calls;
           int main() { std::ios::sync_with_stdio(false); printf("%d", ++calls); std::cout << "a"; })",
                                         any_text);
    const Arguments input{""};
    const std::array<Call, 2> calls{{{&input}, {&input}}};
    Executor executor(program, test_builder().workspace());
    EXPECT_EQ(shown(run_all_warm(executor, calls)[1]), shown(run_on(program, "")));
    EXPECT_EQ(executor.age(), 2);
}

TEST(Programs, AnInputOf64MibArrivesWhole) {
    const Program program =
        build_source("py", "import sys\nprint(len(sys.stdin.buffer.read()))", any_text);
    const Arguments input{std::string(64 * mebibyte, '1')};
    const Call call{&input};
    Executor executor(program, test_builder().workspace());
    EXPECT_EQ(shown(executor.run_cold(call, {})), R"("67108864\n")");
    EXPECT_EQ(shown(executor.run_warm({&call, 1}, {}).front()), R"("67108864\n")");
}

TEST(Programs, AMissingLibraryIsNoVerdict) {
    EXPECT_THROW(run_on(build_source("py", "import absent_library", any_text), ""), HarnessError);
    EXPECT_THROW(run_on(build_source("js", "require('absent-library')", any_text), ""),
                 HarnessError);
}

TEST(Programs, AToolGetsItsArgumentsAndTheTestlibBesideIt) {
    const TemporaryFolder folder;
    write_file(folder.path() / "testlib.h", "#define GREETING \"seed\"\n");
    const Program program = build(*language_of("a.c"),
                                  {.text = "#include \"testlib.h\"\nint main(int n, char** v) {"
                                           R"(printf("%s %s", GREETING, v[1]); })",
                                   .signature = any_text,
                                   .file = folder.path() / "generator.c",
                                   .is_of_problem = true},
                                  test_builder());
    EXPECT_EQ(run_standalone(program, test_builder().workspace(), {.arguments = {"7"}}, {}).output,
              "seed 7");
}

}  // namespace
}  // namespace ricochet
