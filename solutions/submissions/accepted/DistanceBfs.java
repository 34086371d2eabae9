import java.util.ArrayDeque;
import java.util.Queue;

// Breadth-first search in which the queue carries each stop's distance.
class Solution {
    record Stop(int row, int column, int moves) {
        Stop slide(String[] board, int down, int right) {
            int r = row + down, c = column + right;
            while (r >= 0 && r < board.length && c >= 0 && c < board[r].length()
                    && board[r].charAt(c) != 'D') {
                r += down;
                c += right;
            }
            return new Stop(r - down, c - right, moves + 1);
        }
    }

    public int solution(String[] board) {
        Queue<Stop> queue = new ArrayDeque<>();
        for (int row = 0; row < board.length; row++) {
            if (board[row].contains("R")) queue.add(new Stop(row, board[row].indexOf('R'), 0));
        }
        boolean[][] expanded = new boolean[board.length][board[0].length()];
        while (!queue.isEmpty()) {
            Stop stop = queue.remove();
            if (board[stop.row].charAt(stop.column) == 'G') return stop.moves;
            if (expanded[stop.row][stop.column]) continue;
            expanded[stop.row][stop.column] = true;
            queue.add(stop.slide(board, -1, 0));
            queue.add(stop.slide(board, 1, 0));
            queue.add(stop.slide(board, 0, -1));
            queue.add(stop.slide(board, 0, 1));
        }
        return -1;
    }
}
