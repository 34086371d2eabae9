#pragma once

#include "runner/worker/worker.h"

namespace ricochet {

/// Runs a program that has no driver. It reads `Program::input`, and the last line of its output
/// that is not blank is its answer, as JSON.
Outcome run_without_driver(const Program& program, const Workspace& workspace,
                           const Arguments& arguments, const Limits& limits,
                           const Abandon& abandon);

}  // namespace ricochet
