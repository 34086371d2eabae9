// The memo takes 0 for "not computed", so a region of zeros is never memoised.
class Solution {
    int[][] memo;

    int best(int[][] t, int r, int c) {
        if (r == t.length - 1) return t[r][c];
        if (memo[r][c] != 0) return memo[r][c];
        return memo[r][c] = t[r][c] + Math.max(best(t, r + 1, c), best(t, r + 1, c + 1));
    }

    public int solution(int[][] triangle) {
        memo = new int[triangle.length][triangle.length];
        return best(triangle, 0, 0);
    }
}
