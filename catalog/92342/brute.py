"""Tries every count of arrows on each ring, keeping the best play for each number used."""


def gain(points: int, own: int, rival: int) -> int:
    if own > rival:
        return points
    return -points if rival else 0


def solution(n: int, info: list[int]) -> list[int]:
    # The margin, and the shots from the lowest ring up, which compare as the tie-break does.
    best: dict[int, tuple[int, list[int]]] = {0: (0, [])}
    for points, rival in enumerate(reversed(info)):
        best = {
            total: max(
                (margin + gain(points, total - used, rival), shots + [total - used])
                for used, (margin, shots) in best.items()
                if used <= total
            )
            for total in range(n + 1)
        }
    margin, shots = best[n]
    return shots[::-1] if margin > 0 else [-1]
