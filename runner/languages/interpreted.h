#pragma once

#include "base/vectors.h"
#include "runner/languages/language.h"

namespace ricochet {

/// A program for an interpreter: `command`, then the first of the driver's files, the source, the
/// function's name, and whose rules apply: `programmers`, `leetcode`, `program` or `none`. Syntax
/// errors are the driver's to find.
inline Program interpreted(const Source& source, Builder& builder, std::vector<std::string> command,
                           std::span<const DriverFile> driver) {
    const SharedFolder folder = builder.workspace().new_folder();
    write_driver_files(driver, folder->path());
    const fs::path main = folder->path() / driver.front().name;
    const fs::path file = (folder->path() / source_stem).replace_extension(main.extension());
    write_file(file, source.text);
    for (const auto& [name, text] : source.companions) {
        if (!fs::path(name).has_parent_path()) create_file(folder->path() / name, text);
    }
    const char* rules = is_held_to_site(source) ? "programmers" : "none";
    if (source.signature.site == Site::leetcode) rules = "leetcode";
    Program program{.files = folder};
    if (source.signature.is_program()) {
        rules = "program";
        program.standalone = joined(command, {file.string()});
    }
    command.insert(command.end(), {main.string(), file.string(), source.signature.name, rules});
    program.command = std::move(command);
    return program;
}

}  // namespace ricochet
