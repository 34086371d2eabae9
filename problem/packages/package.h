#pragma once

#include <optional>

#include "problem/definition/definition.h"
#include "problem/packages/package_files.h"

namespace ricochet {

/// A way in which other people lay a problem out in a folder.
struct PackageFormat {
    std::string_view name;
    /// Goes by the names of files alone, as a library asks it of thousands of folders.
    bool (*is_in)(const fs::path& folder);
    /// Reads no more than it must. Empty if the package has none. Throws InputError.
    std::string (*title)(const fs::path& folder);
    /// Adds to a definition for programs that has its id and its folder. Throws InputError.
    void (*read)(const PackageFiles& files, ProblemDefinition& definition);
};

/// Moves the one of `other_references` that is likely to run fastest to `reference`.
void take_quickest_reference(ProblemDefinition& definition);

/// Null if the folder is in none of the formats.
const PackageFormat* package_format_of(const fs::path& folder);

/// Throws InputError for a package that is damaged, interactive or scored.
ProblemDefinition read_package(const PackageFormat& format, const fs::path& folder);

}  // namespace ricochet
