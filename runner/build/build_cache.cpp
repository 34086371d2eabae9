#include "runner/build/build_cache.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace ricochet {
namespace {

// An entry is a folder of files, the list of their inputs, and a checksum. That holds the size of
// the files and a digest of their names, their contents and the state of the inputs.
constexpr std::string_view files_folder = "files";
constexpr std::string_view inputs_file = "inputs";
constexpr std::string_view checksum_file = "seal";

/// Returns the paths of the files relative to `from`, in order.
std::vector<fs::path> link_or_copy(const fs::path& from, const fs::path& into) {
    std::vector<fs::path> names;
    fs::create_directories(into);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (!fs::is_regular_file(entry.symlink_status())) continue;
        const fs::path target = into / names.emplace_back(entry.path().lexically_relative(from));
        fs::create_directories(target.parent_path());
        std::error_code other_device;
        fs::create_hard_link(entry, target, other_device);
        if (other_device) fs::copy_file(entry, target);
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::string checksum_of(const fs::path& folder, const std::vector<fs::path>& names,
                        std::string_view inputs) {
    std::uint64_t bytes = 0;
    std::string state(inputs);
    for (const fs::path& name : names) {
        bytes += fs::file_size(folder / name);
        state += digest({name.string(), digest_of_file(folder / name)});
    }
    for (const std::string_view input : split(inputs, '\n')) state += to_string(stamp_of(input));
    return fmt::format("{} {}", bytes, digest({state}));
}

std::uint64_t recorded_size(const fs::path& entry) {
    if (!fs::exists(entry / checksum_file)) return 0;
    const std::string checksum = read_file(entry / checksum_file);
    return parse_number<std::uint64_t>(checksum.substr(0, checksum.find(' '))).value_or(0);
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
        const std::vector<fs::path> names = link_or_copy(entry / files_folder, into);
        if (read_file(entry / checksum_file) ==
            checksum_of(into, names, read_file(entry / inputs_file))) {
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

void BuildCache::store(const std::string& key, const fs::path& from,
                       const std::vector<fs::path>& inputs) {
    if (folder_.empty()) return;
    try {
        fs::create_directories(folder_);
        const TemporaryFolder unfinished(folder_);
        std::string list;
        for (const fs::path& input : inputs) list += input.string() + '\n';
        const std::vector<fs::path> names = link_or_copy(from, unfinished.path() / files_folder);
        write_file(unfinished.path() / inputs_file, list);
        write_file(unfinished.path() / checksum_file, checksum_of(from, names, list));
        fs::rename(unfinished.path(), folder_ / key);
    } catch (const std::runtime_error&) {
        return;  // read-only, full, or another run was first
    }
    if (++stored_ % 256 == 0) trim();
}

void BuildCache::trim() const noexcept {
    try {
        std::uint64_t bytes = 0;
        std::size_t count = 0;
        for (const fs::path& entry : newest_first(folder_)) {
            bytes += recorded_size(entry);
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
