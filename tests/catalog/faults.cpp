#include "tests/catalog/faults.h"

#include <algorithm>
#include <sstream>

#include "problem/definition/definition.h"
#include "tests/support/edits.h"
#include "tests/support/program.h"

namespace ricochet {

std::vector<std::string> problems_of(const std::string& collection) {
    std::vector<std::string> names;
    const fs::path top = source_folder / collection;
    for (const fs::path& file : fs::recursive_directory_iterator(top)) {
        if (file.filename() == "problem.toml")
            names.push_back(file.parent_path().lexically_relative(top));
    }
    std::ranges::sort(names);
    return names;
}

std::vector<Fault> faults_of(const std::string& collection, const std::string& problem) {
    const fs::path folder = source_folder / collection / problem;
    fs::path solution = read_problem_folder(folder).reference.value_or(SourceFile{}).name;

    std::vector<Fault> faults;
    std::istringstream lines(
        read_file(source_folder / "tests" / collection / "faults" / (problem + ".txt")));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("@ ")) {
            solution = line.substr(2);
        } else if (line.starts_with("=== ")) {
            std::string name;
            std::string mark;
            std::istringstream(line.substr(4)) >> name >> mark;
            faults.push_back({.file = name + solution.extension().string(),
                              .source = apply_edits(lines, read_file(folder / solution), name),
                              .needs_large_input = mark == "large"});
        }
    }
    return faults;
}

}  // namespace ricochet
