#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "problem/definition/definition.h"
#include "problem/draft/limits/story.h"

namespace ricochet {

/// A line of a statement's limits.
struct StatedLimit {
    std::string text;
    std::string condition;   ///< empty if the line was not understood, or is a remark
    bool is_remark = false;  ///< it is understood, and limits nothing
};

/// The lines under the heading for limits. A line becomes a condition only if all of it is
/// understood and the examples keep it. `lines` come from `statement_lines`.
std::vector<StatedLimit> read_limits(std::span<const std::string> lines, const Signature& signature,
                                     std::span<const Example> examples);

/// The same for limits that are already found. `in_our_names` rewrites each before it is read.
std::vector<StatedLimit> understand_limits(
    std::span<const std::string> texts, const Signature& signature,
    std::span<const Example> examples,
    const std::function<std::string(const std::string&)>& in_our_names, const Story& story = {});

/// The understood conditions, one a line.
std::string conditions_of(std::span<const StatedLimit> limits);

}  // namespace ricochet
