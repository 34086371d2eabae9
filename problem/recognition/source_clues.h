#pragma once

#include <string_view>
#include <vector>

#include "problem/recognition/name_clues.h"
#include "value/declarations/functions.h"

namespace ricochet {

/// What a source file's code says about its problem.
class SourceClues {
public:
    SourceClues(std::string_view source, std::string_view extension,
                std::string_view function = "solution");

    bool has_function() const { return !functions_.empty(); }
    /// The programs of most other sites do, and none of this site's need to.
    bool reads_standard_input() const { return reads_standard_input_; }
    /// It has the texts "YES" and "NO", for which this site's problems have booleans.
    bool answers_yes_or_no() const { return answers_yes_or_no_; }

    /// Whether the function can be called so. Types that the site lets people bend do fit.
    bool fits(const Signature& signature) const;
    /// Whether it fits, and its parameters have the names that a clue of this strength needs. A
    /// sure clue is confirmed as a likely one is.
    bool confirms(const Signature& signature, Strength strength) const;

private:
    Dialect dialect_;
    std::vector<DeclaredFunction> functions_;
    bool reads_standard_input_ = false;
    bool answers_yes_or_no_ = false;
};

}  // namespace ricochet
