#pragma once

#include <memory>
#include <span>

#include "base/errors.h"
#include "problem/comparison.h"
#include "problem/convention.h"
#include "problem/definition/limit_rule.h"
#include "problem/input_source.h"
#include "problem/oracle.h"
#include "runner/worker/serve.h"

namespace ricochet {

class Evidence;

/// A likely fault, and the experiment that shows it. See checker/hints/.
struct Theory {
    Message (*hint)(Evidence& evidence);  ///< empty unless the evidence bears it out
    bool explains_limit = false;          ///< for a run that passed a limit, and for no other
};

/// A solution that is compiled into this program.
struct Builtin {
    std::string name;
    std::string description;
    PrepareCall prepare;
};

/// Four parts, and the checker knows nothing else of a problem. All are safe to use from many
/// threads. A fault of the problem itself, such as a hook that crashes, is a HarnessError.
class Problem {
public:
    struct Description {
        std::string id;  ///< the catalog number, or the folder
        std::string title;
        std::vector<std::string> aliases;  ///< the first is the title in Korean
        Seconds time_limit{10};
        std::optional<std::uint64_t> memory_limit;  ///< in bytes
        LimitRule limit_rule = LimitRule::as_stated;
        /// The file that gives the answers, if it is not known to be right.
        std::string against;
        bool has_reference = true;    ///< without one, cases have no expected value
        bool counts_answers = false;  ///< whether a pass says how many different answers it gave
        /// About how long a submission's calls may take in all. Nothing for a cheap suite.
        std::optional<Seconds> allowance;
        /// Marks its saved cases, however its folder is spelled. Empty if it has no name.
        std::string label;
        std::string digest;  ///< changes with all that defines it
        /// Also changes with the comparison, the other references and the files that programs
        /// include.
        std::string verdict_digest;
        std::span<const Theory> theories;  ///< in place of the general ones
        std::vector<Builtin> builtins;
    };
    struct Parts {
        std::shared_ptr<const Convention> convention;
        std::shared_ptr<const InputSource> inputs;
        std::shared_ptr<const Oracle> oracle;
        std::shared_ptr<const AnswerComparison> comparison =
            std::make_shared<const AnswerComparison>();
    };

    Problem(Description description, Parts parts)
        : description_(std::move(description)), parts_(std::move(parts)) {}
    /// Stands in for a problem that could not be opened, so that its files have a place in a
    /// report. To ask for its inputs or its oracle throws HarnessError with the `cause`.
    static std::shared_ptr<const Problem> unavailable(std::string id, Message cause);

    const Description& description() const { return description_; }
    const Signature& signature() const { return convention().signature(); }

    const Convention& convention() const { return *parts_.convention; }
    const InputSource& inputs() const { return available(parts_.inputs); }
    const Oracle& oracle() const { return available(parts_.oracle); }
    const AnswerComparison& comparison() const { return *parts_.comparison; }

    // These give answered cases.

    /// Those from `begin` to before `end`.
    std::vector<std::optional<Case>> take(const Cases& cases, std::uint64_t begin,
                                          std::uint64_t end) const;
    std::optional<Case> find(std::string_view id) const;
    /// The one in the text of a `.in` file. Throws InputError, with `name`, for an invalid one.
    Case read(std::string_view text, std::string_view name) const;

    /// Gives back the memory and the processes that it keeps, as no more files are coming.
    void release() const;

private:
    template <typename Part>
    const Part& available(const std::shared_ptr<const Part>& part) const {
        if (!part) throw HarnessError(why_unavailable_);
        return *part;
    }

    Description description_;
    Parts parts_;
    Message why_unavailable_;
};

}  // namespace ricochet
