#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "problem/definition/definition.h"

namespace ricochet {

inline constexpr std::string_view problem_file_name = "problem.toml";
/// The limit on problem.toml, and on each source file beside it.
inline constexpr std::size_t max_problem_file_bytes = mebibyte;

/// The keys that say which problem it is. They are quick to read.
struct ProblemHeading {
    std::string title;
    std::vector<std::string> aliases;
    Signature signature;
};

// These read the text of a problem.toml, and throw InputError as "name:line: cause".

ProblemHeading read_problem_heading(std::string_view text, const std::string& name);
/// All but `id`, `folder` and the source files. A signature that says `solution` takes the name of
/// the reference's function, if that is given: LeetCode's statements do not tell it.
ProblemDefinition read_problem_file(std::string_view text, const std::string& name,
                                    const std::string& reference_function = {});

}  // namespace ricochet
