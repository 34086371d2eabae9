#include "checker/tally.h"

#include <algorithm>

namespace ricochet {
namespace {

/// Nothing unless all arguments are integers.
std::optional<std::int64_t> greatest_of(const Arguments& arguments) {
    std::optional<std::int64_t> greatest;
    for (const Value& argument : arguments) {
        if (!argument.is(Value::Kind::integer)) return std::nullopt;
        greatest = std::max(greatest, std::optional(argument.integer()));
    }
    return greatest;
}

}  // namespace

void Tally::count(const Case& test_case, const Problem& problem) {
    ++cases;
    ++coverage.families[std::string(test_case.family)];
    if (test_case.weight > heaviest_weight) {
        heaviest_weight = test_case.weight;
        heaviest_size = problem.size_name(test_case.arguments);
    }
    if (const auto greatest = greatest_of(test_case.arguments);
        greatest && greatest > greatest_of(greatest_integers)) {
        greatest_integers = test_case.arguments;
    }
    constexpr std::size_t most_answers = 100'000;  // so that an endless run has bounded memory
    if (problem.description().counts_answers && answer_hashes.size() < most_answers) {
        answer_hashes.insert(hash_of(test_case.expected));
        coverage.answers = answer_hashes.size();
    }
    if (test_case.enumerated == 0) return;
    Coverage::Enumeration& size = coverage.sizes[test_case.enumerated_size];
    size = {size.run + 1, test_case.enumerated};
}

void Tally::time_warm(const Case& test_case, const Outcome& outcome) {
    if (slowest_warm && outcome.time <= slowest_warm_time) return;
    slowest_warm = test_case;
    slowest_warm_time = outcome.time;
}

void Tally::time_cold(const Case& test_case, const Outcome& outcome) {
    peak_memory = std::max(peak_memory, outcome.peak_memory);
    const double seconds = Seconds(outcome.charged_time).count();
    if (seconds < coverage.slowest_seconds) return;
    coverage.slowest_case = test_case.id;
    coverage.slowest_seconds = seconds;
}

}  // namespace ricochet
