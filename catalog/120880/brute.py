"""Takes the closest remaining number to a point just above n."""


def solution(numlist: list[int], n: int) -> list[int]:
    order = []
    while numlist:
        order.append(min(numlist, key=lambda number: abs(number - n - 0.25)))
        numlist.remove(order[-1])
    return order
