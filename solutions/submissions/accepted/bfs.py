from collections import deque


def solution(board):
    rows, columns = len(board), len(board[0])
    start = divmod("".join(board).index("R"), columns)
    moves = {start: 0}
    stops = deque([start])
    while stops:
        row, column = stop = stops.popleft()
        if board[row][column] == "G":
            return moves[stop]
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = row, column
            while 0 <= r + dr < rows and 0 <= c + dc < columns and board[r + dr][c + dc] != "D":
                r, c = r + dr, c + dc
            if (r, c) not in moves:
                moves[r, c] = moves[stop] + 1
                stops.append((r, c))
    return -1
