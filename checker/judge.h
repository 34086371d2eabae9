#pragma once

#include "checker/plan.h"
#include "checker/submission.h"

namespace ricochet {

/// A verdict, or what kept the harness from one. Throws Interrupted.
SubmissionResult judge(const Submission& submission, const Plan& plan, Builder& builder);

/// What stands for a case in `SubmissionResult::left_out`.
std::uint64_t hash_of_id(const Case& test_case);

/// Shares the jobs out among the submissions, a problem at a time, and returns the results in the
/// submissions' order. After an interrupt, it returns those that finished.
std::vector<SubmissionResult> judge_all(std::span<const Submission> submissions, const Plan& plan,
                                        Builder& builder);

}  // namespace ricochet
