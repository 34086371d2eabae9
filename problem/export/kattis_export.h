#pragma once

#include <set>

#include "problem/definition/definition.h"
#include "problem/export/kattis_programs.h"
#include "problem/problem.h"

namespace ricochet {

struct ExportSummary {
    std::size_t samples = 0;
    std::size_t secret_cases = 0;
    std::vector<std::string> warnings;
};

/// A problem for programs as a Kattis package of the version `legacy`.
class KattisExport {
public:
    /// Throws InputError for a problem that the format cannot hold. Both must outlive this object.
    KattisExport(const Problem& problem, const ProblemDefinition& definition);

    /// `verdict` is the one that it gets on the exported cases.
    void add_solution(const SourceFile& file, Verdict verdict);
    /// One that must be among the secret cases, as a solution fails on it.
    void add_case(Case answered) { added_cases_.push_back(std::move(answered)); }

    /// The folder must be empty. Throws HarnessError, and Interrupted.
    ExportSummary write(const fs::path& folder);

private:
    void write_case(const fs::path& folder, const Case& answered, bool is_sample);

    const Problem& problem_;
    const ProblemDefinition& definition_;
    PackageTexts texts_;
    std::vector<Case> added_cases_;
    std::set<std::string> written_inputs_;  ///< their digests
    std::uint64_t longest_answer_ = 0;
    ExportSummary summary_;
};

}  // namespace ricochet
