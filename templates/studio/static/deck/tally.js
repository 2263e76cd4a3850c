// Says how many symbols there are and what they make. The game words it, and may offer a change.

import { byId, element } from "../dom.js";
import { choose, own, project } from "../project.js";
import { forgetCardNumbers } from "./table.js";

export function showTally({ text, hints, action }) {
  byId("tally-count").replaceChildren(element("strong", {}, text));
  byId("tally-next").textContent = hints.join(" ");
  const link = byId("top-up");
  link.hidden = !(action && project.value.table);
  link.textContent = action?.label ?? "";
  link.onclick = () =>
    project.change((next) => {
      for (const [name, value] of Object.entries(action.options)) choose(next, name, value ?? undefined);
      forgetCardNumbers(own(next));
    });
}
