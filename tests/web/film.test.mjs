/* The filmed page, as `render` writes it, opened from disk. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, ROOT, Screen, launch, profile, scratch, tilescope, tilescopeIn } from "./harness.mjs";

const SHORT = ["kliza", "413/725/X86"];
const lesson = (name) => join(ROOT, "data/lessons", name);

const browser = await launch();
after(() => browser.close());

function render(t, words, folder = scratch(t), language = "en") {
  tilescopeIn(language, folder, "render", ...words, "-o", "film.html");
  return pathToFileURL(join(folder, "film.html")).href;
}

const open = async (t, words, options, ...rest) => Screen.open(await profile(t, browser, options), render(t, words, ...rest));
const spoken = (screen) => screen.frame.locator("[aria-live]").textContent();
const stepOf = async (screen) => Number((await screen.see(/(?:step|move) ([\d,]+)\//))[1].replace(",", ""));

test("Right goes through every step of the DFS, each with its own sentence", async (t) => {
  const folder = scratch(t);
  const screen = await open(t, ["tetromino"], DESKTOP, folder);
  const seen = await screen.page.evaluate(() => Array.from({ length: 2055 }, () => {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    return [/step ([\d,]+)\//.exec(document.querySelector("#screen").textContent)[1], document.querySelector("[aria-live]").textContent];
  }));
  assert.deepEqual(seen.map(([step]) => Number(step.replace(",", ""))), Array.from({ length: 2055 }, (_, i) => i + 1));
  for (const step of [1, 35, 249, 1500, 2055]) {
    tilescope(folder, "render", "tetromino", `--step=${step}`, "-o", "still.txt");
    assert.ok(readFileSync(join(folder, "still.txt"), "utf8").replace(/\s+/g, " ").includes(seen[step - 1][1]), seen[step - 1][1]);
  }
  await screen.press("ArrowLeft");
  await screen.see("step 2,054/");
  await screen.press("Home", "ArrowDown", "ArrowDown");
  const second = await stepOf(screen);
  await screen.press("ArrowUp");
  assert.ok(await stepOf(screen) > 0 && await stepOf(screen) < second);
  await screen.press("End");
  await screen.see("The winner is");
});

test("it plays to the end of the replay, and where it lacks steps it says so", async (t) => {
  const context = await profile(t, browser);
  await context.clock.install();
  const screen = await Screen.open(context, render(t, SHORT));
  await screen.press(" ");
  await context.clock.runFor(120_000);
  await screen.see("move 6/6");
  await screen.press("ArrowLeft");
  await screen.see("move 5/6");
  const note = screen.page.getByText("single steps only up to step 3,000");
  assert.ok(!await note.isVisible());
  await screen.page.goto(render(t, ["tetromino", join(ROOT, "data/puzzles/hills.txt")]));
  await screen.press("End", "ArrowLeft", "ArrowLeft");
  assert.ok(await note.isVisible());
});

test("a lesson asks its question, and each answer has its result", async (t) => {
  const screen = await open(t, [lesson("dfs.txt")]);
  assert.match(await screen.page.title(), /^Paths and backtracking/);
  await screen.press("Enter", "Enter", "ArrowRight", "PageDown");
  await screen.see("Press Enter, and say what it does next");
  const verdicts = [];
  await screen.press("Enter");
  for (const button of await screen.page.locator("#answers button").all()) {
    await screen.see("PREDICT");
    await button.click();
    verdicts.push((await screen.see(/Right!|Not quite/))[0]);
    await screen.press("ArrowRight");
    await screen.see("6/6");
    await screen.press("Backspace", "ArrowRight");
  }
  assert.deepEqual(verdicts.sort(), ["Not quite", "Not quite", "Not quite", "Not quite", "Right!"]);
  await screen.press("ArrowUp");
  assert.match(await spoken(screen), /Not quite/);
});

test("in a lesson, Space plays the search and a race plays by itself", async (t) => {
  const screen = await open(t, [lesson("unmark.txt")]);
  await screen.press("Enter", "Enter", "Enter");
  await screen.see("Press Space to watch");
  await screen.press(" ");
  await screen.until(async () => await stepOf(screen) > 40);
  await screen.press("End");
  await screen.see("CHANGED");
  await screen.see("They first differ here");
});

test("the shipped lessons name no key but Enter, with a question, and Space", () => {
  for (const name of readdirSync(lesson(""))) {
    for (const page of readFileSync(lesson(name), "utf8").split(/(?<=^text .*)\n/m)) {
      const rest = page.replace("Press Space", "").replace(/^predict$/m.test(page) ? "Press Enter" : "", "");
      assert.doesNotMatch(rest, /[Pp]ress |Enter|Esc|Tab/, name);
    }
  }
});

test("its text is real text, in its language, with marks and direction kept", async (t) => {
  const folder = scratch(t);
  const words = "Cafe\u0301 <img src=x> </script> مرحبا بالعالم 한글";
  writeFileSync(join(folder, "own.txt"), `title <b>Mine</b>\npuzzle ties.txt\ntext ${words}\ntext Second\n`);
  const screen = await open(t, ["own.txt"], DESKTOP, folder, "ko");
  await screen.see(words);
  assert.equal(await spoken(screen), words);
  assert.equal(await screen.page.locator("html").getAttribute("lang"), "ko");
  assert.match(await screen.page.title(), /^<b>Mine<\/b>/);
  assert.ok((await screen.placeOf("مر")).x > (await screen.placeOf("لم")).x);
  const { x, y } = await screen.placeOf("img");
  await screen.page.mouse.move(x - 200, y);
  await screen.page.mouse.down();
  await screen.page.mouse.move(x + 200, y);
  await screen.page.mouse.up();
  assert.match(await screen.page.evaluate(() => String(getSelection())), /<img src=x>/);
  await screen.see(words);
});

test("on a phone it is readable, and works by touch", async (t) => {
  const screen = await open(t, SHORT, PHONE);
  await screen.assertFits();
  assert.match(await screen.page.title(), /^413\/725\/X86/);
  await screen.page.getByLabel("one step forward").tap();
  await screen.see("step 1/");
  await screen.tap("KLIZA");
  await screen.until(async () => await stepOf(screen) > 1);
  await screen.page.goto(render(t, [lesson("bounds.txt")]));
  for (let i = 0; i < 4; i++) await screen.page.getByLabel("next page").tap();
  await screen.page.locator("#answers button").last().tap({ trial: true });
  await screen.assertFits();
});

test("Space presses the focused button, and Back finds the slider with the picture", async (t) => {
  const screen = await open(t, SHORT);
  await screen.page.getByLabel("one step forward").focus();
  await screen.press(" ", " ");
  await screen.see("step 2/");
  const slider = screen.page.getByLabel("position");
  await slider.fill("30");
  assert.ok(await stepOf(screen) > 2);
  await screen.page.goto("about:blank");
  await screen.page.goBack();
  await screen.ready();
  assert.equal(await slider.inputValue() === "0", await stepOf(screen) === 0);
});

test("in a frame it takes keys only once focused", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "host.html"), `<body style="height:4000px;margin:0"><iframe width=1000 height=700 src="${render(t, SHORT)}"></iframe>`);
  const page = await (await profile(t, browser, { ...DESKTOP, reducedMotion: "reduce" })).newPage();
  await page.goto(pathToFileURL(join(folder, "host.html")).href);
  const screen = new Screen(page, page.frames()[1]);
  await screen.see("step 0/");
  await screen.press("ArrowDown");
  await screen.until(() => page.evaluate(() => scrollY >= 40));
  await screen.see("step 0/");
  await screen.frame.getByLabel("one step forward").click();
  await screen.press("ArrowRight");
  await screen.see("step 2/");
});

test("it follows the reader's colours, unless they were named", async (t) => {
  const scheme = async (words, colorScheme) => (await open(t, [...SHORT, "--step=3", ...words], { ...DESKTOP, colorScheme }))
    .page.evaluate(() => document.documentElement.style.colorScheme);
  assert.deepEqual([await scheme([], "dark"), await scheme([], "light"), await scheme(["--light"], "dark")], ["dark", "light", "light"]);
});
