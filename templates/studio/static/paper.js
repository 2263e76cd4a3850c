// What may be on paper: the game's downloads, and the line that tells how it differs from them.

import { announce, button, byId, dialog, element } from "./dom.js";
import { Notices } from "./notices.js";
import { GAME, own, project } from "./project.js";
import { openNotices } from "./project_page.js";
import { runJob } from "./server.js";
import { Task } from "./task.js";
import { say, when } from "./texts.js";

const MOST_DOWNLOADS = 50;
const line = byId("paper-line");
const printed = byId("printed");
const [reprint, whole] = ["reprint", "pdf"].map((what) => document.querySelector(`[data-download=${what}]`));
const box = dialog("downloads");
const notices = new Notices("downloads-notices");
const returning = new Task({ failed: notices.failed });

const downloads = () => project.value.downloads[GAME] ?? [];

/** A download of the same list and choices as the last takes its place. */
export function recordDownload(download) {
  const earlier = downloads().filter((one, at, all) => at < all.length - 1 || one.state?.id !== download.state.id);
  project.setDownloads([...earlier, download].slice(-MOST_DOWNLOADS), { downloaded: true });
  if (project.value.games[GAME]?.files.keep) project.amend((next) => delete own(next).files.keep, { downloaded: true });
}

/** Until a preview tells, nothing is claimed about cards that were downloaded. */
export function forgetPaper() {
  printed.hidden = true;
  byId("show-downloads").hidden = !downloads().length;
  if (downloads().length) tell("unknown", "");
  else showPaper({ due: [], text: [] });
}

/**
 * `due` are the cards to print again, of the game's `total`, and `pages` its calls or answers.
 * `surplus` are cards to take out. An `obstacle` tells why it was dealt anew.
 */
export function showPaper({ due, pages, surplus = [], left_over: downloaded, text, obstacle }, total) {
  const isDue = due.length > 0 || Boolean(pages);
  const isPart = isDue && due.length < total;
  reprint.hidden = !isPart;
  whole.classList.toggle("primary", !isPart);
  if (!text.length) return tell("none", say("paper-none"));
  if (obstacle && due.length === total) tell("due", say("paper-obstacle", { cause: obstacle }));
  else tell(isDue || surplus.length ? "due" : "current", text.filter(Boolean).join(" "));
  if (downloaded) showPrintedButton(downloaded, total);
}

function tell(state, text) {
  line.dataset.state = state;
  line.textContent = text;
}

/** Only what was `downloaded` can be printed, so the button names just that part of the line. */
function showPrintedButton(downloaded, total) {
  const last = downloads().at(-1);
  const label = last && (last.printed ? say("paper-not-printed") : labelFor(downloaded, total));
  printed.hidden = !label;
  if (printed.hidden) return;
  printed.textContent = label;
  printed.className = last.printed ? "link" : "button";
  printed.onclick = () => project.setDownloads(downloads().with(-1, { ...last, printed: !last.printed }));
}

function labelFor({ cards, surplus, pages }, total) {
  if (cards.length === total) return say("paper-printed-all");
  if (cards.length) return say("paper-printed", { cards, count: cards.length });
  if (pages) return say("paper-printed-pages");
  return surplus.length ? say("paper-taken-out") : "";
}

function goBack(state) {
  function returned({ project: earlier, copy }) {
    box.close();
    project.change((next) => Object.assign(next, earlier));
    announce(say("downloads-returned"));
    if (copy) openNotices.add("note", say("downloads-kept", { name: copy }));
  }
  const request = { project: project.value, id: project.stored.id, state };
  returning.run((signal) => runJob("return", request, { project: returned }, signal));
}

function titleOf({ time, due, is_reprint: isReprint }) {
  if (!time) return say("downloads-opened");
  if (!isReprint) return when(time);
  if (!due.length) return say("downloads-reprint-pages", { time: when(time) });
  return say("downloads-reprint", { time: when(time), cards: due, count: due.length });
}

function row(download) {
  const { summary, state } = download;
  const heading = element("strong", {}, titleOf(download));
  const about = element("div", { className: "field" }, heading, element("span", { className: "about", dir: "auto" }, summary));
  return element("li", {}, about, state && button({ className: "button small", onclick: () => goBack(state) }, say("downloads-return")));
}

byId("show-downloads").onclick = () => {
  notices.clear();
  byId("downloads-list").replaceChildren(...downloads().toReversed().map(row));
  box.showModal();
};
