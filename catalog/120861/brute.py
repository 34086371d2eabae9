"""Follows each axis alone, counting from the edge."""


def solution(keyinput: list[str], board: list[int]) -> list[int]:
    position = []
    for side, back, forth in zip(board, ["left", "down"], ["right", "up"]):
        at = side // 2
        for key in keyinput:
            at = min(side - 1, max(0, at + (key == forth) - (key == back)))
        position.append(at - side // 2)
    return position
