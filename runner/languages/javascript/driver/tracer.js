// Node runs this first. It records where a number passes 2^53, and where numbers would be sorted as
// text. Those it sorts by value, so that the answer shows whether that was the fault.
"use strict";

const { appendFileSync } = require("node:fs");
const { rewriteSubmission } = require("./rewriting");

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
rewriteSubmission((node, surround, source) => {
    const calculates =
        node.type === "CallExpression"
            ? CONVERSIONS.includes(source.slice(node.callee.start, node.callee.end))
            : node.right && ARITHMETIC.test(node.operator);
    if (calculates) surround(node, ` ${CHECK}(${node.loc.start.line}, `, ")");
});
