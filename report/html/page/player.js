// Draws a failure's board when its details are first opened, and steps through the route.

/** @typedef {{row: number, column: number, move: string}} Stop */

/** @type {Record<string, [string, number, number]>} */
const headings = { U: ["up", -1, 0], D: ["down", 1, 0], L: ["left", 0, -1], R: ["right", 0, 1] };

/** The longest side on which stops are numbered. */
const legibleSide = 24;
const zoomedSide = 12;

/**
 * Finds an element that the page's template is known to hold.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement} the first match
 */
function part(parent, selector) {
    return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * Reads a route that is given as a start, "1,1", and moves, "R1D1".
 * @param {HTMLElement} figure
 * @returns {Stop[]} the start and every stop; empty when there is no route
 */
function readRoute(figure) {
    const { start, moves = "" } = figure.dataset;
    if (!start) return [];
    let [row, column] = start.split(",").map(Number);
    const stops = [{ row, column, move: "" }];
    for (const [, letter, length] of moves.matchAll(/([UDLR])(\d+)/g)) {
        const [move, down, right] = headings[letter];
        row += down * Number(length);
        column += right * Number(length);
        stops.push({ row, column, move });
    }
    return stops;
}

/**
 * Makes a labelled disc.
 * @param {string} kind its class
 * @param {string | number} label never the report's own text
 * @param {{row: number, column: number}} cell
 * @returns {string} SVG markup
 */
function mark(kind, label, { row, column }) {
    const text = `<text class="digits-${String(label).length}" dy=".36em">${label}</text>`;
    const disc = `<g class="${kind}"><circle r="1"/>${text}</g>`;
    return `<g transform="translate(${column} ${row})">${disc}</g>`;
}

/**
 * Draws the parts that no step changes.
 * @param {HTMLElement} svg
 * @param {string[]} grid
 * @param {number} columns
 * @returns {string} the marks for the start and the goal
 */
function drawGrid(svg, grid, columns) {
    let lines = "";
    for (let row = 1; row < grid.length; row++) lines += `M0 ${row}h${columns}`;
    for (let column = 1; column < columns; column++) lines += `M${column} 0v${grid.length}`;
    let obstacles = "";
    let ends = "";
    grid.forEach((cells, row) => {
        [...cells].forEach((cell, column) => {
            if (cell === "D") obstacles += `M${column} ${row}h1v1h-1z`;
            if (cell === "R") ends += mark("start", "R", { row, column });
            if (cell === "G") ends += mark("goal", "G", { row, column });
        });
    });
    part(svg, ".lines").setAttribute("d", lines);
    part(svg, ".obstacles").setAttribute("d", obstacles);
    return ends;
}

/**
 * Says where a step leaves the robot.
 * @param {Stop[]} stops
 * @param {number} step
 * @returns {string} one sentence
 */
function describeStep(stops, step) {
    const { row, column, move } = stops[step];
    const place = `row ${row + 1}, column ${column + 1}`;
    if (step === 0) return `Start at ${place}. Step with the arrow keys.`;
    return `Move ${step} of ${stops.length - 1}: ${move} to ${place}`;
}

/**
 * Lets the buttons, the slider and the keys choose a step.
 * @param {HTMLElement} player
 * @param {number} last the number of moves
 * @param {(step: number) => void} show
 */
function connectControls(player, last, show) {
    const slider = /** @type {HTMLInputElement} */ (part(player, "input"));
    slider.max = String(last);
    const advance = (/** @type {number} */ steps) => {
        slider.valueAsNumber += steps; // the slider keeps it within range
        show(slider.valueAsNumber);
    };
    const page = Math.ceil(last / 50);
    /** @type {Record<string, number>} */
    const keys = {
        ArrowLeft: -1,
        ArrowRight: 1,
        PageUp: -page,
        PageDown: page,
        Home: -last,
        End: last,
    };
    player.addEventListener("keydown", (event) => {
        if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        advance(keys[event.key]);
    });
    for (const [name, steps] of Object.entries({ first: -last, previous: -1, next: 1, last })) {
        part(player, `[name=${name}]`).addEventListener("click", () => advance(steps));
    }
    slider.addEventListener("input", () => advance(0));
    const zoom = part(player, "[name=zoom]");
    zoom.addEventListener("click", () => {
        zoom.ariaPressed = String(zoom.ariaPressed !== "true");
        advance(0);
    });
    advance(0);
}

/**
 * Puts a picture and its controls above a board's text.
 * @param {HTMLElement} figure
 */
function addPlayer(figure) {
    const template = /** @type {HTMLTemplateElement} */ (part(document, "#player"));
    figure.prepend(template.content.cloneNode(true));
    const svg = part(figure, "svg");
    const zoom = part(figure, "[name=zoom]");
    const grid = (part(figure, "pre").textContent ?? "").trimEnd().split("\n");
    const columns = Math.max(...grid.map((cells) => cells.length));
    const stops = readRoute(figure);
    const points = stops.map(({ row, column }) => `${column},${row}`);
    const ends = drawGrid(svg, grid, columns);
    const large = Math.max(grid.length, columns) > legibleSide;
    zoom.hidden = !large;
    svg.ariaLabel = `A board of ${grid.length} rows and ${columns} columns`;
    part(svg, ".route").setAttribute("points", points.join(" "));

    const show = (/** @type {number} */ step) => {
        const stop = stops[step] ?? { row: 0, column: 0 };
        const side = zoom.ariaPressed === "true" ? zoomedSide : Infinity;
        const [width, height] = [Math.min(side, columns), Math.min(side, grid.length)];
        const left = Math.max(0, Math.min(stop.column - side / 2, columns - width));
        const top = Math.max(0, Math.min(stop.row - side / 2, grid.length - height));
        const far = large && side === Infinity;
        svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
        svg.style.maxWidth = `${width * Math.min(4, 30 / height)}rem`;
        svg.classList.toggle("far", far);
        const numbers = stops.map(({ row, column }, number) => {
            const inView = Math.abs(row - stop.row) < side && Math.abs(column - stop.column) < side;
            if (far || !inView || number === 0 || number === stops.length - 1) return "";
            return mark(number <= step ? "stop passed" : "stop", number, { row, column });
        });
        part(svg, ".marks").innerHTML = numbers.join("") + ends;
        if (stops.length === 0) return;
        part(svg, ".trail").setAttribute("points", points.slice(0, step + 1).join(" "));
        part(svg, ".robot").style.translate = `${stop.column}px ${stop.row}px`;
        part(figure, "output").textContent = describeStep(stops, step);
    };
    figure.classList.toggle("routeless", stops.length === 0);
    connectControls(part(figure, ".player"), Math.max(stops.length - 1, 0), show);
}

for (const details of document.querySelectorAll("details")) {
    const figure = details.querySelector("figure");
    if (!figure) continue;
    const drawOnce = () => details.open && !figure.querySelector("svg") && addPlayer(figure);
    details.addEventListener("toggle", drawOnce);
    drawOnce();
}
