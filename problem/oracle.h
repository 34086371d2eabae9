#pragma once

#include <span>

#include "base/clock.h"
#include "problem/case.h"

namespace ricochet {

/// Says which inputs are valid, and what their answers are.
class Oracle {
public:
    virtual ~Oracle() = default;

    /// Fills in the expected values that are missing, and empties the cases that prove invalid. A
    /// reference in another process is quick only when it gets many cases at once.
    virtual void answer(std::span<std::optional<Case>> cases) const = 0;
    /// The valid ones, answered. They end early with a case that has a `reference_fault`. As a
    /// suite asks the same in every run, the answers may come from a cache.
    virtual std::vector<Case> answer_all(std::vector<Case> cases) const;
    /// Those that are valid and that it can answer, for inputs that no run depends on.
    std::vector<Case> answerable(std::vector<std::optional<Case>> cases) const;
    /// Answers a user's own input. Throws InputError, with `name`, if it is not valid.
    virtual void answer_given(Case& given, std::string_view name) const;

    /// Throws HarnessError if it gets one of the problem's examples wrong.
    virtual void check_examples() const {}
    /// Throws HarnessError unless the expected value stands up to a second look.
    virtual void confirm(const Case& /*test_case*/) const {}
    /// Why an answered case must accuse nobody. Empty if it may.
    virtual Message doubt(const Case& /*test_case*/) const { return {}; }
    /// Why one wrong answer may be as right as the expected one. Empty if it is plainly wrong.
    virtual Message excuse(const Case& /*test_case*/, const Value& /*returned*/) const {
        return {};
    }
    /// How long it takes itself on an answered case.
    virtual std::optional<Seconds> time(const Case& /*test_case*/) const { return std::nullopt; }
    /// Ends the processes that it keeps, as no more files are coming.
    virtual void release() const {}
};

}  // namespace ricochet
