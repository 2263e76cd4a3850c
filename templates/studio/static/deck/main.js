// The page of a game that is made from symbols.

import { byId } from "../dom.js";
import { setUpDownloads } from "../download.js";
import { openNotices, setUpChoices } from "../project_page.js";
import { SavedProject } from "../saved.js";
import { say } from "../texts.js";
import { forgetCardNumbers, SIZING } from "./edits.js";
import { markUntranslated, setUpTranslation } from "./language.js";
import { setUpPreview } from "./preview.js";
import { setUpSources } from "./sources.js";

// These deal other cards, so what was said about single cards no longer applies.
const DEALING = [...SIZING, "seed", "all"];
const TWO_SIDED = ["poker", "rectangle"];
const USUAL_RECTANGLE = "100x70mm";

const project = new SavedProject();
setUpChoices(project, (next, name) => {
  if (DEALING.includes(name)) dealAnew(next);
  if (SIZING.includes(name) && name in next.options) delete next.options.all;
  if (name === "all") for (const other of SIZING) delete next.options[other];
  if (name === "shape") suitSize(next.options);
  if (name === "lang") markUntranslated(next, project.value);
});
byId("deal-anew").onclick = () => project.change(dealAnew);
project.watch(({ files }) => (byId("kept").hidden = !files.keep));
setUpTranslation(project);
setUpSources(project);
setUpDownloads(project, setUpPreview(project).warn);
project.refresh();

function dealAnew(next) {
  forgetCardNumbers(next.options);
  if (!next.files.keep) return;
  delete next.files.keep;
  openNotices.clear();
  openNotices.add("warning", say("deal-changed"));
}

/** A click on a shape should never lead to an error about the size. */
function suitSize(options) {
  const hasTwoSides = /[x×]/i.test(options.size ?? "");
  const wasOurs = options.size === USUAL_RECTANGLE;
  if (wasOurs || hasTwoSides !== TWO_SIDED.includes(options.shape)) delete options.size;
  if (options.shape === "rectangle") options.size ??= USUAL_RECTANGLE;
}
