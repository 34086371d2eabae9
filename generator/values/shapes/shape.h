#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// Which items of an array are alike, or in order.
enum class Arrangement : std::uint8_t {
    any,  ///< mostly random, and sometimes one of the others
    random,
    constant,
    ascending,
    descending,
    few,
    outlier,
    runs,
    periodic,
    zigzag,
    mountain,
    mirrored,
    similar,
};

/// Which of the allowed values are used.
enum class Spread : std::uint8_t {
    any,
    near_zero,
    uniform,
    lowest,
    highest,
    near_highest,
    cluster,
    bounds,
    magnitudes,
    round,
    multiples,
    shared,
};

enum class GridPattern : std::uint8_t {
    any,
    empty,
    full,
    scattered,
    striped,
    blocks,
    winding,
    maze
};
enum class GraphPattern : std::uint8_t {
    any,
    chain,
    star,
    caterpillar,
    binary,
    tree,
    sparse,
    dense
};

/// What an input must have for a shape to make a difference.
enum class Needs : std::uint8_t { nothing, numbers, array, strings, two_arguments, grid, graph };

struct Shape {
    std::string_view name;
    std::string_view description;
    Needs needs = Needs::nothing;
    int weight = 1;  ///< its share of a mixed sequence
    Arrangement arrangement = Arrangement::any;
    Spread spread = Spread::any;
    GridPattern grid = GridPattern::any;
    GraphPattern graph = GraphPattern::any;
};

/// The shapes that matter most at the largest size come first.
std::span<const Shape> all_shapes();
const Shape* find_shape(std::string_view name);
/// Puts one value at a bound, or next to it. The recipe's index says which.
const Shape& boundary_shape();
std::vector<const Shape*> shapes_for(const Plan& plan);

/// Whether a parameter is a rectangle of numbers or characters.
bool is_grid(const Plan& plan, int parameter);

}  // namespace ricochet::inputs
