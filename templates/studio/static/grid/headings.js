// The head of each column: its name, whether it prints, and whether it asks or filters.

import { button, byId, element, fromTemplate } from "../dom.js";
import { addColumn, ownTable, previewed } from "../deck/table.js";
import { choose, project } from "../project.js";
import { say } from "../texts.js";
import { sortBy } from "./edits.js";
import { labelOf, setFilter } from "./filters.js";

const MOST_CHARACTERS = 100;
// Of a wider list, a column that prints may be out of sight.
const COLUMNS_IN_VIEW = 4;
const head = byId("list-grid").tHead.rows[0];
const corner = head.firstElementChild;
let shownText = "";

// Flashcards take answers that repeat, such as der, die and das.
const isPrinted = ({ role, reason }, at) => role === "face" || (reason === "repetitive" && [previewed.question, previewed.answer].includes(at));

export function showHeadings({ columns }) {
  const text = JSON.stringify([columns, previewed.question, previewed.answer, previewed.reasons]);
  if (text === shownText) return;
  shownText = text;
  const focused = head.contains(document.activeElement) && document.activeElement.id;
  const names = columns.map(labelOf).filter((_, at) => isPrinted(columns[at], at));
  byId("printing").textContent = columns.length > COLUMNS_IN_VIEW ? say("grid-printing", { count: columns.length, names }) : "";
  head.replaceChildren(corner, ...columns.map((column, at) => heading(column, at, names.length)));
  if (focused) byId(focused)?.focus();
}

function heading(column, at, printing) {
  const label = labelOf(column, at);
  const name = element("input", {
    id: `name-${at}`,
    type: "text",
    dir: "auto",
    value: column.name,
    placeholder: label,
    maxLength: MOST_CHARACTERS,
    "aria-label": say("grid-name", { number: at + 1 }),
    onchange: () => rename(at, name.value.trim().toWellFormed()),
  });
  const sort = button({ id: `sort-${at}`, title: say("grid-sort", { column: label }), onclick: () => sortBy(at) }, fromTemplate("sort"));
  const tick = (type, what, checked, changed) => {
    const traits = { id: `${what}-${at}`, type, checked, name: type === "radio" ? `grid-${what}` : "", "aria-label": `${label}: ${say(`grid-${what}`)}` };
    return element("label", {}, element("input", { ...traits, onchange: ({ target }) => changed(target.checked) }), say(`grid-${what}`));
  };
  const prints = isPrinted(column, at);
  const ticks = [
    tick("checkbox", "prints", prints, (on) => setRole(at, on ? "face" : "spare")),
    prints && printing > 1 && tick("radio", "question", previewed.question === at, () => pick("ask", "answer", at)),
    prints && printing > 2 && tick("radio", "answer", previewed.answer === at, () => pick("answer", "ask", at)),
    !prints && tick("checkbox", "filter", column.role === "filter", (on) => setRole(at, on ? "filter" : "spare")),
  ];
  const traits = { scope: "col", className: column.role, title: previewed.reasons[at] ?? "" };
  return element("th", traits, element("div", {}, name, sort), element("div", {}, ...ticks));
}

/** The server tells the language from the new name. */
function rename(at, name) {
  project.change((next) => Object.assign(ownTable(next).columns[at], { name, lang: "" }));
}

function setRole(at, role) {
  project.change((next) => giveRole(next, at, role));
}

/** These columns take the place of those that print, as one step for Undo. */
export function printOnly(places) {
  project.change((next) => {
    for (const [at, { role }] of next.table.columns.entries()) {
      if (places.includes(at) !== (role === "face")) giveRole(next, at, role === "face" ? "spare" : "face");
    }
  });
}

function giveRole(next, at, role) {
  Object.assign((next.table ?? ownTable(next)).columns[at], { role, reason: "" });
  for (const name of ["columns", "name_column"]) choose(next, name);
  if (role !== "filter") setFilter(next, at, []);
  for (const name of ["ask", "answer"]) if (next.options[name] === String(at + 1)) choose(next, name);
}

/** Sets the option `name` to a column, and if that was the `other` one, the two change places. */
function pick(name, other, at) {
  project.change((next) => {
    const before = next.options[name];
    choose(next, name, String(at + 1));
    if (next.options[other] === next.options[name]) choose(next, other, before);
  });
}

byId("add-column").onclick = () => {
  project.change((next) => addColumn(ownTable(next)));
  head.lastChild.querySelector("input").focus();
};
