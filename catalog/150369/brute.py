"""Lists every box, and sends the truck for the farthest ones until none is left."""


def boxes(counts: list[int]) -> list[int]:
    return [house for house, count in enumerate(counts, 1) for _ in range(count)]


def solution(cap: int, n: int, deliveries: list[int], pickups: list[int]) -> int:
    full, empty = boxes(deliveries), boxes(pickups)
    distance = 0
    while full or empty:
        distance += 2 * max(full[-1:] + empty[-1:])
        del full[-cap:], empty[-cap:]
    return distance
