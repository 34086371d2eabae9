// Opens a report's page in each browser.

const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const desktop = { width: 1100, height: 800 };

/** How Puppeteer starts each, by the name of its command. Both are in dark mode. */
const browsers = {
    chromium: {
        browser: "chrome",
        // Chromium does not start as root with its sandbox.
        args: [
            "--force-dark-mode",
            "--disable-component-update",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
    },
    "firefox-esr": {
        browser: "firefox",
        extraPrefsFirefox: { "layout.css.prefers-color-scheme.content-override": 0 },
    },
};

/** One browser with one tab, as starting either is slow. */
class Visitor {
    #events = [];
    #visits = 0;

    /**
     * Starts the browser.
     * @param {string} command a key of `browsers`
     */
    async start(command) {
        this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "ricochet-page-"));
        const found = execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" });
        const patient = { timeout: 300_000, protocolTimeout: 300_000 };
        this.browser = await puppeteer.launch({
            executablePath: found.trim(),
            ...patient,
            ...browsers[command],
        });
        this.page = await this.browser.newPage();
        this.page.setDefaultTimeout(120_000);
        this.page.on("console", (message) => this.#events.push(message.text()));
        this.page.on("pageerror", (error) => this.#events.push(error.message));
        this.page.on("request", (request) => {
            if (!/^(file|data):/.test(request.url())) this.#events.push(request.url());
        });
    }

    async stop() {
        await this.browser?.close();
        fs.rmSync(this.folder, { recursive: true });
    }

    /**
     * Runs `check` on a report's page, which must log nothing and use no network.
     * @param {object} report the fields of its JSON
     * @param {(visitor: Visitor) => Promise<void>} check
     * @param {{viewport?: {width: number, height: number}, lang?: string}} options
     */
    async visit(report, check, { viewport = desktop, lang = "en" } = {}) {
        const html = path.join(this.folder, `${++this.#visits}.html`);
        const json = path.join(this.folder, "report.json");
        fs.writeFileSync(json, JSON.stringify({ format_version: 1, ...report }));
        const command = ["report", json, "--lang", lang, "--output", html];
        const run = spawnSync(process.env.RICOCHET, command, {
            stdio: ["ignore", "ignore", "pipe"],
        });
        assert.ok(fs.existsSync(html), String(run.error ?? run.stderr));

        await this.page.setViewport(viewport);
        await this.page.goto(pathToFileURL(html).href);
        await check(this);
        assert.deepEqual(this.#events.splice(0), []);
    }

    /**
     * Reads the page.
     * @param {string} selector
     * @returns {Promise<string[]>} the text of each match that can be seen
     */
    texts(selector) {
        return this.page.$$eval(selector, (all) =>
            all.filter((each) => each.checkVisibility()).map((each) => each.textContent),
        );
    }

    /**
     * Measures the page.
     * @param {string} selector
     * @returns {Promise<DOMRect>} where the first match is
     */
    box(selector) {
        return this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
    }

    /**
     * @param {string} selector
     * @param {string} name
     * @returns {Promise<string>} that attribute of the first match
     */
    attribute(selector, name) {
        return this.page.$eval(selector, (element, key) => element.getAttribute(key), name);
    }

    /**
     * Presses a key on an element.
     * @param {string} selector
     * @param {string} key
     */
    async press(selector, key) {
        await this.page.$eval(selector, (element) => element.focus());
        await this.page.keyboard.press(key);
    }

    /**
     * Waits for the page to say that it copied something, and pastes that as a user would.
     * @returns {Promise<string>} what the clipboard held
     */
    async paste() {
        const { page } = this;
        await page.waitForSelector("#copied:not(:empty)");
        await page.evaluate(() => {
            document.getElementById("copied").value = "";
            document.body.appendChild(document.createElement("textarea")).focus();
        });
        await page.keyboard.down("Control");
        await page.keyboard.press("v");
        await page.keyboard.up("Control");
        await page.waitForFunction(() => document.activeElement.value);
        return page.evaluate(() => document.body.removeChild(document.activeElement).value);
    }
}

module.exports = { browserNames: Object.keys(browsers), Visitor };
