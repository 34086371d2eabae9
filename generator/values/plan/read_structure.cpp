#include "generator/values/plan/read_structure.h"

#include "base/vectors.h"
#include "generator/values/plan/access.h"
#include "generator/values/plan/expressions.h"

namespace ricochet::inputs {
namespace {

using Conditions = std::vector<Expression>;
using Syntax = Expression::Kind;

Expression no_more(Expression left, Expression right) {
    return compared(std::move(left), Comparison::at_most, std::move(right));
}

/// The array itself, or the one of which this is a column.
const Expression& rows_of(const Expression& items) {
    return items.kind == Syntax::column ? items.operands[0] : items;
}

Expression length_of(const Expression& items) {
    return call(Function::len, {rows_of(items)});
}

Expression each_of(const Expression& items) {
    const Expression row = item(rows_of(items), new_index(0));
    return items.kind == Syntax::column ? item(row, items.operands[1]) : row;
}

/// Whether it is one array or column, whose items are leaves.
bool holds_leaves(const Plan& plan, const Expression& items) {
    const Expression each = each_of(items);
    const std::optional<Access> access = access_of(plan, each);
    return access && is_leaf(plan, *access) && !mentions(items, Syntax::index_variable);
}

/// How many values there are from `low` to `high`.
Expression span_of(Expression low, Expression high) {
    return operation(Syntax::add, operation(Syntax::subtract, std::move(high), std::move(low)),
                     literal(1));
}

Conditions add_distinct(Plan& plan, const Place& place, const Key& key, const Expression& items) {
    std::vector<Key>& keys = plan.structure_at(place).distinct;
    if (std::count(keys.begin(), keys.end(), key) == 0) keys.push_back(key);
    if (!holds_leaves(plan, items) || plan.type_at(place).scalar == Scalar::real) return {};
    return {no_more(length_of(items),
                    span_of(call(Function::min, {items}), call(Function::max, {items})))};
}

Conditions add_graph(Plan& plan, const Place& place, const Expression& condition) {
    const Expression& edges = condition.operands[0];
    GraphRules& graph = plan.structure_at(place).graph;
    graph.edges = true;
    const Function shape = condition.function;
    graph.tree = graph.tree || shape == Function::tree;
    graph.connected = graph.connected || graph.tree || shape == Function::connected;
    graph.simple = graph.simple || graph.tree || shape == Function::simple;
    graph.acyclic = graph.acyclic || shape == Function::acyclic;
    graph.no_loops = graph.no_loops || graph.simple || graph.acyclic;

    const auto ends = [&](int end) { return operation(Syntax::column, edges, literal(end)); };
    const auto extreme = [&](Function which) {
        return call(which, {call(which, {ends(0)}), call(which, {ends(1)})});
    };
    Conditions left{no_more(literal(2), length_of(each_of(edges)))};
    const Expression used = span_of(extreme(Function::min), extreme(Function::max));
    if (shape == Function::acyclic) left.push_back(no_more(literal(2), used));
    if (shape == Function::simple) {
        const Expression pairs =
            operation(Syntax::multiply, used, operation(Syntax::subtract, used, literal(1)));
        left.push_back(no_more(operation(Syntax::multiply, length_of(edges), literal(2)), pairs));
    }
    if (condition.operands.size() < 3) return left;

    const Expression& first = condition.operands[1];
    const Expression& last = condition.operands[2];
    left.push_back(compared(operation(Syntax::subtract, last, first),
                            shape == Function::tree ? Comparison::equal : Comparison::at_most,
                            length_of(edges)));
    left.push_back(no_more(first, last));
    for (const int end : {0, 1}) {
        left.push_back(no_more(first, each_of(ends(end))));
        left.push_back(no_more(each_of(ends(end)), last));
    }
    const Expression& count = last.kind == Syntax::subtract ? last.operands[0] : last;
    if (count.kind == Syntax::parameter)
        plan.variables[plan.variable_at({count.slot})].vertices_of = place.parameter;
    return left;
}

Conditions add_shape(Plan& plan, const Expression& condition) {
    const Expression& subject = condition.operands[0];
    const std::optional<Access> access = access_of(plan, subject);
    if (!access || !access->is_universal() || !access->field.separator.empty() ||
        is_leaf(plan, *access))
        return {};
    if (condition.function == Function::distinct)
        return add_distinct(plan, access->place, access->item_key(), subject);
    if (condition.function == Function::sorted) {
        plan.structure_at(access->place).order = Order{access->item_key()};
        return {};
    }
    const int levels = plan.depth(access->place.parameter) - access->place.level();
    if (!access->is_plain() || levels < 2) return {};
    if (condition.function != Function::symmetric)
        return levels == 2 ? add_graph(plan, access->place, condition) : Conditions{};
    const Expression row = item(subject, new_index(0));
    const Expression mirror = item(item(subject, new_index(1)), new_index(0));
    return {compared(length_of(row), Comparison::equal, length_of(subject)),
            compared(item(row, new_index(1)), Comparison::equal, mirror)};
}

/// The source that `x matches P`, `x in C` or `x == "text"` names, if `x` is this access.
std::optional<Source> source_of(Plan& plan, const Expression& condition, const Access& subject) {
    const bool equality = is_comparison(condition, Comparison::equal);
    if (!equality && condition.kind != Syntax::in && condition.kind != Syntax::matches)
        return std::nullopt;
    const std::optional<Access> access = access_of(plan, condition.operands[0]);
    if (!access || !access->is_universal() || access->place != subject.place ||
        access->field != subject.field || access->column != any_index)
        return std::nullopt;
    if (condition.kind == Syntax::matches) {
        if (!access->is_plain() || is_leaf(plan, *access)) return std::nullopt;
        return Source{condition.pattern, std::make_shared<TextPattern>(condition.pattern->root())};
    }
    const Expression& other = condition.operands[1];
    const bool constant = other.kind == Syntax::literal;
    if (constant ? is_leaf(plan, *access) : equality) return std::nullopt;
    const int collection = add_collection(
        plan, equality ? literal(Value::Items{other.literal}) : other, type_read(plan, *access));
    if (collection == none ||
        (!constant && plan.collections[collection].place.parameter == access->place.parameter))
        return std::nullopt;
    return Source{.collection = collection, .field = access->field};
}

/// Lets a place's lengths and values be only those that its sources have.
void bound_by_sources(Plan& plan, const Place& place, const std::vector<Source>& sources) {
    std::vector<Domain> levels(plan.depth(place.parameter) - place.level() + 1,
                               Domain(Interval{0, -1}));
    for (const Source& source : sources) {
        if (source.pattern) {
            levels[0].unite(source.pattern->possible_lengths());
            levels[1].unite(source.pattern->characters);
            continue;
        }
        const FlatValue* items = plan.collections[source.collection].constant.get();
        if (items == nullptr) return;
        for (int level = 1; level <= items->depth(); ++level) {
            std::vector<Interval> seen(items->count(level));
            for (std::size_t at = 0; at < seen.size(); ++at) {
                const Part part{items, level, at};
                seen[at] = Interval::of(part.is_leaf() ? part.number() : Wide{part.size()});
            }
            levels[level - 1].unite(Domain(std::move(seen)));
        }
    }
    Place within = place;
    for (const Domain& domain : levels) {
        plan.variables[plan.variable_at(within)].domain.intersect(domain);
        within = within.child();
    }
}

/// Gives members the bounds of the argument that they come from.
void link_to_collection(Plan& plan, Place member, const Collection& collection) {
    Place origin = collection.place.child();
    for (const int step : collection.key.steps) origin = origin.child(step);
    for (; member.level() <= plan.depth(member.parameter) &&
           plan.depth(member.parameter) - member.level() ==
               plan.depth(origin.parameter) - origin.level();
         member = member.child(), origin = origin.child()) {
        const int specific = plan.variable_at(member);
        plan.variables[plan.variable_at(origin)].specifics.push_back(specific);
    }
}

/// Returns whether building from the sources is enough to meet the condition.
bool add_sources(Plan& plan, const Expression& condition) {
    const Conditions sides =
        condition.kind == Syntax::logical_or ? condition.operands : Conditions{condition};
    if (sides.empty() || sides[0].operands.empty()) return false;
    const std::optional<Access> subject = access_of(plan, sides[0].operands[0]);
    if (!subject) return false;
    std::vector<Source> sources;
    for (const Expression& side : sides) {
        std::optional<Source> source = source_of(plan, side, *subject);
        if (!source) return false;
        sources.push_back(std::move(*source));
    }
    if (!subject->is_plain()) {
        plan.structure_at(subject->place).fields.push_back(sources[0]);
        return true;
    }
    bound_by_sources(plan, subject->place, sources);
    plan.structure_at(subject->place).patterned = true;
    const Source& only = sources[0];
    if (sources.size() == 1 && only.pattern && only.pattern->is_uniform()) return true;
    if (sources.size() == 1 && !only.pattern && !plan.collections[only.collection].constant)
        link_to_collection(plan, subject->place, plan.collections[only.collection]);
    std::vector<Source>& chosen = plan.structure_at(subject->place).sources;
    const bool first = chosen.empty();
    if (first || !only.pattern) chosen = std::move(sources);
    return first;
}

/// Reads `a[i] <= a[i + 1]` and the like. Returns the conditions left if sorting meets it.
std::optional<Conditions> add_neighbours(Plan& plan, const Expression& condition, const Access& low,
                                         const Access& high) {
    std::size_t level = 0;
    while (level < low.subscripts.size() && low.place.steps[level] != any_index) ++level;
    if (level >= std::min(low.subscripts.size(), high.subscripts.size())) return std::nullopt;
    const std::optional<ShiftedIndex> one = shifted_index(*low.subscripts[level]);
    const std::optional<ShiftedIndex> other = shifted_index(*high.subscripts[level]);
    if (!one || !other || one->variable != other->variable || one->offset == other->offset)
        return std::nullopt;
    const auto split = low.place.steps.begin() + static_cast<std::ptrdiff_t>(level);
    const Place array{low.place.parameter, {low.place.steps.begin(), split}};
    const Key key{{split + 1, low.place.steps.end()}, low.field};
    const bool descending = one->offset > other->offset;
    const Expression* items = &condition.operands[0];
    const bool sorts = low.place == high.place && low.field == high.field &&
                       std::count(key.steps.begin(), key.steps.end(), any_index) == 0 &&
                       access_of(plan, *items) && access_of(plan, condition.operands[1]);
    if (!sorts) {
        plan.structure_at(array).trend = descending ? -1 : 1;
        return std::nullopt;
    }
    plan.structure_at(array).order = Order{key, descending};
    if (!is_comparison(condition, Comparison::less)) return Conditions{};
    return add_distinct(plan, array, key, key == Key{} ? items->operands[0] : *items);
}

/// Notes that `edges[i][0] < edges[i][1]` fixes each edge's direction.
void add_direction(Plan& plan, const Expression& condition, const Access& low, const Access& high) {
    const Place first{low.place.parameter, {any_index, 0}};
    const Place second{low.place.parameter, {any_index, 1}};
    const bool forward = low.place == first && high.place == second;
    if (!forward && (low.place != second || high.place != first)) return;
    GraphRules& rules = plan.structure_at({low.place.parameter}).graph;
    rules.no_loops = rules.no_loops || !is_comparison(condition, Comparison::at_most);
    if (!is_comparison(condition, Comparison::unequal)) rules.direction = forward ? 1 : -1;
}

/// The access of `a[i]`, also within `a[i] + 2`.
std::optional<Access> compared_access(const Plan& plan, const Expression& side) {
    const bool shifted = side.kind == Syntax::add || side.kind == Syntax::subtract;
    return access_of(plan,
                     shifted && side.operands[1].kind == Syntax::literal ? side.operands[0] : side);
}

}  // namespace

Remainder read_structure(Plan& plan, const Expression& condition) {
    const std::vector<Expression>& sides = condition.operands;
    const bool membership = condition.kind == Syntax::in && sides[1].kind != Syntax::literal;
    if (condition.kind == Syntax::call) return {.implied = add_shape(plan, condition)};
    if (add_sources(plan, condition)) {
        if (!membership || mentions(sides[0], Syntax::index_variable)) return {};
        return {.implied = {no_more(literal(1), length_of(sides[1]))}};
    }
    if (membership && sides[0].kind == Syntax::literal)
        return {no_more(literal(1), call(Function::count, {sides[1], sides[0]}))};
    if (condition.kind != Syntax::compare || is_comparison(condition, Comparison::equal))
        return {condition};
    const std::optional<Access> low = compared_access(plan, sides[0]);
    const std::optional<Access> high = compared_access(plan, sides[1]);
    if (!low || !high || low->place.parameter != high->place.parameter) return {condition};
    add_direction(plan, condition, *low, *high);
    if (is_comparison(condition, Comparison::unequal)) return {condition};
    std::optional<Conditions> implied = add_neighbours(plan, condition, *low, *high);
    return implied ? Remainder{.implied = std::move(*implied)} : Remainder{condition};
}

// NOLINTNEXTLINE(misc-no-recursion): expressions nest
std::vector<Expression> room_for_totals(const Plan& plan, const Expression& condition) {
    Conditions room;
    for (const Expression& operand : condition.operands)
        room = joined(std::move(room), room_for_totals(plan, operand));
    if (condition.kind != Syntax::call || !holds_leaves(plan, condition.operands[0])) return room;
    const Expression& items = condition.operands[0];
    const auto times_length = [&](Function extreme) {
        return operation(Syntax::multiply, length_of(items), call(extreme, {items}));
    };
    if (condition.function == Function::sum) {
        room.push_back(no_more(times_length(Function::min), condition));
        room.push_back(no_more(condition, times_length(Function::max)));
        room.push_back(operation(Syntax::logical_or, no_more(literal(1), length_of(items)),
                                 compared(condition, Comparison::equal, literal(0))));
    }
    if (condition.function == Function::count) room.push_back(no_more(condition, length_of(items)));
    if (condition.function == Function::min) room.push_back(no_more(condition, each_of(items)));
    if (condition.function == Function::max) room.push_back(no_more(each_of(items), condition));
    return room;
}

}  // namespace ricochet::inputs
