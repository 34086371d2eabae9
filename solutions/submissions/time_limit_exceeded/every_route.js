// Lets a stop be entered again at equal depth, so it walks every shortest route.
function solution(board) {
  const columns = board[0].length;
  const cells = board.join("");
  const best = new Array(cells.length).fill(Infinity);
  const walk = (row, column, moves) => {
    if (moves > best[row * columns + column]) return;
    best[row * columns + column] = moves;
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      let r = row, c = column;
      while ((board[r + dr]?.[c + dc] ?? "D") !== "D") (r += dr), (c += dc);
      walk(r, c, moves + 1);
    }
  };
  walk(Math.floor(cells.indexOf("R") / columns), cells.indexOf("R") % columns, 0);
  const answer = best[cells.indexOf("G")];
  return answer === Infinity ? -1 : answer;
}
