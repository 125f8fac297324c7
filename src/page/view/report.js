// The answer in words: its routes and notes, the legend, and the cell under the cursor.
import { byId, cssColour, element, sentence } from "./dom.js";
import { removeTarget } from "./ends.js";
import { counted, distanceWords, figure, widthWords } from "./words.js";

const MOST_ROWS = 400;

/** In the order of bmpway_key_shape. */
const SHAPES = ["swatch", "line", "dots", "ribbon", "ring", "wide-ring", "diamond", "cross"];

/** @param {string} shape @param {number} colour */
function symbol(shape, colour) {
  const made = element("i", `symbol ${shape}`);
  made.style.color = cssColour(colour);
  return made;
}

/** @param {Answer} answer @param {Route} route @param {number} index @param {number} colour */
function routeRow(answer, route, index, colour) {
  const { job } = answer;
  const target = job.compare ? index >> 1 : index;
  const [length, ...details] = route.found
    ? distanceWords(answer, route.length ?? 0, route.length_m ?? 0)
    : ["No route"];
  if (job.compare && index % 2 === 0) {
    details.push("standard");
  } else if (job.widest ? route.found : job.compare || job.width > 1) {
    details.push(widthWords(job, route.width));
  }
  if (route.waypoints_length !== undefined) {
    details.push(`smoothed ${distanceWords(answer, route.waypoints_length, route.waypoints_length_m ?? 0)[0]}`);
  }
  details.push(`${route.from}\u00a0→\u00a0${route.to}`);
  const words = element("div", "", element("b", "length", length), element("small", "", details.join(" · ")));
  const row = element("li", route.found ? "" : "missing", symbol("line", colour), words);
  if (job.to.length && !(job.compare && index % 2)) {
    const remove = element("button", "icon", "×");
    remove.ariaLabel = remove.title = `Remove the target ${route.to}`;
    remove.onclick = () => removeTarget(target);
    row.append(remove);
  }
  return row;
}

/** @param {Answer} answer @param {Legend} legend */
export function showRoutes(answer, legend) {
  const { routes, problem, lacksEnds } = answer;
  const rows = routes.slice(0, MOST_ROWS).map((route, i) => routeRow(answer, route, i, legend.routes[i].colour));
  if (routes.length > MOST_ROWS) {
    rows.push(element("li", "", `${counted(routes.length - MOST_ROWS, "more route")}, which the CSV has`));
  }
  if (!routes.length) {
    const [headline, remark] = lacksEnds
      ? ["Pick the start", "and then a target, on the map"]
      : problem
        ? ["No answer", ""]
        : ["Pick a target", `The farthest cell: ${distanceWords(answer, answer.farthest)[0]}`];
    rows.push(element("li", "", element("div", "", element("b", "", headline), element("small", "", remark))));
  }
  byId("routes").replaceChildren(...rows);
}

/** Notes that say why a route is missing go beside the routes. @param {Answer} answer */
export function showNotes({ routes, problem, lacksEnds, notes, mapNotes }) {
  const lacksRoute = routes.some((route) => !route.found);
  byId("problem").textContent = (problem ? [problem] : lacksRoute ? notes : []).map(sentence).join("\n");
  byId("problem").classList.toggle("failure", Boolean(problem) && !lacksEnds);
  const others = [...(lacksRoute ? [] : notes), ...mapNotes];
  byId("notes").replaceChildren(...others.map((note) => element("li", "", sentence(note))));
}

/** @param {Legend} legend */
export function showLegend({ caption, heat, ticks, key }) {
  byId("heat").hidden = !ticks.length;
  byId("caption").textContent = caption;
  byId("ramp").style.background = `linear-gradient(to right, ${heat.map(cssColour)})`;
  byId("ticks").replaceChildren(
    ...ticks.map(([share, label]) => {
      const tick = element("span", "", label);
      tick.style.setProperty("--share", String(share));
      return tick;
    }),
  );
  byId("key").replaceChildren(
    ...key.map(([shape, colour, label]) => element("li", "", symbol(SHAPES[shape], colour), label)),
  );
}

/** @param {Answer} answer @param {Probe} probe */
export function probeWords(answer, { cell, world, isFree, panels }) {
  const position = world ?? (answer.job.resolution ? cell.map((cells) => cells * answer.job.resolution) : null);
  const distances = panels.map(({ distance, fits }, i) => {
    const words = isFinite(distance) ? distanceWords(answer, distance)[0] : fits ? "not reached" : "too narrow";
    return i ? `wide: ${words}` : words;
  });
  const where = position ? `${cell} (${position.map(figure).join(", ")} m)` : `${cell}`;
  return [where, ...(isFree ? distances : ["wall"])].join(" · ");
}
