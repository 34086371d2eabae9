import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Breadth-first search from the camp, with the closed huts marked as seen. O(n). */
class Solution {
    private record Step(int hut, long metres) {}

    public long solution(int n, int[][] trails, int camp, int[] closed) {
        List<List<Step>> steps = new ArrayList<>();
        for (int hut = 0; hut <= n; hut++) steps.add(new ArrayList<>());
        for (int[] trail : trails) {
            steps.get(trail[0]).add(new Step(trail[1], trail[2]));
            steps.get(trail[1]).add(new Step(trail[0], trail[2]));
        }
        boolean[] seen = new boolean[n + 1];
        for (int hut : closed) seen[hut] = true;

        long longest = 0;
        Queue<Step> pending = new ArrayDeque<>(List.of(new Step(camp, 0)));
        while (!pending.isEmpty()) {
            Step here = pending.remove();
            seen[here.hut] = true;
            longest = Math.max(longest, here.metres);
            for (Step next : steps.get(here.hut)) {
                if (!seen[next.hut]) pending.add(new Step(next.hut, here.metres + next.metres));
            }
        }
        return longest;
    }
}
