// Drives the pages that `show -o x.html` writes in headless Chromium, and reads the state back
// from where things are drawn. PURI_BINARY and CHROMIUM name the programs if they are elsewhere.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const binary = process.env.PURI_BINARY ?? inRepository("target/debug/puri");
const puri = (...args) => execFileSync(binary, args, { encoding: "utf8" });
const folder = mkdtempSync(join(tmpdir(), "puri-player-"));
let browser;

before(async () => {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? found() });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Opens the page that a command writes, runs `check`, and fails on any error or request. */
async function withPage(args, check, { exit = 0, ...options } = {}) {
  const file = join(folder, "page.html");
  const run = spawnSync(binary, [...args, "-o", file], { encoding: "utf8" });
  assert.equal(run.status, exit, run.stderr);
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await check(page);
  assert.deepEqual(complaints, []);
  await page.close();
}

async function stepToEnd(page, steps) {
  for (let step = 0; step < steps; step += 1) {
    assert.equal(await page.textContent("#counter"), `${step} / ${steps}`);
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(await page.textContent("#counter"), `${steps} / ${steps}`);
}

/** The words drawn under a selector, each with the middle of its place on the screen. */
const drawn = (page, selector) =>
  page.$$eval(selector, (texts) =>
    texts.map((text) => {
      const box = text.getBoundingClientRect();
      return { text: text.textContent.trim(), x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }),
  );

/** Each disk's peg, smallest first, after checking that larger disks lie lower. */
async function hanoiPosition(page) {
  const words = await drawn(page, "#stage text");
  const pegs = words.filter(({ text }) => /[A-Z]/.test(text));
  const disks = words.filter(({ text }) => /\d/.test(text));
  const under = (disk) => pegs.find((peg) => Math.abs(peg.x - disk.x) < 2)?.text ?? "?";
  for (const { text } of pegs) {
    const heights = disks.filter((disk) => under(disk) === text).map((disk) => disk.y);
    assert.ok(heights.every((y, i) => i === 0 || y > heights[i - 1]), `peg ${text} is in order`);
  }
  return disks.map(under).join("");
}

test("Hanoi steps to the goal, and the slider goes to any position", () =>
  withPage(["hanoi", "show", "5", "--pegs", "4"], async (page) => {
    assert.equal(await hanoiPosition(page), "AAAAA");
    await stepToEnd(page, 13);
    assert.equal(await hanoiPosition(page), "DDDDD");
    await page.fill("#slider", "6");
    const expected = puri("hanoi", "state", "5", "--pegs", "4", "--after", "6");
    assert.equal(await hanoiPosition(page), expected.trim());
    await page.keyboard.press("Home");
    assert.equal(await hanoiPosition(page), "AAAAA");
  }));

test("Hanoi plays, pauses and ends by itself, on a dark phone", () =>
  withPage(
    ["hanoi", "show", "6"],
    async (page) => {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.click("#play");
      await page.click("#play");
      assert.equal(await page.textContent("#play"), "Play");
      await page.selectOption("#speed", "64");
      await page.click("#play");
      await page.waitForFunction(() => {
        const places = [...document.querySelectorAll(".actor")].map((disk) => disk.transform.baseVal[0].matrix);
        const stacked = places.every(({ e, f }, i) => e === places[0].e && f === places[0].f + 16 * i);
        return stacked && document.querySelector("#ending").textContent !== "";
      });
      assert.equal(await hanoiPosition(page), "CCCCCC");
    },
    { reducedMotion: "no-preference", colorScheme: "dark", viewport: { width: 360, height: 640 } },
  ));

test("Hanoi stops at an illegal move and says why, and a file's name stays text", () => {
  const name = "<img src=x onerror=alert(1)> &amp; {script}.txt";
  writeFileSync(join(folder, name), "A -> C\nA -> C\nA -> B\n");
  const check = async (page) => {
    assert.ok((await page.textContent("h1")).includes(name));
    await stepToEnd(page, 2);
    assert.match(await page.textContent("#story.fault"), /Move 2.*disk 2.*disk 1/s);
  };
  return withPage(["hanoi", "show", "3", join(folder, name)], check, { exit: 1 });
});

test("gears turn to the teeth that `gears run` gives", () => {
  const train = inRepository("samples/train.txt");
  return withPage(["gears", "show", train], async (page) => {
    await stepToEnd(page, 2);
    const words = await drawn(page, ".actor .upright");
    let teeth = "";
    for (let first = 0; first < words.length; first += 9) {
      const hub = words[first + 8];
      const place = ({ x, y }) => (Math.round((Math.atan2(x - hub.x, hub.y - y) * 4) / Math.PI) + 8) % 8;
      const clockwise = words.slice(first, first + 8).sort((a, b) => place(a) - place(b));
      teeth += `${clockwise.map(({ text }) => "NS".indexOf(text)).join("")}\n`;
    }
    assert.equal(teeth, puri("gears", "run", train));
    assert.match(await page.textContent("#ending"), /= 7\./);
  });
});

/** For each cell of a board, how many visible tiles cover it. */
const cover = (page, rows, columns) =>
  page.$$eval(
    '.actor[opacity="1"] path',
    (paths, [rows, columns]) => {
      const side = document.querySelector("svg").viewBox.baseVal.width / columns;
      const middle = (cell) => new DOMPoint(((cell % columns) + 0.5) * side, (Math.floor(cell / columns) + 0.5) * side);
      return Array.from({ length: rows * columns }, (_, cell) => paths.filter((path) => path.isPointInFill(middle(cell))).length);
    },
    [rows, columns],
  );

test("a tiling is laid tile by tile until it covers the board", () =>
  withPage(["tile", "show", "4x5", "--tiles", "tetromino", "--seed", "1"], async (page) => {
    assert.deepEqual(await cover(page, 4, 5), Array(20).fill(0));
    await stepToEnd(page, 5);
    assert.deepEqual(await cover(page, 4, 5), Array(20).fill(1));
  }));

test("all tilings appear in turn", () =>
  withPage(["tile", "show", "3x4", "--all"], async (page) => {
    await stepToEnd(page, 11);
    assert.deepEqual(await cover(page, 3, 4), Array(12).fill(1));
  }));
