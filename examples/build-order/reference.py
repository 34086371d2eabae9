"""Builds a part as soon as it waits for no other. O(n + m)."""


def solution(n: int, rules: list[list[int]]) -> list[int]:
    followers: list[list[int]] = [[] for _ in range(n)]
    waits = [0] * n
    for first, second in rules:
        followers[first].append(second)
        waits[second] += 1
    order = [part for part in range(n) if waits[part] == 0]
    for part in order:
        for follower in followers[part]:
            waits[follower] -= 1
            if waits[follower] == 0:
                order.append(follower)
    return order
