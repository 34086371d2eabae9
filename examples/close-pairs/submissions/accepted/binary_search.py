import bisect


class Solution:
    def countPairs(self, times: List[int], gap: int) -> int:
        pairs = 0
        for index, time in enumerate(times):
            end = bisect.bisect_right(times, time + gap)
            pairs += end - index - 1
        return pairs
