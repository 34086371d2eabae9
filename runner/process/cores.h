#pragma once

#include <sched.h>

#include <vector>

namespace ricochet {

/// The numbers of the cores on which this thread may run: at least one. Throws HarnessError.
std::vector<int> allowed_cores();

/// While it lives, this thread runs on one core. The threads and processes that it starts
/// meanwhile stay on that core.
class CoreBinding {
public:
    /// Throws HarnessError.
    explicit CoreBinding(int core);
    CoreBinding(const CoreBinding&) = delete;
    CoreBinding& operator=(const CoreBinding&) = delete;
    ~CoreBinding();

private:
    cpu_set_t allowed_before_;
};

}  // namespace ricochet
