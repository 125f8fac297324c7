// Which part of the map is on the screen. A comparison has two panes, which show the same part.
import { changed, state } from "./state.js";

/** Pixels round a map that is fitted, and how many of them are paper. */
const MARGIN = 20;
const PAPER_MARGIN = 11;
const MOST_ZOOM = 120;

/** Lines and marks are as bold as in a picture that is this many pixels across. */
const SPAN = 800;

/** The most pixels in a frame, at rest and in motion. */
const MOST_PIXELS = 6e6;
const MOST_MOVING_PIXELS = 1.5e6;

export const camera = {
  /** The point at the middle of a pane, in cells from the map's corner. */
  x: 0,
  y: 0,
  /** CSS pixels a cell. */
  zoom: 1,
  isFitted: true,
  /** The size of a pane, and the corner of each, in CSS pixels. */
  width: 1,
  height: 1,
  panes: /** @type {Cell[]} */ ([[0, 0]]),
};

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

function fittingZoom(width = camera.width, height = camera.height) {
  const room = (/** @type {number} */ side) => Math.max(side - 2 * MARGIN, side / 2, 1);
  return Math.min(room(width) / state.map.width, room(height) / state.map.height, MOST_ZOOM);
}

/** Divides the stage into panes. @param {number} width @param {number} height @param {boolean} hasTwo */
export function arrange(width, height, hasTwo) {
  const isStacked = fittingZoom(width, height / 2) > fittingZoom(width / 2, height);
  camera.width = hasTwo && !isStacked ? width / 2 : width;
  camera.height = hasTwo && isStacked ? height / 2 : height;
  camera.panes = [[0, 0]];
  if (hasTwo) {
    camera.panes.push([width - camera.width, height - camera.height]);
  }
  if (camera.isFitted) {
    Object.assign(camera, { x: state.map.width / 2, y: state.map.height / 2, zoom: fittingZoom() });
  }
}

export function fit() {
  camera.isFitted = true;
  changed();
}

/** From pixels in a pane to cells from the map's corner. @param {Cell} pixel @returns {Cell} */
export function toMap([x, y]) {
  return [camera.x + (x - camera.width / 2) / camera.zoom, camera.y + (y - camera.height / 2) / camera.zoom];
}

/** And back. @param {Cell} point @returns {Cell} */
export function toPane([x, y]) {
  return [camera.width / 2 + (x - camera.x) * camera.zoom, camera.height / 2 + (y - camera.y) * camera.zoom];
}

/** The cell of the map that is nearest to a point. @param {Cell} point @returns {Cell} */
export function cellAt([x, y]) {
  return [clamp(Math.floor(x), 0, state.map.width - 1), clamp(Math.floor(y), 0, state.map.height - 1)];
}

/** @param {Cell} point */
export function isOnMap([x, y]) {
  return x >= 0 && y >= 0 && x < state.map.width && y < state.map.height;
}

/** @param {Cell} cell @returns {Cell} */
export function middleOf([x, y]) {
  return [x + 0.5, y + 0.5];
}

/** Zooms, and moves what was at the pixel `from` to the pixel `to`. @param {Cell} from @param {Cell} to */
export function moveCamera(from, to, factor = 1) {
  const [x, y] = toMap(from);
  camera.zoom = clamp(camera.zoom * factor, fittingZoom() / 2, MOST_ZOOM);
  camera.x = clamp(x - (to[0] - camera.width / 2) / camera.zoom, 0, state.map.width);
  camera.y = clamp(y - (to[1] - camera.height / 2) / camera.zoom, 0, state.map.height);
  camera.isFitted = false;
  changed();
}

/** @param {number} factor @param {Cell} pixel that stays in its place */
export function zoomBy(factor, pixel = [camera.width / 2, camera.height / 2]) {
  moveCamera(pixel, pixel, factor);
}

/** Pans just enough to show a cell. @param {Cell} cell */
export function reveal(cell) {
  const [x, y] = toPane(middleOf(cell));
  const inside = /** @type {Cell} */ ([
    clamp(x, MARGIN, camera.width - MARGIN),
    clamp(y, MARGIN, camera.height - MARGIN),
  ]);
  if (inside[0] !== x || inside[1] !== y) {
    moveCamera([x, y], inside);
  }
}

/** What the engine has to paint. @returns {Crop} */
export function visibleCrop() {
  const [left, top] = cellAt(toMap([0, 0]));
  const [right, bottom] = cellAt(toMap([camera.width, camera.height]));
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const budget = state.isDragging || state.front !== null ? MOST_MOVING_PIXELS : MOST_PIXELS;
  const wanted = camera.zoom * devicePixelRatio;
  const affordable = Math.floor(Math.sqrt(budget / (columns * rows * camera.panes.length)));
  const scale = Math.max(Math.min(Math.ceil(wanted - 0.1), affordable), 1);
  const shrink = clamp(Math.floor(1 / wanted), 1, 64);
  const [span, margin] = [SPAN, PAPER_MARGIN].map((pixels) => Math.ceil((pixels * scale) / camera.zoom));
  return { left, top, columns, rows, scale, shrink, span, margin, front: state.front };
}
