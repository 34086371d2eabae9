const assert = require("node:assert/strict");
const { after, before, describe, test } = require("node:test");
const { browserNames, Visitor } = require("./browsers.js");

const stored = (name) => require(`../data/reports/${name}.json`);
const phone = { viewport: { width: 390, height: 800 } };

function accepted(path, cases) {
    return { path, verdict: "AC", cases_run: cases };
}

function wrong(path, rows, drawing, more = {}) {
    const failure = { case: "c", arguments: [rows], expected: 2, actual: -1, message: "wrong" };
    return { path, verdict: "WA", failure: { ...failure, drawing, ...more } };
}

const small = wrong("a.py", ["...", ".R.", "..G"], { start: [1, 1], moves: "R1D1" });

/** A path that stops on every cell of the first 60 rows, and one more: 6,000 moves. */
const long = wrong("long.py", Array(100).fill(".".repeat(100)), {
    start: [0, 0],
    moves: `${"R1".repeat(99)}D1${"L1".repeat(99)}D1`.repeat(30),
});

/** An empty board with G in its middle, where only the corners can be reached. */
const closed = wrong(
    "closed.py",
    Array.from({ length: 60 }, (_, row) => ({ 0: "R", 30: ".G" })[row] ?? "").map((start) =>
        start.padEnd(60, "."),
    ),
    { reachable: [0, 59].flatMap((row) => [0, 59].map((column) => [row, column])) },
    { expected: -1, actual: 4 },
);

const folder = "스터디/알고리즘 문제 풀이 모음/프로그래머스/레벨 2/";
const reason = "IndexError: list index out of range, in the loop over the neighbours";
const koreanPaths = ["169199. 리코쳇 로봇 너비 우선 탐색으로 다시 푼 풀이/김하늘.py", "나.py"].map(
    (name) => ({
        ...wrong(folder + name, ["R.G"], {}, { message: reason }),
        cases_run: 12345,
        run_seconds: 1.5,
        peak_memory_bytes: 5e7,
    }),
);

/** A repository whose names hold the letters of verdicts that they do not have. */
const mixed = {
    submissions: [
        { ...accepted("reverse.py", 1), problem: "1" },
        { ...wrong("stack.py", [], null), problem: "1" },
        {
            ...wrong("crash.py", [], null),
            verdict: "RE",
            problem: "2",
            problem_aliases: ["단어 변환"],
        },
    ],
};

const boardTests = {
    "steps through a route by button": (visitor) =>
        visitor.visit({ submissions: [small] }, async ({ page }) => {
            const status = async () => (await visitor.texts(".player output"))[0];
            assert.match(await status(), /^Start at row 2, column 2/);
            await page.click("[name=next]");
            assert.equal(await status(), "Move 1 of 2: right to row 2, column 3");
            assert.equal(await visitor.attribute(".trail", "points"), "1,1 2,1");
            await page.click("[name=last]");
            await page.click("[name=next]");
            assert.equal(await status(), "Move 2 of 2: down to row 3, column 3");
            await page.click("[name=previous]");
            assert.match(await status(), /^Move 1 /);
        }),

    "steps through 6,000 moves by keyboard, and draws a board only on demand": (visitor) =>
        visitor.visit({ submissions: Array(20).fill(long) }, async ({ page }) => {
            assert.equal((await page.$$(".player")).length, 3);
            await page.click("tr:last-child a");
            const board = "#submission-20 svg";
            await page.waitForSelector(board);
            const status = async () => (await visitor.texts("#submission-20 output"))[0];
            await visitor.press(board, "End");
            assert.equal(await status(), "Move 6000 of 6000: down to row 61, column 1");
            await visitor.press("#submission-20 input", "ArrowLeft");
            assert.equal(await status(), "Move 5999 of 6000: left to row 60, column 1");
            await page.click("#submission-20 [name=zoom]");
            assert.equal(await visitor.attribute(board, "viewBox"), "0 53 12 12");
            assert.ok((await visitor.texts(`${board} text`)).includes("5999"));
            await visitor.press(board, "Home");
            await visitor.press(board, "ArrowRight");
            assert.match(await status(), /^Move 1 /);
        }),

    "marks the stops of a large board without a route, and zooms anywhere": (visitor) =>
        visitor.visit({ submissions: [closed] }, async ({ page }) => {
            assert.equal(
                await visitor.attribute(".reachable", "d"),
                "M0 0h0 M59 0h0 M0 59h0 M59 59h0",
            );
            assert.deepEqual(await visitor.texts(".controls button"), ["Zoom"]);
            await page.click("[name=zoom]");
            assert.equal(await visitor.attribute("svg", "viewBox"), "0 0 12 12");
            await visitor.press("svg", "ArrowDown");
            assert.equal(await visitor.attribute("svg", "viewBox"), "0 3 12 12");
            await page.click("[name=zoom]");
            const { right, bottom } = await visitor.box("svg");
            await page.mouse.click(right - 10, bottom - 10);
            assert.equal(await visitor.attribute("svg", "viewBox"), "48 48 12 12");
        }),

    "speaks Korean": (visitor) =>
        visitor.visit(
            { submissions: [small] },
            async ({ page }) => {
                await page.click("[name=next]");
                assert.deepEqual(await visitor.texts(".player output"), [
                    "2번 중 1번째 이동: 오른쪽 방향, 2행 3열까지",
                ]);
            },
            { lang: "ko" },
        ),
};

