#pragma once

#include <array>
#include <cstdint>

#include "base/descriptor.h"
#include "base/files.h"

namespace ricochet {

/// Waits for files to be saved. It watches folders, as many editors replace the file.
class FolderWatch {
public:
    FolderWatch();

    void add_folder_of(const fs::path& file);
    /// The folder and all below it, hidden ones aside. Does nothing for a file.
    void add_tree(const fs::path& root);

    /// Returns when something was saved and the editor has gone quiet, or on an interrupt.
    void wait();

private:
    void add(const fs::path& folder);

    Descriptor events_;
};

}  // namespace ricochet
