#include "generator/values/builder/whole_array.h"

#include "generator/values/builder/graph.h"
#include "generator/values/builder/totals.h"

namespace ricochet::inputs {
namespace {

/// Moves equal values apart, and keeps the order of the others.
bool separate(Draft& draft, const Site& site, const Key& key, Part wish) {
    FlatValue& value = draft.values[site.parameter()];
    const Part array = value.last(site.level());
    if (array.size() < 2) return true;
    const Slot& slot = key_slot(draft.plan, *site.slot, key);
    const Domain& domain = wish ? draft.domain(slot) : draft.common_domain(slot);
    // Wishes break ties, so that those which were beyond the domain keep their order.
    struct Cell {
        std::int64_t number;
        std::int64_t wished;
        std::size_t leaf;
        auto operator<=>(const Cell&) const = default;
    };
    std::vector<Cell> cells;
    cells.reserve(array.size());
    for (std::size_t at = 0; at < array.size(); ++at) {
        const Part cell = key.part_of(array[at]);
        const Part wished = key.part_of(wish.find(at));
        if (cell) cells.push_back({cell.number(), wished ? wished.number() : 0, cell.index});
    }
    const Wide spare = domain.size() - std::ssize(cells);
    if (spare < 0) return false;
    std::sort(cells.begin(), cells.end());
    Wide rank = -1;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        rank = std::min(std::max(rank + 1, domain.rank(cells[at].number)), spare + at);
        value.leaves[cells[at].leaf] = static_cast<std::int64_t>(domain.at(rank));
    }
    return true;
}

void sort_items(FlatValue& value, int level, const Order& order) {
    const Part array = value.last(level);
    if (array.size() < 2) return;
    if (level + 1 == value.depth()) {
        const auto first = value.leaves.end() - static_cast<std::ptrdiff_t>(array.size());
        std::sort(first, value.leaves.end());
        if (order.descending) std::reverse(first, value.leaves.end());
        return;
    }
    std::vector<Part> items(array.size());
    for (std::size_t at = 0; at < items.size(); ++at) items[at] = array[at];
    std::sort(items.begin(), items.end(), [&](Part one, Part other) {
        const Leaves left = order.key.of(order.descending ? other : one);
        const Leaves right = order.key.of(order.descending ? one : other);
        return comes_before(left, right) || (!comes_before(right, left) && one.index < other.index);
    });
    value.replace_children(level, items);
}

}  // namespace

const Slot& key_slot(const Plan& plan, const Slot& array, const Key& key) {
    const Slot* slot = &plan.slots[array.others];
    for (const int step : key.steps) slot = &plan.slots[slot->child(step)];
    return *slot;
}

bool separates_afterwards(const Plan& plan, const Slot& slot, const Key& key) {
    const Slot& cell = key_slot(plan, slot, key);
    const bool same_cells =
        std::all_of(slot.columns.begin(), slot.columns.end(), [&](auto& column) {
            const Slot& item = plan.slots[column.second];
            return key.steps.size() == 1 &&
                   plan.slots[item.child(key.steps[0])].variables == cell.variables;
        });
    const Slot& around = key.steps.empty() ? slot : plan.slots[slot.others];
    return cell.leaf && same_cells && cell.local_uses.empty() && cell.tests.empty() &&
           cell.structure.sources.empty() && around.structure.sources.empty() &&
           around.tests.empty() && !slot.structure.graph.no_loops &&
           !slot.structure.graph.connected;
}

bool mend_array(Draft& draft, Choices& choices, const Site& site, Part wish, bool repairing) {
    const Slot& slot = *site.slot;
    const Structure& structure = slot.structure;
    if (structure.graph.edges && !mend_graph(draft, site)) return false;
    for (const Key& key : structure.distinct) {
        if (separates_afterwards(draft.plan, slot, key) && !separate(draft, site, key, wish))
            return false;
    }
    for (const int total : slot.totals) {
        if (!meet_total(draft, choices, site, total, repairing)) return false;
    }
    FlatValue& value = draft.values[site.parameter()];
    if (structure.order) {
        sort_items(value, site.level(), *structure.order);
    } else if (site.level() == 0 && !wish && site.attempt == 0) {
        if (const int order = choices.order(site); order != 0)
            sort_items(value, 0, {.descending = order < 0});
    }
    return true;
}

}  // namespace ricochet::inputs
