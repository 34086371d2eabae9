#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// Never cleared: the site starts a new process for each case.
static bool seen[100][100];
static struct { int row, column, moves; } stops[100 * 100];
static int head, tail;

static void visit(int row, int column, int moves) {
    if (seen[row][column]) return;
    seen[row][column] = true;
    stops[tail].row = row, stops[tail].column = column, stops[tail++].moves = moves;
}

int solution(const char* board[], size_t board_len) {
    const int rows = board_len, columns = strlen(board[0]);
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    for (int r = 0; r < rows; r++) {
        const char* start = strchr(board[r], 'R');
        if (start) visit(r, start - board[r], 0);
    }
    for (; head < tail; head++) {
        if (board[stops[head].row][stops[head].column] == 'G') return stops[head].moves;
        for (int d = 0; d < 4; d++) {
            int r = stops[head].row, c = stops[head].column;
            while (r >= 0 && r < rows && c >= 0 && c < columns && board[r][c] != 'D') {
                r += dr[d], c += dc[d];
            }
            visit(r - dr[d], c - dc[d], stops[head].moves + 1);
        }
    }
    return -1;
}
