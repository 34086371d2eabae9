// What the runner tells of a run that fails, and whose fault it takes that to be.

#include <gmock/gmock.h>

#include <map>

#include "base/errors.h"
#include "base/text.h"
#include "tests/support/builder.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

const Signature of_an_integer{"solution", {{{Scalar::int32}, "n"}}};

Outcome run_on(const Program& program, const Arguments& arguments, const Limits& limits = {}) {
    return Executor(program, test_builder().workspace()).run_cold({&arguments}, limits);
}

struct FailedLoad {
    const char* name;
    const char* extension;
    const char* line_2;
    Ending ending;
};

// Loops are in the checker's conformance table.
constexpr auto failed_loads = std::to_array<FailedLoad>({
    {"java_throws", "java", "static int n = Integer.parseInt(\"\");", Ending::crashed},
    {"java_floods", "java", "static { while (Math.PI > Math.random()) System.out.println(1); }",
     Ending::output_limit},
    {"javascript_misses_a_module", "js", "const _ = require('./no-such-module');", Ending::crashed},
    {"javascript_floods", "js", "for (;;) console.log('x'.repeat(99));", Ending::output_limit},
    {"python_misses_a_module", "py", "import math.no_such_module", Ending::crashed},
    {"python_floods", "py", "while True: print('x' * 99)", Ending::output_limit},
    {"python_reads_stdin", "py", "n = int(input())", Ending::crashed},
});

class LoadConformance : public testing::TestWithParam<FailedLoad> {};

TEST_P(LoadConformance, AFailureComesBeforeTheCallAndHasItsLine) {
    const std::map<std::string, std::string> around{
        {"java", "class Solution { int solution(int n) { return n; }\n@\n}"},
        {"js", "const solution = (n) => n;\n@"},
        {"py", "def solution(n): return n\n@"}};
    const auto [name, extension, line_2, ending] = GetParam();
    const Program program =
        build_source(extension, replaced(around.at(extension), "@", line_2), of_an_integer);
    const Outcome outcome = run_on(program, {0}, {.output = mebibyte});
    EXPECT_EQ(outcome.ending, ending) << outcome.text;
    EXPECT_TRUE(outcome.before_call);
    EXPECT_THAT(with_place("", outcome.details, *language_of(std::string("a.") + extension), "a"),
                testing::StartsWith("a:2:"));
    EXPECT_THAT(outcome.details, HasSubstr(line_2));
    EXPECT_THAT(outcome.details + outcome.output,
                testing::Not(testing::ContainsRegex("worker|INTERRUPT")));
}

INSTANTIATE_TEST_SUITE_P(, LoadConformance, testing::ValuesIn(failed_loads), row_name);

constexpr std::string_view faulty_cpp = R"(using namespace std;
int solution(int n) {
    vector<int> numbers(3); string word = "abcd"; queue<int> none; int plain[5] = {};
    fputs("mine", stderr);
    if (n == 0) return numbers[n + 7];
    if (n == 1) return word[-n];
    if (n == 2) return none.front();
    if (n == 3) return plain[n + 2];
    if (n == 4) return numbers.data()[n - 1];
    puts("\nbuffered");
    return numbers.at(n);
})";

TEST(CppFailures, AnIndexOutOfRangeGivesIndexSizeAndLine) {
    const Program program = build(
        *language_of("a.cpp"), {faulty_cpp, of_an_integer, {}, Checks::sanitizers}, test_builder());
    const std::vector<std::pair<std::string, std::string>> faults{
        {"index 7 is out of range for a size of 3", ":5: if (n == 0) return numbers[n + 7];"},
        {"index -1 is out of range for a size of 4", ":6: if (n == 1)"},
        {"reads or removes an item of an empty container", ":7: if (n == 2)"},
        {"index 5 out of bounds for type 'int [5]'", ":8: if (n == 3)"},
        {"heap-buffer-overflow", ":9: if (n == 4)"},
        {"threw 'std::out_of_range'", ":11: return numbers.at(n);"}};
    for (int n = 0; const auto& [cause, frame] : faults) {
        const Outcome outcome = run_on(program, {n++});
        EXPECT_EQ(outcome.text, cause);
        EXPECT_THAT(outcome.details, HasSubstr(frame));
        EXPECT_THAT(outcome.output, testing::AnyOf("mine", "")) << cause;
    }
}

