#pragma once

#include <string>
#include <vector>

namespace ricochet {

/// The sentences of a line of limits, with one wording for each way of saying the same thing.
std::vector<std::string> plain_sentences(std::string line);

/// The clauses of what a sentence says of its subject, without their verbs' endings.
std::vector<std::string> plain_clauses(std::string predicate);

/// Whether a sentence only explains a value or the answer, and so limits nothing.
bool only_explains(const std::string& sentence);

}  // namespace ricochet
