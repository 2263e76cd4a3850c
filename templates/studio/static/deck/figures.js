// What follows when a row's word is edited: its name, and a lesson's dial or pie.

import { openNotices } from "../project_page.js";
import { say } from "../texts.js";
import { isArt, nameOf, wordOf } from "./table.js";

const MOST_SLICES = 12;

/** A new word names the row, whatever it was called. A figure follows a time or a fraction. */
export function followText(row, before) {
  if (wordOf(row) && wordOf(row) !== wordOf(before)) row.name = row.cells.some(isArt) ? wordOf(row) : "";
  const figure = row.cells.find(({ kind, value }, at) => kind === "figure" && before.cells[at]?.value === value);
  const typed = row.cells.find((cell, at) => !isArt(cell) && cell.value && before.cells[at]?.value && before.cells[at].value !== cell.value);
  if (!figure || !typed) return;
  const [, hour, minute] = /^(\d\d?)[:.h]([0-5]\d)$/.exec(typed.value) ?? [];
  const [, top, bottom] = /^(\d\d?)\/([1-9]\d?)$/.exec(typed.value)?.map(Number) ?? [];
  if (hour && figure.value.startsWith("clock ")) figure.value = `clock ${hour % 12 || 12}:${minute}`;
  else if (top <= bottom && bottom <= MOST_SLICES && figure.value.startsWith("pie ")) {
    figure.value = `pie ${top}/${bottom}`;
    const percent = row.cells.find(({ value }) => value.endsWith("%"));
    if (percent) percent.value = `${Number(((100 * top) / bottom).toFixed(1))}%`;
  } else openNotices.add("warning", say("editor-figure-stays", { name: nameOf(row) }));
}
