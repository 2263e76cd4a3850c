// The dialog that renames, replaces or removes one symbol.

import { afterPause, announce, button, byId, dialog, element, fromTemplate } from "../dom.js";
import { chooseFiles, uploadAll } from "../files.js";
import { openNotices } from "../project_page.js";
import { Notices } from "../notices.js";
import { runJob } from "../server.js";
import { Task } from "../task.js";
import { say } from "../texts.js";
import { hideCropper, showCropper } from "./cropper.js";
import { forgetCardNumbers, nameOf, ownSymbols, wordOf } from "./edits.js";
import { faceView, offer } from "./symbols.js";

const MOST_FACES = 12;
const MOST_CHARACTERS = 200;
const MOST_SLICES = 12;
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
// Puts symbols in the place of the one that is being edited.
let finish;

export function editSymbol(project, row, before, remarks, list) {
  faces = structuredClone(before);
  options = project.value.options;
  given = givenName(faces[0]);
  const same = (one) => JSON.stringify(one) === JSON.stringify(before);

  // The list may have been refreshed since the click, so the symbol is found by what it is.
  finish = (replacements) => {
    const now = [...(project.value.symbols ?? offer.symbols), ...offer.added];
    const at = same(now[row]) ? row : now.findIndex(same);
    if (at < 0) return notices.add("error", say("editor-moved"));
    box.close();
    project.change((next) => {
      ownSymbols(next, offer).splice(at, 1, ...replacements);
      if (replacements.length !== 1 && !next.files.keep) forgetCardNumbers(next.options);
    });
    list.focus(at);
  };
  byId("editor-save").onclick = () => {
    const after = edited(before);
    if (!after.length) return notices.add("error", say("editor-empty"));
    if (same(after)) return box.close();
    if (!followText(after, before)) openNotices.add("warning", say("editor-figure-stays", { name: nameOf(after) }));
    finish([after]);
  };
  byId("editor-remove").onclick = () => finish([]);
  // A top-up would only come back.
  byId("editor-remove").hidden = row >= (project.value.symbols?.length ?? Infinity);

  byId("editor-title").textContent = say("editor-title", { number: row + 1, name: nameOf(faces) });
  byId("editor-search").value = "";
  search(wordOf(faces) ?? "");
  hideCropper();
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

/** A dial or a pie follows its text, if that is still a time or a fraction. Gives whether all agree. */
function followText(after, before) {
  const figure = after.find(({ kind, value }) => kind === "figure" && before.some((old) => old.value === value));
  const typed = after.filter(({ kind, value }) => kind === "text" && !before.some((old) => old.value === value));
  const lost = before.some(({ kind, value }) => kind === "text" && !after.some((now) => now.value === value));
  if (!figure || !typed.length || !lost) return true;
  const [, hour, minute] = /^(\d\d?)[:.h]([0-5]\d)$/.exec(typed[0].value) ?? [];
  const [, top, bottom] = /^(\d\d?)\/([1-9]\d?)$/.exec(typed[0].value)?.map(Number) ?? [];
  if (hour && figure.value.startsWith("clock ")) figure.value = `clock ${hour % 12 || 12}:${minute}`;
  else if (top <= bottom && bottom <= MOST_SLICES && figure.value.startsWith("pie ")) {
    figure.value = `pie ${top}/${bottom}`;
    const percent = after.find((face) => face.value.endsWith("%") && !typed.includes(face));
    if (percent) percent.value = `${Number(((100 * top) / bottom).toFixed(1))}%`;
  } else return false;
  return true;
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
  const tools = face.kind === "picture" && element("div", { className: "row" }, ...pictureTools(face, art));
  return element("li", {}, art, element("div", { className: "face" }, element("span", { className: "label" }, label), tools), cross);
}

function pictureTools(face, art) {
  const choice = fromTemplate("crop");
  const cropped = (crop) => {
    face.crop = crop || undefined;
    choice.value = crop.split(" ")[0];
    art.replaceChildren(faceView(face));
  };
  const cutApart = () =>
    uploading.run((signal) => {
      const request = { files: [{ name: face.value, id: face.id }], cut_apart: true };
      const named = ([picture, word]) => (options.faces === "first" ? [picture, word] : [{ ...picture, name: word.value }]);
      return runJob("open", request, { ...notices.handlers, symbols: ({ symbols }) => finish(symbols.map(named)) }, signal);
    });
  choice.value = face.crop?.split(" ")[0] ?? "";
  choice.onchange = () => cropped(choice.value);
  const tool = (code, onclick) => button({ className: "button small", onclick }, say(code));
  return [choice, tool("editor-move-frame", () => showCropper(face, cropped, failed)), tool("editor-cut-apart", cutApart)];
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
  // A photo of one's own is given to the word, and its file's name is no word.
  if (word && word.value === given && (face.kind !== "picture" || faces[0].kind === "picture")) word.value = name;
  faces[0] = { ...face, name: own ?? (word ? undefined : name) };
  given = name;
}

function showMatches({ matches }) {
  const choice = ({ emoji, name, kind }) => {
    const face = { kind, value: emoji };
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

/** The editor opens on the pictures that its word might have. */
function search(words) {
  const request = { query: words.trim().toWellFormed().slice(0, MOST_CHARACTERS), lang: options.lang };
  searching.cancel();
  byId("editor-matches").replaceChildren();
  if (request.query) searching.run((signal) => runJob("search", request, { matches: showMatches }, signal));
}

byId("editor-search").oninput = afterPause(({ target }) => search(target.value), SEARCH_PAUSE);

box.addEventListener("close", () => box.open || uploading.cancel());
