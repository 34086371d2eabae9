#include "checker/ordinary_inputs.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace ricochet {
namespace {

constexpr std::uint64_t ordinary_seed = 0x6f726479;

/// These aim at no fault. A problem has only some of them.
constexpr auto plain_families =
    std::to_array<std::string_view>({"uniform", "random", "hook", generator_family});

std::optional<Cases> plain_stream(const Problem& problem, std::string_view family,
                                  std::string size) {
    try {
        return problem.inputs().stream({std::string(family), std::move(size), ordinary_seed});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void add_if_new(std::vector<Case>& inputs, const Cases& cases, std::uint64_t position) {
    std::optional<Case> made = position < cases.count ? cases.at(position) : std::nullopt;
    if (made && std::ranges::count(inputs, made->arguments, &Case::arguments) == 0)
        inputs.push_back(*std::move(made));
}

/// Each may cost a process and be of the largest size, so they are few.
std::vector<Case> unsized_inputs(const Problem& problem, std::uint64_t count) {
    constexpr std::uint64_t most_drawn = 40;
    constexpr std::uint64_t most_weight = 1'000'000;
    std::optional<Cases> cases;
    for (const std::string_view family : plain_families) {
        if (!cases) cases = plain_stream(problem, family, "");
    }
    const Cases drawn = cases ? *cases : problem.inputs().stream({.seed = ordinary_seed});
    std::vector<Case> inputs;
    std::uint64_t weight = 0;
    for (std::uint64_t at = 0; at < std::min(2 * count, most_drawn) && weight < most_weight; ++at) {
        add_if_new(inputs, drawn, at);
        weight += inputs.empty() ? 0 : inputs.back().weight;
    }
    std::ranges::stable_sort(inputs, {}, &Case::weight);
    inputs.resize((inputs.size() + 1) / 2);
    return inputs;
}

}  // namespace

std::uint64_t input_size(const Problem& problem, const Case& test_case) {
    const InputEditor* editor = problem.inputs().editor();
    return editor != nullptr ? editor->size_of(test_case.arguments) : test_case.weight;
}

std::vector<Case> ordinary_inputs(const Problem& problem, std::uint64_t least, std::uint64_t most,
                                  std::uint64_t count) {
    // A prime step visits every size of a small range, and soon reaches its larger ones.
    constexpr std::uint64_t step = 101;
    std::vector<std::string_view> families;
    for (const std::string_view family : plain_families) {
        if (plain_stream(problem, family, std::to_string(least))) families.push_back(family);
    }
    if (families.empty()) {
        return least > largest_small_size ? std::vector<Case>() : unsized_inputs(problem, count);
    }
    std::vector<Case> inputs;
    for (std::uint64_t at = 0; at < count; ++at) {
        const std::uint64_t size = least + at * step % (most - least + 1);
        if (const std::optional<Cases> cases =
                plain_stream(problem, families[at % families.size()], std::to_string(size)))
            add_if_new(inputs, *cases, at);
    }
    if (inputs.empty()) return inputs;
    // A family may overshoot its size now and then. Where most do, the constraints ask for that.
    const auto size_of = [&](const Case& each) { return input_size(problem, each); };
    std::vector<std::uint64_t> sizes(inputs.size());
    std::ranges::transform(inputs, sizes.begin(), size_of);
    std::ranges::sort(sizes);
    const std::uint64_t usual = std::max(most, sizes[sizes.size() / 2]);
    std::erase_if(inputs, [&](const Case& each) { return size_of(each) / 4 > usual; });
    return inputs;
}

}  // namespace ricochet
