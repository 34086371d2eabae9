#include "generator/boards/suite.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <map>
#include <ranges>
#include <utility>

#include "board/transform.h"
#include "generator/boards/drafts/draft.h"
#include "generator/boards/drafts/stops.h"
#include "generator/boards/enumeration.h"
#include "generator/boards/fixed_boards.h"
#include "generator/boards/recipe.h"
#include "generator/boards/variations.h"

namespace ricochet {
namespace {

using Suite = std::vector<SuiteBoard>;

struct Copy {
    std::string_view suffix;
    Board (*make)(const Board&);
};

constexpr Copy transpose{"-transposed", transposed};
constexpr Copy mirror{"-mirrored", mirrored};
constexpr Copy flip{"-flipped", flipped};
constexpr Copy cut_off{"-unreachable", with_unreachable_goal};
constexpr Copy detour{"-detour", with_detour};
constexpr Copy branching{"-branching", with_branching_end};
constexpr Copy way_back{"-way-back", with_way_back};

Recipe first_recipe(std::string_view family, Size size) {
    // A seed for each size, or boards of similar sizes would share their density.
    const std::uint64_t seed = family == exhaustive_family ? 0 : size.rows * 1000 + size.columns;
    return {find_family(family), size, seed};
}

void add_with_copies(Suite& suite, const SuiteBoard& entry, std::initializer_list<Copy> copies) {
    suite.push_back(entry);
    for (const Copy& copy : copies) {
        suite.push_back(
            {entry.id + std::string(copy.suffix), entry.family, copy.make(entry.board)});
    }
}

/// Adds the first `count` boards of a family, each followed by its copies.
void add(Suite& suite, std::string_view family, Size size, std::uint64_t count,
         std::initializer_list<Copy> copies = {}) {
    for (Recipe recipe = first_recipe(family, size); recipe.index < count; ++recipe.index) {
        add_with_copies(suite, {to_string(recipe), family, recipe.board()}, copies);
    }
}

void add_samples(Suite& suite) {
    suite.push_back({"sample-1", "sample", {{5, 7}, "...D..R.D.G.......D.DD....D...D...."}});
    suite.push_back({"sample-2", "sample", {{4, 4}, ".D.R.....G.....D"}});
}

/// Faults of logic show on some small board, and small boards are nearly free.
void add_small_boards(Suite& suite) {
    add(suite, exhaustive_family, {3, 3}, board_count({3, 3}).value_or(0));
    for (int rows = min_side; rows <= 12; ++rows) {
        for (int columns = rows == min_side ? 4 : min_side; columns <= 12; ++columns) {
            add(suite, "uniform", {rows, columns}, 2);
            add(suite, "far", {rows, columns}, 12);
            add(suite, "reachable", {rows, columns}, 6);
            add(suite, "near-miss", {rows, columns}, 5);
            add(suite, "edges", {rows, columns}, 4);
        }
    }
}

/// Every longer side occurs as the rows and as the columns of a board.
void add_every_side(Suite& suite) {
    Random random(0, 0);
    for (int side = 13; side < max_side; ++side) {
        const std::uint64_t count = side <= 32 ? 5 : 1;
        const int other = random.between(side / 2, side);
        const int narrow = random.between(min_side, 12);
        add(suite, "far", {side, other}, count, {transpose});
        add(suite, "far", {narrow, side}, count, {transpose});
        add(suite, "reachable", {other, side}, count);
        add(suite, side % 2 == 0 ? "near-miss" : "edges", {side, side}, 2);
    }
}

/// Bounds are met only at the longest side.
void add_longest_side(Suite& suite) {
    for (const int other : {3, 4, 10, 50, 99}) {
        add(suite, "edges", {other, max_side}, other <= 10 ? 20 : 4, {transpose});
        add(suite, "far", {other, max_side}, 3, {transpose});
        add(suite, "near-miss", {other, max_side}, other <= 10 ? 5 : 1, {transpose});
    }
    const Size largest{max_side, max_side};
    add(suite, "uniform", largest, 4);
    add(suite, "far", largest, 10);
    add(suite, "reachable", largest, 6);
    add(suite, "near-miss", largest, 5);
    add(suite, "edges", largest, 12, {transpose, mirror, flip});
}

/// On a deep board two cells in three lie on the only route, so almost any two keys that collide,
/// and any cap, cut it.
void add_deep_boards(Suite& suite) {
    for (const Size size : {Size{6, 9}, {12, 13}, {20, 20}, {3, 100}, {11, 64}, {33, 40}}) {
        add(suite, "deep", size, 1, {transpose, mirror, flip, cut_off});
    }
    for (const Size size : {Size{37, 100}, {65, 70}, {99, 100}}) {
        add(suite, "deep", size, 1, {transpose, mirror, cut_off, branching});
    }
    add(suite, "deep", {100, 100}, 2, {transpose, mirror, flip, cut_off, detour, branching});
}

/// A sentinel that equals the answer does harm only then.
void add_exact_answers(Suite& suite) {
    const auto add_answers = [&](Size size, const auto& answers) {
        const Recipe recipe = first_recipe("deep", size);
        const Board deep = recipe.board();
        for (const int moves : answers) {
            suite.push_back({fmt::format("{}-in-{}", to_string(recipe), moves), recipe.family->name,
                             with_goal_within(deep, moves)});
        }
    };
    add_answers({22, 22}, std::views::iota(10, 258));
    add_answers({42, 42}, std::array{300, 400, 500, 511, 512, 882, 999, 1000, 1001, 1023, 1024});
    add_answers({100, 100}, std::array{2000, 2048, 2500, 3000, 4095, 4096, 5000});
    // Other numbers that people type for "very large".
    add_answers({42, 42}, std::array{333, 444, 499, 555, 600, 666, 700, 777, 800, 888, 900, 987});
    add_answers({65, 70}, std::array{1111, 1200, 1234, 1500, 1999, 2001, 2047, 2222});
    add_answers({100, 100}, std::array{2999, 3333, 3999, 4000, 4321, 4444, 4999, 5001, 5555, 6000});
}

/// An obstacle in a corner matters to almost no route, so random boards do not try it.
void add_blocked_corners(Suite& suite) {
    Draft draft = empty_draft({max_side, max_side});
    constexpr int last = max_side - 1;
    draft.set({last, 0}, obstacle_cell);
    const Board left = with_goal(draft, {last - 1, 0});
    for (int number = 0; const Board& board : {left, mirrored(left)}) {
        for (const Board& turn : {board, flipped(board)}) {
            suite.push_back({fmt::format("blocked-corner-{}", ++number), "edges", turn});
        }
    }
}

/// An exponential solver should run out of time once, not come close many times. So the first
/// board that is hard for it is hopeless: 8x8 for trying every path, 24x24 for every shortest
/// one.
void add_costly_boards(Suite& suite) {
    add(suite, "many-stops", {8, 8}, 1);
    add(suite, "many-stops", {8, 9}, 1);
    add(suite, "many-stops", {9, 10}, 1, {cut_off});
    add(suite, "many-routes", {10, 10}, 1, {transpose});
    add(suite, "many-routes", {24, 24}, 1, {cut_off, transpose, mirror, flip});
    add(suite, "many-routes", {100, 100}, 1, {cut_off, transpose, mirror});
    add(suite, "many-stops", {40, 60}, 1, {transpose});
    add(suite, "many-stops", {100, 100}, 2, {cut_off, transpose});
    add(suite, "wide-levels", {100, 100}, 1, {transpose, mirror, flip});
    add(suite, "long-slides", {6, 100}, 1, {transpose});
    add(suite, "long-slides", {100, 100}, 1, {cut_off, transpose, mirror});
}

/// A queue that overflows loses some stop, and the answer is wrong only if G is on that one.
void add_long_queues(Suite& suite) {
    for (const Size size : {Size{5, 5}, {7, 5}, {7, 7}, {8, 8}, {9, 9}, {12, 12}}) {
        const Recipe recipe = first_recipe("long-queues", size);
        const Draft draft = draft_of(recipe.board());
        const std::vector<Stop> stops = find_stops(draft);
        for (int number = 0; const Stop& stop : longest_queue_of(stops)) {
            add_with_copies(suite,
                            {fmt::format("{}-goal-{}", to_string(recipe), ++number),
                             recipe.family->name, with_goal(draft, stop.position)},
                            {transpose, mirror, flip});
        }
    }
}

/// Each breaks a bound that holds on all other boards of the suite.
void add_counterexamples_to_bounds(Suite& suite) {
    add(suite, "deep", {96, 96}, 1, {way_back});
    add_with_copies(suite, {"full-row", "long-slides", full_row_board()}, {transpose});
    add_with_copies(suite, {"few-obstacles", "deep", few_obstacles_board()}, {transpose});
}

/// Boards with equally many cells keep their order.
Suite from_small_to_large(Suite suite) {
    std::map<int, Suite> by_cells;
    for (SuiteBoard& entry : suite)
        by_cells[entry.board.size().cells()].push_back(std::move(entry));
    suite.clear();
    for (auto& [cells, boards] : by_cells) std::ranges::move(boards, std::back_inserter(suite));
    return suite;
}

constexpr auto extreme_ids = std::to_array<std::string_view>({
    "deep-3x100-s3100-0",
    "deep-3x100-s3100-0-transposed",
    "many-routes-24x24-s24024-0",
    "far-100x100-s100100-0",
    "deep-100x100-s100100-0",
    "deep-100x100-s100100-0-transposed",
    "deep-100x100-s100100-0-unreachable",
    "many-routes-100x100-s100100-0",
    "many-stops-100x100-s100100-0",
    "many-stops-100x100-s100100-0-unreachable",
    "long-slides-100x100-s100100-0",
    "long-slides-100x100-s100100-0-transposed",
});

}  // namespace

std::vector<SuiteBoard> make_suite() {
    Suite suite;
    add_samples(suite);
    add_costly_boards(suite);
    add_small_boards(suite);
    add_every_side(suite);
    add_longest_side(suite);
    add_blocked_corners(suite);
    add_deep_boards(suite);
    add_exact_answers(suite);
    add_long_queues(suite);
    add_counterexamples_to_bounds(suite);
    for (SuiteBoard& entry : suite) entry.extreme = std::ranges::count(extreme_ids, entry.id) > 0;
    return from_small_to_large(std::move(suite));
}

}  // namespace ricochet
