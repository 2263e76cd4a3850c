// The list of symbols. A warning marks its symbols and never moves them, so that a click hits its tile.

import { button, byId, element } from "../dom.js";
import { say } from "../texts.js";
import { nameOf } from "./edits.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const ROWS = { ArrowUp: -1, ArrowDown: 1 };

/** What the latest preview said of the symbols. */
export const offer = { symbols: [], added: [], used: [], names: {}, title: "", faces: "first" };

/** A face as it is shown in the page. */
export function faceView({ kind, value, id, crop }) {
  if (kind === "text") return element("b", { dir: "auto" }, value);
  const src = `/thumbnails/${kind}?of=${encodeURIComponent(id ?? value)}${crop ? `&crop=${encodeURIComponent(crop)}` : ""}`;
  return element("img", { src, alt: "", loading: "lazy" });
}

export class SymbolList {
  #list = byId("symbols");
  #shown = [];
  #remarks = new Map();
  #current = 0;

  /** `chosen(row, faces, remarks)` hears which symbol to edit. */
  constructor(chosen) {
    this.#list.onclick = ({ target }) => {
      const row = this.#tiles.indexOf(target.closest("button"));
      if (row < 0) return;
      this.focus(row);
      chosen(row, JSON.parse(this.#shown[row]), this.#remarks.get(row) ?? []);
    };
    this.#list.onkeydown = (event) => this.#move(event);
  }

  /** `deck` says which rows were `read` and `used`, and which symbols were `added`. */
  show(symbols, deck = null) {
    this.#list.inert = false;
    const all = [...symbols, ...(deck?.added ?? [])];
    const hadFocus = this.#list.contains(document.activeElement);
    const keys = all.map((faces) => JSON.stringify(faces));
    all.forEach((faces, row) => {
      const old = this.#list.children[row];
      if (!old) this.#list.append(tile(faces));
      else if (keys[row] !== this.#shown[row] || isBroken(old)) old.replaceWith(tile(faces));
    });
    for (const old of [...this.#list.children].slice(all.length)) old.remove();
    this.#shown = keys;
    const [used, read] = [new Set(deck?.used), new Set(deck?.read)];
    const stateOf = (row) => {
      if (!deck || used.has(row)) return "";
      return row >= symbols.length ? "added" : read.has(row) ? "spare" : "skipped";
    };
    this.#tiles.forEach((each, row) => {
      each.dataset.state = stateOf(row);
      each.ariaLabel = say(["symbol", stateOf(row)].filter(Boolean).join("-"), { number: row + 1, name: nameOf(all[row]) });
      each.firstChild.title = each.ariaLabel;
    });
    for (const row of this.#remarks.keys()) this.#showRemarks(row);
    this.focus(this.#current, hadFocus);
  }

  /** Until the next `show`, the tiles are not the project's. */
  wait() {
    this.#list.inert = true;
  }

  remark(remark) {
    for (const row of remark.symbols.filter((row) => row in this.#shown)) {
      this.#remarks.set(row, [...(this.#remarks.get(row) ?? []), remark]);
      this.#showRemarks(row);
    }
  }

  forgetRemarks() {
    const rows = [...this.#remarks.keys()];
    this.#remarks.clear();
    for (const row of rows) this.#showRemarks(row);
  }

  /** The list is one stop for the Tab key, at this row. */
  focus(row, now = true) {
    const tiles = this.#tiles;
    this.#current = Math.max(0, Math.min(row, tiles.length - 1));
    tiles.forEach((each, index) => (each.tabIndex = index === this.#current ? 0 : -1));
    if (now) tiles[this.#current]?.focus();
  }

  get #tiles() {
    return [...this.#list.children].map((item) => item.firstChild);
  }

  #showRemarks(row) {
    const item = this.#list.children[row];
    if (!item) return;
    const remarks = this.#remarks.get(row) ?? [];
    item.className = remarks.at(-1)?.level ?? "";
    item.querySelector("p")?.remove();
    item.firstChild.setAttribute("aria-describedby", remarks.length ? `remark-${row}` : "");
    const text = remarks.map(({ message }) => message).reverse().join(" ");
    item.firstChild.firstChild.title = text || item.firstChild.ariaLabel;
    if (text) item.append(element("p", { id: `remark-${row}`, hidden: true }, text));
  }

  #move(event) {
    const columns = getComputedStyle(this.#list).gridTemplateColumns.split(" ").length;
    const step = STEPS[event.key] ?? ROWS[event.key] * columns;
    if (!step) return;
    event.preventDefault();
    this.focus(this.#current + step);
  }
}

function tile(faces) {
  const caption = faces.slice(1).find(({ kind }) => kind === "text")?.value;
  const second = caption ?? (faces[1] && faceView(faces[1]));
  const art = element("span", { className: "art" }, faceView(faces[0]));
  return element("li", {}, button({}, art, element("span", { className: "caption", dir: "auto" }, second)));
}

/** As after a restart of the server, which may have the picture back by now. */
const isBroken = (item) =>
  [...item.querySelectorAll("img")].some((image) => image.complete && !image.naturalWidth);
