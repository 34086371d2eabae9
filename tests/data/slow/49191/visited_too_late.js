// The search marks a boxer when he leaves the queue, so he is queued once for every shortest path.
function solution(n, results) {
  const beats = Array.from({ length: n + 1 }, () => []);
  const losesTo = Array.from({ length: n + 1 }, () => []);
  for (const [a, b] of results) {
    beats[a].push(b);
    losesTo[b].push(a);
  }
  function reached(graph, start) {
    const visited = new Set();
    const queue = [start];
    while (queue.length) {
      const here = queue.shift();
      visited.add(here);
      for (const next of graph[here]) if (!visited.has(next)) queue.push(next);
    }
    return visited.size - 1;
  }
  let known = 0;
  for (let i = 1; i <= n; i++) if (reached(beats, i) + reached(losesTo, i) === n - 1) known++;
  return known;
}
