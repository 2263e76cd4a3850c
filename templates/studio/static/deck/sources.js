// Where symbols come from: a built-in set, pictures, a list or a saved project.

import { announce, byId, dialog } from "../dom.js";
import { chooseFiles, watchDrops } from "../files.js";
import { openFiles, openNotices } from "../project_page.js";
import { say } from "../texts.js";
import { addSymbols, keepingOld, replaceSymbols } from "./edits.js";
import { setUpList } from "./list.js";
import { offer } from "./symbols.js";

export function setUpSources(project) {
  const sets = dialog("sets");
  const showList = setUpList(project);

  /** The first pictures take the place of a built-in set, and later ones are added. */
  function gotPictures(symbols) {
    let copies = [];
    project.change((next) => {
      if (!next.symbols?.length) replaceSymbols(next, { symbols: [], name: say("title-pictures") }, { faces: "first" });
      // Where second faces print, a file's name only names its picture.
      const named = symbols.map(([picture, word]) => [{ ...picture, name: word.value }]);
      copies = addSymbols(next, offer, next.options.faces === "first" ? symbols : named);
    });
    if (copies.length) openNotices.add("warning", say("copies-left-out", { count: copies.length, names: copies }));
    announce(say("pictures-read", { count: symbols.length }));
  }

  function take(files) {
    // A list that names a missing picture is still waiting for it.
    if (showList.waitsForPictures(files)) return showList({ morePictures: files });
    for (const open of document.querySelectorAll("dialog[open]")) open.close();
    openFiles(files, project, gotPictures, showList);
  }

  for (const each of sets.querySelectorAll("[data-set]")) {
    each.onclick = () => {
      sets.close();
      openNotices.clear();
      project.change((next) => replaceSymbols(next, { set: each.dataset.set }), keepingOld(project));
    };
  }
  byId("pick-set").onclick = () => sets.showModal();
  byId("paste-list").onclick = () => showList();
  byId("add-pictures").onclick = () => chooseFiles(take, { multiple: true });
  byId("open").onclick = () => chooseFiles(take, { accept: ".zip,.toml" });
  watchDrops(take);
  document.addEventListener("paste", (event) => {
    if (event.target.closest?.("input, textarea") || document.querySelector("dialog[open]")) return;
    // Copied cells come with a picture of themselves.
    const text = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    event.preventDefault();
    if (text.includes("\n") || (text && !files.length)) showList({ text });
    else if (files.length) take(files);
  });
}
