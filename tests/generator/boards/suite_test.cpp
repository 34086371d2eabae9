#include "generator/boards/suite.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "board/read.h"
#include "board/write.h"
#include "generator/boards/drafts/scores.h"
#include "generator/boards/enumeration.h"
#include "generator/boards/recipe.h"
#include "solutions/variants.h"
#include "tests/generator/boards/digest.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

TEST(Suite, NeverChanges) {
    Digest digest;
    for (const SuiteBoard& entry : make_suite()) digest.add(entry.id + write_board(entry.board));
    EXPECT_EQ(digest.value, 0x02f5f96f7d1b8476);
}

TEST(Suite, RunsFromSmallToLarge) {
    EXPECT_TRUE(std::ranges::is_sorted(
        make_suite(), {}, [](const SuiteBoard& entry) { return entry.board.size().cells(); }));
}

TEST(Suite, HasUniqueIdsThatAreSafeAsFileNames) {
    std::set<std::string> ids;
    for (const SuiteBoard& entry : make_suite()) {
        ASSERT_TRUE(ids.insert(entry.id).second) << entry.id;
        ASSERT_EQ(entry.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"),
                  std::string::npos);
    }
}

TEST(Suite, AgreesWithTheRecipesThatItsIdsName) {
    for (const SuiteBoard& entry : make_suite()) {
        const std::optional<Recipe> recipe = parse_recipe(entry.id);
        ASSERT_TRUE(!recipe || recipe->board() == entry.board) << entry.id;
    }
}

TEST(Suite, HoldsTheSitesSamples) {
    const std::vector<SuiteBoard> suite = make_suite();
    for (const std::string number : {"1", "2"}) {
        std::ifstream file(source_folder / ("tests/data/boards/sample_" + number + ".in"));
        const auto entry = std::ranges::find(suite, "sample-" + number, &SuiteBoard::id);
        ASSERT_NE(entry, suite.end());
        EXPECT_EQ(entry->board, read_board(file, "sample"));
    }
}

TEST(Suite, HoldsEverySmallestBoardEveryFamilyAndEverySide) {
    std::set<std::string> smallest;
    std::set<std::string_view> names;
    std::set<int> rows;
    std::set<int> columns;
    for (const auto& [id, family, board, extreme] : make_suite()) {
        if (board.size() == Size{3, 3}) smallest.emplace(board.cells());
        names.insert(family);
        rows.insert(board.rows());
        columns.insert(board.columns());
    }
    EXPECT_EQ(smallest.size(), board_count({3, 3}));
    for (const Family& family : families()) EXPECT_TRUE(names.contains(family.name)) << family.name;
    EXPECT_EQ(rows.size(), max_side - min_side + 1);
    EXPECT_EQ(columns, rows);
}

TEST(Suite, PutsStartAndAReachableGoalInEachCornerOfTheLargestBoard) {
    std::set<std::size_t> starts;
    std::set<std::size_t> goals;
    for (const SuiteBoard& entry : make_suite()) {
        if (entry.board.size() != Size{100, 100} || solve(entry.board) == unreachable) continue;
        starts.insert(entry.board.cells().find(start_cell));
        goals.insert(entry.board.cells().find(goal_cell));
    }
    for (const std::size_t corner : {0, 99, 9'900, 9'999}) {
        EXPECT_TRUE(starts.contains(corner) && goals.contains(corner)) << corner;
    }
}

TEST(Suite, AnswersMinusOneAtMostOnceInThreeOutsideTheEnumeration) {
    int boards = 0;
    int unsolvable = 0;
    for (const SuiteBoard& entry : make_suite()) {
        if (entry.family == exhaustive_family) continue;
        ++boards;
        unsolvable += solve(entry.board) == unreachable;
        EXPECT_TRUE(!entry.id.ends_with("-unreachable") || solve(entry.board) == unreachable);
    }
    EXPECT_LE(3 * unsolvable, boards);
}

TEST(Suite, JumpsFromFewRoutesToHopelesslyManyOnABoardThatRunsCold) {
    for (const SuiteBoard& entry : make_suite()) {
        const std::int64_t routes = most_routes(find_stops(draft_of(entry.board)));
        if (routes < 1'000) continue;
        EXPECT_GT(routes, 100'000'000'000) << entry.id;
        EXPECT_TRUE(entry.extreme);
        return;
    }
    FAIL() << "no board has many routes";
}

TEST(Suite, BreaksTheBoundsThatRandomBoardsKeep) {
    const std::vector<SuiteBoard> suite = make_suite();
    const auto board = [&](std::string_view id) {
        return suite.at(std::ranges::find(suite, id, &SuiteBoard::id) - suite.begin()).board;
    };
    const auto is_in_sixth_row = [](const Stop& stop) { return stop.position.row == 5; };
    EXPECT_EQ(std::ranges::count_if(find_stops(draft_of(board("full-row"))), is_in_sixth_row), 100);

    const Board sparse = board("few-obstacles");
    EXPECT_EQ(solve(sparse), 2 * std::ranges::count(sparse.cells(), obstacle_cell) + 8);
    EXPECT_GT(solve(board("deep-96x96-s96096-0-way-back")), 5'000);
}

TEST(Suite, HasTheAnswerThatAnIdPromises) {
    for (const SuiteBoard& entry : make_suite()) {
        const std::size_t at = entry.id.find("-in-");
        if (at == std::string::npos) continue;
        EXPECT_EQ(std::to_string(solve(entry.board)), entry.id.substr(at + 4)) << entry.id;
    }
}

TEST(Suite, MarksTwelveBoardsAsExtreme) {
    EXPECT_EQ(std::ranges::count(make_suite(), true, &SuiteBoard::extreme), 12);
}

}  // namespace
}  // namespace ricochet
