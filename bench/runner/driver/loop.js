// Calls `solution` on the boards of boards.txt for a second, and prints the calls a second.

const fs = require("node:fs");

/** @type {(board: string[]) => number} */
const solution = new Function(`${fs.readFileSync("solution.js", "utf8")}\nreturn solution;`)();
const boards = fs
    .readFileSync("boards.txt", "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));

const started = performance.now();
let calls = 0;
for (; performance.now() - started < 1000; calls += boards.length) {
    for (const board of boards) solution(board);
}
console.log((1000 * calls) / (performance.now() - started));
