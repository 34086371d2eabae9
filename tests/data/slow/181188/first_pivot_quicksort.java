// The quicksort takes the first element as its pivot, so it is quadratic on sorted targets.
class Solution {
    void sort(int[][] a, int lo, int hi) {
        while (lo < hi) {
            int pivot = a[lo][1], i = lo - 1, j = hi + 1;
            while (true) {
                do i++; while (a[i][1] < pivot);
                do j--; while (a[j][1] > pivot);
                if (i >= j) break;
                int[] t = a[i];
                a[i] = a[j];
                a[j] = t;
            }
            if (j - lo < hi - j) {
                sort(a, lo, j);
                lo = j + 1;
            } else {
                sort(a, j + 1, hi);
                hi = j;
            }
        }
    }

    public int solution(int[][] targets) {
        sort(targets, 0, targets.length - 1);
        int shots = 0, end = 0;
        for (int[] t : targets) {
            if (t[0] >= end) {
                shots++;
                end = t[1];
            }
        }
        return shots;
    }
}
