function solution(board) {
  const columns = board[0].length;
  const isOpen = (r, c) => r >= 0 && r < board.length && c >= 0 && c < columns && board[r][c] !== "D";
  const start = board.join("").indexOf("R");
  // A Map is iterated in the order of insertion, so it is the queue too.
  const moves = new Map([[start, 0]]);
  for (const [stop, count] of moves) {
    const row = Math.floor(stop / columns), column = stop % columns;
    if (board[row][column] === "G") return count;
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let r = row, c = column;
      while (isOpen(r + dr, c + dc)) (r += dr), (c += dc);
      if (!moves.has(r * columns + c)) moves.set(r * columns + c, count + 1);
    }
  }
  return -1;
}
