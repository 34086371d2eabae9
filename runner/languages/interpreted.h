#pragma once

#include "runner/languages/language.h"

namespace ricochet {

/// A program for an interpreter: `command`, then the driver, the source and the function's name.
/// Syntax errors are the driver's to find.
inline Program interpreted(const Source& source, Builder& builder, std::vector<std::string> command,
                           std::string_view driver, std::string_view extension) {
    const SharedFolder folder = builder.workspace().new_folder();
    for (const auto& [stem, text] :
         {std::pair{std::string_view("worker."), driver}, std::pair{source_stem, source.text}}) {
        const fs::path file = (folder->path() / stem) += extension;
        write_file(file, text);
        command.push_back(file.string());
    }
    command.push_back(source.signature.name);
    return {.command = std::move(command), .files = folder};
}

}  // namespace ricochet
