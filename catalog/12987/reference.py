"""From the least up, each number beats the weakest opponent left if it can. O(n log n)."""


def solution(A: list[int], B: list[int]) -> int:
    opponents = sorted(A)
    wins = 0
    for number in sorted(B):
        wins += number > opponents[wins]
    return wins
