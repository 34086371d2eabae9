#pragma once

#include <compare>
#include <map>
#include <optional>

#include "runner/languages/language.h"
#include "runner/worker/worker.h"

namespace ricochet {

/// A line of a source, or one outcome of a condition on it.
struct CodePoint {
    int line = 0;
    int branch = 0;  ///< 0 for the line itself; else it only tells the outcomes apart

    auto operator<=>(const CodePoint&) const = default;
};

/// Every point of a source, and whether it has run.
using Reach = std::map<CodePoint, bool>;

struct Instruments;

/// A reused process that records which lines and branches its calls have run so far. An instrument
/// writes `point LINE BRANCH` for each that there is, and `reached LINE BRANCH` when it first runs.
/// C and C++ use GCC's counters instead. What it returns never decides a verdict.
class BranchRecorder {
public:
    /// Whether a program of this language, built as usual, can be recorded.
    static bool can_record(const Language& language, const Program& usual);

    /// A program in C or C++ must be built with `Checks::branch_counts`. Throws HarnessError.
    BranchRecorder(Program program, const Language& language, Builder& builder,
                   const Limits& limits);

    /// Returns whether the calls seem to have run something new.
    bool run(Batch calls);
    /// After a call has crashed or taken too long, no more run.
    bool has_ended() const { return worker_.has_ended(); }
    /// Empty if the record cannot be read.
    Reach reach() const;

private:
    std::string record() const;

    const Instruments& instruments_;
    const Language& language_;
    Builder& builder_;
    Limits limits_;
    Program program_;
    Worker worker_;
    std::size_t progress_ = 0;
};

}  // namespace ricochet
