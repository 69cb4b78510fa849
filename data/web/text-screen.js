/* Puts the program's canvas on a web page, for the live page and the filmed one. Grounds, blocks and
 * lines are painted, so they meet without seams. Letters lie over them as real text, spaced to the
 * grid in whatever font there is, so they can be selected, searched and read aloud.
 *
 * Include text-screen.css too. src/gfx/text_screen.h writes the rows and the styles.
 *
 *   const screen = new TextScreen(document.querySelector("main"));
 *   screen.setStyles(styles);          // follows dark and light, unless a scheme is named
 *   screen.setSize(80, 24, 9);         // columns, rows, and a cell's width; it is twice as high
 *   screen.setRow(0, [1, "Hello"]);    // a row that is the same array as before costs nothing
 *   screen.say("A sentence.");         // for a screen reader
 */
"use strict";

/** @typedef {(number | string)[]} Row */
/** @typedef {"dark" | "light"} Scheme */
/** @typedef {Record<Scheme, [ink: number, paper: number, attributes: number][]>} Styles */
/** @typedef {{ink: string, paper: string, bold: boolean, underlined: boolean}} Look */
/** @typedef {{glyph: string, x: number, width: number, look: Look}} Cell */
/** @typedef {{text: string, ink: string, bold: boolean, scale: number, spacing: number, width: number}} Run */

/* exported element, TextScreen */

