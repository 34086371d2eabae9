#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/clock.h"
#include "report/growth.h"
#include "value/value.h"

namespace ricochet {

/// An input that is being timed.
struct Specimen {
    Arguments arguments;
    Value expected;  ///< nothing until a meter has found the input valid
};

/// What the search needs of a submission. Either function may end the search with an exception.
class Meter {
public:
    Meter() = default;
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    virtual ~Meter() = default;

    /// Rough times of calls that are stopped after `longest`. There is none for an input that
    /// proves invalid, and there may be none for those after slow ones.
    virtual std::vector<std::optional<CallTime>> time(std::span<Specimen* const> specimens,
                                                      Seconds longest) = 0;
    /// The time of a call that is judged as on the site. Nothing for an invalid input.
    virtual std::optional<CallTime> judge(Specimen& specimen) = 0;
    /// Counted from when the meter was made.
    virtual Seconds elapsed() const = 0;

    std::optional<CallTime> time_one(Specimen& specimen, Seconds longest) {
        Specimen* const only = &specimen;
        return time({&only, 1}, longest).front();
    }
};

}  // namespace ricochet
