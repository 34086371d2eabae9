#include "bench/own_slowest.h"

#include <algorithm>
#include <array>
#include <utility>

#include "checker/slowest/slow_search.h"

namespace ricochet {
namespace {

/// The input is timed a dozen times or more.
constexpr Seconds longest_timed_call{0.5};

void choose_slowest(const Runnable& submission, std::span<Specimen> specimens, OwnSlowest& own) {
    ProgramMeter meter(submission);
    double longest = 0;
    for (Specimen& specimen : specimens) {
        // The first call may pay for starting up.
        const auto times = meter.time(std::array{&specimen, &specimen}, longest_timed_call);
        const auto& first = times[0];
        if (!first) continue;
        const double seconds = std::min(first->seconds, times[1].value_or(*first).seconds);
        if (first->stopped) {
            own.has_slower = true;
            return;
        }
        if (seconds <= longest) continue;
        longest = seconds;
        own.test_case = ProgramMeter::case_of(specimen);
    }
}

}  // namespace

std::vector<OwnSlowest> find_own_slowest(std::span<const Runnable> submissions,
                                         std::span<const Problem::Workload> workloads,
                                         Seconds budget) {
    std::vector<OwnSlowest> found;
    std::vector<Specimen> specimens;
    for (const Runnable& submission : submissions) {
        SlowSearchResult result = search_for_workload(
            submission, budget / static_cast<double>(submissions.size()), longest_timed_call);
        OwnSlowest& own = found.emplace_back();
        if (result.finding) {
            own = {std::move(result.finding->test_case), true};
        } else if (result.slowest && result.slowest->test_case) {
            FailedCase& input = *result.slowest->test_case;
            specimens.push_back({std::move(input.arguments), std::move(input.expected)});
            own.test_case = ProgramMeter::case_of(specimens.back());
            own.has_slower = result.slowest->time.stopped;
        }
    }
    for (const Problem::Workload& workload : workloads)
        specimens.push_back({workload.cases.front().arguments, workload.cases.front().expected});
    for (std::size_t at = 0; OwnSlowest & own : found) {
        const Runnable& submission = submissions[at++];
        try {
            if (!own.fails && !own.has_slower) choose_slowest(submission, specimens, own);
        } catch (SearchEnded& ended) {
            own = {std::move(ended.finding.test_case), true};
        }
    }
    return found;
}

}  // namespace ricochet
