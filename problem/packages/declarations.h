#pragma once

#include "base/message.h"
#include "problem/packages/package_files.h"

namespace ricochet {

// What the formats declare in the same way.

/// Throws CannotJudge for a `kind` of problem that cannot be judged here.
[[noreturn]] void refuse_package(const PackageFiles& files, const Message& kind);

/// Throws InputError, with the `file`, unless a stated limit is a number that a judge could mean.
Seconds stated_time(double seconds, const fs::path& file);
std::uint64_t stated_memory(double mebibytes, const fs::path& file);

/// The verdicts here for what other judges call AC, WA, TLE, MLE, RE or RTE, with spaces between.
/// Each stands for several, as judges differ in what they tell apart.
std::vector<Verdict> verdicts_named(std::string_view names);

/// One that can only be accepted is a reference too.
void add_solution(SourceFile file, std::vector<Verdict> verdicts, ProblemDefinition& definition);

/// Adds the warning that a file of the package is not used, and why.
void leave_out(const fs::path& name, std::string_view cause, ProblemDefinition& definition);

/// The parts of a command line that has no quotes.
std::vector<std::string> words_of_line(std::string_view line);

}  // namespace ricochet
