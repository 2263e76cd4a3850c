// A menu for each column of units or tags, which picks the rows that the games use.

import { button, byId, element } from "../dom.js";
import { previewed, rowsChanged } from "../deck/table.js";
import { choose, project } from "../project.js";
import { say } from "../texts.js";

const bar = byId("filters");
let shownText = "";

/** With no `values`, all rows pass. */
export function setFilter(next, column, values) {
  const where = { ...next.options.where, [column + 1]: values.join(",") };
  if (!values.length) delete where[column + 1];
  choose(next, "where", Object.keys(where).length ? where : undefined);
}

export const labelOf = (column, at) => column.name || say("grid-column", { number: at + 1 });

export function showFilters(columns) {
  const filters = previewed.filters.filter(({ values }) => values.length);
  const text = JSON.stringify(filters.map(({ column, values }) => [column, values]));
  // An open menu stays open, so that several values can be ticked.
  if (text !== shownText) bar.replaceChildren(...filters.map(menu));
  shownText = text;
  filters.forEach(({ column, values }, at) => {
    const wanted = project.value.options.where?.[column + 1];
    const chosen = values.includes(wanted) ? [wanted] : (wanted?.split(",") ?? []);
    const label = labelOf(columns[column], column);
    const box = bar.children[at];
    box.firstChild.textContent = say(chosen.length ? "filter-some" : "filter-all", { column: label, values: chosen });
    for (const tick of box.querySelectorAll("input")) tick.checked = chosen.includes(tick.value);
  });
}

function menu({ column, values }) {
  function pick(chosen) {
    const filter = (next) => {
      setFilter(next, column, chosen);
      rowsChanged(next);
      delete next.options.all;
    };
    project.change(filter, { filtered: true });
  }
  const ticked = () => [...box.querySelectorAll(":checked")].map(({ value }) => value);
  const entry = (value) => element("label", { dir: "auto" }, element("input", { type: "checkbox", value, onchange: () => pick(ticked()) }), value);
  const all = button({ className: "link", onclick: () => pick([]) }, say("filter-clear"));
  const box = element("details", {}, element("summary", { dir: "auto" }), element("div", {}, all, ...values.map(entry)));
  box.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    box.open = false;
    box.firstChild.focus();
  };
  return box;
}

document.addEventListener("pointerdown", ({ target }) => {
  for (const box of bar.children) if (!box.contains(target)) box.open = false;
});
