// ricochet-bench: every variant on every workload, a floor, and a sweep of sizes.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "bench/solvers/floor.h"
#include "generator/boards/workloads.h"
#include "solutions/route.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

using Function = int (*)(const Board&);

/// Boards and their right results, made on first use so that a filtered run starts at once.
struct Workload {
    std::string_view name;
    int side;
    Function reference;
    std::vector<Board> boards;
    std::vector<int> results;

    void prepare() {
        if (!boards.empty()) return;
        boards = workload_boards(name, side);
        for (const Board& board : boards) results.push_back(reference(board));
    }
};

int route_length(const Board& board) {
    return static_cast<int>(shortest_route(board).size()) - 1;
}

/// An iteration is one board. Boards differ widely in cost, so only whole rounds are timed.
void measure(benchmark::State& state, Function function, Workload& workload) {
    workload.prepare();
    if (!std::ranges::equal(workload.boards, workload.results, {}, function)) {
        state.SkipWithError("wrong answer");
        return;
    }
    while (state.KeepRunningBatch(std::ssize(workload.boards))) {
        for (const Board& board : workload.boards) benchmark::DoNotOptimize(function(board));
    }
}

void add(const std::string& name, Function function, const std::shared_ptr<Workload>& workload) {
    const auto run = [=](benchmark::State& state) { measure(state, function, *workload); };
    benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMicrosecond);
}

void add_variants(std::string_view group, std::string_view label, const Workload& workload) {
    const auto shared = std::make_shared<Workload>(workload);
    for (const Variant& variant : variants()) {
        add(fmt::format("{}/{}/{}", group, variant.name, label), variant.solve, shared);
    }
}

void add_benchmarks() {
    for (const std::string_view name : workload_names()) {
        add_variants("solve", name, {name, max_side, route_length});
    }
    add("floor", holds_start,
        std::make_shared<Workload>(
            Workload{"uniform-20", max_side, [](const Board&) { return 1; }}));
    for (const int side : {6, 12, 25, 50, 100}) {
        add_variants("size", to_string({side, side}), {"far-10", side, route_length});
    }
}

}  // namespace
}  // namespace ricochet

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("simd_target", ricochet::simd_target());
    ricochet::add_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
