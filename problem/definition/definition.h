#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/clock.h"
#include "base/files.h"
#include "problem/definition/limit_rule.h"
#include "report/report.h"
#include "runner/languages/companions.h"
#include "value/answer_rule.h"
#include "value/constraints/constraints.h"

namespace ricochet {

struct SourceFile {
    std::string name;  ///< as the user can find it: "trade/reference.cpp"
    std::string text;
    Companions companions;
};

/// A program of a problem, with the words of its command line.
struct ToolCall {
    SourceFile file;
    std::vector<std::string> arguments;
};

/// One of a package's own tests. It is read or made only when it is needed.
struct StoredCase {
    std::string name;                        ///< its id, as in "secret/03"
    std::variant<fs::path, ToolCall> input;  ///< a file, or a program that prints it
    fs::path answer;                         ///< empty if only the reference has it
    bool is_example = false;
};

/// A package's own solution.
struct DeclaredSolution {
    SourceFile file;
    std::vector<Verdict> verdicts;  ///< it must get one of these
};

/// How a checker is called, and how it answers.
enum class CheckerProtocol : std::uint8_t { testlib, kattis };

/// The values have the forms and ranges of their types. The constraints are not yet tested.
struct Example {
    Arguments arguments;
    Value result;
    int line = 0;  ///< in problem.toml
};

/// What a problem's folder says, read and checked but not yet built or run.
struct ProblemDefinition {  // NOLINT(*.Padding): the fields are grouped by their meaning
    std::string id;         ///< the catalog number, or the folder as it was given
    std::string title;
    std::vector<std::string> aliases;
    std::string url;
    /// Never null. It holds the signature, and its origin names problem.toml for messages.
    std::shared_ptr<const Constraints> constraints;
    std::vector<Example> examples;
    Seconds time_limit{10};
    std::optional<std::uint64_t> memory_limit;  ///< in bytes
    LimitRule limit_rule = LimitRule::as_stated;
    AnswerRule rule;
    /// The problem takes several answers, but nothing here can tell which.
    bool lacks_checker = false;
    std::optional<SourceFile> reference;
    bool trusts_reference = true;              ///< false if that is only another solution
    std::vector<SourceFile> other_references;  ///< all must agree before anyone is accused
    std::optional<SourceFile> brute;
    std::optional<SourceFile> hooks;
    /// For a function, Python whose `check` takes the place of that in `hooks`. For a program, one
    /// that is called as testlib's checkers are.
    std::optional<SourceFile> checker;
    CheckerProtocol checker_protocol = CheckerProtocol::testlib;
    std::vector<std::string> checker_arguments;  ///< after those that name the files
    std::vector<SourceFile> generators;          ///< each prints a program's input for a seed
    /// Each reads such an input, and exits with 0 if it is valid.
    std::vector<ToolCall> validators;
    std::vector<StoredCase> stored_cases;
    std::vector<DeclaredSolution> solutions;
    /// Whether someone else wrote it in another format, so that its validator may allow more than
    /// its reference was meant for.
    bool is_package = false;
    std::vector<std::string> warnings;  ///< what of a package cannot be used here
    /// Inputs that have broken some solution, each as a saved case holds it.
    std::vector<SourceFile> counterexamples;
    /// Each line of the constraints that `new` left to be written, with its place.
    std::vector<std::string> unfinished;
    std::string digest;  ///< of the text that gave the constraints, the examples and the keys
    fs::path folder;     ///< empty for a problem of the catalog

    /// Baekjoon published no tests, so others wrote these, and none of it has judged a contest.
    bool is_rebuilt_from_statement() const {
        return is_package && limit_rule == LimitRule::baekjoon;
    }

    /// As in "trade/problem.toml:8".
    std::string place_of(const Example& example) const {
        return constraints->origin().name + ':' + std::to_string(example.line);
    }
};

/// `path` is the folder or its problem.toml. Throws InputError with file, line and cause. A link
/// that leads out of the folder is refused.
ProblemDefinition read_problem_folder(const fs::path& path);

}  // namespace ricochet
