// The dialog that reads a pasted list or a list file, and says how it was read.

import { afterPause, byId, dialog } from "../dom.js";
import { chooseFiles, uploadAll } from "../files.js";
import { Notices } from "../notices.js";
import { setOption, showOptions, watchOptions } from "../options.js";
import { openNotices } from "../project_page.js";
import { recall, remember } from "../saved.js";
import { runJob, upload } from "../server.js";
import { Task } from "../task.js";
import { say } from "../texts.js";
import { addSymbols, keepingOld, picturesOf, replaceSymbols } from "./edits.js";
import { offer } from "./symbols.js";

const TYPING_PAUSE = 250;
const PICTURE = /\.(png|jpe?g|svg|gif|webp|bmp|tiff?|hei[cf]|avif)$/i;

/** Gives a function that opens the dialog, perhaps with a `text`, or a `file` and its `pictures`. */
export function setUpList(project) {
  const box = dialog("list");
  const [area, use, add] = [byId("list-text"), byId("list-use"), byId("list-add")];
  const notices = new Notices("list-notices");
  const task = new Task({ failed });
  const readSoon = afterPause(read, TYPING_PAUSE);
  let list = { file: null, pictures: [], options: {} };
  let symbols = null;
  let title = "";

  function failed(problem) {
    notices.failed(problem);
    byId("list-pictures").hidden = !problem.code.startsWith("list-picture");
  }

  function got(found, ownTitle = "") {
    [symbols, title] = [found, ownTitle];
    use.disabled = add.disabled = !found;
    use.textContent = found ? say("list-use-count", { count: found.length }) : say("list-use");
  }

  function read(chosen, morePictures = []) {
    task.cancel();
    byId("list-pictures").hidden = true;
    got(null);
    notices.clear();
    if (!chosen && !list.file && !area.value.trim()) return;
    const own = picturesOf(project.value.symbols).map(({ value, id }) => ({ name: value, id }));
    task.run(async (signal) => {
      if (chosen) start({ file: await upload(chosen, signal), pictures: list.pictures });
      list.pictures.push(...(await uploadAll(morePictures, signal, () => {})));
      const file = list.file ?? (await upload(new File([area.value], say("list-pasted")), signal));
      const request = { file, options: { seed: Number(project.value.options.seed) || undefined, ...list.options }, pictures: [...own, ...list.pictures] };
      const handlers = { ...notices.handlers, symbols: (event) => got(event.symbols, event.title) };
      await runJob("list", request, handlers, signal);
      warnOfUnnamed();
    });
  }

  function warnOfUnnamed() {
    const named = new Set(picturesOf(symbols).map(({ id }) => id));
    const names = list.pictures.filter(({ id }) => !named.has(id)).map(({ name }) => name);
    if (names.length) notices.add("warning", say("list-unused", { count: names.length, names }));
  }

  function start({ file = null, pictures = [] }) {
    list = { file, pictures, options: {} };
    showOptions(box, list.options);
    byId("list-typed").hidden = Boolean(file);
    byId("list-clear").hidden = !file;
    byId("list-name").textContent = file?.name ?? say("list-kinds");
  }

  function finish(edit, hint) {
    box.close();
    if (!list.file) openNotices.clear();
    project.change(edit, hint);
  }

  area.value = recall("list", "");
  area.oninput = () => {
    remember("list", area.value);
    task.cancel();
    got(null);
    readSoon();
  };
  watchOptions(box, (name, value) => {
    if (list.options[name] === value) return;
    setOption(list.options, name, value);
    read();
  });
  byId("list-choose").onclick = () => chooseFiles(([file]) => read(file));
  byId("list-clear").onclick = () => {
    start({});
    read();
    area.focus();
  };
  use.onclick = () => {
    const name = title || (list.file ? titleOf(list.file.name) : say("title-words"));
    finish((next) => replaceSymbols(next, { symbols, name }), keepingOld(project));
  };
  add.onclick = () => finish((next) => addSymbols(next, offer, symbols));

  byId("list-pictures").onclick = () => chooseFiles((files) => read(null, files), { multiple: true });

  function show(given = {}) {
    if (given.text) remember("list", (area.value = given.text));
    if (!given.morePictures) start(given);
    box.showModal();
    read(null, given.morePictures);
  }

  show.waitsForPictures = (files) => !byId("list-pictures").hidden && files.every(({ name }) => PICTURE.test(name));
  return show;
}

function titleOf(fileName) {
  const words = fileName.replace(/\.\w+$/, "").replace(/[_-]+/g, " ").trim().slice(0, 100);
  return (words.charAt(0).toUpperCase() + words.slice(1)).toWellFormed();
}
