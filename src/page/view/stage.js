// Puts the engine's pictures on the canvas, with the cursor and the ruler over them.
import { arrange, camera, toPane } from "./camera.js";
import { byId } from "./dom.js";
import { state } from "./state.js";
import { cursorBox } from "./tools.js";

const LEAST_CURSOR = 11;

/** Sizes the canvas and its panes. */
export function measureStage() {
  const { width, height } = byId("map").getBoundingClientRect();
  arrange(width, height, state.job.compare);
}

/** Strokes the path so that it shows on any colour. @param {CanvasRenderingContext2D} pen */
function strokeBoldly(pen) {
  Object.assign(pen, { lineWidth: 4, strokeStyle: "#fff", lineJoin: "round", lineCap: "round" }).stroke();
  Object.assign(pen, { lineWidth: 2, strokeStyle: "#111" }).stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {ImageBitmap} picture @param {Crop} crop */
function drawPicture(pen, picture, { left, top, scale, shrink, margin }) {
  const corner = toPane([left - margin / scale, top - margin / scale]);
  const enlargement = (camera.zoom * shrink) / scale;
  pen.imageSmoothingEnabled = enlargement * devicePixelRatio < 3;
  pen.drawImage(picture, ...corner, picture.width * enlargement, picture.height * enlargement);
}

/** @param {CanvasRenderingContext2D} pen @param {Cell} cell */
function drawCursor(pen, cell) {
  const [left, top, right, bottom] = cursorBox(cell);
  const [x, y] = toPane([(left + right + 1) / 2, (top + bottom + 1) / 2]);
  const [width, height] = [right - left, bottom - top].map((side) => Math.max((side + 1) * camera.zoom, LEAST_CURSOR));
  pen.beginPath();
  pen.rect(x - width / 2, y - height / 2, width, height);
  strokeBoldly(pen);
}

/** @param {CanvasRenderingContext2D} pen @param {Cell[]} ends */
function drawRuler(pen, ends) {
  pen.beginPath();
  ends.forEach((end) => pen.lineTo(...toPane(end)));
  for (const [x, y] of ends.map(toPane)) {
    pen.moveTo(x + 5, y);
    pen.arc(x, y, 5, 0, 2 * Math.PI);
  }
  strokeBoldly(pen);
}

export function drawStage() {
  const canvas = byId("map", HTMLCanvasElement);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, width, height);
  const { frame, cursor, ruler } = state;
  camera.panes.forEach((corner, i) => {
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(...corner);
    pen.beginPath();
    pen.rect(1, 1, camera.width - 2, camera.height - 2);
    pen.clip();
    if (frame) {
      drawPicture(pen, frame.pictures[i] ?? frame.pictures[0], frame.crop);
    }
    if (cursor) {
      drawCursor(pen, cursor);
    }
    if (ruler) {
      drawRuler(pen, ruler);
    }
    pen.restore();
  });
  const [, second] = camera.panes;
  byId("pane-names").hidden = !second;
  byId("pane-names").classList.toggle("stacked", Boolean(second?.[1]));
}
