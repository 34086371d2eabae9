# Stops at the first flash that is too late, but is still quadratic when all are close.
class Solution:
    def countPairs(self, times: List[int], gap: int) -> int:
        pairs = 0
        for early in range(len(times)):
            for late in range(early + 1, len(times)):
                if times[late] - times[early] > gap:
                    break
                pairs += 1
        return pairs