TEST(CppFailures, WhatWasPrintedOutlivesAnException) {
    const Outcome outcome = run_on(build_source("cpp", faulty_cpp, of_an_integer), {5});
    EXPECT_THAT(outcome.details, HasSubstr("(which is 5) >= this->size() (which is 3)"));
    EXPECT_THAT(outcome.output, testing::EndsWith("\nbuffered\n"));
    EXPECT_THAT(outcome.output, testing::Not(HasSubstr("what()")));
}

constexpr std::string_view faulty_kotlin = R"(class Solution {
    var count = 0
    val twice = { n: Int -> 2 * n } // fun commented() {}
    fun helper(n: Int = 1) = n
    fun solution(n: Int): Int {
        if (n < 0) throw IllegalStateException()
        val left = System.setProperty("seen", "") != null || !java.io.File("seen").createNewFile()
        return if (left) 0 else 1
    }
})";

TEST(KotlinRuns, ListTheTrueDeclarationsShowTheLineAndGetFreshState) {
    const Signature other = parse_signature("long[] solution(String[] words, int[][] grid)");
    const Value none = Value::Items();
    EXPECT_EQ(run_on(build_source("kt", faulty_kotlin, other), {none, none}).text,
              "no function `fun solution(words: Array<String>, grid: Array<IntArray>): LongArray` "
              "found; this file declares only `helper`, `solution(n: Int)`");

    const Program program = build_source("kt", faulty_kotlin, of_an_integer);
    EXPECT_THAT(run_on(program, {-1}).details, HasSubstr(":6): if (n < 0) throw"));
    Executor executor(program, test_builder().workspace());
    const Arguments zero{0};
    EXPECT_THAT(run_all_warm(executor, std::vector<Call>(8, {&zero})),
                testing::Each(testing::Field(&Outcome::value, 1)));
}

TEST(Blame, ALibraryThatCannotBeLoadedIsTheMachinesFault) {
    const Program program = build_source("c", "int solution(int n) { return n; }", of_an_integer);
    // The file may be a link into the cache, which must stay whole.
    fs::remove(program.command.back());
    write_file(program.command.back(), std::string(4096, '\0'));
    EXPECT_THAT([&] { run_on(program, {0}); },
                testing::ThrowsMessage<HarnessError>(HasSubstr("cannot load the compiled file")));
}

TEST(ChargedTime, CountsLoadingAndNeverPassesTheLimitOfAnAnswer) {
    const Program program = build_source("py",
                                         "from time import process_time as now\nend = now() + 0.1\n"
                                         "while now() < end: pass\ndef solution(n): return n",
                                         of_an_integer);
    const Outcome answered = run_on(program, {0});
    EXPECT_EQ(answered.value, 0);
    EXPECT_GE(answered.charged_time, Seconds(0.09));
    EXPECT_EQ(run_on(program, {0}, {.time = Seconds(0.09)}).ending, Ending::time_limit);
}

TEST(LimitMessages, NameTheLimitItsValueAndItsFlag) {
    const Program program = build_source("c", R"(#include <pthread.h>
#include <string.h>
#include <unistd.h>
void* volatile kept;
void* wait_for_ever(void* unused) { for (;;) pause(); }
int solution(int n) {
    pthread_t thread;
    for (int count = 0; count < 9 && n == 0; count++) pthread_create(&thread, 0, wait_for_ever, 0);
    while (n == 1) puts("text");
    while (n == 2) kept = memset(malloc(1 << 20), 1, 1 << 20);
    for (int count = 0; count < 99 && n == 3; count++) kept = malloc(100 << 20);
    wait_for_ever(0);
})",
                                         of_an_integer);
    const Limits limits{.memory = 32 * mebibyte, .output = 2 * mebibyte, .threads = 8};
    const auto message = [&](int n) {
        return describe_ending(run_on(program, {n}, limits), limits);
    };
    EXPECT_EQ(message(0), "starts over 8 threads (--thread-limit)");
    EXPECT_EQ(message(1), "printed over 2 MiB in one case (--output-limit)");
    EXPECT_EQ(message(2), "needs over 32 MiB of memory (--memory-limit)");
    EXPECT_THAT(message(3), testing::ContainsRegex("reserves over 8320 MiB.*--memory-limit"));
}

}  // namespace
}  // namespace ricochet
