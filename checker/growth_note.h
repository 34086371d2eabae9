#pragma once

#include <optional>

#include "checker/judging.h"

namespace ricochet {

/// For a submission that has passed: adds a note if its time grows clearly faster than the
/// reference's. Returns a failure if one of the few further inputs shows one. Throws Interrupted.
std::optional<Finding> compare_growth(Judging& judging, CaseRunner& runner);

}  // namespace ricochet
