#include "report/report.h"

#include <algorithm>
#include <array>

namespace ricochet {
namespace {

constexpr std::array<std::string_view, 8> verdict_names{"AC",  "WA", "TLE", "MLE",
                                                        "OLE", "RE", "CE",  "UB"};

}  // namespace

std::string_view to_string(Verdict verdict) {
    return verdict_names.at(static_cast<std::size_t>(verdict));
}

std::optional<Verdict> parse_verdict(std::string_view text) {
    const auto* found = std::ranges::find(verdict_names, text);
    if (found == verdict_names.end()) return std::nullopt;
    return static_cast<Verdict>(found - verdict_names.begin());
}

bool passed(const SubmissionResult& result) {
    if (!result.verdict || (result.standing && result.standing->too_slow)) return false;
    if (result.expected.empty()) return result.verdict == Verdict::accepted;
    return std::ranges::count(result.expected, *result.verdict) > 0;
}

}  // namespace ricochet
