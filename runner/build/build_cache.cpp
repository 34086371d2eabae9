#include "runner/build/build_cache.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/text.h"

namespace ricochet {
namespace {

/// An entry is a folder `files` and this record of their total size, which exposes a lost part.
constexpr std::string_view size_file = "size";

/// Returns the total size.
std::uint64_t link_or_copy(const fs::path& from, const fs::path& into) {
    std::uint64_t bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (!fs::is_regular_file(entry.symlink_status())) continue;
        const fs::path target = into / entry.path().lexically_relative(from);
        fs::create_directories(target.parent_path());
        std::error_code other_device;
        fs::create_hard_link(entry, target, other_device);
        if (other_device) fs::copy_file(entry, target);
        bytes += fs::file_size(target);
    }
    return bytes;
}

std::optional<std::uint64_t> recorded_size(const fs::path& entry) {
    if (!fs::exists(entry / size_file)) return std::nullopt;
    return parse_number<std::uint64_t>(read_file(entry / size_file));
}

}  // namespace

BuildCache::~BuildCache() {
    if (stored_ > 0) trim();
}

bool BuildCache::fetch(const std::string& key, const fs::path& into) const {
    const fs::path entry = folder_ / key;
    std::error_code ignored;
    if (folder_.empty() || !fs::exists(entry, ignored)) return false;
    try {
        if (recorded_size(entry) == link_or_copy(entry / "files", into)) {
            fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
            return true;
        }
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): handled as damaged
    }
    fs::remove_all(entry, ignored);
    fs::remove_all(into);
    fs::create_directory(into);
    return false;
}

void BuildCache::store(const std::string& key, const fs::path& from) {
    if (folder_.empty()) return;
    try {
        fs::create_directories(folder_);
        const TemporaryFolder draft(folder_);
        const std::uint64_t bytes = link_or_copy(from, draft.path() / "files");
        write_file(draft.path() / size_file, std::to_string(bytes));
        fs::rename(draft.path(), folder_ / key);
    } catch (const std::runtime_error&) {
        return;  // read-only, full, or another run was first
    }
    if (++stored_ % 256 == 0) trim();
}

void BuildCache::trim() const noexcept {
    try {
        std::vector<std::pair<fs::file_time_type, fs::path>> entries;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            entries.emplace_back(entry.last_write_time(), entry.path());
        }
        std::ranges::sort(entries, std::greater{});
        std::uint64_t bytes = 0;
        std::size_t count = 0;
        for (const auto& [used, entry] : entries) {
            bytes += recorded_size(entry).value_or(0);
            if (++count > bounds_.entries || bytes > bounds_.bytes) fs::remove_all(entry);
        }
    } catch (...) {
        return;  // another run is changing the cache, and trims it when it ends
    }
}

fs::path default_cache_folder() {
    const auto absolute_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && *value == '/' ? fs::path(value) : fs::path();
    };
    if (const fs::path cache = absolute_in("XDG_CACHE_HOME"); !cache.empty())
        return cache / "ricochet";
    const fs::path home = absolute_in("HOME");
    return home.empty() ? home : home / ".cache/ricochet";
}

}  // namespace ricochet
