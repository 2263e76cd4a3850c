// The menus that choose a column list those of the project's own table.

import { element } from "../dom.js";
import { optionsOf, project } from "../project.js";
import { say } from "../texts.js";

// Each with the entries that the server gave it.
const menus = [...document.querySelectorAll("select[data-columns]")].map((menu) => ({ menu, fixed: [...menu.options] }));
let listed = null;

export function showColumnMenus({ columns }) {
  const names = columns.map(({ name }, at) => name || say("grid-column", { number: at + 1 }));
  const options = optionsOf(project.value);
  // A menu that is made anew would close under the user's hand.
  const wanted = JSON.stringify([names, menus.map(({ menu }) => options[menu.name])]);
  if (wanted === listed) return;
  listed = wanted;
  for (const { menu, fixed } of menus) {
    const chosen = String(options[menu.name] ?? "");
    const entries = [...fixed, ...names.map((name, at) => element("option", { value: at + 1 }, name))];
    // An opened recipe may name its column by the header.
    const entry = entries.find(({ value, text }) => value === chosen || text === chosen) ?? element("option", { value: chosen }, chosen);
    menu.replaceChildren(...new Set([...entries, entry]));
    entry.selected = true;
  }
}
