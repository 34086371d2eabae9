#pragma once

#include <optional>
#include <span>
#include <string>

#include "problem/definition/definition.h"

namespace ricochet {

/// The condition for a sentence such as "the roads form a tree", which names no parameter.
/// The examples show which one holds the edges, and whether nodes count from 0 or from 1.
std::optional<std::string> graph_condition(const std::string& sentence, const Signature& signature,
                                           std::span<const Example> examples);

}  // namespace ricochet
