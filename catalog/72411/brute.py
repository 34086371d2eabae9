"""Takes the menus that two orders share, and counts the orders that hold each."""

from itertools import combinations


def solution(orders: list[str], course: list[int]) -> list[str]:
    dishes = [set(order) for order in orders]
    chosen = []
    for size in course:
        menus = {
            "".join(menu)
            for first, second in combinations(dishes, 2)
            for menu in combinations(sorted(first & second), size)
        }
        counts = {menu: sum(order.issuperset(menu) for order in dishes) for menu in menus}
        most = max(counts.values(), default=0)
        chosen += [menu for menu in menus if counts[menu] == most]
    return sorted(chosen)
