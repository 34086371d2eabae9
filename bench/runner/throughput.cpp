#include "bench/runner/throughput.h"

#include <fmt/format.h>

namespace ricochet {

SubmissionResult judge_right(const Submission& submission, const Plan& plan, Builder& builder) {
    SubmissionResult result = judge(submission, plan, builder);
    if (result.verdict == Verdict::accepted) return result;
    throw HarnessError(fmt::format("{} is not accepted. {}", submission.name, result.error));
}

double cases_a_second(const Submission& submission, const Stream& stream, int jobs,
                      Builder& builder) {
    Plan plan{.budget = Seconds(3), .jobs = jobs};
    plan.use(submission.problem->stream(stream));
    const SubmissionResult result = judge_right(submission, plan, builder);
    return static_cast<double>(result.cases_run) / result.run_seconds;
}

void add_benchmark(const std::string& name,
                   std::function<void(benchmark::UserCounters&, Builder&)> measure) {
    const auto run = [measure = std::move(measure)](benchmark::State& state) {
        try {
            const Workspace workspace;
            Builder builder(workspace);
            while (state.KeepRunning()) measure(state.counters, builder);
        } catch (const HarnessError& error) {
            state.SkipWithError(error.what());
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Unit(benchmark::kSecond);
}

}  // namespace ricochet
