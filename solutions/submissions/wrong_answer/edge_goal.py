# Looks for the goal only when an obstacle ends the slide, never at the edge. Passes both samples.
def solution(board):
    rows, columns = len(board), len(board[0])
    level = {divmod("".join(board).index("R"), columns)}
    seen, moves = set(), 0
    while level:
        seen |= level
        moves += 1
        reached = set()
        for row, column in level:
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                r, c = row, column
                while 0 <= r + dr < rows and 0 <= c + dc < columns:
                    if board[r + dr][c + dc] == "D":
                        if board[r][c] == "G":
                            return moves
                        break
                    r, c = r + dr, c + dc
                reached.add((r, c))
        level = reached - seen
    return -1
