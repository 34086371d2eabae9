#include "tests/checker/mutants.h"

#include <set>
#include <sstream>
#include <stdexcept>

#include "base/files.h"
#include "tests/support/edits.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

Mutant read_mutant(std::istream& lines, const std::string& heading, const Lineage& lineage) {
    Mutant mutant{.file = lineage.file};
    std::istringstream words(heading.substr(4));
    words >> mutant.name >> mutant.verdict >> mutant.witness >> std::ws;
    std::getline(words, mutant.hint);
    mutant.source = apply_edits(lines, lineage.solution, mutant.name);
    return mutant;
}

Lineage read_lineage(const fs::path& path) {
    Lineage lineage{.file = path.stem()};
    std::istringstream lines(read_file(path));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("=== ")) {
            lineage.mutants.push_back(read_mutant(lines, line, lineage));
        } else if (lineage.mutants.empty()) {
            lineage.solution += line + '\n';
        }
    }
    return lineage;
}

}  // namespace

const std::vector<Lineage>& lineages() {
    static const std::vector<Lineage> all = [] {
        const fs::directory_iterator folder(source_folder / "tests/checker/mutants");
        std::vector<Lineage> found;
        for (const fs::path& path : std::set<fs::path>(begin(folder), end(folder))) {
            found.push_back(read_lineage(path));
        }
        return found;
    }();
    return all;
}

std::vector<Mutant> all_mutants() {
    std::vector<Mutant> all;
    for (const Lineage& lineage : lineages()) {
        all.insert(all.end(), lineage.mutants.begin(), lineage.mutants.end());
    }
    return all;
}

Mutant find_mutant(std::string_view name) {
    for (const Mutant& mutant : all_mutants()) {
        if (mutant.name == name) return mutant;
    }
    throw std::runtime_error("no mutant " + std::string(name));
}

}  // namespace ricochet
