/* The live page, as `make web` builds it, opened from disk. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DESKTOP, LIVE_PAGE, PHONE, ROOT, Screen, launch, profile, scratch, tilescope } from "./harness.mjs";

const BOARD = "board=4,1,3/7,2,5/X,8,6";
const SOLUTION = ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowUp"];
const GRID = "grid=3,4/1,2,3,4/5,6,7,8/9,10,11,12";
/** The goal transposed, which is among the slowest boards to prove. */
const SLOW_BOARD = "board=1,5,9,13/2,6,10,14/3,7,11,15/4,8,12,X";
const LESSON = "title 우리 <b>수업</b>\nboard\n  123\n  45X\n  786\ntext One <img src=x onerror=alert(1)> page.\nstep 2\ntext Another, 50% & more.\n";

const browser = await launch();
after(() => browser.close());

const linkTo = (fields) => fields ? `${LIVE_PAGE}#${fields}&v=1` : LIVE_PAGE;
const open = async (t, fields, options) => Screen.open(await profile(t, browser, options), linkTo(fields));
const seeLink = (screen, fields) => screen.until(() => screen.page.url() === linkTo(fields), `is at ${fields}`);
const stored = (screen, name) => screen.page.evaluate((key) => localStorage.getItem(key) ?? "", `tilescope/${name}`);
const solves = (text) => text.match(/^solve /gm)?.length ?? 0;

async function go(screen, fields) {
  await screen.page.goto(linkTo(fields));
}

async function reload(screen) {
  await screen.page.reload();
  await screen.ready();
}

async function choose(screen, button, files) {
  const chooser = screen.page.waitForEvent("filechooser");
  await screen.button(button);
  await (await chooser).setFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
}

async function downloaded(screen, cause) {
  const download = screen.page.waitForEvent("download");
  await cause();
  return readFileSync(await (await download).path(), "utf8");
}

/** Keeps a search from outrunning the test: each further turn waits for a call of the function that this gives. */
async function holdTurns(screen) {
  const [worker] = screen.page.workers();
  await worker.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    const held = [];
    MessagePort.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    self.giveTurn = () => held.shift()?.();
  });
  return () => worker.evaluate(() => self.giveTurn());
}

test("is one file of under 800 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(LIVE_PAGE))).length < 800_000);
});

test("works from a static host, and asks it for nothing else", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(new URL(LIVE_PAGE)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const context = await browser.newContext(DESKTOP);
  t.after(() => context.close().then(() => server.close()));
  const screen = await Screen.open(context, `http://127.0.0.1:${server.address().port}/class/#${BOARD}&v=1`);
  await screen.press(...SOLUTION);
  await screen.see("Solved in 6 moves");
  assert.deepEqual(asked, ["/class/"]);
});

test("the showings play, and need no judge and no quitting", async (t) => {
  const screen = await open(t);
  assert.doesNotMatch(await screen.text() + await screen.page.locator("nav").textContent(), /judge|quit/i);
  await screen.press("1");
  await screen.see(/PLAYING.* step [1-9]/);
  await screen.press("End");
  await screen.see("29");
  await screen.press("q", "Escape", "3");
  await screen.see(/\[BFS\].*PLAYING/);
});

test("predicting, a race and the tutor work", async (t) => {
  const screen = await open(t, `${GRID}&view=search&zoom=step&step=2`);
  await screen.press("p");
  await screen.see("PREDICT");
  await screen.press("ArrowRight");
  await screen.see(/[01] of 1 right/);
  await screen.press("p", "x");
  await screen.see(/CORRECT.*CHANGED/);
  await screen.press("End");
  await screen.see(/CORRECT largest sum ✓ 42 CHANGED largest sum ✓ 42/);
  await go(screen, BOARD);
  await screen.see("[Play]");
  await screen.press("i");
  await screen.see("Slide 7 down");
});

