#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/files.h"

namespace ricochet {

/// Built folders, kept between runs. A run works on links or copies and never in the cache, so
/// any part of it may vanish at any time. A cache that cannot be read or written just misses.
class BuildCache {
public:
    struct Bounds {
        std::uint64_t bytes = 2048 * mebibyte;
        std::size_t entries = 20'000;
    };

    /// An empty `folder` keeps nothing.
    BuildCache(fs::path folder, Bounds bounds) : folder_(std::move(folder)), bounds_(bounds) {}
    BuildCache(const BuildCache&) = delete;
    BuildCache& operator=(const BuildCache&) = delete;
    ~BuildCache();

    /// Fills the empty folder `into` and returns true, or leaves it empty. An entry misses if its
    /// contents are not what was stored, as after a power cut, or if one of its inputs has changed.
    bool fetch(const std::string& key, const fs::path& into) const;
    /// `inputs` are the files outside the key from which the folder was made.
    void store(const std::string& key, const fs::path& from,
               const std::vector<fs::path>& inputs = {});

private:
    /// Removes the least recently used entries until the bounds hold.
    void trim() const noexcept;

    fs::path folder_;
    Bounds bounds_;
    std::atomic<std::size_t> stored_ = 0;
};

/// $XDG_CACHE_HOME/ricochet or ~/.cache/ricochet; empty for a user without a home.
fs::path default_cache_folder();

}  // namespace ricochet
