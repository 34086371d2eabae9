#pragma once

#include <optional>

#include "base/errors.h"
#include "problem/definition/definition.h"
#include "problem/packages/package_files.h"

namespace ricochet {

/// A package that is whole, but of a kind that gives no verdicts: it has no reference, or is
/// interactive or scored. The files of such a problem are skipped.
struct CannotJudge : InputError {
    CannotJudge(const fs::path& folder, const Message& why);

    Message reason;  ///< the same for all packages of that kind
};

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

/// `library` is the top of the library that holds the folder, if one does. Throws CannotJudge, or
/// another InputError for a package that is damaged.
ProblemDefinition read_package(const PackageFormat& format, const fs::path& folder,
                               const fs::path& library = {});

}  // namespace ricochet
