// Says how many symbols there are, what deck they make, and what the next size needs.

import { byId, counted, element } from "../dom.js";

/** `deck` is null until, or unless, the symbols make one. */
export function showTally({ options, symbols: own }, offer, deck) {
  const verb = offer.count === 1 ? "makes" : "make";
  const added = deck?.added.length ? ` and ${deck.added.length} built-in` : "";
  const made = deck && `${added} ${added ? "make" : verb} ${counted(deck.total, "card")} of ${deck.per_card}`;
  const count = element("strong", {}, counted(offer.count, "symbol"));
  byId("tally-count").replaceChildren(count, made ?? "");

  const { next } = offer;
  const left = deck ? offer.count - deck.used.length : 0;
  const sentences = left ? [`${left.toLocaleString("en")} ${left === 1 ? "is" : "are"} left out.`] : [];
  const mayGrow = next && !added && !(deck && options.per_card);
  if (mayGrow) sentences.push(`Add ${next.more} more for ${next.cards} cards of ${next.per_card}.`);
  byId("tally-next").textContent = sentences.join(" ");

  const topUp = byId("top-up");
  const isShort = mayGrow && (left > 0 || !deck);
  topUp.hidden = !(own && (options.fill ? added : isShort));
  topUp.textContent = options.fill ? "Use only mine" : "Top up with built-in pictures";
}
