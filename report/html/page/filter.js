// Narrows a repository's report to the files that match some words.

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
                return { file, text: plain(`${heading} ${line}`) };
            }),
        };
    });
}

/**
 * Hides what the filter's words and its checkbox leave out, whenever either changes.
 * @param {HTMLElement} filter
 */
function connectFilter(filter) {
    const [search, failuresOnly] = filter.querySelectorAll("input");
    const [status] = filter.querySelectorAll("output");
    const groups = readGroups();
    filter.addEventListener("input", () => {
        const words = plain(search.value).split(/\s+/).filter(Boolean);
        let shown = 0;
        for (const { group, files } of groups) {
            for (const { file, text } of files) {
                const wanted = !failuresOnly.checked || "failed" in file.dataset;
                file.hidden = !wanted || !words.every((word) => text.includes(word));
                // The files of a note are counted under their problem already.
                if (!file.hidden && !group.closest(".notes")) shown++;
            }
            group.hidden = files.every(({ file }) => file.hidden);
            group.open = words.length > 0 || "failed" in group.dataset;
        }
        status.value = (status.dataset.count ?? "").replace(/\{0?\}/, shown.toLocaleString("en"));
    });
}

const filter = document.getElementById("filter");
if (filter) connectFilter(filter);
