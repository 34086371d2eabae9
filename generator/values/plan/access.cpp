#include "generator/values/plan/access.h"

#include <set>

#include "generator/values/plan/expressions.h"

namespace ricochet::inputs {
namespace {

bool is_integer_literal(const Expression& expression) {
    return expression.kind == Expression::Kind::literal &&
           expression.literal.is(Value::Kind::integer);
}

int step_of(const Expression& subscript) {
    const bool fixed = is_integer_literal(subscript) &&
                       Interval{0, INT32_MAX - 1}.contains(subscript.literal.integer());
    return fixed ? static_cast<int>(subscript.literal.integer()) : any_index;
}

}  // namespace

bool Access::is_universal() const {
    std::set<int> seen;
    return std::all_of(subscripts.begin(), subscripts.end(), [&](const Expression* subscript) {
        if (subscript->kind != Expression::Kind::index_variable)
            return step_of(*subscript) != any_index;
        return seen.insert(subscript->slot).second;
    });
}

bool Access::is_single() const {
    return std::count(place.steps.begin(), place.steps.end(), any_index) == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): expressions nest
std::optional<Access> access_of(const Plan& plan, const Expression& expression) {
    using Kind = Expression::Kind;
    if (expression.kind == Kind::parameter) return Access{.place = {expression.slot}};
    if (expression.kind != Kind::index && expression.kind != Kind::column) return std::nullopt;
    const Expression& whole = expression.operands[0];
    const int step = step_of(expression.operands[1]);
    const bool splits = is_call(whole, Function::split);
    std::optional<Access> access = access_of(plan, splits ? whole.operands[0] : whole);
    if (!access || !access->is_plain()) return std::nullopt;
    const int levels_left = plan.depth(access->place.parameter) - access->place.level();
    if (splits) {
        const Value& separator = whole.operands[1].literal;
        if (step == any_index || expression.kind == Kind::column ||
            !separator.is(Value::Kind::text) || separator.text().empty())
            return std::nullopt;
        access->field = {flatten(separator, {Scalar::string}).leaves,
                         static_cast<std::size_t>(step)};
    } else if (expression.kind == Kind::column) {
        if (step == any_index || levels_left < 2) return std::nullopt;
        access->column = step;
    } else {
        if (levels_left < 1) return std::nullopt;
        access->place.steps.push_back(step);
        access->subscripts.push_back(&expression.operands[1]);
    }
    return access;
}

bool is_leaf(const Plan& plan, const Access& access) {
    return access.is_plain() && access.place.level() == plan.depth(access.place.parameter);
}

Type type_read(const Plan& plan, const Access& access) {
    if (!access.field.separator.empty()) return {Scalar::string};
    return plan.type_at(access.column == any_index ? access.place : access.place.child().child());
}

std::optional<ShiftedIndex> shifted_index(const Expression& subscript) {
    using Kind = Expression::Kind;
    if (subscript.kind == Kind::index_variable) return ShiftedIndex{subscript.slot};
    if (subscript.kind != Kind::add && subscript.kind != Kind::subtract) return std::nullopt;
    const Expression& index = subscript.operands[0];
    const int offset = step_of(subscript.operands[1]);
    if (index.kind != Kind::index_variable || offset == any_index) return std::nullopt;
    return ShiftedIndex{index.slot, subscript.kind == Kind::add ? offset : -offset};
}

int add_collection(Plan& plan, const Expression& items, Type item_type) {
    Collection collection;
    if (items.kind == Expression::Kind::literal) {
        const bool listed = items.literal.is(Value::Kind::array) || levels_of(item_type) == 0;
        if (!listed || item_type.depth == Type::max_depth) return none;
        collection.constant = std::make_shared<FlatValue>(
            flatten(items.literal, {item_type.scalar, item_type.depth + 1}));
    } else {
        const std::optional<Access> access = access_of(plan, items);
        if (!access || !access->is_single() || !access->field.separator.empty()) return none;
        const int level = access->place.level() + (access->column == any_index ? 1 : 2);
        const int levels = plan.depth(access->place.parameter) - level;
        const bool text = item_type.depth == 0 && (item_type.scalar == Scalar::string ||
                                                   item_type.scalar == Scalar::character);
        // A character and a string of one character have the same leaves.
        const bool is_character = text && levels == 0 && access->column != any_index;
        if (levels != levels_of(item_type) && !is_character) return none;
        collection.place = access->place;
        collection.key = access->item_key();
    }
    plan.collections.push_back(std::move(collection));
    return static_cast<int>(plan.collections.size()) - 1;
}

}  // namespace ricochet::inputs
