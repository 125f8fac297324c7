// The keys. On the map, the arrows move a cursor and Enter uses the tool there.
import { camera, cellAt, fit, middleOf, reveal, toPane, zoomBy } from "./camera.js";
import { byId, notify } from "./dom.js";
import { removeTarget } from "./ends.js";
import { dropRuler } from "./ruler.js";
import { changed, redo, state, undo } from "./state.js";
import { beginDrawing, isPlacingEnds, placeEnd } from "./tools.js";

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The cursor, or where it first shows: at an end, or else in the middle of the pane. */
function cursorCell() {
  const { routes, job } = state.answer ?? {};
  const start = job?.from.find((place) => !place.word);
  return cellAt(state.cursor ?? routes?.[0]?.to ?? start?.at ?? [camera.x, camera.y]);
}

/** @param {Cell} step @param {number} cells */
function moveCursor([dx, dy], cells) {
  const [x, y] = cursorCell();
  state.cursor = cellAt([x + dx * cells, y + dy * cells]);
  state.ruler &&= [state.ruler[0], middleOf(state.cursor)];
  reveal(state.cursor);
  changed();
}

/** @param {KeyboardEvent} event */
function useTool(event) {
  if (!state.cursor) {
    moveCursor([0, 0], 0);
  } else if (isPlacingEnds()) {
    placeEnd(state.cursor, event.shiftKey);
  } else {
    beginDrawing(middleOf(state.cursor)).end?.();
  }
}

/** @param {KeyboardEvent} event */
function onMapKey(event) {
  const zoom = (/** @type {number} */ factor) => () => zoomBy(factor, toPane(middleOf(cursorCell())));
  const use = () => useTool(event);
  const step = ARROWS[event.key];
  const action = step
    ? () => moveCursor(step, event.shiftKey ? 10 : 1)
    : { Enter: use, " ": use, "+": zoom(1.5), "=": zoom(1.5), "-": zoom(1 / 1.5), 0: fit }[event.key];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
}

function onEscape() {
  if (byId("notice").matches(".failure:not([hidden])")) {
    notify("");
  } else if (state.ruler) {
    dropRuler();
  } else {
    removeTarget();
  }
}

/** @param {KeyboardEvent} event */
function onPageKey(event) {
  const key = event.key.toLowerCase();
  if (/** @type {Element} */ (event.target).closest("dialog, select, input[type=number]")) {
    return;
  }
  if (key === "escape") {
    onEscape();
  } else if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  }
}

export function watchKeys() {
  const canvas = byId("map");
  canvas.onkeydown = onMapKey;
  canvas.onfocus = () => canvas.matches(":focus-visible") && moveCursor([0, 0], 0);
  document.addEventListener("keydown", onPageKey);
}
