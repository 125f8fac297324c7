// Opening another picture: chosen, dropped or pasted. The browser decodes it, and the engine reads it.
import { shellWord } from "./command.js";
import { byId, notify } from "./dom.js";
import { ask } from "./engine.js";
import { hasUnsavedEdits, showMap, state } from "./state.js";
import { figure } from "./words.js";

const UNREADABLE = "it is damaged, or not a PNG, JPEG, GIF, WebP or BMP picture";
const [JPEG_START, JPEG_SCAN, JPEG_END] = ["\xff\xd8", "\xff\xda", "\xff\xd9"];

/** The size is known from the header, before a picture that is too large is decoded. @param {File} file */
async function checkSize(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const hasLoaded = await new Promise((resolve) => {
    image.onload = image.onerror = (event) => resolve(/** @type {Event} */ (event).type === "load");
  });
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  const { mostCells, mostSide } = state.facts;
  if (!hasLoaded) {
    throw new Error(UNREADABLE);
  }
  if (width * height > mostCells || Math.max(width, height) > mostSide) {
    const limit = `${mostCells / 1e6} million pixels and ${figure(mostSide)} a side`;
    throw new Error(`it is ${width}×${height}, and this page takes ${limit}. Make it smaller, or use the command`);
  }
}

/**
 * Browsers show what there is of a PNG or JPEG that is cut short, and the rest would be read as part of the map.
 * @param {Uint8Array} bytes
 * @param {string} text the same, a character for each
 */
function isCutShort(bytes, text) {
  if (!text.startsWith(JPEG_START)) {
    return text.startsWith("PNG", 1) && !text.includes("IEND");
  }
  let segment = JPEG_START.length;
  while (bytes[segment] === 0xff && !text.startsWith(JPEG_SCAN, segment)) {
    segment += 2 + 256 * bytes[segment + 2] + bytes[segment + 3];
  }
  return !text.includes(JPEG_END, segment);
}

/** @param {File} file */
async function decode(file) {
  await checkSize(file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder("latin1").decode(bytes);
  const options = /** @type {const} */ ({ colorSpaceConversion: "none", premultiplyAlpha: "none" });
  const bitmap = isCutShort(bytes, text) ? null : await createImageBitmap(file, options).catch(() => null);
  const pen = bitmap && new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
  if (!pen) {
    throw new Error(UNREADABLE);
  }
  pen.drawImage(bitmap, 0, 0);
  const isLossy = text.startsWith(JPEG_START) || (text.startsWith("WEBP", 8) && !text.includes("VP8L"));
  return { pixels: pen.getImageData(0, 0, bitmap.width, bitmap.height), isLossy };
}

/** @param {File | undefined} file @param {boolean} isOnDisk so that the command could read it */
async function openFile(file, isOnDisk) {
  if (!file || (hasUnsavedEdits() && !confirm("The walls that you painted are not saved. Open another picture?"))) {
    return;
  }
  document.body.classList.add("opening");
  try {
    const { pixels, isLossy } = await decode(file);
    const map = await ask("open", pixels, isLossy);
    const isReadable = isOnDisk && /^image\/(png|jpeg|gif|webp|bmp)$/.test(file.type);
    const command = isReadable ? `bmpway ${shellWord(file.name.replace(/^-/, "./-"))}` : "";
    notify("");
    showMap(
      { ...state.facts, name: file.name, command, job: {}, look: { ...state.facts.look, contours: 0 } },
      map,
      true,
    );
  } catch (error) {
    notify(`Cannot open “${file.name}”: ${/** @type {Error} */ (error).message}.`, true);
  }
  document.body.classList.remove("opening");
}

export function watchFiles() {
  const chooser = byId("file", HTMLInputElement);
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => openFile(chooser.files?.[0], true).then(() => (chooser.value = ""));
  document.onpaste = (event) => openFile(event.clipboardData?.files[0], false);
  document.ondragover =
    document.ondragleave =
    document.ondrop =
      (event) => {
        event.preventDefault();
        document.body.classList.toggle("dropping", event.type === "dragover");
        if (event.type === "drop") {
          openFile(event.dataTransfer?.files[0], true);
        }
      };
  window.onbeforeunload = (event) => (hasUnsavedEdits() ? event.preventDefault() : undefined);
}
