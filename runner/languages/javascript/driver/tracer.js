// Node runs this first, with --expose-internals for its own parser. It records where a number
// passes 2^53, and where numbers would be sorted as text. Those it sorts by value, so that the
// answer shows whether that was the fault. See runner/profile/.
"use strict";

const fs = require("node:fs");

const [acorn, walk] = ["acorn/dist/acorn", "acorn-walk/dist/walk"].map((name) =>
    require(`internal/deps/acorn/${name}`),
);
const { appendFileSync, readFileSync } = fs;
const CHECK = "__ricochetCheck";
const ARITHMETIC = /^(?:[-+*]|\*\*)=?$/;
const CONVERSIONS = ["Number", "parseInt", "Math.pow"];
const recorded = new Set();

/**
 * @param {string} kind
 * @param {number} line
 * @param {unknown} value
 */
function record(kind, line, value) {
    if (recorded.has(kind + line)) return;
    recorded.add(kind + line);
    appendFileSync("samples", `${kind} ${line} ${value}\n`);
}

/**
 * @param {number} line
 * @param {unknown} value
 */
function check(line, value) {
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) record("unsafe", line, value);
    return value;
}

/**
 * The source with a check around each calculation, and every line in its place.
 * @param {string} source
 */
function withChecks(source) {
    const tree = acorn.parse(source, {
        ecmaVersion: "latest",
        locations: true,
        allowReturnOutsideFunction: true,
        allowImportExportEverywhere: true,
    });
    const pieces = source.split("");
    // The walk comes to a node after those inside it.
    walk.full(tree, (/** @type {any} */ node) => {
        const calculates =
            node.type === "CallExpression"
                ? CONVERSIONS.includes(source.slice(node.callee.start, node.callee.end))
                : node.right && ARITHMETIC.test(node.operator);
        if (!calculates) return;
        pieces[node.start] = ` ${CHECK}(${node.loc.start.line}, ${pieces[node.start]}`;
        pieces[node.end - 1] += ")";
    });
    return pieces.join("");
}

/** @param {unknown} item */
function isNumeric(item) {
    return typeof item === "string"
        ? /^-?\d+$/.test(item)
        : ["number", "bigint"].includes(typeof item);
}

/** @param {(compare?: Function) => unknown[]} sort */
function watched(sort) {
    /**
     * @this {unknown[]}
     * @param {Function} [compare]
     */
    return function (compare) {
        const sorted = sort.call(this, compare);
        if (compare || !Array.isArray(sorted) || !sorted.every(isNumeric)) return sorted;
        const early = sorted.find((item, at) => Number(item) > Number(sorted[at + 1]));
        const place = early !== undefined && /submission\.js:(\d+)/.exec(`${new Error().stack}`);
        if (!place) return sorted;
        record("sort", Number(place[1]), early);
        return sort.call(
            this,
            (/** @type {unknown[]} */ ...pair) => Number(pair[0]) - Number(pair[1]),
        );
    };
}

const arrays = /** @type {any} */ (Array.prototype);
for (const name of ["sort", "toSorted"]) {
    if (arrays[name]) arrays[name] = watched(arrays[name]);
}
Object.defineProperty(globalThis, CHECK, { value: check });
// Both the driver and Node's own loader read the source in this way.
Object.assign(fs, {
    readFileSync(/** @type {any} */ path, /** @type {any} */ options) {
        const content = readFileSync(path, options);
        return `${path}`.endsWith("submission.js") ? withChecks(`${content}`) : content;
    },
});
