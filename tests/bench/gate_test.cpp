#include "bench/gate.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/errors.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "runner/process/cores.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

/// Runs the gate on scripts that report set times, so that no test depends on the machine's speed.
class Gate : public testing::Test {
protected:
    /// A body calls `bench NAME NANOSECONDS`: a formula, in which `n` counts the runs of NAME.
    GateOptions programs(std::string_view baseline, std::string_view candidate) const {
        return {.baseline = script("A", baseline), .candidate = script("B", candidate)};
    }

    /// One letter for each run that measured something.
    std::string runs() const { return read_file(folder_.path() / "runs"); }

private:
    fs::path script(const char* name, std::string_view body) const {
        const fs::path path = folder_.path() / name;
        write_file(path, fmt::format(R"(#!/bin/bash
for option; do
    case $option in
    --benchmark_list_tests=*) exit ;;
    --benchmark_filter=*) filter=${{option#*=}} ;;
    --benchmark_out=*) exec >"${{option#*=}}" ;;
    esac
done
printf {0} >>"${{0%/*}}/runs"
bench() {{
    [[ $1 =~ $filter ]] || return
    printf . >>"$0.${{1//\//_}}"
    read -r n <"$0.${{1//\//_}}"
    n=${{#n}}
    echo "$comma" '{{"run_name": "'"$1"'", "cpu_time": '$(($2))', "time_unit": "ns"}}'
    comma=,
}}
echo '{{"benchmarks": ['
{1}
echo ']}}'
)",
                                     name, body));
        fs::permissions(path, fs::perms::owner_all);
        return path;
    }

    TemporaryFolder folder_;
};

testing::Matcher<BenchmarkResult> is(const char* name, Change change, bool too_slow) {
    return testing::AllOf(Field("name", &BenchmarkResult::name, name),
                          Field("change", &BenchmarkResult::change, change),
                          Field("too_slow", &BenchmarkResult::too_slow, too_slow));
}

TEST_F(Gate, NamesEachChangeAndFailsOnlyBeyondTheLimit) {
    const Report report = gate(
        programs("for name in gone same quick bit much; do bench $name 100; done",
                 "bench new 9; bench same 101; bench quick 50; bench bit 105; bench much 125"));
    EXPECT_THAT(
        report.benchmarks,
        ElementsAre(is("same", Change::unchanged, false), is("quick", Change::faster, false),
                    is("bit", Change::slower, false), is("much", Change::slower, true),
                    is("new", Change::added, false), is("gone", Change::removed, false)));
    const BenchmarkResult& much = report.benchmarks.at(3);
    EXPECT_DOUBLE_EQ(much.baseline_seconds, 100e-9);
    EXPECT_DOUBLE_EQ(much.candidate_seconds, 125e-9);
    EXPECT_DOUBLE_EQ(much.ratio.estimate, 1.25);
    EXPECT_EQ(much.samples, 10);  // 8 for one benchmark alone
    EXPECT_THAT(report.warnings, IsEmpty());
}

TEST_F(Gate, AllowsTheSlowdownThatItIsToldTo) {
    GateOptions options = programs("bench a 100", "bench a 125");
    options.max_slowdown = 1.3;
    EXPECT_THAT(gate(options).benchmarks, ElementsAre(is("a", Change::slower, false)));
}

TEST_F(Gate, InTurnsAlternatesWhichGoesFirstAndStopsOnceDecided) {
    GateOptions options = programs("bench a 100", "bench a 100");
    options.in_turns = true;
    gate(options);
    EXPECT_EQ(runs(), "ABABBAABBAABBAABBA");
}

TEST_F(Gate, GivesOneCoreToCpuTimeAndAllToThreads) {
    constexpr std::string_view body = "bench a $(nproc); bench a/threads:2 $(nproc)";
    const std::vector<int> cores = allowed_cores();
    const Report report = gate(programs(body, body));
    EXPECT_DOUBLE_EQ(report.benchmarks.at(0).baseline_seconds, 1e-9);
    EXPECT_DOUBLE_EQ(report.benchmarks.at(0).candidate_seconds, 1e-9);
    EXPECT_DOUBLE_EQ(report.benchmarks.at(1).baseline_seconds, std::ssize(cores) * 1e-9);
    EXPECT_EQ(allowed_cores(), cores);
}

TEST_F(Gate, TakesTurnsWhenTheTwoCannotRunAtOnce) {
    // The first run of a pair holds a lock until the second has failed to get it.
    constexpr std::string_view body = R"(cd "${0%/*}"
        if [[ $filter != . && ! -e refused ]]; then
            mkdir lock || { touch refused; exit 1; }
            until [[ -e refused ]]; do sleep 0.01; done
        fi
        bench a 100)";
    const Report report = gate(programs(body, body));
    EXPECT_THAT(report.benchmarks, ElementsAre(is("a", Change::unchanged, false)));
    EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("--in-turns")));
}

TEST_F(Gate, SpendsItsTimeOnTheDoubtful) {
    const Report report = gate(programs("bench calm 100; bench noisy 100",
                                        "bench calm 100; bench noisy 'n < 5 ? 300 : 100'"));
    EXPECT_THAT(report.benchmarks, ElementsAre(is("calm", Change::unchanged, false),
                                               is("noisy", Change::unchanged, false)));
    EXPECT_GT(report.benchmarks.at(1).samples, report.benchmarks.at(0).samples + 5);
}

TEST_F(Gate, WithoutTimeStillCatchesTheObviousAndWarnsOfTheRest) {
    GateOptions options = programs("bench twice 100; bench noisy 100",
                                   "bench twice 200; bench noisy 'n % 2 ? 300 : 100'");
    options.budget = 0s;
    const Report report = gate(options);
    EXPECT_THAT(report.benchmarks, ElementsAre(is("twice", Change::slower, true),
                                               is("noisy", Change::inconclusive, false)));
    EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("--seconds")));
}

TEST_F(Gate, RunsOnlyWhatTheFilterMatches) {
    GateOptions options = programs("bench a 1; bench b 1; bench c 1", "bench a 1; bench b 9");
    options.filter = "a";
    EXPECT_THAT(gate(options).benchmarks, ElementsAre(is("a", Change::unchanged, false)));
}

TEST_F(Gate, ReportsWhatItHasWhenInterrupted) {
    GateOptions options = programs("bench a 1", "bench a 1");
    options.progress = [calls = 0](std::string_view) mutable {
        if (++calls == 4) throw Interrupted{};
    };
    const Report report = gate(options);
    EXPECT_FALSE(report.complete);
    EXPECT_EQ(report.benchmarks.at(0).samples, 2);
}

TEST_F(Gate, NeverPassesAProgramThatCrashesLater) {
    EXPECT_THAT([&] { gate(programs("bench a 1", "bench a 1; ((n < 4)) || kill -SEGV $$")); },
                ThrowsMessage<InputError>(testing::ContainsRegex("B: .*SIGSEGV.* running a")));
}

TEST_F(Gate, NeverPassesAProgramWithoutBenchmarks) {
    EXPECT_THAT([&] { gate(programs("bench a 1", "")); },
                ThrowsMessage<InputError>(HasSubstr("B: ran no")));
}

TEST_F(Gate, NeverPassesProgramsWithNothingInCommon) {
    EXPECT_THAT([&] { gate(programs("bench a 1", "bench b 1")); },
                ThrowsMessage<InputError>(HasSubstr("no benchmark in common")));
}

}  // namespace
}  // namespace ricochet
