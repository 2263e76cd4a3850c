// What the grid does to the project's list.

import { followText } from "../deck/figures.js";
import { addColumn, addRow, ownTable, removeRow as removeFromList, rowsChanged, textCell } from "../deck/table.js";
import { project } from "../project.js";

// A spreadsheet copies a cell in quotes if it holds a tab, a line break or a quote.
const COPIED_CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n)/g;

/** The rows of cells in a text that was copied from a spreadsheet. */
export function parseBlock(text) {
  const rows = [[]];
  const lines = text.toWellFormed().replace(/\r\n?/g, "\n").replace(/\n*$/, "\n");
  for (const [, quoted, plain, end] of lines.matchAll(COPIED_CELL)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).replace(/\s+/g, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** Writes rows of texts from a `line` of the rows shown, whose `places` are given. The list grows to take them. */
export function writeCells(block, places, line, column) {
  project.change((next) => {
    const table = ownTable(next);
    block.forEach((texts, number) => {
      while (table.columns.length < column + texts.length) addColumn(table);
      const row = table.rows[places[line + number]] ?? newRow(table, table.rows[places.at(-1)]);
      const before = structuredClone(row);
      texts.forEach((text, across) => (row.cells[column + across] = textCell(text)));
      followText(row, before, table.columns);
    });
    if (line + block.length > places.length) rowsChanged(next);
  });
}

/** It joins the unit of the row `above`, so that no filter hides it. */
function newRow(table, above) {
  addRow(table);
  const row = table.rows.at(-1);
  table.columns.forEach(({ role }, at) => {
    if (above && role === "filter") row.cells[at] = { ...above.cells[at] };
  });
  return row;
}

export function removeRow(at) {
  project.change((next) => removeFromList(next, at));
}

/** Sorts upwards, or downwards if the rows are in that order already. Empty cells come last. */
export function sortBy(column) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  project.change((next) => {
    const table = ownTable(next);
    const valueOf = (row) => row.cells[column].value;
    const filled = table.rows.filter(valueOf);
    const sorted = filled.toSorted((one, other) => compare(valueOf(one), valueOf(other)));
    if (sorted.every((row, at) => row === filled[at])) sorted.reverse();
    table.rows = [...sorted, ...table.rows.filter((row) => !valueOf(row))];
    rowsChanged(next);
  });
}
