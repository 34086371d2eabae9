#pragma once

#include <string>
#include <string_view>

#include "runner/profile/instruments.h"

namespace ricochet {

// GCC's counters of branches, which its `gcov` reads.

void add_branch_counts(Program& program, const Language& language, Builder& builder);
std::string branch_counts_name(const Program& program);
Reach read_branch_counts(std::string_view counts, const Recorded& recorded);

}  // namespace ricochet
