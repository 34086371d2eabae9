#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "problem/library/git.h"
#include "problem/library/library.h"

namespace ricochet {

/// What is stored of a library that the user has added. docs/formats.md describes it.
struct LibraryRecord {
    std::string name;
    std::string source;    ///< a git URL without secrets, or the absolute path of a folder
    std::string commit;    ///< empty for a folder, which is read where it is
    std::string download;  ///< the name of the folder that holds that commit
};

/// An added library. While this lives, no other process deletes its files.
struct AddedLibrary {
    LibraryRecord record;
    Descriptor lock;
    Library library;
};

/// The names of the added libraries, in order.
std::vector<std::string> added_library_names();

/// Throws InputError if its record is damaged or its folder is gone.
AddedLibrary open_added_library(const std::string& name);

/// Changes the added libraries, while no other process can. A change takes effect in one step, as
/// its record is renamed into place. All throw InputError, HarnessError and Interrupted.
class LibraryStore {
public:
    /// Waits for any other process that is changing them.
    explicit LibraryStore(ProgressReporter progress);
    LibraryStore(const LibraryStore&) = delete;
    LibraryStore& operator=(const LibraryStore&) = delete;
    /// Deletes the downloads that no record names and no process reads.
    ~LibraryStore();

    /// Takes a git URL or a folder, and returns the name. One that is there already is updated.
    std::string add(const std::string& source);
    /// Returns whether there was a newer commit.
    bool update(const std::string& name);
    /// A folder that was added stays as it is.
    void remove(const std::string& name);

    /// Of the library with this name or source.
    std::string name_for(const std::string& name_or_source) const;

private:
    bool download(const GitUrl& url, const std::string& name);
    void report(std::string_view text) const;

    ProgressReporter progress_;
    fs::path folder_;
    Descriptor lock_;
};

}  // namespace ricochet
