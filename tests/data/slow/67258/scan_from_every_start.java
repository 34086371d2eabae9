// The scan starts afresh from every gem, which is quadratic when one kind lies only at the far end.
import java.util.*;

class Solution {
    public int[] solution(String[] gems) {
        int kinds = new HashSet<>(Arrays.asList(gems)).size();
        int[] best = {1, gems.length};
        for (int start = 0; start < gems.length; start++) {
            Set<String> seen = new HashSet<>();
            int end = start;
            while (end < gems.length && seen.size() < kinds) seen.add(gems[end++]);
            if (seen.size() < kinds) break;
            if (end - start - 1 < best[1] - best[0]) best = new int[] {start + 1, end};
        }
        return best;
    }
}
