// The answer that bmpway put in the page. Everything here is looked up, and nothing is searched for.

/** @typedef {[number, number]} Cell */

/**
 * @typedef {object} Route
 * @property {boolean} found If not, the corners are those of the way to the closest cell.
 * @property {number} ink
 * @property {Cell} target
 * @property {number[]} corners The x and y of each in turn.
 */

/**
 * @typedef {object} Facts
 * @property {string} name
 * @property {string} command
 * @property {number} width
 * @property {number} height
 * @property {number} farthest The greatest distance in any field.
 * @property {number} factor From a distance to the number that is shown, between `before` and `after`.
 * @property {string} before
 * @property {string} after
 * @property {[number, number, number][]} colours Of each ink.
 * @property {Record<"shades" | "unreached" | "outside" | "narrow" | "barrier", number>} inks
 * @property {Cell[]} starts
 * @property {{headline: string, remark: string, routes: Route[]}[]} fields
 */

/**
 * One value for each cell, row by row.
 * @typedef {object} Cells
 * @property {Uint8Array} inks
 * @property {Uint8Array} ways The direction back in the low four bits, and above them a bit for each closed door.
 * @property {Float32Array} distances
 */

/** @type {Facts} */
export const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "");

/** In the order of bmpway_direction. @type {Cell[]} */
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** @param {string} line */
function fromBase64(line) {
  const text = atob(line);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/**
 * @param {Element} script
 * @returns {Promise<Cells>}
 */
export async function readCells(script) {
  const packed = new Blob((script.textContent ?? "").trim().split("\n").map(fromBase64));
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const rows = new Uint8Array(await new Response(unpacked).arrayBuffer());
  const { width, height } = facts;
  const inks = new Uint8Array(width * height);
  const ways = new Uint8Array(width * height);
  const bits = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = 6 * width * y;
    inks.set(rows.subarray(row, row + width), width * y);
    ways.set(rows.subarray(row + width, row + 2 * width), width * y);
    for (let x = 0, at = row + 2 * width; x < width; x++, at++) {
      bits[width * y + x] = rows[at] | rows[at + width] << 8 | rows[at + 2 * width] << 16 | rows[at + 3 * width] << 24;
    }
  }
  return { inks, ways, distances: new Float32Array(bits.buffer) };
}

/** @param {Cell} cell */
export function isOnMap([x, y]) {
  return x >= 0 && y >= 0 && x < facts.width && y < facts.height;
}

/** @param {Cell} cell */
export function indexOf([x, y]) {
  return y * facts.width + x;
}

/**
 * The corners of the route from a cell to its base; none if the cell was not reached.
 * @param {Cells} cells
 * @param {Cell} cell
 */
export function traceBack(cells, [x, y]) {
  if (cells.distances[indexOf([x, y])] === Infinity) {
    return [];
  }
  const corners = [];
  for (let heading = -1; heading < STEPS.length; ) {
    const direction = cells.ways[y * facts.width + x] & 15;
    if (direction !== heading) {
      corners.push(x, y);
      heading = direction;
    }
    x += STEPS[heading]?.[0] ?? 0;
    y += STEPS[heading]?.[1] ?? 0;
  }
  return corners;
}

/** @param {number} distance */
export function lengthText(distance) {
  const value = distance * facts.factor;
  const rounded = Number.isInteger(value) ? value : Number(value < 1 ? value.toPrecision(3) : value.toFixed(2));
  return facts.before + rounded + (rounded === 1 ? facts.after.replace(/s$/, "") : facts.after);
}

/**
 * A cell's distance, or why it has none.
 * @param {Cells} cells
 * @param {Cell} cell
 */
export function cellText(cells, cell) {
  const { unreached, outside, narrow, barrier } = facts.inks;
  const reasons = { [unreached]: "not reached", [outside]: "outside", [narrow]: "too narrow", [barrier]: "barrier" };
  return `${cell}: ${reasons[cells.inks[indexOf(cell)]] ?? lengthText(cells.distances[indexOf(cell)])}`;
}

/** @param {number} ink */
export function colourOf(ink) {
  return `rgb(${facts.colours[ink]})`;
}
