#include "problem/program/reference_allowance.h"

#include <chrono>

namespace ricochet {
namespace {

using namespace std::chrono_literals;

Seconds time_to_read(const Case& test_case) {
    return test_case.weight * 200ns;
}

}  // namespace

void ReferenceAllowance::earn(const Case& test_case) {
    const std::scoped_lock lock(mutex_);
    time_left_ += 500us + time_to_read(test_case);
    bytes_left_ += 1000 + static_cast<std::int64_t>(test_case.weight);
}

Seconds ReferenceAllowance::limit_for(const Case& test_case) const {
    const std::scoped_lock lock(mutex_);
    return time_left_ > 0s && bytes_left_ > 0 ? 250ms + 5 * time_to_read(test_case) : 0s;
}

void ReferenceAllowance::spend(const Outcome& outcome) {
    const std::scoped_lock lock(mutex_);
    // A failure also costs a new process.
    time_left_ -= outcome.value ? outcome.time : is_limit(outcome.ending) ? 250ms : 5ms;
    if (outcome.value) bytes_left_ -= std::ssize(outcome.value->text());
}

}  // namespace ricochet
