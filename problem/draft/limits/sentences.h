#pragma once

#include <string>

#include "problem/draft/limits/clause.h"

namespace ricochet {

/// The conditions that a sentence from `plain_sentences` means, or nothing unless all of it is
/// understood. Whether they parse is not tested. The vocabulary learns the names that it gives.
Meaning conditions_in(const std::string& sentence, Vocabulary& vocabulary);

}  // namespace ricochet
