/* The live page: it starts the program in a worker, and shows what that sends. It knows no rule,
 * view or sentence of its own. */
"use strict";

/**
 * What the page asks of src/web/main.c.
 * @typedef {{kind: "start", columns: number, rows: number, fragment: string, prefersKorean: boolean, prefersStillness: boolean}
 *   | {kind: "size", columns: number, rows: number} | {kind: "motion", prefersStillness: boolean}
 *   | {kind: "stored", name: string, text: string | null} | {kind: "link", fragment: string}
 *   | {kind: "key", name: string, shift: boolean, control: boolean} | {kind: "button", key: number}
 *   | {kind: "press", column: number, row: number, isTouch: boolean} | {kind: "move", column: number, row: number}
 *   | {kind: "release", isCancelled: boolean} | {kind: "paste" | "retype", text: string}
 *   | {kind: "files", files: {name: string, bytes: ArrayBuffer}[]} | {kind: "draw" | "export"}
 *   | {kind: "report", event: "denied" | "full" | "unreadable" | "noLink" | "copied"}} ProgramRequest
 */

/**
 * @typedef {Record<"language" | "actions" | "more" | "fewer" | "copyLink" | "paste" | "export" | "import"
 *   | "pasteHere" | "copyThis" | "accept" | "cancel" | "stopped", string>} Words
 * @typedef {{fragment: string, place: string, isWhole: boolean}} SceneLink
 */

/**
 * From src/web/frames.c. A row that is null, and a member that is absent, are as they were.
 * @typedef {object} Frame
 * @property {"frame"} kind
 * @property {number} columns
 * @property {(Row | null)[]} rows
 * @property {Scheme | null} scheme
 * @property {Styles} [styles]
 * @property {Words} [words]
 * @property {Action[]} [actions]
 * @property {SceneLink} [link]
 * @property {string} title
 * @property {string} sentence
 * @property {string | null} typed What an open prompt holds.
 * @property {boolean} hovers
 * @property {boolean} isDragging
 * @property {number | null} wait Milliseconds until it is out of date.
 */

/**
 * @typedef {Frame | {kind: "ready"} | {kind: "chooseFile"} | {kind: "copy", text: string}
 *   | {kind: "download", name: string, text: string}
 *   | {kind: "store", name: string, text: string | null, firstLine: string | null}} ProgramMessage
 */

/** Keeps the address at what is on screen, with an entry in the history for each place. */
class LiveAddress {
  /** Browsers limit how often the history may change. */
  static #SETTLING_MS = 350;

  /** @type {SceneLink} */
  link = { fragment: "", place: "", isWhole: true };
  /** A place that the user did not go to, as when a link is tidied, must not stand in Back's way. */
  #hasActed = false;
  #timer = 0;

  noteAction() {
    this.#hasActed = true;
  }

  noteArrival() {
    this.#hasActed = false;
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {SceneLink} link */
  follow(link) {
    const isNewPlace = link.place !== this.link.place && this.#hasActed;
    if (isNewPlace && this.#timer) this.#write("replaceState");
    this.link = link;
    if (isNewPlace) {
      /* A frame shares its history with the page around it. */
      this.#write(top === self ? "pushState" : "replaceState");
      this.#hasActed = false;
    } else if (link.fragment) {
      this.#timer ||= setTimeout(() => this.#write("replaceState"), LiveAddress.#SETTLING_MS);
    }
  }

  get whole() {
    return location.href.split("#")[0] + this.link.fragment;
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      if (location.href !== this.whole) history[how](null, "", this.whole);
    } catch {
      /* A sandboxed frame may not change its address, and plays on without. */
    }
  }
}

class LivePage {
  /** A cell's width in CSS pixels. The least makes text of 12.5, and 46 columns on a small phone. */
  static #LEAST_CELL = 7.5;
  static #MOST_CELL = 11;
  static #FRAME_MS = 1000 / 60;

