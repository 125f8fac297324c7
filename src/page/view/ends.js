// Placing, moving and removing the starts and the targets.
import { cellAt, middleOf, toPane } from "./camera.js";
import { amend, commit, state } from "./state.js";

/** @typedef {{ list: "from" | "to", index: number, cell: Cell }} Handle */

/** @param {Cell} at @returns {Place} */
function cellPlace(at) {
  return { kind: 0, at };
}

/** The route to each target; of a comparison, the standard one. @param {{ from: Cell, to: Cell }[]} [routes] */
function firstRoutes(routes = state.answer?.routes) {
  return routes?.filter((_, i) => !state.answer?.job.compare || i % 2 === 0) ?? [];
}

/** The targets. A picture's own goal is spelt out, since it would be lost when an end is given. */
function targets() {
  return state.job.to.length ? state.job.to : firstRoutes().map((route) => cellPlace(route.to));
}

/** Where each end can be picked up. A start that is a region is picked up where its routes begin. @returns {Handle[]} */
function handles() {
  const from = state.answer?.job.from ?? [];
  const region = from.length < 2 ? 0 : from.findIndex((place) => place.word);
  const routes = firstRoutes(state.frame?.legend.routes);
  return /** @type {Handle[]} */ ([
    ...routes.map((route, index) => ({ list: "to", index, cell: route.to })),
    ...from.flatMap((place, index) => (place.word ? [] : [{ list: "from", index, cell: place.at }])),
    ...(region < 0 ? [] : routes.map((route) => ({ list: "from", index: region, cell: route.from }))),
  ]);
}

/** The end nearest to a pixel of a pane, if it is within `reach` pixels. @param {Cell} pixel @param {number} reach */
export function handleNear([x, y], reach) {
  let nearest;
  for (const handle of handles()) {
    const [handleX, handleY] = toPane(middleOf(handle.cell));
    const distance = Math.hypot(handleX - x, handleY - y);
    if (distance < reach) {
      [nearest, reach] = [handle, distance];
    }
  }
  return nearest;
}

/** @param {Place[]} from @returns {Partial<Job>} */
function withStarts(from) {
  return state.map.kind === "picture" && !state.job.from.length ? { from, to: targets() } : { from };
}

/** Begins to drag an end, and gives the function that moves it. @param {Handle} handle */
export function dragEnd({ list, index }) {
  const places = list === "to" ? targets() : state.job.from;
  commit({});
  return (/** @type {Cell} */ point) => {
    const moved = places.toSpliced(index, 1, cellPlace(cellAt(point)));
    amend(list === "to" ? { to: moved } : withStarts(moved));
  };
}

/** @param {Cell} cell */
export function setStart(cell, isAdded = false) {
  commit(withStarts([...(isAdded ? state.job.from : []), cellPlace(cell)]));
}

/** @param {Cell} cell */
export function setTarget(cell, isAdded = false) {
  commit({ to: [...(isAdded ? targets() : []), cellPlace(cell)] });
}

/** Without an index, all of them go. @param {number} [index] */
export function removeTarget(index) {
  const [route] = firstRoutes();
  const keepsOwnGoal = state.map.kind === "picture" && !state.job.from.length && route;
  const to = index === undefined ? [] : targets().toSpliced(index, 1);
  if (state.job.to.length || keepsOwnGoal) {
    commit(keepsOwnGoal && !to.length ? { from: [cellPlace(route.from)], to } : { to });
  }
}
