#pragma once

#include <optional>
#include <string>

#include "base/files.h"
#include "problem/recognition/name_clues.h"

// What the files around a source say. One that cannot be read says nothing.

namespace ricochet {

/// Absolute, and without a slash at its end. An empty path stays empty.
fs::path normal_path(const fs::path& path);

/// The part of a source in which a link or a title is taken to be about the whole file.
std::string_view first_lines(std::string_view source);

struct ProblemFolder {
    fs::path path;
    std::string problem_file;  ///< the text of its problem.toml
};

/// The nearest folder above an absolute path that holds a problem.toml.
std::optional<ProblemFolder> problem_folder_above(const fs::path& file);

/// Only its start, as it is read again for each file of the folder.
std::string readme_in(const fs::path& folder);

/// Whether a folder seems to hold several problems: it has more files than the solutions of one
/// would be, or some are named by titles.
bool holds_many_problems(const fs::path& folder, const TitleIndex& titles);

}  // namespace ricochet
