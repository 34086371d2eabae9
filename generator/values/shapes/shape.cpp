#include "generator/values/shapes/shape.h"

#include "generator/values/plan/slots.h"

namespace ricochet::inputs {
namespace {

constexpr Shape grid_shape(std::string_view name, std::string_view description, int weight,
                           GridPattern pattern) {
    return {.name = name,
            .description = description,
            .needs = Needs::grid,
            .weight = weight,
            .grid = pattern};
}

constexpr Shape graph_shape(std::string_view name, std::string_view description, int weight,
                            GraphPattern pattern) {
    return {.name = name,
            .description = description,
            .needs = Needs::graph,
            .weight = weight,
            .graph = pattern};
}

constexpr Shape array_shape(std::string_view name, std::string_view description, int weight,
                            Arrangement arrangement) {
    return {name, description, Needs::array, weight, arrangement};
}

constexpr std::array known_shapes{
    Shape{"maximum", "every value at its upper bound", Needs::nothing, 1, Arrangement::random,
          Spread::highest},
    Shape{"uniform", "every allowed value equally likely", Needs::nothing, 6, Arrangement::random,
          Spread::uniform},
    graph_shape("chain", "a graph that is one path", 4, GraphPattern::chain),
    graph_shape("dense", "a graph with as many edges as its vertices allow", 6,
                GraphPattern::dense),
    grid_shape("winding", "a grid with one long corridor", 20, GridPattern::winding),
    grid_shape("empty", "a grid of one kind of cell", 8, GridPattern::empty),
    array_shape("outlier", "equal items, but for one that is far away", 3, Arrangement::outlier),
    array_shape("ascending", "items in rising order", 3, Arrangement::ascending),
    array_shape("descending", "items in falling order", 3, Arrangement::descending),
    graph_shape("star", "a graph whose edges share one vertex", 3, GraphPattern::star),
    grid_shape("scattered", "a grid with single cells of another kind, at any density", 40,
               GridPattern::scattered),
    Shape{"minimum", "every value at its lower bound", Needs::nothing, 1, Arrangement::random,
          Spread::lowest},
    Shape{"tiny-range", "values from a few small ones, so that many are equal", Needs::nothing, 22,
          Arrangement::random, Spread::near_zero},
    Shape{"extremes", "values at and next to their bounds", Needs::nothing, 3, Arrangement::random,
          Spread::bounds},
    Shape{"random", "a range and an arrangement drawn for each argument", Needs::nothing, 22},
    graph_shape("sparse", "a graph with a few more edges than a tree", 8, GraphPattern::sparse),
    graph_shape("tree", "a random tree", 8, GraphPattern::tree),
    graph_shape("caterpillar", "a path with leaves", 3, GraphPattern::caterpillar),
    graph_shape("binary-tree", "a balanced tree", 2, GraphPattern::binary),
    grid_shape("full", "a grid that is nearly all of its other kind of cell", 3, GridPattern::full),
    grid_shape("striped", "a grid of stripes or a lattice, at any slope", 14, GridPattern::striped),
    grid_shape("maze", "a grid of branching corridors", 6, GridPattern::maze),
    grid_shape("blocks", "a grid of rectangles", 6, GridPattern::blocks),
    array_shape("constant", "equal items", 2, Arrangement::constant),
    array_shape("few-values", "a few different items, from the whole range", 6, Arrangement::few),
    array_shape("runs", "long runs of equal items", 4, Arrangement::runs),
    array_shape("periodic", "a few items, again and again", 3, Arrangement::periodic),
    array_shape("zigzag", "low and high items in turn", 1, Arrangement::zigzag),
    array_shape("mountain", "items that rise and then fall, or fall and then rise", 2,
                Arrangement::mountain),
    array_shape("mirrored", "the same items from both ends", 1, Arrangement::mirrored),
    Shape{"similar", "strings that share prefixes, or differ in one character", Needs::strings, 12,
          Arrangement::similar},
    Shape{"shared", "values that other arguments have too, and their sums", Needs::two_arguments, 8,
          Arrangement::any, Spread::shared},
    Shape{"digits", "numbers whose digit counts differ", Needs::numbers, 5, Arrangement::random,
          Spread::magnitudes},
    Shape{"round", "numbers near powers of 2 and 10, or with repeated digits", Needs::numbers, 4,
          Arrangement::random, Spread::round},
    Shape{"multiples", "small multiples of one number", Needs::numbers, 3, Arrangement::random,
          Spread::multiples},
    Shape{"boundary", "one length or value at a bound, or next to it", Needs::nothing, 2},
};

bool parameter_meets(const Plan& plan, int parameter, Needs needs) {
    const Type type = plan.signature.parameters[parameter].type;
    switch (needs) {
        case Needs::nothing:
            return true;
        case Needs::numbers:
            return type.scalar <= Scalar::real;
        case Needs::array:
            return plan.depth(parameter) > 0;
        case Needs::strings:
            return type.scalar == Scalar::string && (type.depth > 0 || parameter > 0);
        case Needs::two_arguments:
            return parameter > 0;
        case Needs::grid:
            return is_grid(plan, parameter);
        case Needs::graph:
            break;
    }
    return plan.root(parameter).structure.graph.edges;
}

}  // namespace

std::span<const Shape> all_shapes() {
    return known_shapes;
}

const Shape* find_shape(std::string_view name) {
    for (const Shape& shape : known_shapes) {
        if (shape.name == name) return &shape;
    }
    return nullptr;
}

const Shape& boundary_shape() {
    return known_shapes.back();
}

std::vector<const Shape*> shapes_for(const Plan& plan) {
    std::vector<const Shape*> shapes;
    for (const Shape& shape : known_shapes) {
        bool met = shape.needs == Needs::nothing;
        for (int parameter = 0; parameter < std::ssize(plan.roots); ++parameter)
            met = met || parameter_meets(plan, parameter, shape.needs);
        if (met) shapes.push_back(&shape);
    }
    return shapes;
}

bool is_grid(const Plan& plan, int parameter) {
    if (plan.depth(parameter) < 2) return false;
    const Slot* row = &plan.root(parameter);
    while (!plan.slots[row->others].leaf) row = &plan.slots[row->others];
    const bool square =
        plan.range_at(plan.root(parameter), plan.ranges) == plan.range_at(*row, plan.ranges);
    return row->uniform && row->structure.sources.empty() && (square || !is_record(plan, *row));
}

}  // namespace ricochet::inputs
