// The gallery of games. It opens at once, and its tiles fill in as the server draws them.

import { byId, dialog, element, svgSource } from "./dom.js";
import { Notices } from "./notices.js";
import { project } from "./project.js";
import { runJob } from "./server.js";
import { Task } from "./task.js";
import { say } from "./texts.js";

const gallery = dialog("gallery");
const notices = new Notices("gallery-notices");
const links = new Map([...gallery.querySelectorAll("[data-page]")].map((link) => [link.dataset.page, link]));
const task = new Task({
  failed: notices.failed,
  busy: (running) => byId("games").setAttribute("aria-busy", running),
});
// The project that the tiles show, and the games that have no tile of it yet.
let shown = null;
let lacking = new Set();

function open() {
  gallery.showModal();
  notices.clear();
  const wanted = JSON.stringify(project.value);
  if (wanted !== shown) {
    shown = wanted;
    lacking = new Set(links.keys());
    for (const game of lacking) draw({ game });
  }
  if (!lacking.size) return;
  task.run((signal) => runJob("gallery", { project: project.value, games: [...lacking] }, { tile: gotTile }, signal));
}

function gotTile(tile) {
  lacking.delete(tile.game);
  draw(tile);
}

/** A game that is refused can still be opened, as its page is where that is put right. */
function draw({ game, svgs = [], facts, refusal }) {
  const link = links.get(game);
  const cards = svgs.map((svg) => element("img", { src: svgSource(svg), alt: "" }));
  link.classList.toggle("refused", Boolean(refusal));
  link.querySelector(".showing").replaceChildren(...(refusal ? [say("gallery-refused")] : cards));
  link.querySelector(".state").textContent = refusal ?? facts ?? "";
}

byId("show-games").onclick = open;
gallery.addEventListener("close", () => task.cancel());
