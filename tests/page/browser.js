// Opens pages that the command writes in the browser that $PAGE_BROWSER names, and uses them as a person would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const folder = mkdtempSync(join(tmpdir(), "bmpway-page-"));
cpSync("samples", folder, { recursive: true });

function findProgram(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((place) => names.map((name) => join(place, name)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on the PATH`);
}

const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
const browser = await puppeteer.launch(
  process.env.PAGE_BROWSER === "firefox"
    ? { browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") }
    : {
        executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
        args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
);

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs a line in a shell in the folder, and gives what it printed. */
export function run(line, statuses = [0, 1]) {
  const env = { ...process.env, PATH: dirname(process.env.BMPWAY) + delimiter + process.env.PATH };
  const ran = spawnSync("sh", ["-c", line], { cwd: folder, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  assert.ok(statuses.includes(ran.status), `${line}: ${ran.stderr}`);
  return ran.stdout;
}

/** What the command prints as CSV. */
export function csvOf(line) {
  return run(`${line} --format csv --no-image`);
}

/** Keeps what the page would save, where the test can read it. */
function keepDownloads() {
  const makeAddress = URL.createObjectURL;
  URL.createObjectURL = (blob) => makeAddress((window.lastBlob = blob));
  HTMLAnchorElement.prototype.click = () => window.onSaved(window.lastBlob);
}

class Visit {
  constructor(tab) {
    this.tab = tab;
  }

  /** Waits until the page has shown the outcome of all that was done. */
  async settle() {
    await this.tab.waitForSelector('body[aria-busy="false"]:not(.opening)');
    await this.tab.evaluate(() => new Promise(requestAnimationFrame));
    await this.tab.waitForSelector('body[aria-busy="false"]');
  }

  async text(selector) {
    await this.settle();
    return (await this.texts(selector)).join("\n");
  }

  texts(selector) {
    return this.tab.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent));
  }

  /** Where the middle of a cell is on the screen, while one pane shows the whole map. */
  async placeOf([x, y]) {
    const [width, height] = (await this.text("#size")).split("×").map(Number);
    const box = await (await this.tab.$("#map")).boundingBox();
    const zoom = Math.min((box.width - 40) / width, (box.height - 40) / height, 120);
    return [
      box.x + box.width / 2 + (x + 0.5 - width / 2) * zoom,
      box.y + box.height / 2 + (y + 0.5 - height / 2) * zoom,
    ];
  }

  async click(cell) {
    await this.tab.mouse.click(...(await this.placeOf(cell)));
    await this.settle();
  }

  async drag(from, to) {
    const [start, end] = [await this.placeOf(from), await this.placeOf(to)];
    await this.tab.mouse.move(...start);
    await this.tab.mouse.down();
    await this.tab.mouse.move(...end, { steps: 4 });
    await this.tab.mouse.up();
    await this.settle();
  }

  /** Clicks a button, or the label round a control. */
  async press(selector) {
    await this.tab.click(`label:has(> ${selector}), button${selector}`);
    await this.settle();
  }

  async type(selector, text) {
    await this.tab.$eval(selector, (input) => (input.focus(), input.select()));
    await this.tab.keyboard.type(`${text}\n`);
    await this.settle();
  }

  async keys(...names) {
    for (const name of names) {
      await this.tab.keyboard.press(name);
    }
    await this.settle();
  }

  async open(name) {
    await (await this.tab.$("#file")).uploadFile(join(folder, name));
    await this.settle();
  }

  /** The bytes of what a button saves. */
  async saved(what) {
    await this.settle();
    const address = await this.tab.$eval(`#save-${what}`, async (button) => {
      const reader = new FileReader();
      reader.readAsDataURL(await new Promise((resolve) => ((window.onSaved = resolve), button.click())));
      return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
    });
    return Buffer.from(address.split(",")[1], "base64");
  }

  /** The page's routes are those of its own command and, if one is given, of that line, cell for cell. */
  async expectRoutesOf(line) {
    const csv = String(await this.saved("routes"));
    assert.equal(csv, csvOf(await this.text("#command")));
    assert.equal(csv, line ? csvOf(line) : csv);
  }
}

/** Writes a page by a command line and opens it. An error in the page, or a request to a network, fails the test. */
export async function visit(test, line, { status = [0, 1], viewport = { width: 1200, height: 800 }, before } = {}) {
  run(`${line} --no-path -o page.html`, status);
  const tab = await browser.newPage();
  const faults = [];
  tab.on("pageerror", (error) => faults.push(error.message));
  tab.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await tab.close();
    assert.deepEqual(faults, []);
  });
  await tab.setViewport(viewport);
  await before?.(tab);
  await tab.goto(pathToFileURL(join(folder, "page.html")).href);
  await tab.evaluate(keepDownloads);
  const page = new Visit(tab);
  await page.settle();
  return page;
}
