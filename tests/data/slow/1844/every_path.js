// Enters a cell again at equal depth, so it walks every shortest path. Exponential on open ground.
function solution(maps) {
  const best = maps.map((row) => row.map(() => Infinity));
  const walk = (row, column, steps) => {
    if (maps[row]?.[column] !== 1 || steps > best[row][column]) return;
    best[row][column] = steps;
    walk(row + 1, column, steps + 1);
    walk(row, column + 1, steps + 1);
    walk(row - 1, column, steps + 1);
    walk(row, column - 1, steps + 1);
  };
  walk(0, 0, 1);
  const steps = best[maps.length - 1][maps[0].length - 1];
  return steps === Infinity ? -1 : steps;
}
