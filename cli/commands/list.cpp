#include <fmt/ranges.h>

#include <algorithm>

#include "base/errors.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/problems.h"
#include "problem/catalog/catalog.h"
#include "problem/recognition/words.h"
#include "report/wording/terminal.h"
#include "runner/languages/language.h"

namespace ricochet {

namespace {

/// Spaces and letter case make no difference.
bool has_word(const CatalogEntry& entry, const std::string& word) {
    const std::optional<std::string> id = problem_id(word);
    if (id && (entry.id.starts_with(*id) || contains(entry.id, '/' + *id))) return true;
    if (!id && contains(lower_case(entry.id), lower_case(word))) return true;
    const std::string key = title_key(word);
    const auto is_within = [&](const std::string& title) {
        return !key.empty() && contains(title_key(title), key);
    };
    return is_within(entry.title) || std::ranges::any_of(entry.aliases, is_within);
}

/// The catalog's, and then those that only a library has.
std::vector<CatalogEntry> all_problems(Libraries& libraries) {
    std::vector<CatalogEntry> entries(catalog_entries().begin(), catalog_entries().end());
    for (const auto& [id, title] : libraries.titles()) {
        if (catalog_entry(id) == nullptr) entries.push_back({.id = id, .aliases = {title}});
    }
    const auto rising_number_first = [](const CatalogEntry& entry) {
        return entry.id.starts_with(baekjoon_prefix) ? entry.id.size() : std::string::npos;
    };
    std::ranges::stable_sort(std::span(entries).subspan(catalog_entries().size()), {},
                             rising_number_first);
    return entries;
}

ExitCode list_problems(std::span<const std::string> words, Libraries& libraries) {
    std::string text;
    for (const CatalogEntry& entry : all_problems(libraries)) {
        if (!std::ranges::all_of(words,
                                 [&](const std::string& word) { return has_word(entry, word); }))
            continue;
        const std::string korean = entry.aliases.empty() ? "" : printable(entry.aliases[0]);
        constexpr std::size_t width = 30;
        text += fmt::format("{:>6}  {}", printable(entry.id), korean);
        if (!entry.title.empty())
            text += fmt::format("{:{}}  {}", "", width - std::min(width - 1, display_width(korean)),
                                entry.title);
        text += '\n';
    }
    if (text.empty()) {
        text = fmt::format(
            "No problem of the catalog or of a library matches `{}`; `ricochet new` starts one.\n",
            printable(fmt::format("{}", fmt::join(words, " "))));
    }
    print(text);
    return ExitCode::passed;
}

}  // namespace

ExitCode run_list(const Options& options) {
    Problems problems(options);
    if (!options.operands.empty()) {
        if (options.operands[0] == "problems")
            return list_problems(std::span(options.operands).subspan(1), problems.libraries());
        throw InputError(
            fmt::format("cannot list `{}`; try `ricochet list problems`, or `ricochet list`",
                        options.operands[0]));
    }
    const auto row = [](std::string_view name, std::string_view text) {
        return fmt::format("  {:<14}{}\n", name, text);
    };
    std::string text = "Solvers (solve --solver NAME, or builtin:NAME as a submission)\n";
    const Problem& problem = *problems.chosen_or_default();
    for (const Builtin& builtin : problem.description().builtins)
        text += row(builtin.name, builtin.description);
    text += "\nFamilies (--family NAME)\n";
    for (const InputFamily& family : problem.inputs().own_families()) {
        text += row(family.name, family.description);
        text += row("", fmt::format("defeats: {}", family.defeats));
    }
    text += "\nLanguages (any other through --command)\n";
    for (const Language* language : all_languages())
        text += row(language->name, language->extensions);
    print(text);
    return ExitCode::passed;
}

}  // namespace ricochet
