// Right in a new process, wrong in a reused one.
#include <bits/stdc++.h>
using namespace std;

int dy[4] = {0, 0, 1, -1}, dx[4] = {1, -1, 0, 0};
int dist[101][101];
queue<pair<int, int>> q;

int solution(vector<string> b) {
    int n = b.size(), m = b[0].size();
    for (int i = 0; i < n * m; i++)
        if (b[i / m][i % m] == 'R') q.push({i / m, i % m}), dist[i / m][i % m] = 1;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        if (b[y][x] == 'G') return dist[y][x] - 1;
        for (int d = 0; d < 4; d++) {
            int r = y, c = x;
            while (r >= 0 && c >= 0 && r < n && c < m && b[r][c] != 'D') r += dy[d], c += dx[d];
            r -= dy[d], c -= dx[d];
            if (!dist[r][c]) dist[r][c] = dist[y][x] + 1, q.push({r, c});
        }
    }
    return -1;
}
