#include "checker/time_limit.h"

#include <algorithm>

#include "base/messages/checker.h"
#include "checker/magnitude.h"

namespace ricochet {
namespace {

bool is_within(const Case& test_case, std::uint64_t weight, double number) {
    return test_case.weight <= weight &&
           std::ranges::all_of(test_case.arguments,
                               [&](const Value& each) { return greatest_number(each) <= number; });
}

/// Whether no method is slow on an input with so few items and such low numbers.
bool is_tiny(const Case& test_case) {
    // A statement's examples are small enough to be worked by hand.
    return is_within(test_case, 8, 8) ||
           (test_case.family == example_family && is_within(test_case, 100, 1000));
}

}  // namespace

Message with_timed_out_size(const Message& timeout, const Problem& problem, const Case& failed,
                            const Tally& passed) {
    const std::optional<Case> largest =
        passed.largest ? std::optional(passed.largest->unpacked()) : std::nullopt;
    const bool passed_larger = largest && is_as_large(*largest, failed);
    if (is_tiny(failed) || (passed_larger && is_within(failed, 8, 1e6)))
        return msg::timeout_on_tiny_input(timeout);
    const std::string size = problem.convention().size_name(failed.arguments);
    if (!largest) return msg::timeout_with_size(timeout, size);
    const std::string passed_size = problem.convention().size_name(largest->arguments);
    if (passed_size == size || passed_larger || largest->weight > failed.weight)
        return msg::timeout_by_values(timeout, size);
    return msg::timeout_by_size(timeout, size, passed_size);
}

}  // namespace ricochet
