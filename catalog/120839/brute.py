"""Takes the next hand in the cycle."""


def solution(rsp: str) -> str:
    return "".join("2052"["205".index(hand) + 1] for hand in rsp)
