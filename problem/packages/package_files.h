#pragma once

#include <span>

#include "problem/definition/definition.h"

namespace ricochet {

/// Whether a path without links is `folder` or below it, with no hidden name on the way down.
bool is_visible_within(const fs::path& path, const fs::path& folder);

/// Reads the files of a package, and none from outside its collection. Names are relative to the
/// package's folder. All throw InputError, with the file and the cause.
class PackageFiles {
public:
    /// The collection is the `library` that holds the folder. Without one, it is the nearest folder
    /// above that is a git checkout or has a `testlib.h` where collections keep it, unless that is
    /// the user's home or above it. Else it is the folder itself. Hidden files are no part of it.
    explicit PackageFiles(fs::path folder, const fs::path& library = {});

    const fs::path& folder() const { return folder_; }

    bool has(const fs::path& name) const;
    /// The path of a plain file, with the folder before it.
    fs::path checked(const fs::path& name) const;
    std::string text(const fs::path& name) const;
    /// What a folder holds, in order and without hidden names. Nothing if there is no such folder.
    std::vector<fs::path> list(const fs::path& name = {}) const;
    /// A program with the files that it includes in quotes. Those are looked for beside the file
    /// that includes them, then in `include_folders`, and `testlib.h` then in the collection.
    SourceFile source(const fs::path& name, std::span<const fs::path> include_folders = {}) const;

private:
    /// These take longer to find than a title takes to read, so they wait until they are needed.
    fs::path collection() const;
    fs::path testlib_folder() const;

    fs::path folder_;
    fs::path library_;
};

}  // namespace ricochet
