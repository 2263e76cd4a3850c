// Previews the project whenever it changes.

import { announce, button, byId, element } from "../dom.js";
import { allowDownloads } from "../download.js";
import { Notices } from "../notices.js";
import { GAME, optionsOf, own, project } from "../project.js";
import { runJob } from "../server.js";
import { stageTask } from "../task.js";
import { say } from "../texts.js";
import { setUpArranging } from "./arrange.js";
import * as cards from "./cards.js";
import * as list from "./list.js";
import { showTally } from "./tally.js";

// Further warnings are folded away, to leave room for the cards.
const MOST_WARNINGS = 2;

export function setUpPreview() {
  const notices = new Notices("notices");
  const task = stageTask(fail);
  const arrange = setUpArranging();
  const said = new Map();
  let page = 0;
  let complete = false;

  function previewAll(hint) {
    complete = false;
    said.clear();
    cards.fade();
    allowDownloads(true);
    list.startAnew(hint);
    notices.clear();
    const handlers = { table: list.gotTable, source: gotSource, tally: showTally, deck: gotDeck, card: cards.show, backs: cards.showBacks };
    task.run((signal, progress) => {
      const request = { project: project.value, page };
      return runJob(GAME, request, { ...handlers, progress, warning: warn, note, done }, signal);
    });
  }

  function previewCard(card) {
    cards.fade(card);
    const handlers = { card: cards.show, done: () => announce(say("card-done", { number: card })) };
    task.run((signal) => runJob(GAME, { project: project.value, page, card }, handlers, signal));
  }

  function gotSource(source) {
    list.gotSource(source);
    if (!optionsOf(project.value).faces) showSettled({ faces: source.faces }, {}, "[type=radio]");
  }

  function gotDeck(deck) {
    page = deck.page;
    list.gotDeck(deck);
    cards.prepare(deck, { reroll, arrange });
    byId("deck-title").textContent = deck.title;
    const facts = [...deck.summary];
    // The last is the paper that it takes. For a class, that stands by the number of players.
    byId("class-work").textContent = project.value.options.players ? facts.pop() : "";
    byId("deck-facts").textContent = facts.join(" · ");
    byId("title").placeholder = deck.title;
    showSettled(deck, optionsOf(project.value));
  }

  function note(remark) {
    if (remark.code === "pictures-found") notices.add("note", remark);
  }

  function done() {
    complete = true;
    announce(say("previewed", { title: byId("deck-title").textContent, facts: byId("deck-facts").textContent }));
  }

  function warn(remark) {
    if (said.has(remark.message)) return;
    said.set(remark.message, remark);
    list.markRows(remark, "warning");
    if (said.size <= MOST_WARNINGS) return notices.add("warning", remark, showButton(remark));
    const fold = notices.box.querySelector("details") ?? notices.box.appendChild(element("details", {}, element("summary")));
    fold.firstChild.textContent = say("symbols-more-warnings", { count: said.size - MOST_WARNINGS });
    fold.append(notices.make("warning", remark, showButton(remark)));
  }

  /** A build finds the preview's faults again, with figures that may differ a little. */
  function warnOfMore(remark) {
    const covers = ({ code, symbols }) => code === remark.code && remark.symbols.every((row) => symbols.includes(row));
    if (!(remark.symbols.length && [...said.values()].some(covers))) warn(remark);
  }

  function fail(problem) {
    complete = false;
    notices.clear();
    notices.add("error", problem, showButton(problem));
    list.markRows(problem, "error");
    cards.empty();
    byId("deck-title").textContent = project.value.options.title || project.value.table?.title || say("title-deck");
    byId("deck-facts").textContent = say("cards-none");
    byId("class-work").textContent = "";
    allowDownloads(false);
  }

  const showButton = ({ symbols }) =>
    symbols.length > 0 && button({ className: "link", onclick: () => list.focusRow(symbols.at(-1)) }, say("show"));

  function reroll(card) {
    const again = (next) => {
      const { options } = own(next);
      options.reroll = [...(options.reroll ?? []), card];
      delete options.placed?.[card];
    };
    project.change(again, { card });
  }

  cards.watchPager((step) => {
    page = Math.max(0, page + step);
    previewAll();
  });
  project.watch((_, hint) => {
    if (hint?.downloaded) return;
    if (hint?.card && complete && !task.running) previewCard(hint.card);
    else previewAll(hint);
  });
  return { warn: warnOfMore };
}

/** A control that was left at Automatic shows what the game chose. */
function showSettled(deck, options, controls = "select, [type=radio]") {
  for (const control of byId("choices").querySelectorAll(controls)) {
    const value = deck[control.name];
    if (!["string", "number"].includes(typeof value)) continue;
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.options[0].value === "") {
      const named = [...control.options].find((option) => value && option.value === value);
      control.options[0].text = say(control.name in options ? "automatic" : "automatic-now", { value: named?.text ?? value });
    }
  }
}