const failureTests = {
    "copies an input and a replay command, by mouse and by keyboard": (visitor) => {
        const replay = "ricochet judge '내 풀이.py' --case c";
        const failure = { arguments: [["R<G", "..."], 7], names: ["board", "n"], replay };
        const report = { directory: "/home/me", submissions: [wrong("a.py", [], null, failure)] };
        return visitor.visit(report, async ({ page }) => {
            await page.click(".input .value .copy");
            assert.equal(await visitor.paste(), '["R<G", "..."]');
            await visitor.press(".replay .copy", "Enter");
            assert.equal(await visitor.paste(), replay);
            await visitor.press("h3 .copy", " ");
            assert.equal(await visitor.paste(), '["R<G", "..."]\n7');
            assert.deepEqual(await visitor.texts(".replay p"), [
                "Run it in this folder, or in your copy of it: /home/me",
            ]);
        });
    },

    "saves the input that a replay names by its file": (visitor) => {
        const saved = "/home/me/.cache/ricochet-cases/1.in";
        const failure = {
            input: "</script>\r\n##[한]\n",
            saved,
            replay: `ricochet --case ${saved}`,
        };
        return visitor.visit(
            { submissions: [wrong("a.py", [], null, failure)] },
            async ({ page }) => {
                assert.deepEqual(await visitor.texts(".replay code"), ["ricochet --case 1.in"]);
                await page.evaluate(() => {
                    URL.createObjectURL = (blob) => (window.blob = blob);
                    HTMLAnchorElement.prototype.click = function () {
                        window.savedAs = this.download;
                    };
                });
                await page.click(".download");
                const file = await page.evaluate(async () => [
                    window.savedAs,
                    await window.blob.text(),
                ]);
                assert.deepEqual(file, ["1.in", failure.input]);
            },
        );
    },

    "keeps a chart's labels legible and a long source line whole on a phone": (visitor) => {
        const time = { seconds: 1, stopped: false };
        const points = [10, 1e9].map((size) => ({ ...time, size, seconds: size / 1e9 }));
        const growth = { counts_items: true, largest_size: 1e9, points };
        const crash = wrong("a.py", [], null, { details: "board[row][column] + ".repeat(9) });
        const submissions = [{ ...crash, slowest: { size: "9", time, growth } }];
        const check = async ({ page }) => {
            const label = await visitor.box(".growth text:not(.time)");
            assert.ok(label.height >= 11 && label.right <= 390, JSON.stringify(label));
            assert.equal(
                await page.$eval(".listing pre", (pre) => pre.scrollWidth - pre.clientWidth),
                0,
            );
        };
        return visitor.visit({ submissions }, check, phone);
    },

    "selects just the input when there is no clipboard": (visitor) => {
        const failure = { arguments: [["R<G"], 7], names: ["board", "n"] };
        return visitor.visit(
            { submissions: [wrong("a.py", [], null, failure)] },
            async ({ page }) => {
                await page.evaluate(() =>
                    Object.defineProperty(navigator, "clipboard", { value: undefined }),
                );
                const selected = () => page.evaluate(() => getSelection().toString());
                await page.click("h3 .copy");
                assert.equal(await selected(), '["R<G"]\n7');
                await page.click(".input .value .copy");
                assert.equal(await selected(), '["R<G"]');
            },
        );
    },

    "explains the verdict and -1, with both values side by side on a phone": (visitor) =>
        visitor.visit(
            { submissions: [small] },
            async () => {
                assert.match((await visitor.texts(".meaning"))[0], /^Wrong answer/);
                assert.deepEqual(await visitor.texts(".answers h4"), [
                    "expected Copy",
                    "returned Copy",
                ]);
                assert.deepEqual(await visitor.texts(".answers p"), [
                    "2 moves",
                    "G cannot be reached",
                ]);
                const expected = await visitor.box(".answers .value:first-child");
                const returned = await visitor.box(".answers .value:last-child");
                assert.equal(expected.top, returned.top);
                assert.ok(expected.right <= returned.left && returned.right <= 390);
            },
            phone,
        ),

    "shows markup in a name, a value or output as text": (visitor) => {
        const markup = `"></pre></script><img src=x onerror="console.log(1)">&amp;`;
        const submissions = [wrong(markup, [markup], {}, { output: markup })];
        return visitor.visit({ submissions }, async ({ page }) => {
            assert.deepEqual(await visitor.texts("td a"), [markup]);
            assert.deepEqual(await visitor.texts(".input code"), [JSON.stringify([markup])]);
            assert.deepEqual(await visitor.texts(".listing pre"), [`${markup}\n`]);
            assert.equal(await page.$("img"), null);
        });
    },
};

