// Reads a list into the project, and again whenever the user corrects how it was read.

import { button, byId, element } from "../dom.js";
import { chooseFiles, PICTURE } from "../files.js";
import { printOnly } from "../grid/headings.js";
import { setOption, showOptions, watchOptions } from "../options.js";
import { project } from "../project.js";
import { inTurn, openNotices, withUploaded } from "../project_page.js";
import { runJob } from "../server.js";
import { say } from "../texts.js";
import { addList, facesOf, isMostlySame, replaceList, shownTable } from "./table.js";

// Ways to split a line that the menu has under the name of their sign.
const MENU_ENTRIES = { ": ": "colon", "first-colon": "colon", "first-comma": "comma", "first-equals": "=", "first-hyphen": " - ", aligned: "tab" };
const ALL_SHEETS = "all";
const bar = byId("reading");
// A reading is a `file`, the `pictures` that came with it, and its `options`. This one has failed.
let failed = null;

const control = (name) => bar.querySelector(`[name="${name}"]`);
const currentReading = () => failed?.reading ?? project.value.table?.reading;

function lacksPictures() {
  const { reading, rows, columns } = project.value.table ?? {};
  return Boolean(reading) && rows.some((row) => facesOf(row, columns).some(({ kind, id }) => kind === "picture" && !id));
}

/** With `adding`, its rows join the list that is there. `files` are further pictures for it. */
export function readList(reading, { adding = false, files = [] } = {}) {
  const isAgain = reading.file.id === project.value.table?.reading?.file.id;

  function got({ table, found }) {
    failed = null;
    if (adding) return addToList(table);
    // A corrected list goes on with the cards that were downloaded.
    const isCorrected = !isAgain && project.hasDownloads && isMostlySame(shownTable(), table);
    const isAnother = !isAgain && !isCorrected;
    const hadOwn = Boolean(project.value.table) && isAnother;
    const apart = hadOwn || (project.hasDownloads && isAnother);
    project.change((next) => replaceList(next, { table: { ...table, reading: { ...reading, found } } }), { apart });
    if (isCorrected) openNotices.add("note", say("list-corrected"));
    if (hadOwn) openNotices.add("note", say("list-replaced"), button({ className: "link", onclick: () => addInstead(table) }, say("list-add-instead")));
  }

  withUploaded(files, async (kept, signal) => {
    reading = { options: {}, ...reading, pictures: [...(reading.pictures ?? []), ...kept] };
    const cells = project.value.table?.rows.flatMap((row) => row.cells) ?? [];
    const known = cells.filter(({ id }) => id).map(({ value, id }) => ({ name: value, id }));
    try {
      await runJob("list", { ...reading, known }, { warning: tell, table: got }, signal);
    } catch (problem) {
      // The controls would seem to be those of the list in view, so they stay away unless they can help.
      const isMendable = Object.keys(reading.options).length || Object.values(problem.controls ?? {}).some(control);
      if (!signal.aborted) failed = isMendable ? { reading, adding } : null;
      showReading();
      throw problem;
    }
  });
}

/** Other readings are asked about beside the controls. */
function tell(remark) {
  if (remark.code !== "list-other-reading") openNotices.add("warning", remark);
}

export function addToList(table) {
  let copies;
  project.change((next) => (copies = addList(next, table)));
  if (copies.length) openNotices.add("warning", say("copies-left-out", { count: copies.length, names: copies }));
}

/** A list that names a missing picture is still waiting for it. Gives whether it took the files. */
export function completeList(files) {
  const isWanted = lacksPictures() && files.every(({ name }) => PICTURE.test(name));
  if (isWanted) readList(currentReading(), { files });
  return isWanted;
}

function addInstead(table) {
  openNotices.clear();
  project.undo();
  addToList(table);
}

/** The controls show what was guessed, until they are changed. One that does not apply is hidden. */
function showReading() {
  const reading = currentReading();
  bar.hidden = !reading;
  byId("list-pictures").hidden = !lacksPictures();
  if (!reading) return;
  const { options, found = {} } = reading;
  const { sheets = [], others = [] } = found;
  control("worksheet").replaceChildren(...sheets.map((sheet) => element("option", { value: sheet }, sheet === ALL_SHEETS ? say("list-all-sheets") : sheet)));
  const shown = { ...found, worksheet: found.sheet, ...options };
  showOptions(bar, { ...shown, separator: MENU_ENTRIES[shown.separator] ?? shown.separator });
  const applies = {
    worksheet: sheets.length > 1,
    separator: found.separator !== "",
    encoding: found.encoding !== "" && !reading.pasted,
    header: found.header !== null,
  };
  for (const [name, isShown] of Object.entries(applies)) control(name).parentNode.hidden = !isShown;
  const question = ({ label, options: changes }) =>
    element("p", { className: "notice" }, label, " ", button({ className: "link", onclick: () => take(changes) }, say("list-other-reading")));
  byId("other-readings").replaceChildren(...others.filter(isOpen).map(question));
}

/** Single sheets are in their menu. A column loses its reason once the user has given it a role. */
function isOpen({ options: { worksheet, columns } }) {
  if (!columns) return !worksheet || worksheet === ALL_SHEETS;
  const [, rival] = columns.split(",");
  return Boolean(project.value.table?.columns[rival - 1]?.reason);
}

function take(changes) {
  if (changes.columns) printOnly(changes.columns.split(",").map((number) => number - 1));
  else readWith(changes);
}

function readWith(changes) {
  const reading = structuredClone(currentReading());
  for (const [name, value] of Object.entries(changes)) setOption(reading.options, name, value);
  openNotices.clear();
  readList(reading, { adding: failed?.adding });
}

watchOptions(bar, (name, value) => currentReading().options[name] === value || readWith({ [name]: value }));
byId("list-pictures").onclick = () => chooseFiles((files) => inTurn(() => completeList(files)), { multiple: true });
project.watch(() => {
  failed = null;
  showReading();
});
