/* Prints, as JSON, how soon the live page shows its first frame and how fast it animates, each beside
 * an empty page in the same browser. tests/bench/page.py runs it. */
import { DESKTOP, LIVE_PAGE, PHONE, Screen, launch } from "./harness.mjs";

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
const browser = await launch();

/** Seconds from the start of navigation to the display's first frame with text, in a new profile. */
async function firstFrame(url, selector) {
  const context = await browser.newContext(DESKTOP);
  await context.addInitScript((selector) => {
    window.shown = new Promise(function look(resolve) {
      requestAnimationFrame(() => document.querySelector(selector) ? resolve(performance.now()) : look(resolve));
    });
  }, selector);
  const page = await context.newPage();
  await page.goto(url);
  const milliseconds = await page.evaluate(() => window.shown);
  await context.close();
  return milliseconds / 1000;
}

/** Of the display's frames in three seconds, how many a second there were, and how many had a new picture. */
function countFrames(page) {
  return page.evaluate(() => new Promise((resolve) => {
    let [frames, fresh, hasChanged] = [0, 0, false];
    new MutationObserver(() => hasChanged = true).observe(document.querySelector(".text-screen") ?? document, { subtree: true, childList: true });
    requestAnimationFrame((start) => requestAnimationFrame(function count(now) {
      frames++;
      fresh += hasChanged;
      hasChanged = false;
      if (now - start < 3000) requestAnimationFrame(count);
      else resolve({ frames: 1000 * frames / (now - start), fresh: 1000 * fresh / (now - start) });
    }));
  }));
}

/** A search at a speed at which every frame has a new step. */
async function animation(options, fields) {
  const context = await browser.newContext(options);
  const screen = await Screen.open(context, `${LIVE_PAGE}#${fields}&v=1`);
  await screen.see(/step [\d,.M]+\//);
  await screen.press(..."---------------+++++++", "Space");
  await screen.page.waitForTimeout(500);
  const { fresh } = await countFrames(screen.page);
  await context.close();
  return fresh;
}

const values = Array.from({ length: 60 }, (_, row) => Array.from({ length: 60 }, (_, column) => (row * 37 + column * 91) % 100));
const searches = { DFS: `grid=60,60/${values.join("/")}&zoom=map&step=50000`, BFS: "board=8,6,7/2,5,4/3,X,1&zoom=map&step=50000" };
const starts = { page: [], empty: [] };
for (let i = 0; i < 5; i++) {
  starts.empty.push(await firstFrame("data:text/html,<p>Hello", "p"));
  starts.page.push(await firstFrame(LIVE_PAGE, ".text-screen span"));
}
const rates = {};
for (const [name, fields] of Object.entries(searches)) {
  rates[`${name}, 1280x720`] = await animation(DESKTOP, fields);
  rates[`${name}, 360x640`] = await animation(PHONE, fields);
}
const { frames } = await countFrames(await browser.newPage());
await browser.close();
console.log(JSON.stringify({ first: median(starts.page), emptyFirst: median(starts.empty), rates, emptyRate: frames }));
