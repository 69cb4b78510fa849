/* Buttons for whatever can be done, in a bar of fixed height. The main ones show as far as there is
 * room, and "more" opens it to show them all. Include action-bar.css too. */
"use strict";

/**
 * @typedef {object} Action
 * @property {"single" | "pair" | "signs" | "arrows" | "answers" | "digits" | "escape"} shape
 * @property {string} word
 * @property {string} keys What does the same on a keyboard.
 * @property {boolean} isMain
 * @property {{key: number | string, face: string, name: string}[]} buttons
 */

/* exported ActionBar */
class ActionBar {
  #element;
  #list = document.createElement("div");
  #ways = document.createElement("div");
  #more = document.createElement("button");
  #press;
  #words = { actions: "", more: "", fewer: "" };

  /**
   * @param {HTMLElement} element An empty one.
   * @param {(key: number | string) => void} press
   */
  constructor(element, press) {
    this.#element = element;
    this.#press = press;
    element.classList.add("action-bar");
    this.#list.className = "list";
    this.#ways.className = "ways";
    element.append(this.#list, this.#ways);
    this.#ways.append(this.#more);
    this.#more.dataset.key = "more";
    this.#more.onclick = () => this.#setOpen(this.#more.ariaExpanded !== "true");
    /* The keys stay with the screen when a button is clicked. */
    element.addEventListener("mousedown", (event) => event.preventDefault());
    new ResizeObserver(() => this.#hideOverflow()).observe(this.#list);
  }

  /** @param {{actions: string, more: string, fewer: string}} words */
  setWords(words) {
    this.#words = words;
    this.#element.ariaLabel = words.actions;
    this.#setOpen(false);
  }

  /** @param {Action[]} actions */
  setActions(actions) {
    const focused = this.#element.querySelector("button:focus");
    const groupsOf = (/** @type {boolean} */ escapes) =>
      actions.filter(({ shape }) => (shape === "escape") === escapes).map((action) => this.#groupOf(action));
    this.#list.replaceChildren(...groupsOf(false));
    this.#ways.replaceChildren(...groupsOf(true), this.#more);
    this.#hideOverflow();
    if (!(focused instanceof HTMLElement)) return;
    const buttons = [...this.#element.querySelectorAll("button")];
    buttons.find((button) => button.dataset.key === focused.dataset.key)?.focus();
    if (!this.#element.contains(document.activeElement)) this.#more.focus();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#more.ariaExpanded = String(isOpen);
    this.#more.textContent = isOpen ? this.#words.fewer : this.#words.more;
    this.#element.classList.toggle("open", isOpen);
    this.#hideOverflow();
  }

  /** What has wrapped out of sight must not take the focus. */
  #hideOverflow() {
    const isOpen = this.#more.ariaExpanded === "true";
    const { bottom } = this.#list.getBoundingClientRect();
    const groups = /** @type {HTMLElement[]} */ ([...this.#list.children]);
    for (const group of groups) group.hidden = !isOpen && !group.classList.contains("main");
    const order = (/** @type {HTMLElement} */ group) => Number(getComputedStyle(group).order);
    for (const group of isOpen ? [] : groups.sort((a, b) => order(a) - order(b))) {
      group.hidden ||= group.getBoundingClientRect().bottom > bottom + 1;
    }
  }

  /** @param {Action} action */
  #groupOf({ shape, word, keys, isMain, buttons }) {
    const group = document.createElement("div");
    group.className = `group ${shape}${isMain ? " main" : ""}`;
    for (const { key, face, name } of buttons) {
      const button = group.appendChild(document.createElement("button"));
      button.textContent = face;
      button.ariaLabel = name;
      button.dataset.key = String(key);
      if (name === word && keys && shape !== "signs") button.dataset.keys = keys;
      if (shape === "single" && keys.length === 1) button.className = "lettered";
      button.onclick = () => {
        if (buttons.length === 1) this.#setOpen(false);
        this.#press(key);
      };
    }
    if (shape === "arrows" || shape === "answers") group.appendChild(document.createElement("span")).textContent = word;
    return group;
  }
}
