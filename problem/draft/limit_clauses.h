#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/draft/limit_terms.h"

namespace ricochet {

/// The conditions that a sentence from `plain_sentences` means, or nothing unless all of it is
/// understood. Whether they parse is not tested. The vocabulary learns the names that it gives.
std::optional<std::vector<std::string>> conditions_in(const std::string& sentence,
                                                      Vocabulary& vocabulary);

}  // namespace ricochet
