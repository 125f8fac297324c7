// The mouse, a pen or fingers on the map.
import { camera, cellAt, isOnMap, moveCamera, toMap, zoomBy } from "./camera.js";
import { byId } from "./dom.js";
import { dragEnd, handleNear } from "./ends.js";
import { changed, revert, state } from "./state.js";
import { beginDrawing, isPlacingEnds, placeEnd } from "./tools.js";

/** Pixels: a press that drifts no farther is a click. An end follows the mouse sooner. */
const SLOP = 12;
const MOUSE_DRAG_SLOP = 3;

/** Where each pointer that is down last was. @type {Map<number, Cell>} */
const pointers = new Map();

/**
 * The press under way. It keeps to the pane in which it began.
 * @type {{ corner: Cell, began: Cell, isClick: boolean, handle?: import("./ends.js").Handle,
 *          gesture?: import("./tools.js").Gesture } | null}
 */
let press = null;

/** @param {MouseEvent} event @returns {Cell} */
function paneCorner({ offsetX, offsetY }) {
  return camera.panes.findLast(([x, y]) => offsetX >= x && offsetY >= y) ?? [0, 0];
}

/** @param {MouseEvent} event @returns {Cell} */
function pixelOf(event) {
  const [x, y] = press?.corner ?? paneCorner(event);
  return [event.offsetX - x, event.offsetY - y];
}

/** @param {PointerEvent} event */
function handleUnder(event) {
  return isPlacingEnds() ? handleNear(pixelOf(event), event.pointerType === "touch" ? 24 : 14) : undefined;
}

/** @param {Cell} a @param {Cell} b */
function apart(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {PointerEvent} event */
function pointCursor(event) {
  const point = toMap(pixelOf(event));
  state.cursor = isOnMap(point) ? cellAt(point) : null;
  byId("map").style.cursor = state.isDragging && isPlacingEnds() ? "grabbing" : handleUnder(event) ? "grab" : "";
  changed();
}

/** @param {PointerEvent} event */
function onPress(event) {
  byId("map").setPointerCapture(event.pointerId);
  const pixel = pixelOf(event);
  pointers.set(event.pointerId, pixel);
  if (press) {
    press.gesture?.cancel();
    press = { corner: press.corner, began: pixel, isClick: false };
    return;
  }
  const isMain = event.button === 0;
  const draws = isMain && !isPlacingEnds() && isOnMap(toMap(pixel));
  press = {
    corner: paneCorner(event),
    began: pixel,
    isClick: isMain && isPlacingEnds(),
    handle: isMain ? handleUnder(event) : undefined,
    gesture: draws ? beginDrawing(toMap(pixel)) : undefined,
  };
  pointCursor(event);
}

/** One pointer pans, and two also zoom. @param {number} id @param {Cell} to */
function panTo(id, to) {
  const from = /** @type {Cell} */ (pointers.get(id));
  const [, other] = [...pointers].find(([otherId]) => otherId !== id) ?? [];
  if (other) {
    const between = (/** @type {Cell} */ [x, y]) => /** @type {Cell} */ ([(x + other[0]) / 2, (y + other[1]) / 2]);
    moveCamera(between(from), between(to), (apart(to, other) + 1) / (apart(from, other) + 1));
  } else {
    moveCamera(from, to);
  }
}

/** @param {PointerEvent} event */
function onMove(event) {
  const pixel = pixelOf(event);
  const slop = press?.handle && event.pointerType === "mouse" ? MOUSE_DRAG_SLOP : SLOP;
  if (press && pointers.has(event.pointerId) && (!press.isClick || apart(pixel, press.began) > slop)) {
    if (press.isClick && press.handle) {
      press.gesture = { move: dragEnd(press.handle), cancel: revert };
    }
    press.isClick = false;
    state.isDragging = true;
    if (press.gesture) {
      press.gesture.move(toMap(pixel));
    } else {
      panTo(event.pointerId, pixel);
    }
    pointers.set(event.pointerId, pixel);
  } else if (!press && state.ruler) {
    state.ruler = [state.ruler[0], toMap(pixel)];
  }
  pointCursor(event);
}

/** @param {PointerEvent} event */
function onRelease(event) {
  if (!pointers.delete(event.pointerId) || pointers.size || !press) {
    return;
  }
  const { isClick, began, gesture } = press;
  press = null;
  state.isDragging = false;
  if (event.type === "pointercancel") {
    gesture?.cancel();
  } else if (isClick && isOnMap(toMap(began))) {
    placeEnd(cellAt(toMap(began)), event.shiftKey);
  } else {
    gesture?.end?.();
  }
  changed();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pixelOf(event));
}

export function watchPointers() {
  const canvas = byId("map");
  canvas.onpointerdown = onPress;
  canvas.onpointermove = onMove;
  canvas.onpointerup = canvas.onpointercancel = onRelease;
  canvas.onpointerleave = (event) => {
    state.cursor = event.pointerType === "touch" ? state.cursor : null;
    changed();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
