// Shows the list, with what the game makes of each row and what it has said about it.

import { byId } from "../dom.js";
import { project } from "../project.js";
import { editRow } from "./editor.js";
import { previewed, shownTable } from "./table.js";
import { Tiles } from "./tiles.js";

const tiles = new Tiles((at) => editRow(at, remarks.get(at) ?? [], focusRow));
// By the row's place in the list.
const remarks = new Map();
// The rows that the game can use, once that is known.
let usable = null;

export const focusRow = (at) => tiles.focus(at);

/** Until a preview tells, a built-in set's rows are not known. */
export function startAnew() {
  remarks.clear();
  usable = null;
  Object.assign(previewed, { used: [], added: [] });
  byId("list-views").inert = !project.value.table;
  show();
}

export function gotTable({ table, names }) {
  Object.assign(previewed, { table: table ?? previewed.table, names });
  byId("list-views").inert = false;
  show();
}

export function gotSource({ rows }) {
  usable = new Set(rows);
}

export function gotDeck({ used, added, names }) {
  Object.assign(previewed, { used, added, names: { ...previewed.names, ...names } });
  show();
}

export function markRows(remark, level) {
  for (const at of remark.symbols) remarks.set(at, [...(remarks.get(at) ?? []), { ...remark, message: remark.message, level }]);
  if (remark.symbols.length) show();
}

function show() {
  const table = shownTable();
  const used = new Set(previewed.used);
  function stateOf(at) {
    if (at >= table.rows.length) return "added";
    if (!used.size || used.has(at)) return "";
    return usable?.has(at) ? "spare" : "skipped";
  }
  tiles.show(table, previewed.added, stateOf, remarks);
}
