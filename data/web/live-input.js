/* Passes keys, the pointer, pastes and dropped files to the program. */
"use strict";

/* exported LiveInput */
class LiveInput {
  static #LARGEST_INPUT = 64 << 20;
  static #NAMED_KEYS = /^(Arrow\w+|Page\w+|Home|End|Tab|Enter|Escape|Backspace|Delete|F1|F2)$/;
  /** The other keys with Ctrl stay the browser's: find, reload, copy and so on. */
  static #CONTROL_KEYS = /^[opsy]$/;
  static #WHEEL_NOTCH = 40;

  /** Whether the program wants to know where a mouse is with no button held. */
  hovers = false;
  #send;
  #stage;
  #screen;
  #place = { column: 0, row: 0 };
  /** @type {number | undefined} */
  #pressedBy;
  #wheeled = 0;

  /**
   * @param {HTMLElement} stage What has the focus while the program has the keys.
   * @param {TextScreen} screen
   * @param {(request: ProgramRequest) => void} send
   */
  constructor(stage, screen, send) {
    this.#send = send;
    this.#stage = stage;
    this.#screen = screen;
    addEventListener("keydown", (event) => this.#key(event));
    stage.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    addEventListener("paste", (event) => this.#paste(event));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#paste(event));
    /* Dragging selected text would end as a drop of it. */
    stage.addEventListener("dragstart", (event) => event.preventDefault());
    /* A page in a frame leaves scrolling to the page around it until it has the focus. */
    const follow = () => document.documentElement.classList.toggle("active", top === self || document.hasFocus());
    addEventListener("focus", follow);
    addEventListener("blur", follow);
    follow();
  }

  /** @param {File[]} files */
  async open(files) {
    try {
      if (files.reduce((sum, { size }) => sum + size, 0) > LiveInput.#LARGEST_INPUT) throw new RangeError();
      const read = files.map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() }));
      if (files.length > 0) this.#send({ kind: "files", files: await Promise.all(read) });
    } catch {
      this.#send({ kind: "report", event: "unreadable" });
    }
  }

  /** @param {string} text */
  paste(text) {
    if (text.length > LiveInput.#LARGEST_INPUT) this.#send({ kind: "report", event: "unreadable" });
    /* A lone surrogate is no character, and the program's reader would refuse the whole request. */
    else if (text) this.#send({ kind: "paste", text: text.replace(/\p{Surrogate}/gu, "\ufffd") });
  }

  /** @param {ClipboardEvent | DragEvent} event */
  #paste(event) {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const text = data?.getData("text/plain") ?? "";
    if (event.target instanceof Element && event.target.matches("input, textarea") && text) return;
    event.preventDefault();
    /* A spreadsheet copies its cells both as text and as a picture. */
    const files = [...data?.files ?? []].filter(({ type }) => !text || !type.startsWith("image/"));
    if (files.length > 0) this.open(files);
    else this.paste(text);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    const isTyped = event.getModifierState("AltGraph");
    const control = (event.ctrlKey || event.metaKey) && !isTyped;
    const isLetter = [...key].length === 1;
    const isOurs = control ? LiveInput.#CONTROL_KEYS.test(key) : isLetter || LiveInput.#NAMED_KEYS.test(key);
    const isTheirs = target.closest("dialog") || (key === "Tab" && shiftKey) ||
      (event.altKey && !isTyped && !(isLetter && key < "\x7f" && !/\w/.test(key))) ||
      (target.matches("input") && key !== "Enter" && key !== "Escape") ||
      (target.matches("button") && ["Tab", "Enter", " "].includes(key));
    if (!isOurs || isTheirs || event.isComposing) return;
    event.preventDefault();
    this.#send({ kind: "key", name: key, shift: shiftKey, control });
  }

  /**
   * Whether the pointer has come to another cell.
   * @param {PointerEvent} event
   */
  #follow(event) {
    const { x, y } = this.#screen.placeOf(event);
    const before = this.#place;
    this.#place = { column: Math.floor(x), row: Math.floor(y) };
    return before.column !== this.#place.column || before.row !== this.#place.row;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#stage.focus({ preventScroll: true });
    this.#pressedBy = event.pointerId;
    this.#follow(event);
    this.#send({ kind: "press", ...this.#place, isTouch: event.pointerType !== "mouse" });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const matters = event.pointerId === this.#pressedBy || (this.hovers && event.pointerType === "mouse");
    if (matters && this.#follow(event)) this.#send({ kind: "move", ...this.#place });
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (event.pointerId !== this.#pressedBy) return;
    this.#pressedBy = undefined;
    this.#send({ kind: "release", isCancelled: event.type === "pointercancel" });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey || !document.documentElement.classList.contains("active")) return;
    event.preventDefault();
    this.#wheeled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LiveInput.#WHEEL_NOTCH);
    if (Math.abs(this.#wheeled) < LiveInput.#WHEEL_NOTCH) return;
    this.#send({ kind: "key", name: this.#wheeled < 0 ? "WheelUp" : "WheelDown", shift: false, control: false });
    this.#wheeled = 0;
  }
}
