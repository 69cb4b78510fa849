/* The page's half of src/web/storage.c: it keeps the program's texts in localStorage. */
"use strict";

/* exported LiveStorage */
class LiveStorage {
  static #PREFIX = "tilescope/";

  #send;
  #hasWarned = false;
  /** Texts that the browser refused to change: the program's copy of them is the better one. */
  #refused = new Set();

  /** @param {(request: ProgramRequest) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** Tells the program all that is stored, now and whenever another tab changes it. */
  share() {
    const shareAll = () => Object.keys(localStorage).forEach((key) => this.#share(key));
    try {
      shareAll();
    } catch {
      return false;
    }
    addEventListener("storage", ({ key }) => this.#share(key ?? ""));
    /* A page that Back brings out of the browser's cache has missed those events. */
    addEventListener("pageshow", shareAll);
    return true;
  }

  /** @param {{name: string, text: string | null, firstLine: string | null}} change */
  write({ name, text, firstLine }) {
    const key = LiveStorage.#PREFIX + name;
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, firstLine === null ? text : (localStorage.getItem(key) || firstLine) + text);
    } catch (error) {
      this.#refused.add(key);
      /* Each result that is added to a log is worth a warning, and the rest only one in all. */
      if (this.#hasWarned && firstLine === null) return;
      this.warn(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied");
    }
  }

  /** @param {"full" | "denied"} event */
  warn(event) {
    this.#hasWarned = true;
    this.#send({ kind: "report", event });
  }

  /** @param {string} key */
  #share(key) {
    if (!key.startsWith(LiveStorage.#PREFIX) || this.#refused.has(key)) return;
    this.#send({ kind: "stored", name: key.slice(LiveStorage.#PREFIX.length), text: localStorage.getItem(key) });
  }
}
