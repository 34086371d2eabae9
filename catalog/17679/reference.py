"""Keeps each column as a list from the bottom up, so that removing a block drops the rest."""


def solution(m: int, n: int, board: list[str]) -> int:
    columns = [list(column) for column in zip(*reversed(board))]
    while True:
        gone = set()
        for x, (left, right) in enumerate(zip(columns, columns[1:])):
            for y in range(min(len(left), len(right)) - 1):
                if left[y] == left[y + 1] == right[y] == right[y + 1]:
                    gone |= {(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)}
        if not gone:
            return m * n - sum(map(len, columns))
        for x, y in sorted(gone, reverse=True):
            del columns[x][y]
