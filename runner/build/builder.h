#pragma once

#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "runner/cache.h"
#include "runner/limits.h"
#include "runner/supervisor.h"
#include "runner/toolchain.h"

namespace ricochet {

template <typename Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Values that are made once, by the first thread that asks. A failure is remembered too.
template <typename Key, typename Made>
class Once {
public:
    const Made& get(const Key& key, std::function<Made()> make) {
        std::unique_lock lock(mutex_);
        auto& slot = made_[key];
        if (!slot.valid()) slot = std::async(std::launch::deferred, std::move(make));
        const std::shared_future<Made> result = slot;
        lock.unlock();
        return result.get();
    }

private:
    std::mutex mutex_;
    std::map<Key, std::shared_future<Made>> made_;
};

/// What all submissions of one run share: limits, toolchains, drivers, the cache, and a scratch
/// folder that goes with this object. Safe to use from many threads.
class Workshop {
public:
    struct Options {
        Limits limits;
        bool sandbox = true;
        fs::path cache = default_cache_folder();
    };
    using Folder = std::shared_ptr<const TemporaryFolder>;
    using Fill = std::function<void(const fs::path& folder)>;

    /// Throws HarnessError if the sandbox is wanted and cannot be had.
    explicit Workshop(Options options);

    const Limits& limits() const { return options_.limits; }
    /// Deep enough for a million calls, yet small enough to overflow within the memory limit.
    std::uint64_t stack_bytes() const;

    const Toolchain& toolchain(Toolchain (*locate)());

    Folder new_folder() const;
    /// A folder from the cache, or else filled now. The key must cover all that `fill` depends on.
    Folder cached(const std::string& key, const Fill& fill);
    /// The same, kept for the whole run.
    const fs::path& shared(const std::string& key, const Fill& fill);

    /// A command that runs in `permissions.writable` with none of the user's environment.
    Command confined(std::vector<std::string> arguments, Permissions permissions) const;

    /// Runs a compiler in `folder`, confined. Throws CompileError if it passes its limits.
    Finished compile(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                     const fs::path& folder, std::vector<fs::path> readable = {}) const;
    /// The same for the harness's own code, where any failure is a HarnessError.
    void compile_driver(const Toolchain& toolchain, const std::vector<std::string>& arguments,
                        const fs::path& folder) const;

private:
    Options options_;
    TemporaryFolder scratch_;
    Descriptor scratch_lock_;
    Cache cache_;
    Once<Toolchain (*)(), Toolchain> toolchains_;
    Once<std::string, Folder> shared_;
};

}  // namespace ricochet
