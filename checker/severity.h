#pragma once

#include <vector>

#include "checker/case_runner.h"

namespace ricochet {

/// How a submission that has failed does on examples and on ordinary inputs.
struct Survey {
    bool fails_example = false;
    bool is_common = false;
    OrdinarySample sample;
    std::vector<Case> passed;
    std::vector<Case> failed;
};

/// `planned` are the cases of the run, which may start with examples. `shrunk` came from `first`.
/// It waits for at most one time limit. Throws Interrupted.
Survey survey_ordinary_inputs(CaseRunner& runner, const Problem& problem, const Cases& planned,
                              const Finding& shrunk, const Finding& first);

/// For a failure that the survey has not shown to be common: whether it needs nearly the largest
/// size, or very large numbers. Those of an input that was not shrunk say nothing.
bool needs_limits(const Problem& problem, const Finding& failure, bool was_shrunk);

}  // namespace ricochet
