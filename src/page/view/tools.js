// The tool that is chosen, and what pressing on the map does with it.
import { beginStroke, brushBox } from "./brush.js";
import { cellAt } from "./camera.js";
import { byId } from "./dom.js";
import { setStart, setTarget } from "./ends.js";
import { beginRuler, dropRuler, endRuler } from "./ruler.js";
import { revert, state } from "./state.js";

/** @typedef {{ move: (point: Cell) => void, end?: () => void, cancel: () => void }} Gesture */

const HINTS = {
  start: "Pick the start, or drag any end.",
  target: "Pick a target, or drag any end.",
  add: "Pick one more target.",
  open: "Paint over walls to open them.",
  shut: "Paint new walls.",
  scale: "Draw a line whose length you know.",
};

function toolButtons() {
  return /** @type {RadioNodeList} */ (byId("tools", HTMLFormElement).elements.namedItem("tool"));
}

function chosenTool() {
  return /** @type {keyof HINTS} */ (toolButtons().value);
}

/** @param {keyof HINTS} name */
export function chooseTool(name) {
  toolButtons().value = name;
  dropRuler();
}

export function isBrushChosen() {
  return chosenTool() === "open" || chosenTool() === "shut";
}

/** Whether the tool places ends, and so leaves dragging for moving them and the map. */
export function isPlacingEnds() {
  return !isBrushChosen() && chosenTool() !== "scale";
}

export function toolHint() {
  return HINTS[chosenTool()];
}

/** The cells that the tool would change. @param {Cell} cell */
export function cursorBox(cell) {
  return isBrushChosen() ? brushBox(cell) : [...cell, ...cell];
}

/** @param {Cell} cell @param {boolean} isAdded to the ends that there are */
export function placeEnd(cell, isAdded) {
  const lacksStart = !state.job.from.length && state.answer?.lacksEnds;
  if (chosenTool() === "start" || lacksStart) {
    setStart(cell, isAdded);
  } else {
    setTarget(cell, isAdded || chosenTool() === "add");
  }
  if (lacksStart) {
    chooseTool("target");
  }
}

/** Begins a stroke of the brush, or the ruler's line. @param {Cell} point @returns {Gesture} */
export function beginDrawing(point) {
  if (!isBrushChosen()) {
    return { move: beginRuler(point), end: () => endRuler(() => chooseTool("target")), cancel: dropRuler };
  }
  const paintTo = beginStroke(cellAt(point), chosenTool() === "open");
  return { move: (to) => paintTo(cellAt(to)), cancel: revert };
}
