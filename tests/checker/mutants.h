#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

// A file in mutants/ is a right solution, and then its mutants:
//
//     === NAME VERDICT CASE [words of the hint; none if there must be no hint]
//     - text that occurs once in the solution
//     + what takes its place, on one or more such lines

namespace ricochet {

struct Mutant {
    std::string name;
    std::string file;  ///< a name to save it under
    std::string source;
    std::string verdict;
    std::string witness;  ///< a case of the suite that it fails
    std::string hint;
};

struct Lineage {
    std::string file;
    std::string solution;
    std::vector<Mutant> mutants;
};

const std::vector<Lineage>& lineages();
std::vector<Mutant> all_mutants();
Mutant find_mutant(std::string_view name);

inline std::ostream& operator<<(std::ostream& out, const Mutant& mutant) {
    return out << mutant.name;
}

}  // namespace ricochet
