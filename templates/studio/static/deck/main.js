// The page of a game that is made from the project's list.

import { byId } from "../dom.js";
import { setUpDownloads } from "../download.js";
import { choose, followsClass, optionsOf, own, project, randomSeed } from "../project.js";
import { setUpChoices } from "../project_page.js";
import "./language.js";
import { setUpPreview } from "./preview.js";
import { isShown } from "./remarks.js";
import "./sources.js";
import { canUseAll, DECK_GAME, forgetCardNumbers, previewed, SIZING } from "./table.js";

// These deal other cards, so what was said about single cards no longer applies.
const DEALING = [...SIZING, "seed", "all"];
const TWO_SIDED = ["poker", "rectangle"];
const USUAL_RECTANGLE = "100x70mm";

setUpChoices((next, name) => {
  if (DEALING.includes(name)) dealAnew(next);
  if (SIZING.includes(name) && name in optionsOf(next) && byId("all")) delete next.options.all;
  if (name === "all") for (const other of SIZING) delete own(next).options[other];
  if (name === "shape") suitSize(own(next).options);
  if (name === "players") suitClass(next);
});
byId("deal-anew").onclick = () =>
  project.change((next) => {
    dealAnew(next);
    choose(next, "seed", randomSeed());
  });
setUpPreview();
setUpDownloads(isShown);
project.refresh();

function dealAnew(next) {
  forgetCardNumbers(own(next));
  delete own(next).files.keep;
}

/** For a class, each group gets a full deck that leaves out other rows. A lone deck has them all. */
function suitClass(next) {
  if (!followsClass(next, DECK_GAME)) return;
  const wasClass = "players" in optionsOf(project.value, DECK_GAME);
  if ("players" in next.options) {
    if (!wasClass) delete next.options.all;
  } else if (next.table && canUseAll(next, next.table.rows.length - previewed.hidden.length)) {
    next.options.all = true;
  }
}

/** A click on a shape should never lead to an error about the size. */
function suitSize(options) {
  const hasTwoSides = /[x×]/i.test(options.size ?? "");
  const wasOurs = options.size === USUAL_RECTANGLE;
  if (wasOurs || hasTwoSides !== TWO_SIDED.includes(options.shape)) delete options.size;
  if (options.shape === "rectangle") options.size ??= USUAL_RECTANGLE;
}
