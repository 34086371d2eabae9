#pragma once

#include "problem/folder/problem_program.h"

namespace ricochet {

// The classic helpers of a problem for programs. Each is a program itself, and runs confined. If it
// crashes, hangs or floods, that is a HarnessError.

class Generator {
public:
    Generator(const SourceFile& file, const Limits& limits, Builder& builder);

    /// What it prints with the seed as its first argument.
    std::string input_for(std::uint64_t seed) const;

private:
    ProblemProgram program_;
};

class Validator {
public:
    Validator(const SourceFile& file, const Limits& limits, Builder& builder);

    /// It exits with 0 for a valid input, or with 42 as those for Kattis do.
    bool accepts(std::string_view input) const;

private:
    ProblemProgram program_;
};

}  // namespace ricochet
