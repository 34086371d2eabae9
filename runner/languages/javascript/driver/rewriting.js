// Lets an instrument change the source before it runs. Node needs --expose-internals for its own
// parser. See runner/profile/.
"use strict";

const fs = require("node:fs");

const [acorn, walk] = ["acorn/dist/acorn", "acorn-walk/dist/walk"].map((name) =>
    require(`internal/deps/acorn/${name}`),
);
const { readFileSync } = fs;

/** @typedef {(node: any, before: string, after: string) => void} Surround */
/** @typedef {(node: any, surround: Surround, source: string) => void} Visit */

/**
 * Every line stays in its place.
 * @param {string} source
 * @param {Visit} visit
 */
function rewritten(source, visit) {
    const tree = acorn.parse(source, {
        ecmaVersion: "latest",
        locations: true,
        allowReturnOutsideFunction: true,
        allowImportExportEverywhere: true,
    });
    const pieces = source.split("");
    /** @type {Surround} */
    const surround = (node, before, after) => {
        pieces[node.start] = before + pieces[node.start];
        pieces[node.end - 1] += after;
    };
    walk.full(tree, (/** @type {any} */ node) => visit(node, surround, source));
    return pieces.join("");
}

/** @param {Visit} visit comes to each node after those inside it */
function rewriteSubmission(visit) {
    // Both the driver and Node's own loader read the source in this way.
    Object.assign(fs, {
        readFileSync(/** @type {any} */ path, /** @type {any} */ options) {
            const content = readFileSync(path, options);
            return `${path}`.endsWith("submission.js") ? rewritten(`${content}`, visit) : content;
        },
    });
}

module.exports = { rewriteSubmission };
