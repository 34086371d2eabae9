import java.util.ArrayDeque;
import java.util.Queue;

// Breadth-first search, one level at a time: the level number is the move count.
class Solution {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] board) {
        int width = board[0].length();
        String cells = String.join("", board);
        boolean[] seen = new boolean[cells.length()];
        Queue<Integer> stops = new ArrayDeque<>();
        stops.add(cells.indexOf('R'));
        seen[stops.peek()] = true;

        for (int moves = 0; !stops.isEmpty(); moves++) {
            for (int left = stops.size(); left > 0; left--) {
                int from = stops.remove();
                if (cells.charAt(from) == 'G') return moves;
                for (int[] step : DIRECTIONS) {
                    int row = from / width, column = from % width;
                    while (isOpen(board, row + step[0], column + step[1])) {
                        row += step[0];
                        column += step[1];
                    }
                    int stop = row * width + column;
                    if (!seen[stop]) stops.add(stop);
                    seen[stop] = true;
                }
            }
        }
        return -1;
    }

    private static boolean isOpen(String[] board, int row, int column) {
        return row >= 0 && row < board.length && column >= 0 && column < board[row].length()
                && board[row].charAt(column) != 'D';
    }
}
