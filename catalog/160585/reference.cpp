// A position can arise when the counts of marks fit alternate turns, and whoever has a line
// made the last move. O(1).
#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace {

using Line = std::array<int, 3>;

constexpr std::array<Line, 8> lines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

bool has_line(const std::string& cells, char mark) {
    return std::ranges::any_of(lines, [&](const Line& line) {
        return std::ranges::all_of(line, [&](int cell) { return cells[cell] == mark; });
    });
}

}  // namespace

int solution(const std::vector<std::string>& board) {
    const std::string cells = board[0] + board[1] + board[2];
    const auto lead = std::ranges::count(cells, 'O') - std::ranges::count(cells, 'X');
    if (lead != 0 && lead != 1) return 0;
    if (has_line(cells, 'O') && lead != 1) return 0;
    if (has_line(cells, 'X') && lead != 0) return 0;
    return 1;
}
