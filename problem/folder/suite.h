#pragma once

#include <vector>

#include "problem/folder/case_source.h"
#include "problem/input_source.h"
#include "problem/oracle.h"

namespace ricochet {

/// The answered cases that `judge` runs: the examples and counterexamples, then the small inputs
/// and their mutations with the most telling first, then the large ones with the extreme answers.
/// They end early with a case on which the reference fails.
std::vector<PackedCase> make_folder_suite(const CaseSource& source, const Oracle& oracle);

/// The suite's heaviest cases, as a workload for each family.
std::vector<Workload> heaviest_by_family(std::span<const PackedCase> suite);

}  // namespace ricochet
