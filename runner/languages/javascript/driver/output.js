// Replaces Node's streams, which queue output for an event loop that never runs here.
"use strict";

const { fstatSync, openSync } = require("node:fs");
const { Writable } = require("node:stream");
const { format } = require("node:util");
const { writeAll } = require("./codec");

class Output {
    pending = "";
    printed = 0;

    /** @param {number} eager how much goes out at once, so that it is seen even after a hang */
    constructor(eager) {
        this.eager = eager;
        const stream = new Writable({
            write: (chunk, _, done) => {
                this.print(chunk.toString());
                done();
            },
        });
        for (const name of ["stdout", "stderr"]) {
            Object.defineProperty(process, name, { value: stream });
        }
        console.log = (...values) => this.print(format(...values) + "\n");
        process.on("exit", () => this.flush());
    }

    /** @param {string} text */
    print(text) {
        this.pending += text;
        this.printed += text.length;
        if (this.printed < this.eager || this.pending.length > 65536) this.flush();
    }

    flush() {
        try {
            if (this.pending) writeAll(1, Buffer.from(this.pending));
        } catch {
            // The submission closed the descriptor.
        }
        this.pending = "";
    }
}

/** Returns whether the submission had closed one of the standard descriptors. */
function reopenDescriptors() {
    let closed = false;
    for (let descriptor = 0; descriptor <= 2; descriptor++) {
        try {
            fstatSync(descriptor);
        } catch {
            openSync("/dev/null", "r+"); // takes the lowest free number: this one
            closed = true;
        }
    }
    return closed;
}

module.exports = { Output, reopenDescriptors };
