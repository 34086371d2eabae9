#include "bench/gate_program.h"

#include <gmock/gmock.h>

#include "base/errors.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::DoubleEq;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

auto refuses(const auto&... parts) {
    return testing::ThrowsMessage<InputError>(AllOf(HasSubstr(parts)...));
}

TEST(BenchmarkTimes, AreCpuSecondsWhateverTheUnit) {
    EXPECT_THAT(parse_benchmark_times(R"({"benchmarks": [
        {"run_name": "d", "real_time": 9, "cpu_time": 2, "time_unit": "ns"},
        {"run_name": "c", "real_time": 9, "cpu_time": 2, "time_unit": "us"},
        {"run_name": "b", "real_time": 9, "cpu_time": 2, "time_unit": "ms"},
        {"run_name": "a", "real_time": 9, "cpu_time": 2, "time_unit": "s"}]})"),
                ElementsAre(FieldsAre("d", DoubleEq(2e-9)), FieldsAre("c", DoubleEq(2e-6)),
                            FieldsAre("b", DoubleEq(2e-3)), FieldsAre("a", DoubleEq(2))));
}

TEST(BenchmarkTimes, AreByTheClockThatTheBenchmarkDeclares) {
    const auto seconds = [](const std::string& name) {
        return parse_benchmark_times(R"({"benchmarks": [{"run_name": ")" + name +
                                     R"(", "real_time": 9, "cpu_time": 2, "time_unit": "s"}]})")
            .at(0)
            .seconds;
    };
    for (const char* name : {"a/real_time", "a/8/manual_time", "a/process_time/real_time",
                             "a/repeats:2/manual_time/threads:4"}) {
        EXPECT_EQ(seconds(name), 9) << name;
    }
    for (const char* name :
         {"real_time", "a/process_time", "a/real_time/8", "a/unreal_time", "a/threads:2"}) {
        EXPECT_EQ(seconds(name), 2) << name;
    }
}

TEST(Benchmarks, ShareACoreOnlyIfTimedByOneThreadsCpuTime) {
    for (const char* name : {"a", "a/8", "a/threads:1", "a/real_time/8", "a/repeats:2"})
        EXPECT_TRUE(can_share_core(name)) << name;
    for (const char* name : {"a/threads:2", "a/threads:11", "a/real_time", "a/process_time",
                             "a/manual_time/threads:1", "a/process_time/threads:1"})
        EXPECT_FALSE(can_share_core(name)) << name;
}

TEST(BenchmarkTimes, AverageRepetitionsAndLeaveOutOtherAggregatesAndSkips) {
    EXPECT_THAT(parse_benchmark_times(R"({"benchmarks": [
        {"run_name": "a", "cpu_time": 2, "time_unit": "s"},
        {"run_name": "a", "cpu_time": 4, "time_unit": "s"},
        {"run_name": "a", "aggregate_name": "mean", "cpu_time": 3, "time_unit": "s"},
        {"run_name": "a", "aggregate_name": "stddev", "cpu_time": 1, "time_unit": "s"},
        {"run_name": "b", "skipped": true, "cpu_time": 0, "time_unit": "s"}]})"),
                ElementsAre(FieldsAre("a", DoubleEq(3))));
}

TEST(BenchmarkTimes, AreNeverZero) {
    EXPECT_THAT(parse_benchmark_times(
                    R"({"benchmarks": [{"run_name": "a", "cpu_time": 0, "time_unit": "ns"}]})"),
                ElementsAre(FieldsAre("a", testing::Gt(0))));
}

TEST(BenchmarkProgram, MustBeAnExecutableFile) {
    for (const fs::path& path :
         {fs::path("/no/such/file"), source_folder, source_folder / "README.md"})
        EXPECT_THAT([&] { BenchmarkProgram(path, 1s); }, refuses(path, "not an executable"));
}

TEST(BenchmarkProgram, ThatHangsIsAnError) {
    const TemporaryFolder folder;
    const fs::path script = folder.path() / "hangs";
    write_file(script, "#!/bin/sh\nexec sleep 600\n");
    fs::permissions(script, fs::perms::owner_all);
    EXPECT_THAT([&] { BenchmarkProgram(script, 50ms).discover(""); },
                refuses("did not end", "--seconds"));
}

TEST(BenchmarkProgram, OfAnotherKindIsAnError) {
    EXPECT_THAT([] { BenchmarkProgram("/bin/true", 60s).discover(""); },
                refuses("/bin/true", "no Google Benchmark"));
}

class RealBenchmarks : public testing::Test {
protected:
    BenchmarkProgram program(const char* variation) const {
        const fs::path link = folder_.path() / variation;
        fs::create_symlink(binary_folder / "tests/sample_benchmarks", link);
        return {link, 60s};
    }

private:
    TemporaryFolder folder_;
};

TEST_F(RealBenchmarks, AreFoundWhateverTheirSettingsAndWhateverIsPrinted) {
    EXPECT_THAT(program("usual").discover(""),
                ElementsAre("plain", R"(-odd<int*, a[2]>(x+y|z?) {1} ^$. \ "한글")", "range/8",
                            "range/64", "fixed/iterations:50/repeats:3",
                            "summed/min_time:0.001/repeats:2", "parallel/real_time/threads:2"));
}

TEST_F(RealBenchmarks, CanBeMeasuredAloneAndTogether) {
    const auto usual = program("usual");
    const auto names = usual.discover("");
    EXPECT_EQ(usual.measure(names, 1ms).size(), names.size());
    for (const std::string& name : names) EXPECT_EQ(usual.measure({&name, 1}, 1ms).size(), 1);
}

TEST_F(RealBenchmarks, MayHaveAnyBytesInNamesAndLabelsAndTimeThemselves) {
    const auto manual = program("manual");
    const auto names = manual.discover("manual_time");
    EXPECT_THAT(names, ElementsAre("\x1b[1m\xc7\xd1/iterations:4/manual_time"));
    EXPECT_THAT(manual.measure(names, 1ms), ElementsAre(DoubleEq(0.25)));
}

TEST_F(RealBenchmarks, AreChosenByGooglesOwnFilter) {
    const auto failing = program("failing");
    EXPECT_THAT(failing.discover("^ra"), ElementsAre("range/8", "range/64"));
    EXPECT_EQ(failing.discover("-wrong").size(), 7);
    EXPECT_THAT([&] { failing.discover("absent"); }, refuses("no Google Benchmark", "absent"));
    EXPECT_THAT([&] { failing.discover("("); },
                refuses("no Google Benchmark", "Could not compile"));
}

TEST_F(RealBenchmarks, ThatFailCrashOrQuitMidwayAreErrors) {
    EXPECT_THAT([&] { program("failing").discover(""); }, refuses("failing", "wrong", "got 7"));
    EXPECT_THAT([&] { program("crashing").discover(""); }, refuses("crashing", "SIGABRT"));
    EXPECT_THAT([&] { program("quitting").discover(""); }, refuses("quitting", "cut short"));
}

}  // namespace
}  // namespace ricochet
