#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace ricochet {

/// What a validator's text says that running it does not show.
struct ValidatorFacts {
    std::set<std::int64_t> numbers;  ///< among which are the bounds that only its checks state
    std::set<std::string> words;     ///< with which it compares what it reads
    /// Where a comment admits that a bound is its author's, and not the statement's.
    std::set<std::int64_t> lines_with_assumed_bounds;
    /// Where a name or a comment speaks of test cases.
    std::set<std::int64_t> lines_about_tests;
};

ValidatorFacts facts_of_validator(std::string_view source);

}  // namespace ricochet
