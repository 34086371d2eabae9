"""Adds up the indexes that match."""


def solution(seoul: list[str]) -> str:
    return "김서방은 " + str(sum(at for at, name in enumerate(seoul) if name == "Kim")) + "에 있다"
