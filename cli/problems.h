#pragma once

#include <map>
#include <memory>
#include <optional>

#include "cli/options.h"
#include "problem/folder/folder_problem.h"
#include "problem/library/libraries.h"

namespace ricochet {

/// The problems of one command, each opened once, and the place where their code runs.
class Problems {
public:
    using Shared = std::shared_ptr<const Problem>;

    struct Defined {
        ProblemDefinition definition;
        Shared problem;
    };

    /// Throws InputError for a bad --library.
    explicit Problems(const ProblemOptions& options);

    Libraries& libraries() { return libraries_; }

    /// Sets the sandbox up on the first call. Throws HarnessError.
    Builder& builder();

    /// By a folder, an id or a site's link. Throws InputError, which may be CannotJudge, and
    /// HarnessError for a damaged package or problem of a library.
    Shared open(const std::string& name);
    /// The same with its definition. It is not kept, and nothing of it has run yet.
    Defined open_definition(const std::string& name);

    /// The one that --problem or --against gives; null without either.
    Shared chosen();
    /// The same, or else the default one.
    Shared chosen_or_default();

    /// Whether a name that recognition gave is this problem's: its id, its folder, or the id in its
    /// link to Baekjoon.
    bool is_named(const Problem& problem, const std::string& name) const;

private:
    ProblemDefinition read_definition(const std::string& name);
    ProblemDefinition definition_against(const std::string& name);
    std::string baekjoon_problem_of(const fs::path& file);
    bool has_saved_baekjoon_cases();
    std::string problem_of_programs();
    Defined define(ProblemDefinition definition, NativeParts native = nullptr);

    const ProblemOptions& options_;
    Libraries libraries_;
    std::map<std::string, std::vector<std::string>> linked_ids_;  ///< by id
    std::optional<Workspace> workspace_;
    std::optional<Builder> builder_;
    std::map<std::string, Shared> opened_;
    Shared chosen_;
    std::optional<bool> is_for_programs_;
};

/// Throws InputError for a problem that cannot tell right answers from wrong ones.
void require_reference(const Problem& problem);

/// The case that a user names by its id, by a file, by `-` for stdin, or by the input itself.
/// Throws InputError.
Case find_case(const Problem& problem, const std::string& name);

}  // namespace ricochet
