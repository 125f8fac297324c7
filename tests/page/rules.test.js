// Under every rule and on every kind of map, the page has the command's lengths and cells.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run, visit } from "./browser.js";

const LABYRINTH = "bmpway labirint.png --from 0,0 --to 29,29";
const PLAN = "bmpway floorplan.png --plan --resolution 0.03 --from 150,130 --to 680,140";
const TERRAIN = "bmpway terrain.png --costs terrain-costs.png --from 90,30 --to 4,20";

const LINES = [
  `${LABYRINTH} --width 2 --compare --to 12,0 --snap`,
  `${LABYRINTH} --width max --to farthest`,
  `${LABYRINTH} --moves 8 --smooth --max-distance 60 --to 5,5 --snap`,
  `${LABYRINTH} --cut-corners --block 10,10:20,12 --open 0,0:9,3`,
  "bmpway labirint.png --from top --from 29,29 --to left --to @points.csv",
  `${PLAN} --width 0.7m`,
  `${PLAN} --width max --compare`,
  `${PLAN} --moves 8 --radius 0.2m --clearance 0.5m`,
  `${PLAN} --centre`,
  "bmpway floorplan.png --plan --from green --to farthest",
  TERRAIN,
  `${TERRAIN} --moves any`,
  "bmpway warehouse.yaml --from -10.5m,-6.5m --to 10.4m,6.5m --radius 0.22m",
  "bmpway maze.png --centre",
  "bmpway maze.png --cell 2",
  "bmpway rooms.txt",
  "bmpway rooms-no-way-out.txt",
  "bmpway micromouse.txt --moves 8",
  "bmpway grid.txt --moves any",
  "bmpway arena.map --from 1,1 --to farthest --snap --moves 8",
];

for (const line of LINES) {
  test(line, async (t) => (await visit(t, line)).expectRoutesOf(line));
}

test("the controls set the rules, and each route shows its length and width", async (t) => {
  const page = await visit(t, LABYRINTH);
  assert.equal(await page.text(".length"), "68 steps");
  await page.press("[name=compare]");
  assert.equal(await page.text(".length"), "68 steps\n124 steps");
  assert.match(await page.text("#routes small"), /^standard .*\n2 cells wide/);
  await page.expectRoutesOf(`${LABYRINTH} --compare`);
  await page.press("[name=compare]");
  await page.press('[name=moves][value="8"]');
  await page.expectRoutesOf(`${LABYRINTH} --moves 8 --width 2`);
  await page.type("[name=width]", "1.5");
  await page.press('[name=moves][value="-1"]');
  await page.expectRoutesOf(`${LABYRINTH} --moves any --width 1.5`);
  await page.type("[name=radius]", "0.5");
  await page.expectRoutesOf(`${LABYRINTH} --moves any --width 1.5 --radius 0.5`);
});

test("a click gives the wide walker no way through a pinch", async (t) => {
  const rows = "....####\\n....####\\n......##\\n###.....\\n###.....";
  run(`printf '${rows}\\n' > pinch.txt`);
  const page = await visit(t, "bmpway pinch.txt --from 0,0 --width 3");
  await page.click([7, 4]);
  await page.expectRoutesOf("bmpway pinch.txt --from 0,0 --to 7,4 --width 3");
  assert.equal(await page.text(".length"), "No route");
});

test("rules that cannot go together are explained", async (t) => {
  const page = await visit(t, `${LABYRINTH} --cut-corners`);
  await page.type("[name=width]", "2");
  assert.match(await page.text("#problem"), /corners/);
  assert.equal(await page.text("#command"), "");
});

test("a change that the engine refuses is taken back", async (t) => {
  const page = await visit(t, LABYRINTH);
  await page.tab.click("summary");
  await page.type("[name=resolution]", "1e-12");
  assert.match(await page.text("#notice-text"), /resolution/);
  await page.expectRoutesOf(LABYRINTH);
});
