#pragma once

#include <span>
#include <string>
#include <vector>

#include "runner/build/program.h"
#include "runner/process/supervisor.h"
#include "runner/sandbox/workspace.h"
#include "runner/worker/call.h"
#include "runner/worker/outcome.h"

namespace ricochet {

enum class Mode : std::uint8_t {
    cold,   ///< one case, as on the site
    warm,   ///< many cases, with the submission's state reset for each
    timed,  ///< the same, but never by a reset that would discard compiled code
};

/// The confined command for `program`, with `folder` to work in.
Command command_for(const Program& program, const Workspace& workspace, const fs::path& folder);

/// One process that runs a submission under a driver.
class Worker {
public:
    /// Returns once the driver is ready, so that its start is no part of any limit.
    /// Throws HarnessError.
    Worker(const Program& program, const Workspace& workspace, Mode mode);

    /// The outcomes of the first cases of the batch, at least one. There are fewer than cases
    /// when the process died, passed a limit or proved slow; then this worker is spent.
    std::vector<Outcome> run(Batch batch, const Limits& limits, const Abandon& abandon);

    bool spent() const { return supervisor_.ended(); }
    std::uint64_t cases_run() const { return cases_run_; }
    std::uint64_t peak_memory() const { return supervisor_.peak_memory(); }

private:
    /// Sends requests and takes replies until all are in, or returns the limit that stopped it.
    std::optional<Ending> exchange(Batch batch, const Limits& limits, const Abandon& abandon,
                                   std::vector<Outcome>& outcomes);
    void send(std::string_view& unsent) const;
    bool receive(std::vector<Outcome>& outcomes, std::size_t wanted);
    void blame_memory(std::vector<Outcome>& outcomes, std::size_t cleared, std::size_t wanted);
    void finish_cold(Outcome& outcome, const Limits& limits);

    Mode mode_;
    SharedFolder folder_;
    Pipe requests_ = make_pipe();
    Pipe replies_ = make_pipe();
    Supervisor supervisor_;
    std::string received_;
    std::uint64_t cases_run_ = 0;
};

}  // namespace ricochet
