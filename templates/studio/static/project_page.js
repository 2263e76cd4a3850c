// What the pages of all games share: their choices, undo, and opening saved projects.

import { announce, byId, element } from "./dom.js";
import { chooseFiles, uploadAll } from "./files.js";
import { setUpLibrary } from "./library.js";
import { Notices } from "./notices.js";
import { setOption, showOptions, watchOptions } from "./options.js";
import { recall, remember } from "./saved.js";
import { runJob } from "./server.js";
import { taskWithBar } from "./task.js";
import { say } from "./texts.js";

export const openNotices = new Notices("open-notices");
const opening = taskWithBar("open-task", openNotices.failed);

/** `adjust(project, name)` may change what else depends on an option that was edited. */
export function setUpChoices(project, adjust = () => {}) {
  const root = byId("choices");
  watchOptions(root, (name, value) => {
    const { options, files } = project.value;
    if (String(options[name]) === String(value) && !files[name]) return;
    project.change((next) => {
      setOption(next.options, name, value);
      delete next.files[name];
      adjust(next, name);
    });
  });
  project.watch(({ options }) => {
    showOptions(root, options);
    byId("undo").disabled = !project.canUndo;
  });
  for (const box of root.querySelectorAll("[data-file]")) setUpFileChoice(box, project);
  byId("undo").onclick = () => project.undo();
  byId("start-over").onclick = () => {
    openNotices.clear();
    project.replace();
  };
  for (const box of root.querySelectorAll("[data-colors]")) setUpColors(box, project);
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("textarea, input:is([type=text], [type=number], [type=search])");
    if (!(event.ctrlKey || event.metaKey) || typing || document.querySelector("dialog[open]:not(#arrange)")) return;
    const key = event.key.toLowerCase();
    if (key === "y" || (key === "z" && event.shiftKey)) project.redo();
    else if (key === "z") project.undo();
    else return;
    event.preventDefault();
  });
  document.addEventListener("serverback", () => project.refresh());
  setUpLibrary(project, (event) => take(project, event, []));
  takeHandedOver(project);
}

/** A project opens on its own game's page. */
function take(project, { project: opened, stored }, warnings) {
  if (opened.game === project.value.game) {
    project.replace(opened, stored);
    announce(say("opened"));
  } else {
    remember("handed", { opened, stored, warnings });
    location.assign(document.querySelector(`nav [data-page="${opened.game}"]`).href);
  }
}

/** Pickers beside the text field, which also takes names. */
function setUpColors(box, project) {
  const pickers = [...box.querySelectorAll("[type=color]")];
  const field = box.lastElementChild;
  const pen = element("canvas").getContext("2d");
  for (const picker of pickers) {
    picker.onchange = () => {
      field.value = pickers.map(({ value }) => value).join(",");
      field.dispatchEvent(new Event("change"));
    };
  }
  project.watch(({ options }) =>
    pickers.forEach((picker, index) => {
      pen.fillStyle = picker.defaultValue;
      pen.fillStyle = String(options[field.name] ?? "").split(",")[index]?.split("=").at(-1);
      picker.value = pen.fillStyle;
    }),
  );
}

/** A project that was opened on another game's page arrives as a change, which can be undone. */
function takeHandedOver(project) {
  const { opened, stored, warnings } = recall("handed", {});
  if (opened?.game !== project.value.game) return;
  remember("handed", null);
  project.replace(opened, stored);
  for (const remark of warnings) openNotices.add("warning", remark);
}

/** Uploads files, and hands them to `work(kept, signal, progress)`. */
export function withUploaded(files, work) {
  openNotices.clear();
  return opening.run(async (signal, progress) =>
    work(await uploadAll(files, signal, progress), signal, progress),
  );
}

/** Opens a saved project, on its own game's page. Pictures go to `gotSymbols`, and a list to `gotList`. */
export function openFiles(files, project, gotSymbols, gotList) {
  const warnings = [];
  const warning = (remark) => {
    warnings.push(remark);
    openNotices.add("warning", remark);
  };
  const handlers = { warning, project: (event) => take(project, event, warnings), symbols: ({ symbols }) => gotSymbols(symbols) };
  return withUploaded(files, (kept, signal, progress) =>
    runJob("open", { files: kept, lists: Boolean(gotList), cut_apart: Boolean(byId("cut-apart")?.checked) }, { ...handlers, list: gotList, progress }, signal),
  );
}

function setUpFileChoice(box, project) {
  const name = box.dataset.file;
  const [choose, label, clear] = box.children;
  // A menu of built-in designs, beside the file, shows when the file takes their place.
  const menu = box.parentNode.querySelector("select");
  const own = element("option", { disabled: true }, say("own-picture"));
  const use = ([kept]) =>
    project.change((next) => {
      next.files[name] = kept;
      delete next.options[name];
    });
  choose.onclick = () => chooseFiles((files) => withUploaded(files, use));
  // A file that is dropped on its field is meant for that alone.
  box.parentNode.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    withUploaded([event.dataTransfer.files[0]], use);
  });
  clear.onclick = () => {
    project.change((next) => delete next.files[name]);
    choose.focus();
  };
  project.watch(({ files }) => {
    label.textContent = files[name]?.name ?? "";
    clear.hidden = !files[name];
    if (!files[name]) return own.remove();
    menu?.append(own);
    own.selected = true;
  });
}
