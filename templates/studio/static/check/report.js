// Shows the verdict, the findings and the cards.

import { announce, button, byId, counted, element } from "../dom.js";
import { downloadAddress } from "../server.js";

export function hideReport() {
  byId("result").hidden = byId("mend").hidden = true;
  for (const id of ["hands", "hands-more", "read-as"]) byId(id).replaceChildren();
}

export const isValid = ({ result }) => Boolean(result?.report?.valid);

/** A line for each of several decks. `picked(deck)` hears whose report to show. */
export function showVerdicts(decks, current, picked) {
  const list = byId("verdicts");
  const hadFocus = list.contains(document.activeElement);
  const line = (deck) => {
    const valid = deck.result ? isValid(deck) : "";
    const traits = { "data-valid": valid, "aria-pressed": deck === current, onclick: () => picked(deck) };
    return element("li", {}, button(traits, chip("span", deck.name), " ", chip("strong", verdictOf(deck))));
  };
  list.replaceChildren(...(decks.length > 1 ? decks.map(line) : []));
  if (hadFocus) list.querySelector("[aria-pressed=true]")?.focus();
}

function verdictOf({ result }) {
  if (!result) return "Not checked yet";
  return result.report ? wording(result.report.valid) : "Cannot be read";
}

const wording = (valid) => (valid ? "Valid" : "Not valid");

/** `name` says which of several files the report is about. */
export function showReport({ valid, summary, reading, findings, cards, total }, name) {
  const verdict = name ? `${wording(valid)}: ${name}` : wording(valid);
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
