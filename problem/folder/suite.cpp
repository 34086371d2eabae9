#include "problem/folder/suite.h"

#include <algorithm>
#include <map>

#include "problem/folder/steering.h"

namespace ricochet {
namespace {

/// So many of the heaviest cases always run in a new process.
constexpr std::size_t cold_cases = 2;

constexpr std::uint64_t largest_small_hook_size = 24;
constexpr std::uint64_t small_hook_inputs = 1200;
/// A hook for a problem without arrays reads its size as a magnitude.
constexpr std::uint64_t least_largest_hook_size = 4096;

void append_present(std::vector<Case>& list, std::optional<Case> made) {
    if (made) list.push_back(*std::move(made));
}

std::vector<Case> all_of(const Cases& cases) {
    std::vector<Case> list;
    for (std::uint64_t position = 0; position < cases.count; ++position) {
        append_present(list, cases.at(position));
    }
    return list;
}

std::vector<Case> small_cases(const CaseSource& source) {
    std::vector<Case> cases = all_of(cases_of(source.space().small_suite()));
    for (std::uint64_t index = 0; source.has_hook() && index < small_hook_inputs; ++index) {
        const std::uint64_t size = 1 + index * largest_small_hook_size / small_hook_inputs;
        append_present(cases, source.from_hook(size, 0, index));
    }
    return cases;
}

std::vector<Case> large_cases(const CaseSource& source) {
    std::vector<Case> cases = all_of(cases_of(source.space().large_suite()));
    const auto add_from_hook = [&](std::uint64_t size, std::uint64_t least) {
        for (std::uint64_t index = 0; index < std::clamp<std::uint64_t>(2048 / size, least, 64);
             ++index) {
            append_present(cases, source.from_hook(size, 0, index));
        }
    };
    if (source.has_hook()) {
        const std::uint64_t largest = std::max<std::uint64_t>(source.space().largest_size(), 1);
        const std::uint64_t end = std::max(largest / 2, least_largest_hook_size);
        for (std::uint64_t size = 32; size <= end; size *= size < 4096 ? 2 : 4) {
            add_from_hook(size, 1);
        }
        add_from_hook(largest, 2);
    }
    std::ranges::stable_sort(cases, {}, &Case::weight);
    return cases;
}

}  // namespace

std::vector<Case> make_folder_suite(const CaseSource& source, const Oracle& oracle) {
    std::vector<Case> suite;
    const auto append = [&](std::vector<Case> part) {
        std::ranges::move(part, std::back_inserter(suite));
        return suite.empty() || suite.back().reference_fault.empty();
    };
    if (!append(oracle.answer_cached(source.examples())) ||
        !append(oracle.answer_cached(small_cases(source)))) {
        return suite;
    }
    ParentPool pool;
    // Tiny ranges repeat themselves, but a listed size is complete only with all of its cases.
    std::erase_if(suite, [&](const Case& each) { return !pool.add(each) && each.enumerated == 0; });
    if (append(steer(pool, source, oracle)) && append(oracle.answer_cached(large_cases(source)))) {
        for (Case& each : std::span(suite).last(std::min(cold_cases, suite.size()))) {
            each.cold = true;
        }
    }
    return suite;
}

std::vector<Problem::Workload> heaviest_by_family(const std::vector<Case>& suite) {
    constexpr std::size_t most_cases = 8;
    std::uint64_t heaviest = 0;
    for (const Case& each : suite) heaviest = std::max(heaviest, each.weight);

    // From the end, where a problem without arrays has its largest numbers.
    std::map<std::string_view, std::vector<Case>> by_family;
    for (std::size_t left = suite.size(); left > 0; --left) {
        const Case& each = suite[left - 1];
        if (2 * each.weight < heaviest || each.enumerated > 0 || each.family == example_family ||
            each.family == mutated_family) {
            continue;
        }
        if (auto& cases = by_family[each.family]; cases.size() < most_cases) cases.push_back(each);
    }
    if (by_family.empty()) by_family[suite.back().family] = {suite.back()};

    std::vector<Problem::Workload> workloads;
    workloads.reserve(by_family.size());
    for (auto& [family, cases] : by_family) {
        if (cases.size() == 1) cases.push_back(cases.front());
        workloads.push_back({std::string(family), std::move(cases)});
    }
    return workloads;
}

}  // namespace ricochet
