// The C engine in src/page/engine, and its memory.

/** @type {Record<string, (...values: (number | boolean)[]) => number>} */
export let c;
/** @type {WebAssembly.Memory} */
let memory;

/**
 * @param {string} lines Base64, each line on its own
 * @param {CompressionFormat} format
 */
export function inflate(lines, format) {
  const pieces = lines.split("\n").map((line) => {
    const text = atob(line);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
      bytes[i] = text.charCodeAt(i);
    }
    return bytes;
  });
  return new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream(format))).arrayBuffer();
}

/** @param {ArrayBuffer} code */
export async function loadEngine(code) {
  // The C library links some system calls that the engine never makes.
  const unavailable = new Proxy({}, { get: () => () => -1 });
  const { instance } = await WebAssembly.instantiate(code, { wasi_snapshot_preview1: unavailable });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  c = /** @type {any} */ (instance.exports);
  c._initialize();
}

/** @param {number} status */
export function check(status) {
  if (status !== 0) {
    throw new Error(textAt(c.message()));
  }
}

/** The buffer and the offset of what C points to. Growing the memory spoils them. @param {number} pointer */
export function at(pointer) {
  if (pointer === 0) {
    throw new Error("the browser is out of memory");
  }
  return /** @type {[ArrayBuffer, number]} */ ([memory.buffer, pointer >>> 0]);
}

/** @param {number} pointer */
export function textAt(pointer) {
  const bytes = new Uint8Array(...at(pointer));
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {Uint8Array | Uint8ClampedArray} bytes */
export function copyIn(bytes) {
  const pointer = c.allocate(bytes.length);
  new Uint8Array(...at(pointer)).set(bytes);
  return pointer;
}
