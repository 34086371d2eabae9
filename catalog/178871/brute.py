"""Looks for each called runner in the list, and moves them up by one."""


def solution(players: list[str], callings: list[str]) -> list[str]:
    order = list(players)
    for name in callings:
        place = order.index(name)
        if place == 0:
            return []
        order.insert(place - 1, order.pop(place))
    return order
