// The page: every change of the state goes to the engine, and what comes back is shown.
import { brushSize } from "./brush.js";
import { camera, fit, visibleCrop, zoomBy } from "./camera.js";
import { byId, notify, notifyFailure } from "./dom.js";
import { ask, startEngine } from "./engine.js";
import { watchKeys } from "./keyboard.js";
import { watchFiles } from "./open.js";
import { watchPointers } from "./pointer.js";
import { probeWords, showLegend, showNotes, showRoutes } from "./report.js";
import { dropRuler } from "./ruler.js";
import { showSaving, watchSaving } from "./save.js";
import { showSettings, watchSettings } from "./settings.js";
import { drawStage, measureStage } from "./stage.js";
import { changed, changes, redo, revert, showMap, state, undo } from "./state.js";
import { chooseTool, isBrushChosen, toolHint } from "./tools.js";
import { playWave } from "./wave.js";
import { counted } from "./words.js";

const SLOW_MILLISECONDS = 300;

let isAsking = false;
let isStale = false;
let drawRequest = 0;
let shownJob = /** @type {Job | null} */ (null);

function draw() {
  drawRequest = 0;
  drawStage();
  byId("undo", HTMLButtonElement).disabled = !state.past.length;
  byId("redo", HTMLButtonElement).disabled = !state.future.length;
  byId("play", HTMLButtonElement).disabled = !state.answer?.farthest;
  byId("play").ariaPressed = String(state.front !== null);
  byId("brush-control").hidden = !isBrushChosen();
  byId("brush-size").textContent = counted(brushSize(), "cell");
}

/** @param {Update} update */
function show({ answer, frame, probe }) {
  if (answer?.lacksEnds && !state.answer) {
    chooseTool("start");
  }
  state.answer = answer ?? state.answer;
  if (frame) {
    state.frame?.pictures.forEach((picture) => picture.close());
    state.frame = frame;
    showLegend(frame.legend);
  }
  if (answer && frame) {
    showRoutes(answer, frame.legend);
    showNotes(answer);
    showSettings();
    showSaving(answer);
  }
  byId("readout").textContent = probe && state.answer ? probeWords(state.answer, probe) : toolHint();
  drawRequest ||= requestAnimationFrame(draw);
}

/** A step that the engine cannot take is taken back. */
async function update() {
  const { map, job } = state;
  const slowTimer = setTimeout(() => document.body.classList.add("slow"), SLOW_MILLISECONDS);
  const outcome = await ask("update", job, state.facts.look, visibleCrop(), state.cursor).catch(
    (/** @type {Error} */ error) => error,
  );
  clearTimeout(slowTimer);
  document.body.classList.remove("slow");
  if (map !== state.map) {
    return;
  }
  if (outcome instanceof Error) {
    notifyFailure(outcome);
    if (job !== shownJob && job === state.job) {
      revert();
    }
  } else {
    shownJob = job;
    show(outcome);
  }
}

/** The engine has one request at a time, and changes that come meanwhile make one more. */
async function refresh() {
  measureStage();
  drawRequest ||= requestAnimationFrame(draw);
  isStale = true;
  if (isAsking) {
    return;
  }
  isAsking = true;
  document.body.ariaBusy = "true";
  while (isStale) {
    isStale = false;
    await update();
  }
  isAsking = false;
  document.body.ariaBusy = "false";
}

function introduceMap() {
  const { name } = state.facts;
  const { width, height, kind } = state.map;
  document.title = `${name} · bmpway`;
  byId("name").textContent = name;
  byId("size").textContent = `${width}×${height}`;
  byId("brush", HTMLInputElement).valueAsNumber = Math.log2(Math.max(width, height) / 80);
  byId("tools")
    .querySelectorAll("input")
    .forEach((tool) => (tool.disabled = tool.dataset.notOn === kind));
  camera.isFitted = true;
  chooseTool("target");
}

function watchButtons() {
  const actions = {
    undo,
    redo,
    fit,
    play: playWave,
    "zoom-in": () => zoomBy(1.5),
    "zoom-out": () => zoomBy(1 / 1.5),
    "notice-close": () => notify(""),
  };
  Object.entries(actions).forEach(([id, action]) => (byId(id).onclick = action));
  byId("tools").onchange = dropRuler;
  byId("brush").oninput = changed;
}

async function main() {
  const map = await startEngine();
  changes.addEventListener("map", introduceMap);
  changes.addEventListener("change", refresh);
  showMap(JSON.parse(byId("facts").textContent), map, false);
  [watchButtons, watchPointers, watchKeys, watchSettings, watchFiles, watchSaving].forEach((watch) => watch());
  new ResizeObserver(changed).observe(byId("map"));
}

main().catch((error) => {
  document.body.ariaBusy = "false";
  document.body.classList.remove("slow");
  notifyFailure(error);
});
