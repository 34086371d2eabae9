"""Hours that lie k apart share no server, so it finds the neediest set of such hours."""


def solution(players: list[int], m: int, k: int) -> int:
    best = [0] * k
    for count in players:
        best.append(max(best[-1], best[-k] + count // m))
    return best[-1]
