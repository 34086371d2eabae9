#pragma once

#include <string>
#include <vector>

#include "base/files.h"

// tests/catalog/faults/P.txt and tests/examples/faults/P.txt list faults of the problem P:
//
//     @ PATH               the faults below are in this file of P; before any, in its reference
//     === NAME [large]     `large` if no tiny input can show the fault
//     - old text           an edit, as in tests/support/edits.h
//     + new text

namespace ricochet {

struct Fault {
    std::string file;  ///< a name to save it under
    std::string source;
    bool needs_large_input = false;
};

/// The names of the problems in a collection, which is "catalog" or "examples".
std::vector<std::string> problems_of(const std::string& collection);

std::vector<Fault> faults_of(const std::string& collection, const std::string& problem);

}  // namespace ricochet
