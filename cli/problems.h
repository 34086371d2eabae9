#pragma once

#include <map>
#include <memory>
#include <optional>

#include "cli/options.h"
#include "problem/folder/folder_problem.h"

namespace ricochet {

/// The problems of one command, each opened once, and the place where their code runs.
class Problems {
public:
    using Shared = std::shared_ptr<const Problem>;

    explicit Problems(const Options& options) : options_(options) {}

    /// Sets the sandbox up on the first call. Throws HarnessError.
    Builder& builder();

    /// By a folder, a catalog number or the site's link. Throws InputError.
    Shared open(const std::string& name);
    /// The same for one that is not built in, which is not kept, and of which nothing has run yet.
    std::shared_ptr<const FolderProblem> open_definition(const std::string& name);

    /// The one that --problem or --against gives; null without either.
    Shared chosen();
    /// The same, or else Ricochet Robot.
    const Problem& chosen_or_default();

private:
    const Options& options_;
    std::optional<Workspace> workspace_;
    std::optional<Builder> builder_;
    std::map<std::string, Shared> opened_;
    Shared chosen_;
};

/// Throws InputError for a problem that cannot tell right answers from wrong ones.
void require_reference(const Problem& problem);

/// The case that a user names by its id, by a file, by `-` for stdin, or by the input itself.
/// Throws InputError.
Case find_case(const Problem& problem, const std::string& name);

}  // namespace ricochet
