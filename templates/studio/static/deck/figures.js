// What follows when a row's word is edited: its name, and a lesson's figure with its other texts.

import { facesOf, isArt, wordOf } from "./table.js";

const MOST_SLICES = 12;
const TOLERANCE = 0.005;
const SIGNS = { "½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4 };

/** A new word names the row, whatever it was called. A row whose figure cannot follow is marked `unchecked`. */
export function followText(row, before, columns) {
  const word = wordOf(row, columns);
  if (word && word !== wordOf(before, columns)) row.name = row.cells.some(isArt) ? word : "";
  const wasAt = (cell) => before.cells[row.cells.indexOf(cell)]?.value;
  const [figure, ...others] = facesOf(row, columns).toSorted((one, other) => isArt(other) - isArt(one));
  const typed = others.find((cell) => !isArt(cell) && isCorrection(wasAt(cell), cell.value));
  if (figure?.kind !== "figure" || figure.value !== wasAt(figure)) return void (row.unchecked = false);
  if (!typed) return;
  const follow = { clock: followTime, pie: followShare }[figure.value.split(" ")[0]];
  row.unchecked = !follow?.(figure, typed.value, others.filter((cell) => cell !== typed));
}

/** A word in an empty cell only adds to its row, but a number there may contradict it. */
const isCorrection = (before, text) => before !== text && Boolean(before || dialOf(text) || shareOf(text) >= 0);

/** Each of these gives whether the whole row agrees with the `text` now. */
function followTime(figure, text, others) {
  const dial = dialOf(text);
  if (dial) figure.value = `clock ${dial}`;
  return Boolean(dial) && others.every(({ value }) => dialOf(value) === dial);
}

function dialOf(text) {
  const [, hour, minute = "00"] = /^([01]?\d|2[0-4]) ?(?:[:.h] ?([0-5]\d)|(?=\D)) ?(?:[ap]\.? ?m\.?|h|uhr|o['’]clock)?$/i.exec(text) ?? [];
  return hour && `${hour % 12 || 12}:${minute}`;
}

function followShare(figure, text, others) {
  const share = shareOf(text);
  const [top, bottom] = fractionOf(text) ?? slicesFor(share) ?? [];
  if (!(top <= bottom && bottom <= MOST_SLICES)) return false;
  const hasMoved = Math.abs(shareOf(figure.value.replace("pie ", "")) - share) > TOLERANCE;
  if (hasMoved || fractionOf(text)) figure.value = `pie ${top}/${bottom}`;
  const numbers = others.filter(({ value }) => !Number.isNaN(shareOf(value)));
  for (const cell of numbers) {
    if (Math.abs(shareOf(cell.value) - share) > TOLERANCE) cell.value = writtenLike(cell.value, top, bottom);
  }
  return numbers.length === others.length;
}

const fractionOf = (text) => /^(\d+) ?\/ ?([1-9]\d*)$/.exec(text)?.slice(1).map(Number);

/** Of a fraction, a decimal or a percentage, and otherwise NaN. */
function shareOf(text) {
  const [top, bottom] = fractionOf(text) ?? [];
  if (bottom) return top / bottom;
  const [, number, sign, percent] = /^(\d*[.,]?\d*)([½⅓⅔¼¾]?) ?(%?)$/.exec(text) ?? [];
  if (!number && !sign) return NaN;
  return (Number(number.replace(",", ".")) + (SIGNS[sign] ?? 0)) / (percent ? 100 : 1);
}

function slicesFor(share) {
  for (let bottom = 1; bottom <= MOST_SLICES; bottom++) {
    const top = Math.round(share * bottom);
    if (Math.abs(top / bottom - share) < TOLERANCE) return [top, bottom];
  }
  return null;
}

function writtenLike(model, top, bottom) {
  if (fractionOf(model)) return `${top}/${bottom}`;
  const text = model.endsWith("%") ? `${Number(((100 * top) / bottom).toFixed(1))}%` : String(Number((top / bottom).toFixed(3)));
  return model.includes(",") ? text.replace(".", ",") : text;
}
