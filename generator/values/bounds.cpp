#include "generator/values/bounds.h"

#include <fmt/format.h>

#include "generator/values/plan/solve.h"

namespace ricochet::inputs {
namespace {

std::optional<std::string> missing_bound(const Plan& plan, const Slot& slot) {
    const std::string name = name_of(plan, slot.place);
    if (slot.lower_case) {
        Place text = slot.place;
        if (text.level() > plan.signature.parameters[text.parameter].type.depth)
            text.steps.pop_back();
        const std::string whole = name_of(plan, text);
        return fmt::format("nothing says which characters {} holds, so it gets lower-case letters",
                           whole.starts_with("len(") ? whole.substr(4, whole.size() - 5) : whole);
    }
    const bool unbounded = std::all_of(slot.variables.begin(), slot.variables.end(),
                                       [&](int at) { return plan.variables[at].unbounded; });
    if (!unbounded) return std::nullopt;
    if (!slot.leaf)
        return fmt::format("{} has no upper bound, so it is at most {}", name,
                           plan.range_at(slot, plan.default_ranges).high);
    if (plan.type_at(slot.place).scalar == Scalar::real)
        return fmt::format("{} lacks a bound, so it stays within 10^9 of zero", name);
    return fmt::format("{} lacks a bound, so it has that of its type, {}", name,
                       to_string(plan.type_at(slot.place)));
}

// NOLINTNEXTLINE(misc-no-recursion): arrays nest
void add_missing_bounds(const Plan& plan, const Slot& slot, std::vector<std::string>& sentences) {
    if (!slot.structure.sources.empty() && !slot.structure.sources.front().pattern) return;
    const std::optional<std::string> sentence = missing_bound(plan, slot);
    if (sentence && std::count(sentences.begin(), sentences.end(), *sentence) == 0)
        sentences.push_back(*sentence);
    if (slot.leaf) return;
    const bool only_columns = plan.range_at(slot, plan.ranges).high <= std::ssize(slot.columns);
    for (const auto& [column, child] : slot.columns) {
        if (only_columns) add_missing_bounds(plan, plan.slots[child], sentences);
    }
    if (!only_columns) add_missing_bounds(plan, plan.slots[slot.others], sentences);
}

}  // namespace

std::string name_of(const Plan& plan, const Place& place) {
    std::string name = plan.signature.parameters[place.parameter].name;
    char index = 'i';
    for (const int step : place.steps)
        name += step == any_index ? fmt::format("[{}]", index++) : fmt::format("[{}]", step);
    return place.level() < plan.depth(place.parameter) ? "len(" + name + ")" : name;
}

std::vector<std::string> missing_bounds(std::span<const Plan> plans) {
    std::vector<std::string> sentences;
    for (const Plan& plan : plans) {
        for (const int root : plan.roots) {
            if (plan.feasible) add_missing_bounds(plan, plan.slots[root], sentences);
        }
    }
    return sentences;
}

}  // namespace ricochet::inputs
