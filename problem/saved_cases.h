#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "problem/problem.h"

// Cases on disk: NAME.in and NAME.out, as online-judge-tools keeps them.

namespace ricochet {

/// The case in a file, or on stdin for "-". Throws InputError.
Case load_case(const std::string& file, const Problem& problem);

/// The value of the result's type in a text, or in a file. Throws InputError, with `name`.
Value read_answer(std::string_view text, const Problem& problem, std::string_view name);
Value load_answer(const fs::path& file, const Problem& problem);

/// The cases under a folder, from small to large, each with its name as its id.
/// Throws InputError if there are none, or if an input is bad or an answer wrong.
std::vector<Case> load_cases(const fs::path& folder, const Problem& problem);

/// Writes a case atomically and never over another, under `name` or, if that is taken, `name-2`
/// and so on. Returns the path of its input. Throws HarnessError.
fs::path save_case(const fs::path& folder, std::string_view name, std::string_view input,
                   const Value& answer);

}  // namespace ricochet