const tableTests = {
    "sorts numbers by value and names by text, both ways": (visitor) => {
        const submissions = [accepted("b", 1000), accepted("c", 9), accepted("a", 20)];
        return visitor.visit({ submissions }, async ({ page }) => {
            const order = async () => (await visitor.texts("td a")).join("");
            await page.click("th.number button");
            assert.equal(await order(), "cab");
            await page.keyboard.press("Enter");
            assert.equal(await order(), "bac");
            await page.click("th.name button");
            assert.equal(await order(), "abc");
            assert.deepEqual(await visitor.texts("th[aria-sort]"), ["submission"]);
        });
    },

    "says a shared folder once, and leaves room for names and reasons": (visitor) =>
        visitor.visit({ submissions: koreanPaths }, async () => {
            const [body] = await visitor.texts("body");
            assert.equal(body.split(folder).length - 1, 1);
            for (const cell of ["td.name", "td.remark"])
                assert.ok((await visitor.box(cell)).width > 280, cell);
        }),

    "shows verdict, file and the whole reason on a phone": (visitor) =>
        visitor.visit(
            { submissions: koreanPaths },
            async ({ page }) => {
                for (const cell of ["td.bad", "td.name", "td.remark"]) {
                    const { left, right } = await visitor.box(cell);
                    assert.ok(left >= 0 && right > left && right <= 390, cell);
                }
                const hidden = (span) => span.scrollHeight - span.clientHeight;
                assert.equal(await page.$eval("td.remark span", hidden), 0);
            },
            phone,
        ),

    "groups a repository by problem, draws grids, and filters": (visitor) =>
        visitor.visit(stored("repository"), async ({ page }) => {
            assert.match((await visitor.texts(".problem h2"))[0], /^1844 /);
            assert.equal((await visitor.texts(".outcome")).at(-1), "2 files passed");
            const [first, below] = [".grid > :first-child", ".grid > :nth-child(5)"];
            assert.equal((await visitor.box(first)).left, (await visitor.box(below)).left);

            await page.click("[type=checkbox]");
            assert.deepEqual(await visitor.texts("#filter output"), ["Files shown: 3"]);
            await page.click("[type=checkbox]");
            // The path has U+2005 for its spaces.
            await page.type("[type=search]", "42586. ac");
            assert.equal((await visitor.texts(".submission .path")).length, 2);
            assert.deepEqual(await visitor.texts("h2"), ["42586 기능개발"]);
        }),

    "filters by a verdict's code or name, and by a problem's Korean title": (visitor) =>
        visitor.visit(mixed, async ({ page }) => {
            for (const [typed, files] of [
                ["RE", "crash.py"],
                ["ac", "reverse.py"],
                ["오답", "stack.py"],
                ["런타임 에러", "crash.py"],
                ["wrong answer re", "stack.py crash.py"],
                ["rev", "reverse.py"],
                ["단어 변환", "crash.py"],
            ]) {
                await page.$eval("[type=search]", (search) => (search.value = ""));
                await page.type("[type=search]", typed);
                assert.equal((await visitor.texts("summary .path")).join(" "), files, typed);
            }
        }),

    "filters by menus of verdict, severity, site and folder": (visitor) => {
        const submissions = [
            { ...wrong("./kim/1/a.py", [], null, { severity: "rare" }), problem: "boj/1" },
            { ...wrong("./kim/2/b.py", [], null, { severity: "limits" }), problem: "2" },
            { ...accepted("./lee/c.py", 1), problem: "2" },
        ];
        return visitor.visit({ submissions }, async ({ page }) => {
            for (const [menu, choice, files] of [
                ["verdict", "AC", "./lee/c.py"],
                ["severity", "rare", "./kim/1/a.py"],
                ["site", "Programmers", "./kim/2/b.py ./lee/c.py"],
                ["folder", "kim/", "./kim/1/a.py ./kim/2/b.py"],
                ["folder", "kim/2/", "./kim/2/b.py"],
            ]) {
                await page.select(`[name=${menu}]`, choice);
                assert.equal((await visitor.texts("summary .path")).join(" "), files, choice);
                await page.select(`[name=${menu}]`, "");
            }
            assert.deepEqual(await visitor.texts("[name=state]"), []);
        });
    },

    "shows what the filter says after Back": (visitor) =>
        visitor.visit(mixed, async ({ page }) => {
            await page.type("[type=search]", "WA");
            // With this listener the browser keeps only the form, and loads the page again.
            await page.evaluate(() => window.addEventListener("unload", () => {}));
            await page.goto(`${page.url()}?elsewhere`);
            await page.goBack();
            await page.waitForFunction(() => document.querySelector("#filter output").value);
            assert.deepEqual(await visitor.texts("summary .path"), ["stack.py"]);
        }),

    "fits a phone in dark mode, for every kind of report": async (visitor) => {
        for (const name of ["judge", "stress", "compare", "gate", "repository"]) {
            const check = async ({ page }) => {
                const [overflow, background] = await page.evaluate(() => [
                    document.documentElement.scrollWidth - document.documentElement.clientWidth,
                    getComputedStyle(document.body).backgroundColor,
                ]);
                assert.equal(overflow, 0, name);
                assert.ok(
                    background.match(/\d+/g).every((channel) => channel < 64),
                    background,
                );
            };
            await visitor.visit(stored(name), check, phone);
        }
    },
};

for (const browser of browserNames) {
    describe(`the HTML report in ${browser}`, () => {
        const visitor = new Visitor();
        before(() => visitor.start(browser));
        after(() => visitor.stop());
        for (const [name, run] of Object.entries({
            ...boardTests,
            ...failureTests,
            ...tableTests,
        })) {
            test(name, () => run(visitor));
        }
    });
}
