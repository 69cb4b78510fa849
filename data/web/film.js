/* The filmed page: it shows the screens that `render` has recorded, and knows only their order. */
"use strict";

/**
 * From src/export/page.c; src/export/film.h says what a chapter holds. A packed shot ends with
 * pairs of a place and a row's number, for the rows that changed. An empty sentence is as it was.
 * @typedef {[milliseconds: number, step: number, isMilestone: number, sentence: string, ...changes: number[]]} PackedShot
 * @typedef {{milliseconds: number, step: number, isMilestone: boolean, sentence: string, rows: Row[]}} Shot
 */

/**
 * @template Kind
 * @typedef {{startsItself: boolean, answers: [key: string, name: string][], run: Kind[], steps: Kind[], question: Kind[]}} Chapter
 */

/**
 * @typedef {object} Film
 * @property {boolean} isLesson
 * @property {Scheme | null} scheme
 * @property {[columns: number, rows: number][]} sizes The widest first.
 * @property {Chapter<PackedShot>[]} chapters
 * @property {Row[]} rows
 * @property {Styles} styles
 */

class FilmedPage {
  /** A cell's width in CSS pixels. The least makes text of just over 12. */
  static #LEAST_CELL = 7.25;
  /** @type {Record<string, string>} */
  static #KEY_SIGNS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Backspace: "⌫" };

  #film;
  /** @type {Chapter<Shot>[]} */
  #chapters;
  #stage = element("main", HTMLElement);
  #screen = new TextScreen(element("#screen", HTMLElement));
  #play = element("#play", HTMLElement);
  #slider = element("#position", HTMLInputElement);
  #answers = element("#answers", HTMLElement);
  #page = 0;
  /** @type {"run" | "steps" | "question"} */
  #list = "run";
  #index = 0;
  #timer = 0;
  /** Which of a shot's rows are those of the size in use. */
  #shownRows = { first: 0, count: 0 };

