// What may be on paper: the game's downloads, and the line that tells how it differs from them.

import { announce, button, byId, dialog, element } from "./dom.js";
import { Notices } from "./notices.js";
import { GAME, own, project } from "./project.js";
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

/** `due` are the cards to print again, of the game's `total`. An `obstacle` tells why it was dealt anew. */
export function showPaper({ due, text, obstacle }, total) {
  const isPart = due.length > 0 && due.length < total;
  reprint.hidden = !isPart;
  whole.classList.toggle("primary", !isPart);
  if (!text.length) return tell("none", say("paper-none"));
  if (obstacle && due.length === total) tell("due", say("paper-obstacle", { cause: obstacle }));
  else tell(due.length ? "due" : "current", text.filter(Boolean).join(" "));
  showPrintedButton(total);
}

function tell(state, text) {
  line.dataset.state = state;
  line.textContent = text;
}

/** Only cards that were downloaded can be printed, so those that changed since stay due. */
function showPrintedButton(total) {
  const last = downloads().at(-1);
  printed.hidden = !(last?.due.length || last?.surplus.length);
  if (printed.hidden) return;
  printed.textContent = labelFor(last, total);
  printed.className = last.printed ? "link" : "button";
  printed.onclick = () => project.setDownloads(downloads().with(-1, { ...last, printed: !last.printed }));
}

function labelFor({ due, printed: isDone }, total) {
  if (isDone) return say("paper-not-printed");
  if (!due.length) return say("paper-taken-out");
  return due.length < total ? say("paper-printed", { cards: due, count: due.length }) : say("paper-printed-all");
}

function goBack(state) {
  function returned({ project: earlier }) {
    box.close();
    project.change((next) => Object.assign(next, earlier));
    announce(say("downloads-returned"));
  }
  returning.run((signal) => runJob("return", { project: project.value, state }, { project: returned }, signal));
}

function row({ time, summary, state }) {
  const heading = element("strong", {}, time ? when(time) : say("downloads-opened"));
  const about = element("div", { className: "field" }, heading, element("span", { className: "about", dir: "auto" }, summary));
  return element("li", {}, about, state && button({ className: "button small", onclick: () => goBack(state) }, say("downloads-return")));
}

byId("show-downloads").onclick = () => {
  notices.clear();
  byId("downloads-list").replaceChildren(...downloads().toReversed().map(row));
  box.showModal();
};
