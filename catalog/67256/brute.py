"""Numbers the keys from 1 to 12. A middle key is then reached in steps of 3 and 1."""


def solution(numbers: list[int], hand: str) -> str:
    places, used = [10, 12], ""
    for number in numbers:
        key = number or 11
        costs = [2 * sum(divmod(abs(key - place), 3)) for place in places]
        costs[hand == "left"] += 1
        side = [1, 0, costs.index(min(costs))][key % 3]
        places[side] = key
        used += "LR"[side]
    return used
