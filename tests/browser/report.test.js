const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, describe, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const data = path.join(__dirname, "..", "data");

function accepted(name, cases) {
    return { path: name, verdict: "AC", cases_run: cases };
}

function wrong(name, rows, drawing, output = "") {
    const failure = {
        case: "c",
        arguments: [rows],
        expected: 2,
        message: "wrong",
        drawing,
        output,
    };
    return { path: name, verdict: "WA", failure };
}

const small = wrong("a.py", ["...", ".R.", "..G"], { start: [1, 1], moves: "R1D1" });

/** A path that stops on every cell of the first 60 rows, and one more: 6,000 moves. */
const long = wrong("long.py", Array(100).fill(".".repeat(100)), {
    start: [0, 0],
    moves: `${"R1".repeat(99)}D1${"L1".repeat(99)}D1`.repeat(30),
});

describe("the HTML report", () => {
    let browser;
    let folder;

    before(async () => {
        folder = fs.mkdtempSync(path.join(os.tmpdir(), "ricochet-page-"));
        const found = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
        browser = await chromium.launch({ executablePath: found.trim() });
    });

    after(async () => {
        await browser?.close();
        fs.rmSync(folder, { recursive: true });
    });

    /** Runs `check` on a report's page, which must log nothing and request nothing. */
    async function visit(report, check, options = {}) {
        const [json, html] = ["report.json", "report.html"].map((name) => path.join(folder, name));
        fs.writeFileSync(json, JSON.stringify({ format_version: 1, ...report }));
        fs.rmSync(html, { force: true });
        const run = spawnSync(process.env.RICOCHET, [
            "report",
            json,
            "--format",
            "html",
            "--output",
            html,
        ]);
        assert.ok(fs.existsSync(html), String(run.error ?? run.stderr));

        const page = await browser.newPage(options);
        const events = [];
        page.on("console", (message) => events.push(message.text()));
        page.on("pageerror", (error) => events.push(error.message));
        page.on("request", (request) => events.push(request.url()));
        const address = pathToFileURL(html).href;
        await page.goto(address);
        await check(page);
        await page.close();
        assert.deepEqual(events, [address]);
    }

    test("steps through a route by button", () =>
        visit({ submissions: [small] }, async (page) => {
            const status = page.getByRole("status");
            assert.match(await status.innerText(), /^Start at row 2, column 2/);
            await page.getByLabel("Next move").click();
            assert.equal(await status.innerText(), "Move 1 of 2: right to row 2, column 3");
            assert.equal(await page.locator(".trail").getAttribute("points"), "1,1 2,1");
            await page.getByLabel("Last move").click();
            await page.getByLabel("Next move").click();
            assert.equal(await status.innerText(), "Move 2 of 2: down to row 3, column 3");
            await page.getByLabel("Previous move").click();
            assert.match(await status.innerText(), /^Move 1 /);
        }));

    test("steps through 6,000 moves by keyboard among 200 submissions", () =>
        visit({ submissions: Array(200).fill(long) }, async (page) => {
            assert.equal(await page.locator(".player").count(), 3, "boards are drawn on demand");
            await page.getByRole("link").last().click();
            const details = page.locator("#submission-200");
            const board = details.getByRole("img");
            const status = details.getByRole("status");
            await board.press("End");
            assert.equal(await status.innerText(), "Move 6000 of 6000: down to row 61, column 1");
            await details.getByRole("slider").press("ArrowLeft");
            assert.equal(await status.innerText(), "Move 5999 of 6000: left to row 60, column 1");
            await details.getByRole("button", { name: "Zoom" }).click();
            assert.equal(await board.getAttribute("viewBox"), "0 53 12 12");
            assert.ok(await board.getByText("5999").isVisible());
            await board.press("Home");
            await board.press("ArrowRight");
            assert.match(await status.innerText(), /^Move 1 /);
        }));

    test("draws a board that has no route, without controls", () =>
        visit({ submissions: [wrong("a.py", ["RD.", "DD.", "..G"], {})] }, async (page) => {
            assert.deepEqual(await page.locator("svg text").allTextContents(), ["R", "G"]);
            assert.ok(await page.getByLabel("Next move").isHidden());
        }));

    test("sorts numbers by value and names by text, both ways", () => {
        const submissions = [accepted("b", 1000), accepted("c", 9), accepted("a", 20)];
        return visit({ submissions }, async (page) => {
            const order = async () => (await page.getByRole("link").allInnerTexts()).join("");
            await page.getByRole("button", { name: "cases" }).click();
            assert.equal(await order(), "cab");
            await page.keyboard.press("Enter");
            assert.equal(await order(), "bac");
            await page.getByRole("button", { name: "submission" }).click();
            assert.equal(await order(), "abc");
            assert.equal(await page.locator("th[aria-sort]").innerText(), "submission");
        });
    });

    test("shows markup in a name or in output as text", () => {
        const markup = `"></pre></script><img src=x onerror="console.log(1)">&amp;`;
        return visit({ submissions: [wrong(markup, [markup], {}, markup)] }, async (page) => {
            assert.equal(await page.getByRole("link").innerText(), markup);
            assert.equal(await page.locator("pre.output").innerText(), `${markup}\n`);
            assert.equal(await page.locator("img").count(), 0);
        });
    });

    for (const command of ["judge", "stress", "compare", "gate"]) {
        test(`of ${command} fits a phone in dark mode`, () => {
            const report = JSON.parse(
                fs.readFileSync(path.join(data, "reports", `${command}.json`)),
            );
            const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };
            const check = async (page) => {
                const [width, background] = await page.evaluate(() => [
                    document.documentElement.scrollWidth,
                    getComputedStyle(document.body).backgroundColor,
                ]);
                assert.equal(width, 360);
                assert.ok(
                    background.match(/\d+/g).every((channel) => channel < 64),
                    background,
                );
            };
            return visit(report, check, phone);
        });
    }
});
