#include "checker/tally.h"

#include <algorithm>
#include <cmath>

#include "base/messages/common.h"

namespace ricochet {
namespace {

/// The sum of the logarithms, by which all numbers count. Nothing unless all arguments are
/// integers.
std::optional<double> magnitude_of(const Arguments& arguments) {
    std::optional<double> sum;
    for (const Value& argument : arguments) {
        if (!argument.is(Value::Kind::integer)) return std::nullopt;
        sum = sum.value_or(0) + std::log1p(std::abs(static_cast<double>(argument.integer())));
    }
    return sum;
}

}  // namespace

void Tally::count(const Case& test_case, const Problem& problem) {
    ++cases;
    ++coverage.families[std::string(test_case.family)];
    const std::pair measure(test_case.weight, magnitude_of(test_case.arguments));
    if (!largest || measure > largest_measure_) {
        largest.emplace(test_case);
        largest_measure_ = measure;
    }
    constexpr std::size_t most_answers = 100'000;  // so that an endless run has bounded memory
    if (problem.description().counts_answers && answer_hashes.size() < most_answers) {
        answer_hashes.insert(answer_hash(test_case.expected, problem.comparison().rule()));
        coverage.answers = answer_hashes.size();
    }
    if (test_case.enumerated == 0) return;
    Coverage::Enumeration& size = coverage.sizes[test_case.enumerated_size];
    size.total = test_case.enumerated;
    if (size.run++ > 0) return;
    const Message items = counted(test_case.weight, msg::items);
    if (items == test_case.enumerated_size) size.name = items;
}

void Tally::time_large(const Case& test_case, const Outcome& outcome) {
    constexpr std::uint64_t least_large = 256;
    // A heavier input would take long to scale down, and a hundred megabytes.
    constexpr std::uint64_t most_large = 1'100'000;
    if (outcome.time <= slowest_large_time || test_case.weight > most_large) return;
    const double number = std::exp(magnitude_of(test_case.arguments).value_or(0));
    if (test_case.weight < least_large && number < least_large) return;
    slowest_large.emplace(test_case);
    slowest_large_time = outcome.time;
}

void Tally::time_warm(const Case& test_case, const Outcome& outcome) {
    time_large(test_case, outcome);
    if (slowest_warm && outcome.time <= slowest_warm_time) return;
    slowest_warm.emplace(test_case);
    slowest_warm_time = outcome.time;
}

void Tally::time_cold(const Case& test_case, const Outcome& outcome) {
    time_large(test_case, outcome);
    peak_memory = std::max(peak_memory, outcome.peak_memory);
    const double seconds = Seconds(outcome.charged_time).count();
    if (seconds < coverage.slowest_seconds) return;
    coverage.slowest_case = test_case.id;
    coverage.slowest_seconds = seconds;
}

}  // namespace ricochet
