"""Sorts the foods again before every mix."""


def solution(scoville: list[int], threshold: int) -> int:
    foods = scoville
    while min(foods) < threshold:
        if len(foods) == 1:
            return -1
        mildest, second, *others = sorted(foods)
        foods = others + [mildest + 2 * second]
    return len(scoville) - len(foods)
