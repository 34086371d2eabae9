function solution(n, cables) {
    const neighbours = Array.from({ length: n }, () => []);
    for (const [one, other] of cables) {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    const entered = new Int32Array(n);
    const weak = [];
    let clock = 0;

    function visit(computer, parent) {
        let earliest = (entered[computer] = ++clock);
        for (const next of neighbours[computer]) {
            if (next === parent) continue;
            if (entered[next]) {
                earliest = Math.min(earliest, entered[next]);
                continue;
            }
            const below = visit(next, computer);
            if (below > entered[computer]) weak.push([computer, next]);
            earliest = Math.min(earliest, below);
        }
        return earliest;
    }

    visit(0, -1);
    return weak;
}
