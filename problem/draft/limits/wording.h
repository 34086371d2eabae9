#pragma once

#include <string>
#include <vector>

namespace ricochet {

/// The sentences of a line of limits, with one wording for each way of saying the same thing.
std::vector<std::string> plain_sentences(std::string line);

/// The clauses of what a sentence says of its subject, without their verbs' endings.
std::vector<std::string> plain_clauses(std::string predicate);

/// Whether some words may narrow what they describe.
bool may_limit(const std::string& words);

/// Whether a clause only says what its subject stands for.
bool only_describes(const std::string& clause);

/// Whether a sentence only explains a value or the answer, and so limits nothing.
bool only_explains(const std::string& sentence);

}  // namespace ricochet
