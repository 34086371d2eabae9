#pragma once

#include <set>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace ricochet {

/// The inputs that broke files of one problem in earlier runs. They are kept as a cache is: one
/// that cannot be written, or read as a valid input, is only not tried.
class RememberedInputs {
public:
    /// With an empty `root` nothing is remembered. `problem` outlives this object.
    RememberedInputs(const fs::path& root, const Problem& problem);

    /// The `input_digest` of each, which takes no reading.
    std::set<std::string> digests() const;
    /// Reads them, lightest first.
    void recall();
    const std::vector<Case>& cases() const { return cases_; }
    /// Whether one of those that were recalled was found on this very source.
    bool has_one_of(std::string_view source) const;

    void remember(const Arguments& arguments, std::string_view source) const;

private:
    fs::path folder_;
    const Problem& problem_;
    std::vector<Case> cases_;
    std::vector<std::string> file_names_;
};

std::string input_digest(const Problem& problem, const Arguments& arguments);

/// A case that every submission runs, however slow it is.
Case counterexample_of(Arguments arguments, Value expected);

}  // namespace ricochet
