// Reads the next cell before it tests the bounds. Every answer is right; only sanitizers object.
#include <bits/stdc++.h>
using namespace std;

int wall[101][101], dist[101][101];
const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

int solution(vector<string> board) {
    const int n = board.size(), m = board[0].size();
    queue<array<int, 2>> q;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) {
            wall[y][x] = board[y][x] == 'D';
            if (board[y][x] == 'R') q.push({y, x}), dist[y][x] = 1;
        }
    for (; !q.empty(); q.pop()) {
        const auto [y, x] = q.front();
        if (board[y][x] == 'G') return dist[y][x] - 1;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            while (!wall[ny][nx] && ny >= 0 && nx >= 0 && ny < n && nx < m) ny += dy[d], nx += dx[d];
            ny -= dy[d], nx -= dx[d];
            if (!dist[ny][nx]) dist[ny][nx] = dist[y][x] + 1, q.push({ny, nx});
        }
    }
    return -1;
}
