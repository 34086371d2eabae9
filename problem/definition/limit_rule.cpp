#include "problem/definition/limit_rule.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

/// Baekjoon multiplied each stated limit, and then added to it.
struct LanguageAllowance {
    std::string_view names;  ///< of languages or of runtimes; the first row that has one applies
    int time_factor = 1;
    int more_seconds = 0;
    int memory_factor = 1;
    int more_mebibytes = 0;
    /// What the runtime needs here beside the program's data. This is ours, and not the site's.
    int runtime_mebibytes = 0;
};

constexpr auto language_allowances = std::to_array<LanguageAllowance>({
    {"c cpp rust", 1, 0, 1, 0, 8},
    {"java kotlin", 2, 1, 2, 16, 160},
    {"csharp", 2, 1, 2, 16, 64},
    {"pypy3", 3, 2, 2, 128, 64},
    {"python", 3, 2, 2, 32, 16},
    {"javascript", 3, 2, 2, 0, 128},
    {"go", 1, 2, 1, 512, 16},
});
constexpr LanguageAllowance greatest_allowance{"", 3, 2, 2, 512, 160};

const LanguageAllowance& allowance_of(const Language* language) {
    if (language == nullptr) return greatest_allowance;
    const auto* found =
        std::ranges::find_if(language_allowances, [&](const LanguageAllowance& row) {
            return std::ranges::any_of(split(row.names, ' '), [&](std::string_view name) {
                return name == language->name || name == language->runtime;
            });
        });
    return found == language_allowances.end() ? greatest_allowance : *found;
}

}  // namespace

Limits limits_by_rule(LimitRule rule, Seconds time, std::optional<std::uint64_t> memory,
                      const Language* language) {
    if (rule == LimitRule::as_stated)
        return {.time = time, .memory = memory.value_or(Limits{}.memory)};
    const LanguageAllowance& own = allowance_of(language);
    const LanguageAllowance site = rule == LimitRule::baekjoon ? own : LanguageAllowance{};
    Limits limits{.time = limit_margin * (site.time_factor * time + Seconds(site.more_seconds)),
                  .runtime_memory = own.runtime_mebibytes * mebibyte,
                  .has_deep_stack = true};
    if (memory)
        limits.memory =
            limit_margin * (site.memory_factor * *memory + site.more_mebibytes * mebibyte);
    limits.memory += limits.runtime_memory;
    return limits;
}

}  // namespace ricochet
