// The page that checks decks.

import { byId } from "../dom.js";
import { chooseFiles, watchDrops } from "../files.js";
import { Notices } from "../notices.js";
import { setOption, showOptions, watchOptions } from "../options.js";
import { recall, remember } from "../storage.js";
import { Problem, runJob, upload } from "../server.js";
import { taskWithBar } from "../task.js";
import { say } from "../texts.js";
import { hideReport, isValid, showMend, showReport, showVerdicts } from "./report.js";

const notices = new Notices("notices");
const task = taskWithBar("check-task", notices.failed);
// Each has a `name` and reading `options`, then its upload as `file`, and then a `result`.
let decks = recall("checked", []);
let current = null;

/** Checks the decks that have no result yet, and shows `wanted` or else the first bad one. */
function check(wanted) {
  notices.clear();
  hideReport();
  byId("file-name").textContent = decks.length > 1 ? say("check-files", { count: decks.length }) : decks[0].name;
  byId("drop-zone").classList.add("filled");
  byId("reading").hidden = !wanted;
  showVerdicts(decks, wanted, check);
  task.run(async (signal, progress) => {
    for (const [done, deck] of decks.entries()) {
      progress({ stage: say("stage-checking"), done: done + 0.5, total: decks.length });
      deck.result ??= await resultOf(deck, signal);
    }
    const uploaded = decks.filter(({ file }) => file);
    remember("checked", uploaded.map(({ name, file, options }) => ({ name, file, options })));
    show(wanted ?? decks.find((deck) => !isValid(deck)) ?? decks[0]);
  });
}

/** A file that cannot be read does not stop the others. */
async function resultOf(deck, signal) {
  const result = { remarks: [] };
  const remark = (level) => (said) => result.remarks.push([level, said]);
  const keep = (name) => (event) => (result[name] = event);
  const handlers = { note: remark("note"), warning: remark("warning"), report: keep("report"), mend: keep("mend") };
  try {
    deck.file ??= await upload(deck.chosen, signal);
    await runJob("check", { file: deck.file, options: deck.options }, handlers, signal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    remark("error")(error);
  }
  return result;
}

function show(deck) {
  current = deck;
  const { remarks, report, mend } = deck.result;
  showVerdicts(decks, deck, check);
  showOptions(byId("reading"), deck.options);
  byId("reading").hidden = false;
  for (const [level, said] of remarks) notices.add(level, said);
  if (report) showReport(report, decks.length > 1 ? deck.name : "");
  if (mend) showMend(mend);
}

function take(files) {
  decks = files.map((chosen) => ({ name: chosen.name.toWellFormed(), chosen, options: {} }));
  check();
}

watchDrops(take);
byId("choose").onclick = () => chooseFiles(take, { multiple: true });
watchOptions(byId("reading"), (name, value) => {
  if (current.options[name] === value) return;
  setOption(current.options, name, value);
  delete current.result;
  check(current);
});
if (decks.length) check();
