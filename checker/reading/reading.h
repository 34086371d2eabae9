#pragma once

#include <vector>

#include "checker/judging.h"

namespace ricochet {

/// What reading a submission adds to the cases that every submission gets.
struct Reading {
    std::vector<Case> cases;  ///< answered, the lightest first
    Message unreached_note;   ///< for a pass; empty if every line ran, or that is not known
};

/// Plants the source's constants in inputs, and searches for inputs that run what the `passed`
/// cases have not. For a slow file it stops after a quarter of `passed_time`, which is how long
/// those ran. Throws Interrupted.
Reading read_submission(Judging& judging, const Program& program, const Cases& passed,
                        Seconds passed_time);

}  // namespace ricochet
