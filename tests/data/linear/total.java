class Solution {
    public long solution(int[] a) {
        long total = 0;
        for (int item : a) total += item;
        return total;
    }
}
