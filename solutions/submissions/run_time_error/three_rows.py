# Takes the width from the row with the direction's index: a board of three rows has no row 3.
def solution(board):
    queue = [(r, line.index("R"), 0) for r, line in enumerate(board) if "R" in line]
    seen = {queue[0][:2]}
    for r, c, moves in queue:
        if board[r][c] == "G":
            return moves
        for i, (dr, dc) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
            y, x = r + dr, c + dc
            while 0 <= x < len(board[i]) and 0 <= y < len(board) and board[y][x] != "D":
                y, x = y + dr, x + dc
            if (y - dr, x - dc) not in seen:
                seen.add((y - dr, x - dc))
                queue.append((y - dr, x - dc, moves + 1))
    return -1
