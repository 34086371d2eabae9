// Node runs this first. It records the branches that run. See runner/profile/branches.h.
"use strict";

const { appendFileSync } = require("node:fs");
const { rewriteSubmission } = require("./rewriting");

const REACH = "__ricochetReach";
const BRANCH = "__ricochetBranch";
const RUNS_NOTHING = /^(?:Function|Class|Import|Export|Empty|Block)/;

/** @type {string[]} the name of each point, until it is reached */
const unreached = [];

/** @param {number} point */
function reach(point) {
    if (!unreached[point]) return;
    appendFileSync("samples", `reached ${unreached[point]}`);
    unreached[point] = "";
}

/**
 * @param {number} point
 * @param {unknown} value
 */
function branch(point, value) {
    reach(value ? point : point + 1);
    return value;
}

/**
 * @param {any} node
 * @param {boolean} isBranch
 */
function declare(node, isBranch) {
    const point = unreached.length;
    unreached.push(`${node.loc.start.line} ${isBranch ? point + 1 : 0}\n`);
    appendFileSync("samples", `point ${unreached[point]}`);
    return point;
}

/** @param {any} statement */
function runsCode(statement) {
    return statement && !statement.directive && !RUNS_NOTHING.test(statement.type);
}

Object.defineProperties(globalThis, { [REACH]: { value: reach }, [BRANCH]: { value: branch } });
rewriteSubmission((node, surround) => {
    const test = node.type === "LogicalExpression" ? node.left : node.test;
    if (test && test.type !== "Literal" && node.type !== "SwitchCase") {
        surround(test, ` ${BRANCH}(${declare(test, true)}, (`, "))");
        declare(test, true);
    }
    const block = /^(?:Program|BlockStatement|SwitchCase)$/.test(node.type);
    for (const statement of block ? (node.body ?? node.consequent).filter(runsCode) : []) {
        surround(statement, `${REACH}(${declare(statement, false)});`, "");
    }
    const bare = /^(?:If|For|While|DoWhile)/.test(node.type);
    for (const body of bare ? [node.body, node.consequent, node.alternate].filter(runsCode) : []) {
        surround(body, `{${REACH}(${declare(body, false)});`, "}");
    }
});
