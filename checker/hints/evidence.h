#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

#include "problem/problem.h"
#include "runner/worker/outcome.h"

namespace ricochet {

/// A case, and what the submission did on it.
struct Trial {
    Case test_case;
    Outcome outcome;
    bool failed = true;
};

/// The ways to run the submission that has failed.
struct Experiments {
    /// Gives each case a short time, and stops early once the time for hints is spent.
    std::function<std::vector<Trial>(std::span<const Case>)> run_briefly;
    /// In a new process, as only there its output is kept.
    std::function<Outcome(const Case&)> run_alone;
    bool reuses_processes = true;
};

/// Different edits of a small input, without answers.
std::vector<Case> neighbours_of(const Problem& problem, const Case& failed);

/// A failure, and what the submission does on a fixed sample of small inputs. The sample is run
/// only as far as a theory asks, and most theories fall at its first few cases.
class Evidence {
public:
    Evidence(const Problem& problem, Experiments experiments, Trial shrunk, Trial first);

    const Problem& problem() const { return problem_; }
    const Trial& failure() const { return failure_; }
    /// The failure before it was shrunk.
    const Trial& first_failure() const { return first_failure_; }

    /// The trial at this place in the sample; null past its end.
    const Trial* trial(std::size_t index);
    /// Whether this holds of both failures and of each that the whole sample has.
    bool every_failure(const std::function<bool(const Trial&)>& holds);
    /// The trials so far: all of them once `every_failure` has said yes.
    const std::deque<Trial>& trials() const { return trials_; }

    /// Adds inputs that are somewhat smaller and somewhat larger than the failure's.
    void add_similar_sizes();
    /// Adds edits of the failing input, as a rare fault may show in hardly any of the sample.
    void add_neighbours();
    std::vector<Trial> run_briefly(std::span<const Case> cases) const {
        return experiments_.run_briefly(cases);
    }
    Outcome run_alone(const Case& test_case) const { return experiments_.run_alone(test_case); }

private:
    /// A program's outputs become numbers and arrays, as the theories know those.
    Trial with_values(Trial trial) const;
    bool extend();
    void run(const Cases& cases, std::uint64_t begin, std::uint64_t end, std::uint64_t heaviest);

    const Problem& problem_;
    Experiments experiments_;
    Trial failure_;
    Trial first_failure_;
    std::optional<Cases> sample_;
    std::uint64_t sampled_ = 0;
    std::deque<Trial> trials_;
    bool cut_short_ = false;
};

}  // namespace ricochet
