#include "cli/folder_watch.h"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>

#include <cerrno>

#include "base/interrupt.h"
#include "runner/process/limits.h"

namespace ricochet {

FolderWatch::FolderWatch() : events_(inotify_init1(IN_CLOEXEC | IN_NONBLOCK), "watch for saves") {}

void FolderWatch::add(const fs::path& folder) {
    constexpr std::uint32_t saves = IN_CLOSE_WRITE | IN_MOVED_TO | IN_CREATE;
    if (inotify_add_watch(events_.number(), folder.c_str(), saves) < 0 && errno != ENOENT) {
        throw_errno("watch " + folder.string());
    }
}

void FolderWatch::add_folder_of(const fs::path& file) {
    add(fs::absolute(file).parent_path());
    add(fs::weakly_canonical(file).parent_path());  // differs for a link
}

void FolderWatch::add_tree(const fs::path& root) {
    std::error_code gone;
    if (!fs::is_directory(root, gone)) return;
    add(root);
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                                gone);
         entry != fs::recursive_directory_iterator(); entry.increment(gone)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(gone)) {
            add(entry->path());
        }
    }
}

void FolderWatch::wait() {
    using namespace std::chrono_literals;
    constexpr int quiet_milliseconds = 100;
    const auto something_happens = [&] {
        pollfd events{events_.number(), POLLIN, 0};
        std::string ignored;
        return poll(&events, 1, quiet_milliseconds) > 0 && events_.read_some(ignored) > 0;
    };
    while (interruption() == 0 && !something_happens()) {
    }
    // A save is several steps. A log in the same folder never goes quiet, though.
    const Clock::time_point latest = Clock::now() + 1s;
    while (interruption() == 0 && Clock::now() < latest && something_happens()) {
    }
}

}  // namespace ricochet
