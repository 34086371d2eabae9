#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "problem/problem.h"

// Cases on disk: NAME.in and NAME.out, as online-judge-tools keeps them.

namespace ricochet {

/// The answer in a file as people write one. Nothing if it holds anything but an integer.
std::optional<std::int64_t> parse_answer(std::string_view text);

/// The cases under a folder, from small to large, each with its name as its id.
/// Throws if there are none, or if an input is bad or an answer wrong.
std::vector<Case> load_cases(const fs::path& folder, const Problem& problem);

/// Writes a case atomically and never over another, under `name` or, if that is taken, `name-2`
/// and so on. Returns the path of its input. Throws HarnessError.
fs::path save_case(const fs::path& folder, std::string_view name, std::string_view input,
                   std::int64_t answer);

}  // namespace ricochet
