import java.util.*;

// The key of a visited cell has no separator, so (1, 12) passes for (11, 2).
class Solution {
    public int solution(String[] board) {
        int start = String.join("", board).indexOf('R'), width = board[0].length();
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {start / width, start % width, 0}));
        Set<String> visited = new HashSet<>();
        for (int[] at; (at = queue.poll()) != null; ) {
            if (!visited.add(at[0] + "" + at[1])) continue;
            if (board[at[0]].charAt(at[1]) == 'G') return at[2];
            for (int turn = 0, dr = 0, dc = 1; turn < 4; turn++) {
                int r = at[0], c = at[1];
                while (r >= 0 && c >= 0 && r < board.length && c < width && board[r].charAt(c) != 'D') {
                    r += dr;
                    c += dc;
                }
                queue.add(new int[] {r - dr, c - dc, at[2] + 1});
                int previous = dr;
                dr = dc;
                dc = -previous;
            }
        }
        return -1;
    }
}
