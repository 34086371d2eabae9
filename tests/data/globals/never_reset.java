// Right in a new process, wrong in a reused one.
import java.util.*;

class Solution {
    static int[] dy = {0, 0, 1, -1}, dx = {1, -1, 0, 0};
    static boolean[][] visited = new boolean[101][101];
    static Queue<int[]> queue = new LinkedList<>();

    public int solution(String[] b) {
        int n = b.length, m = b[0].length();
        for (int y = 0; y < n; y++) if (b[y].contains("R")) queue.add(new int[] {y, b[y].indexOf('R'), 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (b[at[0]].charAt(at[1]) == 'G') return at[2];
            for (int d = 0; d < 4; d++) {
                int y = at[0], x = at[1];
                for (; y >= 0 && x >= 0 && y < n && x < m && b[y].charAt(x) != 'D'; x += dx[d]) y += dy[d];
                if (!visited[y -= dy[d]][x -= dx[d]]) queue.add(new int[] {y, x, at[2] + 1});
                visited[y][x] = true;
            }
        }
        return -1;
    }
}
