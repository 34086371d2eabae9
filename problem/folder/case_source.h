#pragma once

#include "problem/definition/definition.h"
#include "problem/input_source.h"
#include "problem/packed_case.h"

namespace ricochet {

/// Makes the cases of a suite and of a stream, each with an id from which it can make them again.
/// Most have no answers yet. Safe to use from many threads.
class CaseSource {
public:
    virtual ~CaseSource() = default;

    /// The examples, then the other inputs that the problem stores. Throws InputError for one that
    /// is not valid.
    virtual std::vector<Case> given() const = 0;
    virtual std::vector<Case> small_cases() const = 0;
    virtual std::vector<PackedCase> large_cases() const = 0;
    /// Those that end the suite, and may be too large to keep in memory.
    virtual Cases on_demand() const { return {}; }
    /// The stream without its mutations. Throws InputError for a family or a size that there is
    /// not.
    virtual Cases drawn(const Stream& stream) const = 0;

    /// Null if inputs cannot be edited.
    virtual const InputEditor* editor() const = 0;
    /// By an id without mutations.
    virtual std::optional<Case> find(std::string_view id) const = 0;
    virtual Cases smaller(const Case& test_case) const = 0;
    /// Every input of the smallest sizes, lightest first.
    virtual std::vector<Enumeration> enumerations() const = 0;
    virtual std::vector<std::string> assumed_bounds() const { return {}; }
    virtual Message origin_of(const Case& /*test_case*/) const { return {}; }
};

std::vector<Case> example_cases(const ProblemDefinition& definition);

/// The size of a stream that has one. Throws InputError.
std::optional<std::uint64_t> items_asked_for(const Stream& stream);

}  // namespace ricochet
