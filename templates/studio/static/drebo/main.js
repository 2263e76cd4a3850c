// The DREBO page.

import { announce, byId } from "../dom.js";
import { allowDownloads, setUpDownloads } from "../download.js";
import { chooseFiles, watchDrops } from "../files.js";
import { Notices } from "../notices.js";
import { forgetPaper, showPaper } from "../paper.js";
import { choose, filesOf, optionsOf, project, randomSeed } from "../project.js";
import { inTurn, openFiles, openNotices, setUpChoices } from "../project_page.js";
import { runJob } from "../server.js";
import { stageTask } from "../task.js";
import { say } from "../texts.js";
import { forgetFairness, showFairness } from "./fairness.js";
import * as pages from "./pages.js";

const USUAL_SEED = 1;
const SAVED_GAME = /\.(json|toml|zip)$/i;
// Without the options that only change the print, two projects with the same key play alike.
const PRINT_ONLY = ["title", "paper", "copies", "single_sided", "flip", "die_size", "palette", "rulebook", "booklet", "ink", "numbers", "lang", "locale", "per_page", "margin", "handout", "junior", "credit"];

const notices = new Notices("notices");
const task = stageTask((problem) => {
  notices.add("error", problem);
  byId("kit").hidden = true;
  byId("class-work").textContent = "";
  byId("game-facts").textContent = say("kit-none");
  allowDownloads(false);
});

// The size of the class that an opened drebo.json is for.
let savedClass = null;

function gotGame(game) {
  const file = filesOf(project.value).source?.name;
  const board = say(optionsOf(project.value).side ? "kit-one-side" : "kit-two-sides");
  byId("game-title").textContent = game.title;
  byId("game-facts").textContent = say(file ? "kit-saved" : "kit-seed", { ...game, board, file });
  byId("class-work").textContent = game.summary ?? "";
  byId("title").placeholder = game.title;
  byId("seed").placeholder = file ? (game.seed ?? "") : USUAL_SEED;
  savedClass = file ? game.players : null;
  byId("kit").hidden = false;
  pages.prepare(game.pages);
}

function preview(value, hint) {
  const played = Object.entries(optionsOf(value)).filter(([name]) => !PRINT_ONLY.includes(name));
  const key = JSON.stringify([played, filesOf(value)]);
  forgetFairness(key);
  notices.clear();
  forgetPaper();
  if (!hint?.downloaded) pages.fade();
  allowDownloads(true);
  task.run(async (signal, progress) => {
    const handlers = { ...notices.handlers, progress, game: gotGame, page: pages.show, paper: showPaper };
    await runJob("drebo", { project: value }, handlers, signal);
    announce(say("previewed", { title: byId("game-title").textContent, facts: byId("game-facts").textContent }));
    showFairness(value, key);
  });
}

function take(files) {
  const refuse = () => openNotices.add("error", say("kit-takes-no-pictures"));
  const mayBeGame = files.some(({ name }) => SAVED_GAME.test(name));
  inTurn(() => (mayBeGame ? openFiles(files, { pictures: refuse, list: refuse }) : refuse()));
}

/** A new game is for the same class. */
function leaveSavedGame(next) {
  if (savedClass && filesOf(next).source && !optionsOf(next).sheets) choose(next, "players", savedClass);
  choose(next, "source");
}

setUpChoices((next, name) => {
  if (name === "seed") leaveSavedGame(next);
  if (name === "players") for (const other of ["source", "sheets"]) choose(next, other);
  if (["sheets", "source"].includes(name)) choose(next, "players");
});
setUpDownloads(({ message }) => notices.box.textContent.includes(message));
watchDrops(take);
byId("open").onclick = () => chooseFiles(take, { accept: ".zip,.toml,.json" });
byId("roll").onclick = () =>
  project.change((next) => {
    choose(next, "seed", randomSeed());
    leaveSavedGame(next);
  });
project.watch(preview);
project.refresh();
