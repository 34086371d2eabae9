#include "problem/catalog/catalog.h"

#include <fmt/format.h>

#include <re2/re2.h>
#include <algorithm>

#include "base/text.h"
#include "problem/catalog/catalog_files.h"
#include "problem/definition/problem_file.h"

namespace ricochet {
namespace {

std::string_view leading_digits(std::string_view text) {
    return text.substr(0, text.find_first_not_of("0123456789"));
}

std::optional<SourceFile> catalog_file(std::string_view id, std::string_view name) {
    for (const auto& file : embedded::files) {
        if (file.folder == id && file.name == name)
            return SourceFile{fs::path(id) / name, std::string(file.text)};
    }
    return {};
}

std::string problem_file_path(std::string_view id) {
    return fmt::format("catalog/{}/{}", id, problem_file_name);
}

std::vector<SourceFile> counterexamples_of(std::string_view id) {
    const SourceFile file = catalog_file(id, counterexamples_file_name).value_or(SourceFile{});
    std::vector<SourceFile> inputs;
    for (std::string_view rest = file.text; !rest.empty();) {
        const std::string_view line = take_until(rest, '\n');
        if (line.starts_with(counterexample_mark)) {
            inputs.push_back(
                {fmt::format("{} ({})", file.name, line.substr(counterexample_mark.size()))});
        } else if (!inputs.empty()) {
            inputs.back().text.append(line).push_back('\n');
        }
    }
    return inputs;
}

bool is_of_programmers(const CatalogEntry& entry) {
    return !entry.id.starts_with(baekjoon_prefix);
}

std::vector<CatalogEntry> read_entries() {
    std::vector<CatalogEntry> entries;
    for (const auto& file : embedded::files) {
        if (file.name != problem_file_name) continue;
        auto [title, aliases, signature] =
            read_problem_heading(file.text, problem_file_path(file.folder));
        entries.push_back(
            {std::string(file.folder), std::move(title), std::move(aliases), std::move(signature)});
    }
    std::ranges::sort(entries, {}, [](const CatalogEntry& entry) {
        return std::tuple(!is_of_programmers(entry), entry.id.size(), entry.id);
    });
    return entries;
}

}  // namespace

std::span<const CatalogEntry> catalog_entries() {
    static const std::vector<CatalogEntry> entries = read_entries();
    return entries;
}

std::span<const CatalogEntry> programmers_entries() {
    const auto entries = catalog_entries();
    return {entries.begin(), std::ranges::partition_point(entries, is_of_programmers)};
}

const CatalogEntry* catalog_entry(std::string_view id) {
    const auto entries = catalog_entries();
    const auto found = std::ranges::find(entries, id, &CatalogEntry::id);
    return found == entries.end() ? nullptr : &*found;
}

std::vector<std::string> linked_numbers(std::string_view text) {
    // The site's other courses number their lessons in another way.
    constexpr std::string_view prefix = "/courses/30/lessons/";
    std::vector<std::string> numbers;
    for (std::size_t at = text.find(prefix); at != text.npos; at = text.find(prefix, at + 1)) {
        const std::string_view number = leading_digits(text.substr(at + prefix.size(), 12));
        if (!number.empty() && std::ranges::count(numbers, number) == 0)
            numbers.emplace_back(number);
    }
    return numbers;
}

std::vector<std::string> linked_baekjoon_ids(std::string_view text) {
    // The short form also has links to shared code, whose names may start with digits.
    static const RE2 link(R"((?i)\b(?:acmicpc\.net/problem|boj\.kr|icpc\.me)/(\d+)\b)",
                          RE2::Latin1);
    std::vector<std::string> ids;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string digits; RE2::FindAndConsume(&rest, link, &digits);) {
        const std::optional<std::string> id = baekjoon_id(digits);
        if (id && std::ranges::count(ids, *id) == 0) ids.push_back(*id);
    }
    return ids;
}

std::optional<std::string> baekjoon_id(std::string_view digits) {
    const int number = parse_number<int>(digits).value_or(0);
    if (digits.size() > 5 || number < 1000) return {};
    return fmt::format("{}{}", baekjoon_prefix, number);
}

std::optional<std::string> problem_id(std::string_view id_or_link) {
    const std::string_view text = trimmed(id_or_link);
    if (!text.empty() && leading_digits(text) == text) return std::string(text);
    if (lower_case(std::string(text)).starts_with(baekjoon_prefix))
        return baekjoon_id(text.substr(baekjoon_prefix.size()));
    std::vector<std::string> ids = linked_numbers(text);
    if (ids.empty()) ids = linked_baekjoon_ids(text);
    return ids.size() == 1 ? std::optional(ids[0]) : std::nullopt;
}

std::optional<ProblemDefinition> catalog_problem(std::string_view id_or_link) {
    const std::string id = problem_id(id_or_link).value_or("");
    const std::optional<SourceFile> file = catalog_file(id, problem_file_name);
    if (!file) return {};
    ProblemDefinition definition = read_problem_file(file->text, problem_file_path(id));
    definition.id = id;
    definition.reference = catalog_file(id, "reference.py");
    if (!definition.reference) definition.reference = catalog_file(id, "reference.cpp");
    definition.brute = catalog_file(id, "brute.py");
    definition.hooks = catalog_file(id, "hooks.py");
    definition.counterexamples = counterexamples_of(id);
    return definition;
}

}  // namespace ricochet
