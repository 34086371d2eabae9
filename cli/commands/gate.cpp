#include "bench/gate.h"

#include "base/interrupt.h"
#include "cli/console.h"
#include "cli/output.h"

namespace ricochet {

ExitCode run_gate(const Options& options) {
    check_output(options, options.operands);
    catch_interrupts();
    ProgressLine progress;
    GateOptions settings{.baseline = options.operands.at(0),
                         .candidate = options.operands.at(1),
                         .filter = options.filter,
                         .in_turns = options.in_turns,
                         .progress = progress.reporter()};
    if (options.seconds) settings.budget = Seconds(*options.seconds);
    if (options.jobs) settings.jobs = *options.jobs;
    if (options.max_slowdown) settings.max_slowdown = *options.max_slowdown;
    const Report report = gate(settings);
    progress.erase();
    return deliver(report, options);
}

}  // namespace ricochet
