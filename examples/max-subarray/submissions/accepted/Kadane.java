class Solution {
    public long solution(int[] a) {
        long[] endingAt = new long[a.length];
        endingAt[0] = a[0];
        long best = a[0];
        for (int i = 1; i < a.length; i++) {
            endingAt[i] = Math.max(endingAt[i - 1], 0) + a[i];
            best = Math.max(best, endingAt[i]);
        }
        return best;
    }
}
