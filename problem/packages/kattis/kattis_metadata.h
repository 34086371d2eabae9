#pragma once

#include "problem/packages/package_files.h"

namespace ricochet {

inline constexpr const char* kattis_problem_file = "problem.yaml";
inline constexpr const char* domjudge_problem_file = "domjudge-problem.ini";

/// What problem.yaml says, and DOMjudge's files beside it.
struct KattisMetadata {
    std::string title;
    std::string url;
    bool is_legacy = true;
    std::vector<std::string> types;  ///< the words of `type` and of `validation`
    std::vector<std::string> validator_flags;
    std::optional<Seconds> time_limit;
    std::optional<std::uint64_t> memory_limit;
    std::map<std::string, std::string> constants;  ///< by what stands for each, as in "{{max_n}}"

    std::string with_constants(std::string text) const;
};

/// Throws InputError.
KattisMetadata read_kattis_metadata(const PackageFiles& files);

}  // namespace ricochet
