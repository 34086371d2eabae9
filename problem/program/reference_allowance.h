#pragma once

#include <mutex>

#include "problem/case.h"
#include "runner/worker/outcome.h"

namespace ricochet {

/// What a reference may spend on the cases of a suite that can be done without, as one number of a
/// tiny input can ask for seconds of work or megabytes of output. Safe to use from many threads.
class ReferenceAllowance {
public:
    /// Each case that is asked about brings a little time with it, even if it is then left out.
    void earn(const Case& test_case);
    /// The longest that this case may take. Zero if it is to be left out.
    Seconds limit_for(const Case& test_case) const;
    void spend(const Outcome& outcome);

private:
    mutable std::mutex mutex_;
    Seconds time_left_{0.3};
    std::int64_t bytes_left_ = 8 << 20;
};

}  // namespace ricochet
