// What the page shows, and the history of the job.

/** @type {Job} */
const BLANK_JOB = {
  from: [],
  to: [],
  edits: [],
  moves: 0,
  width: 1,
  radius: 0,
  clearance: 0,
  maxDistance: null,
  resolution: 0,
  cutCorners: false,
  widest: false,
  compare: false,
  snap: false,
  smooth: false,
  centre: false,
  plan: false,
  invert: false,
};

export const state = {
  facts: /** @type {Facts} */ ({}),
  map: /** @type {MapFacts} */ ({}),
  /** Whether the map was opened in the page, and so can be read again in another way. */
  isOpenedHere: false,
  job: BLANK_JOB,
  past: /** @type {Job[]} */ ([]),
  future: /** @type {Job[]} */ ([]),
  /** The job when its edits were last saved. */
  saved: BLANK_JOB,

  answer: /** @type {Answer | null} */ (null),
  frame: /** @type {Frame | null} */ (null),

  cursor: /** @type {Cell | null} */ (null),
  /** The ends of the line that sets the scale, in cells from the map's corner. */
  ruler: /** @type {[Cell, Cell] | null} */ (null),
  /** How far the wave has come while it is played. */
  front: /** @type {number | null} */ (null),
  isDragging: false,
};

export const changes = new EventTarget();

/** Call this after changing the state. */
export function changed() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {Facts} facts @param {MapFacts} map @param {boolean} isOpenedHere */
export function showMap(facts, map, isOpenedHere) {
  const job = { ...BLANK_JOB, ...facts.job, resolution: map.resolution };
  Object.assign(state, { facts, map, isOpenedHere, job, saved: job, past: [], future: [] });
  Object.assign(state, { answer: null, frame: null, cursor: null, ruler: null, front: null });
  changes.dispatchEvent(new Event("map"));
  changed();
}

/** Changes the job within the last step of the history, as a drag does. @param {Partial<Job>} change */
export function amend(change) {
  state.job = { ...state.job, ...change };
  state.front = null;
  changed();
}

/** Changes the job as a new step. @param {Partial<Job>} change */
export function commit(change) {
  state.past.push(state.job);
  state.future = [];
  amend(change);
}

/** @param {Job[]} from @param {Job[]} to */
function travel(from, to) {
  const job = from.pop();
  if (job) {
    to.push(state.job);
    amend(job);
  }
}

export function undo() {
  travel(state.past, state.future);
}

export function redo() {
  travel(state.future, state.past);
}

/** Takes back the last step for good. */
export function revert() {
  travel(state.past, []);
}

export function hasUnsavedEdits() {
  return state.job.edits.length > 0 && state.job.edits !== state.saved.edits;
}

/** Whether distances are costs, and so are neither cells nor metres. @param {Job} job */
export function measuresCosts(job) {
  return state.map.hasCosts || job.clearance > 0;
}
