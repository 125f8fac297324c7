// The worker: it does what the page asks, one request at a time.
import { gridPixels, openPacked, openPixels, probe, solve } from "./solver.js";
import { at, c, check, inflate, loadEngine, textAt } from "./wasm.js";

/** The last answer, and what it and the last frame were made from. */
const last = { answer: /** @type {Answer | null} */ (null), job: "", view: "" };

function framePixels() {
  const [width, height] = [c.frame_width(), c.frame_height()];
  return new ImageData(new Uint8ClampedArray(...at(c.frame_pixels()), 4 * width * height), width, height);
}

/** @param {Crop} crop @returns {Promise<Frame>} */
async function paint(crop) {
  check(c.crop(crop.left, crop.top, crop.columns, crop.rows, crop.scale, crop.span, crop.margin));
  const pictures = [];
  for (let panel = 0; c.has_panel(panel); panel++) {
    check(c.paint_panel(panel, crop.shrink, crop.front ?? Infinity));
    pictures.push(await createImageBitmap(framePixels()));
  }
  return { crop, pictures, legend: JSON.parse(textAt(c.legend())) };
}

/** @param {ImageData} pixels */
function asPng(pixels) {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d", { alpha: false })?.putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}

export const services = {
  /** @param {string} code @param {string} map @param {number} mapSize */
  async start(code, map, mapSize) {
    const [module, packed] = await Promise.all([inflate(code, "gzip"), inflate(map, "deflate")]).catch(() => {
      throw new Error("this file is damaged or cut short; write it again");
    });
    await loadEngine(module);
    return openPacked(new Uint8Array(packed, 0, mapSize));
  },

  /** @param {ImageData} pixels @param {boolean} isLossy */
  async open(pixels, isLossy) {
    const facts = openPixels({ pixels, isLossy });
    last.job = "";
    return facts;
  },

  /** @param {Job} job @param {Look} look @param {Crop} crop @param {Cell | null} cursor @returns {Promise<Update>} */
  async update(job, look, crop, cursor) {
    const [jobText, view] = [JSON.stringify(job), JSON.stringify([look, crop])];
    const isNew = jobText !== last.job;
    if (isNew) {
      last.job = "";
      last.answer = solve(job);
    }
    const answer = /** @type {Answer} */ (last.answer);
    c.set_look(look.draw, look.palette, look.contours, look.arrows);
    const frame = isNew || view !== last.view ? await paint(crop) : undefined;
    Object.assign(last, { job: jobText, view });
    return { answer: isNew ? answer : undefined, frame, probe: cursor && probe(answer, cursor) };
  },

  async picture() {
    check(c.paint_whole());
    return asPng(framePixels());
  },

  async map() {
    return asPng(gridPixels());
  },

  async routes() {
    return new Blob([textAt(c.routes(true))], { type: "text/csv" });
  },
};

let queue = Promise.resolve();

self.onmessage = (/** @type {MessageEvent<[keyof services, any[]]>} */ { data: [name, values] }) => {
  queue = queue.then(async () => {
    try {
      const result = await /** @type {Function} */ (services[name])(...values);
      self.postMessage({ result }, { transfer: result.frame?.pictures ?? [] });
    } catch (error) {
      self.postMessage({ failure: /** @type {Error} */ (error).message });
    }
  });
};
