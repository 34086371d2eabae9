#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/definition/definition.h"

namespace ricochet {

/// The problem of a command that names none.
inline constexpr std::string_view default_problem = "169199";

inline constexpr std::string_view baekjoon_prefix = "boj/";

/// A problem of the catalog keeps its counterexamples in this one file. Each is a line of the mark
/// and a name, and then the text of a saved case.
inline constexpr std::string_view counterexamples_file_name = "counterexamples.txt";
inline constexpr std::string_view counterexample_mark = "=== ";

struct CatalogEntry {
    std::string id;  ///< a number of Programmers, or one of Baekjoon after `baekjoon_prefix`
    std::string title;
    std::vector<std::string> aliases;
    Signature signature;
};

/// Every problem: those of Programmers and then Baekjoon's, each by rising number. They are read on
/// the first call.
std::span<const CatalogEntry> catalog_entries();
std::span<const CatalogEntry> programmers_entries();

/// Null for a problem outside the catalog.
const CatalogEntry* catalog_entry(std::string_view id);

/// The different numbers that links to Programmers name within a text, in order.
std::vector<std::string> linked_numbers(std::string_view text);
/// The same for Baekjoon, as ids.
std::vector<std::string> linked_baekjoon_ids(std::string_view text);

/// "boj/1260" for "1260" or "01260". Nothing unless the site's numbers are like this one.
std::optional<std::string> baekjoon_id(std::string_view digits);

/// The id for a number, for `boj/NUMBER` or for a link to either site, in the catalog or not.
std::optional<std::string> problem_id(std::string_view id_or_link);

/// Nothing for a problem outside the catalog.
std::optional<ProblemDefinition> catalog_problem(std::string_view id_or_link);

}  // namespace ricochet
