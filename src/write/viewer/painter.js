// Painting the map, its routes and its marks. The cells are one bitmap, which changes only when the wave moves.
import { colourOf, facts } from "./answer.js";

/** @typedef {{path: Path2D, colour: string, target: import("./answer.js").Cell, found: boolean}} Line */

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * A path through the middles of cells.
 * @param {number[]} corners
 */
export function pathThrough(corners) {
  const path = new Path2D();
  for (let i = 0; i < corners.length; i += 2) {
    path.lineTo(corners[i] + 0.5, corners[i + 1] + 0.5);
  }
  return path;
}

export class Painter {
  floor = Object.assign(document.createElement("canvas"), { width: facts.width, height: facts.height });
  pixels = new ImageData(facts.width, facts.height);
  colours = new Uint32Array(new Uint8Array(facts.colours.flatMap((colour) => [...colour, 255])).buffer);

  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
    this.context = contextOf(camera.canvas);
  }

  /**
   * Colours the cells as they are when the wave has spread as far as `front`.
   * @param {import("./answer.js").Cells} cells
   * @param {number} front
   */
  colourFloor({ inks, distances }, front) {
    const pixels = new Uint32Array(this.pixels.data.buffer);
    const { colours } = this;
    const { shades, unreached } = facts.inks;
    for (let i = 0; i < inks.length; i++) {
      // Arithmetic, because in a maze a branch here would be mispredicted half the time.
      const isAhead = Number(inks[i] < shades) & Number(distances[i] > front);
      pixels[i] = colours[inks[i] + isAhead * (unreached - inks[i])];
    }
    contextOf(this.floor).putImageData(this.pixels, 0, 0);
  }

  /**
   * @param {import("./answer.js").Cells} cells
   * @param {Line[]} lines
   */
  paint(cells, lines) {
    const { canvas, zoom, left, top } = this.camera;
    const { context } = this;
    const density = window.devicePixelRatio;
    canvas.width = canvas.clientWidth * density;
    canvas.height = canvas.clientHeight * density;
    context.setTransform(zoom * density, 0, 0, zoom * density, Math.round(left * density), Math.round(top * density));
    context.imageSmoothingEnabled = zoom * density < 2;
    context.imageSmoothingQuality = "medium";
    context.drawImage(this.floor, 0, 0);
    this.paintWalls(cells);
    context.lineCap = context.lineJoin = "round";
    const width = Math.min(Math.max(0.3 * zoom, 2.2), 9) / zoom;
    for (const line of lines) {
      this.paintCased(line.path, line.colour, width, line.found ? [] : [0, 1.6 * width]);
    }
    const radius = Math.min(Math.max(0.3 * zoom, 6), 16) / zoom;
    for (const [x, y] of facts.starts) {
      const ring = new Path2D();
      ring.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
      this.paintMark(ring, colourOf(facts.inks.barrier), radius);
    }
    for (const { target: [x, y], colour, found } of lines) {
      const [far, near] = [1.2 * radius, 0.85 * radius];
      const diamond = `m${far} 0 l${-far} ${far} ${-far} ${-far} ${far} ${-far} z`;
      const cross = `m${-near} ${-near} l${2 * near} ${2 * near} m0 ${-2 * near} l${-2 * near} ${2 * near}`;
      this.paintMark(new Path2D(`M${x + 0.5} ${y + 0.5} ${found ? diamond : cross}`), colour, radius);
    }
  }

  /**
   * The closed doors in view, once a room is large enough to show them.
   * @param {import("./answer.js").Cells} cells
   */
  paintWalls({ ways }) {
    const { camera, context } = this;
    if (camera.zoom < 3) {
      return;
    }
    const [firstX, firstY] = camera.cellAt(0, 0).map((index) => Math.max(index, 0));
    const [lastX, lastY] = camera.cellAt(camera.canvas.clientWidth, camera.canvas.clientHeight);
    const thickness = Math.max(0.11, 1 / camera.zoom);
    context.fillStyle = colourOf(facts.inks.barrier);
    for (let y = firstY; y <= Math.min(lastY, facts.height - 1); y++) {
      for (let x = firstX; x <= Math.min(lastX, facts.width - 1); x++) {
        // East, south, west and north in turn.
        for (let side = 0, doors = ways[y * facts.width + x] >> 4; doors; side++, doors >>= 1) {
          if (doors & 1) {
            const isLevel = side % 2;
            context.fillRect(x + Number(side === 0) - thickness / 2, y + Number(side === 1) - thickness / 2,
              isLevel + thickness, 1 - isLevel + thickness);
          }
        }
      }
    }
  }

  /**
   * A coloured line in a white casing.
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {number[]} dashes
   */
  paintCased(path, colour, width, dashes) {
    const { context } = this;
    Object.assign(context, { strokeStyle: "white", lineWidth: 1.7 * width }).stroke(path);
    context.setLineDash(dashes);
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
    context.setLineDash([]);
  }

  /**
   * @param {Path2D} outline
   * @param {string} colour
   * @param {number} radius
   */
  paintMark(outline, colour, radius) {
    this.context.fillStyle = "white";
    this.context.fill(outline);
    this.paintCased(outline, colour, 0.6 * radius, []);
  }
}
