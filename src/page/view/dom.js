// Small helpers for the document. All text goes in as text, never as markup.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!found || (type && !(found instanceof type))) {
    throw new Error("this file is damaged or cut short; write it again");
  }
  return /** @type {T} */ (found);
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {number} colour 0xRRGGBB */
export function cssColour(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** The library's messages are clauses. @param {string} clause */
export function sentence(clause) {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (clause.endsWith(".") ? "" : ".");
}

let noticeTimer = 0;

/** Shows a message over the map. A failure stays until it is closed. @param {string} text */
export function notify(text, isFailure = false) {
  const notice = byId("notice");
  byId("notice-text").textContent = text;
  notice.hidden = !text;
  notice.classList.toggle("failure", isFailure);
  clearTimeout(noticeTimer);
  if (!isFailure) {
    noticeTimer = setTimeout(() => (notice.hidden = true), 3000);
  }
}

/** @param {Error} error */
export function notifyFailure(error) {
  notify(sentence(error.message), true);
}
