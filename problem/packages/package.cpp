#include "problem/packages/package.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>

#include "base/messages/common.h"
#include "base/text.h"
#include "runner/languages/language.h"
#include "value/input_format/input_format.h"

namespace ricochet {

// One folder each under packages/.
extern const PackageFormat kattis_format, library_checker_format, polygon_format,
    testcase_ac_format;

CannotJudge::CannotJudge(const fs::path& folder, const Message& why)
    : InputError(msg::at_place(folder.string(), why)), reason(why) {}

const PackageFormat* package_format_of(const fs::path& folder) {
    static constexpr std::array formats{&kattis_format, &library_checker_format, &polygon_format,
                                        &testcase_ac_format};
    const auto* found = std::ranges::find_if(
        formats, [&](const PackageFormat* format) { return format->is_in(folder); });
    return found == formats.end() ? nullptr : *found;
}

void take_quickest_reference(ProblemDefinition& definition) {
    static constexpr std::array quickest_first{"cpp", "c", "java", "python", "javascript"};
    std::vector<SourceFile>& all = definition.other_references;
    const auto quickest = std::ranges::min_element(all, {}, [](const SourceFile& file) {
        return std::ranges::find(quickest_first, language_of(file.name)->name);
    });
    if (quickest == all.end()) return;
    definition.reference = std::move(*quickest);
    all.erase(quickest);
}

ProblemDefinition read_package(const PackageFormat& format, const fs::path& folder,
                               const fs::path& library) {
    ProblemDefinition definition{
        .id = folder.string(),
        .constraints = program_constraints(std::make_shared<const InputFormat>(), "", {folder}),
        .limit_rule = LimitRule::doubled,
        .rule = rule_for_programs,
        .is_package = true,
        .folder = folder};
    format.read(PackageFiles(folder, library), definition);
    for (const StoredCase& stored : definition.stored_cases) {
        const auto* file = std::get_if<fs::path>(&stored.input);
        const auto* call = std::get_if<ToolCall>(&stored.input);
        definition.digest = digest(
            {definition.digest, stored.name, file != nullptr ? digest_of_file(*file) : "",
             call != nullptr ? digest({call->file.text, fmt::format("{}", call->arguments)}) : "",
             stored.answer.empty() ? "" : digest_of_file(stored.answer)});
    }
    return definition;
}

}  // namespace ricochet
