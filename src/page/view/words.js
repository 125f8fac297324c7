// Lengths and widths in words.
import { measuresCosts } from "./state.js";

const DECIMALS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Thousands are set apart by a space, since a comma belongs to a point. @param {number} value */
export function figure(value) {
  return (Math.abs(value) < 1 ? SMALL : DECIMALS).format(value).replaceAll(",", "\u202f");
}

/** @param {number} value @param {string} unit */
export function counted(value, unit) {
  return `${figure(value)} ${unit}${value === 1 ? "" : "s"}`;
}

/** A distance of the field, and the metres that are walked for it. @param {Answer} answer @param {number} distance */
export function distanceWords({ job, moves }, distance, metres = measuresCosts(job) ? 0 : distance * job.resolution) {
  const walked = `${figure(metres)} m`;
  if (measuresCosts(job)) {
    return [...(metres ? [walked] : []), `cost ${figure(distance)}`];
  }
  return [job.resolution ? walked : counted(distance, moves === 4 ? "step" : "cell")];
}

/** @param {Job} job @param {number} cells */
export function widthWords(job, cells) {
  return `${job.resolution ? `${figure(cells * job.resolution)} m` : counted(cells, "cell")} wide`;
}