test("the daily puzzles are the terminal's, and the hidden grid is not in the address", async (t) => {
  const screen = await open(t);
  await screen.click("Board of the day");
  await screen.see("daily");
  const link = tilescope(scratch(t), "link", "kliza", "--daily").trim();
  await screen.until(() => screen.page.url().endsWith(link), link);
  await screen.press("Escape");
  await screen.click("Grid of the day");
  await seeLink(screen, "daily=grid");
  await reload(screen);
  await screen.see(/daily.*Space to start/);
});

test("follows the browser's language, and then the setting", async (t) => {
  const screen = await open(t, `${BOARD}&view=bfs&step=1`, { ...DESKTOP, locale: "ko-KR" });
  await screen.see("큐");
  assert.equal(await screen.page.getAttribute("html", "lang"), "ko");
  assert.match(await screen.page.locator("nav").textContent(), /링크 복사/);
  await screen.press(",", "Enter");
  await screen.see("Settings");
  await screen.until(async () => (await stored(screen, "settings")).includes("language en"));
  await reload(screen);
  await screen.see("QUEUE");
  assert.equal(await screen.page.getAttribute("html", "lang"), "en");
});

test("a link goes from the terminal to the page and back", async (t) => {
  const folder = scratch(t);
  const link = tilescope(folder, "link", "kliza", "413/725/X86", "--view=bfs", "--step=12", "--experiment=stack").trim();
  const context = await profile(t, browser, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const screen = await Screen.open(context, new URL(link, LIVE_PAGE).href);
  await screen.see("step 12/");
  assert.match(await screen.page.title(), /413\/725\/X86 · BFS · KLIZA/);
  await screen.press("ArrowRight");
  await screen.see("step 13/");
  await screen.button("copy link");
  await screen.see("has been copied");
  const copied = await screen.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(tilescope(folder, "link", copied).trim(), link.replace("step=12", "step=13"));
});

test("Back and Forward go by places, and keep the game and the step", async (t) => {
  const screen = await open(t);
  await go(screen, `${BOARD}&view=play`);
  await screen.see("[Play]");
  await screen.press("i", "ArrowDown", "Shift+Tab", "Shift+Tab");
  await screen.page.locator("main").focus();
  await screen.click("BFS");
  await screen.see("[BFS]");
  await screen.press("ArrowRight", "ArrowRight");
  await screen.see("step 2/");
  await screen.press("Escape");
  await screen.see("Watch the search");
  await screen.page.goBack();
  await screen.see(/\[BFS\].*step 2\//);
  await screen.page.goBack();
  await screen.see(/\[Play\].*moves 1 /);
  await screen.page.goBack();
  await screen.see("Watch the search");
  await screen.page.goForward();
  await screen.see(/\[Play\].*moves 1 /);
});

test("a damaged or oversized link gets a message, and what it carries stays text", async (t) => {
  const context = await profile(t, browser);
  const screen = await Screen.open(context, `${LIVE_PAGE}#${BOARD}&view=bfs&step=1`);
  await screen.see("may have been cut short");
  await go(screen, `grid=${"1,".repeat(40_000)}`);
  await screen.see("too long");
  await go(screen, "board=1,1,2/3,4,5/6,7,X");
  await screen.see(/from a link:1:\d/);
  await go(screen, `${BOARD}&view=%3Cimg,src=x%3E%1B`);
  await screen.see("names '<img src=x>");
  await go(screen, `lesson=${encodeURIComponent(LESSON)}`);
  await screen.see("One <img src=x onerror=alert(1)> page.");
  assert.match(await screen.page.title(), /^우리 <b>수업<\/b>/);
  assert.equal(await screen.page.locator("img, b").count(), 0);
  await screen.press("Enter");
  await screen.until(() => screen.page.url().endsWith("&page=2&v=1"));
  await reload(screen);
  await screen.see("Another, 50% & more.");
});

test("what is too large for a link says so", async (t) => {
  const screen = await open(t);
  await choose(screen, "open a file", { "big.txt": tilescope(scratch(t), "gen", "tetromino", "--size=200x200") });
  await screen.see("200x200 big.txt");
  await screen.button("copy link");
  await screen.see("too large for a link");
  await seeLink(screen, "mode=tetromino&view=search");
});

test("puzzles and lessons come in by paste, drop and the chooser", async (t) => {
  const screen = await open(t, "", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const paste = async (text) => {
    await screen.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await screen.press("Control+v");
  };
  await paste("2 3\n1 2 3\n4 5 6\n");
  await screen.see("2x3 pasted text");
  await paste(LESSON);
  await screen.see("One <img");
  await paste(`https://example.org/tilescope.html#${BOARD}&v=1\n`);
  await screen.see("413/725/X86");
  const dataTransfer = await screen.page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "엑셀.txt"));
    return data;
  }, [...Buffer.from("\ufeff10\t20\t30\t90\r\n40\t50\t60\t90\r\n", "utf16le")]);
  await screen.page.dispatchEvent("main", "drop", { dataTransfer });
  await screen.see("2x4 엑셀.txt");
  await choose(screen, "open a file", { "bad.txt": "2 2\n1 2\n3 oops\n" });
  await screen.see("bad.txt:3:3");
  await choose(screen, "open a file", { "mine.txt": "2 2\n71 72\n73 74\n", "week.txt": "title Week 3\npuzzle mine.txt\ntext Look here.\n" });
  await screen.see(/Week 3.*Look here/);
  await screen.until(() => screen.page.url().includes("71,72"));
  await reload(screen);
  await screen.see(/Week 3.*Look here/);
});

