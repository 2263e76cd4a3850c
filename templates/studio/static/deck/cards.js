// The cards on the table.

import { button, byId, element, fromTemplate, svgSource } from "../dom.js";
import { say } from "../texts.js";

const PLACES = 6;
const table = byId("dealt");
const [earlier, later] = [byId("earlier"), byId("later")];

const cardButton = (number) => table.querySelector(`[data-card="${number}"]`);
const places = () => [...table.querySelectorAll("[data-card]")];

/** Makes a place for each of the deck's cards that are shown. Cards that stay keep theirs. */
export function prepare(deck, clicked) {
  table.style.setProperty("--aspect", deck.aspect);
  table.dataset.shape = deck.shape;
  byId("card-tools").inert = false;
  if (String(places().map(({ dataset }) => dataset.card)) !== String(deck.cards)) {
    table.replaceChildren(...deck.cards.map((number) => place(number, clicked)));
  }
  const [first, last] = [deck.cards[0], deck.cards.at(-1)];
  byId("shown-cards").textContent = say(first === last ? "cards-one" : "cards-some", { first, last, total: deck.total });
  enable(earlier, deck.page > 0);
  enable(later, deck.page < deck.pages - 1);
}

/** A card with a `back` of its own, such as a flashcard, has that under its front. */
export function show({ number, symbols, svg, back }) {
  const card = cardButton(number);
  const alt = say("card", { number, symbols: symbols.join(", ") });
  card.replaceChildren(element("img", { src: svgSource(svg), alt }));
  if (back) card.append(element("img", { className: "back", src: svgSource(back), alt: say("card-own-back", { number }) }));
  table.classList.toggle("two-sided", Boolean(back));
  card.classList.remove("stale");
}

export function showBacks({ svgs }) {
  const back = (svg) => element("img", { src: svgSource(svg), alt: say("card-back") });
  byId("backs").replaceChildren(...svgs.map((svg) => element("li", {}, back(svg))));
}

/** Marks one card, or all, as about to be replaced. */
export function fade(number) {
  if (!table.children.length) empty();
  for (const card of number ? [cardButton(number)] : places()) card.classList.add("stale");
}

export function empty() {
  table.replaceChildren(
    ...Array.from({ length: PLACES }, () => element("li", { "aria-hidden": true }, blank())),
  );
  byId("card-tools").inert = true;
  showBacks({ svgs: [] });
}

export function watchPager(turned) {
  earlier.onclick = () => isEnabled(earlier) && turned(-1);
  later.onclick = () => isEnabled(later) && turned(1);
}

// A disabled button would lose the keyboard's focus.
const enable = (control, enabled) => control.setAttribute("aria-disabled", !enabled);
const isEnabled = (control) => control.getAttribute("aria-disabled") === "false";

const blank = () => element("span", { className: "blank" });

function place(number, clicked) {
  if (!("reroll" in table.dataset)) return element("li", {}, element("span", { className: "card", "data-card": number }, blank()));
  const again = button({ className: "again", title: say("card-again", { number }), onclick: () => clicked.reroll(number) }, fromTemplate("again"));
  const traits = { className: "card", title: say("arrange-title", { number }), "data-card": number };
  return element("li", {}, button({ ...traits, onclick: () => clicked.arrange(number) }, blank()), again);
}
