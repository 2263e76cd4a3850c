// The dialog that renames, replaces or removes one symbol.

import { afterPause, announce, button, byId, dialog, element, fromTemplate } from "../dom.js";
import { chooseFiles, uploadAll } from "../files.js";
import { Notices } from "../notices.js";
import { runJob } from "../server.js";
import { Task } from "../task.js";
import { say } from "../texts.js";
import { forgetCardNumbers, nameOf, ownSymbols, wordOf } from "./edits.js";
import { faceView, offer } from "./symbols.js";

const MOST_FACES = 12;
const MOST_CHARACTERS = 200;
const SEARCH_PAUSE = 200;

const box = dialog("editor");
const notices = new Notices("editor-notices");
const { failed } = notices;
const searching = new Task({ failed });
const uploading = new Task({ failed, busy: (running) => (byId("editor-save").disabled = running) });
let faces = [];
let options = {};
// The word that came with the symbol's picture.
let given;

export function editSymbol(project, row, remarks, list) {
  const own = project.value.symbols ?? offer.symbols;
  const before = [...own, ...offer.added][row];
  faces = structuredClone(before);
  options = project.value.options;
  given = givenName(faces[0]);

  const finish = (edit) => {
    box.close();
    project.change((next) => edit(ownSymbols(next, offer), next.options));
    list.focus(row);
  };
  byId("editor-save").onclick = () => {
    const after = edited(before);
    if (!after.length) return notices.add("error", say("editor-empty"));
    if (JSON.stringify(after) === JSON.stringify(before)) return box.close();
    finish((symbols) => symbols.splice(row, 1, after));
  };
  byId("editor-remove").onclick = () =>
    finish((symbols, chosen) => {
      symbols.splice(row, 1);
      forgetCardNumbers(chosen);
    });
  // A top-up would only come back.
  byId("editor-remove").hidden = Boolean(project.value.symbols) && row >= own.length;

  byId("editor-title").textContent = say("editor-title", { number: row + 1, name: nameOf(faces) });
  byId("editor-search").value = "";
  byId("editor-matches").replaceChildren();
  notices.clear();
  for (const remark of remarks) notices.add(remark.level, remark);
  showFaces();
  box.showModal();
  box.querySelector("input")?.select();
  box.querySelector("input")?.focus();
}

/** A new word names the symbol, whatever it was called. */
function edited(before) {
  const kept = faces
    .map((face) => ({ ...face, value: face.value.trim().toWellFormed() }))
    .filter(({ value }) => value);
  if (kept.length && wordOf(kept) !== wordOf(before)) delete kept[0].name;
  return kept;
}

function showFaces() {
  byId("editor-faces").replaceChildren(...faces.map(faceRow));
  byId("editor-word").disabled = faces.length >= MOST_FACES;
}

function faceRow(face, index) {
  const remove = () => {
    faces.splice(index, 1);
    showFaces();
    byId("editor-word").focus();
  };
  const traits = { className: "button quiet square", "aria-label": say("editor-remove-face", { number: index + 1 }) };
  const cross = faces.length > 1 && button({ ...traits, onclick: remove }, fromTemplate("cross"));
  if (face.kind === "text") return element("li", {}, wordInput(face, index), cross);
  const art = element("span", { className: "art" }, faceView(face));
  const label = face.kind === "picture" ? face.value : say("editor-built-in");
  const crop = face.kind === "picture" && cropChoice(face);
  return element("li", {}, art, element("span", { className: "label" }, label), crop, cross);
}

function wordInput(face, index) {
  return element("input", {
    type: "text",
    dir: "auto",
    value: face.value,
    maxLength: MOST_CHARACTERS,
    "aria-label": say("editor-word", { number: index + 1 }),
    oninput: ({ target }) => (face.value = target.value),
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      byId("editor-save").click();
    },
  });
}

function cropChoice(face) {
  const choice = fromTemplate("crop");
  choice.value = face.crop ?? "";
  choice.onchange = () => (face.crop = choice.value || undefined);
  return choice;
}

function givenName({ kind, value }) {
  if (kind === "picture") return value.replace(/\.\w+$/, "").replace(/[_\s]+/g, " ").trim();
  return kind === "text" ? undefined : offer.names[value];
}

/** Takes the place of the symbol's picture, or else one where it will print. */
function usePicture(face, name) {
  const index = faces.findIndex(({ kind }) => kind !== "text");
  if (index === 0) replaceFirst(face, name);
  else if (index > 0) faces[index] = face;
  else if (options.faces === "first") faces.unshift(face);
  else faces.push(face);
  faces.splice(MOST_FACES);
  showFaces();
  announce(say("editor-replaced"));
}

/** A name that came with the old picture gives way to the new picture's. One that was typed stays. */
function replaceFirst(face, name) {
  const word = faces.find(({ kind }) => kind === "text");
  const own = faces[0].name === given ? undefined : faces[0].name;
  if (word && word.value === given) word.value = name;
  faces[0] = { ...face, name: own ?? (word ? undefined : name) };
  given = name;
}

function showMatches({ matches }) {
  const choice = ({ emoji, name }) => {
    const face = { kind: "emoji", value: emoji };
    return button({ title: name, "aria-label": name, onclick: () => usePicture(face, name) }, faceView(face));
  };
  byId("editor-matches").replaceChildren(...(matches.length ? matches.map(choice) : [say("editor-not-found")]));
  announce(say("editor-found", { count: matches.length }));
}

byId("editor-word").onclick = () => {
  faces.push({ kind: "text", value: "" });
  showFaces();
  byId("editor-faces").lastChild.firstChild.focus();
};

byId("editor-picture").onclick = () =>
  chooseFiles((files) =>
    uploading.run(async (signal, progress) => {
      const request = { files: await uploadAll(files, signal, progress) };
      await runJob("open", request, { symbols: ({ symbols: [[face, word]] }) => usePicture(face, word.value) }, signal);
    }),
  );

byId("editor-search").oninput = afterPause(({ target }) => {
  const request = { query: target.value.trim().toWellFormed(), lang: options.lang };
  searching.cancel();
  if (!request.query) byId("editor-matches").replaceChildren();
  else searching.run((signal) => runJob("search", request, { matches: showMatches }, signal));
}, SEARCH_PAUSE);

box.addEventListener("close", () => box.open || uploading.cancel());
