function solution(n, rules) {
    const needs = Array.from({ length: n }, () => []);
    const neededBy = new Int32Array(n);
    for (const [first, second] of rules) {
        needs[second].push(first);
        neededBy[first]++;
    }
    const ready = [...needs.keys()].filter((part) => neededBy[part] === 0);
    const backwards = [];
    while (ready.length > 0) {
        const part = ready.pop();
        backwards.push(part);
        for (const needed of needs[part]) {
            if (--neededBy[needed] === 0) ready.push(needed);
        }
    }
    return backwards.reverse();
}
