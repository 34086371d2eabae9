#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/report.h"
#include "runner/worker/outcome.h"
#include "runner/worker/serve.h"
#include "value/signature.h"

namespace ricochet {

struct Case {
    std::string id;  ///< stable: `Problem::find` gives the case again
    Arguments arguments;
    Value expected;
    std::string_view family;
    /// Reuse can hide a fault of this case, such as a stack overflow that compiled code avoids.
    bool cold = false;
    /// If the case comes from listing all of its size: how many those are.
    std::uint64_t enumerated = 0;
};

/// Cases by position, made on demand and from any thread. A position may hold none.
struct Cases {
    std::uint64_t count = 0;
    std::function<std::optional<Case>(std::uint64_t position)> at;
};

Cases listed(std::vector<Case> cases);

/// How large a case is.
struct Extent {
    std::string name;  ///< as in "7x9"
    std::uint64_t weight = 0;
};

/// The seeded stream that `stress` runs. An empty family or size mixes them.
struct Stream {
    std::string family;
    std::string size;
    std::uint64_t seed = 0;
};

/// Runs the submission briefly on each of the arguments, until its budget is spent.
using Trials = std::function<std::vector<Outcome>(std::span<const Arguments>)>;

/// All that the checker knows of a problem.
struct Problem {
    struct Enumeration {
        std::uint64_t weight = 0;
        Cases cases;
    };
    struct Workload {
        std::string name;
        std::vector<Case> cases;
    };
    struct Builtin {
        std::string name;
        PrepareCall prepare;
    };

    Signature signature;
    std::function<Cases()> suite;
    /// Throws for a family or a size that the problem does not have.
    std::function<Cases(const Stream&)> generate;
    std::function<std::optional<Case>(std::string_view id)> find;

    std::function<Extent(const Arguments&)> measure;
    /// Each is strictly simpler than the arguments; the boldest come first.
    std::function<Cases(const Arguments&)> smaller;
    std::vector<Enumeration> enumerations;  ///< of the smallest sizes, lightest first

    std::function<Drawing(const Arguments&)> draw;
    /// One line on the likely fault, or none.
    std::function<std::string(const Arguments&, const Outcome&, const Trials&)> hint;

    /// The text of a `.in` file, which is also what a `--command` reads.
    std::function<std::string(const Arguments&)> write;
    /// The case in such a text, with the reference's answer. Throws with `name` for a bad one.
    std::function<Case(std::string_view text, std::string_view name)> read;

    std::vector<Builtin> builtins;
    std::function<std::vector<Workload>()> workloads;  ///< what `compare` times
};

}  // namespace ricochet
