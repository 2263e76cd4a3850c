// The list as tiles. A warning marks its rows and never moves them, so that a click hits its tile.

import { cellView } from "../cells.js";
import { button, byId, element } from "../dom.js";
import { say } from "../texts.js";
import { facesOf, isArt, nameOf, textCell } from "./table.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const ROWS = { ArrowUp: -1, ArrowDown: 1 };

export class Tiles {
  #list = byId("symbols");
  #shown = [];
  #current = 0;

  /** `chosen(at)` hears which row to edit. */
  constructor(chosen) {
    this.#list.onclick = ({ target }) => {
      const at = this.#tiles.indexOf(target.closest("button"));
      if (at < 0) return;
      this.focus(at);
      chosen(at);
    };
    this.#list.onkeydown = (event) => this.#move(event);
  }

  /** `stateOf(at)` tells how a row is used, and `remarks` what was said about it. */
  show({ columns, rows }, added, stateOf, remarks) {
    const all = [...rows, ...added];
    const faces = [...rows.map((row) => facesOf(row, columns)), ...added.map((row) => facesOf(row, []))];
    const keys = faces.map((cells) => JSON.stringify(cells));
    const hadFocus = this.#list.contains(document.activeElement);
    const items = [...this.#list.children];
    all.forEach((row, at) => {
      let item = items[at];
      if (!item) this.#list.append((item = tile(faces[at])));
      else if (keys[at] !== this.#shown[at] || isBroken(item)) item.replaceWith((item = tile(faces[at])));
      const label = say(["symbol", stateOf(at)].filter(Boolean).join("-"), { number: at + 1, name: nameOf(row, at < rows.length ? columns : []) });
      mark(item, label, stateOf(at), remarks.get(at) ?? []);
    });
    for (const old of items.slice(all.length)) old.remove();
    this.#shown = keys;
    this.focus(this.#current, hadFocus);
  }

  /** The list is one stop for the Tab key, at this row. */
  focus(at, now = true) {
    const tiles = this.#tiles;
    this.#current = Math.max(0, Math.min(at, tiles.length - 1));
    tiles.forEach((each, index) => (each.tabIndex = index === this.#current ? 0 : -1));
    if (now) tiles[this.#current]?.focus();
  }

  get #tiles() {
    return [...this.#list.children].map((item) => item.firstChild);
  }

  #move(event) {
    const columns = getComputedStyle(this.#list).gridTemplateColumns.split(" ").length;
    const step = STEPS[event.key] ?? ROWS[event.key] * columns;
    if (!step) return;
    event.preventDefault();
    this.focus(this.#current + step);
  }
}

function tile([first = textCell(), ...rest]) {
  const second = rest.find((cell) => !isArt(cell))?.value ?? (rest[0] && cellView(rest[0]));
  const art = element("span", { className: "art" }, cellView(first));
  return element("li", {}, button({}, art, element("span", { className: "caption", dir: "auto" }, second)));
}

function mark(item, label, state, remarks) {
  const said = remarks.map(({ message }) => message).reverse().join(" ");
  item.className = remarks.at(-1)?.level ?? "";
  item.firstChild.dataset.state = state;
  item.firstChild.ariaLabel = label;
  item.firstChild.setAttribute("aria-description", said);
  item.firstChild.firstChild.title = said || label;
}

/** As after a restart of the server, which may have the picture back by now. */
const isBroken = (item) =>
  [...item.querySelectorAll("img")].some((image) => image.complete && !image.naturalWidth);
