// Previews the project whenever it changes.

import { announce, button, byId, counted } from "../dom.js";
import { allowDownloads } from "../download.js";
import { Notices } from "../notices.js";
import { runJob } from "../server.js";
import { stageTask } from "../task.js";
import * as cards from "./cards.js";
import { editSymbol } from "./editor.js";
import { offer, SymbolList } from "./symbols.js";
import { showTally } from "./tally.js";

/** Until the server has read them. */
const ownOffer = (symbols) => ({ symbols, count: symbols.length, next: null });

export function setUpPreview(project) {
  const notices = new Notices("notices");
  const list = new SymbolList((row, remarks) => editSymbol(project, row, remarks, list));
  const task = stageTask(fail);
  const said = new Set();
  let page = 0;
  let complete = false;

  function previewAll() {
    complete = false;
    said.clear();
    cards.fade();
    allowDownloads(true);
    list.forgetRemarks();
    if (project.value.symbols) gotOffer(ownOffer(project.value.symbols));
    notices.clear();
    const handlers = { offer: gotOffer, deck: gotDeck, card: cards.show, backs: cards.showBacks };
    task.run((signal, progress) => {
      const request = { project: project.value, page };
      return runJob("dobble", request, { ...handlers, progress, warning: warn, done }, signal);
    });
  }

  function previewCard(card) {
    cards.fade(card);
    const handlers = { card: cards.show, done: () => announce(`Card ${card} is laid out again.`) };
    task.run((signal) => runJob("dobble", { project: project.value, page, card }, handlers, signal));
  }

  function gotOffer(fields) {
    Object.assign(offer, fields, { added: [] });
    list.show(offer.symbols);
    showTally(project.value, offer, null);
  }

  function gotDeck(deck) {
    page = deck.page;
    offer.added = deck.added;
    Object.assign(offer.names, deck.names);
    list.show(offer.symbols, { used: deck.used, read: offer.rows, added: deck.added });
    showTally(project.value, offer, deck);
    cards.prepare(deck, reroll);
    byId("deck-title").textContent = deck.title;
    byId("deck-facts").textContent = deck.summary.join(" · ");
    byId("title").placeholder = deck.title;
    byId("per_card").options[0].text = `Automatic${project.value.options.per_card ? "" : ` (${deck.per_card})`}`;
    document.querySelector(`[name=shape][value=${deck.shape}]`).checked = true;
  }

  function done() {
    complete = true;
    announce(`${byId("deck-title").textContent}: ${byId("deck-facts").textContent}`);
  }

  function warn({ message, symbols }) {
    if (said.has(message)) return;
    said.add(message);
    if (!symbols.length) return notices.add("warning", message);
    list.remark(symbols, "warning", message);
    notices.box.querySelector("[data-about-symbols]")?.parentNode.remove();
    const count = list.remarked;
    const text = `${counted(count, "symbol")} ${count === 1 ? "has" : "have"} a warning.`;
    notices.add("warning", text, showButton({ "data-about-symbols": "" }));
  }

  function fail({ message, symbols }) {
    complete = false;
    notices.clear();
    notices.add("error", message, symbols.length ? showButton() : "");
    list.remark(symbols, "error", message);
    cards.empty();
    byId("deck-title").textContent = project.value.options.title || project.value.name || "Your deck";
    byId("deck-facts").textContent = "No cards yet";
    allowDownloads(false);
  }

  const showButton = (traits) =>
    button({ className: "link", onclick: () => list.focusRemarked(), ...traits }, "Show");

  function reroll(card) {
    project.change(({ options }) => (options.reroll = [...(options.reroll ?? []), card]), { card });
  }

  cards.watchPager((step) => {
    page = Math.max(0, page + step);
    previewAll();
  });
  project.watch((_, hint) => {
    if (hint?.card && complete && !task.running) previewCard(hint.card);
    else previewAll();
  });
  return { warn };
}