  #worker;
  #stage = element("main", HTMLElement);
  #field = element("#field", HTMLInputElement);
  #chooser = element("#chooser", HTMLInputElement);
  #dialog = element("dialog", HTMLDialogElement);
  #screen = new TextScreen(element("#screen", HTMLElement));
  #bar = new ActionBar(element("nav", HTMLElement), (key) => this.#pressButton(key));
  #storage = new LiveStorage((request) => this.#send(request));
  #address = new LiveAddress();
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {LiveInput | undefined} */
  #input;
  /** @type {Words | undefined} */
  #words;
  /** @type {Action[]} */
  #actions = [];
  /** @type {Styles} */
  #styles = { dark: [], light: [] };
  /** @type {Scheme | null} */
  #scheme = null;
  #cellWidth = LivePage.#LEAST_CELL;
  #timer = 0;
  #dueAt = Infinity;
  #isTicking = false;
  #isDrawing = false;

  /**
   * @param {Blob} script
   * @param {ArrayBuffer} wasm
   */
  constructor(script, wasm) {
    this.#worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    this.#worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#worker.onerror = () => {
      this.#worker.terminate();
      LivePage.#showTrouble(this.#words?.stopped);
    };
    this.#worker.postMessage(wasm, [wasm]);
  }

  static async load() {
    /** pack.py has compressed both parts of the program, and written them in base64. */
    const unpack = (/** @type {string} */ selector) => {
      const text = atob(element(selector, HTMLScriptElement).text);
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
    };
    try {
      new LivePage(...await Promise.all([unpack("#script").blob(), unpack("#wasm").arrayBuffer()]));
    } catch (error) {
      LivePage.#showTrouble();
      throw error;
    }
  }

