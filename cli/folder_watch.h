#pragma once

#include <map>
#include <string>
#include <utility>

#include "base/files.h"

namespace ricochet {

/// Waits for files to be saved. It watches folders, as many editors replace the file, and it polls,
/// as inotify is silent on a Windows drive under WSL and on other shared file systems.
class FolderWatch {
public:
    /// A folder's changes count from when it is first added.
    void add_folder_of(const fs::path& file);
    /// The folder and all below it, hidden ones aside. Does nothing for a file.
    void add_tree(const fs::path& root);

    /// Returns when something was saved and the editor has gone quiet, or on an interrupt.
    void wait();

private:
    void add(const fs::path& folder, bool with_subfolders);
    /// Looks at every folder again, and returns whether any has changed since the last look.
    bool refresh();

    /// The state of the files in each folder, with or without its subfolders.
    std::map<std::pair<fs::path, bool>, std::string> states_;
};

}  // namespace ricochet
