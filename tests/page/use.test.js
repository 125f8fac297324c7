// The mouse, fingers and the keyboard on the map.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { csvOf, folder, run, visit } from "./browser.js";

/** Two rooms with a wall between them, which is open at the bottom. */
run(`(for y in 0 1 2 3 4 5 6 7 8; do echo ........#........; done; echo .................) > two.txt`);
const ROOMS = "bmpway two.txt --from 1,1 --to 15,1";

test("ends are placed, dragged, added and cleared", async (t) => {
  const page = await visit(t, "bmpway two.txt --from 1,1");
  await page.click([15, 1]);
  assert.equal(await page.text(".length"), "30 steps");
  await page.drag([1, 1], [4, 9]);
  await page.drag([15, 1], [8, 3]);
  await page.expectRoutesOf("bmpway two.txt --from 4,9 --to 7,3");
  await page.press("[value=add]");
  await page.click([12, 9]);
  assert.equal(await page.text(".length"), "9 steps\n8 steps");
  await page.keys("Escape");
  assert.equal(await page.text(".length"), "");
  assert.equal(await page.text("#command"), "bmpway two.txt --from 4,9");
});

test("a stop for lack of ends lets them be picked", async (t) => {
  const page = await visit(t, "bmpway two.txt --moves 8", { status: [2] });
  assert.match(await page.text("#routes"), /Pick the start/);
  await page.click([1, 1]);
  await page.click([15, 1]);
  await page.expectRoutesOf(`${ROOMS} --moves 8`);
});

test("a maze keeps its own goal when its start is moved", async (t) => {
  const [{ to }] = JSON.parse(run("bmpway maze.png --format json --no-image")).routes;
  const page = await visit(t, "bmpway maze.png --moves 4");
  await page.drag([81, 20], [100, 100]);
  assert.match(await page.text("#command"), new RegExp(`--from 100,100 --to ${to} `));
  await page.expectRoutesOf();
});

test("walls are painted open and shut, undone, and saved", async (t) => {
  const page = await visit(t, ROOMS);
  const warnsOnLeaving = () => page.tab.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.press("[value=shut]");
  await page.drag([3, 3], [9, 9]);
  await page.click([8, 9]);
  assert.equal(await page.text(".length"), "No route");
  await page.press("[value=open]");
  await page.drag([6, 1], [10, 1]);
  assert.equal(await page.text(".length"), "14 steps");
  await page.expectRoutesOf();
  for (const length of ["No route", "No route", "30 steps"]) {
    assert.ok(await warnsOnLeaving());
    await page.press("#undo");
    assert.equal(await page.text(".length"), length);
  }
  assert.ok(!(await warnsOnLeaving()));
  await page.drag([8, 2], [8, 3]);
  writeFileSync(join(folder, "saved.png"), await page.saved("map"));
  assert.ok(!(await warnsOnLeaving()));
  assert.equal(String(await page.saved("routes")), csvOf("bmpway saved.png --from 1,1 --to 15,1"));
});

test("a line of known length sets the scale", async (t) => {
  const page = await visit(t, ROOMS);
  await page.press("[value=scale]");
  await page.drag([2, 5], [12, 5]);
  await page.type("#metres", "5");
  await page.tab.waitForFunction(() => document.querySelector(".length").textContent.endsWith(" m"));
  const [, resolution] = /--resolution (\S+)/.exec(await page.text("#command"));
  assert.ok(Math.abs(resolution - 0.5) < 0.005);
  assert.match(await page.text("#caption"), /metres/);
  await page.expectRoutesOf();
});

test("the keyboard moves a cursor that is seen and read out", async (t) => {
  const page = await visit(t, ROOMS);
  const shown = () => page.tab.$eval("#map", (canvas) => canvas.toDataURL());
  await page.tab.focus("#map");
  await page.keys("ArrowDown");
  const before = await shown();
  await page.keys("ArrowDown", "ArrowLeft");
  assert.equal(await page.text("#readout"), "14,3 · 27 steps");
  assert.ok((await shown()) !== before);
  await page.keys("Enter");
  assert.equal(await page.text(".length"), "27 steps");
});

test("on a phone the controls stay put, and a tap may drift", async (t) => {
  const page = await visit(t, "bmpway two.txt --from 1,1", { viewport: { width: 320, height: 640, hasTouch: true } });
  const boxes = () =>
    page.tab.$$eval("#tools label, #buttons button", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await boxes();
  assert.ok(
    before.every(({ width, height, right, bottom }) => width >= 44 && height >= 44 && right <= 320 && bottom <= 640),
  );
  const [x, y] = await page.placeOf([15, 1]);
  const finger = await page.tab.touchscreen.touchStart(x, y);
  await finger.move(x + 6, y + 6);
  await finger.end();
  assert.equal(await page.text(".length"), "30 steps");
  assert.deepEqual(await boxes(), before);
});

test("the legend, the arrows and the wave are shown", async (t) => {
  const page = await visit(t, `${ROOMS} --arrows`);
  const shown = async () => (await page.settle(), page.tab.$eval("#map", (canvas) => canvas.toDataURL()));
  assert.match(await page.text("#caption"), /steps/);
  assert.match(await page.text("#ticks span"), /^0\n.*\n32$/s);
  assert.match(await page.text("#key li"), /start/);
  const withArrows = await shown();
  await page.press("[name=arrows]");
  const whole = await shown();
  assert.ok(whole !== withArrows);
  await page.tab.click("#play");
  await page.tab.waitForFunction((whole) => document.querySelector("#map").toDataURL() !== whole, {}, whole);
  await page.tab.waitForSelector('#play[aria-pressed="false"]');
  assert.ok((await shown()) === whole);
});
