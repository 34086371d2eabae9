// Draws a failure's board when its details are first opened, and steps through the route.
// A board without a route shows where the robot can stop.

/** @typedef {{row: number, column: number}} Cell */
/** @typedef {Cell & {move: string}} Stop */
/** @typedef {(centre: Cell, step: number) => void} Show */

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

const template = /** @type {HTMLTemplateElement} */ (part(document, "#player"));

/**
 * Words something in the page's language.
 * @param {string} key the name of one of the template's phrases
 * @param {(string | number)[]} parts what stands for each `{}` in turn, or for `{0}` and so on
 * @returns {string} the phrase
 */
function say(key, ...parts) {
    let next = 0;
    const phrase = template.dataset[key] ?? "";
    return phrase.replace(/\{(\d?)\}/g, (_, index) =>
        String(parts[index ? Number(index) : next++]),
    );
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
 * @param {Cell} cell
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
    if (step === 0) return say("start", row + 1, column + 1);
    return say("move", step, stops.length - 1, say(move), row + 1, column + 1);
}

/**
 * Calls the action of a key that is pressed alone.
 * @template T
 * @param {HTMLElement} player
 * @param {Record<string, T>} keys what each key stands for
 * @param {(meaning: T) => void} act
 */
function connectKeys(player, keys, act) {
    player.addEventListener("keydown", (event) => {
        if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        act(keys[event.key]);
    });
}

/**
 * Lets the buttons, the slider and the keys choose a step of the route.
 * @param {HTMLElement} player
 * @param {Stop[]} stops
 * @param {Show} show
 * @returns {() => void} what shows the current step
 */
function connectRoute(player, stops, show) {
    const last = stops.length - 1;
    const points = stops.map(({ row, column }) => `${column},${row}`);
    const slider = /** @type {HTMLInputElement} */ (part(player, "input"));
    slider.max = String(last);
    part(player, ".route").setAttribute("points", points.join(" "));
    const advance = (/** @type {number} */ steps) => {
        slider.valueAsNumber += steps; // the slider keeps it within range
        const step = slider.valueAsNumber;
        part(player, ".trail").setAttribute("points", points.slice(0, step + 1).join(" "));
        part(player, ".robot").style.translate = `${stops[step].column}px ${stops[step].row}px`;
        part(player, "output").textContent = describeStep(stops, step);
        show(stops[step], step);
    };
    const page = Math.ceil(last / 50);
    const keys = {
        ArrowLeft: -1,
        ArrowRight: 1,
        PageUp: -page,
        PageDown: page,
        Home: -last,
        End: last,
    };
    connectKeys(player, keys, advance);
    for (const [name, steps] of Object.entries({ first: -last, previous: -1, next: 1, last })) {
        part(player, `[name=${name}]`).addEventListener("click", () => advance(steps));
    }
    slider.addEventListener("input", () => advance(0));
    return () => advance(0);
}

/**
 * Marks the stops of a board without a route, and lets a press or the keys move the zoomed view.
 * @param {HTMLElement} figure
 * @param {string[]} grid
 * @param {Show} show
 * @returns {() => void} what shows the current view
 */
function connectView(figure, grid, show) {
    const svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
    const zoom = part(figure, "[name=zoom]");
    const { reachable = "" } = figure.dataset;
    part(svg, ".reachable").setAttribute("d", reachable.replace(/(\d+),(\d+)/g, "M$2 $1h0"));
    const caption = [reachable && say("closed"), !zoom.hidden && say("look")];
    part(figure, "output").textContent = caption.filter(Boolean).join(" ");

    const startRow = Math.max(
        grid.findIndex((cells) => cells.includes("R")),
        0,
    );
    let centre = { row: startRow, column: grid[startRow].indexOf("R") };
    const within = (/** @type {number} */ place, /** @type {number} */ length) =>
        Math.max(zoomedSide / 2, Math.min(Math.floor(place), length - zoomedSide / 2));
    const lookAt = (/** @type {number} */ row, /** @type {number} */ column) => {
        centre = { row: within(row, grid.length), column: within(column, grid[0].length) };
        zoom.ariaPressed = "true";
        show(centre, 0);
    };
    if (!zoom.hidden) {
        svg.addEventListener("click", ({ clientX, clientY }) => {
            const place = new DOMPoint(clientX, clientY).matrixTransform(
                svg.getScreenCTM()?.inverse(),
            );
            lookAt(place.y, place.x);
        });
        const keys = {
            ArrowUp: [-3, 0],
            ArrowDown: [3, 0],
            ArrowLeft: [0, -3],
            ArrowRight: [0, 3],
        };
        connectKeys(figure, keys, ([down, right]) => {
            lookAt(
                within(centre.row, grid.length) + down,
                within(centre.column, grid[0].length) + right,
            );
        });
    }
    return () => show(centre, 0);
}

/**
 * Draws a board, with its controls.
 * @param {HTMLElement} figure
 */
function addPlayer(figure) {
    figure.append(template.content.cloneNode(true));
    const svg = part(figure, "svg");
    const zoom = part(figure, "[name=zoom]");
    const grid = (figure.dataset.rows ?? "").trimEnd().split("\n");
    const columns = Math.max(...grid.map((cells) => cells.length));
    const stops = readRoute(figure);
    const ends = drawGrid(svg, grid, columns);
    const large = Math.max(grid.length, columns) > legibleSide;
    zoom.hidden = !large;
    svg.ariaLabel = say("size", grid.length, columns);

    /** @type {Show} */
    const show = (centre, step) => {
        const side = zoom.ariaPressed === "true" ? zoomedSide : Infinity;
        const [width, height] = [Math.min(side, columns), Math.min(side, grid.length)];
        const left = Math.max(0, Math.min(centre.column - side / 2, columns - width));
        const top = Math.max(0, Math.min(centre.row - side / 2, grid.length - height));
        const far = large && side === Infinity;
        svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
        svg.style.maxWidth = `${width * Math.min(4, 30 / height)}rem`;
        svg.classList.toggle("far", far);
        const numbers = stops.map(({ row, column }, number) => {
            const inView =
                Math.abs(row - centre.row) < side && Math.abs(column - centre.column) < side;
            if (far || !inView || number === 0 || number === stops.length - 1) return "";
            return mark(number <= step ? "stop passed" : "stop", number, { row, column });
        });
        part(svg, ".marks").innerHTML = numbers.join("") + ends;
    };
    figure.classList.toggle("routeless", stops.length === 0);
    const redraw =
        stops.length > 0 ? connectRoute(figure, stops, show) : connectView(figure, grid, show);
    zoom.addEventListener("click", () => {
        zoom.ariaPressed = String(zoom.ariaPressed !== "true");
        redraw();
    });
    redraw();
}

for (const figure of document.querySelectorAll("figure")) {
    const details = /** @type {HTMLDetailsElement} */ (figure.closest("details"));
    const drawOnce = () => details.open && !figure.querySelector("svg") && addPlayer(figure);
    details.addEventListener("toggle", drawOnce);
    drawOnce();
}
