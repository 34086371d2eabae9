#include <queue>
#include <string>
#include <vector>

using namespace std;

int solution(vector<string> board) {
    const int rows = board.size(), columns = board[0].size();
    const auto is_open = [&](int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < columns && board[r][c] != 'D';
    };
    vector<int> moves(rows * columns, -1);
    queue<pair<int, int>> stops;
    for (int r = 0; r < rows; ++r) {
        if (const size_t c = board[r].find('R'); c != string::npos) {
            stops.emplace(r, c);
            moves[r * columns + c] = 0;
        }
    }
    for (; !stops.empty(); stops.pop()) {
        const auto [row, column] = stops.front();
        if (board[row][column] == 'G') return moves[row * columns + column];
        for (const auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int r = row, c = column;
            while (is_open(r + dr, c + dc)) r += dr, c += dc;
            if (moves[r * columns + c] >= 0) continue;
            moves[r * columns + c] = moves[row * columns + column] + 1;
            stops.emplace(r, c);
        }
    }
    return -1;
}
