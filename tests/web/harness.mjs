/* Opens pages in a real Chromium, for tests run by `node --test`. $CHROMIUM may name the browser, and
 * $TILESCOPE the program, beside which `make web` leaves the live page. With $TILESCOPE_SHOTS, each
 * test leaves a screenshot of its last page in that folder. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = resolve(process.env.TILESCOPE ?? join(ROOT, "build/tilescope"));
export const LIVE_PAGE = pathToFileURL(join(dirname(PROGRAM), "tilescope.html")).href;

export const DESKTOP = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, colorScheme: "dark" };

const PATIENCE_MS = 30_000;

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args });
}

/** An empty folder that lasts as long as the test. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "tilescope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the terminal program with `folder` as its home, and gives what it prints. */
export function tilescope(folder, ...words) {
  return tilescopeIn("en", folder, ...words);
}

export function tilescopeIn(language, folder, ...words) {
  const env = { PATH: process.env.PATH, HOME: folder, LANG: "C.UTF-8", LANGUAGE: language };
  return execFileSync(PROGRAM, words, { cwd: folder, env, encoding: "utf8" });
}

/** A fresh profile. The test fails if any of its pages throws, logs an error or uses the network. */
export async function profile(t, browser, options = DESKTOP) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    const shots = process.env.TILESCOPE_SHOTS;
    if (shots) await context.pages().at(-1)?.screenshot({ path: join(shots, `${t.name.replace(/\W+/g, "-")}.png`) });
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** A page, or a frame, that holds a TextScreen. */
export class Screen {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  static async open(context, url = LIVE_PAGE) {
    const screen = new Screen(await context.newPage());
    await screen.page.goto(url);
    await screen.ready();
    return screen;
  }

  ready() {
    return this.frame.waitForSelector(".text-screen .row span", { state: "attached" });
  }

  rows() {
    return this.frame.locator(".text-screen .row").allTextContents();
  }

  /** With each run of spaces and line ends as one space. */
  async text() {
    return (await this.rows()).join(" ").replace(/\s+/g, " ");
  }

  /** Waits for `holds` to give something, and gives that. */
  async until(holds, what = String(holds)) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await this.page.waitForTimeout(20)) {
      const found = await holds();
      if (found) return found;
    }
    assert.fail(`Never came true: ${what}\n${this.page.url().slice(0, 200)}\n${(await this.rows()).join("\n")}`);
  }

  see(wanted) {
    return this.until(async () => {
      const text = await this.text();
      return wanted instanceof RegExp ? wanted.exec(text) : text.includes(wanted);
    }, `shows ${wanted}`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The middle of the first text on the screen that matches, from row `first` on. */
  placeOf(pattern, first = 0) {
    const source = pattern instanceof RegExp ? pattern.source : pattern.replace(/[^\w ]/g, "\\$&");
    return this.until(() => this.frame.evaluate(([source, first]) => {
      for (const row of [...document.querySelectorAll(".text-screen .row")].slice(first)) {
        const found = new RegExp(source).exec(row.textContent);
        if (!found) continue;
        let at = found.index + (found[0].length >> 1);
        for (const { firstChild: node } of row.children) {
          if (at < node.length) {
            const range = new Range();
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            const letter = range.getBoundingClientRect();
            const line = row.getBoundingClientRect();
            /* Chromium cannot start a selection from a fraction of a pixel at a letter's middle. */
            return { x: Math.round(letter.x + letter.width / 4), y: line.y + line.height / 2 };
          }
          at -= node.length;
        }
      }
      return null;
    }, [source, first]), `shows ${pattern}`);
  }

  async click(pattern, first) {
    const { x, y } = await this.placeOf(pattern, first);
    await this.page.mouse.click(x, y);
  }

  async tap(pattern, first) {
    const { x, y } = await this.placeOf(pattern, first);
    await this.page.touchscreen.tap(x, y);
  }

  /** A finger's stroke, as the browser itself gets one. */
  async swipe({ x, y }, across, down) {
    const session = await this.page.context().newCDPSession(this.page);
    for (let i = 0; i <= 6; i++) {
      const touchPoints = [{ x: x + across * i / 6, y: y + down * i / 6 }];
      await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** Presses a button of an ActionBar, opening the bar if need be. */
  async button(name) {
    const button = this.frame.locator(`.action-bar button[aria-label="${name}"]`).first();
    const use = await this.frame.evaluate(() => navigator.maxTouchPoints) ? "tap" : "click";
    await button.waitFor({ state: "attached" });
    if (!await button.isVisible()) await this.frame.locator(".action-bar [aria-expanded]")[use]();
    await button[use]();
  }

  /** No text is under 12 pixels, and nothing lies or scrolls beyond the sides. */
  async assertFits() {
    const found = await this.frame.evaluate(() => {
      const shown = [...document.querySelectorAll(".text-screen, .text-screen span, button, input")].filter((each) => each.checkVisibility());
      const { scrollWidth, clientWidth } = document.documentElement;
      return {
        smallest: Math.min(...shown.map((each) => parseFloat(getComputedStyle(each).fontSize))),
        beyond: Math.max(scrollWidth, ...shown.map((each) => each.getBoundingClientRect().right)) - clientWidth,
        scale: visualViewport.scale,
      };
    });
    assert.ok(found.smallest >= 12 && found.beyond < 1 && found.scale === 1, JSON.stringify(found));
  }
}
