// Opening and saving files, and what cannot be done.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { folder, run, visit } from "./browser.js";

const LABYRINTH = "bmpway labirint.png --from 0,0 --to 29,29";
const read = (name) => readFileSync(join(folder, name));
const write = (name, bytes) => writeFileSync(join(folder, name), bytes);

/** Hands the page a file by an event of a drop or a paste. */
async function hand(page, type, name) {
  await page.tab.evaluate(
    (type, name, bytes) => {
      const files = [new File([new Uint8Array(bytes)], name, { type: "image/png" })];
      document.dispatchEvent(Object.assign(new Event(type), { dataTransfer: { files }, clipboardData: { files } }));
    },
    type,
    name,
    [...read(name)],
  );
  await page.settle();
}

test("a picture that is opened is read as the command reads it", async (t) => {
  const page = await visit(t, LABYRINTH);
  await page.open("maze.png");
  await page.expectRoutesOf("bmpway maze.png");
  await hand(page, "drop", "floorplan.png");
  await page.press("[name=plan]");
  await page.press("[value=start]");
  await page.click([150, 130]);
  await page.press("[value=target]");
  await page.click([680, 140]);
  assert.match(await page.text("#command"), /^bmpway floorplan.png --plan --from /);
  await page.expectRoutesOf();
  await hand(page, "paste", "maze.png");
  assert.equal(await page.text("#name"), "maze.png");
  assert.equal(await page.text("#command"), "");
});

test("a picture that cannot be read is refused, and the map stays", async (t) => {
  const page = await visit(t, LABYRINTH);
  run("bmpway maze.png --no-path -o whole.jpg");
  for (const [name, whole] of Object.entries({ "half.png": read("maze.png"), "half.jpg": read("whole.jpg") })) {
    write(name, whole.subarray(0, whole.length / 2));
  }
  const large = read("maze.png");
  large.writeUInt32BE(17000, 16);
  large.writeUInt32BE(crc32(large.subarray(12, 29)), 29);
  write("large.png", large);
  const reasons = { "half.png": /damaged/, "half.jpg": /damaged/, "grid.txt": /not a PNG/, "large.png": /17000×/ };
  for (const [name, reason] of Object.entries(reasons)) {
    await page.open(name);
    assert.match(await page.text("#notice-text"), new RegExp(`${name}.*${reason.source}`));
  }
  await page.expectRoutesOf(LABYRINTH);
});

test("opening a picture asks before it drops edits", async (t) => {
  const page = await visit(t, LABYRINTH);
  await page.press("[value=shut]");
  await page.click([5, 5]);
  const asked = new Promise((resolve) => page.tab.once("dialog", (dialog) => dialog.dismiss().then(resolve)));
  await Promise.all([hand(page, "drop", "maze.png"), asked]);
  assert.match(await page.text("#command"), /^bmpway labirint.png .* --block 5,5:5,5$/);
});

test("the saved picture has the size of the command's", async (t) => {
  const page = await visit(t, LABYRINTH);
  run(`${LABYRINTH} -o own.png`);
  assert.deepEqual((await page.saved("picture")).subarray(0, 24), read("own.png").subarray(0, 24));
});

test("a name stays text, in the page and in the command", async (t) => {
  const name = `-<b id=x onclick='x'>$(id) & "<!--<script>.png`;
  copyFileSync(join(folder, "maze.png"), join(folder, name));
  const page = await visit(t, "bmpway ./-*.png");
  for (const step of [() => {}, () => page.open(name)]) {
    await step();
    assert.equal(await page.text("#name"), name);
    assert.equal(await page.tab.$("#x"), null);
    await page.expectRoutesOf("bmpway maze.png");
  }
});

test("a map from standard input has no command", async (t) => {
  const page = await visit(t, "bmpway - --from 0,0 --to 29,29 < labirint.png");
  assert.equal(await page.text(".length"), "68 steps");
  assert.equal(await page.text("#command-line"), "");
});

test("a browser that lacks a feature is told so", async (t) => {
  const before = (tab) => tab.evaluateOnNewDocument(() => delete window.DecompressionStream);
  const page = await visit(t, LABYRINTH, { before });
  assert.match(await page.text("#notice-text"), /lacks DecompressionStream/);
});
