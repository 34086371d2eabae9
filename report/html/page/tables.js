// Sorts a table by the column whose heading is pressed, and opens the submission that is linked to.

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Orders two cells of one column: by value if they have one, otherwise by text.
 * @param {HTMLElement} a
 * @param {HTMLElement} b
 * @returns {number} negative when `a` comes first
 */
function compareCells(a, b) {
    if (a.dataset.value || b.dataset.value) {
        return Number(a.dataset.value ?? 0) - Number(b.dataset.value ?? 0);
    }
    return collator.compare(a.textContent ?? "", b.textContent ?? "");
}

/**
 * Sorts upward, or downward if the column is sorted upward already.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of table.querySelectorAll("th")) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const [body] = table.tBodies;
    const column = heading.cellIndex;
    body.append(
        ...[...body.rows].sort((a, b) => sign * compareCells(a.cells[column], b.cells[column])),
    );
}

/**
 * Opens the submission that a fragment names, if it names one.
 * @param {string} fragment as in "#submission-3"
 */
function reveal(fragment) {
    document.getElementById(fragment.slice(1))?.setAttribute("open", "");
}

for (const table of document.querySelectorAll("table")) {
    for (const heading of table.querySelectorAll("th")) {
        heading.addEventListener("click", () => sortBy(table, heading));
    }
    for (const link of table.querySelectorAll("a")) {
        link.addEventListener("click", () => reveal(link.hash));
    }
}
reveal(location.hash);
