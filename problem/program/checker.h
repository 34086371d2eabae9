#pragma once

#include "problem/folder/problem_program.h"

namespace ricochet {

/// A program that says whether an output is right. It runs confined. If it crashes, hangs or
/// floods, that is a HarnessError.
class Checker {
public:
    /// The definition must have a checker, and says how that is called.
    Checker(const ProblemDefinition& definition, Builder& builder);

    bool accepts(std::string_view input, std::string_view output, std::string_view answer) const;

private:
    bool decide(std::string_view input, std::string_view output, std::string_view answer) const;
    bool ask(std::string_view input, std::string_view output, std::string_view answer) const;
    /// It gets the files of the input, the output and the answer.
    bool ask_as_testlib(std::string_view input, std::string_view output,
                        std::string_view answer) const;
    /// It gets the files of the input and the answer and a folder for feedback, and reads the
    /// output.
    bool ask_as_kattis(std::string_view input, std::string_view output,
                       std::string_view answer) const;

    ProblemProgram program_;
    CheckerProtocol protocol_;
    std::vector<std::string> arguments_;
    /// Baekjoon did, but a checker that was written later may not.
    bool forgives_layout_;
};

}  // namespace ricochet
