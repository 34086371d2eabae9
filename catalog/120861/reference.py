"""Makes each move that stays on the board. O(n)."""


MOVES = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def solution(keyinput: list[str], board: list[int]) -> list[int]:
    x = y = 0
    for key in keyinput:
        dx, dy = MOVES[key]
        if abs(x + dx) <= board[0] // 2 and abs(y + dy) <= board[1] // 2:
            x, y = x + dx, y + dy
    return [x, y]
