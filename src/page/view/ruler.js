// Setting the scale from a line of known length.
import { byId } from "./dom.js";
import { changed, commit, state } from "./state.js";

/** Begins the line, or carries on one that a click began, and gives the function that moves its end. @param {Cell} point */
export function beginRuler(point) {
  const from = state.ruler?.[0] ?? point;
  const move = (/** @type {Cell} */ to) => {
    state.ruler = [from, to];
    changed();
  };
  move(point);
  return move;
}

export function dropRuler() {
  state.ruler = null;
  changed();
}

/** Asks for the line's length, unless it has only been begun. @param {() => void} whenSet */
export function endRuler(whenSet) {
  const [[x, y], [toX, toY]] = /** @type {Cell[]} */ (state.ruler);
  const cells = Math.hypot(toX - x, toY - y);
  if (cells < 1) {
    return;
  }
  const dialog = byId("scale-dialog", HTMLDialogElement);
  const metres = byId("metres", HTMLInputElement);
  byId("ruler-cells").textContent = cells.toFixed(1);
  metres.value = dialog.returnValue = "";
  dialog.onclose = () => {
    dropRuler();
    if (dialog.returnValue === "set") {
      commit({ resolution: Number((metres.valueAsNumber / cells).toPrecision(5)) });
      whenSet();
    }
  };
  byId("scale-cancel").onclick = () => dialog.close();
  dialog.showModal();
}