  /** @param {string} [text] In place of the one about old browsers. */
  static #showTrouble(text) {
    const trouble = element("#trouble", HTMLElement);
    if (text) trouble.textContent = text;
    trouble.hidden = false;
  }

  /** @param {ProgramRequest} request */
  #send(request) {
    if (["key", "button", "press", "release", "paste", "files"].includes(request.kind)) this.#address.noteAction();
    this.#worker.postMessage(request);
  }

  /** @param {ProgramMessage} message */
  #receive(message) {
    switch (message.kind) {
      case "ready": return this.#start();
      case "frame": return this.#show(message);
      case "store": return this.#storage.write(message);
      case "chooseFile": return this.#chooser.click();
      case "copy": return void this.#copy(message.text);
      case "download": return LivePage.#download(message);
    }
  }

  #start() {
    const canStore = this.#storage.share();
    const prefersKorean = /^ko\b/.test(navigator.language);
    this.#send({ kind: "start", ...this.#fit(), fragment: location.hash, prefersKorean, prefersStillness: this.#stillness.matches });
    if (!canStore) this.#storage.warn("denied");
    const input = this.#input = new LiveInput(this.#stage, this.#screen, (request) => this.#send(request));
    new ResizeObserver(() => this.#send({ kind: "size", ...this.#fit() })).observe(this.#stage);
    this.#stillness.onchange = ({ matches }) => this.#send({ kind: "motion", prefersStillness: matches });
    addEventListener("hashchange", ({ newURL }) => {
      this.#address.noteArrival();
      /* By now the address may have been written over with the scene that is being left. */
      this.#send({ kind: "link", fragment: new URL(newURL).hash });
    });
    this.#field.oninput = () => this.#send({ kind: "retype", text: this.#field.value });
    this.#chooser.onchange = () => {
      input.open([...this.#chooser.files ?? []]);
      this.#chooser.value = "";
    };
    if (top === self) this.#stage.focus();
  }

  /** Text grows with the window up to a comfortable size, and from there the screen gains cells. */
  #fit() {
    const { paddingLeft, paddingTop } = getComputedStyle(this.#stage);
    const width = this.#stage.clientWidth - 2 * parseFloat(paddingLeft);
    const height = this.#stage.clientHeight - 2 * parseFloat(paddingTop);
    const wanted = Math.floor(2 * Math.min(innerWidth / 100, innerHeight / 72)) / 2;
    this.#cellWidth = Math.max(LivePage.#LEAST_CELL, Math.min(wanted, LivePage.#MOST_CELL));
    const cells = (/** @type {number} */ widths) => Math.max(1, Math.floor(widths / this.#cellWidth));
    return { columns: cells(width), rows: cells(height / 2) };
  }

  /** @param {Frame} frame */
  #show(frame) {
    if (frame.styles || frame.scheme !== this.#scheme) {
      this.#styles = frame.styles ?? this.#styles;
      this.#scheme = frame.scheme;
      this.#screen.setStyles(this.#styles, frame.scheme ?? undefined);
    }
    this.#screen.setSize(frame.columns, frame.rows.length, this.#cellWidth);
    frame.rows.forEach((row, y) => row && this.#screen.setRow(y, row));
    this.#screen.say(frame.sentence);
    if (document.title !== frame.title) document.title = frame.title;
    if (frame.words) this.#useWords(frame.words);
    if (frame.words || frame.actions) this.#useActions(frame.actions ?? this.#actions);
    if (frame.link) this.#address.follow(frame.link);
    if (this.#input) this.#input.hovers = frame.hovers;
    if (this.#stage.classList.toggle("dragging", frame.isDragging)) getSelection()?.removeAllRanges();
    this.#showField(frame);
    this.#planFrame(frame.wait);
  }

  /**
   * Frames are asked for in step with the display, one at a time, and not while the tab is hidden.
   * @param {number | null} wait
   */
  #planFrame(wait) {
    const tick = () => {
      const left = this.#dueAt - performance.now();
      this.#isTicking = left < 3 * LivePage.#FRAME_MS;
      clearTimeout(this.#timer);
      if (this.#isTicking) requestAnimationFrame(tick);
      else if (left < Infinity) this.#timer = setTimeout(tick, left - 2 * LivePage.#FRAME_MS);
      if (left > LivePage.#FRAME_MS || this.#isDrawing) return;
      this.#isDrawing = true;
      this.#send({ kind: "draw" });
    };
    this.#isDrawing = false;
    this.#dueAt = performance.now() + (wait ?? Infinity);
    if (this.#isTicking) return;
    this.#isTicking = true;
    requestAnimationFrame(tick);
  }

  /**
   * A phone shows its keyboard only for a field of the page's own.
   * @param {Frame} frame
   */
  #showField({ typed, sentence }) {
    const field = this.#field;
    if (field.hidden === (typed === null)) return;
    field.hidden = typed === null;
    field.value = typed ?? "";
    field.ariaLabel = sentence;
    (field.hidden ? this.#stage : field).focus();
  }

  /** @param {Words} words */
  #useWords(words) {
    this.#words = words;
    document.documentElement.lang = words.language;
    this.#bar.setWords(words);
    element("dialog [value=accept]", HTMLElement).textContent = words.accept;
    element("dialog [value=cancel]", HTMLElement).textContent = words.cancel;
  }

  /** @param {Action[]} actions */
  #useActions(actions) {
    /** @type {(key: keyof Words) => Action} */
    const own = (key) => {
      const word = this.#words?.[key] ?? "";
      return { shape: "single", word, keys: "", isMain: key === "copyLink", buttons: [{ key, face: word, name: word }] };
    };
    this.#actions = actions;
    this.#bar.setActions([...actions, own("copyLink"), own("paste"), own("export"), own("import")]);
  }

  /** @param {number | string} key */
  async #pressButton(key) {
    if (typeof key === "number") this.#send({ kind: "button", key });
    else if (key === "export") this.#send({ kind: "export" });
    else if (key === "import") this.#chooser.click();
    else if (key === "paste") this.#input?.paste(await this.#ask("pasteHere", ""));
    else if (!this.#address.link.isWhole) this.#send({ kind: "report", event: "noLink" });
    else if (await this.#copy(this.#address.whole)) this.#send({ kind: "report", event: "copied" });
  }

  /**
   * Shows a text in a box, and gives what the box holds if it is accepted.
   * @param {keyof Words} label
   * @param {string} text
   * @returns {Promise<string>}
   */
  #ask(label, text) {
    const box = element("dialog textarea", HTMLTextAreaElement);
    element("dialog span", HTMLElement).textContent = this.#words?.[label] ?? "";
    box.value = text;
    this.#dialog.returnValue = "";
    this.#dialog.showModal();
    box.select();
    return new Promise((resolve) => {
      this.#dialog.onclose = () => resolve(this.#dialog.returnValue === "accept" ? box.value : "");
    });
  }

  /** @param {string} text */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      this.#ask("copyThis", text);
      return false;
    }
  }

  /** @param {{name: string, text: string}} file */
  static #download({ name, text }) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
  }
}

LivePage.load();
