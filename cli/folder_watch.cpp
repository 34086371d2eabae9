#include "cli/folder_watch.h"

#include <algorithm>
#include <thread>

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/text.h"

namespace ricochet {
namespace {

/// A digest that changes when a file in the folder is saved, added or removed.
std::string state_of_folder(const fs::path& folder, bool with_subfolders) {
    std::string state;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, gone);
         entry != fs::recursive_directory_iterator(); entry.increment(gone)) {
        const std::string name = entry->path().filename().string();
        if (!with_subfolders || name.starts_with('.') || name == "node_modules") {
            entry.disable_recursion_pending();
        }
        if (entry->is_regular_file(gone)) state += name + to_string(stamp_of(entry->path()));
    }
    return digest({state});
}

}  // namespace

void FolderWatch::add(const fs::path& folder, bool with_subfolders) {
    const auto [entry, is_new] = states_.try_emplace({folder, with_subfolders});
    if (is_new) entry->second = state_of_folder(folder, with_subfolders);
}

void FolderWatch::add_folder_of(const fs::path& file) {
    add(fs::absolute(file).parent_path(), false);
}

void FolderWatch::add_tree(const fs::path& root) {
    std::error_code gone;
    if (fs::is_directory(root, gone)) add(root, true);
}

bool FolderWatch::refresh() {
    bool changed = false;
    for (auto& [watched, state] : states_) {
        std::string now = state_of_folder(watched.first, watched.second);
        changed |= now != state;
        state = std::move(now);
    }
    return changed;
}

void FolderWatch::wait() {
    using namespace std::chrono_literals;
    Clock::duration pause = 100ms;
    const auto changes_after_pause = [&] {
        std::this_thread::sleep_for(pause);
        const Clock::time_point started = Clock::now();
        const bool changed = refresh();
        // A large or slow tree is read less often, so that watching stays cheap.
        pause = std::clamp<Clock::duration>(20 * (Clock::now() - started), 100ms, 1s);
        return changed;
    };
    while (interruption() == 0 && !changes_after_pause()) {
    }
    // A save is several steps. A log in the same folder never goes quiet, though.
    const Clock::time_point latest = Clock::now() + 1s;
    while (interruption() == 0 && Clock::now() < latest && changes_after_pause()) {
    }
}

}  // namespace ricochet
