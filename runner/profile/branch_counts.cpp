#include "runner/profile/branch_counts.h"

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace ricochet {
namespace {

/// What the compiler wrote of the source's blocks. Empty if there is none.
fs::path notes_file_of(const Program& program) {
    for (const fs::path& file : fs::directory_iterator(program.files->path())) {
        if (file.extension() == ".gcno") return file;
    }
    return {};
}

void add_line(const nlohmann::json& entry, Reach& reach) {
    const int line = entry.at("line_number");
    reach[{line}] |= entry.at("count") > 0;
    int number = 0;
    for (const nlohmann::json& branch : entry.at("branches")) {
        if (branch.at("throw") == false) reach[{line, ++number}] |= branch.at("count") > 0;
    }
}

}  // namespace

void add_branch_counts(Program& program, const Language& /*language*/, Builder& /*builder*/) {
    // The file's path was fixed by the build, and these move it to the working folder.
    program.environment.emplace_back("GCOV_PREFIX=.");
    program.environment.emplace_back("GCOV_PREFIX_STRIP=999");
}

std::string branch_counts_name(const Program& program) {
    return notes_file_of(program).filename().replace_extension(".gcda");
}

Reach read_branch_counts(std::string_view counts, const Recorded& recorded) {
    Toolchain gcov = recorded.builder.toolchain(recorded.language.locate);
    gcov.program.replace_filename("gcov");
    const SharedFolder folder = recorded.builder.workspace().new_folder();
    write_file(folder->path() / "counts.gcda", counts);
    fs::copy_file(notes_file_of(recorded.program), folder->path() / "counts.gcno");
    Reach reach;
    try {
        const std::string output =
            recorded.builder
                .compile(gcov, {"--json-format", "--stdout", "-b", "-m", "counts.gcda"},
                         folder->path())
                .output;
        const nlohmann::json report = nlohmann::json::parse(first_line(output));
        for (const nlohmann::json& file : report.at("files")) {
            if (!fs::path(file.value("file", "")).filename().string().starts_with(source_stem))
                continue;
            for (const nlohmann::json& entry : file.at("lines")) {
                // A function's own tests are no part of it.
                if (recorded.program.signature.is_program() ||
                    !contains(entry.value("function_name", ""), "main"))
                    add_line(entry, reach);
            }
        }
    } catch (const CompileError&) {
        return {};
    } catch (const nlohmann::json::exception&) {
        return {};
    }
    return reach;
}

}  // namespace ricochet
