#include "generator/values/plan/plan.h"

#include "generator/values/plan/read_relation.h"
#include "generator/values/plan/read_structure.h"
#include "generator/values/plan/slots.h"
#include "generator/values/plan/solve.h"

namespace ricochet::inputs {
namespace {

void add_relation(Plan& plan, const Expression& condition, bool mentioned) {
    std::optional<Relation> relation = read_relation(plan, condition);
    if (!relation || relation->condition.operands == 0) return;
    for (const Operand& operand : relation->operands) {
        if (mentioned && operand.kind == Operand::Kind::quantity)
            plan.variables[operand.variable].mentioned = true;
    }
    plan.relations.push_back(std::move(*relation));
}

bool same_variable(const Variable& one, const Variable& other) {
    const bool same_counted = one.counted && other.counted ? *one.counted == *other.counted
                                                           : one.counted == other.counted;
    return one.kind == other.kind && one.place == other.place && one.column == other.column &&
           one.counted_variable == other.counted_variable && same_counted;
}

Domain first_domain(const Variable& variable, Scalar scalar) {
    if (variable.kind == Variable::Kind::length || variable.kind == Variable::Kind::count)
        return Domain(Interval{0});
    if (variable.is_total()) return {};
    if (scalar == Scalar::boolean) return Domain(Interval{0, 1});
    return scalar == Scalar::character ? all_characters() : Domain();
}

}  // namespace

Place Place::child(int step) const {
    Place inner = *this;
    inner.steps.push_back(step);
    return inner;
}

bool Place::covers(const Place& other) const {
    return parameter == other.parameter &&
           std::equal(steps.begin(), steps.end(), other.steps.begin(), other.steps.end(),
                      [](int own, int step) { return own == any_index || own == step; });
}

std::optional<Leaves> Field::of(Leaves text) const {
    if (separator.empty()) return text;
    for (std::size_t field = 0;; ++field) {
        const auto end = std::search(text.begin(), text.end(), separator.begin(), separator.end());
        if (field == index) return Leaves(text.begin(), end);
        if (end == text.end()) return std::nullopt;
        text = Leaves(end, text.end()).subspan(separator.size());
    }
}

Part Key::part_of(Part item) const {
    for (const int step : steps) item = item.find(step);
    return item;
}

Leaves Key::of(Part item) const {
    const Part part = part_of(item);
    return part ? field.of(part.leaves()).value_or(Leaves{}) : Leaves{};
}

Plan::Plan(const Signature& function, std::span<const Expression> conditions)
    : signature(function) {
    for (const Expression& condition : conditions) {
        const Remainder left = read_structure(*this, condition);
        if (left.condition) {
            add_relation(*this, *left.condition, true);
            for (const Expression& room : room_for_totals(*this, *left.condition))
                add_relation(*this, room, false);
        }
        for (const Expression& implied : left.implied) add_relation(*this, implied, false);
    }
    choose_early_variables(*this);
    feasible = solve_ranges(*this);
    make_slots(*this);
}

Type Plan::type_at(const Place& place) const {
    const Type type = signature.parameters[place.parameter].type;
    if (place.level() > type.depth) return {Scalar::character};
    return {type.scalar, type.depth - place.level()};
}

// NOLINTBEGIN(misc-no-recursion): a variable needs the lengths of the arrays around it

int Plan::variable(Variable wanted) {
    for (std::size_t at = 0; at < variables.size(); ++at) {
        if (same_variable(variables[at], wanted)) return static_cast<int>(at);
    }
    Place array{wanted.place.parameter};
    for (const int step : wanted.place.steps) {
        wanted.guards.push_back({variable_at(array), std::max(step, 0) + 1});
        array = array.child(step);
    }
    if (wanted.kind == Variable::Kind::least || wanted.kind == Variable::Kind::greatest) {
        wanted.guards.push_back({variable_at(array), 1});
        variable_at(wanted.leaf_place(depth(array.parameter)));
    }
    wanted.domain = first_domain(wanted, type_at(wanted.place).scalar);
    variables.push_back(std::move(wanted));
    return static_cast<int>(variables.size()) - 1;
}

int Plan::variable_at(const Place& place) {
    const bool leaf = place.level() == depth(place.parameter);
    return variable({leaf ? Variable::Kind::value : Variable::Kind::length, place});
}

// NOLINTEND(misc-no-recursion)

Place Variable::leaf_place(int depth) const {
    Place leaves = column == any_index ? place : place.child().child(column);
    leaves.steps.resize(depth, any_index);
    return leaves;
}

Structure& Plan::structure_at(const Place& place) {
    for (auto& [known, structure] : structures) {
        if (known == place) return structure;
    }
    variable_at(place);
    return structures.emplace_back(place, Structure{}).second;
}

Interval Plan::range_at(const Slot& slot, const Ranges& known) const {
    Interval range;
    for (const int number : slot.variables) range = range & known[number];
    return range;
}

}  // namespace ricochet::inputs
