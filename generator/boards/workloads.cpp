#include "generator/boards/workloads.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <utility>

#include "board/transform.h"
#include "generator/boards/drafts/draft.h"
#include "generator/boards/drafts/stops.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

constexpr int boards_per_workload = 64;
constexpr std::uint64_t seed = 1;

Board with_any_goal(Draft draft, Random& random) {
    const Position goal = any_cell_but_start(draft, random);
    return with_goal(std::move(draft), goal);
}

template <int percent, bool farthest>
std::vector<Board> scattered_boards(Size size) {
    std::vector<Board> boards;
    for (int index = 0; index < boards_per_workload; ++index) {
        Random random(seed + percent, index);
        Draft draft = scattered(size, percent, random);
        boards.push_back(farthest ? with_farthest_goal(std::move(draft))
                                  : with_any_goal(std::move(draft), random));
    }
    return boards;
}

template <int percent>
constexpr auto uniform = scattered_boards<percent, false>;
template <int percent>
constexpr auto far = scattered_boards<percent, true>;

/// Toggles a few random cells, each only if the board keeps nearly all its stops and its depth.
Board perturbed(const Board& board, Random& random) {
    Draft draft = draft_of(board);
    const std::vector<Stop> before = find_stops(draft);
    for (int attempt = 0; attempt < 4; ++attempt) {
        Draft changed = draft;
        const Position cell = any_cell_but_start(draft, random);
        changed.set(cell, draft.blocked(cell) ? open_cell : obstacle_cell);
        const std::vector<Stop> after = find_stops(changed);
        if (100 * after.size() >= 97 * before.size() &&
            100 * after.back().moves >= 97 * before.back().moves) {
            draft = std::move(changed);
        }
    }
    return with_farthest_goal(std::move(draft));
}

/// One board of a family in each of its eight orientations, perturbed until the copies differ.
template <auto generate>
std::vector<Board> copies(Size size) {
    Random random(seed, 0);
    Board design = generate(size, seed, 0);
    std::vector<Board> boards;
    for (int turn = 0; std::ssize(boards) < boards_per_workload; ++turn) {
        Board copy = perturbed(design, random);
        if (std::ranges::find(boards, copy) == boards.end()) boards.push_back(std::move(copy));
        design = turn % 2 == 0 ? transposed(design) : mirrored(design);
    }
    return boards;
}

/// Scattered obstacles, moved one at a time out of the robot's way until it reaches many stops.
/// At these densities chance alone leaves it in a small pocket.
template <int percent>
Board connected(Size size, std::uint64_t design_seed, std::uint64_t index) {
    Random random(design_seed + percent, index);
    Draft draft = scattered(size, percent, random);
    const std::size_t wanted = size.cells() * 6 / 100;
    for (std::vector<Stop> stops = find_stops(draft); stops.size() < wanted;) {
        const Direction direction = random.pick(directions);
        const Position from = stepped(random.pick(stops).position, direction);
        const Position to = any_cell_but_start(draft, random);
        if (!draft.contains(from) || !draft.blocked(from) || draft.blocked(to)) continue;
        Draft changed = draft;
        changed.toggle(from);
        changed.toggle(to);
        if (std::vector<Stop> more = find_stops(changed); more.size() >= stops.size()) {
            draft = std::move(changed);
            stops = std::move(more);
        }
    }
    return with_farthest_goal(std::move(draft));
}

struct Workload {
    std::string_view name;
    std::vector<Board> (*boards)(Size size);
};

constexpr auto workloads = std::to_array<Workload>({
    {"empty", uniform<0>},
    {"uniform-2", uniform<2>},
    {"uniform-5", uniform<5>},
    {"uniform-10", uniform<10>},
    {"uniform-20", uniform<20>},
    {"uniform-35", uniform<35>},
    {"uniform-50", uniform<50>},
    {"far-2", far<2>},
    {"far-5", far<5>},
    {"far-10", far<10>},
    {"far-20", far<20>},
    {"far-35", far<35>},
    {"far-50", far<50>},
    {"deep", copies<generate_deep>},
    {"long-slides", copies<generate_long_slides>},
    {"connected-35", copies<connected<35>>},
    {"connected-50", copies<connected<50>>},
});

}  // namespace

std::span<const std::string_view> workload_names() {
    static constexpr auto names = [] {
        std::array<std::string_view, workloads.size()> result;
        std::ranges::transform(workloads, result.begin(), &Workload::name);
        return result;
    }();
    return names;
}

std::vector<Board> workload_boards(std::string_view name, int side) {
    const auto* const workload = std::ranges::find(workloads, name, &Workload::name);
    if (workload == workloads.end()) {
        throw std::invalid_argument("no workload is named " + std::string(name));
    }
    return workload->boards({side, side});
}

}  // namespace ricochet
