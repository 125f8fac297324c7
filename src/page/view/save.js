// Saving the picture, the routes and the map, and copying the command.
import { commandFor } from "./command.js";
import { byId, element, notify, notifyFailure } from "./dom.js";
import { ask } from "./engine.js";
import { state } from "./state.js";

const MOST_WHOLE_WORDS = 80;
const ENDINGS = /** @type {const} */ ({ picture: "route.png", routes: "route.csv", map: "map.png" });

/** @param {keyof ENDINGS} what */
async function save(what) {
  const { job } = state;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await ask(what));
  link.download = `${state.facts.name.replace(/\.[^.]*$/, "")}.${ENDINGS[what]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  state.saved = what === "map" ? job : state.saved;
}

async function copyCommand() {
  const command = byId("command");
  try {
    await navigator.clipboard.writeText(command.textContent);
    notify("The command is copied.");
  } catch {
    getSelection()?.selectAllChildren(command);
    notify("The command is selected. Copy it from there.");
  }
}

/** @param {Answer} answer */
export function showSaving(answer) {
  const command = commandFor(answer);
  // A line would break at a hyphen. Only the first words are kept whole, since a stroke can add thousands.
  const words = command.split(/( )/, MOST_WHOLE_WORDS);
  const rest = command.slice(words.join("").length);
  byId("command").replaceChildren(...words.map((word) => (word.trim() ? element("span", "", word) : word)), rest);
  byId("command-line").hidden = !command;
  byId("save-routes", HTMLButtonElement).disabled = !answer.routes.length;
  byId("save-map", HTMLButtonElement).disabled = state.map.kind === "rooms";
}

export function watchSaving() {
  for (const what of /** @type {(keyof ENDINGS)[]} */ (Object.keys(ENDINGS))) {
    byId(`save-${what}`).onclick = () => save(what).catch(notifyFailure);
  }
  byId("copy").onclick = copyCommand;
}
