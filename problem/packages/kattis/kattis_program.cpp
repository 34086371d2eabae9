#include "problem/packages/kattis/kattis_program.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>

#include "base/text.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

/// The format's own rule is a name such as `main`. Otherwise only one file starts a program.
fs::path entry_point_among(const PackageFiles& files, const std::vector<fs::path>& sources) {
    static const RE2 start(R"(\bmain\s*\(|__main__)", RE2::Latin1);
    return std::ranges::max(sources, {}, [&](const fs::path& source) {
        const std::string stem = lower_case(source.stem());
        return std::pair(stem == "main" || stem == "__main__",
                         RE2::PartialMatch(files.text(source), start));
    });
}

/// C and C++ are built as one unit, so the entry point includes the other sources.
void add_other_source(SourceFile& program, const fs::path& name, SourceFile other) {
    const std::string_view language = language_of(name)->name;
    const bool is_new =
        program.companions.try_emplace(name.filename(), std::move(other.text)).second;
    program.companions.merge(other.companions);
    if (is_new && (language == "c" || language == "cpp"))
        program.text += fmt::format("\n#include \"{}\"\n", name.filename().string());
}

}  // namespace

std::optional<SourceFile> read_kattis_program(const PackageFiles& files,
                                              const KattisMetadata& metadata,
                                              const fs::path& name) {
    std::error_code broken;
    std::vector<fs::path> sources =
        fs::is_directory(files.folder() / name, broken) ? files.list(name) : std::vector{name};
    std::erase_if(sources, [](const fs::path& file) { return language_of(file) == nullptr; });
    if (sources.empty() ||
        std::ranges::adjacent_find(sources, std::not_equal_to{}, language_of) != sources.end())
        return std::nullopt;
    const fs::path entry = entry_point_among(files, sources);
    SourceFile program = files.source(entry);
    if (program.text.starts_with("#!") && contains(first_line(program.text), "python2"))
        return std::nullopt;
    for (const fs::path& source : sources) {
        if (source != entry) add_other_source(program, source, files.source(source));
    }
    if (metadata.constants.empty()) return program;
    program.text = metadata.with_constants(std::move(program.text));
    for (auto& [included, text] : program.companions) text = metadata.with_constants(text.text());
    return program;
}

}  // namespace ricochet
