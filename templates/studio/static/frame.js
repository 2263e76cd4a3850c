// What every page has: its language, quitting, and a watch on the server.

import { byId } from "./dom.js";
import { say } from "./texts.js";

const SECONDS_BETWEEN_LOOKS = 2;
const YEAR = 365 * 24 * 3600;
const gone = byId("gone");

/** The document hears "serverback" when the studio answers again. */
async function look() {
  const alive = await fetch("/alive", { cache: "no-store" }).then(({ ok }) => ok, () => false);
  const wasGone = !gone.hidden;
  gone.textContent = alive ? "" : say("gone");
  gone.hidden = alive;
  if (alive && wasGone) document.dispatchEvent(new Event("serverback"));
}

setInterval(() => document.hidden || look(), 1000 * SECONDS_BETWEEN_LOOKS);
document.addEventListener("servergone", look);
byId("quit").onclick = () => fetch("/quit", { method: "POST" }).then(look, look);
byId("page-language").onchange = ({ target }) => {
  document.cookie = `playpress-locale=${target.value}; max-age=${YEAR}; path=/; samesite=strict`;
  location.reload();
};