test("a picture and an edited puzzle are saved as downloads", async (t) => {
  const screen = await open(t, `${GRID}&view=search`);
  assert.match(await downloaded(screen, () => screen.press("Control+p")), /<svg/);
  await screen.press("e", "7", "Control+s");
  await screen.page.locator("#field").fill("mine.txt");
  assert.equal(await downloaded(screen, () => screen.press("Enter")), "3 4\n7 2 3 4\n5 6 7 8\n9 10 11 12\n");
  await screen.see("Saved as mine.txt");
});

test("a game survives a reload, and two tabs lose none of each other's records", async (t) => {
  const first = await open(t, BOARD);
  await first.press(...SOLUTION.slice(0, 2));
  await first.until(async () => (await stored(first, "game")).includes("cursor 2"));
  await reload(first);
  await first.see("moves 2 ");
  const second = await Screen.open(first.page.context(), linkTo("board=1,2,3/4,X,5/7,8,6"));
  await second.press("ArrowLeft", "ArrowUp");
  await second.see("Solved in 2 moves");
  await first.page.bringToFront();
  await first.press(...SOLUTION.slice(2));
  await first.see("Solved in 6 moves");
  await first.until(async () => solves(await stored(first, "records")) === 2);
  assert.equal(solves(await downloaded(first, () => first.button("export games"))), 2);
});

test("an import adds to what is there, once, and the terminal's files import too", async (t) => {
  const screen = await open(t, BOARD);
  await screen.press(...SOLUTION);
  await screen.see("Solved");
  const files = ["records", "game", "games", "matches", "daily", "settings", "recent"];
  const backup = files.map((name) => readFileSync(join(ROOT, `tests/fixtures/version-2/${name}.txt`), "utf8")).join("");
  await choose(screen, "import games", { "cut.txt": backup.replace("cursor 3", "cursor x") });
  await screen.see("cut.txt:7:1: what follows is damaged");
  await choose(screen, "import games", { "all.txt": backup });
  await screen.see(/Continue your game.*have been added/);
  const exported = await downloaded(screen, () => screen.button("export games"));
  assert.equal(solves(exported), 3);
  assert.equal(exported.match(/^board /gm).length, 3);

  const other = await open(t);
  await choose(other, "import games", { "a.txt": exported });
  await other.see("have been added");
  const once = await downloaded(other, () => other.button("export games"));
  assert.deepEqual(new Set(once.split("\n")), new Set(exported.split("\n")));
  await other.press("ArrowDown");
  await choose(other, "import games", { "b.txt": exported.replaceAll("\n", "\r\n") });
  await other.see("have been added");
  assert.equal(await downloaded(other, () => other.button("export games")), once);
});

