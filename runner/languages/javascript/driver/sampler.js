// Runs the driver under V8's sampler: sampler.js WORKER ARGUMENT... See runner/profile/.
"use strict";

const { writeFileSync } = require("node:fs");
const { Session } = require("node:inspector");
const { runInNewContext } = require("node:vm");

const SAMPLED_MILLISECONDS = 700;

/** @typedef {import("node:inspector").Profiler.ProfileNode} ProfileNode */

/**
 * A line for each sample. The ticks of a built-in function name the line that called it.
 * @param {ProfileNode[]} nodes the root first
 */
function describeSamples(nodes) {
    const byId = new Map(nodes.map((node) => [node.id, node]));
    let text = "";
    /** @type {[ProfileNode | undefined, string][]} */
    const pending = [[nodes[0], "driver"]];
    for (const [node, outer] of pending) {
        if (!node) continue;
        const { url } = node.callFrame;
        let place = outer;
        if (url.endsWith("submission.js")) place = "source";
        else if (outer !== "driver" && /output\.js$|console|stream/.test(url)) place = "printing";
        else if (outer === "source" && url) place = "library";

        if (place === "printing") text += "printing\n".repeat(node.hitCount ?? 0);
        for (const { line, ticks } of place === "source" ? (node.positionTicks ?? []) : []) {
            text += `${line}\n`.repeat(ticks);
        }
        for (const child of node.children ?? []) pending.push([byId.get(child), place]);
    }
    return text;
}

process.argv.splice(1, 1);
const { exit } = process;
const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.start");
try {
    // Only a timeout gets the thread back from a call that never returns.
    const context = { drive: () => require(process.argv[1]) };
    runInNewContext("drive()", context, { timeout: SAMPLED_MILLISECONDS });
} finally {
    session.post("Profiler.stop", (error, result) => {
        if (!error) writeFileSync("samples", describeSamples(result.profile.nodes));
        exit();
    });
}
