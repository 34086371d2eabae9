#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/definition/definition.h"

namespace ricochet {

/// Whether a folder has a problem.toml, or is a package.
bool is_problem_folder(const fs::path& folder);

/// Reads such a folder, of the library with this top if it is in one. Throws as `read_package`
/// does.
ProblemDefinition read_any_problem(const fs::path& folder, const fs::path& library = {});

/// Titles by the ids of their problems. A title that cannot be read is empty.
using Titles = std::map<std::string, std::string>;

/// A folder tree of problems. A problem's id is `boj/NUMBER` if it is Baekjoon's, and else its path
/// in the tree. Nothing is read before it is asked for.
class Library {
public:
    /// `index` is a file with what `index_text` once gave, for a tree that never changes.
    explicit Library(const fs::path& top, fs::path index = {});

    const fs::path& top() const { return top_; }

    bool has(const std::string& id);
    bool has_baekjoon_problems();
    /// The ids whose last names are these, as "sample/aplusb" for "aplusb".
    std::vector<std::string> ids_ending_in(const std::string& names);
    /// Of a problem that it has. Throws as `read_package` does.
    ProblemDefinition read(const std::string& id);
    /// Empty for a problem that it lacks.
    std::string title(const std::string& id);
    const Titles& titles();
    std::string index_text();

private:
    const std::map<std::string, std::string>& folders();
    bool leads_out(const fs::path& folder) const;

    fs::path top_;
    fs::path index_;
    /// By id. Those with Baekjoon's ids are not yet known to hold problems.
    std::optional<std::map<std::string, std::string>> folders_;
    std::optional<Titles> titles_;
};

}  // namespace ricochet
