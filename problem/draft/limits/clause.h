#pragma once

#include <re2/re2.h>
#include <optional>
#include <string>
#include <vector>

#include "problem/draft/limits/vocabulary.h"

namespace ricochet {

/// Nothing for a text of another form, and an empty list for one that limits nothing.
using Meaning = std::optional<std::vector<std::string>>;

inline Meaning meaning(std::string condition) {
    return std::vector{std::move(condition)};
}

/// One thing that a sentence says of one subject.
struct Clause {
    const std::string& text;
    Term subject;
    Vocabulary& vocabulary;

    template <typename... Parts>
    bool is(const RE2& form, Parts*... parts) const {
        return RE2::FullMatch(text, form, parts...);
    }
};

// The forms of a clause, in number_clauses.cpp, text_clauses.cpp and array_clauses.cpp.

Meaning as_range(const Clause& clause);
Meaning as_length(const Clause& clause);
Meaning as_arithmetic(const Clause& clause);
Meaning as_equal_lengths(const Clause& clause);
Meaning as_choice(const Clause& clause);
Meaning as_cases(const Clause& clause);
Meaning as_formula(const Clause& clause);

Meaning as_characters(const Clause& clause);
Meaning as_leading_zero(const Clause& clause);
Meaning as_spacing(const Clause& clause);

Meaning as_kind(const Clause& clause);
Meaning as_permutation(const Clause& clause);
Meaning as_row(const Clause& clause);
Meaning as_grid(const Clause& clause);
Meaning as_rectangle(const Clause& clause);
Meaning as_presence(const Clause& clause);
Meaning as_membership(const Clause& clause);

}  // namespace ricochet
