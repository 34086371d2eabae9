#pragma once

#include <deque>

#include "base/once.h"
#include "problem/case.h"
#include "problem/program/tools.h"

namespace ricochet {

/// The inputs that come with a problem for programs: those that it stores, and those that its
/// generators print. Safe to use from many threads.
class OwnInputs {
public:
    /// `definition` outlives this object.
    OwnInputs(const ProblemDefinition& definition, Builder& builder);

    /// The examples, and then the other stored inputs that are short enough to keep in memory.
    std::vector<Case> short_cases() const;
    /// The other stored inputs, each read or made when it is asked for.
    Cases long_cases() const;

    bool has_generator() const { return !generators_.empty(); }
    /// The generators take turns by the seed.
    Case generated(std::uint64_t seed) const;
    /// From the first seed on, until there are so many cases or so many bytes.
    std::vector<Case> first_generated(std::uint64_t most_cases, std::uint64_t most_bytes) const;

    std::optional<Case> find(std::string_view id) const;
    bool has_stored_answer(const Case& test_case) const;
    /// Empty for an input that is not one of these.
    Message origin_of(const Case& test_case) const;

private:
    Case load(const StoredCase& stored) const;
    Arguments made_by(const ToolCall& call) const;

    const ProblemDefinition& definition_;
    Builder& builder_;
    std::deque<Generator> generators_;
    mutable Once<std::string, std::unique_ptr<const Generator>> makers_;  ///< of stored cases
};

}  // namespace ricochet
