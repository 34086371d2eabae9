"""One more character lengthens the longest palindrome by two at most. O(n^2), in slices."""


def solution(s: str) -> int:
    best = 0
    for end in range(1, len(s) + 1):
        for length in best + 2, best + 1:
            part = s[end - length : end]
            if length <= end and part == part[::-1]:
                best = length
                break
    return best
