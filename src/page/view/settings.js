// The controls of the rules and the look. Each is named after the member of the job or the look that it sets.
import { byId } from "./dom.js";
import { changed, commit, state } from "./state.js";

/** Lengths are typed in metres on a map with a scale. @param {HTMLInputElement} input */
function unitOf(input) {
  return "length" in input.dataset ? state.job.resolution || 1 : 1;
}

/** As the command has it, a number within a millionth of whole cells is that many. @param {HTMLInputElement} input */
function valueOf(input) {
  if (input.type === "checkbox") {
    return input.checked;
  }
  const value = Number(input.value) / unitOf(input);
  return Math.abs(value - Math.round(value)) <= 1e-6 * value ? Math.round(value) : value;
}

/** A change, and what has to change with it. @param {Partial<Job>} change @returns {Partial<Job>} */
function completed(change) {
  return {
    ...change,
    ...("moves" in change && { cutCorners: false }),
    ...(change.cutCorners && { moves: 8 }),
    ...("width" in change && { width: Math.max(change.width ?? 1, 1) }),
    ...(change.compare && state.job.width <= 1 && { width: 2 }),
  };
}

/** @param {string} id */
function controlsOf(id) {
  return /** @type {HTMLInputElement[]} */ ([...byId(id).querySelectorAll("[name]")]);
}

/** @param {HTMLInputElement} input @param {any} value */
function showValue(input, value) {
  if (input.type === "checkbox" || input.type === "radio") {
    input.checked = input.type === "checkbox" ? value : Number(input.value) === value;
  } else if (input !== document.activeElement) {
    input.value = value === Number(input.dataset.none) ? "" : String(Number((value * unitOf(input)).toPrecision(6)));
  }
}

export function showSettings() {
  const { job, map, facts, answer } = state;
  const values = /** @type {Record<string, any>} */ ({ ...job, moves: job.moves || answer?.moves, ...facts.look });
  for (const input of [...controlsOf("rules"), ...controlsOf("look")]) {
    showValue(input, values[input.name]);
    input.disabled = input.dataset.notOn === map.kind || (input.name === "width" && job.widest);
  }
  byId("rules").classList.toggle("in-metres", job.resolution > 0);
  byId("reading").hidden = !state.isOpenedHere;
}

export function watchSettings() {
  for (const input of controlsOf("rules")) {
    input.onchange = () => input.reportValidity() && commit(completed({ [input.name]: valueOf(input) }));
    input.onblur = showSettings;
  }
  for (const input of controlsOf("look")) {
    input.onchange = () => {
      Object.assign(state.facts.look, { [input.name]: valueOf(input) });
      changed();
    };
  }
}
