#pragma once

#include <cstdint>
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

/// A construction against one known kind of fault. It decides values in place of the spread.
enum class Trap : std::uint8_t {
    no,
    overflow,
    moduli,
    permutation,
    consecutive,
    thue_morse,
    anti_quicksort,
    anti_hash,
    one_long,
};

/// What an input must have for a shape to make a difference.
enum class Needs : std::uint8_t {
    nothing,
    numbers,
    array,
    strings,
    two_arguments,
    grid,
    graph,
    large_integers,
    integer_array,
    long_sequence,
    many_integers,       ///< a long array of them, with many different values
    many_wide_integers,  ///< the same, over a range of a million
    several_lengths,
};

struct Shape {
    std::string_view name;
    std::string_view description;
    int weight = 1;  ///< its share of a mixed sequence
    Needs needs = Needs::nothing;
    Arrangement arrangement = Arrangement::any;
    Spread spread = Spread::any;
    GridPattern grid = GridPattern::any;
    GraphPattern graph = GraphPattern::any;
    Trap trap = Trap::no;
};

const Shape* find_shape(std::string_view name);
/// Puts one value at a bound, or next to it. The request's index says which.
const Shape& boundary_shape();
/// Those that make a difference. The ones that matter most at the largest size come first.
std::vector<const Shape*> shapes_for(const InputPlan& plan);
/// The same for the shapes that have a trap, which `shapes_for` leaves out.
std::vector<const Shape*> traps_for(const InputPlan& plan);
/// The lengths and the counts of vertices that the shape `one-long` puts at their limits in turn.
std::vector<int> size_variables(const InputPlan& plan);

/// All that decides a drawn input.
struct DrawRequest {
    enum class Scale : std::uint8_t {
        small,  ///< a few items, and seldom values near the upper bounds
        sized,  ///< about `size` items
        largest,
    };

    const Shape* shape = nullptr;
    Scale scale = Scale::small;
    std::uint64_t size = 0;
    std::uint64_t seed = 0;
    std::uint64_t index = 0;
};

}  // namespace ricochet::inputs
