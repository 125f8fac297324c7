// The page's side of the worker, which runs the C code.
import { byId } from "./dom.js";

/** @typedef {typeof import("../worker/main.js").services} Services */

/** The worker answers in the order in which it is asked. @type {{ resolve: Function, reject: Function }[]} */
const waiting = [];
/** @type {Worker} */
let worker;

/** The smallest module with a vector instruction. */
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

function missingFeature() {
  const name = ["WebAssembly", "Worker", "DecompressionStream", "OffscreenCanvas"].find((one) => !(one in window));
  const module = Uint8Array.from(atob(SIMD_MODULE), (character) => character.charCodeAt(0));
  return name ?? (WebAssembly.validate(module) ? "" : "WebAssembly's vector instructions");
}

/**
 * @template {keyof Services} Name
 * @param {Name} name
 * @param {Parameters<Services[Name]>} values
 */
export function ask(name, ...values) {
  worker.postMessage([name, values]);
  return /** @type {ReturnType<Services[Name]>} */ (
    new Promise((resolve, reject) => waiting.push({ resolve, reject }))
  );
}

/** Starts the worker on the map that the page holds. */
export function startEngine() {
  const missing = missingFeature();
  if (missing) {
    throw new Error(`this browser lacks ${missing}; open the page in a current Firefox, Chrome, Edge or Safari`);
  }
  worker = new Worker(URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => {
    const asker = waiting.shift();
    return "failure" in data ? asker?.reject(new Error(data.failure)) : asker?.resolve(data.result);
  };
  worker.onerror = () => waiting.shift()?.reject(new Error("the browser would not run this page's worker"));
  const map = byId("packed-map");
  return ask("start", byId("engine").textContent, map.textContent, Number(map.dataset.size));
}
