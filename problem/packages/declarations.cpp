#include "problem/packages/declarations.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "base/errors.h"
#include "base/messages/formats.h"
#include "base/text.h"
#include "problem/packages/package.h"
#include "value/printed_output.h"

namespace ricochet {

void refuse_package(const PackageFiles& files, const Message& kind) {
    throw CannotJudge(files.folder(), msg::package_not_supported(kind));
}

Seconds stated_time(double seconds, const fs::path& file) {
    constexpr double most = 3600;
    if (seconds > 0 && seconds <= most) return Seconds(seconds);
    throw InputError(
        fmt::format("{}: the time limit must be a number above 0, and at most {} seconds",
                    file.string(), most));
}

std::uint64_t stated_memory(double mebibytes, const fs::path& file) {
    constexpr double most = 65536;
    if (mebibytes >= 1 && mebibytes <= most)
        return static_cast<std::uint64_t>(mebibytes) * mebibyte;
    throw InputError(
        fmt::format("{}: the memory limit must be a number from 1 to {} MiB", file.string(), most));
}

std::vector<Verdict> verdicts_named(std::string_view names) {
    using enum Verdict;
    // What runs for too long may first fill the memory or the output.
    static const std::map<std::string_view, std::vector<Verdict>> table{
        {"AC", {accepted}},
        {"WA", {wrong_answer, output_limit, undefined_behaviour}},
        {"TLE", {time_limit, memory_limit, output_limit}},
        {"MLE", {memory_limit}},
        {"RE", {runtime_error, memory_limit, output_limit, undefined_behaviour}}};
    std::vector<Verdict> verdicts;
    for (const std::string_view name : split(names, ' ')) {
        const auto found = table.find(name == "RTE" ? "RE" : name);
        if (found == table.end()) continue;
        for (const Verdict verdict : found->second) {
            if (std::ranges::count(verdicts, verdict) == 0) verdicts.push_back(verdict);
        }
    }
    return verdicts;
}

void add_solution(SourceFile file, std::vector<Verdict> verdicts, ProblemDefinition& definition) {
    if (verdicts == std::vector{Verdict::accepted}) definition.other_references.push_back(file);
    definition.solutions.push_back({std::move(file), std::move(verdicts)});
}

void leave_out(const fs::path& name, std::string_view cause, ProblemDefinition& definition) {
    definition.warnings.push_back(fmt::format("{} is not used: {}", name.string(), cause));
}

std::vector<std::string> words_of_line(std::string_view line) {
    std::vector<std::string> words;
    for (std::string_view word; !(word = take_output_token(line)).empty();)
        words.emplace_back(word);
    return words;
}

}  // namespace ricochet
