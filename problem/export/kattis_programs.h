#pragma once

#include "problem/definition/definition.h"

namespace ricochet {

/// The texts of a package's files, by their paths in it.
using PackageTexts = std::map<fs::path, std::string>;

/// Puts a program in a folder of the package, under its own name unless that is taken or not
/// allowed. C and C++ become one file, as DOMjudge wants them.
void add_program(const fs::path& folder, const SourceFile& program, PackageTexts& texts);

/// Those made from the constraints, and the problem's own with Kattis's exit codes. Returns what
/// they leave untested.
std::vector<std::string> add_input_validators(const ProblemDefinition& definition,
                                              PackageTexts& texts);

/// Adds an output validator if the default one will not do, and returns the lines for problem.yaml.
/// Throws InputError if the comparison cannot be written down.
std::string add_comparison(const ProblemDefinition& definition, bool has_check_hook,
                           PackageTexts& texts);

}  // namespace ricochet
