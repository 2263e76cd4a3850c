// Shows the verdict, the findings and the cards.

import { announce, button, byId, element } from "../dom.js";
import { downloadAddress } from "../server.js";
import { say } from "../texts.js";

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
  if (!result) return say("check-waiting");
  return say(result.report ? verdictCode(result.report.valid) : "check-unreadable");
}

const verdictCode = (valid) => (valid ? "check-valid" : "check-invalid");

/** `name` says which of several files the report is about. */
export function showReport({ valid, summary, reading, findings, cards, total }, name) {
  const verdict = say(verdictCode(valid) + (name ? "-file" : ""), { name });
  byId("verdict").dataset.valid = valid;
  byId("verdict-title").textContent = verdict;
  byId("verdict-summary").textContent = summary;
  byId("read-as").textContent = reading && say("check-reading", { reading });
  byId("findings").replaceChildren(...findings.map(finding));
  byId("hands").replaceChildren(...cards.map(hand));
  const more = total - cards.length;
  byId("hands-more").textContent = more > 0 ? say("check-more", { count: more }) : "";
  byId("result").hidden = false;
  announce(say("previewed", { title: verdict, facts: summary }));
}

export function showMend({ file, cards }) {
  const outcome = byId("verdict").dataset.valid === "true" ? "completed" : "mended";
  Object.assign(byId("mend"), { href: downloadAddress(file), download: file.name, hidden: false });
  byId("mend").lastElementChild.textContent = say(`check-${outcome}`, { count: cards });
}

/** A message puts symbols' names in backticks. */
function finding({ severity, message }) {
  const parts = message.split(/`([^`]+)`/).map((text, index) => (index % 2 ? chip("code", text) : text));
  const label = element("span", { className: `severity ${severity}` }, say(`severity-${severity}`));
  return element("li", {}, label, element("span", {}, ...parts));
}

function hand({ number, symbols, faulty, marked }) {
  const title = element("h3", {}, say(faulty ? "check-card-faulty" : "check-card", { number }));
  const chips = symbols.flatMap((name) => [chip(marked.includes(name) ? "mark" : "span", name), " "]);
  return element("li", { className: faulty ? "faulty" : "" }, title, element("p", {}, ...chips));
}

const chip = (tag, text) => element(tag, { dir: "auto" }, text);
