#pragma once

#include <atomic>
#include "problem/folder/problem_program.h"

namespace ricochet {

// The classic helpers of a problem for programs. Each is a program itself, and runs confined. If it
// crashes, hangs or floods, that is a HarnessError.

class Generator {
public:
    Generator(const SourceFile& file, const Limits& limits, Builder& builder);

    /// What it prints with these arguments, in the strict form.
    Arguments input_for(std::vector<std::string> arguments) const;

private:
    ProblemProgram program_;
};

class Validator {
public:
    Validator(const ToolCall& call, const Limits& limits, Builder& builder);

    /// It exits with 0 for a valid input, or with 42 as those for Kattis do.
    std::vector<bool> accepts(std::span<const Arguments> texts) const;
    void release() const { program_.release(); }

private:
    ProblemProgram program_;
    std::vector<std::string> arguments_;
    Seconds time_limit_;
    /// A reused process is much quicker, but gives no arguments, and takes 42 for a crash.
    mutable std::atomic<bool> needs_new_processes_;
};

}  // namespace ricochet
