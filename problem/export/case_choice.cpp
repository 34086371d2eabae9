#include "problem/export/case_choice.h"

#include <map>
#include <set>

#include "base/interrupt.h"

namespace ricochet {

std::vector<std::uint64_t> choose_exported_cases(const Problem& problem, const Cases& suite) {
    constexpr std::size_t first_cases = 40;
    constexpr std::size_t heaviest_of_a_family = 2;
    constexpr std::size_t heaviest_of_all = 10;

    std::set<std::uint64_t> chosen;
    std::size_t others = 0;
    using Weighed = std::set<std::pair<std::uint64_t, std::uint64_t>>;
    Weighed heaviest;
    std::map<std::string_view, Weighed> by_family;
    const auto keep = [](Weighed& kept, std::size_t most, const Case& each) {
        kept.emplace(each.weight, each.position);
        if (kept.size() > most) kept.erase(kept.begin());
    };
    for (std::uint64_t position = 0; position < suite.count; ++position) {
        throw_if_interrupted();
        const std::optional<Case> each =
            std::move(problem.take(suite, position, position + 1).front());
        if (!each) continue;
        if (!each->reference_fault.empty()) throw HarnessError(each->reference_fault);
        const bool is_given = each->family == example_family ||
                              each->family == counterexample_family ||
                              each->family == stored_family;
        if (is_given || others++ < first_cases) chosen.insert(position);
        if (is_given) continue;
        keep(heaviest, heaviest_of_all, *each);
        keep(by_family[each->family], heaviest_of_a_family, *each);
    }
    for (auto& [family, kept] : by_family) heaviest.merge(kept);
    for (const auto& [weight, position] : heaviest) chosen.insert(position);
    return {chosen.begin(), chosen.end()};
}

}  // namespace ricochet
