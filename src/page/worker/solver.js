// Brings the engine's map and answer into line with a job, doing only what has changed.
import { at, c, check, copyIn, textAt } from "./wasm.js";

/** What the engine's map was made from. `picture` is null for the command's own map. */
const held = {
  picture: /** @type {{ pixels: ImageData, isLossy: boolean } | null} */ (null),
  plan: false,
  invert: false,
  edits: /** @type {Edit[]} */ ([]),
};

/** @returns {MapFacts} */
function mapFacts() {
  return JSON.parse(textAt(c.map_facts()));
}

/** @param {Uint8Array} packed */
export function openPacked(packed) {
  check(c.open_packed(copyIn(packed), packed.length));
  return mapFacts();
}

/** @param {NonNullable<typeof held.picture>} picture */
export function openPixels(picture, plan = false, invert = false) {
  const { data, width, height } = picture.pixels;
  check(c.open_pixels(copyIn(data), width, height, picture.isLossy, plan, invert));
  Object.assign(held, { picture, plan, invert, edits: [] });
  return mapFacts();
}

/** @param {Job} job */
function updateMap(job) {
  if (held.picture && (job.plan !== held.plan || job.invert !== held.invert)) {
    openPixels(held.picture, job.plan, job.invert);
  }
  if (!held.edits.every((edit, i) => edit.every((value, k) => value === job.edits[i]?.[k]))) {
    check(c.drop_edits());
    held.edits = [];
  }
  job.edits.slice(held.edits.length).forEach((edit) => check(c.set_box(...edit)));
  held.edits = job.edits;
  if (job.resolution !== mapFacts().resolution) {
    check(c.set_resolution(job.resolution));
  }
}

/** An end that is dragged over a wall, or painted over, stays beside it. @param {Place} place @returns {Place} */
function onFloor(place) {
  if (place.word) {
    return place;
  }
  const [x, y] = new Int32Array(...at(c.nearest_free(...place.at)), 2);
  return { ...place, at: [x, y] };
}

/** @param {Job} job */
function search({ from, to, ...job }) {
  const reach = job.maxDistance ?? Infinity;
  check(c.begin_request(from.length, to.length, job.moves, job.width, job.radius, job.clearance, reach));
  from.forEach((place) => c.add_place(false, place.kind, ...place.at));
  to.forEach((place) => c.add_place(true, place.kind, ...place.at));
  return c.solve(job.cutCorners, job.widest, job.compare, job.snap, job.smooth, job.centre) === 0;
}

/** @param {number} pointer */
function linesAt(pointer) {
  return textAt(pointer).split("\n").filter(Boolean);
}

/** @param {Job} asked @returns {Answer} */
export function solve(asked) {
  updateMap(asked);
  const job = asked.snap ? asked : { ...asked, from: asked.from.map(onFloor), to: asked.to.map(onFloor) };
  const isSolved = search(job);
  return {
    job,
    problem: isSolved ? "" : textAt(c.message()),
    lacksEnds: !isSolved && Boolean(c.lacks_ends()),
    notes: linesAt(c.answer_notes()),
    mapNotes: linesAt(c.map_notes()),
    routes: isSolved ? JSON.parse(textAt(c.routes(false))).routes : [],
    moves: isSolved ? c.moves(0) : job.moves,
    farthest: isSolved ? Math.max(c.farthest(0), c.farthest(job.compare)) : 0,
  };
}

/** @param {Answer} answer @param {Cell} cell @returns {Probe} */
export function probe(answer, cell) {
  const world = c.to_world(...cell);
  const panels = answer.problem ? [] : answer.job.compare ? [0, 1] : [0];
  return {
    cell,
    world: world ? /** @type {Cell} */ ([...new Float64Array(...at(world), 2)]) : null,
    isFree: Boolean(c.is_free(...cell)),
    panels: panels.map((i) => ({ distance: c.distance(i, ...cell), fits: Boolean(c.fits(i, ...cell)) })),
  };
}

/** The map in black and white. */
export function gridPixels() {
  const { width, height } = mapFacts();
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const bits = new Uint8Array(...at(c.grid_row(y)));
    for (let x = 0; x < width; x++) {
      pixels[y * width + x] = (bits[x >> 3] >> (x & 7)) & 1 ? 0xffffffff : 0xff000000;
    }
  }
  return image;
}
