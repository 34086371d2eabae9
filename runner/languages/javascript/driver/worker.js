// The driver for JavaScript: worker.js SOURCE FUNCTION MODE. See runner/worker/protocol.h.
//
// The source is the body of a function, so each case gets new top-level variables. What it can
// change beyond them (globals, built-in objects and their prototypes) is put back afterwards.
// A `vm` context would do both, but runs code many times slower.
"use strict";

const { openSync, readFileSync, readSync, writeSync } = require("node:fs");
const { Writable } = require("node:stream");
const { format, inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const REQUESTS = 3;
const REPLIES = 4;
const FILE_NAME = "submission.js";
const MOST_FRAMES = 8;
const now = process.hrtime.bigint;

/** The source has no function to call. */
class NoEntryPoint extends Error {}

/**
 * @param {number} descriptor
 * @param {string | Uint8Array} data
 */
function writeAll(descriptor, data) {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    for (let at = 0; at < bytes.length;) at += writeSync(descriptor, bytes, at);
}

/**
 * Replaces Node's streams, which queue output for an event loop that never runs here.
 * A case's first lines go out at once, so that they are seen even if it hangs.
 */
class Output {
    pending = "";
    printed = 0;

    constructor() {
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
    }

    /** @param {string} text */
    print(text) {
        this.pending += text;
        this.printed += text.length;
        if (this.printed < 4096 || this.pending.length > 65536) this.flush();
    }

    flush() {
        try {
            writeAll(1, this.pending);
        } catch {
            // The submission closed the descriptor.
        }
        this.pending = "";
    }

    reset() {
        this.printed = 0;
        for (const descriptor of [1, 2]) {
            try {
                writeSync(descriptor, "");
            } catch {
                openSync("/dev/null", "w"); // takes the lowest free number: this one
            }
        }
    }
}

/**
 * @param {any} object
 * @returns {() => void} puts the object's properties back as they are now
 */
function remember(object) {
    /** @type {any} */
    const saved = Object.getOwnPropertyDescriptors(object);
    const keys = Reflect.ownKeys(saved);
    const plain = keys.filter((key) => "value" in saved[key]);
    const values = plain.map((key) => saved[key].value);
    const { ownKeys, defineProperty } = Reflect;
    const { is, hasOwn } = Object;
    // Index loops, because iterators are among the things that may have been replaced.
    return () => {
        const current = ownKeys(object);
        for (let at = 0; current.length !== keys.length && at < current.length; at++) {
            if (!hasOwn(saved, current[at])) delete object[current[at]];
        }
        for (let at = 0; at < plain.length; at++) {
            if (!is(object[plain[at]], values[at]))
                defineProperty(object, plain[at], saved[plain[at]]);
        }
    };
}

function rememberBuiltIns() {
    const types = [Object, Array, String, Number, Boolean, Function, Map, Set];
    const typedArray = Object.getPrototypeOf(Int32Array.prototype);
    const prototypes = types.map((type) => type.prototype);
    return [...prototypes, ...types, typedArray, Math, JSON, console, globalThis].map(remember);
}

/** @param {unknown} value */
function describe(value) {
    if (value === undefined) return "nothing (undefined)";
    if (typeof value === "number" || typeof value === "bigint") return `${value}`.slice(0, 1000);
    return inspect(value, { breakLength: Infinity }).slice(0, 1000);
}

/**
 * @param {unknown} error
 * @param {boolean} compiled
 */
function describeError(error, compiled) {
    if (error instanceof NoEntryPoint) return `no_entry_point ${error.message}`;
    if (!(error instanceof Error)) return `threw threw ${describe(error)}`;
    if (error.message === "Array buffer allocation failed") return "memory";
    const lines = `${error.stack}`.split("\n");
    // A syntax error's stack starts with its place, the line and a caret.
    const place = compiled ? lines.filter((line) => line.includes(FILE_NAME)) : lines.slice(0, 3);
    const trace = place
        .slice(0, MOST_FRAMES)
        .map((line) => line.replace(/^ +at/, "at").slice(0, 200));
    const cause = `${error.name}: ${error.message}`.slice(0, 1000);
    return `${compiled ? "threw" : "no_entry_point"} ${[cause, ...trace].join("\n")}`;
}

/** @param {string} name */
function missing(name) {
    return new NoEntryPoint(`no function \`${name}\` found; is it commented out, or named otherwise?`);
}

/**
 * @param {string} source
 * @param {string} name
 * @returns {Function} runs the source and returns its function
 */
function prepare(source, name) {
    const parameters = ["exports", "require", "module", "__filename", "__dirname"];
    // Alone first, so that an unclosed brace is reported in the source and not in our last line.
    compileFunction(source, parameters, { filename: FILE_NAME });
    if (!source.includes(name)) throw missing(name);
    const body = `${source}\n;return typeof ${name} === "function" && ${name};`;
    return compileFunction(body, parameters, { filename: FILE_NAME });
}

/**
 * @param {Function} load
 * @param {string} name
 * @param {string} request
 */
function runCase(load, name, request) {
    const values = request
        .split("\x1e")
        .map((field) => (field[0] === "s" ? field.split("\x1f").slice(1) : Number(field.slice(1))));
    const scope = { exports: {} };
    const solution = load.call(scope.exports, scope.exports, require, scope, FILE_NAME, ".");
    if (typeof solution !== "function") throw missing(name);
    const started = now();
    const value = solution(...values);
    return `value ${now() - started} ${describe(value)}`;
}

/** @returns {Generator<string>} */
function* requests() {
    let buffer = Buffer.alloc(1 << 16);
    for (
        let held = 0, count;
        (count = readSync(REQUESTS, buffer, held, buffer.length - held, null));
    ) {
        const received = buffer.subarray(0, held + count);
        let start = 0;
        for (let end; (end = received.indexOf(10, start)) >= 0; start = end + 1) {
            yield received.toString("utf8", start, end);
        }
        held = received.copy(buffer, 0, start);
        if (held === buffer.length) buffer = Buffer.concat([buffer], 2 * held);
    }
}

function main() {
    const [path, name, mode] = process.argv.splice(2);
    const source = readFileSync(path, "utf8");
    const output = new Output();
    process.on("exit", () => output.flush());
    const restorers = mode === "cold" ? [] : rememberBuiltIns();
    /** @type {Function | undefined} */
    let load;
    writeAll(REPLIES, "ready\n");

    for (const request of requests()) {
        let reply;
        try {
            load ??= prepare(source, name);
            reply = runCase(load, name, request);
        } catch (error) {
            reply = describeError(error, load !== undefined);
        }
        for (let at = 0; at < restorers.length; at++) restorers[at]();
        output.flush();
        writeAll(REPLIES, reply.replaceAll("\n", "\x1f") + "\n");
        output.reset();
    }
}

main();
