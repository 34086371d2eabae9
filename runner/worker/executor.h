#pragma once

#include <optional>
#include <vector>

#include "runner/worker/worker.h"

namespace ricochet {

/// Runs one program on cases, for one thread: starts workers and replaces those that are spent.
class Executor {
public:
    Executor(const Program& program, const Workspace& workspace, Mode reuse = Mode::warm)
        : program_(program), workspace_(workspace), reuse_(reuse) {}

    /// In a process of its own, as on the site.
    Outcome run_cold(Call call, const Limits& limits, const Abandon& abandon = {}) const;

    /// In a reused process: the outcomes of the first cases of the batch, at least one.
    std::vector<Outcome> run_warm(Batch batch, const Limits& limits, const Abandon& abandon = {});

    /// How many cases the reused process has run.
    std::uint64_t age() const { return worker_ ? worker_->cases_run() : 0; }
    /// The next warm case gets a new process.
    void retire() { worker_.reset(); }

private:
    Limits adapted(Limits limits) const;

    const Program& program_;
    const Workspace& workspace_;
    Mode reuse_;
    std::optional<Worker> worker_;
};

}  // namespace ricochet
