// Finds a picture for each word, first in the user's own folder of pictures.

import { byId } from "../dom.js";
import { addColumn, isArt, keepQuestion, ownTable } from "../deck/table.js";
import { chooseFiles, PICTURE } from "../files.js";
import { project } from "../project.js";
import { opening, openNotices } from "../project_page.js";
import { runJob, uploadToCollection } from "../server.js";
import { say } from "../texts.js";

// Thousands of small files would take minutes one by one.
const FILES_AT_ONCE = 200;
const BYTES_AT_ONCE = 30e6;
// In pixels, with the cell's padding, as in grid.css.
const PICTURE_WIDTH = 42;

/** `pictures` are cells, by their rows' ids. They join the list's column of pictures, or start one. */
function found({ pictures, own, missing }) {
  const count = Object.keys(pictures).length;
  let column;
  if (count) {
    project.change((next) => {
      const table = ownTable(next);
      keepQuestion(next);
      const rows = table.rows.filter(({ id }) => id in pictures);
      const takesThem = ({ role }, at) => role === "face" && table.rows.some(({ cells }) => isArt(cells[at])) && rows.every(({ cells }) => !cells[at].value);
      column = table.columns.findIndex(takesThem);
      if (column < 0) column = addColumn(table, { name: say("grid-pictures") });
      delete next.options.columns;
      for (const row of rows) row.cells[column] = pictures[row.id];
    });
    showPictures(column);
  }
  const told = [say(own ? "found-own" : "found", { count, own }), missing.length && say("found-none", { names: missing })];
  openNotices.add("note", told.filter(Boolean).join(" "));
}

/** Scrolls no further than the pictures need, as the first columns go under the row numbers. */
function showPictures(column) {
  const view = byId("grid-view");
  const end = byId(`name-${column}`).closest("th").offsetLeft + PICTURE_WIDTH;
  view.scrollLeft = Math.max(view.scrollLeft, end - view.clientWidth);
}

function showCollection({ count }) {
  byId("collection-count").textContent = count ? say("collection-count", { count }) : "";
  byId("collection-forget").hidden = !count;
}

function* batches(files) {
  let batch = [];
  let bytes = 0;
  for (const file of files) {
    if (batch.length && (batch.length === FILES_AT_ONCE || bytes + file.size > BYTES_AT_ONCE)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(file);
    bytes += file.size;
  }
  if (batch.length) yield batch;
}

function addFolder(files) {
  const pictures = files.filter(({ name }) => PICTURE.test(name) && !name.startsWith("."));
  openNotices.clear();
  if (!pictures.length) return openNotices.add("error", say("collection-empty"));
  opening.queue(async (signal, progress) => {
    let done = 0;
    for (const batch of batches(pictures)) {
      progress({ stage: say("stage-adding"), done, total: pictures.length });
      showCollection(await uploadToCollection(batch, signal));
      done += batch.length;
    }
    openNotices.add("note", say("collection-added", { count: done }));
  });
}

const manage = (request) => runJob("collection", request, { collection: showCollection }).catch(openNotices.failed);

byId("find-pictures").onclick = () => {
  openNotices.clear();
  opening.queue((signal, progress) => runJob("find", { project: project.value }, { ...openNotices.handlers, progress, found }, signal));
};
byId("collection-add").onclick = () => chooseFiles(addFolder, { webkitdirectory: true });
byId("collection-forget").onclick = () => manage({ forget: true });
manage({});
