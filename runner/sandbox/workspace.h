#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "base/files.h"
#include "runner/process/limits.h"
#include "runner/process/process.h"

namespace ricochet {

using SharedFolder = std::shared_ptr<const TemporaryFolder>;

/// Where the processes of one run work: a scratch folder that goes with this object, and the
/// sandbox. Safe to use from many threads.
class Workspace {
public:
    /// Throws HarnessError if the sandbox is wanted and cannot be had, or if the machine allows
    /// less than `limits` promises a case.
    explicit Workspace(bool sandbox = true, const Limits& limits = {});

    bool is_sandboxed() const { return sandbox_; }
    const fs::path& path() const { return scratch_.path(); }
    /// A folder directly under `path()`.
    SharedFolder new_folder() const;

    /// A command that runs in `permissions.writable` with none of the user's environment.
    Command confined(std::vector<std::string> arguments, Permissions permissions) const;

private:
    bool sandbox_;
    TemporaryFolder scratch_;
    Descriptor scratch_lock_;
};

}  // namespace ricochet
