#include "problem/definition/definition.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/errors.h"
#include "base/text.h"
#include "problem/definition/problem_file.h"
#include "runner/languages/language.h"
#include "value/declaration.h"
#include "value/notation.h"

namespace ricochet {
namespace {

std::string read_own_file(const fs::path& folder, const fs::path& file,
                          std::size_t limit = max_problem_file_bytes) {
    std::error_code error;
    const fs::path target = fs::canonical(file, error);
    if (error) throw InputError(fmt::format("{}: {}", file.string(), error.message()));
    if (*target.lexically_relative(fs::canonical(folder)).begin() == "..") {
        throw InputError(
            fmt::format("{}: this link leads out of the problem's folder; put a copy "
                        "of the file there",
                        file.string()));
    }
    if (!fs::is_regular_file(target))
        throw InputError(fmt::format("{}: not a plain file", file.string()));
    std::string text = read_file(file, limit + 1);
    if (text.size() <= limit) return text;
    throw InputError(
        fmt::format("{}: larger than the limit of {} MiB", file.string(), limit / mebibyte));
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> files(fs::directory_iterator(folder, error), {});
    if (error) throw InputError(fmt::format("{}: {}", folder.string(), error.message()));
    std::ranges::sort(files);
    return files;
}

/// The one file with this name, in any letter case. A name without an extension stands for a source
/// file in any supported language.
std::optional<fs::path> find_file(const std::vector<fs::path>& files, const fs::path& name) {
    std::optional<fs::path> found;
    for (const fs::path& file : files) {
        const bool matches = name.has_extension()
                                 ? lower_case(file.filename()) == name
                                 : lower_case(file.stem()) == name && language_of(file) != nullptr;
        if (!matches) continue;
        if (found) {
            throw InputError(fmt::format("{}: there is also {}; keep one of them", file.string(),
                                         found->filename().string()));
        }
        found = file;
    }
    return found;
}

std::vector<SourceFile> read_counterexamples(const fs::path& folder) {
    std::vector<SourceFile> inputs;
    if (!fs::is_directory(folder / "counterexamples")) return inputs;
    for (const fs::path& file : files_in(folder / "counterexamples")) {
        if (lower_extension(file) != ".in" || file.filename().string().starts_with('.')) continue;
        inputs.push_back({file, read_own_file(folder, file, max_input_bytes)});
    }
    return inputs;
}

}  // namespace

ProblemDefinition read_problem_folder(const fs::path& path) {
    fs::path folder = path;
    if (path.filename() == problem_file_name)
        folder = path.has_parent_path() ? path.parent_path() : ".";
    const std::vector<fs::path> files = files_in(folder);
    const std::optional<fs::path> file = find_file(files, problem_file_name);
    if (!file) {
        throw InputError(fmt::format("{}: there is no {} here; `ricochet new` starts one",
                                     folder.string(), problem_file_name));
    }
    const auto source = [&](const char* name) -> std::optional<SourceFile> {
        const std::optional<fs::path> found = find_file(files, name);
        if (!found) return {};
        return SourceFile{*found, read_own_file(folder, *found)};
    };
    std::optional<SourceFile> reference = source("reference");
    ProblemDefinition definition = read_problem_file(
        read_own_file(folder, *file), file->string(),
        reference ? declared_function_name(reference->text, lower_extension(reference->name)) : "");
    // Without its limits, a problem would give solutions inputs that they were never meant for.
    if (!definition.unfinished.empty()) {
        throw InputError(
            fmt::format("{}: the constraints are not finished; replace each of these lines with a "
                        "condition, or delete it if it limits nothing: {}",
                        file->string(), fmt::join(definition.unfinished, ", ")));
    }
    definition.id = folder.string();
    definition.reference = std::move(reference);
    definition.brute = source("brute");
    definition.hooks = source("hooks.py");
    if (definition.constraints->signature().is_program()) {
        definition.checker = source("checker");
        if (std::optional<SourceFile> validator = source("validator"))
            definition.validators = {{*std::move(validator)}};
    }
    definition.counterexamples = read_counterexamples(folder);
    definition.folder = folder;
    return definition;
}

}  // namespace ricochet