test("with storage denied it says so, plays and exports", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "host.html"), `<iframe sandbox="allow-scripts allow-downloads" width=1100 height=650 src="${linkTo(BOARD)}"></iframe>`);
  const page = await (await profile(t, browser)).newPage();
  await page.goto(pathToFileURL(join(folder, "host.html")).href);
  const screen = new Screen(page, page.frames()[1]);
  await screen.see("lets the page save nothing");
  await page.mouse.click(900, 100);
  await screen.press(...SOLUTION);
  await screen.until(async () => await screen.frame.locator("[aria-label=review]").count());
  assert.equal(solves(await downloaded(screen, () => screen.button("export games"))), 1);
});

test("with storage full it says so, plays and exports", async (t) => {
  const screen = await open(t, BOARD);
  await screen.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`other ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await screen.press(...SOLUTION);
  await screen.see("storage is full");
  await screen.until(async () => await screen.frame.locator("[aria-label=review]").count());
  assert.equal(solves(await downloaded(screen, () => screen.button("export games"))), 1);
});

test("a wait shows its progress, and can be cancelled", async (t) => {
  const screen = await open(t);
  const giveTurn = await holdTurns(screen);
  await go(screen, `${SLOW_BOARD}&view=bfs`);
  const count = async () => {
    await giveTurn();
    return /Running the search.*?([\d,]+)/.exec(await screen.text())?.[1];
  };
  const before = await screen.until(count, "shows the progress");
  await screen.until(async () => (await count() ?? before) !== before, "the progress moves");
  await screen.button("cancel");
  await screen.see("[Play]");
});

test("opening a large grid can be cancelled, and says so", async (t) => {
  const screen = await open(t);
  await holdTurns(screen);
  await choose(screen, "open a file", { "big.txt": `${"7 ".repeat(2000)}\n`.repeat(2000) });
  await screen.button("cancel");
  await screen.see("Cancelled.");
});

test("a long search shows its progress, and takes keys meanwhile", async (t) => {
  const screen = await open(t, `${SLOW_BOARD}&view=solution`);
  await screen.see("Solving: at least");
  await screen.press("?");
  await screen.see("[Help]");
  await screen.press("Escape");
  await screen.see(/\[Solution\].*Solving: at least/);
  await screen.press("Escape");
  await screen.see("The search was cancelled");
});

test("tiles slide by tap and by swipe", async (t) => {
  const screen = await open(t, BOARD, PHONE);
  await screen.see("moves 0");
  const cell = (row, column) => ({ x: 60 + 120 * column, y: 140 + 120 * row });
  const moves = (count) => screen.see(`moves ${count} `);
  await screen.page.touchscreen.tap(cell(1, 0).x, cell(1, 0).y);
  await moves(1);
  await screen.swipe(cell(2, 2), 0, 70);
  await moves(2);
  await screen.swipe(cell(0, 1), -70, 0);
  await moves(3);
  await screen.page.touchscreen.tap(cell(1, 1).x, cell(1, 1).y);
  await moves(4);
  await screen.button("undo");
  await moves(3);
  await screen.button("undo, the other way");
  await screen.swipe(cell(1, 2), -250, 0);
  await moves(5);
  await screen.swipe(cell(2, 2), 0, -70);
  await screen.see("Solved in 6 moves");
});

test("cells are picked by touch, and a prompt and a paste need no keyboard", async (t) => {
  const screen = await open(t, `${GRID}&view=play`, PHONE);
  await screen.button("start");
  for (const value of [9, 10, 11, 12]) await screen.tap(new RegExp(` ${value}( |$)`), 8);
  await screen.see("42");
  await screen.tap("Search");
  await screen.button("go to");
  await screen.page.locator("#field").fill("17");
  await screen.button("OK");
  await screen.see("step 17/");
  await screen.button("paste");
  await screen.page.locator("textarea").fill("123\n45X\n786");
  await screen.page.getByRole("dialog").getByRole("button", { name: "OK" }).tap();
  await screen.see("123/45X/786");
});

for (const locale of ["en-GB", "ko-KR"]) {
  test(`every view fits a phone in ${locale}, with each action within reach`, async (t) => {
    const screen = await open(t, "", { ...PHONE, locale });
    const views = [
      ...["search&step=20", "shapes&step=500", "result", "play", "race&step=9"].map((view) => `${GRID}&view=${view}`),
      ...["solution", "play", "bfs&step=12", "race&step=9", "records"].map((view) => `${BOARD}&view=${view}`),
      "lesson=never-a-t&page=2", "mode=tetromino&view=play"];
    for (const fields of views) {
      const before = await screen.page.title();
      await go(screen, fields);
      await screen.until(async () => await screen.page.title() !== before, fields);
      await screen.assertFits();
      await screen.page.locator("[aria-expanded]").tap();
      await screen.assertFits();
      const sizes = await screen.page.locator("nav button").evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
      assert.ok(sizes.length > 8 && Math.min(...sizes) >= 36, `${fields}: ${sizes}`);
      await screen.page.locator("[aria-expanded]").tap();
    }
  });
}

test("text can be selected, searched and read aloud", async (t) => {
  const screen = await open(t, "lesson=never-a-t&page=1");
  const from = await screen.placeOf("The four");
  const to = await screen.placeOf("worth");
  await screen.page.mouse.move(from.x, from.y);
  await screen.page.mouse.down();
  await screen.page.mouse.move(to.x, to.y, { steps: 4 });
  await screen.page.mouse.up();
  assert.match(await screen.page.evaluate(() => String(getSelection())), /large numbers here make a T,/);
  assert.ok(await screen.page.evaluate(() => window.find("depth-first search can", false, false, true)));
  const spoken = (pattern) => screen.until(async () => pattern.test(await screen.page.getByRole("status").textContent()), pattern);
  await spoken(/^The four large numbers/);
  await screen.press("Enter");
  await spoken(/^The DFS grows a path/);
  await screen.press("p");
  await spoken(/\?$/);
  await screen.press("p", ",", "ArrowDown");
  await spoken(/Colours.*standard/);
});

test("the keyboard reaches the buttons, and Space presses the focused one", async (t) => {
  const screen = await open(t, `${GRID}&view=search`);
  await screen.see("step 0/");
  await screen.press("Shift+Tab");
  assert.equal(await screen.page.evaluate(() => document.activeElement.textContent), "more");
  await screen.page.getByRole("button", { name: "step", exact: true }).focus();
  await screen.press("Space", "Space");
  await screen.see(/PAUSED.* step 2\//);
});

test("follows dark, light and reduced motion", async (t) => {
  const screen = await open(t, BOARD);
  const brightness = () => screen.page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)));
  assert.ok(await brightness() < 60);
  await screen.page.emulateMedia({ colorScheme: "light" });
  await screen.until(async () => await brightness() > 200);
  await screen.press(",");
  await screen.see("Tiles glide on");
  await screen.page.emulateMedia({ reducedMotion: "reduce" });
  await screen.see("Tiles glide off");
  await reload(screen);
  await screen.press(",");
  await screen.see("Tiles glide off");
  await screen.press("ArrowDown", "Enter", "Enter");
  await screen.until(async () => await brightness() < 60);
});

test("in a frame it takes keys and the wheel only once focused", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "host.html"), `<body style="height:4000px;margin:0"><iframe width=1000 height=700 src="${linkTo(`${GRID}&view=search`)}"></iframe>`);
  const page = await (await profile(t, browser, { ...DESKTOP, reducedMotion: "reduce" })).newPage();
  await page.goto(pathToFileURL(join(folder, "host.html")).href);
  const screen = new Screen(page, page.frames()[1]);
  const scrolled = () => page.evaluate(() => scrollY);
  await screen.see("step 0/");
  await screen.press("ArrowDown");
  await screen.until(async () => await scrolled() >= 40);
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, 100);
  await screen.until(async () => await scrolled() >= 140);
  await screen.see("step 0/");
  await page.mouse.click(900, 300);
  await page.mouse.wheel(0, 100);
  await screen.see("step 1/");
  await screen.press("ArrowRight");
  await screen.see("step 2/");
  assert.equal(await scrolled(), 140);
});
