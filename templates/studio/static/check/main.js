// The page that checks a deck.

import { byId } from "../dom.js";
import { chooseFiles, watchDrops } from "../files.js";
import { Notices } from "../notices.js";
import { setOption, showOptions, watchOptions } from "../options.js";
import { recall, remember } from "../saved.js";
import { runJob, upload } from "../server.js";
import { taskWithBar } from "../task.js";
import { hideReport, showMend, showReport } from "./report.js";

const notices = new Notices("notices");
const task = taskWithBar("check-task", ({ message }) => notices.add("error", message));
let request = recall("check", null);

/** Checks a newly chosen file, or else the last one again. */
function check(chosen) {
  notices.clear();
  hideReport();
  task.run(async (signal, progress) => {
    if (chosen) request = { file: await upload(chosen, signal), options: {} };
    remember("check", request);
    showOptions(byId("reading"), request.options);
    byId("file-name").textContent = request.file.name;
    byId("drop-zone").classList.add("filled");
    byId("reading").hidden = false;
    progress({ stage: "Checking", done: 1, total: 2 });
    await runJob("check", request, { ...notices.handlers, report: showReport, mend: showMend }, signal);
  });
}

const take = ([file]) => check(file);
watchDrops(take);
byId("choose").onclick = () => chooseFiles(take);
watchOptions(byId("reading"), (name, value) => {
  if (request.options[name] === value) return;
  setOption(request.options, name, value);
  check();
});
if (request) check();
