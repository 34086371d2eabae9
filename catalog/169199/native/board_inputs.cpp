#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <limits>

#include "board/compact.h"
#include "catalog/169199/native/boards.h"
#include "generator/boards/enumeration.h"
#include "generator/boards/recipe.h"
#include "generator/boards/smaller.h"
#include "generator/boards/suite.h"
#include "generator/boards/workloads.h"
#include "generator/values/input_space.h"
#include "problem/folder/constraint_editor.h"

namespace ricochet {
namespace {

Case board_case(const Recipe& recipe) {
    return answered_case(recipe.board(), recipe.family->name, to_string(recipe));
}

Case board_case(const Board& board) {
    return answered_case(board, given_family, write_compact(board));
}

Case board_case(const SuiteBoard& entry) {
    Case made = answered_case(entry.board, entry.family, entry.id);
    made.cold = entry.extreme;
    return made;
}

const std::vector<SuiteBoard>& suite_boards() {
    static const std::vector<SuiteBoard> boards = make_suite();
    return boards;
}

/// Every board of that size and of its transpose, in turns, so that few obstacles come first.
Enumeration enumeration(Size size) {
    const std::uint64_t shapes = size.rows == size.columns ? 1 : 2;
    const auto at = [=](std::uint64_t position) {
        const Size shape = position % shapes == 0 ? size : Size{size.columns, size.rows};
        return board_case(nth_board(shape, position / shapes));
    };
    return {static_cast<std::uint64_t>(size.cells()), {shapes * board_count(size).value_or(0), at}};
}

/// A square board of about so many cells, from each family in turn.
std::optional<Case> designed_board(std::uint64_t cells, std::uint64_t seed, std::uint64_t index) {
    const Family& family = families()[index % families().size()];
    if (family.name == exhaustive_family) return std::nullopt;
    const int side = std::clamp(static_cast<int>(std::sqrt(cells)), min_side, max_side);
    return answered_case(family.generate({side, side}, seed, index), family.name);
}

class BoardInputs : public InputSource {
public:
    explicit BoardInputs(const ProblemDefinition& definition)
        : constraints_(definition.constraints) {}

    Cases suite() const override {
        return {suite_boards().size(),
                [](std::uint64_t at) { return board_case(suite_boards()[at]); }};
    }

    Cases stream(const Stream& stream) const override {
        Mix mix{.family = find_family(stream.family), .seed = stream.seed};
        if (mix.family == nullptr && !stream.family.empty()) {
            throw InputError(
                fmt::format("no family is called `{}`; `ricochet list` names them", stream.family));
        }
        if (!stream.size.empty()) mix.size = parse_size(stream.size);
        return {mix_length(mix).value_or(std::numeric_limits<std::uint64_t>::max()),
                [mix](std::uint64_t position) { return board_case(mixed_recipe(mix, position)); }};
    }

    std::optional<Case> find(std::string_view id) const override {
        if (const auto recipe = parse_recipe(id)) return board_case(*recipe);
        if (const auto board = read_compact(id)) return board_case(*board);
        const auto entry = std::ranges::find(suite_boards(), id, &SuiteBoard::id);
        if (entry == suite_boards().end()) return std::nullopt;
        return board_case(*entry);
    }

    Cases smaller(const Case& test_case) const override {
        const Board board = board_of(test_case.arguments);
        return {smaller_board_count(board), [board](std::uint64_t edit) -> std::optional<Case> {
                    const std::optional<Board> edited = smaller_board(board, edit);
                    if (!edited) return std::nullopt;
                    return board_case(*edited);
                }};
    }

    std::vector<Enumeration> enumerations() const override {
        return {enumeration({3, 3}), enumeration({3, 4})};
    }

    std::vector<Workload> workloads() const override {
        std::vector<Workload> result;
        for (const std::string_view name : workload_names()) {
            result.push_back({std::string(name)});
            for (const Board& board : workload_boards(name))
                result.back().cases.push_back(board_case(board));
        }
        return result;
    }

    const InputEditor* editor() const override {
        return editor_
            .get(true,
                 [this] {
                     return std::make_unique<const ConstraintEditor>(InputSpace(constraints_),
                                                                     CodedInputs{designed_board});
                 })
            .get();
    }

    std::vector<InputFamily> own_families() const override {
        std::vector<InputFamily> all;
        for (const Family& family : families())
            all.push_back({family.name, family.description, family.defeats});
        return all;
    }

private:
    std::shared_ptr<const Constraints> constraints_;
    mutable Once<bool, std::unique_ptr<const InputEditor>> editor_;
};

}  // namespace

std::shared_ptr<const InputSource> make_board_inputs(const ProblemDefinition& definition) {
    return std::make_shared<const BoardInputs>(definition);
}

}  // namespace ricochet
