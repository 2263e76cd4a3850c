// Shows the verdict, the findings and the cards.

import { announce, byId, counted, element } from "../dom.js";
import { downloadAddress } from "../server.js";

export function hideReport() {
  byId("result").hidden = byId("mend").hidden = true;
  for (const id of ["hands", "hands-more", "read-as"]) byId(id).replaceChildren();
}

export function showReport({ valid, summary, reading, findings, cards, total }) {
  const verdict = valid ? "Valid" : "Not valid";
  byId("verdict").dataset.valid = valid;
  byId("verdict-title").textContent = verdict;
  byId("verdict-summary").textContent = summary;
  byId("read-as").textContent = reading && `Now: ${reading}`;
  byId("findings").replaceChildren(...findings.map(finding));
  byId("hands").replaceChildren(...cards.map(hand));
  const more = total - cards.length;
  byId("hands-more").textContent = more > 0 ? `And ${counted(more, "more card")}.` : "";
  byId("result").hidden = false;
  announce(`${verdict}. ${summary}`);
}

export function showMend({ file, cards }) {
  const outcome = byId("verdict").dataset.valid === "true" ? "completed" : "mended";
  Object.assign(byId("mend"), { href: downloadAddress(file), download: file.name, hidden: false });
  byId("mend").lastElementChild.textContent = `Download the ${outcome} deck (${counted(cards, "card")})`;
}

/** A message puts symbols' names in backticks. */
function finding({ severity, message }) {
  const parts = message.split(/`([^`]+)`/).map((text, index) => (index % 2 ? chip("code", text) : text));
  const label = element("span", { className: `severity ${severity}` }, severity);
  return element("li", {}, label, element("span", {}, ...parts));
}

function hand({ number, symbols, faulty, marked }) {
  const title = element("h3", {}, `Card ${number}`, faulty && element("span", {}, " is at fault"));
  const chips = symbols.flatMap((name) => [chip(marked.includes(name) ? "mark" : "span", name), " "]);
  return element("li", { className: faulty ? "faulty" : "" }, title, element("p", {}, ...chips));
}

const chip = (tag, text) => element(tag, { dir: "auto" }, text);
