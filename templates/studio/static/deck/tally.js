// Says how many symbols there are and what they make. The game words it, and may offer a change.

import { byId, element } from "../dom.js";
import { setOption } from "../options.js";
import { forgetCardNumbers } from "./edits.js";

export function showTally(project, { text, hints, action }) {
  byId("tally-count").replaceChildren(element("strong", {}, text));
  byId("tally-next").textContent = hints.join(" ");
  const link = byId("top-up");
  link.hidden = !(action && project.value.symbols);
  link.textContent = action?.label ?? "";
  link.onclick = () =>
    project.change(({ options }) => {
      for (const [name, value] of Object.entries(action.options)) setOption(options, name, value ?? undefined);
      forgetCardNumbers(options);
    });
}
