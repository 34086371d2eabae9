// Narrows a repository's report to the files that match some words and the choices of its menus.

/** What people call each verdict besides its code. The space in a name is optional. */
const verdictNames = {
    AC: "accepted|정답",
    WA: "wrong ?answer|오답",
    TLE: "time ?limit(?: exceeded)?|시간 ?초과",
    MLE: "memory ?limit(?: exceeded)?|메모리 ?초과",
    OLE: "output ?limit(?: exceeded)?|출력 ?초과",
    RE: "runtime ?error|런타임(?: ?에러| ?오류)?",
    CE: "compile ?error|컴파일(?: ?에러| ?오류)?",
    UB: "undefined ?behaviou?r|정의되지 ?않은 ?동작",
};

/**
 * Makes text comparable with what people type: paths from macOS have decomposed Hangul, and those
 * from BaekjoonHub have unusual spaces.
 * @param {string | null | undefined} text
 * @returns {string} its plain, lower-case form
 */
function plain(text) {
    return (text ?? "").normalize("NFKC").toLowerCase();
}

/**
 * Takes the verdicts out of what was typed, as `RE` must not find every name with those letters.
 * @param {string} typed
 * @returns {{verdicts: string[], words: string[]}} a file needs any verdict, and all the words
 */
function readQuery(typed) {
    let rest = plain(typed).replace(/\s+/g, " ");
    const verdicts = [];
    for (const [code, names] of Object.entries(verdictNames)) {
        const without = rest.replace(new RegExp(`(?:^| )(?:${code}|${names})(?= |$)`, "gi"), "");
        if (without !== rest) verdicts.push(code);
        rest = without;
    }
    return { verdicts, words: rest.split(" ").filter(Boolean) };
}

/** A menu gets deeper folders only while it stays this short. */
const mostFolders = 100;

/**
 * @param {HTMLElement} file
 * @returns {string[]} the folders above it, from the top down, as in ["a/", "a/b/"]
 */
function foldersOf(file) {
    const path = file.querySelector("summary .path")?.textContent ?? "";
    const names = path.split("/").filter((name) => name !== "" && name !== ".");
    return names.slice(1).map((_, depth) => `${names.slice(0, depth + 1).join("/")}/`);
}

/**
 * @param {HTMLElement} file
 * @param {string} name a menu's
 * @returns {string[]} the choices of that menu that show the file
 */
function choicesOf(file, name) {
    return name === "folder" ? foldersOf(file) : [file.dataset[name] ?? ""].filter(Boolean);
}

/**
 * Gives a menu the choices that some file has, and hides it if it has none.
 * @param {HTMLSelectElement} menu
 * @param {HTMLElement[]} files
 */
function fillMenu(menu, files) {
    const ofEach = files.map((file) => choicesOf(file, menu.name));
    const downTo = (/** @type {number} */ depth) =>
        new Set(ofEach.flatMap((choices) => choices.slice(0, depth)));
    let choices = downTo(1);
    for (let depth = 2; ; depth++) {
        const more = downTo(depth);
        if (more.size === choices.size || more.size > mostFolders) break;
        choices = more;
    }
    for (const choice of [...choices].sort()) menu.add(new Option(choice, choice));
    menu.hidden = choices.size === 0;
}

/**
 * Lists each problem, note and reason for skipping, with its files and the text that finds each.
 * @returns {{group: HTMLDetailsElement, files: {file: HTMLElement, text: string}[]}[]} the groups
 */
function readGroups() {
    const groups = /** @type {NodeListOf<HTMLDetailsElement>} */ (
        document.querySelectorAll(".problem, .files")
    );
    return [...groups].map((group) => {
        const heading = (group.querySelector("h2") ?? group.firstElementChild)?.textContent;
        const files = /** @type {NodeListOf<HTMLElement>} */ (
            group.querySelectorAll(".submission, li")
        );
        return {
            group,
            files: [...files].map((file) => {
                const line = (file.querySelector("summary") ?? file).textContent;
                return { file, text: plain(`${heading} ${group.dataset.aliases ?? ""} ${line}`) };
            }),
        };
    });
}

/**
 * Hides what the filter's words, menus and checkbox leave out, whenever one changes.
 * @param {HTMLElement} filter
 */
function connectFilter(filter) {
    const [search, failuresOnly] = filter.querySelectorAll("input");
    const [status] = filter.querySelectorAll("output");
    const groups = readGroups();
    const menus = [...filter.querySelectorAll("select")];
    const allFiles = groups.flatMap(({ files }) => files.map(({ file }) => file));
    for (const menu of menus) fillMenu(menu, allFiles);
    const apply = () => {
        const chosen = menus.filter((menu) => menu.value);
        const { verdicts, words } = readQuery(search.value);
        let shown = 0;
        for (const { group, files } of groups) {
            for (const { file, text } of files) {
                const wanted =
                    (!failuresOnly.checked || "failed" in file.dataset) &&
                    chosen.every(({ name, value }) => choicesOf(file, name).includes(value)) &&
                    (verdicts.length === 0 || verdicts.includes(file.dataset.verdict ?? ""));
                file.hidden = !wanted || !words.every((word) => text.includes(word));
                // The files of a note are counted under their problem already.
                if (!file.hidden && !group.closest(".notes")) shown++;
            }
            group.hidden = files.every(({ file }) => file.hidden);
            group.open =
                verdicts.length + words.length + chosen.length > 0 || "failed" in group.dataset;
        }
        status.value = (status.dataset.count ?? "").replace(/\{0?\}/, shown.toLocaleString("en"));
    };
    filter.addEventListener("input", apply);
    const isSet = () => search.value || failuresOnly.checked || menus.some((menu) => menu.value);
    // After Back or a reload, the browser fills the filter in again without an event of its own.
    window.addEventListener("pageshow", ({ persisted }) =>
        setTimeout(() => !persisted && isSet() && apply()),
    );
}

const filter = document.getElementById("filter");
if (filter) connectFilter(filter);
