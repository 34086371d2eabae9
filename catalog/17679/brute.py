"""Lets the blocks fall one cell at a time."""


def solution(m: int, n: int, board: list[str]) -> int:
    blocks = {(r, c): board[r][c] for r in range(m) for c in range(n)}
    while True:
        squares = [[(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)] for r, c in blocks]
        gone = {at for square in squares if len(set(map(blocks.get, square))) == 1 for at in square}
        if not gone:
            return m * n - len(blocks)
        blocks = {at: kind for at, kind in blocks.items() if at not in gone}
        while loose := [(r, c) for r, c in blocks if r + 1 < m and (r + 1, c) not in blocks]:
            for r, c in loose:
                blocks[r + 1, c] = blocks.pop((r, c))
