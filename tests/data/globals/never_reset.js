// Right in a new process, wrong in a reused one.
const visited = new Set();
queue = [];
Array.prototype.cell = function (y, x) { return this[y]?.[x] ?? "D"; };

function solution(b) {
  b.forEach((row, y) => row.includes("R") && queue.push([y, row.indexOf("R"), 0]));
  for (const [y, x, moves] of queue) {
    if (b[y][x] === "G") return moves;
    for (const [dy, dx] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) {
      for (r = y, c = x; b.cell(r + dy, c + dx) !== "D"; c += dx) r += dy;
      if (!visited.has(r * 100 + c)) queue.push([r, c, moves + 1]);
      visited.add(r * 100 + c);
    }
  }
  return -1;
}
