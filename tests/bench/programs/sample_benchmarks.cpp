// A real Google Benchmark program that uses the features which trouble a gate. The name that it
// is started under says which variation it is: see `main`.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <string>

namespace {

/// A chain of multiplications, so that time is in proportion to `steps`.
auto work(int steps) {
    return [steps](benchmark::State& state) {
        std::uint64_t value = 1;
        while (state.KeepRunning()) {
            for (int step = 0; step < steps; ++step) value = value * value + step;
            benchmark::DoNotOptimize(value);
        }
        state.counters["zero"] = 0;  // its coefficient of variation is NaN
        state.SetComplexityN(steps);
    };
}

}  // namespace

int main(int argc, char** argv) {
    using benchmark::RegisterBenchmark;
    const std::string variation = std::filesystem::path(argv[0]).filename();
    std::cout << "{ \"benchmarks\": not these\nplain/8\n";

    const auto usual = work(1000);
    RegisterBenchmark("plain", variation == "slower" ? work(1250) : usual);
    RegisterBenchmark(R"(-odd<int*, a[2]>(x+y|z?) {1} ^$. \ "한글")", usual);
    RegisterBenchmark("range", usual)->Range(8, 64)->Complexity();
    RegisterBenchmark("fixed", usual)->Iterations(50)->Repetitions(3);
    RegisterBenchmark("summed", usual)->MinTime(0.001)->Repetitions(2)->ReportAggregatesOnly();
    RegisterBenchmark("parallel", usual)->Threads(2)->UseRealTime()->Unit(benchmark::kMillisecond);
    if (variation == "manual") {
        const auto quarter_second = [](benchmark::State& state) {
            while (state.KeepRunning()) state.SetIterationTime(0.25);
            state.SetLabel("\x01\x7f\xff\t\n");
        };
        RegisterBenchmark("\x1b[1m\xc7\xd1", quarter_second)->Iterations(4)->UseManualTime();
    }
    if (variation == "failing") {
        RegisterBenchmark("wrong", [](benchmark::State& state) { state.SkipWithError("got 7"); });
    }
    if (variation == "crashing")
        RegisterBenchmark("fatal", [](benchmark::State&) { std::abort(); });
    if (variation == "quitting") RegisterBenchmark("quit", [](benchmark::State&) { std::exit(0); });

    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
