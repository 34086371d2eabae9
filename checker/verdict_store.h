#pragma once

#include <optional>
#include <set>
#include <string>

#include "checker/plan.h"
#include "checker/submission.h"

namespace ricochet {

/// A result, with what a later run needs to go on from it.
struct KeptVerdict {
    SubmissionResult result;
    /// Of a pass: the `input_digest` of each other file's failing input that it has run.
    std::set<std::string> tried;
};

/// One submission's place among the verdicts of earlier runs. Its name covers all that a verdict
/// depends on, and its content has a checksum. So an entry that is damaged, or cannot be read or
/// written, only means that the file is judged again.
class VerdictSlot {
public:
    /// Keeps nothing if the plan has no folder for verdicts, or the file or its tools are missing.
    VerdictSlot(const Submission& submission, const Plan& plan, Builder& builder);

    std::optional<KeptVerdict> find() const;
    /// Leaves out a result that another run might improve on, such as one without a verdict.
    void keep(const KeptVerdict& verdict) const;

private:
    /// The tools of the other runtime, which are located only for a result that used them.
    std::string alternative_digest(bool was_used) const;

    const Submission& submission_;
    const Plan& plan_;
    Builder& builder_;
    fs::path file_;
};

/// Removes the entries that no run has used for a month, and the oldest of too many.
void trim_verdicts(const fs::path& folder);

}  // namespace ricochet
