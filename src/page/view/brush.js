// The brush is a square of cells, so that a stroke is a list of boxes, which the command takes too.
import { byId } from "./dom.js";
import { amend, commit, state } from "./state.js";

export function brushSize() {
  return Math.round(2 ** byId("brush", HTMLInputElement).valueAsNumber);
}

/** The part of the brush round a cell that is on the map. @param {Cell} cell */
export function brushBox([x, y]) {
  const size = brushSize();
  const [left, top] = [x - (size >> 1), y - (size >> 1)];
  const [right, bottom] = [Math.min(left + size, state.map.width) - 1, Math.min(top + size, state.map.height) - 1];
  return /** @type {const} */ ([Math.max(left, 0), Math.max(top, 0), right, bottom]);
}

/** Steps along a line, never diagonally, so that what is painted has no gap at a corner. @param {Cell} from @param {Cell} to */
function* stepsBetween(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const count = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / Math.max(brushSize() / 3, 1));
  let [x, y] = from;
  for (let i = 1; i <= count; i++) {
    x = from[0] + Math.round((dx * i) / count);
    yield /** @type {Cell} */ ([x, y]);
    y = from[1] + Math.round((dy * i) / count);
    yield /** @type {Cell} */ ([x, y]);
  }
}

/** Begins a stroke, and gives the function that carries it on. @param {Cell} from @param {boolean} isFree */
export function beginStroke(from, isFree) {
  const stamp = (/** @type {Cell} */ cell) => /** @type {Edit} */ ([...brushBox(cell), isFree]);
  commit({ edits: [...state.job.edits, stamp(from)] });
  return (/** @type {Cell} */ to) => {
    amend({ edits: [...state.job.edits, ...Array.from(stepsBetween(from, to), stamp)] });
    from = to;
  };
}

/** The same edits, where each that continues the one before it in a straight line is joined to it. @param {Edit[]} edits */
export function joinEdits(edits) {
  const joined = /** @type {Edit[]} */ ([]);
  for (const edit of edits) {
    const last = joined.at(-1);
    const continuesAlong = (/** @type {0 | 1} */ axis) =>
      last?.[4] === edit[4] &&
      [1 - axis, 3 - axis].every((side) => last[side] === edit[side]) &&
      edit[axis] <= +last[axis + 2] + 1 &&
      last[axis] <= +edit[axis + 2] + 1;
    if (last && (continuesAlong(0) || continuesAlong(1))) {
      [0, 1, 2, 3].forEach((side) => (last[side] = (side < 2 ? Math.min : Math.max)(+last[side], +edit[side])));
    } else {
      joined.push([...edit]);
    }
  }
  return joined;
}
