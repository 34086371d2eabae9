#include "generator/values/plan/slots.h"

#include <numeric>
#include <set>

#include "base/vectors.h"
#include "generator/values/input_space.h"

namespace ricochet::inputs {
namespace {

void merge(Structure& into, const Structure& more) {
    if (!more.sources.empty()) into.sources = more.sources;
    into.fields = joined(std::move(into.fields), more.fields);
    into.distinct = joined(std::move(into.distinct), more.distinct);
    if (more.order) into.order = more.order;
    if (more.graph.edges || !into.graph.edges) into.graph = more.graph;
    into.patterned = into.patterned || more.patterned;
    into.trend += more.trend;
}

void gather_variables(const Plan& plan, Slot& slot) {
    for (int at = 0; at < std::ssize(plan.variables); ++at) {
        const Variable& variable = plan.variables[at];
        if (variable.kind == Variable::Kind::count && counts_leaves(variable) &&
            variable.leaf_place(plan.depth(variable.place.parameter)).covers(slot.place))
            slot.counts.push_back(at);
        if (!variable.place.covers(slot.place)) continue;
        if (variable.is_total()) {
            if (variable.mentioned) slot.totals.push_back(at);
            continue;
        }
        slot.variables.push_back(at);
        slot.local_uses = joined(std::move(slot.local_uses), variable.local_uses);
        if (variable.early && !slot.leaf) slot.decided_by = at;
    }
}

void gather_tests(const Plan& plan, Slot& slot) {
    for (int number = 0; number < std::ssize(plan.relations); ++number) {
        const Relation& relation = plan.relations[number];
        for (int at = 0; relation.tested && at < std::ssize(relation.operands); ++at) {
            const Operand& operand = relation.operands[at];
            const bool quantity = operand.kind == Operand::Kind::quantity &&
                                  !plan.variables[operand.variable].early &&
                                  !plan.variables[operand.variable].is_total();
            if ((quantity || operand.kind == Operand::Kind::part) &&
                operand.place.covers(slot.place))
                slot.tests.push_back({number, at});
        }
    }
}

/// Finds out whether an equation gives the lengths of a slot's nodes.
void read_equations(const Plan& plan, Slot& slot) {
    slot.uniform = slot.decided_by != none || plan.range_at(slot, plan.ranges).single();
    for (const int variable : slot.variables) {
        for (const int number : plan.variables[variable].relations) {
            const Relation& relation = plan.relations[number];
            bool reads_length = false;
            bool reads_index = false;
            for (std::size_t at = 0; at < relation.operands.size(); ++at) {
                const Operand& operand = relation.operands[at];
                if (!relation.condition.reads(at)) continue;
                reads_index = reads_index || operand.kind == Operand::Kind::index;
                reads_length = reads_length || (operand.kind == Operand::Kind::quantity &&
                                                operand.variable == variable);
            }
            if (relation.condition.kind != Term::Kind::equal || !reads_length) continue;
            (reads_index ? slot.follows_index : slot.uniform) = true;
        }
    }
    Place first = slot.place;
    std::replace(first.steps.begin(), first.steps.end(), any_index, 0);
    for (const int early : plan.early_variables) {
        if (slot.uniform && plan.variables[early].place == first) slot.decided_by = early;
    }
}

/// The indexes of a place's children that the constraints name.
std::set<int> named_children(const Plan& plan, const Place& place) {
    std::set<int> named;
    const auto note = [&](const Place& other) {
        if (other.level() <= place.level() || other.steps[place.level()] == any_index) return;
        Place above = other;
        above.steps.resize(place.steps.size());
        if (above.covers(place)) named.insert(other.steps[place.level()]);
    };
    for (const Variable& variable : plan.variables) note(variable.place);
    for (const Relation& relation : plan.relations) {
        for (const Operand& operand : relation.operands) note(operand.place);
    }
    return named;
}

// NOLINTNEXTLINE(misc-no-recursion): arrays nest
int add_slot(Plan& plan, const Place& place, bool patterned) {
    const Type type = plan.type_at(place);
    Slot slot{.place = place,
              .leaf = levels_of(type) == 0,
              .text = type == Type{Scalar::string} || type == Type{Scalar::character}};
    for (const auto& [where, structure] : plan.structures) {
        if (where.covers(place)) merge(slot.structure, structure);
    }
    gather_variables(plan, slot);
    gather_tests(plan, slot);
    patterned = patterned || slot.structure.patterned;
    if (slot.leaf) {
        const Interval range = plan.range_at(slot, plan.ranges);
        slot.lower_case = slot.text && !patterned && range.low <= 'a' && range.high > 0xFFFF;
    } else {
        read_equations(plan, slot);
        for (const int column : named_children(plan, place))
            slot.columns.emplace_back(column, add_slot(plan, place.child(column), patterned));
        slot.others = add_slot(plan, place.child(), patterned);
        const std::vector<Source>& sources = slot.structure.sources;
        Slot& child = plan.slots[slot.others];
        child.any_pattern_character =
            sources.size() == 1 && sources[0].pattern && child.local_uses.empty() &&
            child.counts.empty() &&
            std::all_of(child.variables.begin(), child.variables.end(), [&](int at) {
                const Variable& variable = plan.variables[at];
                return variable.relations.empty() &&
                       variable.domain.size() == sources[0].pattern->characters.size();
            });
    }
    plan.slots.push_back(std::move(slot));
    return static_cast<int>(plan.slots.size()) - 1;
}

/// The single variables that bound a slot's values.
std::set<int> bounds_of(const Plan& plan, const Slot& slot) {
    std::set<int> bounds;
    for (const int variable : slot.variables) {
        for (const int relation : plan.variables[variable].relations) {
            for (const Operand& operand : plan.relations[relation].operands) {
                if (operand.kind == Operand::Kind::quantity &&
                    plan.variables[operand.variable].early)
                    bounds.insert(operand.variable);
            }
        }
    }
    return bounds;
}

/// Takes rows for edges if one variable bounds their first two columns.
void recognise_edges(const Plan& plan, Slot& rows) {
    if (rows.leaf || plan.depth(rows.place.parameter) != 2) return;
    const Slot& row = plan.slots[rows.others];
    if (row.text || !is_record(plan, row) || plan.range_at(row, plan.ranges).low < 2) return;
    const std::set<int> bounds = bounds_of(plan, plan.slots[row.child(0)]);
    if (!bounds.empty() && bounds == bounds_of(plan, plan.slots[row.child(1)]))
        rows.structure.graph.edges = true;
}

/// The parameters whose items must be known before this one is built.
std::set<int> parameters_needed(const Plan& plan, int parameter) {
    std::set<int> needed;
    const auto note = [&](const Source& source) {
        if (source.collection != none && !plan.collections[source.collection].constant)
            needed.insert(plan.collections[source.collection].place.parameter);
    };
    for (const Slot& slot : plan.slots) {
        if (slot.place.parameter != parameter) continue;
        for (const Source& source : joined(slot.structure.sources, slot.structure.fields))
            note(source);
        for (const Use& use : slot.tests) {
            for (const Operand& operand : plan.relations[use.relation].operands)
                note(operand.source);
        }
    }
    needed.erase(parameter);
    return needed;
}

void order_parameters(Plan& plan) {
    std::vector<int> waiting(plan.roots.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    // Items are tested against single strings, and late scalars follow the arrays.
    const auto stage = [&](int parameter) {
        const Slot& root = plan.root(parameter);
        if (root.leaf) return plan.variables[root.variables.front()].early ? 0 : 3;
        return root.text ? 1 : 2;
    };
    std::sort(waiting.begin(), waiting.end(), [&](int one, int other) {
        return std::pair(stage(one), one) < std::pair(stage(other), other);
    });
    while (!waiting.empty()) {
        auto next = std::find_if(waiting.begin(), waiting.end(), [&](int parameter) {
            const std::set<int> needed = parameters_needed(plan, parameter);
            return std::none_of(waiting.begin(), waiting.end(),
                                [&](int other) { return needed.contains(other); });
        });
        if (next == waiting.end()) next = waiting.begin();
        plan.parameter_order.push_back(*next);
        waiting.erase(next);
    }
}

}  // namespace

void make_slots(Plan& plan) {
    bool only_text = true;
    for (int parameter = 0; parameter < std::ssize(plan.signature.parameters); ++parameter) {
        plan.roots.push_back(add_slot(plan, {parameter}, false));
        recognise_edges(plan, plan.slots.back());
        const Type type = plan.signature.parameters[parameter].type;
        only_text = only_text && (type.depth == 0 || type.scalar == Scalar::string);
    }
    plan.item_cap = InputSpace::most_items / (only_text ? 1 : 2);
    order_parameters(plan);
}

// NOLINTNEXTLINE(misc-no-recursion): arrays nest
const Slot& slot_of(const Plan& plan, int parameter, Part part) {
    if (part.level == 0) return plan.root(parameter);
    const Part parent{part.value, part.level - 1, part.value->parent(part.level, part.index)};
    return plan.slots[slot_of(plan, parameter, parent).child(part.index - parent[0].index)];
}

bool is_record(const Plan& plan, const Slot& slot) {
    constexpr int widest = 4;
    const Interval length = plan.range_at(slot, plan.ranges);
    return !slot.leaf && !slot.text &&
           ((length.single() && length.low <= widest) || slot.columns.size() > 1);
}

}  // namespace ricochet::inputs
