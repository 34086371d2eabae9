#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "value/signature.h"

namespace ricochet {

/// The start of a problem.toml. It can be read as it is, but is not finished.
struct ProblemDraft {
    std::string text;
    std::string summary;             ///< what was taken
    std::vector<std::string> to_do;  ///< what its author has yet to do in it
};

/// From a BaekjoonHub README or a pasted statement in UTF-8. `declared` is the signature of a
/// solution that lies beside it, and is used if the examples fit it. Nothing if there are neither
/// examples nor limits.
std::optional<ProblemDraft> draft_from_statement(std::string_view statement,
                                                 const std::optional<Signature>& declared);

/// Nothing if there is no function. Throws InputError for a type that is not supported.
std::optional<ProblemDraft> draft_from_solution(std::string_view source,
                                                std::string_view extension);

}  // namespace ricochet
