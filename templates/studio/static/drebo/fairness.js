// Charts how often each sheet wins when bots play. The chart is a table, so it can be read aloud.

import { byId, element } from "../dom.js";
import { Notices } from "../notices.js";
import { runJob } from "../server.js";
import { Task } from "../task.js";
import { percent, say } from "../texts.js";

// The chart reaches at least this far to each side of an even share.
const LEAST_REACH = 0.1;

const charts = byId("charts");
const notices = new Notices("fairness-notices");
const task = new Task({
  failed: notices.failed,
  busy: (running) => charts.setAttribute("aria-busy", running),
});
let shownKey = null;

/** Games with the same `key` play alike, so their chart stays. */
export function forgetFairness(key) {
  if (key === shownKey) return;
  task.cancel();
  shownKey = null;
  notices.clear();
  charts.replaceChildren();
  byId("fairness-about").textContent = say("fairness-playing");
}

export function showFairness(project, key) {
  if (key === shownKey) return;
  const done = () => (shownKey = key);
  task.run((signal) => runJob("fairness", { project }, { side: showSide, done }, signal));
}

function showSide({ fairness: { side, games, players, sheets, turns } }) {
  const even = 1 / players;
  const reach = Math.max(LEAST_REACH, ...sheets.flatMap(({ low, high }) => [even - low, high - even]));
  const at = (share) => `${50 + (50 * (share - even)) / reach}%`;
  byId("fairness-about").textContent = say("fairness-about", { games, players, even: percent(even, 0) });
  const title = element("strong", {}, say(`fairness-${side}`));
  const caption = element("caption", {}, title, " ", say("fairness-turns", { count: Math.round(turns.mean) }));
  const rows = sheets.map((sheet) => row(sheet, at));
  charts.append(element("table", {}, caption, element("tbody", {}, ...rows)));
}

function row({ name, rate, low, high }, at) {
  const interval = say("fairness-interval", { low: percent(low), high: percent(high) });
  const plot = element("td", { className: "plot", title: interval, "aria-label": interval });
  for (const [property, share] of Object.entries({ "--low": low, "--rate": rate, "--high": high })) {
    plot.style.setProperty(property, at(share));
  }
  return element("tr", {}, element("th", { scope: "row" }, name), plot, element("td", {}, percent(rate)));
}
