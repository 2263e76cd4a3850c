// The page of a game that is made from symbols.

import { setUpDownloads } from "../download.js";
import { setUpChoices } from "../project_page.js";
import { SavedProject } from "../saved.js";
import { forgetCardNumbers } from "./edits.js";
import { markUntranslated, setUpTranslation } from "./language.js";
import { setUpPreview } from "./preview.js";
import { setUpSources } from "./sources.js";

// These deal other cards, so what was said about single cards no longer applies.
const DEALING = ["per_card", "cards", "seed", "fill"];
const TWO_SIDED = ["poker", "rectangle"];
const USUAL_RECTANGLE = "100x70mm";

const project = new SavedProject();
setUpChoices(project, (next, name) => {
  if (DEALING.includes(name)) forgetCardNumbers(next.options);
  if (name === "shape") suitSize(next.options);
  if (name === "lang") markUntranslated(next, project.value);
});
setUpTranslation(project);
setUpSources(project);
setUpDownloads(project, setUpPreview(project).warn);
project.refresh();

/** A click on a shape should never lead to an error about the size. */
function suitSize(options) {
  const hasTwoSides = /[x×]/i.test(options.size ?? "");
  const wasOurs = options.size === USUAL_RECTANGLE;
  if (wasOurs || hasTwoSides !== TWO_SIDED.includes(options.shape)) delete options.size;
  if (options.shape === "rectangle") options.size ??= USUAL_RECTANGLE;
}
