// The page's state and its controls. Text from the answer is only ever set as text, never as HTML.
import { cellText, colourOf, facts, isOnMap, lengthText, readCells, traceBack } from "./answer.js";
import { Camera, followKeys, followPointers } from "./camera.js";
import { Painter, pathThrough } from "./painter.js";

const PLAY_MILLISECONDS = 8000;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const map = /** @type {HTMLCanvasElement} */ (element("map"));
const wave = /** @type {HTMLInputElement} */ (element("wave"));
const command = /** @type {HTMLInputElement} */ (element("command"));
const fieldButtons = [...element("fields").children];

const fields = await Promise.all([...document.querySelectorAll("script.cells")].map(async (script, index) => ({
  ...facts.fields[index],
  cells: await readCells(script),
  lines: facts.fields[index].routes.map(({ corners, ink, target, found }) => (
    { path: pathThrough(corners), colour: colourOf(ink), target, found }
  )),
})));

const state = {
  field: fields[0],
  /** @type {import("./painter.js").Line | null} */
  picked: null,
  /** When the wave that is playing set out; NaN if it is not playing. */
  playedFrom: NaN,
  isFloorStale: true,
  isFrameDue: false,
};

const camera = new Camera(map, requestFrame);
const painter = new Painter(camera);

function requestFrame() {
  if (!state.isFrameDue) {
    state.isFrameDue = true;
    requestAnimationFrame(showFrame);
  }
}

function showFrame() {
  state.isFrameDue = false;
  if (!Number.isNaN(state.playedFrom)) {
    wave.valueAsNumber = Math.min((performance.now() - state.playedFrom) / PLAY_MILLISECONDS, 1);
    setPlaying(wave.valueAsNumber < 1 ? state.playedFrom : NaN);
  }
  const isWhole = wave.valueAsNumber === 1;
  if (state.isFloorStale) {
    const exact = wave.valueAsNumber * facts.farthest;
    const front = Number.isInteger(facts.farthest) && facts.farthest > 1 ? Math.round(exact) : exact;
    painter.colourFloor(state.field.cells, isWhole ? Infinity : front);
    element("front").textContent = lengthText(front);
    state.isFloorStale = false;
  }
  painter.paint(state.field.cells, [...(isWhole ? state.field.lines : []), ...(state.picked ? [state.picked] : [])]);
}

/** @param {number} playedFrom */
function setPlaying(playedFrom) {
  state.playedFrom = playedFrom;
  state.isFloorStale = true;
  element("play").textContent = Number.isNaN(playedFrom) ? "Play wave" : "Pause";
  requestFrame();
}

/** @param {import("./answer.js").Cell} cell */
function pick(cell) {
  if (!isOnMap(cell)) {
    return;
  }
  const corners = traceBack(state.field.cells, cell);
  const found = corners.length > 0;
  state.picked = { path: pathThrough(corners), colour: "#ff7a00", target: cell, found };
  element("picked").textContent = cellText(state.field.cells, cell);
  element("copy").textContent = "Copy";
  command.value = `${facts.command} --to ${cell}`;
  command.hidden = element("copy").hidden = !found || !facts.command;
  requestFrame();
}

/** @param {number} index */
function showField(index) {
  state.field = fields[index];
  element("headline").textContent = state.field.headline;
  element("remark").textContent = state.field.remark;
  fieldButtons.forEach((button, its) => button.setAttribute("aria-pressed", String(its === index)));
  if (state.picked) {
    pick(state.picked.target);
  }
  setPlaying(state.playedFrom);
}

/** @param {MouseEvent} event */
function showPointer(event) {
  const cell = camera.cellAt(event.offsetX, event.offsetY);
  element("pointer").hidden = event.type === "pointerleave" || !isOnMap(cell);
  element("pointer").textContent = isOnMap(cell) ? cellText(state.field.cells, cell) : "";
}

async function copyCommand() {
  command.select();
  try {
    await navigator.clipboard.writeText(command.value);
    element("copy").textContent = "Copied";
  } catch {
    element("copy").textContent = "Press Ctrl+C";
  }
}

followPointers(camera, pick);
followKeys(camera, pick);
map.addEventListener("pointermove", showPointer);
map.addEventListener("pointerleave", showPointer);
map.addEventListener("wheel", showPointer, { passive: true });
element("closer").addEventListener("click", () => camera.zoomBy(2));
element("farther").addEventListener("click", () => camera.zoomBy(1 / 2));
element("fit").addEventListener("click", () => camera.fit());
element("copy").addEventListener("click", copyCommand);
element("play").addEventListener("click", () => {
  setPlaying(Number.isNaN(state.playedFrom) ? performance.now() - (wave.valueAsNumber % 1) * PLAY_MILLISECONDS : NaN);
});
wave.addEventListener("input", () => setPlaying(NaN));
fieldButtons.forEach((button, index) => button.addEventListener("click", () => showField(index)));
new ResizeObserver(() => (camera.isFitted ? camera.fit() : requestFrame())).observe(map);

// The slider is also the colour scale. The even shades are those that no contour band darkens.
const gradient = Array.from({ length: facts.inks.shades / 2 }, (_, index) => colourOf(2 * index));
wave.style.background = `linear-gradient(to right, ${gradient})`;
document.title = `${facts.name} - bmpway`;
element("name").textContent = facts.name;
element("fields").hidden = fields.length < 2;
showField(0);
camera.fit();
