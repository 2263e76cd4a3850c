// Saves the project as it changes, and lists the saved ones.

import { button, byId, dialog, element } from "./dom.js";
import { pending } from "./frame.js";
import { Notices } from "./notices.js";
import { project } from "./project.js";
import { Problem, runJob } from "./server.js";
import { Task } from "./task.js";
import { say } from "./texts.js";

const MOST_RECENT = 5;

/** `opened({ project, stored })` hears a saved project that the user has chosen. */
export function setUpProjects(opened) {
  const box = dialog("library");
  const notices = new Notices("library-notices");
  const task = new Task({ failed: notices.failed });
  const manage = (request) =>
    task.run(async (signal) => {
      await pending.saving;
      notices.clear();
      await runJob("projects", request, { projects: show, project: open }, signal);
    });
  saveAsItChanges();

  function open(event) {
    box.close();
    byId("recent").hidden = true;
    opened(event);
  }

  function show({ projects, folder }) {
    byId("library-list").replaceChildren(...(projects.length ? projects.map(row) : [say("library-empty")]));
    byId("library-folder").textContent = say("library-folder", { folder });
    const link = ({ id, name }) => button({ className: "link", dir: "auto", onclick: () => manage({ action: "open", id }) }, name);
    byId("recent").replaceChildren(byId("recent").firstChild, ...projects.filter(({ refusal }) => !refusal).slice(0, MOST_RECENT).map(link));
    // It stays after a change, or the page would move under the click that made it.
    byId("recent").hidden = !(projects.length && project.isUntouched);
  }

  function row({ id, name, games, time, refusal }) {
    if (refusal) return element("li", {}, element("strong", { dir: "auto" }, name), element("span", { className: "about" }, refusal));
    const rename = ({ target }) => runJob("projects", { action: "rename", id, label: target.value.toWellFormed() }, {}).catch(notices.failed);
    const field = element("input", { type: "text", dir: "auto", value: name, maxLength: 200, "aria-label": say("library-name", { name }), onchange: rename });
    const when = new Date(1000 * time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    const control = (action, onclick = () => manage({ action, id })) => button({ className: "button small", onclick }, say(`library-${action}`));
    const confirm = ({ target }) => Object.assign(target, { className: "button small sure", textContent: say("library-sure"), onclick: () => manage({ action: "delete", id }) });
    const named = element("div", { className: "field" }, field, element("span", { className: "about" }, `${games.join(", ")} · ${when}`));
    return element("li", {}, named, control("open"), control("copy"), control("delete", confirm));
  }

  byId("show-library").onclick = () => {
    box.showModal();
    manage({});
  };
  if (project.isUntouched) manage({});
}

/** One save follows the other. */
function saveAsItChanges() {
  const notices = new Notices("save-notices");
  // By saved project, the latest of what it has been.
  const waiting = new Map();

  async function saveAll() {
    for (const [stored, value] of waiting) {
      const saved = ({ id, revision }) => {
        notices.box.querySelector(".error")?.remove();
        if (stored.id && stored.id !== id) notices.add("warning", say("saved-as-copy"));
        Object.assign(stored, { id, revision, isSaved: waiting.get(stored) === value });
        project.keepInTab();
      };
      try {
        await runJob("save", { project: value, id: stored.id, revision: stored.revision }, { saved });
        if (waiting.get(stored) === value) waiting.delete(stored);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        notices.clear();
        if (error.code !== "unreachable") notices.failed(error);
      }
    }
    document.body.dataset.saved = !waiting.size;
  }

  project.watch((value) => {
    if (project.isUntouched || project.stored.isSaved) return;
    waiting.set(project.stored, value);
    document.body.dataset.saved = false;
    pending.saving = pending.saving.then(saveAll);
  });
  document.body.dataset.saved = true;
  addEventListener("beforeunload", (event) => waiting.size && !byId("gone").hidden && event.preventDefault());
}
