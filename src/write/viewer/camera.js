// Which part of the map is in view, and the mouse, fingers and keys that move it.
import { facts } from "./answer.js";

const MOST_ZOOM = 120;
const MARGIN = 24;
const CLICK_SLACK = 5; // pixels that a pointer may stray and still click

/** @type {Record<string, [number, number]>} */
const KEY_MOVES = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

export class Camera {
  zoom = 1; // CSS pixels a cell
  left = 0; // of the map, in the canvas
  top = 0;
  isFitted = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onMove
   */
  constructor(canvas, onMove) {
    this.canvas = canvas;
    this.onMove = onMove;
  }

  fittingZoom() {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.min((clientWidth - 2 * MARGIN) / facts.width, (clientHeight - 2 * MARGIN) / facts.height, MOST_ZOOM);
  }

  fit() {
    this.zoom = this.fittingZoom();
    this.left = (this.canvas.clientWidth - this.zoom * facts.width) / 2;
    this.top = (this.canvas.clientHeight - this.zoom * facts.height) / 2;
    this.isFitted = true;
    this.onMove();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  moveBy(dx, dy) {
    this.left += dx;
    this.top += dy;
    this.isFitted = false;
    this.onMove();
  }

  /**
   * Zooms, while what is at x, y stays there.
   * @param {number} factor
   */
  zoomBy(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    const zoom = Math.min(Math.max(this.zoom * factor, this.fittingZoom() / 2), MOST_ZOOM);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.moveBy((this.left - x) * growth, (this.top - y) * growth);
  }

  /** @returns {import("./answer.js").Cell} */
  cellAt(x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    return [Math.floor((x - this.left) / this.zoom), Math.floor((y - this.top) / this.zoom)];
  }
}

/**
 * One pointer drags or clicks, and two pinch.
 * @param {Camera} camera
 * @param {(cell: import("./answer.js").Cell) => void} onPick
 */
export function followPointers(camera, onPick) {
  const { canvas } = camera;
  /** @type {Map<number, {x: number, y: number}>} */
  const pressed = new Map();
  let strayed = 0;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      strayed = pressed.size ? Infinity : 0;
      pressed.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    }
  });
  canvas.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pressed.get(pointerId);
    if (!last) {
      return;
    }
    const other = [...pressed.values()].find((place) => place !== last);
    pressed.set(pointerId, { x, y });
    strayed += Math.hypot(x - last.x, y - last.y);
    if (other) {
      const factor = Math.hypot(x - other.x, y - other.y) / (Math.hypot(last.x - other.x, last.y - other.y) || 1);
      camera.zoomBy(factor, other.x, other.y);
    } else if (strayed > CLICK_SLACK) {
      camera.moveBy(x - last.x, y - last.y);
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && strayed <= CLICK_SLACK) {
      onPick(camera.cellAt(event.offsetX, event.offsetY));
    }
  });
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoomBy(2 ** (-pixels / (event.ctrlKey ? 60 : 240)), event.offsetX, event.offsetY);
  }, { passive: false });
}

/**
 * @param {Camera} camera
 * @param {(cell: import("./answer.js").Cell) => void} onPick
 */
export function followKeys(camera, onPick) {
  /** @type {Record<string, () => void>} */
  const actions = {
    "+": () => camera.zoomBy(2),
    "-": () => camera.zoomBy(1 / 2),
    0: () => camera.fit(),
    Enter: () => onPick(camera.cellAt()),
  };
  for (const [key, move] of Object.entries(KEY_MOVES)) {
    actions[key] = () => camera.moveBy(...move);
  }
  camera.canvas.addEventListener("keydown", (event) => {
    if (event.key in actions && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      actions[event.key]();
    }
  });
}
