#include "generator/values/shapes/shape.h"

namespace ricochet::inputs {
namespace {

using Text = std::string_view;

constexpr Shape shape(Text name, Text about, int weight, Spread spread, Needs needs = {}) {
    return {name, about, weight, needs, Arrangement::random, spread};
}

constexpr Shape shape(Text name, Text about, int weight, Arrangement arrangement) {
    return {name, about, weight, Needs::array, arrangement};
}

constexpr Shape shape(Text name, Text about, int weight, GridPattern pattern) {
    return {name, about, weight, Needs::grid, Arrangement::any, Spread::any, pattern};
}

constexpr Shape shape(Text name, Text about, int weight, GraphPattern pattern) {
    return {name, about, weight, Needs::graph, Arrangement::any, Spread::any, {}, pattern};
}

constexpr Shape shape(Text name, Text about, int weight, Trap trap, Needs needs) {
    return {name, about, weight, needs, Arrangement::random, Spread::any, {}, {}, trap};
}

constexpr std::array known_shapes{
    shape("maximum", "every value at its upper bound", 1, Spread::highest),
    shape("uniform", "every allowed value equally likely", 6, Spread::uniform),
    shape("chain", "a graph that is one path", 4, GraphPattern::chain),
    shape("dense", "a graph with as many edges as its vertices allow", 6, GraphPattern::dense),
    shape("winding", "a grid with one long corridor", 20, GridPattern::winding),
    shape("empty", "a grid of one kind of cell", 8, GridPattern::empty),
    shape("outlier", "equal items, but for one that is far away", 3, Arrangement::outlier),
    shape("ascending", "items in rising order", 3, Arrangement::ascending),
    shape("descending", "items in falling order", 3, Arrangement::descending),
    shape("star", "a graph whose edges share one vertex", 3, GraphPattern::star),
    shape("scattered", "a grid with single cells of another kind, at any density", 40,
          GridPattern::scattered),
    shape("minimum", "every value at its lower bound", 1, Spread::lowest),
    shape("tiny-range", "values from a few small ones, so that many are equal", 22,
          Spread::near_zero),
    shape("extremes", "values at and next to their bounds", 3, Spread::bounds),
    Shape{"random", "a range and an arrangement drawn for each argument", 22},
    shape("sparse", "a graph with a few more edges than a tree", 8, GraphPattern::sparse),
    shape("tree", "a random tree", 8, GraphPattern::tree),
    shape("caterpillar", "a path with leaves", 3, GraphPattern::caterpillar),
    shape("binary-tree", "a balanced tree", 2, GraphPattern::binary),
    shape("full", "a grid that is nearly all of its other kind of cell", 3, GridPattern::full),
    shape("striped", "a grid of stripes or a lattice, at any slope", 14, GridPattern::striped),
    shape("maze", "a grid of branching corridors", 6, GridPattern::maze),
    shape("blocks", "a grid of rectangles", 6, GridPattern::blocks),
    shape("constant", "equal items", 2, Arrangement::constant),
    shape("few-values", "a few different items, from the whole range", 6, Arrangement::few),
    shape("runs", "long runs of equal items", 4, Arrangement::runs),
    shape("periodic", "a few items, again and again", 3, Arrangement::periodic),
    shape("zigzag", "low and high items in turn", 1, Arrangement::zigzag),
    shape("mountain", "items that rise and then fall, or fall and then rise", 2,
          Arrangement::mountain),
    shape("mirrored", "the same items from both ends", 1, Arrangement::mirrored),
    Shape{"similar", "strings that share prefixes, or differ in one character", 12, Needs::strings,
          Arrangement::similar},
    Shape{"shared", "values that other arguments have too, and their sums", 8, Needs::two_arguments,
          Arrangement::any, Spread::shared},
    shape("digits", "numbers whose digit counts differ", 5, Spread::magnitudes, Needs::numbers),
    shape("round", "numbers near powers of 2 and 10, or with repeated digits", 4, Spread::round,
          Needs::numbers),
    shape("multiples", "small multiples of one number", 3, Spread::multiples, Needs::numbers),
    Shape{"boundary", "one length or value at a bound, or next to it", 2},
};

constexpr std::array trap_shapes{
    shape("overflow",
          "numbers whose sums, products or reversed digits are next to 2^31, 2^32, 2^53 or 2^63", 5,
          Trap::overflow, Needs::large_integers),
    shape("moduli", "multiples of a common modulus, and their neighbours", 2, Trap::moduli,
          Needs::large_integers),
    shape("permutation", "each number of a range once, in random order", 3, Trap::permutation,
          Needs::integer_array),
    shape("consecutive", "items that rise or fall without a gap", 1, Trap::consecutive,
          Needs::array),
    shape("thue-morse", "Thue-Morse sequences and their complements, whose hashes collide", 1,
          Trap::thue_morse, Needs::long_sequence),
    shape("anti-quicksort", "an order in which a quicksort takes quadratic time", 1,
          Trap::anti_quicksort, Needs::many_integers),
    shape("anti-hash", "numbers that share one bucket of C++'s hash tables", 1, Trap::anti_hash,
          Needs::many_wide_integers),
    shape("one-long", "one length at its limit, and the others short", 1, Trap::one_long,
          Needs::several_lengths),
};

/// The widest range of the leaves, or else of the lengths, anywhere in an argument.
Interval hull_of(const InputPlan& plan, int parameter, bool leaves) {
    Interval hull{infinity, -infinity};
    for (const Slot& slot : plan.slots) {
        if (slot.place.parameter == parameter && slot.is_leaf() == leaves)
            hull = hull | plan.range_at(slot, plan.assumed_ranges);
    }
    return hull;
}

bool has_many_integers(const InputPlan& plan, int parameter, Wide least_range) {
    constexpr Wide many = 2000;
    const Interval values = hull_of(plan, parameter, true);
    return plan.holds_integers(parameter) && plan.depth(parameter) == 1 &&
           hull_of(plan, parameter, false).high >= many && values.high - values.low >= least_range;
}

bool parameter_meets(const InputPlan& plan, int parameter, Needs needs) {
    const Type type = plan.signature.parameters[parameter].type;
    switch (needs) {
        case Needs::nothing:
            return true;
        case Needs::numbers:
            return plan.holds_numbers(parameter);
        case Needs::array:
            return plan.depth(parameter) > 0;
        case Needs::strings:
            return type.scalar == Scalar::string && (type.depth > 0 || parameter > 0);
        case Needs::two_arguments:
            return parameter > 0;
        case Needs::grid:
            return plan.is_grid(parameter);
        case Needs::large_integers:
            return plan.holds_integers(parameter) && hull_of(plan, parameter, true).high >= 10'000;
        case Needs::integer_array:
            return plan.holds_integers(parameter) && plan.depth(parameter) > 0 &&
                   plan.root(parameter).edges == Slot::Edges::no &&
                   hull_of(plan, parameter, true).high > 2;
        case Needs::long_sequence:
            return (plan.depth(parameter) == 1 || type.scalar == Scalar::string) &&
                   hull_of(plan, parameter, false).high >= 1024;
        case Needs::many_integers:
            return has_many_integers(plan, parameter, 999);
        case Needs::many_wide_integers:
            return has_many_integers(plan, parameter, 999'999);
        case Needs::several_lengths:
            return size_variables(plan).size() > 1;
        case Needs::graph:
            break;
    }
    return plan.root(parameter).edges != Slot::Edges::no;
}

std::vector<const Shape*> those_for(const InputPlan& plan, std::span<const Shape> table) {
    std::vector<const Shape*> shapes;
    for (const Shape& shape : table) {
        bool met = shape.needs == Needs::nothing;
        for (int parameter = 0; parameter < plan.parameter_count(); ++parameter)
            met = met || parameter_meets(plan, parameter, shape.needs);
        if (met) shapes.push_back(&shape);
    }
    return shapes;
}

}  // namespace

const Shape* find_shape(std::string_view name) {
    for (const auto table : std::array<std::span<const Shape>, 2>{known_shapes, trap_shapes}) {
        const auto found = std::ranges::find(table, name, &Shape::name);
        if (found != table.end()) return &*found;
    }
    return nullptr;
}

const Shape& boundary_shape() {
    return known_shapes.back();
}

std::vector<const Shape*> shapes_for(const InputPlan& plan) {
    return those_for(plan, known_shapes);
}

std::vector<const Shape*> traps_for(const InputPlan& plan) {
    return plan.feasible ? those_for(plan, trap_shapes) : std::vector<const Shape*>{};
}

std::vector<int> size_variables(const InputPlan& plan) {
    std::vector<int> sizes;
    const auto add = [&](int variable) {
        if (!plan.assumed_ranges[variable].single() && std::ranges::count(sizes, variable) == 0)
            sizes.push_back(variable);
    };
    if (!plan.feasible) return sizes;
    for (const int variable : plan.early_variables) {
        const Variable& about = plan.variables[variable];
        if (about.kind == Variable::Kind::length || about.vertices_of != none) add(variable);
    }
    for (const Slot& slot : plan.slots) {
        if (!slot.is_leaf() && slot.lengths == Slot::Lengths::free && !slot.variables.empty())
            add(slot.variables.front());
    }
    return sizes;
}

}  // namespace ricochet::inputs