  /** @param {Film} film */
  constructor(film) {
    this.#film = film;
    this.#chapters = film.chapters.map((chapter) => ({
      ...chapter, run: this.#unpack(chapter.run), steps: this.#unpack(chapter.steps), question: this.#unpack(chapter.question),
    }));
    this.#screen.setStyles(film.styles, film.scheme ?? undefined);
    this.#slider.max = String((film.isLesson ? this.#chapters : this.#chapter.run).length - 1);
    element("nav", HTMLElement).hidden = this.#slider.max === "0" && this.#chapter.run.length + this.#chapter.question.length === 1;
    this.#slider.oninput = () => this.#scrub(Number(this.#slider.value));
    element("#back", HTMLElement).onclick = () => this.#move(-1);
    element("#forward", HTMLElement).onclick = () => this.#move(1);
    this.#play.onclick = () => this.#toggle();
    element("#screen", HTMLElement).onclick = () => {
      if (getSelection()?.isCollapsed) this.#press(film.isLesson ? "Enter" : " ");
    };
    document.onkeydown = (event) => this.#onKey(event);
    /* Coming back to the page, a browser may put the slider where it was. */
    addEventListener("pageshow", () => this.#draw());
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    this.#fit();
    this.#turnTo(0);
  }

  /** @param {PackedShot[]} packed */
  #unpack(packed) {
    /** @type {Shot[]} */
    const shots = [];
    for (const [milliseconds, step, isMilestone, sentence, ...changes] of packed) {
      const before = shots.at(-1);
      const rows = [...before?.rows ?? []];
      for (let i = 0; i < changes.length; i += 2) rows[changes[i]] = this.#film.rows[changes[i + 1]];
      shots.push({ milliseconds, step, isMilestone: isMilestone > 0, sentence: sentence || (before?.sentence ?? ""), rows });
    }
    return shots;
  }

  get #chapter() {
    return this.#chapters[this.#page];
  }

  get #shot() {
    return this.#chapter[this.#list][this.#index];
  }

  get #isAsking() {
    return this.#list === "question" && this.#index === 0;
  }

  /** The shot of the run that is at this step, or the last one before it. */
  get #placeInRun() {
    const { step } = this.#shot;
    return this.#list === "run" ? this.#index : Math.max(0, this.#chapter.run.findLastIndex((shot) => shot.step <= step));
  }

  /** The widest size whose text can be read, as large as there is room for. */
  #fit() {
    const { offsetWidth: width, offsetHeight: height } = this.#stage;
    const { sizes } = this.#film;
    const chosen = sizes.length > 1 && width / sizes[0][0] < FilmedPage.#LEAST_CELL ? 1 : 0;
    const [columns, rows] = sizes[chosen];
    const fitting = Math.floor(4 * Math.min((width - 8) / columns, (height - 2) / rows / 2)) / 4;
    this.#shownRows = { first: chosen && sizes[0][1], count: rows };
    this.#screen.setSize(columns, rows, Math.max(FilmedPage.#LEAST_CELL, fitting));
    this.#draw();
  }

  #draw() {
    const { first, count } = this.#shownRows;
    for (let y = 0; y < count; y++) this.#screen.setRow(y, this.#shot.rows[first + y]);
    this.#screen.say(this.#shot.sentence);
    this.#slider.value = String(this.#film.isLesson ? this.#page : this.#placeInRun);
    this.#play.textContent = this.#timer ? "\u275a\u275a" : "\u25ba";
    this.#play.ariaDisabled = String(this.#chapter.run.length === 1);
  }

  /**
   * Pauses there.
   * @param {"run" | "steps" | "question"} list
   * @param {number} index
   */
  #show(list, index) {
    const hadFocus = this.#answers.contains(document.activeElement);
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#list = list;
    this.#index = Math.max(0, Math.min(index, this.#chapter[list].length - 1));
    element("#skipping", HTMLElement).hidden = true;
    element("#controls", HTMLElement).hidden = this.#isAsking;
    this.#answers.hidden = !this.#isAsking;
    if (hadFocus) element("#forward", HTMLElement).focus();
    this.#draw();
  }

  /** @param {number} index */
  #playFrom(index) {
    this.#show("run", index);
    if (index + 1 < this.#chapter.run.length) this.#timer = setTimeout(() => this.#playFrom(index + 1), this.#shot.milliseconds);
    this.#draw();
  }

  #toggle() {
    const place = this.#placeInRun;
    if (this.#timer) this.#show("run", place);
    else this.#playFrom(place + 1 < this.#chapter.run.length ? place : 0);
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = Math.max(0, Math.min(page, this.#chapters.length - 1));
    this.#answers.replaceChildren(...this.#chapter.answers.map(([key, name]) => {
      const button = document.createElement("button");
      button.textContent = `${FilmedPage.#KEY_SIGNS[key]} ${name}`;
      button.onclick = () => this.#press(key);
      return button;
    }));
    if (this.#chapter.startsItself && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#playFrom(0);
    else this.#show("run", 0);
  }

  /** @param {number} place */
  #scrub(place) {
    if (this.#film.isLesson) this.#turnTo(place);
    else this.#show("run", place);
  }

  /**
   * By a page, which asks its question before it is left; or by a step.
   * @param {number} direction
   */
  #move(direction) {
    if (!this.#film.isLesson) this.#step(direction);
    else if (direction > 0 && this.#list === "run" && this.#chapter.question.length > 0) this.#show("question", 0);
    else if (this.#chapters[this.#page + direction]) this.#turnTo(this.#page + direction);
  }

  /** @param {number} direction */
  #step(direction) {
    const { run, steps } = this.#chapter;
    const wanted = this.#shot.step + direction;
    const index = steps.findIndex(({ step }) => step === wanted);
    if (index >= 0) return this.#show("steps", index);
    const next = direction > 0 ? run.findIndex(({ step }) => step >= wanted) : run.findLastIndex(({ step }) => step <= wanted);
    if (next < 0) return this.#show(this.#list, this.#index);
    if (direction < 0 && run[next].step < (steps.at(-1)?.step ?? 0)) this.#show("steps", Infinity);
    else this.#show("run", next);
    element("#skipping", HTMLElement).hidden = this.#shot.step === wanted;
  }

  /** @param {number} direction */
  #goToMilestone(direction) {
    if (this.#film.isLesson) return this.#turnTo(this.#page + direction);
    const { run } = this.#chapter;
    const from = this.#shot.step;
    const isNext = (/** @type {Shot} */ shot) => shot.isMilestone && Math.sign(shot.step - from) === direction;
    const found = direction > 0 ? run.findIndex(isNext) : run.findLastIndex(isNext);
    this.#show("run", found < 0 ? direction * Infinity : found);
  }

  /**
   * Says whether the key has a meaning here.
   * @param {string} key
   */
  #press(key) {
    const answer = this.#chapter.answers.findIndex(([own]) => own === key);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = this.#isAsking ? {
      Escape: () => this.#show("run", 0),
      ...answer >= 0 && { [key]: () => this.#show("question", 1 + answer) },
    } : {
      " ": () => this.#list === "question" ? this.#move(1) : this.#toggle(),
      ArrowLeft: () => this.#move(-1),
      ArrowRight: () => this.#move(1),
      PageUp: () => this.#move(-1),
      PageDown: () => this.#move(1),
      ArrowUp: () => this.#goToMilestone(-1),
      ArrowDown: () => this.#goToMilestone(1),
      Home: () => this.#scrub(0),
      End: () => this.#scrub(Infinity),
      ...this.#film.isLesson && { Enter: () => this.#move(1), Backspace: () => this.#move(-1) },
    };
    actions[key]?.();
    return actions[key] !== undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const isStill = element("nav", HTMLElement).hidden;
    if (pressesButton || isStill || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (this.#press(event.key)) event.preventDefault();
  }
}

new FilmedPage(JSON.parse(element("#film", HTMLScriptElement).text));
