// The command line that gives the page's answer.
import { joinEdits } from "./brush.js";
import { measuresCosts, state } from "./state.js";

const COLOUR_PLACE = 2;

/** A word that a POSIX shell reads back as it is. @param {string} word */
export function shellWord(word) {
  return /^[\w+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {Job} job @param {number} cells */
function lengthWord(job, cells) {
  if (job.resolution) {
    return `${Number((cells * job.resolution).toPrecision(12))}m`;
  }
  return Number.isInteger(cells) ? `${cells}` : `${cells}px`;
}

/** Naming a colour as an end frees its pixels, and they stay free when that end is moved. @param {Job} job */
function droppedColours(job) {
  const colours = (/** @type {Partial<Job>} */ { from = [], to = [] }) =>
    [...from, ...to].filter((place) => place.kind === COLOUR_PLACE).map((place) => place.word);
  return colours(state.facts.job).filter((word) => !colours(job).includes(word));
}

/** Each option with its value: true for a flag, and nothing for an option that is left out. @param {Job} job */
function optionsOf(job) {
  const placeWord = (/** @type {Place} */ place) => place.word ?? `${place.at}`;
  const reach = job.maxDistance;
  return [
    ["plan", job.plan],
    ["invert", job.invert],
    ["resolution", state.map.kind !== "ros" && job.resolution],
    ...job.from.map((place) => ["from", placeWord(place)]),
    ...job.to.map((place) => ["to", placeWord(place)]),
    ["snap", job.snap],
    ["moves", job.moves < 0 ? "any" : job.moves],
    ["cut-corners", job.cutCorners],
    ["width", job.widest ? "max" : (job.width > 1 || job.compare) && lengthWord(job, job.width)],
    ["compare", job.compare],
    ["radius", job.radius && lengthWord(job, job.radius)],
    ["clearance", job.clearance && lengthWord(job, job.clearance)],
    ["max-distance", reach !== null && (measuresCosts(job) ? `${reach}` : lengthWord(job, reach))],
    ["smooth", job.smooth],
    ["centre", job.centre],
    ...droppedColours(job).map((word) => ["open", word]),
    ...joinEdits(job.edits).map(([x, y, toX, toY, isFree]) => [isFree ? "open" : "block", `${x},${y}:${toX},${toY}`]),
  ];
}

/** Empty if there is no answer, or no file for the command to read. @param {Answer} answer */
export function commandFor({ job, problem }) {
  const words = optionsOf(job)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? `--${name}` : `--${name} ${shellWord(`${value}`)}`));
  return state.facts.command && !problem ? [state.facts.command, ...words].join(" ") : "";
}
