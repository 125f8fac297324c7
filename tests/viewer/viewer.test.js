// Drives pages that the command writes in headless Chromium, and holds what they show against the command itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "bmpway-viewer-"));
const env = { ...process.env, PATH: dirname(process.env.BMPWAY) + delimiter + process.env.PATH };
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter)
  .flatMap((place) => [join(place, "chromium"), join(place, "chromium-browser")]).find(existsSync);
assert.ok(executablePath, "Chromium is not on the PATH; install it, or name it in $CHROMIUM");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const LABYRINTH = resolve("samples/labirint.png");

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function run(program, ...args) {
  return execFileSync(program, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

// Writes a page and opens it. An error in it, or a request for any other file, fails the test.
async function open(t, ...args) {
  run("bmpway", ...args, "--no-path", "-o", "view.html");
  const address = pathToFileURL(join(folder, "view.html")).href;
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(...(message.type() === "error" ? [message.text()] : [])));
  page.on("request", (request) => faults.push(...(request.url() === address ? [] : [request.url()])));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  await page.locator("#front:not(:empty)").waitFor();
  return page;
}

// Where the middle of a cell is on the screen while the map is fitted.
async function placeOf(page, [x, y]) {
  const box = await page.locator("#map").boundingBox();
  const { width, height } = JSON.parse(await page.locator("#facts").textContent());
  const zoom = Math.min((box.width - 48) / width, (box.height - 48) / height, 120);
  return [box.x + box.width / 2 + (x + 0.5 - width / 2) * zoom, box.y + box.height / 2 + (y + 0.5 - height / 2) * zoom];
}

async function colourAt(page, cell) {
  return page.evaluate(async ([x, y]) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const map = document.getElementById("map");
    return String(map.getContext("2d").getImageData(x, y - map.getBoundingClientRect().top, 1, 1).data.slice(0, 3));
  }, await placeOf(page, cell));
}

// Clicks, runs the command that the page then offers, and checks that both give one length.
async function clickAndRun(page, place) {
  await page.mouse.click(...place);
  const [, cell, length] = (await page.locator("#picked").textContent()).match(/^(\d+,\d+): \D*([\d.]+)/);
  const command = await page.locator("#command").inputValue();
  const route = JSON.parse(run("sh", "-c", `${command} --no-image --format json`)).routes.at(-1);
  assert.equal(String(route.to), cell);
  assert.ok(Math.abs((route.length_m ?? route.length) - length) < 0.0051, `${length} is not ${route.length}`);
  return route;
}

for (const rules of [[], ["--moves", "8"], ["--width", "2"], ["--resolution", "0.05"]]) {
  test(`a click gives the length that the command gives, with [${rules}]`, async (t) => {
    const page = await open(t, LABYRINTH, "--from", "0,0", ...rules);
    for (const cell of [[29, 29], [0, 29], [29, 0], [0, 0]]) {
      assert.deepEqual((await clickAndRun(page, await placeOf(page, cell))).to, cell);
    }
  });
}

test("a click draws the route through every cell of the only way", async (t) => {
  writeFileSync(join(folder, "bend.txt"), "S#...\n.#.#.\n...#.\n");
  const page = await open(t, "bend.txt", "--from", "0,0");
  const { path } = await clickAndRun(page, await placeOf(page, [4, 2]));
  assert.equal(path.length, 11);
  for (const cell of path.slice(1, -1)) {
    assert.equal(await colourAt(page, cell), "255,122,0");
  }
});

test("the pointer names a cell, also after a drag and a zoom, and a drag picks none", async (t) => {
  const page = await open(t, LABYRINTH, "--from", "0,0");
  const [x, y] = await placeOf(page, [2, 3]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 150, { steps: 4 });
  await page.mouse.up();
  await page.mouse.wheel(0, -480);
  await page.mouse.move(x + 220, y + 150);
  assert.equal(await page.locator("#pointer").textContent(), "2,3: barrier");
  assert.match(await page.locator("#picked").textContent(), /^Click a cell/);
  await page.locator("#fit").click();
  await page.mouse.move(...await placeOf(page, [0, 5]));
  assert.equal(await page.locator("#pointer").textContent(), "0,5: 5 steps");
});

test("the slider holds back the wave, and the button plays it", async (t) => {
  const page = await open(t, LABYRINTH, "--from", "0,0");
  const [near, far] = [await colourAt(page, [0, 5]), await colourAt(page, [29, 29])];
  await page.locator("#wave").fill("0.2");
  assert.equal(await colourAt(page, [0, 5]), near);
  assert.notEqual(await colourAt(page, [29, 29]), far);
  await page.locator("#play").click();
  await page.waitForFunction(() => document.getElementById("wave").valueAsNumber > 0.22);
});

test("a comparison has both fields", async (t) => {
  const page = await open(t, LABYRINTH, "--from", "0,0", "--to", "29,29", "--compare");
  await page.mouse.click(...await placeOf(page, [29, 29]));
  const standard = await page.locator("#picked").textContent();
  await page.getByRole("button", { name: "Wide" }).click();
  await clickAndRun(page, await placeOf(page, [29, 29]));
  assert.notEqual(await page.locator("#picked").textContent(), standard);
});

test("a file's name stays text, in the page and in the command", async (t) => {
  const name = "<!--<script> \"it's\" <img src=x> $(false) \\ &amp; ü.png";
  copyFileSync(LABYRINTH, join(folder, name));
  const page = await open(t, name, "--from", "0,0");
  assert.equal(await page.locator("#name").textContent(), name);
  await clickAndRun(page, await placeOf(page, [29, 29]));
});

test("a map of 2001 x 2001 cells opens, and answers a click", async (t) => {
  const wall = "#".repeat(1998);
  const rows = Array.from({ length: 2001 }, (_, y) => (y % 100 !== 50 ? "" : y % 200 === 50 ? wall : "..." + wall));
  writeFileSync(join(folder, "large.txt"), rows.map((row) => row.padEnd(2001, ".")).join("\n"));
  const page = await open(t, "large.txt", "--from", "0,0");
  assert.ok((await clickAndRun(page, await placeOf(page, [1000, 1980]))).length > 30000);
});
