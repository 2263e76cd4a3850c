// Builds the project when a download is asked for, and saves the file.

import { announce, byId, element } from "./dom.js";
import { Notices } from "./notices.js";
import { own, project } from "./project.js";
import { downloadAddress, runJob } from "./server.js";
import { taskWithBar } from "./task.js";
import { say } from "./texts.js";

const buttons = [...document.querySelectorAll("[data-download]")];

/** `warned` hears the build's warnings. */
export function setUpDownloads(warned = () => {}) {
  const notices = new Notices("build-notices");
  const task = taskWithBar("build-task", notices.failed);
  let built = null;

  async function download(what) {
    notices.clear();
    if (!built || !(await isStillThere(built.zip))) {
      show(null);
      await task.run((signal, progress) =>
        runJob("build", { project: project.value }, { progress, files: show, warning: warned }, signal),
      );
    }
    if (!built) return;
    // From now on, changes keep to the cards that may have been printed.
    if (built.keep) project.amend((next) => (own(next).files.keep = built.keep), { downloaded: true });
    const file = what === "zip" ? built.zip : built.pdfs[0];
    link(file).click();
    announce(say("download-saved", file));
  }

  function show(files) {
    built = files;
    byId("built").hidden = !files;
    byId("built").replaceChildren(element("span", { className: "about" }, files?.summary), say("download-ready"), ...(files?.pdfs ?? []).map(link));
  }

  for (const each of buttons) each.onclick = () => download(each.dataset.download);
  // What is downloaded is always what the page shows.
  project.watch((_, hint) => {
    if (hint?.downloaded) return;
    if (task.running) notices.add("note", say("download-stopped"));
    else notices.clear();
    task.cancel();
    show(null);
  });
}

export function allowDownloads(allowed) {
  for (const each of buttons) each.disabled = !allowed;
}

const link = (file) => element("a", { href: downloadAddress(file), download: file.name }, file.name);

const isStillThere = (file) =>
  fetch(downloadAddress(file), { method: "HEAD" }).then(({ ok }) => ok, () => false);
