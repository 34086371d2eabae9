#include "tests/catalog/counterexamples.h"

#include <fmt/format.h>
#include <cstdlib>
#include <set>

#include "base/text.h"
#include "generator/values/input_space.h"
#include "problem/catalog/catalog.h"

namespace ricochet {

bool refreshes_counterexamples() {
    return std::getenv("RICOCHET_REFRESH_COUNTEREXAMPLES") != nullptr;
}

std::string counterexamples_text(const Problem& problem, std::span<const Fault> faults,
                                 std::span<const SubmissionResult> results) {
    std::string text;
    std::set<std::string> seen;
    for (std::size_t at = 0; at < faults.size(); ++at) {
        const Failure* failure = results[at].failure();
        const std::optional<Verdict> verdict = results[at].verdict();
        if (failure == nullptr || !failure->test_case || verdict == Verdict::time_limit ||
            verdict == Verdict::memory_limit) {
            continue;
        }
        Arguments arguments = failure->test_case->arguments;
        // A combined build has one more, which selects the fault.
        arguments.resize(problem.signature().parameters.size());
        const std::string input = problem.convention().write(arguments);
        if (count_items(arguments) <= heaviest_parent && input.ends_with('\n') &&
            !contains(input, counterexample_mark) && seen.insert(input).second) {
            text += fmt::format("{}{}\n{}", counterexample_mark,
                                fs::path(faults[at].file).stem().string(), input);
        }
    }
    return text;
}

}  // namespace ricochet