/**
 * The part of the page that a script counts on.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function element(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(selector);
}

class TextScreen {
  /** The font's size, in widths of a cell. */
  static FONT_SIZE = 1 / 0.6;

  /** By weight, and then by the sides that the line leaves by: up 1, down 2, left 4, right 8. */
  static #LINES = [" ╵╷│╴╯╮┤╶╰╭├─┴┬┼", " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", "   ║ ╝╗╣ ╚╔╠═╩╦╬"];
  static #SHAPE = /[\u2500-\u2588\u2591]/u;
  /** Scripts whose letters take their shape or their order from their neighbours. */
  static #JOINED = /[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

  #element;
  #canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #spoken = document.createElement("p");
  #prefersLight = matchMedia("(prefers-color-scheme: light)");
  /** @type {{element: HTMLElement, row: Row, letters: string}[]} */
  #rows = [];
  /** @type {Styles} */
  #styles = { dark: [], light: [] };
  /** @type {Scheme | undefined} */
  #scheme;
  /** @type {Look[]} */
  #looks = [];
  /** @type {Map<string, number>} */
  #advances = new Map();
  #family;
  #columns = 0;
  #cellWidth = 0;
  #density = 1;

  /** @param {HTMLElement} element An empty one, which is in the document. */
  constructor(element) {
    this.#element = element;
    element.classList.add("text-screen");
    element.translate = false;
    this.#canvas.ariaHidden = "true";
    element.append(this.#canvas);
    this.#spoken.className = "spoken";
    this.#spoken.setAttribute("role", "status");
    this.#spoken.setAttribute("aria-live", "polite");
    element.after(this.#spoken);
    this.#family = getComputedStyle(element).fontFamily;
    this.#prefersLight.addEventListener("change", () => this.setStyles(this.#styles, this.#scheme));
  }

  /**
   * @param {Styles} styles
   * @param {Scheme} [scheme] In place of the one that the reader's system prefers.
   */
  setStyles(styles, scheme) {
    const css = (/** @type {number} */ rgb) => `#${rgb.toString(16).padStart(6, "0")}`;
    const shown = scheme ?? (this.#prefersLight.matches ? "light" : "dark");
    const before = this.#looks;
    this.#styles = styles;
    this.#scheme = scheme;
    this.#looks = styles[shown].map(([ink, paper, attributes]) => (
      { ink: css(ink), paper: css(paper), bold: (attributes & 1) > 0, underlined: (attributes & 4) > 0 }));
    const onlyGrew = JSON.stringify(this.#looks.slice(0, before.length)) === JSON.stringify(before);
    if (this.#looks.length === 0 || (onlyGrew && before.length > 0)) return;
    const root = document.documentElement.style;
    root.setProperty("color-scheme", shown);
    root.setProperty("--ink", this.#looks[0].ink);
    root.setProperty("--paper", this.#looks[0].paper);
    this.#drawAll();
  }

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {number} cellWidth In CSS pixels.
   */
  setSize(columns, rows, cellWidth) {
    if (columns === this.#columns && rows === this.#rows.length && cellWidth === this.#cellWidth &&
      devicePixelRatio === this.#density) return;
    this.#columns = columns;
    this.#cellWidth = cellWidth;
    this.#density = devicePixelRatio;
    this.#advances.clear();
    this.#canvas.width = this.#edge(columns);
    this.#canvas.height = this.#edge(2 * rows);
    const style = this.#element.style;
    style.width = `${this.#canvas.width / this.#density}px`;
    style.height = `${this.#canvas.height / this.#density}px`;
    style.fontSize = `${cellWidth * TextScreen.FONT_SIZE}px`;
    style.setProperty("--row", `${2 * cellWidth}px`);
    for (const { element } of this.#rows.splice(rows)) element.remove();
    while (this.#rows.length < rows) {
      const element = this.#element.appendChild(document.createElement("div"));
      element.className = "row";
      this.#rows.push({ element, row: [], letters: "" });
    }
    this.#drawAll();
  }

  /**
   * @param {number} y
   * @param {Row} row
   */
  setRow(y, row) {
    if (this.#rows[y].row === row) return;
    this.#rows[y].row = row;
    this.#draw(y);
  }

  /** @param {string} sentence */
  say(sentence) {
    if (this.#spoken.textContent !== sentence) this.#spoken.textContent = sentence;
  }

  /**
   * The column and the row under the pointer, with their fractions.
   * @param {MouseEvent} event
   */
  placeOf(event) {
    const { left, top } = this.#element.getBoundingClientRect();
    return { x: (event.clientX - left) / this.#cellWidth, y: (event.clientY - top) / this.#cellWidth / 2 };
  }

  /** @param {number} widths So many widths of a cell, as whole pixels of the device. */
  #edge(widths) {
    return Math.round(widths * this.#cellWidth * this.#density);
  }

  #drawAll() {
    for (const [y, row] of this.#rows.entries()) {
      row.letters = "";
      this.#draw(y);
    }
  }

  /** @param {number} y */
  #draw(y) {
    const shown = this.#rows[y];
    const cells = this.#cellsOf(shown.row);
    this.#paint(cells, y);
    const runs = this.#runsOf(cells);
    /* Text that stays the same keeps its selection. */
    const letters = JSON.stringify(runs);
    if (letters !== shown.letters) shown.element.replaceChildren(...runs.map((run) => this.#spanOf(run)));
    shown.letters = letters;
  }

  /** @param {Row} row */
  #cellsOf(row) {
    /** @type {Cell[]} */
    const cells = [];
    let x = 0;
    for (let i = 0; i < row.length; i += 2) {
      const look = this.#looks[Number(row[i])];
      let isMark = false;
      for (const glyph of String(row[i + 1])) {
        if (isMark) {
          cells[cells.length - 1].glyph += glyph;
        } else if (glyph === "\t") {
          cells[cells.length - 1].width = 2;
          x++;
        } else if (glyph !== "\b") {
          cells.push({ glyph, x: x++, width: 1, look });
        }
        isMark = glyph === "\b";
      }
    }
    return cells;
  }

  /**
   * @param {Cell[]} cells
   * @param {number} y
   */
  #paint(cells, y) {
    const pen = this.#pen;
    const top = this.#edge(2 * y);
    const height = this.#edge(2 * y + 2) - top;
    pen.clearRect(0, top, this.#canvas.width, height);
    for (let first = 0, last = 0; first < cells.length; first = ++last) {
      const { x, look } = cells[first];
      while (cells[last + 1]?.look.paper === look.paper) last++;
      if (look.paper === this.#looks[0].paper) continue;
      pen.fillStyle = look.paper;
      pen.fillRect(this.#edge(x), top, this.#edge(cells[last].x + cells[last].width) - this.#edge(x), height);
    }
    for (const { glyph, x, width, look } of cells) {
      const isShape = glyph >= "\u2500" && TextScreen.#SHAPE.test(glyph);
      if (!isShape && !look.underlined) continue;
      const left = this.#edge(x);
      const across = this.#edge(x + width) - left;
      pen.fillStyle = glyph === "░" ? `${look.ink}40` : look.ink;
      if (look.underlined) pen.fillRect(left, top + Math.round(0.9 * height), across, Math.ceil(this.#density));
      if (!isShape) continue;
      if (glyph < "▀") {
        this.#paintLine(glyph, left, top, across, height);
      } else if (glyph === "▀") {
        pen.fillRect(left, top, across, this.#edge(2 * y + 1) - top);
      } else {
        /* The blocks after the upper half rise from the bottom, an eighth at a time. */
        const from = this.#edge(2 * y + 2 - Math.min(glyph.charCodeAt(0) - 0x2580, 8) / 4);
        pen.fillRect(left, from, across, top + height - from);
      }
    }
  }

  /**
   * @param {string} glyph
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  #paintLine(glyph, left, top, width, height) {
    const pen = this.#pen;
    const weight = TextScreen.#LINES.findIndex((lines) => lines.includes(glyph));
    const sides = weight < 0 ? 15 : TextScreen.#LINES[weight].indexOf(glyph);
    const light = Math.max(1, this.#edge(1 / 7));
    const across = weight === 0 ? light : Math.max(light + 1, this.#edge(1 / 3));
    const upright = weight < 0 ? light : across;
    const x = left + Math.floor((this.#edge(1) - upright) / 2);
    const y = top + Math.floor((this.#edge(2) - across) / 2);
    if (glyph >= "╭" && glyph <= "╰") {
      const [middleX, middleY] = [x + light / 2, y + light / 2];
      const endX = sides & 4 ? left : left + width;
      pen.strokeStyle = pen.fillStyle;
      pen.lineWidth = light;
      pen.beginPath();
      pen.moveTo(middleX, sides & 1 ? top : top + height);
      pen.arcTo(middleX, middleY, endX, middleY, Math.abs(endX - middleX));
      pen.stroke();
      return;
    }
    if (sides & 1) pen.fillRect(x, top, upright, y + across - top);
    if (sides & 2) pen.fillRect(x, y, upright, top + height - y);
    if (sides & 4) pen.fillRect(left, y, x + upright - left, across);
    if (sides & 8) pen.fillRect(x, y, left + width - x, across);
  }

  /**
   * The width that the font gives a text, in CSS pixels.
   * @param {string} text
   * @param {boolean} bold
   * @param {number} scale
   */
  #measure(text, bold, scale) {
    const key = `${bold}${scale}${text}`;
    let advance = this.#advances.get(key);
    if (advance === undefined) {
      const probe = this.#element.appendChild(document.createElement("span"));
      /* Fonts are hinted at the device's size, so only the page's own layout knows the width. */
      const copies = text.length > 2 ? 1 : 16;
      probe.style.cssText = `position:absolute;white-space:pre;font:${bold ? 700 : 400} ${scale}em ${this.#family}`;
      probe.style.fontKerning = probe.style.fontVariantLigatures = "none";
      probe.textContent = (TextScreen.#JOINED.test(text) ? text + "\u200c" : text).repeat(copies);
      advance = probe.getBoundingClientRect().width / copies;
      probe.remove();
      this.#advances.set(key, advance);
    }
    return advance;
  }

  /**
   * Letters that follow each other in one look, and need the same spacing to stay on the grid.
   * @param {Cell[]} cells
   */
  #runsOf(cells) {
    const isBlank = (/** @type {Cell} */ { glyph }) => glyph === " " || (glyph >= "\u2500" && TextScreen.#SHAPE.test(glyph));
    let end = cells.length;
    while (end > 0 && isBlank(cells[end - 1])) end--;
    /** @type {Run[]} */
    const runs = [];
    for (let i = 0; i < end; i++) {
      const cell = cells[i];
      const last = runs[runs.length - 1];
      if (cell.glyph >= "\u0590" && TextScreen.#JOINED.test(cell.glyph)) {
        const words = this.#joinedWords(cells, i);
        const width = words.reduce((sum, each) => sum + each.width, 0) * this.#cellWidth;
        const text = words.map((each) => each.glyph).join("");
        runs.push({ text, ink: cell.look.ink, bold: cell.look.bold, scale: 1, spacing: 0, width });
        i += words.length - 1;
        continue;
      }
      const text = isBlank(cell) ? " " : cell.glyph;
      const { ink, bold } = text === " " && last ? last : cell.look;
      /* Hangul and its like are narrower than their two cells, and look better nearly filling them. */
      const scale = cell.width === 2 ? 1.1 : 1;
      const standIn = text.length > 1 ? text : text < "\x7f" ? "0" : text >= "가" && text <= "힣" ? "가" : text;
      const spacing = cell.width * this.#cellWidth - this.#measure(standIn, bold, scale);
      if (last?.ink === ink && last.bold === bold && last.scale === scale && last.spacing === spacing && !last.width) {
        last.text += text;
      } else {
        runs.push({ text, ink, bold, scale, spacing, width: 0 });
      }
    }
    return runs;
  }

  /**
   * From a joined letter to the last one that follows with only single spaces, digits and
   * punctuation between.
   * @param {Cell[]} cells
   * @param {number} first
   */
  #joinedWords(cells, first) {
    let last = first;
    for (let i = first + 1; cells[i]?.look === cells[first].look; i++) {
      const { glyph } = cells[i];
      if (TextScreen.#JOINED.test(glyph) || (/\p{P}/u.test(glyph) && last === i - 1)) last = i;
      else if (!/[ \p{N}\p{P}]/u.test(glyph) || (glyph === " " && cells[i - 1].glyph === " ")) break;
    }
    return cells.slice(first, last + 1);
  }

  /** @param {Run} run */
  #spanOf({ text, ink, bold, scale, spacing, width }) {
    const span = document.createElement("span");
    const style = span.style;
    span.textContent = text;
    style.color = ink;
    if (bold) style.fontWeight = "700";
    if (scale !== 1) style.fontSize = `${scale}em`;
    if (spacing) style.letterSpacing = `${spacing}px`;
    /* Spacing would part joined letters, so their words are fitted as a whole. */
    if (width) {
      const fit = Math.min(1, width / this.#measure(text, bold, 1));
      span.dir = "auto";
      style.fontSize = `${fit}em`;
      style.marginRight = `${width - this.#measure(text, bold, fit)}px`;
    }
    return span;
  }
}
