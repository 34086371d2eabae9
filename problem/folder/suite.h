#pragma once

#include <vector>

#include "problem/folder/case_source.h"
#include "problem/folder/oracle.h"

namespace ricochet {

/// The answered cases that `judge` runs: the examples, then the small inputs, their mutations and
/// the large ones. They end early with a case on which the reference fails.
std::vector<Case> make_folder_suite(const CaseSource& source, const Oracle& oracle);

/// The suite's heaviest cases, as a workload for each family.
std::vector<Problem::Workload> heaviest_by_family(const std::vector<Case>& suite);

}  // namespace ricochet
