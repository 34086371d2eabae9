#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/once.h"
#include "runner/build/build_cache.h"
#include "runner/build/idle_tools.h"
#include "runner/build/toolchain.h"
#include "runner/process/supervisor.h"
#include "runner/sandbox/workspace.h"

namespace ricochet {

/// Runs compilers in a workspace, and keeps what they make. Safe to use from many threads.
class Builder {
public:
    using Fill = std::function<void(const fs::path& folder)>;

    explicit Builder(const Workspace& workspace, fs::path cache = default_cache_folder());

    const Workspace& workspace() const { return workspace_; }
    const Toolchain& toolchain(Toolchain (*locate)());

    /// A folder from the cache, or else filled now. The key must cover all that `fill` depends on,
    /// except the sandbox mode and the files that `fill` leaves listed in `dependency_file`.
    SharedFolder cached(const std::string& key, const Fill& fill);
    /// The same, kept for the whole run.
    const fs::path& shared(const std::string& key, const Fill& fill);
    /// Runs `check` once in a run. If that throws, every call with the same key does.
    void once(const std::string& key, const std::function<void()>& check);

    /// The compilers of this name that are kept running.
    IdleTools& idle_tools(const std::string& name);

    /// The bytes that were kept under `key`, by this run or an earlier one, if they are still
    /// there.
    std::optional<std::string> find_blob(std::string_view key) const;
    /// Keeps bytes in the cache, unless the key has some already. Any text can be a key.
    void keep_blob(std::string_view key, std::string_view blob);

    /// Runs a compiler in `folder`, confined. Throws CompileError if it passes its limits.
    Finished compile(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                     const fs::path& folder, std::vector<fs::path> readable = {}) const;
    /// The same for the harness's own code, where any failure is a HarnessError.
    void compile_driver(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                        const fs::path& folder) const;

private:
    std::string entry_name(std::string_view key) const;

    const Workspace& workspace_;
    BuildCache cache_;
    Toolchains toolchains_;
    Once<std::string, SharedFolder> shared_;
    Once<std::string, bool> checked_;
    Once<std::string, std::unique_ptr<IdleTools>> idle_tools_;
};

}  // namespace ricochet
