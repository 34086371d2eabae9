#include "problem/folder/suite.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_map>

#include "base/text.h"
#include "generator/values/adversarial.h"
#include "problem/search/extreme_answers.h"
#include "problem/search/new_answers.h"

namespace ricochet {
namespace {

/// So many of the heaviest cases always run in a new process.
constexpr std::size_t cold_cases = 2;

/// Stably moves the first case of each key to the front, then the second of each, and so on.
void take_turns_by(std::span<Case> cases, const std::function<std::uint64_t(const Case&)>& key) {
    std::unordered_map<std::uint64_t, std::size_t> seen;
    std::vector<std::vector<Case>> rounds;
    for (Case& each : cases) {
        const std::size_t round = seen[key(each)]++;
        if (round == rounds.size()) rounds.emplace_back();
        rounds[round].push_back(std::move(each));
    }
    std::ranges::move(rounds | std::views::join, cases.begin());
}

/// Every start of the list is then a fair sample: the families take turns, and each goes through
/// its different answers, at all of its sizes, before it repeats one.
void put_most_telling_first(std::span<Case> cases) {
    const auto hash_text = [](std::string_view text) {
        return hash_bytes(std::as_bytes(std::span(text)));
    };
    Random random(0, 0);
    for (std::size_t left = cases.size(); left > 1; --left)
        std::swap(cases[left - 1], cases[random.next() % left]);
    take_turns_by(cases,
                  [&](const Case& each) { return hash_of(each.expected, hash_text(each.family)); });
    take_turns_by(cases, [&](const Case& each) { return hash_text(each.family); });
}

/// Puts each case before the first one from `first` on that is as heavy.
void insert_by_weight(std::vector<PackedCase>& suite, std::size_t first,
                      std::vector<PackedCase> added) {
    for (PackedCase& each : added) {
        const auto place = std::find_if(
            suite.begin() + static_cast<std::ptrdiff_t>(first), suite.end(),
            [&](const PackedCase& other) { return other.outline.weight >= each.outline.weight; });
        each.outline.priority = std::max(each.outline.priority, Priority::medium);
        suite.insert(place, std::move(each));
    }
}

/// Takes the adversarial cases out of the list.
std::vector<PackedCase> take_adversarial(std::vector<PackedCase>& cases) {
    const auto taken = std::ranges::stable_partition(
        cases, [](const PackedCase& each) { return !is_adversarial(each.outline.family); });
    std::vector<PackedCase> adversarial(std::move_iterator(taken.begin()),
                                        std::move_iterator(taken.end()));
    cases.erase(taken.begin(), taken.end());
    return adversarial;
}

/// Where the input is one number, most families end at the same one, and that is the slowest.
void drop_repeats(std::vector<PackedCase>& suite, std::size_t first) {
    std::unordered_map<std::uint64_t, std::size_t> place_of;
    std::size_t end = first;
    for (PackedCase& each : std::span(suite).subspan(first)) {
        const auto [known, is_new] = place_of.try_emplace(each.content_hash(), end);
        Case& kept = suite[known->second].outline;
        if (is_new) {
            std::swap(suite[end++], each);
        } else {
            kept.priority = std::max(kept.priority, each.outline.priority);
            kept.is_made_to_be_slow &= each.outline.is_made_to_be_slow;
        }
    }
    suite.erase(suite.begin() + static_cast<std::ptrdiff_t>(end), suite.end());
}

bool ends_with_fault(std::span<const PackedCase> cases) {
    return !cases.empty() && !cases.back().outline.reference_fault.empty();
}

/// Unpacks only a few cases at a time, and ends with one on which the reference fails.
void append_answered(std::vector<PackedCase>& list, std::span<const PackedCase> cases,
                     const Oracle& oracle) {
    constexpr std::uint64_t group_weight = 300'000;
    while (!cases.empty() && !ends_with_fault(list)) {
        std::vector<Case> group;
        std::uint64_t weight = 0;
        do {
            weight += group.emplace_back(cases.front().unpacked()).weight;
            cases = cases.subspan(1);
        } while (!cases.empty() && weight + cases.front().outline.weight <= group_weight);
        for (Case& each : oracle.answer_all(std::move(group))) list.emplace_back(std::move(each));
    }
}

/// The given cases, and then the small ones with their mutations.
std::vector<Case> small_part(const CaseSource& source, const Oracle& oracle) {
    std::vector<Case> suite;
    const auto append = [&](std::vector<Case> part) {
        std::ranges::move(part, std::back_inserter(suite));
        return suite.empty() || suite.back().reference_fault.empty();
    };
    if (!append(oracle.answer_all(source.given()))) return suite;
    for (Case& given : suite) given.priority = Priority::always;
    const std::size_t given = suite.size();
    if (!append(oracle.answer_all(source.small_cases()))) return suite;
    NewAnswers pool(oracle);
    // Tiny ranges repeat themselves, but a listed size is complete only with all of its cases.
    std::erase_if(suite, [&](const Case& each) {
        // The generated cases are the same with any counterexamples.
        if (each.family == counterexample_family) return false;
        return !pool.add(each) && each.enumerated == 0 && each.priority != Priority::always;
    });
    if (const InputEditor* editor = source.editor()) search(*editor, pool);
    if (!append(pool.take_found())) return suite;
    put_most_telling_first(std::span(suite).subspan(given));
    return suite;
}

}  // namespace

std::vector<PackedCase> make_folder_suite(const CaseSource& source, const Oracle& oracle) {
    std::vector<PackedCase> suite = packed(small_part(source, oracle));
    if (ends_with_fault(suite)) return suite;
    const std::size_t small = suite.size();
    std::vector<PackedCase> large = source.large_cases();
    const std::vector<PackedCase> adversarial = take_adversarial(large);
    append_answered(suite, std::exchange(large, {}), oracle);
    if (ends_with_fault(suite)) return suite;
    if (const InputEditor* editor = source.editor()) {
        ExtremeAnswers extremes(*editor, oracle, suite);
        search(*editor, extremes);
        insert_by_weight(suite, small, packed(extremes.found()));
    }
    std::vector<PackedCase> slow;
    append_answered(slow, adversarial, oracle);
    // A reference that is too slow for such a case is good enough for all others.
    if (ends_with_fault(slow)) slow.pop_back();
    for (PackedCase& each : slow) each.outline.is_made_to_be_slow = true;
    insert_by_weight(suite, small, std::move(slow));
    drop_repeats(suite, small);
    for (PackedCase& each : std::span(suite).last(std::min(cold_cases, suite.size())))
        each.outline.cold = true;
    return suite;
}

std::vector<Workload> heaviest_by_family(std::span<const PackedCase> suite) {
    constexpr std::size_t most_cases = 8;
    std::uint64_t heaviest = 0;
    for (const PackedCase& each : suite) heaviest = std::max(heaviest, each.outline.weight);

    // From the end, where a problem without arrays has its largest numbers.
    std::map<std::string_view, std::vector<Case>> by_family;
    for (std::size_t left = suite.size(); left > 0; --left) {
        const Case& each = suite[left - 1].outline;
        if (2 * each.weight < heaviest || each.enumerated > 0 || each.family == example_family ||
            each.family == mutated_family || each.family == counterexample_family ||
            each.family == extreme_answer_family || is_adversarial(each.family)) {
            continue;
        }
        if (auto& cases = by_family[each.family]; cases.size() < most_cases)
            cases.push_back(suite[left - 1].unpacked());
    }
    if (by_family.empty()) by_family[suite.back().outline.family] = {suite.back().unpacked()};

    std::vector<Workload> workloads;
    workloads.reserve(by_family.size());
    for (auto& [family, cases] : by_family) {
        if (cases.size() == 1) cases.push_back(cases.front());
        workloads.push_back({std::string(family), std::move(cases)});
    }
    return workloads;
}

}  // namespace ricochet
